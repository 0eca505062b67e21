"""One or two values of the rules against any results."""

import math
from collections.abc import Iterable, Mapping, Sequence, Sized
from concurrent.futures import Executor
from dataclasses import dataclass
from itertools import islice, product
from typing import Any

import pandas as pd

from toolkit import charts
from toolkit.balance import arguments, wording
from toolkit.balance.explore import runner
from toolkit.results import Explanation, Figures, Result
from toolkit.rules import RulesError, Ruleset
from toolkit.rules.addresses import Address, dotted
from toolkit.rules.describe import labels
from toolkit.rules.internal import game_of
from toolkit.rules.merge import plain
from toolkit.rules.model.game import Game
from toolkit.rules.ruleset import expect_rules
from toolkit.text.notes import Note
from toolkit.text.numbers import Scale, figure, plural
from toolkit.text.words import listed

_FORM = "Write {'units.<id>.attack': range(1, 5)}, with one address or two."


@dataclass(frozen=True, repr=False, eq=False)
class Sweep(Result):
    """Results over a line or a grid of values."""

    _game: Game
    _axes: dict[str, list[Any]]
    _watched: runner.Watched
    _trials: tuple[runner.Trial, ...]

    @property
    def failed(self) -> dict[Any, str]:
        """Why each failed point failed, by its value or its pair of values."""
        return {
            _hashable(point if len(point) > 1 else point[0]): trial.error
            for point, trial in self._points()
            if trial.error
        }

    def to_frame(self) -> pd.DataFrame:
        """A column for each address and each result, and `failed` if any point did."""
        rows = [(*point, *trial.values, trial.error) for point, trial in self._points()]
        table = pd.DataFrame(rows, columns=[*self._axes, *self._watched.addresses, "failed"])
        return table if self.failed else table.drop(columns="failed")

    def explain(self) -> Explanation:
        method = [
            "At each point the rules are edited and the saved questions are asked again. Nothing "
            "between the points is worked out.",
            *(f"{name}: {listed([*map(str, values)])}" for name, values in self._axes.items()),
        ]
        failed = [f"{point}: {why}" for point, why in islice(self.failed.items(), 20)]
        return Explanation(
            {
                "Method": method,
                "Failed points": failed,
                "Assumed values": wording.assumed(self._watched.answers),
            }
        )

    def _chart(self) -> charts.Spec:
        return next(iter(self._charts().values()))

    def _charts(self) -> dict[str, charts.Spec]:
        """A heat map for each result; on one axis, chances share a chart and so do the rest."""
        by_result = zip(*(trial.values for trial in self._trials), strict=True)
        columns = dict(zip(self._watched.addresses, by_result, strict=True))
        names = dict(zip(columns, labels.result_names(self._game, list(columns)), strict=True))
        if len(self._axes) == 2:
            return {
                names[result]: self._heat_map(result, values) for result, values in columns.items()
            }
        kinds: dict[bool, dict[str, Sequence[float]]] = {}
        for result, values in columns.items():
            kinds.setdefault(self._scale(result) is Scale.CHANCE, {})[names[result]] = values
        [(address, positions)] = self._axes.items()
        return {
            "Chances" if percent else "Figures": charts.lines(
                positions,
                series,
                title=next(iter(series)) if len(series) == 1 else "",
                x_title=labels.rule_name(self._game, address),
                y_title="Chance" if percent else "Value",
                percent=percent,
            )
            for percent, series in kinds.items()
        }

    def _heat_map(self, result: str, values: Sequence[float]) -> charts.Spec:
        (across, xs), (up, ys) = self._axes.items()
        percent = self._scale(result) is Scale.CHANCE
        return charts.heatmap(
            xs,
            ys,
            [values[row :: len(ys)] for row in range(len(ys))],
            title=labels.result_name(self._game, result),
            x_title=labels.rule_name(self._game, across),
            y_title=labels.rule_name(self._game, up),
            percent=percent,
            middle=0.5 if percent else None,
        )

    def _headline(self) -> str:
        result, points = self._watched.addresses[0], plural(len(self._trials), "point")
        values = [trial.values[0] for trial in self._trials if not math.isnan(trial.values[0])]
        name = labels.result_name(self._game, result)
        if not values:
            return f"{name} has no value at any of {points}."
        low, high = (figure(end, self._scale(result), 4) for end in (min(values), max(values)))
        span = f"stays at {low}" if low == high else f"runs from {low} to {high}"
        return f"Over {points}, {name} {span}."

    def _figures(self) -> Figures:
        """The results swept, as the unedited rules give them."""
        return self._watched.figures(self._trials)

    def _warnings(self) -> tuple[Note, ...]:
        return runner.notes(self._trials)

    def _scale(self, result: str) -> Scale:
        return self._watched.scale(result, self._trials)

    def _points(self) -> Iterable[tuple[tuple[Any, ...], runner.Trial]]:
        return zip(product(*self._axes.values()), self._trials, strict=True)


def sweep(
    rules: Ruleset,
    values: Mapping[Any, Iterable[Any]],
    results: Address | list[Address],
    *,
    executor: Executor | None = None,
) -> Sweep:
    """Results over the `values` of one rule address (a line) or two (a heat map).

    `results` is a result address or a list of them. `executor` is any from `concurrent.futures`,
    or a Dask client. A point that fails is marked, and the rest are kept.
    """
    expect_rules(rules)
    if not isinstance(values, Mapping) or len(values) not in (1, 2):
        raise RulesError(f"A sweep needs the values to try, by address. {_FORM}")
    axes = {runner.rule_path(rules, address): _sized(tried) for address, tried in values.items()}
    if len(axes) < len(values):
        raise RulesError("Both addresses name the same value. Give it once.", next(iter(axes)))
    is_keys = isinstance(results, tuple) and not any("." in str(key) for key in results[:1])
    wanted: list[Any] = [results] if is_keys else arguments.several("results", results)
    watched = runner.known_results(rules, wanted)
    points = math.prod(_length(tried) for tried in axes.values())
    if points > runner.MOST_POINTS:
        runner.refuse(rules, points, watched.addresses, "Take larger steps, or split the sweep.")
    by_path = {path: plain(list(tried), path) for path, tried in axes.items()}
    edits = [dict(zip(by_path, point, strict=True)) for point in product(*by_path.values())]
    done = runner.run(rules, edits, watched.addresses, executor, "Sweeping")
    named = {dotted(path): tried for path, tried in by_path.items()}
    return Sweep(game_of(rules), named, watched, tuple(done))


def _sized(values: Any) -> Any:
    """Values that can be counted without being listed, since there may be billions."""
    if isinstance(values, str | Mapping) or not isinstance(values, Iterable):
        raise RulesError(f"{repr(values)[:60]} is not a list of values to try. {_FORM}")
    if isinstance(values, set | frozenset):
        values = sorted(values, key=lambda value: value if isinstance(value, int | float) else 0)
    sized = values if isinstance(values, Sized) else list(islice(values, runner.MOST_POINTS + 1))
    if not _length(sized):
        raise RulesError(f"There are no values to try. {_FORM}")
    return sized


def _length(values: Any) -> int:
    if isinstance(values, range):  # `len` overflows on the longest
        return max(0, -((values.start - values.stop) // values.step))
    return len(values)


def _hashable(point: Any) -> Any:
    if isinstance(point, list | tuple):
        return tuple(map(_hashable, point))
    return str(point) if isinstance(point, dict) else point
