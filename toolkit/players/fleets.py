"""Ships after combat: decks for aircraft, escorts, and the advance of the fleet."""

from toolkit.game.abilities import NO_HOLD
from toolkit.game.atlas import AIR, SEA, spaces_in
from toolkit.game.position import Piece
from toolkit.players.cover import Cover, cover
from toolkit.players.odds import Host
from toolkit.players.regrouping import Regrouping

_COMPANY = 0.05
"""The share of its price that a ship gives for staying with others."""


def meet_aircraft(plan: Regrouping) -> None:
    """An aircraft that can reach no land gets a deck, and holds its carrier to that."""
    fields = plan.position.turn.airfields
    needy = [piece for piece, reach in plan.free[AIR].items() if not reach & fields]
    for piece in sorted(needy, key=lambda piece: plan.free[AIR][piece].bit_count()):
        reach, hold = plan.free[AIR][piece], plan.position.traits(piece).hold
        carriers = [
            s for s, zones in plan.free[SEA].items() if zones & reach and _deck(plan, s, hold)
        ]
        if hold == NO_HOLD or (not piece.moved and any(ship.at == piece.at for ship in carriers)):
            continue  # it can follow its ship
        zone = next((zone for zone in spaces_in(reach) if _has_room(plan, zone, [piece])), None)
        if zone is None and carriers:
            ship = min(carriers, key=lambda ship: not reach >> ship.at & 1)
            fleet = plan.outlook.host_of([other for other in plan.free[SEA] if other.at == ship.at])
            zones = spaces_in(plan.free[SEA][ship] & reach)
            zone = min(zones, key=lambda zone: (plan.risk(zone, fleet), zone != ship.at))
            plan.send(ship, zone)
        if zone is not None and _has_room(plan, zone, [piece]):
            plan.send(piece, zone)


def await_carriers(plan: Regrouping, dock: int | None) -> None:
    """Where the rules allow it, aircraft fly to the zone in which their new carrier will be."""
    position = plan.position
    if dock is None or position.game.turn.old_aircraft_to_new_carriers != "waiting":
        return
    new = [ship for ship in position.waiting[position.nation] if any(position.traits(ship).room)]
    crew: list[Piece] = []
    for piece in plan.able(AIR, dock) if new else ():
        if _has_room(plan, dock, [*new, *crew, piece]):
            crew.append(piece)
    if crew:
        fleet = plan.settled[dock] + plan.outlook.host_of(plan.able(SEA, dock))
        plan.send_all(cover(plan.outlook, dock, fleet, crew).pieces, dock)


def guard(plan: Regrouping) -> None:
    """Protect the ships that cannot move any more."""
    zones = [z for z in spaces_in(plan.atlas.sea & plan.outlook.threatened) if plan.settled[z]]
    for zone in sorted(zones, key=lambda zone: -plan.risk(zone)):
        plan.send_all(escorts(plan, zone, 0, 0).pieces, zone)


def advance(plan: Regrouping) -> None:
    """The other warships, those of a zone together, close with the enemy as far as is safe."""
    groups: dict[tuple[int, int], list[Piece]] = {}
    for ship, reach in plan.free[SEA].items():
        groups.setdefault((ship.at, reach), []).append(ship)
    for ships in sorted(groups.values(), key=len, reverse=True):
        plan.send_all(ships, _station(plan, ships))


def fill_decks(plan: Regrouping) -> None:
    """Aircraft that have no land in reach, or were at sea already, take the free decks."""
    fields = plan.position.turn.airfields
    for piece, reach in sorted(plan.free[AIR].items(), key=lambda entry: bool(entry[1] & fields)):
        if reach & fields and not plan.atlas.is_sea[piece.started]:
            continue
        host = plan.outlook.host(piece)
        harm = {
            zone: plan.risk(zone, host) - plan.risk(zone)
            for zone in spaces_in(reach & plan.atlas.sea)
            if plan.settled[zone] and _has_room(plan, zone, [piece])
        }
        best = min(harm, key=harm.__getitem__, default=None)
        if best is not None and (harm[best] < 0 or not reach & fields):
            plan.send(piece, best)


def escorts(plan: Regrouping, zone: int, more: Host, cargo: float) -> Cover:
    """Warships for a zone with more ships and cargo, each carrier with its aircraft."""
    outlook, position, base = plan.outlook, plan.position, plan.settled[zone] + more
    cargo += plan.cargo[zone]
    if not outlook.risk(zone, base, cargo=cargo):
        return Cover([], 0)
    ships = [ship for ship in plan.able(SEA, zone) if not plan.is_ferry(ship)]
    ships.sort(
        key=lambda ship: -outlook.sense(ship).hits.defence_at_sea / (outlook.cost(ship) or 1)
    )
    aircraft = [piece for piece in plan.able(AIR, zone) if position.traits(piece).hold != NO_HOLD]
    aircraft.sort(key=lambda piece: not plan.atlas.is_sea[piece.started])
    line: list[Piece] = []
    for ship in (None, *ships):
        line += [ship] if ship else []
        may_have_room = any(position.traits(ship).room) if ship else plan.settled[zone]
        while may_have_room and aircraft and _has_room(plan, zone, [*line, aircraft[0]]):
            line.append(aircraft.pop(0))
    return cover(outlook, zone, base, line, cargo)


def _station(plan: Regrouping, ships: list[Piece]) -> int:
    outlook, first = plan.outlook, ships[0]
    aboard = [p for p in plan.free[AIR] if p.at == first.at and p.reach - p.moved >= first.reach]
    host, price = outlook.host_of(ships + aboard), sum(map(outlook.cost, ships))

    def merit(zone: int) -> float:
        nearness = 0.3 * outlook.weights.pace * outlook.fleet_headings[zone]
        safety = plan.risk(zone) - plan.risk(zone, host)
        return price * (nearness + _COMPANY * bool(plan.settled[zone])) + safety

    return max(spaces_in(plan.free[SEA][first]), key=merit)


def _deck(plan: Regrouping, ship: Piece, hold: int) -> float:
    is_usable = hold != NO_HOLD and plan.position.works(ship)
    return plan.position.traits(ship).room[hold] if is_usable else 0


def _has_room(plan: Regrouping, zone: int, coming: list[Piece]) -> bool:
    """Whether own ships that end the turn in a zone have a deck for the last of those coming."""
    position, room = plan.position, 0.0
    hold = position.traits(coming[-1]).hold
    for piece in (*plan.ending_in(zone), *coming):
        traits = position.traits(piece)
        if traits.domain == AIR and traits.hold == hold:
            room -= traits.size
        elif traits.domain == SEA and piece.owner in position.turn.movers:
            room += _deck(plan, piece, hold)
    return hold != NO_HOLD and room >= 0
