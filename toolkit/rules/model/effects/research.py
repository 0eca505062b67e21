"""Effects on research: its price, its dice, and who may have what."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from toolkit.rules.model.amounts import Amount
from toolkit.rules.model.effects.base import BaseEffect
from toolkit.rules.model.fields import (
    Cost,
    Flag,
    Holding,
    Limits,
    Many,
    NationId,
    Positive,
    Quantity,
    Ref,
    ResourceId,
)

TechSelector = Many[Annotated[str, Ref("tech_selector", negatable=True)]]
"""Techs, single levels, categories or `all`; `not` before a name leaves it out."""


class Grant(BaseEffect):
    """Give techs or levels for free, whatever their prerequisites."""

    verb = "grant"
    holdings: Many[Holding] = Field(alias="grant")
    """The techs, or levels written `<tech>-<level>`."""


class ResearchPrice(BaseEffect):
    """Change the price of techs, or of the dice rolled for them: `to`, then `by`, then `factor`."""

    verb = "research_price"
    techs: TechSelector = Field(alias="research_price")
    """The techs whose price changes."""
    to: dict[ResourceId, Amount] = Field(default_factory=dict)
    """The new price. Of several, the lowest counts."""
    by: dict[ResourceId, Amount] = Field(default_factory=dict)
    """What is added to the price. A discount is negative."""
    factor: Quantity = 1
    """What the price is multiplied by."""
    known_to_others: Flag = False
    """Only for a tech or level that another nation holds."""

    @model_validator(mode="after")
    def _names_a_change(self) -> Self:
        if not self.model_fields_set & {"to", "by", "factor"}:
            raise ValueError("Say how the price changes: give `to`, `by` or `factor`.")
        return self


class ResearchDice(BaseEffect):
    """Give free research dice, or better ones."""

    verb = "research_dice"
    techs: TechSelector = Field(alias="research_dice")
    """The techs for which they are rolled."""
    free: Amount = 0
    """Dice each round that cost nothing and are never kept."""
    bonus: Annotated[int, Limits(-1000, 1000, whole=True)] = 0
    """Added to each die: to its face, or to the points that it rolls."""

    @model_validator(mode="after")
    def _names_a_change(self) -> Self:
        if not self.model_fields_set & {"free", "bonus"}:
            raise ValueError("Say how the dice change: give `free` or `bonus`.")
        return self


class Forbid(BaseEffect):
    """Bar the holder from researching techs or levels, for as long as the condition holds."""

    verb = "forbid"
    techs: TechSelector = Field(alias="forbid")
    """The techs, or the first level that is barred."""


class Permit(BaseEffect):
    """Let the holder research techs that its caps, or their list of nations, would deny it."""

    verb = "permit"
    holdings: Many[Holding] = Field(alias="permit")
    """The techs, or the highest level that is allowed."""


class Copy(BaseEffect):
    """Let the holder take techs that others hold. Prerequisites count; other limits do not."""

    verb = "copy"
    nations: Many[NationId] = Field(alias="copy")
    """The nations that it copies from."""
    techs: TechSelector = Field(("all",), alias="for")
    """The techs that it may copy."""
    excluded: Many[Holding] = Field((), alias="except")
    """What it may never copy."""
    per_round: Positive = 1
    """Techs or levels each round."""
    cost: Cost = Field(default_factory=dict)
    """The price of each."""


RESEARCH_EFFECTS: tuple[type[BaseEffect], ...] = (
    Grant,
    ResearchPrice,
    ResearchDice,
    Forbid,
    Permit,
    Copy,
)
