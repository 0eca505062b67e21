"""What an army can be made up of: single units, and at sea ships with their aircraft."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations_with_replacement, islice

from toolkit.balance.units.price_list import PriceList

_MOST_LOADS = 12


def purchases(prices: PriceList, kinds: list[str], decked: list[str]) -> list[dict[str, int]]:
    """One batch of each kind. Aircraft that are `decked` come only aboard a ship."""
    found = []
    for unit in (kind for kind in kinds if kind not in decked):
        batch = prices.profile(unit).batch
        found.append({unit: batch})
        found += [
            {unit: batch} | load for load in islice(_loads(prices, unit, decked), _MOST_LOADS)
        ]
    return found


def has_every_load(prices: PriceList, kinds: list[str], decked: list[str]) -> bool:
    return not any(any(islice(_loads(prices, unit, decked), _MOST_LOADS, None)) for unit in kinds)


def _loads(prices: PriceList, ship: str, aircraft: list[str]) -> Iterator[dict[str, int]]:
    """The ways to fill the decks of one batch of ships, or part of them. Full ones come first."""
    ships = prices.profile(ship).batch
    berths = {unit: ships * prices.berths(ship, unit) for unit in aircraft}
    batches = {unit: prices.profile(unit).batch for unit in aircraft if berths[unit]}
    most = {unit: berths[unit] // batch for unit, batch in batches.items()}
    full = [{unit: count * batches[unit]} for unit, count in most.items() if count]
    yield from full
    for count in range(1, max(most.values(), default=0) + 1):
        for chosen in combinations_with_replacement(batches, count):
            load = {unit: n * batches[unit] for unit, n in Counter(chosen).items()}
            if sum(n / berths[unit] for unit, n in load.items()) <= 1 + 1e-9 and load not in full:
                yield load
