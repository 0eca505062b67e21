"""One side's states, numbered as they are found, and what befalls them."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from toolkit.combat.fire.moment import Presence
from toolkit.combat.fire.weapons import Aim, Blow, Removal, Troops
from toolkit.combat.setup.order_of_loss import Army
from toolkit.combat.setup.troops import JOINS, WAITING, WITHDRAWN
from toolkit.rules.model.effects.base import applies
from toolkit.rules.model.effects.combat import Repair


class ChainSide:
    """A state is a number; 0 is the start. Its `points` are laid out as `Army` says."""

    def __init__(self, army: Army) -> None:
        self.army, self._width = army, len(army.stacks)
        self.points: list[tuple[int, ...]] = []
        self.presence: list[Presence] = []
        self.present: list[Troops] = []
        """The troops in the fight that can be hit."""
        self._numbers: dict[tuple[int, ...], int] = {}
        self._order = cache(army.order_for)
        self.hit, self.room = cache(self._hit), cache(self._room)
        self._number(army.first_state()[0].tolist())

    def _number(self, points: list[int]) -> int:
        key = tuple(points)
        if key not in self._numbers:
            self._numbers[key] = len(self.points)
            census = self.army.census(np.array([points], np.int64))
            alive, damaged = tuple(census.alive[0].tolist()), tuple(census.damaged[0].tolist())
            self.points.append(key)
            self.presence.append(Presence(alive, damaged))
            self.present.append(frozenset(troop for troop in self.army.hittable if alive[troop]))
        return self._numbers[key]

    def fighting(self, state: int) -> int:
        return sum(self.presence[state].alive[troop] for troop in self.present[state])

    def _places(self, troops: Troops) -> list[int]:
        return [place for place, stack in enumerate(self.army.stacks) if stack.troop in troops]

    def _block(self, fate: str) -> int:
        return (self.army.fates.index(fate) + 1) * self._width

    def _room(self, state: int, aim: Aim) -> int:
        """The hits of a kind that a state can take."""
        return sum(self.points[state][place] for place in self._places(aim.targets))

    def _hit(self, state: int, aim: Aim, hits: int) -> int:
        points = list(self.points[state])
        for place, floor in self._order(*aim):
            lost = max(0, min(hits, points[place] - floor))
            points[place], hits = points[place] - lost, hits - lost
        return self._number(points)

    def suffer(self, start: int, blows: Sequence[Blow]) -> int:
        """Hits that run out of targets make the one kind placed before them go elsewhere."""
        state, placed = start, list[Aim]()
        for aim, size, drives_off in blows:
            if drives_off:
                order = [place for place, floor in self._order(*aim) if not floor]
                state = self._take_out(state, order, size, WITHDRAWN)
                continue
            before, state = state, self.hit(state, aim, size)
            if len(placed) == 1 and aim != placed[0] and not aim.prefer:
                room = self.room(before, aim)
                if size > room:
                    moved = min(size - room, self.room(start, aim) - room)
                    state = self.hit(state, placed[0], moved)
            if aim not in placed:
                placed.append(aim)
        return state

    def use_up(self, state: int, troop: int, count: int) -> int:
        return self._take_out(state, self._places(frozenset([troop])), count, None)

    def _take_out(self, state: int, places: list[int], count: int, fate: str | None) -> int:
        """So many whole units. Each that has several hit points is a stack here."""
        points = list(self.points[state])
        for place in places:
            is_sturdy = self.army.stacks[place].hit_points > 1
            gone = min(count, min(1, points[place]) if is_sturdy else points[place])
            moved = gone * points[place] if is_sturdy else gone
            points[place], count = points[place] - moved, count - gone
            if fate:
                points[self._block(fate) + place] += moved
        return self._number(points)

    def remove(self, state: int, removal: Removal) -> int:
        points = list(self.points[state])
        source = self._block(WAITING) if removal.fate == JOINS else 0
        for place in self._places(removal.troops):
            moved, points[source + place] = points[source + place], 0
            if removal.fate != "destroyed":
                points[place + (0 if source else self._block(removal.fate))] += moved
        return self._number(points)

    @applies(Repair)
    def repair(self, state: int, troops: Troops, terms: Repair) -> int:
        points, full = list(self.points[state]), [s.hit_points for s in self.army.stacks]
        hurt = [place for place in self._places(troops) if 0 < points[place] < full[place]]
        for place in hurt[::-1][: terms.at_most]:
            points[place] = min(full[place], points[place] + terms.by)
        return self._number(points)
