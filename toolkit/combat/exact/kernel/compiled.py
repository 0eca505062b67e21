"""Compiling with numba."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast
from zlib import crc32

import numba
from numba.core import event

F = TypeVar("F", bound=Callable[..., Any])

_SOURCES = sorted(Path(__file__).parent.glob("*.py"))
_VERSION = crc32(b"".join(source.read_bytes() for source in _SOURCES))
_OPTIONS: dict[str, Any] = {
    "error_model": "numpy",
    "fastmath": {"contract"},
    "no_cfunc_wrapper": True,
}


class _Notice(event.Listener):
    """Explains the wait, the one time that there is no compiled kernel in the cache."""

    said = False

    def on_start(self, event: Any) -> None:
        if not self.said and event.data["dispatcher"].py_func.__module__.startswith(__package__):
            self.said = True
            print(
                "Compiling the battle engine. This happens once, and takes up to a minute.",
                file=sys.stderr,
            )

    def on_end(self, event: Any) -> None:
        """There is nothing to add."""


event.register("numba:compile", _Notice())


def kernel(function: F) -> F:
    """For code that only compiled code calls, and that allocates nothing.

    Counting references to its many arrays would cost more than its arithmetic, so that is off.
    Passing those arrays would too, so it is inlined.
    """
    options = {"_nrt": False, "no_cpython_wrapper": True, "forceinline": True, **_OPTIONS}
    return cast(F, numba.njit(**options)(function))


def allocating(function: F, **options: Any) -> F:
    """For code that Python calls."""
    # numba's cache watches only the function's own file, not those of the functions that it calls.
    function.__qualname__ += f"_{_VERSION:x}"
    options |= {"nogil": True, **_OPTIONS}
    try:
        return cast(F, numba.njit(cache=True, **options)(function))
    except RuntimeError:  # neither the install nor the user's cache folder is writable
        return cast(F, numba.njit(**options)(function))


def compiled(function: F) -> F:
    """For code that Python calls, and that allocates nothing."""
    return allocating(function, _nrt=False)
