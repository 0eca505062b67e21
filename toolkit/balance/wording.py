"""Edits, armies and money as they read in a sentence, and the notes of several results."""

from collections.abc import Iterable, Mapping
from typing import Any

from toolkit.results import Result, warnings_of
from toolkit.rules.describe.labels import label
from toolkit.rules.model.game import Game
from toolkit.text.notes import Note, notes_in
from toolkit.text.numbers import significant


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
    found = (notes_in(result.explain().sections, "assumption") for result in results)
    return tuple(dict.fromkeys(note for notes in found for note in notes))
