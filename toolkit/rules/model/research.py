"""The research system and the saved studies of it."""

from pydantic import Field

from toolkit.rules.model.fields import Cost, Count, Flag, Holding, NationId, Node, Text


class Research(Node):
    """How techs are gained."""

    enabled: Flag = True
    """Whether research is allowed."""
    cost: Cost = Field(default_factory=dict)
    """The price of one die or token."""


class Study(Node):
    """A saved research question."""

    name: Text = ""
    """What pages call it."""
    tech: Holding
    """The tech wanted."""
    nation: NationId | None = None
    """Who researches."""
    dice: Count = 1
    """The number rolled each round."""
