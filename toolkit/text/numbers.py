"""Numbers as text. Rounding never turns something into nothing, or a risk into a certainty."""

import math
from collections.abc import Iterable, Mapping
from enum import Enum
from typing import NamedTuple

from toolkit.text.words import joined

_NOISE = 1e-12
"""Long sums of chances are off by less than this."""
_MOST_DIGITS = 12


class Scale(Enum):
    """The unit of a result."""

    CHANCE = "chance"
    MONEY = "money"
    ROUNDS = "rounds"
    NUMBER = "number"


class Measure(NamedTuple):
    """A figure of a result, with its unit."""

    value: float
    scale: Scale
    error: float = 0
    """Of a sampled figure: how far its 95% interval reaches."""


def number(value: float) -> str:
    """A result as a designer would write it: 42, 3.27, 0.005."""
    if not math.isfinite(value) or abs(value) < 1:
        return significant(value, 3)
    return f"{value:,.2f}".rstrip("0").removesuffix(".")


def significant(value: float, digits: int = 4) -> str:
    """A result to so many digits, or to the last whole one if that is more."""
    if not math.isfinite(value):
        return "no value" if math.isnan(value) else "endless"
    if abs(value) < _NOISE:
        return "0"
    rounded = float(f"{value:.{digits}g}")
    return f"{value:,.0f}" if abs(rounded) >= 10**digits else f"{rounded:,.{digits}g}"


def exact(value: float) -> str:
    """A figure of the rules, with every digit that it was given."""
    digits = f"{abs(value):,.12g}"
    return f"−{digits}" if value < 0 else digits


def signed(value: float) -> str:
    return f"+{exact(value)}" if value >= 0 else exact(value)


def percent(chance: float, digits: int | None = None) -> str:
    """A chance to a tenth of a percent, or to at least so many digits."""
    if not math.isfinite(chance):
        return significant(chance)
    is_open = _NOISE < abs(chance) < 1 - _NOISE
    if digits is not None:
        if is_open:
            digits = digits_apart(100 * abs(chance), [100], digits)
        return f"{significant(100 * chance, digits)}%"
    text = f"{round(chance, _MOST_DIGITS) + 0.0:.1%}"
    return {"0.0%": "<0.1%", "100.0%": ">99.9%"}.get(text, text) if is_open else text


def figure(value: float, scale: Scale, digits: int | None = None) -> str:
    """A result in its own unit: in short, or to so many digits."""
    if scale is Scale.CHANCE:
        return percent(value, digits)
    return number(value) if digits is None else significant(value, digits)


def digits_apart(value: float, others: Iterable[float], least: int = 4) -> int:
    """Enough digits that a value does not look the same as others from which it differs."""
    differing = [other for other in others if other != value]
    for digits in range(least, _MOST_DIGITS):
        if all(significant(other, digits) != significant(value, digits) for other in differing):
            return digits
    return _MOST_DIGITS


def plural(count: float, one: str, many: str = "") -> str:
    return f"{number(count)} {one if number(count) == '1' else many or one + 's'}"


def duration(seconds: float) -> str:
    """In the largest unit of which it has more than two."""
    units = (("day", 86400), ("hour", 3600), ("minute", 60))
    unit, size = next(((unit, size) for unit, size in units if seconds > 2 * size), ("second", 1))
    return plural(math.ceil(seconds / size), unit)


def dice(count: float) -> str:
    return plural(count, "die", "dice")


def money(cost: Mapping[str, float]) -> str:
    paid = (f"{number(amount)} {resource}" for resource, amount in cost.items() if amount)
    return joined(paid) or "nothing"
