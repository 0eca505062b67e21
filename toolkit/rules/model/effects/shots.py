"""Effects that change the shots which `fire` effects give."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from toolkit.rules.model.amounts import Amount
from toolkit.rules.model.effects.base import AimedEffect, BaseEffect, Stage
from toolkit.rules.model.effects.combat import FewDice
from toolkit.rules.model.effects.wording import Wording
from toolkit.rules.model.fields import (
    Flag,
    Limits,
    Many,
    Number,
    Positive,
    Quantity,
    Selector,
    StatId,
    StepId,
)
from toolkit.text.numbers import dice, plural, signed
from toolkit.text.words import joined, provided


class ShotEffect(AimedEffect):
    """An effect on some shots of some units."""

    stage = Stage.FIRE

    units: Selector
    shots: Many[StatId] = Field((), alias="for")
    """The shots that it changes, each named by the stat that it rolls against. Those of the main
    stats, if left out."""

    def concerns(self, stat: str | None, is_main: bool) -> bool:
        """Whether it changes the shots that roll against a stat."""
        return stat in self.shots if self.shots else is_main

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
    """Dice added to that count, or taken from it if negative."""
    keep: Literal["all", "best"] | None = None
    """Whether all of a unit's dice count, or only its best."""
    low_luck_bonus: Quantity = 0
    """Under low luck, a unit that keeps its best die rolls just one. This is added to its value for
    each of the others."""
    reroll: FewDice = 0
    """How many times each die that misses is rolled again."""
    uses_up: Flag = False
    """Whether each hit that these units score destroys one of them, before the enemy's hits."""
    bonus_to_face: Annotated[int, Limits(-1000, 1000, whole=True)] = 0
    """Added to each raid die's roll before its damage is looked up, as far as the die's highest or
    lowest face."""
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
            provided(self.uses_up, "is used up when it scores a hit"),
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
    """Only so many of them fire, the strongest first. It is worked out as the battle starts."""
    rerolls: Annotated[int, Limits(0, 10, whole=True)] = 0
    """So many misses are rolled again, those of the best dice first."""
    doubles: Annotated[int, Limits(0, 10, whole=True)] = 0
    """So many of their single hits count twice, after any rerolls."""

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
    """Move shots to another step, as a surprise strike does.

    Its condition is judged as each round starts. Of several, the last counts.
    """

    verb = "strike"
    units: Selector = Field(alias="strike")
    """The units whose shots move."""
    step: StepId
    """The step in which they now fire."""
    lands: StepId | None = None
    """A later step in which their hits are taken, so that the victims fire until then."""

    def describe(self, words: Wording) -> str:
        firer = words.each(self.units, self.whose)
        text = f"{firer} fires{self._for_shots(words)} in {words.step(self.step)} instead"
        return f"{text}, but its hits wait until {words.step(self.lands)}" if self.lands else text


class Target(ShotEffect):
    """Keep some units' hits off certain targets, or send them to certain targets first."""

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


class TableShift(BaseEffect):
    """Move the column or the roll of a results table. Those of both sides add up."""

    verb = "shift"
    stage = Stage.FIRE
    judges_a_side = True
    may_name_a_stat = True
    step: StepId = Field(alias="shift")
    """The step that the table settles."""
    columns: Amount = 0
    """Columns in the holder's favour: towards higher odds in attack, and lower ones in defence."""
    roll: Amount = 0
    """Added to the roll when the holder attacks, and taken from it when the holder defends."""

    def describe(self, words: Wording) -> str:
        roll = f"adds {words.amount(self.roll)} to the roll in attack, or subtracts it in defence"
        parts = [
            provided(self.columns, f"gains {words.count(self.columns, 'column')}"),
            provided(self.roll, roll),
        ]
        return f"in {words.step(self.step)}, a side {joined(parts) or 'reads the table as usual'}"
