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
from toolkit.players.landings import Landings
from toolkit.players.odds import Host
from toolkit.players.outlook import Outlook
from toolkit.players.ways import Ways

SACRIFICE = 10
"""The prize for which an aircraft is lost, so that a land unit is left to take it."""


class Offensive:
    def __init__(self, outlook: Outlook, coming: list[Host]) -> None:
        """`coming` are the units that can still be placed in each space in this turn."""
        self.outlook, self.atlas, self.position = outlook, outlook.atlas, outlook.position
        self._coming = coming
        self.ways = Ways(outlook)
        self.flights = Flights(outlook, self.ways)
        self._effort, self._drawn_on = 0.0, 0
        self.attacks: dict[int, Attack] = {}
        self.raid_damage: dict[Piece, float] = {}
        self.reach: dict[Piece, Spaces] = {}
        """The pieces that are still free, each with the targets that it could attack."""
        for piece in outlook.own:
            sense = outlook.senses[piece.owner][piece.kind]
            if piece.reach and sense.fights and not (piece.aboard or piece.done):
                is_air = sense.domain == AIR
                self.reach[piece] = (
                    self.flights.targets(piece)
                    if is_air
                    else self.ways.reach(piece) | 1 << piece.at
                )
        troops = [piece for piece in self.reach if self.atlas.domain[piece.kind] == LAND]
        self._picket = outlook.host(min(troops, key=outlook.cost)) if troops else 0
        self.ferries = Ferries(outlook, self.ways, troops)
        self._landings = Landings(outlook, self.ferries, coming, self.reach, self.attacks)
        self._fixed = list(outlook.friendly)
        """What cannot leave each space."""
        for piece in self.reach:
            self._fixed[piece.at] -= outlook.host(piece)

    def plan(self) -> None:
        """First the attacks that pay well for the units that they take, each with few.

        Then, at a lower price for those who are left, more for these attacks and further attacks.
        """
        weights = self.outlook.weights
        for self._effort in (
            (weights.thrift, weights.effort) if weights.thorough else (weights.effort,)
        ):
            targets = {
                *self._targets(),
                *(
                    t
                    for t in self.attacks
                    if self.outlook.hostile[t] or self.outlook.threatened >> t & 1
                ),
            }
            queue = [
                (-a.gain, t, a)
                for t in sorted(targets)
                if (a := self._best(t, self.attacks.get(t)))
            ]
            heapq.heapify(queue)
            while queue:
                _, target, attack = heapq.heappop(queue)
                again = (
                    attack
                    if self._is_intact(attack)
                    else self._best(target, self.attacks.get(target))
                )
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
        """Ships sail first and aircraft last, and no path is changed by what was taken before."""
        moves: dict[tuple[int, ...], list[Piece]] = {}
        voyages: list[tuple[Voyage, int]] = []
        for target, attack in self.attacks.items():
            for pieces, _, _, _, voyage in attack.detachments:
                if voyage:
                    voyages.append((voyage, target))
                elif pieces[0].at != target:
                    moves.setdefault(
                        (*self.ways.path(pieces[0], target), pieces[0].kind), []
                    ).extend(pieces)
            zone = next((d.voyage.zone for d in attack.detachments if d.voyage), None)
            for ship in attack.escorts:
                if zone is not None and ship.at != zone:
                    moves.setdefault((*self.ways.path(ship, zone), ship.kind), []).append(ship)
        for domain in (SEA, LAND, AIR):
            for (*path, kind), pieces in moves.items():
                if self.atlas.domain[kind] == domain:
                    yield MoveOrder(tuple(piece.number for piece in pieces), tuple(path))
                    yield from self._return_from_blitz(pieces, path)
            for voyage, shore in voyages:
                # Once a shore is taken, nobody may land there from among enemy ships.
                if domain == (SEA if self.outlook.blocked >> voyage.zone & 1 else LAND):
                    yield from self.ferries.orders(voyage, shore)

    def _return_from_blitz(self, pieces: list[Piece], path: list[int]) -> Iterator[MoveOrder]:
        if self._dashes(pieces, path[-1]) and not any(piece.done for piece in pieces):
            yield MoveOrder(tuple(piece.number for piece in pieces), (path[-1], path[0]))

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

    def _targets(self) -> Iterator[int]:
        atlas, outlook = self.atlas, self.outlook
        on_foot = by_air = zones = 0
        for piece, reach in self.reach.items():
            if atlas.domain[piece.kind] == LAND:
                on_foot |= reach
            else:
                by_air |= reach
        for ship in self.ferries.ships:
            zones |= self.ferries.zones(ship) if ship in self.reach else 0
        shores = atlas.beside(zones) & outlook.theirs
        spaces = (
            (on_foot & ~outlook.ours) | shores
        ) & atlas.land | by_air & outlook.defended & atlas.sea
        return (space for space in spaces_in(spaces) if space not in self.attacks)

    def _best(self, target: int, so_far: Attack | None = None) -> Attack | None:
        """The best of the ever larger forces that could be sent, if any is worth it."""
        outlook, weights, at_sea = self.outlook, self.outlook.weights, self.atlas.is_sea[target]
        sent = so_far.detachments if so_far else []
        line, escorts, passage = self._line(target, so_far)
        if not line:
            return None
        power, defenders = outlook.assessor.power, outlook.hostile[target]
        needed = 0.75 * power(defenders, DEFENDER, at_sea).might
        base = sum([detachment.host for detachment in sent])
        if power(base + sum([d.host for d in line]), ATTACKER, at_sea).might < needed:
            return None
        floor = self._gain(target, base, False, escorts)[0] if so_far else 0
        best, host, price, leaving = None, base, 0.0, dict[int, Host]()
        progress = 0.0
        stride, worse, toll, voyages = 0, 0, 0.0, list[Voyage]()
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
                guards, toll = self._landings.passage(voyages, passage, target)
            is_dash = (
                count == 1 and not sent and not voyages and self._dashes(detachment.pieces, target)
            )
            gain, wins = self._gain(target, host, is_dash, guards)
            if wins < weights.least_chance:
                continue
            gain -= (
                floor
                + self._effort * price
                + toll
                + (0 if is_dash else self._weakening(leaving, target) - progress)
            )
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

    def _gain(
        self, target: int, host: Host, is_dash: bool, guards: list[Piece]
    ) -> tuple[float, float]:
        outlook, at_sea = self.outlook, self.atlas.is_sea[target]
        assessor = outlook.assessor
        if not at_sea and not assessor.power(host, ATTACKER, False).can_take_land:
            return 0, 0
        shelling = sum([outlook.senses[ship.owner][ship.kind].bombard for ship in guards])
        softening = (
            shelling * 0.7 * assessor.power(outlook.hostile[target], DEFENDER, at_sea).hits
            if shelling
            else 0
        )
        wins, our_loss, their_loss, spent = assessor.estimate(
            host, outlook.hostile[target], at_sea, 1, softening
        )
        if wins < outlook.weights.least_chance:
            return 0, wins
        left = 0 if is_dash else assessor.survivors(host, at_sea, spent)
        prize = outlook.afloat[target] if at_sea else outlook.prize[target]
        if at_sea and not their_loss:
            return 0, 0
        exposure = outlook.risk(target, left + self._fixed[target], 1 << target)
        if at_sea:
            return wins * (prize - exposure) + their_loss - our_loss, wins
        if exposure:
            # Whoever kills a picket is exposed in its turn. Anything more is a target.
            picket = outlook.risk(target, self._picket + self._fixed[target], 1 << target)
            exposure -= (1 - outlook.weights.trading) * min(exposure, picket)
        # The last land unit may die too, unless a dearer aircraft is given for it.
        missed = (1 - assessor.chance_to_take(host, spent)) * min(prize - exposure, SACRIFICE)
        kills = their_loss * (1 - outlook.weights.husbandry * outlook.lead(target))
        return wins * (prize - exposure - missed) + kills - our_loss, wins

    def _weakening(self, leaving: dict[int, Host], target: int) -> float:
        """How much more the enemy could gain at home. Those who stay could still walk away."""
        outlook, total = self.outlook, 0.0
        for home, host in leaving.items():
            if outlook.threatened >> home & 1 and home != target and outlook.is_watched(home):
                stays, gone = outlook.friendly[home] + self._coming[home], 1 << target
                given_up = outlook.risk(home, self._fixed[home], gone)
                before, after = outlook.risk(home, stays), outlook.risk(home, stays - host, gone)
                total += min(after, given_up) - min(before, given_up)
        return total

    def _line(
        self, target: int, so_far: Attack | None
    ) -> tuple[list[Detachment], list[Piece], list[Piece]]:
        """Who could join, in the order of sending; the escorts; and ships that could escort."""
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
                    outlook.senses[piece.owner][piece.kind].hits[2] and not piece.cargo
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
        if at_sea:
            return flying + ground if self._is_exposed(target) else ground + flying, [], []
        # Enough to take the losses and the land, then aircraft, which are not left exposed.
        screen = 1 + int(
            1.5 * outlook.assessor.power(outlook.hostile[target], DEFENDER, False).hits
        )
        screen = 0 if so_far else screen
        return (
            ground[:screen] + flying + ground[screen:],
            so_far.escorts if so_far else [],
            warships,
        )

    def _progress(self, piece: Piece, target: int) -> float:
        outlook = self.outlook
        headings = outlook.headings.ships if self.atlas.is_sea[target] else outlook.headings.troops
        steps = max(-3, min(0, headings[target] - headings[piece.at]))
        return outlook.pace * outlook.cost(piece) * steps

    def _is_exposed(self, zone: int) -> bool:
        power = self.outlook.assessor.power(self.outlook.hostile[zone], DEFENDER, True)
        return power.hits < 0.4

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
