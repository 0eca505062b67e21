"""What the browser keeps between visits, and carrying on from it or from a share link."""

from copy import deepcopy
from typing import Any

from toolkit.rules import RulesError, Ruleset
from toolkit.rules.internal import PerRuleset
from toolkit.text.numbers import plural
from toolkit.widgets.state import snapshots
from toolkit.widgets.state.edits import edits
from toolkit.widgets.state.session import Session, Work

_SHARED_VIEW = ("tab:", "picked:", "shown:", "view:", "question:")
_SNAPSHOTS = PerRuleset[str, str](4)


def snapshot(session: Session) -> str:
    """The unedited rules and the edits, as text."""
    work, rules = session.work, session.rules
    return _SNAPSHOTS.get(rules, work.key, lambda: snapshots.pack(work.packed, work.base, rules))


def draft(session: Session) -> dict[str, Any]:
    return {
        "key": session.work.key,
        "title": session.rules.name or "Untitled rules",
        "edits": len(edits(session.base, session.rules)),
        "rules": snapshot(session),
        "view": deepcopy(session.view),
    }


def unpacked(session: Session, text: str) -> tuple[Ruleset, Ruleset]:
    """The unedited and the edited rules of a snapshot."""
    return snapshots.unpack(
        text, {work.packed: work.base for work in (session.start, session.work)}
    )


def reopen(session: Session, kept: dict[str, Any]) -> None:
    """Turn to a draft that the browser has kept."""
    base, rules = unpacked(session, str(kept.get("rules")))
    session.open(Work(base, str(kept.get("key"))), rules)


def link(session: Session) -> str:
    """The text of a share link: the snapshot, and what the sender is looking at."""
    return snapshots.with_view(snapshot(session), _shared(session.view))


def resume(session: Session, hello: dict[str, Any]) -> list[dict[str, Any]]:
    """Start from a link or the latest draft. Gives the actions that a dead kernel never saw."""
    fresh = not session.greeted and not session.can_undo
    session.greeted = True
    refusal, unanswered = "", []
    if text := hello.get("link"):
        try:
            _follow(session, str(text), fresh)
        except RulesError as error:
            refusal = str(error)
        else:
            return []
    if fresh and isinstance(kept := hello.get("draft"), dict):
        unanswered = _restore(session, kept)
    elif fresh and session.rules.name in hello.get("titles", ()):
        session.notice = "Edits to another version of these rules are kept in the menu of rulesets."
    session.notice = refusal or session.notice
    return unanswered


def _shared(view: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in view.items() if key.startswith(_SHARED_VIEW)}


def _follow(session: Session, text: str, fresh: bool) -> None:
    (base, rules), view = unpacked(session, text), snapshots.view_of(text)
    if fresh:
        session.restore(Work(base), rules)
    else:
        session.open(Work(base), rules)
    session.view |= _shared(view)
    found = plural(len(edits(base, rules)), "edit")
    session.notice = f"Opened a shared link with {found}. This copy is your own."


def _restore(session: Session, kept: dict[str, Any]) -> list[dict[str, Any]]:
    try:
        base, rules = unpacked(session, str(kept.get("rules")))
    except RulesError as error:
        reason = ": ".join(filter(None, (".".join(error.address), error.problem)))
        session.notice = f"Your last edits could not be brought back. {reason}"
        return []
    session.restore(Work(base, str(kept.get("key"))), rules)
    session.view = dict(kept.get("view") or {})
    if found := len(edits(base, rules)):
        session.notice = f"Welcome back. Restored {plural(found, 'edit')} from this browser."
    return list(kept.get("unanswered") or [])
