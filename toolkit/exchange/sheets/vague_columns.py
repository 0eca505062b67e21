"""Columns whose heading could mean several things, so that their cells must decide."""

import re
from dataclasses import replace

from toolkit.exchange.sheets.cells import is_note
from toolkit.exchange.sheets.domains import DOMAIN, domain_of
from toolkit.exchange.sheets.grid import Cell, as_text, at, loose, words
from toolkit.exchange.sheets.headings import singular
from toolkit.exchange.sheets.recognition import RecognisedTable

_MAY_BE_NUMBERS = ("speed", "available", "life", "hit", "buy", "production")
_MAY_BE_DOMAINS = {
    *("domain", "type", "kind", "class", "category", "branch", "service", "arm"),
    *("theatre", "theater", "realm", "element", "environment", "terrain"),
}


def settled(table: RecognisedTable) -> tuple[RecognisedTable, list[str]]:
    """The table with only the columns that hold what their heading suggests, and notes on that."""
    columns, notes = dict(table.columns), []
    for place, meaning in table.columns.items():
        is_vague = singular(table.header[place]) in _MAY_BE_NUMBERS
        if is_vague and meaning.shape.kind == "number" and _holds_only_words(table, place):
            del columns[place]
    if domain := table.headings.meaning("domain"):
        columns = {
            place: meaning
            for place, meaning in columns.items()
            if meaning.path != DOMAIN or is_headed_domain(table, place)
        }
        if all(meaning.path != DOMAIN for meaning in columns.values()):
            free = set(range(len(table.header))) - {table.key, table.owner, *columns}
            counts = {place: count for place in sorted(free) if (count := _domains(table, place))}
            if likely := [place for place in counts if _may_be_domain(table.header[place])]:
                columns[max(likely, key=counts.__getitem__)] = domain
            else:
                # `Strong against` holds the same words, so any other heading is only asked about.
                notes = [
                    f"Column {place + 1} names land, sea or air. If that is where the units "
                    "move, head it Domain."
                    for place in counts
                ]
    return replace(table, columns=dict(sorted(columns.items()))), notes


def is_headed_domain(table: RecognisedTable, place: int) -> bool:
    """Whether a column must hold domains, where one headed Class may hold roles among them."""
    return singular(table.header[place]) == "domain"


def _may_be_domain(heading: Cell) -> bool:
    said = words(heading)
    return bool({*said} & _MAY_BE_DOMAINS and {*said} <= {*_MAY_BE_DOMAINS, "unit", "movement"})


def _cells(table: RecognisedTable, place: int) -> list[Cell]:
    cells = (at(row, place) for number, row in table.sheet.rows.items() if number > table.top)
    return [
        cell for cell in cells if cell is not None and loose(cell) != loose(table.header[place])
    ]


def _domains(table: RecognisedTable, place: int) -> int:
    if is_note(table.header[place]):
        return 0
    return sum(domain_of(cell) is not None for cell in _cells(table, place))


def _holds_only_words(table: RecognisedTable, place: int) -> bool:
    texts = [as_text(cell) for cell in _cells(table, place)]
    return any(text.isalpha() for text in texts) and not re.search(r"\d", "".join(texts))
