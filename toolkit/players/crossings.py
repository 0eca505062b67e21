"""The ferry after combat: ships fetch troops, and make for the best beach that is safe."""

from typing import NamedTuple

import numpy as np

from toolkit.combat.roles import ATTACKER, DEFENDER
from toolkit.game.atlas import LAND, SEA, spaces_in
from toolkit.game.position import OFF_MAP, Piece
from toolkit.players.ferries import Voyage
from toolkit.players.fleets import escorts
from toolkit.players.headings import in_steps
from toolkit.players.regrouping import Regrouping

_MOST_BEACHES = 5
_THEATRE = 5
"""The zones within which warships count as able to escort."""


class Crossing(NamedTuple):
    gain: float
    zone: int
    shore: int
    voyages: list[Voyage]
    guards: list[Piece]


def ferry(plan: Regrouping) -> None:
    groups: dict[tuple[int, int], list[Piece]] = {}
    for ship, reach in plan.free[SEA].items():
        if plan.is_ferry(ship):
            groups.setdefault((ship.at, reach), []).append(ship)
    if not groups:
        return
    ferries = [ship for ships in groups.values() for ship in ships]
    prospects = _prospects(plan, ferries)
    for (_, reach), ships in sorted(groups.items(), key=lambda entry: -len(entry[1])):
        while ships := [ship for ship in ships if ship in plan.free[SEA]]:
            crossings = [_crossing(plan, ships, zone, prospects) for zone in spaces_in(reach)]
            _sail(plan, _safest(plan, crossings, len(ships)))


def _prospects(plan: Regrouping, ferries: list[Piece]) -> list[float]:
    """For each zone, the heading that troops aboard can hope for, less the way there and back."""
    outlook, atlas = plan.outlook, plan.atlas
    headings, supplies = outlook.headings.ashore, outlook.supplies
    cargo = outlook.host_of([piece for ship in ferries for piece in ship.cargo])
    strength = max(1.5, 1.5 * outlook.assessor.power(cargo, ATTACKER, False).might)
    open_shores = outlook.ours & ~outlook.with_enemies & ~outlook.headings.stranded
    for shore in spaces_in(outlook.theirs):
        is_weak = outlook.assessor.power(outlook.hostile[shore], DEFENDER, False).might < strength
        open_shores |= is_weak << shore
    nearest = max(supplies)
    values = {
        zone: max(headings[shore] for shore in spaces_in(atlas.around[zone] & open_shores))
        + outlook.weights.turnaround * (supplies[zone] - nearest)
        for zone in spaces_in(atlas.beside(open_shores) & atlas.sea & ~outlook.blocked)
    }
    ships = [piece for piece in outlook.own if atlas.is_sea[piece.at] and not piece.aboard]
    beaches = []
    for zone in sorted(values, key=values.__getitem__, reverse=True):
        theatre = atlas.within(zone, _THEATRE, atlas.sea)
        fleet = outlook.host_of([p for p in ships if theatre >> p.at & 1 and p.at != zone])
        if (fleet := fleet + outlook.friendly[zone]) and outlook.is_safe(zone, fleet):
            beaches.append(zone)
        if len(beaches) == _MOST_BEACHES:
            break
    if not beaches:
        return [-99.0] * len(headings)
    steps = in_steps(outlook.distances.by_sea[:, beaches], outlook.weights)
    prospects: list[float] = (steps + np.array([values[z] for z in beaches])).max(axis=1).tolist()
    return prospects


def _crossing(plan: Regrouping, ships: list[Piece], zone: int, prospects: list[float]) -> Crossing:
    """The best that some ships can do by ending the turn in a zone, were there no danger."""
    outlook, weights = plan.outlook, plan.outlook.weights
    headings, supplies = outlook.headings.ashore, outlook.supplies
    shores = plan.atlas.around[zone] & outlook.ours & ~outlook.with_enemies
    shore = max(spaces_in(shores), key=headings.__getitem__, default=OFF_MAP)
    way_back = weights.turnaround * (supplies[zone] - max(supplies))
    afloat = prospects[zone] - weights.delay
    if shore == OFF_MAP or outlook.blocked >> zone & 1 or headings[shore] + way_back < afloat:
        shore, goal = OFF_MAP, afloat
    else:
        goal = headings[shore] + way_back
    is_staging = shore != OFF_MAP and outlook.headings.stranded >> shore & 1
    lure = outlook.headings.troops[shore] - 5.5 if is_staging else goal
    voyages, taken, steps = [], set[Piece](), 0.0
    for ship in ships:
        voyage = plan.ferries.voyage(ship, zone, taken, lure, is_going_far=shore == OFF_MAP)
        cargo = voyage.cargo
        if cargo and (
            shore == OFF_MAP or all(plan.ways.terrain(p).ends >> shore & 1 for p in cargo)
        ):
            taken.update(cargo)
            voyages.append(voyage)
            starts = (
                prospects[p.at] - weights.delay - 1 if p.aboard else plan.ferries.worth_ashore(p.at)
                for p in cargo
            )
            steps += sum(
                max(-5, min(8, goal - start)) * outlook.cost(p)
                for p, start in zip(cargo, starts, strict=True)
            )
    if not voyages:
        steps = sum(map(outlook.cost, ships)) * (supplies[zone] - supplies[ships[0].at])
        idle = [Voyage(ship, ship.at, [], zone) for ship in ships]
        return Crossing(0.5 * weights.haste * steps, zone, OFF_MAP, idle, [])
    return Crossing(weights.haste * steps + 0.3 * len(voyages), zone, shore, voyages, [])


def _safest(plan: Regrouping, crossings: list[Crossing], ships: int) -> Crossing:
    """The best, once each has paid for its dangers. Those that cannot win are not looked at."""
    outlook, best = plan.outlook, None
    for gain, zone, shore, voyages, _ in sorted(crossings, key=lambda crossing: -crossing.gain):
        if best and gain + plan.risk(zone) <= best.gain:
            continue
        cargo = [piece for voyage in voyages for piece in voyage.cargo]
        if shore != OFF_MAP and outlook.threatened >> shore & 1:
            nearby = outlook.host_of([p for p in plan.able(LAND, shore) if p not in cargo])
            gain -= max(
                0, plan.risk(shore, nearby + outlook.host_of(cargo)) - plan.risk(shore, nearby)
            )
        aboard = sum(map(outlook.cost, cargo)) if shore == OFF_MAP else 0
        guards, risk = escorts(plan, zone, outlook.host_of([v.ship for v in voyages]), aboard)
        gain -= (risk - plan.risk(zone)) * ships / len(voyages)
        if best is None or gain > best.gain:
            best = Crossing(gain, zone, shore, voyages, guards)
    return best or crossings[0]


def _sail(plan: Regrouping, crossing: Crossing) -> None:
    _, zone, shore, voyages, guards = crossing
    outlook = plan.outlook
    for voyage in voyages:
        for piece in voyage.boarding:
            del plan.free[LAND][piece]
            plan.ferries.drop(piece)
        del plan.free[SEA][voyage.ship]
        plan.settled[zone] += outlook.host(voyage.ship)
        if shore == OFF_MAP:
            plan.cargo[zone] += sum(map(outlook.cost, voyage.cargo))
        else:
            plan.settled[shore] += outlook.host_of(voyage.cargo)
        plan.voyages.append((voyage, shore))
    plan.send_all(guards, zone)
