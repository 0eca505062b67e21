"""Finding the header of a designer's own table, and what the table is about."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

from toolkit.exchange.sheets.domains import domain_of
from toolkit.exchange.sheets.grid import Cell, Sheet, at, loose
from toolkit.exchange.sheets.headings import NOUNS, Headings, Meaning, singular

HEADER_ROWS = 30
"""A header is looked for among this many rows."""
_SAMPLE_ROWS = 200


@dataclass(frozen=True)
class RecognisedTable:
    """One way to take a sheet as a table."""

    sheet: Sheet
    headings: Headings
    top: int
    """The number of the header's last row."""
    header: list[Cell]
    key: int
    """The column that names the entries."""
    owner: int | None
    """In a table of units, the column that makes a row one nation's own."""
    columns: dict[int, Meaning]
    score: int


def recognise(sheet: Sheet, sections: list[Headings]) -> list[RecognisedTable]:
    """The sheet as a table of each section that it could be about, the likeliest first."""
    found = []
    for side in (sheet, _turned(sheet)):
        for headings in sections:
            if options := list(_under_each_header(side, headings)):
                found.append(max(options, key=lambda table: table.score))
    # A table that runs down the page wins a tie with one that runs across.
    return sorted(found, key=lambda table: (-table.score, table.sheet.turned))


def _under_each_header(sheet: Sheet, headings: Headings) -> Iterator[RecognisedTable]:
    rows = list(islice(sheet.rows.items(), _SAMPLE_ROWS))
    for place, (number, row) in enumerate(rows[:HEADER_ROWS]):
        below = [cells for _, cells in rows[place + 1 :]]
        if below and (joined := _two_rows(row, below[0], headings)):
            yield from _under_header(sheet, headings, rows[place + 1][0], joined, below[1:])
        else:
            yield from _under_header(sheet, headings, number, row, below)


def _under_header(
    sheet: Sheet, headings: Headings, top: int, header: list[Cell], below: list[list[Cell]]
) -> Iterator[RecognisedTable]:
    section = headings.section
    columns = {
        place: found for place, cell in enumerate(header) if (found := headings.meaning(cell))
    }
    if not columns:
        return

    def headed(*names: str) -> int | None:
        spellings = ((place, {loose(cell), singular(cell)}) for place, cell in enumerate(header))
        return next((place for place, spelt in spellings if spelt & {*names}), None)

    def known_rows(column: int) -> int:
        return sum(bool(headings.entries.candidates(at(row, column))) for row in below)

    noun = headed(*NOUNS[section])
    # Beside a column of names, `Unit type` may say land, sea or air.
    kind = headed("unittype")
    if kind is not None and kind == noun and any(domain_of(at(row, kind)) for row in below):
        others = headed("name", *(word for word in NOUNS[section] if word != "unittype"))
        noun = noun if others is None else others
    key = next((key for key in (headed("id"), noun, headed("name")) if key is not None), None)
    if key is None:
        key = max(range(min(len(header), 30)), key=known_rows)
        if not known_rows(key):
            return
    columns.pop(key, None)
    is_named_by_noun = noun != key and headed("name") is None
    if noun is not None and is_named_by_noun and (name := headings.meaning("name")):
        columns[noun] = name
    owner = headed(*NOUNS["nations"]) if section == "units" else None
    telling = [meaning for meaning in columns.values() if meaning.path != ("name",)]
    is_titled = singular(sheet.title) in NOUNS[section] or loose(sheet.title) in NOUNS[section]
    known = known_rows(key)
    if not columns or not (telling or noun is not None or is_titled or known):
        return
    clues = (noun is not None, is_titled, owner is not None and known > 0)
    yield RecognisedTable(
        sheet=sheet,
        headings=headings,
        top=top,
        header=header,
        key=key,
        owner=owner,
        columns=columns,
        score=2 * len(telling) + 3 * sum(clues) + min(known, 4),
    )


def _two_rows(upper: list[Cell], lower: list[Cell], headings: Headings) -> list[Cell] | None:
    """A header such as `Cost` over `PU` and `EU`, as one row."""
    filled = [cell for cell in lower if cell is not None]
    if len(filled) == len(lower) or not all(map(headings.meaning, filled)):
        return None
    joined: list[Cell] = []
    group = None
    for place in range(max(len(upper), len(lower))):
        group, own = at(upper, place) or group, at(lower, place)
        both = f"{group} {own}"
        joined.append(at(upper, place) if own is None else both if headings.meaning(both) else own)
    return joined


def _turned(sheet: Sheet) -> Sheet:
    """A sheet with an entry in each column, as one with an entry in each row."""
    height = max(sheet.rows, default=0)
    rows: dict[int, list[Cell]] = {}
    if height <= _SAMPLE_ROWS:
        for number, row in sheet.rows.items():
            for place, cell in enumerate(row[:5_000], 1):
                if cell is not None:
                    rows.setdefault(place, [None] * height)[number - 1] = cell
    return replace(sheet, rows=dict(sorted(rows.items())), turned=True)
