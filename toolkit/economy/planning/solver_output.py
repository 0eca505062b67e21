"""HiGHS prints debugging lines from C, past `sys.stdout`, and no option stops it."""

import ctypes
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from tempfile import TemporaryFile
from threading import Lock

_STDOUT = 1
_DEBUGGING = b"HighsMipSolverData::"


class _SharedFilter:
    """A process has one output, so solves that overlap share one filter."""

    def __init__(self) -> None:
        self._lock, self._users, self._open = Lock(), 0, ExitStack()

    def __enter__(self) -> None:
        with self._lock:
            if not self._users:
                with suppress(OSError):  # no output to filter, or nowhere to hold it
                    self._open.enter_context(_filtered())
            self._users += 1

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._users -= 1
            if not self._users:
                self._open.close()


@contextmanager
def _filtered() -> Iterator[None]:
    """Hold the output back, and then pass on whatever other threads printed."""
    with os.fdopen(os.dup(_STDOUT), "wb") as real, TemporaryFile() as held:
        os.dup2(held.fileno(), _STDOUT)
        try:
            yield
        finally:
            with suppress(OSError):
                ctypes.CDLL("ucrtbase" if sys.platform == "win32" else None).fflush(None)
            os.dup2(real.fileno(), _STDOUT)
            held.seek(0)
            real.writelines(line for line in held if not line.startswith(_DEBUGGING))


without_debugging_lines = _SharedFilter()
