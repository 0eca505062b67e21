"""The simulator's dice: real throws, face by face."""

import math
from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from random import Random
from typing import NamedTuple

import numpy as np

from toolkit.combat.array_types import Ints
from toolkit.combat.fire.shots import aims
from toolkit.combat.fire.weapons import Aim, Dice, Troops, Weapon
from toolkit.combat.setup.order_of_loss import Army
from toolkit.combat.simulation.shooters import Shooters


class _DicePool(NamedTuple):
    """Dice that are thrown together."""

    aim: Aim
    by_face: bool
    per_target: bool
    rerolls: int
    doubles: int
    low_luck: bool


class Throw(NamedTuple):
    pool: _DicePool
    counts: list[tuple[Dice, float]]
    """How often each kind of die is thrown, the best first."""


def _at_most(counts: list[tuple[Dice, float]], most: float) -> list[tuple[Dice, float]]:
    kept = []
    for die, throws in counts:
        kept.append((die, min(throws, most)))
        most -= kept[-1][1]
    return kept


def _with_pips(weapon: Weapon) -> Weapon:
    """The weapon with its spare dice traded for pips, where low luck does that."""
    dice = weapon.dice
    if not (dice.low_luck_bonus and dice.best_only and dice.number > 1 and dice.value > 0):
        return weapon
    pips = dice.low_luck_bonus * (dice.number - 1)
    return weapon._replace(dice=dice._replace(value=dice.value + pips, number=1))


def _single_faces(dice: Dice) -> int:
    return max(0, min(dice.sides, dice.pooled_hit or math.floor(dice.value)))


@lru_cache(maxsize=4096)
def _mean(dice: Dice) -> float:
    """The expected hits of one throw."""
    singles = _single_faces(dice)
    doubles = min(dice.sides - singles, math.floor(dice.double))
    miss = 1 - (singles + doubles) / dice.sides
    if miss == 1:
        return 0.0
    hits = 1 - miss ** (dice.reroll + 1)
    twice = hits * doubles / (singles + doubles)
    best_of = dice.number if dice.best_only else 1
    return 2 - (1 - hits) ** best_of - (1 - twice) ** best_of


def _throws(dice: Dice) -> float:
    return (1 if dice.best_only else dice.number) * (dice.value if dice.pooled_hit else 1)


def throws_of(
    shooters: list[Shooters], enemy: Army, present: Troops, limits: Mapping[int, int]
) -> list[Throw]:
    """The dice of one side in one step, in the order in which their hits are applied."""
    room = dict(limits)
    pools: dict[_DicePool, dict[Dice, float]] = {}
    ranks: dict[_DicePool, int] = {}
    shooters = [each._replace(weapon=_with_pips(each.weapon)) for each in shooters]
    if any(each.weapon.limits for each in shooters):
        shooters = sorted(shooters, key=lambda s: -_mean(s.weapon.dice) * _throws(s.weapon.dice))
    for _, weapon, units in shooters:
        units = min([units, *(room[pool] for pool in weapon.limits)])
        for limit in weapon.limits:
            room[limit] -= units
        dice = weapon.dice
        if not units or not _mean(dice):
            continue
        is_counted = weapon.targets in ("any", "at_most_once")
        throws = units * _throws(dice) if is_counted else math.inf
        if dice.pooled_hit:
            dice = dice._replace(value=0, number=dice.number if dice.best_only else 1)
        for aim in aims(weapon, enemy):
            by_face = bool(dice.aimed_face and aim.prefer)
            has_extras = weapon.low_luck or not by_face
            pool = _DicePool(
                aim=aim,
                by_face=by_face,
                per_target=weapon.targets != "any",
                rerolls=weapon.rerolls if has_extras else 0,
                doubles=weapon.doubles if has_extras else 0,
                low_luck=weapon.low_luck,
            )
            if aim.targets & present:
                ranks.setdefault(pool, weapon.rank)
                pools.setdefault(pool, {})[dice] = pools.get(pool, {}).get(dice, 0) + throws

    def turn(pool: _DicePool) -> tuple[bool, int]:
        return present <= pool.aim.targets and not pool.aim.prefer, ranks[pool]

    return [
        Throw(pool, sorted(pools[pool].items(), key=lambda entry: _mean(entry[0]), reverse=True))
        for pool in sorted(pools, key=turn)
    ]


class DiceRoller:
    def __init__(self, rng: np.random.Generator) -> None:
        self._rng = rng

    def throw(self, throws: list[Throw], alive: Sequence[int]) -> list[tuple[Aim, int]]:
        """The hits that some dice score on an enemy with so many units of each troop."""
        scored = []
        for pool, counts in throws:
            if pool.per_target:
                counts = _at_most(counts, sum(alive[troop] for troop in pool.aim.targets))
            aimed, ordinary = self._score(pool, counts)
            if pool.by_face:
                scored += [(pool.aim, aimed), (Aim(pool.aim.targets), ordinary)]
            else:
                scored.append((pool.aim, aimed + ordinary))
        return scored

    def _score(self, pool: _DicePool, counts: list[tuple[Dice, float]]) -> tuple[int, int]:
        """Aimed hits and ordinary ones."""
        if pool.low_luck and not (pool.rerolls or pool.doubles):
            total = sum(_mean(die) * throws for die, throws in counts)
            aimed = sum(self._aimed_share(die) * n for die, n in counts) if pool.by_face else 0
            return self._rounded(aimed), self._rounded(total - aimed)
        if pool.low_luck:
            tries = [sum(self._roll(pool, counts)) for _ in range(50)]
            return 0, self._rounded(sum(tries) / len(tries))
        return self._roll(pool, counts)

    def _roll(self, pool: _DicePool, counts: list[tuple[Dice, float]]) -> tuple[int, int]:
        aimed = ordinary = singles = 0
        rerolls = pool.rerolls
        for die, throws in counts:
            worth = self._faces(die, self._rounded(throws))
            if rerolls:
                again = np.flatnonzero(worth == 0)[:rerolls]
                worth[again] = self._faces(die, len(again))
                rerolls -= len(again)
            _, plain, steered, twice = np.bincount(worth, minlength=4).tolist()
            aimed, ordinary = aimed + steered, ordinary + plain + 2 * twice
            singles += plain + steered
        return aimed, ordinary + min(singles, pool.doubles)

    def _faces(self, die: Dice, throws: int) -> Ints:
        """For each throw: 0 a miss, 1 a hit, 2 a hit on an aimed face, 3 a double hit."""
        singles = _single_faces(die)
        worth = np.zeros(die.sides, np.int64)
        worth[:singles] = 1
        worth[: min(singles, die.aimed_face)] = 2
        worth[singles : singles + math.floor(die.double)] = 3
        shape = throws, die.number if die.best_only else 1
        rolled = worth[self._rng.integers(die.sides, size=shape)]
        for _ in range(die.reroll):
            rolled = np.where(rolled, rolled, worth[self._rng.integers(die.sides, size=shape)])
        best: Ints = rolled.max(axis=1) if die.best_only else rolled[:, 0]
        return best

    def _aimed_share(self, die: Dice) -> float:
        singles = _single_faces(die)
        hits = 1 - (1 - singles / die.sides) ** (die.reroll + 1)
        share = hits * min(singles, die.aimed_face) / max(1, singles)
        return 1 - (1 - share) ** (die.number if die.best_only else 1)

    def _rounded(self, amount: float) -> int:
        """The whole part, and one more with the chance of the rest."""
        whole = math.floor(amount + 1e-9)
        return whole + int(amount - whole > 1e-9 and self._fraction() < amount - whole)

    def _fraction(self) -> float:
        return self._rng.random()


class QuickRoller(DiceRoller):
    """For small battles, in which numpy would cost more than the dice do."""

    def __init__(self, random: Random) -> None:
        self._random = random

    @cached_property
    def _rng(self) -> np.random.Generator:  # type: ignore[override]
        return np.random.default_rng(self._random.getrandbits(64))

    def _roll(self, pool: _DicePool, counts: list[tuple[Dice, float]]) -> tuple[int, int]:
        if pool.rerolls or pool.doubles or pool.by_face or any(die.double for die, _ in counts):
            return super()._roll(pool, counts)
        hits, random = 0, self._random.random
        for die, throws in counts:
            chance = _mean(die)
            for _ in range(self._rounded(throws)):
                hits += random() < chance
        return 0, hits

    def _fraction(self) -> float:
        return self._random.random()
