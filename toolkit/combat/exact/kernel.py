"""Pushes probability through plain arrays. It knows no rules.

A battle is a walk over pairs of states, the attacker's `a` and the defender's `d`. Between the
steps of a round a pair also has a *layer*: the step that comes next, and the timing that was
settled as the round began. All compiled code that calls other compiled code stands in this one
file, because numba's cache notices a change only in the file of the function called.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from toolkit.combat.army import Flags, Floats, Ints
from toolkit.combat.exact.compiled import kernel

NEGLIGIBLE = 1e-22
"""Chances below this are cut from the ends of a hit distribution."""
TIE = 1e-9
"""Leaving must be better than fighting on by more than this."""

MOVE, AIMED_MOVE, BASE, FIRST_DIE, END_DIE, LIMIT, REROLLS, DOUBLES = range(8)
"""The columns of `Guns.volleys`. With an aimed move, a result is ordinary + BASE × aimed hits."""
CARRIED, HALTED, UNDONE = range(3)
ROW, INPUT, FREE, MADE = range(4)
OUT_OF_ROOM = -1


class Guns(NamedTuple):
    """One side's fire in the steps of one round, with what it does to the enemy's states."""

    throws: Floats
    """By timing × enemy class, own state and die."""
    hits: Ints
    chances: Floats
    """`hits` and `chances` list the results of each die, a miss first."""
    volleys: Ints
    steps: Ints
    """Each step's first volley."""
    own_class: Ints
    enemy_class: Ints
    timing: Ints
    """By own class and enemy class."""
    limits: Ints
    next: Ints
    run: Ints
    narrow: Flags
    low_luck: bool
    # The rest is room to work in.
    kept: NDArray[np.int32]
    """For each volley, table and state: its place in `store`, its fewest hits and its length."""
    store: Floats
    used: Ints
    scratch: Floats
    heap: Floats
    to: Ints
    odds: Floats
    """`to` and `odds` hold each step's outcome; their last rows are spare."""


class Round(NamedTuple):
    """What happens around the fire of one round."""

    always: Flags
    """Steps that take place even when a side has nothing left."""
    fighting_a: Ints
    fighting_d: Ints
    halt_a: int
    halt_d: int
    """The round does not start for a side with this many units or fewer."""
    leaves: NDArray[np.int8]
    """By pair, if not empty: nonzero where a side chooses to leave before the round."""
    timings_a: int
    timings_d: int
    repeats: bool
    is_steady: bool
    undo_step: int
    undo_sign: float
    values: Floats
    """By layer and pair: the expected value of fighting on, to the attacker."""
    loss_a: Floats
    loss_d: Floats


class Rows(NamedTuple):
    """Probability by pair. Only the attacker's states that are waiting their turn hold memory."""

    cells: Floats
    slot: Ints
    free: Ints
    cursor: Ints
    out: Ints
    out_chance: Floats
    per_step: Floats
    sizes: Ints


@kernel
def _binomial(count: int, chance: float, into: Floats) -> tuple[int, int]:
    """Fill `into` from the mode outwards; return the first and the end of what matters."""
    if chance >= 1:
        into[count] = 1.0
        return count, count + 1
    ratio, low = chance / (1 - chance), min(count, int((count + 1) * chance))
    high, total = low, 1.0
    into[low] = 1.0
    while low > 0 and into[low] > NEGLIGIBLE:
        into[low - 1] = into[low] * low / ((count - low + 1) * ratio)
        low -= 1
        total += into[low]
    while high < count and into[high] > NEGLIGIBLE:
        into[high + 1] = into[high] * (count - high) * ratio / (high + 1)
        high += 1
        total += into[high]
    for hits in range(low, high + 1):
        into[hits] /= total
    return low, high + 1


@kernel
def _add_scaled(into: Floats, at: int, source: Floats, start: int, count: int, by: float) -> None:
    # Unsigned indices spare numba the check for negative ones, which lets it use SIMD.
    first, second = np.uint64(at), np.uint64(start)
    for step in range(np.uint64(count)):
        into[first + step] += by * source[second + step]


@kernel
def _fold(
    total: Floats, size: int, part: Floats, low: int, high: int, spare: Floats
) -> tuple[int, int]:
    """Convolve `total` with part[low:high] in place; return the hits cut off below, and its size."""
    length = size + high - low - 1
    for place in range(length):
        spare[place] = 0.0
    for hits in range(low, high):
        if part[hits] > 0:
            _add_scaled(spare, hits - low, total, 0, size, part[hits])
    first = 0
    while spare[first] < NEGLIGIBLE:
        first += 1
    while spare[length - 1] < NEGLIGIBLE:
        length -= 1
    for place in range(first, length):
        total[place - first] = spare[place]
    return low + first, length - first


@kernel
def _add_dice(guns: Guns, die: int, throws: float, total: Floats, size: int) -> tuple[int, int]:
    """Add some throws of a die to a distribution; return the hits cut off below, and its size."""
    part, spare = guns.scratch[0], guns.scratch[1]
    whole = int(throws + 1e-9)
    fraction, top, shift = throws - whole, 0, 0
    for face in range(guns.hits.shape[1]):
        top = max(top, guns.hits[die, face])
    if top == 1 and whole > 0:
        low, high = _binomial(whole, 1 - guns.chances[die, 0], part)
        shift, size = _fold(total, size, part, low, high, spare)
        whole = 0
    for throw in range(whole + (fraction > 1e-9)):
        share = 1.0 if throw < whole else fraction
        for hits in range(top + 1):
            part[hits] = 0.0
        part[0] = 1 - share
        for face in range(guns.hits.shape[1]):
            part[guns.hits[die, face]] += share * guns.chances[die, face]
        cut, size = _fold(total, size, part, 0, top + 1, spare)
        shift += cut
    return shift, size


@kernel
def _add_pooled_throw(guns: Guns, volley: int, die: int, share: float, size: int) -> None:
    """One more throw for a pool, whose rows count the rerolls and the doubles spent so far."""
    rerolls, doubles = guns.volleys[volley, REROLLS], guns.volleys[volley, DOUBLES]
    rows, faces = (rerolls + 1) * (doubles + 1), guns.hits.shape[1]
    for row in range(rows - 1, -1, -1):
        before, after = guns.scratch[0], guns.scratch[2 + row]
        for hits in range(size):
            before[hits] = after[hits]
            after[hits] *= 1 - share
        may_reroll, may_double = row // (doubles + 1) < rerolls, row % (doubles + 1) < doubles
        for throw in range(2 if may_reroll else 1):
            for face in range(1 if may_reroll and throw == 0 else 0, faces):
                chance = share * guns.chances[die, face] * (guns.chances[die, 0] if throw else 1.0)
                doubled = int(may_double and guns.hits[die, face] == 1)
                into = guns.scratch[2 + row + throw * (doubles + 1) + doubled]
                _add_scaled(into, guns.hits[die, face] + doubled, before, 0, size, chance)


@kernel
def _roll(
    guns: Guns, volley: int, table: int, state: int, most: float, into: Floats
) -> tuple[int, int]:
    """A volley's distribution of hits, of at most `most` throws; returns its fewest and its size."""
    rows = (guns.volleys[volley, REROLLS] + 1) * (guns.volleys[volley, DOUBLES] + 1)
    fewest, size = 0, 1
    into[0] = 1.0
    for row in range(rows if rows > 1 else 0):
        for hits in range(guns.scratch.shape[1]):
            guns.scratch[2 + row, hits] = 1.0 if row == 0 and hits == 0 else 0.0
    for die in range(guns.volleys[volley, FIRST_DIE], guns.volleys[volley, END_DIE]):
        throws = min(guns.throws[table, state, die], most)
        most -= throws
        if rows == 1 and throws > 0:
            shift, size = _add_dice(guns, die, throws, into, size)
            fewest += shift
        while rows > 1 and throws > 1e-9:
            _add_pooled_throw(guns, volley, die, min(throws, 1.0), size)
            throws, size = throws - 1, size + 2
    if rows > 1:
        for hits in range(size):
            into[hits] = 0.0
        for row in range(rows):
            _add_scaled(into, 0, guns.scratch[2 + row], 0, size, 1.0)
    if guns.low_luck:
        mean = float(fewest)
        for hits in range(size):
            mean += hits * into[hits]
        fewest = int(mean + 1e-9)
        size = 2 if mean - fewest > 1e-9 else 1
        into[1] = mean - fewest
        into[0] = 1 - into[1] if size == 2 else 1.0
    return fewest, size


@kernel
def _reckon(guns: Guns, volley: int, table: int, state: int, target: int) -> None:
    """Put a volley's distribution in the store, and note where."""
    if guns.used[0] + guns.scratch.shape[1] > len(guns.store):
        guns.kept[:, :, :, 2] = 0
        guns.used[0] = 0
    at, limit = guns.used[0], guns.volleys[volley, LIMIT]
    most = 1e18 if limit < 0 else float(guns.limits[limit, target])
    fewest, size = _roll(guns, volley, table, state, most, guns.store[at:])
    guns.kept[volley, table, state, 0] = at
    guns.kept[volley, table, state, 1] = fewest
    guns.kept[volley, table, state, 2] = size
    if limit < 0:
        guns.used[0] += size


@kernel
def _advance(following: Ints, run: Ints, move: int, state: int, hits: int) -> int:
    while hits > 0 and following[move, state] != state:
        stride = min(run[move, state], hits)
        state = state + stride if stride else following[move, state]
        hits -= max(stride, 1)
    return state


@kernel
def _spread(guns: Guns, volley: int, step: int, count: int, at: int, fewest: int, size: int) -> int:
    """Apply a volley to each state that the step may have led to so far."""
    move, aimed = guns.volleys[volley, MOVE], guns.volleys[volley, AIMED_MOVE]
    base, spare, found = guns.volleys[volley, BASE], len(guns.to) - 1, 0
    following, run, heap, store = guns.next[move], guns.run, guns.heap, guns.store
    for entry in range(count):
        start, weight = guns.to[step, entry], guns.odds[step, entry]
        state = start if aimed >= 0 else _advance(guns.next, run, move, start, fewest)
        for place in range(size):
            chance = weight * store[at + place]
            if chance > NEGLIGIBLE:
                if aimed >= 0:
                    state = _advance(guns.next, run, aimed, start, (fewest + place) // base)
                    state = _advance(guns.next, run, move, state, (fewest + place) % base)
                if heap[np.uint64(state)] == 0:
                    guns.to[spare, found] = state
                    found += 1
                heap[np.uint64(state)] += chance
            state = following[np.uint64(state)]
    for entry in range(found):
        state = guns.to[spare, entry]
        guns.to[step, entry], guns.odds[step, entry] = state, heap[state]
        heap[state] = 0.0
    return found


@kernel
def _strike(guns: Guns, step: int, timing: int, state: int, target: int) -> int:
    """List where one side's fire in a step may leave the enemy, unharmed first; return how many."""
    table = timing * guns.timing.shape[1] + guns.enemy_class[target]
    to, odds = guns.to[step], guns.odds[step]
    to[0], odds[0], count = target, 1.0, 1
    first, end = guns.steps[step], guns.steps[step + 1]
    # Hits that cannot go everywhere are placed before those that can.
    for turn in range(2 if end - first > 1 else 1):
        for volley in range(first, end):
            move, is_aimed = guns.volleys[volley, MOVE], guns.volleys[volley, AIMED_MOVE] >= 0
            if end - first > 1 and (is_aimed or guns.narrow[move, target]) == (turn == 1):
                continue
            if guns.kept[volley, table, state, 2] == 0 or guns.volleys[volley, LIMIT] >= 0:
                _reckon(guns, volley, table, state, target)
            at, fewest = guns.kept[volley, table, state, 0], guns.kept[volley, table, state, 1]
            size = guns.kept[volley, table, state, 2]
            if size == 1 and fewest == 0:
                continue
            if count > 1 or is_aimed:
                count = _spread(guns, volley, step, count, at, fewest, size)
                continue
            reached = _advance(guns.next, guns.run, move, to[0], fewest) if fewest else to[0]
            following, chances = guns.next[move], guns.store[at:]
            count = min(size, guns.run[move, reached] + 1)
            for place in range(count):
                to[place], odds[place] = reached + place, chances[place]
            reached += count - 1
            for place in range(count, size):
                if following[np.uint64(reached)] != reached:
                    reached = following[np.uint64(reached)]
                    to[count], odds[count] = reached, 0.0
                    count += 1
                odds[np.uint64(count - 1)] += chances[np.uint64(place)]
    return count


@kernel
def _unharmed(guns: Guns, step: int, count: int, target: int) -> tuple[float, float]:
    """The chance that a step leaves the enemy as it was, and, without cancellation, the rest."""
    stays = guns.odds[step, 0] if guns.to[step, 0] == target else 0.0
    if stays < 0.99:
        return stays, 1 - stays
    moves = 0.0
    for entry in range(1, count):
        moves += guns.odds[step, entry]
    return stays, moves


@kernel
def _exchange(
    att: Guns, dfn: Guns, rnd: Round, step: int, context: int, a: int, d: int
) -> tuple[int, int, float, float]:
    """Both sides' fire: the number of outcomes for each, and the chances of no loss and of some."""
    if not rnd.always[step] and (rnd.fighting_a[a] == 0 or rnd.fighting_d[d] == 0):
        dfn.to[step, 0], dfn.odds[step, 0], att.to[step, 0], att.odds[step, 0] = a, 1.0, d, 1.0
        return 1, 1, 1.0, 0.0
    count_d = _strike(att, step, context // rnd.timings_d, a, d)
    count_a = _strike(dfn, step, context % rnd.timings_d, d, a)
    stays_a, moves_a = _unharmed(dfn, step, count_a, a)
    stays_d, moves_d = _unharmed(att, step, count_d, d)
    return count_a, count_d, stays_a * stays_d, moves_a + stays_a * moves_d


@kernel
def _context(att: Guns, dfn: Guns, rnd: Round, a: int, d: int) -> int:
    timing_a = att.timing[att.own_class[a], att.enemy_class[d]]
    return int(timing_a * rnd.timings_d + dfn.timing[dfn.own_class[d], dfn.enemy_class[a]])


@kernel
def layer_of(steps: int, contexts: int, repeats: bool, context: int, step: int) -> int:
    """Layer 0 is the start of a round. The last is its end, unless the round repeats."""
    if step == 0 or (step == steps and repeats):
        return 0
    return 1 + (contexts * (steps - 1) if step == steps else context * (steps - 1) + step - 1)


@kernel
def _row(rows: Rows, a: int, row_size: int) -> int:
    """Where the cells of an attacker's state begin, making room for them on first use."""
    if rows.slot[a] < 0:
        if rows.cursor[FREE] > 0:
            rows.cursor[FREE] -= 1
            rows.slot[a] = rows.free[rows.cursor[FREE]]
        elif (rows.cursor[MADE] + 1) * row_size > len(rows.cells):
            rows.cursor[ROW] = OUT_OF_ROOM
            return 0
        else:
            rows.slot[a] = rows.cursor[MADE] * row_size
            rows.cursor[MADE] += 1
        fresh = rows.cells[rows.slot[a] :]
        for cell in range(row_size):
            fresh[cell] = 0.0
    return int(rows.slot[a])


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
        at = offset + (at if at >= 0 else _row(rows, to_a[entry], row_size))
        if in_a_row:
            _add_scaled(cells, at + to_d[0] + low, odds_d, low, max(0, high - low), weight)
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
    """Like `_pour`, but keep back outcomes worse than leaving now. Says if that includes no loss."""
    step, kept_back, stays_too = rnd.undo_step, 0.0, False
    leaving = rnd.loss_d[d] - rnd.loss_a[a]
    for one in range(rows.sizes[step, 0]):
        to_a = dfn.to[step, one]
        at = _row(rows, to_a, row_size) + layer * len(rnd.fighting_d)
        for other in range(rows.sizes[step, 1]):
            to_d, chance = att.to[step, other], mass * dfn.odds[step, one] * att.odds[step, other]
            if rnd.undo_sign * (leaving - rnd.values[layer, to_a, to_d]) > TIE:
                kept_back += chance
                stays_too |= to_a == a and to_d == d
            else:
                rows.cells[at + to_d] += chance
    return kept_back, stays_too


@kernel
def _emit(rows: Rows, count: int, a: int, d: int, how: int, chance: float) -> int:
    if chance <= 0:
        return count
    rows.out[0, count], rows.out[1, count], rows.out[2, count] = a, d, how
    rows.out_chance[count] = chance
    return count + 1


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
    own, undone = _context(att, dfn, rnd, a, d) if contexts > 1 else 0, 0.0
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
            rows.sizes[step, 0], rows.sizes[step, 1], stays[step], moves = _exchange(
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
    count = _emit(rows, count, a, d, UNDONE, undone)
    count = _emit(rows, count, a, d, HALTED, start + end if rnd.repeats else start)
    return _emit(rows, count, a, d, CARRIED, 0.0 if rnd.repeats else end)


@kernel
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
            rows.cells[_row(rows, a, layers * width) + pairs[1, given]] += chances[given]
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


@kernel
def _expected(att: Guns, dfn: Guns, step: int, count_a: int, count_d: int, values: Floats) -> float:
    total = 0.0
    for one in range(count_a):
        row, inner = values[dfn.to[step, one]], 0.0
        for other in range(count_d):
            inner += att.odds[step, other] * row[np.uint64(att.to[step, other])]
        total += dfn.odds[step, one] * inner
    return total


@kernel
def backward(
    att: Guns,
    dfn: Guns,
    rnd: Round,
    exits: Floats,
    weighs: Flags,
    prize: Floats,
    work: Floats,
    a: int,
) -> None:
    """Fill in `rnd.values` and `rnd.leaves` for one state of the attacker, the later ones done.

    `exits` holds each side's loss once it has retreated, and `weighs` whether it retreats when that
    pays. `prize` is what the territory is worth to each of the attacker's states.
    """
    steps, contexts, values = len(rnd.always), rnd.timings_a * rnd.timings_d, rnd.values
    for d in range(len(rnd.fighting_d) - 1, -1, -1):
        own = _context(att, dfn, rnd, a, d)
        settled = rnd.loss_d[d] - rnd.loss_a[a] + (prize[a] if rnd.fighting_d[d] == 0 else 0.0)
        after = 0.0 if rnd.repeats else values[len(values) - 1, a, d]
        for layer in range(len(values)):
            values[layer, a, d] = 0.0
        fight, reaches, leaves = 0.0, 1.0, 0.0
        for context in range(contexts):
            for step in range(0 if context == own else 1, steps):
                count_a, count_d, stays, moves = _exchange(att, dfn, rnd, step, context, a, d)
                layer = layer_of(steps, contexts, rnd.repeats, context, step + 1)
                elsewhere = _expected(att, dfn, step, count_a, count_d, values[layer])
                work[0, context, step], work[1, context, step] = elsewhere, stays
                if context == own:
                    fight += reaches * elsewhere
                    leaves += reaches * moves
                    reaches *= stays
        if rnd.repeats:
            fight = fight / leaves if leaves > 0 else settled
        else:
            fight += reaches * after
        value, choice = settled, 0
        if rnd.fighting_a[a] > 0 and rnd.fighting_d[d] > 0:
            value = fight
            gives_up = exits[1, d] - rnd.loss_a[a] + prize[a]
            if rnd.fighting_d[d] <= rnd.halt_d or (weighs[1] and gives_up < value - TIE):
                value, choice = gives_up, 2
            turns_back = rnd.loss_d[d] - exits[0, a]
            if rnd.fighting_a[a] <= rnd.halt_a or (weighs[0] and turns_back > value + TIE):
                value, choice = turns_back, 1
        values[0, a, d], rnd.leaves[a, d] = value, choice
        if not rnd.repeats:
            values[len(values) - 1, a, d] = after
        for context in range(contexts):
            onward = value if rnd.repeats else after
            for step in range(steps - 1, 0, -1):
                onward = work[0, context, step] + work[1, context, step] * onward
                values[layer_of(steps, contexts, False, context, step), a, d] = onward
