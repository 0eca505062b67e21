"""A result as a function of one number of the rules, and where it meets a target."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from typing import NamedTuple

import numpy as np

from toolkit.balance.explore import runner
from toolkit.rules import Ruleset
from toolkit.rules.addresses import Path
from toolkit.text.numbers import Scale, figure

_GRID = 64
_HIT = 1e-9
_STEP_DIGITS = 5
"""The two sides of a step are told to so many digits."""
_MOST_DIGITS = 12


class Root(NamedTuple):
    """A value that meets the target, or the upper side of a step that passes over it."""

    value: float
    exact: bool
    across: tuple[float, float]
    """The two sides of that step, or the ends of a stretch that all meets the target."""


@dataclass(frozen=True, kw_only=True)
class Curve:
    """The result as a function of the number, remembered wherever it was tried."""

    rules: Ruleset
    path: Path
    watched: runner.Watched
    """The result, and then the other one if that is its target."""
    target: float
    whole: bool
    tried: dict[float, runner.Trial] = field(default_factory=dict)

    @property
    def results(self) -> list[str]:
        return self.watched.addresses

    @property
    def scales(self) -> list[Scale]:
        return [self.watched.scale(result, self.tried.values()) for result in self.results]

    def gap(self, value: float) -> float:
        if value not in self.tried:
            self.tried[value] = runner.attempt(self.rules, {self.path: value}, self.results)
        result, *other = self.tried[value].values
        return result - (other[0] if other else self.target)

    def hits(self, value: float) -> bool:
        return abs(self.gap(value)) <= _HIT * max(1, abs(self.target))

    def reading(self, value: float) -> list[str]:
        """The results at a value, as a sentence gives them."""
        self.gap(value)
        results = zip(self.tried[value].values, self.scales, strict=True)
        return [figure(result, scale, 4) for result, scale in results]

    def typable(self, value: float) -> float:
        """A value to six digits, or to as many more as it takes to give the same results."""
        shorter = (_to_digits(value, digits) for digits in range(6, _MOST_DIGITS + 1))
        return next((one for one in shorter if self.reading(one) == self.reading(value)), value)

    def answered(self) -> list[float]:
        return sorted(value for value in self.tried if not math.isnan(self.gap(value)))

    def scan(self, low: float, high: float, advance: Callable[[float], None]) -> None:
        grid = [_to_digits(n, _MOST_DIGITS) for n in np.linspace(low, high, _GRID + 1).tolist()]
        if self.whole or high - low <= _GRID:  # a stepped rule often changes at whole numbers
            near = [round(value) for value in grid if low <= round(value) <= high]
            grid = [*near] if self.whole else [*grid, *near]
        for done, value in enumerate(grid):
            advance(done / len(grid))
            self.gap(value)
        # The target may lie between the last value that works and the first that fails.
        for one, other in pairwise(sorted(self.tried)):
            if math.isnan(self.gap(one)) != math.isnan(self.gap(other)):
                self._narrow(one, other, lambda value: math.isnan(self.gap(value)))

    def brackets(self) -> list[tuple[float, float]]:
        return [
            (low, high)
            for low, high in pairwise(sorted(self.tried))
            if self.gap(low) * self.gap(high) < 0 and not self.hits(low) and not self.hits(high)
        ]

    def roots(self, present: float) -> list[Root]:
        if min(self.tried) <= present <= max(self.tried) and not (self.whole and present % 1):
            self.gap(present)
        found = [self._cross(low, high) for low, high in self.brackets()]
        steps = [root for root in found if root and not root.exact]
        runs = [list(run) for hit, run in groupby(sorted(self.tried), self.hits) if hit]
        return sorted([*steps, *(self._stretch(run, present) for run in runs)])

    def crossing(self, low: float, high: float) -> float:
        return low + (high - low) * self.gap(low) / (self.gap(low) - self.gap(high))

    def _stretch(self, run: list[float], present: float) -> Root:
        """One solution for neighbouring values that all meet the target."""
        if not self.whole and run[-1] - run[0] < 1e-5 * max(1, abs(run[0])):
            best = min(run, key=lambda value: (len(f"{value!r}"), abs(self.gap(value))))
            return Root(best, True, (best, best))
        if self.whole and len(order := sorted(self.tried)) > len(run):
            before, after = order.index(run[0]) - 1, order.index(run[-1]) + 1
            first = self._narrow(order[before], run[0], self.hits)[1] if before >= 0 else run[0]
            last = self._narrow(run[-1], order[after], self.hits)[0] if order[after:] else run[-1]
            run = [first, *run, last]
        return Root(min(run, key=lambda value: abs(value - present)), True, (run[0], run[-1]))

    def _cross(self, low: float, high: float) -> Root | None:
        low, high = self._narrow(low, high, lambda n: self.gap(n) > 0 or self.hits(n))
        if math.isnan(self.gap(low) + self.gap(high)):
            return None
        enough = max(high, low, key=self.gap)
        if not self.whole and not self.hits(enough):
            # Over so short a stretch, a result that does not jump is all but straight.
            value = self.crossing(low, high)
            side = low if self.gap(low) * self.gap(value) < 0 else high
            if not self.hits(value) and not math.isnan(self.gap(value)):
                value = self.crossing(side, value)
            value = _to_digits(value, _MOST_DIGITS)
            if self.hits(value):
                return Root(value, True, (value, value))
        return Root(enough, self.hits(enough), (low, high))

    def _narrow(
        self, low: float, high: float, test: Callable[[float], bool]
    ) -> tuple[float, float]:
        """Neighbouring values, short enough to type, on the two sides of a change in a test."""
        while True:
            middle = (low + high) // 2 if self.whole else _typable_between(low, high)
            if not low < middle < high:
                return low, high
            low, high = (middle, high) if test(middle) == test(low) else (low, middle)


def _to_digits(value: float, digits: int) -> float:
    return float(f"{value:.{digits}g}")


def _typable_between(low: float, high: float) -> float:
    whole_digits = len(str(int(max(abs(low), abs(high)))))
    return round((low + high) / 2, max(1, _STEP_DIGITS - whole_digits))
