"""Moves at sea, boarding and landing."""

from collections.abc import Sequence

from toolkit.game.abilities import NO_HOLD
from toolkit.game.atlas import AIR, SEA
from toolkit.game.moving.land import expect_entry
from toolkit.game.orders import TurnPhase
from toolkit.game.position import OFF_MAP, MapPosition, Piece


def is_stopped(position: MapPosition, ship: Piece, zone: int) -> bool:
    """Whether enemy ships keep it from sailing on through a zone."""
    traits = position.traits(ship)
    if traits.slips:
        return any(e.kind in traits.stopped_by for e in position.enemies(zone, ship.owner))
    return bool(position.blockers(zone, ship.owner))


def expect_voyage(position: MapPosition, ships: list[Piece], path: Sequence[int]) -> None:
    atlas = position.atlas
    for space in path:
        if not atlas.is_sea[space]:
            raise position.refusal("ships stay at sea.", space)
    for ship in {(ship.owner, ship.kind): ship for ship in ships}.values():
        name = atlas.kind_name
        for zone in path[1:-1]:
            if is_stopped(position, ship, zone):
                raise position.refusal(f"enemy ships stop {name(ship.kind)} here.", zone)
        may_stay = (
            position.phase is TurnPhase.COMBAT_MOVE or position.traits(ship).stays_among_enemies
        )
        if not may_stay and position.blockers(path[-1], ship.owner):
            raise position.refusal("a non-combat move cannot end among enemy ships.", path[-1])


def free_room(position: MapPosition, ship: Piece, hold: int) -> float:
    if not position.works(ship):
        return 0
    loads = map(position.traits, ship.cargo)
    return position.traits(ship).room[hold] - sum(load.size for load in loads if load.hold == hold)


def takes_cargo(position: MapPosition, ship: Piece) -> bool:
    is_spent = ship.has_fought and not position.game.turn.loads_after_battle
    return ship.unloaded_at == OFF_MAP and not is_spent


def stowage(position: MapPosition, cargo: list[Piece], ships: list[Piece]) -> list[Piece] | None:
    """A ship for each piece, or None if they do not all fit. Earlier ships are filled first."""
    loads = [position.traits(piece) for piece in cargo]
    if any(load.hold == NO_HOLD for load in loads):
        return None
    room = {(s, h): free_room(position, s, h) for s in ships for h in {load.hold for load in loads}}
    largest_first = sorted(range(len(cargo)), key=lambda n: -loads[n].size)
    chosen: dict[int, Piece] = {}
    dead_ends: set[tuple[object, ...]] = set()

    def stows(done: int) -> bool:
        if done == len(cargo):
            return True
        state = done, *sorted((hold, left) for (_, hold), left in room.items())
        if state in dead_ends:
            return False
        load = loads[largest_first[done]]
        for ship in ships:
            if room[ship, load.hold] >= load.size:
                room[ship, load.hold] -= load.size
                chosen[largest_first[done]] = ship
                if stows(done + 1):
                    return True
                room[ship, load.hold] += load.size
        dead_ends.add(state)
        return False

    return [chosen[n] for n in range(len(cargo))] if stows(0) else None


def expect_boarding(
    position: MapPosition, cargo: list[Piece], path: Sequence[int], onto: Sequence[int]
) -> list[Piece]:
    """Gives the ship for each."""
    nation, zone = position.nation, path[1]
    if len(path) > 2 or any(piece.moved or not piece.reach for piece in cargo):
        raise position.refusal("boarding is a land unit's whole move.", path[0])
    if position.blockers(zone, nation):
        raise position.refusal("nothing can board among enemy ships.", zone)
    ships = [s for s in position.friends(zone, nation) if any(position.traits(s).room)]
    ships = [ship for ship in ships if takes_cargo(position, ship)]
    chosen: list[Piece] | None = [position.lookup([number])[0] for number in onto]
    if not chosen:
        chosen = stowage(position, cargo, sorted(ships, key=lambda ship: ship.owner != nation))
    elif len(chosen) != len(cargo) or not all(
        ship in ships
        and stowage(position, [p for p, s in zip(cargo, chosen, strict=True) if s is ship], [ship])
        for ship in set(chosen)
    ):
        chosen = None
    if chosen is None:
        reason = "there is no room for them on friendly ships that may still load."
        raise position.refusal(reason, zone)
    return chosen


def expect_landing(position: MapPosition, cargo: list[Piece], path: Sequence[int]) -> None:
    nation, turn, (zone, shore) = position.nation, position.turn, path[:2]
    is_combat = position.phase is TurnPhase.COMBAT_MOVE
    if len(path) > 2 or position.atlas.is_sea[shore]:
        raise position.refusal("landing is a land unit's whole move.", zone)
    for piece in cargo:
        ship = piece.aboard
        if ship is None:
            raise position.refusal("these units are aboard no ship.", zone)
        if piece.has_boarded and ship.owner not in turn.movers and ship not in turn.borrowed:
            raise position.refusal("those who board an ally's ship land in a later turn.", zone)
        if ship.unloaded_at == OFF_MAP:
            continue
        if ship.has_fought or (
            ship.unloaded_at != shore and (is_combat or not position.game.turn.split_landings)
        ):
            raise position.refusal("their ship has unloaded already, and is finished.", zone)
    is_assault = is_combat and position.is_hostile_land(shore, nation)
    if not is_assault and position.blockers(zone, nation):
        raise position.refusal("among enemy ships, units land only to attack.", zone)
    if is_assault and not _has_escort(position, zone):
        guards = [e for e in position.enemies(zone, nation) if position.traits(e).stops_landings]
        if guards:
            name = position.atlas.kind_name(guards[0].kind)
            raise position.refusal(f"a landing past an enemy {name} needs a warship.", zone)
    expect_entry(position, shore)


def is_warship(position: MapPosition, piece: Piece) -> bool:
    traits = position.traits(piece)
    return traits.domain == SEA and not (traits.is_overlooked and any(traits.room))


def riders(position: MapPosition, ships: list[Piece], listed: list[Piece]) -> list[Piece]:
    """The allies' aircraft that go with some ships: those listed, and any left without a deck."""
    zone, nation = ships[0].at, position.nation
    if not listed and not any(any(position.traits(ship).room) for ship in ships):
        return []
    friends, movers = position.friends(zone, nation), position.turn.movers
    guests = [p for p in friends if p.owner not in movers and position.traits(p).domain == AIR]
    if any(piece not in guests for piece in listed):
        raise position.refusal("a nation moves only its own units, and what they carry.", zone)
    if not guests:
        return []
    if stowage(position, listed, ships) is None:
        raise position.refusal("these ships have no room for the allied aircraft.", zone)
    going = list(listed)
    staying = [p for p in friends if p not in ships and any(position.traits(p).room)]
    left = [piece for piece in guests if piece not in listed]
    while left and stowage(position, left, staying) is None:
        if stowage(position, [*going, left[-1]], ships) is None:
            break
        going.append(left.pop())
    return going


def _has_escort(position: MapPosition, zone: int) -> bool:
    movers = position.turn.movers
    return any(p.owner in movers and is_warship(position, p) for p in position.stacks[zone])
