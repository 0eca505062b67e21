"""The ways in which a battle ended, as either engine reports them."""

from typing import NamedTuple

from toolkit.combat.array_types import Flags, Floats, Ints
from toolkit.combat.roles import Role

NO_RETREAT = -1
LATER = 10**6
"""Stands for any round after the special ones, where rounds were not counted."""


class Endings(NamedTuple):
    chance: Floats
    states: tuple[Ints, Ints]
    """Some states of each side."""
    which: tuple[Ints, Ints]
    """Each ending's place among those."""
    retreated: Ints
    """The side that did, or NO_RETREAT."""
    rounds: Ints
    error_bound: float
    method: str

    def states_of(self, side: Role) -> Ints:
        """A side's state in each ending."""
        return self.states[side][self.which[side]]

    def has_retreated(self, side: Role) -> Flags:
        found: Flags = self.retreated == int(side)  # numpy is slow to compare with an enum
        return found
