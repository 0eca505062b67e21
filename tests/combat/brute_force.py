"""Tanks against infantry, roll by roll, to check the engines against."""

from itertools import product
from math import comb

TANK, INFANTRY = 6, 3
"""Their prices."""


def one_round(tanks, infantry):
    """The chance of each pair of survivors when tanks attack infantry."""
    for kills, losses in product(range(tanks + 1), range(infantry + 1)):
        chance = comb(tanks, kills) / 2**tanks
        chance *= comb(infantry, losses) * 2 ** (infantry - losses) / 3**infantry
        yield max(0, tanks - losses), max(0, infantry - kills), chance
