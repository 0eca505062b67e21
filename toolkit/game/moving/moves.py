"""One move: every check first, so that a refused order changes nothing, and then its effects."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from toolkit.game.atlas import AIR, LAND, SEA
from toolkit.game.capture import capture, violate
from toolkit.game.fighting.raids import raid_target
from toolkit.game.moving import air, land, sea
from toolkit.game.moving.borders import expect_open
from toolkit.game.moving.reach import expect_in_reach, set_reach
from toolkit.game.orders import MoveOrder, TurnPhase
from toolkit.game.position import AT_WAR, OFF_MAP, MapPosition, Piece

Flak = Callable[[list[Piece], int], None]
"""Fires at aircraft as they pass over a space, and removes the losses."""


def move(position: MapPosition, order: MoveOrder, flak: Flak) -> None:
    atlas, path = position.atlas, order.path
    _expect_path(position, path)
    movers, guests = _movers(position, order)
    troops, ships, aircraft = (
        [piece for piece in movers if atlas.domain[piece.kind] == domain]
        for domain in (LAND, SEA, AIR)
    )
    expect_open(position, movers, path)
    is_landing, berths = bool(troops) and atlas.is_sea[path[0]], []
    if order.route is not None:
        land.expect_drop(position, troops, aircraft, path, order.route)
    elif is_landing:
        sea.expect_landing(position, troops, path)
    elif troops and atlas.is_sea[path[1]]:
        berths = sea.expect_boarding(position, troops, path, order.onto)
    elif troops:
        land.expect_march(position, troops, path)
    is_marching = not (order.route or is_landing or berths)
    expect_in_reach(position, movers if is_marching else ships + aircraft, path)
    if ships:
        sea.expect_voyage(position, ships, path)
        guests = sea.riders(position, ships, guests)
    elif guests:
        raise position.refusal("a nation moves only its own units, and what they carry.", path[0])
    violated = air.expect_flight(position, aircraft, path) if aircraft else []
    target = None if order.mission is None else raid_target(position, order, movers)

    if aircraft:
        _fly(position, aircraft, path, violated, flak)
        for piece in aircraft:
            piece.raid = (order.mission, target) if order.mission and target else None
    if ships:
        _sail(position, ships, guests, path)
    if order.route is not None:
        _drop(position, troops, bool(aircraft), path, order.route)
    elif is_landing:
        _land(position, troops, path)
    elif berths:
        _board(position, troops, berths)
    elif troops:
        for space in path[1:]:
            _advance(position, troops, space, 1)
            land.enter(position, troops, space)


def _expect_path(position: MapPosition, path: Sequence[int]) -> None:
    atlas = position.atlas
    if len(path) < 2 or min(path) < 0 or max(path) >= len(atlas.places):
        raise position.refusal("a move needs a path of two or more spaces of the map.")
    for one, other in pairwise(path):
        if not atlas.around[one] >> other & 1:
            is_barred = atlas.touching[one] >> other & 1
            reason = (
                "it is impassable." if is_barred else f"it does not touch {atlas.space_name(one)}."
            )
            raise position.refusal(reason, other)


def _movers(position: MapPosition, order: MoveOrder) -> tuple[list[Piece], list[Piece]]:
    """Those that move by themselves, and the allies' aircraft that are to be carried."""
    turn, start = position.turn, order.path[0]
    pieces = position.lookup(order.pieces)
    movers, guests, borrowed = [], [], []
    for piece in pieces:
        traits, name = position.traits(piece), position.atlas.kind_name
        if piece.at != start:
            raise position.refusal(f"this {name(piece.kind)} is not there.", start)
        if piece.aboard is not None and piece.aboard in pieces:
            continue
        if piece.owner not in turn.movers and piece not in turn.borrowed:
            if traits.domain != SEA:
                guests.append(piece)
                continue
            borrowed.append(piece)
        if piece.done:
            raise position.refusal(f"this {name(piece.kind)} has finished its move.", start)
        if traits.non_combat and position.phase is TurnPhase.COMBAT_MOVE:
            raise position.refusal(f"{name(piece.kind)} makes no combat move.", start)
        movers.append(piece)
    if lent := [p for p in movers if p in borrowed or p in turn.borrowed]:
        _expect_loan(position, lent, order.path)
    return movers, guests


def _expect_loan(position: MapPosition, ships: list[Piece], path: Sequence[int]) -> None:
    atlas = position.atlas
    parties = {
        atlas.nation_ids[n]
        for n in (position.nation, *(ship.owner for ship in ships))
        if n != atlas.nobody
    }
    for abilities in position.abilities if position.phase is TurnPhase.NONCOMBAT_MOVE else ():
        for loan, kinds in abilities.borrows:
            if (
                parties <= {*loan.between}
                and all(ship.kind in kinds and ship.owner != atlas.nobody for ship in ships)
                and len({*ships, *position.turn.borrowed}) <= loan.count
                and all(loan.within in (None, *atlas.places[space].tags) for space in path)
            ):
                for ship in ships:
                    ship.started = ship.started if ship in position.turn.borrowed else ship.at
                set_reach(position, ships)
                return
    raise position.refusal("a nation moves only its own units, and what they carry.", path[0])


def _advance(position: MapPosition, pieces: list[Piece], space: int, steps: int) -> None:
    for piece in pieces:
        piece.came_from, piece.moved = piece.at, piece.moved + steps
        position.put(piece, space)


def _jump(position: MapPosition, pieces: list[Piece], path: Sequence[int]) -> None:
    _advance(position, pieces, path[-1], len(path) - 1)
    for piece in pieces:
        piece.came_from = path[-2]


def _fly(
    position: MapPosition,
    aircraft: list[Piece],
    path: Sequence[int],
    violated: list[int],
    flak: Flak,
) -> None:
    nation, rule = position.nation, position.game.turn.overflight
    if rule == "always" or (rule == "combat" and position.phase is TurnPhase.COMBAT_MOVE):
        for step, space in enumerate(path[:-1]):
            # Those that only paused over the guns, and did not fight them, face them as they leave.
            passing = [p for p in aircraft if step or (p.moved and not p.has_fought)]
            if passing and position.is_hostile_land(space, nation):
                flak(passing, space)
                aircraft = [piece for piece in aircraft if piece.number in position.pieces]
    for space in violated:
        violate(position, space, nation)
        if space != path[-1] and not position.enemies(space, nation):
            capture(position, space, nation)
    _jump(position, aircraft, path)


def _sail(
    position: MapPosition, ships: list[Piece], guests: list[Piece], path: Sequence[int]
) -> None:
    turn, zone = position.turn, path[-1]
    _jump(position, ships, path)
    for ship in ships:
        ship.done = sea.is_stopped(position, ship, zone)
        if ship.owner not in turn.movers and ship not in turn.borrowed:
            turn.borrowed.append(ship)
            turn.active.append(ship)
    for guest in guests:
        position.put(guest, zone)
    if position.phase is TurnPhase.COMBAT_MOVE:
        for passed in path[1:]:
            take_waters(position, passed, ships)


def take_waters(position: MapPosition, zone: int, ships: list[Piece]) -> None:
    """A sea zone that pays an enemy changes hands when a warship finds it clear."""
    nation = position.nation
    is_prize = position.atlas.value[zone] and position.land_of(nation, AT_WAR) >> zone & 1
    if not is_prize or position.enemies(zone, nation):
        return
    if any(sea.is_warship(position, ship) for ship in ships):
        capture(position, zone, nation)


def _board(position: MapPosition, troops: list[Piece], berths: list[Piece]) -> None:
    for piece, ship in zip(troops, berths, strict=True):
        position.embark(piece, ship)
        piece.has_boarded, piece.done = True, ship.has_fought


def _land(position: MapPosition, troops: list[Piece], path: Sequence[int]) -> None:
    zone, shore = path
    for piece in troops:
        ship = piece.landed_from = piece.aboard
        if ship is not None:
            ship.unloaded_at, ship.done = shore, True
            position.turn.active.append(ship)
        position.disembark(piece)
        piece.done = True
    _advance(position, troops, shore, 1)
    is_unopposed = not (position.enemies(zone, position.nation) or _has_sorties(position))
    land.enter(position, troops, shore, may_take=is_unopposed)


def _has_sorties(position: MapPosition) -> bool:
    return any(route.sortie for route in position.game.routes.values())


def _drop(
    position: MapPosition, troops: list[Piece], is_carried: bool, path: Sequence[int], route: str
) -> None:
    if not is_carried:
        position.turn.dropped[route, path[0]] += len(troops)
    _jump(position, troops, path)
    for piece in troops:
        piece.is_dropped = piece.done = True
        piece.came_from = OFF_MAP
    land.enter(position, troops, path[-1])
