"""Controls for single values, and for short lists of them."""

from functools import partial
from typing import Any

from toolkit.rules.merge import as_list
from toolkit.rules.shapes import Shape
from toolkit.widgets.editors.parsing import split_numbers
from toolkit.widgets.editors.slots import Slot
from toolkit.widgets.editors.values import Choices, is_amount, is_closed
from toolkit.widgets.elements import (
    Element,
    MenuItem,
    box,
    button,
    entry,
    menu,
    prompt,
    select,
    span,
    tick,
)
from toolkit.widgets.wording import as_typed

_LONG_TEXTS = ("description", "note", "source")
_TAKE_PERCENT = ("checks", "question")


def single(
    choices: Choices,
    shape: Shape,
    slot: Slot,
    label: str,
    default: Any = None,
    *,
    optional: bool = False,
) -> Element:
    """A control for a number, an amount, a flag, a choice, a name or a text."""
    value = default if slot.value is None else slot.value

    def give(typed: str) -> None:
        slot.put(choices.parse(shape, typed, percent=slot.path[0] in _TAKE_PERCENT))

    if shape.kind == "flag" and value is not None and not (optional and default is None):
        return tick(slot.key, bool(value), slot.put, label)
    if shape.kind == "flag" or is_closed(shape):
        yes_no = [MenuItem("yes", "yes"), MenuItem("no", "no")]
        options = yes_no if shape.kind == "flag" else choices.fitting(shape, slot.path, value)
        blank = [MenuItem("", "–")] if value is None or (optional and default is None) else []
        return select(slot.key, as_typed(value), [*blank, *options], give, label)
    if shape.kind == "number" or is_amount(shape):
        style = "number"
    else:
        style = "long" if slot.path[-1] in _LONG_TEXTS else ""
    text, unwritten = as_typed(slot.value), as_typed(default)
    return entry(slot.key, text, give, label, style, placeholder=unwritten)


def numbers(choices: Choices, shape: Shape, slot: Slot, label: str) -> Element:
    """A list of numbers, typed in one field."""

    def give(typed: str) -> None:
        parts = split_numbers(typed, whole=shape.limits.whole)
        slot.put([choices.parse(shape, part) for part in parts] or None)

    return entry(slot.key, as_typed(slot.value), give, label)


def chips(choices: Choices, shape: Shape, slot: Slot, label: str, default: Any) -> Element:
    """A list of names, in order. `default` is what it holds while nothing is written."""
    items = [str(item) for item in as_list(default if slot.value is None else slot.value)]

    def chip(index: int) -> Element:
        text, rest = choices.text(shape, items[index]), items[:index] + items[index + 1 :]
        remove = button(
            f"{slot.key}:remove:{items[index]}:{items[:index].count(items[index])}",
            "×",
            lambda: slot.put(None if not rest and default == () else rest),
            "icon",
            label=f"Remove {text}",
        )
        return span("chip", text, remove)

    def add(name: str) -> None:
        narrows = items == ["all"] and not name.startswith("not ")
        slot.put([name] if narrows else [*items, name])

    key = f"{slot.key}:add"
    if is_closed(shape):
        unused = [one for one in choices.fitting(shape, slot.path) if one.value not in items]
        adder = menu(key, "Add", unused, add)
    else:
        adder = prompt(key, "Add", label, add)
    return box("chips", *map(chip, range(len(items))), adder, role="group", aria_label=label)


def remover(slot: Slot, name: str) -> Element:
    return button(
        f"{slot.key}:remove", "×", partial(slot.put, None), "icon", label=f"Remove {name}"
    )
