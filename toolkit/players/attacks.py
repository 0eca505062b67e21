"""The combat move: which battles to fight, each with enough and no more."""

import heapq
import math
from collections.abc import Iterator

from toolkit.combat.roles import ATTACKER, DEFENDER
from toolkit.game.atlas import AIR, LAND, SEA, Spaces, spaces_in
from toolkit.game.orders import MoveOrder
from toolkit.game.position import Piece
from toolkit.players.detachments import Attack, Detachment
from toolkit.players.ferries import Ferries, Voyage
from toolkit.players.flights import Flights
from toolkit.players.gains import Appraiser
from toolkit.players.landings import Landings
from toolkit.players.odds import Host
from toolkit.players.outlook import Outlook
from toolkit.players.ways import Ways

_HARMLESS = 0.4
"""Ships that score fewer hits in a round are attacked with aircraft first."""


class Offensive:
    def __init__(self, outlook: Outlook, coming: list[Host]) -> None:
        """`coming` are the units that can still be placed in each space in this turn."""
        self.outlook, self.atlas, self.position = outlook, outlook.atlas, outlook.position
        self.ways = Ways(outlook)
        self.flights = Flights(outlook, self.ways)
        self._drawn_on: Spaces = 0
        """The threatened spaces that units have been taken from."""
        self.attacks: dict[int, Attack] = {}
        self.raid_damage: dict[Piece, float] = {}
        self.reach: dict[Piece, Spaces] = {}
        """The pieces that are still free, each with the targets that it could attack."""
        for piece in outlook.own:
            sense = outlook.sense(piece)
            if piece.reach and sense.fights and not (piece.aboard or piece.done):
                is_air = sense.domain == AIR
                self.reach[piece] = (
                    self.flights.targets(piece)
                    if is_air
                    else self.ways.reach(piece) | 1 << piece.at
                )
        troops = [piece for piece in self.reach if self.atlas.domain[piece.kind] == LAND]
        self.ferries = Ferries(outlook, self.ways, troops)
        self._landings = Landings(outlook, self.ferries, coming, self.reach, self.attacks)
        self._appraiser = Appraiser(outlook, self.reach, coming)

    def plan(self) -> None:
        """First the attacks that pay well for the units that they take, each with few.

        Then, at a lower price for those who are left, more for these attacks and further attacks.
        """
        weights = self.outlook.weights
        if weights.thorough:
            self._choose(weights.thrift)
        self._choose(weights.effort)

    def _choose(self, effort: float) -> None:
        """The best attack first. Each must gain this share of the price of its units."""
        attacks = (self._best(target, effort) for target in sorted(self._targets()))
        queue = [(-attack.gain, attack.target, attack) for attack in attacks if attack]
        heapq.heapify(queue)
        while queue:
            _, target, attack = heapq.heappop(queue)
            again = attack if self._is_intact(attack) else self._best(target, effort)
            if again and queue and -queue[0][0] > again.gain * 1.2:
                heapq.heappush(queue, (-again.gain, target, again))
            elif again:
                self._commit(again)

    def _is_intact(self, attack: Attack) -> bool:
        """Whether no later decision has touched its units or their homes."""
        pieces = [piece for detachment in attack.detachments for piece in detachment.pieces]
        is_simple = not any(detachment.voyage for detachment in attack.detachments)
        return is_simple and all(p in self.reach and not self._drawn_on >> p.at & 1 for p in pieces)

    def orders(self) -> Iterator[MoveOrder]:
        """Ships go first and aircraft last. The paths are all chosen before any is taken."""
        moves: dict[tuple[int, tuple[int, ...]], list[Piece]] = {}
        voyages: list[tuple[Voyage, int]] = []
        for target, attack in self.attacks.items():
            for pieces, _, _, _, voyage in attack.detachments:
                if voyage:
                    voyages.append((voyage, target))
                elif pieces[0].at != target:
                    way = pieces[0].kind, self.ways.path(pieces[0], target)
                    moves.setdefault(way, []).extend(pieces)
            zone = next((d.voyage.zone for d in attack.detachments if d.voyage), None)
            for ship in attack.escorts:
                if zone is not None and ship.at != zone:
                    moves.setdefault((ship.kind, self.ways.path(ship, zone)), []).append(ship)
        for domain in (SEA, LAND, AIR):
            for (kind, path), pieces in moves.items():
                if self.atlas.domain[kind] == domain:
                    numbers = tuple(piece.number for piece in pieces)
                    yield MoveOrder(numbers, path)
                    if self._dashes(pieces, path[-1]) and not pieces[0].done:
                        yield MoveOrder(numbers, (path[-1], path[0]))
            for voyage, shore in voyages:
                # Once a shore is taken, nobody may land there from among enemy ships.
                if domain == (SEA if self.outlook.blocked >> voyage.zone & 1 else LAND):
                    yield from self.ferries.orders(voyage, shore)

    def _dashes(self, pieces: list[Piece], target: int) -> bool:
        """Whether a lone unit takes an empty territory, and had better go back at once."""
        outlook, piece = self.outlook, pieces[0]
        attack = self.attacks.get(target)
        is_alone = len(pieces) == 1 and (attack is None or len(attack.detachments) == 1)
        if not is_alone or outlook.hostile[target] or not outlook.theirs >> target & 1:
            return False
        home = piece.started
        is_near = (
            piece.reach > 1 and self.atlas.around[target] >> home & 1 and outlook.ours >> home & 1
        )
        if not (is_near and self.position.traits(piece).blitzes) or outlook.hostile[home]:
            return False
        return outlook.risk(target, outlook.host(piece)) > outlook.risk(target, 0)

    def _targets(self) -> list[int]:
        """All within reach, and the attacks already chosen that more units could help."""
        atlas, outlook = self.atlas, self.outlook
        on_foot = afar = zones = 0
        for piece, reach in self.reach.items():
            if atlas.domain[piece.kind] == LAND:
                on_foot |= reach
            else:
                afar |= reach
        for ship in self.ferries.ships:
            zones |= self.ferries.zones(ship) if ship in self.reach else 0
        shores = atlas.beside(zones) & outlook.theirs
        land = (on_foot & ~outlook.ours | shores) & atlas.land
        spaces = land | afar & outlook.defended & atlas.sea
        begun = [n for n in self.attacks if outlook.hostile[n] or outlook.threatened >> n & 1]
        return [*(space for space in spaces_in(spaces) if space not in self.attacks), *begun]

    def _best(self, target: int, effort: float) -> Attack | None:
        """The best of the ever larger forces that could be sent, if any is worth it."""
        outlook, weights, at_sea = self.outlook, self.outlook.weights, self.atlas.is_sea[target]
        so_far = self.attacks.get(target)
        sent, escorts = (so_far.detachments, so_far.escorts) if so_far else ([], [])
        line, warships = self._line(target, so_far)
        if not line:
            return None
        power, defenders = outlook.assessor.power, outlook.hostile[target]
        needed = 0.75 * power(defenders, DEFENDER, at_sea).might
        base = sum([detachment.host for detachment in sent])
        if power(base + sum([d.host for d in line]), ATTACKER, at_sea).might < needed:
            return None
        floor = self._appraiser.gain(target, base, False, escorts)[0] if so_far else 0
        best, host, price, leaving = None, base, 0.0, dict[int, Host]()
        progress, toll, voyages = 0.0, 0.0, list[Voyage]()
        # Not every size is tried: they grow by strides, until two have been worse than the best.
        stride = worse = 0
        for count, detachment in enumerate(line, 1):
            host, price = host + detachment.host, price + detachment.price
            progress += detachment.progress
            if detachment.voyage:
                voyages.append(detachment.voyage)
            for piece in detachment.pieces:
                if piece.aboard is None and not self._flies_back(piece, target):
                    leaving[piece.at] = leaving.get(piece.at, 0) + outlook.host(piece)
            is_last = count == len(line)
            if (count < stride or worse > 1) and not is_last:
                continue
            if power(host, ATTACKER, at_sea).might < needed:
                continue
            stride = math.ceil(count * (1.2 if weights.thorough else 1.5))
            guards: list[Piece] = []
            if voyages:
                guards, toll = self._landings.passage(voyages, warships, target)
            is_dash = (
                count == 1 and not sent and not voyages and self._dashes(detachment.pieces, target)
            )
            gain, wins = self._appraiser.gain(target, host, is_dash, guards)
            if wins < weights.least_chance:
                continue
            at_home = 0 if is_dash else self._appraiser.weakening(leaving, target) - progress
            gain -= floor + effort * price + toll + at_home
            if best is None or gain > best.gain:
                best, worse = Attack(target, gain, wins, line[:count], guards), 0
            else:
                worse += 1
        return best if best and best.gain > 0 else None

    def _flies_back(self, piece: Piece, target: int) -> bool:
        if self.atlas.domain[piece.kind] != AIR:
            return False
        return bool(
            self.atlas.within(piece.at, piece.reach // 2, self.atlas.passable) >> target & 1
        )

    def _line(self, target: int, so_far: Attack | None) -> tuple[list[Detachment], list[Piece]]:
        """Who could join, in the order of sending, and the ships that could escort a landing."""
        outlook, atlas, bit = self.outlook, self.atlas, 1 << target
        at_sea = atlas.is_sea[target]
        surface: list[Piece] = []
        aircraft: list[Piece] = []
        for piece, reach in self.reach.items():
            if reach & bit:
                domain = atlas.domain[piece.kind]
                if domain == AIR:
                    aircraft.append(piece)
                elif domain == LAND or (
                    outlook.sense(piece).hits.attack_at_sea and not piece.cargo
                ):
                    surface.append(piece)
        threatened, wanted = outlook.threatened, outlook.theirs
        surface.sort(
            key=lambda p: (
                outlook.cost(p),
                (self.reach[p] & wanted).bit_count(),
                threatened >> p.at & 1,
            )
        )
        aircraft = self.flights.able(aircraft, target, self.reach) if outlook.defended & bit else []
        ground = [
            Detachment([p], outlook.host(p), outlook.cost(p), self._progress(p, target))
            for p in surface
        ]
        flying = [Detachment([p], outlook.host(p), outlook.cost(p)) for p in aircraft]
        warships: list[Piece] = []
        if not at_sea and outlook.theirs & bit and self.ferries.ships:
            landings, warships = self._landings.possible(target, so_far, set(surface))
            ground += landings
        enemy_hits = outlook.assessor.power(outlook.hostile[target], DEFENDER, at_sea).hits
        if at_sea:
            return flying + ground if enemy_hits < _HARMLESS else ground + flying, []
        # Enough to take the losses and the land, then aircraft, which are not left exposed.
        screen = 0 if so_far else 1 + int(1.5 * enemy_hits)
        return ground[:screen] + flying + ground[screen:], warships

    def _progress(self, piece: Piece, target: int) -> float:
        outlook = self.outlook
        headings = outlook.headings.ships if self.atlas.is_sea[target] else outlook.headings.troops
        steps = max(-3, min(0, headings[target] - headings[piece.at]))
        return outlook.pace * outlook.cost(piece) * steps

    def _commit(self, attack: Attack) -> None:
        outlook, target, domain = self.outlook, attack.target, self.atlas.domain
        pieces = [piece for detachment in attack.detachments for piece in detachment.pieces]
        for piece in pieces:
            self.reach.pop(piece, None)
            self.ferries.drop(piece)
            if piece.aboard is None and domain[piece.kind] != AIR:
                outlook.friendly[piece.at] -= outlook.host(piece)
                outlook.friendly[target] += outlook.host(piece) if self.atlas.is_sea[target] else 0
                self._drawn_on |= outlook.threatened & 1 << piece.at
        for ship in (self.flights.ship_needed(p, target) for p in pieces if domain[p.kind] == AIR):
            if ship and self.reach.pop(ship, None) is not None:
                self.flights.held.add(ship)
        attack = attack._replace(escorts=[ship for ship in attack.escorts if ship in self.reach])
        voyages = [detachment.voyage for detachment in attack.detachments if detachment.voyage]
        for ship in (*(voyage.ship for voyage in voyages), *attack.escorts):
            self.reach.pop(ship, None)
            outlook.shift(ship, voyages[0].zone)
        earlier = self.attacks.get(target)
        if earlier:
            attack = attack._replace(
                detachments=earlier.detachments + attack.detachments,
                escorts=earlier.escorts + attack.escorts,
            )
        self.attacks[target] = attack
        outlook.beaten |= (attack.wins > 0.75) << target
