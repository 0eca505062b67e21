"""What the browser keeps between visits, and carrying on from it or from a share link."""

from copy import deepcopy
from typing import Any

from toolkit.rules import RulesError, Ruleset
from toolkit.widgets import snapshots
from toolkit.widgets.edits import edits
from toolkit.widgets.session import Session, Work
from toolkit.widgets.wording import counted


def snapshot(session: Session) -> str:
    """The unedited rules and the edits, as the text of a share link."""
    memo, key = session.rules._memo, ("snapshot", session.work.key)
    if key not in memo:
        memo[key] = snapshots.pack(session.work.packed, session.base, session.rules)
    return str(memo[key])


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


def resume(session: Session, kept: Any, link: Any) -> list[dict[str, Any]]:
    """Start from a link or the latest draft. Gives the actions that a dead kernel never saw."""
    fresh = not session.greeted and not session.can_undo
    session.greeted = True
    if link:
        try:
            base, rules = unpacked(session, str(link))
        except RulesError as error:
            refusal = str(error)
        else:
            (session.restore if fresh else session.open)(Work(base), rules)
            found = counted(len(edits(base, rules)), "edit")
            session.notice = f"Opened a shared link with {found}. This copy is your own."
            return []
    unanswered = _restore(session, kept) if fresh and isinstance(kept, dict) else []
    if link:
        session.notice = refusal
    return unanswered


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
        session.notice = f"Welcome back. Restored {counted(found, 'edit')} from this browser."
    return list(kept.get("unanswered") or [])
