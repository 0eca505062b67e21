"""The chance that every battle of an opening succeeds."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import pandas as pd

from toolkit import charts
from toolkit.balance import wording
from toolkit.balance.saved.invalidation import Question
from toolkit.results import Explanation, Figures, Result, figures_of
from toolkit.rules import Ruleset
from toolkit.rules.describe.labels import label
from toolkit.rules.internal import game_of
from toolkit.text.notes import Note
from toolkit.text.numbers import Measure, Scale, percent


@dataclass(frozen=True, repr=False, eq=False)
class OpeningOdds(Result):
    """The chance that all the battles of an opening succeed."""

    all_succeed: float
    """With each battle fought as it is saved."""
    dice: float
    low_luck: float
    _name: str
    _rows: tuple[tuple[str, float, float], ...]
    _battles: tuple[Result, ...]

    def to_frame(self) -> pd.DataFrame:
        rows = [*self._rows, ("All of them", self.dice, self.low_luck)]
        return pd.DataFrame(rows, columns=["battle", "dice", "low_luck"])

    def explain(self) -> Explanation:
        method = [
            "The battles share no units or dice, so their chances of success are multiplied.",
            "Each is fought twice: with dice, and with low luck.",
        ]
        return Explanation({"Method": method, "Assumed values": wording.assumed(self._battles)})

    def _chart(self) -> charts.Spec:
        table = self.to_frame()
        series = {"Dice": table["dice"], "Low luck": table["low_luck"]}
        return charts.bars(
            table["battle"],
            series,
            title=self._name,
            value_title="Chance of success",
            percent=True,
            horizontal=True,
        )

    def _headline(self) -> str:
        return (
            f"{self._name}: every battle succeeds {percent(self.dice)} of the time with dice, "
            f"and {percent(self.low_luck)} with low luck."
        )

    def _figures(self) -> Figures:
        chances = ("all_succeed", "dice", "low_luck")
        return {(key,): Measure(getattr(self, key), Scale.CHANCE) for key in chances}

    def _warnings(self) -> tuple[Note, ...]:
        return wording.cautions(self._battles)


def saved_opening(
    rules: Ruleset, name: str, ask: Callable[[Ruleset, Question], Result]
) -> OpeningOdds:
    """`ask` gives the answer to one of its battles."""
    game = game_of(rules)
    opening = game.openings[name]

    def chances(version: Ruleset) -> list[float]:
        found = []
        for battle in opening.battles:
            figures = figures_of(ask(version, ("battles", battle)))
            found.append(float(figures[_success(rules, battle, opening.success),].value))
        return found

    def fought_with(*, low_luck: bool) -> Ruleset:
        return rules.edit({("battles", battle, "low_luck"): low_luck for battle in opening.battles})

    dice, low_luck = chances(fought_with(low_luck=False)), chances(fought_with(low_luck=True))
    labels = [label(game, "battles", battle) for battle in opening.battles]
    return OpeningOdds(
        all_succeed=math.prod(chances(rules)),
        dice=math.prod(dice),
        low_luck=math.prod(low_luck),
        _name=opening.name or name,
        _rows=tuple(zip(labels, dice, low_luck, strict=True)),
        _battles=tuple(ask(rules, ("battles", battle)) for battle in opening.battles),
    )


def _success(rules: Ruleset, name: str, wanted: str) -> str:
    """There is nothing to take at sea, so there a win is the success."""
    battle = game_of(rules).battles[name]
    at_sea = any(
        count and game_of(rules).units[unit].domain == "sea"
        for side in (battle.attacker, battle.defender)
        for unit, count in side.units.items()
    )
    return "attacker_wins" if at_sea else wanted
