"""Effects on research."""

from pydantic import Field

from toolkit.rules.model.effect import BaseEffect
from toolkit.rules.model.fields import Holding, Many


class Grant(BaseEffect):
    """Give techs or levels for free, whatever their prerequisites."""

    verb = "grant"
    holdings: Many[Holding] = Field(alias="grant")
    """The techs, or levels written `<tech>-<level>`."""


RESEARCH_EFFECTS: tuple[type[BaseEffect], ...] = (Grant,)
