"""One tech or advantage, weighed in the game's own money against its price."""

import math
from dataclasses import dataclass
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from toolkit.balance import wording
from toolkit.balance.worth import money_gains
from toolkit.balance.worth.battle_gains import BattleGains
from toolkit.balance.worth.gain import Gain
from toolkit.balance.worth.with_and_without import Subject, WithAndWithout
from toolkit.results import Result
from toolkit.rules import RulesError, Ruleset
from toolkit.rules.describe.labels import label
from toolkit.rules.internal import game_of
from toolkit.rules.model.game import Game
from toolkit.rules.state.unit_stats import value_of
from toolkit.technology import research, terms
from toolkit.text.notes import Note
from toolkit.text.numbers import significant
from toolkit.text.words import joined, provided

_ByRound = NDArray[np.floating[Any]]


@dataclass(frozen=True)
class Weighing:
    """The figures of a `Worth`, with all that they rest on."""

    game: Game
    subject: Subject
    battles: float
    army: float
    income: float
    total: float
    price: float
    payback_round: int | None
    expected: tuple[float, ...]
    """The expected gain up to the end of each round."""
    gains: tuple[Gain, ...]
    notes: tuple[Note, ...]

    @property
    def rounds(self) -> int:
        return len(self.expected)

    @property
    def results(self) -> list[Result]:
        return [gain.result for gain in self.gains]

    @property
    def title(self) -> str:
        about = self.subject
        name = terms.level_name(self.game, about.name, about.level)
        return f"{name} for {label(self.game, 'nations', about.nation)}" if about.nation else name

    @property
    def headline(self) -> str:
        money = wording.money(self.game)
        parts = [
            provided(self.army, f"{significant(self.army, 3)} {money} of army in a battle"),
            provided(self.income, f"{significant(self.income, 3)} {money} a round"),
        ]
        line = f"{self.title} is worth {joined(parts) or 'nothing that could be priced'}."
        if not self.price > 0:
            return line
        repaid = f"repays that in round {self.payback_round}"
        never = f"does not repay that by round {self.rounds}"
        price = f"It costs {significant(self.price, 3)} {money}"
        return f"{line} {price}, and {repaid if self.payback_round else never}."

    @property
    def summary(self) -> str:
        return " ".join([self.headline, *self.notes])


class _Acquisition(NamedTuple):
    """What it takes to get the subject."""

    price: float
    chances: list[float]
    """The chance of gaining it in each round."""
    takes_effect: str = "at_once"

    def expected(self, gain_so_far: _ByRound, *, is_late: bool) -> _ByRound:
        """A gain by round, counting the wait for research, and a further round if it is late."""
        chances = [0.0, *self.chances] if is_late else self.chances
        return np.convolve(chances, gain_so_far)[: len(gain_so_far)]


def weigh(
    rules: Ruleset, about: Subject, rounds: int, battles: float = 1, dice: int = 1
) -> Weighing:
    game, versions = game_of(rules), WithAndWithout(rules, about)
    notes: list[Note] = []
    in_combat = BattleGains(versions, notes)
    raids = in_combat.raids()
    earned = money_gains.in_plans(versions, rounds, in_combat.damage_moved, notes)
    flown = {raid for plan in earned for raid in plan.raids}
    raids = [raid for raid in raids if raid.question not in flown]
    notes += [note for raid, note in in_combat.unpaid.items() if raid not in flown]
    # A plan that buys the units has already counted any discount on them.
    fought = in_combat.battles(count_savings=not earned)
    studies = money_gains.in_studies(versions, notes)
    units = money_gains.in_new_units(versions, notes)
    gains = (*fought, *units, *(plan.gain for plan in earned), *raids, *studies)
    if not gains and not notes:
        notes.append(Note("It moves no battle, raid, plan or study. Save a question that uses it."))

    elapsed = np.arange(1, rounds + 1)
    army = _mean(fought) + max((gain.worth for gain in units), default=0)
    paid = np.mean([plan.so_far for plan in earned], axis=0) if earned else np.zeros(rounds)
    paid = paid + (_mean(raids) + _mean(studies)) * elapsed
    acquisition = _acquisition(versions, rounds, dice, notes)
    # A tech that takes effect later in its own turn adds to that turn's income, not its battles.
    expected = acquisition.expected(paid, is_late=acquisition.takes_effect == "next_round")
    expected += acquisition.expected(
        army * battles * elapsed, is_late=acquisition.takes_effect != "at_once"
    )
    repaid = [
        game_round
        for game_round, gain in enumerate(expected, 1)
        if gain > 0 and gain >= acquisition.price - 1e-9
    ]
    return Weighing(
        game=game,
        subject=about,
        battles=battles,
        army=float(army),
        income=float(paid[-1] / rounds),
        total=float(paid[-1] + army * battles * rounds),
        price=acquisition.price,
        payback_round=min(repaid, default=None),
        expected=tuple(map(float, expected)),
        gains=gains,
        notes=tuple(dict.fromkeys(notes)),
    )


def _mean(gains: list[Gain]) -> float:
    return fmean(gain.worth for gain in gains) if gains else 0.0


def _acquisition(
    versions: WithAndWithout, rounds: int, dice: int, notes: list[Note]
) -> _Acquisition:
    rules, about = versions.without, versions.subject
    game, from_the_start = game_of(rules), [1.0] + [0.0] * (rounds - 1)
    if about.name not in game.techs:
        return _Acquisition(0.0, from_the_start)
    has = None if about.nation else versions.alone(about.level - 1)
    try:
        odds = research(
            rules, about.id(game), nation=about.nation, has=has, dice=dice, rounds=rounds
        )
    except RulesError as error:
        notes.append(Note(f"It has no price: {error.problem}"))
        return _Acquisition(math.nan, from_the_start)
    if game.research.pick != "chosen" and terms.method(game, about.name) == "dice":
        notes.append(Note("Its price includes the other techs that the dice give on the way."))
    return _Acquisition(
        price=value_of(game, odds.mean_cost),
        chances=np.diff(odds.by_round, prepend=0).tolist(),
        takes_effect=game.techs[about.name].takes_effect or game.research.takes_effect,
    )
