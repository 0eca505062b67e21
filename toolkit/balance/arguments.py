"""Checks on the arguments of the designer's questions."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any

from toolkit.rules import RulesError
from toolkit.rules.errors import unknown
from toolkit.rules.merge import plain
from toolkit.rules.model.fields import LARGEST_NUMBER, Limits


def number(
    name: str,
    value: object,
    *,
    least: float = -LARGEST_NUMBER,
    most: float = LARGEST_NUMBER,
    whole: bool = False,
) -> float:
    try:
        return Limits(least, most, whole).check(plain(value))
    except RulesError as error:
        raise error.under(name) from None
    except ValueError as error:
        raise RulesError(str(error), (name,)) from None


def flag(name: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise RulesError(f"{value!r} does not fit here. Write True or False.", (name,))
    return value


def one_of(kind: str, value: object, known: Collection[str]) -> str:
    if not isinstance(value, str | int) or str(value) not in known:
        raise unknown(kind, value, known)
    return str(value)


def several(name: str, value: Any) -> list[Any]:
    """One value or a list of them, as a list with something in it."""
    is_many = isinstance(value, Iterable) and not isinstance(value, str | Mapping)
    values = list(value) if is_many else [value]
    if not values:
        raise RulesError("This list is empty. Give at least one entry.", (name,))
    return values


def some_of(kind: str, value: Any, known: Collection[str]) -> list[str]:
    return list(dict.fromkeys(one_of(kind, entry, known) for entry in several(kind, value)))
