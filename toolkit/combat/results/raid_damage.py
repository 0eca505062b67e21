"""The damage that the survivors of a raid do."""

import numpy as np

from toolkit.combat.array_types import Floats
from toolkit.combat.endings import Endings
from toolkit.combat.fire.dice import changed_dice
from toolkit.combat.fire.weapons import Dice
from toolkit.combat.results.distributions import chances_of
from toolkit.combat.roles import ATTACKER
from toolkit.combat.setup.battle_setup import BattleSetup
from toolkit.progress import task
from toolkit.rules import RulesError
from toolkit.rules.evaluate.formulas import mean
from toolkit.rules.model.amounts import AmountValue
from toolkit.rules.model.combat import Mission
from toolkit.rules.model.effects.base import applies
from toolkit.rules.model.effects.shots import ChangeDice
from toolkit.text.numbers import exact, number

MOST_DAMAGE = 200_000
_NOTHING = np.ones(1)


class RaidDamage:
    """Distributions of damage: arrays of chances, indexed by the points done."""

    def __init__(self, setup: BattleSetup, mission: Mission, cap: int | None = None) -> None:
        self._setup, self._mission = setup, mission
        self._facts = setup.forces.facts(ATTACKER)._replace(options=setup.start.options[ATTACKER])
        caps = [most for most in (cap, self._whole(mission.cap)) if most is not None]
        self.cap = min(caps, default=None)
        army = setup.armies[ATTACKER]
        self._each = [self._of_unit(troop) for troop in range(len(army.troops))]
        most = sum(
            count * (len(each) - 1) for count, each in zip(army.counts, self._each, strict=True)
        )
        if most > MOST_DAMAGE and (self.cap is None or self.cap > MOST_DAMAGE):
            problem = f"This raid could do more than {number(MOST_DAMAGE)} damage. Give it a `cap`."
            raise RulesError(problem, ("attacker", "units"))
        self.is_unarmed = most == 0 and self._whole(mission.cap_per_unit) != 0
        self._powers: dict[tuple[int, int], Floats] = {}

    def _whole(self, amount: AmountValue | None) -> int | None:
        return None if amount is None else max(0, int(mean(amount, self._facts)))

    @applies(ChangeDice)
    def _of_unit(self, troop: int) -> Floats:
        setup, mission = self._setup, self._mission
        stats = setup.fire_rules.profiles(ATTACKER, setup.start)[troop].stats
        whole, fraction = divmod(stats[mission.dice], 1)
        if not (whole or fraction):
            return _NOTHING
        dice = Dice(sides=0, value=0, number=int(whole))  # its faces are the mission's
        extra = to_face = 0
        per_die = per_unit = 0.0
        is_main = mission.dice in setup.game.stats and setup.game.stats[mission.dice].main
        for active, _ in setup.fire_rules.holding(ChangeDice, ATTACKER, setup.start):
            if troop in active.troops and active.effect.concerns(mission.dice, is_main):
                dice, extra = changed_dice(dice, active.effect), extra + active.effect.extra
                fraction = fraction if active.effect.count is None else 0
                to_face += active.effect.bonus_to_face
                per_die += active.effect.bonus_per_die
                per_unit += active.effect.bonus_per_unit
        faces = mission.faces or range(1, setup.game.combat.die + 1)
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
        if mission.chance:
            return _mixed(damage, _NOTHING, min(1, stats[mission.chance] / 100))
        return damage

    def damage(self, endings: Endings) -> Floats:
        census = self._setup.armies[ATTACKER].census(endings.states_of(ATTACKER))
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
        with task("Adding up the damage") as advance:
            for done, (counts, chance) in enumerate(by_counts.items()):
                advance(done / len(by_counts))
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
        problem = f"Raid damage cannot take a bonus of {exact(bonus)}."
        raise RulesError(f"{problem} Use a small whole number.")
    return chances_of(np.maximum(0, np.arange(len(damage)) + int(bonus)), damage)


def _mixed(one: Floats, other: Floats, chance: float) -> Floats:
    size = max(len(one), len(other))
    mixed = chance * np.pad(one, (0, size - len(one)))
    return mixed + (1 - chance) * np.pad(other, (0, size - len(other)))
