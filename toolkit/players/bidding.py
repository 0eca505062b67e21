"""Placing a bid, and choosing the round for a joint attack."""

from collections.abc import Iterator

from toolkit.game.atlas import LAND, spaces_in
from toolkit.game.orders import BidOrder, JoinOrder
from toolkit.game.position import MapPosition
from toolkit.game.spending import on_sale, prices_of
from toolkit.players.odds import Host
from toolkit.players.outlook import Outlook
from toolkit.players.weights import Weights
from toolkit.rules.state.unit_stats import value_of

_CROWDING = 0.12
"""How much less the next unit in the same space is taken to be worth, beyond what the odds say."""


def bid(position: MapPosition, weights: Weights) -> Iterator[BidOrder]:
    """Land units, one at a time, where they do most for the first round's battles."""
    atlas, team = position.atlas, position.atlas.team[position.nation]
    outlook, added = Outlook(position, weights), dict[int, int]()
    offers = []
    for nation in atlas.teams[team]:
        prices = prices_of(position, nation)
        for kind in on_sale(position, nation, prices):
            sense, unit = outlook.senses[nation][kind], atlas.kind_ids[kind]
            if sense.domain == LAND and sense.fights and any(sense.hits) and sense.cost:
                price = value_of(atlas.game, prices.price(unit, {}))
                spaces = (
                    position.held[nation]
                    & atlas.land
                    & position.abilities[nation].traits[kind].allowed
                )
                spaces &= ~outlook.with_enemies
                fronts = spaces & atlas.beside(outlook.theirs) or spaces
                host = outlook.hosts[nation][kind] * prices.batch(unit)
                offers += [(nation, kind, space, price, host) for space in spaces_in(fronts)]

    def merit(nation: int, space: int, price: float, host: Host) -> float:
        gain = outlook.risk(space, outlook.friendly[space]) - outlook.risk(
            space, outlook.friendly[space] + host
        )
        targets = spaces_in(atlas.around[space] & outlook.theirs & outlook.defended)
        attack = max(
            (_help_in_attack(outlook, nation, target, host) for target in targets), default=0
        )
        return (
            (price + 2 * max(0, gain) + 2 * attack) / price
            - _CROWDING * added.get(space, 0)
            - 0.02 * price
        )

    while offers := [offer for offer in offers if offer[3] <= position.bid[team]]:
        nation, kind, space, _, host = max(offers, key=lambda o: merit(o[0], *o[2:]))
        outlook.friendly[space] += host
        added[space] = added.get(space, 0) + 1
        yield BidOrder(nation, kind, space)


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
            alone, more = (_neighbours(outlook, n, target) for n in (partner, nation))
            if (
                alone
                and more
                and _swing(outlook, target, alone + more) - _swing(outlook, target, alone) > 10
            ):
                yield JoinOrder(partner)
                return


def _neighbours(outlook: Outlook, nation: int, target: int) -> Host:
    """A nation's units that stand beside a territory, and could attack it."""
    stacks = outlook.position.stacks
    pieces = [
        p for space in outlook.atlas.neighbours[target] for p in stacks[space] if p.owner == nation
    ]
    return outlook.host_of([p for p in pieces if outlook.senses[nation][p.kind].hits[0]])


def _swing(outlook: Outlook, target: int, host: Host) -> float:
    wins, our_loss, their_loss, _ = outlook.assessor.estimate(host, outlook.hostile[target], False)
    return max(0, wins * outlook.prize[target] + their_loss - our_loss)


def _help_in_attack(outlook: Outlook, nation: int, target: int, host: Host) -> float:
    there = _neighbours(outlook, nation, target)
    return _swing(outlook, target, there + host) - _swing(outlook, target, there) if there else 0
