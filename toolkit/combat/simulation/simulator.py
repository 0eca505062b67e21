"""Fights battles by rolling dice, one at a time: the exact engine's check and its fallback.

It shares the reading of the rules with the exact engine, and none of its arithmetic.
"""

import math
from collections import Counter
from dataclasses import dataclass, replace

import numpy as np

from toolkit.combat.endings import NOBODY_LEFT, Endings
from toolkit.combat.fire.fire_rules import Moment, Presence
from toolkit.combat.fire.weapons import Aim, Arsenal, Removal, Weapon
from toolkit.combat.setup.battle_setup import BOTH, Scene
from toolkit.combat.setup.order_of_loss import Army
from toolkit.combat.setup.troops import JOINS, WAITING
from toolkit.combat.simulation.rolls import Shooters, Thrower
from toolkit.progress import task

RUNS = 4_000
SEED = 1942
_LONGEST_BATTLE = 10_000


@dataclass
class _Units:
    """A stack, by the hit points that its units have left."""

    troop: int
    full: int
    left: Counter[int]
    fate: str | None = None


class _Host:
    """One side during one battle."""

    def __init__(self, army: Army) -> None:
        self.army = army
        self.stacks = []
        for stack, points in zip(army.stacks, army.start, strict=True):
            if army.focused:
                whole, rest = divmod(points, stack.hit_points)
                left = Counter({rest: 1}) + Counter({stack.hit_points: whole})
            else:
                each, more = divmod(points, stack.units)
                left = Counter({each + 1: more, each: stack.units - more})
            del left[0]
            fate = WAITING if army.troops[stack.troop].arrives > 1 else None
            self.stacks.append(_Units(stack.troop, army.hit_points[stack.troop], +left, fate))

    def presence(self) -> Presence:
        alive, damaged = [0] * len(self.army.troops), [0] * len(self.army.troops)
        for units in self.stacks:
            for points, count in units.left.items() if units.fate is None else ():
                alive[units.troop] += count
                damaged[units.troop] += count if points < units.full else 0
        return Presence(alive, damaged)

    def troops(self) -> set[int]:
        """Those in the fight that can be hit."""
        return {u.troop for u in self.stacks if u.fate is None and u.left} & self.army.hittable

    def take(self, hits: int, aim: Aim) -> None:
        legal = [u for u in self.stacks if u.fate is None and u.left and u.troop in aim.targets]
        for preferred in (True, False):
            for last in (False, True):
                tier = [
                    units
                    for units in legal
                    if (units.troop in aim.prefer) == preferred
                    and (self.army.taken.get(units.troop) == "last") == last
                ]
                for spare in (False,) if self.army.focused else (True, False):
                    for units in tier:
                        hits = self._wound(units, hits, spare)

    def _wound(self, units: _Units, hits: int, spare: bool) -> int:
        while hits and units.left:
            points = max(units.left) if spare else min(units.left)
            if spare and points == 1:
                break
            each = 1 if spare else min(points, hits)
            struck = min(units.left[points], hits // each)
            units.left -= Counter({points: struck})
            if points > each:
                units.left[points - each] += struck
            hits -= struck * each
        return hits

    def remove(self, removal: Removal) -> None:
        for units in self.stacks:
            before, after = (WAITING, None) if removal.fate == JOINS else (None, removal.fate)
            if units.troop in removal.troops and units.fate == before:
                units.fate = after

    def state(self) -> list[int]:
        return [
            sum(points * count for points, count in units.left.items()) * (units.fate == fate)
            for fate in (None, *self.army.fates)
            for units in self.stacks
        ]


class _Battle:
    def __init__(self, scene: Scene, thrower: Thrower) -> None:
        self.scene, self.thrower = scene, thrower
        self.hosts = [_Host(army) for army in scene.armies]
        self.fought = 0

    def fight(self) -> int:
        """Returns the side that retreated, or NOBODY_LEFT."""
        scene = self.scene
        self._steps(scene.opening, 1)
        steady_after = scene.special_rounds
        while scene.every_round:
            self._clear_up()
            if self._is_over() or self.fought in (scene.rounds, _LONGEST_BATTLE):
                break
            for side, host in enumerate(self.hosts):
                terms, presence = scene.terms(side, self.fought), host.presence()
                if terms and sum(presence.alive[t] for t in host.army.hittable) <= terms.at_units:
                    host.take(scene.toll(side, terms, presence), Aim(host.army.hittable))
                    return side
            could_change = self._steps(scene.every_round, self.fought + 1)
            if not could_change and self.fought >= steady_after:
                break
            self.fought += 1
        return NOBODY_LEFT

    def _is_over(self) -> bool:
        return not all(host.troops() for host in self.hosts)

    def _moment(self, battle_round: int) -> Moment:
        sides = self.hosts[0].presence(), self.hosts[1].presence()
        return Moment(sides, battle_round, self.scene.start.options)

    def _steps(self, steps: list[str], battle_round: int) -> bool:
        """Fight some steps, and say whether anyone could have been lost in them."""
        scene, could_change = self.scene, False
        moment = self._moment(battle_round)
        timings = [scene.doctrine.arsenal(side, moment).timing for side in BOTH]
        shooters = [self._shooters(side, moment) for side in BOTH]
        for step in steps:
            if steps is scene.opening or not self._is_over():
                present = [host.troops() for host in self.hosts]
                volleys = [
                    self.thrower.throw(
                        [
                            each
                            for each in shooters[side]
                            if each.weapon.step_at(timings[side]) == step
                        ],
                        scene.armies[1 - side],
                        moment.sides[1 - side].alive,
                        present[1 - side],
                    )
                    for side in BOTH
                ]
                for side in BOTH:
                    for aim, hits in volleys[side]:
                        self.hosts[1 - side].take(hits, aim)
                        could_change = True
            could_change |= self._remove(battle_round, step)
            if (now := self._moment(battle_round)) != moment:
                moment, shooters = now, [self._shooters(side, now) for side in BOTH]
        return could_change

    def _shooters(self, side: int, moment: Moment) -> list[Shooters]:
        """Who fires what, once supporters have each picked their units."""
        arsenal: Arsenal = self.scene.doctrine.arsenal(side, moment)
        own, enemy = moment.sides[side], moment.sides[1 - side]
        groups: list[_Helped] = []
        for place, squad in enumerate(arsenal.squads):
            alive, damaged = own.alive[squad.troop], own.damaged[squad.troop]
            count = {None: alive, True: damaged, False: alive - damaged}[squad.damaged]
            groups.append(_Helped(place, count, squad.weapons, ()))
        busy: Counter[tuple[bool, str, int]] = Counter()
        for aid in arsenal.aids:
            label = aid.from_enemy, aid.support.stack
            for giver in aid.givers:
                places = (enemy if aid.from_enemy else own).alive[giver] * aid.support.each
                for group in [g for g in groups if g.squad in aid.squads and label not in g.labels]:
                    if (count := min(group.count, places - busy[*label, giver])) > 0:
                        weapons = tuple(weapon.lifted(aid.support) for weapon in group.weapons)
                        labels = (*group.labels, label)
                        groups.append(replace(group, count=count, weapons=weapons, labels=labels))
                        group.count -= count
                        busy[*label, giver] += count
        return [
            Shooters(arsenal.squads[group.squad].troop, weapon, group.count)
            for group in groups
            for weapon in group.weapons
            if group.count and weapon.dice.number and (weapon.dice.value > 0 or weapon.dice.double)
        ]

    def _clear_up(self) -> None:
        if self.fought != self.scene.rounds and not self._is_over():
            self._remove(self.fought + 1, None, defenceless=False)
        if not self._is_over():
            self._remove(self.fought + 1, None, defenceless=True)

    def _remove(
        self, battle_round: int, after: str | None, defenceless: bool | None = None
    ) -> bool:
        scene, moment = self.scene, self._moment(battle_round)
        due = [
            (host, removal)
            for side, host in enumerate(self.hosts)
            for removal in scene.removals(side, moment)
            if removal.after == after
            and defenceless in (None, removal.defenceless)
            and (removal.fate == JOINS or any(moment.sides[side].alive[t] for t in removal.troops))
            and (not removal.defenceless or self._is_helpless(side, removal))
        ]
        for host, removal in due:
            host.remove(removal)
        return bool(due)

    def _is_helpless(self, side: int, removal: Removal) -> bool:
        enemy = self.scene.armies[1 - side]
        return self.hosts[side].troops() <= removal.troops and any(
            each.weapon.aim.targets & removal.troops
            and each.weapon.step in self.scene.every_round
            and not enemy.troops[each.troop].offshore
            for each in self._shooters(1 - side, self._moment(max(1, self.fought)))
        )


@dataclass
class _Helped:
    squad: int
    count: int
    weapons: tuple[Weapon, ...]
    labels: tuple[tuple[bool, str], ...]


def interval(runs: int) -> float:
    """Half the 95% interval of a chance, which is at its widest at one half."""
    return 1.96 * math.sqrt(0.25 / runs)


def simulate(scene: Scene, runs: int = RUNS) -> Endings:
    """The same scene always gives the same endings. Nobody weighs a retreat or an undo here."""
    thrower = Thrower(np.random.default_rng(SEED), scene.limits)
    states: tuple[list[list[int]], ...] = [], []
    left, rounds = [], []
    with task("Rolling dice") as advance:
        for run in range(runs):
            battle = _Battle(scene, thrower)
            left.append(battle.fight())
            rounds.append(battle.fought)
            for side, host in enumerate(battle.hosts):
                states[side].append(host.state())
            advance(run / runs)
    attackers, defenders = (np.array(each, np.int64).reshape(runs, len(each[0])) for each in states)
    order = np.arange(runs)
    chance = np.full(runs, 1 / runs)
    return Endings(
        chance,
        (attackers, defenders),
        (order, order),
        np.array(left),
        np.array(rounds),
        interval(runs),
        "simulation",
    )
