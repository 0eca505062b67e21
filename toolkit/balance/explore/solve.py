"""The value of a number in the rules that brings a result to a target."""

import math
from dataclasses import dataclass, replace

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
from toolkit.text.numbers import Scale, exact, figure, plural
from toolkit.text.words import joined, listed, provided

_WIDENINGS = 2
_MOST_CROSSINGS = 4
"""A result that crosses its target more often is ragged, as what is left after purchases is."""
_RAGGED = "The result jumps up and down as this changes, so only whole numbers count."


@dataclass(frozen=True, repr=False, eq=False)
class Solution(Result):
    """Where a result meets its target."""

    value: float | None
    """The solution nearest the present value; None if there is none."""
    values: tuple[float, ...]
    """Every exact solution, or else every step. Of a stretch, the one nearest the present value."""
    exact: bool
    """False if the result steps over the target, as with whole numbers: `value` then exceeds it."""
    reached: float | None
    """The result at `value`."""
    interpolated: float | None
    """Where a straight line between the two sides of such a step meets the target."""
    _curve: Curve
    _roots: tuple[Root, ...]
    """The best first."""
    _is_ragged: bool
    _whole_neighbours: tuple[int, ...] = ()
    """Those beside a fraction, where the rules have a whole number."""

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
        if self._roots:
            best, *others = self._roots
            more = [exact(curve.typable(root.value)) for root in others]
            verb = "do it" if best.exact else "just pass it"
            whole = joined(map(self._gives, self._whole_neighbours), "or")
            return (
                f"To bring {result} to {goal} by {address}: {self._in_words(best)}"
                + provided(more, f" Several values {verb}; the others are {listed(more, 4)}.")
                + provided(whole, f" In whole numbers: {whole}.")
            )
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
        notes = runner.notes(list(self._curve.tried.values()))
        return (Note(_RAGGED), *notes) if self._is_ragged else notes

    def _in_words(self, root: Root) -> str:
        low, high = root.across
        if root.exact:
            stretch = f"every value tried {_span(low, high)} does it."
            return f"{exact(self._curve.typable(root.value))}." if low == high else stretch
        why = "No whole number is exact" if self._curve.whole else "The result jumps over it"
        return (
            f"{exact(root.value)} just passes it. {why}: {self._gives(low)}, "
            f"and {self._gives(high)}."
        )

    def _gives(self, value: float) -> str:
        value = self._curve.typable(value)
        return f"{exact(value)}, which gives {' against '.join(self._curve.reading(value))}"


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
        is_ragged = not whole and not present % 1 and len(curve.brackets()) > _MOST_CROSSINGS
        if is_ragged := is_ragged and math.ceil(low) < math.floor(high):
            kept = {value: trial for value, trial in curve.tried.items() if not value % 1}
            curve = replace(curve, whole=True, tried=kept)
            curve.scan(math.ceil(low), math.floor(high), advance)
        roots = curve.roots(present)
    roots = [root for root in roots if root.exact] or roots
    if not roots:
        return Solution(
            value=None,
            values=(),
            exact=False,
            reached=None,
            interpolated=None,
            _curve=curve,
            _roots=(),
            _is_ragged=is_ragged,
        )
    roots.sort(key=lambda root: abs(root.value - present))
    best = roots[0]
    is_fraction = best.value % 1 and present and not present % 1 and abs(best.value) > 1
    beside = (math.floor(best.value), math.ceil(best.value)) if is_fraction else ()
    neighbours = tuple(value for value in beside if not math.isnan(curve.gap(value)))
    return Solution(
        value=best.value,
        values=tuple(sorted(root.value for root in roots)),
        exact=best.exact,
        reached=curve.tried[best.value].values[0],
        interpolated=best.value if best.exact else curve.crossing(*best.across),
        _curve=curve,
        _roots=tuple(roots),
        _is_ragged=is_ragged,
        _whole_neighbours=neighbours,
    )


def _check_target(curve: Curve) -> None:
    if curve.scales[0] is Scale.CHANCE and not 0 <= curve.target <= 1:
        problem = f"A chance runs from 0 to 1, so write 60% as 0.6, not {exact(curve.target)}."
        raise RulesError(problem, ("target",))


def _span(low: float, high: float) -> str:
    return f"from {exact(low)} to {exact(high)}"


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
