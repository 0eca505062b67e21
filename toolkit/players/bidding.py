"""Placing a bid, and choosing the round for a joint attack."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from toolkit.game.atlas import LAND, spaces_in
from toolkit.game.orders import BidOrder, JoinOrder
from toolkit.game.position import MapPosition
from toolkit.game.spending import on_sale, prices_of
from toolkit.players.odds import Host
from toolkit.players.outlook import Outlook
from toolkit.players.weights import Weights
from toolkit.rules.state.unit_stats import value_of

_WORTH_JOINING = 10
_CROWDING = 0.12
"""How much less the next unit in the same space is taken to be worth, beyond what the odds say."""


class _Placement(NamedTuple):
    order: BidOrder
    price: float
    host: Host


def bid(position: MapPosition, weights: Weights) -> Iterator[BidOrder]:
    """Land units, one at a time, where they do most for the first round's battles."""
    atlas, team = position.atlas, position.atlas.team[position.nation]
    outlook, added = Outlook(position, weights), Counter[int]()
    offers = [offer for nation in atlas.teams[team] for offer in _offers(outlook, nation)]

    def merit(offer: _Placement) -> float:
        (nation, _, space), price, host = offer
        there = outlook.friendly[space]
        defence = max(0, outlook.risk(space, there) - outlook.risk(space, there + host))
        targets = spaces_in(atlas.around[space] & outlook.theirs & outlook.defended)
        attack = max((_help_in_attack(outlook, nation, t, host) for t in targets), default=0)
        return (price + 2 * defence + 2 * attack) / price - _CROWDING * added[space] - 0.02 * price

    while offers := [offer for offer in offers if offer.price <= position.bid[team]]:
        best, left = max(offers, key=merit), position.bid[team]
        yield best.order
        if position.bid[team] == left:  # the rules refused it, and would again
            offers.remove(best)
        else:
            outlook.friendly[best.order.space] += best.host
            added[best.order.space] += 1


def _offers(outlook: Outlook, nation: int) -> Iterator[_Placement]:
    """Each land unit that fights, in each of the nation's territories at the front."""
    position, atlas = outlook.position, outlook.atlas
    prices, own = prices_of(position, nation), position.held[nation] & atlas.land
    for kind in on_sale(position, nation, prices):
        sense, unit = outlook.senses[nation][kind], atlas.kind_ids[kind]
        price = value_of(atlas.game, prices.price(unit, {}))
        if sense.domain == LAND and sense.fights and any(sense.hits) and price:
            spaces = own & position.abilities[nation].traits[kind].allowed & ~outlook.with_enemies
            host = outlook.hosts[nation][kind] * prices.batch(unit)
            for space in spaces_in(spaces & atlas.beside(outlook.theirs) or spaces):
                yield _Placement(BidOrder(nation, kind, space), price, host)


def declare(position: MapPosition, weights: Weights) -> Iterator[JoinOrder]:
    """When the two together could take a great prize that the partner alone could not."""
    nation, atlas = position.nation, position.atlas
    for path, effect in position.abilities[nation].joins:
        partner = atlas.nation[effect.partner]
        is_free = position.uses[nation, path] < effect.uses and not position.joined
        if not is_free or partner == nation or atlas.team[partner] != atlas.team[nation]:
            continue
        outlook = Outlook(position, weights)
        for target in spaces_in(outlook.theirs & outlook.defended):
            more = _neighbours(outlook, nation, target)
            if more and _help_in_attack(outlook, partner, target, more) > _WORTH_JOINING:
                yield JoinOrder(partner)
                return


def _neighbours(outlook: Outlook, nation: int, target: int) -> Host:
    """A nation's units that stand beside a territory, and could attack it."""
    stacks = outlook.position.stacks
    pieces = [
        p for space in outlook.atlas.neighbours[target] for p in stacks[space] if p.owner == nation
    ]
    return outlook.host_of([p for p in pieces if outlook.senses[nation][p.kind].hits.attack])


def _swing(outlook: Outlook, target: int, host: Host) -> float:
    wins, our_loss, their_loss, _ = outlook.assessor.estimate(host, outlook.hostile[target], False)
    return max(0, wins * outlook.prize[target] + their_loss - our_loss)


def _help_in_attack(outlook: Outlook, nation: int, target: int, host: Host) -> float:
    there = _neighbours(outlook, nation, target)
    return _swing(outlook, target, there + host) - _swing(outlook, target, there) if there else 0
