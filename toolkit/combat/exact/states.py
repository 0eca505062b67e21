"""Every state that one side can reach, and where each kind of hit leads."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from toolkit.combat.army import Army, Flags, Ints
from toolkit.combat.exact.compiled import TooLarge, compiled
from toolkit.combat.weapons import Aim, Removal

MOST_STATES = 500_000
Move = Aim | Removal
"""A kind of hit, or a removal, which the kernel treats as one."""

_END, _DESTROYED, _MUST_BE_EMPTY = -1, -1, -2


class States:
    """States are numbered so that every move leads to a later one; 0 is the start."""

    def __init__(self, army: Army, moves: Sequence[Move]) -> None:
        self.army = army
        self.place = {move: place for place, move in enumerate(moves)}
        recipes = [self._recipe(move) for move in moves]
        longest = max(map(len, recipes)) + 1
        table = np.array([recipe + [(_END, 0)] * (longest - len(recipe)) for recipe in recipes])
        is_hit = np.array([isinstance(move, Aim) for move in moves])
        found, leads = _explore(army.first_state()[0], table, is_hit, MOST_STATES)
        if len(found) > MOST_STATES:
            raise TooLarge
        # Stacks lost last weigh most, so that ordinary hits run through neighbouring states.
        width, blocks = len(army.stacks), len(army.fates) + 1
        columns = [block * width + s for s in range(width) for block in reversed(range(blocks))]
        order = np.lexsort(-found.T[columns]) if columns else np.zeros(1, np.int64)
        blind = np.array([self._blind(move) for move in moves], np.bool_).reshape(len(moves), width)
        self.points: Ints = found[order]
        self.next, self.run, self.narrow, self.ever = _renumber(self.points, leads, order, blind)
        """For each move and state: where it leads; how many such moves in a row lead to the very
        next state; whether some unit there is out of its reach. Then whether it ever does a thing."""
        self.census = army.census(self.points)
        self.fighting = army.total(self.census.alive, army.hittable)

    def __len__(self) -> int:
        return len(self.points)

    def _recipe(self, move: Move) -> list[tuple[int, int]]:
        army = self.army
        if isinstance(move, Aim):
            return army.order_for(*move)
        width = len(army.stacks)
        guards = [
            (place, _MUST_BE_EMPTY)
            for place, stack in enumerate(army.stacks)
            if move.defenceless and stack.troop in army.hittable - move.troops
        ]
        block = army.fates.index(move.fate) + 1 if move.fate in army.fates else 0
        return guards + [
            (place, block * width + place if block else _DESTROYED)
            for place, stack in enumerate(army.stacks)
            if stack.troop in move.troops
        ]

    def _blind(self, move: Move) -> list[bool]:
        out_of_reach = self.army.hittable
        if isinstance(move, Aim) and not move.prefer:
            out_of_reach -= move.targets
        return [stack.troop in out_of_reach for stack in self.army.stacks]


@compiled
def _apply(state: Ints, recipe: Ints, is_hit: bool) -> None:
    for entry in range(len(recipe)):
        column, operand = recipe[entry, 0], recipe[entry, 1]
        if column == _END:
            return
        if is_hit:
            if state[column] > operand:
                state[column] -= 1
                return
        elif operand == _MUST_BE_EMPTY:
            if state[column] > 0:
                return
        else:
            if operand != _DESTROYED:
                state[operand] += state[column]
            state[column] = 0


@compiled
def _slot(found: Ints, index: Ints, place: int) -> int:
    """Where the state at `place` stands, or would stand, in the hash index."""
    width, code = found.shape[1], 0
    for column in range(width):
        code = (code * 1_000_003 + found[place, column]) * 2_654_435_761 >> 7
    slot = code & (len(index) - 1)
    while index[slot] >= 0:
        column = 0
        while column < width and found[index[slot], column] == found[place, column]:
            column += 1
        if column == width:
            break
        slot = (slot + 1) & (len(index) - 1)
    return slot


@compiled
def _grown(table: Ints) -> Ints:
    larger = np.empty((2 * table.shape[0], table.shape[1]), np.int64)
    for row in range(table.shape[0]):
        for column in range(table.shape[1]):
            larger[row, column] = table[row, column]
    return larger


@compiled
def _explore(start: Ints, recipes: Ints, is_hit: Flags, most: int) -> tuple[Ints, Ints]:
    found = np.empty((128, len(start)), np.int64)
    leads = np.empty((128, len(recipes)), np.int64)
    index = np.full(256, -1, np.int64)
    for column in range(len(start)):
        found[0, column] = start[column]
    index[_slot(found, index, 0)] = 0
    count, state = 1, 0
    while state < count <= most:
        for move in range(len(recipes)):
            if count == len(found):
                found, leads = _grown(found), _grown(leads)
                index = np.full(2 * len(found), -1, np.int64)
                for known in range(count):
                    index[_slot(found, index, known)] = known
            for column in range(len(start)):
                found[count, column] = found[state, column]
            _apply(found[count], recipes[move], is_hit[move])
            slot = _slot(found, index, count)
            if index[slot] < 0:
                index[slot] = count
                count += 1
            leads[state, move] = index[slot]
        state += 1
    return found[:count], leads[:count]


@compiled
def _renumber(points: Ints, leads: Ints, order: Ints, blind: Flags) -> tuple[Any, Any, Any, Any]:
    count, moves = leads.shape
    number = np.empty(count, np.int64)
    for state in range(count):
        number[order[state]] = state
    following = np.empty((moves, count), np.int64)
    run = np.zeros((moves, count), np.int64)
    narrow = np.zeros((moves, count), np.bool_)
    ever = np.zeros(moves, np.bool_)
    for move in range(moves):
        for state in range(count - 1, -1, -1):
            following[move, state] = number[leads[order[state], move]]
            ever[move] |= following[move, state] != state
            if following[move, state] == state + 1:
                run[move, state] = run[move, state + 1] + 1
            for stack in range(blind.shape[1]):
                narrow[move, state] |= blind[move, stack] and points[state, stack] > 0
    return following, run, narrow, ever
