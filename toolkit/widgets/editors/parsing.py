"""Numbers typed in a cell or a field, held to their limits."""

import re

from toolkit.rules import RulesError
from toolkit.rules.model.fields import Limits
from toolkit.text.typed_numbers import AmbiguousNumber, read_number


def looks_like_number(text: str) -> bool:
    try:
        return read_number(text) is not None
    except AmbiguousNumber:
        return True


def parse_number(text: str, limits: Limits, *, percent: bool = False) -> float:
    """A typed number. With `percent`, `85%` is 0.85."""
    typed = text.strip()
    in_percent = percent and typed.endswith("%")
    try:
        value = read_number(typed.removesuffix("%") if in_percent else typed)
    except AmbiguousNumber as error:
        raise RulesError(str(error)) from None
    if value is None:
        raise RulesError(f"“{text[:40]}” is not a number. Write {limits.in_words()}.")
    # Without the last digit, which is an artefact of dividing.
    value = float(f"{value / 100 if in_percent else value:.15g}")
    try:
        return limits.check(int(value) if value.is_integer() else value)
    except ValueError as error:
        raise RulesError(str(error)) from None


def split_numbers(text: str, *, whole: bool) -> list[str]:
    """The numbers of a list that is typed in one field.

    A space may also stand between thousands. It does so if punctuation parts the list, as in
    `1 500, 2 000`, or if what follows it is no number by itself, as in `1 000`. A comma
    parts the list too, and is a decimal mark only between semicolons, as in `2,5; 4`.
    """
    is_punctuated = re.search(r";|,\s", text)
    thousands = r"\d{3}" if is_punctuated else r"0\d\d"
    gaps = [r"\s*;\s*", r",\s+", rf"\s+(?!{thousands}\b)"]
    if whole or ";" not in text:
        gaps.append(r",(?!0\d\d\b)")
    return [part for part in re.split("|".join(gaps), text.strip()) if part]
