"""Compiling with numba. The decorators only mark a function, which stays plain Python."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from types import FunctionType
from typing import Any, TypeVar
from zlib import crc32

F = TypeVar("F", bound=Callable[..., Any])

SOURCES = sorted(Path(__file__).parent.glob("*.py"))
_VERSION = crc32(b"".join(source.read_bytes() for source in SOURCES))
_OPTIONS: dict[str, Any] = {
    "error_model": "numpy",
    "fastmath": {"contract"},
    "no_cfunc_wrapper": True,
}
_MARKED: dict[Callable[..., Any], dict[str, Any]] = {}


def kernel(function: F) -> F:
    """For code that only compiled code calls, and that allocates nothing.

    Counting references to its many arrays would cost more than its arithmetic, so that is off.
    Passing those arrays would too, so it is inlined.
    """
    _MARKED[function] = {"_nrt": False, "no_cpython_wrapper": True, "forceinline": True}
    return function


def allocating(function: F) -> F:
    """For code that Python calls."""
    _MARKED[function] = {"nogil": True, "cache": True}
    return function


def compiled(function: F) -> F:
    """For code that Python calls, and that allocates nothing."""
    _MARKED[function] = {"nogil": True, "cache": True, "_nrt": False}
    return function


@cache
def jitted(function: Callable[..., Any]) -> Any:
    """numba's version of a marked function. It calls numba's versions of the others."""
    import numba

    names = dict(function.__globals__)
    for name in function.__code__.co_names:
        if isinstance(names.get(name), FunctionType) and names[name] in _MARKED:
            names[name] = jitted(names[name])
    twin = FunctionType(function.__code__, names)
    # numba's cache watches only the function's own file, not those of the functions that it calls.
    twin.__qualname__ += f"_{_VERSION:x}"
    options = _OPTIONS | _MARKED[function]
    try:
        return numba.njit(**options)(twin)
    except RuntimeError:  # neither the install nor the user's cache folder is writable
        options["cache"] = False
        return numba.njit(**options)(twin)
