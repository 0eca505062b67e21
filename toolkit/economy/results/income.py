"""The result of a plan: income, spending, treasury and army, round by round."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property, reduce
from typing import TYPE_CHECKING, Any

from toolkit.economy.results import charts, explain
from toolkit.economy.schedule import schedule
from toolkit.economy.state.position import TINY, Chances, band, convolve, expected
from toolkit.economy.state.treasury import Snapshot
from toolkit.economy.turn.sequence import Campaign, play
from toolkit.results import Explanation, Figures, Result
from toolkit.rules import Ruleset
from toolkit.rules.internal import game_of
from toolkit.rules.model.game import Game
from toolkit.rules.ruleset import expect_rules
from toolkit.rules.state.unit_stats import value_of
from toolkit.text.numbers import Measure, Scale

if TYPE_CHECKING:
    import pandas as pd

_SPREAD = ("amount", "low", "high")


def income(
    rules: Ruleset, plan: str | Mapping[str, Any] | None = None, *, rounds: int | None = None
) -> Income:
    """Every nation's income, spending, treasury and army, round by round.

    `plan` is the id of a saved plan, or a mapping written like one. With none, nothing is spent
    or conquered. `rounds` is the plan's own number, or else 10.
    """
    return Income(play(rules, schedule(game_of(expect_rules(rules)), plan, rounds)))


def saved_plan(rules: Ruleset, name: str) -> Income:
    return income(rules, str(name))


@dataclass(frozen=True, repr=False, eq=False)
class Income(Result):
    """In each table `amount` is the expected value; `low` to `high` is its 10 to 90% band."""

    _campaign: Campaign

    def to_frame(self) -> pd.DataFrame:
        """Income by round, nation, resource and source. What is taken away is negative."""
        return self._itemised("income", "source")

    @property
    def totals(self) -> pd.DataFrame:
        """Income from all sources, by round, nation and resource."""
        return self._by_resource("earned")

    @property
    def spending(self) -> pd.DataFrame:
        """Spending by round, nation, resource and item."""
        return self._itemised("spending", "item")

    @property
    def treasury(self) -> pd.DataFrame:
        """What is in hand at the end of each round. Round 0 is the start."""
        return self._by_resource("treasury", first=0)

    @property
    def army(self) -> pd.DataFrame:
        """The expected number of each unit at the end of each round. Round 0 is the start."""
        rows = [
            (number, nation, unit, count)
            for number, nation, books in self._pages(0)
            for unit, count in books.army.items()
            if count > TINY
        ]
        return _frame(rows, "round", "nation", "unit", "count")

    @property
    def army_value(self) -> pd.DataFrame:
        """The army at its printed prices at the end of each round. Round 0 is the start."""
        rows = [(at, nation, *_spread(books.army_value)) for at, nation, books in self._pages(0)]
        return _frame(rows, "round", "nation", *_SPREAD)

    @property
    def teams(self) -> pd.DataFrame:
        """Income by round, team and resource, without plunder or what allies pass on."""
        rows = [
            (number, team, resource, *_spread(self._team_chances(team, resource, number)))
            for number in self._rounds
            for team in self._teams
            for resource in self._game.resources
        ]
        return _frame(rows, "round", "team", "resource", *_SPREAD)

    @cached_property
    def parity(self) -> int | None:
        """The first round in which the second team's expected income reaches the leader's."""
        if self._rivals is None:
            return None
        leader, second = self._rivals
        gaps = {
            at: self._team_value(leader, at) - self._team_value(second, at) for at in self._rounds
        }
        return next((number for number, gap in gaps.items() if gap <= TINY), None)

    @property
    def exact(self) -> bool:
        """Whether every figure is exact. If not, a warning says what stands in for what."""
        return not self._campaign.world.notes.approximations

    def explain(self) -> Explanation:
        return explain.explain(self._campaign)

    def _chart(self) -> dict[str, Any]:
        return charts.income_chart(self, next(iter(self._game.resources)))

    def _charts(self) -> dict[str, dict[str, Any]]:
        return charts.all_charts(self)

    def _headline(self) -> str:
        resource, last = next(iter(self._game.resources)), self._rounds[-1]
        amounts = {
            nation: expected(history[-1].earned[resource])
            for nation, history in self._campaign.history.items()
        }
        first = max(amounts, key=amounts.__getitem__)
        name = self._campaign.world.name(first)
        amount = f"{round(amounts[first], 2):,.12g} {resource}"
        text = f"The highest income in round {last} is that of {name}: {amount}."
        if self._rivals is None:
            return text
        leader, second = self._rivals
        if self.parity is None:
            return f"{text} The income of {second} stays below that of {leader}."
        return f"{text} The income of {second} reaches that of {leader} in round {self.parity}."

    def _warnings(self) -> tuple[str, ...]:
        return explain.warnings(self._campaign)

    def _figures(self) -> Figures:
        figures: dict[tuple[str, ...], float] = {}
        for nation, (_, *played) in self._campaign.history.items():
            for resource in self._game.resources:
                earned = [expected(books.earned[resource]) for books in played]
                for number, amount in enumerate(earned, 1):
                    figures["income", nation, resource, str(number)] = amount
                figures["income", nation, resource, "total"] = sum(earned)
                spent = sum(expected(books.spent[resource]) for books in played)
                figures["spending", nation, resource] = spent
                figures["treasury", nation, resource] = expected(played[-1].treasury[resource])
            figures["army_value", nation] = expected(played[-1].army_value)
        for team in self._teams:
            for resource in self._game.resources:
                figures["teams", team, resource] = self._team_mean(team, resource, self._rounds[-1])
        measures = {tail: Measure(amount, Scale.MONEY) for tail, amount in figures.items()}
        if self._rivals:
            measures["parity",] = Measure(self.parity or len(self._rounds) + 1, Scale.ROUNDS)
        return measures

    @property
    def _game(self) -> Game:
        return self._campaign.world.game

    @property
    def _rounds(self) -> range:
        return range(1, self._campaign.world.schedule.rounds + 1)

    @cached_property
    def _teams(self) -> dict[str, list[str]]:
        teams: dict[str, list[str]] = {}
        for key, nation in self._game.nations.items():
            if nation.team:
                teams.setdefault(nation.team, []).append(key)
        return teams

    @cached_property
    def _rivals(self) -> tuple[str, str] | None:
        """The two teams with the highest income before the first turn, the higher first."""
        opening = self._campaign.opening_income
        ranked = sorted(
            self._teams,
            key=lambda team: -sum(value_of(self._game, opening[n]) for n in self._teams[team]),
        )
        return (ranked[0], ranked[1]) if len(ranked) > 1 else None

    def _team_chances(self, team: str, resource: str, number: int) -> Chances:
        history = self._campaign.history
        return reduce(convolve, (history[n][number].outside[resource] for n in self._teams[team]))

    def _team_mean(self, team: str, resource: str, number: int) -> float:
        history = self._campaign.history
        return sum(expected(history[n][number].outside[resource]) for n in self._teams[team])

    def _team_value(self, team: str, number: int) -> float:
        means = {key: self._team_mean(team, key, number) for key in self._game.resources}
        return value_of(self._game, means)

    def _pages(self, first: int) -> Iterable[tuple[int, str, Snapshot]]:
        for number in range(first, self._rounds.stop):
            for nation, history in self._campaign.history.items():
                yield number, nation, history[number]

    def _itemised(self, book: str, heading: str) -> pd.DataFrame:
        order = {resource: place for place, resource in enumerate(self._game.resources)}
        rows = [
            (number, nation, *item, round(amount, 12) + 0.0)
            for number, nation, books in self._pages(1)
            for item, amount in sorted(getattr(books, book).items(), key=lambda e: order[e[0][0]])
        ]
        return _frame(rows, "round", "nation", "resource", heading, "amount")

    def _by_resource(self, book: str, first: int = 1) -> pd.DataFrame:
        rows = [
            (number, nation, resource, *_spread(chances))
            for number, nation, books in self._pages(first)
            for resource, chances in getattr(books, book).items()
        ]
        return _frame(rows, "round", "nation", "resource", *_SPREAD)


def _spread(chances: Chances) -> tuple[float, float, float]:
    return expected(chances), *band(chances)


def _frame(rows: list[Any], *columns: str) -> pd.DataFrame:
    import pandas as pd

    return pd.DataFrame(rows, columns=list(columns))
