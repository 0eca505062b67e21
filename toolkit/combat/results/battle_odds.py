"""The result of a battle."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, cast

import numpy as np

from toolkit import charts
from toolkit.combat.array_types import Floats
from toolkit.combat.endings import LATER, NO_RETREAT
from toolkit.combat.results import explain
from toolkit.combat.results.distributions import (
    TOO_RARE_TO_DRAW,
    as_series,
    chances_of,
    distribution,
    figures_frame,
    histogram,
    weights,
)
from toolkit.combat.results.outcomes import OUTCOMES, by_name
from toolkit.combat.roles import ATTACKER, BOTH, DEFENDER, Role
from toolkit.combat.waves import Fought, fight
from toolkit.results import Explanation, Figures, Result
from toolkit.rules.model.combat import Battle
from toolkit.text.notes import Note
from toolkit.text.numbers import Measure, Scale, percent
from toolkit.text.words import provided, sentence

if TYPE_CHECKING:
    import pandas as pd

_MAPPINGS = {"attacker_loss": Scale.MONEY, "defender_loss": Scale.MONEY, "reports": Scale.NUMBER}
_CHANCES = {
    "attacker_wins": "Attacker wins",
    "defender_holds": "Defender holds",
    "both_destroyed": "Both destroyed",
    "neither_destroyed": "Neither destroyed",
    "attacker_takes": "Attacker takes the land",
    "attacker_retreats": "Attacker retreats",
    "defender_retreats": "Defender retreats",
}
_WOUNDS = ("attacker_hit_points_lost", "defender_hit_points_lost")
_DECISIVE = ("attacker_wins", "defender_holds")
_DRAWN = ("both_destroyed", "neither_destroyed")


@dataclass(frozen=True, repr=False, eq=False)
class Odds(Result):
    """How a battle ends. The first four chances sum to 1."""

    attacker_wins: float
    """The defender is destroyed, and some attacker survives."""
    defender_holds: float
    """The attacker is destroyed, and some defender survives."""
    both_destroyed: float
    neither_destroyed: float
    """A round limit, a retreat, an escape or a stalemate."""
    attacker_takes: float
    """The defender is gone, and an attacking land unit is there to take the territory."""
    attacker_keeps: float
    """It takes the territory or clears the sea zone, and outlasts any counter-attack."""
    attacker_retreats: float
    defender_retreats: float
    attacker_loss: Mapping[str, float]
    """The expected cost of the units destroyed, by resource."""
    defender_loss: Mapping[str, float]
    attacker_hit_points_lost: float
    """The expected hit points that it ends without, those of its destroyed units included."""
    defender_hit_points_lost: float
    mean_swing: float
    """The defender's expected loss less the attacker's, by the weights of the resources."""
    reports: Mapping[str, float]
    """The expected value of each `report` effect in play, for both sides together."""
    attacker_reports: Mapping[str, float]
    """The attacker's own, such as its repair bill."""
    defender_reports: Mapping[str, float]
    error_bound: float
    """No chance is off by more than this; for a simulation, with 95% confidence."""
    method: str
    """`exact` or `simulation`."""
    _fought: Fought = field(repr=False)

    @property
    def attacker_survivors(self) -> pd.Series[float]:
        """The chance of each number of surviving attackers."""
        return as_series(*self._survivors(ATTACKER), "survivors")

    @property
    def defender_survivors(self) -> pd.Series[float]:
        """The chance of each number of surviving defenders."""
        return as_series(*self._survivors(DEFENDER), "survivors")

    @property
    def swing(self) -> pd.Series[float]:
        """The chance of each value of the defender's loss less the attacker's."""
        return as_series(*self._swing(), "swing")

    @property
    def rounds(self) -> pd.Series[float]:
        """The chance of each number of rounds fought. It is worked out on first use."""
        return as_series(*self._rounds, "rounds")

    def _survivors(self, side: Role) -> tuple[Any, Floats]:
        chances = chances_of(self._fought.outcomes.survivors[:, side], self._fought.outcomes.chance)
        return np.arange(len(chances)), chances

    def _swing(self) -> tuple[Any, Floats]:
        outcomes = self._fought.outcomes
        lost = outcomes.losses @ weights(self._fought.setup.game)
        return distribution(lost[:, DEFENDER] - lost[:, ATTACKER], outcomes.chance)

    @cached_property
    def _rounds(self) -> tuple[Any, Floats]:
        setup, outcomes = self._fought.setup, self._fought.outcomes
        if (outcomes.rounds >= LATER).any():  # some wave was worked out without counting them
            question = cast("Battle", setup.question)
            outcomes = fight(setup.forces.rules, question, "auto", count_rounds=True).outcomes
        return distribution(outcomes.rounds, outcomes.chance)

    def to_frame(self) -> pd.DataFrame:
        """Each figure by the end of its result address."""
        return figures_frame(self._figures())

    def explain(self) -> Explanation:
        """The method, the steps, the orders of loss, the rules that applied and what is assumed."""
        return Explanation(explain.sections(self._fought.setup, self.method, self.error_bound))

    @property
    def _is_countered(self) -> bool:
        return cast("Battle", self._fought.setup.question).counter_attack is not None

    def _figures(self) -> Figures:
        figures: Figures = {
            (name,): Measure(getattr(self, name), Scale.CHANCE) for name in _CHANCES
        }
        for name, scale in _MAPPINGS.items():
            for key, value in getattr(self, name).items():
                figures[name, key] = Measure(value, scale)
        for side, own in zip(BOTH, (self.attacker_reports, self.defender_reports), strict=True):
            for key in sorted(self.attacker_reports.keys() & self.defender_reports.keys()):
                figures[f"{side.word}_reports", key] = Measure(own[key], Scale.NUMBER)
        if self._is_countered:
            figures["attacker_keeps",] = Measure(self.attacker_keeps, Scale.CHANCE)
        figures["mean_swing",] = Measure(self.mean_swing, Scale.MONEY)
        return figures | {(name,): Measure(getattr(self, name), Scale.NUMBER) for name in _WOUNDS}

    def _headline(self) -> str:
        shown = [*_DECISIVE, *(name for name in _DRAWN if getattr(self, name))]
        chances = [f"{_CHANCES[name].lower()} {percent(getattr(self, name))}" for name in shown]
        after = f" Attacker wins and outlasts the counter-attack {percent(self.attacker_keeps)}."
        return sentence(", ".join(chances)) + provided(self._is_countered, after)

    def _warnings(self) -> tuple[Note, ...]:
        return explain.warnings(self._fought.setup, self.method, self.error_bound)

    def _colours(self) -> dict[str, str]:
        """Each side's: that of its nation, or else one that the other side does not have."""
        setup = self._fought.setup
        of_nation = charts.colours(setup.game.nations)
        attacker, defender = (of_nation.get(force.nation or "") for force in setup.forces.given)
        attacker = attacker or next(ink for ink in charts.PALETTE if ink != defender)
        if defender in (None, attacker):
            defender = next(ink for ink in charts.PALETTE if ink != attacker)
        return {"Attacker": attacker, "Defender": str(defender)}

    def _chart(self) -> charts.Spec:
        names = [*_DECISIVE, *_DRAWN]
        if self._fought.setup.forces.domain != "sea":
            names.append("attacker_takes")
        spec = charts.bars(
            [_CHANCES[name] for name in names],
            {"Chance": [getattr(self, name) for name in names]},
            title="How the battle ends",
            value_title="Chance",
            percent=True,
            horizontal=True,
        )
        attacker, defender = self._colours().values()
        inks = [attacker, defender, charts.NEUTRAL, charts.NEUTRAL, charts.faint(attacker, 0.55)]
        spec["data"][0]["marker"] = {"color": inks[: len(names)]}
        return spec

    def _charts(self) -> dict[str, charts.Spec]:
        """Every view of the result, by title."""
        sides = [self._survivors(side)[1] for side in BOTH]
        most = max(int(np.flatnonzero(side > TOO_RARE_TO_DRAW)[-1]) for side in sides)
        at_least = [
            np.cumsum(np.pad(side, (0, most + 1))[::-1])[::-1][: most + 1] for side in sides
        ]
        money = next(iter(self._fought.setup.game.resources), "value")
        return {
            "Outcomes": self._chart(),
            "Survivors": charts.lines(
                range(1, most + 1),
                {
                    name: chances[1:]
                    for name, chances in zip(self._colours(), at_least, strict=True)
                },
                title="Chance that at least so many units survive",
                x_title="Units",
                y_title="Chance",
                percent=True,
                colours=self._colours(),
            ),
            "Swing": histogram(
                *self._swing(), "Defender's loss less the attacker's", f"Swing ({money})"
            ),
            "Rounds": histogram(*self._rounds, "How long it lasts", "Rounds"),
        }


def odds_of(fought: Fought) -> Odds:
    game, outcomes = fought.setup.game, fought.outcomes
    chances = np.bincount(outcomes.outcome, outcomes.chance, len(OUTCOMES)).clip(max=1).tolist()
    by_side = np.bincount(outcomes.retreated - NO_RETREAT, outcomes.chance, 3)
    _, *retreats = by_side.clip(max=1).tolist()
    lost = np.einsum("e,esr->sr", outcomes.chance, outcomes.losses)
    attacker_loss, defender_loss = (
        dict(zip(game.resources, row, strict=True)) for row in lost.tolist()
    )
    return Odds(
        **dict(zip(OUTCOMES, chances, strict=True)),
        **dict(zip(_WOUNDS, (outcomes.chance @ outcomes.wounds).tolist(), strict=True)),
        attacker_takes=min(1.0, float(outcomes.chance @ outcomes.takes)),
        attacker_keeps=min(1.0, float(outcomes.chance @ outcomes.keeps)),
        attacker_retreats=retreats[ATTACKER],
        defender_retreats=retreats[DEFENDER],
        attacker_loss=attacker_loss,
        defender_loss=defender_loss,
        mean_swing=float((lost[DEFENDER] - lost[ATTACKER]) @ weights(game)),
        reports=by_name(fought.reports, *BOTH),
        attacker_reports=by_name(fought.reports, ATTACKER),
        defender_reports=by_name(fought.reports, DEFENDER),
        error_bound=fought.error_bound,
        method=fought.method,
        _fought=fought,
    )
