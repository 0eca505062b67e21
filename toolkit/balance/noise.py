"""Telling a change from rounding error."""

import math

NOISE = 1e-9
"""A smaller change is within the error of an exact battle, so it is no change."""


def differs(one: float, other: float) -> bool:
    if math.isnan(one) or math.isnan(other):
        return math.isnan(one) != math.isnan(other)
    return not math.isclose(one, other, rel_tol=NOISE, abs_tol=NOISE)
