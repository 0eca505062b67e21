"""What effects, conditions and amounts read. Every engine that needs to know asks here."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from toolkit.rules.addresses import Path
from toolkit.rules.model.amounts import Formula
from toolkit.rules.model.conditions import FIGURES_TESTED, When
from toolkit.rules.model.effects.base import BaseEffect
from toolkit.rules.model.fields import NOT, Node
from toolkit.rules.references import nodes

_CONSTANT = frozenset({"parameter", "table", "sum"})
_SECTIONS = {"parameter": "parameters", "table": "tables", "counter": "counters"}


class Reading(NamedTuple):
    """One figure that is read.

    It is named as in a formula, or is `others` or `enemy_level` for a test of what other nations or
    the enemy hold, or `abroad` where an effect works on their techs.
    """

    figure: str
    names: tuple[str, ...] = ()
    """What it is read for, such as a selector."""
    is_test: bool = False
    """Whether all that counts is that it is above zero."""


@dataclass(frozen=True)
class Reads:
    readings: tuple[Reading, ...] = ()
    turning_points: frozenset[int] = frozenset()
    """The game rounds in which a condition on the round begins or ceases to hold."""

    @cached_property
    def figures(self) -> frozenset[str]:
        return frozenset(reading.figure for reading in self.readings)

    def __contains__(self, figure: str) -> bool:
        return figure in self.figures

    def varies_only_with(self, *figures: str) -> bool:
        """Whether all else that is read is the same at every moment."""
        return self.figures <= _CONSTANT.union(figures)

    def selectors(self, figure: str) -> list[tuple[str, ...]]:
        return [reading.names for reading in self.readings if reading.figure == figure]

    def names(self, figure: str) -> list[str]:
        return [name.removeprefix(NOT) for names in self.selectors(figure) for name in names]

    @property
    def paths(self) -> list[Path]:
        """The addresses of the parameters, tables and counters that are read."""
        return [(at, name) for figure, at in _SECTIONS.items() for name in self.names(figure)]


def reads(*values: object) -> Reads:
    """What is read anywhere in these effects, entries, conditions or amounts."""
    parts = [node for _, node in nodes(values)]
    conditions = [node for node in parts if isinstance(node, When)]
    starts = {when.from_round for when in conditions if when.from_round}
    ends = {when.until_round + 1 for when in conditions if when.until_round}
    readings = tuple(reading for node in parts for reading in _own_readings(node))
    return Reads(readings, frozenset(starts | ends))


def together(parts: Iterable[Reads]) -> Reads:
    listed = list(parts)
    return Reads(
        tuple(reading for part in listed for reading in part.readings),
        frozenset(point for part in listed for point in part.turning_points),
    )


def _own_readings(node: Node) -> Iterator[Reading]:
    if isinstance(node, Formula):
        subject = () if node.reads in ("sum", "game_round") else getattr(node, node.reads)
        yield Reading(node.reads, (subject,) if isinstance(subject, str) else subject)
        if node.row and node.column:  # either may be a parameter that names the heading
            yield Reading("parameter", (node.row, node.column))
    elif isinstance(node, When):
        for test, figure in FIGURES_TESTED.items():
            for name in getattr(node, test):
                yield Reading(figure, (name.removeprefix(NOT),), is_test=True)
    elif isinstance(node, BaseEffect):
        yield from (Reading(figure, names) for figure, names in node.implied_reads.items())
