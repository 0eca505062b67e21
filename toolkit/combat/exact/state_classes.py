"""Sorts states into classes: those that no rule in play can tell apart."""

from typing import NamedTuple

import numpy as np

from toolkit.combat.array_types import Ints
from toolkit.combat.exact.states import States
from toolkit.combat.fire.battle_effects import CountRead
from toolkit.combat.fire.moment import Presence


class StateClasses(NamedTuple):
    of_state: Ints
    examples: list[Presence]

    def members(self, number: int) -> Ints | slice:
        return slice(None) if len(self.examples) == 1 else np.flatnonzero(self.of_state == number)


def classify(states: States, counts_read: list[CountRead]) -> StateClasses:
    census = states.census
    of_state, firsts = np.zeros(len(states), np.int64), [0]
    for count in counts_read:
        units = census.damaged if count.kind == "damaged" else census.alive
        reading = states.army.total(units, count.troops)
        if count.kind == "any":
            reading = np.minimum(reading, 1)
        code = of_state * (reading.max() + 1) + reading
        _, first, of_state = np.unique(code, return_index=True, return_inverse=True)
        firsts = first.tolist()
    examples = [Presence(census.alive[s].tolist(), census.damaged[s].tolist()) for s in firsts]
    return StateClasses(of_state, examples)
