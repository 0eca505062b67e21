"""The buttons that add and remove the rows and columns of a table."""

from typing import NamedTuple

from toolkit.rules import RulesError
from toolkit.widgets import elements as ui
from toolkit.widgets.elements import Element, MenuItem, box


class TableAxis(NamedTuple):
    """Those of the rows, or those of the columns."""

    noun: str
    names: list[str]
    question: str
    add: ui.Give
    remove: ui.Give

    def adder(self, key: str) -> Element:
        def add(name: str) -> None:
            if name in self.names:
                raise RulesError(f"The table already has “{name}”. Pick another heading.")
            self.add(name)

        return ui.prompt(f"{key}:add-{self.noun}", f"Add {self.noun}", self.question, add)

    def remover(self, key: str) -> Element:
        text, options = f"Remove {self.noun}", [MenuItem(name, name) for name in self.names]
        return ui.menu(f"{key}:remove-{self.noun}", text, options, self.remove, "small")


def shapers(key: str, rows: TableAxis, columns: TableAxis) -> Element:
    return box(
        "chips", rows.adder(key), columns.adder(key), rows.remover(key), columns.remover(key)
    )
