"""What a roll gives, beyond a hit on a number or less: faces, opposed dice and results tables."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from functools import cache
from itertools import pairwise
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from toolkit.rules.model.fields import Count, DieSides, Flag, Limits, Node, Quantity, Selector, Text
from toolkit.text.words import listed

FewResults = Annotated[int, Limits(0, 100, whole=True)]
NO_EFFECT = ("-", "–", "—", "•")
"""Cells that need no entry under `results`."""

_SPAN = re.compile(r"([-−]?\d{1,4})(?:\s*[-–]\s*([-−]?\d{1,4}))?")
_RATIO = re.compile(r"(\d+(?:\.\d+)?)(?:\s*[-:/]\s*(\d+(?:\.\d+)?))?")
_DIFFERENCE = re.compile(r"[-−+]?\d+(?:\.\d+)?")


@cache
def span_of(heading: str) -> range:
    """The rolls that a heading such as `3` or `4-6` stands for."""
    if match := _SPAN.fullmatch(heading.strip()):
        low, high = (int(end.replace("−", "-")) for end in (match[1], match[2] or match[1]))
        if low <= high:
            return range(low, high + 1)
    raise ValueError(
        f"{heading!r} is not a roll. Write a number such as 3, or a range such as 4-6."
    )


def rolls_listed(headings: Iterable[str]) -> set[int]:
    rolls: set[int] = set()
    for heading in headings:
        if twice := rolls.intersection(span_of(heading)):
            raise ValueError(f"A roll of {min(twice)} is listed twice. Keep one of the two.")
        rolls.update(span_of(heading))
    return rolls


def first_gap(rolls: set[int], lowest: int, highest: int) -> int | None:
    """The first roll that is missing, among those that can fall and between those listed."""
    whole = range(min([lowest, *rolls]), max([highest, *rolls]) + 1)
    return next((roll for roll in whole if roll not in rolls), None)


class DieFace(Node):
    """What some faces of a die give. With nothing here, they miss."""

    hits: FewResults = 0
    """The hits that they score."""
    retreats: FewResults = 0
    """The enemy units that they drive out of the battle, once the hits are taken."""
    at: Selector = ()
    """The only units that they affect. All that the shot can hit, if left out."""

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        if self.at and not (self.hits or self.retreats):
            raise ValueError("These faces have targets but no effect. Give `hits` or `retreats`.")
        return self


class Opposed(Node):
    """Each side sorts its dice. They are paired from the top, and the lower of a pair is hit."""

    ties: Literal["defender", "attacker", "both", "nobody"]
    """Who scores a hit with a pair of equal dice."""
    unpaired: Literal["miss", "hit"] = "miss"
    """What the dice do that the enemy has too few to answer."""


class Toll(Node):
    """What one side suffers."""

    hits: Count = 0
    """Hit points that it loses."""
    share: Annotated[float, Limits(0, 1)] = 0
    """The share of its hit points that it loses besides, rounded up. With 1 it is destroyed."""
    matches: Quantity = 0
    """An exchange: it loses at least so many times the strength that the enemy lost."""
    retreats: Flag = False
    """Whether its survivors must leave, which ends the battle."""


class TableResult(Node):
    """What a code in a cell means."""

    name: Text = ""
    """What the code stands for."""
    attacker: Toll = Toll()
    """What the attacker suffers."""
    defender: Toll = Toll()
    """What the defender suffers."""


class ResultsTable(Node):
    """One roll settles the step for both sides, in the column of their summed strengths."""

    by: Literal["ratio", "difference"] = "ratio"
    """How the attacker's strength is set against the defender's. A figure between two columns
    takes the lower, and one beyond the table takes the nearest."""
    dice: Annotated[int, Limits(1, 10, whole=True)] = 1
    """The dice that are added up for the roll."""
    die: DieSides | None = None
    """Their sides, if not the game's."""
    rows: dict[str, dict[str, Text]] = Field(min_length=1)
    """The codes, by roll and column. A cell may hold several, such as `A1 DR`, or `-` for none."""
    results: dict[str, TableResult] = Field(default_factory=dict)
    """What each code means."""

    @property
    def columns(self) -> list[str]:
        """From the attacker's worst to its best."""
        headings = dict.fromkeys(heading for row in self.rows.values() for heading in row)
        return sorted(headings, key=self.threshold)

    def threshold(self, heading: str) -> float:
        """The least ratio or difference that takes a column."""
        return threshold_of(heading.strip(), self.by)

    def odds(self, attack: float, defence: float) -> float:
        if self.by == "difference":
            return attack - defence
        return attack / defence if defence else float("inf")

    def column(self, attack: float, defence: float, shift: int = 0) -> str:
        columns = self.columns
        place = bisect_right(columns, self.odds(attack, defence) + 1e-9, key=self.threshold) - 1
        return columns[min(max(max(place, 0) + shift, 0), len(columns) - 1)]

    def cell(self, column: str, roll: int) -> str:
        """A roll beyond the rows takes the nearest."""
        rows = sorted(self.rows, key=lambda heading: span_of(heading).start)
        row = next((heading for heading in rows if roll < span_of(heading).stop), rows[-1])
        return self.rows[row][column]

    def codes(self, cell: str) -> list[str]:
        if cell in self.results:
            return [cell]
        parts = re.split(r"[\s,/+]+", cell)
        return [code for code in parts if code in self.results or code not in ("", *NO_EFFECT)]

    def tolls(self, cell: str) -> tuple[Toll, Toll]:
        """All that a cell does to the attacker, and to the defender."""
        results = [self.results[code] for code in self.codes(cell)]
        return _summed([r.attacker for r in results]), _summed([r.defender for r in results])

    def fault(self, game_die: int) -> tuple[tuple[str, ...], str] | None:
        """The first thing that keeps the table from being read, and where it is."""
        try:
            rolls, columns = rolls_listed(self.rows), self.columns
        except ValueError as error:
            return ("rows",), str(error)
        if not columns:
            return ("rows",), "The table has no column. Give each row a cell, such as `1:1: -`."
        for one, other in pairwise(columns):
            if self.threshold(one) == self.threshold(other):
                return ("rows",), f"The columns {one!r} and {other!r} are the same. Keep one."
        if (gap := first_gap(rolls, self.dice, self.dice * (self.die or game_die))) is not None:
            return ("rows",), f"No row says what a roll of {gap} gives. Add one."
        for roll, row in self.rows.items():
            for column in columns:
                if problem := self._cell_fault(row.get(column, "")):
                    return ("rows", roll, column), problem
        return None

    def _cell_fault(self, cell: str) -> str | None:
        if not cell.strip():
            return "This cell is missing. Write a result, or - for no effect."
        for code in self.codes(cell):
            if code not in self.results:
                known = listed([*self.results, "-"], 12)
                return f"{code!r} is not a result. Write one of {known}, or add it to the results."
        if all(toll.retreats for toll in self.tolls(cell)):
            return "This makes both sides retreat, so nobody holds the ground. Let one stay."
        return None


@cache
def threshold_of(heading: str, by: str) -> float:
    if by == "difference":
        if _DIFFERENCE.fullmatch(heading):
            return float(heading.replace("−", "-"))
        raise ValueError(f"The column {heading!r} is not a difference. Write one like -2 or +3.")
    if (match := _RATIO.fullmatch(heading)) and (defence := float(match[2] or 1)):
        return float(match[1]) / defence
    raise ValueError(f"The column {heading!r} is not a ratio. Write one like 1:2 or 3:1.")


def _summed(tolls: list[Toll]) -> Toll:
    if len(tolls) == 1:
        return tolls[0]
    return Toll.model_construct(
        hits=sum(toll.hits for toll in tolls),
        share=min(1, sum(toll.share for toll in tolls)),
        matches=sum(toll.matches for toll in tolls),
        retreats=any(toll.retreats for toll in tolls),
    )
