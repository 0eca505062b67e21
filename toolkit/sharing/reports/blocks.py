"""The parts of a report, in plain text and in no format yet."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from toolkit.charts import Spec
from toolkit.results import Explanation
from toolkit.rules.describe.messages import in_names, readable
from toolkit.rules.model.game import Game
from toolkit.sharing.tables import TextTable

SIGNATURE = "Made with wargame-toolkit."
"""Ends every report, and so tells one that may be replaced from a file that somebody wrote."""


class Heading(NamedTuple):
    level: int
    text: str


class Paragraph(NamedTuple):
    text: str


class Bullets(NamedTuple):
    lines: Sequence[str]
    warning: bool = False


class Charts(NamedTuple):
    """Only a page shows these."""

    specs: Sequence[Spec]


class Workings(NamedTuple):
    """Only a page shows these, folded away."""

    explanation: Explanation


Block = Heading | Paragraph | Bullets | TextTable | Charts | Workings


def section(level: int, title: str, blocks: Iterable[Block]) -> Iterator[Block]:
    """The blocks that are not empty, under a heading; nothing if all are."""
    if filled := filled_only(blocks):
        yield Heading(level, title)
        yield from filled


def filled_only(blocks: Iterable[Block]) -> list[Block]:
    return [block for block in blocks if _content(block)]


def _content(block: Block) -> object:
    """A table's rows, or the first field of any other block."""
    return block.rows if isinstance(block, TextTable) else block[0]


def table(columns: Sequence[str], rows: Iterable[Sequence[str]]) -> TextTable:
    """A table without the columns in which every cell is empty."""
    cells = list(rows)
    kept = [index for index in range(len(columns)) if any(row[index] for row in cells)]
    return TextTable([columns[i] for i in kept], [[row[i] for i in kept] for row in cells])


def with_names(game: Game, blocks: Iterable[Block]) -> list[Block]:
    """Engines name places by their address. A report's readers know only names."""

    def named(lines: Iterable[str]) -> list[str]:
        return [readable(game, line) for line in lines]

    def reworded(block: Block) -> Block:
        match block:
            case Paragraph(text):
                return Paragraph(in_names(game, text))
            case Bullets(lines, True):
                return Bullets(named(lines), warning=True)
            case TextTable(columns, rows):
                return TextTable(columns, [[in_names(game, cell) for cell in row] for row in rows])
            case Workings(told):
                return Workings(
                    Explanation({key: named(one) for key, one in told.sections.items()})
                )
        return block

    return [reworded(block) for block in blocks]
