"""The result of a run of games."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from toolkit import charts
from toolkit.game.atlas import atlas_of
from toolkit.playouts import pictures, wording
from toolkit.playouts.intervals import Range, wilson
from toolkit.playouts.one_game import ARMY, LAND, Figure
from toolkit.playouts.replay import Replay, replay
from toolkit.playouts.tally import Tally, spread_of
from toolkit.results import Explanation, Figures, Result, frame_of
from toolkit.rules import Ruleset
from toolkit.rules.assumptions import assumptions
from toolkit.rules.internal import game_of
from toolkit.rules.model.balance import Playout
from toolkit.text.notes import Note
from toolkit.text.numbers import Measure, Scale

if TYPE_CHECKING:
    import pandas as pd

_SPREAD = ("amount", "low", "high")


class Sample(NamedTuple):
    """Games that were asked for, and the sums of those that have been played."""

    rules: Ruleset
    terms: Playout
    tally: Tally

    def copy(self) -> Sample:
        """One that later games leave alone."""
        return self._replace(tally=self.tally.copy())


@dataclass(frozen=True, repr=False, eq=False)
class Playouts(Result):
    """What computer players did in many games. It is a sample, and no forecast for people.

    In each table `amount` is the mean, and eight games in ten lie from `low` to `high`.
    """

    _sample: Sample

    @property
    def wins(self) -> pd.Series[float]:
        """Each team's share of the games. A draw is shared."""
        import pandas as pd

        shares = {team: self._sample.tally.wins(team) for team in self._teams}
        return pd.Series(shares, name="wins", dtype=float).rename_axis("team")

    @property
    def interval(self) -> dict[str, Range]:
        """The 95% interval of each team's chance to win."""
        return {team: self._sample.tally.interval(team) for team in self._teams}

    @property
    def totals(self) -> pd.DataFrame:
        """Income from all sources but plunder, by round, nation and resource."""
        game = game_of(self._sample.rules)
        rows = [
            (at, nation, resource, *self._sample.tally.spread(at, nation, resource)[:3])
            for at in range(1, self._sample.terms.rounds + 1)
            for nation in game.nations
            for resource in game.resources
        ]
        return frame_of(rows, "round", "nation", "resource", *_SPREAD)

    @property
    def army_value(self) -> pd.DataFrame:
        """The army at its printed prices at the end of each round. Round 0 is the start."""
        return self._by_round(ARMY)

    @property
    def land(self) -> pd.DataFrame:
        """What the land held at the end of each round pays. Round 0 is the start."""
        return self._by_round(LAND)

    @property
    def purchases(self) -> pd.DataFrame:
        """The mean number of each unit bought, by round and nation."""
        return self._per_game(self._sample.tally.bought, "round", "nation", "unit", "count")

    @property
    def techs(self) -> pd.DataFrame:
        """The share of the games in which a nation gained a tech."""
        return self._per_game(self._sample.tally.researched, "nation", "tech", "share")

    @property
    def captures(self) -> pd.DataFrame:
        """How often each territory changes hands in a game, most often first."""
        counts = Counter({(space,): count for space, count in self._sample.tally.captures.items()})
        frame = self._per_game(counts, "territory", "count")
        return frame.sort_values("count", ascending=False, kind="stable", ignore_index=True)

    def to_frame(self) -> pd.DataFrame:
        """A row for each game. `ending` is a victory's id, or judged, draw or failed."""
        rows = [
            (one.game, one.winners[0] if len(one.winners) == 1 else None, one.how, one.rounds)
            for one in self._sample.tally.endings.values()
        ]
        return frame_of(rows, "game", "winner", "ending", "rounds")

    def replay(self, game: int = 0) -> Replay:
        """One of the games on the map, round by round."""
        return replay(self._sample.rules, self._sample.terms, game)

    def explain(self) -> Explanation:
        rules, terms, tally = self._sample
        game = game_of(rules)
        return Explanation(
            {
                "Method": [wording.who_played(terms), *wording.method(terms), wording.INCOME],
                "How the games ended": wording.endings(game, tally),
                "Unused": wording.unused(game, tally),
                "Assumed values": assumptions(game, [()]),
                "Warnings": self._warnings(),
            }
        )

    @property
    def _teams(self) -> list[str]:
        return list(atlas_of(self._sample.rules).teams)

    def _headline(self) -> str:
        return wording.verdict(self._teams, self._sample.terms, self._sample.tally)

    def _warnings(self) -> tuple[Note, ...]:
        rules, terms, tally = self._sample
        return wording.warnings(game_of(rules), terms, [tally], terms.games)

    def _chart(self) -> charts.Spec:
        rules, terms, tally = self._sample
        game = game_of(rules)
        return pictures.income(game, terms, tally, next(iter(game.resources)))

    def _charts(self) -> dict[str, charts.Spec]:
        rules, terms, tally = self._sample
        return pictures.all_charts(game_of(rules), self._teams, terms, tally)

    def _figures(self) -> Figures:
        rules, terms, tally = self._sample
        game, last, games = game_of(rules), terms.rounds, len(tally.finished)
        if not games:
            return {}

        def chance(share: float) -> Measure:
            low, high = wilson(share, games)
            return Measure(share, Scale.CHANCE, max(share - low, high - share))

        def money(*key: Any) -> Measure:
            spread = tally.spread(*key)
            return Measure(spread.mean, Scale.MONEY, spread.error)

        length = spread_of(Counter(ending.rounds for ending in tally.finished))
        figures: Figures = {("wins", team): chance(tally.wins(team)) for team in self._teams}
        figures["outright",] = chance(sum(one.is_outright for one in tally.finished) / games)
        figures["length",] = Measure(length.mean, Scale.ROUNDS, length.error)
        figures["failed",] = Measure(len(tally.failed), Scale.NUMBER)
        for nation in game.nations:
            for resource in game.resources:
                for at in range(1, last + 1):
                    figures["income", nation, resource, str(at)] = money(at, nation, resource)
            figures["army_value", nation] = money(last, nation, ARMY)
            figures["land", nation] = money(last, nation, LAND)
        return figures

    def _by_round(self, figure: Figure) -> pd.DataFrame:
        rows = [
            (at, nation, *self._sample.tally.spread(at, nation, figure)[:3])
            for at in range(self._sample.terms.rounds + 1)
            for nation in game_of(self._sample.rules).nations
        ]
        return frame_of(rows, "round", "nation", *_SPREAD)

    def _per_game(self, counts: Counter[Any], *columns: str) -> pd.DataFrame:
        return per_game(counts, len(self._sample.tally.finished), *columns)


def sample_of(result: Result) -> Sample:
    assert isinstance(result, Playouts)
    return result._sample  # noqa: SLF001


def per_game(counts: Counter[Any], games: int, *columns: str) -> pd.DataFrame:
    return frame_of([(*key, count / games) for key, count in sorted(counts.items())], *columns)
