"""Tanks against infantry, roll by roll, to check the engines against."""

from collections import Counter
from functools import cache
from itertools import product
from math import comb

TANK, INFANTRY = 6, 3
"""Their prices."""


@cache
def one_round(tanks, infantry):
    """The chance of each pair of survivors when tanks attack infantry."""
    chances = Counter()
    for kills, losses in product(range(tanks + 1), range(infantry + 1)):
        chance = comb(tanks, kills) / 2**tanks
        chance *= comb(infantry, losses) * 2 ** (infantry - losses) / 3**infantry
        chances[max(0, tanks - losses), max(0, infantry - kills)] += chance
    return [(*survivors, chance) for survivors, chance in chances.items()]
