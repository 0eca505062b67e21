"""The value of a number in the rules that brings a result to a target."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import NamedTuple

import numpy as np
import pandas as pd

from toolkit import charts
from toolkit.balance import arguments, wording
from toolkit.balance.explore import runner
from toolkit.progress import task
from toolkit.results import Explanation, Result
from toolkit.rules import RulesError, Ruleset
from toolkit.rules.addresses import Address, Path, dotted
from toolkit.rules.describe import labels
from toolkit.rules.internal import game_of
from toolkit.rules.model.fields import Limits
from toolkit.rules.ruleset import expect_rules
from toolkit.text.numbers import significant
from toolkit.text.words import listed

_GRID = 64
_WIDENINGS = 2
_HIT = 1e-9


class Root(NamedTuple):
    """A value that meets the target, or the upper side of a step that passes over it."""

    value: float
    exact: bool
    across: tuple[float, float]
    """The two sides of that step, or the ends of a stretch that all meets the target."""


@dataclass(frozen=True, repr=False, eq=False)
class Solution(Result):
    """Where a result meets its target."""

    value: float | None
    """The solution nearest the present value; None if there is none."""
    values: tuple[float, ...]
    """Every solution found. Of a stretch of solutions, the one nearest the present value."""
    exact: bool
    """False if the result steps over the target, as with whole numbers: `value` then exceeds it."""
    reached: float | None
    """The result at `value`."""
    interpolated: float | None
    """Where a straight line between the two sides of such a step meets the target."""
    _curve: "_Curve"
    _roots: tuple[Root, ...]
    _unedited: tuple[Result, ...]

    def to_frame(self) -> pd.DataFrame:
        """Every value tried, with its result."""
        curve = self._curve
        rows = [(value, *trial.values, trial.error) for value, trial in sorted(curve.tried.items())]
        table = pd.DataFrame(rows, columns=[dotted(curve.path), *curve.results, "failed"])
        return table if table["failed"].any() else table.drop(columns="failed")

    def explain(self) -> Explanation:
        curve = self._curve
        method = [
            f"{len(curve.tried)} {'whole numbers' if curve.whole else 'values'} from "
            f"{min(curve.tried):g} to {max(curve.tried):g} were tried: first evenly spaced, then "
            "closer wherever the result crossed the target.",
            "A result that crosses the target and returns between two neighbouring values is "
            "missed; `between` narrows or widens the search.",
        ]
        return Explanation(
            {
                "Method": method,
                "Solutions": [self._in_words(root) for root in self._roots],
                "Assumed values": wording.assumed(self._unedited),
            }
        )

    def _chart(self) -> charts.Spec:
        curve, table = self._curve, self.to_frame()
        percent = wording.is_chance(curve.results[0])
        names = labels.result_names(game_of(curve.rules), curve.results)
        return charts.lines(
            table.iloc[:, 0],
            table[curve.results].set_axis(names, axis=1),
            title=names[0] if len(names) == 1 else "",
            x_title=labels.place(game_of(curve.rules), curve.path),
            y_title="Chance" if percent else "Value",
            percent=percent,
            levels={"target": curve.target} if len(curve.results) == 1 else None,
        )

    def _headline(self) -> str:
        curve = self._curve
        result, *other = (
            f"“{name}”" for name in labels.result_names(game_of(curve.rules), curve.results)
        )
        address = f"“{labels.place(game_of(curve.rules), curve.path)}”"
        goal = other[0] if other else wording.figure(curve.results[0], curve.target)
        if len(self._roots) == 1:
            return f"To bring {result} to {goal} by {address}: {self._in_words(self._roots[0])}"
        if self._roots:
            values = listed([significant(value, 6) for value in self.values])
            return f"Several values of {address} bring {result} to {goal}: {values}."
        span = f"from {min(curve.tried):g} to {max(curve.tried):g}"
        closest = min(curve.answered(), key=lambda value: abs(curve.gap(value)))
        return (
            f"No value of {address} {span} brings {result} to {goal}. "
            f"The closest is {self._gives(closest)}."
        )

    def _warnings(self) -> tuple[str, ...]:
        return runner.notes(list(self._curve.tried.values()))

    def _in_words(self, root: Root) -> str:
        low, high = root.across
        if root.exact:
            stretch = f"every value tried from {low:g} to {high:g} does it."
            return f"{significant(root.value, 6)}." if low == high else stretch
        return (
            f"{significant(root.value, 6)} just passes it. No "
            f"{'whole number' if self._curve.whole else 'value'} is exact: {self._gives(low)}, "
            f"and {'' if self._curve.whole else 'just above, '}{self._gives(high)}."
        )

    def _gives(self, value: float) -> str:
        result = self._curve.results[0]
        shown = [wording.figure(result, n) for n in self._curve.tried[value].values]
        return f"{significant(value, 6)}, which gives {' against '.join(shown)}"


def solve(
    rules: Ruleset,
    address: Address,
    result: Address,
    target: float | Address,
    *,
    between: tuple[float, float] | None = None,
    whole: bool = False,
) -> Solution:
    """The value at a rule address that brings a result to `target`: a number, or another result.

    The search covers `between`, or else a range around the present value. Counts and stats take
    whole numbers only; `whole=True` asks the same of a price.
    """
    path = runner.rule_path(expect_rules(rules), address)
    now, limits = runner.number_at(rules, path)
    against_result = isinstance(target, str | tuple)
    results, unedited = runner.known_results(rules, [result, target][: 1 + against_result])  # type: ignore[arg-type]
    if against_result and len(results) == 1:
        raise RulesError("The target is the result itself. Give a number, or another result.")
    goal = 0 if against_result else arguments.number("target", target)
    if wording.is_chance(results[0]) and not 0 <= goal <= 1:
        raise RulesError(
            f"A chance runs from 0 to 1, so write 60% as 0.6, not {goal:g}.", ("target",)
        )
    whole = arguments.flag("whole", whole) or limits.whole
    present = now if isinstance(now, int | float) else 0
    curve = _Curve(rules, path, results, goal, whole, {})
    with task("Solving") as advance:
        for low, high in _ranges(present, limits, between, whole):
            curve.scan(low, high, advance)
            if curve.brackets() or any(map(curve.hits, curve.tried)):
                break
        if not curve.answered():
            raise RulesError(f"No value that was tried gives an answer. {curve.tried[low].error}")
        roots = curve.roots(present)
    if not roots:
        return Solution(None, (), False, None, None, curve, (), tuple(unedited))
    best = min(roots, key=lambda root: (not root.exact, abs(root.value - present)))
    return Solution(
        best.value,
        tuple(root.value for root in roots),
        best.exact,
        curve.tried[best.value].values[0],
        best.value if best.exact else curve.crossing(*best.across),
        curve,
        tuple(roots),
        tuple(unedited),
    )


def _ranges(
    present: float, limits: Limits, between: object, whole: bool
) -> list[tuple[float, float]]:
    """The ranges to search, each wider than the last, until one holds a solution."""
    if between is None:
        reach = max(2 * abs(present), 12 if whole or abs(present) >= 1 else 2)
        widths = [reach * 4**step for step in range(_WIDENINGS + 1)]
        # Rules allow most amounts to be negative, but a designer seldom means that.
        floors = [0 if present >= 0 else present - reach, *(present - by for by in widths[1:])]
        spans = [(floor, present + by) for floor, by in zip(floors, widths, strict=True)]
    else:
        ends = arguments.several("between", between)
        if len(ends) != 2:
            raise RulesError("Give the lowest and the highest value, like (1, 12).", ("between",))
        spans = [(arguments.number("between", ends[0]), arguments.number("between", ends[1]))]
    spans = [(max(low, limits.least), min(high, limits.most)) for low, high in spans]
    spans = [(math.ceil(low), math.floor(high)) if whole else (low, high) for low, high in spans]
    if spans[0][0] > spans[0][1]:
        problem = (
            f"This range holds no value to try. It must hold {limits.in_words()}, low end first."
        )
        raise RulesError(problem, ("between",))
    return spans


@dataclass(frozen=True)
class _Curve:
    """The result as a function of the number, remembered wherever it was tried."""

    rules: Ruleset
    path: Path
    results: list[str]
    target: float
    whole: bool
    tried: dict[float, runner.Trial]

    def gap(self, value: float) -> float:
        if value not in self.tried:
            self.tried[value] = runner.attempt(self.rules, {self.path: value}, self.results)
        result, *other = self.tried[value].values
        return result - (other[0] if other else self.target)

    def hits(self, value: float) -> bool:
        return abs(self.gap(value)) <= _HIT * max(1, abs(self.target))

    def answered(self) -> list[float]:
        return sorted(value for value in self.tried if not math.isnan(self.gap(value)))

    def scan(self, low: float, high: float, advance: Callable[[float], None]) -> None:
        grid = np.linspace(low, high, _GRID + 1).tolist()
        if self.whole or high - low <= _GRID:  # a stepped rule often changes at whole numbers
            near = [round(value) for value in grid if low <= round(value) <= high]
            grid = near if self.whole else [*grid, *near]
        for done, value in enumerate(grid):
            advance(done / len(grid))
            self.gap(value)
        # The target may lie between the last value that works and the first that fails.
        for one, other in pairwise(sorted(self.tried)):
            if math.isnan(self.gap(one)) != math.isnan(self.gap(other)):
                self._narrow(one, other, lambda value: math.isnan(self.gap(value)), 1e-4)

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
        if not self.whole:
            from scipy.optimize import brentq  # slow to import, and seldom needed

            try:
                value = float(brentq(self.gap, low, high, xtol=1e-12, maxiter=30, disp=False))
            except ValueError:  # a value inside the bracket has no answer
                value = low
            if self.hits(value):
                self.gap(round(value, 9))
                return Root(value, True, (value, value))
        low, high = self._narrow(low, high, lambda n: self.gap(n) > 0 or self.hits(n), 1e-9)
        if math.isnan(self.gap(low) + self.gap(high)):
            return None
        enough = max(high, low, key=self.gap)
        return Root(enough, self.hits(enough), (low, high))

    def _narrow(
        self, low: float, high: float, test: Callable[[float], bool], width: float = 1
    ) -> tuple[float, float]:
        """Neighbouring values on the two sides of the point at which a test changes."""
        while high - low > (1 if self.whole else width * max(1, abs(low))):
            middle = (low + high) // 2 if self.whole else (low + high) / 2
            low, high = (middle, high) if test(middle) == test(low) else (low, middle)
        return low, high
