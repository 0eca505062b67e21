"""Effects on research: its price, its dice, and who may have what."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from toolkit.rules.model.amounts import Amount
from toolkit.rules.model.effects.base import BaseEffect, Stage
from toolkit.rules.model.effects.wording import Wording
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
from toolkit.text.numbers import exact, plural, signed
from toolkit.text.words import joined, provided

TechSelector = Many[Annotated[str, Ref("tech_selector", negatable=True)]]
"""Techs, single levels, categories or `all`; `not` before a name leaves it out."""


class Grant(BaseEffect):
    """Give techs, levels or advantages for free and for good, whatever their prerequisites.

    Its condition is judged at set-up, as each of the holder's turns begins, and when a tech is
    gained.
    """

    verb = "grant"
    stage = Stage.RESEARCH
    holdings: Many[Holding] = Field(alias="grant")
    """The techs, advantages, or levels written `<tech>-<level>`."""

    def describe(self, words: Wording) -> str:
        return f"the holder gains {words.holdings(self.holdings)} for free"


class ResearchPrice(BaseEffect):
    """Change the price of techs, or of the dice rolled for them: `to`, then `by`, then `factor`."""

    verb = "research_price"
    stage = Stage.RESEARCH
    may_roll = True
    techs: TechSelector = Field(alias="research_price")
    """The techs whose price changes: by id, level or category, or `all`."""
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

    @property
    def implied_reads(self) -> dict[str, tuple[str, ...]]:
        return {"abroad": ()} if self.known_to_others else {}

    def describe(self, words: Wording) -> str:
        parts = [
            provided(self.to, words.price(self.to)),
            words.price_shift(self.by),
            provided(self.factor != 1, f"{exact(self.factor)} times as much"),
        ]
        priced = "researching" if words.techs_are_bought() else "a die for"
        subject = f"{priced} {words.techs(self.techs)}"
        known = provided(self.known_to_others, " that another nation holds")
        return f"{subject}{known} costs {', then '.join(filter(None, parts)) or 'the same'}"


class ResearchDice(BaseEffect):
    """Give free research dice, or better ones."""

    verb = "research_dice"
    stage = Stage.RESEARCH
    techs: TechSelector = Field(alias="research_dice")
    """The techs for which they are rolled: by id, level or category, or `all`."""
    free: Amount = 0
    """Dice each round that cost nothing and are never kept."""
    bonus: Annotated[int, Limits(-1000, 1000, whole=True)] = 0
    """Added to each die: to its face, or to the points that it rolls."""

    @model_validator(mode="after")
    def _names_a_change(self) -> Self:
        if not self.model_fields_set & {"free", "bonus"}:
            raise ValueError("Say how the dice change: give `free` or `bonus`.")
        return self

    def describe(self, words: Wording) -> str:
        free = words.count(self.free, "free research die", "free research dice")
        parts = [
            provided(self.free, f"{free} each round"),
            provided(self.bonus, f"{signed(self.bonus)} on each research die"),
        ]
        techs = provided(self.techs != ("all",), f" for {words.techs(self.techs)}")
        return f"the holder gets {joined(parts) or 'no extra dice'}{techs}"


class Forbid(BaseEffect):
    """Bar the holder from researching techs or levels, for as long as the condition holds."""

    verb = "forbid"
    stage = Stage.RESEARCH
    techs: TechSelector = Field(alias="forbid")
    """The techs: by id, level or category, or `all`. A barred level blocks those above it."""

    def describe(self, words: Wording) -> str:
        return f"the holder may not research {words.techs(self.techs)}"


class Permit(BaseEffect):
    """Let the holder research techs that its caps, or their list of nations, would deny it."""

    verb = "permit"
    stage = Stage.RESEARCH
    holdings: Many[Holding] = Field(alias="permit")
    """The techs, or the highest level that is allowed."""

    def describe(self, words: Wording) -> str:
        return f"the holder may research {words.holdings(self.holdings)}, whatever its caps"


class Copy(BaseEffect):
    """Let the holder take techs that others hold. Prerequisites count; other limits do not."""

    verb = "copy"
    stage = Stage.RESEARCH
    nations: Many[NationId] = Field(alias="copy")
    """The nations that it copies from."""
    techs: TechSelector = Field(("all",), alias="for")
    """The techs that it may copy."""
    excluded: Many[Holding] = Field((), alias="except")
    """What it may never copy."""
    per_round: Positive = 1
    """How many techs or levels it may copy in a round."""
    cost: Cost = Field(default_factory=dict)
    """The price of each."""

    @property
    def implied_reads(self) -> dict[str, tuple[str, ...]]:
        return {"abroad": ()}

    def describe(self, words: Wording) -> str:
        sources = words.names("nations", self.nations, "or")
        text = f"the holder may copy {plural(self.per_round, 'tech')} a round from {sources}"
        text += provided(self.cost, f" for {words.price(self.cost)} each")
        text += ", given the prerequisites and whatever its caps"
        text += provided(self.techs != ("all",), f": {words.techs(self.techs)}")
        return text + provided(self.excluded, f"; never {words.holdings(self.excluded, 'or')}")
