"""The simulator's dice: real throws, face by face."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from random import Random
from typing import NamedTuple

import numpy as np

from toolkit.combat.array_types import Ints
from toolkit.combat.fire.dice import roll_of, sure_group
from toolkit.combat.fire.shots import aims
from toolkit.combat.fire.weapons import Aim, Blow, Dice, Troops
from toolkit.combat.setup.order_of_loss import Army
from toolkit.combat.simulation.shooters import Shooters

LOW_LUCK_TRIES = 50
"""With rerolls or doubles, the expected hits are taken as the mean of so many rolls."""


class DicePool(NamedTuple):
    """Dice that are thrown together."""

    aim: Aim
    by_face: bool
    per_target: bool
    rerolls: int
    doubles: int
    low_luck: bool
    scatters: bool
    uses_up: int | None
    """The troop that loses a unit for each hit."""
    lands: str | None


class Throw(NamedTuple):
    pool: DicePool
    counts: list[tuple[Dice, float]]
    """How often each kind of die is thrown, the best first."""


def at_most(counts: list[tuple[Dice, float]], most: float) -> list[tuple[Dice, float]]:
    kept = []
    for die, throws in counts:
        kept.append((die, min(throws, most)))
        most -= kept[-1][1]
    return kept


def _single_faces(dice: Dice) -> int:
    return max(0, min(dice.sides, dice.pooled_hit or math.floor(dice.value)))


@lru_cache(maxsize=4096)
def _mean(dice: Dice) -> float:
    """The expected hits of one throw."""
    if not dice.is_plain:
        return roll_of(dice).die_mean  # it only ranks them: such dice are rolled in `faces`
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
    return (1 if dice.best_only else dice.number) * (dice.value if dice.is_pooled else 1)


def _expected(dice: Dice) -> float:
    return _mean(dice) * _throws(dice)


def throws_of(
    shooters: list[Shooters],
    enemy: Army,
    present: Troops,
    limits: Mapping[int, int],
    timing: tuple[bool, ...],
) -> list[Throw]:
    """The dice of one side in one step, in the order in which their hits are applied."""
    room = dict(limits)
    pools: dict[DicePool, dict[Dice, float]] = {}
    ranks: dict[DicePool, int] = {}
    if any(each.weapon.limits for each in shooters):
        shooters = sorted(shooters, key=lambda s: -_expected(s.weapon.dice.with_pips()))
    for troop, weapon, units in shooters:
        units = min([units, *(room[pool] for pool in weapon.limits)])
        for limit in weapon.limits:
            room[limit] -= units
        dice = weapon.dice.with_pips()
        if not units or not _mean(dice):
            continue
        is_counted = weapon.targets in ("any", "at_most_once")
        throws = units * _throws(dice) if is_counted else math.inf
        if dice.is_pooled:
            dice = dice._replace(value=0, number=dice.number if dice.best_only else 1)
        for aim in aims(weapon, enemy):
            by_face = bool(dice.aimed_face and aim.prefer)
            has_extras = weapon.low_luck or not by_face
            pool = DicePool(
                aim=aim,
                by_face=by_face,
                per_target=weapon.targets != "any",
                rerolls=weapon.rerolls if has_extras else 0,
                doubles=weapon.doubles if has_extras else 0,
                low_luck=weapon.low_luck,
                scatters=weapon.scatters and len(aim.targets) > 1,
                uses_up=troop if weapon.uses_up else None,
                lands=weapon.lands_at(timing) if weapon.moves else None,
            )
            if aim.targets & present:
                ranks.setdefault(pool, weapon.rank)
                counts = pools.setdefault(pool, {})
                counts[dice] = counts.get(dice, 0) + throws

    def turn(pool: DicePool) -> tuple[bool, int]:
        is_free = present <= pool.aim.targets and not (pool.aim.prefer or pool.scatters)
        return is_free, ranks[pool]

    return [
        Throw(pool, sorted(pools[pool].items(), key=lambda entry: _mean(entry[0]), reverse=True))
        for pool in sorted(pools, key=turn)
    ]


class DiceRoller:
    def __init__(self, rng: np.random.Generator) -> None:
        self._rng = rng

    def throw(self, throws: list[Throw], alive: Sequence[int]) -> list[Blow]:
        """The hits that some dice score on an enemy with so many units of each troop."""
        scored = []
        for pool, counts in throws:
            if pool.per_target:
                counts = at_most(counts, sum(alive[troop] for troop in pool.aim.targets))
            aimed, ordinary = self._score(pool, counts)
            if pool.scatters:
                scored += self.scattered(pool.aim, aimed + ordinary, _mean(counts[0][0]), alive)
            elif pool.by_face:
                scored += [Blow(pool.aim, aimed), Blow(Aim(pool.aim.targets), ordinary)]
            else:
                scored.append(Blow(pool.aim, aimed + ordinary))
        return scored

    def scattered(self, aim: Aim, hits: int, chance: float, alive: Sequence[int]) -> list[Blow]:
        """Where low-luck hits fall: one on each full group of a troop, and the rest by lot."""
        size, struck, others = sure_group(chance), Counter[int](), []
        for troop in sorted(aim.targets):
            struck[troop], rest = divmod(alive[troop], size) if size else (0, alive[troop])
            others += [troop] * rest
        for _ in range(min(hits - struck.total(), len(others))):
            struck[others.pop(int(self.fraction() * len(others)))] += 1
        return [Blow(Aim(frozenset([troop])), count) for troop, count in struck.items()]

    def _score(self, pool: DicePool, counts: list[tuple[Dice, float]]) -> tuple[int, int]:
        """Aimed hits and ordinary ones."""
        if pool.low_luck and not (pool.rerolls or pool.doubles):
            total = sum(_mean(die) * throws for die, throws in counts)
            aimed = sum(self._aimed_share(die) * n for die, n in counts) if pool.by_face else 0
            return self.rounded(aimed), self.rounded(total - aimed)
        if pool.low_luck:
            tries = [sum(self._roll(pool, counts)) for _ in range(LOW_LUCK_TRIES)]
            return 0, self.rounded(sum(tries) / len(tries))
        return self._roll(pool, counts)

    def _roll(self, pool: DicePool, counts: list[tuple[Dice, float]]) -> tuple[int, int]:
        aimed = ordinary = singles = 0
        rerolls = pool.rerolls
        for die, throws in counts:
            worth = self._faces(die, self.rounded(throws))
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

    def rounded(self, amount: float) -> int:
        """The whole part, and one more with the chance of the rest."""
        whole = math.floor(amount + 1e-9)
        return whole + int(amount - whole > 1e-9 and self.fraction() < amount - whole)

    def fraction(self) -> float:
        return self._rng.random()


class QuickRoller(DiceRoller):
    """For small battles, in which numpy would cost more than the dice do."""

    def __init__(self, random: Random) -> None:
        self._random = random

    @cached_property
    def _rng(self) -> np.random.Generator:  # type: ignore[override]
        return np.random.default_rng(self._random.getrandbits(64))

    def _roll(self, pool: DicePool, counts: list[tuple[Dice, float]]) -> tuple[int, int]:
        if pool.rerolls or pool.doubles or pool.by_face or any(die.double for die, _ in counts):
            return super()._roll(pool, counts)
        hits, random = 0, self._random.random
        for die, throws in counts:
            chance = _mean(die)
            for _ in range(self.rounded(throws)):
                hits += random() < chance
        return 0, hits

    def fraction(self) -> float:
        return self._random.random()
