"""Turns a battle into the kernel's tables."""

from collections.abc import Iterator
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from toolkit.combat.array_types import Floats, Ints
from toolkit.combat.exact.kernel.arrays import FireTables
from toolkit.combat.exact.limits import MOST_EFFORT, MOST_SITUATIONS, BeyondKernel, TooLarge
from toolkit.combat.exact.overrun import Overrun, take_overrun
from toolkit.combat.exact.packing import Die, RoundThrows, Volley, pack
from toolkit.combat.exact.state_classes import StateClasses, classify
from toolkit.combat.exact.states import Move, States
from toolkit.combat.fire.dice import MISS, Face, roll_of
from toolkit.combat.fire.moment import Moment
from toolkit.combat.fire.shots import Shots, aims, limited, shots_of
from toolkit.combat.fire.weapons import Aim, Removal, Weapon
from toolkit.combat.roles import ATTACKER, BOTH, DEFENDER, Role
from toolkit.combat.setup.battle_setup import BattleSetup

_SURE_HIT: Die = (((1, 0), 1.0),)
_AS_MANY_AS_TARGETS = 1e6
_ORDINARY, _AIMED = range(2)
"""The parts of a `Face`."""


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

    @property
    def contexts(self) -> int:
        return self.timings[ATTACKER] * self.timings[DEFENDER]

    def layers(self, repeats: bool) -> int:
        """One for the start, one for each later step in each context, and one for any end."""
        between = self.contexts * (len(self.phases) - 1)
        return between + (1 if repeats else 2)


class Tables:
    def __init__(self, setup: BattleSetup, may_overrun: bool) -> None:
        self.setup, self._fire_rules, self._may_overrun = setup, setup.fire_rules, may_overrun
        self._shots: dict[tuple[Role, int, int, int], list[Shots]] = {}
        self._rounds: dict[tuple[int, bool], RoundTables] = {}
        whens = [active.effect.when for active in self._fire_rules.effects]
        changes = {1, *self._fire_rules.arrivals, *(when.from_battle_round or 1 for when in whens)}
        changes |= {(when.until_battle_round or 0) + 1 for when in whens}
        self._changes = sorted(changes)
        # New states bring new situations, whose hits may lead to yet more states.
        moves: list[dict[Move, None]] = [{Aim(army.hittable): None} for army in setup.armies]
        for side in BOTH:
            moves[side.enemy] |= dict.fromkeys(self._moves(side, setup.start))
        while True:
            self.states = [States(setup.armies[side], list(moves[side])) for side in BOTH]
            self._check_size()
            self._classes = [self._classify(side) for side in BOTH]
            for side in BOTH:
                if not self._fire_rules.counts_read[side]:
                    continue
                for _, _, moment in self._situations(side):
                    moves[side.enemy] |= dict.fromkeys(self._moves(side, moment))
            if all(len(moves[side]) == len(self.states[side].place) for side in BOTH):
                return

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

    def _situations(self, side: Role, battle_round: int = 1) -> Iterator[tuple[int, int, Moment]]:
        own, enemy = self._classes[side]
        for (mine, first), (theirs, second) in product(
            enumerate(own.examples), enumerate(enemy.examples)
        ):
            sides = side.pair(first, second)
            yield mine, theirs, Moment(sides, battle_round, self.setup.start.options)

    def _moves(self, side: Role, moment: Moment) -> Iterator[Move]:
        """What can befall the enemy in this situation, in any round."""
        setup, enemy = self.setup, self.setup.armies[side.enemy]
        steps = {*setup.opening, *setup.every_round}
        for battle_round in self._changes:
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
        timings = len(collected[ATTACKER].timings), len(collected[DEFENDER].timings)
        overrun = None
        if battle_round and self._may_overrun:
            overrun = take_overrun(collected, len(phases) - 1, self.states)
        used = {volley.phase for throws in collected for volley in throws.volleys}
        if battle_round and (undo := setup.undo):
            _, step = undo
            used.add(phases.index(Phase("fire", step)))
        if not used:
            if not battle_round:
                return RoundTables([], [], timings)
            # The kernel finds the battles that end before a round, so it needs a step to run.
            used.add(len(phases))
            phases.append(Phase("fire"))
        kept = sorted(used)
        fire = [
            pack(collected[side], kept, self._classes[side], self.states[side.enemy])
            for side in BOTH
        ]
        return RoundTables([phases[place] for place in kept], fire, timings, overrun)

    def _collect(self, side: Role, battle_round: int, phases: list[Phase]) -> RoundThrows:
        own, enemy = self._classes[side]
        situations = list(self._situations(side, max(1, battle_round)))
        timing = np.zeros((len(own.examples), len(enemy.examples)), np.int64)
        timings: dict[tuple[bool, ...], int] = {}
        for mine, theirs, moment in situations:
            settled = self._fire_rules.firepower(side, moment).timing
            timing[mine, theirs] = timings.setdefault(settled, len(timings))
        collected = RoundThrows({}, timing, list(timings))
        place = {phase: number for number, phase in enumerate(phases)}
        for mine, theirs, moment in situations:
            members = own.members(mine)
            ready = self._ready(side, mine, theirs, moment, members)
            for settled, number in timings.items():
                cell = number * len(enemy.examples) + theirs, members
                by_step: dict[str, list[Shots]] = {}
                for shot in ready:
                    by_step.setdefault(shot.weapon.step_at(settled), []).append(shot)
                for step, firing in by_step.items():
                    if (phase := place.get(Phase("fire", step))) is not None:
                        # Each timing is some situation's own, so this misses none that occurs.
                        if not self._fire_rules.is_plain and timing[mine, theirs] == number:
                            _refuse_late_hits(firing, settled)
                        for _, weapon, units in limited(firing, self.setup.limits):
                            for volley, die, throws in self._throws(side, phase, weapon, units):
                                collected.add(volley, die, cell, throws)
                for removal, when, certain in self._leaving(side, moment, battle_round, ready):
                    if when in place:
                        collected.add(Volley(place[when], removal), _SURE_HIT, cell, certain)
        return collected

    def _ready(
        self, side: Role, mine: int, theirs: int, moment: Moment, members: Ints | slice
    ) -> list[Shots]:
        key = side, mine, theirs, moment.battle_round
        if key not in self._shots:
            census, firepower = self.states[side].census, self._fire_rules.firepower(side, moment)
            enemy = moment.sides[side.enemy].alive
            self._shots[key] = shots_of(
                firepower, census.alive[members], census.damaged[members], enemy
            )
        return self._shots[key]

    def _throws(
        self, side: Role, phase: int, weapon: Weapon, units: Ints
    ) -> Iterator[tuple[Volley, Die, Floats | Ints]]:
        roll, low_luck = roll_of(weapon.dice), weapon.low_luck
        each = roll.throws if weapon.targets in ("any", "at_most_once") else _AS_MANY_AS_TARGETS
        throws: Any = units if each == 1 else units * each
        if (weapon.rerolls or weapon.doubles) and any(sum(face) > 2 for face, _ in roll.die):
            raise BeyondKernel
        if weapon.dice.faces and any(score.targets for score, _ in roll.scores):
            raise BeyondKernel
        for aim in aims(weapon, self.setup.armies[side.enemy]):
            if low_luck and weapon.scatters and len(aim.targets) > 1:
                raise BeyondKernel
            volley = Volley(
                phase,
                aim,
                per_target=weapon.targets != "any",
                rerolls=weapon.rerolls,
                doubles=weapon.doubles,
                low_luck=low_luck,
            )
            if aim != Aim(self.setup.armies[side.enemy].hittable):
                volley = volley._replace(rank=weapon.rank)
            if not weapon.dice.aimed_face:
                yield volley, roll.die, throws
            elif not aim.prefer:
                yield volley, _keeping(roll.die, _ORDINARY, _AIMED), throws
            elif low_luck:
                yield volley, _keeping(roll.die, _AIMED), throws
                yield volley._replace(move=Aim(aim.targets)), _keeping(roll.die, _ORDINARY), throws
            else:
                joint = volley._replace(move=Aim(aim.targets), aimed=aim, rerolls=0, doubles=0)
                yield joint, roll.die, throws

    def _leaving(
        self, side: Role, moment: Moment, battle_round: int, ready: list[Shots]
    ) -> Iterator[tuple[Removal, Phase, Ints | int]]:
        """The enemy's removals, each with 1 for those of this side's states in which it happens."""
        enemy, army = self.states[side.enemy], self.setup.armies[side]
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
                for shot in ready
                if shot.weapon.aim.targets & removal.troops
                and shot.weapon.step in self.setup.every_round
                and not army.troops[shot.troop].offshore
            ]
            if threats:
                phase = Phase("after" if removal.after else "defenceless", removal.after)
                yield removal, phase, np.minimum(sum(threats), 1)


def _refuse_late_hits(firing: list[Shots], timing: tuple[bool, ...]) -> None:
    if any(shot.weapon.lands_at(timing) and shot.units.any() for shot in firing):
        raise BeyondKernel


def _keeping(die: Die, *parts: int) -> Die:
    """A die whose ordinary or aimed hits, or both, count as ordinary ones."""
    merged: dict[Face, float] = {MISS: 0.0}
    for face, chance in die:
        plain = sum(face[part] for part in parts), 0
        merged[plain] = merged.get(plain, 0.0) + chance
    return tuple(merged.items())
