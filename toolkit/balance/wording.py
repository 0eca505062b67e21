"""Numbers, edits and armies as they read in a sentence."""

from collections.abc import Iterable, Mapping
from typing import Any

from toolkit.results import Result, warnings_of
from toolkit.rules.describe.labels import label
from toolkit.rules.model.game import Game
from toolkit.text.notes import Note
from toolkit.text.numbers import percent, significant

_CHANCES = (
    *("attacker_wins", "attacker_takes", "defender_holds", "both_destroyed", "neither_destroyed"),
    *("attacker_retreats", "defender_retreats", "success", "all_succeed", "dice", "low_luck"),
)


def is_chance(address: str) -> bool:
    """Whether a result is a probability, and so is shown in percent."""
    keys = address.split(".")
    return keys[-1] in _CHANCES or (keys[0] == "studies" and "by_round" in keys[-2:])


def figure(address: str, value: float, digits: int = 4) -> str:
    """A result in its own unit."""
    return percent(value, digits) if is_chance(address) else significant(value, digits)


def edit(address: str, before: Any, after: Any) -> str:
    if before is None or after is None:
        return f"{address} removed" if after is None else f"{address} set to {after}"
    return f"{address} {before} → {after}"


def army(game: Game, units: Mapping[str, float]) -> str:
    parts = [f"{significant(n)} {label(game, 'units', unit)}" for unit, n in units.items() if n]
    return ", ".join(parts) or "nothing"


def money(game: Game) -> str:
    """The name of the unit in which prices of several resources are summed."""
    weights = {name: kind.weight for name, kind in game.resources.items() if kind.weight}
    return next((name for name, weight in weights.items() if weight == 1), "weighted cost")


def money_note(game: Game) -> list[str]:
    if len(game.resources) < 2:
        return []
    weights = ", ".join(
        f"{name} {significant(kind.weight)}" for name, kind in game.resources.items()
    )
    return [f"Resources are summed by their weights: {weights}."]


def cautions(results: Iterable[Result]) -> tuple[Note, ...]:
    """The warnings of several results, each once."""
    return tuple(dict.fromkeys(line for result in results for line in warnings_of(result)))


def assumed(results: Iterable[Result]) -> tuple[Note, ...]:
    """The assumed values that several results rest on, each once."""
    return tuple(
        dict.fromkeys(
            line
            for result in results
            for lines in result.explain().sections.values()
            for line in lines
            if isinstance(line, Note) and line.kind == "assumption"
        )
    )
