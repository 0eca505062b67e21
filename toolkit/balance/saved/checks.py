"""`check`, and its report of whether the rules pass."""

import math
import os
from collections import Counter
from dataclasses import dataclass
from operator import attrgetter

import pandas as pd

from toolkit import charts
from toolkit.balance import arguments, wording
from toolkit.balance.noise import NOISE
from toolkit.balance.saved.verdicts import BASELINE, TOLERANCE, CheckRun, run_checks
from toolkit.results import Explanation, Figures, Result
from toolkit.rules import RulesError, Ruleset
from toolkit.rules.describe import labels
from toolkit.rules.describe.messages import in_names
from toolkit.rules.ruleset import expect_rules
from toolkit.text.notes import Note
from toolkit.text.numbers import Measure, exact, figure, plural
from toolkit.text.words import listed

_COLUMNS = ["check", "address", "value", "low", "high", "passed", "note"]
_SHOWN = 20


@dataclass(frozen=True, repr=False, eq=False)
class CheckReport(Result):
    """Whether the rules pass. Use it as `assert report.passed, report`."""

    edits: pd.DataFrame
    """The edits since the baseline: `address`, `before` and `after`."""
    _run: CheckRun

    @property
    def passed(self) -> bool:
        return all(verdict.passed for verdict in self._run.verdicts)

    @property
    def failures(self) -> tuple[str, ...]:
        """A sentence for each failure."""
        return tuple(str(verdict) for verdict in self._run.verdicts if not verdict.passed)

    def __bool__(self) -> bool:
        return self.passed

    def to_frame(self) -> pd.DataFrame:
        return pd.DataFrame(map(attrgetter(*_COLUMNS), self._run.verdicts), columns=_COLUMNS)

    def explain(self) -> Explanation:
        method = ["Every saved question must have an answer, and every check must be in its range."]
        if self._run.held is not None:
            method.append(
                f"Each result must be within {exact(self._run.tolerance)} of the baseline, "
                "unless a check's `within` allows otherwise."
            )
        return Explanation(
            {
                "Method": method,
                "Failed": self.failures,
                "Passed": [str(verdict) for verdict in self._run.verdicts if verdict.passed],
                "Edits since the baseline": self._edits(),
                "Assumed values": wording.assumed(self._run.results),
            }
        )

    def _chart(self) -> charts.Spec:
        """Each value's place in its range, which runs from 0 to 1 whatever its unit."""
        ranged = [
            row for row in self._run.verdicts if math.isfinite(row.value + row.high - row.low)
        ]
        shown = sorted(ranged, key=lambda row: row.passed)[:_SHOWN]
        places = [(row.value - row.low + NOISE) / (row.high - row.low + 2 * NOISE) for row in shown]
        frame = charts.layout("Checks", legend=False, height=110 + 44 * len(shown))
        frame["xaxis"] |= {"range": [-0.6, 1.6], "zeroline": False}
        frame["xaxis"] |= {"tickvals": [0, 1], "ticktext": ["lowest allowed", "highest allowed"]}
        rows = Counter(row.check for row in ranged)
        alone = {check for check in rows if rows[check] == 1} - {BASELINE}
        names = [
            row.check if row.check in alone else labels.result_name(self._run.game, row.address)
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
            "text": [figure(row.value, row.scale, 4) for row in shown],
            "textposition": "top center",
            "hovertext": [charts.text(in_names(self._run.game, str(row)), 60) for row in shown],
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
            untested = sum(verdict.is_untested for verdict in self._run.verdicts)
            if untested == len(self.failures):
                return f"Not passed: {plural(untested, 'check has', 'checks have')} no baseline."
            return f"{plural(len(self.failures), 'failure')}."
        checks = len({verdict.check for verdict in self._run.verdicts})
        held = ""
        if self._run.held is not None:
            held = f"; {plural(self._run.held, 'result matches', 'results match')} the baseline"
        answered = plural(len(self._run.results), "saved question")
        return f"Passed: {answered} answered, {plural(checks, 'check')} met{held}."

    def _figures(self) -> Figures:
        """The results that were held to a range."""
        ranged = (verdict for verdict in self._run.verdicts if verdict.has_range)
        return {(verdict.address,): Measure(verdict.value, verdict.scale) for verdict in ranged}

    def _warnings(self) -> tuple[Note, ...]:
        failures = self.failures
        lines = list(failures[:_SHOWN])
        if len(failures) > _SHOWN:
            more = plural(len(failures) - _SHOWN, "more failure is", "more failures are")
            lines.append(f"{more} in the table.")
        if failures and self._run.held is not None:
            edits = listed(self._edits(), _SHOWN, "; ") or "none"
            lines.append(f"Edits since the baseline: {edits}.")
        if self._run.untested:
            lines.append(f"Not tested without a baseline for it: {listed(self._run.untested)}.")
        return (*map(Note, lines), *wording.cautions(self._run.results))

    def _edits(self) -> list[str]:
        return [wording.edit(*row) for row in self.edits.itertuples(index=False)]


def check(
    rules: Ruleset,
    baseline: str | os.PathLike[str] | None = None,
    *,
    accept: bool = False,
    tolerance: float = TOLERANCE,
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
    return report_of(run_checks(rules, baseline, accept=accept, tolerance=tolerance))


def report_of(run: CheckRun) -> CheckReport:
    return CheckReport(run.edits, run)
