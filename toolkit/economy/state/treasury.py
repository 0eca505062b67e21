"""One nation's books: every case of the dice with its chance, and the expected totals."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple, TypeVar

from toolkit.economy.state.chances import TINY, Chances
from toolkit.economy.state.nation_rules import NationRules
from toolkit.economy.state.position import Cash, Outcome, Position, Posting, Step
from toolkit.economy.turn.context import Notes
from toolkit.rules.describe.labels import any_name, label
from toolkit.text.numbers import digits_apart, significant

H = TypeVar("H", bound=Hashable)
Purse = tuple[float, ...]
"""A nation's money in one case, flat because it is hashed so often. `_Slots` says where each
figure of a resource stands; last comes the army's value."""
Cases = dict[Position, dict[Purse, float]]

MOST_POSITIONS = 400
MOST_CASES = 12_000
_POSITION_WORK, _ENTRY_WORK = 100, 10


class _Slots(NamedTuple):
    """The places in a purse of one resource's cash, and of its totals for this round."""

    cash: int
    earned: int
    spent: int
    outside: int
    """The income that counts for the team."""


class Overspent(Exception):
    """A step costs more than is in hand. The message says by how much."""


class Snapshot(NamedTuple):
    """A nation at the end of a round."""

    income: dict[tuple[str, str], float]
    """Expected, by resource and source."""
    spending: dict[tuple[str, str], float]
    army: dict[str, float]
    treasury: dict[str, Chances]
    earned: dict[str, Chances]
    spent: dict[str, Chances]
    outside: dict[str, Chances]
    army_value: Chances


class Account:
    def __init__(self, rulebook: NationRules, notes: Notes, position: Position) -> None:
        self.rulebook, self._notes = rulebook, notes
        self._width = width = len(rulebook.game.resources)
        size = width * len(_Slots._fields)
        self._slots = {
            resource: _Slots(*range(first, size, width))
            for first, resource in enumerate(rulebook.game.resources)
        }
        self._empty: Purse = (0,) * (size + 1)
        self.cases: Cases = {position: {self._empty: 1.0}}
        self.work = 0
        """A measure of the effort so far that, unlike the clock, is the same on every run."""
        self._income: dict[tuple[str, str], float] = defaultdict(float)
        self._spending: dict[tuple[str, str], float] = defaultdict(float)
        self._army: dict[str, float] = defaultdict(float)

    @property
    def is_certain(self) -> bool:
        return len(self.cases) == 1 and len(next(iter(self.cases.values()))) == 1

    @property
    def army(self) -> dict[str, float]:
        """The expected number of each unit."""
        return dict(self._army)

    def copy(self) -> "Account":
        """The same cases with blank books, on which to try orders."""
        other = Account(self.rulebook, Notes(), next(iter(self.cases)))
        other.cases = dict(self.cases)
        return other

    def apply(self, step: Step) -> None:
        """Carry out a step in every case."""
        after: Cases = {}
        for position, purses in self.cases.items():
            outcomes = step(position)
            self.work += _POSITION_WORK + len(purses) * len(outcomes)
            bill = outcomes[0].entries
            if len(outcomes) > 1 and bill and all(other.entries is bill for other in outcomes):
                paid: Cases = {}
                self._book(paid, purses, Outcome(position, bill))
                purses = paid[position]
                outcomes = [outcome._replace(entries=()) for outcome in outcomes]
            for outcome in outcomes:
                self._book(after, purses, outcome)
        self._settle(after)

    def apply_to_cash(self, prepare: Callable[[Position], Callable[[Cash], Outcome]]) -> None:
        """Carry out a step that depends on the money in hand."""
        after: Cases = {}
        for position, purses in self.cases.items():
            step = prepare(position)
            by_cash: dict[Purse, dict[Purse, float]] = {}
            for purse, chance in purses.items():
                by_cash.setdefault(purse[: self._width], {})[purse] = chance
            for cash, alike in by_cash.items():
                self._book(after, alike, step(dict(zip(self._slots, cash, strict=True))))
        self._settle(after)

    def chances(self, read: Callable[[Position], H]) -> dict[H, float]:
        """The chance of each answer to a question about the position."""
        found: dict[H, float] = defaultdict(float)
        for position, purses in self.cases.items():
            found[read(position)] += sum(purses.values())
        return dict(found)

    def likeliest(self, read: Callable[[Position], H], subject: str) -> H:
        """The most likely answer. If the dice decide it, the notes say so."""
        found = self.chances(read)
        if len(found) > 1:
            self._notes.approximate(f"the likeliest case stands for {subject}")
        return max(found, key=found.__getitem__)

    def cash(self) -> dict[tuple[float, ...], float]:
        """The chance of each treasury, as amounts in the order of the resources."""
        found: dict[tuple[float, ...], float] = defaultdict(float)
        for purses in self.cases.values():
            for purse, chance in purses.items():
                found[purse[: self._width]] += chance
        return dict(found)

    def close_round(self) -> Snapshot:
        """The round's figures. The next round starts with blank pages."""
        width, blank = self._width, self._empty[self._width : -1]
        columns: list[Chances] = [{} for _ in self._empty]
        for position, purses in self.cases.items():
            carried: dict[Purse, float] = {}
            for purse, chance in purses.items():
                for column, value in zip(columns, purse, strict=True):
                    column[value] = column.get(value, 0.0) + chance
                kept = (*purse[:width], *blank, purse[-1])
                carried[kept] = carried.get(kept, 0.0) + chance
            self.cases[position] = carried
        slots = self._slots.items()
        snapshot = Snapshot(
            income=dict(self._income),
            spending=dict(self._spending),
            army=dict(self._army),
            treasury={resource: columns[at.cash] for resource, at in slots},
            earned={resource: columns[at.earned] for resource, at in slots},
            spent={resource: columns[at.spent] for resource, at in slots},
            outside={resource: columns[at.outside] for resource, at in slots},
            army_value=columns[-1],
        )
        self._income.clear()
        self._spending.clear()
        return snapshot

    def _book(self, cases: Cases, purses: dict[Purse, float], outcome: Outcome) -> None:
        position, entries, units, share = outcome
        value = 0.0
        if units:
            position = self.rulebook.with_units(position, units)
            weight = share * sum(purses.values())
            for unit, count in units:
                self._army[unit] += weight * count
                value += count * self.rulebook.worth(unit)
        target = cases.setdefault(position, {})
        if entries or value:
            self.work += _ENTRY_WORK * len(purses)
        for purse, chance in purses.items():
            if entries or value:
                purse = self._entered(purse, entries, value, chance * share)
            target[purse] = target.get(purse, 0.0) + chance * share

    def _entered(
        self, old: Purse, entries: Sequence[Posting], value: float, chance: float
    ) -> Purse:
        purse = list(old)
        for kind, resource, name, amount in entries:
            cash, earned, spent, outside = self._slots[resource]
            if kind == "spending":
                if amount > purse[cash] + TINY:
                    raise Overspent(self._shortfall(resource, entries))
                self._spending[resource, name] += chance * amount
                purse[cash] = max(0, purse[cash] - amount)
                purse[spent] += amount
                continue
            amount = max(amount, -purse[cash])  # nobody loses more than is in hand
            self._income[resource, name] += chance * amount
            purse[cash] += amount
            purse[earned] += amount
            if kind == "income":
                purse[outside] += amount
        purse[-1] += value
        # Rounding lets cases merge that differ only by the order of their sums.
        return tuple([round(figure, 9) if figure % 1 else figure for figure in purse])

    def _shortfall(self, resource: str, entries: Sequence[Posting]) -> str:
        bill = [e for e in entries if e.kind == "spending" and e.resource == resource]
        least = min(cash[self._slots[resource].cash] for cash in self.cash())
        luck = "" if len(self.cash()) == 1 else " if the dice go badly"
        total = sum(entry.amount for entry in bill)
        digits = digits_apart(total, [least], 6)
        items = dict.fromkeys(any_name(self.rulebook.game, entry.label) for entry in bill)
        return (
            f"this costs {significant(total, digits)} {resource} "
            f"({', '.join(items)}), "
            f"but only {significant(least, digits)} are in hand{luck}."
        )

    def _settle(self, cases: Cases) -> None:
        # Rounding errors in the total would otherwise grow each time two nations pay each other.
        total = sum(sum(purses.values()) for purses in cases.values())
        if total != 1:
            for purses in cases.values():
                purses.update((purse, chance / total) for purse, chance in list(purses.items()))
        self.cases = cases
        if len(cases) > MOST_POSITIONS:
            self._thin(MOST_POSITIONS // 2)
        elif sum(map(len, cases.values())) > MOST_CASES:
            self._thin(MOST_CASES // 6)

    def _thin(self, points: int) -> None:
        """Keep the cases found at evenly spaced points of the total chance."""
        name = label(self.rulebook.game, "nations", self.rulebook.nation)
        self._notes.approximate(f"an evenly spaced sample stands for the many cases of {name}")
        kept: Cases = {}
        reached, taken = 0.0, 0
        for position, purses in self.cases.items():
            for purse in sorted(purses):
                reached += purses[purse]
                if hits := int(reached * points + 0.5) - taken:
                    kept.setdefault(position, {})[purse] = hits / points
                    taken += hits
        self.cases = kept
