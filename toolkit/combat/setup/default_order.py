"""The order in which a side loses the units for which its orders say nothing."""

from collections.abc import Collection, Iterator, Mapping, Sequence

import numpy as np

from toolkit.combat.array_types import Floats, Ints
from toolkit.combat.fire.dice import roll_of
from toolkit.combat.fire.shots import shots_of
from toolkit.combat.fire.weapons import Firepower
from toolkit.combat.setup.order_of_loss import Line
from toolkit.combat.setup.roster import Roster
from toolkit.rules.state.unit_stats import Profile, value_of

_LOOK_AHEAD = 16


class DefaultOrder:
    def __init__(
        self,
        roster: Roster,
        profiles: Sequence[Profile],
        firepower: Firepower,
        opening: Collection[str],
    ) -> None:
        self._roster, self._firepower = roster, firepower
        game, strengths = roster.game, firepower.strengths
        priority = game.combat.priority if roster.focused else ()
        self._ranks = [
            next((n for n, name in enumerate(priority) if troop.matches(game, [name])), 1e9)
            for troop in roster.troops
        ]
        values = [round(value_of(game, cost), 9) for cost in roster.costs]
        self._is_by_strength = game.combat.first_lost == "weakest"
        spent = _spent(firepower, opening)
        keys: list[tuple[float, ...]] = [
            (rank, troop not in spent, values[troop], strengths[troop])
            for troop, rank in enumerate(self._ranks)
        ]
        if self._is_by_strength:
            main = [key for key, stat in game.stats.items() if stat.main]
            self._ties = [
                (value, sum(profile.stats[key] for key in main), profile.stats["move"])
                for value, profile in zip(values, profiles, strict=True)
            ]
            keys = [(r, s, *t) for r, s, t in zip(self._ranks, strengths, self._ties, strict=True)]
        self.troops = sorted(range(len(keys)), key=keys.__getitem__)
        """From first lost to last, were there no support."""

    def line(self, left: Mapping[int, int], enemy: Sequence[int]) -> Line:
        """So many units of each troop, from first lost to last."""
        if not (self._is_by_strength and self._firepower.supports):
            return [(troop, left[troop]) for troop in self.troops if left[troop]]
        line: Line = []
        for troop, count in self._least_missed(left, enemy):
            earlier = line.pop()[1] if line and line[-1][0] == troop else 0
            line.append((troop, earlier + count))
        return line

    def _least_missed(
        self, left: Mapping[int, int], enemy: Sequence[int]
    ) -> Iterator[tuple[int, int]]:
        """Again and again the unit that adds the fewest hits, with the support that it gives."""
        alive = np.array([left[troop] for troop in range(len(left))], np.int64)
        troop = self.troops[0]
        while alive.any():
            # One pass tells how long the same troop stays the choice, and which follows it.
            states = np.tile(alive, (min(alive[troop], _LOOK_AHEAD) + 1, 1))
            states[:, troop] -= np.arange(len(states))
            choices = self._choices(states, enemy)
            run = next((n for n, one in enumerate(choices) if one != troop), len(states) - 1)
            if run:
                yield troop, run
            alive, troop = states[run], choices[run]

    def _choices(self, states: Ints, enemy: Sequence[int]) -> list[int]:
        """The troop that loses a unit next, in each state; -1 where none is left."""
        width, roster = states.shape[1], self._roster
        fewer = np.maximum(0, states[:, None] - np.eye(width + 1, width, dtype=np.int64))
        hits = self._hits(fewer.reshape(-1, width), enemy).reshape(len(states), -1)
        missed = np.round(hits[:, -1:] - hits[:, :-1], 9).tolist()
        kept = [(t not in roster.hittable, roster.taken.get(t) == "last") for t in range(width)]
        return [
            min(
                ((kept[t], self._ranks[t], loss[t], self._ties[t], t) for t in self.troops if n[t]),
                default=(-1,),
            )[-1]
            for n, loss in zip(states.tolist(), missed, strict=True)
        ]

    def _hits(self, states: Ints, enemy: Sequence[int]) -> Floats:
        total = np.zeros(len(states))
        for shot in shots_of(self._firepower, states, np.zeros_like(states), enemy):
            if shot.weapon.is_main:
                total += shot.units * roll_of(shot.weapon.dice).mean
        return total


def _spent(firepower: Firepower, opening: Collection[str]) -> set[int]:
    """The troops that fire only before round 1, and give no support."""
    early: set[int] = set()
    later = {giver for s in firepower.supports if not s.from_enemy for giver in s.givers}
    for squad in firepower.squads:
        for weapon in squad.weapons:
            if roll_of(weapon.dice).mean:
                (early if weapon.step_at(firepower.timing) in opening else later).add(squad.troop)
    return early - later
