"""The question "what is the best plan?"."""

from collections.abc import Mapping
from typing import Any

from toolkit.economy.planning.problem import MONEY_GOALS, PlanningProblem
from toolkit.economy.planning.result import STRENGTH, BestPlan, PlanFound
from toolkit.economy.planning.search import search
from toolkit.economy.planning.war import Orders, War
from toolkit.economy.schedule import Schedule, schedule
from toolkit.economy.state.chances import TINY
from toolkit.economy.turn.sequence import play
from toolkit.progress import task
from toolkit.rules import Ruleset
from toolkit.rules.describe.labels import label
from toolkit.rules.errors import RulesError, unknown
from toolkit.rules.internal import game_of
from toolkit.rules.references import Names
from toolkit.rules.ruleset import expect_rules
from toolkit.rules.state.start import held
from toolkit.rules.tech_levels import has, split_level
from toolkit.technology.terms import level_name

_BY_RULE_OF_THUMB = "each turn's orders go by an estimate of what they add"
_ONE_BY_ONE = "each nation plans in its turn, knowing only the plans of those before it"


def best_plan(
    rules: Ruleset,
    nation: str | None = None,
    goal: str = "income",
    *,
    rounds: int | None = None,
    resource: str | None = None,
    plan: str | Mapping[str, Any] | None = None,
) -> BestPlan:
    """The research, upgrades and purchases with which a nation, or each, does best by the end.

    `goal` is `income` (in the last round), `total_income`, `strength`, `army_value`, or a tech to
    have as early as can be. Income is counted in `resource`, or else in the main one. `plan` gives
    the timetable and what the others do; `rounds` is its number, or else 10.
    """
    game = game_of(expect_rules(rules))
    around = schedule(game, plan, rounds)
    techs = [h for h in Names(game).of("holding") if split_level(game, h)[0] in game.techs]
    for noun, name, known in (
        ("nation", nation, [None, *game.nations]),
        ("goal", goal, [STRENGTH, *MONEY_GOALS, *techs]),
        ("resource", resource, [None, *game.resources]),
    ):
        if name not in known:
            raise unknown(noun, name, filter(None, known))
    if resource is not None and goal not in ("income", "total_income"):
        raise RulesError("`resource` goes with the goals income and total_income. Leave it out.")
    resource = resource or next(iter(game.resources))
    nations = list(game.nations) if nation is None else [nation]
    # A tech of that name was a goal before strength was, and so it still is for one nation.
    if goal == STRENGTH and not (goal in techs and nation):
        return BestPlan(_for_strength(rules, nations, resource, around))
    return BestPlan(_one_by_one(rules, nations, goal, resource, around))


def _for_strength(rules: Ruleset, nations: list[str], resource: str, around: Schedule) -> PlanFound:
    # Only this goal needs the battle engine, which is slow to import.
    from toolkit.economy.planning.arming.planner import METHOD, arming_orders, measured

    war = War(around, nations)
    orders = arming_orders(rules, nations, war.schedule({}))
    campaign, strength = measured(rules, war.schedule(orders))
    if not any(strength[nation][-1] for nation in nations):
        problem = "Nothing that fights can be bought in these rounds."
        raise RulesError(f"{problem} Add an income and a unit with a price, or pick another goal.")
    values = {nation: strength[nation][-1] for nation in nations}
    found = PlanFound(STRENGTH, resource, war, orders, values, campaign, (_BY_RULE_OF_THUMB,))
    return found._replace(strength=strength, method=METHOD)


def _one_by_one(
    rules: Ruleset, nations: list[str], goal: str, resource: str, around: Schedule
) -> PlanFound:
    war, orders, doubts = War(around, nations), dict[str, Orders](), list[str]()
    problems, refusals = [], []
    with task("Planning for each nation") as advance:
        for done, nation in enumerate(nations):
            advance(done / len(nations))
            problem = PlanningProblem(rules, nation, goal, resource, war.schedule(orders))
            try:
                orders[nation], more = _searched(problem)
            except RulesError as error:
                refusals.append(error)
                if not problem.tech or len(refusals) == len(nations):
                    raise refusals[0] from None
                continue
            problems.append(problem)
            doubts += more
    values = {}
    for problem in problems:  # later plans may have moved its figure
        final = PlanningProblem(rules, problem.nation, goal, resource, war.schedule(orders))
        score = final.trial(orders[problem.nation]).score
        values[problem.nation] = -score if problem.tech else score
    doubts += [_ONE_BY_ONE] if len(problems) > 1 and doubts else []
    campaign, idle = (play(rules, war.schedule(given)) for given in (orders, {}))
    found = PlanFound(goal, resource, war, orders, values, campaign, tuple(dict.fromkeys(doubts)))
    return found._replace(idle=idle, refusals=tuple(error.problem for error in refusals))


def _searched(problem: PlanningProblem) -> tuple[Orders, list[str]]:
    game, who = problem.game, label(problem.game, "nations", problem.nation)
    tech = level_name(game, *split_level(game, problem.tech)) if problem.tech else ""
    if problem.tech and has(game, held(game, problem.nation), problem.tech):
        raise RulesError(f"{who} starts with {tech}. Pick another goal.")
    best, doubts = search(problem)
    if problem.tech and -best.score > problem.rounds + 1 - TINY:
        verdict = "No plan was found that gives" if doubts else "No plan can give"
        raise RulesError(
            f"{verdict} {who} {tech} by round {problem.rounds}. Allow more rounds, "
            "or ask `research` what stands in the way."
        )
    return best.orders, doubts
