"""The panel that asks a balance question."""

from collections.abc import Iterator
from typing import Any

from toolkit.balance.worth.sampled_games import is_playable
from toolkit.results import Result
from toolkit.rules import RulesError, Ruleset
from toolkit.rules.describe.labels import place_in
from toolkit.rules.internal import game_of
from toolkit.rules.model.game import Game
from toolkit.rules.shapes import members
from toolkit.rules.validate.structure import validate
from toolkit.widgets import elements as ui
from toolkit.widgets.editors import entries
from toolkit.widgets.editors.arguments import asked
from toolkit.widgets.editors.pickers import first_number
from toolkit.widgets.editors.values import summary
from toolkit.widgets.elements import Element, MenuItem, box
from toolkit.widgets.panels.cards import TABLE, Card
from toolkit.widgets.panels.questions import QUESTIONS
from toolkit.widgets.panels.results import encounter, open_study
from toolkit.widgets.state.session import Session

_QUICK_ENOUGH_TO_COMPARE = ("solve", "sweep")
_FIRST_LOOKS = (0, 2, 6)
"""The numbers of games behind the figures that are shown while more are played."""
_SAVED_AS = {"worth": "worths", "fair_cost": "fair_costs"}
_SAVED = {"worths": "Saved questions of worth", "fair_costs": "Saved questions of fair cost"}


def balance(session: Session) -> Element:
    name = session.chosen("tab:question", [*QUESTIONS, *_SAVED])
    options = [MenuItem(key, summary(one), "", one.group) for key, one in QUESTIONS.items()]
    options += [MenuItem(key, title, "", "Saved") for key, title in _SAVED.items()]
    title = _SAVED.get(name) or summary(QUESTIONS[name])
    chooser = ui.menu("question", title, options, session.setter("tab:question"), "title")
    if name in _SAVED:
        return box("panel", encounter(name, session, title=chooser))
    question = QUESTIONS[name]
    about, suggested = _suggestions(session, name)
    settings, form = asked(session, name, question, suggested, about=about, always=question.always)

    def ask(rules: Ruleset, **instead: Any) -> Result:
        try:
            return validate(question, settings | instead).answer(rules)
        except RulesError as error:
            if not error.address or error.address[0] not in members(question):
                raise
            where = place_in(game_of(rules), question, error.address)
            raise RulesError(f"{where}: {error.problem}") from None

    def keeper(result: Any) -> Element:
        def keep(typed: str) -> None:
            entries.add(
                session, "plans", typed, {k: v for k, v in result.plan.items() if k != "name"}
            )
            session.view |= {"tab:editor": "plans", "tab:results": "income"}

        return ui.prompt("best_plan:save", "Save as a plan", "Name of the plan", keep)

    def saver(_: Result) -> Element:
        def save(typed: str) -> None:
            terms = {key: value for key, value in settings.items() if key != "name"}
            entries.add(session, _SAVED_AS[name], typed, terms)
            session.view["tab:question"] = _SAVED_AS[name]

        return ui.prompt(f"{name}:save", "Save as a question", "Name of the question", save)

    def first_looks(rules: Ruleset) -> Iterator[Result]:
        games = settings.get("games", question.model_fields["games"].default)
        if isinstance(games, int) and is_playable(rules):
            yield from (ask(rules, games=fewer) for fewer in _FIRST_LOOKS if fewer < games)

    card = Card(
        name,
        ask,
        inputs=settings,
        unedited=ask if name in _QUICK_ENOUGH_TO_COMPARE else None,
        footer=keeper if name == "best_plan" else saver if name in _SAVED_AS else None,
        first_view=TABLE if name == "findings" else "",
        first_looks=first_looks if "games" in members(question) else None,
    )
    return box("panel", card.show(session, chooser, box("settings", form)))


def _suggestions(session: Session, name: str) -> tuple[str, dict[str, Any]]:
    """Settings that give an answer at once, taken from what is selected, and what that is."""
    game = game_of(session.rules)
    if name == "fair_cost":
        unit = entries.picked(session, "units")
        return unit, {"unit": unit or None}
    if name == "worth":
        holding = session.chosen("picked:holding", [*game.techs, *game.advantages])
        return holding, {"tech": holding or None}
    if name == "systems":
        tech = entries.picked(session, "techs")
        study = open_study(game, tech) if tech else {}
        return tech, {"others": ["classic", "anniversary"]} | study
    if name == "best_plan":
        nation = entries.picked(session, "nations")
        return nation, {"nation": nation or None}
    battle = entries.picked(session, "battles")
    if name in ("best_army", "cheapest_army"):
        return battle, _enemy(game, battle) | {"chance": 0.8}
    return "", {
        "change": first_number(session.rules, ("battles", battle) if battle else ("units",)),
        "result": f"battles.{battle}.attacker_wins" if battle else None,
        "target": 0.5,
    }


def _enemy(game: Game, battle: str) -> dict[str, Any]:
    """The selected battle's defenders, and a budget a little above their price."""
    units = dict(game.battles[battle].defender.units) if battle else {}
    units = units or dict.fromkeys(list(game.units)[:1], 4)
    price = sum(
        count * amount * game.resources[resource].weight / game.units[unit].batch
        for unit, count in units.items()
        for resource, amount in game.units[unit].cost.items()
    )
    return {"against": units, "budget": round(1.25 * price)}
