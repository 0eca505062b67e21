"""Runs the kernel over one round, in slices, so that progress shows and Cancel works."""

from collections.abc import Callable

import numpy as np

from toolkit.combat.array_types import Floats, Ints
from toolkit.combat.exact.compiling import fastest, is_compiled
from toolkit.combat.exact.kernel.arrays import (
    AIMED_MOVE,
    END_DIE,
    OUT_OF_ROOM,
    ROW,
    FireTables,
    RoundRules,
    Rows,
)
from toolkit.combat.exact.kernel.early_fire import EarlyWork
from toolkit.combat.exact.kernel.forward import forward
from toolkit.combat.exact.kernel.forward_in_rows import BLOCK, RowWork, forward_in_rows
from toolkit.combat.exact.limits import MOST_CELLS, TooLarge
from toolkit.combat.exact.tables import RoundTables

_PAIRS_IN_A_SLICE = 20_000
_UNCOMPILED_SLICE = 50
_FEW_PAIRS = 100
_NO_RUNS = np.zeros(0, np.int64)
_ONE_STEP = [False], [0, 1], [0, 1]
_WITH_EARLY_FIRE = [False, False], [0, 0, 1], [0, 1, 2]
"""`RoundRules.always`, and each side's `FireTables.steps`."""


def run_round(
    tables: RoundTables,
    rnd: RoundRules,
    pairs: Ints,
    chances: Floats,
    least: float,
    advance: Callable[[float], None],
) -> tuple[Ints, Floats]:
    """Rows of the attacker's state, the defender's and how the pair came out; and their chances."""
    att, dfn = tables.fire
    height, width, steps = len(rnd.fighting_a), len(rnd.fighting_d), len(tables.phases)
    run: Callable[..., int] = forward
    row_size, work = tables.layers(rnd.repeats) * width, []
    if height * width > _FEW_PAIRS and _moves_in_rows(att, dfn, rnd):
        run, work = forward_in_rows, [_row_work(att, dfn, height, width)]
        row_size = (1 + steps) * width
    room = 3 * width + min(2 * (height + width), 100_000)
    rows = Rows(
        cells=np.empty(max(row_size, min(height * row_size, MOST_CELLS))),
        slot=np.full(height, -1),
        free=np.empty(height, np.int64),
        cursor=np.zeros(4, np.int64),
        out=np.empty((3, room), np.int64),
        out_chance=np.empty(room),
        per_step=np.empty((2, steps)),
        sizes=np.empty((steps, 2), np.int64),
    )
    pairs = np.ascontiguousarray(pairs)
    found: list[Ints] = []
    found_chances: list[Floats] = []
    while True:
        most = _PAIRS_IN_A_SLICE if is_compiled() else _UNCOMPILED_SLICE
        count = fastest(run)(att, dfn, rnd, rows, pairs, chances, least, most, *work)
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


def _moves_in_rows(att: FireTables, dfn: FireTables, rnd: RoundRules) -> bool:
    """Whether the round is one that `forward_in_rows` can fight."""
    width = len(rnd.fighting_d)
    shape = rnd.always.tolist(), att.steps.tolist(), dfn.steps.tolist()
    return (
        shape in (_ONE_STEP, _WITH_EARLY_FIRE)
        and rnd.undo_step < 0
        and att.run[0, 0] == width - 1
        and dfn.scratch.shape[1] * width <= MOST_CELLS
        and dfn.volleys[0, AIMED_MOVE] < 0
        and all(map(_is_plain, (att, dfn)))
    )


def _is_plain(fire: FireTables) -> bool:
    """Its last volley is of ordinary hits, and its dice do not depend on the enemy's state."""
    if len(fire.throws) != 1:
        return False
    move, aimed_move, _, _, _, limit, *specials = fire.volleys[-1].tolist()
    return (move, aimed_move, limit) == (0, -1, -1) and not any(specials)


def _row_work(att: FireTables, dfn: FireTables, height: int, width: int) -> RowWork:
    results, blocks = dfn.scratch.shape[1], -(-width // BLOCK)
    return RowWork(
        answer=np.zeros((results, width)),
        peaks=np.zeros((results, blocks)),
        owed=np.zeros(att.scratch.shape[1]),
        row=np.zeros(width),
        row_peaks=np.zeros(blocks),
        owing=np.zeros(height, np.int64),
        spans=np.zeros((height, 2), np.int64),
        notes=np.zeros(5, np.int64),
        early=EarlyWork(np.zeros(width), np.ones(width), np.zeros(width), _early_runs(dfn)),
    )


def _early_runs(dfn: FireTables) -> Ints:
    if len(dfn.volleys) == 1:
        return _NO_RUNS
    throws = dfn.throws[0, :, : dfn.volleys[0, END_DIE]]
    changes = np.flatnonzero((throws[1:] != throws[:-1]).any(axis=1)) + 1
    return np.array([0, *changes, len(throws)], np.int64)
