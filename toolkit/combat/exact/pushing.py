"""Runs the kernel over one round, in slices, so that progress shows and Cancel works."""

from collections.abc import Callable
from functools import partial

import numpy as np

from toolkit.combat.exact.kernel.arrays import OUT_OF_ROOM, ROW, Guns, Round, Rows
from toolkit.combat.exact.kernel.chain import BLOCK, Chain, forward_in_rows
from toolkit.combat.exact.kernel.forward import forward
from toolkit.combat.exact.limits import MOST_CELLS, TooLarge
from toolkit.combat.exact.tables import Program
from toolkit.combat.setup.order_of_loss import Floats, Ints

_PAIRS_IN_A_SLICE = 20_000
_FEW_PAIRS = 100


def push(
    program: Program,
    rnd: Round,
    pairs: Ints,
    chances: Floats,
    least: float,
    advance: Callable[[float], None],
) -> tuple[Ints, Floats]:
    """Rows of the attacker's state, the defender's and how the pair came out; and their chances."""
    att, dfn = program.guns
    height, width, steps = len(rnd.fighting_a), len(rnd.fighting_d), len(program.phases)
    run: Callable[..., int] = forward
    row_size = program.layers(rnd.repeats) * width
    if height * width > _FEW_PAIRS and _is_chain(att, dfn, rnd):
        run, row_size = partial(forward_in_rows, chain=_chain(att, dfn, height, width)), 2 * width
    room = 3 * width + min(2 * (height + width), 100_000)
    rows = Rows(
        np.empty(max(row_size, min(height * row_size, MOST_CELLS))),
        np.full(height, -1),
        np.empty(height, np.int64),
        np.zeros(4, np.int64),
        np.empty((3, room), np.int64),
        np.empty(room),
        np.empty((2, steps)),
        np.empty((steps, 2), np.int64),
    )
    pairs = np.ascontiguousarray(pairs)
    found: list[Ints] = []
    found_chances: list[Floats] = []
    while True:
        count = run(att, dfn, rnd, rows, pairs, chances, least, _PAIRS_IN_A_SLICE)
        done = rows.cursor[ROW]
        if done == OUT_OF_ROOM:
            raise TooLarge
        if done == height and not found:
            return rows.out[:, :count], rows.out_chance[:count]
        found.append(rows.out[:, :count].copy())
        found_chances.append(rows.out_chance[:count].copy())
        if done == height:
            return np.concatenate(found, axis=1), np.concatenate(found_chances)
        advance(done / height)


def _is_chain(att: Guns, dfn: Guns, rnd: Round) -> bool:
    width = len(rnd.fighting_d)
    return (
        rnd.always.tolist() == [False]
        and rnd.undo_step < 0
        and att.run[0, 0] == width - 1
        and dfn.scratch.shape[1] * width <= MOST_CELLS
        and all(map(_is_plain, (att, dfn)))
    )


def _is_plain(guns: Guns) -> bool:
    """One volley of ordinary hits, whatever the enemy's state."""
    if len(guns.volleys) != 1 or len(guns.throws) != 1:
        return False
    move, aimed_move, _, _, _, limit, *specials = guns.volleys[0].tolist()
    return (move, aimed_move, limit) == (0, -1, -1) and not any(specials)


def _chain(att: Guns, dfn: Guns, height: int, width: int) -> Chain:
    results, blocks = dfn.scratch.shape[1], -(-width // BLOCK)
    return Chain(
        np.zeros((results, width)),
        np.zeros((results, blocks)),
        np.zeros(att.scratch.shape[1]),
        np.zeros(width),
        np.zeros(blocks),
        np.zeros(height, np.int64),
        np.zeros((height, 2), np.int64),
        np.zeros(5, np.int64),
    )
