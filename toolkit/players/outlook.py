"""A position as one nation sizes it up: beside the dangers, where to head."""

from functools import cached_property

import numpy as np

from toolkit.combat.array_types import Floats
from toolkit.combat.roles import ATTACKER, DEFENDER
from toolkit.game.atlas import LAND, SEA, spaces_in
from toolkit.players.dangers import Dangers
from toolkit.players.headings import Bearings, headings_of, in_steps


class Outlook(Dangers):
    def keep_bearings(self, earlier: "Outlook") -> None:
        """Saves taking them anew, though battles have been fought since."""
        self.headings, self.balance = earlier.headings, earlier.balance

    @cached_property
    def marching(self) -> list[float]:
        """The troops' headings on foot. Far from the war, they make for their nation's ferries."""
        steps, remote = list(self.headings.troops), list(spaces_in(self.headings.remote))
        if remote and self._berths.any():
            ports = in_steps(self.distances.by_ferry[remote] @ self._berths**2, self.weights)
            for space, way in zip(remote, ports - ports.max(), strict=True):
                steps[space] += max(-6, way)
        return steps

    @cached_property
    def fleet_headings(self) -> list[float]:
        """Warships are wanted near the enemy, and with their own nation's ferries."""
        if not self._berths.any():
            return self.headings.ships
        ships = np.array(self.headings.ships)
        convoys = in_steps(self.distances.by_sea @ self._berths**2, self.weights)
        steps: list[float] = (ships + self.weights.convoy * convoys).tolist()
        return steps

    @cached_property
    def _berths(self) -> Floats:
        """The room for troops in its own ships, by zone."""
        holds = self.position.abilities[self.nation].holds(LAND)
        berths = np.zeros(len(self.atlas.places))
        for ship in (piece for piece in self.own if self.atlas.domain[piece.kind] == SEA):
            berths[ship.at] += sum(self.position.traits(ship).room[h] for h in holds)
        return berths

    @cached_property
    def air_headings(self) -> list[float]:
        """Aircraft are wanted where their own nation's troops are near the front."""
        troops, counts = np.array(self.headings.troops), np.zeros(len(self.atlas.places))
        for piece in self.own:
            if self.atlas.domain[piece.kind] == LAND and self.sense(piece).hits.attack:
                counts[piece.at] += 1
        pulls = counts * self.weights.decay ** (troops.max() - troops)
        for seat, stake in self._sieges.items():
            pulls[seat] += self.weights.airlift * stake
        company = in_steps(self.distances.by_ferry @ pulls, self.weights)
        detours = np.maximum(-20, company) - troops
        steps: list[float] = (troops + self.weights.loyalty * detours).tolist()
        return steps

    @cached_property
    def supplies(self) -> list[float]:
        """In steps, how near each zone is to troops that wait for a ship."""
        waiting, headings = np.zeros(len(self.atlas.places)), self.headings
        for piece in self.own:
            traits = self.position.traits(piece)
            if traits.domain == LAND and not (piece.aboard or traits.non_combat):
                is_stranded = headings.stranded >> piece.at & 1
                troops = 4 if traits.produces else traits.fights
                waiting[piece.at] += troops if is_stranded else 0.03 * troops
        pull = self.distances.by_sea @ (self.distances.on_foot @ waiting**1.5)
        steps: list[float] = in_steps(pull, self.weights).tolist()
        return steps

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
                estimate = self.assessor.estimate(waves[-1][1], garrison, False, 1.2)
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
                risk = self.risk(space, self.friendly[space])
                draws[space] = weights.rescue * min(self.prize[space], risk)
        for seat, stake in self._sieges.items():
            draws[seat] = max(draws.get(seat, 0), weights.relief * stake)
        return headings_of(self.position, weights, self.distances, self.prize, draws, self.balance)
