"""The panel of the edits, and of the results that they move."""

from functools import partial

from toolkit.balance.saved.compare import ResultChange, ResultDiff
from toolkit.balance.saved.invalidation import Question
from toolkit.rules import Ruleset
from toolkit.rules.addresses import dotted
from toolkit.rules.describe.entries import describe
from toolkit.rules.describe.labels import label, place, tail_in_words
from toolkit.rules.internal import PerRuleset, data_of, game_of
from toolkit.text.numbers import plural
from toolkit.text.words import listed, provided
from toolkit.widgets import elements as ui
from toolkit.widgets.editors.pickers import MAIN_FIGURES
from toolkit.widgets.elements import Child, Element, box, button, span
from toolkit.widgets.panels.cards import Card
from toolkit.widgets.panels.results import explained_number
from toolkit.widgets.state.edits import Edit, edits
from toolkit.widgets.state.session import Session, Work, raw
from toolkit.widgets.wording import as_typed, singular

_MOST_EDITS = 200
_MOST_MOVES = 8
_DIFFS = PerRuleset[Work, ResultDiff](1)


def changes(session: Session) -> Element:
    work, base, rules = session.work, session.base, session.rules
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
    edit_list = box(
        "answer",
        box("answer-head", ui.heading(plural(len(found), "edit")), discard),
        ui.table(["What", "Change", ""], rows),
        ui.note(provided(len(found) > _MOST_EDITS, f"The first {_MOST_EDITS} are listed.")),
        tag="section",
    )

    def diff() -> ResultDiff:
        return _DIFFS.get(rules, work, lambda: ResultDiff(base, rules))

    card = Card(
        "changes", lambda _: diff().to_result(), inputs=work, lead=lambda _: _moves(session, diff())
    )
    return box("panel", edit_list, card.show(session, ui.heading("What they move")))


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


def _moves(session: Session, diff: ResultDiff) -> list[Child]:
    game = game_of(diff.after)
    moved = [change for change in diff.changes if change.is_on_both_sides]
    # One row for each question: its main figure if that moved, and else the one that moved most.
    telling: dict[Question, ResultChange] = {}
    for change in moved:
        if change.address == dotted((*change.question, MAIN_FIGURES[change.question[0]])):
            telling.pop(change.question, None)
        telling.setdefault(change.question, change)
    shown = list(telling.values())[:_MOST_MOVES]
    rows: list[list[Child]] = []
    for change, causes in zip(shown, diff.causes(shown), strict=True):
        question, address = change.question, change.address
        old, new = change.texts()
        what = tail_in_words(game, address.removeprefix(f"{dotted(question)}."))
        behind = listed([place(game, path) for path in causes], joint="; ")
        name = span("", f"{label(game, *question)}: {what}", ui.note(behind))
        now = explained_number(session, f"move:{address}", address, new)
        rows.append([name, span("number", old), now])
    text = f"{plural(len(moved), 'saved result')} moved." if moved else "No saved result moved."
    if len(moved) > len(rows):
        text += " These are the main ones; the table has them all."
    table = ui.table(["Result, and the edits behind it", "Before", "Now"], rows) if rows else None
    return [ui.note(text, "lead"), table]
