"""Choosing an address from menus: a number of the rules, or a figure of a saved question."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from toolkit.balance.saved import answers
from toolkit.rules import RulesError
from toolkit.rules.addresses import Path, dotted, resolve
from toolkit.rules.describe.labels import label, tail_in_words, words
from toolkit.rules.internal import data_of, game_of
from toolkit.rules.model.game import Game
from toolkit.text.numbers import Measure, figure
from toolkit.widgets import elements as ui
from toolkit.widgets.editors.slots import Slot
from toolkit.widgets.elements import Element, MenuItem, box
from toolkit.widgets.state.session import Session, raw
from toolkit.widgets.wording import singular


def rule_number(session: Session, slot: Slot, caption: str) -> Element:
    """A menu for each key of the address, from the section down to a number."""
    game, data = game_of(session.rules), data_of(session.rules)
    path = resolve(game, str(slot.value or ""))
    menus = []
    for depth in range(len(path) + 1):
        above, branch = path[:depth], raw(data, path[:depth])
        if not isinstance(branch, dict):
            break
        options = [MenuItem(key, _key_in_words(game, above, key)) for key in _with_numbers(branch)]

        def choose(key: str, above: Path = above) -> None:
            slot.put(first_number(data, (*above, key)))

        key, chosen = f"{slot.key}:{depth}", "".join(path[depth : depth + 1])
        menus.append(ui.select(key, chosen, options, choose, f"{caption}, part {depth + 1}"))
    return box("chips", *menus)


def first_number(data: Mapping[str, Any], path: Path) -> str:
    """The address of the first number at or under a path."""
    while isinstance(branch := raw(data, path), dict) and (keys := _with_numbers(branch)):
        path = (*path, keys[0])
    return dotted(path)


def result_figure(session: Session, slot: Slot, caption: str) -> Element:
    """A menu of saved questions, then one of that question's figures."""
    rules, address = session.rules, str(slot.value or "")
    if "*" in address:
        return ui.entry(slot.key, address, lambda typed: slot.put(typed or None), caption)
    known = {dotted(question): question for question in answers.questions(rules)}
    if not known:
        return ui.span("help", "Save a battle, a raid, a study or a plan first.")
    try:
        question = answers.locate_result(rules, address)[0]
    except RulesError:
        question = None

    def choose(name: str) -> None:
        slot.put(dotted((name, MAIN_FIGURES[known[name][0]])))

    names = [
        MenuItem(name, f"{words(singular(section))}: {label(game_of(rules), section, key)}")
        for name, (section, key) in known.items()
    ]
    chosen = dotted(question or ())
    questions = ui.select(f"{slot.key}:question", chosen, names, choose, f"{caption}: question")
    if question is None:
        return questions
    job = session.job(
        f"figures:{slot.key}", rules, question, partial(answers.measures, rules, question)
    )
    figures = figure_options(game_of(rules), chosen, job.value or {})
    text = tail_in_words(game_of(rules), address.removeprefix(f"{chosen}."))
    return box("chips", questions, ui.menu(slot.key, text, figures, slot.put, "menu"))


def figure_options(game: Game, question: str, figures: Mapping[str, Measure]) -> list[MenuItem]:
    prefix = f"{question}."
    return [
        MenuItem(address, tail_in_words(game, address.removeprefix(prefix)), figure(*measure, 4))
        for address, measure in figures.items()
        if address.startswith(prefix)
    ]


PICKERS = {"address": rule_number, "result": result_figure}
MAIN_FIGURES = {
    "battles": "attacker_wins",
    "openings": "all_succeed",
    "raids": "mean_damage",
    "studies": "mean_rounds",
    "plans": "parity",
}


def _with_numbers(branch: Mapping[str, Any]) -> list[str]:
    return [key for key, value in branch.items() if _has_number(value)]


def _has_number(value: Any) -> bool:
    if isinstance(value, dict):
        return any(map(_has_number, value.values()))
    return type(value) in (int, float)


def _key_in_words(game: Game, above: Path, key: str) -> str:
    return label(game, above[-1], key) if above and key in _ids(game, above[-1]) else words(key)


def _ids(game: Game, section: str) -> Mapping[str, Any]:
    entries = getattr(game, section, None)
    return entries if isinstance(entries, dict) else {}
