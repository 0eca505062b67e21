"""Spares the kernel the step that removes a defender's last, defenceless units.

Where that step always ends the battle at the same number of units, the battle can simply stop
there, and they are removed afterwards. That often leaves a round that moves in rows.
"""

from typing import NamedTuple

import numpy as np

from toolkit.combat.array_types import Ints
from toolkit.combat.exact.states import States
from toolkit.combat.exact.throws import RoundThrows
from toolkit.combat.roles import ATTACKER, DEFENDER


class Overrun(NamedTuple):
    units: int
    """A defender with this many or fewer is overrun, if any attacker is left."""
    leads_to: Ints
    """By the defender's state."""


def take_overrun(collected: list[RoundThrows], phase: int, states: list[States]) -> Overrun | None:
    """Take the volley of a round's last phase out of the attacker's throws, if it is such a one."""
    own, theirs = ([v for v in throws.volleys if v.phase == phase] for throws in collected)
    if theirs or len(own) != 1:
        return None
    throws, attackers, defenders = collected[ATTACKER], states[ATTACKER], states[DEFENDER]
    happens = np.zeros((len(throws.timings) * throws.timing.shape[1], len(attackers)))
    for cells in throws.volleys[own[0]].values():
        for cell, count in cells:
            happens[cell] += count
    leads_to, fighting = defenders.next[defenders.place[own[0].move]], defenders.fighting
    is_overrun = leads_to != np.arange(len(defenders))
    units = int(fighting[is_overrun].max(initial=0))
    is_sure = happens[:, attackers.fighting > 0].all() and not fighting[leads_to[is_overrun]].any()
    if not (is_sure and np.array_equal(is_overrun, (fighting > 0) & (fighting <= units))):
        return None
    del throws.volleys[own[0]]
    return Overrun(units, leads_to)
