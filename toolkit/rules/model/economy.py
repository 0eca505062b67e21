"""Resources, territories, objectives and plans."""

from pydantic import Field

from toolkit.rules.model.fields import (
    Cost,
    Flag,
    Many,
    NationId,
    Node,
    Quantity,
    Round,
    TagId,
    Text,
    Units,
)


class Resource(Node):
    """A kind of money."""

    name: Text = ""
    """What pages call it."""
    weight: Quantity = 1
    """What one is worth, wherever prices in several resources must become one value."""


class Territory(Node):
    """A named place. Its starting owner's `income` already includes it."""

    name: Text = ""
    """What pages call it."""
    owner: NationId | None = None
    """Who holds it at the start."""
    income: Cost = Field(default_factory=dict)
    """What it pays each round."""
    tags: Many[TagId] = ()
    """The tags of a battle there."""
    forces: dict[NationId, Units] = Field(default_factory=dict)
    """The units that start there, by owner."""


class Objective(Node):
    """A payment for as long as a plan's timetable says that it is met."""

    name: Text = ""
    """What must be achieved."""
    enabled: Flag = True
    """Switches the objective on or off."""
    nation: NationId
    """Who is paid."""
    pays: Cost
    """What it pays each round."""


class Plan(Node):
    """What each nation does, round by round, and the designer's timetable of the war."""

    name: Text = ""
    """What pages call it."""
    rounds: Round = 10
    """How many rounds it covers."""
