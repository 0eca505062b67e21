"""What a nation has in one case of the dice, and what one step of its turn can do to that."""

from collections.abc import Callable, Mapping, Sequence
from typing import Literal, NamedTuple

Held = frozenset[tuple[str, int]]
Counts = tuple[tuple[str, float], ...]
Cash = dict[str, float]

TERRITORY = "territory"


class OwnedSite(NamedTuple):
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
    places: tuple[OwnedSite, ...] = ()
    army: Counts = ()
    """Only the units whose number matters to some rule or order."""
    stored: Stored = Stored()
    marks: frozenset[tuple[str, ...]] = frozenset()
    """The addresses of rules that happen once, or that last, and have been set off."""
    receipts: tuple[tuple[tuple[str, str], float], ...] = ()
    """This turn's income by resource and source, if a rule reads it."""


class Posting(NamedTuple):
    """A line in the books. `passed` is income that team totals leave out: from allies, or loot."""

    kind: Literal["income", "passed", "spending"]
    resource: str
    label: str
    amount: float


class Outcome(NamedTuple):
    """One way in which a step can end."""

    position: Position
    entries: Sequence[Posting] = ()
    units: Counts = ()
    """Units gained, or lost if negative."""
    chance: float = 1.0

    @property
    def bill(self) -> Cash:
        """The sum of its entries, by resource."""
        total: Cash = {}
        for entry in self.entries:
            total[entry.resource] = total.get(entry.resource, 0) + entry.amount
        return total


Step = Callable[[Position], Sequence[Outcome]]


def spending(cost: Mapping[str, float], label: str, times: float = 1) -> list[Posting]:
    return [
        Posting("spending", key, label, amount * times) for key, amount in cost.items() if amount
    ]


def receipts(pays: Mapping[str, float], source: str, times: float = 1) -> list[Posting]:
    return [
        Posting("income", key, source, amount * times) for key, amount in pays.items() if amount
    ]
