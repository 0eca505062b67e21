"""The rules as they bear on one pairing of troops, whatever their numbers."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import Any, TypeVar

from toolkit.cache import Cache
from toolkit.combat.fire.armoury import Armoury
from toolkit.combat.fire.battle_effects import BattleEffect, battle_effects, counts_read
from toolkit.combat.fire.dice import roll_of
from toolkit.combat.fire.moment import Moment
from toolkit.combat.fire.weapons import (
    NOBODY,
    ActiveSupport,
    Dice,
    Firepower,
    Removal,
    Score,
    Squad,
    Troops,
)
from toolkit.combat.roles import ATTACKER, BOTH, DEFENDER, Role
from toolkit.combat.setup.forces import Forces
from toolkit.combat.setup.loss_prices import loss_prices
from toolkit.rules.addresses import Path
from toolkit.rules.evaluate.conditions import holds
from toolkit.rules.evaluate.facts import Facts
from toolkit.rules.internal import PerRuleset, game_of
from toolkit.rules.model.effects import combat, shots
from toolkit.rules.model.effects.base import BaseEffect, applies
from toolkit.rules.model.effects.units import StatChange, Support
from toolkit.rules.state.unit_stats import Profile, changed, printed

E = TypeVar("E", bound=BaseEffect)
T = TypeVar("T")
_MOST_SITUATIONS_KEPT = 4096
_MOST_THROWS_KEPT = 64


class FireRules:
    """Answers "who fires what, at whom, when?" for any moment, and remembers each answer.

    Battles on any thread share it, so nothing in it changes but its caches.
    """

    def __init__(self, forces: Forces) -> None:
        self.game = game_of(forces.rules)
        self.troops = [list(side) for side in forces.troops]
        self._keys = [
            [(place, troop.key) for place, troop in enumerate(side) if not troop.offshore]
            for side in self.troops
        ]
        self.effects = battle_effects(forces)
        self._armoury = Armoury(self.game, self.troops, self.effects, forces.low_luck)
        self.counts_read = [counts_read(self.effects, self.troops, side) for side in BOTH]
        self.printed = [
            [printed(self.game, troop.unit, troop.owner.nation) for troop in side]
            for side in self.troops
        ]
        self.prices = [
            loss_prices(forces.rules, self.troops[side], self.printed[side]) for side in BOTH
        ]
        self.steps_used = {
            active.effect.step
            for active in self.effects
            if isinstance(active.effect, combat.Fire | shots.Strike)
        }
        self.contests = {
            step: rules
            for step, rules in self.game.combat.steps.items()
            if rules.is_contest and step in self.steps_used
        }
        """The steps in which someone fights by opposed dice or by a table."""
        self.is_plain = not self.contests and all(_is_plain(one.effect) for one in self.effects)
        """Whether all dice hit on a number or less, and all hits are simply taken at once."""
        self.arrivals = {troop.arrives for side in self.troops for troop in side}
        self.has_removals = bool(self.arrivals - {1}) or any(
            isinstance(active.effect, combat.Remove) for active in self.effects
        )
        waits = max(self.arrivals, default=1) - 1
        self.special_rounds = max(waits, *map(_special_rounds, self.effects), 0)
        """After so many rounds, every round follows the same rules."""
        self._by_kind: dict[tuple[type, Role], list[Any]] = {}
        for active in self.effects:
            for kind in type(active.effect).__mro__:
                self._by_kind.setdefault((kind, active.on), []).append(active)
                if kind is BaseEffect:
                    break
        self.faces = [{} if self.is_plain else dict(self._faces_of(side)) for side in BOTH]
        """By side and address: the listed faces that someone may roll."""
        self._profiles: Cache[Hashable, list[Profile]] = Cache(_MOST_SITUATIONS_KEPT)
        self._firepower: Cache[Hashable, Firepower] = Cache(_MOST_SITUATIONS_KEPT)
        self._removals: Cache[Hashable, list[Removal]] = Cache(_MOST_SITUATIONS_KEPT)
        self._readings: Cache[Hashable, Any] = Cache(_MOST_SITUATIONS_KEPT)
        self.throws: Cache[Hashable, Any] = Cache(_MOST_THROWS_KEPT)
        """For the simulator: the dice that a side has ready, by all that decides them."""

    def remember(self, key: Hashable, read: Callable[[], T]) -> T:
        """Something that follows from these rules and the key, for any number of units."""
        found: T = self._readings.get(key, read)
        return found

    def of(self, kind: type[E], side: Role) -> Sequence[BattleEffect[E]]:
        """The effects of a kind that act on a side."""
        return self._by_kind.get((kind, side), ())

    def _faces_of(self, side: Role) -> Iterator[tuple[Path, Score]]:
        changed = {
            stat
            for active in self.effects
            if isinstance(active.effect, StatChange | Support)
            for stat in active.effect.stats
        }
        for active in self.of(combat.Fire, side):
            fire, stat = active.effect, active.effect.value
            is_idle = (
                isinstance(stat, str)
                and fire.value_is != "bonus"
                and stat not in changed
                and not any(self.printed[side][troop].stats[stat] for troop in active.troops)
            )
            for rolls, face in () if is_idle else fire.faces.items():
                yield (*active.path, "faces", rolls), self._armoury.score(active, face)

    def is_quiet_in(self, steps: Sequence[str]) -> bool:
        """Whether nobody can fire in some steps, and nobody ever leaves without dice."""
        return not self.has_removals and self.steps_used.isdisjoint(steps)

    def facts(self, active: BattleEffect[BaseEffect], moment: Moment, **more: Any) -> Facts:
        own, enemy = active.side, active.side.enemy
        return active.facts._replace(
            units=self.tally(own, moment.sides[own].alive),
            damaged=self.tally(own, moment.sides[own].damaged),
            enemy_units=self.tally(enemy, moment.sides[enemy].alive),
            battle_round=moment.battle_round,
            options=moment.options[own],
            **more,
        )

    def tally(self, side: Role, counts: Sequence[int]) -> dict[str, float]:
        """Numbers by troop as `Facts.units`."""
        units: dict[str, float] = {}
        for troop, key in self._keys[side]:
            if counts[troop]:
                units[key] = units.get(key, 0) + counts[troop]
        return units

    def holding(
        self, kind: type[E], side: Role, moment: Moment, damaged: bool = False
    ) -> Iterator[tuple[BattleEffect[E], Facts]]:
        for active in self.of(kind, side):
            facts = self.facts(active, moment, is_damaged=damaged)
            if holds(active.effect.when, facts):
                yield active, facts

    def in_force(
        self, kind: type[E], side: Role, moment: Moment, damaged: bool = False
    ) -> list[BattleEffect[E]]:
        """The same effects, for a caller that needs no facts, which are slow to gather."""
        return [
            active
            for active in self.of(kind, side)
            if active.always_holds
            or holds(active.effect.when, self.facts(active, moment, is_damaged=damaged))
        ]

    def profiles(self, side: Role, moment: Moment, damaged: bool = False) -> list[Profile]:
        """The numbers of each troop's damaged or undamaged units."""
        if not self.of(StatChange, side):
            return self.printed[side]
        key = damaged, self.situation(side, moment)
        return self._profiles.get(key, lambda: self._read_profiles(side, moment, damaged))

    def firepower(self, side: Role, moment: Moment) -> Firepower:
        key = self.situation(side, moment)
        return self._firepower.get(key, lambda: self._read_firepower(side, moment))

    def removals(self, side: Role, moment: Moment, submerge: bool, armed: Troops) -> list[Removal]:
        """Those of a side that leave without dice. Those `armed` are never defenceless."""
        key = submerge, armed, self.situation(side.enemy, moment)
        return self._removals.get(key, lambda: self._read_removals(side, moment, submerge, armed))

    def situation(self, side: Role, moment: Moment) -> Hashable:
        """All of a moment that a side's fire can depend on."""
        counts = [moment.sides[count.side].read(count) for count in self.counts_read[side]]
        return side, min(moment.battle_round, self.special_rounds + 1), moment.options, *counts

    def _read_profiles(self, side: Role, moment: Moment, damaged: bool) -> list[Profile]:
        changes = list(self.holding(StatChange, side, moment, damaged))
        return [
            changed(base, [(c.effect, facts) for c, facts in changes if troop in c.troops])
            for troop, base in enumerate(self.printed[side])
        ]

    @applies(combat.Remove)
    def _read_removals(
        self, side: Role, moment: Moment, submerge: bool, armed: Troops
    ) -> list[Removal]:
        merged: dict[tuple[str, str | None, bool], Troops] = {}
        for active in self.in_force(combat.Remove, side, moment):
            remove = active.effect
            troops = active.troops - armed if remove.defenceless else active.troops
            if troops and (submerge or not remove.optional):
                how = remove.fate, remove.after, remove.defenceless
                merged[how] = merged.get(how, NOBODY) | troops
        return [Removal(who, *how) for how, who in merged.items()]

    def _read_firepower(self, side: Role, moment: Moment) -> Firepower:
        asks_damage = {
            troop
            for active in self.of(BaseEffect, side)
            if active.effect.when.damaged is not None
            for troop in active.troops
        }
        squads: list[Squad] = []
        timing: list[bool] = []
        receivers: dict[BattleEffect[BaseEffect], set[int]] = {}
        # Where a rule asks whether a unit is damaged, the damaged ones form a squad of their own.
        for damaged in (False, True) if asks_damage else (False,):
            in_force = self.in_force(BaseEffect, side, moment, damaged)
            strikes = {s: n for n, s in enumerate(self.of(shots.Strike, side), len(timing))}
            timing += [strike in in_force for strike in strikes]
            for troop, profile in enumerate(self.profiles(side, moment, damaged)):
                if damaged and troop not in asks_damage:
                    continue
                own = [active for active in in_force if troop in active.troops]
                moves = {strike: n for strike, n in strikes.items() if troop in strike.troops}
                weapons = tuple(
                    self._armoury.weapon(active, (self.printed[side][troop], profile), own, moves)
                    for active in own
                    if isinstance(active.effect, combat.Fire)
                )
                for active in own:
                    effect = active.effect
                    if isinstance(effect, Support) and any(w.lifted(effect) != w for w in weapons):
                        receivers.setdefault(active, set()).add(len(squads))
                state = damaged if troop in asks_damage else None
                squads.append(Squad(troop, state, profile.stats, weapons))
        strengths = tuple(
            round(sum(roll_of(weapon.dice).mean for weapon in squad.weapons if weapon.is_main), 9)
            for squad in squads[: len(self.troops[side])]
        )
        return Firepower(
            tuple(squads), self._supports(side, receivers, squads), tuple(timing), strengths
        )

    def _supports(
        self, side: Role, receivers: dict[BattleEffect[BaseEffect], set[int]], squads: list[Squad]
    ) -> tuple[ActiveSupport, ...]:
        """Those that would change some squad, in the order in which they go out: largest first."""

        def size(support: ActiveSupport) -> tuple[float, int]:
            effect = support.effect
            # The strongest would otherwise use up a support that others could have had.
            breadth = len(effect.units) if effect.strongest_first else 0
            return sum(map(abs, (*effect.stats.values(), effect.extra_dice))), -breadth

        def by_strength(effect: Support, places: set[int]) -> tuple[int, ...]:
            def strength(place: int) -> float:
                helped = [w.dice for w in squads[place].weapons if w.lifted(effect) != w]
                return max(map(_skill, helped))

            return tuple(sorted(sorted(places), key=strength, reverse=True))

        supports = [
            ActiveSupport(
                effect=active.effect,
                from_enemy=active.side != side,
                givers=active.givers,
                squads=by_strength(active.effect, receivers[active]),
            )
            for active in self.of(Support, side)
            if active in receivers
        ]
        return tuple(sorted(supports, key=size, reverse=True))


def _is_plain(effect: BaseEffect) -> bool:
    if isinstance(effect, combat.Fire):
        return effect.value_is == "most" and not effect.faces
    if isinstance(effect, shots.ChangeDice):
        return not effect.uses_up
    return not (isinstance(effect, shots.Strike) and effect.lands)


def _skill(dice: Dice) -> float:
    """How good a die is, as support ranks its receivers."""
    return dice.value / dice.sides if dice.is_plain else roll_of(dice._replace(number=1)).mean


def _special_rounds(active: BattleEffect[BaseEffect]) -> int:
    if isinstance(active.effect, combat.Retreat):  # these matter only to a side that would leave
        return 0
    when = active.effect.when
    last = max(when.until_battle_round or 0, (when.from_battle_round or 1) - 1)
    # That a battle ended in a round shows only as the next one starts.
    return last + 1 if last and isinstance(active.effect, combat.Report) else last


_PAIRINGS = PerRuleset[Hashable, FireRules](512, reads_questions=False)


def fire_rules_for(forces: Forces) -> FireRules:
    key = (
        *(tuple(side) for side in forces.troops),
        forces.leader(ATTACKER),
        forces.leader(DEFENDER),
        forces.domain,
        forces.tags,
        forces.low_luck,
        tuple(forces.counters.items()),
    )
    return _PAIRINGS.get(forces.rules, key, lambda: FireRules(forces))
