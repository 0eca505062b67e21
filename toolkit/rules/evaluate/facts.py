"""The facts of a moment."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from toolkit.rules.model.game import Game


@dataclass(frozen=True)
class Facts:
    """What conditions and formulas can read, as seen by the holder of a rule."""

    game: Game
    nation: str | None = None
    held: Mapping[str, int] = field(default_factory=dict)
    others_hold: Mapping[str, int] = field(default_factory=dict)
    game_round: int = 1
    counters: Mapping[str, float] = field(default_factory=dict)
    units: Mapping[str, float] = field(default_factory=dict)
    enemy_units: Mapping[str, float] = field(default_factory=dict)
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

    damaged: Mapping[str, float] = field(default_factory=dict)
    killed: Mapping[str, float] = field(default_factory=dict)
    bought: Mapping[str, float] = field(default_factory=dict)
    income: Mapping[tuple[str, str], float] = field(default_factory=dict)
    """This round's income so far, by resource and source."""
    objectives: Mapping[str, float] = field(default_factory=dict)
    """The number of objectives met, by nation."""
    territories: Collection[str] = ()
    """The named territories held."""
    sites: Collection[tuple[str, int]] = ()
    """The asset and level of each site held."""
    capital_lost: Mapping[str, int] = field(default_factory=dict)
