"""The result of a plan: income, spending, treasury and army, round by round."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from toolkit.economy.results import charts, explain
from toolkit.economy.schedule import schedule
from toolkit.economy.state.chances import TINY, Chances, band, expected
from toolkit.economy.turn.campaign import Campaign
from toolkit.economy.turn.sequence import play
from toolkit.results import Explanation, Figures, Result, frame_of
from toolkit.rules import Ruleset
from toolkit.rules.internal import game_of
from toolkit.rules.ruleset import expect_rules
from toolkit.text.notes import Note
from toolkit.text.numbers import Measure, Scale, number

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
            (game_round, nation, unit, count)
            for game_round, nation, books in self._campaign.snapshots(0)
            for unit, count in books.army.items()
            if count > TINY
        ]
        return frame_of(rows, "round", "nation", "unit", "count")

    @property
    def army_value(self) -> pd.DataFrame:
        """The army at its printed prices at the end of each round. Round 0 is the start."""
        rows = [
            (at, nation, *_spread(books.army_value))
            for at, nation, books in self._campaign.snapshots(0)
        ]
        return frame_of(rows, "round", "nation", *_SPREAD)

    @property
    def teams(self) -> pd.DataFrame:
        """Income by round, team and resource, without plunder or what allies pass on."""
        rows = [
            (
                game_round,
                team,
                resource,
                *_spread(self._campaign.team_chances(team, resource, game_round)),
            )
            for game_round in self._campaign.rounds
            for team in self._campaign.teams
            for resource in self._campaign.game.resources
        ]
        return frame_of(rows, "round", "team", "resource", *_SPREAD)

    @cached_property
    def parity(self) -> int | None:
        """The first round in which the second team's expected income reaches the leader's."""
        if self._campaign.rivals is None:
            return None
        leader, second = self._campaign.rivals
        gaps = {
            at: self._campaign.team_value(leader, at) - self._campaign.team_value(second, at)
            for at in self._campaign.rounds
        }
        return next((game_round for game_round, gap in gaps.items() if gap <= TINY), None)

    @property
    def exact(self) -> bool:
        """Whether every figure is exact. If not, a warning says what stands in for what."""
        return not self._campaign.world.notes.approximations

    def explain(self) -> Explanation:
        return explain.explain(self._campaign)

    def _chart(self) -> dict[str, Any]:
        return charts.income_chart(self._campaign, next(iter(self._campaign.game.resources)))

    def _charts(self) -> dict[str, dict[str, Any]]:
        return charts.all_charts(self._campaign)

    def _headline(self) -> str:
        resource, last = next(iter(self._campaign.game.resources)), self._campaign.rounds[-1]
        amounts = {
            nation: expected(history[-1].earned[resource])
            for nation, history in self._campaign.history.items()
        }
        first = max(amounts, key=amounts.__getitem__)
        name = self._campaign.world.name(first)
        amount = f"{number(amounts[first])} {resource}"
        text = f"The highest income in round {last} is that of {name}: {amount}."
        if self._campaign.rivals is None:
            return text
        leader, second = self._campaign.rivals
        if self.parity is None:
            return f"{text} The income of {second} stays below that of {leader}."
        return f"{text} The income of {second} reaches that of {leader} in round {self.parity}."

    def _warnings(self) -> tuple[Note, ...]:
        return explain.warnings(self._campaign)

    def _figures(self) -> Figures:
        figures: dict[tuple[str, ...], float] = {}
        for nation, (_, *played) in self._campaign.history.items():
            for resource in self._campaign.game.resources:
                earned = [expected(books.earned[resource]) for books in played]
                for game_round, amount in enumerate(earned, 1):
                    figures["income", nation, resource, str(game_round)] = amount
                figures["income", nation, resource, "total"] = sum(earned)
                spent = sum(expected(books.spent[resource]) for books in played)
                figures["spending", nation, resource] = spent
                figures["treasury", nation, resource] = expected(played[-1].treasury[resource])
            figures["army_value", nation] = expected(played[-1].army_value)
        for team in self._campaign.teams:
            for resource in self._campaign.game.resources:
                figures["teams", team, resource] = self._campaign.team_mean(
                    team, resource, self._campaign.rounds[-1]
                )
        measures = {tail: Measure(amount, Scale.MONEY) for tail, amount in figures.items()}
        if self._campaign.rivals:
            measures["parity",] = Measure(
                self.parity or len(self._campaign.rounds) + 1, Scale.ROUNDS
            )
        return measures

    def _itemised(self, rulebook: str, heading: str) -> pd.DataFrame:
        order = {resource: place for place, resource in enumerate(self._campaign.game.resources)}
        rows = [
            (game_round, nation, *item, round(amount, 12) + 0.0)
            for game_round, nation, books in self._campaign.snapshots(1)
            for item, amount in sorted(
                getattr(books, rulebook).items(), key=lambda e: order[e[0][0]]
            )
        ]
        return frame_of(rows, "round", "nation", "resource", heading, "amount")

    def _by_resource(self, rulebook: str, first: int = 1) -> pd.DataFrame:
        rows = [
            (game_round, nation, resource, *_spread(chances))
            for game_round, nation, books in self._campaign.snapshots(first)
            for resource, chances in getattr(books, rulebook).items()
        ]
        return frame_of(rows, "round", "nation", "resource", *_SPREAD)


def _spread(chances: Chances) -> tuple[float, float, float]:
    return expected(chances), *band(chances)


def campaign_of(result: Income) -> Campaign:
    return result._campaign  # noqa: SLF001


def armies_at_the_prices_of(later: Income, earlier: Income) -> dict[str, float]:
    """What the last armies of an earlier plan are worth at the printed prices of a later one."""
    values = {}
    old, new = campaign_of(earlier), campaign_of(later)
    for nation in old.history.keys() & new.history.keys():
        was, now = (campaign.world.accounts[nation].rulebook for campaign in (old, new))
        values[nation] = sum(
            count * (now if unit in new.game.units else was).worth(unit)
            for unit, count in old.history[nation][-1].army.items()
        )
    return values
