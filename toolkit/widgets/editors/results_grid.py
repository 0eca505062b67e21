"""A combat results table as a grid, which takes a whole table pasted from a spreadsheet."""

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import Any

from toolkit.rules import RulesError
from toolkit.rules.merge import Data, raw
from toolkit.rules.model.rolls import NO_EFFECT, span_of, threshold_of
from toolkit.widgets import elements as ui
from toolkit.widgets.editors.headings import TableAxis, shapers
from toolkit.widgets.editors.pasting import placed
from toolkit.widgets.editors.slots import Slot
from toolkit.widgets.elements import Element, box

_OPEN_ENDS = re.compile(r"^[≤≥]|(?<=\d)\s*(\+|or \w+)$")
"""As in `6+` and `1:3 or less`. The outermost rows and columns mean that anyway."""


def first_table(die: int) -> Data:
    """One to start from: the higher the roll and the odds, the better for the attacker."""
    codes, steps_up = ["AE", "AR", "EX", "DR", "DE"], {"1:2": 0, "1:1": 0, "2:1": 1, "3:1": 2}
    return {
        "rows": {
            str(roll + 1): {
                odds: codes[min(4 * roll // die + steps, 4)] for odds, steps in steps_up.items()
            }
            for roll in range(die)
        },
        "results": {
            "AE": {"name": "Attacker eliminated", "attacker": {"share": 1}},
            "AR": {"name": "Attacker retreats", "attacker": {"retreats": True}},
            "EX": {"name": "Exchange", "attacker": {"matches": 1}, "defender": {"share": 1}},
            "DR": {"name": "Defender retreats", "defender": {"retreats": True}},
            "DE": {"name": "Defender eliminated", "defender": {"share": 1}},
        },
    }


class ResultsGrid:
    """It writes through a slot, so a table whose codes are not all explained yet waits in view."""

    def __init__(self, table: Slot) -> None:
        self._table, self._slot = table, table.child("rows")
        cells, by = self._slot.entries, table.entries.get("by", "ratio")
        self._rows = _in_order(cells, lambda heading: span_of(heading).start)
        headings = dict.fromkeys(heading for row in cells.values() for heading in row)
        self._columns = _in_order(headings, lambda heading: threshold_of(heading, by))

    def element(self) -> Element:
        key = self._slot.key
        grid = {
            "is": "grid",
            "key": f"grid:{key}",
            "on": self._act,
            "label": "Roll",
            "refused": [],
            "selected": None,
            "columns": [{"id": c, "label": c, "help": "", "kind": "text"} for c in self._columns],
            "rows": list(map(self._row, self._rows)),
        }
        shaping = shapers(
            key,
            TableAxis(
                "row", self._rows, "The roll, such as 7 or 7-9", self._add_row, self._remove_row
            ),
            TableAxis(
                "column",
                self._columns,
                "The odds, such as 4:1",
                self._add_column,
                self._remove_column,
            ),
        )
        hint = ui.note("To replace the table, paste one with its headings into any cell.")
        return box("cards", grid, shaping, hint)

    def _row(self, roll: str) -> dict[str, Any]:
        cells = [self._cell(roll, column) for column in self._columns]
        is_added = self._slot.compared and raw(self._slot.was, (roll,)) is None
        return {"id": roll, "label": roll, "added": is_added, "cells": cells}

    def _cell(self, row: str, column: str) -> dict[str, str]:
        now, was = (raw(rows, (row, column)) or "" for rows in (self._slot.value, self._slot.was))
        is_changed = self._slot.compared and was and was != now
        return {"text": now, "was": was} if is_changed else {"text": now}

    def _act(self, action: dict[str, Any]) -> None:
        if "reset" in action:
            self._write((*at, raw(self._slot.was, tuple(at)) or "") for at in action["reset"])
        elif "paste" in action:
            self._paste(action["paste"], *action["at"])
        elif "cells" in action:
            self._write(action["cells"])

    def _write(self, cells: Iterable[Sequence[str]]) -> None:
        rows = {roll: dict(row) for roll, row in self._slot.entries.items()}
        for row, column, text in cells:
            self._check_there(row, column)
            rows[row][column] = str(text).strip()
        self._slot.put(rows)

    def _check_there(self, row: str, column: str) -> None:
        if row not in self._rows or column not in self._columns:
            raise RulesError("That cell is no longer in the table. Type it again.")

    def _paste(self, lines: Sequence[Sequence[str]], row: str, column: str) -> None:
        self._check_there(row, column)
        top, *body = lines
        codes = {*self._table.child("results").entries, *NO_EFFECT}
        if body and len(body[0]) > 1 and top[0].strip() not in codes and _are_rolls(body):
            self._replace(top[-(len(body[0]) - 1) :], body)
            return
        ahead = self._rows[self._rows.index(row) :], self._columns[self._columns.index(column) :]
        rows, columns = {one: one for one in self._rows}, {one: one for one in self._columns}
        self._write(list(placed(lines, rows, columns, ahead, on_a_number=False)))

    def _replace(self, top: Sequence[str], body: Sequence[Sequence[str]]) -> None:
        columns, rolls = list(map(_heading, top)), [_heading(line[0]) for line in body]
        for headings in (columns, rolls):
            if twice := [heading for heading in headings if headings.count(heading) > 1]:
                raise RulesError(f"Nothing was pasted: “{twice[0]}” is there twice. Keep one.")
        if any(len(line) != len(columns) + 1 for line in body):
            raise RulesError("Nothing was pasted: the rows differ in length. Copy the whole table.")
        rows = {
            roll: {column: text.strip() for column, text in zip(columns, line[1:], strict=True)}
            for roll, line in zip(rolls, body, strict=True)
        }
        table = self._table.entries | {"rows": rows}
        if any(":" in column for column in columns):
            table.pop("by", None)
        elif any(column.startswith(("+", "-", "−")) for column in columns):
            table["by"] = "difference"
        self._table.put(table)

    def _add_row(self, roll: str) -> None:
        self._slot.put(self._slot.entries | {roll: dict.fromkeys(self._columns, NO_EFFECT[0])})

    def _add_column(self, column: str) -> None:
        self._slot.put({n: row | {column: NO_EFFECT[0]} for n, row in self._slot.entries.items()})

    def _remove_row(self, roll: str) -> None:
        self._slot.child(roll).put(None)

    def _remove_column(self, column: str) -> None:
        self._slot.put({roll: _without(column, row) for roll, row in self._slot.entries.items()})


def _without(column: str, row: Data) -> Data:
    return {heading: cell for heading, cell in row.items() if heading != column}


def _heading(text: str) -> str:
    return _OPEN_ENDS.sub("", text.strip()).strip()


def _are_rolls(lines: Sequence[Sequence[str]]) -> bool:
    """Whether the lines begin with headings. One that is mistyped is still a heading."""
    return all(re.match(r"[-−]?\d", _heading(line[0])) for line in lines)


def _in_order(headings: Iterable[str], key: Callable[[str], float]) -> list[str]:
    """As they were written, while some heading cannot be read."""
    with suppress(ValueError):
        return sorted(headings, key=key)
    return list(headings)
