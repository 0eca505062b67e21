"""The panel of the edits, and of the results that they move."""

from functools import partial

from toolkit.balance.saved.compare import ResultChange, ResultDiff, edits_diff
from toolkit.balance.saved.invalidation import Question
from toolkit.rules import RulesError, Ruleset
from toolkit.rules.addresses import dotted
from toolkit.rules.describe.edits import edit_in_words, edit_name, what_follows
from toolkit.rules.describe.labels import label, tail_in_words
from toolkit.rules.internal import PerRuleset, game_of
from toolkit.rules.model.game import Game
from toolkit.rules.refactor import replay
from toolkit.rules.refactor.edits import Edit, edit_list, edits
from toolkit.text.numbers import plural
from toolkit.text.words import listed, provided
from toolkit.widgets import elements as ui
from toolkit.widgets.editors.main_figures import main_figure
from toolkit.widgets.elements import Child, Element, box, button, span
from toolkit.widgets.panels.cards import Card
from toolkit.widgets.panels.results import explained_number
from toolkit.widgets.state.session import Session, Work

_MOST_EDITS = 200
_MOST_MOVES = 8
_DIFFS = PerRuleset[Work, ResultDiff](1)


def changes(session: Session) -> Element:
    work, base, rules = session.work, session.base, session.rules
    source = edit_list(base, rules)
    if not (found := source.edits):
        text = "Nothing has been edited yet. Each edit will be listed here, with what it moves."
        return box("panel", ui.note(text, "empty"))

    def row(edit: Edit) -> list[Child]:
        key = f"revert:{dotted(edit.path)}{provided(edit.kind == 'renamed', ':id')}"
        said = span("", edit_in_words(source, edit), ui.note(what_follows(source, edit)))
        undo = button(key, "Reset", partial(_reset, session, edit), "small")
        return [edit_name(source, edit), said, undo]

    rows = [row(edit) for edit in found[:_MOST_EDITS]]
    discard = button("revert", "Reset all", partial(session.commit, base), "small")
    listing = box(
        "answer",
        box("answer-head", ui.heading(plural(len(found), "edit")), discard),
        ui.table(["What", "Change", ""], rows),
        ui.note(provided(len(found) > _MOST_EDITS, f"The first {_MOST_EDITS} are listed.")),
        tag="section",
    )

    diff = partial(result_diff, work, rules)
    card = Card(
        "changes", lambda _: diff().to_result(), inputs=work, lead=lambda _: _moves(session, diff())
    )
    return box("panel", listing, card.show(session, ui.heading("What they move")))


def _reset(session: Session, edit: Edit) -> None:
    source = edit_list(session.base, session.rules)
    rules, gone = replay.reset(source, edit)
    left = edits(session.base, rules)
    if edit in left:
        raise RulesError("This needs something that you removed. Reset that removal first.")
    session.commit(rules if left else session.base)
    if others := [edit_name(source, other) for other in gone if other != edit]:
        session.notice = f"That could not be reset alone, so these were too: {listed(others)}."


def result_diff(work: Work, rules: Ruleset) -> ResultDiff:
    return _DIFFS.get(rules, work, lambda: edits_diff(work.base, rules))


def _moves(session: Session, diff: ResultDiff) -> list[Child]:
    game = game_of(diff.after)
    moved = [change for change in diff.changes if change.is_on_both_sides]
    shown = _telling(game, moved)[:_MOST_MOVES]
    rows: list[list[Child]] = []
    for change, behind in zip(shown, diff.causes_in_words(shown), strict=True):
        question, address = change.question, change.address
        old, new = change.texts()
        what = tail_in_words(game, address.removeprefix(f"{dotted(question)}."))
        name = span("", f"{label(game, *question)}: {what}", ui.note(behind))
        now = explained_number(session, f"move:{address}", address, new)
        rows.append([name, span("number", old), now])
    lost = {one.question for one in diff.changes if one.question in diff.failed}
    said = [
        provided(lost, f"{plural(len(lost), 'saved question')} can no longer be answered."),
        provided(moved, f"{plural(len(moved), 'saved result')} moved."),
        provided(len(moved) > len(rows), "These are the main ones; the table has them all."),
    ]
    table = ui.table(["Result, and the edits behind it", "Before", "Now"], rows) if rows else None
    return [ui.note(" ".join(filter(None, said)) or "No saved result moved.", "lead"), table]


def _telling(game: Game, moved: list[ResultChange]) -> list[ResultChange]:
    """The figures that checks guard; then of each other question, its main or largest move."""
    guarded = {check.value for check in game.checks.values()}
    checked = [change for change in moved if change.address in guarded]
    main: dict[Question, ResultChange] = {}
    for change in moved:
        if change.address == main_figure(game, change.question):
            main.pop(change.question, None)
        main.setdefault(change.question, change)
    for change in checked:
        main.pop(change.question, None)
    return [*checked, *main.values()]
