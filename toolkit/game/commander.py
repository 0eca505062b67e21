"""What the engine asks of whoever plays a nation."""

from collections.abc import Iterable
from typing import Protocol

from toolkit.combat.roles import Role
from toolkit.game.orders import BattleOrders, BothSides, Order, TurnPhase
from toolkit.game.position import MapPosition, Piece


class Commander(Protocol):
    def decide(self, position: MapPosition, phase: TurnPhase) -> Iterable[Order]:
        """The orders of `position.nation`. Each is carried out before the next is taken."""

    def battle_orders(self, position: MapPosition, space: int, side: Role) -> BattleOrders: ...

    def sorties(self, position: MapPosition, space: int, ready: list[Piece]) -> list[Piece]:
        """Those of some units near a battle that join its defence."""

    def retreat(
        self, position: MapPosition, space: int, side: Role, forces: BothSides, ways: list[int]
    ) -> int | None:
        """One of the `ways` out, or None to fight on."""

    def takes_back(
        self, position: MapPosition, space: int, side: Role, before: BothSides, after: BothSides
    ) -> bool:
        """Whether to undo the first round's losses and leave, where a rule allows that."""
