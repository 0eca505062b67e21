"""Lets the kernel follow hits that are rolled as a round begins, and land in a later step.

The kernel carries each side's timing through a round. So the dice that wait are made part of the
timing, and are rolled only as they land, whatever has become of their firers by then.
"""

from collections.abc import Sequence

import numpy as np

from toolkit.combat.array_types import Flags, Floats, Ints
from toolkit.combat.exact.limits import MOST_CELLS, MOST_LATE_TIMINGS, BeyondKernel
from toolkit.combat.exact.throws import RoundThrows, Volley
from toolkit.combat.fire.weapons import Aim
from toolkit.combat.setup.order_of_loss import Army


def landing_phases(collected: Sequence[RoundThrows], armies: Sequence[Army]) -> set[int]:
    """Those in which late hits land. Raises `BeyondKernel` unless it would place them rightly."""
    phases = set()
    for throws, enemy in zip(collected, reversed(armies), strict=True):
        for late in throws.volleys:
            if late.fired_in is None:
                continue
            is_first = all(v.phase >= late.fired_in for each in collected for v in each.volleys)
            # The step is fought even once a side is destroyed, so nobody may be left to fire then.
            all_fall = all(len(army.hittable) == len(army.troops) for army in armies)
            is_plain = not (late.per_target or late.aimed)
            if not (is_first and all_fall and is_plain) or _has_rival(late, throws, enemy):
                raise BeyondKernel
            phases.add(late.phase)
    return phases


def _has_rival(late: Volley, throws: RoundThrows, enemy: Army) -> bool:
    """Whether hits may land with it that the kernel would place first, or make it yield to."""
    return any(
        throws.timings_of(other) & throws.timings_of(late)
        for other in throws.volleys
        if other != late and other.phase == late.phase
        if other.fired_in is not None or other.aimed or other.move != Aim(enemy.hittable)
    )


def with_waiting_dice(throws: Floats, timing: Ints, is_late: Flags) -> tuple[Floats, Ints]:
    """`FireTables.throws` and `timing`, with a timing for each set of dice that may wait.

    Both timings are by the firer's state and the enemy's class. `is_late` is by die.
    """
    states, classes = timing.shape
    throws = throws.reshape(-1, classes, states, len(is_late))
    own, theirs = np.indices(timing.shape).reshape(2, -1)
    starts = np.column_stack([timing.ravel(), throws[timing.ravel(), theirs, own][:, is_late]])
    distinct, numbers = np.unique(starts, axis=0, return_inverse=True)
    if len(distinct) > MOST_LATE_TIMINGS or len(distinct) * throws[0].size > MOST_CELLS:
        raise BeyondKernel
    throws = throws[distinct[:, 0].astype(np.int64)]
    throws[..., is_late] = distinct[:, None, None, 1:]
    return np.concatenate(throws), numbers.reshape(timing.shape)
