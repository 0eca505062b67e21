"""Where new units go: first where they are needed to hold, and then nearest the front."""

from collections import Counter
from collections.abc import Iterator

from toolkit.game.atlas import AIR, SEA, spaces_in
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
    position, atlas, nation = outlook.position, outlook.atlas, outlook.nation
    output = factories(position, nation) if has_government(position, nation) else {}
    placed, orders = Counter[int](), dict[int, list[Piece]]()

    def put(piece: Piece, space: int, is_made: bool) -> None:
        placed[space] += is_made
        outlook.friendly[space] += outlook.host(piece)
        orders.setdefault(space, []).append(piece)

    def fits(space: int) -> bool:
        return fits_factories(position, output, placed + Counter([space]))

    waiting = sorted(
        position.waiting[nation],
        key=lambda p: (atlas.domain[p.kind] != SEA, atlas.domain[p.kind] == AIR),
    )
    home = list(spaces_in(position.held[nation] & atlas.land))
    for index, piece in enumerate(waiting):
        traits = position.traits(piece)
        free = [
            n
            for rule in traits.musters
            for n in spaces_in(outlook.ours)
            if may_muster(position, rule, n)
        ]
        if traits.construct and not free:
            lots = [n for n in home if may_construct(position, traits, n, orders.get(n, []))]
            if lots:
                put(
                    piece,
                    max(
                        lots,
                        key=lambda n: (
                            sites.get(n) == piece.kind,
                            outlook.balance(n) > 0.5,
                            atlas.value[n],
                        ),
                    ),
                    False,
                )
            continue
        if traits.domain == SEA:
            zones = sorted(
                {
                    z
                    for n in output
                    for z in atlas.neighbours[n]
                    if atlas.is_sea[z] and traits.allowed >> z & 1
                }
            )
            zones = [
                z
                for z in zones
                if fits(z) and (atlas.game.turn.launches_among_enemies or not outlook.hostile[z])
            ]
            ships = outlook.host_of([p for p in waiting[index:] if atlas.domain[p.kind] == SEA])
            if zones:
                put(
                    piece,
                    min(
                        zones,
                        key=lambda z: (
                            outlook.risk(z, outlook.friendly[z] + ships)
                            - outlook.risk(z, outlook.friendly[z])
                            + 20 * bool(outlook.hostile[z])
                            - 10 * (z == dock)
                            - 1000 * bool(without_deck(position, z, nation))
                            - 10 * (z in orders)
                        ),
                    ),
                    True,
                )
            continue
        is_made = not (free or (piece.is_gift and not traits.musters))
        spaces = free or ([n for n in output if fits(n)] if is_made else home)
        spaces = [
            n
            for n in spaces
            if traits.allowed >> n & 1
            and not (
                traits.crowd
                and any(p.kind == piece.kind for p in (*position.stacks[n], *orders.get(n, ())))
            )
        ]
        if not spaces:
            continue
        rest = outlook.host(piece)

        def merit(space: int, rest: Host = rest, index: int = index) -> float:
            worth = outlook.weights.pace * outlook.cost(waiting[index]) * outlook.marching[space]
            if not outlook.threatened >> space & 1:
                return worth
            count = int(min(len(waiting) - index, max(1, output.get(space, 3) - placed[space])))
            there = outlook.friendly[space]
            return (
                worth
                + (outlook.risk(space, there) - outlook.risk(space, there + count * rest)) / count
            )

        put(piece, max(spaces, key=merit), is_made)
    for space in sorted(orders, key=lambda n: atlas.is_sea[n]):
        yield PlaceOrder(tuple(piece.number for piece in orders[space]), space)
