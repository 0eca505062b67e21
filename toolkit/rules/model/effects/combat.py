"""Effects on who fires, when, with what dice and at whom, and on how a battle ends."""

from typing import Annotated, Literal, Self

from pydantic import Discriminator, Field, Tag, model_validator

from toolkit.rules.model.amounts import Amount
from toolkit.rules.model.effects.base import AimedEffect, BaseEffect
from toolkit.rules.model.fields import (
    DieSides,
    Flag,
    Limits,
    Many,
    Number,
    Positive,
    Quantity,
    Selector,
    StatId,
    StepId,
    Text,
)

StatOrNumber = Annotated[
    Annotated[StatId, Tag("<stat>")] | Annotated[Quantity, Tag("<number>")],
    Discriminator(lambda value: "<stat>" if isinstance(value, str) else "<number>"),
]
FewDice = Annotated[int, Limits(0, 100, whole=True)]


class Fire(BaseEffect):
    """Give units a shot in a step of the battle."""

    verb = "fire"
    units: Selector = Field(alias="fire")
    """The units that fire. Bombarding ships fire only if this names `offshore`."""
    step: StepId
    """The step in which they fire."""
    value: StatOrNumber
    """The stat or number that a die must not exceed to hit."""
    at: Selector = ("all",)
    """The units that it can hit."""
    count: FewDice = 1
    """Dice for each unit that fires."""
    targets: Literal["any", "at_most_once", "once", "aimed"] = "any"
    """`at_most_once`: no more dice than targets. `once`: one die for each target, however few
    fire. `aimed`: the same, and a hit strikes the very unit that it was rolled for."""
    double: StatOrNumber | None = None
    """Further faces of the die, which each count as two hits."""
    pooled_hit: Positive | None = None
    """Sum the values instead, and roll that many dice, each hitting on this or less. A leftover
    fraction is the chance of one more die."""
    die: DieSides | None = None
    """The sides of the die, if not the game's."""
    low_luck: Flag = False
    """Whether this shot uses low luck even in a battle fought with dice."""

    @model_validator(mode="after")
    def _pooled_dice_are_plain(self) -> Self:
        if self.pooled_hit and (self.double is not None or self.targets != "any"):
            raise ValueError("`pooled_hit` cannot go with `double` or `targets`. Remove one.")
        return self


class ShotEffect(AimedEffect):
    """An effect on some shots of some units."""

    units: Selector
    shots: Many[StatId] = Field((), alias="for")
    """The shots that it changes, named by their stat. The main stats, if left out."""


class ChangeDice(ShotEffect):
    """Change the dice that each unit rolls, in a battle or for the damage of a raid."""

    verb = "dice"
    units: Selector = Field(alias="dice")
    """The units whose dice change."""
    count: FewDice | None = None
    """Dice for each unit. With 0 it does not fire."""
    extra: Annotated[int, Limits(-100, 100, whole=True)] = 0
    """Dice added to that count."""
    keep: Literal["all", "best"] | None = None
    """Whether all of a unit's dice count, or only its best."""
    reroll: FewDice = 0
    """How many times each die that misses is rolled again."""
    bonus_to_face: Annotated[int, Limits(-1000, 1000, whole=True)] = 0
    """Added to each raid die's face before its damage is looked up. It stays on the die."""
    bonus_per_die: Number = 0
    """Raid damage added to each die."""
    bonus_per_unit: Number = 0
    """Raid damage added once for each unit."""


class Pool(ShotEffect):
    """Limit or improve the dice of a side as a whole, in each step."""

    verb = "pool"
    units: Selector = Field(alias="pool")
    """The units whose dice form the pool."""
    at_most: Amount | None = None
    """Only so many of them fire, the strongest first."""
    rerolls: Annotated[int, Limits(0, 10, whole=True)] = 0
    """So many misses are rolled again, those of the best dice first."""
    doubles: Annotated[int, Limits(0, 10, whole=True)] = 0
    """So many single hits then count twice."""


class Strike(ShotEffect):
    """Move shots to another step. It is judged as the round starts; the last rule wins."""

    verb = "strike"
    units: Selector = Field(alias="strike")
    """The units whose shots move."""
    step: StepId
    """The step in which they now fire."""


class Target(ShotEffect):
    """Restrict or steer hits."""

    verb = "target"
    units: Selector = Field(alias="target")
    """The units whose hits it affects."""
    never: Selector = ()
    """Their hits cannot strike these."""
    prefer: Selector = ()
    """Their hits go to these while any remain."""
    up_to_face: Positive | None = None
    """Only hits rolled with this face or lower follow `prefer`."""

    @model_validator(mode="after")
    def _names_targets(self) -> Self:
        if not self.prefer and (self.up_to_face or not self.never):
            raise ValueError("Name units under `never` or `prefer`; `up_to_face` needs `prefer`.")
        return self


class Casualty(BaseEffect):
    """Keep units back from the order of loss."""

    verb = "casualty"
    units: Selector = Field(alias="casualty")
    """The units kept back."""
    taken: Literal["last", "never"]
    """`last`: after all others. `never`: they cannot be hit, and cannot hold a territory."""


class Remove(BaseEffect):
    """Take units out of the fight without dice."""

    verb = "remove"
    units: Selector = Field(alias="remove")
    """The units that go."""
    fate: Literal["destroyed", "escapes", "retires"]
    """Units that escape keep their side from being destroyed. Units that retire survive too, but
    decide the outcome only if nobody else is left."""
    after: StepId | None = None
    """They go after this step. If left out, before each round."""
    defenceless: Flag = False
    """Only if they have no ordinary fire and nothing beside them, and the enemy can hit them."""
    optional: Flag = False
    """Only if the force asks to `submerge`."""


class Retreat(BaseEffect):
    """Allow a side to retreat after a round. The last rule that applies sets the terms."""

    verb = "retreat"
    timing: Literal["after_a_round", "at_any_time"] = Field(alias="retreat")
    """`at_any_time` also allows it before the first roll."""
    losses: Amount = 0
    """Hits taken on the way out."""


class Undo(BaseEffect):
    """Let a side take back a step's losses, both sides', and leave, when that is worth more."""

    verb = "undo"
    step: StepId = Field(alias="undo")
    """The step of the first round that may be taken back."""


class Choice(BaseEffect):
    """Offer options, which other effects name in their condition.

    The owner takes the one with the most expected hits up to the end of the first round, unless
    the force fixes it.
    """

    verb = "choice"
    options: tuple[Text, ...] = Field(alias="choice", min_length=2)
    """The options. A tie goes to the earliest."""


class Report(BaseEffect):
    """Report the expected value of an amount at the end of a battle, such as spoils or a bill."""

    verb = "report"
    name: Text = Field(alias="report")
    """The name of the figure. Reports with one name add up."""
    amount: Amount = 1
    """The amount. With 1, the figure is the chance that the condition holds."""
    worth: Number = 0
    """What one of it is worth to the holder, in money; below zero for a bill."""
