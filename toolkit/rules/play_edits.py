"""Keeping the rules of play whole when something that they name is removed.

Rules that were written before their base could be played cannot know what those rules name. A name
leaves the list that it is in; a rule that then means nothing goes.
"""

from collections.abc import Iterator
from typing import Any

from toolkit.rules.addresses import Path
from toolkit.rules.merge import Data, as_list, put, raw
from toolkit.rules.model.effects.movement import MapEffect
from toolkit.rules.model.effects.shots import Strike
from toolkit.rules.model.fields import NOT, Node
from toolkit.rules.model.game import Game
from toolkit.rules.references import SECTIONS, all_effects
from toolkit.rules.shapes import Shape, members

_Gone = dict[str, set[str]]
_VOID: Any = object()
_WHOLE_ENTRIES = ("victory", "truces")
_WITH_FIELDS = ("objectives", "missions", "routes", "counters")


def with_play_in_step(before: Game, old: Data, data: Data) -> Data:
    """`data` less what the unedited rules of play say of names that have gone."""
    gone = _gone(before, old, data)
    if not any(gone.values()):
        return data
    for path, shape in _parts(before):
        written = raw(data, path)
        if written is not None and written == raw(old, path):
            kept = _pruned(written, shape, gone)
            if kept != written:
                data = put(data, path, None if kept is _VOID else kept)
    return data


def _gone(before: Game, old: Data, data: Data) -> _Gone:
    gone: _Gone = {}
    for kind, path in (SECTIONS | {"advantage": ("advantages",)}).items():
        was, now = raw(old, path) or {}, raw(data, path) or {}
        gone[kind] = was.keys() - now if now is not was and isinstance(now, dict) else set()
    gone["holding"] = gone["tech"] | gone["advantage"]
    gone["selector"] = set(gone["unit"])
    if (units := data.get("units", {})) is not old.get("units") and isinstance(units, dict):
        entries = [entry for entry in units.values() if isinstance(entry, dict)]
        groups = {str(group) for entry in entries for group in as_list(entry.get("groups"))}
        gone["selector"] |= {g for unit in before.units.values() for g in unit.groups} - groups
    return gone


def _parts(game: Game) -> Iterator[tuple[Path, Shape]]:
    """All that only a game on the map reads, and late hits, which older variants never saw."""
    owners: list[tuple[Path, Node]] = [*all_effects(game)]
    for section in (*_WHOLE_ENTRIES, *_WITH_FIELDS):
        owners += [((section, key), entry) for key, entry in getattr(game, section).items()]
    for path, node in owners:
        hits_late = isinstance(node, Strike) and node.lands
        if isinstance(node, MapEffect) or hits_late or path[0] in _WHOLE_ENTRIES:
            yield path, Shape("node", node=type(node))
        for key in node.for_play:
            yield (*path, key), members(type(node))[key].shape
    for key, member in members(type(game.turn)).items():
        yield ("turn", key), member.shape


def _pruned(value: Any, shape: Shape, gone: _Gone) -> Any:
    """The value without the names that have gone, or `_VOID` if it cannot do without them."""
    if shape.kind == "ref":
        return _VOID if str(value).removeprefix(NOT) in gone.get(shape.ref.kind, ()) else value
    if shape.kind == "list":
        entries = [_pruned(entry, shape.parts[0], gone) for entry in as_list(value)]
        kept = [entry for entry in entries if entry is not _VOID]
        return value if kept == as_list(value) else kept or _VOID
    if shape.kind == "mapping":
        keys = (key for key in value if _pruned(key, shape.parts[0], gone) is not _VOID)
        return {key: value[key] for key in keys}
    if shape.kind == "either" and isinstance(value, dict):
        return _pruned(value, next(part for part in shape.parts if part.kind == "node"), gone)
    if shape.kind == "node":
        fields = members(shape.node)
        kept_fields = {key: _pruned(entry, fields[key].shape, gone) for key, entry in value.items()}
        lost = [key for key, entry in kept_fields.items() if entry is _VOID]
        if any(key not in shape.node.may_lose for key in lost):
            return _VOID
        return {key: entry for key, entry in kept_fields.items() if key not in lost}
    return value
