"""What is asked of a run of games, checked before any is played."""

from collections.abc import Mapping
from typing import Any

from toolkit.game.atlas import atlas_of
from toolkit.game.opening import expect_playable
from toolkit.rules import RulesError, Ruleset
from toolkit.rules.errors import unknown
from toolkit.rules.merge import plain
from toolkit.rules.model.balance import Playout
from toolkit.rules.ruleset import expect_rules
from toolkit.rules.validate.structure import validate
from toolkit.text.numbers import exact

_MOST_BID_ROUNDS = 10
"""A bid is at most what the whole map pays in so many rounds."""


def terms_of(rules: Ruleset, **given: Any) -> Playout:
    """The arguments of a public function, as the saved play-out that they amount to."""
    expect_rules(rules)
    if given.get("bid") is None:
        given["bid"] = {}
    return checked(rules, validate(Playout, plain(given)), ())


def checked(rules: Ruleset, terms: Playout, address: tuple[str, ...]) -> Playout:
    expect_playable(rules)
    atlas = atlas_of(rules)
    if not any(victory.enabled for victory in atlas.game.victory.values()):
        problem = "These rules have no way to win. Add one, such as holding the enemy's capital."
        raise RulesError(problem, ("victory",))
    if len(atlas.teams) < 2:
        raise RulesError("A game needs two sides. Give some nation another team.", ("nations",))
    seats = terms.players if isinstance(terms.players, Mapping) else {}
    for key, teams in (("players", seats), ("bid", terms.bid)):
        for team in teams:
            if team not in atlas.teams:
                raise unknown("team", team, atlas.teams).under(*address, key)
    most = max(100, _MOST_BID_ROUNDS * sum(atlas.value))
    for team, amount in terms.bid.items():
        if amount > most:
            problem = f"A bid in this game is at most {exact(most)}. Give a smaller one."
            raise RulesError(problem, (*address, "bid", team))
    return terms


def skill_of(terms: Playout, team: str) -> str:
    return terms.players if isinstance(terms.players, str) else terms.players.get(team, "standard")
