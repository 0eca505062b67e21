"""Effects on income, purchases, assets and conquest."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from toolkit.rules.model.amounts import Amount
from toolkit.rules.model.economy import AssetId, AssetLevel, SiteId
from toolkit.rules.model.effects.base import BaseEffect, Stage
from toolkit.rules.model.effects.wording import ROUNDING, Wording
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
    TerritoryId,
    UnitId,
    Units,
)
from toolkit.text.numbers import exact, plural
from toolkit.text.words import joined, provided

_TIMINGS = {
    "every_turn": "each turn",
    "once": "once only",
    "from_then_on": "in that turn and every later one",
    "setup": "at set-up",
}


class EconomyEffect(BaseEffect):
    """An effect that the books of a turn settle, and that may read its income so far."""

    may_read = frozenset({"income"})


class TimedEffect(EconomyEffect):
    """An effect that happens in the holder's turn."""

    may_read = frozenset({"income", "bought"})

    timing: Literal["every_turn", "once", "from_then_on", "setup"] = "every_turn"
    """When it happens: in `every_turn` in which its condition holds, `once` in the first such turn,
    in that turn and `from_then_on`, or at `setup`, before the game."""

    def _timed(self, deed: str) -> str:
        return f"{_TIMINGS[self.timing]}, {deed}"


class Yield(TimedEffect):
    """Pay the holder in its turn. A negative amount is upkeep."""

    verb = "yield"
    for_play = ("land",)
    stage = Stage.INCOME
    may_roll = True
    resource: ResourceId = Field(alias="yield")
    """The resource that is paid."""
    amount: Amount
    """How much. In a unit's own effects, for each such unit."""
    land: Many[TerritoryId] = ()
    """On the map: neutral territories that join the holder, with their armies, in place of the
    money."""

    def describe(self, words: Wording) -> str:
        amount = self.amount
        if isinstance(amount, int | float) and amount < 0:
            deed = f"pays {words.amount(-amount, self.resource)}"
        else:
            deed = f"receives {words.amount(amount, self.resource)}"
        each = f" for each {words.name('units', words.this)}" if words.this else ""
        land = words.names("territories", self.land)
        return self._timed(f"the holder {deed}{each}") + provided(
            land, f" (on the map, it gains {land} instead)"
        )


class Drain(TimedEffect):
    """Make other nations lose money in the holder's turn, as far as they have it."""

    verb = "drain"
    stage = Stage.INCOME
    may_roll = True
    resource: ResourceId = Field(alias="drain")
    """The resource that is lost."""
    payers: Many[NationId] = Field(alias="from")
    """Who loses it."""
    amount: Amount
    """How much each of them loses. In a unit's own effects, for each such unit."""

    @property
    def may_raise_income(self) -> bool:
        return False

    def describe(self, words: Wording) -> str:
        amount = words.amount(self.amount, self.resource)
        return self._timed(f"{_payers(words, self.payers, 'lose')} {amount}")


class Transfer(TimedEffect):
    """Move money between nations in the holder's turn, as far as the payer has it."""

    verb = "transfer"
    stage = Stage.INCOME
    may_roll = True
    resource: ResourceId = Field(alias="transfer")
    """The resource that is moved."""
    payers: Many[NationId] = Field((), alias="from")
    """Who pays. The holder, if left out."""
    to: NationId | None = None
    """Who receives. The holder, if left out."""
    amount: Amount
    """How much each payer pays. In a unit's own effects, for each such unit."""

    @model_validator(mode="after")
    def _names_another_nation(self) -> Self:
        if not self.payers and self.to is None:
            raise ValueError("A transfer needs `from`, `to` or both.")
        return self

    def describe(self, words: Wording) -> str:
        receiver = words.name("nations", self.to) if self.to else "the holder"
        amount = words.amount(self.amount, self.resource)
        return self._timed(f"{_payers(words, self.payers, 'give')} {receiver} {amount}")


class Collect(EconomyEffect):
    """Set the share of its income that the holder collects, even without its capital."""

    verb = "collect"
    for_play = ("seat",)
    stage = Stage.INCOME
    resources: Many[ResourceId] = Field(alias="collect")
    """The resources."""
    sources: Many[Annotated[str, Ref("source")]] = ()
    """Where that income comes from: `territory`, or the id of an asset, an objective or a rule that
    pays. Every source, if left out."""
    share: Annotated[float, Limits(0, 1000)] = 1
    """The share: 0 is nothing and 1 is all. Of several effects on one source, the last counts."""
    round: Literal["down", "up", "nearest"] | None = None
    """How the amount from each source is then rounded."""
    seat: TerritoryId | None = None
    """On the map: while the holder has this territory, it may also spend without its capital."""

    def describe(self, words: Wording) -> str:
        share = {0.0: "none", 1.0: "all"}.get(self.share, f"{exact(100 * self.share)}%")
        text = f"the holder collects {share} of its {joined(self.resources)} income"
        text += words.sources(self.sources) + provided(self.round, f", {ROUNDING[self.round]}")
        seat = f", and governs from {words.name('territories', self.seat)}" if self.seat else ""
        return text + provided(self.share, ", even without its capital") + seat


class Recruit(TimedEffect):
    """Give the holder free units."""

    verb = "recruit"
    for_play = ("at",)
    stage = Stage.RECRUITS
    may_roll = True
    unit: UnitId = Field(alias="recruit")
    """The unit."""
    count: Amount = 1
    """How many; fractions are dropped. In a unit's own effects, for each such unit."""
    at: TerritoryId | None = None
    """On the map: where they appear, if the holder has it. Otherwise in any own territory."""

    def describe(self, words: Wording) -> str:
        units = words.amount(self.count, f"free {words.name('units', self.unit)}")
        where = f" in {words.name('territories', self.at)}" if self.at else ""
        return self._timed(f"the holder gets {units}{where}")


class Convert(EconomyEffect):
    """Turn units into other units or into money. The first effect that fits a unit counts."""

    verb = "convert"
    stage = Stage.PURCHASES
    units: Selector = Field(alias="convert")
    """The units."""
    timing: Literal["order", "arrival"] = "order"
    """When it happens: on a plan's `order`, or on `arrival` from another nation that sends them."""
    every: Positive = 1
    """How many go into one conversion. Those left over stay as they are."""
    into: Units = Field(default_factory=dict)
    """What one conversion gives. With neither this nor `pays`, the units join as they are."""
    pays: Cost = Field(default_factory=dict)
    """What one conversion pays the holder."""
    cost: Cost = Field(default_factory=dict)
    """What one conversion costs the holder."""

    def describe(self, words: Wording) -> str:
        kind = words.kind(self.units)
        subject = f"each {kind}" if self.every == 1 else f"each set of {self.every} × {kind}"
        product = joined([words.army(self.into), provided(self.pays, words.price(self.pays))])
        cost = provided(self.cost, f", at a cost of {words.price(self.cost)}")
        if self.timing == "order":
            return f"{subject} may be converted into {product or 'itself'}{cost}"
        fate = f"becomes {product}" if product else "joins the holder’s army"
        return f"{subject} sent by another nation {fate}{cost}"


class Ration(EconomyEffect):
    """Limit how many units the holder may buy in a turn."""

    verb = "ration"
    stage = Stage.PURCHASES
    may_read = frozenset({"income", "bought"})
    units: Selector = Field(alias="ration")
    """The units that count together."""
    at_most: Amount
    """The most of them that it may buy in a turn."""

    def describe(self, words: Wording) -> str:
        kind = provided(self.units != ("all",), f", counting every {words.kind(self.units, 'and')}")
        return f"a turn’s purchases are limited to {words.count(self.at_most, 'unit')}{kind}"


class Found(EconomyEffect):
    """Give the holder a site that has no owner yet. If it is destroyed, it is not given again."""

    verb = "found"
    stage = Stage.ASSETS
    site: SiteId = Field(alias="found")
    """The site."""

    def describe(self, words: Wording) -> str:
        yields = words.site_yields(self.site)
        pays = provided(yields, f", which pays {yields} each turn")
        return f"the holder gains {words.name('sites', self.site)}{pays}"


class Develop(TimedEffect):
    """Raise the holder's lowest sites by one level each, for free and whatever their pace."""

    verb = "develop"
    stage = Stage.ASSETS
    asset: AssetId = Field(alias="develop")
    """The kind of asset."""
    count: Amount = 1
    """How many sites."""

    def describe(self, words: Wording) -> str:
        upgrades = words.count(self.count, f"free {words.name('assets', self.asset)} upgrade")
        return self._timed(f"the holder gets {upgrades}, one level each")


class Alter(EconomyEffect):
    """Change the terms on which the holder has a kind of asset."""

    verb = "alter"
    stage = Stage.ASSETS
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
    top: AssetLevel | None = None
    """The highest level."""

    def describe(self, words: Wording) -> str:
        parts = [
            provided(self.cost, f"costs {words.price(self.cost)} to build"),
            provided(self.upgrade_cost, f"costs {words.price(self.upgrade_cost)} a level"),
            provided(self.yields, f"pays {words.price(self.yields)}"),
            provided(self.yields_per_level, f"pays {words.price(self.yields_per_level)} a level"),
            provided(self.pace, f"may rise by {plural(self.pace or 0, 'level')} a turn"),
            provided(self.top is not None, f"may reach level {self.top}"),
        ]
        which = provided(self.original, " that the holder started with")
        return f"each {words.name('assets', self.asset)}{which} {joined(parts) or 'is unchanged'}"


class Annex(EconomyEffect):
    """Keep the land of allies that the holder takes back, in place of liberating it."""

    verb = "annex"
    stage = Stage.CONQUEST
    nations: Many[NationId] = Field(alias="annex")
    """The allies."""

    def describe(self, words: Wording) -> str:
        allies = words.names("nations", self.nations, "or")
        return f"the holder keeps land of {allies} that it takes back, in place of liberating it"


def _payers(words: Wording, nations: tuple[str, ...], verb: str) -> str:
    names = words.names("nations", nations) or "the holder"
    return f"{names} each {verb}" if len(nations) > 1 else f"{names} {verb}s"
