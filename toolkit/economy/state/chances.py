"""An amount that the dice decide."""

Chances = dict[float, float]
"""The chance of each value."""

TINY = 1e-9


def convolve(left: Chances, right: Chances) -> Chances:
    """The sum of two independent amounts."""
    total: Chances = {}
    for one, one_chance in left.items():
        for other, other_chance in right.items():
            value = round(one + other, 9)
            total[value] = total.get(value, 0.0) + one_chance * other_chance
    return total


def expected(chances: Chances) -> float:
    if len(chances) == 1:
        return float(next(iter(chances)))
    return sum(value * chance for value, chance in chances.items())


def band(chances: Chances) -> tuple[float, float]:
    """The least values that are not exceeded with a chance of 10%, and of 90%."""
    reached = 0.0
    ends: list[float] = []
    for value in sorted(chances):
        reached += chances[value]
        while len(ends) < 2 and reached >= (0.1, 0.9)[len(ends)] - TINY:
            ends.append(float(value))
    return ends[0], ends[1]
