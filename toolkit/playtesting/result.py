"""`playtests`, and what it gives."""

import math
import os
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from statistics import median
from typing import Any

import pandas as pd

from toolkit import charts
from toolkit.exchange.sheets.game_log import LogOfGames, read_log
from toolkit.exchange.sheets.log_headings import Parties
from toolkit.exchange.sheets.log_rows import NOBODY, LoggedGame
from toolkit.playouts.intervals import wilson
from toolkit.playtesting import estimates
from toolkit.playtesting.estimates import WITHIN, EvenBid, win_rate
from toolkit.playtesting.incomes import USUAL_CURVES, incomes_beside, incomes_chart
from toolkit.results import Explanation, Result, frame_of
from toolkit.rules import RulesError, Ruleset
from toolkit.rules.errors import unknown
from toolkit.rules.internal import game_of
from toolkit.rules.io import disk
from toolkit.rules.ruleset import expect_rules
from toolkit.text.notes import Note
from toolkit.text.numbers import number, percent, plural
from toolkit.text.words import listed, provided

_METHOD = (
    "A draw is shared. Each interval is Wilson's, at 95%, and counts the games with their bids as "
    "they were played. It takes games as independent, which those of one group of friends are not.",
    "The even bid is where a logistic curve through the wins at each bid passes a half. It needs "
    "games at different bids, won both ways.",
    USUAL_CURVES,
)


def playtests(
    rules: Ruleset, log: str | os.PathLike[str], *, version: str | None = None, curves: Any = None
) -> "Playtests":
    """Who wins your real games, how sure that is, and with what bid they are even.

    `log` is your own .csv or .xlsx sheet. The figures are of one `version`, by default that of the
    last game. Logged incomes are set against `curves`: a result of `income` or of `play`.
    """
    expect_rules(rules)
    content = disk.read(disk.absolute(log), name := os.fspath(log))
    return playtests_in(rules, content, name, version, curves)


def playtests_in(
    rules: Ruleset, content: bytes, name: str, version: str | None = None, curves: Any = None
) -> "Playtests":
    if curves is not None and not isinstance(getattr(curves, "totals", None), pd.DataFrame):
        raise RulesError("These are no curves. Give a result of `income` or `play`.", ("curves",))
    log = read_log(game_of(rules), content, name)
    versions = dict.fromkeys(game.version for game in log.games)
    chosen = log.games[-1].version if version is None else str(version)
    if chosen not in versions:
        raise unknown("version", chosen, filter(None, versions)).at(name)
    return Playtests(chosen, rules, log, curves)


@dataclass(frozen=True, repr=False, eq=False)
class Playtests(Result):
    """The real games of one version of the rules. The table has every version."""

    version: str
    _rules: Ruleset
    _log: LogOfGames
    _curves: Any

    @property
    def games(self) -> int:
        return len(self._games)

    @property
    def wins(self) -> "pd.Series[float]":
        """By side, summing to 1. A draw is shared."""
        rates = {side: win_rate(self._games, side, len(self._sides)) for side in self._sides}
        return pd.Series(rates, name="wins").rename_axis("team")

    @property
    def interval(self) -> dict[str, tuple[float, float]]:
        """By side, the 95% interval of its wins."""
        return {str(side): wilson(rate, self.games) for side, rate in self.wins.items()}

    @cached_property
    def bid(self) -> EvenBid:
        """The even bid: `team`, `amount`, `low` and `high`. The amount is NaN if it is unknown."""
        return estimates.even_bid(self._games, self._sides)

    @property
    def games_needed(self) -> int:
        """About how many more it takes to know every win rate within 10 points."""
        return max(estimates.games_needed(rate, self.games) for rate in self.wins)

    @cached_property
    def incomes(self) -> pd.DataFrame:
        """By round and nation or team: the mean, the least and the most, and what we `expected`."""
        return incomes_beside(self._rules, self._games, self._curves)

    def to_frame(self) -> pd.DataFrame:
        versions: dict[str, list[LoggedGame]] = {}
        for game in self._log.games:
            versions.setdefault(game.version, []).append(game)
        rows = []
        for (version, games), side in product(versions.items(), self._sides):
            rate = win_rate(games, side, len(self._sides))
            rows.append((version, side, len(games), rate, *wilson(rate, len(games))))
        return frame_of(rows, "version", "team", "games", "wins", "low", "high")

    def explain(self) -> Explanation:
        lengths = [game.rounds for game in self._games if game.rounds]
        spread = []
        if lengths:
            least, usual, most = (number(of(lengths)) for of in (min, median, max))
            count = plural(len(lengths), "game")
            spread = [f"{count} ran {least} to {most} rounds, with a median of {usual}."]
        return Explanation({"Method": _METHOD, "Length": spread, "Warnings": self._warnings()})

    @cached_property
    def _games(self) -> list[LoggedGame]:
        return [game for game in self._log.games if game.version == self.version]

    @cached_property
    def _parties(self) -> Parties:
        return Parties(game_of(self._rules))

    @property
    def _sides(self) -> list[str]:
        return self._parties.sides

    @property
    def _has_bids(self) -> bool:
        return any(any(game.bids.values()) for game in self._games)

    def _headline(self) -> str:
        side = str(self.wins.idxmax())
        low, high = self.interval[side]
        games = plural(self.games, "game") + provided(self.version, f" of version {self.version}")
        is_clear = low > 1 / len(self._sides)
        needed, points = plural(self.games_needed, "more game"), number(100 * WITHIN)
        sentences = [
            f"{self._parties.name_of[side]} won {percent(self.wins[side], 2)} of {games}"
            f"{provided(self._has_bids, ', with the bids as played')} "
            f"(95% interval {percent(low, 2)} to {percent(high, 2)}).",
            provided(not is_clear, "That could be luck."),
            self._bid_in_words(),
            provided(
                self.games_needed, f"About {needed} would tell the rate within {points} points."
            ),
        ]
        return " ".join(filter(None, sentences))

    def _bid_in_words(self) -> str:
        team, amount, low, high = self.bid
        if not self._has_bids or len(self._sides) != 2:
            return ""
        if team is None:
            return "The even bid is unknown: it takes more games, at bids further apart."
        name = self._parties.name_of[team]
        if math.isnan(amount):
            return f"The even bid is unknown, but at least {number(low)} for {name}."
        return f"The even bid is {number(amount)} for {name} ({number(low)} to {number(high)})."

    def _warnings(self) -> tuple[Note, ...]:
        notes = list(self._log.notes)
        if len(self._sides) != 2 and self._has_bids:
            notes.append("A bid evens two sides, and these rules have more, so bids are left out.")
        elif any(game.bids.get(NOBODY) for game in self._games):
            name = self._parties.name_of[estimates.bidder(self._games, *self._sides)]
            notes.append(
                f"The log does not say who got the bids. Going by the results it was {name}. "
                f"To be sure, head the column like `{name} bid`."
            )
        if vague := sum(game.winner == NOBODY for game in self._games):
            notes.append(f"In {plural(vague, 'game')} only losers are named; the others share it.")
        versions = dict.fromkeys(game.version or "none" for game in self._log.games)
        if others := [name for name in versions if name != (self.version or "none")]:
            notes.append(f"Other versions are only in the table: {listed(others)}.")
        return tuple(map(Note, notes))

    def _chart(self) -> charts.Spec:
        table, names = self.to_frame(), self._parties.name_of
        labels = [
            f"{provided(version, f'{version}: ')}{names[side]}, {plural(games, 'game')}"
            for version, side, games in table[["version", "team", "games"]].to_numpy()
        ]
        inks = charts.colours(self._sides)
        return charts.bars(
            labels,
            {"Wins": table["wins"]},
            title="Wins in your games, with 95% intervals",
            percent=True,
            horizontal=True,
            ranges={"Wins": (table["low"], table["high"])},
            colours={name: inks[side] for name, side in zip(labels, table["team"], strict=True)},
        )

    def _charts(self) -> dict[str, charts.Spec]:
        views = {"Wins": self._chart()}
        if self._has_bids and len(self._sides) == 2:
            views["By bid"] = self._bids_chart()
        if any(game.incomes for game in self._games):
            views["Incomes"] = incomes_chart(self._rules, self.incomes)
        return views

    def plot_incomes(self) -> Any:
        """The logged incomes over our curves, as a plotly figure."""
        from plotly.graph_objects import Figure

        if self.incomes.empty:
            raise RulesError("This log has no incomes. Add columns such as `Germany round 3`.")
        return Figure(incomes_chart(self._rules, self.incomes))

    def _bids_chart(self) -> charts.Spec:
        side = self.bid.team or str(self.wins.idxmin())
        (other,) = (one for one in self._sides if one != side)
        trials = estimates.by_bid(self._games, side, other)
        lows, highs = zip(*(wilson(wins / games, games) for _, wins, games in trials), strict=True)
        name = self._parties.name_of[side]
        return charts.lines(
            [bid for bid, _, _ in trials],
            {"Wins": [wins / games for _, wins, games in trials]},
            title=f"Wins of {name} at each bid, with 95% intervals",
            x_title=f"Bid for {name}",
            percent=True,
            bands={"Wins": (lows, highs)},
            levels={"Even": 0.5},
        )
