"""A JSON Schema for ruleset files, with which a text editor can complete keys and mark faults.

A file may be a variant that holds only differences, so no key is required, any value may be `null`
and any mapping may say `replace`. `python -m toolkit.rules.schema` prints it.
"""

import json
from typing import Any

from toolkit.rules.merge import REPLACE
from toolkit.rules.model.effects.vocabulary import EFFECTS
from toolkit.rules.model.fields import LARGEST_NUMBER, Node
from toolkit.rules.model.game import FORMAT, Game
from toolkit.rules.shapes import Shape, members, stat_shape

Schema = dict[str, Any]
_LEVELS_SPREAD = 4
_REPLACE = {"type": "boolean", "description": "Discard what is inherited here."}


def schema_text() -> str:
    return _laid_out(schema()) + "\n"


def _laid_out(value: Any, indent: str = "") -> str:
    """JSON with a line for each key of a ruleset, so that a change to one is a one-line diff."""
    inner = indent + " "
    if not isinstance(value, dict) or len(indent) >= _LEVELS_SPREAD:
        return json.dumps(value)
    lines = (f"{inner}{json.dumps(key)}: {_laid_out(part, inner)}" for key, part in value.items())
    return "{\n" + ",\n".join(lines) + f"\n{indent}}}"


def schema() -> Schema:
    definitions: Schema = {}
    top = _node(Game, definitions)
    header = {
        "format": {"const": FORMAT, "description": "The version of the file format."},
        "extends": {
            "type": "string",
            "description": "The bundled id or the file to which this one adds its differences.",
        },
    }
    return top | {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "wargame-toolkit ruleset",
        "description": "The rules of a game, or their differences from another ruleset.",
        "type": "object",
        "properties": header | top["properties"],
        "definitions": dict(sorted(definitions.items())),
    }


def _of(shape: Shape, definitions: Schema) -> Schema:
    """The schema of a shape, or of `null` in its place."""
    parts = [] if _is_effect(shape) else [_of(part, definitions) for part in shape.parts]
    match shape.kind:
        case "node":
            return _reference(shape.node, definitions)
        case "mapping":
            entries = {"properties": {REPLACE: _REPLACE}, "additionalProperties": parts[1]}
            return {"type": ["object", "null"], **entries}
        case "list":
            listed = {"type": ["array", "null"], "items": parts[0]}
            return {"anyOf": [listed, parts[0]]} if shape.may_be_single else listed
        case "pair":
            size = {"minItems": len(parts), "maxItems": len(parts)}
            return {"type": ["array", "null"], "items": parts, **size}
        case "either":
            return {"anyOf": parts} if parts else _effect(definitions)
        case "number":
            limits = shape.limits
            bounds = {"minimum": limits.least, "maximum": limits.most}
            stated = {key: bound for key, bound in bounds.items() if abs(bound) < LARGEST_NUMBER}
            return {"type": ["integer" if limits.whole else "number", "null"], **stated}
        case "flag":
            return {"type": ["boolean", "null"]}
        case "choice":
            return {"enum": [*shape.choices, None]}
    return {"type": ["string", "number", "null"]}


def _is_effect(shape: Shape) -> bool:
    return shape.kind == "either" and hasattr(shape.parts[0].node, "verb")


def _reference(node: type[Node], definitions: Schema) -> Schema:
    name = getattr(node, "verb", node.__name__)
    if name not in definitions:
        definitions[name] = {}  # a formula holds formulas
        definitions[name] = _node(node, definitions)
    return {"$ref": f"#/definitions/{name}"}


def _node(node: type[Node], definitions: Schema) -> Schema:
    properties = {
        key: {"description": member.help, **_beside_help(_of(member.shape, definitions))}
        for key, member in members(node).items()
    }
    stat = stat_shape(node)
    # An effect that changes its verb removes the keys of the old one.
    others = {"type": "null"} if hasattr(node, "verb") else False
    return {
        "description": _summary(node),
        "type": ["object", "null"],
        "properties": properties | {REPLACE: _REPLACE},
        "additionalProperties": _of(stat, definitions) if stat else others,
    }


def _beside_help(form: Schema) -> Schema:
    """In this draft, a `$ref` hides the keys beside it."""
    return {"allOf": [form]} if "$ref" in form else form


def _effect(definitions: Schema) -> Schema:
    if "Effect" not in definitions:
        given = {"not": {"type": "null"}}
        definitions["Effect"] = {
            "description": "One thing that a rule changes. Its verb tells which kind it is.",
            "type": ["object", "null"],
            "properties": {verb: {"description": _summary(kind)} for verb, kind in EFFECTS.items()},
            "allOf": [
                {
                    "if": {"required": [verb], "properties": {verb: given}},
                    "then": _reference(kind, definitions),
                }
                for verb, kind in EFFECTS.items()
            ],
        }
    return {"$ref": "#/definitions/Effect"}


def _summary(node: type[Node]) -> str:
    return " ".join((node.__doc__ or "").split())


if __name__ == "__main__":
    print(schema_text(), end="")
