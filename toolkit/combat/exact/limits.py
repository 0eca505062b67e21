"""Where the exact engine hands over to the simulator."""

MOST_STATES = 500_000
"""Of one side."""
MOST_EFFORT = 1.5e11
"""The pairs of states, times the geometric mean of the two sides' numbers of units."""
MOST_SITUATIONS = 5_000
"""That the rules in play can tell apart, for one side."""
MOST_CELLS = 25_000_000
"""In any one table of numbers."""
LONGEST_ROLL = 200_000
"""The different results of one volley."""
MOST_LATE_TIMINGS = 64
"""The timings of one side, where each set of dice whose hits wait makes another."""
MOST_NODES = 150_000
"""In a chain."""
MOST_WORK = 6_000_000
"""The results that a chain works out one by one."""


class TooLarge(Exception):
    """The battle is past one of these limits."""


class BeyondKernel(Exception):
    """The battle has a rule that only the chain can follow."""
