"""The table of any result, with each number in its unit."""

from typing import TYPE_CHECKING, Any

from toolkit.results import Result, figures_of
from toolkit.rules.addresses import dotted
from toolkit.rules.describe.labels import words
from toolkit.rules.model.game import Game
from toolkit.text.numbers import Scale, figure
from toolkit.text.words import provided
from toolkit.widgets import elements as ui
from toolkit.widgets.elements import Child, span
from toolkit.widgets.wording import named

if TYPE_CHECKING:
    import pandas as pd

_MOST_ROWS = 400
_DIGITS = 4
_CHANCE_COLUMNS = ("chance", "by_round", "attacker_wins", "defender_holds")
"""Headings that the engines fix. Whatever a designer has named follows them, after a dot."""
_ROW_FIGURE_COLUMNS = ("value", "low", "high", "before", "after", "change")
"""These are in the unit of the figure that their row names."""


def result_table(game: Game, result: Result) -> list[Child]:
    scales = {dotted(tail): measure.scale for tail, measure in figures_of(result).items()}
    return frame_table(game, result.to_frame(), scales)


def frame_table(game: Game, frame: "pd.DataFrame", scales: dict[str, Scale]) -> list[Child]:
    """`scales` has the units of the figures that a row or a column may name."""
    columns = list(map(str, frame.columns))

    def scale_of(column: str, row: dict[str, Any]) -> Scale:
        if column in _ROW_FIGURE_COLUMNS:
            return scales.get(row.get("address", row.get("figure", "")), Scale.NUMBER)
        if column.partition(".")[0] in _CHANCE_COLUMNS:
            return Scale.CHANCE
        return scales.get(column, Scale.NUMBER)

    rows = []
    for values in frame.head(_MOST_ROWS).astype(object).to_numpy().tolist():
        row = dict(zip(columns, values, strict=True))
        cells = zip(columns, values, strict=True)
        rows.append([_cell(game, column, value, scale_of(column, row)) for column, value in cells])
    more = provided(len(frame) > _MOST_ROWS, f"The first {_MOST_ROWS} of {len(frame):,} rows.")
    return [ui.table([words(name).replace(".", " ") for name in columns], rows), ui.note(more)]


def _cell(game: Game, column: str, value: Any, scale: Scale) -> Child:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if not isinstance(value, int | float):
        return "" if value is None else named(game, column, str(value))
    return span("number", figure(value, scale, _DIGITS))
