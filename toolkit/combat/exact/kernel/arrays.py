"""The tables that the kernel reads, and its room to work in."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from toolkit.combat.array_types import Flags, Floats, Ints

NEGLIGIBLE = 1e-22
"""Chances below this are cut from the ends of a hit distribution."""
TIE = 1e-9
"""Leaving must be better than fighting on by more than this."""

VOLLEY_COLUMNS = 9
MOVE, AIMED_MOVE, BASE, FIRST_DIE, END_DIE, LIMIT, REROLLS, DOUBLES, LOW_LUCK = range(9)
"""Those of `FireTables.volleys`. With an aimed move, a result is ordinary + BASE × aimed hits."""
CARRIED, HALTED, UNDONE = range(3)
"""How a pair came out: it fought the round, it stopped before it, or a step was taken back."""
ROW, INPUT, FREE, MADE = range(4)
"""The places in `Rows.cursor`: the next row and input pair, and the rows freed and made."""
OUT_OF_ROOM = -1


class FireTables(NamedTuple):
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
    room: Ints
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


class RoundRules(NamedTuple):
    """What happens around the fire of one round."""

    always: Flags
    """Steps that take place even when a side has nothing left."""
    fighting_a: Ints
    fighting_d: Ints
    halt_a: int
    halt_d: int
    """The round does not start for a side with this many units or fewer."""
    leaves: NDArray[np.int8]
    """By pair, if not empty: who chooses to leave before the round (1 attacker, 2 defender)."""
    timings_a: int
    timings_d: int
    repeats: bool
    """Whether it is fought again and again, to the end of the battle."""
    is_steady: bool
    """Whether all later rounds are like it, so that a round with no chance of a hit is the last."""
    undo_step: int
    undo_sign: float
    """The step that may be taken back, or -1; and 1 if the attacker decides that, else -1."""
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
