"""Names, help and values as a designer should read them."""

import re
from collections.abc import Collection
from typing import Any

from toolkit import charts
from toolkit.rules.describe import labels
from toolkit.rules.describe.labels import address_name, any_name, tail_in_words, words
from toolkit.rules.model.game import Game
from toolkit.rules.references import KINDS
from toolkit.rules.shapes import members


def named(game: Game, kind: str, name: str) -> str:
    """A reference of some kind, or a cell under some heading of a result, by what it stands for."""
    if kind == "figure":
        return tail_in_words(game, name)
    if kind in (*KINDS, "", "heading", "address", "result"):
        return labels.named(game, kind, name)
    return any_name(game, name)


def column_name(game: Game, heading: str) -> str:
    """The heading of a result's table, which may be the address of a rule or of a figure."""
    first, *rest = heading.split(".")
    if rest and first in members(Game):
        return address_name(game, heading)
    return " ".join([words(any_name(game, first)), *(any_name(game, key) for key in rest)])


def nation_colour(game: Game, nation: str | None) -> str | None:
    return charts.colours(game.nations).get(nation or "")


def as_typed(value: Any) -> str:
    """A value as a cell or field shows it: without marks between thousands, so it reads back."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return f"{value:.12g}"
    if isinstance(value, list | tuple):
        return ", ".join(map(as_typed, value))
    if isinstance(value, dict):
        return "; ".join(f"{key}: {as_typed(entry)}" for key, entry in value.items())
    return "" if value is None else str(value)


def new_id(name: str, taken: Collection[str]) -> str:
    """An id for a typed name, such as `heavy-tank`, that is not yet taken."""
    stem = re.sub(r"[\W_]+", "-", name.lower()).strip("-")[:60] or "new"
    numbered = (f"{stem}{count}" for count in range(2, len(taken) + 3))
    return next(key for key in (stem, *numbered) if key not in taken)
