"""Edits that only the browser has: offering them, and keeping them where a notebook reads them."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from toolkit.cache import Cache
from toolkit.rules import RulesError, Ruleset, load
from toolkit.rules.internal import origin_of
from toolkit.rules.io import disk
from toolkit.rules.io.yaml.writer import quoted
from toolkit.text.numbers import plural
from toolkit.widgets import elements as ui
from toolkit.widgets.as_code import edit_call, opening_call
from toolkit.widgets.elements import Element, box, button, span
from toolkit.widgets.state import autosave
from toolkit.widgets.state.session import Session
from toolkit.widgets.state.visit import are_same, visit_of
from toolkit.widgets.toolbar import own_files
from toolkit.widgets.toolbar.dialog import dialog
from toolkit.widgets.toolbar.review import review_since

_FILES = Cache[tuple[Path, bytes], Ruleset](1)


def offer(session: Session) -> Element | None:
    """Says that the browser has edits from an earlier visit which the rules do not."""
    visit, count = visit_of(session), autosave.lacking(session)
    kept = visit.offer
    if kept is None or not count:
        return None
    is_outdated = kept.draft.get("outdated")

    def bring_back() -> None:
        open_it = partial(autosave.turn_to, session, kept)
        is_other_game = kept.work.base is not session.base and not kept.draft.get("given")
        if is_other_game or (not is_outdated and are_same(kept.given, session.rules)):
            open_it()
        else:
            review_since(session, "Bring back your edits", kept.given, kept.rules, open_it)
            return  # the offer stands, in case the review is cancelled
        visit.offer = None
        if visit.has_cells and not session.served:
            session.notice = "Your edits are back. Cells that have already run did not see them."

    def leave() -> None:
        visit.offer = None

    version = "an earlier version of " if is_outdated else ""
    text = f"This browser has kept {plural(count, 'edit')} to {version}{kept.rules.name or 'rules'}"
    return box(
        "offer",
        span("", f"{text}, not applied here."),
        button("offer:take", "Bring back", bring_back, "small primary"),
        button("offer:leave", "Not now", leave, "small"),
        role="status",
    )


def keeper(session: Session) -> Element | None:
    """The button for edits that running the notebook again would not give."""
    if session.served:
        return None

    ask = partial(_ask_how_to_keep, session)
    is_kept = are_same(_after_a_restart(session), session.rules)
    return button("keep", "Keep edits", ask, "" if is_kept else "ask", disabled=is_kept)


def _after_a_restart(session: Session) -> Ruleset:
    """What the notebook's code gives, which a save over the file that it opens has changed."""
    visit = visit_of(session)
    origin = origin_of(visit.base)
    if origin and (file := origin.path) and "saved" in session.view:
        with suppress(OSError, RulesError):
            if (content := file.read_bytes()) != origin.content:
                return _FILES.get((file, content), lambda: load(file))
    return visit.given


def _ask_how_to_keep(session: Session) -> None:
    why = "Running the notebook again, or testing it, gives the rules without these edits."
    how = "Paste this into a cell under the one that makes the workbench, or save a file."
    code = {"is": "code", "text": cell_for(session, _name_in_notebook(session))}

    def save_and_advise(path: str) -> None:
        own_files.save(session, path)
        origin = origin_of(visit_of(session).base)
        if session.notice and not (origin and origin.path == disk.absolute(path)):
            session.notice += f" Start from it with tk.Workbench({quoted(path)})."

    to_file = own_files.saver(session, "keep:save", "Save a file", save_and_advise)
    body = [ui.note(f"{why} {how}", ""), code]
    session.dialog = partial(dialog, session, "Keep your edits", body, to_file)


def cell_for(session: Session, bench: str) -> str:
    """Code that gives a workbench the rules that the page now has."""
    visit = visit_of(session)
    if session.base is visit.base:
        call = edit_call(f"{bench}.rules", _after_a_restart(session), session.rules)
    else:
        call = opening_call(session.rules)
    imports = "import toolkit as tk\n\n" if call.startswith("tk.") else ""
    return f"{imports}{bench}.rules = {call}"


def _name_in_notebook(session: Session) -> str:
    from IPython.core.getipython import get_ipython

    names = getattr(get_ipython(), "user_ns", {})
    # By the name of its class, since the workbench imports this file.
    benches = (
        name
        for name, thing in list(names.items())
        if type(thing).__name__ == "Workbench" and thing.rules is session.rules
    )
    return next((name for name in benches if not name.startswith("_")), "bench")
