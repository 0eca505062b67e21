"""A weapon as the kernel sees it: volleys of dice, each with one kind of hit."""

from collections.abc import Iterator
from typing import NamedTuple

from toolkit.combat.array_types import Floats, Ints
from toolkit.combat.exact.limits import BeyondKernel
from toolkit.combat.exact.recipes import Move
from toolkit.combat.fire.dice import MISS, Face, roll_of
from toolkit.combat.fire.shots import aims
from toolkit.combat.fire.weapons import Aim, Weapon
from toolkit.combat.setup.order_of_loss import Army

Die = tuple[tuple[Face, float], ...]
Cell = tuple[int, Ints | slice]
"""A table, and some of the firer's states."""

_AS_MANY_AS_TARGETS = 1e6
_ORDINARY, _AIMED = range(2)
"""The parts of a `Face`."""


class Volley(NamedTuple):
    """Dice whose hits are all of one kind, and so are rolled as one pool."""

    phase: int
    move: Move
    aimed: Aim | None = None
    per_target: bool = False
    rerolls: int = 0
    doubles: int = 0
    low_luck: bool = False
    fired_in: int | None = None
    """The earlier phase in which it is rolled, if its hits wait."""
    rank: int = -1


class RoundThrows(NamedTuple):
    """One side's throws in one round, as they are collected."""

    volleys: dict[Volley, dict[Die, list[tuple[Cell, Floats | Ints | int]]]]
    timing: Ints
    timings: list[tuple[bool, ...]]

    def add(self, volley: Volley, die: Die, cell: Cell, throws: Floats | Ints | int) -> None:
        if volley not in self.volleys:
            # The same kind of hit is one pool, whichever rule narrowed it.
            volley = next((known for known in self.volleys if known[:-1] == volley[:-1]), volley)
        self.volleys.setdefault(volley, {}).setdefault(die, []).append((cell, throws))

    def timings_of(self, volley: Volley) -> set[int]:
        """Those in which a volley is thrown."""
        cells = (cell for cells in self.volleys[volley].values() for cell, _ in cells)
        return {table // self.timing.shape[1] for table, _ in cells}


def volleys_of(weapon: Weapon, enemy: Army, phase: int) -> Iterator[tuple[Volley, Die, float]]:
    """Each with its die, and how often one unit throws that."""
    roll, low_luck = roll_of(weapon.dice), weapon.low_luck
    each = roll.throws if weapon.targets in ("any", "at_most_once") else _AS_MANY_AS_TARGETS
    if (weapon.rerolls or weapon.doubles) and any(sum(face) > 2 for face, _ in roll.die):
        raise BeyondKernel
    if weapon.dice.faces and any(score.targets for score, _ in roll.scores):
        raise BeyondKernel
    for aim in aims(weapon, enemy):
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
        if aim != Aim(enemy.hittable):
            volley = volley._replace(rank=weapon.rank)
        if not weapon.dice.aimed_face:
            yield volley, roll.die, each
        elif not aim.prefer:
            yield volley, _keeping(roll.die, _ORDINARY, _AIMED), each
        elif low_luck:
            yield volley, _keeping(roll.die, _AIMED), each
            yield volley._replace(move=Aim(aim.targets)), _keeping(roll.die, _ORDINARY), each
        else:
            joint = volley._replace(move=Aim(aim.targets), aimed=aim, rerolls=0, doubles=0)
            yield joint, roll.die, each


def _keeping(die: Die, *parts: int) -> Die:
    """A die whose ordinary or aimed hits, or both, count as ordinary ones."""
    merged: dict[Face, float] = {MISS: 0.0}
    for face, chance in die:
        plain = sum(face[part] for part in parts), 0
        merged[plain] = merged.get(plain, 0.0) + chance
    return tuple(merged.items())
