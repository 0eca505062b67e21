"""One editing session: the rules, their history, and what the user is looking at."""

from collections import deque
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property, partial
from threading import RLock
from typing import Any, NamedTuple, TypeVar
from uuid import uuid4

from toolkit.balance.saved.answers import inherit
from toolkit.rules import Ruleset
from toolkit.rules.addresses import Path
from toolkit.rules.describe.messages import problem_in_names, readable
from toolkit.rules.editing import replaced, with_data
from toolkit.rules.internal import PerRuleset, data_of, game_of
from toolkit.rules.io.history import History
from toolkit.rules.merge import Data, differences
from toolkit.rules.model.game import Game
from toolkit.rules.refactor.edits import edit_list
from toolkit.widgets.elements import Element, box, note
from toolkit.widgets.state import snapshots
from toolkit.widgets.state.jobs import Job, in_words

UNDO_STEPS = 200
_ABOUT_FILES = ("upload", "open")
"""Controls whose refusals are mended in a file, where places go by their address."""
T = TypeVar("T")
_SNAPSHOTS = PerRuleset[tuple[str, History], str](4)


@dataclass(eq=False)
class Work:
    """Rules as they were opened, and the key under which the browser keeps their edits."""

    base: Ruleset
    key: str = field(default_factory=lambda: uuid4().hex)
    history: History = field(default_factory=History)

    @cached_property
    def packed(self) -> str:
        return snapshots.pack_base(self.base)

    def snapshot(self, rules: Ruleset) -> str:
        """The unedited rules, the edits and the whole history, as the autosave keeps them."""
        history = self.history

        def pack() -> str:
            record = history.record(data_of(self.base), *history.known)
            return snapshots.pack(self.packed, self.base, rules, record if record["seen"] else None)

        return _SNAPSHOTS.get(rules, (self.key, history), pack)

    def link(self, rules: Ruleset) -> str:
        """The same to be sent, with only so much history as a reply needs."""
        self.history = self.history.sent(data_of(rules))
        start = [self.history.start] if self.history.start != self.history.last else []
        record = self.history.record(data_of(self.base), *start)
        return snapshots.pack(self.packed, self.base, rules, record)


class _UndoStep(NamedTuple):
    """What Undo comes back to. Plain data shares its unchanged branches and pins no results."""

    work: Work
    data: Data
    history: History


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
        self._problem: Refusal | None = None
        self.notice = ""
        self._dialog: Callable[[], Element] | None = None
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
        self._past: deque[_UndoStep] = deque(maxlen=UNDO_STEPS)
        self._future: deque[_UndoStep] = deque()
        self._jobs: dict[str, Job] = {}

    @property
    def base(self) -> Ruleset:
        """The unedited rules."""
        return self.work.base

    @property
    def unedited(self) -> Ruleset:
        """The same in the ids that entries now have, to compare values with."""
        return edit_list(self.base, self.rules).before

    @property
    def problem(self) -> Refusal | None:
        return self._problem

    @problem.setter
    def problem(self, problem: Refusal | None) -> None:
        if problem and problem.key not in _ABOUT_FILES:
            problem = problem._replace(text=problem_in_names(game_of(self.rules), problem.text))
        self._problem = problem

    @property
    def dialog(self) -> Callable[[], Element] | None:
        return self._dialog

    @dialog.setter
    def dialog(self, draw: Callable[[], Element] | None) -> None:
        """A refusal belongs to what was on the page when it was given."""
        self._dialog, self._problem = draw, None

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

    @contextmanager
    def one_step(self) -> Iterator[None]:
        """Make several edits, which Undo takes back together. If one is refused, none is made."""
        rules, past, future = self.rules, self._past.copy(), self._future.copy()
        try:
            yield
            result = self.rules
        finally:
            self.rules, self._past, self._future = rules, past, future
        self.commit(result)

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
            report = partial(self.publish, answers_only=True)
            self._jobs[key] = Job(self.lock, report, self._wanted_jobs)
        self.wanted.append(key)
        self._jobs[key].want(rules, inputs, compute)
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

    def _wanted_jobs(self) -> list[Job]:
        return [self._jobs[key] for key in self.wanted]

    def _remember(self) -> None:
        self._past.append(self._step())
        self._future.clear()

    def _step(self) -> _UndoStep:
        return _UndoStep(self.work, data_of(self.rules), self.work.history)

    def _travel(self, source: deque[_UndoStep], other: deque[_UndoStep]) -> None:
        if source:
            work, data, history = source[-1]
            near = self.rules if work is self.work else work.base
            rules = work.base if data is data_of(work.base) else with_data(near, data)
            source.pop()
            other.append(self._step())
            # A merge can be undone, but what has been sent stays sent.
            work.history = work.history.rewound_to(history)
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
        drawn = region(session)
    except Exception as error:
        drawn = box("failure", note(in_words(error), "problem"))
    return _with_names(game_of(session.rules), drawn)


def _with_names(game: Game, element: Element) -> Element:
    """Engines name places by their address, for files and programs. A page gives their names."""
    if not (children := element.get("children")):
        return element
    reword = problem_in_names if element.get("class") == "wt-problem" else readable
    named = [
        reword(game, one) if isinstance(one, str) else _with_names(game, one) for one in children
    ]
    return element | {"children": named}
