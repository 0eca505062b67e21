"""What holds for one side's troops, whatever their numbers."""

from collections.abc import Mapping, Sequence
from functools import cached_property

import numpy as np

from toolkit.combat.array_types import Floats, Ints
from toolkit.combat.setup.troops import Troop
from toolkit.rules.model.game import Game
from toolkit.rules.state.unit_stats import Profile


class Roster:
    """Battles on any thread share it, so nothing in it changes but its caches."""

    def __init__(
        self,
        game: Game,
        *,
        troops: list[Troop],
        profiles: Sequence[Profile],
        costs: Sequence[Mapping[str, float]],
        taken: Mapping[int, str],
        fates: Sequence[str],
        armed: frozenset[int],
        submerges: bool,
        tracks_each: bool,
    ) -> None:
        self.game, self.troops, self.costs = game, troops, costs
        self.hit_points = [int(profile.stats["hit_points"]) for profile in profiles]
        self.is_sturdy = any(points > 1 for points in self.hit_points)
        self.is_split = tracks_each and self.is_sturdy
        """Whether each unit with several hit points is a stack of its own. A stack's total tells
        what is left of it only while it loses one point at a time and regains none."""
        self.taken = taken
        """The troops that are lost `last` or `never`."""
        self.fates, self.submerges = fates, submerges
        self.armed = armed
        """The troops that can score as the battle starts, and so are never defenceless."""
        self.hittable = frozenset(
            index
            for index, troop in enumerate(troops)
            if taken.get(index) != "never" and not troop.offshore
        )
        domains = [game.units[troop.unit].domain for troop in troops]
        self.on_land = frozenset(troop for troop in self.hittable if domains[troop] == "land")
        self.in_air = frozenset(troop for troop in self.hittable if domains[troop] == "air")
        self.focused = game.combat.hits_assigned_by == "firer"
        """Whether each unit is finished off before the next is hit."""
        self._masks: dict[frozenset[int], Ints] = {}

    def mask(self, troops: frozenset[int]) -> Ints:
        """1 for each of these troops, and 0 for the others."""
        if troops not in self._masks:
            self._masks[troops] = np.array([n in troops for n in range(len(self.troops))], np.int64)
        return self._masks[troops]

    @cached_property
    def prices(self) -> Floats:
        """By troop and resource."""
        prices = [[cost.get(name, 0.0) for name in self.game.resources] for cost in self.costs]
        return np.array(prices, np.float64).reshape(len(self.troops), len(self.game.resources))
