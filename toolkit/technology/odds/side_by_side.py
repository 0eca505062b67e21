"""Research systems side by side."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import cycle
from typing import TYPE_CHECKING, Any

from toolkit import charts
from toolkit.results import Explanation, Result, warnings_of
from toolkit.rules.errors import RulesError
from toolkit.technology.odds.result import ANSWER, METHOD, SYSTEM, ResearchOdds, timeline_of
from toolkit.text.notes import Note, notes_in
from toolkit.text.numbers import money, plural
from toolkit.text.words import joined

if TYPE_CHECKING:
    import pandas as pd

_ROUNDS_TABLED = (1, 3, 5)


def side_by_side(studies: Mapping[str, ResearchOdds]) -> SideBySide:
    """Several answers of `research` in one table and one chart, each under a label of your own."""
    is_mapping = isinstance(studies, Mapping) and studies
    if not is_mapping or not all(isinstance(odds, ResearchOdds) for odds in studies.values()):
        example = "{'Tokens': toolkit.research(rules, tech), 'Dice': toolkit.research(other, tech)}"
        raise RulesError(f"Give a label and a research result for each system: {example}.")
    return SideBySide({str(name): odds for name, odds in studies.items()})


@dataclass(frozen=True, repr=False, eq=False)
class SideBySide(Result):
    """The chance by round, the money spent and the unlucky tenth of several research systems."""

    _systems: dict[str, ResearchOdds]

    @property
    def by_round(self) -> pd.DataFrame:
        """The chance of having succeeded by each round, with a column for each system."""
        import pandas as pd

        rounds = max(timeline_of(odds).listed for odds in self._systems.values())
        chances = {name: timeline_of(odds).chances(rounds) for name, odds in self._systems.items()}
        return pd.DataFrame(chances, pd.RangeIndex(1, rounds + 1, name="round"))

    def to_frame(self) -> pd.DataFrame:
        """A row for each system. The unlucky figures are enough nine times in ten."""
        import pandas as pd

        rows = [
            {
                "system": name,
                "mean_rounds": odds.mean_rounds,
                "unlucky_rounds": odds.unlucky_rounds,
                **{f"mean_cost.{key}": odds.mean_cost.get(key, 0) for key in self._paid_in},
                **{f"unlucky_cost.{key}": odds.unlucky_cost.get(key, 0) for key in self._paid_in},
                **{
                    f"by_round.{count}": timeline_of(odds).chances(count)[-1]
                    for count in _ROUNDS_TABLED
                },
            }
            for name, odds in self._systems.items()
        ]
        return pd.DataFrame(rows)

    def explain(self) -> Explanation:
        sections = {}
        for name, odds in self._systems.items():
            told = odds.explain().sections
            sections[name] = [*told[ANSWER], *told[SYSTEM], *told[METHOD]]
            sections[name] += [note.about("Assumed") for note in notes_in(told, "assumption")]
        return Explanation(sections)

    @property
    def _paid_in(self) -> list[str]:
        return list(
            dict.fromkeys(
                key for odds in self._systems.values() for key in timeline_of(odds).paid_in
            )
        )

    @property
    def _plotted(self) -> int:
        return max(timeline_of(odds).plotted for odds in self._systems.values())

    @property
    def _same_pace(self) -> bool:
        curves = (timeline_of(odds).chances(self._plotted) for odds in self._systems.values())
        return len({tuple(round(chance, 9) for chance in curve) for curve in curves}) == 1

    @property
    def _same_cost(self) -> bool:
        return len({money(odds.mean_cost) for odds in self._systems.values()}) == 1

    def _headline(self) -> str:
        """What differs comes first."""
        times = {name: plural(odds.mean_rounds, "round") for name, odds in self._systems.items()}
        costs = {name: money(odds.mean_cost) for name, odds in self._systems.items()}
        time, cost = next(iter(times.values())), next(iter(costs.values()))
        is_same_time = len(set(times.values())) == 1
        if is_same_time and self._same_cost:
            return f"On average, each takes {time} and costs {cost}."
        if is_same_time:
            return f"They differ in cost. On average: {_listed(costs)}. Each takes {time}."
        if self._same_cost:
            return f"They differ in time. On average: {_listed(times)}. Each costs {cost}."
        both = {name: f"{times[name]} for {costs[name]}" for name in times}
        return f"They differ in time and cost. On average: {_listed(both)}."

    def _warnings(self) -> tuple[Note, ...]:
        systems = self._systems.items()
        return tuple(note.about(name) for name, odds in systems for note in warnings_of(odds))

    def _chart(self) -> dict[str, Any]:
        return charts.lines(
            range(1, self._plotted + 1),
            {
                name: timeline_of(odds).chances(self._plotted)
                for name, odds in self._systems.items()
            },
            title="Chance of having the tech",
            x_title="Round",
            y_title="Chance by the end of the round",
            percent=True,
            # Systems often share one curve, and a solid line would hide the other.
            dashes=dict(zip(self._systems, cycle(("solid", "dash", "dot")))),
        )

    def _charts(self) -> dict[str, dict[str, Any]]:
        views = {"Chance by round": self._chart()}
        for key in self._paid_in:
            systems = self._systems.values()
            views[f"{key} spent"] = charts.bars(
                self._systems,
                {
                    "On average": [odds.mean_cost.get(key, 0) for odds in systems],
                    "The unlucky tenth, at least": [o.unlucky_cost.get(key, 0) for o in systems],
                },
                title=f"{key} spent until the tech is won",
                value_title=key,
                horizontal=True,
            )
        if self._same_pace and not self._same_cost:
            views["Chance by round"] = views.pop("Chance by round")
        return views


def _listed(figures: Mapping[str, str]) -> str:
    return joined(f"{name} {figure}" for name, figure in figures.items())
