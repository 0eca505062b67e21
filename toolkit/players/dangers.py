"""The forces on the map as one nation counts them, and what the enemy could gain in each space."""

import math
from functools import cached_property
from typing import NamedTuple

import numpy as np

from toolkit.combat.array_types import Floats
from toolkit.combat.roles import ATTACKER, DEFENDER
from toolkit.game.atlas import SEA, Spaces, as_spaces
from toolkit.game.position import ALLIED, AT_WAR, OFF_MAP, MapPosition, Piece
from toolkit.players.geography import Distances, distances_of
from toolkit.players.odds import Host, assessor_of
from toolkit.players.prizes import prizes
from toolkit.players.senses import Sense, senses_of
from toolkit.players.threats import Striker, enemies_of, strikers
from toolkit.players.weights import Weights

_GREAT_PROFIT = 60


class Threat(NamedTuple):
    host: Host
    """That of the strongest enemy alone. To fear a second wave as well makes for weaker play."""
    homes: Spaces


class Dangers:
    def __init__(self, position: MapPosition, weights: Weights) -> None:
        self.position, self.weights = position, weights
        self._turn = position.turn
        self.atlas = atlas = position.atlas
        self.nation = nation = position.nation
        self.assessor = assessor_of(atlas)
        self.hosts = hosts = [self.assessor.hosts(each) for each in position.abilities]
        self.senses = senses = [senses_of(atlas, each) for each in position.abilities]
        self.prize = prizes(position, weights)
        self.ours = position.land_of(nation, ALLIED) & atlas.land
        self.theirs = position.land_of(nation, AT_WAR) & atlas.land

        size, stances, movers = len(atlas.places), position.stances[nation], position.turn.movers
        self.friendly = self.count_friends()
        """As planned: a plan moves its units here before it gives its orders."""
        self.hostile: list[Host] = [0] * size
        self.afloat = [0.0] * size
        """The price of the cargo, anybody's."""
        self.manned = self.defended = self.blocked = self.with_enemies = 0
        """Where our side stops the enemy, the enemy would fight, stops ships, or has anything."""
        self._pieces: list[list[Piece]] = [[] for _ in hosts]
        for piece in position.pieces.values():
            space, owner = piece.at, piece.owner
            if space == OFF_MAP:
                continue
            self._pieces[owner].append(piece)
            if piece.aboard:
                self.afloat[space] += senses[owner][piece.kind].cost
            elif stances[owner] == ALLIED:
                self.manned |= senses[owner][piece.kind].fights << space
            elif stances[owner] == AT_WAR:
                traits = position.abilities[owner].traits[piece.kind]
                self.hostile[space] += hosts[owner][piece.kind]
                self.with_enemies |= 1 << space
                self.defended |= traits.fights << space
                self.blocked |= (traits.domain == SEA and not traits.is_overlooked) << space
        self.own = [piece for mover in movers or (nation,) for piece in self._pieces[mover]]
        self._seats = self.ours & atlas.seats
        self.beaten: Spaces = 0
        """The spaces whose defenders are expected to be gone."""
        self._threats: dict[tuple[int, Spaces], Threat] = {}
        self._risks: dict[tuple[int, Host, Spaces, float], float] = {}

    def is_of(self, position: MapPosition) -> bool:
        return position.turn is self._turn

    def host(self, piece: Piece) -> Host:
        return self.hosts[piece.owner][piece.kind]

    def host_of(self, pieces: list[Piece]) -> Host:
        hosts = self.hosts
        return sum([hosts[piece.owner][piece.kind] for piece in pieces])

    def sense(self, piece: Piece) -> Sense:
        return self.senses[piece.owner][piece.kind]

    def cost(self, piece: Piece) -> float:
        return self.senses[piece.owner][piece.kind].cost

    def shift(self, piece: Piece, space: int) -> None:
        """Count on a piece being somewhere else."""
        if piece.aboard is None:
            self.friendly[piece.at] -= self.host(piece)
        self.friendly[space] += self.host(piece)

    def count_friends(self) -> list[Host]:
        """Our side's forces in each space as they really stand."""
        stances, found = self.position.stances[self.nation], [0] * len(self.atlas.places)
        for piece in self.position.pieces.values():
            if stances[piece.owner] == ALLIED and piece.at != OFF_MAP and not piece.aboard:
                found[piece.at] += self.hosts[piece.owner][piece.kind]
        return found

    @cached_property
    def balance(self) -> list[float]:
        """Our side's share of the forces round about each space."""
        ours, theirs = self._weights_of_arms() @ self.distances.round_about
        shares: list[float] = np.round((ours + 1) / (ours + theirs + 2), 9).tolist()
        return shares

    def lead(self, space: int) -> float:
        """The balance, from -1 to 1. At sea, it is 0."""
        return 0 if self.atlas.is_sea[space] else 2 * self.balance[space] - 1

    def _weights_of_arms(self) -> Floats:
        arms, stances = np.zeros((2, len(self.atlas.places))), self.position.stances[self.nation]
        for owner, pieces in enumerate(self._pieces[:-1]):
            row, senses = arms[int(stances[owner] != ALLIED)], self.senses[owner]
            totals: dict[int, float] = {}
            for piece in pieces:
                if senses[piece.kind].fights:
                    totals[piece.at] = totals.get(piece.at, 0) + min(senses[piece.kind].cost, 6)
            row[list(totals)] += list(totals.values())
        return arms

    @cached_property
    def distances(self) -> Distances:
        atlas = self.atlas
        shut = as_spaces(n for n, p in enumerate(atlas.places) if not (p.owner or p.leans or p.sea))
        return distances_of(atlas, atlas.passable & ~shut, self.weights.decay, self.weights.breadth)

    @cached_property
    def _strikers(self) -> list[list[Striker]]:
        position = self.position
        return [
            strikers(position, enemy, self._pieces[enemy], self.hosts[enemy], self.manned)
            for enemy in enemies_of(position, self.nation)
        ]

    @cached_property
    def threatened(self) -> Spaces:
        found = 0
        for nation in self._strikers:
            for reach, _, _, _ in nation:
                found |= reach
        return found

    def threat(self, space: int, without: Spaces = 0) -> Threat:
        """`without` are further spaces whose units are left out."""
        whole = self._threats.get((space, 0)) or self._threat(space, 0)
        gone = (without | self.beaten) & whole.homes
        return (self._threats.get((space, gone)) or self._threat(space, gone)) if gone else whole

    def risk(self, space: int, garrison: Host, without: Spaces = 0, cargo: float = 0) -> float:
        """What the enemy is expected to gain by attacking a space that has this garrison."""
        if not self.threatened >> space & 1:
            return 0
        threat = self.threat(space, without)
        key = space, garrison, threat.homes, cargo
        found = self._risks.get(key)
        if found is None:
            found = self._risks[key] = self._risk(space, garrison, threat, cargo)
        return found

    def risk_through(self, gap: int, space: int, garrison: Host) -> float:
        """How much greater the risk to a space would be, were a territory beside it left empty."""
        more = sum(
            striker.host
            for nation in self._strikers
            for striker in nation
            if striker.breaks_through >> gap & 1 and not striker.reach >> space & 1
        )
        if not more:
            return 0
        threat = self.threat(space)
        worse = threat._replace(host=threat.host + more)
        return self._risk(space, garrison, worse, 0) - self.risk(space, garrison)

    def _threat(self, space: int, gone: Spaces) -> Threat:
        at_sea, bit = self.atlas.is_sea[space], 1 << space
        waves, homes = [], 0
        for nation in self._strikers:
            host = 0
            for reach, home, units, _ in nation:
                if reach & bit and not home & gone:
                    host, homes = host + units, homes | home
            if host:
                power = self.assessor.power(host, ATTACKER, at_sea)
                waves.append((at_sea or power.can_take_land, power.might, host))
        strongest = max(waves, key=lambda wave: wave[:2])[2] if waves else 0
        found = self._threats[space, gone] = Threat(strongest, homes)
        return found

    def _risk(self, space: int, garrison: Host, threat: Threat, cargo: float) -> float:
        at_sea, weights = self.atlas.is_sea[space], self.weights
        if not threat.host or (at_sea and not garrison):
            return 0
        prize = cargo
        can_take = not at_sea and self.assessor.power(threat.host, ATTACKER, False).can_take_land
        if can_take:
            prize = self.prize[space]
            if self.theirs >> space & 1:
                prize *= weights.losing / weights.taking
        caution = weights.vigilance if self._seats >> space & 1 else weights.caution
        wins, their_loss, our_loss, _ = self.assessor.estimate(
            threat.host, garrison, at_sea, caution
        )
        profit = wins * prize + our_loss - their_loss * (1 + weights.attrition * self.lead(space))
        # A battle that would about break even may still be fought.
        doubt = 0.1 * (our_loss + wins * prize)
        gain = (profit + math.hypot(profit, doubt)) / 2 if profit > -2 * doubt else 0
        ease = profit / (our_loss + wins * prize) if profit > 0 else 0
        share = weights.exposure + (weights.easy_prey + weights.easy_ships * at_sea) * ease
        share += weights.temptation * min(1, gain / _GREAT_PROFIT)
        return gain * (share if at_sea or can_take else share / 2)

    def is_watched(self, space: int) -> bool:
        """Whether an attack allows for leaving it weaker. A quick player minds only capitals."""
        return self.weights.thorough or bool(self._seats >> space & 1)

    def is_safe(self, zone: int, fleet: Host) -> bool:
        price = self.assessor.power(fleet, DEFENDER, True).value
        return self.risk(zone, fleet) < 2 + self.weights.tolerance * price
