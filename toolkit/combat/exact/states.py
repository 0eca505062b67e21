"""Every state that one side can reach, and where each kind of hit leads."""

from collections.abc import Sequence

import numpy as np

from toolkit.combat.array_types import Flags, Ints
from toolkit.combat.exact.compiling import fastest, is_compiled, wait_until_compiled
from toolkit.combat.exact.kernel.reachable_states import (
    DESTROYED,
    END,
    MUST_BE_EMPTY,
    explore,
    renumber,
)
from toolkit.combat.exact.limits import MOST_STATES, TooLarge
from toolkit.combat.fire.weapons import Aim, Removal
from toolkit.combat.setup.order_of_loss import Army
from toolkit.combat.setup.troops import JOINS, WAITING

Move = Aim | Removal
"""A kind of hit, or a removal, which the kernel treats as one."""

_MOST_UNCOMPILED = 5_000


class States:
    """States are numbered so that every move leads to a later one; 0 is the start.

    For each move and state, `next` is where it leads, `run` how many such moves in a row lead to
    the very next state, and `narrow` whether some unit there is out of its reach. `room` is how
    many plain hits of its kind the state can take. `ever` says whether a move changes any state.
    """

    def __init__(self, army: Army, moves: Sequence[Move]) -> None:
        self.army = army
        self.place = {move: place for place, move in enumerate(moves)}
        recipes = [self._recipe(move) for move in moves]
        longest = max(map(len, recipes)) + 1
        table = np.array([recipe + [(END, 0)] * (longest - len(recipe)) for recipe in recipes])
        is_hit = np.array([isinstance(move, Aim) for move in moves])
        found, leads = _explored(army.first_state()[0], table, is_hit)
        if len(found) > MOST_STATES:
            raise TooLarge
        # Stacks lost last weigh most, so that ordinary hits run through neighbouring states.
        # Within a stack, points move only from waiting to the fight, and from there to leaving.
        width, places = len(army.stacks), [None, *army.fates]
        blocks = sorted(range(len(places)), key=lambda n: (places[n] == WAITING, places[n] is None))
        columns = [block * width + stack for stack in range(width) for block in blocks]
        order = np.lexsort(-found.T[columns]) if columns else np.zeros(1, np.int64)
        blind = np.array([self._blind(move) for move in moves], np.bool_).reshape(len(moves), width)
        self.points: Ints = found[order]
        numbered = fastest(renumber)(self.points, leads, order, blind)
        self.next, self.run, self.narrow, self.ever = numbered
        within = np.array([self._within(move) for move in moves], np.int64)
        self.room: Ints = within.reshape(len(moves), width) @ self.points[:, :width].T
        self.census = army.census(self.points)
        self.fighting = army.total(self.census.alive, army.hittable)

    def __len__(self) -> int:
        return len(self.points)

    def _recipe(self, move: Move) -> list[tuple[int, int]]:
        """A move as `reachable_states` reads it."""
        army = self.army
        if isinstance(move, Aim):
            return army.order_for(*move)
        width = len(army.stacks)
        places = [place for place, stack in enumerate(army.stacks) if stack.troop in move.troops]
        if move.fate == JOINS:
            return [((army.fates.index(WAITING) + 1) * width + place, place) for place in places]
        guards = [
            (place, MUST_BE_EMPTY)
            for place, stack in enumerate(army.stacks)
            if move.defenceless and stack.troop in army.hittable - move.troops
        ]
        block = army.fates.index(move.fate) + 1 if move.fate in army.fates else 0
        return guards + [(place, block * width + place if block else DESTROYED) for place in places]

    def _within(self, move: Move) -> list[bool]:
        """The stacks that a plain hit may strike; none for any other move."""
        targets = move.targets if isinstance(move, Aim) and not move.prefer else ()
        return [stack.troop in targets for stack in self.army.stacks]

    def _blind(self, move: Move) -> list[bool]:
        """The stacks that a move may not strike freely."""
        out_of_reach = self.army.hittable
        if isinstance(move, Aim) and not move.prefer:
            out_of_reach -= move.targets
        return [stack.troop in out_of_reach for stack in self.army.stacks]


def _explored(start: Ints, recipes: Ints, is_hit: Flags) -> tuple[Ints, Ints]:
    """The search cannot be paused, so a long one waits for the compiled kernel."""
    if not is_compiled():
        found, leads = fastest(explore)(start, recipes, is_hit, _MOST_UNCOMPILED)
        if len(found) <= _MOST_UNCOMPILED:
            return found, leads
        wait_until_compiled()
    return fastest(explore)(start, recipes, is_hit, MOST_STATES)
