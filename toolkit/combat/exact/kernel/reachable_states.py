"""Finds every state that a side can reach, and numbers them.

A move's recipe is a list of pairs. For a hit, each is a column and its floor: the first column
above its floor loses a point. For a removal, each is a column and where its points go.
"""

from typing import Any

import numpy as np

from toolkit.combat.array_types import Flags, Ints
from toolkit.combat.exact.kernel.compiled import allocating, kernel

END, DESTROYED, MUST_BE_EMPTY = -1, -1, -2


@kernel
def _apply(state: Ints, recipe: Ints, is_hit: bool) -> None:
    for entry in range(len(recipe)):
        column, operand = recipe[entry, 0], recipe[entry, 1]
        if column == END:
            return
        if is_hit:
            if state[column] > operand:
                state[column] -= 1
                return
        elif operand == MUST_BE_EMPTY:
            if state[column] > 0:
                return
        else:
            if operand != DESTROYED:
                state[operand] += state[column]
            state[column] = 0


@kernel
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


@allocating
def _grown(table: Ints) -> Ints:
    larger = np.empty((2 * table.shape[0], table.shape[1]), np.int64)
    for row in range(table.shape[0]):
        for column in range(table.shape[1]):
            larger[row, column] = table[row, column]
    return larger


@allocating
def explore(start: Ints, recipes: Ints, is_hit: Flags, most: int) -> tuple[Ints, Ints]:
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


@allocating
def renumber(points: Ints, leads: Ints, order: Ints, blind: Flags) -> tuple[Any, Any, Any, Any]:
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
