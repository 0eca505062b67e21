"""Searching the purchases that a budget allows. It knows prices and a score, and no rules."""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import islice, permutations

from toolkit.progress import task

MOST_ARMIES = 3000
"""Up to so many armies, every one is tried."""

Mix = tuple[int, ...]
"""How many purchases of each kind."""
Budget = tuple[float, ...]
"""An amount of each currency that is limited."""
_SLACK = 1e-9
_CLIMBS = 3
_DOUBLING = 0.3
"""About how much of the search for the cheapest army is spent finding one that is enough."""


class ArmySearch:
    """`prices` holds each kind's price in every currency that is limited; `costs` sums them."""

    def __init__(
        self, prices: Sequence[Budget], costs: Sequence[float], score: Callable[[Mix], float]
    ) -> None:
        self._prices, self._costs, self._score = prices, costs, score
        self._nothing = (0,) * len(prices)
        self.scores: dict[Mix, float] = {}

    def cost(self, mix: Mix) -> float:
        return round(sum(n * cost for n, cost in zip(mix, self._costs, strict=True)), 9)

    def rank(self, mix: Mix) -> tuple[float, float]:
        """Better armies rank higher, and of equals the cheaper."""
        if mix not in self.scores:
            self.scores[mix] = self._score(mix)
        score = self.scores[mix]
        return -1 if math.isnan(score) else round(score, 12), -self.cost(mix)

    def best(self, budget: Budget) -> tuple[Mix | None, bool]:
        """The best army within a budget, and whether every one was tried."""
        armies = self._all(budget)
        with task("Trying armies") as advance:
            if armies is None:
                return self._climb_from_pure_armies(budget, advance), False
            for done, mix in enumerate(armies):
                advance(done / len(armies))
                self.rank(mix)
        return max(armies, key=self.rank, default=None), True

    def cheapest(self, target: float, most: float) -> tuple[Mix | None, bool]:
        """The cheapest army that scores `target`, and whether every cheaper one was tried."""

        def reaches(mix: Mix) -> bool:
            return self.rank(mix)[0] >= target - _SLACK

        def cheapest_known() -> Mix | None:
            enough = filter(reaches, self.scores)
            return min(enough, key=lambda mix: (self.cost(mix), -self.scores[mix]), default=None)

        with task("Trying armies") as advance:
            # Double the budget until an army is enough, then halve the gap until all can be tried.
            low, high = 0.0, min(self._costs)
            finest = high / 4
            while not cheapest_known() and low < most:
                doubled = _part(advance, _DOUBLING * low / most, _DOUBLING * high / most)
                self._climb_from_pure_armies((high,), doubled)
                if not cheapest_known():
                    low, high = high, min(2 * high, most)
            share = _DOUBLING
            while (found := cheapest_known()) and self.cost(found) - low > finest:
                if self._all((self.cost(found),)) is not None:
                    break
                halvings = math.ceil(math.log2((self.cost(found) - low) / finest))
                middle, later = (low + self.cost(found)) / 2, share + (1 - share) / (halvings + 1)
                self._climb_from_pure_armies((middle,), _part(advance, share, later))
                share = later
                if cheapest_known() == found:
                    low = middle
            armies = self._all((self.cost(found) if found else most,))
            for done, mix in enumerate(sorted(armies or (), key=self.cost)):
                advance(share + (1 - share) * done / len(armies or ()))
                if found and self.cost(mix) > self.cost(found):
                    break
                if reaches(mix):
                    found = mix
        return cheapest_known(), armies is not None

    def _all(self, budget: Budget) -> list[Mix] | None:
        """Every army within a budget, or None if there are too many."""

        def extend(mix: Mix, first: int) -> Iterator[Mix]:
            for kind in range(first, len(mix)):
                for count in range(1, self._room(mix, kind, budget) + 1):
                    larger = _with(mix, kind, count)
                    yield larger
                    yield from extend(larger, kind + 1)

        armies = list(islice(extend(self._nothing, 0), MOST_ARMIES + 1))
        return armies if len(armies) <= MOST_ARMIES else None

    def _room(self, mix: Mix, kind: int, budget: Budget) -> int:
        """How many more of a kind can be bought; below zero if the army is already too dear."""
        room = math.inf
        for currency, money in enumerate(budget):
            left = money - sum(n * p[currency] for n, p in zip(mix, self._prices, strict=True) if n)
            if left < -_SLACK:
                return -1
            if price := self._prices[kind][currency]:
                room = min(room, (left + _SLACK) // price)
        return int(room)

    def _filled(self, mix: Mix, kinds: Sequence[int], budget: Budget) -> Mix:
        for kind in kinds:
            mix = _with(mix, kind, max(0, self._room(mix, kind, budget)))
        return mix

    def _climb_from_pure_armies(
        self, budget: Budget, advance: Callable[[float], None]
    ) -> Mix | None:
        kinds = sorted(range(len(self._costs)), key=self._costs.__getitem__)
        pure = [self._filled(self._nothing, [kind, *kinds], budget) for kind in kinds]
        starts = sorted(filter(any, dict.fromkeys(pure)), key=self.rank, reverse=True)[:_CLIMBS]
        peaks = []
        for done, mix in enumerate(starts):
            stride = max(1, sum(mix) // 4)
            strides = stride.bit_length()
            while stride:
                best = mix
                for other in self._swaps(mix, stride, kinds, budget):
                    advance((done + 1 - stride.bit_length() / strides) / len(starts))
                    best = max(best, other, key=self.rank)
                if best == mix:
                    stride //= 2
                mix = best
            peaks.append(mix)
        return max(peaks, key=self.rank, default=None)

    def _swaps(self, mix: Mix, stride: int, kinds: list[int], budget: Budget) -> Iterator[Mix]:
        """Armies with some of one kind traded for another, and the change spent."""
        for sold, bought in permutations(kinds, 2):
            for gained in {stride, 2 * stride, 3 * stride}:
                larger = _with(mix, bought, gained)
                for count in range(1, mix[sold] + 1):
                    traded = _with(larger, sold, -count)
                    if self._room(traded, bought, budget) >= 0:
                        yield self._filled(traded, [bought, *kinds], budget)
                        yield self._filled(traded, kinds, budget)
                        break


def _part(advance: Callable[[float], None], start: float, end: float) -> Callable[[float], None]:
    """Reports the progress of one stretch of the work."""
    return lambda done: advance(start + (end - start) * done)


def _with(mix: Mix, kind: int, more: int) -> Mix:
    return (*mix[:kind], mix[kind] + more, *mix[kind + 1 :])
