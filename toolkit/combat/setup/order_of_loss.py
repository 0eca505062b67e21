"""One side's units in their order of loss, and what a state of theirs means.

A state gives the hit points left in each stack, in blocks: those in the fight first, then
those that have left it or have yet to join, one block for each such fate in play.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from itertools import islice
from typing import NamedTuple

import numpy as np

from toolkit.combat.array_types import Floats, Ints
from toolkit.combat.roles import Role
from toolkit.combat.setup.roster import Roster
from toolkit.combat.setup.troops import WAITING
from toolkit.rules import RulesError
from toolkit.rules.model.combat import Side

Line = list[tuple[int, int]]
"""Troops, each with a number of its units, from first lost to last."""


class Stack(NamedTuple):
    """Units of one troop that share a place in the order of loss."""

    troop: int
    units: int
    hit_points: int
    wounded: bool = False
    """They came damaged, and `hit_points` is what each has left."""


class Census(NamedTuple):
    """What each of some states holds, by troop."""

    alive: Ints
    """In the fight."""
    damaged: Ints
    """Of those in the fight."""
    gone: dict[str, Ints]
    """Units that are out of it but not lost, by fate."""

    @property
    def intact(self) -> Ints:
        """All that have not been destroyed."""
        return sum(self.gone.values(), self.alive)

    @property
    def survivors(self) -> Ints:
        """Those of them that took part."""
        return self.intact - self.gone[WAITING] if WAITING in self.gone else self.intact


class Army:
    def __init__(self, roster: Roster, counts: list[int]) -> None:
        self.roster, self.counts = roster, counts
        self.game, self.troops, self.fates = roster.game, roster.troops, roster.fates
        self.hit_points, self.is_split = roster.hit_points, roster.is_split
        self.hittable, self.on_land, self.in_air = roster.hittable, roster.on_land, roster.in_air
        self.taken, self.focused = roster.taken, roster.focused
        self.stacks: list[Stack] = []
        self.start: list[int] = []
        """The hit points of each stack as the battle begins."""

    def line_up(
        self,
        side: Role,
        force: Side,
        enemy: Side,
        usual: Sequence[int],
        rest: Callable[[Mapping[int, int]], Line],
    ) -> None:
        """Settle the order of loss and the starting state.

        Troops of one unit go in the `usual` order; `rest` lines up those that no order names.
        """
        if enemy.target_order and not self.focused:
            problem = "In these rules the owner picks losses. Give the other side a `loss_order`."
            raise RulesError(problem, (side.enemy.word, "target_order"))
        left = {troop: self.counts[troop] for troop in usual}
        line: Line = []
        for entry in (*enemy.target_order, *force.loss_order):
            unit, wanted = (entry, sum(self.counts)) if isinstance(entry, str) else entry
            for troop, count in left.items():
                if self.troops[troop].unit == unit and (taken := min(count, wanted)):
                    line.append((troop, taken))
                    left[troop], wanted = count - taken, wanted - taken
        line = self._keeping_land(line + rest(left), force.keep_land)
        if self.taken:
            line.sort(key=lambda entry: self.taken.get(entry[0]) == "last")
        self._stack(line, self._damage(side, force))

    @cached_property
    def _to_troop(self) -> Ints:
        matrix = np.zeros((len(self.stacks), len(self.troops)), np.int64)
        for place, stack in enumerate(self.stacks):
            matrix[place, stack.troop] = 1
        return matrix

    @cached_property
    def _columns(self) -> Ints:
        """A row for each field of the stacks."""
        return np.array(list(zip(*self.stacks, strict=True)))

    @property
    def layout(self) -> tuple[Stack | int, ...]:
        """The stacks, less the sizes that have no bearing on where a hit goes."""
        return tuple([s if self.hit_points[s.troop] > 1 else s.troop for s in self.stacks])

    def _keeping_land(self, line: Line, wanted: int) -> Line:
        """The line with its last few land units moved to the very end."""
        if not wanted:
            return line
        kept: Line = []
        for place in reversed(range(len(line))):
            troop, count = line[place]
            if troop in self.on_land and (moved := min(count, wanted)):
                kept.insert(0, (troop, moved))
                line[place], wanted = (troop, count - moved), wanted - moved
        return [entry for entry in line + kept if entry[1]]

    def _damage(self, side: Role, force: Side) -> dict[int, list[int]]:
        """The hits with which the damaged units of each troop enter."""
        damage = {}
        for unit in force.damaged:
            hits = list(force.hits_on(unit))
            for index, troop in enumerate(self.troops):
                is_leaders = troop.owner.nation == force.nation and not troop.offshore
                is_leaders &= troop.arrives == 1
                if hits and troop.unit == unit and is_leaders:
                    if hits[0] >= (most := self.hit_points[index]):
                        raise RulesError(_too_damaged(most), (side.word, "damaged", unit))
                    damage[index], hits = hits[: self.counts[index]], hits[self.counts[index] :]
        return damage

    def _stack(self, line: Line, damage: dict[int, list[int]]) -> None:
        for troop, count in line:
            if (hit_points := self.hit_points[troop]) == 1:
                self.stacks.append(Stack(troop, count, 1))
                self.start.append(count)
                continue
            hits = damage.get(troop, [])
            hits, damage[troop] = hits[:count], hits[count:]
            hurt = len(hits)
            if self.is_split:
                self.stacks += [Stack(troop, 1, hit_points)] * count
                self.start += [hit_points - taken for taken in hits] + [hit_points] * (count - hurt)
                continue
            if self.focused and hurt:
                self.stacks.append(Stack(troop, hurt, hit_points - 1, wounded=True))
                self.start.append(hurt * (hit_points - 1))
                count, hurt = count - hurt, 0
            if count:
                self.stacks.append(Stack(troop, count, hit_points))
                self.start.append(count * hit_points - hurt)

    def units_with(self, stack: Stack, points: int) -> dict[int, int]:
        """How many of a stack's units have each number of hit points, if it has so many in all."""
        if points == stack.units * stack.hit_points:
            return {stack.hit_points: stack.units}
        if self.focused:
            whole, rest = divmod(points, stack.hit_points)
            left = {stack.hit_points: whole, rest: 1}
        else:
            each, more = divmod(points, stack.units)
            left = {each + 1: more, each: stack.units - more}
        return {each: count for each, count in left.items() if each and count}

    def survivors_in(self, state: Ints) -> list[tuple[int, int, int]]:
        """Each one's cell of the state, troop and hit points, from first lost to last."""
        width = len(self.stacks)
        return [
            (block * width + place, stack.troop, points)
            for place, stack in enumerate(self.stacks)
            for block, fate in enumerate((None, *self.fates))
            for points, count in self.units_with(stack, int(state[block * width + place])).items()
            for _ in range(count if fate != WAITING else 0)
        ]

    def order_for(self, targets: frozenset[int], prefer: frozenset[int]) -> list[tuple[int, int]]:
        """Where a hit goes: to the first of these stacks with more hit points than its floor."""
        order: list[tuple[int, int]] = []
        legal = [place for place, stack in enumerate(self.stacks) if stack.troop in targets]

        def tier(place: int) -> tuple[bool, bool]:
            troop = self.stacks[place].troop
            return troop not in prefer, self.taken.get(troop) == "last"

        for level in sorted(set(map(tier, legal))):
            places = [place for place in legal if tier(place) == level]
            if not self.focused:
                order += self._spare_points(places)
            order += [(place, 0) for place in places]
        return order

    def _spare_points(self, places: list[int]) -> list[tuple[int, int]]:
        """Stack by stack; or, where each unit is a stack, from the one with the most left."""
        sturdy = [place for place in places if self.stacks[place].hit_points > 1]
        if not (self.is_split and sturdy):
            return [(place, self.stacks[place].units) for place in sturdy]
        floors = range(max(self.stacks[place].hit_points for place in sturdy) - 1, 0, -1)
        return [(p, floor) for floor in floors for p in sturdy if self.stacks[p].hit_points > floor]

    def resume(self, hit_points: Sequence[int], spread: bool = False) -> None:
        """Start from what an earlier battle left: these hit points, as `remains` gives them.

        With `spread`, they are by troop and every unit is still there, whoever assigned the hits.
        """
        if self.is_split and not spread:
            self._resume_each(hit_points)
            return
        for troop, left in enumerate(hit_points):
            own = [place for place, stack in enumerate(self.stacks) if stack.troop == troop]
            missing = sum(self.start[place] for place in own) - left
            order = self.order_for(frozenset([troop]), frozenset())
            for place, floor in self._spare_points(own) if spread else order:
                lost = max(0, min(missing, self.start[place] - floor))
                self.start[place], missing = self.start[place] - lost, missing - lost

    def _resume_each(self, hit_points: Sequence[int]) -> None:
        left = iter(hit_points)
        for place in self._by_troop():
            self.start[place] = sum(islice(left, self.stacks[place].units))

    def _by_troop(self) -> list[int]:
        return sorted(range(len(self.stacks)), key=lambda place: self.stacks[place].troop)

    def census(self, states: Ints) -> Census:
        width = len(self.stacks)
        fighting = states[:, :width]
        units = self._units(fighting)
        alive = units @ self._to_troop
        gone = {
            fate: self._units(states[:, block * width : (block + 1) * width]) @ self._to_troop
            for block, fate in enumerate(self.fates, 1)
        }
        if not self.roster.is_sturdy:
            return Census(alive, np.zeros(alive.shape, np.int64), gone)
        _, full, each, wounded = self._columns
        whole = fighting // each if self.focused else np.maximum(0, fighting - full * (each - 1))
        return Census(alive, (units - whole * (1 - wounded)) @ self._to_troop, gone)

    def _units(self, hit_points: Ints) -> Ints:
        if not self.roster.is_sturdy:
            return hit_points
        _, full, each, _ = self._columns
        units: Ints = -(-hit_points // each) if self.focused else np.minimum(hit_points, full)
        return units

    def remains(self, states: Ints) -> Ints:
        """The hit points of all survivors, in the fight or not: by troop, or by unit if split."""
        by_block = states.reshape(len(states), 1 + len(self.fates), len(self.stacks))
        points: Ints = by_block.sum(axis=1)
        if not self.is_split:
            return points @ self._to_troop
        columns = [
            np.clip(points[:, place] - later, 0, self.stacks[place].hit_points)
            for place in self._by_troop()
            for later in reversed(range(self.stacks[place].units))
        ]
        return np.column_stack(columns)

    def first_state(self) -> Ints:
        places = [WAITING if self.troops[s.troop].arrives > 1 else None for s in self.stacks]
        state = [
            points if place == fate else 0
            for fate in (None, *self.fates)
            for points, place in zip(self.start, places, strict=True)
        ]
        return np.array([state], np.int64)

    def total(self, counts: Ints, troops: frozenset[int]) -> Ints:
        """The sum over some troops, for each state."""
        return counts @ self.roster.mask(troops)

    def losses(self, intact: Ints) -> Floats:
        """The cost of what was destroyed, for each state and resource."""
        return (np.array(self.counts, np.int64) - intact) @ self.roster.prices


def _too_damaged(hit_points: int) -> str:
    if hit_points == 1:
        return "One hit destroys this unit, so it cannot enter damaged. Remove it here."
    return f"{hit_points} hits destroy this unit. Give it {hit_points - 1} at most."
