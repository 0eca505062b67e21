"""Sends probability through a battle's graph, round by round, until it has all come to an end."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np

from toolkit.combat.array_types import Flags, Floats, Ints
from toolkit.combat.endings import LATER, NO_RETREAT, Endings
from toolkit.combat.exact.chain.graph import BattleGraph, Point
from toolkit.combat.exact.kernel.arrays import TIE
from toolkit.combat.results.distributions import weights
from toolkit.combat.results.outcomes import OutcomeTable, outcomes_of
from toolkit.combat.roles import ATTACKER, BOTH, DEFENDER, Role
from toolkit.combat.setup.battle_setup import BattleSetup
from toolkit.progress import task

if TYPE_CHECKING:
    from scipy.sparse import csr_array

_DRAINED = 1e-14
_ROUNDING = 1e-13
_MOST_ROUNDS = 1000
"""What lasts longer is solved for at once, and counts as ending in this round."""


def solve_chain(
    setup: BattleSetup, count_rounds: bool = False, only_opening: bool = False
) -> Endings:
    """All endings of a battle. Raises `TooLarge` past the limits of the chain."""
    with task("Working out the odds") as advance:
        flow = _Flow(setup, BattleGraph(setup, only_opening, advance))
        return flow.endings(count_rounds)


class _Flow:
    def __init__(self, setup: BattleSetup, graph: BattleGraph) -> None:
        self._setup, self._graph = setup, graph
        self._size = len(graph.place)
        self._most_steps = _MOST_ROUNDS * (len(setup.every_round) + 4)
        self._sources = np.repeat(np.arange(self._size), np.diff(graph.first_edge))
        self._chances = graph.chances.copy()
        self._is_start = self._at(Point.START)
        self._is_start[0] = False  # the opening is no round
        self._is_end = self._at(Point.END) | self._stalemates()
        self._is_start &= ~self._is_end
        self._chances[self._is_end[self._sources]] = 0
        if len(choices := np.flatnonzero(self._at(Point.PAUSE) | self._at(Point.UNDO))):
            self._choose(choices)

    def _at(self, point: Point) -> Flags:
        return np.array([one.point is point for one in self._graph.progress])[self._graph.place]

    def _matrix(self, sources: Flags | None = None) -> csr_array[np.float64]:
        """The chances by source and target, of all nodes or of some."""
        from scipy.sparse import csr_array

        kept = (
            self._chances > 0 if sources is None else (self._chances > 0) & sources[self._sources]
        )
        cells = self._sources[kept], self._graph.targets[kept]
        return csr_array((self._chances[kept], cells), shape=(self._size, self._size))

    def _stalemates(self) -> Flags:
        """The rounds that can lead only to each other."""
        from scipy.sparse.csgraph import connected_components

        count, group = connected_components(self._matrix(), connection="strong")
        leads_out = (group[self._sources] != group[self._graph.targets]) & (self._chances > 0)
        is_closed = np.ones(count, np.bool_)
        is_closed[group[self._sources[leads_out]]] = False
        found: Flags = is_closed[group] & self._is_start
        return found

    def _ending(self, nodes: Ints, chance: Floats, rounds: Ints, missing: float = 0) -> Endings:
        graph = self._graph
        attackers, defenders = (
            np.array(side.points, np.int64).reshape(len(side.points), len(side.points[0]))
            for side in graph.sides
        )
        left = [one.side if one.point is Point.END else NO_RETREAT for one in graph.progress]
        return Endings(
            chance=chance,
            states=(attackers, defenders),
            which=(graph.states[ATTACKER][nodes], graph.states[DEFENDER][nodes]),
            retreated=np.array(left, np.int64)[graph.place[nodes]],
            rounds=rounds,
            error_bound=missing + _ROUNDING,
            method="exact",
        )

    def _choose(self, choices: Ints) -> None:
        """Let each side leave where its orders say, or where that is worth more at best play."""
        setup, graph, ends = self._setup, self._graph, np.flatnonzero(self._is_end)
        outcomes = outcomes_of(setup, self._ending(ends, np.ones(len(ends)), np.zeros_like(ends)))
        undoer = setup.undo[0] if setup.undo else NO_RETREAT
        deciders = np.array([undoer if p.point is Point.UNDO else p.side for p in graph.progress])
        deciders = deciders[graph.place[choices]]
        is_undo = self._at(Point.UNDO)[choices]
        must_leave, weighs = np.zeros(len(choices), np.bool_), is_undo.copy()
        for side, force in zip(BOTH, setup.forces.given, strict=True):
            own = (deciders == int(side)) & ~is_undo
            weighs |= own & force.retreat_when_losing
            if force.retreat_below is not None:
                chances = self._chances_to_win(side, outcomes)[choices]
                must_leave |= own & (chances < force.retreat_below - TIE)
            if force.retreat_air_risk is not None:
                must_leave |= own & (self._air_risks(side, choices) > force.retreat_air_risk + TIE)
        stay_edges, does_leave = graph.first_edge[choices], must_leave
        stays, leaves = graph.targets[stay_edges], graph.targets[stay_edges + 1]
        lost, final = outcomes.losses @ weights(setup.game), np.zeros(self._size)
        final[ends] = lost[:, DEFENDER] - lost[:, ATTACKER] + setup.territory_value * outcomes.takes
        signs = np.where(deciders == int(ATTACKER), 1, -1)
        matrix, values = self._matrix(), final
        for _ in range(self._most_steps if weighs.any() else 0):
            does_leave = must_leave | (weighs & (signs * (values[leaves] - values[stays]) > TIE))
            before, values = values, matrix @ values + final
            values[choices] = np.where(does_leave, before[leaves], before[stays])
            if np.abs(values - before).max() < TIE / 1000:
                break
        self._chances[stay_edges], self._chances[stay_edges + 1] = ~does_leave, does_leave

    def _expected(self, final: Any, matrix: csr_array[np.float64]) -> Floats:
        """For each node, the mean of `final` over the nodes at which the matrix stops."""
        values: Floats = final
        for _ in range(self._most_steps):
            before, values = values, matrix @ values + final
            if np.abs(values - before).max() < TIE / 1000:
                break
        return values

    def _chances_to_win(self, side: Role, outcomes: OutcomeTable) -> Floats:
        """That the enemy is destroyed or leaves while the side stands, if nobody weighs again."""
        is_rid = (outcomes.standing[:, side.enemy] == 0) | (outcomes.retreated == int(side.enemy))
        stands = (outcomes.standing[:, side] > 0) & (outcomes.retreated != int(side))
        final = np.zeros(self._size)
        final[self._is_end] = is_rid & stands
        return self._expected(final, self._matrix())

    def _air_risks(self, side: Role, pauses: Ints) -> Floats:
        """The chance that a side loses an aircraft in the round after each of these nodes."""
        own, graph = self._graph.sides[side], self._graph
        intact = own.army.census(np.array(own.points, np.int64)).intact
        aircraft = own.army.total(intact, own.army.in_air)[graph.states[side]]
        is_between = self._is_start | self._is_end
        within, begin = self._matrix(~is_between), self._matrix(self._is_start)
        risks: Floats = np.zeros(len(pauses))
        for count in np.unique(aircraft[pauses]):
            by_its_end = self._expected((is_between & (aircraft < count)) * 1.0, within)
            risk = self._expected(begin @ by_its_end, within)
            risks = np.where(aircraft[pauses] == count, risk[pauses], risks)
        return risks

    def endings(self, count_rounds: bool) -> Endings:
        is_within = ~(self._is_start | self._is_end)
        begin, carry_on = self._matrix(self._is_start).T, self._matrix(is_within).T
        last_counted = _MOST_ROUNDS if count_rounds else self._setup.special_rounds
        ended: dict[int, Floats] = {}
        ends = np.flatnonzero(self._is_end)
        mass: Floats = np.zeros(self._size)
        mass[0] = 1
        for fought in range(_MOST_ROUNDS + 1):
            while mass[is_within].any():
                mass = carry_on @ mass + np.where(is_within, 0, mass)
            if fought == _MOST_ROUNDS:
                mass = self._settled(mass)
            key = fought if fought <= last_counted else LATER
            ended[key] = ended.get(key, 0) + mass[ends]
            if mass[self._is_start].sum() < _DRAINED:
                break
            mass = np.asarray(begin @ mass)
        chances = np.array(list(ended.values()))
        when, which = np.nonzero(chances > 0)
        total = float(chances.sum())
        rounds = np.array(list(ended))[when]
        return self._ending(ends[which], chances[when, which] / total, rounds, abs(1 - total))

    def _settled(self, mass: Floats) -> Floats:
        """Where probability ends up, however long that takes."""
        from scipy.sparse import eye_array
        from scipy.sparse.linalg import spsolve

        visits = spsolve((eye_array(self._size) - self._matrix().T).tocsc(), mass)
        return np.where(self._is_end, visits, 0.0)
