"""Numbers as people type them, with decimal commas and marks between thousands."""

import re
from collections.abc import Iterable

from toolkit.exchange.sheets.grid import Cell
from toolkit.rules.errors import RulesError
from toolkit.rules.typed import number

_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF0B, 0xFF1A)}
_SPACED_THOUSANDS = re.compile(r"[-+−]?\d{1,3}([\s'’]\d{3})+([.,]\d+)?")
_THOUSANDS = {
    ".": re.compile(r"[-+−]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?"),
    ",": re.compile(r"[-+−]?[1-9]\d{0,2}(\.\d{3})+(,\d*)?"),
}


def decimal_mark(cells: Iterable[Cell], separator: str) -> str | None:
    """The decimal mark of a table, if its numbers or its separator show which it is."""
    readings = (_readings(cell) for cell in cells if isinstance(cell, str))
    marks = {mark for found in readings if len(found) == 1 for mark in found}
    if len(marks) == 1:
        return marks.pop()
    return "separator" if separator == "," and not marks else None


def read_number(text: str, mark: str | None) -> float | None:
    """The number that a text spells, if any. One like 1,234 needs the table's decimal mark."""
    readings = _readings(text)
    if len(set(readings.values())) < 2:
        return next(iter(readings.values()), None)
    # Where commas separate the cells, a point is a decimal point.
    if mark in readings or (mark == "separator" and "." in text):
        return readings.get(mark or "", readings["."])
    small, large = sorted(readings.values(), key=abs)
    raise RulesError(
        f"{text!r} is ambiguous: its mark may stand before decimals or between thousands. "
        f"Write {large:.0f} for the one, or {small:.4f} for the other."
    )


def _readings(text: str) -> dict[str, float]:
    """What a text means under each decimal mark."""
    text = text.removeprefix("'").translate(_FULL_WIDTH)
    if _SPACED_THOUSANDS.fullmatch(text):
        text = re.sub(r"[\s'’]", "", text)
    readings = {}
    for mark, other in (".,", ",."):
        digits = text.replace(other, "") if _THOUSANDS[mark].fullmatch(text) else text
        if other not in digits and (figure := number(digits.replace(mark, "."))) is not None:
            readings[mark] = figure
    return readings
