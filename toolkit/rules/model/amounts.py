"""Amounts: a number, dice, or a formula over the state of the game."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Discriminator, Tag, model_validator

from toolkit.rules.model.fields import (
    CounterId,
    Flag,
    Limits,
    Many,
    NationId,
    Node,
    Number,
    Ref,
    ResourceId,
    Selector,
    TechId,
)

_DICE = re.compile(r"([1-9]\d?|)d([1-9]\d{0,2}) ?([+-] ?\d{1,6})?")


def parse_dice(text: str) -> tuple[int, int, int]:
    """The count, sides and bonus of dice written like `2d6+1`."""
    match = _DICE.fullmatch(text.strip().lower())
    if not match:
        raise ValueError(f"{text!r} is not an amount. Write a number, or dice such as 2d6+1.")
    return int(match[1] or 1), int(match[2]), int((match[3] or "0").replace(" ", ""))


def _checked_dice(text: str) -> str:
    parse_dice(text)
    return text


Dice = Annotated[str, AfterValidator(_checked_dice)]


class Formula(Node):
    """Reads one figure, divides it by `every`, rounds, multiplies, adds, then keeps it in range."""

    parameter: Annotated[str, Ref("parameter")] | None = None
    """The value of a parameter."""
    table: Annotated[str, Ref("table")] | None = None
    """A cell of this table, at `row` and `column`."""
    counter: CounterId | None = None
    """A counter of the battle or the timetable."""
    units: Selector | None = None
    """The number of own units of these kinds: those in the battle, or outside one, all that the
    holder owns."""
    enemy_units: Selector | None = None
    """In a battle: the number of enemy units of these kinds."""
    damaged: Selector | None = None
    """In a battle: the number of own damaged units of these kinds."""
    killed: Selector | None = None
    """In a report: the number of enemy units of these kinds destroyed in the battle."""
    bought: Selector | None = None
    """In a unit's price, a ration or an income: the number of units of these kinds already bought
    this turn."""
    level: TechId | None = None
    """The level held of a tech."""
    income: ResourceId | None = None
    """In an income: this turn's income so far in this resource, from `sources`."""
    objectives: Many[NationId] | None = None
    """Outside battles: the number of objectives that these nations meet this round."""
    territories: Many[Annotated[str, Ref("territory")]] | None = None
    """How many of these territories the holder has."""
    land_of: Many[NationId] | None = None
    """How many named territories the holder has that these nations started with."""
    assets: Many[Annotated[str, Ref("asset")]] | None = None
    """The number of own assets of these kinds."""
    asset_levels: Many[Annotated[str, Ref("asset")]] | None = None
    """The sum of the levels of own assets of these kinds."""
    capital_lost: NationId | None = None
    """Outside battles: 0 while this nation has its capital. Otherwise the turns that it has begun
    without it, and at least 1."""
    game_round: Flag | None = None
    """The number of the game round. Write `true`."""
    sum: "tuple[Amount, ...] | None" = None
    """The sum of these amounts."""

    row: Annotated[str, Ref("heading")] | None = None
    """The table's row, or a parameter whose value names it."""
    column: Annotated[str, Ref("heading")] | None = None
    """The table's column, or a parameter whose value names it."""
    sources: Many[Annotated[str, Ref("source")]] | None = None
    """The sources of income that count. All of them if left out."""

    every: Annotated[float, Limits(1e-6)] = 1
    """The figure is divided by this, to count one for every so many."""
    round: Literal["down", "up", "nearest"] | None = None
    """How that count is rounded; `nearest` rounds halves up. Not at all, if left out."""
    times: "Amount" = 1
    """What the count is multiplied by."""
    plus: "Amount" = 0
    """Added afterwards."""
    least: Number | None = None
    """The smallest result."""
    most: Number | None = None
    """The largest result."""

    @property
    def reads(self) -> str:
        """The name of the field that gives the figure."""
        given = self.model_fields_set.intersection(READINGS)
        return next(name for name in given if getattr(self, name) is not None)

    @model_validator(mode="after")
    def _reads_one_figure(self) -> Self:
        if len([name for name in READINGS if getattr(self, name) is not None]) != 1:
            raise ValueError(f"A formula reads exactly one figure: {', '.join(READINGS)}.")
        if len({self.table is None, self.row is None, self.column is None}) != 1:
            raise ValueError("A table cell needs `table`, `row` and `column` together.")
        if self.sources is not None and self.income is None:
            raise ValueError("`sources` goes with `income`. Add that, or remove `sources`.")
        return self


AmountValue = float | str | Formula
"""An amount once it has been validated."""

READINGS = tuple(Formula.model_fields)[: list(Formula.model_fields).index("row")]


BATTLE_READINGS = ("enemy_units", "damaged", "killed")
"""The figures that are known only in a battle."""
TURN_READINGS = ("bought", "income", "objectives", "capital_lost")
"""The figures that a battle does not know."""


def has_dice(amount: AmountValue) -> bool:
    if isinstance(amount, Formula):
        return any(map(has_dice, (amount.times, amount.plus, *(amount.sum or ()))))
    return isinstance(amount, str)


def _form(value: Any) -> str:
    if isinstance(value, dict | Formula):
        return "<formula>"
    return "<dice>" if isinstance(value, str) else "<number>"


# Tags in angle brackets are dropped from the address in an error.
Amount = Annotated[
    Annotated[Number, Tag("<number>")]
    | Annotated[Dice, Tag("<dice>")]
    | Annotated[Formula, Tag("<formula>")],
    Discriminator(_form),
]

Formula.model_rebuild()
