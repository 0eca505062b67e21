"""Pushes probability through any round, one pair of states at a time."""

import numpy as np

from toolkit.combat.array_types import Floats, Ints
from toolkit.combat.exact.kernel.arrays import (
    CARRIED,
    FREE,
    HALTED,
    INPUT,
    ROW,
    TIE,
    UNDONE,
    FireTables,
    RoundRules,
    Rows,
)
from toolkit.combat.exact.kernel.compiled import compiled, kernel
from toolkit.combat.exact.kernel.exchange import context_of, exchange, is_halted, layer_of
from toolkit.combat.exact.kernel.hit_chances import add_scaled
from toolkit.combat.exact.kernel.rows import emit, row_of


@kernel
def _pour(
    att: FireTables,
    dfn: FireTables,
    rows: Rows,
    step: int,
    mass: float,
    offset: int,
    row_size: int,
    least: float,
) -> None:
    """Add the outer product of both sides' outcomes, less the ends that weigh under `least`."""
    count_a, count_d = rows.sizes[step, 0], rows.sizes[step, 1]
    to_a, odds_a, to_d, odds_d = dfn.to[step], dfn.odds[step], att.to[step], att.odds[step]
    cells, spare = rows.cells, len(att.to) - 1
    head, tail = att.odds[spare], att.odds[spare - 1]
    in_a_row, trims = True, count_d > 24
    for entry in range(count_d):
        in_a_row &= to_d[entry] == to_d[0] + entry
    if trims:  # running sums from each end tell how much a cut would drop
        head[0], tail[count_d - 1] = odds_d[0], odds_d[count_d - 1]
        for entry in range(1, count_d):
            head[entry] = head[entry - 1] + odds_d[entry]
            tail[count_d - 1 - entry] = tail[count_d - entry] + odds_d[count_d - 1 - entry]
    low, high = 0, count_d
    for entry in range(count_a):
        weight = mass * odds_a[entry]
        if weight < 4 * least:
            continue
        if trims:
            cut = least / weight
            while low > 0 and head[low - 1] >= cut:
                low -= 1
            while low < count_d - 1 and head[low] < cut:
                low += 1
            while high < count_d and tail[high] >= cut:
                high += 1
            while high > 1 and tail[high - 1] < cut:
                high -= 1
        at = rows.slot[np.uint64(to_a[entry])]
        at = offset + (at if at >= 0 else row_of(rows, to_a[entry], row_size))
        if in_a_row:
            add_scaled(cells, at + to_d[0] + low, odds_d, low, max(0, high - low), weight)
        else:
            for other in range(np.uint64(low), np.uint64(high)):
                cells[np.uint64(at + to_d[other])] += weight * odds_d[other]


@kernel
def _pour_or_undo(
    att: FireTables,
    dfn: FireTables,
    rnd: RoundRules,
    rows: Rows,
    mass: float,
    layer: int,
    row_size: int,
    a: int,
    d: int,
) -> tuple[float, bool]:
    """Like `_pour`, but keep back what is worse than leaving now; say if no loss is among it."""
    step, kept_back, stays_too = rnd.undo_step, 0.0, False
    leaving = rnd.loss_d[d] - rnd.loss_a[a]
    for one in range(rows.sizes[step, 0]):
        to_a = dfn.to[step, one]
        at = row_of(rows, to_a, row_size) + layer * len(rnd.fighting_d)
        for other in range(rows.sizes[step, 1]):
            to_d, chance = att.to[step, other], mass * dfn.odds[step, one] * att.odds[step, other]
            if rnd.undo_sign * (leaving - rnd.values[layer, to_a, to_d]) > TIE:
                kept_back += chance
                stays_too |= to_a == a and to_d == d
            else:
                rows.cells[at + to_d] += chance
    return kept_back, stays_too


@kernel
def _collect_waiting(rnd: RoundRules, rows: Rows, cell: int, context: int) -> int:
    """Read what arrived at a pair in mid-round; return the first step at which any waits."""
    steps, contexts, width = len(rnd.always), rnd.timings_a * rnd.timings_d, len(rnd.fighting_d)
    waiting, first = rows.per_step[0], steps
    for step in range(steps - 1, 0, -1):
        waiting[step] = rows.cells[cell + layer_of(steps, contexts, False, context, step) * width]
        first = step if waiting[step] > 0 else first
    waiting[0] = 0.0
    return first


@kernel
def _fire_steps(
    att: FireTables,
    dfn: FireTables,
    rnd: RoundRules,
    rows: Rows,
    first: int,
    context: int,
    a: int,
    d: int,
) -> tuple[float, float]:
    """Work out the outcomes of each step from `first` on.

    Return how much of what waits gets to the end of the round with no loss, and the chance of
    some loss in those steps. That is summed, as one less the chance of none would lose digits.
    """
    waiting, stays = rows.per_step[0], rows.per_step[1]
    through, reaches, leaves = 0.0, 1.0, 0.0
    for step in range(first, len(rnd.always)):
        rows.sizes[step, 0], rows.sizes[step, 1], stays[step], moves = exchange(
            att, dfn, rnd, step, context, a, d
        )
        through = (through + waiting[step]) * stays[step]
        leaves += reaches * moves
        reaches *= stays[step]
    return through, leaves


@kernel
def _send_on(
    att: FireTables,
    dfn: FireTables,
    rnd: RoundRules,
    rows: Rows,
    first: int,
    context: int,
    a: int,
    d: int,
    layers: int,
    least: float,
    undone: float,
) -> tuple[float, float]:
    """Take what waits through the steps, and pour each step's losses into the pairs ahead.

    Return what ends the round still at this pair, and `undone` with all that was taken back.
    """
    steps, contexts, width = len(rnd.always), rnd.timings_a * rnd.timings_d, len(rnd.fighting_d)
    waiting, stays = rows.per_step[0], rows.per_step[1]
    mass = 0.0
    for step in range(first, steps):
        mass += waiting[step]
        layer = layer_of(steps, contexts, rnd.repeats, context, step + 1)
        if step == rnd.undo_step:
            kept_back, stays_too = _pour_or_undo(
                att, dfn, rnd, rows, mass, layer, layers * width, a, d
            )
            undone += kept_back
            stays[step] = 0.0 if stays_too else stays[step]
        elif mass > 0 and stays[step] < 1:
            _pour(att, dfn, rows, step, mass, layer * width, layers * width, least)
        # The share that stays was poured too, but into cells that are not read again.
        mass *= stays[step]
    return mass, undone


@kernel
def _visit(
    att: FireTables,
    dfn: FireTables,
    rnd: RoundRules,
    rows: Rows,
    a: int,
    d: int,
    layers: int,
    least: float,
    count: int,
) -> int:
    """Send on all the probability of one pair; return the number of results written so far.

    Losses lead only to later pairs, so all that will ever reach this one is here: `start` before
    a round, `waiting` before each later step, and `end` after the last. Where the round repeats,
    its end is the start of the next.
    """
    steps, contexts, width = len(rnd.always), rnd.timings_a * rnd.timings_d, len(rnd.fighting_d)
    cell, waiting = rows.slot[a] + d, rows.per_step[0]
    start = rows.cells[cell]
    end = 0.0 if rnd.repeats else rows.cells[cell + (layers - 1) * width]
    halted = is_halted(rnd, a, d)
    own = context_of(att, dfn, rnd, a, d) if contexts > 1 else 0
    undone = 0.0
    # Rounds that began elsewhere keep their own timing. That of this very pair comes last, since
    # the others may end here and feed it.
    for turn in range(1, contexts + 1):
        context = (own + turn) % contexts if contexts > 1 else 0
        first = _collect_waiting(rnd, rows, cell, context)
        may_start = context == own and not halted
        if may_start and (start > 0 or (rnd.repeats and (first < steps or end > 0))):
            first = 0
        through, leaves = _fire_steps(att, dfn, rnd, rows, first, context, a, d)
        # A steady round in which nobody can hit is a stalemate, and is not started.
        if first == 0 and (leaves > 0 or not rnd.is_steady):
            if rnd.repeats:
                # Rounds without a loss lead back here, so 1 / `leaves` of them start in all.
                waiting[0] = (start + end + through) / leaves
                end = 0.0
            else:
                waiting[0] = start
            start = 0.0
        unharmed, undone = _send_on(
            att, dfn, rnd, rows, first, context, a, d, layers, least, undone
        )
        if not (rnd.repeats and waiting[0] > 0):  # or else that division has counted it
            end += unharmed
        if turn < contexts and rnd.repeats:
            start, end = start + end, 0.0
    # What is still at the start of a round never fights it.
    count = emit(rows, count, a, d, UNDONE, undone)
    count = emit(rows, count, a, d, HALTED, start + end if rnd.repeats else start)
    return emit(rows, count, a, d, CARRIED, 0.0 if rnd.repeats else end)


@compiled
def forward(
    att: FireTables,
    dfn: FireTables,
    rnd: RoundRules,
    rows: Rows,
    pairs: Ints,
    chances: Floats,
    least: float,
    most: int,
) -> int:
    """Fight one round, or all that remain, from pairs sorted by the attacker's state.

    It pauses after about `most` pairs, or when `rows.out` is nearly full, and returns the number
    of results written there. Call it again until `rows.cursor[ROW]` has passed the last state.
    """
    steps, width = len(rnd.always), len(rnd.fighting_d)
    layers = layer_of(steps, rnd.timings_a * rnd.timings_d, False, 0, steps) + (not rnd.repeats)
    count = 0
    while 0 <= rows.cursor[ROW] < len(rnd.fighting_a):
        if most <= 0 or count + 3 * width > len(rows.out_chance):
            break
        a = rows.cursor[ROW]
        rows.cursor[ROW] += 1
        while rows.cursor[INPUT] < len(chances) and pairs[0, rows.cursor[INPUT]] == a:
            given = rows.cursor[INPUT]
            rows.cells[row_of(rows, a, layers * width) + pairs[1, given]] += chances[given]
            rows.cursor[INPUT] += 1
        if rows.slot[a] < 0:
            continue
        cells = rows.cells[rows.slot[a] :]
        for d in range(width):
            mass = 0.0
            for layer in range(layers):
                mass += cells[np.uint64(layer * width + d)]
            if mass > 8 * least:
                count = _visit(att, dfn, rnd, rows, a, d, layers, least, count)
                most -= 1
        rows.free[rows.cursor[FREE]] = rows.slot[a]
        rows.cursor[FREE] += 1
    return count
