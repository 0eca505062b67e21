"""A session's edits, and taking one back."""

from toolkit.rules import RulesError
from toolkit.rules.describe.edits import edit_name
from toolkit.rules.refactor import replay
from toolkit.rules.refactor.edits import Edit, edit_list, edits
from toolkit.text.words import listed
from toolkit.widgets.state.session import Session

__all__ = ["Edit", "edits", "reset"]


def reset(session: Session, edit: Edit) -> None:
    source = edit_list(session.base, session.rules)
    rules, gone = replay.reset(source, edit)
    left = edits(session.base, rules)
    if edit in left:
        raise RulesError("This needs something that you removed. Reset that removal first.")
    session.commit(rules if left else session.base)
    if others := [edit_name(source, other) for other in gone if other != edit]:
        session.notice = f"That could not be reset alone, so these were too: {listed(others)}."
