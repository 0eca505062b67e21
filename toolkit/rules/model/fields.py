"""The building blocks of declarations: numbers with limits, names that refer, and nodes."""

import math
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, StrictBool
from pydantic_core import CoreSchema, core_schema

from toolkit.text.numbers import exact

LARGEST_NUMBER = 1e9
NOT = "not "
"""Put before a name in a selector or a condition to negate it."""


def _plain(validate: Any) -> CoreSchema:
    return core_schema.no_info_plain_validator_function(validate)


@dataclass(frozen=True)
class Limits:
    """Marks a number and its range. Whole values are kept as `int`."""

    least: float = -LARGEST_NUMBER
    most: float = LARGEST_NUMBER
    whole: bool = False

    def check(self, value: object) -> float:
        if value is None:
            raise ValueError(f"This is blank. Write {self.in_words()}.")
        if isinstance(value, bool) or not isinstance(value, int | float):
            raise ValueError(f"{value!r} is not a number. Write {self.in_words()}.")
        if not self.least <= value <= self.most or (self.whole and value != math.floor(value)):
            raise ValueError(f"{value!r} is not allowed. Write {self.in_words(value)}.")
        return int(value) if value == int(value) else value

    def in_words(self, given: float = 0) -> str:
        noun = "a whole number" if self.whole else "a number"
        if self.most < LARGEST_NUMBER or abs(given) > LARGEST_NUMBER:
            return f"{noun} from {exact(self.least)} to {exact(self.most)}"
        return f"{noun} of {exact(self.least)} or more" if self.least > -LARGEST_NUMBER else noun

    def __get_pydantic_core_schema__(self, _source: Any, _handler: Any) -> CoreSchema:
        return _plain(self.check)

    def __get_pydantic_json_schema__(self, _schema: Any, _handler: Any) -> dict[str, Any]:
        kind = "integer" if self.whole else "number"
        return {"type": kind, "minimum": self.least, "maximum": self.most}


def as_text(value: object) -> str:
    """Text, which may be typed as a bare number, like the id 1942."""
    if value is None:
        raise ValueError("This is blank. Give a name.")
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        raise ValueError(f"{value!r} is not text. Write a word, in quotes if need be.")
    return str(value)


@dataclass(frozen=True)
class Ref:
    """Marks a name that must stand for something of this kind; see `references.KINDS`."""

    kind: str
    negatable: bool = False

    def __get_pydantic_core_schema__(self, _source: Any, _handler: Any) -> CoreSchema:
        return _plain(as_text)

    def __get_pydantic_json_schema__(self, _schema: Any, _handler: Any) -> dict[str, Any]:
        return {"type": ["string", "integer"]}


class OneOrMore:
    """Marks a list that may be written as its single entry."""

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> CoreSchema:
        return core_schema.no_info_before_validator_function(
            lambda value: value if isinstance(value, list | tuple) else [value], handler(source)
        )

    def __get_pydantic_json_schema__(self, schema: Any, handler: Any) -> dict[str, Any]:
        listed = handler(schema)
        return {"anyOf": [listed, listed["items"]]}


class Node(BaseModel):
    """A frozen entry of a ruleset. The docstring under each field is its help text."""

    model_config = ConfigDict(
        frozen=True, extra="forbid", use_attribute_docstrings=True, defer_build=True
    )
    for_play: ClassVar[tuple[str, ...]] = ()
    """The keys that only a game on the map reads."""
    may_lose: ClassVar[tuple[str, ...]] = ()
    """In a rule of play, the keys without which the rest still means what it did."""


class WithStats(Node):
    """A node whose other keys are unit stats."""

    model_config = ConfigDict(extra="allow")
    holds_stat_values: ClassVar[bool] = True
    """Whether the values are the stats themselves, and so bound by the stats' limits."""

    @property
    def stats(self) -> dict[str, Any]:
        return self.__pydantic_extra__ or {}


T = TypeVar("T")
Many = Annotated[tuple[T, ...], OneOrMore()]

Flag = StrictBool
Text = Annotated[str, BeforeValidator(as_text)]
Number = Annotated[float, Limits()]
Quantity = Annotated[float, Limits(0)]
Count = Annotated[int, Limits(0, whole=True)]
Positive = Annotated[int, Limits(1, whole=True)]
Round = Annotated[int, Limits(1, 1000, whole=True)]
DieSides = Annotated[int, Limits(2, 1000, whole=True)]

UnitId = Annotated[str, Ref("unit")]
NationId = Annotated[str, Ref("nation")]
ResourceId = Annotated[str, Ref("resource")]
StatId = Annotated[str, Ref("stat")]
StepId = Annotated[str, Ref("step")]
TagId = Annotated[str, Ref("tag")]
RouteId = Annotated[str, Ref("route")]
CounterId = Annotated[str, Ref("counter")]
TerritoryId = Annotated[str, Ref("territory")]
TechId = Annotated[str, Ref("tech")]
Holding = Annotated[str, Ref("holding")]
"""A tech, an advantage, or one level of a tech, written `<tech>-<level>`."""
Selector = Many[Annotated[str, Ref("selector", negatable=True)]]
"""Units, groups or `land`, `sea`, `air`, `all`, `self`; `not` before a name leaves it out."""

Cost = dict[ResourceId, Quantity]
Units = dict[UnitId, Count]
