"""What the browser keeps between visits, and carrying on from it or from a share link."""

from copy import deepcopy
from typing import Any
from uuid import uuid4

from toolkit.rules import RulesError, Ruleset
from toolkit.rules.internal import data_of
from toolkit.rules.io.loading import from_data
from toolkit.rules.io.saving import variant
from toolkit.rules.merge import raw
from toolkit.rules.refactor.edits import edits
from toolkit.text.numbers import plural
from toolkit.widgets.drawing import Drawing
from toolkit.widgets.state import arrivals, snapshots
from toolkit.widgets.state.session import Session, Work
from toolkit.widgets.state.visit import KeptWork, are_same, visit_of

_SHARED_VIEW = ("tab:", "picked:", "shown:", "view:", "question:")


def draft(session: Session) -> dict[str, Any]:
    visit = visit_of(session)
    is_given = session.base is visit.base
    if not lacking(session):
        visit.offer = None  # or a later edit would raise it again
    return {
        "key": session.work.key,
        "title": session.rules.name or "Untitled rules",
        "edits": len(edits(session.base, session.rules)),
        "rules": session.work.snapshot(session.rules),
        "view": deepcopy(session.view),
        "given": variant(visit.given, visit.base) if is_given else None,
        # An offer that is never answered must be made again at the next visit.
        "offered": visit.offer.draft if visit.offer else None,
    }


def unpacked(session: Session, text: str) -> tuple[Ruleset, Ruleset]:
    """The unedited and the edited rules of a snapshot."""
    return snapshots.unpack(
        text, {work.packed: work.base for work in (session.start, session.work)}
    )


def reopen(session: Session, stored: dict[str, Any]) -> None:
    """Turn to a draft that the browser has kept."""
    turn_to(session, _recovered(session, stored))


def turn_to(session: Session, kept: KeptWork) -> None:
    session.open(kept.work, kept.rules)
    session.view, session.problem = kept.view, kept.problem


def lacking(session: Session) -> int:
    """How many of the edits on offer the rules do not have."""
    kept = visit_of(session).offer
    if kept is None:
        return 0
    theirs, ours = data_of(kept.rules), data_of(session.rules)
    made = edits(kept.given, kept.rules)
    if are_same(kept.given, session.rules):
        return len(made)
    return sum(raw(theirs, edit.path) != raw(ours, edit.path) for edit in made)


def link(session: Session) -> str:
    """The text of a share link: the snapshot, and what the sender is looking at."""
    return snapshots.with_view(session.work.link(session.rules), _shared(session.view))


def resume(session: Session, hello: dict[str, Any]) -> None:
    """Start from a link, or else from the latest draft."""
    is_first, session.greeted = not session.greeted, True
    refusal = ""
    if text := hello.get("link"):
        try:
            _follow(session, str(text), is_first and not session.can_undo)
        except RulesError as error:
            refusal = str(error)
        else:
            return
    if is_first and isinstance(stored := hello.get("draft"), dict):
        try:
            _carry_on(session, stored)
        except RulesError as error:
            reason = ": ".join(filter(None, (".".join(error.address), error.problem)))
            session.notice = f"Your last edits could not be brought back. {reason}"
    elif is_first and session.rules.name in hello.get("titles", ()):
        session.notice = "Edits to another version of these rules are kept in the menu of rulesets."
    session.notice = refusal or session.notice


def _shared(view: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in view.items() if key.startswith(_SHARED_VIEW)}


def _follow(session: Session, text: str, fresh: bool) -> None:
    (base, rules), view = unpacked(session, text), snapshots.view_of(text)
    work = arrivals.from_link(text, base, rules).as_work()
    if fresh:
        session.restore(work, rules)
    else:
        session.open(work, rules)
    session.view |= _shared(view)
    found = plural(len(edits(base, rules)), "edit")
    session.notice = f"Opened a shared link with {found}. This copy is your own."


def _carry_on(session: Session, stored: dict[str, Any]) -> None:
    """Where a cell may have read the rules already, they change only if the user says so."""
    visit, kept = visit_of(session), _recovered(session, stored)
    if isinstance(stored.get("offered"), dict) and are_same(kept.given, kept.rules):
        visit.offer = _recovered(session, stored["offered"])
    else:
        visit.offer = kept
    if stored.get("outdated"):  # the host's file has changed since
        return
    if kept.work.base is session.base and are_same(kept.rules, session.rules):
        session.restore(kept.work, session.rules)
    elif not visit.has_cells and not session.can_undo:
        session.restore(kept.work, kept.rules)
        if found := len(edits(session.base, session.rules)):
            session.notice = f"Welcome back. Restored {plural(found, 'edit')} from this browser."
    else:
        return
    session.view, session.problem = kept.view, kept.problem
    if visit.offer is kept:
        visit.offer = None


def _recovered(session: Session, stored: dict[str, Any]) -> KeptWork:
    base, rules = unpacked(session, text := str(stored.get("rules")))
    given = from_data(stored["given"], "The draft", {"base": base}) if stored.get("given") else base
    # The browser stores the work under what is before the mark, unless another tab has done so.
    work = Work(base, f"{stored.get('key')}~{uuid4().hex[:8]}", snapshots.history_of(text, base))
    plain = stored | {"offered": None}
    kept = KeptWork(plain, work, given, rules, dict(stored.get("view") or {}))
    return _replayed(session, kept) if stored.get("unanswered") else kept


def _replayed(session: Session, kept: KeptWork) -> KeptWork:
    """The work after the actions that a dead kernel never saw, done on pages that nobody sees."""
    unseen = Session(session.start.base, served=True)
    unseen.restore(kept.work, kept.rules)
    unseen.view = deepcopy(kept.view)
    drawing = Drawing(unseen, {str(n): one for n, one in enumerate(visit_of(session).regions)})
    with unseen.lock:
        for action in kept.draft["unanswered"]:
            drawing.changes()
            drawing.act(str(action.get("key")), action.get("value"))
        unseen.publish()  # which drops the results that were asked for
    given = kept.given if unseen.base is kept.work.base else unseen.base
    return KeptWork(kept.draft, unseen.work, given, unseen.rules, unseen.view, unseen.problem)
