"""The editor of the tables of numbers that formulas read."""

from functools import partial

from toolkit.rules import RulesError
from toolkit.rules.describe.tables import row_heading, table_in_words
from toolkit.rules.internal import game_of
from toolkit.widgets import elements as ui
from toolkit.widgets.editors import entries
from toolkit.widgets.editors.grids import Grid, GridColumn
from toolkit.widgets.editors.headings import TableAxis, shapers
from toolkit.widgets.editors.starters import entry_shape
from toolkit.widgets.elements import Element, MenuItem, box
from toolkit.widgets.state.session import Session


def editor(session: Session) -> list[Element | None]:
    tables, name = game_of(session.rules).tables, entries.picked(session, "tables")
    adder = entries.adder(session, "tables")
    if not name:
        about = ui.note("Numbers by row and column, which formulas in effects read.")
        return [box("row", about, adder), ui.note("There are none yet.", "empty")]
    rows, path = tables[name], ("tables", name)
    grid = _grid(session, name)
    headings = [column.path[0] for column in grid.columns]

    def add_row(row: str) -> None:
        session.write([((*path, row), dict.fromkeys(headings, 0))])

    def add_column(heading: str) -> None:
        session.write(((*path, row, heading), 0) for row in rows)

    def remove_row(row: str) -> None:
        session.write([((*path, row), None)])

    def remove_column(heading: str) -> None:
        session.write(((*path, row, heading), None) for row in rows)

    choose = partial(entries.pick, session, "tables")
    picker = ui.select("tables:pick", name, [MenuItem(key, key) for key in tables], choose, "Table")
    shaping = shapers(
        "tables",
        TableAxis("row", list(rows), "Heading of the row", add_row, remove_row),
        TableAxis("column", headings, "Heading of the column", add_column, remove_column),
    )
    top = box("row", picker, entries.actions(session, "tables", name), grid.finder(), adder)
    asking = entries.removal_question(session, "tables", name)
    return [top, asking, _about(session, name), grid.table(), shaping]


def one_table(name: str, session: Session) -> Element:
    """The cells of one table, with nothing that changes its shape."""
    if name not in game_of(session.rules).tables:
        raise RulesError(f"The table “{name}” is no longer in the rules.")
    return box("editor", ui.heading(name), _about(session, name), _grid(session, name).table())


def _about(session: Session, name: str) -> Element | None:
    return ui.note(table_in_words(game_of(session.rules), name))


def _grid(session: Session, name: str) -> Grid:
    rows = game_of(session.rules).tables[name].values()
    headings = dict.fromkeys(heading for row in rows for heading in row)
    number = entry_shape("tables").parts[1].parts[1]
    columns = [GridColumn((heading,), heading, number) for heading in headings]
    return Grid(session, ("tables", name), row_heading(game_of(session.rules), name), columns)
