"""Looking through someone else's changes before taking them."""

from collections.abc import Callable, Sequence
from functools import partial

from toolkit.rules import Ruleset
from toolkit.rules.addresses import dotted
from toolkit.rules.describe.labels import place
from toolkit.rules.internal import data_of, game_of
from toolkit.text.numbers import plural
from toolkit.text.words import provided
from toolkit.widgets import elements as ui
from toolkit.widgets.elements import Child, Element, box, button, span
from toolkit.widgets.panels.changes import edit_in_words
from toolkit.widgets.state.edits import Edit, edits
from toolkit.widgets.state.session import Session, raw
from toolkit.widgets.wording import as_typed

_MOST_LISTED = 500


def dialog(session: Session, title: str, body: Sequence[Child], *actions: Child) -> Element:
    def close() -> None:
        session.dialog = None

    leave = button("dialog:close", "Cancel" if actions else "Close", close)
    parts = [ui.heading(title), box("dialog-body", *body), box("dialog-actions", leave, *actions)]
    return {
        "is": "dialog",
        "key": "dialog",
        "label": title,
        "on": lambda _: close(),
        "children": parts,
    }


def review(
    session: Session,
    title: str,
    common: Ruleset,
    theirs: Ruleset,
    notes: Sequence[str] = (),
    open_instead: Callable[[], object] | None = None,
) -> None:
    """Offer, one by one, the changes that turn `common` into `theirs`."""

    def value(rules: Ruleset, edit: Edit) -> object:
        return raw(data_of(rules), edit.path)

    mine = session.rules
    offered = [edit for edit in edits(common, theirs) if value(theirs, edit) != value(mine, edit)]
    clashes = {edit.path for edit in offered if value(mine, edit) != value(common, edit)}
    taken = {edit.path for edit in offered} - clashes

    def row(edit: Edit) -> list[Child]:
        name = place(game_of(theirs if edit.after is not None else common), edit.path)

        def take(wanted: bool) -> None:
            if wanted:
                taken.add(edit.path)
            else:
                taken.discard(edit.path)

        own = as_typed(value(mine, edit))[:80] or "blank"
        clash = ui.note(
            provided(edit.path in clashes, f"You changed this too, to {own}."), "warning"
        )
        ticked = ui.tick(f"take:{dotted(edit.path)}", edit.path in taken, take, f"Take: {name}")
        return [ticked, name, span("", edit_in_words(edit, common, theirs), clash)]

    def finish(step: Callable[[], object]) -> None:
        step()
        session.dialog = None

    def merge() -> None:
        session.write((edit.path, value(theirs, edit)) for edit in offered if edit.path in taken)
        session.notice = f"Took {plural(len(taken), 'change')}. Undo takes them all back."

    def draw() -> Element:
        listed = ui.table(["Take", "What", "Change"], map(row, offered[:_MOST_LISTED]))
        more = provided(len(offered) > _MOST_LISTED, f"And {len(offered) - _MOST_LISTED:,} more.")
        nothing = ui.note("It changes nothing in your rules.", "empty")
        text = f"Take {plural(len(taken), 'change')}"
        return dialog(
            session,
            title,
            [*map(ui.note, notes), listed if offered else nothing, ui.note(more)],
            open_instead
            and button("review:open", "Open it by itself", partial(finish, open_instead)),
            button("review:take", text, partial(finish, merge), "primary", disabled=not taken),
        )

    session.dialog = draw
