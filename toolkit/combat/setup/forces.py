"""From a question to the troops that fight and the setting that they fight in."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from toolkit.combat.roles import ATTACKER, BOTH, DEFENDER, Role
from toolkit.combat.setup.reserves import Reserves
from toolkit.combat.setup.troops import (
    AIRDROPPED,
    OFFSHORE,
    OVERLAND,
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
from toolkit.rules.model.effects.units import TOO_MANY_UNITS, Adjust
from toolkit.rules.model.game import Game
from toolkit.rules.state.active_effects import Active, effects_of, of_kind
from toolkit.rules.tech_levels import highest
from toolkit.text.numbers import number


@dataclass
class Forces:
    """Both sides as they stand when the first shot is due."""

    rules: Ruleset
    question: Encounter
    given: tuple[Side, Side]
    """Each side as the question states it, with its orders."""
    troops: list[dict[Troop, int]]
    leaders: Sequence[Owner]
    domain: str
    tags: frozenset[str]
    low_luck: bool
    counters: dict[str, float] = field(default_factory=dict)
    reserves: dict[Role, Reserves] = field(default_factory=dict)
    """Empty if neither side has any."""
    adjustments: list[tuple[Role, Active[BaseEffect]]] = field(default_factory=list)
    hits: list[list[int]] | None = None
    """By side and troop, those already taken, where the question does not say."""

    def leader(self, side: Role) -> Owner:
        return self.leaders[side]

    def owners(self, side: Role) -> dict[Owner, set[str]]:
        """Each owner on a side, its leader first, with the kinds of unit that it brings."""
        brought: dict[Owner, set[str]] = {self.leader(side): set()}
        for troop in self.troops[side]:
            brought.setdefault(troop.owner, set()).add(troop.unit)
        return brought

    def at_start(self, side: Role) -> dict[Troop, int]:
        troops = self.troops[side].items()
        return {troop: count if troop.arrives == 1 else 0 for troop, count in troops}

    def setting(self, side: Role, owner: Owner) -> Facts:
        """An owner's facts, with no units."""
        return owner_facts(self.rules, owner)._replace(
            side=side.word,
            domain=self.domain,
            tags=self.tags,
            counters=self.counters,
            battle_round=1,
            enemy_holds=highest(owner_facts(self.rules, o).held for o in self.owners(side.enemy)),
            units={},
        )

    def facts(self, side: Role, owner: Owner | None = None) -> Facts:
        return self.setting(side, owner or self.leader(side))._replace(
            units=tally(self.at_start(side).items()),
            enemy_units=tally(self.at_start(side.enemy).items()),
        )


def assemble_forces(rules: Ruleset, question: Encounter) -> Forces:
    """Check both forces, call up their reserves and settle the counters."""
    game, given = game_of(rules), (question.attacker, question.defender)
    leaders = [_owner(force, question) for force in given]
    troops = [_troops(given[side], side, leaders[side]) for side in BOTH]
    domain = _domain(game, question)
    _check_settings(question, at_sea=domain == "sea")
    forces = gathered_forces(rules, question, troops, leaders, domain)
    if question.attacker.reserves or question.defender.reserves:
        forces.reserves = {
            side: Reserves(rules, given[side], forces.leader(side), forces.facts(side))
            for side in BOTH
        }
        for side, reserves in forces.reserves.items():
            for troop, count in reserves.troops.items():
                troops[side][troop] = troops[side].get(troop, 0) + count
        _adjust_counters(forces)  # again, as those who joined may shift them too
    place = {unit: index for index, unit in enumerate(game.units)}
    forces.troops = [
        dict(sorted(present.items(), key=lambda entry: place[entry[0].unit])) for present in troops
    ]
    return forces


def gathered_forces(
    rules: Ruleset,
    question: Encounter,
    troops: list[dict[Troop, int]],
    leaders: Sequence[Owner],
    domain: str,
) -> Forces:
    """The forces of troops that are known already. The question gives setting and orders."""
    game, tags = game_of(rules), set(question.tags)
    if game.combat.landing_tag and any(question.attacker.bombard.values()):
        tags.add(game.combat.landing_tag)
    forces = Forces(
        rules=rules,
        question=question,
        given=(question.attacker, question.defender),
        troops=troops,
        leaders=leaders,
        domain=domain,
        tags=frozenset(tags),
        low_luck=game.combat.low_luck if question.low_luck is None else question.low_luck,
    )
    _adjust_counters(forces)
    return forces


def _owner(force: Side, question: Encounter) -> Owner:
    return Owner(force.nation, force.has, question.game_round, tuple(question.counters.items()))


def _troops(force: Side, side: Role, owner: Owner) -> dict[Troop, int]:
    groups = [force.units, force.bombard, *(reserve.units for reserve in force.reserves.values())]
    if (total := sum(sum(group.values()) for group in groups)) >= TOO_MANY_UNITS:
        problem = f"{number(total)} units are too many."
        limit = f"A side has fewer than {number(TOO_MANY_UNITS)}."
        raise RulesError(f"{problem} {limit}", (side.word, "units"))
    damaged = {u: n if isinstance(n, int) else len(n) for u, n in force.damaged.items()}
    for part, counts in (("damaged", damaged), ("airborne", force.airborne)):
        for unit, count in counts.items():
            if count > (present := force.units.get(unit, 0)):
                problem = f"{count} are {part}, but the force has {present}. Count them in `units`."
                raise RulesError(problem, (side.word, part, unit))
    others = {unit: count - force.airborne.get(unit, 0) for unit, count in force.units.items()}
    for unit, count in force.overland.items():
        if count > (present := others.get(unit, 0)):
            problem = f"{count} come overland, but the force has {present} that are not airborne."
            raise RulesError(f"{problem} Count them in `units`.", (side.word, "overland", unit))
    counted = [
        *((Troop(u, owner, (OVERLAND,)), n) for u, n in force.overland.items()),
        *((Troop(u, owner), n - force.overland.get(u, 0)) for u, n in others.items()),
        *((Troop(u, owner, (AIRDROPPED,)), n) for u, n in force.airborne.items()),
        *((Troop(u, owner, (OFFSHORE,)), n) for u, n in force.bombard.items()),
    ]
    return {troop: count for troop, count in counted if count}


def _domain(game: Game, question: Encounter) -> str:
    """A battle is at sea if a ship fights in it, and then no land unit can."""
    found: dict[str, tuple[str, ...]] = {}
    for side, force in ((ATTACKER, question.attacker), (DEFENDER, question.defender)):
        groups: dict[tuple[str, ...], dict[str, int]] = {(side.word, "units"): force.units}
        for name, reserve in force.reserves.items():
            groups[side.word, "reserves", name, "units"] = reserve.units
        for address, units in groups.items():
            for unit, count in units.items():
                if count:
                    found.setdefault(game.units[unit].domain, (*address, unit))
    at_sea = "sea" in found
    if at_sea and "land" in found and not isinstance(question, Raid):
        problem = (
            f"A ship cannot fight in one battle with the land unit {found['land'][-1]!r}. "
            "For a landing, list ships under `bombard`; at sea, list what they carry under `cargo`."
        )
        raise RulesError(problem, found["sea"])
    return "sea" if at_sea else "land"


def _check_settings(question: Encounter, at_sea: bool) -> None:
    """Refuse those that mean nothing for their side, or in this place."""
    if any(question.defender.bombard.values()):
        raise RulesError("Only the attacker bombards. Remove these.", ("defender", "bombard"))
    if any(question.defender.overland.values()):
        raise RulesError("Only attackers come overland. Remove these.", ("defender", "overland"))
    for unit, count in question.attacker.bombard.items():
        if count and at_sea:
            problem = "Ships bombard only in a land battle. At sea, list them under `units`."
            raise RulesError(problem, ("attacker", "bombard", unit))
    for side, force in ((ATTACKER, question.attacker), (DEFENDER, question.defender)):
        if not at_sea and (any(force.cargo.values()) or not force.land_near):
            key = "land_near" if not force.land_near else "cargo"
            problem = "This counts only in a battle at sea, and no ship fights here. Remove it."
            raise RulesError(problem, (side.word, key))


@applies(Adjust)
def _adjust_counters(forces: Forces) -> None:
    game, given = game_of(forces.rules), forces.question.counters
    forces.counters, forces.adjustments = dict(given), []
    if not effects_of(game, Adjust):
        return
    shifted = dict(given)
    for side in BOTH:
        seen = set()
        for owner, units in forces.owners(side).items():
            effects = owner_effects(forces.rules, owner, units, Stage.APPROACH)
            for active in of_kind(Adjust, effects):
                facts = forces.facts(side, owner)
                if active.path not in seen and active.holds(facts):
                    seen.add(active.path)
                    name = active.effect.counter
                    before = shifted.get(name, game.counters[name].default)
                    shifted[name] = before + mean(active.effect.by, active.view(facts))
                    forces.adjustments.append((side, active))
    forces.counters = shifted
