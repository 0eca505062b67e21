"""Playing a run of games."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from toolkit.playouts.result import Playouts, Sample
from toolkit.playouts.runs import Fixture, expect_bearable, played
from toolkit.playouts.tally import Tally
from toolkit.playouts.terms import terms_of
from toolkit.progress import Cancelled, task
from toolkit.rules import Ruleset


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
    sample = Sample(rules, terms, Tally())
    expect_bearable(rules, terms)
    try:
        fill([sample], executor)
    except (KeyboardInterrupt, Cancelled):
        if not sample.tally.endings:
            raise
    return Playouts(sample.copy())


def fill(samples: Sequence[Sample], executor: Any = None) -> None:
    for _ in filling(samples, executor):
        pass


def filling(samples: Sequence[Sample], executor: Any = None) -> Iterator[None]:
    """Play the games that samples on the same terms still lack, abreast. Yields after each."""
    terms = samples[0].terms
    fixtures = (
        Fixture(sample.rules, terms, game)
        for game in range(terms.games)
        for sample in samples
        if game not in sample.tally.endings
    )

    def share() -> float:
        return sum(len(sample.tally.endings) for sample in samples) / len(samples) / terms.games

    with task("Playing games") as advance:
        for fixture, report in played(fixtures, executor, lambda: advance(share())):
            for sample in samples:
                if sample.rules is fixture.rules:
                    sample.tally.add(report)
            yield
