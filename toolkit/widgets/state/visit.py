"""What a session knows of the notebook around it."""

from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from toolkit.rules import RulesError, Ruleset
from toolkit.rules.editing import with_data
from toolkit.rules.internal import data_of
from toolkit.rules.merge import differences, merge
from toolkit.widgets.state.session import Refusal, Region, Session, Work


class KeptWork(NamedTuple):
    """A draft from the browser, unpacked."""

    draft: dict[str, Any]
    work: Work
    given: Ruleset
    """The rules as the notebook's code had set them. What differs was edited in the page."""
    rules: Ruleset
    view: dict[str, Any]
    problem: Refusal | None = None


@dataclass
class Visit:
    base: Ruleset
    given: Ruleset
    """The rules that running the notebook's code gives, and `base` those that it opens."""
    has_cells: bool = True
    """Whether code may read the rules. If so, edits from an earlier visit are only offered."""
    offer: KeptWork | None = None
    regions: list[Region] = field(default_factory=list)
    """Those of every page, in any of which an unanswered action may have been made."""
    shown: dict[str, bool] = field(default_factory=dict)
    """The pages that a browser has drawn, in order, and whether each has a toolbar."""

    def note_assignment(self, session: Session, rules: Ruleset, *, is_edit: bool) -> None:
        """Code is about to set the rules. Edits that they take over from the page are not its."""
        if not is_edit:
            self.base = self.given = rules
        elif session.base is self.base and are_same(session.rules, self.given):
            self.given = rules
        elif session.base is self.base:
            made = differences(data_of(session.rules), data_of(rules))
            with suppress(RulesError):  # it builds on something that the page added
                self.given = with_data(self.given, merge(data_of(self.given), made))


_VISITS = WeakKeyDictionary[Session, Visit]()


def visit_of(session: Session) -> Visit:
    if session not in _VISITS:
        _VISITS[session] = Visit(session.base, session.rules)
    return _VISITS[session]


def are_same(rules: Ruleset, other: Ruleset) -> bool:
    """As they are written, and in the same order."""
    return not differences(data_of(rules), data_of(other))
