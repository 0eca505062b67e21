"""Effects on where new units appear on the map, and on what damage and capture do to units."""

from pydantic import Field

from toolkit.rules.model.amounts import Amount
from toolkit.rules.model.effects.movement import MapEffect
from toolkit.rules.model.effects.wording import Wording
from toolkit.rules.model.fields import (
    Count,
    Flag,
    Many,
    NationId,
    Positive,
    Quantity,
    ResourceId,
    Selector,
    TerritoryId,
    Text,
    UnitId,
)
from toolkit.text.numbers import exact, plural, signed
from toolkit.text.words import joined, provided


class Produce(MapEffect):
    """Make units factories: new units are placed in their territory, and new ships beside it."""

    verb = "produce"
    units: Selector = Field(alias="produce")
    """The factories. One must have been the holder's since its turn began."""
    count: Count | None = None
    """How many units each places in a turn. Its territory's income, if no effect gives a count.
    Each point of raid damage takes one off."""
    least: Count = 0
    """Where the output goes by income, a poorer territory counts as paying this much."""
    plus: Count = 0
    """Further units a turn. Those of several effects add up."""
    unlimited_at_home: Flag = False
    """Whether one that the holder had at the start has no limit."""
    within: Many[TerritoryId] = ()
    """The territories in which this holds. All, if left out."""

    def describe(self, words: Wording) -> str:
        usual = "as many units a turn as its territory pays"
        if self.count is not None:
            output = f"{plural(self.count + self.plus, 'unit')} a turn"
        else:
            output = f"{signed(self.plus)} units a turn" if self.plus else usual
        notes = [
            provided(self.least, f"at least {self.least}"),
            provided(self.unlimited_at_home, "any number if the holder started with it"),
        ]
        where = provided(self.within, f" in {words.names('territories', self.within)}")
        note = provided(any(notes), f" ({joined(notes)})")
        return f"{words.each(self.units)}{where} places {output}{note}"


class Construct(MapEffect):
    """Let units be built without a factory, in any territory held since the turn began."""

    verb = "construct"
    units: Selector = Field(alias="construct")
    """The units."""
    kind: Text = "factory"
    """Units with the same word here count together against `per_space`."""
    per_space: Positive = 1
    """The most in one territory."""
    least_income: Quantity = 0
    """The least that the territory must pay."""
    at_home: Flag = False
    """Whether the territory must be the holder's by right, and not conquered."""
    coastal: Flag = False
    """Whether the territory must touch the sea."""
    mainland: Flag = False
    """Whether islands are barred."""

    def describe(self, words: Wording) -> str:
        room = f"fewer than {self.per_space} ×" if self.per_space > 1 else "no"
        terms = [
            provided(self.least_income, f"pays at least {exact(self.least_income)}"),
            provided(self.at_home, "is the holder’s by right"),
            provided(self.coastal, "touches the sea"),
            provided(self.mainland, "is no island"),
            f"has {room} “{self.kind}” yet",
        ]
        return f"{words.each(self.units)} is built in any own territory that {joined(terms)}"


class Muster(MapEffect):
    """Let new units appear without a factory in any own territory, even one just taken."""

    verb = "muster"
    may_lose = ("also_in",)
    units: Selector = Field(alias="muster")
    """The units."""
    below: Positive | None = None
    """Only where the holder had fewer units than this as placing began."""
    beside_allies: Flag = False
    """Only where an ally has a unit."""
    also_in: Many[TerritoryId] = ()
    """Further territories in which they may always appear, while the holder's side has them."""
    exiled: Flag = False
    """Whether these units may be bought and placed even without a capital."""

    def describe(self, words: Wording) -> str:
        terms = [
            provided(self.below, f"the holder has fewer than {self.below} units"),
            provided(self.beside_allies, "an ally has a unit"),
        ]
        where = provided(any(terms), f" where {joined(terms)}")
        also = provided(self.also_in, f", or in {words.names('territories', self.also_in, 'or')}")
        exiled = provided(self.exiled, ", and may be bought even without a capital")
        return f"{words.each(self.units)} may be placed in any own territory{where}{also}{exiled}"


class Cede(MapEffect):
    """Give the holder's new units to another nation as they are placed."""

    verb = "cede"
    units: Selector = Field(alias="cede")
    """The units."""
    to: NationId
    """Who commands them."""

    def describe(self, words: Wording) -> str:
        return f"{words.each(self.units)} passes to {words.name('nations', self.to)} once placed"


class Mend(MapEffect):
    """Let damaged units regain all their hit points. Without such a rule, damage lasts."""

    verb = "mend"
    may_roll = True
    units: Selector = Field(alias="mend")
    """The units."""
    near: Selector = ()
    """Friendly facilities, which never move. Units mend as the holder's turn begins, with one or at
    sea beside one. If this is left out, they mend wherever they are, after anybody's battles."""
    cost: dict[ResourceId, Amount] = Field(default_factory=dict)
    """The price for each unit. A repair that has a price must be ordered, and takes the unit's
    move."""

    def describe(self, words: Wording) -> str:
        if self.cost:
            deed = f"may stay in port for a turn to be repaired for {words.price(self.cost)}"
        else:
            deed = f"is repaired {'as its turn begins' if self.near else 'after each battle'}"
        near = provided(self.near, f", if a friendly {words.kind(self.near)} is with or beside it")
        return f"{words.each(self.units)} {deed}{near}"


class Disable(MapEffect):
    """Put damaged units out of action, so that they carry, make and launch nothing."""

    verb = "disable"
    units: Selector = Field(alias="disable")
    """The units."""
    at: Positive = 1
    """The hits, or the points of raid damage, that put one out of action."""

    def describe(self, words: Wording) -> str:
        return f"{words.each(self.units)} is out of action with {self.at} or more damage"


class Wreck(MapEffect):
    """Destroy the holder's units when they are captured, or leave something lesser."""

    verb = "wreck"
    units: Selector = Field(alias="wreck")
    """The units."""
    into: UnitId | None = None
    """What the captor gets in place of each. Nothing, if left out."""

    def describe(self, words: Wording) -> str:
        fate = f"becomes one {words.name('units', self.into)}" if self.into else "is destroyed"
        return f"{words.each(self.units)} {fate} when it is captured"
