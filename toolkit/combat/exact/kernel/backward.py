"""Works out the value of fighting on, from the end of a battle to its start."""

import numpy as np

from toolkit.combat.array_types import Flags, Floats
from toolkit.combat.exact.kernel.arrays import (
    TIE,
    FireTables,
    RoundRules,
)
from toolkit.combat.exact.kernel.compiled import compiled, kernel
from toolkit.combat.exact.kernel.exchange import context_of, exchange, layer_of


@kernel
def _expected(
    att: FireTables, dfn: FireTables, step: int, count_a: int, count_d: int, values: Floats
) -> float:
    total = 0.0
    for one in range(count_a):
        row, inner = values[dfn.to[step, one]], 0.0
        for other in range(count_d):
            inner += att.odds[step, other] * row[np.uint64(att.to[step, other])]
        total += dfn.odds[step, one] * inner
    return total


@compiled
def backward(
    att: FireTables,
    dfn: FireTables,
    rnd: RoundRules,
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
        own = context_of(att, dfn, rnd, a, d)
        settled = rnd.loss_d[d] - rnd.loss_a[a] + (prize[a] if rnd.fighting_d[d] == 0 else 0.0)
        after = 0.0 if rnd.repeats else values[len(values) - 1, a, d]
        for layer in range(len(values)):
            values[layer, a, d] = 0.0
        fight, reaches, leaves = 0.0, 1.0, 0.0
        for context in range(contexts):
            for step in range(0 if context == own else 1, steps):
                count_a, count_d, stays, moves = exchange(att, dfn, rnd, step, context, a, d)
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
