"""The damage that the survivors of a raid do."""

from dataclasses import replace

import numpy as np

from toolkit.combat.endings import Endings
from toolkit.combat.fire.fire_rules import changed_dice
from toolkit.combat.fire.weapons import Dice
from toolkit.combat.results.distributions import chances_of
from toolkit.combat.setup.battle_setup import Scene
from toolkit.combat.setup.order_of_loss import Floats
from toolkit.combat.setup.troops import ATTACKER
from toolkit.rules import RulesError
from toolkit.rules.evaluate.formulas import mean
from toolkit.rules.model.amounts import AmountValue
from toolkit.rules.model.combat import Mission, Raid
from toolkit.rules.model.effects.combat import ChangeDice

MOST_DAMAGE = 200_000
_NOTHING = np.ones(1)


class Bombsight:
    """Distributions of damage: arrays of chances, indexed by the points done."""

    def __init__(self, scene: Scene, raid: Raid, mission: Mission) -> None:
        self._scene, self._mission = scene, mission
        self._facts = replace(scene.muster.facts(ATTACKER), options=scene.start.options[ATTACKER])
        caps = [cap for cap in (raid.cap, self._whole(mission.cap)) if cap is not None]
        self.cap = min(caps, default=None)
        army = scene.armies[ATTACKER]
        self._each = [self._of_unit(troop) for troop in range(len(army.troops))]
        most = sum(
            count * (len(each) - 1) for count, each in zip(army.counts, self._each, strict=True)
        )
        if min(most, MOST_DAMAGE + 1 if self.cap is None else self.cap) > MOST_DAMAGE:
            problem = f"This raid could do more than {MOST_DAMAGE:,} damage. Give it a `cap`."
            raise RulesError(problem, ("attacker", "units"))
        self.is_unarmed = most == 0 and self._whole(mission.cap_per_unit) != 0
        self._powers: dict[tuple[int, int], Floats] = {}

    def _whole(self, amount: AmountValue | None) -> int | None:
        return None if amount is None else max(0, int(mean(amount, self._facts)))

    def _of_unit(self, troop: int) -> Floats:
        scene, mission = self._scene, self._mission
        stats = scene.doctrine.profiles(ATTACKER, scene.start)[troop].stats
        whole, fraction = divmod(stats[mission.dice], 1)
        if not (whole or fraction):
            return _NOTHING
        dice, extra, to_face, per_die, per_unit = Dice(0, 0, int(whole)), 0, 0, 0.0, 0.0
        for clause, _ in scene.doctrine.holding(ChangeDice, ATTACKER, scene.start):
            if troop in clause.troops and mission.dice in clause.effect.shots:
                dice, extra = changed_dice(dice, clause.effect), extra + clause.effect.extra
                fraction = fraction if clause.effect.count is None else 0
                to_face += clause.effect.bonus_to_face
                per_die += clause.effect.bonus_per_die
                per_unit += clause.effect.bonus_per_unit
        faces = mission.faces or range(1, scene.game.combat.die + 1)
        rolled = np.take(faces, np.arange(len(faces)) + to_face, mode="clip")
        die = np.bincount(rolled) / len(faces)
        miss = die[0]
        die *= sum(miss**again for again in range(dice.reroll + 1))
        die[0] = miss ** (dice.reroll + 1)
        die = _shifted(die, per_die)

        def thrown(count: int) -> Floats:
            if count <= 0:
                return _NOTHING
            if count * len(die) > MOST_DAMAGE:
                raise RulesError("This is too many dice for one unit.", ("stats", mission.dice))
            best = np.diff(np.cumsum(die) ** count, prepend=0)
            return _shifted(best if dice.best_only else _power(die, count, None), per_unit)

        count = dice.number + extra
        damage = _mixed(thrown(count + 1), thrown(count), fraction) if fraction else thrown(count)
        damage = _capped(damage, self._whole(mission.cap_per_unit))
        return (
            _mixed(damage, _NOTHING, min(1, stats[mission.chance] / 100))
            if mission.chance
            else damage
        )

    def damage(self, endings: Endings) -> Floats:
        census = self._scene.armies[ATTACKER].census(
            endings.states[ATTACKER][endings.which[ATTACKER]]
        )
        means = [each @ np.arange(len(each)) for each in self._each]
        best_first = sorted(
            (t for t, average in enumerate(means) if average), key=lambda t: -means[t]
        )
        striking = census.survivors[:, best_first]
        if (most := self._whole(self._mission.strikers)) is not None:
            striking = np.diff(np.minimum(striking.cumsum(axis=1), most), prepend=0, axis=1)
        by_counts: dict[tuple[int, ...], float] = {}
        for counts, chance in zip(map(tuple, striking.tolist()), endings.chance, strict=True):
            by_counts[counts] = by_counts.get(counts, 0.0) + chance
        total = np.zeros(1)
        for counts, chance in by_counts.items():
            part = _NOTHING
            for troop, count in zip(best_first, counts, strict=True):
                part = _capped(np.convolve(part, self._of_units(troop, count)), self.cap)
            total = np.pad(total, (0, max(0, len(part) - len(total))))
            total[: len(part)] += chance * part
        return total

    def _of_units(self, troop: int, count: int) -> Floats:
        if (troop, count) not in self._powers:
            fewer = max((n for t, n in self._powers if t == troop and n < count), default=0)
            rest = _power(self._each[troop], count - fewer, self.cap)
            known = self._powers.get((troop, fewer), _NOTHING)
            self._powers[troop, count] = _capped(np.convolve(known, rest), self.cap)
        return self._powers[troop, count]


def _power(damage: Floats, times: int, cap: int | None) -> Floats:
    if times == 0:
        return _NOTHING
    half = _power(damage, times // 2, cap)
    total = np.convolve(half, half)
    return _capped(np.convolve(total, damage) if times % 2 else total, cap)


def _capped(damage: Floats, cap: int | None) -> Floats:
    if cap is None or len(damage) <= cap + 1:
        return damage
    return np.append(damage[:cap], damage[cap:].sum())


def _shifted(damage: Floats, bonus: float) -> Floats:
    if abs(bonus) > MOST_DAMAGE or bonus != int(bonus):
        raise RulesError(f"Raid damage cannot take a bonus of {bonus:g}. Use a small whole number.")
    return chances_of(np.maximum(0, np.arange(len(damage)) + int(bonus)), damage)


def _mixed(one: Floats, other: Floats, chance: float) -> Floats:
    size = max(len(one), len(other))
    mixed = chance * np.pad(one, (0, size - len(one)))
    return mixed + (1 - chance) * np.pad(other, (0, size - len(other)))
