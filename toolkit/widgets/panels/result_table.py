"""The tables of any result, a page at a time, with each number in its unit."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from toolkit.economy.results.explain import source_name
from toolkit.economy.results.income import Income
from toolkit.results import Result, figures_of
from toolkit.rules.addresses import dotted
from toolkit.rules.model.game import Game
from toolkit.text.numbers import Scale, figure, number
from toolkit.widgets import elements as ui
from toolkit.widgets.elements import Child, MenuItem, box, span
from toolkit.widgets.state.session import Session
from toolkit.widgets.wording import column_name, named

if TYPE_CHECKING:
    import pandas as pd

_PAGE_ROWS = 400
_DIGITS = 4
_CHANCE_COLUMNS = ("chance", "by_round", "attacker_wins", "defender_holds")
"""Headings that the engines fix. Whatever a designer has named follows them, after a dot."""
_ROW_FIGURE_COLUMNS = ("value", "low", "high", "before", "after", "change")
"""These are in the unit of the figure that their row names."""
_BOOKS: "dict[str, Callable[[Income], pd.DataFrame]]" = {
    "Income": Income.to_frame,
    "Purchases": lambda plan: plan.spending,
    "Treasury": lambda plan: plan.treasury,
    "Army": lambda plan: plan.army,
}


class TablePlace(NamedTuple):
    """Which of a card's tables is open, and at which row."""

    card: str
    table: str
    first: int

    @classmethod
    def of(cls, session: Session, card: str) -> "TablePlace":
        return cls(
            card, session.chosen(f"view:{card}:table", _BOOKS), session.seen(f"row:{card}", 0)
        )


def result_table(session: Session, game: Game, result: Result, place: TablePlace) -> list[Child]:
    scales = {dotted(tail): measure.scale for tail, measure in figures_of(result).items()}
    if not isinstance(result, Income):
        return frame_table(session, game, result.to_frame(), scales, place)

    def choose(name: str) -> None:
        session.view |= {f"view:{place.card}:table": name, f"row:{place.card}": 0}

    options = [MenuItem(name, name) for name in _BOOKS]
    books = ui.select(f"table:{place.card}", place.table, options, choose, "Table")
    return frame_table(session, game, _BOOKS[place.table](result), scales, place, books)


def frame_table(
    session: Session,
    game: Game,
    frame: "pd.DataFrame",
    scales: dict[str, Scale],
    place: TablePlace,
    chooser: Child = None,
) -> list[Child]:
    """`scales` has the units of the figures that a row or a column may name."""
    columns = list(map(str, frame.columns))

    def scale_of(column: str, row: dict[str, Any]) -> Scale:
        if column in _ROW_FIGURE_COLUMNS:
            return scales.get(row.get("address", row.get("figure", "")), Scale.NUMBER)
        if column.partition(".")[0] in _CHANCE_COLUMNS:
            return Scale.CHANCE
        return scales.get(column, Scale.NUMBER)

    first = place.first if 0 <= place.first < len(frame) else 0
    rows = []
    for values in frame.iloc[first : first + _PAGE_ROWS].astype(object).to_numpy().tolist():
        row = dict(zip(columns, values, strict=True))
        cells = zip(columns, values, strict=True)
        rows.append([_cell(game, column, value, scale_of(column, row)) for column, value in cells])
    pager = _pager(session, place.card, first, len(frame)) if len(frame) > _PAGE_ROWS else None
    table = ui.table([column_name(game, name) for name in columns], rows)
    top = box("row", chooser, pager) if chooser or pager else None
    return [top, table if rows else ui.note("There is nothing to list.", "empty")]


def _pager(session: Session, card: str, first: int, count: int) -> Child:
    def turn(row: str) -> None:
        session.view[f"row:{card}"] = int(row)

    def rows(start: int) -> str:
        return f"Rows {number(start + 1)} to {number(min(start + _PAGE_ROWS, count))}"

    pages = [
        MenuItem(str(at), f"{rows(at)} of {number(count)}") for at in range(0, count, _PAGE_ROWS)
    ]
    return ui.select(f"rows:{card}", str(first), pages, turn, "Rows shown")


def _cell(game: Game, column: str, value: Any, scale: Scale) -> Child:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float):
        return span("number", figure(value, scale, _DIGITS))
    if column in ("source", "item") and value is not None:
        return source_name(game, str(value))
    return "" if value is None else named(game, column, str(value))
