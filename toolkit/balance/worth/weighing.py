"""One tech or advantage, weighed in the game's own money against its price."""

import math
from dataclasses import dataclass
from statistics import fmean
from typing import Any

import numpy as np
import pandas as pd

from toolkit import charts
from toolkit.balance import wording
from toolkit.balance.units import duels
from toolkit.balance.worth import money_gains
from toolkit.balance.worth.battle_gains import Fights, Gain
from toolkit.balance.worth.with_and_without import Subject, Versions
from toolkit.results import Explanation, Result
from toolkit.rules import RulesError, Ruleset
from toolkit.rules.describe.labels import label
from toolkit.rules.internal import game_of
from toolkit.rules.model.game import Game
from toolkit.rules.state.unit_stats import value_of
from toolkit.technology import research, terms
from toolkit.text.numbers import plural, significant

_METHOD = (
    "The rules are run without it and with it; prerequisites are held in both.",
    "Army: the price of the extra units, more of the same, that give the same edge in a battle, "
    "or the losses saved if the edge is the same; with any discount, spoils or bills. It "
    "is the mean over the nation's saved battles that move; if none does, over made-up battles "
    "with a round's income; if none of those does, over other nations' saved battles.",
    duels.EDGE,
    "Income, a round: what the nation's treasury and army gain and its enemies' lose, as the mean "
    "over the saved plans that move; plus one raid, and any saving on research.",
    "The total counts the income, and the army once for each battle fought. Payback is the first "
    "round in which the expected total covers the expected price, counting the wait for research.",
)


@dataclass(frozen=True, repr=False, eq=False)
class Worth(Result):
    """A tech or an advantage in money."""

    army: float
    """The extra ordinary army that equals it in one battle."""
    income: float
    """The income a round that equals the rest of it."""
    total: float
    """Both over all the rounds, if it is held from the start."""
    price: float
    """What it is expected to cost: 0 for an advantage, NaN if it cannot be researched."""
    payback_round: int | None
    """None if it does not repay its price in time."""
    _game: Game
    _subject: Subject
    _battles: float
    _expected: tuple[float, ...]
    _gains: tuple[Gain, ...]
    _notes: tuple[str, ...]

    def to_frame(self) -> pd.DataFrame:
        """What each question showed."""
        rows = [gain[:4] for gain in self._gains]
        return pd.DataFrame(rows, columns=["kind", "question", "finding", "worth"])

    def explain(self) -> Explanation:
        return Explanation(
            {
                "Method": method(self),
                "Evidence": [f"{gain.question}: {gain.finding}" for gain in self._gains],
                "Warnings": self._notes,
                "Assumed values": wording.assumed(self._results),
            }
        )

    def _chart(self) -> charts.Spec:
        return charts.lines(
            range(1, len(self._expected) + 1),
            {"Expected gain so far": self._expected},
            title=self._title,
            x_title="Round",
            y_title=f"Expected gain so far, {wording.money(self._game)}",
            levels={"expected price": self.price} if self.price > 0 else None,
        )

    def _headline(self) -> str:
        money = wording.money(self._game)
        parts = [f"{significant(self.army, 3)} {money} of army in a battle"] * bool(self.army)
        parts += [f"{significant(self.income, 3)} {money} a round"] * bool(self.income)
        line = f"{self._title} is worth {' and '.join(parts) or 'nothing that could be priced'}."
        if not self.price > 0:
            return line
        repaid = f"repays that in round {self.payback_round}"
        never = f"does not repay that by round {len(self._expected)}"
        price = f"It costs {significant(self.price, 3)} {money}"
        return f"{line} {price}, and {repaid if self.payback_round else never}."

    def _warnings(self) -> tuple[str, ...]:
        return (*self._notes, *wording.cautions(self._results))

    @property
    def _results(self) -> list[Result]:
        return [gain.result for gain in self._gains if gain.result is not None]

    @property
    def _title(self) -> str:
        about = self._subject
        name = terms.level_name(self._game, about.name, about.level)
        return f"{name} for {label(self._game, 'nations', about.nation)}" if about.nation else name


def method(row: Worth) -> list[str]:
    rounds = plural(len(row._expected), "round")
    return [
        *_METHOD,
        f"Over {rounds}, with {row._battles:g} such battles a round.",
        *wording.money_note(row._game),
    ]


def weigh(rules: Ruleset, about: Subject, rounds: int, battles: float = 1, dice: int = 1) -> Worth:
    game, versions = game_of(rules), Versions(rules, about)
    notes: list[str] = []
    fights = Fights(versions, notes)
    raids = fights.raids()
    earned = money_gains.in_plans(versions, rounds, fights.damage_moved, notes)
    flown = {raid for plan in earned for raid in plan.raids}
    raids = [raid for raid in raids if raid.question not in flown]
    notes += [note for raid, note in fights.unpaid.items() if raid not in flown]
    # A plan that buys the units has already counted any discount on them.
    fought = fights.battles(count_savings=not earned)
    studies = money_gains.in_studies(versions, notes)
    units = money_gains.in_new_units(versions, notes)
    gains = (*fought, *units, *(plan.gain for plan in earned), *raids, *studies)
    if not gains and not notes:
        notes.append("It moves no battle, raid, plan or study. Save a question that uses it.")

    elapsed = np.arange(1, rounds + 1)
    army = _mean(fought) + max((gain.worth for gain in units), default=0)
    paid = np.mean([plan.so_far for plan in earned], axis=0) if earned else np.zeros(rounds)
    paid = paid + (_mean(raids) + _mean(studies)) * elapsed
    price, chances, timing = _price(versions, rounds, dice, notes)

    def awaited(gained: Any, waits: bool) -> Any:
        return np.convolve([0.0] * waits + chances, gained)[:rounds]

    expected = awaited(paid, timing == "next_round")
    expected += awaited(army * battles * elapsed, timing != "at_once")
    repaid = [
        number for number, gain in enumerate(expected, 1) if gain >= price - 1e-9 and gain > 0
    ]
    total = float(paid[-1] + army * battles * rounds)
    return Worth(
        float(army),
        float(paid[-1] / rounds),
        total,
        price,
        min(repaid, default=None),
        game,
        about,
        battles,
        tuple(map(float, expected)),
        gains,
        tuple(dict.fromkeys(notes)),
    )


def _mean(gains: list[Gain]) -> float:
    return fmean(gain.worth for gain in gains) if gains else 0.0


def _price(
    versions: Versions, rounds: int, dice: int, notes: list[str]
) -> tuple[float, list[float], str]:
    """The expected price, the chance of gaining it in each round, and when it then takes effect."""
    rules, about = versions.without, versions.subject
    game, from_the_start = game_of(rules), [1.0] + [0.0] * (rounds - 1)
    if about.name not in game.techs:
        return 0.0, from_the_start, "at_once"
    has = None if about.nation else versions.alone(about.level - 1)
    try:
        odds = research(
            rules, about.id(game), nation=about.nation, has=has, dice=dice, rounds=rounds
        )
    except RulesError as error:
        notes.append(f"It has no price: {error.problem}")
        return math.nan, from_the_start, "at_once"
    if game.research.pick != "chosen" and terms.method(game, about.name) == "dice":
        notes.append("Its price includes the other techs that the dice give on the way.")
    timing = game.techs[about.name].takes_effect or game.research.takes_effect
    return value_of(game, odds.mean_cost), np.diff(odds.by_round, prepend=0).tolist(), timing
