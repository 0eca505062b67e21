"""The declarations as a plain tree, for everything that walks a ruleset: checks and editors."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from toolkit.rules.model.fields import Limits, Node, OneOrMore, Ref, WithStats

Kind = Literal[
    "node", "mapping", "list", "pair", "either", "number", "flag", "choice", "ref", "text"
]
_KINDS_BY_TYPE: dict[type, tuple[Kind, ...]] = {
    str: ("ref", "text", "choice"),
    tuple: ("pair", "list"),
    dict: ("mapping",),
}


@dataclass(frozen=True)
class Shape:
    """What may stand at an address.

    `parts` holds a mapping's key and value, a list's entry, a pair's halves, or the forms of an
    `either`, such as the effects or the three forms of an amount.
    """

    kind: Kind
    parts: tuple[Shape, ...] = ()
    node: type[Node] = Node
    limits: Limits = field(default_factory=Limits)
    ref: Ref = field(default_factory=lambda: Ref(""))
    choices: tuple[str, ...] = ()
    may_be_single: bool = False
    """Whether a list may be written as its only entry."""

    def form_of(self, value: object) -> Shape:
        """The form of an `either` that a validated value has; any other shape itself."""
        if self.kind != "either":
            return self
        if isinstance(value, Node):
            return Shape("node", node=type(value))
        kinds = _KINDS_BY_TYPE.get(type(value), ("number",))
        return next((part for part in self.parts if part.kind in kinds), self.parts[0])


@dataclass(frozen=True)
class Member:
    """A declared field of a node."""

    attribute: str
    shape: Shape
    help: str
    required: bool
    default: Any


STAT_KEY = Shape("ref", ref=Ref("stat"))


@cache
def members(node: type[Node]) -> dict[str, Member]:
    """A node's fields by the key that files use. An effect's verb comes first."""
    node.model_rebuild()
    found = {
        info.alias or name: Member(
            name,
            _shape(info.annotation, tuple(info.metadata)),
            " ".join((info.description or "").split()),
            info.is_required(),
            None if info.is_required() else info.get_default(call_default_factory=True),
        )
        for name, info in node.model_fields.items()
    }
    rank = {getattr(node, "verb", ""): 0, "whose": 2, "when": 3} if hasattr(node, "verb") else {}
    rank.setdefault("enabled", 4 if rank else 1)
    return dict(sorted(found.items(), key=lambda item: rank.get(item[0], 1)))


@cache
def stat_shape(node: type[Node]) -> Shape | None:
    """The shape of the stats that a node takes as further keys, if it takes any."""
    if not issubclass(node, WithStats):
        return None
    declared = next(
        base.__annotations__["__pydantic_extra__"]
        for base in node.__mro__
        if "__pydantic_extra__" in base.__annotations__
    )
    return _shape(get_args(declared)[1])


def children(value: Any, shape: Shape) -> Iterator[tuple[str, Any, Shape]]:
    """The key, value and shape of each entry of a validated node or mapping."""
    if isinstance(value, Node):
        for key, member in members(type(value)).items():
            yield key, getattr(value, member.attribute), member.shape
        if isinstance(value, WithStats) and (stat := stat_shape(type(value))):
            for key, number in value.stats.items():
                yield key, number, stat
    elif isinstance(value, dict):
        for key, entry in value.items():
            yield key, entry, shape.form_of(value).parts[1]


def written(node: Node) -> Iterator[tuple[str, Any, Shape]]:
    """Like `children`, but only what the data gave: the rest are defaults, and need no checks."""
    given = node.model_fields_set
    for key, member in members(type(node)).items():
        if member.attribute in given:
            yield key, getattr(node, member.attribute), member.shape
    if node.__pydantic_extra__ and (stat := stat_shape(type(node))):
        for key, number in node.__pydantic_extra__.items():
            yield key, number, stat


def _shape(annotation: Any, marks: tuple[Any, ...] = ()) -> Shape:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _shape(arguments[0], (*marks, *arguments[1:]))
    for mark in marks:
        if isinstance(mark, Limits):
            return Shape("number", limits=mark)
        if isinstance(mark, Ref):
            return Shape("ref", ref=mark)
    if origin in (Union, UnionType):
        forms = tuple(_shape(form) for form in arguments if form is not NoneType)
        return forms[0] if len(forms) == 1 else Shape("either", forms)
    if origin is Literal:
        return Shape("choice", choices=arguments)
    if origin is dict:
        return Shape("mapping", tuple(map(_shape, arguments)))
    if origin is tuple:
        if arguments[-1] is Ellipsis:
            single = any(isinstance(mark, OneOrMore) for mark in marks)
            return Shape("list", (_shape(arguments[0]),), may_be_single=single)
        return Shape("pair", tuple(map(_shape, arguments)))
    if isinstance(annotation, type) and issubclass(annotation, Node):
        return Shape("node", node=annotation)
    if annotation in (bool, str):
        return Shape("flag" if annotation is bool else "text")
    raise TypeError(f"{annotation!r} has no shape; declare it with the types in model.fields")
