"""Effects on who fires, when, with what dice and at whom, and on how a battle ends."""

from typing import Annotated, Literal, Self

from pydantic import Discriminator, Field, Tag, model_validator

from toolkit.rules.model.amounts import Amount
from toolkit.rules.model.effects.base import AimedEffect, BaseEffect, Stage
from toolkit.rules.model.effects.wording import Wording
from toolkit.rules.model.fields import (
    Cost,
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
    UnitId,
)
from toolkit.text.numbers import dice, exact, plural, signed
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

    def describe(self, words: Wording) -> str:
        def value(given: str | float) -> str:
            return f"its {words.stat(given)}" if isinstance(given, str) else exact(given)

        sides = provided(self.die, f" with {self.die} sides")
        step, target = words.step(self.step), words.kind(self.at)
        at = provided(self.at != ("all",), f" at any {target}")
        luck = provided(self.low_luck, ", always with low luck")
        if self.pooled_hit:
            times = provided(self.count != 1, f" {self.count} times")
            pool = f"{words.each(self.units)} adds {value(self.value)}{times} to a pool"
            roll = f"one die{sides} a point, hitting on {self.pooled_hit} or less{luck}"
            return f"{pool} that fires{at} in {step}: {roll}"
        rolled = f"{dice(self.count)}{sides}"
        if self.targets in ("once", "aimed"):
            text = f"any {words.kind(self.units)} rolls {rolled} for each enemy {target} in {step}"
        else:
            text = f"{words.each(self.units)} rolls {rolled}{at} in {step}"
        text += f", hitting on {value(self.value)} or less{luck}"
        if self.double is not None:
            text += f"; further faces, as many as {value(self.double)}, are double hits"
        return text + _TARGETS[self.targets]


class ShotEffect(AimedEffect):
    """An effect on some shots of some units."""

    stage = Stage.FIRE

    units: Selector
    shots: Many[StatId] = Field((), alias="for")
    """The shots that it changes, named by their stat. The main stats, if left out."""

    def _for_shots(self, words: Wording) -> str:
        names = (words.stat(key).removesuffix(" dice").removesuffix(" value") for key in self.shots)
        return provided(self.shots, f" for {joined(names)}")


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
    low_luck_bonus: Quantity = 0
    """Under low luck, a unit that keeps its best die has just one, with so many more pips for each
    of the others."""
    reroll: FewDice = 0
    """How many times each die that misses is rolled again."""
    bonus_to_face: Annotated[int, Limits(-1000, 1000, whole=True)] = 0
    """Added to each raid die's face before its damage is looked up. It stays on the die."""
    bonus_per_die: Number = 0
    """Raid damage added to each die."""
    bonus_per_unit: Number = 0
    """Raid damage added once for each unit."""

    def describe(self, words: Wording) -> str:
        more = f"{dice(abs(self.extra))} {'more' if self.extra > 0 else 'fewer'}"
        pips = f"{signed(self.low_luck_bonus)} to hit"
        again = "once" if self.reroll == 1 else f"up to {self.reroll} times"
        parts = [
            "" if self.count is None else f"rolls {dice(self.count) if self.count else 'no dice'}",
            provided(self.extra, f"rolls {more}"),
            {None: "", "all": "counts every die", "best": "keeps the best"}[self.keep],
            provided(self.low_luck_bonus, f"under low luck trades each further die for {pips}"),
            provided(self.reroll, f"rerolls a miss {again}"),
            provided(self.bonus_to_face, f"counts each face as {signed(self.bonus_to_face)}"),
            provided(self.bonus_per_die, f"does {signed(self.bonus_per_die)} damage a die"),
            provided(self.bonus_per_unit, f"does {signed(self.bonus_per_unit)} damage once"),
        ]
        first, *rest = [part for part in parts if part] or ["rolls as usual"]
        deeds = joined([first + self._for_shots(words), *rest])
        return f"{words.each(self.units, self.whose)} {deeds}"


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

    def describe(self, words: Wording) -> str:
        side = {"own": "a side", "enemy": "the enemy", "allies": "an ally"}[self.whose]
        kind = words.kind(self.units)
        by = provided(self.units != ("all",), f" by any {kind}") + self._for_shots(words)
        parts = [
            provided(self.rerolls, f"rerolls {plural(self.rerolls, 'miss', 'misses')}{by}"),
            provided(self.doubles, f"counts {plural(self.doubles, 'single hit')}{by} as double"),
        ]
        if self.at_most is not None:
            limit = words.count(self.at_most, kind, "units" if kind == "unit" else f"× {kind}")
            parts.insert(
                0, f"fires{self._for_shots(words)} with at most {limit}, the strongest first"
            )
        return f"in each step, {side} {joined(parts) or f'rolls as usual{by}'}"


class Strike(ShotEffect):
    """Move shots to another step. It is judged as the round starts; the last rule wins."""

    verb = "strike"
    units: Selector = Field(alias="strike")
    """The units whose shots move."""
    step: StepId
    """The step in which they now fire."""

    def describe(self, words: Wording) -> str:
        firer = words.each(self.units, self.whose)
        return f"{firer} fires{self._for_shots(words)} in {words.step(self.step)} instead"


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

    def describe(self, words: Wording) -> str:
        low = provided(self.up_to_face, f" rolled with a {self.up_to_face} or less")
        parts = [
            provided(self.never, f"never hits any {words.kind(self.never)}"),
            provided(self.prefer, f"puts its hits{low} on any {words.kind(self.prefer)} first"),
        ]
        shots = provided(self.shots, f", when it rolls{self._for_shots(words)},")
        return f"{words.each(self.units, self.whose)}{shots} {joined(parts)}"


class Casualty(BaseEffect):
    """Keep units back from the order of loss."""

    verb = "casualty"
    stage = Stage.DEPLOYMENT
    units: Selector = Field(alias="casualty")
    """The units kept back."""
    taken: Literal["last", "never"]
    """`last`: after all others. `never`: they cannot be hit, and cannot hold a territory."""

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
    """What each counts for, in the resources named."""
    plus: Cost = Field(default_factory=dict)
    """What is added, such as the price of the unit that it was built from."""

    def describe(self, words: Wording) -> str:
        value = words.price(self.at) if self.at else "its price"
        more = provided(self.plus, f" plus {words.price(self.plus)}")
        return f"{words.each(self.units)} counts for {value}{more} when lost"


class Remove(BaseEffect):
    """Take units out of the fight without dice."""

    verb = "remove"
    stage = Stage.FIRE
    judges_a_side = True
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
    """`at_any_time` also allows it before the first roll."""
    losses: Amount = 0
    """Hits taken on the way out."""

    def describe(self, words: Wording) -> str:
        moment = (
            "after any round" if self.timing == "after_a_round" else "before or after any round"
        )
        losses = provided(self.losses, f", taking {words.count(self.losses, 'hit')}")
        return f"a side may retreat {moment}{losses}"


class Undo(BaseEffect):
    """Let a side take back a step's losses, both sides', and leave, when that is worth more."""

    verb = "undo"
    stage = Stage.DEPLOYMENT
    step: StepId = Field(alias="undo")
    """The step of the first round that may be taken back."""
    uses: Positive | None = None
    """On the map: how often in a game."""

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
    """What one of it is worth to the holder, in money; below zero for a bill."""
    recruits: UnitId | None = None
    """On the map: so many of this unit appear in a territory that the holder takes."""
    moves_on: Selector = ()
    """On the map: so many of these units may then move one more space after combat."""

    def describe(self, words: Wording) -> str:
        worth = provided(self.worth, f" (each worth {exact(self.worth)} to the holder)")
        if self.recruits:
            worth += f"; on the map, each is a free {words.name('units', self.recruits)}"
        if self.moves_on:
            worth += f"; on the map, each lets one {words.kind(self.moves_on)} move on a space"
        if self.amount == 1 and words.is_only_report(self.name):
            return f"the chance of that is reported as “{self.name}”{worth}"
        return f"the reported figure “{self.name}” gains {words.amount(self.amount)}{worth}"
