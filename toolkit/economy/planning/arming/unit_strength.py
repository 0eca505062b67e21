"""The fighting strength of single units, as the battle engine reads their fire."""

import math
from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from itertools import product
from statistics import fmean
from typing import NamedTuple

from toolkit.combat.fire.dice import roll_of
from toolkit.combat.fire.moment import Moment, Presence
from toolkit.combat.fire.weapons import Weapon
from toolkit.combat.roles import ATTACKER, BOTH, Role
from toolkit.combat.setup.battle_setup import BattleSetup
from toolkit.economy.state.position import Held
from toolkit.rules import Ruleset
from toolkit.rules.evaluate.dependencies import reads
from toolkit.rules.evaluate.facts import Facts
from toolkit.rules.internal import game_of
from toolkit.rules.model.combat import Battle
from toolkit.rules.model.effects.base import IN_BATTLE, BaseEffect
from toolkit.rules.model.effects.combat import Fire
from toolkit.rules.model.effects.units import StatChange
from toolkit.rules.model.game import Game
from toolkit.rules.state.active_effects import Active, effects_in, effects_of, rolls_with_no_value
from toolkit.rules.state.unit_stats import changes_to, profile, value_of
from toolkit.rules.tech_levels import holding_ids, levels_of

METHOD = (
    "A unit's strength is the square root of its hits in a first round times its hit points, "
    "attacking and defending alike, on open ground and beside the cheapest unit of its kind. One "
    "that cannot move has none in attack. Move, range, cargo and raids do not count."
)
_USUAL_POOL = 6
"""The dice that share a pool's rerolls and doubles, where no rule limits their number."""


class _Gunnery(NamedTuple):
    """A unit on one side of one kind of battle."""

    setup: BattleSetup
    facts: Facts
    stats: Mapping[str, float]
    weapons: list[Weapon]
    hits: float

    def strength(self, stats: Mapping[str, float]) -> float:
        """If it had other stats."""
        hits = self.hits
        for weapon in self.weapons:
            rise = stats[weapon.stat] - self.stats[weapon.stat] if weapon.stat else 0
            dice = weapon.dice._replace(value=max(0, weapon.dice.value + rise))
            hits += roll_of(dice).mean - roll_of(weapon.dice).mean
            hits += _share_of_pool(weapon._replace(dice=dice), self.setup)
        is_stuck = self.facts.side == ATTACKER.word and not stats["move"]
        return 0 if is_stuck else math.sqrt(max(0, hits) * stats["hit_points"])


class UnitStrengths:
    """For one nation. Most techs only change stats, and need no new look at a battle."""

    def __init__(self, rules: Ruleset, nation: str) -> None:
        self._rules, self._nation = rules, nation
        self._game = game = game_of(rules)
        effects = effects_in(game, *IN_BATTLE)
        self._turning_points = reads(*(active.effect for active in effects)).turning_points
        self._on_fire = _holdings_behind(
            game, [a for a in effects if not _is_plain(game, a.effect)]
        )
        self._changes: dict[str, tuple[list[Active[StatChange]], set[str]]] = {}
        self._fires: dict[Hashable, list[_Gunnery]] = {}
        self._known: dict[Hashable, float] = {}
        self._armed = _armed(game)
        self._plainest = {
            domain: min(units, key=lambda unit: value_of(game, game.units[unit].cost))
            for domain in ("land", "sea", "air")
            if (units := [unit for unit in self._armed if game.units[unit].domain == domain])
        }

    def of(self, units: Sequence[str], held: Held, game_round: int) -> dict[str, float]:
        era = max((first for first in self._turning_points if first <= game_round), default=1)
        levels, found = dict(held), {}
        on_fire = frozenset(pair for pair in held if pair[0] in self._on_fire)
        if missing := [unit for unit in units if (unit, on_fire, era) not in self._fires]:
            fires = self._review(missing, on_fire, era)
            self._fires |= {(unit, on_fire, era): fires[unit] for unit in missing}
        for unit in units:
            changes, names = self._changes_to(unit)
            key = unit, on_fire, era, *map(levels.get, names)
            if key not in self._known:
                own = [one for one in changes if one.is_had(self._nation, levels, [unit])]
                sides = [
                    fire.strength(profile(unit, fire.facts._replace(held=levels), own).stats)
                    for fire in self._fires[unit, on_fire, era]
                ]
                self._known[key] = fmean(sides or [0])
            found[unit] = self._known[key]
        return found

    def _changes_to(self, unit: str) -> tuple[list[Active[StatChange]], set[str]]:
        """The effects on a unit's stats, and the techs and advantages behind them."""
        if unit not in self._changes:
            changes = changes_to(self._game, unit, effects_of(self._game, StatChange))
            self._changes[unit] = changes, _holdings_behind(self._game, changes)
        return self._changes[unit]

    def _review(self, units: list[str], held: Held, game_round: int) -> dict[str, list[_Gunnery]]:
        """Among one of each kind that they could meet. Aircraft fight over land and at sea."""
        game, found = self._game, {unit: list[_Gunnery]() for unit in units}
        for theatre in [key for key in ("land", "sea") if key in self._plainest] or self._plainest:
            here = [unit for unit in units if game.units[unit].domain in (theatre, "air")]
            if not here:
                continue
            others = [unit for unit in self._armed if game.units[unit].domain == theatre]
            others += filter(None, [self._plainest.get("air")])
            force = {
                "nation": self._nation,
                "has": holding_ids(game, dict(sorted(held))),
                "units": dict.fromkeys([*here, *others], 1),
            }
            question = {"attacker": force, "defender": force, "game_round": game_round}
            setup = BattleSetup(self._rules, Battle.model_validate(question))
            for unit, side in product(here, BOTH):
                found[unit].append(_fire_of(setup, side, unit, self._plainest[theatre]))
        return found


def _fire_of(setup: BattleSetup, side: Role, unit: str, companion: str) -> _Gunnery:
    troops = [troop.unit for troop in setup.armies[side].troops]

    def among(*units: str) -> Moment:
        own = Presence([units.count(troop) for troop in troops], [0] * len(troops))
        return setup.start._replace(sides=side.pair(own, setup.start.sides[side.enemy]))

    # What it adds to a companion, so that support counts; but a pool may be full with one.
    both = among(unit, companion)
    hits = setup.expected_hits(side, both) - setup.expected_hits(side, among(companion))
    if setup.limits:
        hits = max(hits, setup.expected_hits(side, among(unit)))
    firepower, steps = setup.fire_rules.firepower(side, both), {*setup.opening, *setup.every_round}
    squad = firepower.squads[troops.index(unit)]
    weapons = [w for w in squad.weapons if w.aim.targets and w.step_at(firepower.timing) in steps]
    facts = setup.forces.facts(side)._replace(
        units=Counter([unit, companion]), options=setup.start.options[side]
    )
    return _Gunnery(setup, facts, squad.stats, weapons, hits)


def _share_of_pool(weapon: Weapon, setup: BattleSetup) -> float:
    """The hits that a pool's rerolls and doubles add, for each die of a full pool of these."""
    if not (weapon.rerolls or weapon.doubles):
        return 0
    dice = max(1, min((setup.limits[at] for at in weapon.limits), default=_USUAL_POOL))
    roll = roll_of(weapon.dice)
    hit = sum(chance for face, chance in roll.die if any(face))
    added = sum(
        math.comb(dice, hits)
        * hit**hits
        * (1 - hit) ** (dice - hits)
        * (min(weapon.rerolls, dice - hits) * roll.die_mean + min(weapon.doubles, hits))
        for hits in range(dice + 1)
    )
    return added / dice


def _armed(game: Game) -> list[str]:
    """The units that anybody may buy to fight with; failing those, all that fight."""
    main = [key for key, stat in game.stats.items() if stat.main] or game.stats
    armed = [
        key
        for key, unit in game.units.items()
        if any(unit.stats.get(stat, game.stats[stat].default) for stat in main)
        or rolls_with_no_value(game, key)
    ]
    return [key for key in armed if game.units[key].buildable and game.units[key].cost] or armed


def _is_plain(game: Game, effect: BaseEffect) -> bool:
    """Whether it only changes the value of a unit's shots, or a stat that no shot reads."""
    doubles = {fire.double for _, fire in effects_of(game, Fire)}
    is_own = isinstance(effect, StatChange) and effect.whose == "own"
    return is_own and doubles.isdisjoint(getattr(effect, "stats", ()))


def _holdings_behind(game: Game, effects: Sequence[Active[BaseEffect]]) -> set[str]:
    """The techs and advantages that have some effects, or that those ask about."""
    holders = (active.path[1] for active in effects if active.path[0] in ("techs", "advantages"))
    return {*holders, *levels_of(game, reads(*(one.effect for one in effects)).names("level"))}
