"""The powers that play."""

from typing import Annotated

from pydantic import Field

from toolkit.rules.model.effects.vocabulary import Effect
from toolkit.rules.model.fields import (
    Cost,
    Count,
    Holding,
    Many,
    Node,
    Ref,
    TechId,
    Text,
    UnitId,
    Units,
)
from toolkit.rules.model.units import UnitOverride


class Nation(Node):
    """A power. Nations take their turns in the order of the file."""

    name: Text = ""
    """What pages call it."""
    team: Text = ""
    """Nations with the same team are allies."""
    income: Cost = Field(default_factory=dict)
    """What its starting territories pay each round."""
    cash: Cost = Field(default_factory=dict)
    """What it starts with, in resources where that is not one round's income."""
    capital: Annotated[str, Ref("territory")] | None = None
    """The named territory that a plan takes when it captures this nation's capital."""
    has: Many[Holding] = ()
    """The techs and advantages that it starts with."""
    levels: dict[TechId, Count] = Field(default_factory=dict)
    """The level at which it starts on each track."""
    caps: dict[TechId, Count] = Field(default_factory=dict)
    """The highest level that it may research on each track."""
    builds: Many[UnitId] | None = None
    """The units that it may buy. All buildable ones, if left out."""
    units: dict[UnitId, UnitOverride] = Field(default_factory=dict)
    """Its own values for some units."""
    army: Units = Field(default_factory=dict)
    """The units that it starts with."""
    effects: dict[str, Effect] = Field(default_factory=dict)
    """Rules of its own that need no name."""
