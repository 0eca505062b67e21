"""How many opponents a unit breaks even with, over budgets, sides and screens."""

import math
import statistics
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from toolkit.balance import arguments
from toolkit.balance.noise import differs
from toolkit.balance.units.duels import MOST_UNITS, SIDES, Duels, crossing
from toolkit.balance.units.named_in_effects import units_named
from toolkit.balance.units.price_list import PriceList
from toolkit.progress import task
from toolkit.rules import RulesError
from toolkit.rules.addresses import Path
from toolkit.rules.evaluate.selectors import selects
from toolkit.rules.model.effects.base import Stage
from toolkit.rules.model.effects.combat import Fire
from toolkit.rules.model.map import Hold
from toolkit.text.numbers import exact, significant

_BUDGETS = (2, 5, 10)
_OPPONENTS = 3
_AIR_OPPONENTS = {"land": 2, "sea": 2, "air": 1}


class Case(NamedTuple):
    """So many of the unit, perhaps behind a screen, against one kind of opponent."""

    budget: float
    side: str
    opponent: str
    screen: str
    units: int
    screen_units: int


@dataclass(frozen=True)
class BreakEven:
    """The number of opponents that a unit matches in each case; NaN for a stand-off."""

    prices: PriceList
    unit: str
    matches: dict[Case, float]
    duels: Duels

    @property
    def fair_prices(self) -> list[float]:
        return [
            fair_price(self.prices, case, count)
            for case, count in self.matches.items()
            if not math.isnan(count)
        ]

    @property
    def middle(self) -> float:
        return statistics.median(self.fair_prices)

    def unpriced(self, beside: str | None = None) -> Iterator[str]:
        """Each stat and ability without which the smallest battles come out just the same.

        Those that the unit `beside` has too are left out.
        """
        rules, nation = self.prices.rules, self.prices.nation
        least = min(case.budget for case in self.matches)
        battles = [
            (_army(self.unit, case), {case.opponent: math.ceil(count) or 1}, case.side)
            for case, count in self.matches.items()
            if case.budget == least and not math.isnan(count)
        ]
        shared = _removals(self.prices, beside) if beside else {}
        for feature, removal in _removals(self.prices, self.unit).items():
            if feature in shared:
                continue
            try:
                without = Duels(rules.edit(removal), nation, nation)
                edges = ((without.edge(*fight), self.duels.edge(*fight)) for fight in battles)
                if not any(differs(one, other) for one, other in edges):
                    yield feature
            except RulesError:
                continue  # the battles cannot even be fought without it


def break_even(
    prices: PriceList, unit: str, against: object = None, budgets: object = None
) -> BreakEven:
    """Fight every case. `against` and `budgets` are as a caller of `fair_cost` gives them."""
    opponents = _default_opponents(prices, unit) if against is None else prices.priced(against)
    for opponent in opponents:
        if not prices.can_meet(unit, opponent):
            raise RulesError(f"{unit!r} and {opponent!r} never meet. Name another opponent.")
    if not opponents:
        problem = "No other unit for sale can meet it in battle. Name an opponent with `against`."
        raise RulesError(problem, ("units", unit))
    cases = list(_cases(prices, unit, opponents, budgets))
    # The opponents have the same owner, so that both sides' prices come from one list.
    duels = Duels(prices.rules, prices.nation, prices.nation)
    matches = {}
    with task("Pricing") as advance:
        for done, case in enumerate(cases):
            advance(done / len(cases))
            matches[case] = _matches(duels, prices, unit, case)
    found = BreakEven(prices, unit, matches, duels)
    if not any(found.fair_prices):
        problem = "It decides no battle with these opponents. Name others with `against`."
        if prices.carries(unit):
            problem = "It decides no battle, and what it carries has no price in one."
        elif not prices.fights(unit):
            problem = "It decides no battle, and what else it does has no price in one."
        raise RulesError(problem, ("units", unit))
    return found


def fair_price(prices: PriceList, case: Case, matches: float) -> float:
    return matches * prices.price(case.opponent) / case.units


def _default_opponents(prices: PriceList, unit: str) -> list[str]:
    """The cheapest unit and those nearest in price, wherever this one can fight."""
    domain, opponents = prices.domain(unit), []
    theatres = _AIR_OPPONENTS if domain == "air" else {domain: _OPPONENTS}
    for theatre, count in theatres.items():
        units = [other for other in prices.fair_opponents if prices.domain(other) == theatre]
        others = prices.nearest(prices.price(unit), [other for other in units if other != unit])
        if others:
            ranked = dict.fromkeys([min(others, key=prices.price), *others])
            opponents += list(ranked)[:count]
    shots = [
        effect for effect in prices.game.units[unit].effects.values() if isinstance(effect, Fire)
    ]
    targets = units_named(prices, shots, unit, enemy=True)
    opponents += [
        other for other in targets if other in prices.yardsticks and other not in (unit, *opponents)
    ]
    met = [other for other in prices.fighters if other != unit and prices.can_meet(unit, other)]
    met = [other for other in met if other in prices.yardsticks] or met
    return opponents or prices.nearest(prices.price(unit), met)[:_OPPONENTS]


def _cases(prices: PriceList, unit: str, opponents: list[str], budgets: object) -> Iterator[Case]:
    usual = statistics.median(map(prices.price, opponents))
    group = prices.air_group(unit)
    price = (prices.price(unit) or usual) + prices.value(group)
    if budgets is None:
        amounts = [times * max(price, usual) for times in _BUDGETS]
    else:
        given, least = arguments.several("budgets", budgets), price - prices.value(group)
        amounts = [arguments.number("budgets", budget, least=least) for budget in given]
    lowest = min(price, *map(prices.price, opponents))
    if max(amounts) / lowest > MOST_UNITS:
        problem = f"A budget may buy at most {MOST_UNITS} units. Give `budgets` up to "
        raise RulesError(f"{problem}{exact(MOST_UNITS * lowest)}, or dearer opponents.")
    for opponent, side, budget in product(opponents, SIDES, amounts):
        units = max(1, round(budget / price))
        aircraft, berths = next(iter(group.items()), ("", 0))
        yield Case(budget, side, opponent, aircraft, units, screen_units=units * berths)
    if group:
        return
    for opponent, side, budget in product(opponents, SIDES, amounts):
        theatre = prices.domain(opponent if prices.domain(unit) == "air" else unit)
        screen = prices.cheapest(theatre)
        if screen and screen != unit and prices.price(screen) < price:
            units, screen_units = (
                min(MOST_UNITS, max(1, round(budget / 2 / each)))
                for each in (price, prices.price(screen))
            )
            yield Case(budget, side, opponent, screen, units, screen_units)


def _army(unit: str, case: Case) -> dict[str, int]:
    return {unit: case.units} | ({case.screen: case.screen_units} if case.screen else {})


def _matches(duels: Duels, prices: PriceList, unit: str, case: Case) -> float:
    def matched(own: dict[str, int], guess: float) -> float:
        def lean(count: int) -> float:
            return duels.edge(own, {case.opponent: count}, case.side)

        count = crossing(lean, guess, most=math.ceil(8 * guess) + 8)
        if math.isnan(count):
            return count
        odds = duels.odds(own, {case.opponent: max(1, math.ceil(count))}, case.side)
        wins = odds.attacker_wins if case.side == "attacker" else odds.defender_holds
        if odds.neither_destroyed > 1 - 1e-9 and not lean(max(1, math.ceil(count))):
            return math.nan  # a stand-off says nothing about price
        # An army that loses to one opponent for certain matches none, not half of one.
        never_scores = wins + odds.both_destroyed + odds.neither_destroyed < 1e-9
        return 0 if count <= 1 and never_scores else count

    guess = case.budget / prices.price(case.opponent)
    if not case.screen:
        return matched(_army(unit, case), guess)
    if prices.berths(unit, case.screen):  # without the deck they could not be there at all
        alone = prices.value({case.screen: case.screen_units}) / prices.price(case.opponent)
    else:
        alone = matched({case.screen: case.screen_units}, guess / 2)
    return max(matched(_army(unit, case), guess) - alone, 0)


def _removals(prices: PriceList, unit: str) -> dict[str, dict[Path, object]]:
    """Each stat and ability of a unit, in words, with the edit that takes it away."""
    game, stats = prices.game, prices.profile(unit).stats
    owner = ("nations", prices.nation) if prices.nation else ()
    removals: dict[str, dict[Path, object]] = {}
    sizes = {hold.size for hold in game.holds.values()}  # taking up room is nothing to pay for
    if prices.air_group(unit):  # its aircraft fight, so its deck is priced
        sizes |= {hold.capacity for hold in game.holds.values() if _is_a_deck(prices, unit, hold)}
    for key, stat in game.stats.items():
        if stats[key] and key not in sizes:
            feature = f"its {(stat.name or key).lower()} of {significant(stats[key])}"
            removals[feature] = {(*owner, "units", unit, key): 0}
    for key, effect in game.units[unit].effects.items():
        if effect.enabled and effect.stage is not Stage.MAP:  # that is part of its move
            removals[f"its ability {key!r}"] = {("units", unit, "effects", key, "enabled"): False}
    return removals


def _is_a_deck(prices: PriceList, ship: str, hold: Hold) -> bool:
    return any(selects(prices.game, hold.cargo, unit) for unit in prices.air_group(ship))
