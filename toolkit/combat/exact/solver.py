"""Runs the kernel through the opening, the special rounds and the steady state."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from toolkit.combat.array_types import Floats, Ints
from toolkit.combat.endings import LATER, NO_RETREAT, Endings
from toolkit.combat.exact.chain.flow import solve_chain
from toolkit.combat.exact.compiling import fastest, is_compiled
from toolkit.combat.exact.kernel.arrays import CARRIED, HALTED, UNDONE, RoundRules
from toolkit.combat.exact.kernel.backward import backward
from toolkit.combat.exact.limits import MOST_CELLS, BeyondKernel, TooLarge
from toolkit.combat.exact.run_round import run_round
from toolkit.combat.exact.tables import Phase, RoundTables, Tables
from toolkit.combat.fire.battle_effects import BattleEffect
from toolkit.combat.fire.moment import Presence
from toolkit.combat.results.distributions import weights
from toolkit.combat.roles import ATTACKER, BOTH, DEFENDER, Role
from toolkit.combat.setup.battle_setup import BattleSetup
from toolkit.combat.setup.retreats import RetreatOrders
from toolkit.progress import task
from toolkit.rules.model.effects.base import applies
from toolkit.rules.model.effects.combat import Retreat, Undo
from toolkit.rules.model.effects.shots import ChangeDice
from toolkit.text.numbers import significant

MOST_PRUNED = 5e-10
_ROUNDING = 1e-13
_NO_CHOICES = np.zeros((0, 0), np.int8)
_NO_VALUES = np.zeros((0, 0, 0))
_NO_LOSSES = np.zeros(0)


def solve(setup: BattleSetup, count_rounds: bool = False) -> Endings:
    """All endings of a battle. Raises `TooLarge` past the limits of the exact engine."""
    if not _needs_chain(setup):
        with suppress(BeyondKernel):
            return _solve_in_kernel(setup, count_rounds)
    return solve_chain(setup, count_rounds)


def _needs_chain(setup: BattleSetup) -> bool:
    """Whether a rule ties a side's losses to its own roll, gives some back, or asks a chance."""
    rules = setup.fire_rules
    if setup.leavers or setup.has_repairs:
        return True
    for side in setup.retreats.sides:
        force = setup.forces.given[side]
        if force.retreat_below is not None or force.retreat_air_risk is not None:
            return True
    if rules.is_plain:
        return False
    scores = [score for faces in rules.faces for score in faces.values()]
    return (
        not rules.contests.keys().isdisjoint((*setup.opening, *setup.every_round))
        or any(score.retreats for score in scores)
        or any(one.effect.uses_up for side in BOTH for one in rules.of(ChangeDice, side))
    )


def _solve_in_kernel(setup: BattleSetup, count_rounds: bool) -> Endings:
    pace = "" if is_compiled() else ", slowly until the engine is compiled"
    with task(f"Working out the odds{pace}") as advance:
        solver = _Solver(setup, advance)
        pairs = len(solver.states[ATTACKER]) * len(solver.states[DEFENDER])
        # Chances under `least` are dropped. If they add up to too much, it is done again.
        least = min(1e-15, 5e-11 / pairs**0.85)
        while (endings := solver.run(least, count_rounds)).error_bound > MOST_PRUNED:
            if least < 1e-30:
                missing = significant(endings.error_bound)
                raise ArithmeticError(f"{missing} of the probability went missing")
            least /= 100
        return endings


class _Solver:
    def __init__(self, setup: BattleSetup, advance: Callable[[float], None]) -> None:
        self.setup, self.advance = setup, advance
        self.special, self.undo = setup.special_rounds, setup.undo
        weighs = bool(self.undo) or any(force.retreat_when_losing for force in setup.forces.given)
        self.tables = Tables(setup, may_overrun=not weighs)
        self.states = self.tables.states
        self._exits: dict[tuple[Role, BattleEffect[Retreat]], Ints] = {}
        self._choices: dict[int, tuple[NDArray[np.int8], Floats]] = {}
        """By round, where a side weighs leaving: `RoundRules.leaves` and `values`."""
        if weighs:
            self._weigh()

    def run(self, least: float, count_rounds: bool) -> Endings:
        setup = self.setup
        pairs, chances = np.zeros((2, 1), np.int64), np.ones(1)
        parts: list[tuple[Ints, Floats, Ints, int]] = []  # pairs, chances, who left, rounds
        battle_round = 0
        while len(chances):
            try:
                tables = self._tables(battle_round)
            except BeyondKernel:
                if battle_round or not setup.every_round:
                    raise
                (pairs, chances), battle_round = self._opened_by_chain(), 1
                continue
            repeats = battle_round > self.special and not (setup.rounds or count_rounds)
            if tables.phases:
                rnd = self._round(tables, battle_round, repeats)
                found, chances = run_round(tables, rnd, pairs, chances, least, self.advance)
                pairs, how = found[:2], found[2]
                if tables.overrun:
                    is_facing = self.states[ATTACKER].fighting[pairs[ATTACKER]] > 0
                    pairs[DEFENDER, is_facing] = tables.overrun.leads_to[pairs[DEFENDER, is_facing]]
                if repeats:
                    parts.append((*self._halt(battle_round, pairs, chances), LATER))
                    break
                if battle_round:
                    halted, undone = how == HALTED, how == UNDONE
                    ended = self._halt(battle_round, pairs[:, halted], chances[halted])
                    parts.append((*ended, battle_round - 1))
                    if self.undo:
                        side, _ = self.undo
                        retreated = np.full(undone.sum(), side, np.int64)
                        parts.append((pairs[:, undone], chances[undone], retreated, 1))
                    carried = how == CARRIED
                    pairs, chances = pairs[:, carried], chances[carried]
            if battle_round == setup.rounds or not setup.every_round:
                parts.append((pairs, chances, np.full(len(chances), NO_RETREAT), battle_round))
                break
            battle_round += 1
        all_pairs, all_chances, retreats, rounds = zip(*parts, strict=True)
        pairs, chance = np.concatenate(all_pairs, axis=1), np.concatenate(all_chances)
        total = chance.sum()
        return Endings(
            chance=chance / total,
            states=(self.states[ATTACKER].points, self.states[DEFENDER].points),
            which=(pairs[ATTACKER], pairs[DEFENDER]),
            retreated=np.concatenate(retreats),
            rounds=np.repeat(rounds, [len(part) for part in all_chances]),
            error_bound=float(abs(1 - total)) + _ROUNDING,
            method="exact",
        )

    def _opened_by_chain(self) -> tuple[Ints, Floats]:
        """The pairs with which round 1 begins, where only the opening is beyond the kernel."""
        opened = solve_chain(self.setup, only_opening=True)
        pairs = np.empty((2, len(opened.chance)), np.int64)
        for side, states in zip(BOTH, self.states, strict=True):
            numbers = {points.tobytes(): number for number, points in enumerate(states.points)}
            pairs[side] = [numbers[points.tobytes()] for points in opened.states_of(side)]
        order = np.argsort(pairs[ATTACKER], kind="stable")
        return pairs[:, order], opened.chance[order]

    def _tables(self, battle_round: int) -> RoundTables:
        return self.tables.of_round(battle_round, battle_round == self.setup.rounds)

    def _weighed_as(self, battle_round: int) -> int:
        """The round whose choices hold for this one. Only under a limit does each have its own."""
        return battle_round if self.setup.rounds else min(battle_round, self.special + 1)

    def _orders(self, battle_round: int) -> list[RetreatOrders | None]:
        """Each side's orders for the pause before a round."""
        return [
            self.setup.retreats.orders(side, min(battle_round - 1, self.special)) for side in BOTH
        ]

    @applies(Undo)
    def _round(self, tables: RoundTables, battle_round: int, repeats: bool) -> RoundRules:
        halts = [-1, -1]  # nothing stops the opening
        if battle_round:
            halts = [orders.at_units if orders else 0 for orders in self._orders(battle_round)]
        if tables.overrun and repeats:
            halts[DEFENDER] = max(halts[DEFENDER], tables.overrun.units)
        key = self._weighed_as(battle_round)
        leaves, values = self._choices.get(key, (_NO_CHOICES, _NO_VALUES))
        undo_step, undo_sign = -1, 1.0
        if self.undo and battle_round == 1:
            side, step = self.undo
            undo_step = tables.phases.index(Phase("fire", step))
            undo_sign = 1.0 if side is ATTACKER else -1.0
        losses = self._losses if self._choices else [_NO_LOSSES, _NO_LOSSES]
        always = [
            p.kind == "after" or (p.kind == "fire" and not battle_round) or p in tables.landings
            for p in tables.phases
        ]
        return RoundRules(
            always=np.array(always),
            fighting_a=self.states[ATTACKER].fighting,
            fighting_d=self.states[DEFENDER].fighting,
            halt_a=halts[ATTACKER],
            halt_d=halts[DEFENDER],
            leaves=leaves,
            timings_a=tables.timings[ATTACKER],
            timings_d=tables.timings[DEFENDER],
            repeats=repeats,
            is_steady=battle_round > self.special,
            undo_step=undo_step,
            undo_sign=undo_sign,
            values=values,
            loss_a=losses[ATTACKER],
            loss_d=losses[DEFENDER],
        )

    def _halt(self, battle_round: int, pairs: Ints, chances: Floats) -> tuple[Ints, Floats, Ints]:
        """Battles that stop before a round: who left, if anyone, and what that cost."""
        left = np.full(len(chances), NO_RETREAT)
        all_orders = self._orders(battle_round)
        if not any(all_orders):
            return pairs, chances, left
        fighting = [self.states[side].fighting[pairs[side]] for side in BOTH]
        key = self._weighed_as(battle_round)
        if key in self._choices:
            leaves, _ = self._choices[key]
            left = leaves[pairs[ATTACKER], pairs[DEFENDER]].astype(np.int64) + NO_RETREAT
        else:
            for side in (DEFENDER, ATTACKER):  # where both would leave, the attacker does
                if orders := all_orders[side]:
                    left[fighting[side] <= orders.at_units] = side
        left[(fighting[ATTACKER] == 0) | (fighting[DEFENDER] == 0)] = NO_RETREAT
        pairs = pairs.copy()
        for side, orders in zip(BOTH, all_orders, strict=True):
            if orders:
                pairs[side, left == side] = self._exit(side, orders)[pairs[side, left == side]]
        return pairs, chances, left

    def _exit(self, side: Role, orders: RetreatOrders | None) -> Ints:
        """The state in which each state of a side gets away."""
        states = self.states[side]
        if orders is None or orders.allowed_by.effect.losses == 0:
            return np.arange(len(states))
        if (side, orders.allowed_by) not in self._exits:
            reached = np.arange(len(states))
            presences = zip(
                states.census.alive.tolist(), states.census.damaged.tolist(), strict=True
            )
            hits = np.array(
                [self.setup.retreats.losses(side, orders, Presence(*p)) for p in presences]
            )
            for hit in range(min(hits.max(), len(states))):
                reached = np.where(hits > hit, states.next[0, reached], reached)
            self._exits[side, orders.allowed_by] = reached
        return self._exits[side, orders.allowed_by]

    @cached_property
    def _losses(self) -> list[Floats]:
        setup = self.setup
        left = [setup.armies[s].census(setup.settled(s, self.states[s].points)) for s in BOTH]
        return [setup.losses(side, left[side].intact) @ weights(setup.game) for side in BOTH]

    def _weigh(self) -> None:
        """Work back from the end to find where leaving beats fighting on."""
        setup, (attackers, defenders) = self.setup, self.states
        shape = len(attackers), len(defenders)
        pairs = len(attackers) * len(defenders)
        if pairs * (setup.rounds or self.special + 1) > 4 * MOST_CELLS:
            raise TooLarge
        can_take = attackers.army.total(attackers.census.alive, attackers.army.on_land) > 0
        prize: Floats = np.where(can_take, float(setup.territory_value), 0.0)
        loss_a, loss_d = self._losses
        after = loss_d - loss_a[:, None] + np.outer(prize, defenders.fighting == 0)
        for battle_round in range(setup.rounds or self.special + 1, 0, -1):
            tables = self._tables(battle_round)
            repeats = battle_round > self.special and not setup.rounds
            if tables.layers(repeats) * pairs > MOST_CELLS:
                raise TooLarge
            values, leaves = np.empty((tables.layers(repeats), *shape)), np.empty(shape, np.int8)
            values[-1] = after
            self._choices[battle_round] = leaves, values
            rnd, orders = self._round(tables, battle_round, repeats), self._orders(battle_round)
            exits = np.zeros((2, max(shape)))
            for side in BOTH:
                exits[side, : shape[side]] = self._losses[side][self._exit(side, orders[side])]
            weighs = np.array([bool(each and each.weighs) for each in orders])
            work = np.empty((2, tables.contexts, len(tables.phases)))
            att, dfn = tables.fire
            for state in reversed(range(len(attackers))):
                fastest(backward)(att, dfn, rnd, exits, weighs, prize, work, state)
                self.advance(1 - state / len(attackers))
            after = values[0]
            # Only an undo in round 1 needs the values again.
            self._choices[battle_round] = leaves, values if battle_round == 1 else _NO_VALUES
