"""One editing session: the rules, their history, and what the user is looking at."""

from collections import deque
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from threading import RLock
from typing import Any, NamedTuple, TypeVar
from uuid import uuid4

from toolkit.balance.saved.answers import inherit
from toolkit.rules import Ruleset
from toolkit.rules.addresses import Path
from toolkit.rules.editing import replaced, with_data
from toolkit.rules.internal import data_of
from toolkit.rules.merge import Data, differences
from toolkit.widgets.elements import Element, box, note
from toolkit.widgets.state import snapshots
from toolkit.widgets.state.jobs import Job, in_words

UNDO_STEPS = 200
T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Work:
    """Rules as they were opened, and the key under which the browser keeps their edits."""

    base: Ruleset
    key: str = field(default_factory=lambda: uuid4().hex)

    @cached_property
    def packed(self) -> str:
        return snapshots.pack_base(self.base)


class Refusal(NamedTuple):
    """Why the control with this key refused what it was given."""

    key: str
    text: str
    typed: str | None = None
    cell: tuple[str, str] | None = None


class Session:
    """Controls change the session; `publish` then has every page describe itself anew."""

    def __init__(self, rules: Ruleset, *, served: bool = False) -> None:
        self.start = self.work = Work(rules)
        self.rules = rules
        self.served = served
        """Whether the user is a visitor, who may not reach this machine's files."""
        self.view: dict[str, Any] = {}
        """Open tabs, selections and half-made entries, as JSON. The autosave keeps it."""
        self.problem: Refusal | None = None
        self.notice = ""
        self.dialog: Callable[[], Element] | None = None
        self.errand: Callable[[], Element | None] | None = None
        """Shows slow work that the toolbar has started, such as writing a report."""
        self.deliver: Callable[[str, bytes], None] = lambda _name, _content: None
        """Sends a file to the browser that acted last."""
        self.wanted: list[str] = []
        """The jobs that the pages have asked for while they were being drawn."""
        self.greeted = False
        self.lock = RLock()
        self.listeners: list[Callable[[bool], None]] = []
        self.followers: list[Callable[[], None]] = []
        """Are told of a change once the pages are drawn, newest first. They may edit in turn."""
        # History holds plain data, which shares its unchanged branches and pins no results.
        self._past: deque[tuple[Work, Data]] = deque(maxlen=UNDO_STEPS)
        self._future: deque[tuple[Work, Data]] = deque()
        self._jobs: dict[str, Job] = {}

    @property
    def base(self) -> Ruleset:
        """The unedited rules."""
        return self.work.base

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def write(self, values: Iterable[tuple[Path, Any]]) -> None:
        """Put values at paths, as one step. `None` removes what is there."""
        self.commit(replaced(self.rules, values))

    def commit(self, rules: Ruleset) -> None:
        """Make an edit, which can be undone."""
        if differences(data_of(self.rules), data_of(rules)):
            self._remember()
            self._show(self.work, rules)

    def open(self, work: Work, rules: Ruleset | None = None) -> None:
        """Turn to other rules. Undo comes back."""
        self._remember()
        self._show(work, rules or work.base)

    def restore(self, work: Work, rules: Ruleset) -> None:
        """Carry on from an earlier visit."""
        self._show(work, rules)

    def undo(self) -> None:
        self._travel(self._past, self._future)

    def redo(self) -> None:
        self._travel(self._future, self._past)

    def seen(self, key: str, default: T) -> T:
        """A part of the view. It may have come from a browser, so its type is checked."""
        value = self.view.get(key)
        return value if isinstance(value, type(default)) else default

    def chosen(self, key: str, among: Collection[str]) -> str:
        """The selected one of some names: the first if none is, and "" if there are none."""
        name = self.seen(key, "")
        return name if name in among else next(iter(among), "")

    def setter(self, key: str) -> Callable[[Any], None]:
        return lambda value: self.view.update({key: value})

    def job(self, key: str, rules: Ruleset, inputs: object, compute: Callable[[], Any]) -> Job:
        """The background work behind a part of the page, started if it is out of date."""
        if key not in self._jobs:
            self._jobs[key] = Job(self.lock, lambda: self.publish(answers_only=True))
        ahead = self._jobs[self.wanted[-1]] if self.wanted else None
        self.wanted.append(key)
        self._jobs[key].want(rules, inputs, compute, ahead)
        return self._jobs[key]

    def publish(self, *, answers_only: bool = False) -> None:
        with self.lock:
            self.wanted.clear()
            for listener in list(self.listeners):
                listener(answers_only)
            if not answers_only:
                for key in self._jobs.keys() - set(self.wanted):
                    self._jobs[key].forget()
                for follow in self.followers[::-1]:
                    follow()

    def _remember(self) -> None:
        self._past.append((self.work, data_of(self.rules)))
        self._future.clear()

    def _travel(self, source: deque[tuple[Work, Data]], other: deque[tuple[Work, Data]]) -> None:
        if source:
            work, data = source[-1]
            near = self.rules if work is self.work else work.base
            rules = work.base if data is data_of(work.base) else with_data(near, data)
            source.pop()
            other.append((self.work, data_of(self.rules)))
            self._show(work, rules)

    def _show(self, work: Work, rules: Ruleset) -> None:
        if work is self.work:
            inherit(rules, self.rules)
        else:
            self.view = {
                key: self.view[key] for key in ("tab:editor", "tab:results") if key in self.view
            }
        self.work, self.rules, self.problem, self.notice = work, rules, None, ""


Region = Callable[[Session], Element]
"""A part of a page, as a function of the session."""


def guarded(region: Region, session: Session) -> Element:
    """A part of the page, or else why it cannot be shown: the rest must go on working."""
    try:
        return region(session)
    except Exception as error:
        return box("failure", note(in_words(error), "problem"))


def raw(data: Any, path: Path) -> Any:
    """What is written at a path; None where nothing is."""
    for key in path:
        data = data.get(key) if isinstance(data, dict) else None
    return data
