"""Units that are never worth buying."""

import math
from collections.abc import Iterator
from fractions import Fraction
from itertools import islice, product

from toolkit.balance import wording
from toolkit.balance.units.break_even import break_even
from toolkit.balance.units.duels import (
    SIDES,
    Army,
    Duels,
    merged,
    whole_counts,
)
from toolkit.balance.units.matchups import matchup
from toolkit.balance.units.price_list import PriceList, may_be_a_carrier
from toolkit.progress import task
from toolkit.rules import RulesError, Ruleset
from toolkit.rules.addresses import Path
from toolkit.rules.internal import game_of
from toolkit.text.notes import Note
from toolkit.text.numbers import number, percent, significant

_BUYERS = 4
_RIVALS = 5
_ENEMIES = 12
_BUDGETS = (2, 5)
_MOST_BOUGHT = 30
_NO_HOLDS = "It is not judged, as these rules have no `holds` to say what ships carry."


def bad_buys(rules: Ruleset, notes: list[Note]) -> Iterator[tuple[Path, str]]:
    """Each unit that is a bad buy for each of the first few nations that can buy it."""
    game = game_of(rules)
    # Nations with the same prices, techs and rules would all give the same verdict.
    by_terms: dict[str, PriceList] = {}
    for nation in game.nations:
        prices = PriceList(rules, nation)
        by_terms.setdefault(prices.terms, prices)
    price_lists = list(by_terms.values()) or [PriceList(rules)]
    duels_of = {prices.nation: Duels(rules, prices.nation) for prices in price_lists}
    with task("Comparing units") as advance:
        for done, unit in enumerate(game.units):
            advance(done / len(game.units))
            buyers = (prices for prices in price_lists if unit in prices.yardsticks)
            tried = list(islice(buyers, _BUYERS))
            rivals = (_better_buy(duels_of[prices.nation], prices, unit) for prices in tried)
            try:
                rival = next(rivals, None)
                if rival and all(rivals) and (words := _in_words(tried[0], unit, rival)):
                    if may_be_a_carrier(game, unit):
                        name, other = map(tried[0].label, (unit, rival))
                        notes.append(Note(f"{name} loses to {other} at equal money. {_NO_HOLDS}"))
                    else:
                        yield ("units", unit), words
            except RulesError as error:
                notes.append(Note(f"units.{unit} could not be tested: {error.problem}"))


def _paid_in(prices: PriceList, unit: str) -> set[str]:
    return {resource for resource, amount in prices.profile(unit).price.items() if amount}


def _better_buy(duels: Duels, prices: PriceList, unit: str) -> str | None:
    """The rival that beats a unit both ways, if the unit is the best buy in no test."""
    price, move = prices.price(unit), prices.profile(unit).stats["move"]
    rivals = [
        other
        for other in prices.yardsticks
        if other != unit
        and prices.domain(other) == prices.domain(unit)
        and prices.profile(other).stats["move"] >= move
        and _paid_in(prices, other) == _paid_in(prices, unit)
    ]
    rivals = prices.nearest(price, rivals)
    rivals = list(dict.fromkeys([*rivals[:_RIVALS], *sorted(rivals, key=prices.price)[:1]]))

    def edge(kind: str, money: float, screen: Army, enemy: Army, side: str) -> float:
        count = min(money / prices.price(kind), 10 * _MOST_BOUGHT)
        return sum(
            share * duels.edge(merged(screen, {kind: n}), enemy, side)
            for n, share in whole_counts(count)
        )

    def loses_to(rival: str) -> bool:
        own, theirs, _ = _equal_money(prices, unit, rival)
        mirror = Duels(prices.rules, prices.nation, prices.nation)
        return all(mirror.edge({unit: own}, {rival: theirs}, side) < 0 for side in SIDES)

    winner = next(filter(loses_to, rivals), None)
    if winner is None:
        return None
    for (screen, enemy, money), side in product(_tests(prices, unit), SIDES):
        own = edge(unit, money, screen, enemy, side)
        if own > -1 + 1e-9 and all(
            edge(r, money, screen, enemy, side) < own - 1e-9 for r in rivals
        ):
            return None
    return winner


def _tests(prices: PriceList, unit: str) -> Iterator[tuple[Army, Army, float]]:
    """A screen, an enemy of equal cost, and the money to spend, for each kind of enemy."""
    enemies = [other for other in prices.yardsticks if prices.can_meet(unit, other)]
    for kind, times in product(prices.nearest(prices.price(unit), enemies)[:_ENEMIES], _BUDGETS):
        money = times * max(prices.price(unit), prices.price(kind))
        yield {}, {kind: _bought(prices, kind, money)}, money
        theatre = prices.domain(kind if prices.domain(unit) == "air" else unit)
        if screen := prices.cheapest(theatre):
            cheap = {screen: _bought(prices, screen, money)}
            yield cheap, merged(cheap, {kind: _bought(prices, kind, money)}), money


def _bought(prices: PriceList, unit: str, money: float) -> int:
    return min(_MOST_BOUGHT, max(1, round(money / prices.price(unit))))


def _equal_money(prices: PriceList, unit: str, rival: str) -> tuple[int, int, float]:
    """Small counts of two units that cost the same, or nearly, and what the first cost."""
    ratio = Fraction(prices.price(unit) / prices.price(rival)).limit_denominator(12)
    times = math.ceil(3 / ratio.denominator)
    own, theirs = times * ratio.denominator, times * max(1, ratio.numerator)
    return own, theirs, own * prices.price(unit)


def _in_words(prices: PriceList, unit: str, rival: str) -> str | None:
    own, theirs, money = _equal_money(prices, unit, rival)
    duels = Duels(prices.rules, prices.nation, prices.nation)
    attack = matchup(duels, prices, unit, rival, money).attacker_wins
    try:
        if any(break_even(prices, unit, budgets=money).unpriced(beside=rival)):
            return None  # it may be bought for what these battles do not price
    except RulesError:
        return None  # it decides no battle at all, so nobody buys it to fight
    return (
        f"For fighting, {prices.label(unit)} is a bad buy beside {prices.label(rival)}: at "
        f"{significant(money)} {wording.money(prices.game)} a side, {number(own)} attacking "
        f"{number(theirs)} win {percent(attack)}."
    )
