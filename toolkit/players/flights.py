"""Where aircraft can strike and still land, on land or on a carrier that waits for them."""

from collections.abc import Collection

from toolkit.combat.roles import ATTACKER
from toolkit.game.abilities import NO_HOLD
from toolkit.game.atlas import AIR, SEA, Spaces
from toolkit.game.position import Piece
from toolkit.players.outlook import Outlook
from toolkit.players.ways import Ways


class Flights:
    def __init__(self, outlook: Outlook, ways: Ways) -> None:
        self._outlook, self._ways, self._position = outlook, ways, outlook.position
        self._homeward: dict[tuple[int, int], list[Spaces]] = {}
        self._by_land: dict[tuple[int, int, int, int], Spaces] = {}
        self.carrier: dict[Piece, Piece] = {}
        """For each aircraft at sea, the own ship that it counts on."""
        self.held: set[Piece] = set()
        """The carriers that wait where they are."""
        position, atlas = outlook.position, outlook.atlas
        afloat = [p for p in outlook.own if atlas.domain[p.kind] == AIR and atlas.is_sea[p.at]]
        for zone in dict.fromkeys(piece.at for piece in afloat):
            ships = [
                s
                for s in outlook.own
                if s.at == zone and atlas.domain[s.kind] == SEA and position.works(s)
            ]
            guests = [
                p
                for p in position.friends(zone, outlook.nation)
                if atlas.domain[p.kind] == AIR and p not in afloat
            ]
            room = {ship: list(position.traits(ship).room) for ship in ships if not guests}
            for piece in (piece for piece in afloat if piece.at == zone):
                traits = position.traits(piece)
                for ship, free in room.items() if traits.hold != NO_HOLD else ():
                    if free[traits.hold] >= traits.size:
                        free[traits.hold] -= traits.size
                        self.carrier[piece] = ship
                        break

    def targets(self, piece: Piece) -> Spaces:
        return self.by_land(piece) | self._from_deck(piece)

    def able(self, aircraft: list[Piece], target: int, free: Collection[Piece]) -> list[Piece]:
        """Those that are worth sending and can still land, the ones with the least range first."""
        at_sea = self._outlook.atlas.is_sea[target]

        def can_land(piece: Piece) -> bool:
            ship = self.ship_needed(piece, target)
            return ship is None or ship in free or ship in self.held

        armed = [p for p in aircraft if self._outlook.sense(p).hits.of(ATTACKER, at_sea)]
        return sorted(
            filter(can_land, armed), key=lambda piece: (piece.reach, piece in self.carrier)
        )

    def ship_needed(self, piece: Piece, target: int) -> Piece | None:
        return None if self.by_land(piece) >> target & 1 else self.carrier[piece]

    def by_land(self, piece: Piece) -> Spaces:
        left = piece.reach - piece.moved
        key = piece.owner, piece.kind, piece.at, left
        if key not in self._by_land:
            rings, homeward, found = self._ways.rings(piece), self._rings_to_land(piece), 0
            for steps, ring in enumerate(rings):
                found |= ring & homeward[min(left - steps, len(homeward) - 1)]
            self._by_land[key] = found
        return self._by_land[key]

    def _from_deck(self, piece: Piece) -> Spaces:
        if piece not in self.carrier or self._outlook.hostile[piece.at]:
            return 0
        return self._ways.rings(piece, steps=(piece.reach - piece.moved) // 2)[-1]

    def _rings_to_land(self, piece: Piece) -> list[Spaces]:
        key = piece.owner, piece.kind
        if key not in self._homeward:
            airspace = self._ways.terrain(piece).through
            rings = [edge := self._position.turn.airfields & airspace]
            for _ in range(min(4, piece.reach // 2 + 1)):
                edge = self._outlook.atlas.beside(edge) & airspace & ~rings[-1]
                rings.append(rings[-1] | edge)
            self._homeward[key] = rings
        return self._homeward[key]
