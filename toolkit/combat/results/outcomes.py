"""What a battle's endings mean: who stands, what was lost, and what the rules report."""

from dataclasses import dataclass, fields, replace
from typing import Any

import numpy as np

from toolkit.combat.endings import Endings
from toolkit.combat.fire.active_effects import could_hold
from toolkit.combat.fire.fire_rules import Moment, Presence
from toolkit.combat.results.distributions import chances_of
from toolkit.combat.setup.battle_setup import BOTH, Scene
from toolkit.combat.setup.order_of_loss import Floats, Ints
from toolkit.combat.setup.troops import ATTACKER, DEFENDER
from toolkit.rules.evaluate.conditions import holds
from toolkit.rules.evaluate.formulas import mean
from toolkit.rules.model.effects.base import applies
from toolkit.rules.model.effects.combat import Report
from toolkit.rules.tech_levels import named_rule, split_level

OUTCOMES = ("both_destroyed", "attacker_wins", "defender_holds", "neither_destroyed")


@dataclass(frozen=True)
class Ledger:
    """One row for each ending. Columns with two entries go attacker first."""

    chance: Floats
    standing: Ints
    """Units that keep each side from being destroyed."""
    survivors: Ints
    losses: Floats
    """By side and resource."""
    takes: Ints
    left: Ints
    rounds: Ints

    @property
    def outcome(self) -> Ints:
        """Places in OUTCOMES. Units that retired count only where nobody else is left."""
        stands = self.standing > 0
        stands = np.where(stands[:, :1] | stands[:, 1:], stands, self.survivors > 0)
        outcome: Ints = stands @ np.array([1, 2])
        return outcome

    def rows(self, chosen: Any) -> "Ledger":
        return Ledger(*(getattr(self, column.name)[chosen] for column in fields(self)))

    def merged(self) -> "Ledger":
        """The same, with rows that differ in nothing added up."""
        columns = [getattr(self, column.name) for column in fields(self)[1:]]
        table = np.hstack([column.reshape(len(self.chance), -1) for column in columns])
        _, first, group = np.unique(table, axis=0, return_index=True, return_inverse=True)
        return replace(self.rows(first), chance=chances_of(group.ravel(), self.chance))


def join(ledgers: list[Ledger]) -> Ledger:
    return Ledger(*(np.concatenate([getattr(x, f.name) for x in ledgers]) for f in fields(Ledger)))


def ledger_of(scene: Scene, endings: Endings) -> Ledger:
    count = len(endings.chance)
    standing, survivors = np.empty((2, count, 2), np.int64)
    losses = np.empty((count, 2, len(scene.game.resources)))
    for side, army in enumerate(scene.armies):
        census = army.census(endings.states[side][endings.which[side]])
        survivors[:, side] = standing[:, side] = army.total(census.survivors, army.hittable)
        if "retires" in census.gone:
            standing[:, side] -= army.total(census.gone["retires"], army.hittable)
        losses[:, side] = army.losses(census.intact)
        if side == ATTACKER:
            takes = (army.total(census.alive, army.on_land) > 0) & (endings.left != ATTACKER)
    takes &= (standing[:, DEFENDER] == 0) | (endings.left == DEFENDER)
    return Ledger(
        endings.chance,
        standing,
        survivors,
        losses,
        takes.astype(np.int64),
        endings.left,
        endings.rounds,
    )


@applies(Report)
def reports(scene: Scene, endings: Endings, ledger: Ledger) -> dict[str, float]:
    """The expected value of each report. Those of a rule that is switched off are zero."""

    def suits(report: Report) -> bool:
        return bool(scene.every_round) or report.when.outcome is None  # nobody wins a raid

    figures = {off.name: 0.0 for side in BOTH for off in _switched_off(scene, side) if suits(off)}
    clauses = [c for side in BOTH for c in scene.doctrine.of(Report, side) if suits(c.effect)]
    if not clauses:
        return figures
    counted = [
        army.census(endings.states[side][endings.which[side]])
        for side, army in enumerate(scene.armies)
    ]
    alive = [census.survivors.tolist() for census in counted]
    lost = [
        (army.census(army.first_state()).intact - census.intact).tolist()
        for army, census in zip(scene.armies, counted, strict=True)
    ]
    damaged = [census.damaged.tolist() for census in counted]
    for row, outcome in enumerate(ledger.outcome.tolist()):
        sides = Presence(alive[0][row], damaged[0][row]), Presence(alive[1][row], damaged[1][row])
        moment = Moment(sides, max(1, int(ledger.rounds[row])), scene.start.options)
        for clause in clauses:
            won = ["wins"] * (outcome == 1 + clause.side)
            won += ["takes"] * bool(clause.side == ATTACKER and ledger.takes[row])
            killed = scene.doctrine.tally(1 - clause.side, lost[1 - clause.side][row])
            facts = scene.doctrine.facts(clause, moment, outcomes=won, killed=killed)
            amount = mean(clause.effect.amount, facts) if holds(clause.effect.when, facts) else 0
            name = clause.effect.name
            figures[name] = figures.get(name, 0.0) + float(ledger.chance[row]) * amount
    return figures


def _switched_off(scene: Scene, side: int) -> list[Report]:
    """The reports that a side would get with every rule on, so that their addresses last."""
    game, force, troops = scene.game, scene.forces[side], scene.doctrine.troops
    starting = game.nations[force.nation].has if force.nation else ()
    listed = starting if force.has is None else force.has
    return [
        effect
        for rule in (
            *(named_rule(game, split_level(game, n)[0]) for n in listed),
            *game.rules.values(),
        )
        for effect in rule.effects.values()
        if not (rule.enabled and effect.enabled)
        and isinstance(effect, Report)
        and could_hold(effect.when, scene.muster.facts(side), troops[side], troops[1 - side])
    ]
