"""Progress and cancelling for long work, without passing a callback through every function."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

Watcher = Callable[[str, float], None]
"""Is told what is running and the share done. It cancels the work by raising `Cancelled`."""

_QUIET_SECONDS = 1.0
_watcher: ContextVar[Watcher | None] = ContextVar("watcher", default=None)


class Cancelled(Exception):
    """The user stopped the work."""


@contextmanager
def watching(watcher: Watcher) -> Iterator[None]:
    """Send the progress of the work inside to `watcher`, in place of a progress bar."""
    token = _watcher.set(watcher)
    try:
        yield
    finally:
        _watcher.reset(token)


@contextmanager
def task(label: str) -> Iterator[Callable[[float], None]]:
    """Yield a function to call with the share done. Tasks inside this one only poll for cancel."""
    bar = _Bar()
    watcher = _watcher.get() or bar
    share = 0.0

    def advance(done: float) -> None:
        nonlocal share
        share = done
        watcher(label, share)

    token = _watcher.set(lambda _label, _done: watcher(label, share))
    try:
        yield advance
    finally:
        _watcher.reset(token)
        bar.close()


class _Bar:
    """A text progress bar that appears only once the work has proved slow."""

    def __init__(self) -> None:
        self._started = time.monotonic()
        self._bar: Any = None

    def __call__(self, label: str, share: float) -> None:
        if self._bar is None:
            if time.monotonic() - self._started < _QUIET_SECONDS:
                return
            from tqdm import tqdm

            layout = "{desc}: {percentage:3.0f}%|{bar}| {elapsed}"
            self._bar = tqdm(total=1.0, desc=label, leave=False, bar_format=layout)
        self._bar.update(min(share, 1.0) - self._bar.n)

    def close(self) -> None:
        if self._bar is not None:
            self._bar.close()
