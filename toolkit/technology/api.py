"""Research questions: the chance of a tech by round, and its price, by the best way to it."""

from collections.abc import Mapping, Sequence
from typing import Any

from toolkit.progress import task
from toolkit.rules.errors import RulesError, unknown
from toolkit.rules.internal import game_of
from toolkit.rules.merge import plain
from toolkit.rules.model.game import Game
from toolkit.rules.model.research import Study
from toolkit.rules.references import Names
from toolkit.rules.ruleset import Ruleset, expect_rules
from toolkit.rules.shapes import Shape
from toolkit.rules.state.start import starting_state
from toolkit.rules.tech_levels import split_level
from toolkit.rules.validate.structure import validate
from toolkit.technology import terms
from toolkit.technology.odds.result import ResearchOdds
from toolkit.technology.odds.solver import Run
from toolkit.technology.odds.state_graph import Horizon, StateGraph
from toolkit.technology.odds.strategies import Step, needed, ways_to
from toolkit.technology.odds.summary import Summary, summarise
from toolkit.technology.state import Standing, begin


def research(
    rules: Ruleset,
    tech: str | Sequence[str],
    *,
    nation: str | None = None,
    dice: int = 1,
    aim: str = "fastest",
    budget: Mapping[str, float] | None = None,
    has: Sequence[str] | None = None,
    others_have: Sequence[str] | None = None,
    game_round: int = 1,
    units: Mapping[str, int] | None = None,
    counters: Mapping[str, float] | None = None,
    objectives: Mapping[str, int] | None = None,
    rounds: int | None = None,
) -> ResearchOdds:
    """How long a tech takes and what it costs, prerequisites included.

    `tech` is an id, a level written `<tech>-<level>`, or a list of them. `dice` is the number
    rolled each round. Where there are several ways, `aim` picks the "fastest" or the "cheapest".
    `budget` is the money set aside each round. `has` and `others_have` replace the starting techs.
    """
    given: dict[str, Any] = {
        "tech": tech,
        "nation": nation,
        "dice": dice,
        "aim": aim,
        "budget": budget,
        "has": has,
        "others_have": others_have,
        "game_round": game_round,
        "units": units,
        "counters": counters,
        "objectives": objectives,
        "rounds": rounds,
    }
    game = game_of(expect_rules(rules))
    study = validate(
        Study, {key: value for key, value in plain(given).items() if value is not None}
    )
    Names(game).check(study, Shape("node", node=Study))
    return _answer(game, study)


def saved_study(rules: Ruleset, study: str) -> ResearchOdds:
    """The answer to one of the ruleset's `studies`."""
    game = game_of(expect_rules(rules))
    if study not in game.studies:
        raise unknown("study", study, game.studies, ("studies",))
    try:
        return _answer(game, game.studies[study])
    except RulesError as error:
        raise error.under("studies", study) from None


def _answer(game: Game, study: Study) -> ResearchOdds:
    first = _first_standing(game, study)
    goals = [_goal(first, name) for name in study.tech]
    if not goals:
        raise RulesError("Name the tech to research.", ("tech",))
    for name, _ in goals:
        if name not in game.techs:
            problem = f"{name!r} is an advantage, which is held and not researched. Name a tech."
            raise RulesError(problem, ("tech",))

    horizon = Horizon(first, goals)
    is_rolled = any(terms.method(game, t) != "price" for t, _ in needed(game, goals, first.held))
    order_matters = bool(study.budget or game.research.per_round or is_rolled)
    ways = list(ways_to(first, goals, order_matters))
    runs: list[Run] = []
    with task("Ways to the tech") as advance:
        for way in ways:
            runs.append(Run(StateGraph(horizon, way, study.dice), study.budget).finish())
            advance(len(runs) / len(ways))
    open_ways = [summarise(run) for run in runs if any(run.succeeded)]
    if not open_ways:
        hint = " Name the nation that researches." if _needs_nation(game, study) else ""
        raise RulesError(runs[0].obstacle + hint, ("tech",))
    fastest = min(open_ways, key=Summary.by_speed)
    cheapest = min(open_ways, key=Summary.by_price)
    best, other = (fastest, cheapest) if study.aim == "fastest" else (cheapest, fastest)
    return ResearchOdds(best.mean_rounds, dict(best.mean_cost), study, best, other, len(ways))


def _goal(first: Standing, name: str) -> Step:
    """A track's own id means its next level, as it does in a plan."""
    if name in first.game.techs:
        return name, min(terms.next_level(first, name), first.game.techs[name].levels)
    return split_level(first.game, name)


def _first_standing(game: Game, study: Study) -> Standing:
    state = starting_state(
        game,
        study.nation,
        study.has,
        study.game_round,
        army=study.units,
        counters=study.counters,
        objectives=study.objectives,
        others_have=study.others_have,
    )
    return begin(state)


def _needs_nation(game: Game, study: Study) -> bool:
    return study.nation is None and any(tech.cap is not None for tech in game.techs.values())
