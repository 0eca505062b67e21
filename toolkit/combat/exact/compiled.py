"""Compiling with numba."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

F = TypeVar("F", bound=Callable[..., Any])


class TooLarge(Exception):
    """The battle has more states than the exact engine takes on."""


def _compile(function: F, **options: Any) -> F:
    options |= {"nogil": True, "error_model": "numpy"}
    try:
        return cast(F, numba.njit(cache=True, **options)(function))
    except RuntimeError:  # neither the install nor the user's cache folder is writable
        return cast(F, numba.njit(**options)(function))


def compiled(function: F) -> F:
    return _compile(function)


def kernel(function: F) -> F:
    """For code that allocates nothing. Counting references would cost more than its arithmetic."""
    return _compile(function, _nrt=False, fastmath={"contract"})
