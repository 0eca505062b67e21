"""The bid that evens a game between two teams."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from toolkit import charts
from toolkit.game.atlas import atlas_of
from toolkit.playouts import wording
from toolkit.playouts.intervals import EvenPoint, crossing
from toolkit.playouts.result import per_game
from toolkit.playouts.runs import Fixture, expect_bearable, played
from toolkit.playouts.tally import Tally
from toolkit.playouts.terms import terms_of
from toolkit.progress import Cancelled, task
from toolkit.results import Explanation, Figures, Result, frame_of
from toolkit.rules import RulesError, Ruleset
from toolkit.rules.assumptions import assumptions
from toolkit.rules.describe.labels import label
from toolkit.rules.internal import game_of
from toolkit.rules.model.balance import Playout
from toolkit.text.notes import Note
from toolkit.text.numbers import Measure, Scale, number, plural

if TYPE_CHECKING:
    import pandas as pd

_BATCHES = 20
_REACH = 2
"""No bid is tried beyond what the whole map pays in so many rounds."""
_PLACES_SHOWN = 8

Trials = dict[int, Tally]
"""By the bid: for the first team if above 0, and for the second if below."""


def fair_bid(
    rules: Ruleset,
    games: int = 400,
    rounds: int = 10,
    seed: int = 0,
    players: str | Mapping[str, str] = "standard",
    executor: Any = None,
) -> FairBid:
    """The bid with which the weaker of two teams wins half its games.

    `games` is the number played in all. The other arguments are those of `play`.
    """
    terms = terms_of(rules, games=games, rounds=rounds, seed=seed, players=players)
    teams = two_teams(rules)
    expect_bearable(rules, terms)
    trials: Trials = {}
    try:
        _search(trials, rules, terms, executor)
    except (KeyboardInterrupt, Cancelled):
        if not trials:
            raise
    return FairBid(rules, terms, teams, {bid: trials[bid].copy() for bid in sorted(trials)})


def two_teams(rules: Ruleset) -> tuple[str, str]:
    first, second, *more = atlas_of(rules).teams
    if more:
        problem = f"A bid evens two teams, but these rules have {len(more) + 2}."
        raise RulesError(f"{problem} Put the nations into two teams.", ("nations",))
    return first, second


def usual_bid(rules: Ruleset) -> int:
    """One that should make itself felt: half of what an average nation's land pays."""
    atlas = atlas_of(rules)
    return max(2, round(sum(atlas.value) / atlas.nobody / 2))


def _reach(rules: Ruleset) -> int:
    return max(20, round(_REACH * sum(atlas_of(rules).value)))


def _search(trials: Trials, rules: Ruleset, terms: Playout, executor: Any) -> None:
    """Each batch of games is played at a bid that the earlier batches suggest."""
    first, second = two_teams(rules)
    size = max(4, math.ceil(terms.games / _BATCHES))

    def share() -> float:
        return sum(len(tally.endings) for tally in trials.values()) / terms.games

    with task("Seeking the fair bid") as advance:
        for batch, start in enumerate(range(0, terms.games, size)):
            bid = _next_bid(trials, rules, batch)
            bids = {first if bid > 0 else second: abs(bid)} if bid else {}
            batch_terms = terms.model_copy(update={"bid": bids})
            games = range(start, min(start + size, terms.games))
            fixtures = (Fixture(rules, batch_terms, game) for game in games)
            for _, report in played(fixtures, executor, lambda: advance(share())):
                trials.setdefault(bid, Tally()).add(report)


def _next_bid(trials: Trials, rules: Ruleset, batch: int) -> int:
    """Doubling steps until the games have gone both ways, and then either side of the estimate."""
    first, step, reach = two_teams(rules)[0], usual_bid(rules), _reach(rules)
    wins = {bid: tally.wins(first) for bid, tally in trials.items() if tally.finished}
    if not wins:
        return 0
    if max(wins.values()) < 0.6:
        return min(reach, max(step, 2 * max(wins)))
    if min(wins.values()) > 0.4:
        return max(-reach, min(-step, 2 * min(wins)))
    fit = _fit(trials, rules)
    aside = min(max(0.8 * fit.scale, 1), max(wins) - min(wins))
    return max(-reach, min(reach, round(fit.at + (aside if batch % 2 else -aside))))


def _fit(trials: Trials, rules: Ruleset) -> EvenPoint:
    first = two_teams(rules)[0]
    rows = [(bid, sum(t.shares(first).values()), len(t.finished)) for bid, t in trials.items()]
    return crossing(rows, _reach(rules))


@dataclass(frozen=True, repr=False, eq=False)
class FairBid(Result):
    """The bid that evens the game, with its 95% interval from `low` to `high`.

    Below 0 it is the other team's bid. An end that the games do not bound is infinite, and the
    `amount` is then NaN.
    """

    _rules: Ruleset
    _terms: Playout
    _teams: tuple[str, str]
    _trials: Trials

    @property
    def team(self) -> str:
        """The one that needs the bid."""
        return self._teams[self._sign < 0]

    @property
    def amount(self) -> float:
        is_known = math.isfinite(self.high - self.low)
        return float(round(abs(self._crossing.at))) if is_known else math.nan

    @property
    def low(self) -> float:
        return _outward(min(self._ends), math.floor)

    @property
    def high(self) -> float:
        return _outward(max(self._ends), math.ceil)

    @property
    def placed(self) -> pd.DataFrame:
        """The mean number of each unit placed in each territory, at the nearest bid tried."""
        tally = self._trials.get(self._nearest, Tally())
        return per_game(tally.bid, len(tally.finished), "territory", "nation", "unit", "count")

    def to_frame(self) -> pd.DataFrame:
        """A row for each bid tried, with the wins of `team` and their interval."""
        return frame_of(self._rows, "bid", "games", "wins", "low", "high")

    def explain(self) -> Explanation:
        game = game_of(self._rules)
        tally = self._trials.get(self._nearest, Tally())
        commonest = sorted(tally.bid.items(), key=lambda entry: (-entry[1], entry[0]))
        places = [
            f"{label(game, 'territories', space)}: {number(count / len(tally.finished))} "
            f"{label(game, 'units', unit)} of {label(game, 'nations', nation)}."
            for (space, nation, unit), count in commonest[:_PLACES_SHOWN]
        ]
        method = [
            "Batches of games were played at the bids in the table, each chosen by the earlier "
            "batches. A logistic curve through all of them gives the bid and its interval.",
            "A bid is spent on land units before the first turn, in the team's own territories.",
            *wording.method(self._terms),
        ]
        return Explanation(
            {
                "Method": method,
                f"Where the players put a bid of {abs(self._nearest)}": places,
                "Assumed values": assumptions(game, [()]),
                "Warnings": self._warnings(),
            }
        )

    @cached_property
    def _crossing(self) -> EvenPoint:
        return _fit(self._trials, self._rules)

    @property
    def _sign(self) -> int:
        return -1 if self._crossing.at < 0 else 1

    @property
    def _ends(self) -> list[float]:
        return [self._sign * end for end in (self._crossing.low, self._crossing.high)]

    @property
    def _nearest(self) -> int:
        bids = [bid for bid in self._trials if bid * self._sign > 0]
        return min(bids, key=lambda bid: abs(bid - self._crossing.at), default=0)

    @property
    def _rows(self) -> list[tuple[int, int, float, float, float]]:
        team = self.team
        return sorted(
            (self._sign * bid, len(tally.finished), tally.wins(team), *tally.interval(team))
            for bid, tally in self._trials.items()
        )

    def _headline(self) -> str:
        games = plural(sum(len(tally.finished) for tally in self._trials.values()), "game")
        if math.isnan(self.amount):
            if self.low > 0:
                least = number(self.low)
                return (
                    f"{self.team} needs a bid of at least {least}. In {games}, no upper end showed."
                )
            return f"The fair bid is unknown: {games} do not tell it. Play more."
        ends = f"95% interval {number(self.low)} to {number(self.high)}, from {games}"
        if self.low <= 0:
            bid = f"a bid of {number(self.amount)} for {self.team}"
            return f"The game may be even. The estimate is {bid} ({ends})."
        return f"A bid of {number(self.amount)} for {self.team} evens the game ({ends})."

    def _warnings(self) -> tuple[Note, ...]:
        tallies = list(self._trials.values())
        return wording.warnings(game_of(self._rules), self._terms, tallies, self._terms.games)

    def _figures(self) -> Figures:
        return {("amount",): Measure(self.amount, Scale.MONEY, (self.high - self.low) / 2)}

    def _chart(self) -> charts.Spec:
        bids, _, wins, lows, highs = zip(*self._rows, strict=True)
        name = f"{self.team} wins"
        return charts.lines(
            bids,
            {name: wins},
            title=f"{name} at each bid tried, with 95% intervals",
            x_title=f"Bid for {self.team}",
            percent=True,
            bands={name: (lows, highs)},
            levels={"Even": 0.5},
        )


def _outward(end: float, rounded: Callable[[float], int]) -> float:
    return float(rounded(end)) if math.isfinite(end) else end
