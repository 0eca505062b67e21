"""The designer's intentions, and groups of battles."""

from typing import Annotated

from toolkit.rules.model.fields import Many, Node, Number, Ref, Text


class Opening(Node):
    """Saved battles that must all succeed."""

    name: Text = ""
    """What pages call it."""
    battles: Many[Annotated[str, Ref("battle")]]
    """The battles."""


class Check(Node):
    """A result that must stay in a range."""

    value: Annotated[str, Ref("result")]
    """The address of the result."""
    between: tuple[Number, Number]
    """The lowest and the highest value allowed."""
