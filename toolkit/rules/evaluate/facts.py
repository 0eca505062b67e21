"""The facts of a moment."""

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from toolkit.rules.model.game import Game

_NONE: Mapping[Any, Any] = {}


class Facts(NamedTuple):
    """What conditions and formulas can read, as seen by the holder of a rule."""

    game: Game
    nation: str | None = None
    held: Mapping[str, int] = _NONE
    others_hold: Mapping[str, int] = _NONE
    game_round: int = 1
    counters: Mapping[str, float] = _NONE
    units: Mapping[str, float] = _NONE
    enemy_units: Mapping[str, float] = _NONE
    this: str | None = None
    """The unit that `self` means."""

    side: str | None = None
    domain: str | None = None
    battle_round: int | None = None
    tags: Collection[str] = ()
    options: Collection[str] = ()
    route: str | None = None
    outcomes: Collection[str] = ()
    is_damaged: bool = False
    enemy_holds: Mapping[str, int] = _NONE

    damaged: Mapping[str, float] = _NONE
    killed: Mapping[str, float] = _NONE
    bought: Mapping[str, float] = _NONE
    income: Mapping[tuple[str, str], float] = _NONE
    """This round's income so far, by resource and source."""
    objectives: Mapping[str, float] = _NONE
    """The number of objectives met, by nation."""
    territories: Collection[str] = ()
    """The named territories held."""
    sites: Collection[tuple[str, int]] = ()
    """The asset and level of each site held."""
    capital_lost: Mapping[str, int] = _NONE
