"""Fights battles by rolling dice, one at a time: the exact engine's check and its fallback, and
the battles of a game on the map.

It shares the reading of the rules with the exact engine, and none of its arithmetic.
"""

import math
from collections.abc import Callable, Iterable, Iterator

import numpy as np

from toolkit.combat.endings import NO_RETREAT, Endings
from toolkit.combat.fire.battle_effects import BattleEffect
from toolkit.combat.fire.moment import Moment
from toolkit.combat.fire.shots import in_turn
from toolkit.combat.fire.weapons import Aim, Blow, Firepower, Removal
from toolkit.combat.roles import ATTACKER, BOTH, DEFENDER, Role
from toolkit.combat.setup.battle_setup import BattleSetup
from toolkit.combat.setup.retreats import RetreatOrders
from toolkit.combat.setup.troops import JOINS
from toolkit.combat.simulation.contests import roll_on_table, roll_opposed, strength_of
from toolkit.combat.simulation.faces import blows_of
from toolkit.combat.simulation.rolls import DiceRoller, Throw, throws_of
from toolkit.combat.simulation.shooters import Shooters, shooters_of
from toolkit.combat.simulation.sides import RolledSide
from toolkit.progress import task
from toolkit.rules.model.effects.combat import Retreat

RUNS = 4_000
SEED = 1942
_LONGEST_BATTLE = 10_000
_LONGEST_LULL = 200
"""Where repairs or a contest can undo every roll, so many rounds without a loss are a stalemate."""


class _Lull:
    """Counts the rounds since a unit last left the fight."""

    def __init__(self) -> None:
        self._units = self._rounds = 0

    def lasts(self, sides: list[RolledSide]) -> int:
        units = sum(sum(side.presence.alive) for side in sides)
        self._units, self._rounds = units, self._rounds + 1 if units == self._units else 0
        return self._rounds


class RolledBattle:
    def __init__(self, setup: BattleSetup, roller: DiceRoller) -> None:
        self.setup, self._roller = setup, roller
        self.sides = [RolledSide(army) for army in setup.armies]
        self.fought, self.retreated = 0, NO_RETREAT
        self._undo: tuple[Role, str] | None = None
        self._before: list[RolledSide] = []
        self._late: dict[str, list[tuple[Role, list[Blow]]]] = {}
        """Results that wait for a step, with the side that scored them."""
        self._has_removals = setup.fire_rules.has_removals

    def fight(
        self,
        anyone_leaves: Callable[[], bool] | None = None,
        takes_back: Callable[[list[RolledSide]], bool] | None = None,
    ) -> None:
        """`anyone_leaves` is asked in each pause, in place of the sides' own orders.

        `takes_back` is shown the sides as they were before a step that one of them may undo.
        """
        self._undo = self.setup.undo if takes_back else None
        setup = self.setup
        self._steps(setup.opening, 1)
        has_repairs, lull = setup.has_repairs, _Lull()
        while setup.every_round and self.retreated == NO_RETREAT:
            self._clear_up()
            if self._is_over() or self.fought in (setup.rounds, _LONGEST_BATTLE):
                break
            if (anyone_leaves or self._follow_orders)() or self._is_over():
                break
            could_change = has_repairs and self._repair()
            could_change |= self._steps(setup.every_round, self.fought + 1)
            if has_repairs or setup.fire_rules.contests:
                could_change &= lull.lasts(self.sides) < _LONGEST_LULL
            if not could_change and self.fought >= setup.special_rounds:
                break
            self.fought += 1
            if self._undo and takes_back and self._before and takes_back(self._before):
                self.sides, self.retreated = self._before, self._undo[0]
                break
            self._undo = None

    def retreat(self, side: Role, terms: BattleEffect[Retreat]) -> None:
        own, orders = self.sides[side], RetreatOrders(0, False, terms)
        if terms.effect.losses:
            own.take(self.setup.retreats.losses(side, orders, own.presence), Aim(own.army.hittable))
        self.retreated = side

    def ending(self) -> Endings:
        """How it ended, as the only case."""
        return _endings([self], error_bound=0)

    def _follow_orders(self) -> bool:
        for side, own in zip(BOTH, self.sides, strict=True):
            orders = self.setup.retreats.orders(side, self.fought)
            fighting = sum(own.presence.alive[troop] for troop in own.troops)
            if orders and fighting <= orders.at_units:
                self.retreat(side, orders.allowed_by)
                return True
            some = self.setup.retreats.withdrawal(side, self.fought)
            if some and fighting <= some.at_units:
                own.withdraw(some.troops)
                if not own.troops:
                    return True
        return False

    def _repair(self) -> bool:
        moment = self._moment(self.fought + 1)
        due = [(s, one) for s in BOTH for one in self.setup.repairs(s, moment) if self.fought]
        mended = [self.sides[side].repair(active.troops, active.effect) for side, active in due]
        return any(mended)

    def _is_over(self) -> bool:
        return not (self.sides[0].troops and self.sides[1].troops) or self.retreated != NO_RETREAT

    def _moment(self, battle_round: int) -> Moment:
        sides = self.sides[0].presence, self.sides[1].presence
        return Moment(sides, battle_round, self.setup.start.options)

    def _steps(self, steps: list[str], battle_round: int) -> bool:
        """Fight some steps, and say whether anyone could have been lost in them."""
        if not steps:
            return False
        setup, could_change = self.setup, False
        moment = self._moment(battle_round)
        fire = [setup.fire_rules.firepower(side, moment) for side in BOTH]
        timings = [firepower.timing for firepower in fire]
        plans = [self._throws(side, fire[side], timings[side]) for side in BOTH]
        for step in steps:
            if self._undo and step == self._undo[1]:
                self._before = [side.copy() for side in self.sides]
            fires = self.retreated == NO_RETREAT if steps is setup.opening else not self._is_over()
            if not setup.fire_rules.is_plain:
                throws = [plans[side].get(step, []) if fires else [] for side in BOTH]
                could_change |= self._any_step(step, throws, moment, timings)
            elif fires:
                volleys = [
                    (side, self._roller.throw(plans[side][step], moment.sides[side.enemy].alive))
                    for side in BOTH
                    if step in plans[side]
                ]
                for side, volley in volleys:
                    if volley:
                        could_change = True
                        self.sides[side.enemy].take_all(volley)
            if self._has_removals:
                could_change |= self._remove(battle_round, step)
            if step != steps[-1] and (now := self._moment(battle_round)) != moment:
                moment, rules = now, setup.fire_rules
                plans = [self._throws(s, rules.firepower(s, now), timings[s]) for s in BOTH]
        return could_change

    def _any_step(
        self, step: str, throws: list[list[Throw]], moment: Moment, timings: list[tuple[bool, ...]]
    ) -> bool:
        """Fight a step with dice of any family, and say whether anyone could have been lost."""
        contest = self.setup.fire_rules.contests.get(step)
        could_change = any(throws)
        if contest and contest.opposed:
            could_change = roll_opposed(contest.opposed, self._roller, throws, self.sides)
        elif contest and contest.table and could_change:

            def strength_now(side: Role) -> float:
                """Against the enemy as it stood before the roll."""
                now = moment._replace(
                    sides=side.pair(self.sides[side].presence, moment.sides[side.enemy])
                )
                firepower = self.setup.fire_rules.firepower(side, now)
                plan = self._throws(side, firepower, timings[side], before[side.enemy])
                return strength_of(plan.get(step, []))

            before, shifts = [side.copy() for side in self.sides], self.setup.shifts(step, moment)
            could_change, self.retreated = roll_on_table(
                contest.table, self._roller, throws, self.sides, shifts, strength_now
            )
        elif could_change:
            self._roll_faces(step, throws, moment)
        for side, blows in self._late.pop(step, ()):
            self.sides[side.enemy].take_all(blows)
        return could_change

    def _roll_faces(self, step: str, throws: list[list[Throw]], moment: Moment) -> None:
        """Note each side's results under the step in which they land, and lose what was used up."""
        present = [side.troops for side in self.sides]
        for side in BOTH:
            landing: dict[str, list[Blow]] = {}
            for throw in throws[side]:
                blows = blows_of(self._roller, throw, moment.sides[side.enemy].alive)
                landing.setdefault(throw.pool.lands or step, []).extend(blows)
                if throw.pool.uses_up is not None:
                    hits = sum(blow.size for blow in blows if not blow.drives_off)
                    self.sides[side].use_up(throw.pool.uses_up, hits)
            for lands, blows in landing.items():
                self._late.setdefault(lands, []).append((side, in_turn(blows, present[side.enemy])))

    def _throws(
        self,
        side: Role,
        firepower: Firepower,
        timing: tuple[bool, ...],
        enemy: RolledSide | None = None,
    ) -> dict[str, list[Throw]]:
        """A side's dice in each step, as things stand."""
        own, enemy = self.sides[side], enemy or self.sides[side.enemy]

        def gather() -> tuple[Firepower, dict[str, list[Throw]]]:
            by_step: dict[str, list[Shooters]] = {}
            for each in shooters_of(firepower, own.presence, enemy.presence.alive):
                by_step.setdefault(each.weapon.step_at(timing), []).append(each)
            limits = self.setup.limits
            throws = {
                s: throws_of(who, enemy.army, enemy.troops, limits, timing)
                for s, who in by_step.items()
            }
            return firepower, throws  # it is kept, so that no other can take over its id

        counts_enemy = any(support.from_enemy for support in firepower.supports)
        facing = enemy.presence.alive if counts_enemy else enemy.troops
        key = (
            id(firepower),
            timing,
            own.presence,
            facing,
            enemy.army.hittable,
            *self.setup.limits.values(),
        )
        return self.setup.fire_rules.throws.get(key, gather)[1]  # type: ignore[no-any-return]

    def _clear_up(self) -> None:
        if not self._has_removals:
            return
        if self.fought != self.setup.rounds and not self._is_over():
            self._remove(self.fought + 1, None, defenceless=False)
        if not self._is_over():
            self._remove(self.fought + 1, None, defenceless=True)

    def _remove(
        self, battle_round: int, after: str | None, defenceless: bool | None = None
    ) -> bool:
        setup, moment = self.setup, self._moment(battle_round)
        due = [
            (side, removal)
            for side in BOTH
            for removal in setup.removals(side, moment)
            if removal.after == after
            and defenceless in (None, removal.defenceless)
            and (removal.fate == JOINS or any(moment.sides[side].alive[t] for t in removal.troops))
            and (not removal.defenceless or self._is_helpless(side, removal))
        ]
        for side, removal in due:
            self.sides[side].remove(removal)
        return bool(due)

    def _is_helpless(self, side: Role, removal: Removal) -> bool:
        if not self.sides[side].troops <= removal.troops:
            return False
        enemy, moment = self.sides[side.enemy], self._moment(max(1, self.fought))
        firepower = self.setup.fire_rules.firepower(side.enemy, moment)
        return any(
            each.weapon.aim.targets & removal.troops
            and each.weapon.step in self.setup.every_round
            and not enemy.army.troops[each.troop].offshore
            for each in shooters_of(firepower, enemy.presence, moment.sides[side].alive)
        )


def interval(runs: int) -> float:
    """Half the 95% interval of a chance, which is at its widest at one half."""
    return 1.96 * math.sqrt(0.25 / runs)


def simulate(setup: BattleSetup, runs: int = RUNS) -> Endings:
    """The same battle always gives the same endings. Nobody weighs a retreat or an undo here."""
    roller = DiceRoller(np.random.default_rng(SEED))

    def battles() -> Iterator[RolledBattle]:
        for run in range(runs):
            battle = RolledBattle(setup, roller)
            battle.fight()
            yield battle
            advance(run / runs)

    with task("Rolling dice") as advance:
        return _endings(battles(), interval(runs))


def _endings(battles: Iterable[RolledBattle], error_bound: float) -> Endings:
    rows = [
        (each.sides[ATTACKER].state(), each.sides[DEFENDER].state(), each.retreated, each.fought)
        for each in battles
    ]
    runs, (*states, retreated, rounds) = len(rows), zip(*rows, strict=True)
    attackers, defenders = (np.array(each, np.int64).reshape(runs, len(each[0])) for each in states)
    order = np.arange(runs)
    return Endings(
        chance=np.full(runs, 1 / runs),
        states=(attackers, defenders),
        which=(order, order),
        retreated=np.array(retreated),
        rounds=np.array(rounds),
        error_bound=error_bound,
        method="simulation",
    )
