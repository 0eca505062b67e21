"""Sorts states into classes: those that no rule in play can tell apart."""

from typing import NamedTuple

import numpy as np

from toolkit.combat.exact.states import States
from toolkit.combat.fire.active_effects import Probe
from toolkit.combat.fire.fire_rules import Presence
from toolkit.combat.setup.order_of_loss import Ints


class Classes(NamedTuple):
    of_state: Ints
    examples: list[Presence]

    def members(self, number: int) -> Ints | slice:
        return slice(None) if len(self.examples) == 1 else np.flatnonzero(self.of_state == number)


def classify(states: States, probes: list[Probe]) -> Classes:
    census = states.census
    of_state, firsts = np.zeros(len(states), np.int64), [0]
    for probe in probes:
        counts = census.damaged if probe.reads == "damaged" else census.alive
        reading = states.army.total(counts, probe.troops)
        if probe.reads == "any":
            reading = np.minimum(reading, 1)
        code = of_state * (reading.max() + 1) + reading
        _, first, of_state = np.unique(code, return_index=True, return_inverse=True)
        firsts = first.tolist()
    examples = [Presence(census.alive[s].tolist(), census.damaged[s].tolist()) for s in firsts]
    return Classes(of_state, examples)
