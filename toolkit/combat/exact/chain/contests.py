"""The chances of opposed dice."""

import math
from collections import defaultdict
from collections.abc import Iterator
from itertools import product

from toolkit.combat.exact.chain.volleys import Spend
from toolkit.rules.model.rolls import Opposed

Hand = tuple[tuple[int, float, int], ...]
"""A side's kinds of die: their sides, their bonus and how many there are."""
_Left = tuple[int, ...]


def opposed_hits(
    rule: Opposed, attack: Hand, defence: Hand, spend: Spend
) -> dict[tuple[int, int], float]:
    """The chance of each number of hits scored by the attacker and by the defender.

    It goes down from the highest total, and keeps only how many dice have yet to show theirs. The
    side that first fills a place in the sorted row wins that pair.
    """
    hands = attack, defence
    sizes = [sum(count for _, _, count in hand) for hand in hands]
    pairs = min(sizes)
    extra = [size - pairs if rule.unpaired == "hit" else 0 for size in sizes]
    tie = [rule.ties in (side, "both") for side in ("attacker", "defender")]
    totals = {round(n + 1 + bonus, 9) for sides, bonus, _ in attack + defence for n in range(sides)}
    first_a, first_d = (tuple(count for _, _, count in hand) for hand in hands)
    states = {(first_a, first_d, extra[0], extra[1]): 1.0}
    for total in sorted(totals, reverse=True):
        after: dict[tuple[_Left, _Left, int, int], float] = defaultdict(float)
        for (left_a, left_d, hits_a, hits_d), weight in states.items():
            ways = _showing(attack, left_a, total), _showing(defence, left_d, total)
            spend(len(ways[0]) * len(ways[1]))
            settled = min(pairs, max(sizes[0] - sum(left_a), sizes[1] - sum(left_d)))
            for (rest_a, chance_a), (rest_d, chance_d) in product(*ways):
                new_a = max(0, min(pairs, sizes[0] - sum(rest_a)) - settled)
                new_d = max(0, min(pairs, sizes[1] - sum(rest_d)) - settled)
                ties = min(new_a, new_d)
                won_a, won_d = new_a - ties + tie[0] * ties, new_d - ties + tie[1] * ties
                after[rest_a, rest_d, hits_a + won_a, hits_d + won_d] += (
                    weight * chance_a * chance_d
                )
        states = after
    return {(hits_a, hits_d): chance for (_, _, hits_a, hits_d), chance in states.items()}


def _showing(hand: Hand, left: _Left, total: float) -> list[tuple[_Left, float]]:
    """The dice that are still left once those that show a total are out, given none shows more."""
    kinds = [
        list(_fewer(count, _chance_of(total - bonus, sides)))
        for (sides, bonus, _), count in zip(hand, left, strict=True)
    ]
    return [
        (tuple(rest for rest, _ in way), math.prod(chance for _, chance in way))
        for way in product(*kinds)
    ]


def _chance_of(pips: float, sides: int) -> float:
    """That a die shows so many, if it shows no more."""
    whole = round(pips)
    return 1 / whole if 1 <= whole <= sides and math.isclose(pips, whole) else 0.0


def _fewer(count: int, chance: float) -> Iterator[tuple[int, float]]:
    for out in range(count + 1):
        if weight := math.comb(count, out) * chance**out * (1 - chance) ** (count - out):
            yield count - out, weight
