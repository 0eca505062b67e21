"""Sheets to and from the bytes of an .xlsx file."""

import re
import warnings
from collections.abc import Iterator
from contextlib import closing
from datetime import datetime
from io import BytesIO
from itertools import repeat
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from openpyxl import Workbook, load_workbook
from openpyxl.comments import Comment
from openpyxl.drawing.spreadsheet_drawing import SpreadsheetDrawing
from openpyxl.styles import Font, PatternFill
from openpyxl.worksheet._writer import WorksheetWriter
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.writer.excel import ExcelWriter

from toolkit.exchange.sheets.grid import (
    MOST_CELLS,
    TOO_MANY_CELLS,
    Cell,
    Sheet,
    Unreadable,
    as_text,
    letters,
    trimmed,
)
from toolkit.exchange.sheets.layout import HISTORY
from toolkit.rules.errors import RulesError
from toolkit.rules.io.disk import LARGEST_FILE

_NOT_A_WORKBOOK = (
    "This is not an .xlsx workbook, or it is damaged or has a password. "
    "Save it again from your spreadsheet program as .xlsx."
)
_NO_RESULT = Unreadable(
    "This formula has no stored result. Open the file in a spreadsheet program and save it. "
    "If it is meant as text, put an apostrophe before it."
)
_DATE = Unreadable(
    "The spreadsheet has turned this into a date or time. Format it as text and type it again."
)
_ESCAPE = re.compile("_x(00[01][0-9A-F]|005F)_")
# No clock enters the file, so the same rules always give the same bytes.
_EPOCH = datetime(2000, 1, 1)


def read_sheets(content: bytes, name: str, only: str | None = None) -> list[Sheet]:
    """Every sheet, or `only` the one with that title."""
    try:
        has_formulas = _inspect(content, name)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions that we do not read
            return list(_sheets(content, name, has_formulas, only))
    except RulesError:
        raise
    except Exception as error:  # openpyxl and zipfile raise whatever the damage runs into
        raise RulesError(_NOT_A_WORKBOOK, place=name) from error


def write_sheets(sheets: list[Sheet]) -> bytes:
    book = Workbook()
    book.remove(book.worksheets[0])
    book.properties.creator = "wargame-toolkit"
    book.properties.created = book.properties.modified = _EPOCH
    for sheet in sheets:
        _fill(book.create_sheet(sheet.title), sheet)
    dated, undated = BytesIO(), BytesIO()
    _InMemoryWriter(book, ZipFile(dated, "w")).save()
    with ZipFile(dated) as source, ZipFile(undated, "w") as target:
        for part in source.namelist():
            target.writestr(ZipInfo(part), source.read(part), ZIP_DEFLATED)
    _inspect(undated.getvalue(), "")  # never write what could not be opened again
    return undated.getvalue()


class _InMemoryWriter(ExcelWriter):
    """openpyxl's own puts each sheet in a temporary file, which fails on a full disk."""

    def write_worksheet(self: Any, ws: Any) -> None:
        writer: Any = WorksheetWriter(ws, xml := BytesIO())
        writer.write()
        # openpyxl has no public way to write a sheet to memory, and its writer reads these next.
        ws._drawing, ws._rels = SpreadsheetDrawing(), writer._rels  # noqa: SLF001
        self._archive.writestr(ws.path[1:], xml.getvalue())
        self.manifest.append(ws)


def _inspect(content: bytes, name: str) -> bool:
    """Refuse what would expand without bound, and tell whether there may be formulas."""
    has_formulas = False
    with ZipFile(BytesIO(content)) as archive:
        if sum(part.file_size for part in archive.infolist()) > LARGEST_FILE:
            problem = f"The workbook unpacks to more than {LARGEST_FILE // 2**20} MB. Split it up."
            raise RulesError(problem, place=name)
        cells = 0
        for part in archive.infolist():
            with archive.open(part) as file:
                xml = file.read(part.file_size).replace(b"\0", b"")
            if b"<!ENTITY" in xml and not part.filename.startswith("xl/media/"):
                raise RulesError(f"It declares XML entities. {_NOT_A_WORKBOOK}", place=name)
            has_formulas |= any(tag in xml for tag in (b"<f>", b"<f ", b":f>", b":f "))
            cells += xml.count(b"<c ") + xml.count(b"<c>")
        if cells > MOST_CELLS:
            raise RulesError(TOO_MANY_CELLS, place=name)
    return has_formulas


def _sheets(content: bytes, name: str, has_formulas: bool, only: str | None) -> Iterator[Sheet]:
    def opened(results: bool) -> Any:
        book = load_workbook(BytesIO(content), read_only=True, data_only=results, keep_links=False)
        for worksheet in book.worksheets:
            worksheet.reset_dimensions()
        return book

    cells = 0
    formulas = opened(results=False) if has_formulas else None
    with closing(opened(results=True)) as book:
        for worksheet in book.worksheets:
            if only not in (None, worksheet.title):
                continue
            rows: dict[int, list[Cell]] = {}
            sources = formulas[worksheet.title].iter_rows() if formulas else repeat(())
            for number, (row, source) in enumerate(
                zip(worksheet.iter_rows(), sources, strict=False), 1
            ):
                cells += len(row) or 1
                if cells > MOST_CELLS:
                    raise RulesError(TOO_MANY_CELLS, place=name)
                values = [_value(*pair) for pair in zip(row, source or row, strict=True)]
                if any(value is not None for value in values):
                    rows[number] = values
            yield Sheet(name, worksheet.title, rows)


def _value(cell: Any, source: Any) -> Cell:
    value = cell.value
    if value is None:
        return _NO_RESULT if source.data_type == "f" and cell.data_type != "str" else None
    if cell.data_type == "e":
        return Unreadable(f"The spreadsheet shows the error {value} here. Fix the cell.")
    if isinstance(value, str):
        return trimmed(_ESCAPE.sub(lambda code: chr(int(code[1], 16)), value))
    if not isinstance(value, int | float):
        return _DATE
    if isinstance(value, bool):
        return value
    if "%" in (cell.number_format or ""):
        return f"{value * 100:g}%"
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _stored(value: Cell) -> Cell:
    """In a workbook `_x0041_` stands for `A`, unless its first character is itself spelt so."""
    return re.sub("_(?=x[0-9a-fA-F]{4}_)", "_x005F_", value) if isinstance(value, str) else value


def _fill(worksheet: Any, sheet: Sheet) -> None:
    widths: dict[int, int] = {}
    for number, row in sheet.rows.items():
        for column, value in enumerate(row):
            if value is None:
                continue
            cell = worksheet.cell(number, column + 1, _stored(value))
            widths[column] = max(widths.get(column, 0), len(as_text(value)))
            if isinstance(value, str):
                # Text stays text, also when it is edited: never a formula, a date or an error.
                cell.data_type = "s"
                if value.startswith(("=", "+", "-", "@", "'")):
                    cell.quotePrefix = True
                elif len(value) < 256:
                    cell.number_format = "@"
    for column, cell in enumerate(worksheet[1]):
        cell.font = Font("Calibri", 11, bold=True)
        cell.fill = PatternFill("solid", start_color="E4E9F0")
        if sheet.help.get(column):
            cell.comment = Comment(sheet.help[column], "wargame-toolkit", height=110, width=320)
    for column, width in widths.items():
        worksheet.column_dimensions[letters(column)].width = min(max(width + 2, 7), 70)
    # So that a new id like 2-5 does not become a date.
    for column in range(sheet.id_columns):
        worksheet.column_dimensions[letters(column)].number_format = "@"
    for column, choices in sheet.choices.items():
        menu = DataValidation(type="list", formula1=f'"{",".join(choices)}"', allow_blank=True)
        menu.add(f"{letters(column)}2:{letters(column)}{len(sheet.rows) + 500}")
        worksheet.add_data_validation(menu)
    if sheet.title == HISTORY:
        worksheet.sheet_state = "hidden"
    worksheet.freeze_panes = f"{letters(sheet.id_columns)}2"
