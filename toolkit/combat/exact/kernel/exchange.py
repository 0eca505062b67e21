"""Where the fire of one step leaves one pair of states."""

import numpy as np

from toolkit.combat.array_types import Ints
from toolkit.combat.exact.kernel.arrays import (
    AIMED_MOVE,
    BASE,
    LIMIT,
    MOVE,
    NEGLIGIBLE,
    FireTables,
    RoundRules,
)
from toolkit.combat.exact.kernel.compiled import kernel
from toolkit.combat.exact.kernel.hit_chances import store_roll

_NO_MOVE, _SEVERAL = -1, -2


@kernel
def _advance(following: Ints, run: Ints, move: int, state: int, hits: int) -> int:
    while hits > 0 and following[move, state] != state:
        stride = min(run[move, state], hits)
        state = state + stride if stride else following[move, state]
        hits -= max(stride, 1)
    return state


@kernel
def _spread(
    fire: FireTables,
    volley: int,
    step: int,
    count: int,
    at: int,
    fewest: int,
    size: int,
    target: int,
    earlier: int,
) -> int:
    """Apply a volley to each state that the step may have led to so far, from `target`.

    If its hits run out of units, those of the `earlier` move that took such units go elsewhere.
    """
    move, aimed = fire.volleys[volley, MOVE], fire.volleys[volley, AIMED_MOVE]
    base, spare, found = fire.volleys[volley, BASE], len(fire.to) - 1, 0
    following, run, heap, store = fire.next[move], fire.run, fire.heap, fire.store
    for entry in range(count):
        start, weight = fire.to[step, entry], fire.odds[step, entry]
        state = start if aimed >= 0 else _advance(fire.next, run, move, start, fewest)
        room = fire.room[move, start]
        yielded = fire.room[move, target] - room if earlier >= 0 and aimed < 0 else 0
        if yielded and fewest > room:
            state = _advance(fire.next, run, earlier, state, min(yielded, fewest - room))
        for place in range(size):
            chance = weight * store[at + place]
            if chance > NEGLIGIBLE:
                if aimed >= 0:
                    state = _advance(fire.next, run, aimed, start, (fewest + place) // base)
                    state = _advance(fire.next, run, move, state, (fewest + place) % base)
                if heap[np.uint64(state)] == 0:
                    fire.to[spare, found] = state
                    found += 1
                heap[np.uint64(state)] += chance
            if yielded and 0 <= fewest + place - room < yielded:
                state = fire.next[earlier, state]
            else:
                state = following[np.uint64(state)]
    for entry in range(found):
        state = fire.to[spare, entry]
        fire.to[step, entry], fire.odds[step, entry] = state, heap[state]
        heap[state] = 0.0
    return found


@kernel
def _strike(fire: FireTables, step: int, timing: int, state: int, target: int) -> int:
    """List where one side's fire in a step may leave the enemy, unharmed first; return how many."""
    table = timing * fire.timing.shape[1] + fire.enemy_class[target]
    to, odds = fire.to[step], fire.odds[step]
    to[0], odds[0], count = target, 1.0, 1
    first, end = fire.steps[step], fire.steps[step + 1]
    placed = _NO_MOVE
    # Hits that cannot go everywhere are placed before those that can.
    for turn in range(2 if end - first > 1 else 1):
        for volley in range(first, end):
            move, is_aimed = fire.volleys[volley, MOVE], fire.volleys[volley, AIMED_MOVE] >= 0
            if end - first > 1 and (is_aimed or fire.narrow[move, target]) == (turn == 1):
                continue
            if fire.kept[volley, table, state, 2] == 0 or fire.volleys[volley, LIMIT] >= 0:
                store_roll(fire, volley, table, state, target)
            at, fewest = fire.kept[volley, table, state, 0], fire.kept[volley, table, state, 1]
            size = fire.kept[volley, table, state, 2]
            if size == 1 and fewest == 0:
                continue
            earlier = placed if placed != move and turn == 0 else _NO_MOVE
            placed = move if placed in (_NO_MOVE, move) and not is_aimed else _SEVERAL
            if count > 1 or is_aimed or earlier >= 0:
                count = _spread(fire, volley, step, count, at, fewest, size, target, earlier)
                continue
            reached = _advance(fire.next, fire.run, move, to[0], fewest) if fewest else to[0]
            following, chances = fire.next[move], fire.store[at:]
            count = min(size, fire.run[move, reached] + 1)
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
def _unharmed(fire: FireTables, step: int, count: int, target: int) -> tuple[float, float]:
    """The chance that a step leaves the enemy as it was, and, without cancellation, the rest."""
    stays = fire.odds[step, 0] if fire.to[step, 0] == target else 0.0
    if stays < 0.99:
        return stays, 1 - stays
    moves = 0.0
    for entry in range(1, count):
        moves += fire.odds[step, entry]
    return stays, moves


@kernel
def exchange(
    att: FireTables, dfn: FireTables, rnd: RoundRules, step: int, context: int, a: int, d: int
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
def is_halted(rnd: RoundRules, a: int, d: int) -> bool:
    """Whether no round starts at a pair: a side is destroyed, or leaves."""
    if rnd.fighting_a[a] <= rnd.halt_a or rnd.fighting_d[d] <= rnd.halt_d:
        return True
    return len(rnd.leaves) > 0 and rnd.leaves[a, d] != 0


@kernel
def context_of(att: FireTables, dfn: FireTables, rnd: RoundRules, a: int, d: int) -> int:
    timing_a = att.timing[att.own_class[a], att.enemy_class[d]]
    return int(timing_a * rnd.timings_d + dfn.timing[dfn.own_class[d], dfn.enemy_class[a]])


@kernel
def layer_of(steps: int, contexts: int, repeats: bool, context: int, step: int) -> int:
    """Layer 0 is the start of a round. The last is its end, unless the round repeats."""
    if step == 0 or (step == steps and repeats):
        return 0
    return 1 + (contexts * (steps - 1) if step == steps else context * (steps - 1) + step - 1)
