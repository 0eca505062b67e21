"""Made-up battles for rules that no saved battle exercises."""

from collections.abc import Iterator
from typing import Any

from toolkit.balance.units.duels import merged
from toolkit.balance.units.named_in_effects import tags_named, units_named
from toolkit.balance.units.price_list import PriceList
from toolkit.rules.model.effects.base import BaseEffect
from toolkit.rules.state.unit_stats import value_of

_KINDS = 4
_MOST_OF_A_KIND = 12


def spending(prices: PriceList) -> float:
    """What the nation has to spend in a round; failing that, the price of a small army."""
    game = prices.game
    income = game.nations[prices.nation].income if prices.nation else {}
    return value_of(game, income) or 10 * min(map(prices.price, prices.for_sale), default=1)


def battles(prices: PriceList, effects: list[BaseEffect]) -> Iterator[tuple[str, dict[str, Any]]]:
    """On land and at sea, an army that uses the effects attacks its like, and defends."""
    own, foes = units_named(prices, effects), units_named(prices, effects, enemy=True)
    for theatre in ("land", "sea"):
        fit = [unit for unit in own if prices.domain(unit) in (theatre, "air")]
        targets = [unit for unit in foes if prices.domain(unit) in (theatre, "air")]
        screen = _rank_and_file(prices, theatre)
        if not fit or not screen:
            continue
        army = _bought(prices, fit[:_KINDS], screen)
        like = [unit for unit in dict.fromkeys([*targets, *fit]) if prices.fights(unit)]
        ours = {"nation": prices.nation, "units": army}
        theirs = {"units": _bought(prices, like[:_KINDS], screen)}
        tags = tags_named(effects)
        yield "attacker", {"attacker": ours, "defender": theirs, "tags": tags}
        yield "defender", {"attacker": theirs, "defender": ours, "tags": tags}


def _rank_and_file(prices: PriceList, theatre: str) -> str | None:
    """The cheapest of the units that fight in most ways, so not one that is mere cargo space."""
    main = [key for key, stat in prices.game.stats.items() if stat.main]

    def rank(unit: str) -> tuple[int, float]:
        return -sum(prices.profile(unit).stats[key] > 0 for key in main), prices.price(unit)

    units = [unit for unit in prices.fighters if prices.domain(unit) == theatre]
    return min(units, key=rank, default=None)


def _bought(prices: PriceList, kinds: list[str], screen: str) -> dict[str, int]:
    """Half of a round's money on the screen, and half on at least one of each kind."""

    def count(unit: str, money: float) -> int:
        price = prices.price(unit) if prices.fights(unit) else 0
        return min(_MOST_OF_A_KIND, max(1, round(money / price))) if price else 1

    half = spending(prices) / 2
    chosen = {unit: count(unit, half / len(kinds)) for unit in kinds}
    return merged({screen: count(screen, half)}, chosen)
