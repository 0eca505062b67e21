"""The question "what is the best plan?", and its answer."""

from __future__ import annotations

from collections.abc import Mapping
from copy import deepcopy
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from toolkit import charts
from toolkit.economy.planning.problem import MONEY_GOALS, PlanningProblem, TriedPlan
from toolkit.economy.planning.search import search
from toolkit.economy.results.explain import METHOD
from toolkit.economy.results.income import Income
from toolkit.economy.schedule import schedule
from toolkit.economy.state.chances import TINY, expected
from toolkit.results import Explanation, Figures, Result, warnings_of
from toolkit.rules import Ruleset
from toolkit.rules.describe.labels import label
from toolkit.rules.errors import RulesError, unknown
from toolkit.rules.internal import game_of
from toolkit.rules.references import Names
from toolkit.rules.ruleset import expect_rules
from toolkit.rules.state.start import held
from toolkit.rules.tech_levels import has, split_level
from toolkit.technology.terms import level_name, method
from toolkit.text.notes import Note
from toolkit.text.numbers import Measure, Scale, number

if TYPE_CHECKING:
    import pandas as pd

_SECTIONS = {"build": "assets", "upgrade": "assets", "buy": "units", "rest": "units"}
_WORDS = {"rest": "spend the rest on", "upgrade": "buy levels of"}


def best_plan(
    rules: Ruleset,
    nation: str,
    goal: str = "income",
    *,
    rounds: int | None = None,
    resource: str | None = None,
    plan: str | Mapping[str, Any] | None = None,
) -> BestPlan:
    """The research, upgrades and purchases with which a nation does best by the last round.

    `goal` is `income` (in the last round), `total_income`, `army_value`, or a tech to have as early
    as can be. Income is counted in `resource`, or else in the main one. `plan` gives the timetable
    and what the others do; `rounds` is its number, or else 10.
    """
    game = game_of(expect_rules(rules))
    around = schedule(game, plan, rounds)
    techs = [h for h in Names(game).of("holding") if split_level(game, h)[0] in game.techs]
    for noun, name, known in (
        ("nation", nation, [*game.nations]),
        ("goal", goal, [*MONEY_GOALS, *techs]),
        ("resource", resource, [None, *game.resources]),
    ):
        if name not in known:
            raise unknown(noun, name, filter(None, known))
    if resource is not None and goal not in ("income", "total_income"):
        raise RulesError("`resource` goes with the goals income and total_income. Leave it out.")
    problem = PlanningProblem(rules, nation, goal, resource or next(iter(game.resources)), around)
    who = label(game, "nations", nation)
    if problem.tech and has(game, held(game, nation), goal):
        raise RulesError(f"{who} starts with {_tech_name(problem)}. Pick another goal.")
    best, idle, doubts = search(problem)
    if problem.tech and -best.score > problem.rounds + 1 - TINY:
        verdict = "No plan was found that gives" if doubts else "No plan can give"
        raise RulesError(
            f"{verdict} {who} {_tech_name(problem)} by round {problem.rounds}. Allow more rounds, "
            "or ask `research` what stands in the way."
        )
    return BestPlan(problem, best, idle, tuple(doubts))


def _tech_name(problem: PlanningProblem) -> str:
    return level_name(problem.game, *split_level(problem.game, problem.goal))


@dataclass(frozen=True, repr=False, eq=False)
class BestPlan(Result):
    """A plan, the figure that it reaches, and whether any other could beat it."""

    _problem: PlanningProblem
    _best: TriedPlan
    _idle: TriedPlan
    _doubts: tuple[str, ...]

    @property
    def plan(self) -> dict[str, Any]:
        """The plan, to pass to `income` or to save under `plans`."""
        return deepcopy(self._best.plan)

    @property
    def value(self) -> float:
        """The figure of the goal. For a tech it is the round, on average if dice decide."""
        return -self._best.score if self._problem.tech else self._best.score

    @property
    def proven(self) -> bool:
        """Whether no other research, building, upgrades and purchases do better."""
        return not self._doubts

    @property
    def income(self) -> Income:
        """The plan, played."""
        return Income(self._best.campaign)

    def to_frame(self) -> pd.DataFrame:
        """The orders: `round`, `order`, `item` and `count`; for a tech, that is its dice."""
        import pandas as pd

        return pd.DataFrame(self._orders(), columns=["round", "order", "item", "count"])

    def explain(self) -> Explanation:
        game = self._problem.game
        turns: dict[int, list[str]] = {}
        for game_round, order, item, count in self._orders():
            is_tech = order not in _SECTIONS
            name = (
                level_name(game, *split_level(game, item))
                if is_tech
                else label(game, _SECTIONS[order], item)
            )
            times = f" ({count} dice)" if is_tech else f" × {count}"
            phrase = f"{_WORDS.get(order, order)} {name}{times if count > 1 else ''}"
            turns.setdefault(game_round, []).append(phrase)
        proof = (
            "A mixed-integer programme found a figure that no plan can pass; this one reaches it."
            if self.proven
            else "This is the best of the plans that were tried."
        )
        played = self.income.explain().sections
        return Explanation(
            {
                "The plan": [f"Round {at}: {'; '.join(parts)}." for at, parts in turns.items()]
                or ["Spend nothing: no order raises the figure."],
                **played,
                METHOD: [
                    proof,
                    "Gifts and conversions of units are not tried.",
                    *played[METHOD],
                ],
                "Warnings": self._warnings(),
            }
        )

    def _orders(self) -> list[tuple[int, str, str, int]]:
        game = self._problem.game
        rows = []
        for game_round, turn in sorted(self._best.orders.items()):
            for order in ("research", "copy", *_SECTIONS):
                items = turn.get(order, {})
                for item in items:
                    count = items[item] if isinstance(items, dict) else 1
                    if order == "research" and method(game, split_level(game, item)[0]) != "price":
                        count = turn["dice"]
                    rows.append((game_round, order, item, count))
        return rows

    def _headline(self) -> str:
        problem, value = self._problem, number(self.value)
        who, last = label(problem.game, "nations", problem.nation), problem.rounds
        if problem.tech:
            mean = "" if self.value.is_integer() else f" on average, counting never as {last + 1}"
            reached = f"{_tech_name(problem)} in round {value}{mean}"
        else:
            reached = {
                "income": f"{value} {problem.resource} in round {last}",
                "total_income": f"{value} {problem.resource} in all by round {last}",
                "army_value": f"an army worth {value} by round {last}",
            }[problem.goal]
        verdict = "This is proven best." if self.proven else "This is the best plan found."
        return f"For {who}: {reached}. {verdict}"

    def _warnings(self) -> tuple[Note, ...]:
        doubts = [f"Not proven best: {'; '.join(self._doubts)}."] if self._doubts else []
        if replaced := self._problem.replaced:
            doubts.append(f"Its own orders in the given plan are left out: {', '.join(replaced)}.")
        return (*map(Note, doubts), *warnings_of(self.income))

    def _figures(self) -> Figures:
        return {
            ("value",): Measure(self.value, Scale.ROUNDS if self._problem.tech else Scale.MONEY)
        }

    def _chart(self) -> dict[str, Any]:
        problem = self._problem
        for_army = problem.goal == "army_value"
        series = {
            name: [
                expected(books.army_value if for_army else books.earned[problem.resource])
                for books in trial.campaign.history[problem.nation][1:]
            ]
            for name, trial in (("This plan", self._best), ("Spending nothing", self._idle))
        }
        what = "Army value" if for_army else f"Income in {problem.resource}"
        return charts.lines(
            range(1, problem.rounds + 1),
            series,
            title=f"{what}: {label(problem.game, 'nations', problem.nation)}",
            x_title="Round",
            y_title=what,
            dashes={"Spending nothing": "dash"},
            colours={"Spending nothing": charts.NEUTRAL},
        )
