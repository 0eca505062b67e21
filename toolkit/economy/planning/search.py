"""Finding the best plan: by the solver where it can, and by trial where it cannot."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from toolkit.economy.planning.graph import Graph
from toolkit.economy.planning.local_search import climb, without_needless_research
from toolkit.economy.planning.model import Answer, PlanModel
from toolkit.economy.planning.offers import MOST_BUILT
from toolkit.economy.planning.problem import Backdrop, PlanningProblem, TriedPlan
from toolkit.economy.planning.useful_techs import UsefulTechs
from toolkit.economy.state.chances import expected
from toolkit.progress import task
from toolkit.rules.errors import RulesError
from toolkit.rules.evaluate.dependencies import reads
from toolkit.rules.model.effects.base import Stage
from toolkit.rules.model.effects.economy import Annex
from toolkit.technology import terms

_WIDENINGS = 2


def search(problem: PlanningProblem) -> tuple[TriedPlan, list[str]]:
    """The best plan found, and why it is not proven best."""
    with task("Finding the best plan") as advance:
        idle, backdrop = problem.trial({}), problem.backdrop()
        graph, answer, doubts = _solve(problem, backdrop, advance)
        wanted = UsefulTechs(problem, backdrop).wanted(graph.rulebook.first.held)
        is_rolled = problem.game.research.enabled and any(
            terms.method(problem.game, tech) != "price" for tech in wanted
        )
        doubts += _doubts(problem, graph, is_rolled)
        best, is_confirmed = idle, False
        if answer is not None:
            with suppress(RulesError):
                trial = problem.trial({at: turn for at, turn in answer.orders.items() if turn})
                best = max(trial, idle, key=lambda played: played.score)
                is_confirmed = abs(best.score - _bound(problem, idle, answer)) < 1e-3
        is_impossible = answer is None and problem.tech is not None and not doubts
        if not is_confirmed and not is_impossible and not doubts:
            doubts.append("these rules do not reduce to the sums that the solver works with")
        if is_rolled or not (is_confirmed or is_impossible):
            assets = [*graph.linear, *graph.tangled]
            climbed = climb(
                problem, _loosened(problem, graph, best, answer), wanted, assets, advance
            )
            best = max(best, climbed, key=lambda played: played.score)
        if problem.goal == "army_value":
            best = without_needless_research(problem, best)
        return best, doubts


def _solve(
    problem: PlanningProblem, backdrop: Backdrop, advance: Callable[[float], None]
) -> tuple[Graph, Answer | None, list[str]]:
    """Solve as if units that no useful tech unlocks were free to build; then see to those used."""
    demanded: set[str] = set()
    doubts = []
    for attempt in range(_WIDENINGS + 1):
        useful = UsefulTechs(problem, backdrop, demanded)
        if attempt == _WIDENINGS and useful.unexplored:
            useful.unexplored = []
            doubts.append("not every unit that could be unlocked was tried")
        graph, answer, gave_up = Graph(problem, backdrop, useful), None, False
        while len(graph.rounds) < problem.rounds and answer is None:
            advance(len(graph.rounds) / (problem.rounds + 2))
            graph.extend()
            if problem.tech is None and len(graph.rounds) < problem.rounds:
                continue
            if problem.tech is None or any(problem.is_reached(s.after) for s in graph.rounds[-1]):
                budget = PlanModel(graph)
                answer = budget.solve()
                gave_up |= budget.programme.gave_up if answer is None else not answer.is_optimal
        if answer is None or not answer.unexplored:
            break
        demanded |= answer.unexplored
    built: Counter[str] = Counter()
    for turn in _turns(answer):
        built.update(turn.get("build", {}))
    if gave_up or max(built.values(), default=0) >= MOST_BUILT:
        doubts.append("the solver reached its limit")
    return graph, answer, [*doubts, *graph.doubts]


def _turns(answer: Answer | None) -> list[dict[str, Any]]:
    return list(answer.orders.values()) if answer else []


def _doubts(problem: PlanningProblem, graph: Graph, is_rolled: bool) -> list[str]:
    rulebook, for_army = graph.rulebook, problem.goal == "army_value"
    own = [goal for goal in problem.game.objectives.values() if goal.nation == problem.nation]
    read = reads(*(objective.met for objective in own))
    chosen = {"level", "units", "assets", "asset_levels"}
    counts_units = any(
        "units" in rulebook.reads(active) or (active.this and active.this in rulebook.counted)
        for active in rulebook.effects
        if for_army or Stage.PURCHASES not in active.effect.stages
    )
    reasons = {
        "research is rolled for, and a plan cannot answer the dice": is_rolled,
        "other nations or the timetable touch its money or sites": graph.backdrop.is_disturbed,
        "lucky income could buy more than a fixed plan does": for_army and graph.has_luck,
        "the units that it owns could change its income or prices": counts_units,
        "its choices could change which objectives it meets": bool(read.figures & chosen),
        "a tech could change which land it keeps": any(
            active.path[0] == "techs" for active in rulebook.all(Annex)
        ),
    }
    return [reason for reason, applies in reasons.items() if applies]


def _bound(problem: PlanningProblem, idle: TriedPlan, answer: Answer) -> float:
    first = idle.campaign.history[problem.nation][0]
    return answer.gain + (expected(first.army_value) if problem.goal == "army_value" else 0)


def _loosened(
    problem: PlanningProblem, graph: Graph, trial: TriedPlan, answer: Answer | None
) -> TriedPlan:
    """An army plan that buys with whatever is left, so that other orders can still be changed."""
    market, worth = graph.rounds[0][0].market, graph.rulebook.worth
    if market is None or not market.offers:
        return trial
    spent: Counter[str] = Counter()
    for turn in _turns(answer):
        spent.update({unit: count * worth(unit) for unit, count in turn.get("buy", {}).items()})
    cheapest = min(
        (offer.unit for offer in market.offers if not offer.is_unexplored), key=worth, default=None
    )
    rest = [*(unit for unit, _ in spent.most_common(2)), *filter(None, [cheapest])]
    orders = {
        number: {key: value for key, value in turn.items() if key != "buy"}
        for number, turn in trial.orders.items()
    }
    options = []
    for units in (list(dict.fromkeys(rest)), rest[-1:]):
        last = orders.get(problem.rounds, {}) | {"rest": units}
        with suppress(RulesError):
            options.append(problem.trial(orders | {problem.rounds: last}))
    return max(options, key=lambda played: played.score, default=trial)
