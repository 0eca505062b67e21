"""Seeded games with their battles, kept so that later questions need not play them again."""

import hashlib
from collections.abc import Sequence
from typing import Any, NamedTuple

from toolkit.cache import Cache
from toolkit.playouts.one_game import GameLog
from toolkit.playouts.runs import Fixture, expect_bearable, played
from toolkit.playouts.terms import checked
from toolkit.progress import task
from toolkit.rules import RulesError, Ruleset
from toolkit.rules.internal import data_of, game_of
from toolkit.rules.model.balance import Playout
from toolkit.rules.model.game import QUESTIONS
from toolkit.rules.model.techs import Rule

_UNREAD = (*QUESTIONS, "checks", "research", "name", "description", "source", "assumed", "caveats")
_OF_A_TECH = (*Rule.model_fields, "levels", "category")
_SAMPLES = Cache[tuple[bytes, int], dict[int, GameLog]](64)


class Games(NamedTuple):
    """How many games to play of each version, for how long, and where."""

    number: int
    rounds: int
    executor: Any = None


def is_playable(rules: Ruleset) -> bool:
    try:
        checked(rules, Playout(), ())
    except RulesError:
        return False
    return True


def samples(versions: Sequence[Ruleset], seeds: range, games: Games) -> list[list[GameLog]]:
    """The same seeds under each version. Nobody researches, so no tech's price can matter."""
    terms = Playout(games=games.number, rounds=games.rounds)
    kept = [_SAMPLES.get((fingerprint(rules), games.rounds), dict) for rules in versions]
    waiting, logs_of = [], {}
    for rules, logs in zip(versions, kept, strict=True):
        if missing := [game for game in seeds if game not in logs]:
            unlearning = rules.edit({"research.enabled": False})
            expect_bearable(unlearning, terms)
            logs_of[id(unlearning)] = logs
            waiting += [Fixture(unlearning, terms, game, with_battles=True) for game in missing]
    failed: dict[tuple[int, int], GameLog] = {}
    done = 0
    with task("Playing games") as advance:

        def poll() -> None:
            advance(done / max(1, len(waiting)))

        for fixture, log in played(waiting, games.executor, poll):
            logs, done = logs_of[id(fixture.rules)], done + 1
            if log.ending.fault:  # perhaps the executor's, so it is not kept
                failed[id(logs), fixture.game] = log
            else:
                logs[fixture.game] = log
    return [[logs.get(game) or failed[id(logs), game] for game in seeds] for logs in kept]


def fingerprint(rules: Ruleset) -> bytes:
    """Equal for rules that differ only in what these games never read."""
    data = {key: value for key, value in data_of(rules).items() if key not in _UNREAD}
    data["techs"] = {
        name: [getattr(tech, key) for key in _OF_A_TECH]
        for name, tech in game_of(rules).techs.items()
    }
    return hashlib.sha256(repr(data).encode()).digest()
