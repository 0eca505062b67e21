"""The sheets of a workbook, perhaps edited by a person, back to rule data."""

from collections.abc import Iterator
from typing import Any

from toolkit.exchange.sheets.cells import NOTE, cell_text, from_cell, is_note
from toolkit.exchange.sheets.grid import Cell, Sheet, as_text, at, loose, trimmed
from toolkit.exchange.sheets.layout import (
    LONG_TEXTS,
    NUMBER_TABLE_MARK,
    NUMBER_TABLES,
    SETTINGS,
    Table,
    column,
    tables,
)
from toolkit.exchange.sheets.numbers import decimal_mark
from toolkit.exchange.sheets.places import Places
from toolkit.rules.addresses import ROOT, Path
from toolkit.rules.errors import RulesError, did_you_mean, unknown
from toolkit.rules.io.coerce import typed
from toolkit.rules.io.loading import check_format
from toolkit.rules.merge import Data
from toolkit.rules.model.effects.base import BaseEffect
from toolkit.rules.shapes import Shape
from toolkit.text.typed_numbers import Mark

_OWN_SHEETS = ("note", "readme")


def holds_a_ruleset(sheets: list[Sheet]) -> bool:
    return any(loose(sheet.title) == SETTINGS for sheet in sheets)


class WorkbookReader:
    """Reads at once; `data` is the rules and `places` the cell of each address."""

    def __init__(self, sheets: list[Sheet], name: str) -> None:
        self.places = Places(name)
        self._written: Data = {}
        if not holds_a_ruleset(sheets):
            raise RulesError(
                f"There is no sheet {SETTINGS!r}, so this is not a whole ruleset. To apply your "
                "own table of units, nations or techs onto rules, use their `.read_table()`.",
                place=name,
            )
        unread = [sheet for sheet in sheets if sheet.rows and not is_note(sheet.title)]
        _restore_long_texts(_take(unread, LONG_TEXTS), unread)
        self._settings(_take(unread, SETTINGS))
        # Stats come first, since they name columns of other sheets.
        for table in sorted(tables().values(), key=lambda table: table.route[0] != "stats"):
            for sheet in _take(unread, table.title):
                self._table(sheet, table)
        for sheet in unread:
            self._other(sheet)
        try:
            self.data: Data = typed(self._written, ROOT)
        except RulesError as error:
            raise error.at(self.places.of(error.address)) from None

    def _settings(self, sheets: list[Sheet]) -> None:
        for sheet in sheets:
            top, (key, value) = _header(sheet, ("setting", "value"))
            rows = dict(_body(sheet, top))
            for number in sorted(rows, key=lambda number: loose(at(rows[number], key)) != "format"):
                row = rows[number]
                with self.places.reading(sheet, number, key):
                    heading = cell_text(at(row, key))
                    if loose(heading) != "format":
                        path, shape = column(ROOT, heading, ())
                        self._cell(sheet, number, value, path, shape, None)
                        continue
                with self.places.reading(sheet, number, value):
                    check_format(as_text(at(row, value)))

    def _table(self, sheet: Sheet, table: Table) -> None:
        top, keys = _header(sheet, table.keys)
        columns = {}
        for place, heading in self._headings(sheet, top, keys):
            with self.places.reading(sheet, top, place):
                columns[place] = self._column(table, heading)
        mark = decimal_mark((cell for row in sheet.rows.values() for cell in row), "")
        for number, row in _body(sheet, top):
            with self.places.reading(sheet, number, keys[-1]):
                ids = [None if at(row, key) is None else cell_text(row[key]) for key in keys]
                is_bare = all(at(row, place) is None for place in columns)
                path = self._entry(table, ids, is_bare, [sheet.place(number, key) for key in keys])
            self.places.add(path, sheet, number, keys[-1])
            for place, (inner, shape) in sorted(columns.items(), key=lambda item: len(item[1][0])):
                self._cell(sheet, number, place, (*path, *inner), shape, mark)

    def _column(self, table: Table, heading: str) -> tuple[Path, Shape]:
        if table.shape.kind != "node" and loose(heading) == table.value_heading:
            return (), table.shape
        shape = Shape("node", node=BaseEffect) if table.holds_effects else table.shape
        return column(shape, heading, self._written.get("stats", ()))

    def _entry(self, table: Table, ids: list[str | None], is_bare: bool, cells: list[str]) -> Path:
        """Make room for a row, and give its address."""
        parent, given = self._written, iter(zip(table.keys, ids, cells, strict=True))
        path: Path = ()
        for depth, step in enumerate(table.route, 1):
            heading, key, cell = ("", step, "") if step else next(given)
            if key is None:
                if is_bare and table.route[depth - 2] is None:
                    return path
                problem = f"This row has no {heading!r}. Fill that in, or delete the row."
                raise RulesError(problem, place=cell)
            path = (*path, key)
            if depth == len(table.route):
                if key in parent:
                    first = self.places.of(path)
                    raise RulesError(f"Duplicate: {first} has this id too. Keep one.", path)
                if is_bare and table.shape.kind not in ("node", "mapping"):
                    raise RulesError(f"This row has no {table.value_heading}. Fill it in.", path)
            elif table.route[:depth] in tables() and key not in parent:
                raise unknown(heading, key, parent, path).at(cell)
            parent = _branch(parent, path)
        return path

    def _other(self, sheet: Sheet) -> None:
        for top, row in sheet.rows.items():
            first = next(place for place, cell in enumerate(row) if cell is not None)
            if as_text(row[first]).lower().startswith(NUMBER_TABLE_MARK):
                return self._number_table(sheet, top, first)
        if not loose(sheet.title).startswith(_OWN_SHEETS):
            near = did_you_mean(sheet.title, [table.title for table in tables().values()])
            cure = f"If it holds your own notes, put {NOTE} before its name."
            problem = " ".join(filter(None, ("This sheet is unknown.", near, cure)))
            raise RulesError(problem, place=sheet.place())
        return None

    def _number_table(self, sheet: Sheet, top: int, first: int) -> None:
        name = cell_text(trimmed(as_text(sheet.rows[top][first])[len(NUMBER_TABLE_MARK) :]))
        columns = dict(self._headings(sheet, top, [first]))
        mark = decimal_mark((cell for row in sheet.rows.values() for cell in row), "")
        self._new((NUMBER_TABLES, name), sheet, top, first)
        for number, row in _body(sheet, top):
            with self.places.reading(sheet, number, first):
                if at(row, first) is None:
                    raise RulesError("This row has no heading. Fill it in, or delete the row.")
                path = (NUMBER_TABLES, name, cell_text(row[first]))
            self._new(path, sheet, number, first)
            for place, heading in columns.items():
                self._cell(sheet, number, place, (*path, heading), Shape("number"), mark)

    def _headings(self, sheet: Sheet, top: int, keys: list[int]) -> Iterator[tuple[int, str]]:
        header = sheet.rows[top]
        for number, row in _body(sheet, top):
            for place, cell in enumerate(row):
                if cell is not None and at(header, place) is None:
                    cure = f"Give it one, beginning with {NOTE} if it holds your own notes."
                    problem = f"This cell's column has no heading. {cure}"
                    raise RulesError(problem, place=sheet.place(number, place))
        for place, heading in enumerate(header):
            if heading is not None and place not in keys and not is_note(heading):
                with self.places.reading(sheet, top, place):
                    text = cell_text(heading)
                yield place, text

    def _cell(
        self, sheet: Sheet, number: int, place: int, path: Path, shape: Shape, mark: Mark | None
    ) -> None:
        if (cell := at(sheet.rows[number], place)) is not None:
            with self.places.reading(sheet, number, place, path):
                self._put(path, from_cell(cell, shape, mark))
            self.places.add(path, sheet, number, place)

    def _new(self, path: Path, sheet: Sheet, number: int, place: int) -> None:
        with self.places.reading(sheet, number, place, path):
            self._put(path, {}, is_new=True)
        self.places.add(path, sheet, number, place)

    def _put(self, path: Path, value: Any, is_new: bool = False) -> None:
        parent = self._written
        for depth in range(1, len(path)):
            parent = _branch(parent, path[:depth])
        if path[-1] in parent and (is_new or parent[path[-1]] != {}):
            raise RulesError(f"Duplicate: {self.places.of(path)} gives this too. Keep one.")
        parent[path[-1]] = value


def _branch(parent: Data, path: Path) -> Data:
    branch = parent.setdefault(path[-1], {})
    if not isinstance(branch, dict):
        raise RulesError("Another cell gives a single value here. Keep one of the two.", path)
    return branch


def _take(sheets: list[Sheet], title: str) -> list[Sheet]:
    taken = [sheet for sheet in sheets if loose(sheet.title) == loose(title)]
    sheets[:] = [sheet for sheet in sheets if loose(sheet.title) != loose(title)]
    return taken


def _header(sheet: Sheet, keys: tuple[str, ...]) -> tuple[int, list[int]]:
    """The first row that has these headings, and their columns. Titles may stand above it."""
    for number, row in sheet.rows.items():
        headings = [None if is_note(cell) else loose(cell) for cell in row]
        if all(key in headings for key in keys):
            return number, [headings.index(key) for key in keys]
    problem = f"No row has the heading {' and '.join(map(repr, keys))}. Put the header back."
    raise RulesError(problem, place=sheet.place())


def _body(sheet: Sheet, top: int) -> Iterator[tuple[int, list[Cell]]]:
    """The rows under the header, less those that hold only notes."""
    header = sheet.rows[top]
    notes = {place for place, heading in enumerate(header) if is_note(heading)}
    for number, row in sheet.rows.items():
        filled = (cell for place, cell in enumerate(row) if cell is not None and place not in notes)
        if number > top and (first := next(filled, None)) is not None and not is_note(first):
            yield number, row


def _restore_long_texts(stores: list[Sheet], sheets: list[Sheet]) -> None:
    texts = {
        row[0]: "".join(as_text(piece)[1:-1] for piece in row[1:])
        for store in stores
        for row in list(store.rows.values())[1:]
    }
    for sheet in sheets:
        for number, row in sheet.rows.items():
            for place, cell in enumerate(row):
                if isinstance(cell, str) and cell.startswith(f'"{LONG_TEXTS} ') and cell[-1] != '"':
                    if not texts.get(cell):
                        problem = f"The sheet {LONG_TEXTS!r} has lost this text. Type it here."
                        raise RulesError(problem, place=sheet.place(number, place))
                    row[place] = texts.pop(cell)
