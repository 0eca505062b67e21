"""Flights, and whether aircraft can still land."""

from collections.abc import Sequence
from typing import NamedTuple

from toolkit.game.abilities import NO_HOLD
from toolkit.game.atlas import AIR, SEA, Spaces, spaces_in
from toolkit.game.moving.borders import expect_neutrals_open, neutral_land, open_to
from toolkit.game.orders import TurnPhase
from toolkit.game.position import ALLIED, OFF_MAP, MapPosition, Piece


class Deck(NamedTuple):
    """Room for aircraft, and the zones where it could be as the turn ends."""

    hold: int
    room: float
    zones: Spaces


def airspace(position: MapPosition, nation: int, kind: int) -> Spaces:
    """Where an aircraft may fly freely."""
    traits = position.abilities[nation].traits[kind]
    return open_to(position, nation, traits) & ~neutral_land(position)


def expect_flight(position: MapPosition, aircraft: list[Piece], path: Sequence[int]) -> list[int]:
    """Gives the neutral territories that it violates."""
    neutral = neutral_land(position)
    violated = [space for space in path[1:] if neutral >> space & 1]
    if violated:
        is_crossing = violated != [path[-1]] and not position.game.turn.neutral_overflight
        if is_crossing or position.phase is not TurnPhase.COMBAT_MOVE:
            raise position.refusal("aircraft may not fly over a neutral territory.", violated[0])
        expect_neutrals_open(position, violated)
    plans = {piece: (path[-1], piece.reach - piece.moved - len(path) + 1) for piece in aircraft}
    if not can_all_land(position, plans):
        name = position.atlas.kind_name(min(plans, key=lambda piece: plans[piece][1]).kind)
        raise position.refusal(f"from here, {name} would have nowhere to land.", path[-1])
    return violated


def can_all_land(position: MapPosition, plans: dict[Piece, tuple[int, int]]) -> bool:
    """Whether aircraft could land from these spaces with these moves left, displacing no other."""
    fields = position.turn.airfields

    def needs_deck(piece: Piece, space: int, left: int) -> Spaces | None:
        flown = position.atlas.within(
            space, max(0, left), airspace(position, piece.owner, piece.kind)
        )
        return None if flown & fields else flown

    needy = [(p, zones) for p, plan in plans.items() if (zones := needs_deck(p, *plan)) is not None]
    if not needy:
        return True
    others = [
        (piece, zones)
        for piece in position.turn.active
        if position.atlas.domain[piece.kind] == AIR
        and piece not in plans
        and piece.owner in position.turn.movers
        and piece.number in position.pieces
        and (zones := needs_deck(piece, piece.at, piece.reach - piece.moved)) is not None
    ]
    berths = _Berths(position, decks(position))
    for piece, zones in others:
        berths.find(piece, zones)
    return all(berths.find(piece, zones) for piece, zones in needy)


def decks(position: MapPosition) -> list[Deck]:
    """Those that the side has free for the aircraft whose turn it is."""
    atlas, nation, turn = position.atlas, position.nation, position.turn
    holds = position.abilities[nation].holds(AIR)
    found = []
    for zone in spaces_in(atlas.sea):
        if not position.stacks[zone]:
            continue
        friends = position.friends(zone, nation)
        for hold in holds:
            loads = [position.traits(p) for p in friends if p.owner not in turn.movers]
            taken = sum(load.size for load in loads if load.hold == hold and load.domain == AIR)
            for ship in sorted(friends, key=lambda ship: ship.owner in turn.movers):
                room = position.traits(ship).room[hold] if position.works(ship) else 0
                room, taken = max(0, room - taken), max(0, taken - room)
                if room:
                    may_sail = ship.owner in turn.movers and not ship.done
                    left = ship.reach - ship.moved if may_sail else 0
                    found.append(Deck(hold, room, atlas.within(zone, max(0, left), atlas.sea)))
    if slipways := _slipways(position):
        for ship in position.waiting[nation]:
            rooms = position.traits(ship).room
            found += [Deck(hold, rooms[hold], slipways) for hold in holds if rooms[hold]]
    return found


def without_deck(
    position: MapPosition, zone: int, nation: int, keep: Sequence[int] = ()
) -> list[Piece]:
    """The side's aircraft in a zone for which there is no room. Those of `keep` land first."""
    friends = position.friends(zone, nation)
    aircraft = [piece for piece in friends if position.atlas.domain[piece.kind] == AIR]
    if not aircraft:
        return []
    ships = [s for s in friends if position.atlas.domain[s.kind] == SEA and position.works(s)]
    holds = range(len(position.game.holds))
    room = [sum(position.traits(ship).room[hold] for ship in ships) for hold in holds]
    homeless = []
    for piece in sorted(aircraft, key=lambda piece: piece.owner not in keep):
        traits = position.traits(piece)
        if traits.hold != NO_HOLD and room[traits.hold] >= traits.size:
            room[traits.hold] -= traits.size
        else:
            homeless.append(piece)
    return homeless


def lose_unlanded(position: MapPosition) -> None:
    """Aircraft that have not landed are lost, unless they may yet get a new carrier."""
    atlas, turn = position.atlas, position.turn
    waits = position.phase is not TurnPhase.PLACE and any(
        any(position.traits(ship).room) for ship in position.waiting[position.nation]
    )
    spared = _slipways(position) if waits else 0
    guests = [n for n in range(atlas.nobody) if n not in turn.movers]
    aloft = [p for p in turn.active if atlas.domain[p.kind] == AIR and p.owner in turn.movers]
    for space in dict.fromkeys(p.at for p in aloft if p.number in position.pieces):
        if turn.airfields >> space & 1 or spared >> space & 1:
            continue
        if atlas.is_sea[space]:
            lost = without_deck(position, space, position.nation, guests)
        else:
            lost = [p for p in position.stacks[space] if p in aloft and p.came_from != OFF_MAP]
        for piece in lost:
            position.destroy(piece, "could not land")


def divert(position: MapPosition, piece: Piece, steps: int) -> None:
    """An aircraft has lost its place in another's turn. It lands near by, or is lost."""
    atlas, nation, start = position.atlas, piece.owner, piece.at
    sky = airspace(position, nation, piece.kind)
    near = atlas.within(start, max(1, steps), sky) & ~(1 << start)
    for space in spaces_in(near & atlas.land & position.land_of(nation, ALLIED)):
        if steps or atlas.touching[space] == 1 << start:
            position.put(piece, space)
            return
    for zone in spaces_in(near & atlas.sea if steps else 0):
        position.put(piece, zone)
        if not without_deck(position, zone, nation):
            return
    position.put(piece, start)
    position.destroy(piece, "could not land")


def _slipways(position: MapPosition) -> Spaces:
    """The zones in which aircraft may wait for a carrier that is about to be placed."""
    if position.game.turn.old_aircraft_to_new_carriers != "waiting":
        return 0
    atlas, found = position.atlas, 0
    for space in spaces_in(position.held[position.nation] & position.turn.airfields):
        if any(position.traits(piece).produces for piece in position.stacks[space]):
            found |= atlas.around[space] & atlas.sea
    return found


class _Berths:
    """Matches aircraft to decks, shifting those already matched where that makes room."""

    def __init__(self, position: MapPosition, free: list[Deck]) -> None:
        self._position, self._decks = position, free
        self._aboard: list[list[tuple[Piece, Spaces]]] = [[] for _ in free]

    def find(self, piece: Piece, zones: Spaces, tried: set[int] | None = None) -> bool:
        traits, tried = self._position.traits(piece), set() if tried is None else tried
        for number, deck in enumerate(self._decks):
            if number in tried or deck.hold != traits.hold or not deck.zones & zones:
                continue
            tried.add(number)
            aboard = self._aboard[number]
            sizes = [self._position.traits(other).size for other, _ in aboard]
            free = deck.room - sum(sizes)
            if free < traits.size:
                shifted = (
                    n
                    for n, size in enumerate(sizes)
                    if free + size >= traits.size and self.find(*aboard[n], tried)
                )
                if (leaving := next(shifted, None)) is None:
                    continue
                del aboard[leaving]
            aboard.append((piece, zones))
            return True
        return False
