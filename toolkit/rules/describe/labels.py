"""Addresses as a designer should read them, with names in place of ids."""

from collections.abc import Iterable

from toolkit.rules.addresses import Path, dotted, resolve
from toolkit.rules.model.game import QUESTIONS, Game
from toolkit.text.words import capitalised

_KEYS = {"has": "Holds", "enabled": "On", "when": "Only when", "rest": "Spend the rest on"}
_FIGURES = {"dice": "All succeed with dice", "low_luck": "All succeed with low luck"}
_STEP = " \N{SINGLE RIGHT-POINTING ANGLE QUOTATION MARK} "


def words(key: str) -> str:
    """A key of a file as a label."""
    return _KEYS.get(key) or capitalised(key.replace("_", " "))


def label(game: Game, section: str, key: str) -> str:
    """An entry's name, or else its id. Money goes by its id, which is its short name."""
    entries = getattr(game, section, None)
    entry = entries.get(key) if isinstance(entries, dict) and section != "resources" else None
    return getattr(entry, "name", "") or key


def place(game: Game, path: Path) -> str:
    """The address of a rule or a result, with names in place of ids."""
    if len(path) < 2 or not isinstance(getattr(game, path[0], None), dict):
        return _STEP.join([words(path[0]), *(key.replace("_", " ") for key in path[1:])])
    inner = (_any_title(game, key) for key in path[2:])
    return _STEP.join([label(game, path[0], path[1]), *inner])


def tail_in_words(game: Game, tail: str) -> str:
    """The end of a result's address, such as `attacker_loss.IPC`."""
    first, *rest = tail.split(".")
    if first == "reports" and rest:
        return capitalised(".".join(rest).replace("-", " ").replace("_", " "))
    inner = ", ".join(_any_title(game, key) for key in rest)
    return f"{words(first)} ({inner})" if rest else _FIGURES.get(first) or words(first)


def rule_name(game: Game, address: str) -> str:
    return place(game, resolve(game, address))


def result_name(game: Game, address: str) -> str:
    """The address itself, if these rules no longer have its question."""
    section, *keys = address.split(".")
    saved = getattr(game, section) if section in QUESTIONS else ()
    for length in range(len(keys) - 1, 0, -1):
        if (name := dotted(keys[:length])) in saved:
            return (
                f"{label(game, section, name)}{_STEP}{tail_in_words(game, dotted(keys[length:]))}"
            )
    return address


def distinct(names: Iterable[str], ids: Iterable[str]) -> list[str]:
    """Names for a chart, or else the ids, since two entries with one name would merge."""
    listed = list(names)
    return listed if len(set(listed)) == len(listed) else list(ids)


def result_names(game: Game, addresses: list[str]) -> list[str]:
    return distinct((result_name(game, address) for address in addresses), addresses)


def _any_title(game: Game, key: str) -> str:
    """A key inside an entry, which may be the id of something with a name."""
    sections = (name for name in ("units", "nations", "stats") if key in getattr(game, name))
    return label(game, next(sections, "units"), key).replace("_", " ")
