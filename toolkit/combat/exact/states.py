"""Every state that one side can reach, and where each kind of hit leads."""

import numpy as np

from toolkit.combat.array_types import Flags, Ints
from toolkit.combat.exact.compiling import fastest, is_compiled, wait_until_compiled
from toolkit.combat.exact.kernel.reachable_states import explore, renumber
from toolkit.combat.exact.limits import MOST_STATES, TooLarge
from toolkit.combat.exact.recipes import Move, recipe_book
from toolkit.combat.fire.fire_rules import FireRules
from toolkit.combat.setup.order_of_loss import Army

_MOST_UNCOMPILED = 5_000


class States:
    """States are numbered so that every move leads to a later one; 0 is the start.

    For each move and state, `next` is where it leads, `run` how many such moves in a row lead to
    the very next state, and `narrow` whether some unit there is out of its reach. `room` is how
    many plain hits of its kind the state can take. `ever` says whether a move changes any state.
    """

    def __init__(self, army: Army, moves: tuple[Move, ...], rules: FireRules) -> None:
        self.army = army
        self.place = {move: place for place, move in enumerate(moves)}
        key = "recipes", army.roster, army.layout, moves
        book = rules.remember(key, lambda: recipe_book(army, moves))
        found, leads = _explored(army.first_state()[0], book.recipes, book.is_hit)
        if len(found) > MOST_STATES:
            raise TooLarge
        order = np.lexsort(-found.T[book.columns]) if army.stacks else np.zeros(1, np.int64)
        self.points: Ints = found[order]
        numbered = fastest(renumber)(self.points, leads, order, book.blind)
        self.next, self.run, self.narrow, self.ever = numbered
        self.room: Ints = book.within @ self.points[:, : len(army.stacks)].T
        self.census = army.census(self.points)
        self.fighting = army.total(self.census.alive, army.hittable)

    def __len__(self) -> int:
        return len(self.points)


def _explored(start: Ints, recipes: Ints, is_hit: Flags) -> tuple[Ints, Ints]:
    """The search cannot be paused, so a long one waits for the compiled kernel."""
    if not is_compiled():
        found, leads = fastest(explore)(start, recipes, is_hit, _MOST_UNCOMPILED)
        if len(found) <= _MOST_UNCOMPILED:
            return found, leads
        wait_until_compiled()
    return fastest(explore)(start, recipes, is_hit, MOST_STATES)
