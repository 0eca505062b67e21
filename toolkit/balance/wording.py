"""Numbers, edits and armies as they read in a sentence."""

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from toolkit.results import Result
from toolkit.rules.describe import label
from toolkit.rules.model.game import Game

_CHANCES = (
    *("attacker_wins", "attacker_takes", "defender_holds", "both_destroyed", "neither_destroyed"),
    *("attacker_retreats", "defender_retreats", "success", "all_succeed", "dice", "low_luck"),
)
_LISTED = 8


def is_chance(address: str) -> bool:
    """Whether a result is a probability, and so is shown in percent."""
    keys = address.split(".")
    return keys[-1] in _CHANCES or (keys[0] == "studies" and "by_round" in keys[-2:])


def number(value: float, digits: int = 4) -> str:
    if not math.isfinite(value):
        return "no value" if math.isnan(value) else "endless"
    return f"{value:,.0f}" if abs(value) >= 10**digits else f"{value + 0.0:.{digits}g}"


def figure(address: str, value: float, digits: int = 4) -> str:
    """A result in its own unit."""
    if is_chance(address) and math.isfinite(value):
        return f"{number(100 * value, digits)}%"
    return number(value, digits)


def digits_apart(value: float, others: Iterable[float]) -> int:
    """Enough digits that a value does not look the same as others from which it differs."""
    differing = [other for other in others if other != value]
    for digits in range(4, 13):
        if all(number(other, digits) != number(value, digits) for other in differing):
            break
    return digits


def listed(items: Sequence[str], most: int = _LISTED, joint: str = ", ") -> str:
    more = f" and {len(items) - most} more" if len(items) > most else ""
    return joint.join(items[:most]) + more


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def edit(address: str, before: Any, after: Any) -> str:
    if before is None or after is None:
        return f"{address} removed" if after is None else f"{address} set to {after}"
    return f"{address} {before} → {after}"


def army(game: Game, units: Mapping[str, float]) -> str:
    parts = [f"{number(n)} {label(game, 'units', unit)}" for unit, n in units.items() if n]
    return ", ".join(parts) or "nothing"


def money(game: Game) -> str:
    """The name of the unit in which prices of several resources are summed."""
    weights = {name: kind.weight for name, kind in game.resources.items() if kind.weight}
    return next((name for name, weight in weights.items() if weight == 1), "weighted cost")


def money_note(game: Game) -> list[str]:
    if len(game.resources) < 2:
        return []
    weights = ", ".join(f"{name} {number(kind.weight)}" for name, kind in game.resources.items())
    return [f"Resources are summed by their weights: {weights}."]


def cautions(results: Iterable[Result]) -> tuple[str, ...]:
    """The warnings of several results, each once."""
    return tuple(dict.fromkeys(line for result in results for line in result._warnings()))


def assumed(results: Iterable[Result]) -> tuple[str, ...]:
    """The assumed values that several results rest on, each once."""
    return tuple(
        dict.fromkeys(
            line
            for result in results
            for title, lines in result.explain().sections.items()
            if title.lower().startswith("assumed")
            for line in lines
        )
    )
