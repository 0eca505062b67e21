"""The dice of one game."""

from collections.abc import Mapping
from enum import IntEnum, auto
from random import Random
from typing import TypeVar

from toolkit.game.position import MapPosition

T = TypeVar("T")


class Purpose(IntEnum):
    RESEARCH = auto()
    REPAIRS = auto()
    OVERFLIGHT = auto()
    RAID = auto()
    BATTLE = auto()
    INCOME = auto()


class Luck:
    """Each purpose has its own dice in each turn and place, so that two variants of the rules
    meet the same luck for as long as their games run alike."""

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._turn = (0, 0)
        self._streams: dict[tuple[int, int], Random] = {}

    def dice(self, position: MapPosition, purpose: Purpose, space: int = 0) -> Random:
        if self._turn != (turn := (position.round, position.nation)):
            self._turn, self._streams = turn, {}
        key = int(purpose), space
        if key not in self._streams:
            self._streams[key] = Random(hash((self._seed, *turn, *key)))
        return self._streams[key]


def drawn(chances: Mapping[T, float], dice: Random) -> T:
    return dice.choices(list(chances), list(chances.values()))[0]
