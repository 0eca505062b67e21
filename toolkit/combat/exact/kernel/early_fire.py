"""For `forward_in_rows`: a volley of the defender's that falls before the main fire of a round."""

from typing import NamedTuple

from toolkit.combat.array_types import Floats, Ints
from toolkit.combat.exact.kernel.arrays import LIMIT, MOVE, FireTables, Rows
from toolkit.combat.exact.kernel.compiled import kernel
from toolkit.combat.exact.kernel.hit_chances import add_scaled, roll
from toolkit.combat.exact.kernel.rows import row_of


class EarlyWork(NamedTuple):
    """By the defender's state, for the present row."""

    struck: Floats
    """The probability that the volley has sent here, in mid-round."""
    stays: Floats
    """The chance that it hits nothing."""
    started: Floats
    """The probability that begins a round, and so faces it."""
    runs: Ints
    """The first of each run of states that throw the same dice in it, and then their number."""


@kernel
def _rolled(dfn: FireTables, a: int, d: int) -> tuple[int, int]:
    limit = dfn.volleys[0, LIMIT]
    most = 1e18 if limit < 0 else float(dfn.limits[limit, a])
    return roll(dfn, 0, 0, d, most, dfn.store)


@kernel
def find_stays(dfn: FireTables, work: EarlyWork, struck: Floats, a: int) -> None:
    has_targets = dfn.next[dfn.volleys[0, MOVE], a] != a
    for run in range(len(work.runs) - 1):
        stays = 1.0
        if has_targets:
            fewest, _ = _rolled(dfn, a, work.runs[run])
            stays = dfn.store[0] if fewest == 0 else 0.0
        for d in range(work.runs[run], work.runs[run + 1]):
            work.stays[d], work.struck[d] = stays, struck[d]


@kernel
def pour_early(dfn: FireTables, work: EarlyWork, rows: Rows, a: int, least: float) -> None:
    """Send what the volley hits to the rows ahead."""
    following, width = dfn.next[dfn.volleys[0, MOVE]], len(work.stays)
    for run in range(len(work.runs) - 1):
        low, high, peak = work.runs[run], work.runs[run + 1], 0.0
        while low < high and work.started[low] == 0:
            low += 1
        while low < high and work.started[high - 1] == 0:
            high -= 1
        if low == high or work.stays[low] == 1:
            continue
        for d in range(low, high):
            peak = max(peak, work.started[d])
        (fewest, size), to = _rolled(dfn, a, low), a
        for hits in range(1, fewest + size):
            to = following[to]
            chance = dfn.store[hits - fewest] if hits >= fewest else 0.0
            if peak * chance >= least:
                at = row_of(rows, to, 3 * width) + 2 * width
                add_scaled(rows.cells, at + low, work.started, low, high - low, chance)
