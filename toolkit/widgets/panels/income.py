"""The panel of incomes and plans."""

from typing import Any

from toolkit.economy import BestPlan, best_plan, income
from toolkit.rules import Ruleset
from toolkit.rules.internal import PerRuleset, game_of
from toolkit.rules.map_graph import has_map
from toolkit.rules.model.economy import Plan
from toolkit.rules.model.game import Game
from toolkit.widgets import elements as ui
from toolkit.widgets.editors import entries
from toolkit.widgets.elements import Element
from toolkit.widgets.panels.cards import Card
from toolkit.widgets.panels.results import nothing_to_show, saved_card, shown_question
from toolkit.widgets.state.session import Session

_ARMING = " best"
"""Stands among the ids of plans, none of which begins with a space."""
_MOST_CHOICES = 600
"""Nations times techs. Beyond it, the best plan is too slow to follow every edit unasked."""
_PLANS = PerRuleset[None, BestPlan](1, reads_questions=False)


def economy(session: Session, compact: bool = False) -> Element:
    """A saved plan, the best plan for all, or the incomes if nothing is spent or conquered."""
    name = ui.heading("Income")
    if not game_of(session.rules).nations:
        return nothing_to_show("plans", name, "These rules have no nations.")
    plans, first = game_of(session.rules).plans, _opening_plan(game_of(session.rules))
    unsaved, arming = "No plan: nothing spent or conquered", {_ARMING: "All arm as best they can"}
    key, chooser = shown_question(session, "plans", unsaved, first, **arming)
    card = Card("plans", income, unedited=income, compact=compact, avoids_flat=True)
    if key == _ARMING:
        key, card = "", Card("plans", _armed, inputs=_ARMING, unedited=_armed, compact=compact)
    elif key:
        card = saved_card(session, "plans", key, compact)

    def best() -> None:
        """Ask about the open plan's war, for the selected nation or else the plan's first."""
        nation = entries.picked(session, "nations")
        if key and plans[key].nations and "picked:nations" not in session.view:
            nation = next(iter(plans[key].nations))
        entries.pick(session, "nations", nation)
        earlier = session.seen("question:best_plan", dict[str, Any]()).get("settings", {})
        settings = earlier | {"nation": nation, "plan": key or None}
        session.view["question:best_plan"] = {"about": nation, "settings": settings}
        session.view |= {"tab:results": "balance", "tab:question": "best_plan"}

    finder = None if compact else ui.button("income:best", "Best plan", best, "small ask")
    return card.show(session, name, chooser, finder)


def _armed(rules: Ruleset) -> BestPlan:
    return _PLANS.get(rules, None, lambda: best_plan(rules, goal="strength"))


def _opening_plan(game: Game) -> str:
    """With no map to play on, only the best plan lets the price of a tech move the curves.

    Else the first saved plan, but not one that does all in round 1: its incomes would be level.
    """
    choices = len(game.nations) * len(game.techs) if game.research.enabled else 0
    can_arm = any(unit.cost and unit.stats for unit in game.units.values()) and any(
        nation.income or nation.cash for nation in game.nations.values()
    )
    if not has_map(game) and can_arm and 0 < choices <= _MOST_CHOICES:
        return _ARMING

    def is_level(plan: Plan) -> bool:
        spans = {span for timetable in plan.nations.values() for span in timetable}
        return bool(spans) and spans <= {"1", "1+"}

    return min(game.plans, key=lambda key: is_level(game.plans[key]), default="")
