"""The sums of a run of games. The order in which they arrive makes no difference."""

import math
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from threading import Lock
from typing import NamedTuple

from toolkit.economy.state.chances import band
from toolkit.playouts.intervals import Range, margin, wilson
from toolkit.playouts.one_game import Ending, Figure, GameLog

_LOCK = Lock()


class Spread(NamedTuple):
    mean: float
    low: float
    high: float
    """Eight games in ten lie from `low` to `high`."""
    error: float
    """Half the width of the mean's 95% interval."""


@dataclass
class Tally:
    endings: dict[int, Ending] = field(default_factory=dict)
    """By the number of the game."""
    figures: defaultdict[tuple[int, str, Figure], Counter[float]] = field(
        default_factory=lambda: defaultdict(Counter)
    )
    """How many games had each value."""
    bought: Counter[tuple[int, str, str]] = field(default_factory=Counter)
    researched: Counter[tuple[str, str]] = field(default_factory=Counter)
    captures: Counter[str] = field(default_factory=Counter)
    bid: Counter[tuple[str, str, str]] = field(default_factory=Counter)
    refused: int = 0

    def add(self, report: GameLog) -> None:
        """Two threads may have asked for the same game. It counts once."""
        with _LOCK:
            if report.ending.game in self.endings:
                return
            self.endings[report.ending.game] = report.ending
            for key, amount in report.figures.items():
                self.figures[key][amount] += 1
            self.bought += report.bought
            self.researched += report.researched
            self.captures += report.captures
            self.bid += report.bid
            self.refused += report.refused

    def copy(self) -> "Tally":
        """One that later games leave alone, with its games in order."""
        with _LOCK:
            figures = {key: seen.copy() for key, seen in self.figures.items()}
            return Tally(
                dict(sorted(self.endings.items())),
                defaultdict(Counter, figures),
                self.bought.copy(),
                self.researched.copy(),
                self.captures.copy(),
                self.bid.copy(),
                self.refused,
            )

    @property
    def finished(self) -> list[Ending]:
        return [ending for ending in self.endings.values() if ending.winners]

    @property
    def failed(self) -> list[Ending]:
        return [ending for ending in self.endings.values() if not ending.winners]

    def shares(self, team: str) -> dict[int, float]:
        """A team's part in the win of each game that finished."""
        return {one.game: (team in one.winners) / len(one.winners) for one in self.finished}

    def wins(self, team: str) -> float:
        shares = self.shares(team)
        return math.fsum(shares.values()) / len(shares) if shares else math.nan

    def interval(self, team: str) -> Range:
        return wilson(self.wins(team), len(self.finished))

    def spread(self, game_round: int, nation: str, figure: Figure) -> Spread:
        return spread_of(self.figures.get((game_round, nation, figure), Counter()))


def spread_of(seen: Counter[float]) -> Spread:
    if not (games := seen.total()):
        return Spread(math.nan, math.nan, math.nan, math.nan)
    mean = math.fsum(value * count for value, count in seen.items()) / games
    squares = math.fsum(count * (value - mean) ** 2 for value, count in seen.items())
    low, high = band({value: count / games for value, count in seen.items()})
    return Spread(mean, low, high, margin(squares, games))
