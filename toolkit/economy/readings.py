"""What the formulas and conditions of a rule look at."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from toolkit.rules.model.amounts import Formula
from toolkit.rules.model.conditions import When
from toolkit.rules.model.fields import NOT
from toolkit.rules.references import nodes

CONSTANT = frozenset({"parameter", "table", "sum"})
"""Readings that are the same at every moment."""
_CONDITIONS = {"own": "units", "has": "level", "others_have": "others", "counter": "counter"}


@dataclass
class Readings:
    """The kinds of figure read, each with the names that it is read for."""

    kinds: dict[str, list[tuple[str, ...]]] = field(default_factory=dict)

    def __contains__(self, kind: str) -> bool:
        return kind in self.kinds

    def names(self, kind: str) -> list[str]:
        return [name.removeprefix(NOT) for names in self.kinds.get(kind, ()) for name in names]


def readings(*values: object) -> Readings:
    """What any of these effects, conditions or amounts read."""
    found = Readings()
    for _, node in nodes(values):
        if isinstance(node, Formula):
            subject = getattr(node, node.reads)
            names = (subject,) if isinstance(subject, str) else subject
            is_named = node.reads not in ("sum", "game_round")
            found.kinds.setdefault(node.reads, []).append(names if is_named else ())
        elif isinstance(node, When):
            for key, kind in _CONDITIONS.items():
                for name in getattr(node, key):
                    found.kinds.setdefault(kind, []).append((name.removeprefix(NOT),))
    return found


def joined(parts: Iterable[Readings]) -> Readings:
    found = Readings()
    for part in parts:
        for kind, names in part.kinds.items():
            found.kinds.setdefault(kind, []).extend(names)
    return found


def has_dice(amount: object) -> bool:
    if isinstance(amount, Formula):
        return any(map(has_dice, (amount.times, amount.plus, *(amount.sum or ()))))
    return isinstance(amount, str)
