"""Names, help and values as a designer should read them."""

import re
from collections.abc import Collection
from typing import Any

from toolkit import charts
from toolkit.rules.describe.labels import label, words
from toolkit.rules.model.fields import NOT
from toolkit.rules.model.game import Game
from toolkit.rules.references import SECTIONS
from toolkit.rules.tech_levels import split_level


def plainly(help_text: str) -> str:
    """A declaration's help without its markup."""

    def quoted(code: re.Match[str]) -> str:
        spaced, label = code[1].replace("_", " "), words(code[1])
        return f"“{spaced if label.lower() == spaced.lower() else label}”"

    return re.sub(r"`([^`]*)`", quoted, help_text)


def singular(section: str) -> str:
    return re.sub(r"ies$", "y", section.replace("_", " ")).removesuffix("s")


def named(game: Game, kind: str, name: str) -> str:
    """A reference of some kind, by the name of what it stands for."""
    if name.startswith(NOT):
        return NOT + named(game, kind, name.removeprefix(NOT))
    if kind in ("holding", "tech_selector"):
        return _holding_name(game, name)
    if kind == "step":
        return getattr(game.combat.steps.get(name), "name", "") or name
    if kind == "stat" and name not in game.stats:
        return words(name)
    if kind == "selector" and name == "self":
        return "this unit"
    section = {"selector": ("units",), "stat": ("stats",)}.get(kind) or SECTIONS.get(kind)
    return label(game, section[0], name) if section else name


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


def _holding_name(game: Game, name: str) -> str:
    try:
        key, level = split_level(game, name)
    except ValueError:  # a category of techs
        return name
    if key == name:
        return label(game, "techs" if name in game.techs else "advantages", name)
    return f"{label(game, 'techs', key)}, level {level}" if key in game.techs else name
