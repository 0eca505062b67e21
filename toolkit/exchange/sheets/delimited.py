"""CSV and its kin, with whatever separator."""

import csv
import re
from collections.abc import Iterator
from io import StringIO

from toolkit.exchange.sheets.grid import MOST_CELLS, TOO_MANY_CELLS, Cell, Sheet, trimmed
from toolkit.rules.errors import RulesError

_SEPARATORS = "\t;,|"
_STATED_SEPARATOR = re.compile(r'"?sep=(.)"?\n', re.IGNORECASE)
_SAMPLE = 50_000


def openings(text: str, name: str) -> Iterator[Sheet]:
    """The start of a file as split by each separator that it may have."""
    stated = _STATED_SEPARATOR.match(text)
    separators = stated[1] if stated and stated[1] in _SEPARATORS else _SEPARATORS
    for separator in separators:
        yield Sheet(name, "", dict(_rows(text[:_SAMPLE], name, separator)), separator)


def read_delimited(text: str, name: str, separator: str) -> Sheet:
    if text.count(separator) + text.count("\n") > MOST_CELLS:
        raise RulesError(TOO_MANY_CELLS, place=name)
    # A last line of our own shows whether a quote was left open: it would be swallowed.
    rows = dict(_rows(f"{text}\n.", name, separator))
    sheet = Sheet(name, "", rows, separator)
    number, last = rows.popitem()
    if last != ["."]:
        problem = "A quotation mark opens here and never closes. Close it, or remove it."
        raise RulesError(problem, place=sheet.place(number))
    return sheet


def _rows(text: str, name: str, separator: str) -> Iterator[tuple[int, list[Cell]]]:
    reader = csv.reader(StringIO(text), delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for row in reader:
            cells: list[Cell] = [trimmed(cell) for cell in row]
            if any(cells):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        problem = "A cell that begins here is far too long. Is a quotation mark left open?"
        raise RulesError(problem, place=f"{name}, line {line}") from None
