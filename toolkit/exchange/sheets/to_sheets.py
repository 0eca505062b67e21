"""A ruleset laid out as sheets."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from toolkit.exchange.sheets.cells import NOTE, text_cell, to_cell
from toolkit.exchange.sheets.grid import Cell, Sheet
from toolkit.exchange.sheets.layout import (
    LONG_TEXTS,
    LONGEST_TITLE,
    NUMBER_TABLE_MARK,
    NUMBER_TABLES,
    SETTINGS,
    Route,
    Table,
    tables,
)
from toolkit.rules.addresses import ROOT, Path, dotted
from toolkit.rules.merge import Data
from toolkit.rules.model.effects.base import BaseEffect
from toolkit.rules.model.game import FORMAT
from toolkit.rules.shapes import Member, Shape, members, stat_shape

_ALWAYS_THERE = ("resources", "stats", "units", "nations", "techs", "techs effects", "battles")
# A cell holds 32,767 characters, and some characters count twice.
_LONGEST_CELL = 16_000


class _Column(NamedTuple):
    path: Path
    shape: Shape
    help: str


def to_sheets(data: Data) -> list[Sheet]:
    sheets = [_settings(data)]
    for table in tables().values():
        rows = list(_rows(data, table.route))
        if rows or table.title in _ALWAYS_THERE:
            sheets.append(_table(table, rows, data))
    sheets.sort(key=lambda sheet: _rank(sheet.title))
    for name, cells in data.get(NUMBER_TABLES, {}).items():
        sheets.append(_number_table(name, cells, {sheet.title.lower() for sheet in sheets}))
    return [*sheets, *_long_texts(sheets)]


def _rank(title: str) -> int:
    """What designers edit most comes first."""
    first = (SETTINGS, "units", "nations", "techs")
    return first.index(title) if title in first else len(first)


def _settings(data: Data) -> Sheet:
    rows: list[list[Cell]] = [
        ["setting", "value", f"{NOTE} meaning"],
        ["format", FORMAT, "The version of this layout. Leave it as it is."],
    ]
    for column in _columns(ROOT, (), [data], data, unused=2):
        rows.append([text_cell(dotted(column.path)), _cell(data, column), column.help or None])
    return Sheet("", SETTINGS, dict(enumerate(rows, 1)))


def _table(table: Table, entries: list[tuple[Path, Any]], data: Data) -> Sheet:
    values = [value for _, value in entries if value is not None]
    if table.shape.kind == "node":
        unused = 1 if len(members(table.shape.node)) < 15 or len(table.keys) == 1 else 0
        columns = list(_columns(table.shape, table.route, values, data, unused))
    else:
        columns = [_Column((), table.shape, table.help)]
    shared = members(BaseEffect) if table.holds_effects else {}
    columns += [_Column((key,), member.shape, _help(member)) for key, member in shared.items()]
    headings = (text_cell(dotted(column.path) or table.value_heading) for column in columns)
    rows: list[list[Cell]] = [[*table.keys, *headings]]
    for ids, value in entries:
        cells = [_cell(value, column) for column in columns]
        if shared and value is not None:
            own = {key: held for key, held in value.items() if key not in shared}
            cells[0] = to_cell(own, table.shape)
        rows.append([*map(text_cell, ids), *[None] * (len(table.keys) - len(ids)), *cells])
    placed = dict(enumerate(columns, len(table.keys)))
    return Sheet(
        "",
        table.title,
        dict(enumerate(rows, 1)),
        id_columns=len(table.keys),
        help={0: table.help} | {place: column.help for place, column in placed.items()},
        choices={
            place: tuple(map(str, column.shape.choices))
            for place, column in placed.items()
            if column.shape.choices
        },
    )


def _rows(value: Any, route: Route, ids: Path = ()) -> Iterator[tuple[Path, Any]]:
    """The ids and value of each row. A collection that is there but empty has a row of ids."""
    if not route:
        yield ids, value
    elif route[0] is not None:
        if value.get(route[0]):
            yield from _rows(value[route[0]], route[1:], ids)
    elif not value:
        yield ids, None
    else:
        for key, entry in value.items():
            yield from _rows(entry, route[1:], (*ids, key))


def _columns(
    shape: Shape, route: Route, values: list[Data], data: Data, unused: int
) -> Iterator[_Column]:
    """The columns of nodes. Those that no value uses are shown `unused` levels deep."""
    fields = members(shape.node)
    for key in sorted(fields, key=lambda key: key != "name"):
        member, here = fields[key], (*route, key)
        held = [value[key] for value in values if key in value]
        whole = _Column((key,), member.shape, _help(member))
        is_table = here == (NUMBER_TABLES,) or any(
            (*here, *ids) in tables() for ids in ((None,), (None, None), (None, None, None))
        )
        by_resource = (
            member.shape.kind == "mapping" and member.shape.parts[0].ref.kind == "resource"
        )
        if not (is_table or by_resource or member.shape.kind == "node"):
            if held or unused > 0:
                yield whole
        elif {} in held and member.default is None:
            yield whole
        if member.shape.kind == "node" and (held or unused > 0):
            for inner in _columns(member.shape, here, held, data, unused - 1):
                yield inner._replace(path=(key, *inner.path))
        elif by_resource and not is_table:
            used = {name for amounts in held for name in amounts}
            for place, name in enumerate(data.get("resources", {})):
                if name in used or (unused > 0 and not place):
                    yield _Column((key, name), member.shape.parts[1], member.help)
        if key == ("name" if "name" in fields else next(iter(fields))):
            yield from _stat_columns(shape, values, data, "name" in fields)


def _stat_columns(shape: Shape, values: list[Data], data: Data, all_: bool) -> Iterator[_Column]:
    if stat := stat_shape(shape.node):
        used = {key for value in values for key in value} - members(shape.node).keys()
        for key in dict.fromkeys([*data.get("stats", {}), *sorted(used)]):
            if all_ or key in used:
                yield _Column((key,), stat, "")


def _help(member: Member) -> str:
    default = member.default
    if isinstance(default, bool | int | float | str) and default != "":
        return f"{member.help} Blank means {str(default).lower()}."
    return member.help


def _cell(value: Any, column: _Column) -> Cell:
    for key in column.path:
        value = value.get(key) if value else None
    return None if value is None else to_cell(value, column.shape)


def _number_table(name: str, cells: Data, taken: set[str]) -> Sheet:
    title = stem = re.sub(r"[^\w -]", "_", f"table {name}", flags=re.ASCII)[:LONGEST_TITLE].strip()
    count = 1
    while title.lower() in taken:
        count += 1
        title = f"{stem[: LONGEST_TITLE - 6]} {count}"
    columns = list(dict.fromkeys(column for row in cells.values() for column in row))
    rows: list[list[Cell]] = [[f"{NUMBER_TABLE_MARK} {text_cell(name)}", *map(text_cell, columns)]]
    for key, row in cells.items():
        numbers = (_cell(row, _Column((column,), Shape("number"), "")) for column in columns)
        rows.append([text_cell(key), *numbers])
    return Sheet("", title, dict(enumerate(rows, 1)))


def _long_texts(sheets: list[Sheet]) -> list[Sheet]:
    """Move each text that no cell could hold to a row of pieces, and leave its name behind."""
    rows: list[list[Cell]] = [["text", "pieces"]]
    for row in (row for sheet in sheets for row in sheet.rows.values()):
        for column, text in enumerate(row):
            if isinstance(text, str) and len(text) > _LONGEST_CELL:
                row[column] = f'"{LONG_TEXTS} {len(rows)}'
                starts = range(0, len(text), _LONGEST_CELL)
                rows.append([row[column], *(f"|{text[at : at + _LONGEST_CELL]}|" for at in starts)])
    return [Sheet("", LONG_TEXTS, dict(enumerate(rows, 1)))] if len(rows) > 1 else []
