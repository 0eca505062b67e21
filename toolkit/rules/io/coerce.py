"""Words from a file to numbers, flags and names, by what the rules expect at each address."""

from typing import Any

from toolkit.rules.errors import RulesError, suggest
from toolkit.rules.merge import REPLACE
from toolkit.rules.model.effects.vocabulary import verb_among
from toolkit.rules.shapes import Shape, members, stat_shape
from toolkit.text.typed_numbers import plain_number

FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
TEXT = Shape("text")


class Quoted(str):
    """Text that was written as text, and stays so wherever text may stand."""

    __slots__ = ()


BLANK = Quoted("")
"""Nothing after a colon. Told from an empty text by identity."""


def typed(value: Any, shape: Shape, base: Any = None, address: tuple[str, ...] = ()) -> Any:
    """A file's value as rule data. `base` is what it is laid over.

    What does not fit is passed on for validation to explain.
    """
    if value is BLANK:
        return _blank(shape, address)
    shape = form(shape, value, base)
    if isinstance(value, dict):
        return _typed_entries(value, shape, base if isinstance(base, dict) else {}, address)
    if isinstance(value, list):
        parts = shape.parts if shape.kind in ("list", "pair") else (TEXT,)
        return [
            typed(entry, parts[min(place, len(parts) - 1)], None, (*address, str(place + 1)))
            for place, entry in enumerate(value)
        ]
    if not isinstance(value, str):
        is_name = shape.kind in ("text", "ref") and type(value) in (int, float)
        return str(value) if is_name else value
    if shape.kind == "number" and (figure := plain_number(value)) is not None:
        return figure
    if shape.kind == "flag":
        return FLAGS.get(value.lower(), str(value))
    if shape.kind == "choice":
        return next((c for c in shape.choices if str(c).lower() == value.lower()), str(value))
    return str(value)


def form(shape: Shape, value: Any, base: Any = None) -> Shape:
    """The shape that an unvalidated value has, where several may stand."""
    if shape.kind == "list" and not isinstance(value, list):
        return form(shape.parts[0], value, base)
    if shape.kind != "either":
        return shape
    if isinstance(value, dict):
        verbs = {getattr(part.node, "verb", None): part for part in shape.parts}
        inherited = base if isinstance(base, dict) and not _replaces(value) else {}
        verb = verb_among(key for key in (*inherited, *value) if value.get(key, True) is not None)
        if verb and verb in verbs:
            return verbs[verb]
        kinds = ["mapping", "node", "either", "list"]
    elif isinstance(value, list):
        kinds = ["pair", "list", "either"]
    else:
        kinds = _scalar_kinds(shape, value)
    chosen = (part for kind in kinds for part in shape.parts if part.kind == kind)
    return form(next(chosen, TEXT), value, base)


def entry_shape(shape: Shape, key: str) -> Shape | None:
    """What may stand under a key of a node or mapping."""
    if shape.kind == "mapping":
        return shape.parts[1]
    if shape.kind != "node":
        return None
    member = members(shape.node).get(key)
    return member.shape if member else stat_shape(shape.node)


def _scalar_kinds(shape: Shape, value: Any) -> list[str]:
    word = str(value).lower()
    names = ["ref", "text", "choice", "either", "list"]
    if any(word == str(choice).lower() for part in shape.parts for choice in part.choices):
        names.insert(0, "choice")
    literal = []
    if plain_number(word) is not None:
        literal = ["number"]
    elif word in FLAGS:
        literal = ["flag"]
    return [*names, *literal] if isinstance(value, Quoted) else [*literal, *names]


def _replaces(entries: dict[str, Any]) -> bool:
    return FLAGS.get(str(entries.get(REPLACE)).lower(), False)


def _typed_entries(
    entries: dict[str, Any], shape: Shape, base: dict[str, Any], address: tuple[str, ...]
) -> dict[str, Any]:
    if REPLACE in entries and _replaces(entries):
        base = {}
    data: dict[str, Any] = {}
    for key, value in entries.items():
        if key == REPLACE and type(value) is str and value.lower() in FLAGS:
            data[key] = FLAGS[value.lower()]
        elif value is None:
            _check_removal(key, shape, base, address)
            data[key] = None
        else:
            data[key] = typed(
                value, entry_shape(shape, key) or TEXT, base.get(key), (*address, key)
            )
    return data


def _check_removal(key: str, shape: Shape, base: dict[str, Any], address: tuple[str, ...]) -> None:
    """A `null` under a mistyped key would otherwise be silently ignored."""
    if key not in base and key not in (members(shape.node) if shape.kind == "node" else ()):
        cure = suggest(key, base) if base else "Delete this entry."
        problem = f"`null` removes an inherited entry, but there is none by this name. {cure}"
        raise RulesError(problem, (*address, key))


def _blank(shape: Shape, address: tuple[str, ...]) -> Any:
    """To YAML a blank is `null`, but an empty heading is never meant to remove a section."""
    if shape.kind == "mapping" or (shape.kind == "node" and len(address) == 1):
        return {}
    if shape.kind == "text":
        return ""
    cure = "Write its value, or `null` to remove it"
    empty = {"node": ", or `{}` for an entry without details", "list": ", or `[]` for none"}
    raise RulesError(f"Nothing is written here. {cure}{empty.get(shape.kind, '')}.", address)
