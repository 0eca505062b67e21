"""What a battle's endings mean: who stands, what was lost, and what the rules report."""

from dataclasses import dataclass, fields, replace
from typing import Any

import numpy as np

from toolkit.combat.array_types import Floats, Ints
from toolkit.combat.endings import NO_RETREAT, Endings
from toolkit.combat.fire.battle_effects import could_hold
from toolkit.combat.fire.moment import Moment, Presence
from toolkit.combat.results.distributions import chances_of
from toolkit.combat.roles import ATTACKER, BOTH, DEFENDER, Role
from toolkit.combat.setup.battle_setup import BattleSetup
from toolkit.combat.setup.troops import WITHDRAWN
from toolkit.rules.evaluate.conditions import holds
from toolkit.rules.evaluate.formulas import mean
from toolkit.rules.model.effects.base import applies
from toolkit.rules.model.effects.combat import Report
from toolkit.rules.tech_levels import levels_of, named_rule

OUTCOMES = ("both_destroyed", "attacker_wins", "defender_holds", "neither_destroyed")
_WINS = OUTCOMES.index("attacker_wins"), OUTCOMES.index("defender_holds")
Reports = dict[tuple[Role, str], float]
"""By the side that holds each, and its name."""


@dataclass(frozen=True)
class OutcomeTable:
    """One row for each ending. Columns with two entries go attacker first."""

    chance: Floats
    standing: Ints
    """Units that keep each side from being destroyed."""
    survivors: Ints
    losses: Floats
    """By side and resource."""
    wounds: Ints
    """The hit points that each side has lost, less those repaired."""
    takes: Ints
    """1 where the attacker takes the territory."""
    keeps: Ints
    """1 where it holds the territory, or the sea zone, after any counter-attack."""
    retreated: Ints
    """The side that did, or NO_RETREAT."""
    rounds: Ints

    @property
    def outcome(self) -> Ints:
        """Places in OUTCOMES. Units that retired count only where nobody else is left."""
        stands = self.standing > 0
        stands = np.where(stands[:, :1] | stands[:, 1:], stands, self.survivors > 0)
        outcome: Ints = stands @ np.array([1, 2])
        return outcome

    def rows(self, chosen: Any) -> "OutcomeTable":
        return OutcomeTable(*(getattr(self, column.name)[chosen] for column in fields(self)))

    def merged(self) -> "OutcomeTable":
        """The same, with rows that differ in nothing added up."""
        columns = [getattr(self, column.name) for column in fields(self)[1:]]
        table = np.hstack([column.reshape(len(self.chance), -1) for column in columns])
        _, first, group = np.unique(table, axis=0, return_index=True, return_inverse=True)
        return replace(self.rows(first), chance=chances_of(group.ravel(), self.chance))


def concatenated(tables: list[OutcomeTable]) -> OutcomeTable:
    names = [column.name for column in fields(OutcomeTable)]
    return OutcomeTable(*(np.concatenate([getattr(t, name) for t in tables]) for name in names))


def outcomes_of(setup: BattleSetup, endings: Endings) -> OutcomeTable:
    count = len(endings.chance)
    standing, survivors, wounds = np.empty((3, count, 2), np.int64)
    retreated = endings.retreated
    losses = np.empty((count, 2, len(setup.game.resources)))
    for side, army in zip(BOTH, setup.armies, strict=True):
        states = setup.settled(side, endings.states_of(side))
        census = army.census(states)
        wounds[:, side] = sum(army.start) - states.sum(axis=1)
        if WITHDRAWN in census.gone:  # a side has retreated once the last of it has
            has_left = census.gone[WITHDRAWN].any(axis=1) & (retreated == NO_RETREAT)
            has_left &= army.total(census.alive, army.hittable) == 0
            retreated = np.where(has_left, int(side), retreated)
        survivors[:, side] = standing[:, side] = army.total(census.survivors, army.hittable)
        if "retires" in census.gone:
            standing[:, side] -= army.total(census.gone["retires"], army.hittable)
        losses[:, side] = setup.losses(side, census.intact)
        if side is ATTACKER:
            has_land_units = army.total(census.alive, army.on_land) > 0
    may_take = has_land_units & ~endings.has_retreated(ATTACKER)
    is_cleared = (standing[:, DEFENDER] == 0) | (retreated == int(DEFENDER))
    takes = keeps = (may_take & is_cleared).astype(np.int64)
    if setup.forces.domain == "sea":
        stays = (standing[:, ATTACKER] > 0) & (retreated != int(ATTACKER))
        keeps = (stays & is_cleared).astype(np.int64)
    return OutcomeTable(
        chance=endings.chance,
        standing=standing,
        survivors=survivors,
        losses=losses,
        wounds=wounds,
        takes=takes,
        keeps=keeps,
        retreated=retreated,
        rounds=endings.rounds,
    )


def reports(setup: BattleSetup, endings: Endings, outcomes: OutcomeTable) -> dict[str, float]:
    return by_name(reports_by_side(setup, endings, outcomes), *BOTH)


@applies(Report)
def reports_by_side(setup: BattleSetup, endings: Endings, outcomes: OutcomeTable) -> Reports:
    """The expected value of each side's reports. Those of a rule that is switched off are zero."""

    def suits(report: Report) -> bool:
        return bool(setup.every_round) or report.when.outcome is None  # nobody wins a raid

    figures = {
        (side, off.name): 0.0 for side in BOTH for off in _switched_off(setup, side) if suits(off)
    }
    effects = [c for side in BOTH for c in setup.fire_rules.of(Report, side) if suits(c.effect)]
    if not effects:
        return figures
    counted = [setup.armies[s].census(setup.settled(s, endings.states_of(s))) for s in BOTH]
    alive = [census.survivors.tolist() for census in counted]
    lost = [
        (army.census(army.first_state()).intact - census.intact).tolist()
        for army, census in zip(setup.armies, counted, strict=True)
    ]
    damaged = [census.damaged.tolist() for census in counted]
    for row, outcome in enumerate(outcomes.outcome.tolist()):
        attackers = Presence(alive[ATTACKER][row], damaged[ATTACKER][row])
        defenders = Presence(alive[DEFENDER][row], damaged[DEFENDER][row])
        last_round = max(1, int(outcomes.rounds[row]))
        moment = Moment((attackers, defenders), last_round, setup.start.options)
        for active in effects:
            won = []
            if outcome == _WINS[active.side]:
                won.append("wins")
            if active.side is ATTACKER and outcomes.takes[row]:
                won.append("takes")
            killed = setup.fire_rules.tally(active.side.enemy, lost[active.side.enemy][row])
            facts = setup.fire_rules.facts(active, moment, outcomes=won, killed=killed)
            amount = mean(active.effect.amount, facts) if holds(active.effect.when, facts) else 0
            key = active.side, active.effect.name
            figures[key] = figures.get(key, 0.0) + float(outcomes.chance[row]) * amount
    return figures


def by_name(figures: Reports, *sides: Role) -> dict[str, float]:
    """The reports of these sides, added up."""
    totals: dict[str, float] = {}
    for (side, name), amount in figures.items():
        if side in sides:
            totals[name] = totals.get(name, 0.0) + amount
    return totals


def _switched_off(setup: BattleSetup, side: Role) -> list[Report]:
    """The reports that a side would get with every rule on, so that their addresses last."""
    game, force, troops = setup.game, setup.forces.given[side], setup.fire_rules.troops
    starting = game.nations[force.nation].has if force.nation else ()
    listed = starting if force.has is None else force.has
    held = [named_rule(game, name) for name in levels_of(game, listed)]
    return [
        effect
        for rule in (*held, *game.rules.values())
        for effect in rule.effects.values()
        if not (rule.enabled and effect.enabled)
        and isinstance(effect, Report)
        and could_hold(effect.when, setup.forces.facts(side), troops[side], troops[side.enemy])
    ]
