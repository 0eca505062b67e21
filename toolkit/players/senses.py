"""What each kind of unit is good for, learnt by asking the battle engine."""

import math
from typing import NamedTuple

from toolkit.cache import PerObject
from toolkit.combat.fire.dice import roll_of
from toolkit.combat.fire.weapons import Squad, Weapon
from toolkit.combat.roles import ATTACKER, BOTH, DEFENDER, Role
from toolkit.combat.setup.battle_setup import BattleSetup
from toolkit.game.abilities import Abilities
from toolkit.game.atlas import AIR, LAND, SEA, Atlas
from toolkit.game.fighting.review import bombardments, moment_of, review
from toolkit.rules.state.unit_stats import value_of

_FIRST_STRIKE = 1.2
_ROUNDS = 2.5
"""How long a usual battle lasts."""


class Flak(NamedTuple):
    """A defender's fire with one die for each target."""

    targets: frozenset[int]
    chance: float
    dice: float
    """The most for each gun."""


class Lift(NamedTuple):
    """The support that one unit gives."""

    side: Role
    receivers: frozenset[int]
    hits: float
    each: int


class Hits(NamedTuple):
    """Those that one unit is expected to score in a round."""

    attack: float
    defence: float
    attack_at_sea: float
    defence_at_sea: float

    def of(self, side: Role, at_sea: bool) -> float:
        return self[2 * at_sea + side]


class Sense(NamedTuple):
    """One kind of unit of one nation."""

    kind: int
    domain: str
    cost: float
    move: int
    hit_points: int
    fights: bool
    is_lost_last: bool
    hits: Hits
    hits_aircraft: bool
    hides_from_aircraft: bool
    bombard: float
    flak: tuple[Flak, ...]
    lifts: tuple[Lift, ...]


_SENSES = PerObject[None, list[Sense]](objects=512, size=1)


def senses_of(atlas: Atlas, abilities: Abilities) -> list[Sense]:
    return _SENSES.get(abilities, None, lambda: _learn(atlas, abilities))


def _learn(atlas: Atlas, abilities: Abilities) -> list[Sense]:
    drills = {domain: _Drill(atlas, review(atlas, abilities, domain)) for domain in (LAND, SEA)}
    bombard, senses = bombardments(atlas, abilities), []
    for kind, traits in enumerate(abilities.traits):
        home, unit = drills[SEA if traits.domain == SEA else LAND], atlas.kind_ids[kind]
        senses.append(
            Sense(
                kind,
                traits.domain,
                cost=value_of(atlas.game, abilities.printed(unit).cost),
                move=traits.move,
                hit_points=traits.hit_points,
                fights=traits.fights,
                is_lost_last=home.setup.armies[DEFENDER].taken.get(home.troop[kind]) == "last",
                hits=Hits(*(drill.hits(kind, side) for drill in drills.values() for side in BOTH)),
                hits_aircraft=home.hits_aircraft(kind),
                hides_from_aircraft=home.hides_from_aircraft(kind),
                bombard=bombard.get(kind, 0),
                flak=home.flak(kind),
                lifts=home.lifts(kind),
            )
        )
    return senses


class _Drill:
    """Each kind is looked at alone, against the plainest enemy: the first that can be hit."""

    def __init__(self, atlas: Atlas, setup: BattleSetup) -> None:
        self.setup = setup
        self._kinds = [atlas.kind[troop.unit] for troop in setup.armies[ATTACKER].troops]
        self.troop = {kind: troop for troop, kind in enumerate(self._kinds)}
        self._aircraft = [t for t, kind in enumerate(self._kinds) if atlas.domain[kind] == AIR]
        self._surface = sorted(setup.armies[DEFENDER].hittable.difference(self._aircraft))
        usual = [w.step for squad in self._squads(ATTACKER, []) for w in squad.weapons if w.is_main]
        steps = setup.every_round
        self._early = steps[: steps.index(usual[0])] if usual and usual[0] in steps else []

    def hits(self, kind: int, side: Role) -> float:
        if kind not in self.troop:
            return 0
        first, later = (self._hits_in(self.troop[kind], side, n) for n in (1, 2))
        return round((first + later * (_ROUNDS - 1)) / _ROUNDS, 6)

    def hits_aircraft(self, kind: int) -> bool:
        weapons = self._weapons(self.troop[kind], DEFENDER, self._aircraft[:1])
        return any(w.is_main and not w.aim.targets.isdisjoint(self._aircraft) for w in weapons)

    def hides_from_aircraft(self, kind: int) -> bool:
        troop = self.troop[kind]
        weapons = [w for t in self._aircraft[:1] for w in self._weapons(t, ATTACKER, [troop])]
        return bool(weapons) and not any(troop in weapon.aim.targets for weapon in weapons)

    def flak(self, kind: int) -> tuple[Flak, ...]:
        found = []
        for weapon in self._weapons(self.troop[kind], DEFENDER, self._aircraft[:1]):
            roll, is_repeated = roll_of(weapon.dice), weapon.step in self.setup.every_round
            is_fired = is_repeated or weapon.step in self.setup.opening
            if weapon.targets != "any" and roll.mean and is_fired:
                targets = frozenset(self._kinds[troop] for troop in weapon.aim.targets)
                dice = roll.throws if weapon.targets == "at_most_once" else math.inf
                found.append(
                    Flak(targets, min(1, roll.die_mean * (_ROUNDS if is_repeated else 1)), dice)
                )
        return tuple(found)

    def lifts(self, kind: int) -> tuple[Lift, ...]:
        found: dict[tuple[Role, str], Lift] = {}
        for side in BOTH:
            firepower = self.setup.fire_rules.firepower(side, self.setup.start)
            for support in firepower.supports:
                if support.from_enemy or self.troop[kind] not in support.givers:
                    continue
                squads = [firepower.squads[place] for place in support.squads]
                weapons = squads[-1].weapons
                gain = sum(
                    roll_of(w.lifted(support.effect).dice).mean - roll_of(w.dice).mean
                    for w in weapons
                )
                receivers = frozenset(self._kinds[squad.troop] for squad in squads)
                lift = Lift(side, receivers, round(gain, 6), support.effect.each)
                key = side, support.effect.stack
                found[key] = max(found.get(key, lift), lift, key=lambda one: one.hits * one.each)
        return tuple(found.values())

    def _squads(self, side: Role, own: list[int]) -> tuple[Squad, ...]:
        moment = moment_of(self.setup, side.pair(own, self._surface[:1]))
        return self.setup.fire_rules.firepower(side, moment).squads

    def _weapons(self, troop: int, side: Role, enemy: list[int]) -> tuple[Weapon, ...]:
        moment = moment_of(self.setup, side.pair([troop], enemy))
        return self.setup.fire_rules.firepower(side, moment).squads[troop].weapons

    def _hits_in(self, troop: int, side: Role, battle_round: int) -> float:
        moment = moment_of(self.setup, side.pair([troop], self._surface[:1]), battle_round)
        firepower, total = self.setup.fire_rules.firepower(side, moment), 0.0
        for weapon in firepower.squads[troop].weapons:
            step = weapon.step_at(firepower.timing)
            is_opening = step in self.setup.opening and battle_round == 1
            if weapon.targets == "any" and (is_opening or step in self.setup.every_round):
                is_early = is_opening or step in self._early
                total += roll_of(weapon.dice).mean * (_FIRST_STRIKE if is_early else 1)
        return total
