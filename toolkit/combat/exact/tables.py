"""Turns a scene into the kernel's tables."""

from collections.abc import Iterator
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from toolkit.combat.exact.classes import Classes, classify
from toolkit.combat.exact.kernel.arrays import Guns
from toolkit.combat.exact.limits import MOST_EFFORT, MOST_SITUATIONS, TooLarge
from toolkit.combat.exact.packing import Die, Sheet, Volley, pack
from toolkit.combat.exact.states import Move, States
from toolkit.combat.fire.dice import MISS, Face, roll_of
from toolkit.combat.fire.fire_rules import Moment
from toolkit.combat.fire.volleys import Salvo, aims, limited, salvos
from toolkit.combat.fire.weapons import Aim, Removal, Weapon
from toolkit.combat.setup.battle_setup import BOTH, Scene
from toolkit.combat.setup.order_of_loss import Floats, Ints
from toolkit.combat.setup.troops import ATTACKER

_SURE_HIT: Die = (((1, 0), 1.0),)
_AS_MANY_AS_TARGETS = 1e6


class Phase(NamedTuple):
    """A step as the kernel sees it: `fire`, the removals `after` it, `leaving` or `defenceless`."""

    kind: str
    step: str | None = None


class Program(NamedTuple):
    """The opening or one round."""

    phases: list[Phase]
    guns: list[Guns]
    timings: tuple[int, int]

    def layers(self, repeats: bool) -> int:
        return 1 + self.timings[0] * self.timings[1] * (len(self.phases) - 1) + (not repeats)


class Tables:
    def __init__(self, scene: Scene) -> None:
        self.scene, self._doctrine = scene, scene.doctrine
        self._salvos: dict[tuple[int, int, int, int], list[Salvo]] = {}
        self._programs: dict[tuple[int, bool], Program] = {}
        whens = [clause.effect.when for clause in self._doctrine.clauses]
        changes = {1, *self._doctrine.arrivals, *(when.from_battle_round or 1 for when in whens)}
        changes |= {(when.until_battle_round or 0) + 1 for when in whens}
        self._changes = sorted(changes)
        # New states bring new situations, whose hits may lead to yet more states.
        moves: list[dict[Move, None]] = [{Aim(army.hittable): None} for army in scene.armies]
        for side in BOTH:
            moves[1 - side] |= dict.fromkeys(self._moves(side, scene.start))
        while True:
            self.states = [States(scene.armies[side], list(moves[side])) for side in BOTH]
            self._check_size()
            self._classes = [self._classify(side) for side in BOTH]
            for side in BOTH:
                for _, _, moment in self._situations(side) if self._doctrine.probes[side] else ():
                    moves[1 - side] |= dict.fromkeys(self._moves(side, moment))
            if all(len(moves[side]) == len(self.states[side].place) for side in BOTH):
                return

    def _check_size(self) -> None:
        units = [max(1, sum(army.counts)) for army in self.scene.armies]
        if len(self.states[0]) * len(self.states[1]) * (units[0] * units[1]) ** 0.5 > MOST_EFFORT:
            raise TooLarge

    def _classify(self, side: int) -> tuple[Classes, Classes]:
        """A side's own states and its enemy's, by what its fire depends on."""
        probes = self._doctrine.probes[side]
        own, enemy = (
            classify(self.states[whose], [probe for probe in probes if probe.side == whose])
            for whose in (side, 1 - side)
        )
        if len(own.examples) * len(enemy.examples) > MOST_SITUATIONS:
            raise TooLarge
        return own, enemy

    def _situations(self, side: int, battle_round: int = 1) -> Iterator[tuple[int, int, Moment]]:
        own, enemy = self._classes[side]
        for (mine, first), (theirs, second) in product(
            enumerate(own.examples), enumerate(enemy.examples)
        ):
            sides = (first, second) if side == ATTACKER else (second, first)
            yield mine, theirs, Moment(sides, battle_round, self.scene.start.options)

    def _moves(self, side: int, moment: Moment) -> Iterator[Move]:
        """What can befall the enemy in this situation, in any round."""
        scene, enemy = self.scene, self.scene.armies[1 - side]
        steps = {*scene.opening, *scene.every_round}
        for battle_round in self._changes:
            moment = moment._replace(battle_round=battle_round)
            arsenal = self._doctrine.arsenal(side, moment)
            supported = {squad for aid in arsenal.aids for squad in aid.squads}
            distinct = {
                (weapon.aim, weapon.targets, weapon.low_luck): weapon
                for place, squad in enumerate(arsenal.squads)
                for weapon in squad.weapons
                if (weapon.step in steps or weapon.moves)
                and (place in supported or roll_of(weapon.dice).mean > 0)
            }
            for weapon in distinct.values():
                for aim in aims(weapon, enemy):
                    yield from (aim, Aim(aim.targets))
            yield from self._removals(side, moment)

    def _removals(self, side: int, moment: Moment) -> list[Removal]:
        return self.scene.removals(1 - side, moment)

    def program(self, battle_round: int, is_last: bool = False) -> Program:
        """The tables of a round; those of the opening for round 0."""
        scene = self.scene
        key = min(battle_round, self._doctrine.special_rounds + 1), is_last
        if key not in self._programs:
            steps = scene.every_round if battle_round else scene.opening
            phases = [Phase(kind, step) for step in steps for kind in ("fire", "after")]
            if scene.every_round:
                phases += [Phase("leaving")] * (not is_last) + [Phase("defenceless")]
            sheets = [self._sheet(side, key[0], phases) for side in BOTH]
            used = {volley.phase for sheet in sheets for volley in sheet.volleys}
            used |= {phases.index(Phase("fire", scene.undo[1]))} if key[0] and scene.undo else set()
            kept = sorted(used) or [len(phases)] * bool(battle_round)
            guns = [
                pack(sheets[side], kept, self._classes[side], self.states[1 - side])
                for side in (BOTH if kept else ())
            ]
            timings = len(sheets[0].timings), len(sheets[1].timings)
            self._programs[key] = Program(
                [[*phases, Phase("fire")][n] for n in kept], guns, timings
            )
        return self._programs[key]

    def _sheet(self, side: int, battle_round: int, phases: list[Phase]) -> Sheet:
        own, enemy = self._classes[side]
        situations = list(self._situations(side, max(1, battle_round)))
        timing = np.zeros((len(own.examples), len(enemy.examples)), np.int64)
        timings: dict[tuple[bool, ...], int] = {}
        for mine, theirs, moment in situations:
            settled = self._doctrine.arsenal(side, moment).timing
            timing[mine, theirs] = timings.setdefault(settled, len(timings))
        sheet = Sheet({}, timing, list(timings))
        place = {phase: number for number, phase in enumerate(phases)}
        for mine, theirs, moment in situations:
            members = own.members(mine)
            ready = self._ready(side, mine, theirs, moment, members)
            for settled, number in timings.items():
                cell = number * len(enemy.examples) + theirs, members
                by_step: dict[str, list[Salvo]] = {}
                for salvo in ready:
                    by_step.setdefault(salvo.weapon.step_at(settled), []).append(salvo)
                for step, firing in by_step.items():
                    if (phase := place.get(Phase("fire", step))) is not None:
                        for _, weapon, units in limited(firing, self.scene.limits):
                            for volley, die, throws in self._throws(side, phase, weapon, units):
                                sheet.add(volley, die, cell, throws)
                for removal, when, certain in self._leaving(side, moment, battle_round, ready):
                    if when in place:
                        sheet.add(Volley(place[when], removal), _SURE_HIT, cell, certain)
        return sheet

    def _ready(
        self, side: int, mine: int, theirs: int, moment: Moment, members: Ints | slice
    ) -> list[Salvo]:
        key = side, mine, theirs, moment.battle_round
        if key not in self._salvos:
            census, arsenal = self.states[side].census, self._doctrine.arsenal(side, moment)
            enemy = moment.sides[1 - side].alive
            self._salvos[key] = salvos(
                arsenal, census.alive[members], census.damaged[members], enemy
            )
        return self._salvos[key]

    def _throws(
        self, side: int, phase: int, weapon: Weapon, units: Ints
    ) -> Iterator[tuple[Volley, Die, Floats | Ints]]:
        roll, low_luck = roll_of(weapon.dice), weapon.low_luck
        each = roll.throws if weapon.targets in ("any", "at_most_once") else _AS_MANY_AS_TARGETS
        throws: Any = units if each == 1 else units * each
        for aim in aims(weapon, self.scene.armies[1 - side]):
            volley = Volley(
                phase, aim, None, weapon.targets != "any", weapon.rerolls, weapon.doubles, low_luck
            )
            if aim != Aim(self.scene.armies[1 - side].hittable):
                volley = volley._replace(rank=weapon.rank)
            if not weapon.dice.aimed_face:
                yield volley, roll.die, throws
            elif not aim.prefer:
                yield volley, _keeping(roll.die, 0, 1), throws
            elif low_luck:
                yield volley, _keeping(roll.die, 1), throws
                yield volley._replace(move=Aim(aim.targets)), _keeping(roll.die, 0), throws
            else:
                joint = volley._replace(move=Aim(aim.targets), aimed=aim, rerolls=0, doubles=0)
                yield joint, roll.die, throws

    def _leaving(
        self, side: int, moment: Moment, battle_round: int, ready: list[Salvo]
    ) -> Iterator[tuple[Removal, Phase, Ints | int]]:
        """The enemy's removals, each with 1 for those of this side's states in which it happens."""
        enemy, army = self.states[1 - side], self.scene.armies[side]
        coming = moment._replace(battle_round=battle_round + 1)
        for removal in (
            *(removal for removal in self._removals(side, moment) if removal.after),
            *(removal for removal in self._removals(side, coming) if not removal.after),
        ):
            if not enemy.ever[enemy.place[removal]]:
                continue
            if not removal.defenceless:
                yield removal, Phase("after" if removal.after else "leaving", removal.after), 1
                continue
            threats = [
                salvo.units
                for salvo in ready
                if salvo.weapon.aim.targets & removal.troops
                and salvo.weapon.step in self.scene.every_round
                and not army.troops[salvo.troop].offshore
            ]
            if threats:
                phase = Phase("after" if removal.after else "defenceless", removal.after)
                yield removal, phase, np.minimum(sum(threats), 1)


def _keeping(die: Die, *parts: int) -> Die:
    """A die whose ordinary (0) or aimed (1) hits, or both, count as ordinary ones."""
    merged: dict[Face, float] = {MISS: 0.0}
    for face, chance in die:
        plain = sum(face[part] for part in parts), 0
        merged[plain] = merged.get(plain, 0.0) + chance
    return tuple(merged.items())
