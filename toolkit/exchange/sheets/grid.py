"""A sheet as plain rows of cells, whatever file it came from."""

import re
import unicodedata
from dataclasses import dataclass, field
from functools import lru_cache

from toolkit.text.numbers import exact

MOST_CELLS = 2_000_000
TOO_MANY_CELLS = f"The file has more than {exact(MOST_CELLS)} cells. Split it up."
_INVISIBLE = "\u200b\u200e\u200f\ufeff"


@dataclass(frozen=True)
class Unreadable:
    """A cell with no usable value. That is a fault only if the cell is needed."""

    problem: str


Cell = str | float | bool | Unreadable | None


@dataclass
class Sheet:
    file: str
    title: str
    """The name on its tab; empty for a text file."""
    rows: dict[int, list[Cell]]
    """The rows that hold anything, by their row or line number."""
    separator: str = ""
    turned: bool = False
    """Whether rows and columns have been swapped."""
    id_columns: int = 1
    help: dict[int, str] = field(default_factory=dict)
    """Notes for the header, by column."""
    choices: dict[int, tuple[str, ...]] = field(default_factory=dict)
    """The menus of the columns that have one."""

    def place(self, row: int | None = None, column: int | None = None) -> str:
        if self.turned:
            row, column = None if column is None else column + 1, None if row is None else row - 1
        parts = [self.file, f"sheet {self.title!r}" if self.title else ""]
        if row is not None and column is not None and self.title:
            parts.append(f"cell {letters(column)}{row}")
        else:
            parts.append("" if row is None else f"{'row' if self.title else 'line'} {row}")
            parts.append("" if column is None else f"column {column + 1}")
        return ", ".join(filter(None, parts))


def letters(column: int) -> str:
    """A for the first column, AA for the 27th."""
    return (letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def trimmed(text: str) -> str | None:
    """Text without stray spaces around it; None if nothing is left."""
    return text.strip().strip(_INVISIBLE).strip() or None


def at(row: list[Cell], column: int) -> Cell:
    return row[column] if column < len(row) else None


def as_text(cell: Cell) -> str:
    if isinstance(cell, bool):
        return str(cell).lower()
    return "" if cell is None or isinstance(cell, Unreadable) else str(cell)


def folded(cell: Cell) -> str:
    """Text without its case and accents."""
    text = unicodedata.normalize("NFKD", as_text(cell)[:200]).casefold()
    return unicodedata.normalize("NFC", re.sub("(?<=[a-z])[\u0300-\u036f]+", "", text))


def words(cell: Cell) -> list[str]:
    """The words of a heading, whatever its case, accents and punctuation."""
    return re.findall(r"[^\W_]+", folded(cell))


@lru_cache(maxsize=4096, typed=True)
def loose(cell: Cell) -> str:
    """A heading reduced to what two spellings of it share."""
    return "".join(words(cell)) or as_text(cell)
