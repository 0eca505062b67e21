"""Effects on income, purchases, assets and conquest."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from toolkit.rules.model.amounts import Amount
from toolkit.rules.model.economy import AssetId, Level, SiteId
from toolkit.rules.model.effects.base import BaseEffect
from toolkit.rules.model.fields import (
    Cost,
    Flag,
    Limits,
    Many,
    NationId,
    Positive,
    Ref,
    ResourceId,
    Selector,
    UnitId,
    Units,
)


class TimedEffect(BaseEffect):
    """An effect that happens in the holder's turn."""

    timing: Literal["every_turn", "once", "from_then_on", "setup"] = "every_turn"
    """In each turn that its condition holds, in the first only, in that and all later ones, or
    before the game."""


class Yield(TimedEffect):
    """Pay the holder each round. A negative amount is upkeep."""

    verb = "yield"
    resource: ResourceId = Field(alias="yield")
    """What is paid."""
    amount: Amount
    """How much. In a unit's own effects, for each such unit."""


class Drain(TimedEffect):
    """Make other nations lose money in the holder's turn, as far as they have it."""

    verb = "drain"
    resource: ResourceId = Field(alias="drain")
    """What is lost."""
    payers: Many[NationId] = Field(alias="from")
    """Who loses it."""
    amount: Amount
    """How much each loses."""


class Transfer(TimedEffect):
    """Move money between nations in the holder's turn, as far as the payer has it."""

    verb = "transfer"
    resource: ResourceId = Field(alias="transfer")
    """What is moved."""
    payers: Many[NationId] = Field((), alias="from")
    """Who pays. The holder, if left out."""
    to: NationId | None = None
    """Who receives. The holder, if left out."""
    amount: Amount
    """How much each payer pays."""

    @model_validator(mode="after")
    def _names_another_nation(self) -> Self:
        if not self.payers and self.to is None:
            raise ValueError("A transfer needs `from`, `to` or both.")
        return self


class Collect(BaseEffect):
    """Set the share of its income that the holder collects, even without its capital."""

    verb = "collect"
    resources: Many[ResourceId] = Field(alias="collect")
    """The resources."""
    sources: Many[Annotated[str, Ref("source")]] = ()
    """The sources: `territory`, or ids of assets, objectives and rules. All, if left out."""
    share: Annotated[float, Limits(0, 1000)] = 1
    """The share: 0 is nothing and 1 is all. Of several effects on one source, the last counts."""
    round: Literal["down", "up", "nearest"] | None = None
    """How the amount from each source is then rounded."""


class Recruit(TimedEffect):
    """Give the holder free units."""

    verb = "recruit"
    unit: UnitId = Field(alias="recruit")
    """The unit."""
    count: Amount = 1
    """How many; fractions are dropped."""


class Convert(BaseEffect):
    """Turn units into other units or into money. The first effect that fits a unit counts."""

    verb = "convert"
    units: Selector = Field(alias="convert")
    """The units."""
    timing: Literal["order", "arrival"] = "order"
    """When a plan orders it, or when another nation sends such units."""
    every: Positive = 1
    """How many go into one conversion. Those left over stay as they are."""
    into: Units = Field(default_factory=dict)
    """What one conversion gives. With neither this nor `pays`, the units join as they are."""
    pays: Cost = Field(default_factory=dict)
    """What one conversion pays the holder."""
    cost: Cost = Field(default_factory=dict)
    """What one conversion costs the holder."""


class Ration(BaseEffect):
    """Limit how many units the holder may buy in a turn."""

    verb = "ration"
    units: Selector = Field(alias="ration")
    """The units that count together."""
    at_most: Amount
    """The limit."""


class Found(BaseEffect):
    """Give the holder a site that has no owner yet. Once destroyed, it is gone for good."""

    verb = "found"
    site: SiteId = Field(alias="found")
    """The site."""


class Develop(TimedEffect):
    """Raise the holder's lowest sites by one level each, for free and whatever their pace."""

    verb = "develop"
    asset: AssetId = Field(alias="develop")
    """The kind of asset."""
    count: Amount = 1
    """How many sites."""


class Alter(BaseEffect):
    """Change the terms on which the holder has a kind of asset."""

    verb = "alter"
    asset: AssetId = Field(alias="alter")
    """The kind of asset."""
    original: Flag = False
    """Only for the sites that the holder started with."""
    cost: Cost = Field(default_factory=dict)
    """The price of a new one, in the resources named."""
    upgrade_cost: Cost = Field(default_factory=dict)
    """The price of one more level, in the resources named."""
    yields: Cost = Field(default_factory=dict)
    """What each one pays, in the resources named."""
    yields_per_level: Cost = Field(default_factory=dict)
    """What each level pays, in the resources named."""
    pace: Positive | None = None
    """The most levels that can be bought for each one in a turn."""
    top: Level | None = None
    """The highest level."""


class Annex(BaseEffect):
    """Keep the land of allies that the holder takes back, in place of liberating it."""

    verb = "annex"
    nations: Many[NationId] = Field(alias="annex")
    """The allies."""


ECONOMY_EFFECTS: tuple[type[BaseEffect], ...] = (
    *(Yield, Drain, Transfer, Collect),
    *(Recruit, Convert, Ration),
    *(Found, Develop, Alter, Annex),
)
