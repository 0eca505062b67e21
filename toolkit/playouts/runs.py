"""Sending games to workers, and taking their reports as they come."""

import gc
import itertools
import math
import pickle
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from functools import lru_cache
from typing import Any, NamedTuple

from toolkit.playouts.one_game import GameLog, failure, play_game
from toolkit.progress import watching
from toolkit.rules import RulesError, Ruleset
from toolkit.rules.internal import PerRuleset, with_origin
from toolkit.rules.model.balance import Playout
from toolkit.text.numbers import duration
from toolkit.workers import cores, executor_of, own_executor, submitted

MOST_ROUNDS = 1_000_000
"""In one run: its games times their rounds."""

_POLL_SECONDS = 0.1
_QUEUED_ELSEWHERE = 256
_PACKED = PerRuleset[None, bytes](1, reads_questions=False)


class Fixture(NamedTuple):
    """One game to be played."""

    rules: Ruleset
    terms: Playout
    game: int
    with_battles: bool = False


def expect_bearable(rules: Ruleset, terms: Playout, runs: int = 1) -> None:
    if (rounds := terms.games * terms.rounds * runs) > MOST_ROUNDS:
        started = time.perf_counter()
        play_game(rules, terms.model_copy(update={"rounds": 1}), 0)
        seconds = math.ceil(rounds * (time.perf_counter() - started) / cores())
        raise RulesError(
            f"That is {rounds:,} rounds of play, which could take {duration(seconds)} on this "
            f"machine. The limit is {MOST_ROUNDS:,}. Ask for fewer games or rounds."
        )


def played(
    fixtures: Iterable[Fixture], executor: Any, poll: Callable[[], None]
) -> Iterator[tuple[Fixture, GameLog]]:
    """Only a few games wait at a time, so that a cancel is prompt and memory stays level."""
    given = None if executor is None else executor_of(executor)
    room = cores() if given is None else _QUEUED_ELSEWHERE
    coming, running = iter(fixtures), dict[Future[GameLog], Fixture]()
    try:
        while True:
            poll()
            for fixture in itertools.islice(coming, room - len(running)):
                work = _packed(fixture.rules), *fixture[1:]
                running[submitted(given or own_executor(), _play, *work)] = fixture
            if not running:
                return
            wait(running, _POLL_SECONDS, FIRST_COMPLETED)
            for future in [future for future in running if future.done()]:
                fixture = running.pop(future)
                fault = "it was cancelled" if future.cancelled() else future.exception()
                lost = f"The executor failed: {fault!r}"
                yield fixture, failure(fixture.game, lost) if fault else future.result()
    finally:
        for future in running:
            future.cancel()


def _packed(rules: Ruleset) -> bytes:
    """Workers do not need the source file."""
    return _PACKED.get(rules, None, lambda: pickle.dumps(with_origin(rules, None)))


@lru_cache(maxsize=2)
def _opened(packed: bytes) -> Ruleset:
    """A worker keeps the rules, and with them all that its players have learnt of the units."""
    gc.collect()  # what was learnt of earlier rules
    rules: Ruleset = pickle.loads(packed)
    return rules


def _play(packed: bytes, terms: Playout, game: int, with_battles: bool) -> GameLog:
    with watching(lambda _label, _share: None):  # the caller shows the one progress bar
        return play_game(_opened(packed), terms, game, with_battles)
