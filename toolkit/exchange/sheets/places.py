"""Which cell each address came from, so that an error can point at it."""

from collections.abc import Iterator
from contextlib import contextmanager

from toolkit.exchange.sheets.grid import Sheet
from toolkit.rules.addresses import Path
from toolkit.rules.errors import RulesError


class Places:
    def __init__(self, file: str) -> None:
        self._file = file
        self._cells: dict[Path, tuple[Sheet, int, int]] = {}

    def add(self, path: Path, sheet: Sheet, row: int, column: int) -> None:
        self._cells[path] = sheet, row, column

    def of(self, path: Path) -> str:
        """The cell that holds an address, or else the nearest entry around it."""
        for depth in range(len(path), 0, -1):
            if cell := self._cells.get(path[:depth]):
                return cell[0].place(*cell[1:])
        return self._file

    @staticmethod
    @contextmanager
    def reading(sheet: Sheet, row: int, column: int, path: Path = ()) -> Iterator[None]:
        """Blame a cell for any error meanwhile."""
        try:
            yield
        except RulesError as error:
            place = error.place or sheet.place(row, column)
            raise RulesError(error.problem, error.address or path, place) from None
