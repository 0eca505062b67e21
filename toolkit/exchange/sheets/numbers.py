"""The numbers of a table, whose decimal mark is the same throughout."""

from collections.abc import Iterable

from toolkit.exchange.sheets.grid import Cell
from toolkit.rules.errors import RulesError
from toolkit.text import typed_numbers
from toolkit.text.typed_numbers import AmbiguousNumber, Mark


def decimal_mark(cells: Iterable[Cell], separator: str) -> Mark | None:
    """The decimal mark of a table, if its numbers or its separator show which it is."""
    marks = typed_numbers.marks_shown(cell for cell in cells if isinstance(cell, str))
    if len(marks) == 1:
        return marks.pop()
    return "probably a point" if separator == "," and not marks else None


def read_number(text: str, mark: Mark | None) -> float | None:
    try:
        return typed_numbers.read_number(text, mark)
    except AmbiguousNumber as error:
        raise RulesError(str(error)) from None
