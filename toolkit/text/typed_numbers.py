"""Numbers as people type them, in a cell, a field, a table or a command."""

import re
from collections.abc import Iterable
from typing import Literal

Mark = Literal[".", ",", "probably a point"]
"""The decimal mark. With the last, 1.234 is a decimal, but 1,234 could be either."""

_PLAIN = re.compile(r"[-+]?(\d{1,30}(\.\d*)?|\.\d+)([eE][-+]?\d{1,3})?", re.ASCII)
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF0B, 0xFF1A)}
_SPACED_THOUSANDS = re.compile(r"[-+−]?\d{1,3}([\s'’]\d{3})+([.,]\d+)?")
_THOUSANDS: dict[Mark, tuple[str, re.Pattern[str]]] = {
    ".": (",", re.compile(r"[-+−]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?")),
    ",": (".", re.compile(r"[-+−]?[1-9]\d{0,2}(\.\d{3})+(,\d*)?")),
}
"""For each decimal mark, the mark between thousands and the numbers that use it."""


class AmbiguousNumber(ValueError):
    """A number such as 1,234, where nothing tells which the decimal mark is."""


def plain_number(word: str) -> float | None:
    """The number that a word spells with digits and a decimal point, if it spells one."""
    word = word.strip().replace("−", "-")
    if not _PLAIN.fullmatch(word):
        return None
    return int(word) if word.lstrip("+-").isdigit() else float(word)


def read_number(text: str, mark: Mark | None = "probably a point") -> float | None:
    """The number that a text spells, if any, with either decimal mark and any grouping."""
    readings = _readings(text)
    if len(set(readings.values())) < 2:
        return next(iter(readings.values()), None)
    if mark == "probably a point" and "." in text:
        return readings["."]
    if mark is not None and mark in readings:
        return readings[mark]
    small, large = sorted(readings.values(), key=abs)
    raise AmbiguousNumber(
        f"{text!r} is ambiguous: its mark may stand before decimals or between thousands. "
        f"Write {large:.0f} for the one, or {small:.4f} for the other."
    )


def marks_shown(texts: Iterable[str]) -> set[Mark]:
    """The decimal marks of those texts that can be read in only one way."""
    return {mark for readings in map(_readings, texts) if len(readings) == 1 for mark in readings}


def _readings(text: str) -> dict[Mark, float]:
    """What a text means under each decimal mark."""
    text = text.strip().removeprefix("'").translate(_FULL_WIDTH)
    if _SPACED_THOUSANDS.fullmatch(text):
        text = re.sub(r"[\s'’]", "", text)
    readings = {}
    for mark, (grouping, grouped) in _THOUSANDS.items():
        digits = text.replace(grouping, "") if grouped.fullmatch(text) else text
        value = plain_number(digits.replace(mark, "."))
        if grouping not in digits and value is not None:
            readings[mark] = value
    return readings
