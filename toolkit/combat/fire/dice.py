"""What each face of a unit's dice gives, and the chances of that."""

import math
from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from toolkit.combat.fire.weapons import OPPOSED, STRENGTH, Dice, Score
from toolkit.rules.model.effects.shots import ChangeDice

Face = tuple[int, int]
"""Ordinary hits, and hits that follow the aim's preference."""
MISS: Face = (0, 0)
NOTHING = Score()


class Roll(NamedTuple):
    """So many independent throws of one die. A fraction is the chance of one more throw."""

    throws: float
    die: tuple[tuple[Face, float], ...]
    die_mean: float
    """Its hits and retreats. For opposed dice and tables, only a rough measure of its worth."""
    scores: tuple[tuple[Score, float], ...] = ()
    """The die in full, from the worst result to the best."""

    @property
    def mean(self) -> float:
        return self.throws * self.die_mean


@lru_cache(maxsize=4096)
def sides_of(dice: Dice) -> tuple[Score, ...]:
    """What each side gives, from 1 up. Every short form is spelt out here."""
    shown = range(1, dice.sides + 1)
    listed = {roll: score for rolls, score in dice.faces for roll in rolls}
    if dice.value_is == "bonus":
        lowest, highest, bonus = min(listed), max(listed), math.floor(dice.value)
        scores = [listed[min(max(roll + bonus, lowest), highest)] for roll in shown]
    else:
        scores = [listed.get(roll, _unlisted(dice, roll)) for roll in shown]
    # Of the short form's faces, only the single hits are steered.
    steered = dice.aimed_face if not dice.is_plain else min(dice.aimed_face, _most(dice))
    return tuple(
        score._replace(is_aimed=True) if score.hits and roll <= steered else score
        for roll, score in zip(shown, scores, strict=True)
    )


def _most(dice: Dice) -> int:
    return max(0, dice.pooled_hit or math.floor(dice.value))


def _unlisted(dice: Dice, roll: int) -> Score:
    if dice.value_is == "least":
        return Score(hits=int(roll >= dice.value))
    if roll <= _most(dice):
        return Score(hits=1)
    return Score(hits=2) if roll <= _most(dice) + dice.double else NOTHING


def worth(score: Score) -> tuple[int, int, bool, bool, tuple[int, ...]]:
    """The order in which a unit that keeps its best die ranks its faces."""
    return score.hits, score.retreats, score.targets is None, score.is_aimed, score.targets or ()


@lru_cache(maxsize=4096)
def roll_of(dice: Dice) -> Roll:
    if dice.value_is in (OPPOSED, STRENGTH):
        even = dice.sides / 2 if dice.value_is == OPPOSED else 0
        return Roll(dice.number, (), (even + max(dice.value, 0)) / dice.sides)
    dice = dice.with_pips()
    counts = Counter(sides_of(dice))
    miss = counts[NOTHING] / dice.sides
    tries = sum(miss**again for again in range(dice.reroll + 1))
    chances = {NOTHING: miss ** (dice.reroll + 1)}
    for score in sorted(counts.keys() - {NOTHING}, key=worth):
        chances[score] = counts[score] / dice.sides * tries
    throws: float = dice.number
    if dice.best_only and dice.number:
        throws, at_most = 1, 0.0
        for score, chance in chances.items():
            chances[score] = (at_most + chance) ** dice.number - at_most**dice.number
            at_most += chance
    if dice.is_pooled:
        throws *= max(0, dice.value)
    scores = tuple((score, chance) for score, chance in chances.items() if chance > 0)
    die: dict[Face, float] = {}
    for score, chance in scores:
        face = (0, score.hits) if score.is_aimed else (score.hits, 0)
        die[face] = die.get(face, 0.0) + chance
    mean = sum((score.hits + score.retreats) * chance for score, chance in scores)
    return Roll(throws, tuple(die.items()), mean, scores)


def sure_group(chance: float) -> int:
    """How many targets make one sure hit under low luck; 0 if no whole number of them does."""
    size = round(1 / chance)
    return size if math.isclose(size * chance, 1) else 0


def changed_dice(dice: Dice, effect: ChangeDice) -> Dice:
    """Without its `extra` dice, which are added once every effect has set the count."""
    return dice._replace(
        number=dice.number if effect.count is None else effect.count,
        best_only=dice.best_only if effect.keep is None else effect.keep == "best",
        reroll=dice.reroll + effect.reroll,
        low_luck_bonus=effect.low_luck_bonus or dice.low_luck_bonus,
    )
