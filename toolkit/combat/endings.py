"""The ways in which a battle ended, as either engine reports them."""

from typing import NamedTuple

from toolkit.combat.setup.order_of_loss import Floats, Ints

NOBODY_LEFT = -1
LATER = 10**6
"""Stands for any round after the special ones, where rounds were not counted."""


class Endings(NamedTuple):
    chance: Floats
    states: tuple[Ints, Ints]
    """Some states of each side."""
    which: tuple[Ints, Ints]
    """Each ending's place among those."""
    left: Ints
    """The side that retreated, or NOBODY_LEFT."""
    rounds: Ints
    error_bound: float
    method: str
