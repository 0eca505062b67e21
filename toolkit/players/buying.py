"""Purchases: first what safety and the ferry need, and then a mix of units by their merits."""

import math
from random import Random
from typing import NamedTuple

from toolkit.game.abilities import NO_HOLD
from toolkit.game.atlas import AIR, LAND, SEA, spaces_in
from toolkit.game.placement import may_construct, output_of
from toolkit.game.position import OFF_MAP, Piece
from toolkit.players.merits import merit, unsupported, usual_firepower
from toolkit.players.outlook import Outlook
from toolkit.players.raiding import raid_profits
from toolkit.players.shipbuilding import Shipyard
from toolkit.players.trolley import MOST_UNITS, Trolley, shares_of

_RAIDS_FLOWN = 4
_LARGE_FACTORY = 30
"""An output beyond this counts as no more."""


class Shopping(NamedTuple):
    units: dict[int, int]
    dock: int | None
    """Where the new ships are to go."""
    sites: dict[int, int]
    """The kind that is to be built in each space."""


def shop(outlook: Outlook, dice: Random) -> Shopping:
    trolley = Trolley(outlook, dice)
    for space in sorted(trolley.output, key=lambda n: -outlook.prize[n]):
        _garrison(trolley, space)
    sites = _build_factory(trolley)
    yard = Shipyard(trolley)
    _fill_army(trolley, saves=not yard.build())
    return Shopping(trolley.units, yard.dock, sites)


def _garrison(trolley: Trolley, space: int) -> None:
    """Where a factory could be held with new units but hardly without, those come first."""
    outlook, senses = trolley.outlook, trolley.senses
    if not trolley.troops or not outlook.risk(space, outlook.friendly[space]):
        return
    beside, hosts = outlook.atlas.around[space] & outlook.atlas.land, outlook.hosts[outlook.nation]
    near = [p for p in outlook.own if beside >> p.at & 1 and senses[p.kind].move]
    garrison = outlook.friendly[space] + outlook.host_of(near[::2])
    room = max(0, int(min(trolley.output[space], trolley.slots, _LARGE_FACTORY)))

    def most(kind: int) -> int:
        return min(room, int(trolley.budget // (senses[kind].cost or 1)))

    def risk(kind: int, count: int) -> float:
        return outlook.risk(space, garrison + count * hosts[kind])

    kind = min(trolley.troops, key=lambda kind: (risk(kind, most(kind)), senses[kind].cost))
    count = most(kind)
    for bought in range(count):
        saves = risk(kind, bought) - risk(kind, count)
        if saves < 0.4 * senses[kind].cost * (count - bought) or not trolley.take(kind):
            break


def _build_factory(trolley: Trolley) -> dict[int, int]:
    """One more, in a safe place, if too little can be placed at the front."""
    outlook, traits, usual = trolley.outlook, trolley.traits, trolley.usual_price
    position, atlas, nation = outlook.position, outlook.atlas, outlook.nation
    headings, stranded = outlook.headings.troops, outlook.headings.stranded
    at_front = sum(
        min(most, _LARGE_FACTORY) * (0.45 if stranded >> space & 1 else 1)
        for space, most in trolley.output.items()
    )
    lacking = (
        outlook.weights.industry * min(trolley.budget, 1.3 * trolley.income) / usual - at_front
    )
    if lacking < 1.5 or any(traits[piece.kind].produces for piece in position.waiting[nation]):
        return {}
    rear = min((headings[space] for space in trolley.output), default=-10)
    best, most = None, 0.0
    for kind in (k for k in trolley.kinds if traits[k].produces and traits[k].construct):
        price = trolley.senses[kind].cost
        if price > 0.6 * trolley.budget and trolley.output:
            continue
        for space in spaces_in(position.held[nation] & atlas.land & ~stranded):
            if atlas.value[space] < 1 or not may_construct(position, traits[kind], space, []):
                continue
            made = min(lacking, output_of(position, Piece(OFF_MAP, kind, nation, space)))
            gain = made * usual * (0.8 + 0.35 * min(4, headings[space] - rear)) - price
            is_ours = outlook.balance[space] > 0.55
            if gain > most and is_ours and outlook.risk(space, outlook.friendly[space]) < 2:
                best, most = (space, kind), gain
    return dict([best]) if best and trolley.take(best[1]) else {}


def _fill_army(trolley: Trolley, saves: bool) -> None:
    """Each kind is owed its share of the money, and the one that is owed most comes next."""
    outlook, senses = trolley.outlook, trolley.senses
    merits, stranded = _merits(trolley), outlook.headings.stranded
    at_front = math.inf
    if any(stranded >> space & 1 for space in trolley.output):
        at_front = sum(most for space, most in trolley.output.items() if not stranded >> space & 1)
        at_front -= sum(n for kind, n in trolley.units.items() if senses[kind].domain == LAND)
    credit = {kind: trolley.dice.random() for kind in merits}
    for bought in range(MOST_UNITS):
        if bought == max(0, at_front):
            if saves:
                break
            _weigh_crossing(trolley, merits)
        prices = {k: senses[k].cost or 0.1 for k in merits if senses[k].cost <= trolley.budget}
        if not prices:
            break
        # Where factories are the limit, a place in them is worth something too.
        each = trolley.budget / max(1, trolley.slots) * trolley.needs_factory(next(iter(prices)))
        rent = max(0, 2 * (each - trolley.usual_price))
        gains = {kind: merits[kind] / (price + rent) for kind, price in prices.items()}
        shares = shares_of(gains, outlook.weights.choosiness)
        rates = {kind: shares[kind] / price for kind, price in prices.items()}
        kind = min(prices, key=lambda kind: (1 - credit[kind]) / rates[kind])
        spent = (1 - credit[kind]) / rates[kind]
        credit |= {other: credit[other] + spent * rates[other] for other in prices} | {kind: 0}
        if not trolley.take(kind):
            del merits[kind]


def _merits(trolley: Trolley) -> dict[int, float]:
    """Of the land and air units on sale. Attack counts for more where our side is the stronger."""
    outlook, senses, weights = trolley.outlook, trolley.senses, trolley.outlook.weights
    position, nation = outlook.position, outlook.nation
    yards = list(trolley.output) or list(spaces_in(position.held[nation]))[:1]
    if not yards:
        return {}
    army = [count + trolley.units[kind] for kind, count in enumerate(position.armies[nation])]
    balance = sum(outlook.balance[space] for space in yards) / len(yards)
    attacking = min(0.85, weights.aggression * 2 * balance) * (1 - outlook.alarm)
    usual, spare = usual_firepower(senses, army, (LAND, AIR)), unsupported(senses, army)
    kinds = (
        k for k in trolley.kinds if senses[k].domain != SEA and not trolley.traits[k].construct
    )
    merits = {k: merit(senses[k], usual, spare, attacking, weights) for k in kinds}
    for kind, profit in raid_profits(outlook, list(merits) if weights.thorough else []).items():
        raiding = _RAIDS_FLOWN * profit / trolley.usual_price * (1 - outlook.alarm)
        merits[kind] = max(merits[kind], raiding)
    return {kind: worth for kind, worth in merits.items() if worth}


def _weigh_crossing(trolley: Trolley, merits: dict[int, float]) -> None:
    """Troops to be shipped are worth less if there is no room for them."""
    outlook, senses = trolley.outlook, trolley.senses
    army, stranded = outlook.position.armies[outlook.nation], outlook.headings.stranded
    lift = sum(trolley.berths(kind) * (n + trolley.units[kind]) for kind, n in enumerate(army))
    sizes = [
        trolley.traits[p.kind].size
        for p in outlook.own
        if stranded >> p.at & 1 and senses[p.kind].domain == LAND and senses[p.kind].fights
    ]
    least = min((trolley.traits[kind].size for kind in trolley.troops), default=0)
    bulky = sum(size > least for size in sizes)
    packing = min(1, (len(sizes) - bulky + 3) / (bulky + 3)) ** outlook.weights.packing
    for kind in (kind for kind in merits if senses[kind].domain == LAND):
        is_carried = trolley.traits[kind].hold != NO_HOLD
        merits[kind] *= is_carried * min(1, (1.2 * lift + 3) / (len(sizes) + 3)) or 0.05
        merits[kind] *= packing if trolley.traits[kind].size > least else 1
