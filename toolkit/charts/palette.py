"""Colours that can be told apart with colour blindness, on a light page or a dark one."""

from collections.abc import Hashable, Iterable
from itertools import cycle
from typing import TypeVar

Id = TypeVar("Id", bound=Hashable)

# The first six are Okabe and Ito's.
PALETTE = (
    *("#0072b2", "#d55e00", "#009e73", "#e69f00", "#cc79a7", "#56b4e9"),
    *("#7a5c45", "#8866ff", "#aabb99", "#bb2255", "#44ddcc", "#999933"),
    *("#775599", "#ff8877", "#5544ee", "#cc99ff", "#337711", "#88cc55"),
    *("#aa33bb", "#667788", "#ee3377", "#3399aa", "#bb3311", "#ddaacc"),
)
GOOD, BAD, NEUTRAL = PALETTE[0], PALETTE[1], "#8b9099"


def colours(ids: Iterable[Id]) -> dict[Id, str]:
    """A colour for each id, by position.

    Pass all of a ruleset's nations, not only those drawn, and each keeps its colour in every chart.
    """
    return dict(zip(dict.fromkeys(ids), cycle(PALETTE)))


def faint(colour: str, opacity: float = 0.18) -> str:
    """A see-through form of a `#rrggbb` colour."""
    red, green, blue = bytes.fromhex(colour.removeprefix("#"))
    return f"rgba({red},{green},{blue},{opacity})"
