"""The result of a raid."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import numpy as np

from toolkit import charts
from toolkit.combat.array_types import Floats
from toolkit.combat.results import explain
from toolkit.combat.results.distributions import (
    as_series,
    distribution,
    figures_frame,
    histogram,
    weights,
)
from toolkit.combat.results.outcomes import OutcomeTable, outcomes_of, reports
from toolkit.combat.results.raid_damage import RaidDamage
from toolkit.combat.roles import ATTACKER, DEFENDER
from toolkit.combat.setup.battle_setup import BattleSetup
from toolkit.combat.waves import endings_of
from toolkit.results import Explanation, Figures, Result
from toolkit.rules import RulesError, Ruleset
from toolkit.rules.evaluate.formulas import mean
from toolkit.rules.internal import game_of
from toolkit.rules.model.combat import Raid
from toolkit.text.notes import Note
from toolkit.text.numbers import Measure, Scale, money, number, plural
from toolkit.text.words import provided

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
    _setup: BattleSetup = field(repr=False)
    _outcomes: OutcomeTable = field(repr=False)
    _damage: Floats = field(repr=False)
    _method_lines: tuple[str, ...] = field(repr=False)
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
        lost = self._outcomes.losses[:, ATTACKER] @ weights(self._setup.game)
        return distribution(lost, self._outcomes.chance)

    def to_frame(self) -> pd.DataFrame:
        """Each figure by the end of its result address."""
        return figures_frame(self._figures())

    def explain(self) -> Explanation:
        """The method, the steps, the rules that applied and what is assumed."""
        sections = explain.sections(self._setup, self.method, self.error_bound)
        sections["Method"] += self._method_lines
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
        loss = provided(
            any(self.attacker_loss.values()), f", for a loss of {money(self.attacker_loss)}"
        )
        return f"{number(self.mean_damage)} damage on average{loss}."

    def _warnings(self) -> tuple[Note, ...]:
        notes = explain.warnings(self._setup, self.method, self.error_bound)
        if self._is_unarmed:
            return (*notes, Note("None of the raiders rolls damage dice on this mission."))
        return notes

    def _chart(self) -> charts.Spec:
        return histogram(
            np.arange(len(self._damage)), self._damage, "Damage done", "Points of damage"
        )

    def _charts(self) -> dict[str, charts.Spec]:
        """Every view of the result, by title."""
        resource = next(iter(self._setup.game.resources), "value")
        losses = histogram(*self._loss(), "The raider's loss", f"Loss ({resource})")
        return {"Damage": self._chart(), "Losses": losses}


def raid_odds_of(rules: Ruleset, raid: Raid) -> RaidOdds:
    game = game_of(rules)
    mission = game.missions[raid.mission]
    if mission.range is not None and raid.distance > mission.range:
        problem = f"This mission reaches {plural(mission.range, 'space')}."
        raise RulesError(f"The target is out of range. {problem}", ("distance",))
    setup = BattleSetup(rules, raid)
    raid_damage = RaidDamage(setup, mission, raid.cap)
    endings = endings_of(setup, "auto")
    outcomes, damage = outcomes_of(setup, endings), raid_damage.damage(endings)
    points = np.arange(len(damage))
    mean_damage = float(damage @ points)
    price = mean(mission.price, setup.forces.facts(DEFENDER))
    bill = dict.fromkeys(game.resources, 0.0)
    if mission.resource:
        bill[mission.resource] = mean_damage * price
    lost = np.einsum("e,esr->sr", outcomes.chance, outcomes.losses)
    defenders = setup.armies[DEFENDER]
    left = endings.states_of(DEFENDER).sum(axis=1)
    per_level = mission.damage_per_level
    lines = [f"{mission.name or raid.mission}: those who survive the steps then roll for damage."]
    if raid_damage.cap is not None:
        lines.append(f"The damage is capped at {number(raid_damage.cap)}.")
    if mission.resource:
        lines.append(f"Each point costs the victim {number(price)} {mission.resource}.")
    return RaidOdds(
        mean_damage=mean_damage,
        success=float(damage[1:].sum()),
        levels_lost=float(damage @ (points // per_level)) if per_level else 0.0,
        victim_cost=bill,
        attacker_loss=dict(zip(game.resources, lost[ATTACKER].tolist(), strict=True)),
        defender_loss=dict(zip(game.resources, lost[DEFENDER].tolist(), strict=True)),
        defender_hits=float(endings.chance @ (sum(defenders.start) - left)),
        mean_swing=float((list(bill.values()) + lost[DEFENDER] - lost[ATTACKER]) @ weights(game)),
        reports=reports(setup, endings, outcomes),
        error_bound=endings.error_bound,
        method=endings.method,
        _setup=setup,
        _outcomes=outcomes,
        _damage=damage,
        _method_lines=tuple(lines),
        _is_unarmed=raid_damage.is_unarmed,
    )
