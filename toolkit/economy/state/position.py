"""What a nation has in one case of the dice, and what one step of its turn can do to that."""

from collections.abc import Callable, Mapping, Sequence
from typing import Literal, NamedTuple

Held = frozenset[tuple[str, int]]
Counts = tuple[tuple[str, float], ...]
Cash = dict[str, float]
Chances = dict[float, float]
"""The chance of each value."""

TERRITORY = "territory"
TINY = 1e-9


class Place(NamedTuple):
    """One site. These sort lowest first, then in file order, so that no name decides anything."""

    level: int
    order: int
    asset: str
    site: str = ""
    """Empty for one that a plan built."""
    original: bool = False


class Stored(NamedTuple):
    """Research that has been paid for but has not borne fruit."""

    tokens: int = 0
    progress: Held = frozenset()
    surplus: Held = frozenset()


class Position(NamedTuple):
    """All that rules can read of a nation. Money is kept apart, as few steps depend on it."""

    held: Held
    before: Held
    """What it held as its turn began."""
    places: tuple[Place, ...] = ()
    army: Counts = ()
    """Only the units whose number matters to some rule or order."""
    stored: Stored = Stored()
    marks: frozenset[tuple[str, ...]] = frozenset()
    """The addresses of rules that happen once, or that last, and have been set off."""
    receipts: tuple[tuple[tuple[str, str], float], ...] = ()
    """This turn's income by resource and source, if a rule reads it."""


class Entry(NamedTuple):
    """A line in the books. `passed` is income that team totals leave out: from allies, or loot."""

    kind: Literal["income", "passed", "spending"]
    resource: str
    label: str
    amount: float


class Outcome(NamedTuple):
    """One way in which a step can end."""

    position: Position
    entries: Sequence[Entry] = ()
    units: Counts = ()
    """Units gained, or lost if negative."""
    chance: float = 1.0


Step = Callable[[Position], Sequence[Outcome]]


def spending(cost: Mapping[str, float], label: str, times: float = 1) -> list[Entry]:
    return [Entry("spending", key, label, amount * times) for key, amount in cost.items() if amount]


def receipts(pays: Mapping[str, float], source: str, times: float = 1) -> list[Entry]:
    return [Entry("income", key, source, amount * times) for key, amount in pays.items() if amount]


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
