"""Where new units go: first where they are needed to hold, and then nearest the front."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain

from toolkit.game.atlas import AIR, LAND, SEA, as_spaces, spaces_in
from toolkit.game.moving.air import without_deck
from toolkit.game.orders import PlaceOrder
from toolkit.game.placement import factories, fits_factories, may_construct, may_muster
from toolkit.game.position import Piece
from toolkit.game.spending import has_government
from toolkit.players.odds import Host
from toolkit.players.outlook import Outlook


def expected(outlook: Outlook, dock: int | None) -> list[Host]:
    """What could be placed in each space in this turn, the most precious taking its pick."""
    position, coming = outlook.position, [0] * len(outlook.atlas.places)
    waiting = [p for p in position.waiting[outlook.nation] if not position.traits(p).construct]
    ships = [piece for piece in waiting if outlook.atlas.domain[piece.kind] == SEA]
    troops = [piece for piece in waiting if piece not in ships]
    if dock is not None:
        coming[dock] = outlook.host_of(ships)
    output = factories(position, outlook.nation) if troops else {}
    for space in sorted(output, key=lambda n: -outlook.prize[n]):
        count = int(min(output[space], len(troops)))
        coming[space] = outlook.host_of(troops[:count])
        if outlook.risk(space, outlook.friendly[space]) > 2:
            troops = troops[count:]
    return coming


def place_all(outlook: Outlook, dock: int | None, sites: dict[int, int]) -> Iterator[PlaceOrder]:
    """`dock` and `sites` are the places that the ships and the buildings were bought for."""
    position, atlas, plan = outlook.position, outlook.atlas, _Deployment(outlook)
    waiting = sorted(
        position.waiting[outlook.nation], key=lambda p: (SEA, LAND, AIR).index(atlas.domain[p.kind])
    )
    for index, piece in enumerate(waiting):
        traits = position.traits(piece)
        musters = [
            space
            for rule in traits.musters
            for space in spaces_in(outlook.ours)
            if may_muster(position, rule, space)
        ]
        if traits.construct and not musters:
            plan.build(piece, sites)
        elif traits.domain == SEA:
            ships = [other for other in waiting[index:] if atlas.domain[other.kind] == SEA]
            plan.launch(piece, outlook.host_of(ships), dock)
        else:
            plan.station(piece, musters, len(waiting) - index)
    for space in sorted(plan.orders, key=lambda n: atlas.is_sea[n]):
        yield PlaceOrder(tuple(piece.number for piece in plan.orders[space]), space)


class _Deployment:
    """The places chosen so far. A piece for which there is none is left to wait."""

    def __init__(self, outlook: Outlook) -> None:
        position, nation = outlook.position, outlook.nation
        self._outlook, self._position, self._atlas = outlook, position, outlook.atlas
        self._output = factories(position, nation) if has_government(position, nation) else {}
        self._home = list(spaces_in(position.held[nation] & outlook.atlas.land))
        self._made = Counter[int]()
        self.orders: dict[int, list[Piece]] = {}

    def build(self, piece: Piece, sites: dict[int, int]) -> None:
        position, traits = self._position, self._position.traits(piece)
        lots = [n for n in self._home if may_construct(position, traits, n, self.orders.get(n, []))]

        def rank(space: int) -> tuple[bool, bool, float]:
            is_safe = self._outlook.balance[space] > 0.5
            return sites.get(space) == piece.kind, is_safe, self._atlas.value[space]

        if lots:
            self._put(piece, max(lots, key=rank), is_made=False)

    def launch(self, ship: Piece, fleet: Host, dock: int | None) -> None:
        """`fleet` is this ship with those still to be placed."""
        outlook, position, atlas = self._outlook, self._position, self._atlas
        coast = atlas.beside(as_spaces(self._output)) & atlas.sea & position.traits(ship).allowed
        if not atlas.game.turn.launches_among_enemies:
            coast &= ~outlook.with_enemies

        def drawback(zone: int) -> float:
            there = outlook.friendly[zone]
            return (
                outlook.risk(zone, there + fleet)
                - outlook.risk(zone, there)
                + 20 * bool(outlook.hostile[zone])
                - 10 * (zone == dock)
                - 1000 * bool(without_deck(position, zone, outlook.nation))
                - 10 * (zone in self.orders)
            )

        if zones := [zone for zone in spaces_in(coast) if self._fits(zone)]:
            self._put(ship, min(zones, key=drawback), is_made=True)

    def station(self, piece: Piece, musters: list[int], left: int) -> None:
        """`musters` are where it needs no factory, and `left` counts those still to be placed."""
        outlook, traits = self._outlook, self._position.traits(piece)
        is_made = not (musters or (piece.is_gift and not traits.musters))
        spaces = [n for n in self._output if self._fits(n)] if is_made else musters or self._home

        def is_open(space: int) -> bool:
            there = chain(self._position.stacks[space], self.orders.get(space, ()))
            is_full = traits.crowd and any(other.kind == piece.kind for other in there)
            return bool(traits.allowed >> space & 1) and not is_full

        def merit(space: int) -> float:
            worth = outlook.weights.pace * outlook.cost(piece) * outlook.marching[space]
            count = int(min(left, max(1, self._output.get(space, 3) - self._made[space])))
            there, more = outlook.friendly[space], count * outlook.host(piece)
            return worth + (outlook.risk(space, there) - outlook.risk(space, there + more)) / count

        if spaces := list(filter(is_open, spaces)):
            self._put(piece, max(spaces, key=merit), is_made)

    def _fits(self, space: int) -> bool:
        return fits_factories(self._position, self._output, self._made + Counter([space]))

    def _put(self, piece: Piece, space: int, is_made: bool) -> None:
        self._made[space] += is_made
        self._outlook.friendly[space] += self._outlook.host(piece)
        self.orders.setdefault(space, []).append(piece)
