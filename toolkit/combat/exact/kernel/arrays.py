"""The tables that the kernel reads, and its room to work in."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from toolkit.combat.setup.order_of_loss import Flags, Floats, Ints

NEGLIGIBLE = 1e-22
"""Chances below this are cut from the ends of a hit distribution."""
TIE = 1e-9
"""Leaving must be better than fighting on by more than this."""

MOVE, AIMED_MOVE, BASE, FIRST_DIE, END_DIE, LIMIT, REROLLS, DOUBLES, LOW_LUCK = range(9)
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
