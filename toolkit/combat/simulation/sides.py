"""One side of a battle that is being rolled."""

import copy
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from toolkit.combat.fire.moment import Presence
from toolkit.combat.fire.weapons import Aim, Blow, Removal, Troops
from toolkit.combat.setup.order_of_loss import Army
from toolkit.combat.setup.troops import JOINS, WAITING, WITHDRAWN
from toolkit.rules.model.effects.base import applies
from toolkit.rules.model.effects.combat import Repair


@dataclass(slots=True)
class _Units:
    """A stack, by the hit points that its units have left."""

    troop: int
    full: int
    left: dict[int, int]
    fate: str | None = None
    driven_off: tuple[int, ...] = ()
    """The hit points of each unit that has been forced out alone."""


class RolledSide:
    def __init__(self, army: Army) -> None:
        self.army = army
        self._stacks = []
        for stack, points in zip(army.stacks, army.start, strict=True):
            troop, left = stack.troop, army.units_with(stack, points)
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

    def room(self, aim: Aim) -> int:
        """The hits of a kind that it can still take."""
        legal = (u for u in self._stacks if u.fate is None and u.troop in aim.targets)
        return sum(points * count for units in legal for points, count in units.left.items())

    def take_all(self, blows: Sequence[Blow]) -> None:
        """One side's results in a step, in order.

        Hits that run out of targets make the one kind placed before them go elsewhere.
        """
        if len(blows) == 1 and not blows[0].drives_off:
            if blows[0].size:
                self.take(blows[0].size, blows[0].aim)
            return
        present, placed = self.troops, dict[Aim, None]()
        rooms = [
            0 if aim.prefer or present <= aim.targets else self.room(aim) for aim, _, _ in blows
        ]
        for (aim, size, drives_off), room in zip(blows, rooms, strict=True):
            if drives_off:
                self._drive_off(size, aim)
                continue
            spare = self.take(size, aim) if size else 0
            if spare and room and len(placed) == 1 and aim not in placed:
                self.take(min(spare, room - (size - spare)), next(iter(placed)))
            placed[aim] = None

    def take(self, hits: int, aim: Aim) -> int:
        """Gives the hits that found no target."""
        for tier in self._tiers(aim):
            if self.army.is_split and not self.army.focused:
                hits = _wound_healthiest(tier, hits)
            for units in () if self.army.focused else tier:
                if units.full > 1:
                    hits = _wound(units, hits, spare=True)
            for units in tier:
                if hits:
                    hits = _wound(units, hits, spare=False)
        self._count()
        return hits

    def _tiers(self, aim: Aim) -> list[list[_Units]]:
        legal = [u for u in self._stacks if u.fate is None and u.left and u.troop in aim.targets]
        if not (aim.prefer or self.army.taken):
            return [legal]
        ranks = [(u.troop not in aim.prefer, self.army.taken.get(u.troop) == "last") for u in legal]
        pairs = list(zip(legal, ranks, strict=True))
        return [[units for units, own in pairs if own == rank] for rank in sorted(set(ranks))]

    def _drive_off(self, count: int, aim: Aim) -> None:
        for units in (units for tier in self._tiers(aim) for units in tier):
            gone = _take_out(units, count)
            units.driven_off, count = units.driven_off + gone, count - len(gone)
        self._count()

    def use_up(self, troop: int, count: int) -> None:
        for units in self._stacks:
            if units.troop == troop and units.fate is None:
                count -= len(_take_out(units, count))
        self._count()

    @applies(Repair)
    def repair(self, troops: Troops, terms: Repair) -> bool:
        """Says whether any unit was repaired. Each with several hit points is a stack here."""
        hurt = [
            units
            for units in reversed(self._stacks)
            if units.troop in troops and units.fate is None and 0 < sum(units.left) < units.full
        ]
        for units in hurt[: terms.at_most]:
            units.left = {min(units.full, sum(units.left) + terms.by): 1}
        self._count()
        return bool(hurt)

    def remove(self, removal: Removal) -> None:
        before, after = (WAITING, None) if removal.fate == JOINS else (None, removal.fate)
        for units in self._stacks:
            if units.troop in removal.troops and units.fate == before:
                units.fate = after
        self._count()

    def withdraw(self, troops: Collection[int]) -> None:
        """Some leave, while the rest fight on."""
        self.remove(Removal(frozenset(troops), WITHDRAWN, None, defenceless=False))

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
        width, blocks = len(self._stacks), [None, *self.army.fates]
        state = [0] * (width * len(blocks))
        for place, units in enumerate(self._stacks):
            if units.fate != "destroyed":
                # Those that a game on the map withdraws have no block, and count as present.
                block = blocks.index(units.fate) if units.fate in blocks else 0
                state[block * width + place] += sum(p * count for p, count in units.left.items())
            if units.driven_off:
                state[blocks.index(WITHDRAWN) * width + place] += sum(units.driven_off)
        return state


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


def _wound_healthiest(tier: list[_Units], hits: int) -> int:
    """Spend spare hit points where each unit that has some is a stack. Gives the hits left."""
    while hits and tier and max(healthiest := max(tier, key=lambda u: max(u.left)).left) > 1:
        points, _ = healthiest.popitem()
        healthiest[points - 1], hits = 1, hits - 1
    return hits


def _take_out(units: _Units, count: int) -> tuple[int, ...]:
    """Remove so many units whole, and give their hit points."""
    every = [points for points, number in sorted(units.left.items()) for _ in range(number)]
    units.left = dict(Counter(every[count:]))
    return tuple(every[:count])
