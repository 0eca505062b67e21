"""The addresses at which two rulesets differ."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from toolkit.rules.addresses import ROOT, Path, dotted, dump, value_or_none
from toolkit.rules.model.fields import Node
from toolkit.rules.model.game import QUESTIONS, Game
from toolkit.rules.shapes import Shape, children, members

if TYPE_CHECKING:
    import pandas as pd

_UNORDERED = {(section,) for section in (*QUESTIONS, "checks", "caveats")}


def changes_table(before: Game, after: Game) -> pd.DataFrame:
    import pandas as pd

    rows = [(dotted(path), old, new) for path, old, new in all_changes(before, after)]
    return pd.DataFrame(rows, columns=["address", "before", "after"], dtype=object)


def all_changes(before: Game, after: Game) -> Iterator[tuple[Path, Any, Any]]:
    yield from changes(before, after)
    yield from reorderings(before, after)


def is_ordered(section: str) -> bool:
    """Whether the order of a section's entries is part of the rules."""
    shape = members(Game)[section].shape
    return (
        shape.kind == "mapping" and shape.parts[1].kind == "node" and (section,) not in _UNORDERED
    )


def reorderings(before: Game, after: Game) -> Iterator[tuple[Path, list[str], list[str]]]:
    """Each collection whose shared entries are in another order, with both orders.

    Order gives the turns, and breaks ties. Only saved questions are independent of it.
    """

    def walk(path: Path, old: Any, new: Any, shape: Shape) -> Iterator[tuple[Path, Any, Any]]:
        if old is new or type(old) is not type(new) or not isinstance(old, Node | dict):
            return
        if isinstance(old, dict) and shape.parts[0].kind == "text" and path not in _UNORDERED:
            was = [key for key in old if key in new and isinstance(old[key], Node)]
            now = [key for key in new if key in old and isinstance(old[key], Node)]
            if was != now:
                yield path, was, now
        later = {key: entry for key, entry, _ in children(new, shape)}
        for key, entry, inner in children(old, shape):
            yield from walk((*path, key), entry, later.get(key), inner)

    return walk((), before, after, ROOT)


def changes(before: Game, after: Game) -> Iterator[tuple[Path, Any, Any]]:
    """Each address whose value differs, with both values; `None` where there is none."""

    def walk(path: Path, old: Any, new: Any, shape: Shape) -> Iterator[tuple[Path, Any, Any]]:
        if old is new:
            return
        branches = [isinstance(side, Node | dict) or side is None for side in (old, new)]
        if not all(branches):
            if old != new:
                yield path, dump(old), dump(new)
            return
        olds, news = _stated(old, new, shape), _stated(new, old, shape)
        if not olds and not news and (old is None) != (new is None):
            yield path, dump(old), dump(new)
        for key in olds | news:
            values = [
                entries[key][0] if key in entries else _implied(game, (*path, key), side)
                for game, side, entries in ((before, old, olds), (after, new, news))
            ]
            if (path[:1], path[2:3], len(path)) == (("nations",), ("units",), 4):
                values = [_implied(game, (*path, key), True) for game in (before, after)]
            inner = (news.get(key) or olds[key])[1]
            yield from walk((*path, key), values[0], values[1], inner)

    return walk((), before, after, ROOT)


def _stated(value: Any, other: Any, shape: Shape) -> dict[str, tuple[Any, Shape]]:
    """The entries to compare. Of a node that only one side has, just those that were written."""
    entries = {key: (entry, inner) for key, entry, inner in children(value, shape)}
    if isinstance(value, Node) and type(other) is not type(value):
        fields = members(type(value))
        return {
            key: entry
            for key, entry in entries.items()
            if key not in fields or entry[0] != fields[key].default
        }
    return entries


def _implied(game: Game, path: Path, parent: Any) -> Any:
    """The default at a path that the file leaves out, such as a stat of zero."""
    if parent is None and path[:1] + path[2:3] != ("nations", "units"):
        return None
    return value_or_none(game, path)
