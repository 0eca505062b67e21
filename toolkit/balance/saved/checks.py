"""Holding the saved results to the designer's intentions and to a stored baseline."""

import math
import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import pandas as pd

from toolkit import charts
from toolkit.balance import arguments, wording
from toolkit.balance.saved import baseline as baselines
from toolkit.balance.saved.answers import ask, failure, survey, value_at
from toolkit.balance.saved.compare import NOISE, Move, differs
from toolkit.balance.saved.invalidation import Question
from toolkit.results import Explanation, Result
from toolkit.rules import RulesError, Ruleset
from toolkit.rules.addresses import dotted
from toolkit.rules.describe import labels
from toolkit.rules.errors import suggest
from toolkit.rules.internal import game_of
from toolkit.rules.model.game import Game
from toolkit.rules.ruleset import expect_rules
from toolkit.text.numbers import digits_apart, plural
from toolkit.text.words import listed

_BASELINE = "Baseline"
_SHOWN = 20


class Verdict(NamedTuple):
    """One row of a report. A `note` says what went wrong where there is nothing to compare."""

    check: str
    address: str
    value: float = math.nan
    low: float = math.nan
    high: float = math.nan
    passed: bool = False
    note: str = ""

    def __str__(self) -> str:
        if math.isnan(self.low):
            return f"{self.check}: {self.note}"
        digits = digits_apart(self.value, (self.low, self.high))
        value, low, high = (wording.figure(self.address, n, digits) for n in self[2:5])
        spread = (self.high - self.low) / 2
        allowed = (
            f"{low} ± {wording.figure(self.address, spread, 2)}"
            if low == high
            else f"{low} to {high}"
        )
        return f"{self.check}: {self.address} is {value}; allowed: {allowed}."


@dataclass(frozen=True, repr=False, eq=False)
class CheckReport(Result):
    """Whether the rules pass. Use it as `assert report.passed, report`."""

    edits: pd.DataFrame
    """The edits since the baseline: `address`, `before` and `after`."""
    _game: Game
    _verdicts: tuple[Verdict, ...]
    _held: int | None
    """How many results stayed at their baseline, if there is one. They have no row."""
    _tolerance: float
    _results: tuple[Result, ...]
    _untested: tuple[str, ...]
    """The checks and results for which no baseline has a value."""

    @property
    def passed(self) -> bool:
        return all(verdict.passed for verdict in self._verdicts)

    @property
    def failures(self) -> tuple[str, ...]:
        """A sentence for each failure."""
        return tuple(str(verdict) for verdict in self._verdicts if not verdict.passed)

    def __bool__(self) -> bool:
        return self.passed

    def to_frame(self) -> pd.DataFrame:
        return pd.DataFrame(self._verdicts, columns=list(Verdict._fields))

    def explain(self) -> Explanation:
        method = ["Every saved question must have an answer, and every check must be in its range."]
        if self._held is not None:
            method.append(
                f"Each result must be within {self._tolerance:g} of the baseline, unless a check's "
                "`within` allows otherwise."
            )
        return Explanation(
            {
                "Method": method,
                "Failed": self.failures,
                "Passed": [str(verdict) for verdict in self._verdicts if verdict.passed],
                "Edits since the baseline": self._edits(),
                "Assumed values": wording.assumed(self._results),
            }
        )

    def _chart(self) -> charts.Spec:
        """Each value's place in its range, which runs from 0 to 1 whatever its unit."""
        ranged = [row for row in self._verdicts if math.isfinite(row.value + row.high - row.low)]
        shown = sorted(ranged, key=lambda row: row.passed)[:_SHOWN]
        places = [(row.value - row.low + NOISE) / (row.high - row.low + 2 * NOISE) for row in shown]
        frame = charts.layout("Checks", legend=False, height=110 + 44 * len(shown))
        frame["xaxis"] |= {"range": [-0.6, 1.6], "zeroline": False}
        frame["xaxis"] |= {"tickvals": [0, 1], "ticktext": ["lowest allowed", "highest allowed"]}
        rows = Counter(row.check for row in ranged)
        alone = {check for check in rows if rows[check] == 1} - {_BASELINE}
        names = [
            row.check if row.check in alone else labels.result_name(self._game, row.address)
            for row in shown
        ]
        frame["yaxis"] |= {"range": [len(shown) - 0.5, -0.5], "zeroline": False}
        frame["yaxis"] |= {"tickvals": list(range(len(shown)))}
        frame["yaxis"] |= {"ticktext": [charts.text(name, 34) for name in names]}
        band = {"type": "rect", "x0": 0, "x1": 1, "y0": 0, "y1": 1, "yref": "paper"}
        frame["shapes"] = [band | {"fillcolor": charts.faint(charts.GOOD), "line": {"width": 0}}]
        trace = {
            "type": "scatter",
            "mode": "markers+text",
            "x": [min(max(place, -0.4), 1.4) for place in places],
            "y": list(range(len(shown))),
            "text": [wording.figure(row.address, row.value) for row in shown],
            "textposition": "top center",
            "hovertext": [charts.text(row, 60) for row in shown],
            "hoverinfo": "text",
            "marker": {
                "size": 11,
                "color": [charts.GOOD if row.passed else charts.BAD for row in shown],
                "symbol": ["circle" if row.passed else "x" for row in shown],
            },
        }
        return {"data": [trace], "layout": frame}

    def _headline(self) -> str:
        if not self.passed:
            return f"{plural(len(self.failures), 'failure')}."
        checks = len({verdict.check for verdict in self._verdicts})
        held = "" if self._held is None else f"; {self._held:,} results match the baseline"
        answered = plural(len(self._results), "saved question")
        return f"Passed: {answered} answered, {plural(checks, 'check')} met{held}."

    def _warnings(self) -> tuple[str, ...]:
        failures = self.failures
        lines = list(failures[:_SHOWN])
        if len(failures) > _SHOWN:
            lines.append(f"{len(failures) - _SHOWN:,} more failures are in the table.")
        if failures and self._held is not None:
            edits = listed(self._edits(), _SHOWN, "; ") or "none"
            lines.append(f"Edits since the baseline: {edits}.")
        if self._untested:
            lines.append(f"Not tested without a baseline for it: {listed(self._untested)}.")
        return (*lines, *wording.cautions(self._results))

    def _edits(self) -> list[str]:
        return [wording.edit(*row) for row in self.edits.itertuples(index=False)]


def check(
    rules: Ruleset,
    baseline: str | os.PathLike[str] | None = None,
    *,
    accept: bool = False,
    tolerance: float = 1e-6,
) -> CheckReport:
    """Hold the saved results to the ruleset's `checks` and, if a file is named, to a baseline.

    `accept=True` first stores today's answers as that baseline. `tolerance` is how far a result
    may drift from it where no check says `within`.
    """
    expect_rules(rules)
    arguments.number("tolerance", tolerance, least=0)
    arguments.flag("accept", accept)
    if accept and baseline is None:
        raise RulesError("Name the baseline's file, as in check(rules, 'mine.baseline.json').")
    found, failed = survey(rules)
    values = {address: value for tails in found.values() for address, value in tails.items()}
    verdicts = [Verdict("Saved questions", dotted(q), note=failure(q, failed[q])) for q in failed]
    verdicts += _intentions(rules, values)
    edits, held = rules.diff(rules), None
    untested = [name for name, entry in game_of(rules).checks.items() if entry.within is not None]
    if baseline is not None:
        if accept:
            baselines.write(baseline, rules, values)
        old = baselines.read(baseline)
        edits = rules.diff(old.rules)
        # A further figure of a known question is no failure: a later toolkit may well add one.
        untested = [address for address in values if address not in old.answers]
        drifts = list(_drifts(rules, values, old.answers, tolerance))
        held = sum(drift.passed for drift in drifts)
        verdicts += [drift for drift in drifts if not drift.passed or drift.check != _BASELINE]
        verdicts += _strays(found, failed, old.answers, values)
    results = tuple(ask(rules, question) for question in found)
    return CheckReport(
        edits, game_of(rules), tuple(verdicts), held, tolerance, results, tuple(untested)
    )


def _matching(pattern: str, addresses: Iterable[str]) -> list[str]:
    """The addresses at or under a pattern."""
    wanted = re.compile(re.escape(pattern).replace(r"\*", "[^.]*") + r"(\..*)?")
    return [address for address in addresses if wanted.fullmatch(address)]


def _intentions(rules: Ruleset, values: dict[str, float]) -> Iterator[Verdict]:
    for name, intention in game_of(rules).checks.items():
        pattern = intention.value
        addresses = [pattern] if pattern in values else _matching(pattern, values)
        if not addresses:
            yield Verdict(name, pattern, note=_why_missing(rules, pattern, values))
        for address in addresses if intention.between else ():
            value, (low, high) = values[address], intention.between or (0, 0)
            passed = low <= value <= high or not (differs(value, low) and differs(value, high))
            yield Verdict(name, address, value, low, high, passed)


def _why_missing(rules: Ruleset, pattern: str, values: dict[str, float]) -> str:
    try:
        if "*" not in pattern:
            value_at(rules, pattern)
    except RulesError as error:
        return str(error)
    return f"No result matches {pattern!r}. {suggest(pattern, values)}"


def _drifts(
    rules: Ruleset, values: dict[str, float], old: dict[str, float], tolerance: float
) -> Iterator[Verdict]:
    """Each result against its baseline, largest move first. The last `within` counts."""
    allowed = {
        address: (name, intention.within)
        for name, intention in game_of(rules).checks.items()
        if intention.within is not None
        for address in _matching(intention.value, values)
    }
    moves = [Move(("", ""), key, old[key], value) for key, value in values.items() if key in old]
    for _, address, before, after in sorted(moves, key=lambda move: -round(move.size, 9)):
        name, within = allowed.get(address, (_BASELINE, tolerance))
        passed = abs(after - before) <= within or not differs(before, after)
        note = f"the baseline has {wording.figure(address, before)}"
        yield Verdict(name, address, after, before - within, before + within, passed, note)


def _strays(
    found: dict[Question, dict[str, float]],
    failed: dict[Question, str],
    old: dict[str, float],
    values: dict[str, float],
) -> Iterator[Verdict]:
    """A row for each question that the baseline lacks, or that has lost results."""
    for question, tails in found.items():
        if tails and old.keys().isdisjoint(tails):
            name = dotted(question)
            yield Verdict(_BASELINE, name, note=f"it does not have {name} yet.")
    unanswered = tuple(f"{dotted(question)}." for question in failed)
    gone: dict[str, list[str]] = {}
    for address in old:
        if address not in values and not address.startswith(unanswered):
            gone.setdefault(dotted(address.split(".")[:2]), []).append(address)
    for name, lost in gone.items():
        yield Verdict(_BASELINE, name, note=f"the rules no longer give {listed(lost, 3)}.")
