"""Ids, keys, addresses and values as a designer should read them, and typed text as values."""

import re
from collections.abc import Collection
from typing import Any

from toolkit import charts
from toolkit.balance.wording import is_chance, number
from toolkit.rules import RulesError
from toolkit.rules.addresses import Path
from toolkit.rules.model.fields import NOT, Limits
from toolkit.rules.model.game import Game
from toolkit.rules.references import SECTIONS

_KEYS = {"has": "Holds", "enabled": "On", "when": "Only when", "rest": "Spend the rest on"}
_FIGURES = {"dice": "All succeed with dice", "low_luck": "All succeed with low luck"}
_STEP = " \N{SINGLE RIGHT-POINTING ANGLE QUOTATION MARK} "
_NUMBER = re.compile(r"[+-]?(\d{1,15}([.,]\d*)?|[.,]\d+)(e[+-]?\d{1,2})?")
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2},\d{3}")


def words(key: str) -> str:
    """A key of a file as a label."""
    return _KEYS.get(key) or key[:1].upper() + key[1:].replace("_", " ")


def plainly(help_text: str) -> str:
    """A declaration's help without its markup."""

    def quoted(code: re.Match[str]) -> str:
        return f"“{_KEYS.get(code[1]) or code[1].replace('_', ' ')}”"

    return re.sub(r"`([^`]*)`", quoted, help_text)


def singular(section: str) -> str:
    return re.sub(r"ies$", "y", section.replace("_", " ")).removesuffix("s")


def title(game: Game, section: str, key: str) -> str:
    """An entry's name, or else its id. Money goes by its id, which is its short name."""
    entries = getattr(game, section, None)
    entry = entries.get(key) if isinstance(entries, dict) and section != "resources" else None
    return getattr(entry, "name", "") or key


def named(game: Game, kind: str, name: str) -> str:
    """A reference of some kind, by the name of what it stands for."""
    if name.startswith(NOT):
        return NOT + named(game, kind, name.removeprefix(NOT))
    if kind in ("holding", "tech_selector"):
        track, _, level = name.rpartition("-")
        if name not in game.techs and track in game.techs and level.isdigit():
            return f"{title(game, 'techs', track)}, level {level}"
        return title(game, "techs" if name in game.techs else "advantages", name)
    if kind == "step":
        return getattr(game.combat.steps.get(name), "name", "") or name
    if kind == "stat" and name not in game.stats:
        return words(name)
    if kind == "selector" and name == "self":
        return "this unit"
    section = {"selector": ("units",), "stat": ("stats",)}.get(kind) or SECTIONS.get(kind)
    return title(game, section[0], name) if section else name


def place(game: Game, path: Path) -> str:
    """The address of a rule or a result, with names in place of ids."""
    if len(path) < 2 or not isinstance(getattr(game, path[0], None), dict):
        return _STEP.join([words(path[0]), *(key.replace("_", " ") for key in path[1:])])
    inner = (_any_title(game, key) for key in path[2:])
    return _STEP.join([title(game, path[0], path[1]), *inner])


def tail_in_words(game: Game, tail: str) -> str:
    """The end of a result's address, such as `attacker_loss.IPC`."""
    first, *rest = tail.split(".")
    if first == "reports" and rest:
        return words(".".join(rest).replace("-", " "))
    inner = ", ".join(_any_title(game, key) for key in rest)
    return f"{words(first)} ({inner})" if rest else _FIGURES.get(first) or words(first)


def rounded(address: str, value: float) -> str:
    """A result in a few digits. Rounding never makes a chance look certain or impossible."""
    if not is_chance(address):
        return number(round(value, 2), 3 if abs(value) < 99 else 4)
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


def _any_title(game: Game, key: str) -> str:
    """A key inside an entry, which may be the id of something with a name."""
    sections = (name for name in ("units", "nations", "stats") if key in getattr(game, name))
    return title(game, next(sections, "units"), key).replace("_", " ")


def _tidied(text: str) -> str:
    return text.strip().lower().replace("−", "-")
