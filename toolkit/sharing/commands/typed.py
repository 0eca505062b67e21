"""Forces and edits as people type them on a command line."""

import re
from collections.abc import Sequence
from typing import Any

from toolkit.rules import RulesError, Ruleset, load
from toolkit.rules.addresses import ROOT, resolve
from toolkit.rules.errors import unknown
from toolkit.rules.internal import data_of, game_of
from toolkit.rules.io.coerce import typed
from toolkit.rules.io.yaml.reader import parse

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
        nested: Any = parse(f"value: {written}", f"--set {address}").value["value"]
        for key in reversed(path):
            nested = {key: nested}
        value = typed(nested, ROOT, data_of(rules))
        for key in path:
            value = value[key]
        rules = rules.edit({path: value})
    return rules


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
        word, count = entry, 1.0
        # A unit such as "88mm" begins with digits that are no count.
        if not _matches(game_of(rules).units, entry):
            for parts in filter(None, (form.fullmatch(entry) for form in reversed(_ENTRIES))):
                word, count = parts["unit"], float(parts["count"])
        if count < 0 or not count.is_integer():
            raise RulesError(f"{entry!r} is not allowed. Count in whole numbers of 0 or more.")
        unit = entry_id(rules, "units", word)
        units[unit] = units.get(unit, 0) + int(count)
    return units


def _listed(text: str) -> list[str]:
    return [entry.strip() for entry in text.split(",") if entry.strip()]
