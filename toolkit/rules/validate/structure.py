"""Plain data to a validated node, with pydantic's complaints put in a designer's words."""

from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from toolkit.rules.errors import RulesError, did_you_mean, suggest
from toolkit.rules.model.effects.vocabulary import EFFECTS
from toolkit.rules.model.fields import Node
from toolkit.rules.shapes import Shape, members, stat_shape
from toolkit.text.numbers import plural

N = TypeVar("N", bound=Node)

_EXPECTED = {
    "bool_type": "true or false",
    "dict_type": "entries of the form `name: value`",
    "model_type": "entries of the form `name: value`",
    "tuple_type": "a list in square brackets",
    "string_type": "text",
}


def validate(node: type[N], data: Any) -> N:
    """Build a node, or raise a `RulesError` for the most telling fault."""
    try:
        return node.model_validate(data)
    except ValidationError as error:
        # A misspelt key also shows as a missing one, and the misspelling is the better clue.
        fault = min(error.errors(), key=lambda fault: fault["type"] == "missing")
        raise _in_words(node, fault) from None


def _in_words(node: type[Node], fault: ErrorDetails) -> RulesError:
    keys = [key for key in fault["loc"] if key != "[key]"]
    address = tuple(
        str(key + 1) if isinstance(key, int) else key for key in keys if not _is_tag(key)
    )
    kind, given = fault["type"], fault["input"]
    parent = _node_at(node, keys[:-1] if keys and not _is_tag(keys[-1]) else keys[:-2])
    fields = members(parent) if parent else {}
    if kind == "extra_forbidden":
        return RulesError(f"This key is unknown. {suggest(keys[-1], fields)}", address)
    if kind == "missing":
        wanted = fields[address[-1]].help if address[-1] in fields else ""
        return RulesError(f"This is missing; add it. {wanted}".strip(), address)
    if kind == "no_verb":
        first = next(iter(given), "") if isinstance(given, dict) else given
        cure = suggest(first, EFFECTS)
        return RulesError(f"An effect needs a verb as one of its keys. {cure}", address)
    if kind == "value_error":
        problem = str(fault["ctx"]["error"])
        if parent and stat_shape(parent) and address and address[-1] not in fields:
            hint = did_you_mean(address[-1], fields)
            problem += f" If this is not a stat: {hint}" if hint else ""
        return RulesError(problem, address)
    if kind in ("too_short", "too_long"):
        limit = fault["ctx"].get("min_length") or fault["ctx"]["max_length"]
        bound = "at least" if kind == "too_short" else "at most"
        return RulesError(f"This takes {bound} {plural(limit, 'entry', 'entries')}.", address)
    expected = _EXPECTED.get(kind) or fault.get("ctx", {}).get("expected")
    cure = f"Write {expected}." if expected else f"{fault['msg']}."
    return RulesError(f"{repr(given)[:80]} does not fit here. {cure}", address)


def _is_tag(key: str | int) -> bool:
    return isinstance(key, str) and key.startswith("<") and key.endswith(">")


def _node_at(node: type[Node], keys: list[str | int]) -> type[Node] | None:
    shape: Shape | None = Shape("node", node=node)
    for key in keys:
        if shape is None:
            break
        if shape.kind == "node":
            member = members(shape.node).get(str(key))
            shape = member.shape if member else stat_shape(shape.node)
        elif shape.kind == "either":
            nodes = [part for part in shape.parts if part.kind == "node"]
            named = [part for part in nodes if f"<{getattr(part.node, 'verb', '')}>" == key]
            shape = next(iter(named or nodes), None)
        else:
            shape = shape.parts[-1] if shape.parts else None
    return shape.node if shape and shape.kind == "node" else None
