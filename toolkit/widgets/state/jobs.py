"""Background work, in which only the latest request counts."""

import logging
import time
from collections.abc import Callable
from contextvars import ContextVar
from threading import Event, RLock, Thread
from typing import Any, NamedTuple

from toolkit.progress import Cancelled, watching
from toolkit.rules import RulesError, Ruleset

_REPORT_SECONDS = 0.3
_HEAD_START_SECONDS = 0.1
_QUICK_SECONDS, _SLOW_SECONDS = 0.01, 0.15
_IN_SIGHT = 2
"""So many answers fit on a screen."""
_SHOW = ContextVar[Callable[[Any], None]]("show")


def show_meanwhile(value: Any) -> None:
    """From within a job: a part of its answer, to be shown until there is more."""
    _SHOW.get()(value)


def in_words(error: Exception) -> str:
    """What the page says about an error. A fault of ours also goes to the log."""
    if isinstance(error, RulesError):
        return str(error)
    logging.getLogger(__name__).error("The workbench failed", exc_info=error)
    return f"The toolkit failed here; your rules are safe. {type(error).__name__}: {error}"


class _Request(NamedTuple):
    rules: Ruleset
    inputs: object
    compute: Callable[[], Any]


class Job:
    """One answer on the page. It keeps the last value, to be shown as stale until the next."""

    def __init__(
        self, lock: RLock, report: Callable[[], None], on_page: Callable[[], list["Job"]]
    ) -> None:
        self.value: Any = None
        self.problem = ""
        self.current = False
        """Whether `value` or `problem` belongs to the latest request."""
        self.is_partial = False
        """Whether `value` is a part of the answer to the latest request."""
        self.stopped = False
        self.progress: tuple[str, float] | None = None
        self._lock, self._report, self._on_page = lock, report, on_page
        self._request: _Request | None = None
        self._reported = 0.0
        self._seconds = 0.0
        self.idle = Event()
        self.idle.set()

    @property
    def rank(self) -> float:
        """Its turn, by how long its last answer took. All quick jobs are equal."""
        return max(self._seconds, _SLOW_SECONDS)

    def want(self, rules: Ruleset, inputs: object, compute: Callable[[], Any]) -> None:
        """Start `compute`, unless it has been asked already with these rules and inputs."""
        if self._request and self._request.rules is rules and self._request.inputs == inputs:
            return
        self._request = _Request(rules, inputs, compute)
        self.current, self.stopped, self.progress = False, False, None
        self.is_partial = False
        if self.idle.is_set():
            self.idle.clear()
            Thread(target=self._work, daemon=True).start()

    def stop(self) -> None:
        self.stopped = not self.current

    def forget(self) -> None:
        """Drop unfinished work, so that the next `want` starts it again."""
        if not self.current:
            self._request = None

    def _wait_for_turn(self) -> None:
        """Threads share one core. So quick jobs go first, from the top of the page down."""
        with self._lock:
            shown = self._on_page()
        if self not in shown:
            return
        queue = sorted(shown, key=lambda job: job.rank)
        deadline = time.monotonic() + _HEAD_START_SECONDS
        for ahead in queue[: queue.index(self)]:
            ahead.idle.wait(deadline - time.monotonic())
        if shown.index(self) >= _IN_SIGHT and self._seconds > _QUICK_SECONDS:
            time.sleep(_HEAD_START_SECONDS)  # the browser needs the processor to paint those above

    def _work(self) -> None:
        self._wait_for_turn()
        while True:
            with self._lock:
                request = self._request
                if request is None or self.current or self.stopped:
                    self.idle.set()
                    return
            self._attempt(request)

    def _attempt(self, request: _Request) -> None:
        def watch(label: str, share: float) -> None:
            if self._request is not request or self.stopped:
                raise Cancelled
            if time.monotonic() - self._reported > _REPORT_SECONDS:
                self._reported, self.progress = time.monotonic(), (label, share)
                self._report()

        def show(value: Any) -> None:
            with self._lock:
                if self._request is request:
                    self.value, self.problem, self.is_partial = value, "", True
                    self._report()

        _SHOW.set(show)
        started = self._reported = time.monotonic()
        try:
            with watching(watch):
                value, problem = request.compute(), ""
        except Cancelled:
            return
        except Exception as error:
            value, problem = None, in_words(error)
        self._seconds = time.monotonic() - started
        with self._lock:
            if self._request is request:
                self.value, self.problem, self.current, self.stopped = value, problem, True, False
                self._report()
