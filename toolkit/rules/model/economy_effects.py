"""Effects on income."""

from pydantic import Field

from toolkit.rules.model.amounts import Amount
from toolkit.rules.model.effect import BaseEffect
from toolkit.rules.model.fields import ResourceId


class Yield(BaseEffect):
    """Pay the holder each round. A negative amount is upkeep."""

    verb = "yield"
    resource: ResourceId = Field(alias="yield")
    """What is paid."""
    amount: Amount
    """How much. In a unit's own effects, for each such unit."""


ECONOMY_EFFECTS: tuple[type[BaseEffect], ...] = (Yield,)
