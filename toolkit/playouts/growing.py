"""Runs whose games are kept with their rules, so that whoever asks next carries on."""

import itertools
import time
from collections.abc import Iterator, Sequence

from toolkit.playouts.result import Playouts, Sample
from toolkit.playouts.runs import Fixture, expect_bearable, played
from toolkit.playouts.tally import Tally
from toolkit.playouts.terms import checked
from toolkit.progress import task
from toolkit.rules import Ruleset
from toolkit.rules.internal import PerRuleset, game_of
from toolkit.rules.model.balance import Playout

_SECONDS_BETWEEN = 1.0
_TALLIES = PerRuleset[str, Tally](16, reads_questions=False)


def saved_playout(rules: Ruleset, name: str) -> Playouts:
    terms = checked(rules, game_of(rules).playouts[name], ("playouts", name))
    for _ in _playing([rules], terms):
        pass
    return _so_far([rules], terms)[0]


def growing(versions: Sequence[Ruleset], terms: Playout) -> Iterator[list[Playouts]]:
    """Results for each version, as soon as the first has a game, and then now and again."""
    shown = 0.0
    for _ in _playing(versions, terms):
        if _tally(versions[0], terms).endings and time.monotonic() - shown > _SECONDS_BETWEEN:
            yield _so_far(versions, terms)
            shown = time.monotonic()
    yield _so_far(versions, terms)


def _playing(versions: Sequence[Ruleset], terms: Playout) -> Iterator[None]:
    """Yields at the start, and after each game."""
    expect_bearable(versions[0], terms, len(versions))
    tallies = {id(rules): _tally(rules, terms) for rules in versions}
    wanted = itertools.product(range(terms.games), versions)
    fixtures = (Fixture(r, terms, game) for game, r in wanted if game not in tallies[id(r)].games)

    def share() -> float:
        return sum(len(tally.games) for tally in tallies.values()) / len(tallies) / terms.games

    yield
    with task("Playing games") as advance:
        for fixture, report in played(fixtures, None, lambda: advance(share())):
            tallies[id(fixture.rules)].add(report)
            yield


def _tally(rules: Ruleset, terms: Playout) -> Tally:
    return _TALLIES.get(rules, repr(terms.model_copy(update={"name": ""})), Tally)


def _so_far(versions: Sequence[Ruleset], terms: Playout) -> list[Playouts]:
    return [Playouts(Sample(rules, terms, _tally(rules, terms).copy())) for rules in versions]
