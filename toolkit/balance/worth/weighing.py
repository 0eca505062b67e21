"""One tech or advantage, weighed in the game's own money against its price."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from toolkit.balance.noise import NOISE
from toolkit.balance.worth.acquisition import Acquisition, acquisition, unobtainable
from toolkit.balance.worth.aspects import Aspect
from toolkit.balance.worth.evidence import Evidence, gather
from toolkit.balance.worth.gain import ByRound, Gain, Stream
from toolkit.balance.worth.money_gains import MoneyGains
from toolkit.balance.worth.sampled_games import Games, is_playable
from toolkit.balance.worth.with_and_without import Subject, WithAndWithout
from toolkit.results import Result
from toolkit.rules import Ruleset
from toolkit.rules.describe.labels import label
from toolkit.rules.internal import game_of
from toolkit.rules.model.game import Game
from toolkit.rules.tech_levels import split_level
from toolkit.technology import terms
from toolkit.text.notes import Note
from toolkit.text.numbers import plural
from toolkit.text.words import joined, listed


@dataclass(frozen=True)
class Weighing:
    """The figures of a `Worth`, with all that they rest on. What is unknown is NaN."""

    game: Game
    subject: Subject
    rounds: int
    found: Evidence
    acquisition: Acquisition
    stated_uses: float | None
    is_idle: bool
    """Whether the nation can have none of the units that it changes."""
    notes: tuple[Note, ...]

    @property
    def title(self) -> str:
        about = self.subject
        name = terms.level_name(self.game, about.name, about.level)
        return f"{name} for {label(self.game, 'nations', about.nation)}" if about.nation else name

    @property
    def price(self) -> float:
        return self.acquisition.price

    @property
    def uses(self) -> float:
        uses = self.found.uses if self.stated_uses is None else self.stated_uses
        return math.nan if uses is None or self.found.use is None else uses

    @property
    def army(self) -> float:
        if self.found.use:
            return self.found.use.mean
        is_open = not self.found.unpriced.isdisjoint((Aspect.FIGHTING, Aspect.MOVING))
        return math.nan if is_open or not self.has_evidence else 0.0

    @property
    def income(self) -> float:
        if not self.found.streams and (
            Aspect.INCOME in self.found.unpriced or not self.has_evidence
        ):
            return math.nan
        return sum(stream.total for stream in self.found.streams) / self.rounds

    @property
    def has_evidence(self) -> bool:
        return bool(self.found.streams or self.found.use or self.is_idle)

    @property
    def has_total(self) -> bool:
        return self.has_evidence and (self.found.use is None or self._battles is not None)

    @property
    def is_complete(self) -> bool:
        """Whether its total leaves nothing out."""
        return self.has_total and not self.found.unpriced

    @property
    def total(self) -> float:
        return self._sum("total")

    @property
    def low(self) -> float:
        return self._sum("low")

    @property
    def high(self) -> float:
        return self._sum("high")

    @property
    def evidence(self) -> str:
        of_uses = self.found.use.evidence.split(", ") if self.found.use else []
        parts = [*of_uses, *(stream.evidence for stream in self.found.streams)]
        return joined(dict.fromkeys(parts)) or "none"

    @cached_property
    def expected(self) -> ByRound:
        """What is known of the gain up to the end of each round, counting the wait for research."""
        paid = sum((stream.so_far for stream in self.found.streams), np.zeros(self.rounds))
        expected = self.acquisition.expected(paid, in_battle=False)
        if self._battles:
            expected += self.acquisition.expected(self._battles.so_far, in_battle=True)
        return expected

    @property
    def payback_round(self) -> int | None:
        if not self.has_total and not self.army >= 0:
            return None
        repaid = (self.expected > NOISE) & (self.expected >= self.price - NOISE)
        return int(repaid.argmax()) + 1 if repaid.any() else None

    @property
    def cannot_repay(self) -> bool:
        """Whether all of it was priced, and even the top of its range falls short."""
        if not (self.is_complete and self.price > 0) or self.payback_round:
            return False
        in_time = self.acquisition.expected(np.linspace(0, 1, self.rounds + 1)[1:], in_battle=False)
        return bool(self.expected[-1] + (self.high - self.total) * in_time[-1] < self.price)

    @property
    def units_to_repay(self) -> int | None:
        """If the players had few: how many it takes, were each to gain as much as theirs did."""
        few, is_all = self.found.few_units, self.found.unpriced == {Aspect.BUILDING}
        if not (few and few.had and is_all and self._battles and self.low > 0):
            return None
        in_battles = float(self.acquisition.expected(self._battles.so_far, in_battle=True)[-1])
        lacking = self.price - float(self.expected[-1])
        if not (lacking > NOISE and in_battles > NOISE):
            return None
        return math.ceil(few.had * (1 + lacking / in_battles))

    @property
    def gains(self) -> list[Gain]:
        found = self.found
        parts = filter(None, (found.use, *found.streams, found.unclear, found.whole_games))
        return [gain for part in parts for gain in part.gains]

    @property
    def results(self) -> list[Result]:
        return [gain.result for gain in self.gains if gain.result is not None]

    @cached_property
    def _battles(self) -> Stream | None:
        use = self.found.use
        if use is None or math.isnan(self.uses):
            return None
        if self.found.fought and self.stated_uses is None:
            return self.found.fought
        so_far = use.mean * self.uses * np.arange(1, self.rounds + 1) / self.rounds
        return Stream(so_far, use.low * self.uses, use.high * self.uses, use.evidence, use.gains)

    def _sum(self, figure: str) -> float:
        streams = filter(None, (*self.found.streams, self._battles))
        return float(sum(getattr(one, figure) for one in streams)) if self.has_total else math.nan


def weigh(
    rules: Ruleset, about: Subject, games: Games, uses: float | None = None, dice: int = 1
) -> Weighing:
    game, versions = game_of(rules), WithAndWithout(rules, about)
    notes: list[Note] = []
    money = MoneyGains(versions, games.rounds, notes)
    plays = games.number and about.nation and not versions.out_of_reach and is_playable(rules)
    found = gather(versions, money, games if plays else None, notes)
    is_idle = bool(versions.out_of_reach) and not (found.streams or found.use)
    if is_idle:
        found.unpriced.clear()
        units = listed([label(game, "units", unit) for unit in versions.out_of_reach])
        notes.append(Note(f"It changes only units that this nation cannot have: {units}."))
    elif not (found.streams or found.use or notes):
        notes.append(Note("It moves no saved battle, raid, plan or study. Save one that uses it."))
    if found.unpriced and (found.streams or found.use):
        what = joined(aspect.value for aspect in Aspect if aspect in found.unpriced)
        notes.append(Note(f"Not priced: what it does to {what}."))
    if later := _opened_by(game, about):
        notes.append(Note(f"Not counted: it opens the way to {listed(later, 3)}.", "omission"))
    if (limit := versions.most_uses) and uses is not None and uses > limit:
        notes.append(Note(f"The rules allow it {plural(limit, 'use')} a game, so no more count."))
        uses = limit
    if about.name in game.techs and not money.has_money():
        getting = unobtainable("This nation has no money to research with.", notes)
    else:
        getting = acquisition(versions, games.rounds, dice, notes)
    said = tuple(dict.fromkeys(notes))
    return Weighing(game, about, games.rounds, found, getting, uses, is_idle, said)


def _opened_by(game: Game, about: Subject) -> list[str]:
    """The other techs that need it, at any of their levels."""
    return [
        label(game, "techs", name)
        for name, tech in game.techs.items()
        if tech.enabled
        and any(
            split_level(game, holding) == (about.name, about.level)
            for level in range(1, tech.levels + 1)
            for holding, _ in tech.prerequisites(level)
        )
    ]
