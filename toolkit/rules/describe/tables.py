"""What the rows and columns of a table of numbers stand for, as the formulas that read it show."""

from toolkit.rules.describe.labels import words
from toolkit.rules.model.amounts import Formula
from toolkit.rules.model.game import Game
from toolkit.rules.references import EFFECT_SECTIONS, nodes
from toolkit.text.numbers import exact


def row_heading(game: Game, table: str) -> str:
    """The name of the parameter that picks the row; empty if none does."""
    return words(_pickers(game, table).get("row", ""))


def table_in_words(game: Game, table: str) -> str:
    return " ".join(
        f"Each {axis} is for a number of “{name}”, which is now {exact(game.parameters[name])}."
        for axis, name in _pickers(game, table).items()
    )


def _pickers(game: Game, table: str) -> dict[str, str]:
    sections = (getattr(game, key) for key in (*EFFECT_SECTIONS, "objectives", "missions"))
    return {
        axis: name
        for section in sections
        for _, node in nodes(section)
        if isinstance(node, Formula) and node.table == table
        for axis, name in (("row", node.row), ("column", node.column))
        if name is not None and name in game.parameters
    }
