"""Pushes probability through any round, one pair of states at a time."""

import numpy as np

from toolkit.combat.exact.kernel.arrays import (
    CARRIED,
    FREE,
    HALTED,
    INPUT,
    ROW,
    TIE,
    UNDONE,
    Guns,
    Round,
    Rows,
)
from toolkit.combat.exact.kernel.compiled import compiled, kernel
from toolkit.combat.exact.kernel.rolling import add_scaled
from toolkit.combat.exact.kernel.rows import emit, row_of
from toolkit.combat.exact.kernel.striking import context_of, exchange, layer_of
from toolkit.combat.setup.order_of_loss import Floats, Ints


@kernel
def _pour(
    att: Guns,
    dfn: Guns,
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
    if trims:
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
    att: Guns,
    dfn: Guns,
    rnd: Round,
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
def _visit(
    att: Guns,
    dfn: Guns,
    rnd: Round,
    rows: Rows,
    a: int,
    d: int,
    layers: int,
    least: float,
    count: int,
) -> int:
    """Send on all the probability of one pair; return the number of results written so far."""
    steps, contexts, width = len(rnd.always), rnd.timings_a * rnd.timings_d, len(rnd.fighting_d)
    cells, cell = rows.cells, rows.slot[a] + d
    waiting, stays = rows.per_step[0], rows.per_step[1]
    start = cells[cell]
    end = 0.0 if rnd.repeats else cells[cell + (layers - 1) * width]
    halted = rnd.fighting_a[a] <= rnd.halt_a or rnd.fighting_d[d] <= rnd.halt_d
    halted = halted or (len(rnd.leaves) > 0 and rnd.leaves[a, d] != 0)
    own, undone = context_of(att, dfn, rnd, a, d) if contexts > 1 else 0, 0.0
    # A round that began at this very pair comes last, since the others may feed it.
    for turn in range(1, contexts + 1):
        context = (own + turn) % contexts if contexts > 1 else 0
        first = steps
        for step in range(steps - 1, 0, -1):
            waiting[step] = cells[cell + layer_of(steps, contexts, False, context, step) * width]
            first = step if waiting[step] > 0 else first
        waiting[0] = 0.0
        starts = context == own and not halted
        if starts and (start > 0 or (rnd.repeats and (first < steps or end > 0))):
            first = 0
        through, reaches, leaves = 0.0, 1.0, 0.0
        for step in range(first, steps):
            rows.sizes[step, 0], rows.sizes[step, 1], stays[step], moves = exchange(
                att, dfn, rnd, step, context, a, d
            )
            through = (through + waiting[step]) * stays[step]
            leaves += reaches * moves
            reaches *= stays[step]
        if first == 0 and (leaves > 0 or not rnd.is_steady):
            # Rounds in which nobody hits lead back here, and are divided out.
            waiting[0] = (start + end + through) / leaves if rnd.repeats else start
            start, end = 0.0, 0.0 if rnd.repeats else end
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
            # The share that stays here was poured too, but is followed by hand.
            mass *= stays[step]
        if not (rnd.repeats and waiting[0] > 0):
            end += mass
        if turn < contexts and rnd.repeats:
            start, end = start + end, 0.0
    count = emit(rows, count, a, d, UNDONE, undone)
    count = emit(rows, count, a, d, HALTED, start + end if rnd.repeats else start)
    return emit(rows, count, a, d, CARRIED, 0.0 if rnd.repeats else end)


@compiled
def forward(
    att: Guns,
    dfn: Guns,
    rnd: Round,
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
