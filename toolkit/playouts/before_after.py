"""Two versions of the rules on the same seeds: who gains, by how much, and what bid that equals."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from toolkit import charts
from toolkit.game.atlas import atlas_of
from toolkit.playouts import wording
from toolkit.playouts.bids import usual_bid
from toolkit.playouts.intervals import PairedChange, Range, paired_change
from toolkit.playouts.playing import fill
from toolkit.playouts.result import Playouts, Sample, sample_of
from toolkit.playouts.runs import expect_bearable
from toolkit.playouts.tally import Tally
from toolkit.playouts.terms import checked, terms_of
from toolkit.progress import Cancelled
from toolkit.results import Explanation, Figures, Result, frame_of, headline_of
from toolkit.rules import RulesError, Ruleset
from toolkit.rules.assumptions import assumptions
from toolkit.rules.internal import game_of
from toolkit.rules.ruleset import expect_rules
from toolkit.text.notes import Note
from toolkit.text.numbers import Measure, Scale, number, plural, significant
from toolkit.text.words import joined, provided

if TYPE_CHECKING:
    import pandas as pd

_RESAMPLES = 2000
_YARDSTICK = 3
"""The bid against which a change is measured, in usual bids."""


def before_and_after(
    before: Ruleset,
    after: Ruleset,
    games: int = 200,
    rounds: int = 10,
    seed: int = 0,
    players: str | Mapping[str, str] = "standard",
    bid: Mapping[str, float] | None = None,
    executor: Any = None,
) -> Shift:
    """Which team gains by a change of the rules, in win chance and as a bid.

    Each version plays `games` games. Where there are two teams, the earlier plays them again with
    a further bid, to learn what a bid is worth. The other arguments are those of `play`.
    """
    terms = terms_of(before, games=games, rounds=rounds, seed=seed, players=players, bid=bid)
    checked(expect_rules(after), terms, ())
    teams = list(atlas_of(before).teams)
    if set(teams) != set(now := atlas_of(after).teams):
        problem = f"The earlier rules have the teams {joined(teams)}, and the later {joined(now)}."
        raise RulesError(f"{problem} Give both the same.", ("nations",))
    expect_bearable(before, terms, runs=3)
    earlier, later, yardstick = Sample(before, terms, Tally()), Sample(after, terms, Tally()), None
    try:
        fill([earlier, later], executor)
        if len(teams) == 2 and earlier.tally.finished:
            weaker, more = min(teams, key=earlier.tally.wins), _YARDSTICK * usual_bid(before)
            yardstick = Yardstick(weaker, more, Tally())
            bids = terms.bid | {weaker: terms.bid.get(weaker, 0) + more}
            raised = terms.model_copy(update={"bid": bids})
            fill([Sample(before, raised, yardstick.tally)], executor)
    except (KeyboardInterrupt, Cancelled):
        if not later.tally.endings:
            raise
    return Shift(earlier.copy(), later.copy(), yardstick)


def shift_in_words(before: Result, after: Result) -> str:
    """Of two runs that have been played already."""
    runs = sample_of(before), sample_of(after)
    if set(atlas_of(runs[0].rules).teams) != set(atlas_of(runs[1].rules).teams):
        return "The teams have changed, so the wins cannot be compared."
    return headline_of(Shift(*runs))


class Yardstick(NamedTuple):
    """Games of the earlier rules in which the weaker team had a further bid."""

    team: str
    bid: int
    tally: Tally


@dataclass(frozen=True, repr=False, eq=False)
class Shift(Result):
    """What a change of the rules does to the wins. Intervals are 95% ones."""

    _before: Sample
    _after: Sample
    _yardstick: Yardstick | None = None

    @property
    def before(self) -> Playouts:
        """The games of the earlier rules."""
        return Playouts(self._before)

    @property
    def after(self) -> Playouts:
        """The games of the later rules."""
        return Playouts(self._after)

    @cached_property
    def team(self) -> str:
        """The one that gains most."""
        return max(self._changes, key=lambda team: self._changes[team].mean)

    @property
    def change(self) -> float:
        """In its chance to win."""
        return self._changes[self.team].mean

    @property
    def interval(self) -> Range:
        return self._changes[self.team][1:3]

    @property
    def games_needed(self) -> int | None:
        """About how many would tell a change of this size from noise. None if there is none."""
        return self._changes[self.team].games_needed

    @property
    def bid(self) -> float:
        """The bid that would help that team as much. NaN if the games do not tell."""
        return self._as_bid[0]

    @property
    def bid_interval(self) -> Range:
        return self._as_bid[1:]

    def to_frame(self) -> pd.DataFrame:
        """Each team's wins before and after, and their change with its interval."""
        before, after = self._tallies
        rows = [
            (team, before.wins(team), after.wins(team), *change[:3])
            for team, change in self._changes.items()
        ]
        return frame_of(rows, "team", "before", "after", "change", "low", "high")

    def explain(self) -> Explanation:
        game = game_of(self._after.rules)
        method = [
            "Both versions were played on the same seeds, and the change is the mean over those "
            "pairs of games.",
            wording.who_played(self._after.terms),
            *wording.method(self._after.terms),
        ]
        if (yardstick := self._yardstick) and yardstick.tally.finished:
            wins = wording.whole_percent(yardstick.tally.wins(yardstick.team))
            method.append(
                f"With a further bid of {yardstick.bid}, {yardstick.team} won {wins} under the "
                "earlier rules. The change is set against that on the scale of log-odds, and its "
                "interval as a bid comes from resampling the seeds."
            )
        return Explanation(
            {
                "Method": method,
                "Unused after the change": wording.unused(game, self._tallies[1]),
                "Assumed values": assumptions(game, [()]),
                "Warnings": self._warnings(),
            }
        )

    @property
    def _tallies(self) -> tuple[Tally, Tally]:
        return self._before.tally, self._after.tally

    @cached_property
    def _changes(self) -> dict[str, PairedChange]:
        changes = {}
        for team in atlas_of(self._before.rules).teams:
            pairs = _paired(team, *self._tallies)
            unknown = PairedChange(math.nan, -1, 1, None)
            changes[team] = (
                paired_change(list(pairs[:, 1] - pairs[:, 0])) if len(pairs) else unknown
            )
        return changes

    @cached_property
    def _as_bid(self) -> tuple[float, float, float]:
        unknown = math.nan, -math.inf, math.inf
        if self._yardstick is None:
            return unknown
        team, bid, tally = self._yardstick
        games = _paired(team, *self._tallies, tally)
        if not len(games):
            return unknown
        outcomes, counts = np.unique(games, axis=0, return_counts=True)
        draws = np.random.default_rng(0).multinomial(len(games), counts / len(games), _RESAMPLES)
        wins = np.vstack([counts, draws]) @ outcomes + 0.5
        before, after, raised = np.log(wins / (len(games) + 1 - wins)).T
        is_felt = raised > before
        if not is_felt[0] or is_felt.mean() < 0.975 or not 0 < games[:, 0].mean() < 1:
            return unknown
        bids = (after - before)[is_felt] / (raised - before)[is_felt] * bid
        bids *= 1 if team == self.team else -1
        low, high = np.quantile(bids, [0.025, 0.975])
        return float(round(bids[0])), float(math.floor(low)), float(math.ceil(high))

    def _headline(self) -> str:
        pairs = len(_paired(self.team, *self._tallies))
        if not pairs:
            return "No game was played to its end under both versions."
        was, now = (wording.whole_percent(tally.wins(self.team)) for tally in self._tallies)
        low, high = (f"{100 * end:+.0f}" for end in self.interval)
        text = (
            f"{self.team} won {was} before and {now} after: {100 * self.change:+.0f} points "
            f"(95% interval {low} to {high}, from {plural(pairs, 'pair')} of games)."
        )
        if self.interval[0] <= 0:
            text += " That is inside the noise."
            if self.games_needed:
                needed = significant(float(f"{max(self.games_needed, 1.1 * pairs):.2g}"))
                text += f" About {needed} games would tell a change of this size."
        if math.isnan(self.bid):
            return text + provided(self._yardstick, " These games do not tell it as a bid.")
        low, high = map(number, self.bid_interval)
        return f"{text} As a bid it is {number(self.bid)} ({low} to {high})."

    def _warnings(self) -> tuple[Note, ...]:
        terms = self._after.terms
        tallies = [*self._tallies, *([self._yardstick.tally] if self._yardstick else [])]
        return wording.warnings(
            game_of(self._after.rules), terms, tallies, len(tallies) * terms.games
        )

    def _figures(self) -> Figures:
        return {
            ("change", team): Measure(change.mean, Scale.CHANCE, (change.high - change.low) / 2)
            for team, change in self._changes.items()
        }

    def _chart(self) -> charts.Spec:
        teams = list(self._changes)
        tallies = dict(zip(("Before", "After"), self._tallies, strict=True))
        return charts.bars(
            teams,
            {name: [tally.wins(team) for team in teams] for name, tally in tallies.items()},
            title="Wins before and after, with 95% intervals",
            percent=True,
            ranges={
                name: ([tally.interval(t)[0] for t in teams], [tally.interval(t)[1] for t in teams])
                for name, tally in tallies.items()
            },
        )


def _paired(team: str, *tallies: Tally) -> np.ndarray:
    """A row for each game that all finished, with the team's share in each."""
    shares = [tally.shares(team) for tally in tallies]
    common = sorted(set(shares[0]).intersection(*shares[1:]))
    return np.array([[each[game] for each in shares] for game in common], float)
