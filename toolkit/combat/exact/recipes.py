"""A side's moves, in the form that `reachable_states` reads."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from toolkit.combat.array_types import Flags, Ints
from toolkit.combat.exact.kernel.reachable_states import DESTROYED, END, MUST_BE_EMPTY
from toolkit.combat.fire.weapons import Aim, Removal
from toolkit.combat.setup.order_of_loss import Army
from toolkit.combat.setup.troops import JOINS, WAITING

Move = Aim | Removal
"""A kind of hit, or a removal, which the kernel treats as one."""


class RecipeBook(NamedTuple):
    """It holds for all armies of one roster and layout. The first four go by move."""

    recipes: Ints
    is_hit: Flags
    within: Ints
    blind: Flags
    columns: Ints
    """Those of a state, from the one that weighs least in its number."""


def recipe_book(army: Army, moves: Sequence[Move]) -> RecipeBook:
    recipes = [_recipe(army, move) for move in moves]
    longest = max(map(len, recipes)) + 1
    # Stacks lost last weigh most, so that ordinary hits run through neighbouring states.
    # Within a stack, points move only from waiting to the fight, and from there to leaving.
    width, places = len(army.stacks), [None, *army.fates]
    blocks = sorted(range(len(places)), key=lambda n: (places[n] == WAITING, places[n] is None))
    columns = [block * width + stack for stack in range(width) for block in blocks]
    return RecipeBook(
        recipes=np.array([recipe + [(END, 0)] * (longest - len(recipe)) for recipe in recipes]),
        is_hit=np.array([isinstance(move, Aim) for move in moves]),
        within=np.array([_within(army, move) for move in moves], np.int64),
        blind=np.array([_blind(army, move) for move in moves], np.bool_),
        columns=np.array(columns, np.int64),
    )


def _recipe(army: Army, move: Move) -> list[tuple[int, int]]:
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


def _within(army: Army, move: Move) -> list[bool]:
    """The stacks that a plain hit may strike; none for any other move."""
    targets = move.targets if isinstance(move, Aim) and not move.prefer else ()
    return [stack.troop in targets for stack in army.stacks]


def _blind(army: Army, move: Move) -> list[bool]:
    """The stacks that a move may not strike freely."""
    out_of_reach = army.hittable
    if isinstance(move, Aim) and not move.prefer:
        out_of_reach -= move.targets
    return [stack.troop in out_of_reach for stack in army.stacks]
