"""The result of a raid."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import numpy as np

from toolkit import charts
from toolkit.combat.results import explain
from toolkit.combat.results.distributions import (
    as_series,
    distribution,
    figures_frame,
    histogram,
    weights,
)
from toolkit.combat.results.outcomes import Ledger, ledger_of, reports
from toolkit.combat.results.raid_damage import Bombsight
from toolkit.combat.setup.battle_setup import Scene
from toolkit.combat.setup.order_of_loss import Floats
from toolkit.combat.setup.troops import ATTACKER, DEFENDER
from toolkit.combat.waves import endings_of
from toolkit.results import Explanation, Figures, Result
from toolkit.rules import RulesError, Ruleset
from toolkit.rules.evaluate.formulas import mean
from toolkit.rules.internal import game_of
from toolkit.rules.model.combat import Raid
from toolkit.text.numbers import Measure, Scale

if TYPE_CHECKING:
    import pandas as pd

_NUMBERS = {
    "mean_damage": Scale.NUMBER,
    "success": Scale.CHANCE,
    "levels_lost": Scale.NUMBER,
    "defender_hits": Scale.NUMBER,
    "mean_swing": Scale.MONEY,
}
_MAPPINGS = {
    "victim_cost": Scale.MONEY,
    "attacker_loss": Scale.MONEY,
    "defender_loss": Scale.MONEY,
    "reports": Scale.NUMBER,
}


@dataclass(frozen=True, repr=False, eq=False)
class RaidOdds(Result):
    """What a raid does and what it costs. All figures are expected values."""

    mean_damage: float
    success: float
    """The chance of any damage at all."""
    levels_lost: float
    """Levels taken off the target, where damage does that."""
    victim_cost: Mapping[str, float]
    """What the damage costs the victim, by resource."""
    attacker_loss: Mapping[str, float]
    """The cost of the units destroyed, by resource."""
    defender_loss: Mapping[str, float]
    defender_hits: float
    """Hits that the defending units take."""
    mean_swing: float
    """All that it costs the victim less the raider's loss, by the weights of the resources."""
    reports: Mapping[str, float]
    error_bound: float
    method: str
    _scene: Scene = field(repr=False)
    _ledger: Ledger = field(repr=False)
    _damage: Floats = field(repr=False)
    _terms: tuple[str, ...] = field(repr=False)
    _is_unarmed: bool = field(repr=False)

    @property
    def damage(self) -> pd.Series[float]:
        """The chance of each amount of damage."""
        return as_series(np.arange(len(self._damage)), self._damage, "damage")

    @property
    def loss(self) -> pd.Series[float]:
        """The chance of each value of the raider's loss."""
        return as_series(*self._loss(), "loss")

    def _loss(self) -> tuple[Floats, Floats]:
        lost = self._ledger.losses[:, ATTACKER] @ weights(self._scene.game)
        return distribution(lost, self._ledger.chance)

    def to_frame(self) -> pd.DataFrame:
        """Each figure by the end of its result address."""
        return figures_frame(self._figures())

    def explain(self) -> Explanation:
        """The method, the steps, the rules that applied and what is assumed."""
        sections = explain.sections(self._scene, self.method, self.error_bound)
        sections["Method"] += self._terms
        return Explanation(sections)

    def _figures(self) -> Figures:
        figures: Figures = {
            (name,): Measure(getattr(self, name), scale) for name, scale in _NUMBERS.items()
        }
        for name, scale in _MAPPINGS.items():
            for key, value in getattr(self, name).items():
                figures[name, key] = Measure(value, scale)
        return figures

    def _headline(self) -> str:
        costs = [f"{cost:.2f} {name}" for name, cost in self.attacker_loss.items() if cost]
        loss = f", for a loss of {' and '.join(costs)}" if costs else ""
        return f"{self.mean_damage:.2f} damage on average{loss}."

    def _warnings(self) -> tuple[str, ...]:
        idle = ("None of the raiders rolls damage dice on this mission.",) * self._is_unarmed
        return explain.warnings(self._scene, self.method, self.error_bound) + idle

    def _chart(self) -> charts.Spec:
        return histogram(
            np.arange(len(self._damage)), self._damage, "Damage done", "Points of damage"
        )

    def _charts(self) -> dict[str, charts.Spec]:
        """Every view of the result, by title."""
        money = next(iter(self._scene.game.resources), "value")
        losses = histogram(*self._loss(), "The raider's loss", f"Loss ({money})")
        return {"Damage": self._chart(), "Losses": losses}


def fly(rules: Ruleset, raid: Raid) -> RaidOdds:
    game = game_of(rules)
    mission = game.missions[raid.mission]
    if mission.range is not None and raid.distance > mission.range:
        problem = f"The target is out of range. This mission reaches {mission.range:g} spaces."
        raise RulesError(problem, ("distance",))
    scene = Scene(rules, raid)
    sight = Bombsight(scene, raid, mission)
    endings = endings_of(scene, "auto")
    ledger, damage = ledger_of(scene, endings), sight.damage(endings)
    points = np.arange(len(damage))
    mean_damage = float(damage @ points)
    price = mean(mission.price, scene.muster.facts(DEFENDER))
    bill = {name: mean_damage * price * (name == mission.resource) for name in game.resources}
    lost = np.einsum("e,esr->sr", ledger.chance, ledger.losses)
    defenders = scene.armies[DEFENDER]
    left = endings.states[DEFENDER][endings.which[DEFENDER]].sum(axis=1)
    levels = points // mission.damage_per_level if mission.damage_per_level else 0 * points
    terms = [f"{mission.name or raid.mission}: those who survive the steps then roll for damage."]
    terms += [f"The damage is capped at {sight.cap}."] * (sight.cap is not None)
    terms += [f"Each point costs the victim {price:g} {mission.resource}."] * bool(mission.resource)
    return RaidOdds(
        mean_damage=mean_damage,
        success=float(damage[1:].sum()),
        levels_lost=float(damage @ levels),
        victim_cost=bill,
        attacker_loss=dict(zip(game.resources, lost[ATTACKER].tolist(), strict=True)),
        defender_loss=dict(zip(game.resources, lost[DEFENDER].tolist(), strict=True)),
        defender_hits=float(endings.chance @ (sum(defenders.start) - left)),
        mean_swing=float((list(bill.values()) + lost[DEFENDER] - lost[ATTACKER]) @ weights(game)),
        reports=reports(scene, endings, ledger),
        error_bound=endings.error_bound,
        method=endings.method,
        _scene=scene,
        _ledger=ledger,
        _damage=damage,
        _terms=tuple(terms),
        _is_unarmed=sight.is_unarmed,
    )
