"""Runs the kernel through the opening, the special rounds and the steady state."""

from collections.abc import Callable
from functools import cached_property

import numpy as np

from toolkit.combat.endings import LATER, NOBODY_LEFT, Endings
from toolkit.combat.exact.kernel.arrays import CARRIED, HALTED, UNDONE, Round
from toolkit.combat.exact.kernel.backward import backward
from toolkit.combat.exact.limits import MOST_CELLS, TooLarge
from toolkit.combat.exact.pushing import push
from toolkit.combat.exact.tables import Program, Tables
from toolkit.combat.fire.fire_rules import Presence
from toolkit.combat.results.distributions import weights
from toolkit.combat.setup.battle_setup import BOTH, Scene, Terms
from toolkit.combat.setup.order_of_loss import Floats, Ints
from toolkit.combat.setup.troops import ATTACKER, DEFENDER
from toolkit.progress import task

MOST_PRUNED = 5e-10
_ROUNDING = 1e-13
_NO_CHOICES = np.zeros((0, 0), np.int8)
_NO_VALUES = np.zeros((0, 0, 0))
_NO_LOSSES = np.zeros(0)


def solve(scene: Scene, count_rounds: bool = False) -> Endings:
    """All endings of a battle. Raises `TooLarge` past the limits of the exact engine."""
    with task("Working out the odds") as advance:
        solver = _Solver(scene, advance)
        least = min(1e-15, 5e-11 / (len(solver.states[0]) * len(solver.states[1])) ** 0.85)
        while (endings := solver.run(least, count_rounds)).error_bound > MOST_PRUNED:
            if least < 1e-30:
                raise ArithmeticError(f"{endings.error_bound:g} of the probability went missing")
            least /= 100
        return endings


class _Solver:
    def __init__(self, scene: Scene, advance: Callable[[float], None]) -> None:
        self.scene, self.advance = scene, advance
        self.tables = Tables(scene)
        self.states = self.tables.states
        self.special, self.undo = scene.special_rounds, scene.undo
        self._exits: dict[tuple[int, int], Ints] = {}
        self._choices: dict[int, tuple[np.ndarray, Floats]] = {}
        if self.undo or any(force.retreat_when_losing for force in scene.forces):
            self._weigh()

    def run(self, least: float, count_rounds: bool) -> Endings:
        scene = self.scene
        pairs, chances = np.zeros((2, 1), np.int64), np.ones(1)
        parts: list[tuple[Ints, Floats, Ints, int]] = []
        battle_round = 0
        while len(chances):
            program = self._program(battle_round)
            repeats = battle_round > self.special and not (scene.rounds or count_rounds)
            if program.phases:
                rnd = self._round(program, battle_round, repeats)
                found, chances = push(program, rnd, pairs, chances, least, self.advance)
                pairs, how = found[:2], found[2]
                if repeats:
                    parts.append((*self._halt(battle_round, pairs, chances), LATER))
                    break
                if battle_round:
                    halted, undone = how == HALTED, how == UNDONE
                    ended = self._halt(battle_round, pairs[:, halted], chances[halted])
                    parts.append((*ended, battle_round - 1))
                    if self.undo:
                        side = np.full(undone.sum(), self.undo[0])
                        parts.append((pairs[:, undone], chances[undone], side, 1))
                    carried = how == CARRIED
                    pairs, chances = pairs[:, carried], chances[carried]
            if battle_round == scene.rounds or not scene.every_round:
                parts.append((pairs, chances, np.full(len(chances), NOBODY_LEFT), battle_round))
                break
            battle_round += 1
        pairs, chance, left = (np.concatenate([p[n] for p in parts], axis=-1) for n in range(3))
        total = chance.sum()
        return Endings(
            chance / total,
            (self.states[0].points, self.states[1].points),
            (pairs[0], pairs[1]),
            left,
            np.repeat([part[3] for part in parts], [len(part[1]) for part in parts]),
            float(abs(1 - total)) + _ROUNDING,
            "exact",
        )

    def _program(self, battle_round: int) -> Program:
        return self.tables.program(battle_round, battle_round == self.scene.rounds)

    def _weighed_as(self, battle_round: int) -> int:
        """The round whose choices hold for this one. Only under a limit does each have its own."""
        return battle_round if self.scene.rounds else min(battle_round, self.special + 1)

    def _terms(self, battle_round: int) -> list[Terms | None]:
        """Each side's orders for the pause before a round."""
        return [self.scene.terms(side, min(battle_round - 1, self.special)) for side in BOTH]

    def _round(self, program: Program, battle_round: int, repeats: bool) -> Round:
        halts = [-1, -1]
        if battle_round:
            halts = [terms.at_units if terms else 0 for terms in self._terms(battle_round)]
        key = self._weighed_as(battle_round)
        leaves, values = self._choices.get(key, (_NO_CHOICES, _NO_VALUES))
        undo_step = -1
        if self.undo and battle_round == 1:
            undo_step = program.phases.index(("fire", self.undo[1]))  # type: ignore[arg-type]
        losses = self._losses if self._choices else [_NO_LOSSES, _NO_LOSSES]
        always = [
            p.kind == "after" or (p.kind == "fire" and not battle_round) for p in program.phases
        ]
        return Round(
            np.array(always),
            self.states[0].fighting,
            self.states[1].fighting,
            *(halts[0], halts[1], leaves, *program.timings),
            repeats,
            battle_round > self.special,
            undo_step,
            -1.0 if self.undo and self.undo[0] == DEFENDER else 1.0,
            values,
            *(losses[0], losses[1]),
        )

    def _halt(self, battle_round: int, pairs: Ints, chances: Floats) -> tuple[Ints, Floats, Ints]:
        """Battles that stop before a round: who left, if anyone, and what that cost."""
        left = np.full(len(chances), NOBODY_LEFT)
        all_terms = self._terms(battle_round)
        if not any(all_terms):
            return pairs, chances, left
        fighting = [self.states[side].fighting[pairs[side]] for side in BOTH]
        key = self._weighed_as(battle_round)
        if key in self._choices:
            left = self._choices[key][0][pairs[0], pairs[1]].astype(np.int64) - 1
        for side in (DEFENDER, ATTACKER) if key not in self._choices else ():
            if terms := all_terms[side]:
                left[fighting[side] <= terms.at_units] = side
        left[(fighting[0] == 0) | (fighting[1] == 0)] = NOBODY_LEFT
        pairs = pairs.copy()
        for side, terms in enumerate(all_terms):
            if terms:
                pairs[side, left == side] = self._exit(side, terms)[pairs[side, left == side]]
        return pairs, chances, left

    def _exit(self, side: int, terms: Terms | None) -> Ints:
        """The state in which each state of a side gets away."""
        states = self.states[side]
        if terms is None or terms.clause.effect.losses == 0:
            return np.arange(len(states))
        if (side, id(terms.clause)) not in self._exits:
            reached = np.arange(len(states))
            presences = zip(
                states.census.alive.tolist(), states.census.damaged.tolist(), strict=True
            )
            tolls = np.array([self.scene.toll(side, terms, Presence(*p)) for p in presences])
            for hit in range(min(tolls.max(), len(states))):
                reached = np.where(tolls > hit, states.next[0, reached], reached)
            self._exits[side, id(terms.clause)] = reached
        return self._exits[side, id(terms.clause)]

    @cached_property
    def _losses(self) -> list[Floats]:
        return [
            states.army.losses(states.census.intact) @ weights(self.scene.game)
            for states in self.states
        ]

    def _weigh(self) -> None:
        """Work back from the end to find where leaving beats fighting on."""
        scene, (attackers, defenders) = self.scene, self.states
        shape = len(attackers), len(defenders)
        if shape[0] * shape[1] * (scene.rounds or self.special + 1) > 4 * MOST_CELLS:
            raise TooLarge
        can_take = attackers.army.total(attackers.census.alive, attackers.army.on_land) > 0
        prize: Floats = np.where(can_take, float(scene.territory_value), 0.0)
        loss_a, loss_d = self._losses
        after = loss_d - loss_a[:, None] + np.outer(prize, defenders.fighting == 0)
        for battle_round in range(scene.rounds or self.special + 1, 0, -1):
            program = self._program(battle_round)
            repeats = battle_round > self.special and not scene.rounds
            if program.layers(repeats) * shape[0] * shape[1] > MOST_CELLS:
                raise TooLarge
            values, leaves = np.empty((program.layers(repeats), *shape)), np.empty(shape, np.int8)
            values[-1] = after
            self._choices[battle_round] = leaves, values
            rnd, terms = self._round(program, battle_round, repeats), self._terms(battle_round)
            exits = np.zeros((2, max(shape)))
            for side in BOTH:
                exits[side, : shape[side]] = self._losses[side][self._exit(side, terms[side])]
            weighs = np.array([bool(each and each.when_losing) for each in terms])
            work = np.empty((2, program.timings[0] * program.timings[1], len(program.phases)))
            for state in reversed(range(shape[0])):
                backward(program.guns[0], program.guns[1], rnd, exits, weighs, prize, work, state)
                self.advance(1 - state / shape[0])
            after = values[0]
            # Only an undo in round 1 needs the values again.
            self._choices[battle_round] = leaves, values if battle_round == 1 else _NO_VALUES
