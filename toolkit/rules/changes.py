"""The addresses at which two rulesets differ."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from toolkit.rules.addresses import ROOT, Path, dotted, dump, locate
from toolkit.rules.errors import RulesError
from toolkit.rules.model.fields import Node
from toolkit.rules.model.game import Game
from toolkit.rules.shapes import Shape, children, members

if TYPE_CHECKING:
    import pandas as pd


def changes_table(before: Game, after: Game) -> pd.DataFrame:
    import pandas as pd

    rows = [(dotted(path), old, new) for path, old, new in changes(before, after)]
    return pd.DataFrame(rows, columns=["address", "before", "after"], dtype=object)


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
    try:
        return locate(game, path)[0]
    except RulesError:
        return None
