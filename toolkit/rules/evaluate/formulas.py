"""The value of an amount, given the facts of a moment."""

import math
from collections.abc import Callable
from functools import lru_cache
from itertools import accumulate
from operator import add, sub
from typing import Any

from toolkit.rules.errors import RulesError, unknown
from toolkit.rules.evaluate.facts import Facts
from toolkit.rules.evaluate.selectors import count_units
from toolkit.rules.model.amounts import AmountValue, Formula, parse_dice
from toolkit.rules.model.game import Game

MOST_OUTCOMES = 1_000_000


def counter(facts: Facts, name: str) -> float:
    declared = facts.game.counters[name]
    return max(declared.least, facts.counters.get(name, declared.default))


def mean(amount: AmountValue, facts: Facts) -> float:
    """The value of an amount; with dice in it, the expected value."""
    if isinstance(amount, int | float):
        return amount
    if isinstance(amount, str):
        count, sides, bonus = parse_dice(amount)
        return count * (sides + 1) / 2 + bonus
    return sum(value * chance for value, chance in outcomes(amount, facts).items())


def outcomes(amount: AmountValue, facts: Facts) -> dict[float, float]:
    """The chance of each value that an amount can take."""
    if isinstance(amount, int | float):
        return {amount: 1.0}
    if isinstance(amount, str):
        count, sides, bonus = parse_dice(amount)
        return dict(enumerate(dice_totals(count, sides), count + bonus))
    figure: dict[float, float] = {0 if amount.sum is not None else _read(amount, facts): 1.0}
    for term in amount.sum or ():
        figure = _combine(figure, outcomes(term, facts), add)
    scaled = _combine(figure, outcomes(amount.times, facts), lambda n, by: _counted(n, amount) * by)
    return _combine(scaled, outcomes(amount.plus, facts), lambda n, by: _bounded(n + by, amount))


@lru_cache(maxsize=64)
def dice_totals(count: int, sides: int) -> tuple[float, ...]:
    """The chance of each total from the lowest up, counted in whole numbers of rolls."""
    rolls = [1]
    for _ in range(count):
        up_to = [*[0] * sides, *accumulate([*rolls, *[0] * (sides - 1)])]
        rolls = list(map(sub, up_to[sides:], up_to))
    every_roll: int = sides**count
    return tuple(ways / every_roll for ways in rolls)


def _combine(
    left: dict[float, float], right: dict[float, float], join: Callable[[float, float], float]
) -> dict[float, float]:
    if len(left) * len(right) > MOST_OUTCOMES:
        raise RulesError("A formula combines too many dice to work out. Use fewer or smaller dice.")
    joined: dict[float, float] = {}
    for one, one_chance in left.items():
        for other, other_chance in right.items():
            value = join(one, other)
            joined[value] = joined.get(value, 0.0) + one_chance * other_chance
    return joined


def _counted(figure: float, formula: Formula) -> float:
    count = figure / formula.every
    exact = round(count, 9)  # 0.3 / 0.1 must round down to 3
    match formula.round:
        case "down":
            return math.floor(exact)
        case "up":
            return math.ceil(exact)
        case "nearest":
            return math.floor(exact + 0.5)
    return count


def _bounded(value: float, formula: Formula) -> float:
    value = value if formula.most is None else min(value, formula.most)
    return value if formula.least is None else max(value, formula.least)


def _read(formula: Formula, facts: Facts) -> float:
    reading = formula.reads
    subject: Any = getattr(formula, reading)
    match reading:
        case "parameter":
            return facts.game.parameters[subject]
        case "table":
            return table_cell(facts.game, formula)
        case "counter":
            return counter(facts, subject)
        case "level":
            return facts.held.get(subject, 0)
        case "game_round":
            return facts.game_round
        case "objectives":
            return sum(facts.objectives.get(nation, 0) for nation in subject)
        case "territories":
            return sum(name in subject for name in facts.territories)
        case "land_of":
            places = facts.game.territories
            return sum(places[name].owner in subject for name in facts.territories)
        case "assets":
            return sum(asset in subject for asset, _ in facts.sites)
        case "asset_levels":
            return sum(level for asset, level in facts.sites if asset in subject)
        case "capital_lost":
            return facts.capital_lost.get(subject, 0)
        case "income":
            return sum(
                amount
                for (resource, source), amount in facts.income.items()
                if resource == subject and (formula.sources is None or source in formula.sources)
            )
    return count_units(facts, subject, getattr(facts, reading))


def table_cell(game: Game, formula: Formula, address: tuple[str, ...] = ()) -> float:
    found: Any = game.tables[formula.table or ""]
    for noun, heading in (("row", formula.row or ""), ("column", formula.column or "")):
        by_parameter = heading not in found and heading in game.parameters
        key = str(game.parameters[heading]) if by_parameter else heading
        if key not in found:
            place = ("parameters", heading) if by_parameter else (*address, noun)
            raise unknown(f"{noun} of table {formula.table!r} named", key, found, place)
        found = found[key]
    return float(found)
