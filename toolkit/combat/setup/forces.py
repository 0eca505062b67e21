"""From a question to the troops that fight and the setting that they fight in."""

from dataclasses import dataclass, field, replace

from toolkit.combat.setup.reserves import Arrivals
from toolkit.combat.setup.troops import (
    AIRDROPPED,
    ATTACKER,
    DEFENDER,
    OFFSHORE,
    SIDES,
    Owner,
    Troop,
    owner_effects,
    owner_facts,
    tally,
)
from toolkit.rules import RulesError, Ruleset
from toolkit.rules.evaluate.facts import Facts
from toolkit.rules.evaluate.formulas import mean
from toolkit.rules.internal import game_of
from toolkit.rules.model.combat import Encounter, Raid, Side
from toolkit.rules.model.effects.base import BaseEffect, Stage, applies
from toolkit.rules.model.effects.units import Adjust
from toolkit.rules.model.game import Game
from toolkit.rules.state.active_effects import Active, of_kind

TOO_MANY_UNITS = 10_000


@dataclass
class Muster:
    """Both sides as they stand when the first shot is due."""

    rules: Ruleset
    question: Encounter
    forces: tuple[Side, Side]
    troops: list[dict[Troop, int]]
    domain: str
    tags: frozenset[str]
    low_luck: bool
    counters: dict[str, float] = field(default_factory=dict)
    arrivals: list[Arrivals] = field(default_factory=list)
    adjustments: list[tuple[int, Active[BaseEffect]]] = field(default_factory=list)

    def leader(self, side: int) -> Owner:
        return _owner(self.forces[side], self.question)

    def at_start(self, side: int) -> dict[Troop, int]:
        return {troop: count * (troop.arrives == 1) for troop, count in self.troops[side].items()}

    def facts(self, side: int, owner: Owner | None = None) -> Facts:
        return replace(
            owner_facts(self.rules, owner or self.leader(side)),
            side=SIDES[side],
            domain=self.domain,
            tags=self.tags,
            counters=self.counters,
            battle_round=1,
            units=tally(self.at_start(side).items()),
            enemy_units=tally(self.at_start(1 - side).items()),
        )


def muster(rules: Ruleset, question: Encounter) -> Muster:
    """Check both forces, call up their reserves and settle the counters."""
    game, forces = game_of(rules), (question.attacker, question.defender)
    troops = [
        _troops(force, side, _owner(force, question))
        for side, force in zip(SIDES, forces, strict=True)
    ]
    tags = set(question.tags)
    if game.combat.landing_tag and any(question.attacker.bombard.values()):
        tags.add(game.combat.landing_tag)
    domain = _domain(game, question)
    low_luck = game.combat.low_luck if question.low_luck is None else question.low_luck
    mustered = Muster(rules, question, forces, troops, domain, frozenset(tags), low_luck)
    _adjust_counters(mustered)
    if question.attacker.reserves or question.defender.reserves:
        mustered.arrivals = [
            Arrivals(rules, forces[side], mustered.leader(side), mustered.facts(side))
            for side in (ATTACKER, DEFENDER)
        ]
        for present, arrivals in zip(troops, mustered.arrivals, strict=True):
            for troop, count in arrivals.troops.items():
                present[troop] = present.get(troop, 0) + count
        _adjust_counters(mustered)
    if len(game.units) > 1:
        place = {unit: index for index, unit in enumerate(game.units)}
        mustered.troops = [
            dict(sorted(present.items(), key=lambda entry: place[entry[0].unit]))
            for present in troops
        ]
    return mustered


def _owner(force: Side, question: Encounter) -> Owner:
    return Owner(force.nation, force.has, question.game_round, tuple(question.counters.items()))


def _troops(force: Side, side: str, owner: Owner) -> dict[Troop, int]:
    groups = [force.units, force.bombard, *(reserve.units for reserve in force.reserves.values())]
    if (total := sum(sum(group.values()) for group in groups)) >= TOO_MANY_UNITS:
        problem = f"{total:,} units are too many. A side has fewer than {TOO_MANY_UNITS:,}."
        raise RulesError(problem, (side, "units"))
    for part, counts in (("damaged", force.damaged), ("airborne", force.airborne)):
        for unit, count in counts.items():
            if count > (present := force.units.get(unit, 0)):
                problem = f"{count} are {part}, but the force has {present}. Count them in `units`."
                raise RulesError(problem, (side, part, unit))
    counted = [
        *((Troop(u, owner), n - force.airborne.get(u, 0)) for u, n in force.units.items()),
        *((Troop(u, owner, (AIRDROPPED,)), n) for u, n in force.airborne.items()),
        *((Troop(u, owner, (OFFSHORE,)), n) for u, n in force.bombard.items()),
    ]
    return {troop: count for troop, count in counted if count}


def _domain(game: Game, question: Encounter) -> str:
    """A battle is at sea if a ship fights in it, and then no land unit can."""
    found: dict[str, tuple[str, ...]] = {}
    for side, force in zip(SIDES, (question.attacker, question.defender), strict=True):
        groups: dict[tuple[str, ...], dict[str, int]] = {(side, "units"): force.units}
        groups |= {(side, "reserves", key, "units"): r.units for key, r in force.reserves.items()}
        for address, units in groups.items():
            for unit, count in units.items():
                if count:
                    found.setdefault(game.units[unit].domain, (*address, unit))
    at_sea = "sea" in found
    if at_sea and "land" in found and not isinstance(question, Raid):
        problem = (
            f"A ship cannot fight in one battle with the land unit {found['land'][-1]!r}. "
            "For a landing, list ships under `bombard`; at sea, leave the cargo out."
        )
        raise RulesError(problem, found["sea"])
    if any(question.defender.bombard.values()):
        raise RulesError("Only the attacker bombards. Remove these.", ("defender", "bombard"))
    for unit, count in question.attacker.bombard.items():
        if count and at_sea:
            problem = "Ships bombard only in a land battle. At sea, list them under `units`."
            raise RulesError(problem, ("attacker", "bombard", unit))
    return "sea" if at_sea else "land"


@applies(Adjust)
def _adjust_counters(mustered: Muster) -> None:
    game, given = game_of(mustered.rules), mustered.question.counters
    mustered.counters, mustered.adjustments = dict(given), []
    shifted = dict(given)
    for side, troops in enumerate(mustered.troops):
        seen = set()
        for owner in dict.fromkeys([mustered.leader(side), *(troop.owner for troop in troops)]):
            units = {troop.unit for troop in troops if troop.owner == owner}
            for active in of_kind(
                Adjust, owner_effects(mustered.rules, owner, units, Stage.APPROACH)
            ):
                facts = mustered.facts(side, owner)
                if active.path not in seen and active.holds(facts):
                    seen.add(active.path)
                    name = active.effect.counter
                    before = shifted.get(name, game.counters[name].default)
                    shifted[name] = before + mean(active.effect.by, active.view(facts))
                    mustered.adjustments.append((side, active))
    mustered.counters = shifted
