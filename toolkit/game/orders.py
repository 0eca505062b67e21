"""What a commander may order and is asked. Spaces, nations and kinds of unit go by number."""

from collections.abc import Mapping
from enum import Enum
from typing import NamedTuple

from toolkit.rules import RulesError


class TurnPhase(Enum):
    BID = "bid"
    DECLARE = "start of the round"
    RESEARCH = "research"
    PURCHASE = "purchases"
    COMBAT_MOVE = "combat move"
    NONCOMBAT_MOVE = "non-combat move"
    PLACE = "placement"


class IllegalOrder(RulesError):
    """An order that the rules do not allow. The position is as it was before."""


class BidOrder(NamedTuple):
    """Buy a unit from the team's bid, and place it at once."""

    nation: int
    kind: int
    space: int


class JoinOrder(NamedTuple):
    """Give up this round's own moves, for moves in an ally's turn."""

    partner: int


class ResearchOrder(NamedTuple):
    techs: tuple[str, ...] = ()
    dice: int = 1
    """Kept and free ones included."""
    copies: tuple[str, ...] = ()


class BuyOrder(NamedTuple):
    """All of a turn's units, by kind."""

    units: Mapping[int, int]


class AssetOrder(NamedTuple):
    build: Mapping[str, int]
    upgrade: Mapping[str, int]


class RepairOrder(NamedTuple):
    piece: int
    points: int = 0
    """Of raid damage. With 0, the unit's hit points are mended."""


class MoveOrder(NamedTuple):
    """Cargo goes with its ship, whether it is listed or not."""

    pieces: tuple[int, ...]
    path: tuple[int, ...]
    onto: tuple[int, ...] = ()
    """For boarding: a ship for each land unit. If empty, any with room."""
    mission: str | None = None
    """The raid that the aircraft fly where they arrive."""
    target: int | None = None
    """The piece that the raid strikes. If left out, the first that it may."""
    route: str | None = None
    """The route by which the land units are dropped."""


class LaunchOrder(NamedTuple):
    """Strike from where a unit stands."""

    piece: int
    mission: str
    target: int


class PlaceOrder(NamedTuple):
    pieces: tuple[int, ...]
    space: int


Order = (
    BidOrder
    | JoinOrder
    | ResearchOrder
    | BuyOrder
    | AssetOrder
    | RepairOrder
    | MoveOrder
    | LaunchOrder
    | PlaceOrder
)


class BattleOrders(NamedTuple):
    """How a side goes into a battle."""

    engage: bool = True
    """Whether to attack ships that could be sailed past."""
    submerge: bool = False
    keep_land: int = 0
    loss_order: tuple[int, ...] = ()


class Fighters(NamedTuple):
    """Units of one kind that are still in a battle."""

    owner: int
    kind: int
    units: int
    hit_points: int
    """Of them all."""


BothSides = tuple[list[Fighters], list[Fighters]]
"""The attackers, and then the defenders."""
