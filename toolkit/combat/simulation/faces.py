"""The simulator's dice that have tables of faces, thrown one by one."""

from collections import Counter
from collections.abc import Sequence

from toolkit.combat.fire.dice import NOTHING, roll_of, sides_of, worth
from toolkit.combat.fire.weapons import Aim, Blow, Dice, Score
from toolkit.combat.simulation.rolls import LOW_LUCK_TRIES, DicePool, DiceRoller, Throw, at_most

_Kind = tuple[Aim, bool]
"""Where results go, and whether they drive units off."""


def blows_of(roller: DiceRoller, throw: Throw, alive: Sequence[int]) -> list[Blow]:
    """What one pool scores on an enemy with so many units of each troop."""
    pool, counts = throw
    if all(die.is_plain for die, _ in counts):
        return roller.throw([throw], alive)
    if pool.per_target:
        counts = at_most(counts, sum(alive[troop] for troop in pool.aim.targets))
    totals = _expected(roller, pool, counts) if pool.low_luck else _rolled(roller, pool, counts)
    blows = [Blow(aim, roller.rounded(n), drives) for (aim, drives), n in totals.items()]
    if pool.scatters and [(blow.aim, blow.drives_off) for blow in blows] == [(pool.aim, False)]:
        return roller.scattered(pool.aim, blows[0].size, roll_of(counts[0][0]).die_mean, alive)
    return blows


def _blank(pool: DicePool, counts: list[tuple[Dice, float]]) -> dict[_Kind, float]:
    """Every kind of result that the dice can give: steered hits first, then the narrowest."""
    scores = (score for die, _ in counts for score in dict.fromkeys(sides_of(die)))
    kinds = {kind for score in scores for kind, _ in _parts(pool, score)}
    ranked = sorted(
        kinds, key=lambda k: (not k[0].prefer, len(k[0].targets), sorted(k[0].targets), k[1])
    )
    return dict.fromkeys(ranked, 0.0)


def _parts(pool: DicePool, score: Score) -> list[tuple[_Kind, int]]:
    aim = score.aimed_by(pool.aim)
    if pool.by_face and not score.is_aimed:
        aim = Aim(aim.targets)
    parts = [((aim, False), score.hits), ((aim, True), score.retreats)]
    return [(kind, size) for kind, size in parts if size and aim.targets]


def _rolled(
    roller: DiceRoller, pool: DicePool, counts: list[tuple[Dice, float]]
) -> dict[_Kind, float]:
    totals, rerolls, doubles = _blank(pool, counts), pool.rerolls, pool.doubles
    shown = Counter[Score]()
    for die, throws in counts:
        for _ in range(roller.rounded(throws)):
            score = _throw(roller, die)
            if score == NOTHING and rerolls:
                score, rerolls = _throw(roller, die), rerolls - 1
            if score.hits == 1 and doubles:
                score, doubles = score._replace(hits=2), doubles - 1
            shown[score] += 1
    for score, times in shown.items():
        for kind, size in _parts(pool, score):
            totals[kind] += size * times
    return totals


def _throw(roller: DiceRoller, die: Dice) -> Score:
    sides, kept = sides_of(die), []
    for _ in range(die.number if die.best_only else 1):
        for _ in range(die.reroll + 1):
            if (score := sides[int(roller.fraction() * die.sides)]) != NOTHING:
                break
        kept.append(score)
    return max(kept, key=worth)


def _expected(
    roller: DiceRoller, pool: DicePool, counts: list[tuple[Dice, float]]
) -> dict[_Kind, float]:
    totals = _blank(pool, counts)
    if pool.rerolls or pool.doubles:
        tries = [_rolled(roller, pool, counts) for _ in range(LOW_LUCK_TRIES)]
        return {kind: sum(one[kind] for one in tries) / len(tries) for kind in totals}
    for die, throws in counts:
        for score, chance in roll_of(die).scores:
            for kind, size in _parts(pool, score):
                totals[kind] += size * chance * throws
    return totals
