"""Any value of the rules in a few words, with names in place of ids."""

from typing import Any

from toolkit.rules.describe.labels import named, words
from toolkit.rules.describe.phrases import Words
from toolkit.rules.model.amounts import Formula
from toolkit.rules.model.fields import Node
from toolkit.rules.model.game import Game
from toolkit.rules.shapes import Shape, members, written
from toolkit.text.numbers import exact
from toolkit.text.words import joined


def in_words(game: Game, value: Any, shape: Shape) -> str:
    """Empty for a value that says nothing."""
    shape = shape.form_of(value)
    if isinstance(value, Formula):
        return Words(game).amount(value)
    if isinstance(value, Node):
        fields = members(type(value))
        return ", ".join(
            f"{words(key).lower() if key in fields else Words(game).stat(key)} "
            + _nested(game, entry, inner)
            for key, entry, inner in written(value)
            if key != "name"
        )
    if isinstance(value, dict):
        keys, inner = shape.parts
        return ", ".join(
            f"{named(game, keys.ref.kind, key)} {_nested(game, entry, inner)}"
            for key, entry in value.items()
        )
    if isinstance(value, tuple):
        shapes = shape.parts if shape.kind == "pair" else shape.parts * len(value)
        return joined(_nested(game, *pair) for pair in zip(value, shapes, strict=True))
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float):
        return exact(value)
    if shape.kind == "choice":
        return str(value or "").replace("_", " ")
    return "" if value is None else named(game, shape.ref.kind, value)


def _nested(game: Game, value: Any, shape: Shape) -> str:
    text = in_words(game, value, shape)
    return f"({text})" if isinstance(value, Node | dict) else text
