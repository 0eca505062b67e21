"""Effects on a unit's stats and price, and on where it can go."""

from typing import ClassVar

from pydantic import Field

from toolkit.rules.model.amounts import Amount
from toolkit.rules.model.effects.base import AimedEffect, BaseEffect
from toolkit.rules.model.fields import (
    CounterId,
    Flag,
    Many,
    Number,
    Positive,
    ResourceId,
    RouteId,
    Selector,
    Text,
    UnitId,
    WithStats,
)


class StatChange(AimedEffect, WithStats):
    """Changes stats or prices. All `set` effects apply first, then `add`, then `multiply`."""

    holds_stat_values: ClassVar[bool] = False
    __pydantic_extra__: dict[str, Amount]

    units: Selector
    cost: dict[ResourceId, Amount] = Field(default_factory=dict)
    """The change to the price of one purchase."""


class Set(StatChange):
    """Set stats or prices to a value."""

    verb = "set"
    units: Selector = Field(alias="set")
    """The units that change."""


class Add(StatChange):
    """Add to stats or prices."""

    verb = "add"
    units: Selector = Field(alias="add")
    """The units that change."""


class Multiply(StatChange):
    """Multiply stats or prices."""

    verb = "multiply"
    units: Selector = Field(alias="multiply")
    """The units that change."""


class Support(AimedEffect, WithStats):
    """Let each unit of one kind lift the stats of others. It is recounted as units die."""

    verb = "support"
    holds_stat_values: ClassVar[bool] = False
    __pydantic_extra__: dict[str, Number]

    units: Selector = Field(alias="support")
    """The units that receive it."""
    givers: Selector = Field(alias="from")
    """The holder's units that give it."""
    each: Positive = 1
    """How many units one giver helps."""
    bonus: Flag = False
    """Add the stats given here. Otherwise they are the values that a receiver is lifted to."""
    extra_dice: Number = 0
    """Dice that a receiver gains."""
    stack: Text = "support"
    """Supports with the same label do not add up: they share their givers and receivers."""


class Unlock(BaseEffect):
    """Let the holder buy units that it otherwise cannot."""

    verb = "unlock"
    units: Many[UnitId] = Field(alias="unlock")
    """The units that can now be bought."""


class Open(AimedEffect):
    """Open a route to reserves."""

    verb = "open"
    route: RouteId = Field(alias="open")
    """The route."""
    units: Selector = Field(("all",), alias="for")
    """The units that may use it."""
    capacity: Amount | None = None
    """How many it carries; capacities add up. Unlimited if no effect gives one."""
    reach: Amount | None = None
    """How far it carries them, in place of their own move; the longest counts."""


class Close(AimedEffect):
    """Close a route to reserves, whatever opens it."""

    verb = "close"
    route: RouteId = Field(alias="close")
    """The route."""
    units: Selector = Field(("all",), alias="for")
    """The units that may not use it."""


class Adjust(BaseEffect):
    """Shift a counter of a battle, such as its terrain, for both sides before it starts."""

    verb = "adjust"
    counter: CounterId = Field(alias="adjust")
    """The counter."""
    by: Amount
    """What is added to it."""
