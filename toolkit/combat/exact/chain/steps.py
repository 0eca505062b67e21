"""Where the dice of one step take one pair of states."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import product
from typing import NamedTuple

import numpy as np

from toolkit.combat.array_types import Floats, Ints
from toolkit.combat.endings import NO_RETREAT
from toolkit.combat.exact.chain.contests import Hand, opposed_hits
from toolkit.combat.exact.chain.sides import ChainSide
from toolkit.combat.exact.chain.volleys import (
    Aftermath,
    Blows,
    Handful,
    handfuls_of,
    results_of,
    scores_of,
)
from toolkit.combat.exact.limits import MOST_WORK, TooLarge
from toolkit.combat.fire.moment import Moment
from toolkit.combat.fire.shots import joint_aim, limited, shots_of
from toolkit.combat.fire.weapons import NOBODY, Aim, Firepower, Troops
from toolkit.combat.roles import ATTACKER, BOTH, DEFENDER, Role
from toolkit.combat.setup.battle_setup import BattleSetup
from toolkit.rules.evaluate.formulas import dice_totals
from toolkit.rules.model.rolls import Opposed, ResultsTable, Toll

Pair = tuple[int, int]
Timings = tuple[tuple[bool, ...], ...]
Late = tuple[tuple[str, Role, Blows], ...]
"""Blows that wait for a step, with the side that will suffer them."""
Spread = tuple[Ints, Floats]
"""Some states of one side, and their chances."""


class Branch(NamedTuple):
    """Results of a step in which the two sides' states are independent."""

    attacker: Spread
    defender: Spread
    late: Late = ()
    retreated: int = NO_RETREAT


class Salvo:
    """The dice of one side in one step. States that throw the same ones share it."""

    def __init__(self, steps: "Steps", handfuls: tuple[Handful, ...], present: Troops) -> None:
        self._steps, self.handfuls, self._present = steps, handfuls, present
        self.strength = sum(die.value * n for handful in handfuls for die, n in handful.dice)
        self.results = cache(self._results)
        self.spread = cache(self._spread)

    def _results(self) -> list[tuple[Aftermath, list[tuple[Blows, float]]]]:
        steps = self._steps
        return list(results_of(self.handfuls, self._present, steps.scores, steps.spend).items())

    def _spread(self, result: int, enemy: ChainSide, state: int, waiting: Late) -> Spread:
        """Where one group of its results leaves the enemy, once those that waited have landed."""
        _, ways = self.results()[result]
        self._steps.spend(len(ways))
        for _, _, blows in waiting:
            state = enemy.suffer(state, blows)
        chances: dict[int, float] = defaultdict(float)
        for blows, chance in ways:
            chances[enemy.suffer(state, blows)] += chance
        return np.array(list(chances), np.int64), np.array(list(chances.values()))

    def aim(self, enemy: ChainSide) -> Aim:
        return joint_aim([handful.aim for handful in self.handfuls], enemy.army)

    @property
    def hand(self) -> Hand:
        counts: dict[tuple[int, float], int] = defaultdict(int)
        for handful in self.handfuls:
            for die, throws in handful.dice:
                counts[die.sides, die.value] += int(throws)
        return tuple((*kind, count) for kind, count in sorted(counts.items()))


class Steps:
    def __init__(self, setup: BattleSetup) -> None:
        self.setup, self._rules = setup, setup.fire_rules
        self.sides = [ChainSide(army) for army in setup.armies]
        self._work = 0
        self.scores = cache(partial(scores_of, spend=self.spend))
        self._opposed = cache(partial(opposed_hits, spend=self.spend))
        self._salvo = cache(partial(Salvo, self))
        self._salvos: dict[tuple[object, ...], tuple[Firepower, dict[str, Salvo]]] = {}

    def spend(self, work: int) -> None:
        self._work += work
        if self._work > MOST_WORK:
            raise TooLarge

    def moment(self, pair: Pair, battle_round: int) -> Moment:
        sides = self.sides[ATTACKER].presence[pair[0]], self.sides[DEFENDER].presence[pair[1]]
        return Moment(sides, max(1, battle_round), self.setup.start.options)

    def salvos(
        self, side: Role, pair: Pair, battle_round: int, timing: tuple[bool, ...]
    ) -> dict[str, Salvo]:
        """A side's dice in each step in which it has any."""
        firepower = self._rules.firepower(side, self.moment(pair, battle_round))
        enemy, theirs = self.sides[side.enemy], pair[side.enemy]
        steps = self.setup.every_round if battle_round else self.setup.opening
        counts_enemy = any(support.from_enemy for support in firepower.supports) or any(
            weapon.targets != "any" and weapon.step_at(timing) in steps
            for squad in firepower.squads
            for weapon in squad.weapons
        )
        facing = theirs if counts_enemy else enemy.present[theirs]
        own = self.sides[side].presence[pair[side]]
        key = side, id(firepower), timing, own, facing, bool(battle_round)
        if key not in self._salvos:
            alive = enemy.presence[theirs].alive
            ready = shots_of(firepower, np.array([own.alive]), np.array([own.damaged]), alive)
            found = {}
            for step in steps:
                firing = [shot for shot in ready if shot.weapon.step_at(timing) == step]
                firing = limited(firing, self.setup.limits)
                if handfuls := handfuls_of(firing, timing, enemy.army, alive):
                    found[step] = self._salvo(handfuls, enemy.present[theirs])
            self._salvos[key] = firepower, found  # it is kept, so that no other takes over its id
        return self._salvos[key][1]

    def fight(
        self, step: str, pair: Pair, battle_round: int, timings: Timings | None, late: Late
    ) -> list[Branch]:
        """Empty if nothing can happen. Without `timings` nobody fires, and only late hits land."""
        idle = self._salvo((), NOBODY)
        salvos = [
            self.salvos(side, pair, battle_round, timings[side]).get(step, idle)
            if timings
            else idle
            for side in BOTH
        ]
        due = [tuple(one for one in late if one[:2] == (step, side)) for side in BOTH]
        if salvos == [idle, idle] and not any(due):
            return []
        late = tuple(one for one in late if one[0] != step)
        contest = self._rules.contests.get(step)
        if contest is None or timings is None or salvos == [idle, idle]:
            return list(self._exchange(pair, salvos, due, late))
        if contest.table:
            ends = self._on_table(step, contest.table, pair, battle_round, timings, salvos)
        elif contest.opposed:
            ends = self._paired(contest.opposed, pair, salvos)
        return [
            Branch(self._sure(ATTACKER, a, due, chance), self._sure(DEFENDER, d, due), late, left)
            for (a, d), left, chance in ends
        ]

    def _sure(self, side: Role, state: int, due: list[Late], chance: float = 1) -> Spread:
        for _, _, blows in due[side]:
            state = self.sides[side].suffer(state, blows)
        return np.array([state]), np.array([chance], np.float64)

    def _exchange(
        self, pair: Pair, salvos: list[Salvo], due: list[Late], late: Late
    ) -> Iterator[Branch]:
        for fallen in product(*(enumerate(salvo.results()) for salvo in salvos)):
            spreads, waiting = [], late
            for side, own in zip(BOTH, self.sides, strict=True):
                state, (_, (aftermath, _)) = pair[side], fallen[side]
                for troop, count in aftermath.used_up:
                    state = own.use_up(state, troop, count)
                spreads.append(
                    salvos[side.enemy].spread(fallen[side.enemy][0], own, state, due[side])
                )
                waiting += tuple((step, side.enemy, blows) for step, blows in aftermath.late)
            yield Branch(spreads[ATTACKER], spreads[DEFENDER], waiting)

    def _hit(self, pair: Pair, aims: Sequence[Aim], hits: Sequence[int]) -> Pair:
        """`aims` and `hits` are those that each side suffers."""
        attacker, defender = (self.sides[s].hit(pair[s], aims[s], hits[s]) for s in BOTH)
        return attacker, defender

    def _paired(
        self, rule: Opposed, pair: Pair, salvos: list[Salvo]
    ) -> Iterator[tuple[Pair, int, float]]:
        aims = [salvos[side.enemy].aim(self.sides[side]) for side in BOTH]
        chances = self._opposed(rule, salvos[ATTACKER].hand, salvos[DEFENDER].hand)
        for scored, chance in chances.items():
            yield self._hit(pair, aims, scored[::-1]), NO_RETREAT, chance

    def _on_table(
        self,
        step: str,
        table: ResultsTable,
        pair: Pair,
        battle_round: int,
        timings: Timings,
        salvos: list[Salvo],
    ) -> Iterator[tuple[Pair, int, float]]:
        def lost(side: Role, state: int) -> float:
            """The strength that a side has lost, against the enemy as it stood before the roll."""
            now = self.salvos(side, side.pair(state, pair[side.enemy]), battle_round, timings[side])
            return salvos[side].strength - (now[step].strength if step in now else 0)

        def matched(side: Role, struck: Pair, toll: Toll) -> int:
            own, state = self.sides[side], struck[side]
            wanted = toll.matches * max(0, lost(side.enemy, struck[side.enemy])) - 1e-9
            while own.room(state, aims[side]) and lost(side, state) < wanted:
                state = own.hit(state, aims[side], 1)
            return state

        aims = [salvos[side.enemy].aim(self.sides[side]) for side in BOTH]
        rooms = [self.sides[side].room(pair[side], aims[side]) for side in BOTH]
        shift, modifier = self.setup.shifts(step, self.moment(pair, battle_round))
        column = table.column(salvos[ATTACKER].strength, salvos[DEFENDER].strength, shift)
        cells: dict[str, float] = defaultdict(float)
        totals = dice_totals(table.dice, table.die or self.setup.game.combat.die)
        for roll, chance in enumerate(totals, table.dice):
            cells[table.cell(column, roll + modifier)] += chance
        for cell, chance in cells.items():
            tolls = table.tolls(cell)
            hits = [tolls[s].hits + math.ceil(tolls[s].share * rooms[s] - 1e-9) for s in BOTH]
            struck = self._hit(pair, aims, hits)
            a, d = (matched(s, struck, tolls[s]) if tolls[s].matches else struck[s] for s in BOTH)
            leaving = (s for s in BOTH if tolls[s].retreats and self.sides[s].present[(a, d)[s]])
            yield (a, d), next(leaving, NO_RETREAT), chance
