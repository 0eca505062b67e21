"""Turns a battle into the kernel's tables."""

import math
from collections.abc import Iterator
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from toolkit.combat.array_types import Floats, Ints
from toolkit.combat.exact.kernel.arrays import FireTables
from toolkit.combat.exact.late_hits import landing_phases
from toolkit.combat.exact.limits import (
    MOST_CELLS,
    MOST_EFFORT,
    MOST_SITUATIONS,
    BeyondKernel,
    TooLarge,
)
from toolkit.combat.exact.overrun import Overrun, take_overrun
from toolkit.combat.exact.packing import pack
from toolkit.combat.exact.recipes import Move
from toolkit.combat.exact.state_classes import StateClasses, classify
from toolkit.combat.exact.states import States
from toolkit.combat.exact.throws import Die, RoundThrows, Volley, volleys_of
from toolkit.combat.fire.dice import roll_of
from toolkit.combat.fire.moment import Moment
from toolkit.combat.fire.shots import Shots, aims, limited, shots_of
from toolkit.combat.fire.weapons import Aim, Removal, Weapon
from toolkit.combat.roles import ATTACKER, BOTH, DEFENDER, Role
from toolkit.combat.setup.battle_setup import BattleSetup

_SURE_HIT: Die = (((1, 0), 1.0),)


class Phase(NamedTuple):
    """A step as the kernel sees it: `fire`, the removals `after` it, `leaving` or `defenceless`."""

    kind: str
    step: str | None = None


class RoundTables(NamedTuple):
    """Those of the opening or of one round."""

    phases: list[Phase]
    fire: list[FireTables]
    timings: tuple[int, int]
    """The number of ways in which `strike` effects can order each side's fire."""
    overrun: Overrun | None = None
    landings: tuple[Phase, ...] = ()
    """The phases in which late hits land."""

    @property
    def contexts(self) -> int:
        return self.timings[ATTACKER] * self.timings[DEFENDER]

    def layers(self, repeats: bool) -> int:
        """One for the start, one for each later step in each context, and one for any end."""
        between = self.contexts * (len(self.phases) - 1)
        return between + (1 if repeats else 2)


class _Situation(NamedTuple):
    """A class of the firer's states that faces a class of its enemy's."""

    theirs: int
    moment: Moment
    timing: tuple[bool, ...]
    members: Ints | slice
    ready: list[Shots]
    """By member."""


class Tables:
    def __init__(self, setup: BattleSetup, may_overrun: bool) -> None:
        self.setup, self._fire_rules, self._may_overrun = setup, setup.fire_rules, may_overrun
        self._seen: dict[tuple[Role, int], list[_Situation]] = {}
        self._rounds: dict[tuple[int, bool], RoundTables] = {}
        # New states bring new situations, whose hits may lead to yet more states.
        moves: list[dict[Move, None]] = [{Aim(army.hittable): None} for army in setup.armies]
        for side in BOTH:
            moves[side.enemy] |= self._moves(side, setup.start)
        self.states = [
            States(setup.armies[side], tuple(moves[side]), setup.fire_rules) for side in BOTH
        ]
        while True:
            self._check_size()
            self._classes = [self._classify(side) for side in BOTH]
            for side in BOTH:
                if not self._fire_rules.counts_read[side]:
                    continue
                for _, _, moment in self._moments(side):
                    moves[side.enemy] |= self._moves(side, moment)
            outgrown = [side for side in BOTH if len(moves[side]) > len(self.states[side].place)]
            if not outgrown:
                return
            for side in outgrown:
                self.states[side] = States(setup.armies[side], tuple(moves[side]), setup.fire_rules)

    def _check_size(self) -> None:
        attackers, defenders = (max(1, sum(army.counts)) for army in self.setup.armies)
        pairs = len(self.states[ATTACKER]) * len(self.states[DEFENDER])
        if pairs * (attackers * defenders) ** 0.5 > MOST_EFFORT:
            raise TooLarge

    def _classify(self, side: Role) -> tuple[StateClasses, StateClasses]:
        """A side's own states and its enemy's, by what its fire depends on."""
        counts_read = self._fire_rules.counts_read[side]
        own, enemy = (
            classify(self.states[whose], [count for count in counts_read if count.side == whose])
            for whose in (side, side.enemy)
        )
        if len(own.examples) * len(enemy.examples) > MOST_SITUATIONS:
            raise TooLarge
        return own, enemy

    def _moments(self, side: Role, battle_round: int = 1) -> Iterator[tuple[int, int, Moment]]:
        own, enemy = self._classes[side]
        for (mine, first), (theirs, second) in product(
            enumerate(own.examples), enumerate(enemy.examples)
        ):
            sides = side.pair(first, second)
            yield mine, theirs, Moment(sides, battle_round, self.setup.start.options)

    def _moves(self, side: Role, moment: Moment) -> dict[Move, None]:
        """What can befall the enemy in this situation, in any round."""
        setup, rules = self.setup, self._fire_rules
        key = (
            "moves",
            rules.situation(side, moment),
            setup.armies[side.enemy].roster,
            *setup.opening,
            *setup.every_round,
        )
        return rules.remember(key, lambda: dict.fromkeys(self._read_moves(side, moment)))

    def _read_moves(self, side: Role, moment: Moment) -> Iterator[Move]:
        setup, enemy = self.setup, self.setup.armies[side.enemy]
        steps = {*setup.opening, *setup.every_round}
        whens = [active.effect.when for active in self._fire_rules.effects]
        changes = {1, *self._fire_rules.arrivals, *(when.from_battle_round or 1 for when in whens)}
        changes |= {(when.until_battle_round or 0) + 1 for when in whens}
        for battle_round in sorted(changes):
            moment = Moment(moment.sides, battle_round, moment.options)
            firepower = self._fire_rules.firepower(side, moment)
            supported = {squad for support in firepower.supports for squad in support.squads}
            distinct = {
                (weapon.aim, weapon.targets, weapon.low_luck): weapon
                for place, squad in enumerate(firepower.squads)
                for weapon in squad.weapons
                if (weapon.step in steps or weapon.moves)
                and (place in supported or roll_of(weapon.dice).mean > 0)
            }
            for weapon in distinct.values():
                for aim in aims(weapon, enemy):
                    yield from (aim, Aim(aim.targets))
                    if weapon.scatters:
                        yield from (Aim(frozenset([troop])) for troop in sorted(aim.targets))
            for score in self._fire_rules.faces[side].values():
                if score.targets:
                    reach = (aim for weapon in distinct.values() for aim in aims(weapon, enemy))
                    for aim in map(score.aimed_by, reach):
                        yield from (aim, Aim(aim.targets))
            yield from self._removals(side, moment)

    def _removals(self, side: Role, moment: Moment) -> list[Removal]:
        return self.setup.removals(side.enemy, moment)

    def of_round(self, battle_round: int, is_last: bool = False) -> RoundTables:
        """The tables of a round; those of the opening for round 0."""
        key = min(battle_round, self._fire_rules.special_rounds + 1), is_last
        if key not in self._rounds:
            self._rounds[key] = self._build(*key)
        return self._rounds[key]

    def _build(self, battle_round: int, is_last: bool) -> RoundTables:
        setup = self.setup
        if not battle_round and self._fire_rules.is_quiet_in(setup.opening):
            return RoundTables([], [], (1, 1))
        steps = setup.every_round if battle_round else setup.opening
        phases = [Phase(kind, step) for step in steps for kind in ("fire", "after")]
        if setup.every_round:
            if not is_last:
                phases.append(Phase("leaving"))
            phases.append(Phase("defenceless"))
        collected = [self._collect(side, battle_round, phases) for side in BOTH]
        landings = tuple(phases[place] for place in landing_phases(collected, setup.armies))
        if landings and (setup.undo or not battle_round):
            raise BeyondKernel
        overrun = None
        if battle_round and self._may_overrun:
            overrun = take_overrun(collected, len(phases) - 1, self.states)
        used = {volley.phase for throws in collected for volley in throws.volleys}
        if battle_round and (undo := setup.undo):
            _, step = undo
            used.add(phases.index(Phase("fire", step)))
        if not used:
            if not battle_round:
                return RoundTables([], [], (1, 1))
            # The kernel finds the battles that end before a round, so it needs a step to run.
            used.add(len(phases))
            phases.append(Phase("fire"))
        kept = sorted(used)
        fire = [
            pack(collected[side], kept, self._classes[side], self.states[side.enemy])
            for side in BOTH
        ]
        timings_a, timings_d = (len(each.throws) // each.timing.shape[1] for each in fire)
        fought = [phases[place] for place in kept]
        tables = RoundTables(fought, fire, (timings_a, timings_d), overrun, landings)
        if landings and tables.layers(False) * math.prod(map(len, self.states)) > MOST_CELLS:
            raise BeyondKernel  # the chain needs room only for what can really happen
        return tables

    def _collect(self, side: Role, battle_round: int, phases: list[Phase]) -> RoundThrows:
        own, enemy = (len(classes.examples) for classes in self._classes[side])
        situations = self._situations(side, max(1, battle_round))
        timings = list(dict.fromkeys(situation.timing for situation in situations))
        numbers = [timings.index(situation.timing) for situation in situations]
        collected = RoundThrows({}, np.array(numbers, np.int64).reshape(own, enemy), timings)
        steps = {phase.step: n for n, phase in enumerate(phases) if phase.kind == "fire"}
        for situation in situations:
            leaving = [
                (Volley(phases.index(when), removal), certain)
                for removal, when, certain in self._leaving(side, situation, battle_round)
                if when in phases
            ]
            for number, timing in enumerate(timings):
                cell = number * enemy + situation.theirs, situation.members
                for volley, die, throws in self._throws(side, situation, timing, steps):
                    collected.add(volley, die, cell, throws)
                for volley, certain in leaving:
                    collected.add(volley, _SURE_HIT, cell, certain)
        return collected

    def _situations(self, side: Role, battle_round: int) -> list[_Situation]:
        if (side, battle_round) not in self._seen:
            found = self._seen[side, battle_round] = []
            (own, _), census = self._classes[side], self.states[side].census
            for mine, theirs, moment in self._moments(side, battle_round):
                firepower, members = self._fire_rules.firepower(side, moment), own.members(mine)
                enemy = moment.sides[side.enemy].alive
                ready = shots_of(firepower, census.alive[members], census.damaged[members], enemy)
                found.append(_Situation(theirs, moment, firepower.timing, members, ready))
        return self._seen[side, battle_round]

    def _throws(
        self,
        side: Role,
        situation: _Situation,
        timing: tuple[bool, ...],
        steps: dict[str | None, int],
    ) -> Iterator[tuple[Volley, Die, Floats | Ints]]:
        """Those of a round that began with this timing. `steps` gives the phase of each."""
        by_step: dict[str, list[Shots]] = {}
        for shot in situation.ready:
            if (step := shot.weapon.step_at(timing)) in steps:
                by_step.setdefault(step, []).append(shot)
        # Each timing is some situation's own, so this misses no late hit that occurs.
        may_wait = not self._fire_rules.is_plain and timing == situation.timing
        for step, firing in by_step.items():
            for _, weapon, units in limited(firing, self.setup.limits):
                lands = weapon.lands_at(timing) if may_wait and units.any() else None
                if lands and steps.get(lands, -1) <= steps[step]:
                    raise BeyondKernel
                for volley, die, each in self._volleys(side, weapon, steps[step]):
                    if lands:
                        volley = volley._replace(phase=steps[lands], fired_in=steps[step])
                    throws: Any = units if each == 1 else units * each
                    yield volley, die, throws

    def _volleys(self, side: Role, weapon: Weapon, phase: int) -> list[tuple[Volley, Die, float]]:
        enemy = self.setup.armies[side.enemy]
        key = "volleys", weapon, enemy.roster, phase
        return self._fire_rules.remember(key, lambda: list(volleys_of(weapon, enemy, phase)))

    def _leaving(
        self, side: Role, situation: _Situation, battle_round: int
    ) -> Iterator[tuple[Removal, Phase, Ints | int]]:
        """The enemy's removals, each with 1 for those of this side's states in which it happens."""
        if not self._fire_rules.has_removals:
            return
        enemy, army, moment = self.states[side.enemy], self.setup.armies[side], situation.moment
        coming = Moment(moment.sides, battle_round + 1, moment.options)
        removals = [removal for removal in self._removals(side, moment) if removal.after]
        removals += [removal for removal in self._removals(side, coming) if not removal.after]
        for removal in removals:
            if not enemy.ever[enemy.place[removal]]:
                continue
            if not removal.defenceless:
                yield removal, Phase("after" if removal.after else "leaving", removal.after), 1
                continue
            threats = [
                shot.units
                for shot in situation.ready
                if shot.weapon.aim.targets & removal.troops
                and shot.weapon.step in self.setup.every_round
                and not army.troops[shot.troop].offshore
            ]
            if threats:
                phase = Phase("after" if removal.after else "defenceless", removal.after)
                yield removal, phase, np.minimum(sum(threats), 1)
