"""A battle or raid from a game, fought again exactly without a tech or advantage and with it."""

from collections.abc import Mapping

import numpy as np

from toolkit.balance.worth.aspects import Aspect, aspects_of, own_units
from toolkit.balance.worth.with_and_without import WithAndWithout
from toolkit.combat.results.distributions import weights
from toolkit.combat.results.outcomes import outcomes_of, reports
from toolkit.combat.results.raid_damage import RaidDamage
from toolkit.combat.roles import ATTACKER, BOTH, DEFENDER, Role
from toolkit.combat.setup.troops import Owner
from toolkit.combat.waves import endings_of
from toolkit.game.record import BattleRecord, Contingent, set_up
from toolkit.rules.evaluate.formulas import mean
from toolkit.rules.internal import game_of
from toolkit.rules.model.effects.base import BaseEffect
from toolkit.rules.model.effects.combat import Report
from toolkit.rules.model.fields import NOT
from toolkit.rules.state.start import held
from toolkit.rules.tech_levels import holding_ids, levels_of


class Refights:
    def __init__(self, versions: WithAndWithout) -> None:
        self._rules = versions.at_one_price(versions.with_it)
        self._game = game = game_of(self._rules)
        self._nation = nation = versions.subject.nation
        pair = [held(game_of(rules), nation) for rules in (versions.without, versions.with_it)]
        usual = held(versions.printed, nation)
        names = [n for n in {*usual, *pair[1]} if len({at.get(n) for at in (usual, *pair)}) > 1]
        self._levels = [{name: levels.get(name, 0) for name in names} for levels in pair]
        effects = [e for e in versions.effects() if Aspect.FIGHTING in aspects_of(game, e)]
        self._effects = [(effect, own_units(game, effect)) for effect in effects]
        self._spoils = {e.name: e.worth for e in effects if isinstance(e, Report)}

    def may_matter(self, record: BattleRecord) -> bool:
        """A quick test, which passes every battle that the subject changes."""
        side = self._side(record)
        if side is None:
            return False
        present = {each.troop.unit for each in record.sides[side] if self._is_own(each)}
        return not self._effects or any(
            _fits(effect, record, side) and (units is None or not present.isdisjoint(units))
            for effect, units in self._effects
        )

    def gain(self, record: BattleRecord) -> float:
        side = self._side(record)
        assert side is not None
        before, after = (self._swing(self._holding(record, at), side) for at in self._levels)
        return after - before

    def _is_own(self, contingent: Contingent) -> bool:
        return contingent.troop.owner.nation == self._nation

    def _side(self, record: BattleRecord) -> Role | None:
        return next((side for side in BOTH if any(map(self._is_own, record.sides[side]))), None)

    def _holding(self, record: BattleRecord, levels: Mapping[str, int]) -> BattleRecord:
        def owner(was: Owner) -> Owner:
            if was.nation != self._nation:
                return was
            now = levels_of(self._game, was.has or ()) | dict(levels)
            return was._replace(has=tuple(sorted(holding_ids(self._game, now))))

        attackers, defenders = (
            tuple(c._replace(troop=c.troop._replace(owner=owner(c.troop.owner))) for c in side)
            for side in record.sides
        )
        leaders = owner(record.leaders[ATTACKER]), owner(record.leaders[DEFENDER])
        return record._replace(sides=(attackers, defenders), leaders=leaders)

    def _swing(self, record: BattleRecord, side: Role) -> float:
        """What the enemy loses less what this side does, with the damage of a raid and spoils."""
        setup = set_up(self._rules, record)
        endings = endings_of(setup, "auto")
        outcomes = outcomes_of(setup, endings)
        lost = np.einsum("e,esr->sr", outcomes.chance, outcomes.losses) @ weights(self._game)
        if record.mission and (mission := self._game.missions[record.mission]).resource:
            damage = RaidDamage(setup, mission, record.room).damage(endings)
            price = mean(mission.price, setup.forces.facts(DEFENDER))
            weight = self._game.resources[mission.resource].weight
            lost[DEFENDER] += damage @ np.arange(len(damage)) * price * weight
        reported = reports(setup, endings, outcomes) if any(self._spoils.values()) else {}
        spoils = sum(reported.get(name, 0) * worth for name, worth in self._spoils.items())
        return float(lost[side.enemy] - lost[side] + spoils)


def _fits(effect: BaseEffect, record: BattleRecord, side: Role) -> bool:
    when = effect.when
    if getattr(effect, "whose", "own") == "own" and when.side not in (None, side.word):
        return False
    tags = (tag for tag in when.tag if not tag.startswith(NOT))
    return when.domain in (None, record.domain) and all(tag in record.tags for tag in tags)
