"""Playing a run of games."""

from collections.abc import Mapping
from typing import Any

from toolkit.playouts.result import Playouts, Sample
from toolkit.playouts.runs import Fixture, expect_bearable, played
from toolkit.playouts.tally import Tally
from toolkit.playouts.terms import terms_of
from toolkit.progress import Cancelled, task
from toolkit.rules import Ruleset
from toolkit.rules.model.balance import Playout


def play(
    rules: Ruleset,
    games: int = 100,
    rounds: int = 10,
    seed: int = 0,
    players: str | Mapping[str, str] = "standard",
    bid: Mapping[str, float] | None = None,
    executor: Any = None,
) -> Playouts:
    """Computer players play the whole game on its map, many times.

    A game that nobody has won after `rounds` is judged. `players` is "quick" or "standard", or
    one of those for each team. `bid` is what each team spends on units before the first turn.
    All cores are used, unless an `executor` or a Dask client is given. If it is interrupted, the
    result has the games played so far.
    """
    terms = terms_of(rules, games=games, rounds=rounds, seed=seed, players=players, bid=bid)
    tally = Tally()
    try:
        fill(tally, rules, terms, executor)
    except (KeyboardInterrupt, Cancelled):
        if not tally.endings:
            raise
    return Playouts(Sample(rules, terms, tally.copy()))


def fill(tally: Tally, rules: Ruleset, terms: Playout, executor: Any = None) -> None:
    expect_bearable(rules, terms)
    fixtures = (Fixture(rules, terms, game) for game in range(terms.games))
    with task("Playing games") as advance:
        for _, report in played(
            fixtures, executor, lambda: advance(len(tally.endings) / terms.games)
        ):
            tally.add(report)
