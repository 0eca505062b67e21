"""Runs whose games are kept with their rules, so that whoever asks next carries on."""

import itertools
import time
from collections.abc import Iterator, Sequence

from toolkit.playouts.playing import fill, filling
from toolkit.playouts.result import Playouts, Sample
from toolkit.playouts.runs import expect_bearable
from toolkit.playouts.tally import Tally
from toolkit.playouts.terms import checked
from toolkit.rules import Ruleset
from toolkit.rules.internal import PerRuleset, game_of
from toolkit.rules.model.balance import Playout

_SECONDS_BETWEEN = 1.0
_TALLIES = PerRuleset[str, Tally](16, reads_questions=False)


def saved_playout(rules: Ruleset, name: str) -> Playouts:
    terms = checked(rules, game_of(rules).playouts[name], ("playouts", name))
    sample = _kept(rules, terms)
    expect_bearable(rules, terms)
    fill([sample])
    return Playouts(sample.copy())


def growing(versions: Sequence[Ruleset], terms: Playout) -> Iterator[list[Playouts]]:
    """Results for each version, as soon as the first has a game, and then now and again."""
    expect_bearable(versions[0], terms, len(versions))
    samples, shown = [_kept(rules, terms) for rules in versions], 0.0
    # The games of an earlier asker are shown before any more are played.
    for _ in itertools.chain([None], filling(samples)):
        if samples[0].tally.endings and time.monotonic() - shown > _SECONDS_BETWEEN:
            yield [Playouts(sample.copy()) for sample in samples]
            shown = time.monotonic()
    yield [Playouts(sample.copy()) for sample in samples]


def _kept(rules: Ruleset, terms: Playout) -> Sample:
    unnamed = repr(terms.model_copy(update={"name": ""}))
    return Sample(rules, terms, _TALLIES.get(rules, unnamed, Tally))
