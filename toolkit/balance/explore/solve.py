"""The value of a number in the rules that brings a result to a target."""

import math
from dataclasses import dataclass

import pandas as pd

from toolkit import charts
from toolkit.balance import arguments, wording
from toolkit.balance.explore import runner
from toolkit.balance.explore.curve import Curve, Root
from toolkit.progress import task
from toolkit.results import Explanation, Figures, Result
from toolkit.rules import RulesError, Ruleset
from toolkit.rules.addresses import Address, dotted
from toolkit.rules.describe import labels
from toolkit.rules.internal import game_of
from toolkit.rules.model.fields import Limits
from toolkit.rules.ruleset import expect_rules
from toolkit.text.notes import Note
from toolkit.text.numbers import Scale, exact, figure, plural, significant
from toolkit.text.words import listed

_WIDENINGS = 2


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
    _curve: Curve
    _roots: tuple[Root, ...]

    def to_frame(self) -> pd.DataFrame:
        """Every value tried, with its result."""
        curve = self._curve
        rows = [(value, *trial.values, trial.error) for value, trial in sorted(curve.tried.items())]
        table = pd.DataFrame(rows, columns=[dotted(curve.path), *curve.results, "failed"])
        return table if table["failed"].any() else table.drop(columns="failed")

    def explain(self) -> Explanation:
        curve = self._curve
        tried = plural(len(curve.tried), "whole number" if curve.whole else "value")
        method = [
            f"{tried} {_span(min(curve.tried), max(curve.tried))} were tried: first evenly spaced, "
            "then closer wherever the result crossed the target.",
            "A result that crosses the target and returns between two neighbouring values is "
            "missed; `between` narrows or widens the search.",
        ]
        return Explanation(
            {
                "Method": method,
                "Solutions": [self._in_words(root) for root in self._roots],
                "Assumed values": wording.assumed(curve.watched.answers),
            }
        )

    def _chart(self) -> charts.Spec:
        curve, table = self._curve, self.to_frame()
        percent = curve.scales[0] is Scale.CHANCE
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
        goal = other[0] if other else figure(curve.target, curve.scales[0], 4)
        if len(self._roots) == 1:
            return f"To bring {result} to {goal} by {address}: {self._in_words(self._roots[0])}"
        if self._roots:
            values = listed([significant(value, 6) for value in self.values])
            return f"Several values of {address} bring {result} to {goal}: {values}."
        span = _span(min(curve.tried), max(curve.tried))
        closest = min(curve.answered(), key=lambda value: abs(curve.gap(value)))
        return (
            f"No value of {address} {span} brings {result} to {goal}. "
            f"The closest is {self._gives(closest)}."
        )

    def _figures(self) -> Figures:
        """The results solved for, as the unedited rules give them."""
        return self._curve.watched.figures(list(self._curve.tried.values()))

    def _warnings(self) -> tuple[Note, ...]:
        return runner.notes(list(self._curve.tried.values()))

    def _in_words(self, root: Root) -> str:
        low, high = root.across
        if root.exact:
            stretch = f"every value tried {_span(low, high)} does it."
            return f"{significant(root.value, 6)}." if low == high else stretch
        return (
            f"{significant(root.value, 6)} just passes it. No "
            f"{'whole number' if self._curve.whole else 'value'} is exact: {self._gives(low)}, "
            f"and {'' if self._curve.whole else 'just above, '}{self._gives(high)}."
        )

    def _gives(self, value: float) -> str:
        results = zip(self._curve.tried[value].values, self._curve.scales, strict=True)
        shown = [figure(result, scale, 4) for result, scale in results]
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
    if isinstance(target, str | tuple):
        watched, goal = runner.known_results(rules, [result, target]), 0.0
        if len(watched.addresses) == 1:
            raise RulesError("The target is the result itself. Give a number, or another result.")
    else:
        watched, goal = runner.known_results(rules, [result]), arguments.number("target", target)
    whole = arguments.flag("whole", whole) or limits.whole
    present = now if isinstance(now, int | float) else 0
    curve = Curve(rules=rules, path=path, watched=watched, target=goal, whole=whole)
    _check_target(curve)
    with task("Solving") as advance:
        for low, high in _ranges(present, limits, between, whole):
            curve.scan(low, high, advance)
            _check_target(curve)  # it may have taken an edit to learn the result's unit
            if curve.brackets() or any(map(curve.hits, curve.tried)):
                break
        if not curve.answered():
            raise RulesError(f"No value that was tried gives an answer. {curve.tried[low].error}")
        roots = curve.roots(present)
    if not roots:
        return Solution(
            value=None,
            values=(),
            exact=False,
            reached=None,
            interpolated=None,
            _curve=curve,
            _roots=(),
        )
    best = min(roots, key=lambda root: (not root.exact, abs(root.value - present)))
    return Solution(
        value=best.value,
        values=tuple(root.value for root in roots),
        exact=best.exact,
        reached=curve.tried[best.value].values[0],
        interpolated=best.value if best.exact else curve.crossing(*best.across),
        _curve=curve,
        _roots=tuple(roots),
    )


def _check_target(curve: Curve) -> None:
    if curve.scales[0] is Scale.CHANCE and not 0 <= curve.target <= 1:
        problem = f"A chance runs from 0 to 1, so write 60% as 0.6, not {exact(curve.target)}."
        raise RulesError(problem, ("target",))


def _span(low: float, high: float) -> str:
    return f"from {significant(low, 6)} to {significant(high, 6)}"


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
