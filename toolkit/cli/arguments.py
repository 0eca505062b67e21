"""Forces and edits as people type them on a command line."""

import re
from collections.abc import Sequence
from typing import Any

from toolkit.rules import RulesError, Ruleset, load
from toolkit.rules.addresses import ROOT, Path, resolve
from toolkit.rules.errors import unknown
from toolkit.rules.internal import data_of, game_of
from toolkit.rules.io.coerce import typed
from toolkit.rules.io.yaml.reader import parse
from toolkit.text.typed_numbers import AmbiguousNumber, plain_number, read_number

_COUNT = r"(?P<count>[-+]?\d{1,12}(?:\.\d{1,12})?)"
_ENTRIES = (
    re.compile(rf"(?P<unit>.+?)\s*[=:]\s*{_COUNT}"),
    re.compile(rf"{_COUNT}(?:\s*[x×]\s+|\s*)(?P<unit>.*[^\d\s].*)"),
)


def edited(source: str, edits: Sequence[str] | None) -> Ruleset:
    """The rules with each `address=value`, whose value is written as in a ruleset file."""
    rules = load(source)
    for edit in edits or ():
        address, _, written = map(str.strip, edit.partition("="))
        if not address or not written:
            raise RulesError(f"{edit!r} is not an edit. Write --set ADDRESS=VALUE.")
        path = resolve(game_of(rules), address)
        rules = rules.edit({path: _value(rules, path, written, f"--set {address}")})
    return rules


def _value(rules: Ruleset, path: Path, written: str, place: str) -> Any:
    """Where a number may stand, it may also be written as in a cell, like `1 000`."""
    value = _coerced(rules, path, parse(f"value: {written}", place).value["value"])
    if not isinstance(value, str) or type(_coerced(rules, path, "0")) not in (int, float):
        return value
    try:
        number = read_number(written)
    except AmbiguousNumber as error:
        raise RulesError(str(error), place=place) from None
    return value if number is None else number


def _coerced(rules: Ruleset, path: Path, value: Any) -> Any:
    """A value from a file, as what the rules expect at a path."""
    for key in reversed(path):
        value = {key: value}
    value = typed(value, ROOT, data_of(rules))
    for key in path:
        value = value[key]
    return value


def side(rules: Ruleset, units: str | None, nation: str | None, has: str | None) -> dict[str, Any]:
    """The fields of one side of a battle that were given."""
    given = {
        "units": None if units is None else _units(rules, units),
        "nation": None if nation is None else entry_id(rules, "nations", nation),
        "has": None if has is None else _listed(has),
    }
    return {key: value for key, value in given.items() if value is not None}


def entry_id(rules: Ruleset, section: str, word: str) -> str:
    """The id of an entry, from its id or its name in any letter case."""
    entries = getattr(game_of(rules), section)
    found = _matches(entries, word)
    if len(found) != 1:
        raise unknown(section.removesuffix("s"), word, entries)
    return found[0]


def _matches(entries: dict[str, Any], word: str) -> list[str]:
    if word in entries:
        return [word]
    for wanted in (word.casefold(), word.casefold().removesuffix("s")):
        names = {key: (key.casefold(), entry.name.casefold()) for key, entry in entries.items()}
        if found := [key for key in names if wanted and wanted in names[key]]:
            return found
    return []


def _units(rules: Ruleset, text: str) -> dict[str, float]:
    units: dict[str, float] = {}
    for entry in _listed(text):
        word, count = _counted(rules, entry)
        if count is None or count < 0 or count % 1:
            raise RulesError(f"{entry!r} is not allowed. Count in whole numbers of 0 or more.")
        unit = entry_id(rules, "units", word)
        units[unit] = units.get(unit, 0) + int(count)
    return units


def _counted(rules: Ruleset, entry: str) -> tuple[str, float | None]:
    """The word for a unit, and its count."""
    # A unit such as "88mm" begins with digits that are no count.
    if not _matches(game_of(rules).units, entry):
        for form in _ENTRIES:
            if parts := form.fullmatch(entry):
                if re.search(r"\.\d{3}$", parts["count"]):
                    whole = parts["count"].replace(".", "")
                    raise RulesError(f"{entry!r} is ambiguous. If you mean {whole}, write that.")
                return parts["unit"], plain_number(parts["count"])
    return entry, 1


def _listed(text: str) -> list[str]:
    return [entry.strip() for entry in text.split(",") if entry.strip()]
