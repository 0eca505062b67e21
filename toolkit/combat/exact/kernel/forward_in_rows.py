"""A faster way through the commonest round: one volley a side, and a defender whose states form
one chain.

Pair by pair, a round costs (spread of the attacker's hits) × (spread of the defender's). Here a
whole row of pairs moves at once, and the attacker's dice are applied late: probability waits in
the rows ahead *owing* one roll of the attacker's present dice. The next state's dice are mostly
those less one, so only that one die is rolled for all that waits (Horner's rule), and a row pays
the rest when its turn comes. That costs one spread, not the product of two.

The defender may have one more volley, in a step of its own before the other: see `early_fire`.
"""

from typing import NamedTuple

import numpy as np

from toolkit.combat.array_types import Floats, Ints
from toolkit.combat.exact.kernel.arrays import (
    CARRIED,
    FREE,
    HALTED,
    INPUT,
    ROW,
    FireTables,
    RoundRules,
    Rows,
)
from toolkit.combat.exact.kernel.compiled import compiled, kernel
from toolkit.combat.exact.kernel.early_fire import EarlyWork, find_stays, pour_early
from toolkit.combat.exact.kernel.exchange import is_halted
from toolkit.combat.exact.kernel.hit_chances import add_scaled, roll
from toolkit.combat.exact.kernel.rows import emit, row_of

BLOCK = 8
"""Cells are skipped in blocks of so many."""
_MOST_DICE_SINGLY = 6
OWING, OWED_STATE, FEWEST, SIZE, READY = range(5)


class RowWork(NamedTuple):
    """Room to work in, zeroed. A row holds the probability that has arrived, then what owes,
    and then what early fire has sent there."""

    answer: Floats
    """The chance of each number of the defender's hits, by its state."""
    peaks: Floats
    """The largest of those chances in each block."""
    owed: Floats
    """The distribution of the roll that is owed."""
    row: Floats
    row_peaks: Floats
    owing: Ints
    """The rows with probability that owes a roll."""
    spans: Ints
    """For each row, the first and the end of the cells that owe."""
    notes: Ints
    early: EarlyWork


@kernel
def _tabulate(dfn: FireTables, work: RowWork, width: int) -> None:
    for d in range(width):
        fewest, size = roll(dfn, len(dfn.volleys) - 1, 0, d, 1e18, dfn.store)
        for place in range(size):
            hits, chance = fewest + place, dfn.store[place]
            work.answer[hits, d] = chance
            work.peaks[hits, d // BLOCK] = max(chance, work.peaks[hits, d // BLOCK])
    work.notes[READY] = 1


@kernel
def _pay(work: RowWork, cells: Floats, at: int, a: int, width: int) -> None:
    """Roll all the dice that a row owes."""
    low, high, last = work.spans[a, 0], work.spans[a, 1], width - 1
    owing = cells[at + width :]
    overflow, beyond = 0.0, high
    for place in range(work.notes[SIZE]):
        hits, chance = work.notes[FEWEST] + place, work.owed[place]
        while beyond > low and beyond + hits > last:
            beyond -= 1
            overflow += owing[beyond]
        add_scaled(cells, at + low + hits, owing, low, beyond - low, chance)
        cells[at + last] += chance * overflow
    for d in range(np.uint64(low), np.uint64(high)):
        owing[d] = 0.0
    work.spans[a, 0], work.spans[a, 1] = 0, 0


@kernel
def _roll_one(work: RowWork, owing: Floats, a: int, width: int, miss: float, least: float) -> None:
    low, high, hit = work.spans[a, 0], min(work.spans[a, 1] + 1, width), 1 - miss
    stays_last, part = hit * owing[width - 1], owing[low:high]
    before = 0.0
    for d in range(len(part)):
        here = part[d]
        part[d] = miss * here + hit * before
        before = here
    owing[width - 1] += stays_last
    while low < high - 1 and owing[low] < least:
        owing[low], low = 0.0, low + 1
    while low < high - 1 and owing[high - 1] < least:
        owing[high - 1], high = 0.0, high - 1
    work.spans[a, 0], work.spans[a, 1] = low, high


@kernel
def _owe_instead(
    att: FireTables, work: RowWork, rows: Rows, a: int, width: int, least: float
) -> None:
    """Roll as much as it takes for all that waits to owe the dice of state `a`."""
    before, now, fewer = att.throws[0, work.notes[OWED_STATE]], att.throws[0, a], 0.0
    for die in range(len(now)):
        is_plain = att.hits[die, 1] == 1 and att.hits[die, 2] == 0
        is_whole = before[die] == int(before[die]) and now[die] == int(now[die])
        if before[die] != now[die]:
            is_fewer = is_plain and is_whole and before[die] > now[die]
            fewer += before[die] - now[die] if is_fewer else 1e9
    kept = 0
    for place in range(work.notes[OWING]):
        row = work.owing[place]
        if work.spans[row, 1] > 0 and fewer > _MOST_DICE_SINGLY:
            _pay(work, rows.cells, rows.slot[row], row, width)
        elif work.spans[row, 1] > 0:
            work.owing[kept], kept = row, kept + 1
            owing = rows.cells[rows.slot[row] + width :]
            for die in range(len(now)):
                for _ in range(int(before[die] - now[die])):
                    _roll_one(work, owing, row, width, att.chances[die, 0], least)
    work.notes[OWING], work.notes[OWED_STATE] = kept, a
    work.notes[FEWEST], work.notes[SIZE] = roll(att, 0, 0, a, 1e18, work.owed)


@kernel
def _start_round(
    rnd: RoundRules, work: RowWork, rows: Rows, a: int, least: float, count: int
) -> int:
    """Leave in `work.row` the probability that meets the main fire, and emit what has ended."""
    row, width, fewest = work.row, len(rnd.fighting_d), work.notes[FEWEST]
    misses, early = work.owed[0] if fewest == 0 else 0.0, work.early
    for block in range(len(work.row_peaks)):
        work.row_peaks[block] = 0.0
    for d in range(width):
        arrived, struck, early.started[d] = row[d], early.struck[d], 0.0
        if arrived + struck < least:
            row[d] = 0.0
            continue
        if struck > 0 and rnd.fighting_a[a] == 0:
            count = emit(rows, count, a, d, HALTED if rnd.repeats else CARRIED, struck)
            struck = 0.0
        unharmed, stays = work.answer[0, d], early.stays[d]
        leaves = (1 - stays) + stays * ((1 - misses) + misses * (1 - unharmed))
        if rnd.repeats:
            arrived += struck * misses * unharmed
        if is_halted(rnd, a, d) or (leaves <= 0 and rnd.is_steady):
            count = emit(rows, count, a, d, HALTED, arrived)
        else:
            early.started[d] = arrived / leaves if rnd.repeats else arrived
        row[d] = struck + early.started[d] * stays
        weight, first = row[d] * unharmed, int(fewest == 0)
        if rnd.repeats and weight > least:
            # Rounds that cost the attacker nothing feed this very row, so they are settled now.
            end = max(first, min(work.notes[SIZE], width - 1 - d - fewest))
            add_scaled(row, d + fewest + first, work.owed, first, end - first, weight)
            for place in range(end, work.notes[SIZE]):
                row[width - 1] += weight * work.owed[place]
        work.row_peaks[d // BLOCK] = max(row[d], work.row_peaks[d // BLOCK])
    return count


@kernel
def _take_fire(
    dfn: FireTables, rnd: RoundRules, work: RowWork, rows: Rows, a: int, least: float
) -> None:
    """Send the row on by each number of the defender's hits, owing the attacker's roll."""
    width, peaks = len(rnd.fighting_d), work.row_peaks
    size = (1 + len(dfn.volleys)) * width
    first, end = 0, len(peaks)
    while first < end and peaks[first] == 0:
        first += 1
    while first < end and peaks[end - 1] == 0:
        end -= 1
    if first == end:
        return
    to = a
    for hits in range(len(work.answer)):
        to = dfn.next[0, to] if hits else a
        low, high, tops = first, end, work.peaks[hits]
        while low < high and peaks[low] * tops[low] < least:
            low += 1
        while low < high and peaks[high - 1] * tops[high - 1] < least:
            high -= 1
        if low == high or (hits == 0 and rnd.repeats):
            continue
        low, high = low * BLOCK, min(high * BLOCK, width)
        at = rows.slot[to] if rows.slot[to] >= 0 else row_of(rows, to, size)
        owing, chances, row = rows.cells[at + width :], work.answer[hits], work.row
        for d in range(np.uint64(low), np.uint64(high)):
            owing[d] += row[d] * chances[d]
        if work.spans[to, 1] == 0:
            work.owing[work.notes[OWING]] = to
            work.notes[OWING] += 1
        else:
            low, high = min(low, work.spans[to, 0]), max(high, work.spans[to, 1])
        work.spans[to, 0], work.spans[to, 1] = low, high


@compiled
def forward_in_rows(
    att: FireTables,
    dfn: FireTables,
    rnd: RoundRules,
    rows: Rows,
    pairs: Ints,
    chances: Floats,
    least: float,
    most: int,
    work: RowWork,
) -> int:
    """The same as `forward`, for such a round."""
    width, count = len(rnd.fighting_d), 0
    if not work.notes[READY]:
        _tabulate(dfn, work, width)
    while 0 <= rows.cursor[ROW] < len(rnd.fighting_a):
        if most <= 0 or count + 3 * width > len(rows.out_chance):
            break
        a = rows.cursor[ROW]
        rows.cursor[ROW] += 1
        given = rows.cursor[INPUT]
        if rows.slot[a] < 0 and (given == len(chances) or pairs[0, given] != a):
            continue
        at = row_of(rows, a, (1 + len(dfn.volleys)) * width)
        _owe_instead(att, work, rows, a, width, least)
        if rnd.repeats:
            _pay(work, rows.cells, at, a, width)
        for d in range(width):
            work.row[d] = rows.cells[at + d] if rnd.repeats else 0.0
        while given < len(chances) and pairs[0, given] == a:
            work.row[pairs[1, given]] += chances[given]
            given += 1
        rows.cursor[INPUT] = given
        if len(dfn.volleys) > 1:
            find_stays(dfn, work.early, rows.cells[at + 2 * width :], a)
        count = _start_round(rnd, work, rows, a, least, count)
        if len(dfn.volleys) > 1:
            pour_early(dfn, work.early, rows, a, least)
        _take_fire(dfn, rnd, work, rows, a, least)
        if not rnd.repeats:
            _pay(work, rows.cells, at, a, width)
            for d in range(width):
                count = emit(rows, count, a, d, CARRIED, rows.cells[at + d])
        rows.free[rows.cursor[FREE]] = at
        rows.cursor[FREE] += 1
        most -= 1 + width // 16
    return count
