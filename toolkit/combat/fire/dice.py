"""The chances of one unit's dice."""

import math
from functools import lru_cache
from typing import NamedTuple

from toolkit.combat.fire.weapons import Dice
from toolkit.rules.model.effects.combat import ChangeDice

Face = tuple[int, int]
"""Ordinary hits, and hits that follow the aim's preference."""
MISS: Face = (0, 0)


class Roll(NamedTuple):
    """So many independent throws of one die. A fraction is the chance of one more throw."""

    throws: float
    die: tuple[tuple[Face, float], ...]
    die_mean: float

    @property
    def mean(self) -> float:
        return self.throws * self.die_mean


@lru_cache(maxsize=4096)
def roll_of(dice: Dice) -> Roll:
    if dice.best_only and dice.low_luck_bonus and dice.number and dice.value > 0:
        dice = dice._replace(value=dice.value + dice.low_luck_bonus * (dice.number - 1), number=1)
    singles = max(0, min(dice.sides, dice.pooled_hit or math.floor(dice.value)))
    doubles = min(dice.sides - singles, math.floor(dice.double))
    aimed = min(singles, dice.aimed_face)
    # From the worst face to the best.
    faces = {MISS: dice.sides - singles - doubles, (1, 0): singles - aimed, (0, 1): aimed}
    chances = {face: n / dice.sides for face, n in (faces | {(2, 0): doubles}).items()}
    miss = chances[MISS]
    tries = sum(miss**again for again in range(dice.reroll + 1))
    chances = {face: chance * tries for face, chance in chances.items()}
    chances[MISS] = miss ** (dice.reroll + 1)
    throws: float = dice.number
    if dice.best_only and dice.number:
        throws, at_most = 1, 0.0
        for face, chance in chances.items():
            chances[face] = (at_most + chance) ** dice.number - at_most**dice.number
            at_most += chance
    if dice.pooled_hit:
        throws *= max(0, dice.value)
    die = tuple((face, chance) for face, chance in chances.items() if chance > 0)
    return Roll(throws, die, sum(sum(face) * chance for face, chance in die))


def changed_dice(dice: Dice, effect: ChangeDice) -> Dice:
    """Without its `extra` dice, which are added once every effect has set the count."""
    return dice._replace(
        number=dice.number if effect.count is None else effect.count,
        best_only=dice.best_only if effect.keep is None else effect.keep == "best",
        reroll=dice.reroll + effect.reroll,
        low_luck_bonus=effect.low_luck_bonus or dice.low_luck_bonus,
    )
