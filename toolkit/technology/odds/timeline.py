"""A finished run by game round: the chance of success and the outlay so far."""

import math
from itertools import accumulate

from toolkit.rules.model.research import Study
from toolkit.technology.odds.summary import Summary, tidy

FEWEST_ROUNDS_LISTED = 20
ROUNDS_ADDRESSED = 10
ALL_BUT_CERTAIN = 0.9999


class Timeline:
    def __init__(self, study: Study, summary: Summary) -> None:
        self._study, self._run, self._mean_cost = study, summary.run, summary.mean_cost
        self._game = summary.run.graph.horizon.first.game

    @property
    def paid_in(self) -> list[str]:
        paid = [resource for resource, amount in self._mean_cost.items() if amount]
        return paid or list(self._game.research.cost or self._mean_cost)[:1]

    @property
    def is_certain(self) -> bool:
        return max(self._run.succeeded) > 1 - 1e-12

    @property
    def listed(self) -> int:
        return self._study.rounds or max(FEWEST_ROUNDS_LISTED, self.last_round(ALL_BUT_CERTAIN))

    @property
    def plotted(self) -> int:
        return self._study.rounds or max(ROUNDS_ADDRESSED, self.last_round(0.95) + 1)

    def last_round(self, share: float) -> int:
        """The game round by which this share of all who ever succeed have done so."""
        rounds = self.rounds_until(share * sum(self._run.succeeded))
        return self._study.game_round - 1 + int(min(rounds, len(self._run.succeeded)))

    def rounds_until(self, chance: float) -> float:
        so_far = enumerate(accumulate(self._run.succeeded), 1)
        return next((rounds for rounds, total in so_far if total >= chance - 1e-12), math.inf)

    def _totals(self, each_round: list[float], rounds: int) -> list[float]:
        waited = [0.0] * (self._study.game_round - 1)
        return list(map(tidy, accumulate([*waited, *each_round, *[0.0] * rounds][:rounds])))

    def chances(self, rounds: int) -> list[float]:
        return [min(1.0, chance) for chance in self._totals(self._run.succeeded, rounds)]

    def spending(self, rounds: int) -> dict[str, list[float]]:
        return {
            resource: self._totals([spent[index] for spent in self._run.spent], rounds)
            for index, resource in enumerate(self._game.resources)
        }
