"""Win rates, the even bid and the games still needed, from a few real games."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from toolkit.exchange.sheets.log_rows import DRAW, NOBODY, LoggedGame
from toolkit.playouts.intervals import crossing, wilson

WITHIN = 0.1
"""A win rate is taken as known once its interval reaches no further than this, on average."""
_FARTHEST = 3
"""An even bid is sought up to so many times the largest that was played."""


class EvenBid(NamedTuple):
    """Below 0 it is the other side's. What the games do not tell is NaN, or an infinite end."""

    team: str | None = None
    amount: float = math.nan
    low: float = -math.inf
    high: float = math.inf


def share(game: LoggedGame, side: str, sides: int) -> float:
    """A draw is shared, and so is a win among those who are not known to have lost."""
    if game.winner in (DRAW, NOBODY):
        losers = game.losers if game.winner == NOBODY else set()
        return (side not in losers) / (sides - len(losers))
    return float(game.winner == side)


def win_rate(games: Sequence[LoggedGame], side: str, sides: int) -> float:
    return math.fsum(share(game, side, sides) for game in games) / len(games)


def games_needed(rate: float, played: int) -> int:
    """A run of wins by one side is not trusted to go on: the rate is drawn towards a half."""
    low, high = wilson(rate, played)
    if high - low <= 2 * WITHIN:
        return 0
    widths = ((games, wilson((low + high) / 2, games)) for games in count(played + 1))
    return next(games for games, (low, high) in widths if high - low <= 2 * WITHIN) - played


def bidder(games: Sequence[LoggedGame], first: str, second: str) -> str:
    """Who got the bids that name no side: the one whose wins rise with them, or else who loses."""
    bids = [game.bids.get(NOBODY, 0) for game in games]
    usual = math.fsum(bids) / len(bids)
    wins = [share(game, first, 2) for game in games]
    rise = math.fsum((bid - usual) * won for bid, won in zip(bids, wins, strict=True))
    return first if (rise or 0.5 - math.fsum(wins) / len(wins)) > 0 else second


def by_bid(games: Sequence[LoggedGame], side: str, other: str) -> list[tuple[float, float, int]]:
    """Each bid for a side, less the other's, with the side's wins and the games."""
    sign = 1 if bidder(games, side, other) == side else -1
    wins, played = dict[float, float](), Counter[float]()
    for game in games:
        bid = game.bids.get(side, 0) - game.bids.get(other, 0) + sign * game.bids.get(NOBODY, 0)
        wins[bid] = wins.get(bid, 0) + share(game, side, 2)
        played[bid] += 1
    return [(bid, wins[bid], played[bid]) for bid in sorted(played)]


def even_bid(games: Sequence[LoggedGame], sides: Sequence[str]) -> EvenBid:
    if len(sides) != 2:
        return EvenBid()
    first, second = sides
    trials = by_bid(games, first, second)
    if len(trials) < 2:
        return EvenBid()
    fit = crossing(trials, _FARTHEST * max(abs(bid) for bid, _, _ in trials))
    team, at, low, high = first, fit.at, fit.low, fit.high
    if at < 0:
        team, at, low, high = second, -at, -high, -low
    is_known = math.isfinite(high - low)
    return EvenBid(
        team if is_known or low > 0 else None,
        float(round(at)) if is_known else math.nan,
        float(math.floor(low)) if math.isfinite(low) else low,
        float(math.ceil(high)) if math.isfinite(high) else high,
    )
