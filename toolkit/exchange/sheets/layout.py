"""Which sheets and columns a workbook has. It all follows from the declarations of the rules."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cache

from toolkit.exchange.sheets.grid import loose
from toolkit.rules.addresses import ROOT, Path
from toolkit.rules.describe.labels import singular
from toolkit.rules.errors import RulesError, suggest
from toolkit.rules.shapes import Shape, members, stat_shape

SETTINGS = "ruleset"
"""The sheet of everything that is in no table."""
LONG_TEXTS = "long texts"
HISTORY = "# history"
"""A hidden sheet. Its name marks it as notes, which are no part of the rules."""
NUMBER_TABLES = "tables"
"""The section whose entries each have a sheet, with this at the start of the header."""
NUMBER_TABLE_MARK = "table:"
LONGEST_TITLE = 31
_MOST_KEYS = 3
_KEY_HEADINGS: dict[tuple[str | None, ...], str] = {
    ("plans", None, "nations"): "rounds",
    ("techs", None, "at_level"): "level",
}

Route = tuple[str | None, ...]
"""An address with None wherever an id stands."""


@dataclass(frozen=True)
class Table:
    """A sheet with one row for each entry of a collection."""

    route: Route
    keys: tuple[str, ...]
    """The headings of the ids that lead to a row."""
    shape: Shape
    """That of a row."""
    help: str

    @property
    def title(self) -> str:
        return " ".join(filter(None, self.route))[:LONGEST_TITLE]

    @property
    def value_heading(self) -> str:
        """The heading of the column that holds a whole row, where that is not a node."""
        if self.shape.kind == "mapping" and self.shape.parts[0].kind == "ref":
            return f"{self.shape.parts[0].ref.kind}s"
        return "effect" if self.holds_effects else "value"

    @property
    def holds_effects(self) -> bool:
        return self.shape.kind == "either" and hasattr(self.shape.parts[0].node, "verb")


@cache
def tables() -> dict[Route, Table]:
    """Every table, each after the one that holds its owners."""
    return {table.route: table for table in _tables(ROOT, (), ())}


def column(shape: Shape, heading: str, stats: Collection[str]) -> tuple[Path, Shape]:
    """The keys that a heading like `cost.IPC` stands for in a node, and the shape there."""
    if shape.kind == "mapping":
        return (heading,), shape.parts[1]
    fields = members(shape.node) if shape.kind == "node" else {}
    stat = stat_shape(shape.node) if shape.kind == "node" else None
    if stat and heading in stats:
        return (heading,), stat
    first, _, rest = heading.partition(".")
    for key, member in fields.items():
        if loose(key) == loose(first) and not rest:
            return (key,), member.shape
        if loose(key) == loose(first) and member.shape.kind in ("node", "mapping"):
            path, inner = column(member.shape, rest, stats)
            return (key, *path), inner
    if stat and (alike := [key for key in stats if loose(key) == loose(heading)]):
        return (alike[0],), stat
    cure = suggest(first, [*fields, *(stats if stat else ())])
    raise RulesError(f"{heading!r} is unknown. {cure} Put # before a heading of your own notes.")


def _tables(shape: Shape, route: Route, owners: tuple[str, ...]) -> Iterator[Table]:
    for key, member in members(shape.node).items():
        inner, here, names = member.shape, (*route, key), [*owners]
        if inner.kind == "node":
            yield from _tables(inner, here, owners)
        if inner.kind != "mapping" or here == (NUMBER_TABLES,):
            continue
        if route and not _is_record(inner.parts[1]):
            continue
        while True:
            names.append(inner.parts[0].ref.kind or _KEY_HEADINGS.get((*route, key), "id"))
            inner, here = inner.parts[1], (*here, None)
            if inner.kind != "mapping" or not _is_record(inner.parts[1]):
                break
        if len(names) <= _MOST_KEYS:
            yield Table(here, tuple(names), inner, member.help)
            if inner.kind == "node":
                yield from _tables(inner, here, (*names[:-1], singular(key)))


def _is_record(shape: Shape) -> bool:
    """Whether a value deserves a row, and not just a cell."""
    if shape.kind == "either":
        return all(part.kind == "node" for part in shape.parts)
    return shape.kind in ("node", "mapping")
