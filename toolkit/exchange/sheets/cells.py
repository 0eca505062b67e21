"""One value of the rules as one cell, and back.

A cell is a number, a flag or plain text wherever it can be. A list or mapping is written as in
YAML without the outer brackets, and text that a cell would spoil is put in double quotes.
"""

import re
from contextlib import suppress
from typing import Any

from toolkit.exchange.sheets.grid import Cell, Unreadable, as_text, trimmed
from toolkit.exchange.sheets.numbers import read_number
from toolkit.rules.errors import RulesError
from toolkit.rules.io.coerce import Quoted
from toolkit.rules.io.yaml.reader import parse
from toolkit.rules.io.yaml.writer import inline, quoted
from toolkit.rules.shapes import Shape
from toolkit.text.typed_numbers import Mark

NOTE = "#"
"""Begins the name of a sheet, column or row that holds the designer's own notes."""

_MORE_FLAGS = {"1": True, "x": True, "y": True, "✓": True, "0": False, "n": False, "-": False}


def text_cell(text: str) -> str:
    is_safe = trimmed(text) == text and text.replace("\n", "").isprintable()
    return text if is_safe and not text.startswith(('"', NOTE)) else quoted(text)


def cell_text(cell: Cell) -> str:
    if isinstance(cell, Unreadable):
        raise RulesError(cell.problem)
    text = as_text(cell)
    if len(text) > 1 and text[0] == text[-1] == '"':
        with suppress(RulesError):
            if isinstance(value := parse(text, "").value, str):
                return str(value)
    return text


def is_note(cell: Cell) -> bool:
    return isinstance(cell, str) and cell.startswith(NOTE)


def to_cell(value: Any, shape: Shape) -> Cell:
    if shape.kind in ("text", "ref"):
        return text_cell(str(value))
    if shape.kind == "list" and not isinstance(value, list):
        value = [value]
    if isinstance(value, int | float):
        # A file stores 16 digits of a number, and a few floats need 17.
        return value if float(f"{value:.16g}") == value else repr(value)
    text = inline(value)
    if value and isinstance(value, dict | list) and text[1] != "[":
        text = text if isinstance(value, list) and shape.kind == "either" else text[1:-1]
    return text


def from_cell(cell: Cell, shape: Shape, decimal_mark: Mark | None = None) -> Any:
    """What a cell says, in the form that `typed` takes."""
    text = cell_text(cell)
    kinds = {part.kind for part in shape.parts} if shape.kind == "either" else {shape.kind}
    if kinds <= {"text", "ref", "choice"}:
        return Quoted(text)
    if shape.kind == "flag":
        return _MORE_FLAGS.get(text.lower(), text)
    if not isinstance(cell, str):
        return [cell] if shape.kind == "list" else cell
    if "number" in kinds and (figure := read_number(cell, decimal_mark)) is not None:
        return figure
    if shape.kind in ("list", "pair"):
        return _bracketed(cell, "[]")
    if shape.kind in ("mapping", "node") or (shape.kind == "either" and cell[0] in "{["):
        return _bracketed(cell, "[]" if cell[0] == "[" else "{}")
    if kinds & {"mapping", "node"} and ":" in cell:
        return _bracketed(cell, "{}")
    return text if text == cell else Quoted(text)


def _bracketed(text: str, brackets: str) -> Any:
    text = re.sub(r",?\n\s*", ", ", text).replace("\xa0", " ")
    if text[0] + text[-1] == brackets:
        with suppress(RulesError):
            return parse(text, "").value
    try:
        return parse(f"{brackets[0]}{text}{brackets[1]}", "").value
    except RulesError as error:
        example = "first, second" if brackets == "[]" else "name: value, other: value"
        cure = f"Write it like `{example}`."
        raise RulesError(f"{text[:60]!r} cannot be read. {cure} {error.problem}") from None
