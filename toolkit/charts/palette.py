"""Colours that can be told apart with colour blindness, on a light page or a dark one."""

from collections.abc import Hashable, Iterable
from itertools import cycle
from typing import TypeVar

Id = TypeVar("Id", bound=Hashable)

# The first six are Okabe and Ito's. Each later one is the mid-tone farthest from all before it,
# for whichever kind of colour blindness sees the least difference.
PALETTE = (
    *("#0072b2", "#d55e00", "#009e73", "#e69f00", "#cc79a7", "#56b4e9"),
    *("#884422", "#99bb66", "#445555", "#8877ee", "#ddaaaa", "#991188"),
    *("#888844", "#995588", "#6644bb", "#aa4411", "#775544", "#77cc88"),
    *("#bbaa44", "#cc6666", "#99bbdd", "#7799ee", "#bb77bb", "#115588"),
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
