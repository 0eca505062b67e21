"""Which numbers of the rules a result depends on most."""

import math
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor
from dataclasses import dataclass
from typing import Any, NamedTuple

import pandas as pd

from toolkit import charts
from toolkit.balance import arguments, wording
from toolkit.balance.explore import runner
from toolkit.balance.noise import differs
from toolkit.balance.saved.answers import ask, locate_result, measure_at, reach_of
from toolkit.balance.saved.invalidation import Reach
from toolkit.results import Explanation, Result, warnings_of
from toolkit.rules import RulesError, Ruleset
from toolkit.rules.addresses import Address, Path, dotted
from toolkit.rules.describe import labels
from toolkit.rules.internal import data_of, game_of
from toolkit.rules.model.game import Game
from toolkit.rules.ruleset import expect_rules
from toolkit.text.notes import Note
from toolkit.text.numbers import Measure, Scale, exact, figure, plural

_BARS = 10


class StepResult(NamedTuple):
    """The change in the result when one number goes a step down, and a step up."""

    address: str
    value: float
    step: float
    down: float
    up: float

    @property
    def size(self) -> float:
        changes = (self.down, self.up)
        return max((abs(change) for change in changes if not math.isnan(change)), default=0)


@dataclass(frozen=True, repr=False, eq=False)
class Sensitivity(Result):
    """The numbers that move a result, the strongest first."""

    _game: Game
    _result: str
    _now: Measure
    _rows: tuple[StepResult, ...]
    _tried: int
    _refused: tuple[str, ...]
    _unedited: Result

    def to_frame(self) -> pd.DataFrame:
        return pd.DataFrame(self._rows, columns=list(StepResult._fields))

    def explain(self) -> Explanation:
        method = [
            f"Each of {plural(self._tried, 'number')} was moved one step down and one up, "
            "alone. Those that changed nothing are left out.",
            "The step is 1, or a tenth of the value where that is a fraction or a weight.",
        ]
        return Explanation(
            {
                "Method": method,
                "Steps that the rules do not allow": self._refused[:20],
                "Assumed values": wording.assumed([self._unedited]),
            }
        )

    def _chart(self) -> charts.Spec:
        shown, percent = self._rows[:_BARS], self._now.scale is Scale.CHANCE
        series = {
            "A step down": [row.down for row in shown],
            "A step up": [row.up for row in shown],
        }
        return charts.bars(
            self._names(shown),
            series,
            title=f"What moves {labels.result_name(self._game, self._result)}",
            value_title="Change in the chance" if percent else "Change in the result",
            percent=percent,
            horizontal=True,
        )

    def _headline(self) -> str:
        name = labels.result_name(self._game, self._result)
        now = f"{name} is {figure(self._now.value, self._now.scale, 4)}"
        if not self._rows:
            return f"{now}, and no single step moves it."
        return f"{now}. It depends most on {'; '.join(self._names(self._rows[:3]))}."

    def _warnings(self) -> tuple[Note, ...]:
        return warnings_of(self._unedited)

    def _names(self, rows: tuple[StepResult, ...]) -> list[str]:
        addresses = [row.address for row in rows]
        return labels.distinct((labels.rule_name(self._game, at) for at in addresses), addresses)


def sensitivity(
    rules: Ruleset,
    result: Address,
    *,
    addresses: Iterable[Address] | None = None,
    executor: Executor | None = None,
) -> Sensitivity:
    """How far one step in each number moves a result.

    `addresses` names the numbers, or branches of them, to try: all that can reach it, if left out.
    """
    question, address = locate_result(expect_rules(rules), result)
    measure = measure_at(rules, address)
    now = float(measure.value)
    read = reach_of(rules, question)
    if addresses is None:
        paths = [path for path in _numbers(rules, read) if read.touched_by(path)]
    else:
        paths = _under(rules, read, arguments.several("addresses", addresses))
    steps = {path: _steps(rules, path) for path in paths}
    edits = [{path: value} for path, (_, _, values) in steps.items() for value in values.values()]
    if len(edits) > runner.MOST_POINTS:
        runner.refuse(rules, len(edits), [address], "Name some `addresses`.")
    done = iter(runner.run(rules, edits, [address], executor, "Trying each number"))
    rows, refused = [], []
    for path, (value, step, values) in steps.items():
        tried = {sign: next(done) for sign in values}
        refused += [
            f"{dotted(path)} at {exact(values[sign])}: {trial.error}"
            for sign, trial in tried.items()
            if trial.error
        ]
        ends = [tried[sign].values[0] if sign in tried else math.nan for sign in (-1, 1)]
        if any(differs(end, now) for end in ends if not math.isnan(end)):
            rows.append(StepResult(dotted(path), value, step, ends[0] - now, ends[1] - now))
    rows.sort(key=lambda row: -round(row.size, 9))
    return Sensitivity(
        _game=game_of(rules),
        _result=address,
        _now=measure,
        _rows=tuple(rows),
        _tried=len(paths),
        _refused=tuple(refused),
        _unedited=ask(rules, question),
    )


def _numbers(rules: Ruleset, read: Reach) -> list[Path]:
    """Every number that is written, and the defaults that matter for the units in play."""
    game = game_of(rules)
    stats = [*(key for key, stat in game.stats.items() if stat.main), "hit_points"]
    implied = [("units", unit, key) for unit in game.units if unit in read.in_play for key in stats]
    return list(dict.fromkeys([*_written(data_of(rules), ()), *implied]))


def _written(data: Any, path: Path) -> Iterator[Path]:
    if isinstance(data, dict):
        for key, value in data.items():
            yield from _written(value, (*path, key))
    elif isinstance(data, int | float) and not isinstance(data, bool):
        yield path


def _under(rules: Ruleset, read: Reach, addresses: list[Address]) -> list[Path]:
    known, paths = _numbers(rules, read), []
    for address in addresses:
        branch = runner.rule_path(rules, address)
        inside = [path for path in known if path[: len(branch)] == branch]
        if not inside:
            runner.number_at(rules, branch)
        paths += inside or [branch]
    return list(dict.fromkeys(paths))


def _steps(rules: Ruleset, path: Path) -> tuple[float, float, dict[int, float]]:
    """A number, its step, and the values a step down (-1) and up (1) that are in its range."""
    try:
        value, limits = runner.number_at(rules, path)
    except RulesError:  # a name that is written as a number, like the id 1942
        return 0, 0, {}
    value = value or 0
    step = abs(value) / 10 if value % 1 or (value and path[-1] == "weight") else 1
    ends = {sign: round(value + sign * step, 12) for sign in (-1, 1)}
    return value, step, {sign: n for sign, n in ends.items() if limits.least <= n <= limits.most}
