"""One side of a battle that is being rolled."""

import copy
from collections.abc import Collection
from dataclasses import dataclass, replace

from toolkit.combat.fire.moment import Presence
from toolkit.combat.fire.weapons import Aim, Removal
from toolkit.combat.setup.order_of_loss import Army
from toolkit.combat.setup.troops import JOINS, WAITING

_WITHDRAWN = "withdrawn"


@dataclass(slots=True)
class _Units:
    """A stack, by the hit points that its units have left."""

    troop: int
    full: int
    left: dict[int, int]
    fate: str | None = None


class RolledSide:
    def __init__(self, army: Army) -> None:
        self.army = army
        self._stacks = []
        for (troop, units, hit_points, _), points in zip(army.stacks, army.start, strict=True):
            if points == units * hit_points:
                left = {hit_points: units}
            elif army.focused:
                whole, rest = divmod(points, hit_points)
                left = {hit_points: whole, rest: 1}
            else:
                each, more = divmod(points, units)
                left = {each + 1: more, each: units - more}
            left = {each: count for each, count in left.items() if each and count}
            fate = WAITING if army.troops[troop].arrives > 1 else None
            self._stacks.append(_Units(troop, army.hit_points[troop], left, fate))
        self._count()

    def copy(self) -> "RolledSide":
        twin = copy.copy(self)
        vars(twin)["_stacks"] = [replace(units, left=dict(units.left)) for units in self._stacks]
        return twin

    def _count(self) -> None:
        alive, damaged = [0] * len(self.army.troops), [0] * len(self.army.troops)
        for units in self._stacks:
            if units.fate is None:
                for points, count in units.left.items():
                    alive[units.troop] += count
                    if points < units.full:
                        damaged[units.troop] += count
        self.presence = Presence(tuple(alive), tuple(damaged))
        self.troops = frozenset([troop for troop in self.army.hittable if alive[troop]])
        """Those in the fight that can be hit."""

    def take(self, hits: int, aim: Aim) -> None:
        legal = [u for u in self._stacks if u.fate is None and u.left and u.troop in aim.targets]
        tiers = [legal]
        if aim.prefer or self.army.taken:
            ranks = [
                (u.troop not in aim.prefer, self.army.taken.get(u.troop) == "last") for u in legal
            ]
            pairs = list(zip(legal, ranks, strict=True))
            tiers = [[units for units, own in pairs if own == rank] for rank in sorted(set(ranks))]
        for tier in tiers:
            for units in () if self.army.focused else tier:
                if units.full > 1:
                    hits = _wound(units, hits, spare=True)
            for units in tier:
                if hits:
                    hits = _wound(units, hits, spare=False)
        self._count()

    def remove(self, removal: Removal) -> None:
        before, after = (WAITING, None) if removal.fate == JOINS else (None, removal.fate)
        for units in self._stacks:
            if units.troop in removal.troops and units.fate == before:
                units.fate = after
        self._count()

    def withdraw(self, troops: Collection[int]) -> None:
        """Some leave, while the rest fight on."""
        self.remove(Removal(frozenset(troops), _WITHDRAWN, None, defenceless=False))

    def hit_points(self, troop: int) -> list[int]:
        """Those of each of its units that has not been destroyed, the healthiest first."""
        found = []
        for units in self._stacks:
            if units.troop == troop and units.fate != "destroyed":
                for points, count in units.left.items():
                    found += [points] * count
        return sorted(found, reverse=True)

    def has_escaped(self, troop: int) -> bool:
        return any(units.troop == troop and units.fate == "escapes" for units in self._stacks)

    def state(self) -> list[int]:
        return [
            sum(points * count for points, count in units.left.items())
            if (None if units.fate == _WITHDRAWN else units.fate) == fate
            else 0
            for fate in (None, *self.army.fates)
            for units in self._stacks
        ]


def _wound(units: _Units, hits: int, spare: bool) -> int:
    """Give the hits that are left over. With `spare`, no unit loses its last hit point."""
    left = units.left
    while hits and left:
        points = max(left) if spare else min(left)
        if spare and points == 1:
            break
        each = 1 if spare else min(points, hits)
        struck = min(left[points], hits // each)
        left[points] -= struck
        if not left[points]:
            del left[points]
        if points > each:
            left[points - each] = left.get(points - each, 0) + struck
        hits -= struck * each
    return hits
