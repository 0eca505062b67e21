"""Fights battles by rolling dice, one at a time: the exact engine's check and its fallback.

It shares the reading of the rules with the exact engine, and none of its arithmetic.
"""

import math
from collections import Counter
from dataclasses import dataclass, replace

import numpy as np

from toolkit.combat.endings import NO_RETREAT, Endings
from toolkit.combat.fire.moment import Moment, Presence
from toolkit.combat.fire.weapons import Aim, Removal, Weapon
from toolkit.combat.roles import ATTACKER, BOTH, DEFENDER, Role
from toolkit.combat.setup.battle_setup import BattleSetup
from toolkit.combat.setup.order_of_loss import Army
from toolkit.combat.setup.troops import JOINS, WAITING
from toolkit.combat.simulation.rolls import DiceRoller, Shooters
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


class _SimulatedSide:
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
            if units.fate is not None:
                continue
            for points, count in units.left.items():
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
                if not self.army.focused:
                    for units in tier:
                        hits = self._wound(units, hits, spare=True)
                for units in tier:
                    hits = self._wound(units, hits, spare=False)

    def _wound(self, units: _Units, hits: int, spare: bool) -> int:
        """Give the hits that are left over. With `spare`, no unit loses its last hit point."""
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
            sum(points * count for points, count in units.left.items()) if units.fate == fate else 0
            for fate in (None, *self.army.fates)
            for units in self.stacks
        ]


class _SimulatedBattle:
    def __init__(self, setup: BattleSetup, roller: DiceRoller) -> None:
        self.setup, self.roller = setup, roller
        self.sides = [_SimulatedSide(army) for army in setup.armies]
        self.fought = 0

    def fight(self) -> int:
        """Returns the side that retreated, or NO_RETREAT."""
        setup = self.setup
        self._steps(setup.opening, 1)
        steady_after = setup.special_rounds
        while setup.every_round:
            self._clear_up()
            if self._is_over() or self.fought in (setup.rounds, _LONGEST_BATTLE):
                break
            for side, own in zip(BOTH, self.sides, strict=True):
                orders, presence = setup.retreat_orders(side, self.fought), own.presence()
                if orders and sum(presence.alive[t] for t in own.army.hittable) <= orders.at_units:
                    own.take(setup.retreat_losses(side, orders, presence), Aim(own.army.hittable))
                    return side
            could_change = self._steps(setup.every_round, self.fought + 1)
            if not could_change and self.fought >= steady_after:
                break
            self.fought += 1
        return NO_RETREAT

    def _is_over(self) -> bool:
        return not all(side.troops() for side in self.sides)

    def _moment(self, battle_round: int) -> Moment:
        sides = self.sides[ATTACKER].presence(), self.sides[DEFENDER].presence()
        return Moment(sides, battle_round, self.setup.start.options)

    def _steps(self, steps: list[str], battle_round: int) -> bool:
        """Fight some steps, and say whether anyone could have been lost in them."""
        setup, could_change = self.setup, False
        moment = self._moment(battle_round)
        timings = [setup.fire_rules.firepower(side, moment).timing for side in BOTH]
        shooters = [self._shooters(side, moment) for side in BOTH]
        for step in steps:
            if steps is setup.opening or not self._is_over():
                present = [side.troops() for side in self.sides]
                volleys = [
                    self.roller.throw(
                        [
                            each
                            for each in shooters[side]
                            if each.weapon.step_at(timings[side]) == step
                        ],
                        setup.armies[side.enemy],
                        moment.sides[side.enemy].alive,
                        present[side.enemy],
                    )
                    for side in BOTH
                ]
                for side in BOTH:
                    for aim, hits in volleys[side]:
                        self.sides[side.enemy].take(hits, aim)
                        could_change = True
            could_change |= self._remove(battle_round, step)
            if (now := self._moment(battle_round)) != moment:
                moment, shooters = now, [self._shooters(side, now) for side in BOTH]
        return could_change

    def _shooters(self, side: Role, moment: Moment) -> list[Shooters]:
        """Who fires what, once supporters have each picked their units."""
        firepower = self.setup.fire_rules.firepower(side, moment)
        own, enemy = moment.sides[side], moment.sides[side.enemy]
        groups: list[_Helped] = []
        for place, squad in enumerate(firepower.squads):
            alive, damaged = own.alive[squad.troop], own.damaged[squad.troop]
            count = alive
            if squad.damaged is not None:
                count = damaged if squad.damaged else alive - damaged
            groups.append(_Helped(place, count, squad.weapons))
        busy: Counter[tuple[bool, str, int]] = Counter()
        for support in firepower.supports:
            effect = support.effect
            for giver in support.givers:
                source = support.from_enemy, effect.stack, giver
                givers = (enemy if support.from_enemy else own).alive[giver]
                waiting = [group for group in groups if group.squad in support.squads]
                if effect.strongest_first:
                    waiting.sort(key=lambda g: (support.squads.index(g.squad), *g.line, math.inf))
                for group in waiting:
                    room = effect.givers_per_unit - sum(s[:2] == source[:2] for s in group.sources)
                    most = min(room, givers - group.sources.count(source))
                    while group.count and most > 0 < (free := givers * effect.each - busy[source]):
                        times = min(most, free)
                        helped = group.split(min(group.count, free // times), len(groups))
                        for _ in range(times):
                            helped.weapons = tuple(w.lifted(effect) for w in helped.weapons)
                            helped.sources += (source,)
                        groups.append(helped)
                        busy[source] += helped.count * times
        return [
            Shooters(firepower.squads[group.squad].troop, weapon, group.count)
            for group in groups
            for weapon in group.weapons
            if group.count and weapon.dice.number and (weapon.dice.value > 0 or weapon.dice.double)
        ]

    def _clear_up(self) -> None:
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
        enemy = self.setup.armies[side.enemy]
        return self.sides[side].troops() <= removal.troops and any(
            each.weapon.aim.targets & removal.troops
            and each.weapon.step in self.setup.every_round
            and not enemy.troops[each.troop].offshore
            for each in self._shooters(side.enemy, self._moment(max(1, self.fought)))
        )


@dataclass
class _Helped:
    """Units of a squad that have had the same support."""

    squad: int
    count: int
    weapons: tuple[Weapon, ...]
    sources: tuple[tuple[bool, str, int], ...] = ()
    line: tuple[int, ...] = ()
    """Its place in its squad: those who split off stand ahead of those who stay."""

    def split(self, count: int, number: int) -> "_Helped":
        self.count -= count
        return replace(self, count=count, line=(*self.line, number))


def interval(runs: int) -> float:
    """Half the 95% interval of a chance, which is at its widest at one half."""
    return 1.96 * math.sqrt(0.25 / runs)


def simulate(setup: BattleSetup, runs: int = RUNS) -> Endings:
    """The same battle always gives the same endings. Nobody weighs a retreat or an undo here."""
    roller = DiceRoller(np.random.default_rng(SEED), setup.limits)
    states: tuple[list[list[int]], ...] = [], []
    retreated, rounds = [], []
    with task("Rolling dice") as advance:
        for run in range(runs):
            battle = _SimulatedBattle(setup, roller)
            retreated.append(battle.fight())
            rounds.append(battle.fought)
            for side in BOTH:
                states[side].append(battle.sides[side].state())
            advance(run / runs)
    attackers, defenders = (np.array(each, np.int64).reshape(runs, len(each[0])) for each in states)
    order = np.arange(runs)
    return Endings(
        chance=np.full(runs, 1 / runs),
        states=(attackers, defenders),
        which=(order, order),
        retreated=np.array(retreated),
        rounds=np.array(rounds),
        error_bound=interval(runs),
        method="simulation",
    )
