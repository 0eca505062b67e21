"""Every mention of one entry in a ruleset's data, and how to rewrite them all."""

from collections.abc import Callable, Iterator
from typing import Any

from toolkit.rules.addresses import ROOT, Address, Path, dotted, is_under, locate, matches, resolve
from toolkit.rules.errors import RulesError
from toolkit.rules.model.amounts import Formula
from toolkit.rules.model.fields import NOT, Node, Ref
from toolkit.rules.model.game import QUESTIONS, Game
from toolkit.rules.references import SECTIONS, Names, all_effects, source_of
from toolkit.rules.shapes import STAT_KEY, Shape, children, members, written

Change = Callable[[Ref, str, Path, Any], str | None]
"""Gives what a name becomes, or None to drop it, from its kind, its place and the node there."""

_KINDS = {
    **{section: {kind} for kind, section in SECTIONS.items()},
    ("units",): {"unit", "selector"},
    ("stats",): {"stat"},
    ("techs",): {"tech", "holding", "tech_selector"},
    ("advantages",): {"holding"},
}
_GONE = object()


class NamedEntry:
    """An entry of a ruleset, and the names that stand for it."""

    def __init__(self, game: Game, path: Path) -> None:
        self.game, self.path, self.id = game, path, path[-1]
        self.names = Names(game)
        self.kinds = set(_KINDS.get(path[:-1], ()))
        if "nation" in self.kinds and not game.nations[self.id].team:
            self.kinds.add("team")  # it plays alone, under its own id
        sources = (source_of(at) for at, _ in all_effects(game) if is_under(at, path))
        if path[:-1] in (("assets",), ("objectives",), ("raids",)) or self.id in sources:
            self.kinds.add("source")

    def renamed(self, ref: Ref, name: str, node: Any, key: str, new_id: str) -> str:
        """A name as it reads once the entry has a new id. `key` is its field in `node`."""
        if ref.kind == "heading":
            return new_id if name == self.id and self._is_heading(node, key) else name
        if ref.kind == "result":
            return self._in_result(name, new_id)
        if ref.kind == "address":
            return self._in_address(name, new_id)
        if ref.kind not in self.kinds:
            return name
        meant = self.names.meant(ref, name)
        sign = NOT if meant != name else ""
        if meant == self.id:
            return sign + new_id
        track, _, level = meant.rpartition("-")
        is_level = self.path[0] == "techs" and ref.kind in ("holding", "tech_selector")
        if is_level and track == self.id and level.isdigit() and not self._is_id(meant):
            return f"{sign}{new_id}-{level}"
        return name

    def parents(self) -> list[Path]:
        """The mappings that hold the entry: a table's column is in each of its rows."""
        path = self.path
        if path[0] == "tables" and len(path) == 4:
            rows = self.game.tables[path[1]]
            return [(*path[:2], row) for row, cells in rows.items() if self.id in cells]
        return [path[:-1]]

    def _is_id(self, name: str) -> bool:
        return name in self.game.techs or name in self.game.advantages

    def _is_heading(self, formula: Formula, key: str) -> bool:
        rows = self.game.tables[formula.table or ""]
        if self.path[0] == "parameters":
            return self.id not in (rows if key == "row" else next(iter(rows.values())))
        is_row = len(self.path) == 3
        return (
            self.path[:2] == ("tables", formula.table)
            and len(self.path) > 2
            and is_row == (key == "row")
        )

    def _in_address(self, address: str, new_id: str) -> str:
        mark = resolve(self.game, address)
        depth = len(self.path) - 1
        for path, kinds in matches(self.game, mark):
            is_own = path[: depth + 1] == self.path or (
                depth == 3 and path[:2] == self.path[:2] and path[0] == "tables"
            )
            keys = [
                new_id
                if key == self.id and (kind in self.kinds or (is_own and at == depth))
                else key
                for at, (key, kind) in enumerate(zip(mark, kinds, strict=True))
            ]
            if tuple(keys) != mark:
                return dotted(keys)
        return address

    def _in_result(self, address: str, new_id: str) -> str:
        section, _, rest = address.partition(".")
        if section not in (*QUESTIONS, "*"):
            return address
        question, rest = _take(rest, getattr(self.game, section, ()))
        figure, rest = _take(rest, ())
        keys = [section, new_id if self.path == (section, question) else question, figure]
        if figure == "reports":
            return dotted([*filter(None, [*keys, rest])])
        if section in ("plans", "playouts") and rest:
            kind = "team" if figure in ("teams", "wins") else "nation"
            owner, rest = _take(rest, self.names.of(kind))
            keys.append(new_id if kind in self.kinds and owner == self.id else owner)
        resource, rest = _take(rest, self.game.resources)
        is_resource = figure != "by_round" and self.path == ("resources", resource)
        return dotted([*filter(None, [*keys, new_id if is_resource else resource, rest])])


def entry_at(game: Game, address: Address, *, any_key: bool = False) -> NamedEntry:
    """With `any_key`, a key that only refers to an entry elsewhere will do."""
    path = resolve(game, address)
    locate(game, path)
    parent, shape = locate(game, path[:-1])
    if not path or not isinstance(parent, dict) or path[-1] not in parent:
        raise RulesError("This is not an entry. Name one, such as a unit, tech or effect.", path)
    if shape.parts[0].kind == "ref" and not any_key:
        kind = shape.parts[0].ref.kind
        raise RulesError(f"This key only refers to the {kind}. Choose the {kind} itself.", path)
    return NamedEntry(game, path)


def _take(address: str, ids: Any) -> tuple[str, str]:
    """The first key of an address and the rest. The longest known id wins, as it may hold dots."""
    fitting = (key for key in ids if f"{address}.".startswith(f"{key}."))
    key = max(fitting, key=len, default=address.partition(".")[0])
    return key, address[len(key) + 1 :]


def rewritten(
    data: Any, valid: Any, change: Change, shape: Shape = ROOT, path: Path = (), node: Any = None
) -> Any:
    """Plain data with `change` applied to each name. What does not change is shared."""
    if isinstance(valid, str):
        form = shape.form_of(valid)
        name = change(form.ref, valid, path, node) if form.kind == "ref" else valid
        return _GONE if name is None else data if name == valid else name
    if isinstance(valid, tuple):
        form, listed = shape.form_of(valid), data if isinstance(data, list) else [data]
        shapes = form.parts if form.kind == "pair" else form.parts * len(valid)
        entries = [
            rewritten(raw, entry, change, inner, path, node)
            for raw, entry, inner in zip(listed, valid, shapes, strict=True)
        ]
        kept = [entry for entry in entries if entry is not _GONE]
        if form.kind == "pair" and len(kept) < len(entries):
            return _GONE
        return data if kept == listed else kept if listed is data or not kept else kept[0]
    if isinstance(valid, Node | dict) and isinstance(data, dict):
        changed = dict(_entries(data, valid, change, shape, path))
        return data if changed == data else changed
    return data


def _entries(
    data: dict[str, Any], valid: Any, change: Change, shape: Shape, path: Path
) -> Iterator[tuple[str, Any]]:
    if isinstance(valid, Node):
        fields, key_shape, entries = members(type(valid)), STAT_KEY, written(valid)
    else:
        fields, key_shape, entries = {}, shape.form_of(valid).parts[0], children(valid, shape)
    inner = {key: (entry, form) for key, entry, form in entries}
    for key, raw in data.items():
        at, (entry, form) = (*path, key), inner[key]
        is_name = key_shape.kind == "ref" and key not in fields
        name = change(key_shape.ref, key, at, valid) if is_name else key
        if name is not None:
            value = rewritten(raw, entry, change, form, at, valid)
            if value is not _GONE:
                yield name, value
