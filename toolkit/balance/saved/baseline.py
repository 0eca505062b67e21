"""The stored baseline: the accepted answers, and the rules that gave them."""

import json
import math
from collections.abc import Mapping
from typing import Any, NamedTuple

from toolkit.rules import RulesError, Ruleset
from toolkit.rules.internal import data_of
from toolkit.rules.io import disk
from toolkit.rules.io.encoding import decode

FORMAT = 1
_KEYS = ("format", "answers", "rules")
_ENDLESS = ("inf", "-inf", "nan")  # JSON has no such numbers, so they are stored as text
_RESTORE = "Restore the file, or accept a new baseline."


class Baseline(NamedTuple):
    answers: dict[str, float]
    rules: Ruleset


def read(file: object) -> Baseline:
    path, name = disk.absolute(file), str(file)
    if not path.exists():
        problem = "There is no baseline here. Check the path, or accept one to store it."
        raise RulesError(problem, place=name)
    try:
        return _understood(json.loads(decode(disk.read(path, name), name)[0]))
    except RulesError as error:
        raise error.at(name) from None
    except (ValueError, RecursionError) as error:
        line = f", line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise RulesError(f"This is not valid JSON. {_RESTORE}", place=name + line) from None


def write(file: object, rules: Ruleset, answers: Mapping[str, float]) -> None:
    path, name = disk.absolute(file), str(file)
    old = decode(disk.read(path, name), name)[0] if path.exists() else ""
    # A damaged baseline may be replaced, but not a file that never was one.
    if old.strip() and not ('"format"' in old and '"answers"' in old):
        problem = "This file is not a baseline, so it was left alone. Choose another name."
        raise RulesError(problem, place=name)
    values = {key: _stored(value) for key, value in answers.items()}
    text = json.dumps({"format": FORMAT, "answers": values, "rules": data_of(rules)}, indent=1)
    disk.save(path, name, f"{text}\n".encode(), opened_as=None, by="", overwrite=True)


def _stored(value: float) -> float | str:
    """A value without its last digits, which differ between machines."""
    return round(float(f"{value:.12g}"), 14) + 0.0 if math.isfinite(value) else str(value)


def _understood(content: Any) -> Baseline:
    if not isinstance(content, dict) or "format" not in content:
        raise RulesError("This is not a baseline. Name the file that accepting one wrote.")
    if content["format"] != FORMAT:
        cure = "Upgrade it." if isinstance(content["format"], int) else _RESTORE
        problem = f"This toolkit reads format {FORMAT}, not {content['format']!r}. {cure}"
        raise RulesError(problem, ("format",))
    for key in content:
        if key not in _KEYS:
            raise RulesError(f"This key is unknown. {_RESTORE}", (key,))
    for key in _KEYS[1:]:
        if not isinstance(content.get(key), dict):
            raise RulesError(f"This is missing or damaged. {_RESTORE}", (key,))
    for address, value in content["answers"].items():
        is_number = type(value) in (int, float) and abs(value) < 1e300
        if not is_number and value not in _ENDLESS:
            raise RulesError(f"{value!r} is not a number. {_RESTORE}", ("answers", address))
    try:
        rules = Ruleset(content["rules"])
    except RulesError as error:
        raise RulesError(f"{error.problem} {_RESTORE}", ("rules", *error.address)) from None
    return Baseline({key: float(value) for key, value in content["answers"].items()}, rules)
