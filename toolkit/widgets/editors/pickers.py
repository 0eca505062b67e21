"""Choosing an address from menus: a number of the rules, or a figure of a saved question."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from toolkit.balance.saved import answers
from toolkit.rules import RulesError, Ruleset
from toolkit.rules.addresses import Path, dotted, entries_at, resolve, value_or_none
from toolkit.rules.describe.labels import label, place, singular, tail_in_words, words
from toolkit.rules.internal import data_of, game_of
from toolkit.rules.merge import raw
from toolkit.rules.model.fields import Node
from toolkit.rules.model.game import Game
from toolkit.rules.shapes import Shape, children
from toolkit.text.numbers import Measure, figure
from toolkit.text.words import capitalised
from toolkit.widgets import elements as ui
from toolkit.widgets.editors.main_figures import main_figure
from toolkit.widgets.editors.slots import Slot
from toolkit.widgets.elements import Element, MenuItem, box
from toolkit.widgets.state.session import Session


def rule_number(session: Session, slot: Slot, caption: str) -> Element:
    """A menu for each key of the address, from the section down to a number."""
    game = game_of(session.rules)
    path = resolve(game, str(slot.value or ""))
    menus = []
    for depth in range(len(path) + 1):
        above = path[:depth]
        if not (keys := list(_with_numbers(game, above))):
            break
        options = [MenuItem(key, capitalised(place(game, (*above, key), depth))) for key in keys]

        def choose(key: str, above: Path = above) -> None:
            slot.put(first_number(session.rules, (*above, key)))

        key, chosen = f"{slot.key}:{depth}", path[depth] if depth < len(path) else ""
        menus.append(ui.select(key, chosen, options, choose, f"{caption}, part {depth + 1}"))
    return box("chips", *menus)


def first_number(rules: Ruleset, path: Path) -> str:
    """The address of the first number at or under a path; of a written one, if there is any."""
    while keys := list(_with_numbers(game_of(rules), path)):
        written = (key for key in raw(data_of(rules), path) or () if key in keys)
        path = (*path, next(written, keys[0]))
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
        slot.put(main_figure(game_of(rules), known[name]))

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
        MenuItem(
            address, tail_in_words(game, address.removeprefix(prefix)), figure(value, scale, 4)
        )
        for address, (value, scale, _) in figures.items()
        if address.startswith(prefix)
    ]


PICKERS = {"address": rule_number, "result": result_figure}


def _with_numbers(game: Game, path: Path) -> Iterator[str]:
    """The keys under a path that lead to a number, be it written or left at its default."""
    if isinstance(value_or_none(game, path), Node | dict):
        # A nation's version of a unit takes the numbers that it leaves out from the common one.
        is_inherited = len(path) > 2 and path[0] == "nations" and path[2] == "units"
        for key, (value, shape) in entries_at(game, path).items():
            if is_inherited or _has_number(value, shape):
                yield key


def _has_number(value: Any, shape: Shape) -> bool:
    if shape.kind == "mapping" and shape.parts[0].ref.kind in ("resource", "unit"):
        return True  # what is left out of a price or a force is 0
    inner = children(value, shape)
    return type(value) in (int, float) or any(_has_number(one, form) for _, one, form in inner)
