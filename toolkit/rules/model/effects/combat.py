"""Effects on who fires, when, with what dice and at whom, and on how a battle ends."""

from typing import Annotated, Literal, Self

from pydantic import Discriminator, Field, Tag, model_validator

from toolkit.rules.model.amounts import Amount
from toolkit.rules.model.effects.base import BaseEffect, Stage
from toolkit.rules.model.effects.wording import Wording
from toolkit.rules.model.fields import (
    Cost,
    DieSides,
    Flag,
    Limits,
    Number,
    Positive,
    Quantity,
    Selector,
    StatId,
    StepId,
    Text,
    UnitId,
)
from toolkit.rules.model.rolls import DieFace, rolls_listed, span_of
from toolkit.text.numbers import dice, exact, plural
from toolkit.text.words import joined, provided

StatOrNumber = Annotated[
    Annotated[StatId, Tag("<stat>")] | Annotated[Quantity, Tag("<number>")],
    Discriminator(lambda value: "<stat>" if isinstance(value, str) else "<number>"),
]
FewDice = Annotated[int, Limits(0, 100, whole=True)]


_TARGETS = {
    "any": "",
    "at_most_once": "; no more dice are rolled than there are targets",
    "once": "; more firers add no dice",
    "aimed": "; more firers add no dice, and a hit strikes the unit that it was rolled for",
}


class Fire(BaseEffect):
    """Give units a shot in a step of the battle."""

    verb = "fire"
    stage = Stage.FIRE
    units: Selector = Field(alias="fire")
    """The units that fire. Bombarding ships fire only if this names `offshore`."""
    step: StepId
    """The step in which they fire."""
    value: StatOrNumber
    """The stat or number that a die must not exceed to hit, unless `value_is` or the step gives it
    another meaning."""
    value_is: Literal["most", "least", "bonus", "dice"] = "most"
    """What the value means: the `most` or the `least` that a die may show to hit; a `bonus` added
    to each die before it is looked up under `faces`; or the number of `dice` that are looked up
    there."""
    faces: dict[str, DieFace] = Field(default_factory=dict)
    """What each roll gives, by a number or a range such as 9-10. With `most` or `least`, these are
    the exceptions. Otherwise they must fill the die."""
    at: Selector = ("all",)
    """The units that it can hit."""
    count: FewDice = 1
    """Dice for each unit that fires."""
    targets: Literal["any", "at_most_once", "once", "aimed"] = "any"
    """How the number of targets limits the dice. `any`: not at all. `at_most_once`: no more dice
    than targets. `once`: one die for each target, however many fire. `aimed`: the same, and a hit
    strikes the very unit that it was rolled for."""
    double: StatOrNumber | None = None
    """How many faces just above the value score two hits each: a stat or a number."""
    pooled_hit: Positive | None = None
    """Roll one die for each point of the firers' values instead, hitting on this or less. A
    leftover fraction is the chance of one more die."""
    die: DieSides | None = None
    """The sides of the die, if not the game's."""
    low_luck: Flag = False
    """Whether this shot uses low luck even in a battle fought with dice."""

    @model_validator(mode="after")
    def _pooled_dice_are_plain(self) -> Self:
        if self.pooled_hit and (self.double is not None or self.targets != "any"):
            raise ValueError("`pooled_hit` cannot go with `double` or `targets`. Remove one.")
        if (self.faces or self.value_is != "most") and (self.pooled_hit or self.double is not None):
            problem = "`double` and `pooled_hit` are short forms of `faces`."
            raise ValueError(f"{problem} With `faces` or `value_is`, list the faces instead.")
        rolls_listed(self.faces)
        return self

    @property
    def is_pooled(self) -> bool:
        """Whether each point of its value is a die."""
        return bool(self.pooled_hit) or self.value_is == "dice"

    def describe(self, words: Wording) -> str:
        def value(given: str | float) -> str:
            return f"its {words.stat(given)}" if isinstance(given, str) else exact(given)

        sides = provided(self.die, f" with {self.die} sides")
        step, target = words.step(self.step), words.kind(self.at)
        at = provided(self.at != ("all",), f" at any {target}")
        luck = provided(self.low_luck, ", always with low luck")
        times = provided(self.count != 1, f" {self.count} times")
        settled = words.step_rules(self.step)
        if settled.table:
            each = f"{words.each(self.units)} adds {value(self.value)}{times}"
            return f"{each} to its side’s strength{provided(at, f', aimed{at},')} in {step}"
        if settled.opposed:
            bonus = provided(self.value, f", adding {value(self.value)},")
            rolls = f"rolls {dice(self.count)}{sides}{at}{bonus}"
            return f"{words.each(self.units)} {rolls} against the enemy’s dice in {step}"
        if self.pooled_hit:
            pool = f"{words.each(self.units)} adds {value(self.value)}{times} to a pool"
            roll = f"one die{sides} a point, hitting on {self.pooled_hit} or less{luck}"
            return f"{pool} that fires{at} in {step}: {roll}"
        rolled = f"{dice(self.count)}{sides}"
        if self.value_is == "dice":
            rolled += f" for each point of {value(self.value)}"
        if self.targets in ("once", "aimed"):
            text = f"any {words.kind(self.units)} rolls {rolled} for each enemy {target} in {step}"
        else:
            text = f"{words.each(self.units)} rolls {rolled}{at} in {step}"
        text += {
            "most": f", hitting on {value(self.value)} or less",
            "least": f", hitting on {value(self.value)} or more",
            "bonus": provided(self.value, f", adding {value(self.value)}"),
            "dice": "",
        }[self.value_is]
        text += luck + self._faces_in_words(words)
        if self.double is not None:
            text += f"; further faces, as many as {value(self.double)}, are double hits"
        return text + _TARGETS[self.targets]

    def _faces_in_words(self, words: Wording) -> str:
        is_exception, told = self.value_is in ("most", "least"), []
        for rolls in sorted(self.faces, key=lambda rolls: span_of(rolls).start):
            face, span = self.faces[rolls], span_of(rolls)
            shown = f"{span[0]} to {span[-1]}" if len(span) > 1 else f"{span[0]}"
            deeds = [
                provided(face.hits, f"scores {plural(face.hits, 'hit')}"),
                provided(face.retreats, f"drives off {plural(face.retreats, 'unit')}"),
            ]
            at = provided(face.at, f" against any {words.kind(face.at)}")
            if any(deeds) or is_exception:
                told.append(f"a roll of {shown} {joined(deeds) or 'misses'}{at}")
        lead = "; but " if is_exception else "; "
        return provided(told, lead + joined(told))


class Casualty(BaseEffect):
    """Have units lost after all others, or never hit."""

    verb = "casualty"
    stage = Stage.DEPLOYMENT
    units: Selector = Field(alias="casualty")
    """The units."""
    taken: Literal["last", "never"]
    """`last`: they are lost after all others. `never`: they cannot be hit or hold a territory, and
    on the map they are captured with it."""

    def describe(self, words: Wording) -> str:
        fates = {
            "last": "is lost after all others",
            "never": "is never hit and never holds a territory",
        }
        return f"{words.each(self.units)} {fates[self.taken]}"


class Appraise(BaseEffect):
    """Count a lost unit at another value than its price."""

    verb = "appraise"
    stage = Stage.DEPLOYMENT
    units: Selector = Field(alias="appraise")
    """The units."""
    at: Cost = Field(default_factory=dict)
    """What each counts for, in the resources named. Its price, if left out."""
    plus: Cost = Field(default_factory=dict)
    """What is added, such as the price of the unit that it was built from."""

    def describe(self, words: Wording) -> str:
        value = words.price(self.at) if self.at else "its price"
        more = provided(self.plus, f" plus {words.price(self.plus)}")
        return f"{words.each(self.units)} counts for {value}{more} when lost"


class Repair(BaseEffect):
    """Give damaged units hit points back between the rounds of a battle."""

    verb = "repair"
    stage = Stage.FIRE
    judges_a_side = True
    may_name_a_stat = True
    units: Selector = Field(alias="repair")
    """The units that are repaired, as each round after the first begins."""
    by: Positive = 1
    """The hit points that each regains."""
    at_most: Positive | None = None
    """Only so many units in a round: those that would be lost last."""

    def describe(self, words: Wording) -> str:
        most = provided(self.at_most, f", up to {plural(self.at_most or 0, 'unit')} at a time")
        return (
            f"{words.each(self.units)} regains {plural(self.by, 'hit point')} between rounds{most}"
        )


class Remove(BaseEffect):
    """Take units out of the fight without dice."""

    verb = "remove"
    stage = Stage.FIRE
    judges_a_side = True
    units: Selector = Field(alias="remove")
    """The units that go."""
    fate: Literal["destroyed", "escapes", "retires"]
    """They are `destroyed`, or they survive. A unit that `escapes` keeps its side from being
    destroyed. One that `retires` decides the outcome only if nobody else is left."""
    after: StepId | None = None
    """They go after this step. If left out, before each round."""
    defenceless: Flag = False
    """Only if they have no ordinary fire, nothing else on their side can be hit, and the enemy can
    hit them."""
    optional: Flag = False
    """Only if the force asks to `submerge`."""

    def describe(self, words: Wording) -> str:
        fate = {
            "destroyed": "is destroyed",
            "escapes": "slips away",
            "retires": "leaves the fight unharmed",
        }[self.fate]
        moment = f"after {words.step(self.after)}" if self.after else "before a round begins"
        terms = [
            provided(self.defenceless, "it is alone and defenceless"),
            provided(self.optional, "its owner chooses to submerge"),
        ]
        return f"{words.each(self.units)} {fate} {moment}" + provided(
            any(terms), f", provided {joined(terms)}"
        )


class Retreat(BaseEffect):
    """Allow a side to retreat after a round. The last rule that applies sets the terms."""

    verb = "retreat"
    stage = Stage.ENDING
    judges_a_side = True
    timing: Literal["after_a_round", "at_any_time"] = Field(alias="retreat")
    """When it may leave: `after_a_round`, or `at_any_time`, which includes before round 1."""
    losses: Amount = 0
    """Hits taken on the way out."""

    def describe(self, words: Wording) -> str:
        moment = (
            "after any round" if self.timing == "after_a_round" else "before or after any round"
        )
        losses = provided(self.losses, f", taking {words.count(self.losses, 'hit')}")
        return f"a side may retreat {moment}{losses}"


class Undo(BaseEffect):
    """Let a side take back both sides' losses in a step and leave, when that is worth more."""

    verb = "undo"
    stage = Stage.DEPLOYMENT
    step: StepId = Field(alias="undo")
    """The step of the first round that may be taken back."""
    uses: Positive | None = None
    """On the map: how often in a game. Without limit, if left out."""

    def describe(self, words: Wording) -> str:
        step = words.step(self.step)
        often = provided(self.uses, f" (on the map, {plural(self.uses or 0, 'time')} a game)")
        losses = f"both sides’ losses in {step} of round 1"
        return f"a side may take back {losses} and leave, when that pays{often}"


class Choice(BaseEffect):
    """Offer options, which other effects name in their condition.

    The owner takes the one with the most expected hits up to the end of the first round, unless
    the force fixes it.
    """

    verb = "choice"
    stage = Stage.DEPLOYMENT
    options: tuple[Text, ...] = Field(alias="choice", min_length=2)
    """The options. A tie goes to the earliest."""

    def describe(self, words: Wording) -> str:
        options = joined((f"“{option}”" for option in self.options), "or")
        return f"the owner chooses {options}, whichever gives the most hits"


class Report(BaseEffect):
    """Report the expected value of an amount at the end of a battle, such as spoils or a bill."""

    verb = "report"
    for_play = ("recruits", "moves_on")
    stage = Stage.ENDING
    may_roll = True
    may_read = frozenset({"killed", "outcome"})
    judges_a_side = True
    name: Text = Field(alias="report")
    """The name of the figure. Reports with one name add up."""
    amount: Amount = 1
    """The amount. With 1, the figure is the chance that the condition holds."""
    worth: Number = 0
    """What one of it is worth to the holder, in money; below zero for a bill. It counts towards the
    worth of a tech or advantage."""
    recruits: UnitId | None = None
    """On the map: the holder gets this unit in a territory that it takes, as many as the amount."""
    moves_on: Selector = ()
    """On the map: as many of these units as the amount may move one more space after taking a
    territory."""

    def describe(self, words: Wording) -> str:
        worth = provided(self.worth, f" (each worth {exact(self.worth)} to the holder)")
        if self.recruits:
            worth += f"; on the map, each is a free {words.name('units', self.recruits)}"
        if self.moves_on:
            worth += f"; on the map, each lets one {words.kind(self.moves_on)} move on a space"
        if self.amount == 1 and words.is_only_report(self.name):
            return f"the chance of that is reported as “{self.name}”{worth}"
        return f"the reported figure “{self.name}” gains {words.amount(self.amount)}{worth}"
