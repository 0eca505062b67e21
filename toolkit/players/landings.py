"""Who could attack a shore from the sea, and what the voyage would risk."""

from toolkit.game.atlas import SEA, Spaces, spaces_in
from toolkit.game.moving.sea import is_warship
from toolkit.game.position import Piece
from toolkit.players.cover import cover
from toolkit.players.detachments import Attack, Detachment
from toolkit.players.ferries import Ferries, Voyage
from toolkit.players.odds import Host
from toolkit.players.outlook import Outlook


class Landings:
    def __init__(
        self,
        outlook: Outlook,
        ferries: Ferries,
        coming: list[Host],
        reach: dict[Piece, Spaces],
        attacks: dict[int, Attack],
    ) -> None:
        """`reach` and `attacks` are the offensive's own, and change as it is planned."""
        self.outlook, self.atlas, self.position = outlook, outlook.atlas, outlook.position
        self.ferries, self._coming, self.reach, self.attacks = ferries, coming, reach, attacks
        self._best_shore: dict[Piece, float] = {}

    def possible(
        self, target: int, so_far: Attack | None, taken: set[Piece]
    ) -> tuple[list[Detachment], list[Piece]]:
        """Those from the one zone that most ships can reach, and the warships that can."""
        outlook, position, ferries = self.outlook, self.position, self.ferries
        free = [ship for ship in ferries.ships if ship in self.reach]
        zones = [
            zone
            for zone in self.atlas.neighbours[target]
            if self.atlas.is_sea[zone] and self._is_clear(zone)
        ]
        used = [d.voyage.zone for d in so_far.detachments if d.voyage] if so_far else []
        best: tuple[float, list[Detachment], list[Piece]] = (0, [], [])
        for zone in used[:1] or zones:
            found, busy = [], set(taken)
            for ship in free:
                if ferries.zones(ship) >> zone & 1:
                    voyage = ferries.voyage(ship, zone, busy)
                    cargo = voyage.cargo
                    if cargo and all(self._may_storm(piece, target) for piece in cargo):
                        busy.update(cargo)
                        found.append(self._detachment(voyage, cargo, target))
            if not found:
                continue
            warships = [
                ship
                for ship, reach in self.reach.items()
                if reach >> zone & 1
                and is_warship(position, ship)
                and not ship.cargo
                and ship not in free
            ]
            warships.sort(key=lambda ship: -outlook.sense(ship).bombard)
            found.sort(key=lambda detachment: -len(detachment.pieces))
            score = sum(d.price for d in found) + 1e3
            if len(zones) > 1:
                score -= self.passage([d.voyage for d in found if d.voyage], warships, target)[1]
            best = max(best, (score, found, warships), key=lambda entry: entry[0])
        return best[1:]

    def _may_storm(self, piece: Piece, target: int) -> bool:
        traits = self.position.traits(piece)
        return not traits.non_combat and bool(traits.allowed >> target & 1)

    def _is_clear(self, zone: int) -> bool:
        if zone in self.attacks:
            return self.attacks[zone].wins > 0.9 and any(
                self.atlas.domain[d.pieces[0].kind] == SEA for d in self.attacks[zone].detachments
            )
        if self.outlook.blocked >> zone & 1:
            return False
        enemies = (
            self.position.enemies(zone, self.outlook.nation) if self.outlook.hostile[zone] else ()
        )
        return not any(self.position.traits(enemy).stops_landings for enemy in enemies)

    def passage(
        self, voyages: list[Voyage], warships: list[Piece], target: int
    ) -> tuple[list[Piece], float]:
        """The escorts for some ships, and the risk that they all run by sailing."""
        outlook, zone = self.outlook, voyages[0].zone
        there = outlook.host_of([ship for ship in warships if ship.at == zone])
        base = outlook.friendly[zone] - there + self._coming[zone]
        ships = outlook.host_of([voyage.ship for voyage in voyages if voyage.ship.at != zone])
        escorts, risk = cover(outlook, zone, base + ships, warships, without=1 << target)
        if risk:
            homes = {voyage.ship.at for voyage in voyages}
            at_home = min(outlook.risk(home, outlook.friendly[home]) for home in homes)
            risk = max(0, risk - 0.5 * at_home)
        steps, weights = outlook.headings.ships, outlook.weights

        def toll(ship: Piece) -> float:
            steps_back = max(0, steps[ship.at] - steps[zone])
            return outlook.cost(ship) * (weights.effort + 0.3 * weights.pace * steps_back)

        risk += sum(toll(ship) for ship in escorts if ship.at != zone)
        landed = sum(len(voyage.cargo) for voyage in voyages) if outlook.hostile[target] else 0
        guns = [s for s in warships if outlook.sense(s).bombard and s not in escorts]
        return escorts + guns[:landed], risk

    def _detachment(self, voyage: Voyage, cargo: list[Piece], target: int) -> Detachment:
        outlook, ship = self.outlook, voyage.ship
        headings = outlook.headings.ashore
        if ship not in self._best_shore:
            shores = self.atlas.beside(self.ferries.zones(ship)) & (
                outlook.ours | outlook.theirs & ~outlook.defended
            )
            self._best_shore[ship] = max((headings[n] for n in spaces_in(shores)), default=-99)
        steps = sum(
            min(0.5, headings[target] - max(self._best_shore[ship] - 0.5, headings[piece.at]))
            * outlook.cost(piece)
            for piece in cargo
        )
        astray = max(0, outlook.supplies[ship.at] - outlook.supplies[voyage.zone])
        progress = outlook.weights.haste * (1.5 * steps - astray * outlook.cost(ship))
        price = sum(map(outlook.cost, cargo))
        return Detachment(cargo, outlook.host_of(cargo), price, progress, voyage)
