"""Entries as the rows of a spreadsheet."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from toolkit.rules import RulesError
from toolkit.rules.addresses import Path, dotted
from toolkit.rules.describe.entries import describe_effect
from toolkit.rules.describe.labels import label, words
from toolkit.rules.describe.messages import plainly, problem_in_names
from toolkit.rules.internal import data_of, game_of
from toolkit.rules.merge import raw
from toolkit.rules.model.fields import Limits, Node, WithStats
from toolkit.rules.shapes import Shape, members
from toolkit.widgets import elements as ui
from toolkit.widgets.editors import values
from toolkit.widgets.editors.pasting import placed
from toolkit.widgets.editors.slots import Assumed
from toolkit.widgets.elements import Element, box
from toolkit.widgets.state.session import Refusal, Session
from toolkit.widgets.wording import as_typed, nation_colour

PAGE_ROWS = 50
_SEARCH_FROM = 20
_MOST_RESOURCES = 4
_FEW_COLUMNS = 3
_NAMED_RULES = ("techs", "advantages", "rules")
_ALWAYS = ("enabled", "hit_points")
_IN_THE_FORM = ("name", "note", "capital")


class GridColumn(NamedTuple):
    """`path` leads from a row's entry to its cell."""

    path: Path
    label: str
    shape: Shape
    help: str = ""
    default: Any = None


def columns_of(session: Session, section: str, node: type[Node]) -> list[GridColumn]:
    """The stats, and the single values and prices that any entry of a section states."""
    game = game_of(session.rules)
    entries = [
        entry
        for rules in (session.unedited, session.rules)
        for entry in data_of(rules).get(section, {}).values()
    ]
    stats: list[GridColumn] = []
    prices: list[GridColumn] = []
    numbers: list[GridColumn] = []
    others: list[GridColumn] = []
    if issubclass(node, WithStats):
        for key, stat in game.stats.items():
            shape = Shape("number", limits=Limits(0, whole=stat.whole))
            stats.append(GridColumn((key,), stat.name or words(key), shape, "", stat.default))
    for key, member in members(node).items():
        shape, about = member.shape, plainly(member.help)
        stated = [entry[key] for entry in entries if key in entry]
        if key in _IN_THE_FORM or not (stated or member.required or key in _ALWAYS):
            continue
        if shape.kind in values.SCALARS:
            column = GridColumn((key,), words(key), shape, about, member.default)
            (numbers if shape.kind == "number" else others).append(column)
        elif shape.kind == "mapping" and shape.parts[0].ref.kind == "resource":
            used = [name for name in game.resources if any(name in cost for cost in stated)]
            offered = list(game.resources) if len(game.resources) <= _MOST_RESOURCES else used
            for name in offered:
                if name in used or key in ("cost", "income"):
                    prices.append(
                        GridColumn((key, name), f"{words(key)} ({name})", shape.parts[1], about)
                    )
    main = [column for column in stats if game.stats[column.path[0]].main]
    switch = [column for column in others if column.path == ("enabled",)]
    ordered = [*switch, *prices, *main, *numbers, *stats, *others]
    return list({column.path: column for column in ordered}.values())


@dataclass
class Grid:
    """The entries under a path. `pick` is told of the row in focus, if rows can be selected."""

    session: Session
    path: Path
    label: str
    columns: Sequence[GridColumn]
    selected: str | None = None
    pick: Callable[[str], object] | None = None

    def __post_init__(self) -> None:
        self._game, self._key = game_of(self.session.rules), f"grid:{dotted(self.path)}"
        self._base = self.session.unedited
        self._choices = values.Choices(self._game)
        self._by_id = {dotted(column.path): column for column in self.columns}
        self._all = raw(data_of(self.session.rules), self.path) or {}
        self._sought = self.session.seen(f"search:{self._key}", "")
        self._rows = self._found(self._sought)
        if self.selected is not None and self.selected not in self._rows:
            self.selected = next(iter(self._rows), "")  # a form belongs to a row that is shown

    def finder(self) -> Element | None:
        """Searching and paging, for a table too long to take in."""
        if len(self._all) < _SEARCH_FROM and not self._sought:
            return None
        search, turn = self._search, self._turn_to
        label, first = f"Search {len(self._all)} rows", self._first_row()
        parts = [
            ui.entry(
                f"{self._key}:search", self._sought, search, label, "search", placeholder=label
            )
        ]
        if len(self._rows) > PAGE_ROWS:
            starts = range(0, len(self._rows), PAGE_ROWS)
            pages = [
                ui.MenuItem(str(at), f"{at + 1}–{min(at + PAGE_ROWS, len(self._rows))}")
                for at in starts
            ]
            parts.append(ui.select(f"{self._key}:page", str(first), pages, turn, "Rows shown"))
        return box("finder", *parts)

    def table(self) -> Element:
        assumed, first = Assumed(self.session.rules, self.path[0]), self._first_row()
        return {
            "is": "grid",
            "refused": self._refused(),
            "key": self._key,
            "on": self._act,
            "label": self.label,
            "selected": self.selected,
            "columns": [self._heading(key, column) for key, column in self._by_id.items()],
            "rows": [self._row(key, assumed) for key in self._rows[first : first + PAGE_ROWS]],
        }

    def _found(self, sought: str) -> list[str]:
        sought = sought.strip().lower()
        return [key for key in self._all if sought in f"{key} {self._title(key)}".lower()]

    def _search(self, sought: str) -> None:
        self.session.view[f"search:{self._key}"] = sought
        if self.pick and (rows := self._found(sought)):
            self.pick(self.selected if self.selected and self.selected in rows else rows[0])

    def _refused(self) -> list[dict[str, Any]]:
        """What was typed and not taken. Each stays in its cell until that is set or cleared."""

        def still_stands(refusal: dict[str, Any]) -> bool:
            row, column = refusal["cell"]
            is_there = row in self._all and column in self._by_id
            return is_there and refusal["over"] == self._text_at(row, column)

        kept = self.session.seen(f"refused:{self._key}", list[dict[str, Any]]())
        return [one for one in kept if still_stands(one)]

    def _text_at(self, row: str, column: str) -> str:
        return _text(raw(data_of(self.session.rules), self._cell(row, column)), self._by_id[column])

    def _forget(self, cells: Sequence[Sequence[str]]) -> None:
        places = [list(cell[:2]) for cell in cells]
        kept = [one for one in self._refused() if one["cell"] not in places]
        self.session.view[f"refused:{self._key}"] = kept

    def _first_row(self) -> int:
        """The page follows the selected row."""
        at = self.selected if self.pick else self.session.seen(f"page:{self._key}", "")
        return self._rows.index(at) // PAGE_ROWS * PAGE_ROWS if at in self._rows else 0

    def _turn_to(self, first: str) -> None:
        (self.pick or self.session.setter(f"page:{self._key}"))(self._rows[int(first)])

    def _title(self, key: str) -> str:
        return label(self._game, self.path[0], key) if len(self.path) == 1 else key

    def _heading(self, key: str, column: GridColumn) -> dict[str, Any]:
        shape = column.shape
        heading: dict[str, Any] = {"id": key, "label": column.label, "help": column.help}
        options = self._choices.options(shape) if values.is_closed(shape) else None
        if options is not None and len(options) <= PAGE_ROWS:
            blank = [("", "")] if column.default is None else []
            return heading | {"kind": "choice", "options": blank + [one[:2] for one in options]}
        if shape.kind == "ref" or (shape.kind == "flag" and column.default is None):
            return heading | {"kind": "text"}  # a tick could not be left blank
        return heading | {"kind": "number" if shape.kind == "either" else shape.kind}

    def _row(self, key: str, assumed: Assumed) -> dict[str, Any]:
        entry, old = self._all[key], raw(data_of(self._base), (*self.path, key))
        cells = []
        for column in self.columns:
            value = raw(entry, column.path)
            cell: dict[str, Any] = {"text": _text(value, column)}
            if value is None:
                cell["implied"] = True
            if old is not entry and old is not None and (was := raw(old, column.path)) != value:
                unedited = _text(was, column)
                if unedited != cell["text"]:
                    cell["was"] = unedited
            if cell["text"] and (reason := assumed.reason((*self.path, key, *column.path))):
                cell["assumed"] = reason
            cells.append(cell)
        colour = nation_colour(self._game, key) if self.path == ("nations",) else None
        looks = {"label": self._title(key), "colour": colour, "added": old is None}
        if self.path[0] in _NAMED_RULES and len(self.columns) <= _FEW_COLUMNS:
            effects = getattr(self._game, self.path[0])[key].effects.values()
            looks["about"] = " ".join(describe_effect(self._game, effect) for effect in effects)
        return {"id": key, "cells": cells, **looks}

    def _act(self, action: dict[str, Any]) -> None:
        session = self.session
        if "select" in action:
            if self.pick and action["select"] in self._all:
                self.pick(action["select"])
        elif "forget" in action:
            session.problem = None
            self._forget([action["forget"]])
        elif "reset" in action:
            paths = [self._cell(*cell) for cell in action["reset"]]
            session.write((path, raw(data_of(self._base), path)) for path in paths)
            self._forget(action["reset"])
        else:
            self._write(list(self._pasted(action)) if "paste" in action else action["cells"])

    def _cell(self, row: str, column: str) -> Path:
        if row not in self._all or column not in self._by_id:
            raise RulesError("That cell is no longer in the table. Type it again.")
        return (*self.path, row, *self._by_id[column].path)

    def _pasted(self, action: dict[str, Any]) -> Iterator[tuple[str, str, str]]:
        (row, column), ids = action["at"], list(self._by_id)
        if row not in self._rows or column not in ids:
            raise RulesError("That cell is no longer in the table. Paste again.")
        shape = self._by_id[column].shape
        return placed(
            action["paste"],
            {key: self._title(key) for key in self._all},
            {key: one.label for key, one in self._by_id.items()},
            (self._rows[self._rows.index(row) :], ids[ids.index(column) :]),
            on_a_number=shape.kind in ("number", "either", "flag"),
        )

    def _write(self, cells: Sequence[Sequence[str]]) -> None:
        """Write all of the cells or none, and say which one is at fault."""
        self.session.problem = None
        self._forget(cells)
        writes: dict[Path, Any] = {}
        cell: Sequence[str] = ()
        try:
            for cell in cells:
                path, column = self._cell(*cell[:2]), self._by_id[cell[1]]
                old = raw(data_of(self.session.rules), path)
                if str(cell[2]) == _text(old, column):
                    continue
                writes[path] = self._choices.parse(column.shape, str(cell[2]))
                if writes[path] is None and not column.path:
                    raise RulesError("This cannot be blank. Type a value, or remove the row.")
            self.session.write(writes.items())
            if self.pick and len(cells) == 1:
                self.pick(cell[0])
        except RulesError as error:
            named = (
                one for one in cells if error.address and self._cell(*one[:2]) == error.address
            )
            row, column_id, typed = next(named, cell)
            kept = "Nothing in the block was changed." if len(cells) > 1 else "The old value stays."
            elsewhere = error.address and error.address[: len(self.path) + 1] != (*self.path, row)
            text = (
                f"{problem_in_names(self._game, str(error if elsewhere else error.problem))} {kept}"
            )
            self.session.problem = Refusal(self._key, text, typed, (row, column_id))
            if row in self._all and column_id in self._by_id:
                cell_now = {"cell": [row, column_id], "over": self._text_at(row, column_id)}
                self.session.view[f"refused:{self._key}"].append(
                    cell_now | {"typed": typed, "text": text}
                )


def _text(value: Any, column: GridColumn) -> str:
    if isinstance(value, dict):
        return "ƒ(…)"
    return as_typed(column.default if value is None else value)
