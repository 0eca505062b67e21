"""The panels that judge the edits: the designer's checks, and what has changed."""

import math
from functools import partial
from typing import Any

from toolkit.balance.saved import answers
from toolkit.balance.saved.checks import CheckReport, check
from toolkit.balance.saved.compare import Comparison, compare
from toolkit.balance.wording import figure
from toolkit.results import headline_of
from toolkit.rules import RulesError, Ruleset
from toolkit.rules.addresses import dotted, resolve
from toolkit.rules.describe.entries import describe
from toolkit.rules.describe.labels import label, place, tail_in_words
from toolkit.rules.internal import data_of, game_of
from toolkit.text.numbers import digits_apart, plural
from toolkit.widgets import elements as ui
from toolkit.widgets.editors import entries
from toolkit.widgets.editors.pickers import MAIN_FIGURES
from toolkit.widgets.edits import Edit, edits
from toolkit.widgets.elements import Child, Element, box, button, span
from toolkit.widgets.panels.answers import EXPLANATION, Card
from toolkit.widgets.panels.results import encounter
from toolkit.widgets.session import Session, raw
from toolkit.widgets.wording import as_typed, singular

_MOST_EDITS = 200
_MOST_MOVES = 8
_OPENINGS = ["battles", "openings"]
_TABS = {"battles": "battle", "raids": "raid", "studies": "research", "plans": "income"}


def checks(session: Session) -> Element:
    rules = session.rules

    def verdicts(report: CheckReport) -> list[Child]:
        rows: list[list[Child]] = []
        for index, row in enumerate(report.to_frame().to_dict("records")):
            address, name = str(row["address"]), str(row["check"])
            mark = span("passed", "✓ Holds") if row["passed"] else span("failed", "✗ Fails")
            if math.isnan(row["low"]):
                rows.append([mark, span("", name, ui.note(str(row["note"]))), None, None])
                continue
            digits = digits_apart(row["value"], (row["low"], row["high"]))
            value, low, high = (
                figure(address, row[key], digits) for key in ("value", "low", "high")
            )
            number = _explained(session, f"verdict:{index}", address, value)
            rows.append([mark, name, number, span("number", f"{low} to {high}")])
        listed = ui.table(["", "Check", "Now", "Allowed"], rows) if rows else None
        hint = (
            "" if game_of(rules).checks else "Pin a figure under any saved result to guard it here."
        )
        return [ui.note(headline_of(report), "lead"), listed, ui.note(hint)]

    cards = [lambda: Card("checks", check, lead=verdicts).show(session, ui.heading("Checks"))]
    if game_of(rules).openings:
        is_first = [session.view.get(f"tab:{tab}") for tab in ("editor", "battles")] == _OPENINGS
        cards.insert(0 if is_first else 1, partial(encounter, "openings", session))
    return box("panel", *(draw() for draw in cards))


def changes(session: Session) -> Element:
    base, rules = session.base, session.rules
    found = edits(base, rules)
    if not found:
        text = "Nothing has been edited yet. Each edit will be listed here, with what it moves."
        return box("panel", ui.note(text, "empty"))

    def revert(edit: Edit) -> None:
        session.write([(edit.path, raw(data_of(base), edit.path))])

    rows: list[list[Child]] = [
        [
            place(game_of(rules) if edit.after is not None else game_of(base), edit.path),
            edit_in_words(edit, base, rules),
            button(f"revert:{dotted(edit.path)}", "Reset", partial(revert, edit), "small"),
        ]
        for edit in found[:_MOST_EDITS]
    ]
    discard = button("revert", "Reset all", partial(session.commit, base), "small")
    listed = box(
        "answer",
        box("answer-head", ui.heading(plural(len(found), "edit")), discard),
        ui.table(["What", "Change", ""], rows),
        ui.note(f"The first {_MOST_EDITS} are listed." * (len(found) > _MOST_EDITS)),
        tag="section",
    )
    card = Card(
        "changes", partial(compare, base), session.work, lead=partial(_moves, session, rules)
    )
    return box("panel", listed, card.show(session, ui.heading("What they move")))


def edit_in_words(edit: Edit, before: Ruleset, after: Ruleset) -> str:
    if not isinstance(edit.before, dict) and not isinstance(edit.after, dict):
        return f"{as_typed(edit.before) or 'blank'} → {as_typed(edit.after) or 'blank'}"
    if edit.before is not None and edit.after is not None:
        return f"{as_typed(edit.before)} → {as_typed(edit.after)}"
    verb, rules = ("Added", after) if edit.before is None else ("Removed", before)
    is_rule = edit.path[0] in ("units", "techs", "advantages", "rules") and len(edit.path) == 2
    if is_rule or edit.path[-2] == "effects":
        return f"{verb}. {describe(game_of(rules), edit.path)}"
    return f"{verb} this {singular(edit.path[0])}." if len(edit.path) == 2 else f"{verb}."


def _moves(session: Session, rules: Ruleset, comparison: Comparison) -> list[Child]:
    game, rows = game_of(rules), []
    moves: list[Any] = comparison.to_frame().dropna().to_dict("records")
    # One row for each question: its main figure if that moved, and else the one that moved most.
    telling: dict[tuple[str, str], Any] = {}
    for move in moves:
        question = answers.locate_result(rules, move["address"])[0]
        if move["address"] == dotted((*question, MAIN_FIGURES[question[0]])):
            telling.pop(question, None)
        telling.setdefault(question, move)
    for question, move in list(telling.items())[:_MOST_MOVES]:
        address = move["address"]
        digits = digits_apart(move["before"], [move["after"]])
        old, new = (figure(address, move[key], digits) for key in ("before", "after"))
        what = tail_in_words(game, address.removeprefix(f"{dotted(question)}."))
        causes = [place(game, resolve(game, cause)) for cause in move["edits"].split(", ") if cause]
        name = span("", f"{label(game, *question)}: {what}", ui.note("; ".join(causes)))
        rows.append(
            [name, span("number", old), _explained(session, f"move:{address}", address, new)]
        )
    text = f"{plural(len(moves), 'saved result')} moved." if moves else "No saved result moved."
    more = " These are the main ones; the table has them all." * (len(moves) > len(rows))
    table = ui.table(["Result, and the edits behind it", "Before", "Now"], rows) if rows else None
    return [ui.note(text + more, "lead"), table]


def _explained(session: Session, key: str, address: str, text: str) -> Element:
    """A number that opens the explanation of the result that it comes from."""

    def open_it() -> None:
        try:
            section, name = answers.locate_result(session.rules, address)[0]
        except RulesError:
            raise RulesError("That question is no longer in the rules.") from None
        entries.pick(session, section, name)
        session.view |= {
            "tab:results": _TABS.get(section, "checks"),
            f"view:{section}": EXPLANATION,
        }

    return span("number", button(key, text, open_it, "link"))
