"""Units that are never worth buying."""

import math
from collections.abc import Iterator
from fractions import Fraction
from itertools import islice, product

from toolkit.balance import wording
from toolkit.balance.units import duels
from toolkit.balance.units.duels import SIDES, Arena
from toolkit.balance.units.fair_cost import fair_cost
from toolkit.balance.units.matchups import matchup
from toolkit.balance.units.price_list import Market
from toolkit.progress import task
from toolkit.rules import RulesError, Ruleset
from toolkit.rules.addresses import Path
from toolkit.rules.internal import game_of
from toolkit.text.numbers import significant
from toolkit.text.words import listed

_BUYERS = 4
_RIVALS = 5
_BUDGETS = (2, 5)
_MOST_BOUGHT = 30


def bad_buys(rules: Ruleset, notes: list[str]) -> Iterator[tuple[Path, str]]:
    """Each unit that is a bad buy for each of the first few nations that can buy it."""
    game = game_of(rules)
    markets = [Market(rules, nation) for nation in game.nations] or [Market(rules)]
    # Nations with the same prices, techs and rules would all give the same verdict.
    first = {market.terms: market for market in reversed(markets)}
    markets = [market for market in markets if first[market.terms] is market]
    arenas = {market.nation: Arena(rules, market.nation) for market in markets}
    with task("Comparing units") as advance:
        for done, unit in enumerate(game.units):
            advance(done / len(game.units))
            buyers = (market for market in markets if unit in market.fighters)
            tried = list(islice(buyers, _BUYERS))
            rivals = (_better_buy(arenas[market.nation], market, unit) for market in tried)
            try:
                rival = next(rivals, None)
                if rival and all(rivals) and (words := _in_words(tried[0], unit, rival)):
                    yield ("units", unit), words
            except RulesError as error:
                notes.append(f"units.{unit} could not be tested: {error.problem}")


def _better_buy(arena: Arena, market: Market, unit: str) -> str | None:
    """The rival that beats a unit both ways, if the unit is the best buy in no test."""
    price, move = market.price(unit), market.profile(unit).stats["move"]
    rivals = [
        other
        for other in market.fighters
        if other != unit
        and market.domain(other) == market.domain(unit)
        and market.profile(other).stats["move"] >= move
    ]
    rivals = market.nearest(price, rivals)
    rivals = list(dict.fromkeys([*rivals[:_RIVALS], *sorted(rivals, key=market.price)[:1]]))

    def edge(kind: str, money: float, screen: duels.Army, enemy: duels.Army, side: str) -> float:
        count = min(money / market.price(kind), 10 * _MOST_BOUGHT)
        return sum(
            share * arena.edge(duels.joined(screen, {kind: n}), enemy, side)
            for n, share in duels.whole_counts(count)
        )

    def loses_to(rival: str) -> bool:
        own, theirs, _ = _equal_money(market, unit, rival)
        mirror = Arena(market.rules, market.nation, market.nation)
        return all(mirror.edge({unit: own}, {rival: theirs}, side) < 0 for side in SIDES)

    winner = next(filter(loses_to, rivals), None)
    if winner is None:
        return None
    for (screen, enemy, money), side in product(_tests(market, unit), SIDES):
        own = edge(unit, money, screen, enemy, side)
        if own > -1 + 1e-9 and all(
            edge(r, money, screen, enemy, side) < own - 1e-9 for r in rivals
        ):
            return None
    return winner


def _tests(market: Market, unit: str) -> Iterator[tuple[duels.Army, duels.Army, float]]:
    """A screen, an enemy of equal cost, and the money to spend, for each kind of enemy."""
    enemies = [other for other in market.fighters if market.can_meet(unit, other)]
    for kind, times in product(market.nearest(market.price(unit), enemies)[:12], _BUDGETS):
        money = times * max(market.price(unit), market.price(kind))
        yield {}, {kind: _bought(market, kind, money)}, money
        theatre = market.domain(kind if market.domain(unit) == "air" else unit)
        if screen := market.cheapest(theatre):
            cheap = {screen: _bought(market, screen, money)}
            yield cheap, duels.joined(cheap, {kind: _bought(market, kind, money)}), money


def _bought(market: Market, unit: str, money: float) -> int:
    return min(_MOST_BOUGHT, max(1, round(money / market.price(unit))))


def _equal_money(market: Market, unit: str, rival: str) -> tuple[int, int, float]:
    """Small counts of two units that cost the same, or nearly, and what the first cost."""
    ratio = Fraction(market.price(unit) / market.price(rival)).limit_denominator(12)
    times = math.ceil(3 / ratio.denominator)
    own, theirs = times * ratio.denominator, times * max(1, ratio.numerator)
    return own, theirs, own * market.price(unit)


def _in_words(market: Market, unit: str, rival: str) -> str | None:
    own, theirs, money = _equal_money(market, unit, rival)
    arena = Arena(market.rules, market.nation, market.nation)
    attack = matchup(arena, market, unit, rival, money).attacker_wins
    try:
        unpriced = fair_cost(market.rules, unit, nation=market.nation, budgets=money).unpriced[1:]
    except RulesError:
        return None  # it decides no battle at all, so nobody buys it to fight
    return (
        f"For fighting, {market.label(unit)} is a bad buy beside {market.label(rival)}: at "
        f"{significant(money)} {wording.money(market.game)} a side, {own} attacking {theirs} "
        f"win {attack:.1%}.{f' Not counted: {listed(unpriced)}.' if unpriced else ''}"
    )
