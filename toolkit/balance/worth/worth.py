"""The worth of any techs and advantages, singly or in a table."""

from collections.abc import Iterable
from typing import Any, overload

from toolkit.balance import arguments
from toolkit.balance.worth.results import Worth, WorthTable, worth_of
from toolkit.balance.worth.sampled_games import Games
from toolkit.balance.worth.weighing import weigh
from toolkit.balance.worth.with_and_without import Subject, subject
from toolkit.progress import task
from toolkit.rules import RulesError, Ruleset
from toolkit.rules.internal import game_of
from toolkit.rules.model.balance import WorthTerms
from toolkit.rules.model.game import Game
from toolkit.rules.references import Names
from toolkit.rules.ruleset import expect_rules
from toolkit.rules.state.start import held


@overload
def worth(  # type: ignore[overload-overlap]
    rules: Ruleset,
    tech_or_advantage: str,
    *,
    nation: str | None = ...,
    rounds: int = ...,
    battles: float = ...,
    dice: int = ...,
    uses: float | None = ...,
    games: int = ...,
    executor: Any = ...,
) -> Worth: ...


@overload
def worth(
    rules: Ruleset,
    tech_or_advantage: Iterable[str] | None = ...,
    *,
    nation: str | None = ...,
    rounds: int = ...,
    battles: float = ...,
    dice: int = ...,
    uses: float | None = ...,
    games: int = ...,
    executor: Any = ...,
) -> WorthTable: ...


def worth(
    rules: Ruleset,
    tech_or_advantage: str | Iterable[str] | None = None,
    *,
    nation: str | None = None,
    rounds: int = 10,
    battles: float = 1,
    dice: int = 1,
    uses: float | None = None,
    games: int = 20,
    executor: Any = None,
) -> Worth | WorthTable:
    """What a tech or advantage gains in so many `rounds`, against its expected price.

    A list gives a table, and so does leaving it out, which means them all. `nation` is by default
    one that holds it or may research it, with so many `dice`. On a map, the evidence is so many
    `games` between computer players, run as `play` runs them. With no map or no games it is the
    saved questions, and what it gains in battle has a total only if you state its `uses` in all.
    Any number of `battles` a round other than 1 states them too.
    """
    game = game_of(expect_rules(rules))
    nation = None if nation is None else arguments.one_of("nation", nation, game.nations)
    rounds = int(arguments.number("rounds", rounds, least=1, most=100, whole=True))
    battles = arguments.number("battles", battles, least=0)
    if uses is not None and battles != 1:
        raise RulesError("Give either `uses`, for all the rounds, or `battles`, for each round.")
    if uses is not None or battles != 1:
        uses = battles * rounds if uses is None else arguments.number("uses", uses, least=0)
    count = int(arguments.number("games", games, least=0, most=100_000, whole=True))
    sample = Games(count, rounds, executor)
    dice = int(arguments.number("dice", dice, least=1, most=100, whole=True))
    if tech_or_advantage is None:
        subjects = everything(game, nation)
    else:
        names = arguments.some_of("tech or advantage", tech_or_advantage, Names(game).of("holding"))
        subjects = [subject(game, name, nation) for name in names]
    if not subjects:
        raise RulesError("These rules have no tech or advantage to weigh. Add one under `techs`.")
    rows = []
    with task("Weighing") as advance:
        for done, about in enumerate(subjects):
            advance(done / len(subjects))
            rows.append(weigh(rules, about, sample, uses, dice))
    if isinstance(tech_or_advantage, str | int):
        return worth_of(rows[0])
    return WorthTable(tuple(rows))


def worth_on(rules: Ruleset, terms: WorthTerms) -> Worth:
    found: Worth = worth(rules, terms.tech, **terms.model_dump(exclude={"name", "tech"}))
    return found


def everything(game: Game, nation: str | None) -> list[Subject]:
    """Each tech that is switched on, and each such advantage for each nation that holds it."""
    techs = [
        subject(game, name, nation)
        for name, tech in game.techs.items()
        if tech.enabled and (nation is None or nation in (tech.nations or [nation]))
    ]
    holdings = {who: held(game, who) for who in game.nations}
    advantages = []
    for name, advantage in game.advantages.items():
        if not advantage.enabled:
            continue
        holders = [who for who, levels in holdings.items() if name in levels]
        if nation is None and holders:
            advantages += [subject(game, name, who) for who in holders]
        elif nation in holders or not holders:
            advantages.append(subject(game, name, nation))
    return [*techs, *advantages]
