"""Names, help and values as a designer should read them, and typed text as values."""

import re
from collections.abc import Collection
from typing import Any

from toolkit import charts
from toolkit.balance.wording import is_chance
from toolkit.rules import RulesError
from toolkit.rules.describe.labels import label, words
from toolkit.rules.model.fields import NOT, Limits
from toolkit.rules.model.game import Game
from toolkit.rules.references import SECTIONS
from toolkit.text.numbers import significant

_NUMBER = re.compile(r"[+-]?(\d{1,15}([.,]\d*)?|[.,]\d+)(e[+-]?\d{1,2})?")
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2},\d{3}")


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
        track, _, level = name.rpartition("-")
        if name not in game.techs and track in game.techs and level.isdigit():
            return f"{label(game, 'techs', track)}, level {level}"
        return label(game, "techs" if name in game.techs else "advantages", name)
    if kind == "step":
        return getattr(game.combat.steps.get(name), "name", "") or name
    if kind == "stat" and name not in game.stats:
        return words(name)
    if kind == "selector" and name == "self":
        return "this unit"
    section = {"selector": ("units",), "stat": ("stats",)}.get(kind) or SECTIONS.get(kind)
    return label(game, section[0], name) if section else name


def rounded(address: str, value: float) -> str:
    """A result in a few digits. Rounding never makes a chance look certain or impossible."""
    if not is_chance(address):
        return significant(round(value, 2), 3 if abs(value) < 99 else 4)
    if 1e-9 < value < 0.001 or 0.999 < value < 1 - 1e-9:
        return "<0.1%" if value < 0.5 else ">99.9%"
    return f"{round(100 * value, 1):g}%"


def nation_colour(game: Game, nation: str | None) -> str | None:
    return charts.colours(game.nations).get(nation or "")


def as_typed(value: Any) -> str:
    """A value as a cell or field shows it."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return f"{value:.12g}"
    if isinstance(value, list | tuple):
        return ", ".join(map(as_typed, value))
    if isinstance(value, dict):
        return "; ".join(f"{key}: {as_typed(entry)}" for key, entry in value.items())
    return "" if value is None else str(value)


def looks_like_number(text: str) -> bool:
    return bool(_NUMBER.fullmatch(_tidied(text)))


def parse_number(text: str, limits: Limits, *, percent: bool = False) -> float:
    """A typed number, with a decimal point or comma. With `percent`, `85%` is 0.85."""
    typed = _tidied(text)
    scale = 100 if percent and typed.endswith("%") else 1
    typed = typed.removesuffix("%").strip() if percent else typed
    if not _NUMBER.fullmatch(typed):
        raise RulesError(f"“{text[:40]}” is not a number. Write {limits.in_words()}.")
    if _GROUPED.fullmatch(typed):
        decimal = float(typed.replace(",", "."))
        cure = f"Write {typed.replace(',', '')} or {decimal:g}."
        raise RulesError(f"“{typed}” can be read in two ways. {cure}")
    value = float(f"{float(typed.replace(',', '.')) / scale:.15g}")
    try:
        return limits.check(int(value) if value.is_integer() else value)
    except ValueError as error:
        raise RulesError(str(error)) from None


def new_id(name: str, taken: Collection[str]) -> str:
    """An id for a typed name, such as `heavy-tank`, that is not yet taken."""
    stem = re.sub(r"[\W_]+", "-", name.lower()).strip("-")[:60] or "new"
    numbered = (f"{stem}{count}" for count in range(2, len(taken) + 3))
    return next(key for key in (stem, *numbered) if key not in taken)


def _tidied(text: str) -> str:
    return text.strip().lower().replace("−", "-")
