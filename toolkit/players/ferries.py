"""What a ship can pick up on its way to a zone, and the orders that carry it there."""

from collections.abc import Iterator
from typing import NamedTuple

from toolkit.game.abilities import NO_HOLD
from toolkit.game.atlas import LAND, SEA, Spaces, spaces_in
from toolkit.game.moving.sea import free_room, takes_cargo
from toolkit.game.orders import MoveOrder
from toolkit.game.position import OFF_MAP, Piece
from toolkit.players.outlook import Outlook
from toolkit.players.ways import Ways


class Voyage(NamedTuple):
    ship: Piece
    port: int
    """The zone in which it loads."""
    boarding: list[Piece]
    zone: int

    @property
    def cargo(self) -> list[Piece]:
        """All that it could land."""
        return _own_cargo(self.ship) + self.boarding


def _own_cargo(ship: Piece) -> list[Piece]:
    return [piece for piece in ship.cargo if piece.owner == ship.owner and not piece.done]


class Ferries:
    def __init__(self, outlook: Outlook, ways: Ways, troops: list[Piece]) -> None:
        """`troops` are those that may be fetched. Take them from `ashore` as they are used."""
        self._outlook, self._ways, self._position = outlook, ways, outlook.position
        position, atlas = outlook.position, outlook.atlas
        self._holds = position.abilities[outlook.nation].holds(LAND)
        self.ships = [
            ship
            for ship in outlook.own
            if atlas.domain[ship.kind] == SEA
            and not ship.done
            and any(position.traits(ship).room[hold] for hold in self._holds)
            and position.works(ship)
        ]
        self.ashore: dict[int, list[Piece]] = {}
        for piece in troops if self.ships else ():
            traits = position.traits(piece)
            is_fresh = not (piece.moved or piece.aboard or piece.done) and piece.reach
            may_board = traits.hold != NO_HOLD and traits.allowed & atlas.sea
            if is_fresh and may_board and not traits.non_combat:
                self.ashore.setdefault(piece.at, []).append(piece)
        for pieces in self.ashore.values():
            pieces.sort(key=lambda piece: -outlook.sense(piece).hits.attack)
        self._ports: dict[tuple[int, int, int, int], list[tuple[int, int, Spaces]]] = {}

    def zones(self, ship: Piece) -> Spaces:
        return self._ways.reach(ship) | 1 << ship.at

    def drop(self, piece: Piece) -> None:
        if piece in self.ashore.get(piece.at, ()):
            self.ashore[piece.at].remove(piece)

    def voyage(
        self,
        ship: Piece,
        zone: int,
        taken: set[Piece],
        goal: float = float("inf"),
        is_going_far: bool = False,
    ) -> Voyage:
        """It fetches the fullest load, from the shore that is furthest from the front.

        Troops come only if the heading of their `goal` is better than staying, and on a voyage of
        several turns only if they are stranded.
        """
        best, stranded = Voyage(ship, ship.at, [], zone), self._outlook.headings.stranded
        room = {hold: free_room(self._position, ship, hold) for hold in self._holds}
        if not (any(room.values()) and takes_cargo(self._position, ship)) or ship.has_fought:
            return best
        for shore, port, onward in self._ports_of(ship):
            is_wanted = self.worth_ashore(shore) < goal and (
                stranded >> shore & 1 or not is_going_far
            )
            if is_wanted and onward >> zone & 1:
                load = self._load(dict(room), [p for p in self.ashore[shore] if p not in taken])
                if len(load) > len(best.boarding):
                    best = Voyage(ship, port, load, zone)
                if len(load) > 1:
                    break
        return best

    def worth_ashore(self, space: int) -> float:
        """The heading of troops there without a ship. The stranded gain nothing by theirs."""
        headings = self._outlook.headings
        if headings.stranded >> space & 1:
            return headings.troops[space] - self._outlook.weights.stranding
        return headings.ashore[space] + 1.5

    def orders(self, voyage: Voyage, shore: int = OFF_MAP) -> Iterator[MoveOrder]:
        ship, port, boarding, zone = voyage
        if port != ship.at:
            yield self._sail(ship, port)
        if boarding:
            numbers = tuple(piece.number for piece in boarding)
            yield MoveOrder(numbers, (boarding[0].at, port), (ship.number,) * len(boarding))
        if zone != ship.at:
            yield self._sail(ship, zone)
        landing = [piece.number for piece in _own_cargo(ship)]
        if shore != OFF_MAP and landing:
            yield MoveOrder(tuple(landing), (zone, shore))

    def _sail(self, ship: Piece, zone: int) -> MoveOrder:
        return MoveOrder((ship.number,), self._ways.path(ship, zone))

    def _ports_of(self, ship: Piece) -> list[tuple[int, int, Spaces]]:
        """Each shore with troops that it can call at, the zone there, and where it can go on to."""
        key = ship.owner, ship.kind, ship.at, ship.reach - ship.moved
        if key not in self._ports:
            atlas, outlook, found, seen = self._outlook.atlas, self._outlook, [], 0
            rings, through = self._ways.rings(ship), self._ways.terrain(ship).through
            for steps, ring in enumerate(rings):
                for port in spaces_in(ring & ~seen & through & ~outlook.blocked):
                    shores = [n for n in atlas.neighbours[port] if n in self.ashore]
                    if shores:
                        onward = self._ways.reach(ship, port, len(rings) - 1 - steps) | 1 << port
                        found += [(shore, port, onward) for shore in shores]
                seen = ring
            headings = outlook.headings.troops
            self._ports[key] = sorted(found, key=lambda entry: headings[entry[0]])
        return self._ports[key]

    def _load(self, room: dict[int, float], waiting: list[Piece]) -> list[Piece]:
        """The strongest, and then whatever still fits."""
        load = []
        for piece in waiting:
            traits = self._position.traits(piece)
            if traits.size <= room[traits.hold]:
                room[traits.hold] -= traits.size
                load.append(piece)
        return load
