"""Types of unit, and their stats."""

from typing import Annotated, Literal

from pydantic import Field

from toolkit.rules.model.effects.vocabulary import Effect
from toolkit.rules.model.fields import (
    Cost,
    Flag,
    Limits,
    Many,
    Node,
    Number,
    Positive,
    Quantity,
    Text,
    WithStats,
)

HitPoints = Annotated[int, Limits(1, 1000, whole=True)]
BUILT_IN_STATS = ("move", "hit_points")


class Stat(Node):
    """A number that every unit has, besides its move and hit points."""

    name: Text = ""
    """What editors call it."""
    main: Flag = False
    """Whether ordinary fire uses it. Effects on shots mean these stats unless they name others."""
    default: Quantity = 0
    """Its value for a unit that does not give one."""
    whole: Flag = True
    """Whether it must be a whole number."""


class Unit(WithStats):
    """A type of unit. Its other keys are the stats that the ruleset declares."""

    __pydantic_extra__: dict[str, Number]

    name: Text = ""
    """What pages call it."""
    domain: Literal["land", "sea", "air"] = "land"
    """Where it moves."""
    groups: Many[Text] = ()
    """Names of your choice, by which effects can select several units."""
    cost: Cost = Field(default_factory=dict)
    """The price of one purchase."""
    batch: Positive = 1
    """Units in one purchase."""
    move: Quantity = 1
    """Spaces it moves."""
    hit_points: HitPoints = 1
    """Hits that destroy it."""
    buildable: Flag = True
    """Whether it can be bought without being unlocked."""
    effects: dict[str, Effect] = Field(default_factory=dict)
    """Its abilities. In them, `self` means this unit."""


class UnitOverride(WithStats):
    """One nation's own values for a unit."""

    __pydantic_extra__: dict[str, Number]

    cost: Cost = Field(default_factory=dict)
    """Its price for this nation, in the resources named."""
    batch: Positive | None = None
    """Units in one purchase."""
    move: Quantity | None = None
    """Spaces it moves."""
    hit_points: HitPoints | None = None
    """Hits that destroy it."""


NO_OVERRIDE = UnitOverride.model_validate({})
