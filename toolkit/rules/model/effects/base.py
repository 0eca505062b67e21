"""What all effects share."""

from typing import ClassVar, Literal

from toolkit.rules.model.conditions import ALWAYS, When
from toolkit.rules.model.fields import Flag, Node


class BaseEffect(Node):
    """One thing that a rule changes. Its verb is the key that tells which kind it is."""

    verb: ClassVar[str]

    when: When = ALWAYS
    """When it applies. Always, if left out."""
    enabled: Flag = True
    """Switches the effect on or off."""


class AimedEffect(BaseEffect):
    """An effect that may act on units of others."""

    whose: Literal["own", "enemy", "allies"] = "own"
    """Whose units it acts on."""
