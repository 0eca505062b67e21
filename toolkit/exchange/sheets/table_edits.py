"""The rows of a designer's own table as edits of a ruleset."""

import re
from collections import Counter
from typing import Any

from toolkit.exchange.sheets.cells import cell_text, from_cell, is_note
from toolkit.exchange.sheets.domains import DOMAIN, domain_of
from toolkit.exchange.sheets.grid import Cell, Sheet, as_text, at, loose
from toolkit.exchange.sheets.headings import Lookup, Meaning, lookup, singular
from toolkit.exchange.sheets.names import name_key, name_words
from toolkit.exchange.sheets.numbers import decimal_mark
from toolkit.exchange.sheets.places import Places
from toolkit.exchange.sheets.recognition import RecognisedTable
from toolkit.exchange.sheets.vague_columns import is_headed_domain, settled
from toolkit.rules.addresses import Path, dotted, dump, locate
from toolkit.rules.errors import RulesError, did_you_mean, unknown
from toolkit.rules.io.coerce import typed
from toolkit.rules.merge import REPLACE, Data
from toolkit.rules.model.game import Game
from toolkit.rules.references import KINDS, Names
from toolkit.rules.shapes import Shape
from toolkit.text.typed_numbers import Mark
from toolkit.text.words import listed

_NONE = ("-", "–", "—", "--", "n/a", "none")
_SUMS = ("total", "grandtotal", "subtotal", "sum", "average")
_PRICE = re.compile(r"([$€£]|[^\W\d_]+ )?\s*(-?\d[\d.,\s]*?)\s*([$€£]|[^\W\d_]+)?")
_LABELS = ("team", "category", "groups")
_LISTED = 12


class TableEdits:
    """Gathers the edits of one or more tables, and notes on what was done."""

    def __init__(self, game: Game, file: str) -> None:
        self.overlay: Data = {}
        self.notes: list[str] = []
        self.places = Places(file)
        self._game = game
        self._values: dict[Path, Any] = {}
        self._added: dict[Path, str] = {}
        self._nations = lookup(game, "nations")
        self._names: dict[str, Lookup] = {}
        self._labels: dict[str, dict[str, str]] = {}
        self._dashes: list[str] = []

    def add(self, table: RecognisedTable, as_written: Sheet) -> None:
        table, doubts = settled(table)
        sheet = table.sheet
        rows = {number: row for number, row in sheet.rows.items() if number > table.top}
        self._check_columns(table)
        _check_widths(table, rows)
        figures = (at(row, place) for row in rows.values() for place in table.columns)
        mark = decimal_mark(figures, sheet.separator)
        skipped, known = [], len(self._added)
        subheading: Cell = sheet.title
        subheadings: dict[Path, Cell] = {}
        roles: dict[str, None] = {}
        for number, row in rows.items():
            if not _is_entry(table, row):
                skipped.append(number)
                filled = [cell for cell in row if cell is not None]
                if len(filled) == 1 and not table.headings.entries.candidates(filled[0]):
                    subheading = filled[0]
                continue
            with self.places.reading(sheet, number, table.key):
                entry = self._entry(table, number, row)
            subheadings.setdefault(entry, subheading)
            for place, meaning in table.columns.items():
                if _is_role(table, place, at(row, place)):
                    roles[repr(as_text(row[place])[:40])] = None
                    continue
                path = self._address(table, number, entry, meaning)
                with self.places.reading(sheet, number, place, path):
                    if (value := self._value(at(row, place), meaning, mark)) is not None:
                        self._set(path, self._spelt_as_known(path, value))
                        self.places.add(path, sheet, number, place)
        added = list(self._added)[known:]
        self._note(table, rows, skipped, added)
        self._note_list("Cells left out, as they do not say land, sea or air", list(roles))
        self._note_list(
            "Lines with fewer cells than the header, so check that no value has slipped into the "
            "wrong column",
            _short_lines(table, as_written),
        )
        if table.headings.section == "units":
            self._settle_domains({unit: subheadings[unit] for unit in added})
        self.notes += doubts

    def _settle_domains(self, subheadings: dict[Path, Cell]) -> None:
        """New units with no domain of their own take that of their subheading or sheet."""
        placed, assumed = [], []
        for unit, subheading in subheadings.items():
            if (path := (*unit, *DOMAIN)) in self._values:
                continue
            if domain := domain_of(subheading):
                self._set(path, domain)
                placed.append(f"{self._added[unit]} ({domain})")
            else:
                assumed.append(self._added[unit])
        self._note_list("New units that take their domain from the title above them", placed)
        if assumed:
            self.notes.append(
                f"New units taken for land units, as no domain was read: {listed(assumed, _LISTED)}"
                ". For ships and aircraft, add a column headed Domain that says land, sea or air."
            )

    def _check_columns(self, table: RecognisedTable) -> None:
        seen: dict[Path, int] = {}
        for place, meaning in table.columns.items():
            heading, first = table.header[place], seen.setdefault(meaning.path, place)
            with self.places.reading(table.sheet, table.top, place):
                if meaning.doubt:
                    raise RulesError(f"The heading {heading!r} is ambiguous: {meaning.doubt}")
                if first != place:
                    raise RulesError(
                        f"The columns {table.header[first]!r} and {heading!r} both mean "
                        f"{dotted(meaning.path)}. Delete one, or put # before its heading."
                    )

    def _entry(self, table: RecognisedTable, number: int, row: list[Cell]) -> Path:
        section, label = table.headings.section, cell_text(at(row, table.key))
        if not label:
            raise RulesError("This row has values but no name. Fill it in, or delete the row.")
        if (key := table.headings.entries.find(label)) is not None:
            return section, key
        is_id = loose(table.header[table.key]) == "id"
        path = section, label if is_id else "-".join(name_words(label)) or label
        if self._added.setdefault(path, label).casefold() != label.casefold():
            raise RulesError(f"This and {self._added[path]!r} would share the id {path[1]!r}.")
        named = {} if is_id else {"name": label}
        self.overlay.setdefault(section, {}).setdefault(path[1], named)
        self.places.add(path, table.sheet, number, table.key)
        return path

    def _address(self, table: RecognisedTable, number: int, entry: Path, meaning: Meaning) -> Path:
        """A row that names a nation gives that nation's own numbers for the unit."""
        owner = None if table.owner is None else at(table.sheet.rows[number], table.owner)
        if (
            owner is None
            or loose(owner) in ("all", "any", *_NONE)
            or meaning.shape.kind != "number"
        ):
            return (*entry, *meaning.path)
        with self.places.reading(table.sheet, number, table.owner or 0):
            if (nation := self._nations.find(cell_text(owner))) is None:
                raise unknown("nation", as_text(owner), self._game.nations)
        return "nations", nation, *entry, *meaning.path

    def _value(self, cell: Cell, meaning: Meaning, mark: Mark | None) -> Any:
        shape = meaning.shape
        if cell is None:
            return None
        if isinstance(cell, str) and cell.lower() in _NONE and shape.kind != "flag":
            return self._nothing(cell, meaning)
        if meaning.path == DOMAIN:
            cell = domain_of(cell) or cell
        if isinstance(cell, str) and len(meaning.path) == 2:
            cell = _without_currency(cell, meaning.path[1])
        if (
            isinstance(cell, str)
            and shape.kind == "list"
            and shape.parts[0].kind in ("ref", "text")
        ):
            items = [item.strip() for item in re.split("[,;\n]", cell.strip("[]")) if item.strip()]
            return [self._id(cell_text(item), shape.parts[0]) for item in items]
        value = typed(from_cell(cell, shape, mark), shape)
        return self._id(value, shape) if isinstance(value, str) else value

    def _nothing(self, dash: str, meaning: Meaning) -> Any:
        """No attack is an attack of 0, but no price is not a price of nothing."""
        shape = meaning.shape
        if shape.kind == "list":
            return []
        is_zero = shape.kind == "number" and shape.limits.least <= 0 and meaning.path[0] != "cost"
        effect = "is read as 0" if is_zero else "changes nothing"
        if (note := f"{dash!r} under {dotted(meaning.path)} {effect}.") not in self._dashes:
            self._dashes.append(note)
        return 0 if is_zero else None

    def _spelt_as_known(self, path: Path, value: Any) -> Any:
        """A team, category or group as it is already spelt: `ALLIES` is no second team."""
        if (field := path[-1]) not in _LABELS or len(path) != 3:
            return value
        if field not in self._labels:
            held = (getattr(entry, field, "") for entry in getattr(self._game, path[0]).values())
            groups = (many if type(many) is tuple else [many] for many in held)
            labels = (label for group in groups for label in group)
            self._labels[field] = {name_key(label): label for label in labels}
        spelling = self._labels[field].setdefault
        if isinstance(value, list):
            return [spelling(name_key(label), label) for label in value]
        return spelling(name_key(value), value) if isinstance(value, str) else value

    def _id(self, name: str, shape: Shape) -> str:
        """The id that a person means by a name; what is unknown stays for validation."""
        kind = shape.ref.kind
        if kind not in KINDS:
            return name
        if kind not in self._names:
            game = self._game
            named = {**game.units, **game.nations, **game.techs, **game.advantages}
            self._names[kind] = Lookup(
                (key, getattr(named.get(key), "name", "")) for key in Names(game).of(kind)
            )
        return self._names[kind].find(name) or name

    def _set(self, path: Path, value: Any) -> None:
        if self._values.setdefault(path, value) != value:
            raise RulesError(
                f"Duplicate: this says {value!r}, but {self.places.of(path)} says "
                f"{self._values[path]!r}. Keep one."
            )
        if not _says_the_same(self._current(path), value):
            parent = self.overlay
            for key in path[:-1]:
                parent = parent.setdefault(key, {})
            parent[path[-1]] = {REPLACE: True, **value} if isinstance(value, dict) else value

    def _current(self, path: Path) -> Any:
        """What the rules say now, where saying it again would change nothing."""
        if path[:2] in self._added or path[2:4] in self._added:
            return None
        if path[2:3] == ("units",) and self._values.get(path[2:]) is not None:
            return None
        try:
            return dump(locate(self._game, path)[0])
        except RulesError:
            return None

    def _note(
        self,
        table: RecognisedTable,
        rows: dict[int, list[Cell]],
        skipped: list[int],
        added: list[Path],
    ) -> None:
        section, header = table.headings.section, table.header
        read = (f"{header[place]} as {dotted(m.path)}" for place, m in table.columns.items())
        values = ", ".join(read) or "no column of values"
        self.notes.append(f"{table.sheet.place()}: read as {section}, with {values}.")
        used = {table.key, table.owner, *table.columns}
        filled = {place for row in rows.values() for place, c in enumerate(row) if c is not None}
        unread = [
            repr(as_text(at(header, place))) if at(header, place) else f"column {place + 1}"
            for place in sorted(filled - used)
        ]
        labels = [
            repr(as_text(next(cell for cell in rows[number] if cell is not None))[:40])
            for number in skipped
        ]
        self._note_list("Columns left out, as the rules have no place for them", unread)
        self._note_list("Rows left out, as they give no entry's values", labels)
        self._note_list(f"New {section}", [path[1] for path in added])
        self.notes += self._dashes if rows else ["There are no rows under the header."]
        self._dashes = []
        for _, key in added[:_LISTED]:
            if near := did_you_mean(key, getattr(self._game, section)):
                self.notes.append(f"{key!r} is added as new. {near}")

    def _note_list(self, title: str, items: list[str]) -> None:
        if items:
            self.notes.append(f"{title}: {listed(items, _LISTED)}.")


def _is_entry(table: RecognisedTable, row: list[Cell]) -> bool:
    """Whether a row is more than a subheading, a note, a total or the header again."""
    label = at(row, table.key)
    if all(at(row, place) is None for place in table.columns):
        return False
    if table.headings.entries.candidates(label):
        return True
    if label is None and not re.search(r"\d", " ".join(map(as_text, row))):
        return False
    is_header = all(loose(at(row, place)) == loose(table.header[place]) for place in table.columns)
    return not (is_header or is_note(at(row, 0)) or is_note(label) or singular(label) in _SUMS)


def _is_role(table: RecognisedTable, place: int, cell: Cell) -> bool:
    """Whether a cell is some other kind of unit among the domains, as under Class."""
    is_mixed = table.columns[place].path == DOMAIN and not is_headed_domain(table, place)
    return is_mixed and bool(as_text(cell)) and domain_of(cell) is None


def _short_lines(table: RecognisedTable, as_written: Sheet) -> list[str]:
    """In a text file, a separator left out moves every later value to the wrong column."""
    if not as_written.separator:
        return []
    lines = as_written.rows
    if table.sheet.turned:
        header, numbers = lines[table.key + 1], [place + 1 for place in table.columns]
    else:
        header = table.header
        numbers = [n for n, row in lines.items() if n > table.top and _is_entry(table, row)]
    width = max((place for place, cell in enumerate(header, 1) if cell is not None), default=0)
    return [str(number) for number in numbers if len(lines[number]) < width]


def _check_widths(table: RecognisedTable, rows: dict[int, list[Cell]]) -> None:
    """In a text file, a separator inside a value moves every later value to the wrong column."""
    if not (separator := table.sheet.separator) or table.sheet.turned:
        return
    width = len(table.header)
    usual = max(width, *(size for size, _ in Counter(map(len, rows.values())).most_common(1)), 0)
    for number, row in rows.items():
        overflows = any(cell is not None for cell in row[width:])
        is_split = separator == "," and len(row) > usual and row[width - 1] is not None
        if (overflows or is_split) and _is_entry(table, row):
            raise RulesError(
                f"This row has {len(row)} cells, but the header has {width}. Put a value that "
                f"holds {separator!r}, such as a decimal, in double quotes.",
                place=table.sheet.place(number),
            )


def _without_currency(cell: str, resource: str) -> str:
    price = _PRICE.fullmatch(cell) if len(cell) < 60 else None
    signs = {singular(sign) for sign in (price[1], price[3]) if sign} if price else set()
    return price[2] if price and signs <= {"$", "€", "£", singular(resource)} else cell


def _says_the_same(current: Any, value: Any) -> bool:
    if isinstance(current, str) and isinstance(value, str):
        return current.casefold() == value.casefold()
    return bool(current == value) and isinstance(current, bool) == isinstance(value, bool)
