"""Keeping a map whole when the rules around it are edited.

Whoever removes a unit or a space should not have to find each mention of it on the map, and rules
written before their base had a map cannot have done so. Only mentions that the map already had go:
one that the edit itself makes is still checked, so a slip is still refused.
"""

from collections.abc import Collection
from typing import Any

from toolkit.rules.map_graph import has_map
from toolkit.rules.merge import Data, as_list
from toolkit.rules.model.fields import NOT
from toolkit.rules.model.game import Game
from toolkit.rules.play_edits import with_play_in_step

_MENTIONED = ("units", "nations", "resources", "territories", "stats")


def with_map_in_step(before: Game, old: Data, data: Data) -> Data:
    """`data` less the map's mentions of what has gone, and with each border on both its sides."""
    if not isinstance(data, dict) or not _is_well_formed(data):
        return data  # validation will say what is wrong
    data = with_play_in_step(before, old, data)
    if has_map(before):
        gone = {key: getattr(before, key).keys() - data.get(key, {}).keys() for key in _MENTIONED}
        nations = data.get("nations", {})
        disarmed = {
            name
            for name, nation in before.nations.items()
            if nation.army and not nations.get(name, {}).get("army")
        }
        if disarmed or any(gone.values()):
            data = _without_gone_spaces(before, data, gone, disarmed)
            data = _without_gone_canals(before, data, gone)
            data = _without_gone_holds(before, data, gone["stats"])
    if data.get("territories") is not old.get("territories"):
        data = _mirrored(before, data)
    return data


def _is_well_formed(data: Data) -> bool:
    sections = [data.get(key, {}) for key in (*_MENTIONED, "canals", "holds")]
    return all(
        isinstance(section, dict) and all(isinstance(entry, dict) for entry in section.values())
        for section in sections
    )


def _without_gone_spaces(
    before: Game, data: Data, gone: dict[str, set[str]], disarmed: set[str]
) -> Data:
    def cleared(name: str, space: Data) -> Data:
        was = before.territories.get(name)
        if was is None:
            return space
        kept = {
            key: value
            for key, value in space.items()
            if key not in ("owner", "capital_of", "first_owner")
            or getattr(was, key) != value
            or value not in gone["nations"]
        }
        if isinstance(forces := kept.get("forces"), dict):
            absent = gone["nations"] | {n for n in disarmed if forces.get(n) == was.forces.get(n)}
            kept["forces"] = {
                nation: _less(units, gone["units"], was.forces.get(nation, ()))
                for nation, units in _less(forces, absent, was.forces).items()
            }
        lists = {"neutrals": "units", "income": "resources", "neighbours": "territories"}
        for key in kept.keys() & lists:
            kept[key] = _less(kept[key], gone[lists[key]], getattr(was, key))
        return space if kept == space else kept

    spaces = {name: cleared(name, space) for name, space in data.get("territories", {}).items()}
    return _with_section(data, "territories", spaces)


def _without_gone_canals(before: Game, data: Data, gone: dict[str, set[str]]) -> Data:
    canals = dict(data.get("canals", {}))
    for name, was in before.canals.items():
        if name not in canals:
            continue
        places = [*_names(canals[name].get("between")), *_names(canals[name].get("needs"))]
        if gone["territories"].intersection(places, (*was.between, *was.needs)):
            del canals[name]
        elif "open_to" in canals[name]:
            units = {*gone["units"], *(NOT + unit for unit in gone["units"])}
            free = _less(canals[name]["open_to"], units, was.open_to)
            canals[name] = canals[name] | {"open_to": free}
    return _with_section(data, "canals", canals)


def _without_gone_holds(before: Game, data: Data, gone: set[str]) -> Data:
    stats = gone & {stat for hold in before.holds.values() for stat in (hold.capacity, hold.size)}
    if not stats:
        return data
    holds = {
        name: hold
        for name, hold in data.get("holds", {}).items()
        if stats.isdisjoint([*_names(hold.get("capacity")), *_names(hold.get("size"))])
    }
    units = {
        name: _less(unit, stats, before.units[name].stats) if name in before.units else unit
        for name, unit in data.get("units", {}).items()
    }
    return _with_section(_with_section(data, "holds", holds), "units", units)


def _mirrored(before: Game, data: Data) -> Data:
    """A border that an edit adds or removes on one side is added or removed on the other."""
    written = data.get("territories", {})
    spaces = dict(written)

    def border(name: str, other: str, *, exists: bool) -> None:
        if other in spaces and other != name:
            listed = _names(spaces[other].get("neighbours"))
            if exists != (name in listed):
                changed = [*listed, name] if exists else [one for one in listed if one != name]
                spaces[other] = spaces[other] | {"neighbours": changed}

    for name, space in written.items():
        had = before.territories[name].neighbours if name in before.territories else ()
        has = _names(space.get("neighbours"))
        if tuple(has) != had:
            for other in dict.fromkeys([*had, *has]):
                if (other in has) != (other in had):
                    border(name, other, exists=other in has)
    return _with_section(data, "territories", spaces)


def _names(value: Any) -> list[str]:
    return [str(name) for name in as_list(value)]


def _less(value: Any, gone: set[str], had: Collection[str]) -> Any:
    """A mapping or a list without the names that it had before and that have now gone."""
    dropped = gone.intersection(had)
    if isinstance(value, dict):
        kept = {key: entry for key, entry in value.items() if key not in dropped}
        return value if len(kept) == len(value) else kept
    names = [name for name in _names(value) if name not in dropped]
    return value if len(names) == len(_names(value)) else names


def _with_section(data: Data, key: str, entries: Data) -> Data:
    return data if entries == data.get(key, {}) else data | {key: entries}
