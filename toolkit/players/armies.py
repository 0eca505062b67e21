"""Land units and aircraft after combat: hold what must be held, and advance as far as is safe."""

from toolkit.combat.roles import DEFENDER
from toolkit.game.atlas import AIR, LAND, spaces_in
from toolkit.game.position import Piece
from toolkit.players.cover import cover
from toolkit.players.regrouping import Regrouping

_PRECIOUS = 9
"""The prize above which a territory is screened by pickets."""


def block(plan: Regrouping) -> None:
    """Leave a picket wherever the enemy could otherwise blitz through to something precious."""
    outlook, atlas = plan.outlook, plan.atlas
    for gap in spaces_in(outlook.ours & outlook.threatened & outlook.manned):
        if outlook.assessor.power(plan.settled[gap], DEFENDER, False).ladder:
            continue
        troops = [p for p in plan.able(LAND, gap) if outlook.sense(p).fights]
        picket = min(troops, key=lambda p: (outlook.cost(p), p.at != gap), default=None)
        behind = [
            n for n in spaces_in(atlas.around[gap] & outlook.ours) if outlook.prize[n] > _PRECIOUS
        ]
        if picket is None:
            continue
        saved = sum(outlook.risk_through(gap, space, plan.settled[space]) for space in behind)
        if saved > 1.5 * outlook.cost(picket):
            plan.send(picket, gap)


def defend(plan: Regrouping, least: float) -> None:
    """Garrison the spaces at which more than this is at risk, the most precious first."""
    outlook = plan.outlook
    headings = outlook.headings.troops
    spaces = [n for n in spaces_in(outlook.ours & outlook.threatened) if plan.risk(n) > least]
    for space in sorted(spaces, key=lambda n: -outlook.prize[n] - 0.3 * plan.risk(n)):
        able = plan.able(LAND, space)
        troops = [p for p in able if outlook.sense(p).fights or outlook.sense(p).flak]
        troops.sort(key=lambda p: (outlook.cost(p), headings[p.at]))
        aircraft = sorted(plan.able(AIR, space), key=lambda p: -outlook.sense(p).hits.defence)
        if aircraft:
            airward, first = outlook.air_headings, aircraft[0]
            steps_back = max(0, airward[first.started] - airward[space])
            detour = outlook.weights.pace * steps_back * outlook.cost(first)
            aircraft = aircraft[: int(plan.risk(space) / (detour + 0.01))]
        plan.send_all(cover(outlook, space, plan.settled[space], troops + aircraft).pieces, space)


def advance(plan: Regrouping) -> None:
    """From the front backwards, each space gets all who can reach it, if they are safe there."""
    outlook, free = plan.outlook, plan.free[LAND]
    headings, pace = outlook.marching, outlook.weights.pace
    within_reach = 0
    for reach in free.values():
        within_reach |= reach
    for space in sorted(spaces_in(within_reach), key=lambda n: -headings[n]):
        if not (troops := plan.able(LAND, space)):
            continue
        if plan.position.owners[space] == plan.atlas.nobody:
            fighters = [piece for piece in troops if outlook.sense(piece).fights]
            troops = sorted(fighters, key=outlook.cost)[:1]
        elif outlook.threatened >> space & 1:
            host, before = outlook.host_of(troops), plan.risk(space)
            allowed = before + pace * sum(map(outlook.cost, troops))
            if plan.risk(space, host) > allowed:
                aircraft = plan.able(AIR, space)
                help_needed = cover(outlook, space, plan.settled[space] + host, aircraft)
                troops = troops + help_needed.pieces if help_needed.risk <= allowed else []
        plan.send_all(troops, space)
    _fall_back(plan)


def land_aircraft(plan: Regrouping) -> None:
    """Those that are left go where they are safe and near the fighting."""
    outlook, fields = plan.outlook, plan.position.turn.airfields
    if not plan.free[AIR]:
        return
    headings, pace = outlook.air_headings, outlook.weights.pace
    for group in _alike(plan, AIR):
        if not (spaces := list(spaces_in(plan.free[AIR][group[0]] & fields))):
            continue
        host, price = outlook.host_of(group), sum(map(outlook.cost, group))
        best, most = spaces[0], -float("inf")
        for space in sorted(spaces, key=lambda n: -headings[n]):
            merit = 0.5 * pace * price * headings[space]
            if merit + price / 2 < most:
                break
            if outlook.threatened >> space & 1:
                merit += plan.risk(space) - plan.risk(space, host)
            if merit > most:
                best, most = space, merit
        plan.send_all(group, best)


def _fall_back(plan: Regrouping) -> None:
    """Where nowhere is safe, units go where they lose least."""
    outlook = plan.outlook
    for group in _alike(plan, LAND):
        host = outlook.host_of(group)
        spaces = spaces_in(plan.free[LAND][group[0]] & (outlook.ours | 1 << group[0].at))
        best = min(
            spaces, key=lambda n: plan.risk(n, host) - plan.risk(n) - 1e-3 * outlook.prize[n]
        )
        plan.send_all(group, best)


def _alike(plan: Regrouping, domain: str) -> list[list[Piece]]:
    """The free pieces, grouped by where they can go. The least free come first."""
    groups: dict[int, list[Piece]] = {}
    for piece, reach in plan.free[domain].items():
        groups.setdefault(reach, []).append(piece)
    return [groups[reach] for reach in sorted(groups, key=int.bit_count)]
