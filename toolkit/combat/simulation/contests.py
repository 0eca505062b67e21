"""The simulator's steps that one roll settles for both sides."""

import math
from collections.abc import Callable, Sequence

from toolkit.combat.endings import NO_RETREAT
from toolkit.combat.fire.shots import joint_aim
from toolkit.combat.fire.weapons import Aim
from toolkit.combat.roles import ATTACKER, BOTH, DEFENDER, Role
from toolkit.combat.simulation.rolls import DiceRoller, Throw
from toolkit.combat.simulation.sides import RolledSide
from toolkit.rules.model.rolls import Opposed, ResultsTable

Throws = Sequence[list[Throw]]
"""Those of each side."""


def strength_of(throws: list[Throw]) -> float:
    return sum(die.value * count for _, counts in throws for die, count in counts)


def roll_opposed(
    rule: Opposed, roller: DiceRoller, throws: Throws, sides: Sequence[RolledSide]
) -> bool:
    """Fight the step, and say whether anyone could have been hit in it."""
    dice = [
        [die for _, counts in own for die, count in counts for _ in range(int(count))]
        for own in throws
    ]
    shown = [[_pips(roller, die.sides) + die.value for die in own] for own in dice]
    attack, defence = (sorted(own, reverse=True) for own in shown)
    pairs = list(zip(attack, defence, strict=False))
    ties = sum(one == other for one, other in pairs)
    wins = sum(one > other for one, other in pairs), sum(one < other for one, other in pairs)
    for side in BOTH:
        hits = wins[side] + (ties if rule.ties in (side.word, "both") else 0)
        hits += len(dice[side]) - len(pairs) if rule.unpaired == "hit" else 0
        sides[side.enemy].take(hits, _aim(throws[side], sides[side.enemy]))
    return bool(pairs) or (rule.unpaired == "hit" and any(dice))


def roll_on_table(
    table: ResultsTable,
    roller: DiceRoller,
    throws: Throws,
    sides: Sequence[RolledSide],
    shifts: tuple[int, int],
    strength_now: Callable[[Role], float],
) -> tuple[bool, int]:
    """Fight the step. Gives whether its column can do anything, and the side that retreats."""
    strengths = [strength_of(own) for own in throws]
    if not any(strengths):
        return False, NO_RETREAT
    columns, modifier = shifts
    column = table.column(strengths[ATTACKER], strengths[DEFENDER], columns)
    die = table.die or sides[ATTACKER].army.game.combat.die
    roll = sum(_pips(roller, die) for _ in range(table.dice)) + modifier
    tolls = table.tolls(table.cell(column, roll))
    aims = [_aim(throws[side.enemy], sides[side]) for side in BOTH]
    for own, toll, aim in zip(sides, tolls, aims, strict=True):
        own.take(toll.hits + math.ceil(toll.share * own.room(aim) - 1e-9), aim)
    if any(toll.matches for toll in tolls):
        lost = [strengths[side] - strength_now(side) for side in BOTH]
        for side in BOTH:
            most_left = strengths[side] - tolls[side].matches * max(0, lost[side.enemy]) + 1e-9
            while tolls[side].matches and sides[side].room(aims[side]):
                if strength_now(side) <= most_left:
                    break
                sides[side].take(1, aims[side])
    leaving = (side for side in BOTH if tolls[side].retreats and sides[side].troops)
    rolls = range(table.dice + modifier, table.dice * die + modifier + 1)
    return any(table.codes(table.cell(column, n)) for n in rolls), next(leaving, NO_RETREAT)


def _pips(roller: DiceRoller, sides: int) -> int:
    return 1 + int(roller.fraction() * sides)


def _aim(throws: list[Throw], enemy: RolledSide) -> Aim:
    return joint_aim([pool.aim for pool, _ in throws], enemy.army)
