"""The distribution of hits of one volley."""

import numpy as np

from toolkit.combat.array_types import Floats
from toolkit.combat.exact.kernel.arrays import (
    DOUBLES,
    END_DIE,
    FIRST_DIE,
    LIMIT,
    LOW_LUCK,
    NEGLIGIBLE,
    REROLLS,
    FireTables,
)
from toolkit.combat.exact.kernel.compiled import kernel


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
def add_scaled(into: Floats, at: int, source: Floats, start: int, count: int, by: float) -> None:
    # Unsigned indices spare numba the check for negative ones, which lets it use SIMD.
    first, second = np.uint64(at), np.uint64(start)
    for step in range(np.uint64(count)):
        into[first + step] += by * source[second + step]


@kernel
def _fold(
    total: Floats, size: int, part: Floats, low: int, high: int, spare: Floats
) -> tuple[int, int]:
    """Convolve `total` with part[low:high]; return the hits cut off below, and its size."""
    length = size + high - low - 1
    for place in range(length):
        spare[place] = 0.0
    for hits in range(low, high):
        if part[hits] > 0:
            add_scaled(spare, hits - low, total, 0, size, part[hits])
    first = 0
    while spare[first] < NEGLIGIBLE:
        first += 1
    while spare[length - 1] < NEGLIGIBLE:
        length -= 1
    for place in range(first, length):
        total[place - first] = spare[place]
    return low + first, length - first


@kernel
def _add_dice(
    fire: FireTables, die: int, throws: float, total: Floats, size: int
) -> tuple[int, int]:
    """Add some throws of a die to a distribution; return the hits cut off below, and its size."""
    part, spare = fire.scratch[0], fire.scratch[1]
    whole = int(throws + 1e-9)
    fraction, top, shift = throws - whole, 0, 0
    for face in range(fire.hits.shape[1]):
        top = max(top, fire.hits[die, face])
    if top == 1 and whole > 0:
        low, high = _binomial(whole, 1 - fire.chances[die, 0], part)
        shift, size = _fold(total, size, part, low, high, spare)
        whole = 0
    for throw in range(whole + (fraction > 1e-9)):
        share = 1.0 if throw < whole else fraction
        for hits in range(top + 1):
            part[hits] = 0.0
        part[0] = 1 - share
        for face in range(fire.hits.shape[1]):
            part[fire.hits[die, face]] += share * fire.chances[die, face]
        cut, size = _fold(total, size, part, 0, top + 1, spare)
        shift += cut
    return shift, size


@kernel
def _add_pooled_throw(fire: FireTables, volley: int, die: int, share: float, size: int) -> None:
    """One more throw for a pool, whose rows count the rerolls and the doubles spent so far."""
    rerolls, doubles = fire.volleys[volley, REROLLS], fire.volleys[volley, DOUBLES]
    rows, faces = (rerolls + 1) * (doubles + 1), fire.hits.shape[1]
    for row in range(rows - 1, -1, -1):
        before, after = fire.scratch[0], fire.scratch[2 + row]
        for hits in range(size):
            before[hits] = after[hits]
            after[hits] *= 1 - share
        may_reroll, may_double = row // (doubles + 1) < rerolls, row % (doubles + 1) < doubles
        for throw in range(2 if may_reroll else 1):
            for face in range(1 if may_reroll and throw == 0 else 0, faces):
                chance = share * fire.chances[die, face] * (fire.chances[die, 0] if throw else 1.0)
                doubled = int(may_double and fire.hits[die, face] == 1)
                into = fire.scratch[2 + row + throw * (doubles + 1) + doubled]
                add_scaled(into, fire.hits[die, face] + doubled, before, 0, size, chance)


@kernel
def roll(
    fire: FireTables, volley: int, table: int, state: int, most: float, into: Floats
) -> tuple[int, int]:
    """A volley's distribution of hits, of at most `most` throws; return its fewest and size."""
    rows = (fire.volleys[volley, REROLLS] + 1) * (fire.volleys[volley, DOUBLES] + 1)
    fewest, size = 0, 1
    into[0] = 1.0
    for row in range(rows if rows > 1 else 0):
        for hits in range(fire.scratch.shape[1]):
            fire.scratch[2 + row, hits] = 1.0 if row == 0 and hits == 0 else 0.0
    for die in range(fire.volleys[volley, FIRST_DIE], fire.volleys[volley, END_DIE]):
        throws = min(fire.throws[table, state, die], most)
        most -= throws
        if rows == 1 and throws > 0:
            shift, size = _add_dice(fire, die, throws, into, size)
            fewest += shift
        while rows > 1 and throws > 1e-9:
            _add_pooled_throw(fire, volley, die, min(throws, 1.0), size)
            throws, size = throws - 1, size + 2
    if rows > 1:
        for hits in range(size):
            into[hits] = 0.0
        for row in range(rows):
            add_scaled(into, 0, fire.scratch[2 + row], 0, size, 1.0)
    if fire.volleys[volley, LOW_LUCK]:
        mean = float(fewest)
        for hits in range(size):
            mean += hits * into[hits]
        fewest = int(mean + 1e-9)
        size = 2 if mean - fewest > 1e-9 else 1
        into[1] = mean - fewest
        into[0] = 1 - into[1] if size == 2 else 1.0
    return fewest, size


@kernel
def store_roll(fire: FireTables, volley: int, table: int, state: int, target: int) -> None:
    """Put a volley's distribution in the store, and note where."""
    if fire.used[0] + fire.scratch.shape[1] > len(fire.store):
        fire.kept[:, :, :, 2] = 0
        fire.used[0] = 0
    at, limit = fire.used[0], fire.volleys[volley, LIMIT]
    most = 1e18 if limit < 0 else float(fire.limits[limit, target])
    fewest, size = roll(fire, volley, table, state, most, fire.store[at:])
    fire.kept[volley, table, state, 0] = at
    fire.kept[volley, table, state, 1] = fewest
    fire.kept[volley, table, state, 2] = size
    if limit < 0:
        fire.used[0] += size
