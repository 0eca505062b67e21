"""Plain rule data: laying one set of differences over another, and finding them again.

Data is never changed in place, so branches that an edit leaves alone are shared, and `is` tells
at once that they are unchanged.
"""

from collections.abc import Mapping
from numbers import Integral, Real
from typing import Any

from toolkit.rules.errors import RulesError

Data = dict[str, Any]
REPLACE = "replace"
DEEPEST = 40


def as_list(value: Any) -> list[Any]:
    """A list, which may have been written as its single entry."""
    if value is None:
        return []
    return list(value) if isinstance(value, list | tuple) else [value]


def raw(data: Any, path: tuple[str, ...]) -> Any:
    """What is written at a path; None where nothing is."""
    for key in path:
        data = data.get(key) if isinstance(data, dict) else None
    return data


def put(data: Any, path: tuple[str, ...], value: Any, like: Any = None) -> Any:
    """Data with a value at a path. `None` removes it. A new key stands where `like` has it."""
    if not path:
        return value
    if data is None and value is None:
        return None
    key, entries = path[0], dict(data or {})
    inner = put(entries.get(key), path[1:], value, raw(like, (key,)))
    if key not in entries and isinstance(like, dict) and key in like:
        earlier = list(like)[: list(like).index(key)]
        keys = list(entries)
        place = next((keys.index(one) + 1 for one in reversed(earlier) if one in entries), 0)
        entries = {one: entries.get(one) for one in [*keys[:place], key, *keys[place:]]}
    entries[key] = inner
    return {one: entry for one, entry in entries.items() if entry is not None}


def plain(value: Any, address: tuple[str, ...] = ()) -> Any:
    """A copy made of dicts with text keys, lists, and Python's own numbers."""
    if value is None or type(value) in (str, bool, int, float):
        return value
    if len(address) > DEEPEST:
        raise RulesError(f"This is nested more than {DEEPEST} deep. Flatten it.", address[:4])
    if isinstance(value, Mapping):
        return {str(key): plain(entry, (*address, str(key))) for key, entry in value.items()}
    if isinstance(value, list | tuple | range):
        return [plain(entry, (*address, str(place))) for place, entry in enumerate(value, 1)]
    if isinstance(value, set | frozenset):
        return plain(sorted(value, key=str), address)
    if isinstance(value, Real):
        return int(value) if isinstance(value, Integral) else float(value)
    if isinstance(value, str):
        return str(value)
    if hasattr(value, "tolist"):
        return plain(value.tolist(), address)
    cure = "Use numbers, text, true or false, lists and mappings."
    raise RulesError(f"A {type(value).__name__} cannot stand in rules. {cure}", address)


def merge(base: Any, overlay: Any) -> Any:
    """Mappings merge, `null` removes an entry, and `replace: true` drops the inherited one."""
    if not isinstance(overlay, dict):
        return overlay
    replace = overlay.get(REPLACE)
    is_directive = isinstance(replace, bool)
    merged = dict(base) if isinstance(base, dict) and replace is not True else {}
    for key, value in overlay.items():
        if value is None:
            merged.pop(key, None)
        elif not (key == REPLACE and is_directive):
            merged[key] = merge(merged.get(key), value)
    return merged


def differences(base: Data, data: Data) -> Data:
    """The overlay that turns `base` into `data`, order of keys included."""
    kept = [key for key in base if key in data]
    if kept != list(data)[: len(kept)] and not _is_record(data):
        return {REPLACE: True, **data}
    overlay: Data = {key: None for key in base if key not in data}
    for key, value in data.items():
        before = base.get(key)
        if value is before:
            continue
        if isinstance(value, dict) and isinstance(before, dict):
            if inner := differences(before, value):
                overlay[key] = inner
        elif value != before or isinstance(value, bool) != isinstance(before, bool):
            overlay[key] = value
    return overlay


def _is_record(data: Data) -> bool:
    """Whether order means nothing here: only collections of entries have a file order."""
    return not all(isinstance(value, dict) for value in data.values())
