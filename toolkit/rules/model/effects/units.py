"""Effects on a unit's stats and price, and on where it can go."""

from typing import ClassVar

from pydantic import Field

from toolkit.rules.model.amounts import Amount, AmountValue
from toolkit.rules.model.effects.base import AimedEffect, BaseEffect, Stage
from toolkit.rules.model.effects.wording import WHOSE, Wording
from toolkit.rules.model.fields import (
    CounterId,
    Flag,
    Many,
    Number,
    Positive,
    ResourceId,
    RouteId,
    Selector,
    Text,
    UnitId,
    WithStats,
)
from toolkit.text.numbers import dice, signed
from toolkit.text.words import joined, provided

TOO_MANY_UNITS = 10_000
"""No side has so many, so as a count of units it means all."""


class StatChange(AimedEffect, WithStats):
    """Changes stats or prices. All `set` effects apply first, then `add`, then `multiply`."""

    stage = Stage.FIRE
    may_read = frozenset({"bought"})
    holds_stat_values: ClassVar[bool] = False
    __pydantic_extra__: dict[str, Amount]

    units: Selector
    cost: dict[ResourceId, Amount] = Field(default_factory=dict)
    """The same for the price of one purchase, by resource."""

    @property
    def stages(self) -> frozenset[Stage]:
        if not self.cost:
            return frozenset({Stage.FIRE})
        return frozenset({Stage.FIRE, Stage.PURCHASES} if self.stats else {Stage.PURCHASES})


class Set(StatChange):
    """Set stats or prices to a value.

    Give each stat as a key, as in `attack: 4`. Every `set` applies before any `add` or `multiply`.
    """

    verb = "set"
    units: Selector = Field(alias="set")
    """The units that change."""

    def describe(self, words: Wording) -> str:
        stats = joined(_stat_at(words, key, value) for key, value in self.stats.items())
        parts = [
            provided(stats, f"has {stats}"),
            provided(self.cost, f"costs {words.price(self.cost)}"),
        ]
        return f"{words.each(self.units, self.whose)} {joined(parts) or 'is unchanged'}"


class Add(StatChange):
    """Add to stats or prices.

    Give each stat as a key, as in `defense: 1`. A negative amount lowers it, but never below zero.
    It applies after every `set`.
    """

    verb = "add"
    units: Selector = Field(alias="add")
    """The units that change."""

    def describe(self, words: Wording) -> str:
        stats = joined(_stat_by(words, key, value) for key, value in self.stats.items())
        price = words.price_shift(self.cost)
        parts = [provided(stats, f"gets {stats}"), provided(price, f"costs {price}")]
        return f"{words.each(self.units, self.whose)} {joined(parts) or 'is unchanged'}"


class Multiply(StatChange):
    """Multiply stats or prices.

    Give each stat as a key, as in `move: 1.5`. It applies after every `set` and `add`.
    """

    verb = "multiply"
    units: Selector = Field(alias="multiply")
    """The units that change."""

    def describe(self, words: Wording) -> str:
        factors = {words.stat(key): value for key, value in self.stats.items()}
        factors |= {f"{resource} price": value for resource, value in self.cost.items()}
        parts = joined(
            f"its {name} multiplied by {words.amount(by)}" for name, by in factors.items()
        )
        return f"{words.each(self.units, self.whose)} {f'has {parts}' if parts else 'is unchanged'}"


class Support(AimedEffect, WithStats):
    """Let each unit of one kind lift the stats of others. It is recounted as units die.

    Give each stat as a key, as in `attack: 2`.
    """

    verb = "support"
    stage = Stage.FIRE
    holds_stat_values: ClassVar[bool] = False
    __pydantic_extra__: dict[str, Number]

    units: Selector = Field(alias="support")
    """The units that receive it."""
    givers: Selector = Field(alias="from")
    """The holder's units that give it."""
    each: Positive = 1
    """How many units one giver helps."""
    bonus: Flag = False
    """Whether the stats given are added. Otherwise they are the values that a receiver is lifted
    to."""
    extra_dice: Number = 0
    """Whole dice that a receiver gains: for the stats given, or else for its ordinary fire."""
    stack: Text = "support"
    """Supports with the same label do not add up: they share their givers and receivers."""
    givers_per_unit: Positive = 1
    """How many givers may help one unit under that label."""
    strongest_first: Flag = False
    """Whether it goes to the units that hit on the highest number. Otherwise, in file order."""

    def describe(self, words: Wording) -> str:
        count = "one" if self.each == 1 else f"up to {self.each} ×"
        count = "every" if self.each >= TOO_MANY_UNITS else count
        wording = _stat_by if self.bonus else _stat_at
        gifts = [wording(words, key, value) for key, value in self.stats.items()]
        if self.extra_dice:
            gifts.append(provided(self.extra_dice > 0, "+") + dice(self.extra_dice))
        receivers = f"{count} {WHOSE[self.whose]}{words.kind(self.units)}"
        if self.bonus or not self.stats:
            deed = f"gives {joined(gifts) or 'nothing'} to {receivers}"
        else:
            deed = f"lifts {receivers} to {joined(gifts)}"
        stack = provided(self.stack != "support", f" (not on top of other “{self.stack}” support)")
        if self.givers_per_unit > 1:
            most = self.givers_per_unit
            givers = "any number of" if most >= TOO_MANY_UNITS else f"up to {most}"
            stack = f" ({givers} givers of “{self.stack}” support may help one unit)"
        order = provided(self.strongest_first, ", the strongest first")
        return f"{words.each(self.givers)} {deed}{order}{stack}"


class Unlock(BaseEffect):
    """Let the holder buy units that it otherwise cannot."""

    verb = "unlock"
    stage = Stage.PURCHASES
    units: Many[UnitId] = Field(alias="unlock")
    """The units that can now be bought."""

    def describe(self, words: Wording) -> str:
        return f"{words.names('units', self.units)} can be bought"


class Open(AimedEffect):
    """Open a route, by which reserves reach a battle and units move on the map."""

    verb = "open"
    stage = Stage.APPROACH
    may_read = frozenset({"route"})
    route: RouteId = Field(alias="open")
    """The route."""
    units: Selector = Field(("all",), alias="for")
    """The units that may use it."""
    capacity: Amount | None = None
    """How many units it carries. Those of several effects add up. Unlimited, if none gives one."""
    reach: Amount | None = None
    """How many spaces it carries them, in place of their own move. Of several, the longest
    counts."""

    def describe(self, words: Wording) -> str:
        route = words.name("routes", self.route)
        text = f"{words.each(self.units, self.whose)} in reserve may come by the route “{route}”"
        if self.reach is not None:
            text += f", from as far as {words.count(self.reach, 'space')}"
        if self.capacity is not None:
            text += f"; it carries {words.count(self.capacity, 'unit')}"
        return text


class Close(AimedEffect):
    """Close a route, whatever opens it."""

    verb = "close"
    stage = Stage.APPROACH
    may_read = frozenset({"route"})
    route: RouteId = Field(alias="close")
    """The route."""
    units: Selector = Field(("all",), alias="for")
    """The units that may not use it."""

    def describe(self, words: Wording) -> str:
        route = words.name("routes", self.route)
        return f"the route “{route}” is closed to {words.each(self.units, self.whose)}"


class Adjust(BaseEffect):
    """Shift a counter of a battle, such as its terrain, for both sides before it starts."""

    verb = "adjust"
    stage = Stage.APPROACH
    counter: CounterId = Field(alias="adjust")
    """The counter."""
    by: Amount
    """What is added to it."""

    @property
    def implied_reads(self) -> dict[str, tuple[str, ...]]:
        return {"counter": (self.counter,)}

    def describe(self, words: Wording) -> str:
        by = signed(self.by) if isinstance(self.by, int | float) else words.amount(self.by)
        return f"“{words.name('counters', self.counter)}” changes by {by} for the battle"


def _stat_at(words: Wording, key: str, value: AmountValue) -> str:
    if key == "hit_points":
        return words.count(value, "hit point")
    if isinstance(value, int | float | str):
        return f"{words.stat(key)} {words.amount(value)}"
    return words.amount(value, words.stat(key))


def _stat_by(words: Wording, key: str, value: AmountValue) -> str:
    one = "hit point" if key == "hit_points" else ""
    text = words.amount(value, words.stat(key), one)
    return text if text.startswith("−") else f"+{text}" if text[0].isdigit() else f"extra {text}"
