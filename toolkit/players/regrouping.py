"""The non-combat move: who is still free, where each could go, and the moves decided so far."""

from collections.abc import Iterator

from toolkit.game.atlas import AIR, LAND, SEA, Spaces
from toolkit.game.orders import MoveOrder
from toolkit.game.position import Piece
from toolkit.players.ferries import Ferries, Voyage
from toolkit.players.odds import Host
from toolkit.players.outlook import Outlook
from toolkit.players.ways import Ways


class Regrouping:
    def __init__(self, outlook: Outlook, coming: list[Host]) -> None:
        self.outlook, self.atlas, self.position = outlook, outlook.atlas, outlook.position
        self.ways = Ways(outlook)
        self.free: dict[str, dict[Piece, Spaces]] = {LAND: {}, SEA: {}, AIR: {}}
        """By domain, those that have no orders yet, each with where it could end the turn."""
        self.settled = [there + new for there, new in zip(outlook.friendly, coming, strict=True)]
        """What each space will have, without the free pieces."""
        self.cargo = list(outlook.afloat)
        self.bound: dict[Piece, int] = {}
        self.voyages: list[tuple[Voyage, int]] = []
        fields = self.position.turn.airfields
        for piece in outlook.own:
            domain = self.atlas.domain[piece.kind]
            if piece.aboard or (domain != AIR and (piece.done or piece.reach <= piece.moved)):
                continue
            if domain == LAND and self._stands_guard(piece):
                continue
            reach = self.ways.reach(piece) | 1 << piece.at
            self.free[domain][piece] = reach & (fields | self.atlas.sea) if domain == AIR else reach
            self.settled[piece.at] -= outlook.host(piece)
            if piece.cargo:
                self.cargo[piece.at] -= sum(map(outlook.cost, piece.cargo))
        self.ferries = Ferries(outlook, self.ways, list(self.free[LAND]))

    def _stands_guard(self, piece: Piece) -> bool:
        """One of each kind that cannot attack stays with a factory. Kinds with a limit all stay."""
        position = self.position
        if position.traits(piece).crowd:
            return True
        if self.outlook.sense(piece).hits.attack:
            return False
        there = position.stacks[piece.at]
        is_first = next(other for other in there if other.kind == piece.kind) is piece
        return is_first and any(position.traits(other).produces for other in there)

    def able(self, domain: str, space: int) -> list[Piece]:
        return [piece for piece, reach in self.free[domain].items() if reach >> space & 1]

    def send(self, piece: Piece, space: int) -> None:
        del self.free[self.atlas.domain[piece.kind]][piece]
        self.ferries.drop(piece)
        self.bound[piece] = space
        self.settled[space] += self.outlook.host(piece)
        if piece.cargo:
            self.cargo[space] += sum(map(self.outlook.cost, piece.cargo))

    def send_all(self, pieces: list[Piece], space: int) -> None:
        for piece in pieces:
            self.send(piece, space)

    def ending_in(self, zone: int) -> list[Piece]:
        """The side's ships and aircraft that are sure to end the turn in a zone."""
        there = self.position.friends(zone, self.outlook.nation)
        stay = [
            p for p in there if not (p in self.bound or p in self.free[SEA] or p in self.free[AIR])
        ]
        return stay + [piece for piece, space in self.bound.items() if space == zone]

    def is_ferry(self, ship: Piece) -> bool:
        """A warship that could carry troops is one only while it does."""
        return ship in self.ferries.ships and bool(
            ship.cargo or not self.outlook.sense(ship).hits.attack_at_sea
        )

    def risk(self, space: int, more: Host = 0) -> float:
        return self.outlook.risk(space, self.settled[space] + more, cargo=self.cargo[space])

    def orders(self) -> Iterator[MoveOrder]:
        """Carriers are in place before aircraft fly to them."""
        for voyage, shore in self.voyages:
            yield from self.ferries.orders(voyage, shore)
        moves: dict[tuple[int, int, int, int], list[Piece]] = {}
        for piece, space in self.bound.items():
            if space != piece.at:
                alike = piece.kind, piece.at, piece.reach - piece.moved, space
                moves.setdefault(alike, []).append(piece)
        for domain in (SEA, LAND, AIR):
            for (kind, _, _, space), pieces in moves.items():
                if self.atlas.domain[kind] == domain:
                    path = self.ways.path(pieces[0], space)
                    yield MoveOrder(tuple(piece.number for piece in pieces), path)
