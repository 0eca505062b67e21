"""The meaning of selectors, amounts and conditions, given the facts of a moment."""

import math
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import accumulate
from operator import sub
from typing import Any

from toolkit.rules.errors import RulesError, unknown
from toolkit.rules.model.amounts import Formula, parse_dice
from toolkit.rules.model.conditions import ALWAYS, When
from toolkit.rules.model.fields import NOT
from toolkit.rules.model.game import Game

AmountValue = float | str | Formula
MOST_OUTCOMES = 1_000_000


@dataclass(frozen=True)
class Facts:
    """What conditions and formulas can read, as seen by the holder of a rule."""

    game: Game
    nation: str | None = None
    held: Mapping[str, int] = field(default_factory=dict)
    others_hold: Mapping[str, int] = field(default_factory=dict)
    game_round: int = 1
    counters: Mapping[str, float] = field(default_factory=dict)
    units: Mapping[str, float] = field(default_factory=dict)
    enemy_units: Mapping[str, float] = field(default_factory=dict)
    this: str | None = None
    """The unit that `self` means."""

    side: str | None = None
    domain: str | None = None
    battle_round: int | None = None
    tags: Collection[str] = ()
    options: Collection[str] = ()
    route: str | None = None
    outcomes: Collection[str] = ()
    is_damaged: bool = False

    damaged: Mapping[str, float] = field(default_factory=dict)
    killed: Mapping[str, float] = field(default_factory=dict)
    bought: Mapping[str, float] = field(default_factory=dict)
    income: Mapping[tuple[str, str], float] = field(default_factory=dict)
    """This round's income so far, by resource and source."""
    objectives: Mapping[str, float] = field(default_factory=dict)
    """The number of objectives met, by nation."""
    territories: Collection[str] | None = None
    """The named territories held; the starting ones if None."""
    sites: Collection[tuple[str, int]] | None = None
    """The asset and level of each site held; the starting ones if None."""
    capital_lost: Mapping[str, int] = field(default_factory=dict)


def selects(
    game: Game,
    selector: Iterable[str],
    unit: str,
    this: str | None = None,
    marks: Collection[str] = (),
) -> bool:
    """Whether a unit matches some name and no negated one. `marks` are such as `airdropped`."""
    wanted = None
    for entry in selector:
        if entry not in game.units and entry.startswith(NOT):
            if _is_a(game, entry.removeprefix(NOT), unit, this, marks):
                return False
            wanted = True if wanted is None and _only_negations(game, selector) else wanted
        elif not wanted:
            wanted = _is_a(game, entry, unit, this, marks)
    return bool(wanted)


def _only_negations(game: Game, selector: Iterable[str]) -> bool:
    return all(entry not in game.units and entry.startswith(NOT) for entry in selector)


def _is_a(game: Game, name: str, unit: str, this: str | None, marks: Collection[str]) -> bool:
    if name in game.units:
        return name == unit
    kind = game.units[unit]
    if name == "self":
        return unit == this
    return name in ("all", kind.domain) or name in kind.groups or name in marks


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
        return dict(enumerate(_dice_totals(count, sides), count + bonus))
    figure: dict[float, float] = {0 if amount.sum is not None else _read(amount, facts): 1.0}
    for term in amount.sum or ():
        figure = _combine(figure, outcomes(term, facts), _add)
    scaled = _combine(figure, outcomes(amount.times, facts), lambda n, by: _counted(n, amount) * by)
    return _combine(scaled, outcomes(amount.plus, facts), lambda n, by: _bounded(n + by, amount))


@lru_cache(maxsize=64)
def _dice_totals(count: int, sides: int) -> tuple[float, ...]:
    """The chance of each total from the lowest up, counted in whole numbers of rolls."""
    rolls = [1]
    for _ in range(count):
        up_to = [*[0] * sides, *accumulate([*rolls, *[0] * (sides - 1)])]
        rolls = list(map(sub, up_to[sides:], up_to))
    every_roll: int = sides**count
    return tuple(ways / every_roll for ways in rolls)


def _add(left: float, right: float) -> float:
    return left + right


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
            return sum(name in subject for name in _territories(facts))
        case "land_of":
            places = facts.game.territories
            return sum(places[name].owner in subject for name in _territories(facts))
        case "assets":
            return sum(asset in subject for asset, _ in _sites(facts))
        case "asset_levels":
            return sum(level for asset, level in _sites(facts) if asset in subject)
        case "capital_lost":
            return facts.capital_lost.get(subject, 0)
        case "income":
            return sum(
                amount
                for (resource, source), amount in facts.income.items()
                if resource == subject and (formula.sources is None or source in formula.sources)
            )
    return count_units(facts, subject, getattr(facts, reading))


def _territories(facts: Facts) -> Collection[str]:
    if facts.territories is not None or facts.nation is None:
        return facts.territories or ()
    return [name for name, place in facts.game.territories.items() if place.owner == facts.nation]


def _sites(facts: Facts) -> Collection[tuple[str, int]]:
    if facts.sites is not None or facts.nation is None:
        return facts.sites or ()
    own = [site for site in facts.game.sites.values() if site.owner == facts.nation]
    return [(site.asset, site.level) for site in own for _ in range(site.count)]


def count_units(facts: Facts, selector: Iterable[str], units: Mapping[str, float]) -> float:
    """How many of `units` match. A key may carry a mark, as in `marked(unit, "airdropped")`."""
    total: float = 0
    for key, count in units.items():
        unit, *marks = key.split(_MARK)
        if count and selects(facts.game, selector, unit, facts.this, marks):
            total += count
    return total


_MARK = "\0"


def marked(unit: str, *marks: str) -> str:
    """A key for `Facts.units` that also matches the selectors in `marks`."""
    return _MARK.join((unit, *marks))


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


def holds(when: When, facts: Facts) -> bool:
    """Whether a condition holds. One that asks about a battle fails outside battles."""
    if when is ALWAYS:
        return True
    game = facts.game
    return (
        when.side in (None, facts.side)
        and when.domain in (None, facts.domain)
        and _within(facts.battle_round, when.from_battle_round, when.until_battle_round)
        and _within(facts.game_round, when.from_round, when.until_round)
        and when.damaged in (None, facts.is_damaged)
        and when.route in (None, facts.route)
        and (when.option is None or when.option in facts.options)
        and (when.outcome is None or when.outcome in facts.outcomes)
        and _is_nation(when.nation, facts.nation)
        and _each(when.tag, facts.tags.__contains__)
        and _each(when.counter, lambda name: counter(facts, name) > 0)
        and _each(when.has, lambda name: has(game, facts.held, name))
        and _each(when.others_have, lambda name: has(game, facts.others_hold, name))
        and _each(when.own, lambda name: count_units(facts, [name], facts.units) > 0)
        and _each(when.enemy, lambda name: count_units(facts, [name], facts.enemy_units) > 0)
        and all(
            _within(round(mean(test.amount, facts), 9), test.at_least, test.at_most)
            for test in when.compare
        )
    )


def split_level(game: Game, holding: str) -> tuple[str, int]:
    """The tech or advantage that a name stands for, and its level."""
    if holding in game.techs or holding in game.advantages:
        return holding, 1
    tech, _, level = holding.rpartition("-")
    return tech, int(level)


def has(game: Game, held: Mapping[str, int], holding: str) -> bool:
    name, level = split_level(game, holding)
    return held.get(name, 0) >= level


def _each(names: tuple[str, ...], test: Callable[[str], bool]) -> bool:
    return all(test(name.removeprefix(NOT)) != name.startswith(NOT) for name in names)


def _is_nation(names: tuple[str, ...], nation: str | None) -> bool:
    wanted = [name for name in names if not name.startswith(NOT)]
    return (not wanted or nation in wanted) and f"{NOT}{nation}" not in names


def _within(value: float | None, least: float | None, most: float | None) -> bool:
    if value is None:
        return least is None and most is None
    return (least is None or value >= least) and (most is None or value <= most)
