"""A position as one nation sizes it up: the forces, the dangers, and where to head."""

import math
from functools import cached_property, reduce
from operator import or_
from typing import NamedTuple

import numpy as np

from toolkit.combat.array_types import Floats
from toolkit.combat.roles import ATTACKER, DEFENDER
from toolkit.game.abilities import NO_HOLD
from toolkit.game.atlas import LAND, SEA, Spaces, spaces_in
from toolkit.game.position import ALLIED, AT_WAR, OFF_MAP, MapPosition, Piece
from toolkit.players.geography import Distances, distances_of
from toolkit.players.headings import Bearings, headings_of, in_steps
from toolkit.players.odds import Host, assessor_of
from toolkit.players.prizes import prizes
from toolkit.players.senses import Sense, senses_of
from toolkit.players.threats import Striker, enemies_of, strikers
from toolkit.players.weights import Weights

_GREAT_PROFIT = 30


class Threat(NamedTuple):
    host: Host
    """That of the strongest enemy."""
    others: float
    """The might that other enemies add."""
    homes: Spaces


class Outlook:
    def __init__(
        self, position: MapPosition, weights: Weights, worth: list[float] | None = None
    ) -> None:
        self.position, self.weights = position, weights
        self._turn = position.turn
        self.atlas = atlas = position.atlas
        self.nation = nation = position.nation
        self.assessor = assessor_of(atlas)
        self.hosts = hosts = [self.assessor.hosts(each) for each in position.abilities]
        self.senses = senses = [senses_of(atlas, each) for each in position.abilities]
        self.prize = prizes(position, weights) if worth is None else worth
        self.ours = position.land_of(nation, ALLIED) & atlas.land
        self.theirs = position.land_of(nation, AT_WAR) & atlas.land

        size, stances, movers = len(atlas.places), position.stances[nation], position.turn.movers
        self.friendly: list[Host] = [0] * size
        """As planned: a plan moves its units here before it gives its orders."""
        self.hostile: list[Host] = [0] * size
        self.afloat = [0.0] * size
        """The price of the cargo, anybody's."""
        self.own: list[Piece] = []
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
                self.friendly[space] += hosts[owner][piece.kind]
                self.manned |= senses[owner][piece.kind].fights << space
            elif stances[owner] == AT_WAR:
                traits = position.abilities[owner].traits[piece.kind]
                self.hostile[space] += hosts[owner][piece.kind]
                self.with_enemies |= 1 << space
                self.defended |= traits.fights << space
                self.blocked |= (traits.domain == SEA and not traits.is_overlooked) << space
        self.own = [piece for mover in movers or (nation,) for piece in self._pieces[mover]]
        self._seats = self.ours & reduce(or_, atlas.capitals, 0)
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

    def recount(self) -> None:
        """Our side's forces as they now stand, where a plan has shifted them."""
        stances = self.position.stances[self.nation]
        self.friendly = [0] * len(self.friendly)
        for piece in self.position.pieces.values():
            if stances[piece.owner] == ALLIED and piece.at != OFF_MAP and not piece.aboard:
                self.friendly[piece.at] += self.hosts[piece.owner][piece.kind]

    def balance(self, space: int) -> float:
        """Our side's share of the land forces round about a space."""
        return float(self._balances[space])

    @cached_property
    def _balances(self) -> Floats:
        ours, theirs = self._weights_of_arms @ self.distances.round_about
        shares: Floats = np.round((ours + 1) / (ours + theirs + 2), 9)
        return shares

    @cached_property
    def marching(self) -> list[float]:
        """The troops' headings on foot. Far from the war, they make for their nation's ferries."""
        steps, remote = list(self.headings.troops), list(spaces_in(self.headings.remote))
        holds = {t.hold for t in self.position.abilities[self.nation].traits if t.domain == LAND}
        berths = np.zeros(len(steps))
        for ship in (p for p in self.own if self.atlas.domain[p.kind] == SEA) if remote else ():
            berths[ship.at] += sum(self.position.traits(ship).room[h] for h in holds - {NO_HOLD})
        if berths.any():
            ports = in_steps(self.distances.by_ferry[remote] @ berths**2, self.weights)
            for space, way in zip(remote, ports - ports.max(), strict=True):
                steps[space] += max(-6, way)
        return steps

    @cached_property
    def air_headings(self) -> list[float]:
        """Aircraft are wanted where their own nation's troops are near the front."""
        troops, counts = np.array(self.headings.troops), np.zeros(len(self.atlas.places))
        for piece in self.own:
            counts[piece.at] += (
                self.atlas.domain[piece.kind] == LAND and self.sense(piece).hits[0] > 0
            )
        pulls = counts * self.weights.decay ** (troops.max() - troops)
        for seat, stake in self._sieges.items():
            pulls[seat] += self.weights.airlift * stake
        company = in_steps(self.distances.by_ferry @ pulls, self.weights)
        steps: list[float] = (
            troops + self.weights.loyalty * (np.maximum(-20, company) - troops)
        ).tolist()
        return steps

    @cached_property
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
    def supplies(self) -> list[float]:
        """In steps, how near each zone is to troops that wait for a ship."""
        waiting, headings = np.zeros(len(self.atlas.places)), self.headings
        for piece in self.own:
            traits = self.position.traits(piece)
            if traits.domain == LAND and not (piece.aboard or traits.non_combat):
                is_stranded = headings.stranded >> piece.at & 1
                waiting[piece.at] += (4 if traits.produces else traits.fights) * (
                    1 if is_stranded else 0.03
                )
        pull = self.distances.by_sea @ (self.distances.on_foot @ waiting**1.5)
        steps: list[float] = in_steps(pull, self.weights).tolist()
        return steps

    @cached_property
    def distances(self) -> Distances:
        atlas = self.atlas
        shut = sum(
            1 << n
            for n, place in enumerate(atlas.places)
            if not (place.owner or place.leans or place.sea)
        )
        return distances_of(atlas, atlas.passable & ~shut, self.weights.decay, self.weights.breadth)

    @cached_property
    def _strikers(self) -> list[list[Striker]]:
        position = self.position
        return [
            [*strikers(position, enemy, self._pieces[enemy], self.hosts[enemy], self.manned)]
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
        return self._risk(space, garrison, threat._replace(host=threat.host + more), 0) - self.risk(
            space, garrison
        )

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
        waves.sort(key=lambda wave: wave[:2])
        others = sum([might for _, might, _ in waves[:-1]]) * self.weights.second_wave
        found = self._threats[space, gone] = Threat(waves[-1][2] if waves else 0, others, homes)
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
            threat.host, garrison, at_sea, caution, threat.others
        )
        profit = wins * prize + our_loss - their_loss
        # A battle that would about break even may still be fought.
        doubt = 0.1 * (our_loss + wins * prize)
        gain = (profit + math.hypot(profit, doubt)) / 2 if profit > -2 * doubt else 0
        ease = profit / (our_loss + wins * prize) if profit > 0 else 0
        lure = weights.easy_ships * at_sea + weights.temptation * min(1, gain / _GREAT_PROFIT)
        share = weights.exposure + (weights.easy_prey + lure) * ease
        return gain * (share if at_sea or can_take else share / 2)

    def is_safe(self, zone: int, fleet: Host) -> bool:
        price = self.assessor.power(fleet, DEFENDER, True).value
        return self.risk(zone, fleet) < 2 + self.weights.tolerance * price

    @cached_property
    def alarm(self) -> float:
        """The chance that its own capital would fall to a siege."""
        own = self.atlas.capitals[self.nation]
        stakes = self._sieges.items()
        return max(
            (stake / self.prize[n] for n, stake in stakes if own >> n & 1 and stake), default=0
        )

    @cached_property
    def pace(self) -> float:
        """The share of a land unit's price that a step towards where it is wanted is worth."""
        return self.weights.pace * (1 + self.weights.urgency * self.alarm)

    @cached_property
    def _sieges(self) -> dict[int, float]:
        """For our side's capitals, what could be lost if all who are a step away closed in."""
        atlas, found = self.atlas, {}
        for seat in spaces_in(self._seats if self.weights.thorough else 0):
            near = atlas.around[seat] & atlas.land | 1 << seat
            waves = sorted(
                (self.assessor.power(host, ATTACKER, False).might, host)
                for nation in self._strikers
                if (host := sum([s.host for s in nation if s.reach & near]))
            )
            if waves and self.assessor.power(waves[-1][1], ATTACKER, False).can_take_land:
                garrison = sum([self.friendly[space] for space in spaces_in(near)])
                others = sum([might for might, _ in waves[:-1]]) * self.weights.second_wave
                estimate = self.assessor.estimate(waves[-1][1], garrison, False, 1.2, others)
                found[seat] = estimate.wins * self.prize[seat]
        return found

    @cached_property
    def headings(self) -> Bearings:
        atlas, weights, draws = self.atlas, self.weights, dict[int, float]()
        for space in spaces_in(self.defended & ~self.position.held[atlas.nobody]):
            army = self.assessor.power(self.hostile[space], DEFENDER, atlas.is_sea[space])
            draws[space] = weights.enemy_pull * army.value
        for space in spaces_in(self.ours & self.threatened if weights.thorough else 0):
            if self.prize[space] > 4 * weights.losing:
                draws[space] = weights.rescue * min(
                    self.prize[space], self.risk(space, self.friendly[space])
                )
        for seat, stake in self._sieges.items():
            draws[seat] = max(draws.get(seat, 0), weights.relief * stake)
        return headings_of(
            self.position, weights, self.distances, self.prize, draws, self._balances
        )
