"""Ships to buy: ferries for the troops that wait, and the escorts that make them safe."""

import math

from toolkit.combat.roles import DEFENDER
from toolkit.game.abilities import NO_HOLD
from toolkit.game.atlas import AIR, LAND, SEA, as_spaces, spaces_in
from toolkit.game.position import Piece
from toolkit.players.odds import Host
from toolkit.players.trolley import Trolley, shares_of

_MOST_ESCORTS = 8
_SLIGHT = 3
"""A risk that no further escort is bought for."""


class Shipyard:
    def __init__(self, trolley: Trolley) -> None:
        self._trolley, self._outlook = trolley, trolley.outlook
        self._atlas, self._hosts = self._outlook.atlas, self._outlook.hosts[self._outlook.nation]
        self._islands = [n for n in trolley.output if self._outlook.headings.stranded >> n & 1]
        """The factories whose troops need ships."""
        self._afloat = [p for p in self._outlook.own if self._atlas.is_sea[p.at] and not p.aboard]
        self.dock: int | None = None
        """Where the new ships are to go."""

    def build(self) -> bool:
        """False if the money is better saved for a fleet that can survive."""
        trolley, outlook, atlas = self._trolley, self._outlook, self._atlas
        shores = as_spaces(self._islands)
        docks = [z for z in spaces_in(atlas.beside(shores) & atlas.sea) if not outlook.hostile[z]]
        ferries = [kind for kind in trolley.kinds if trolley.berths(kind)]
        if not (docks and ferries):
            return True
        ferry = max(ferries, key=lambda k: trolley.berths(k) / (trolley.senses[k].cost or 1))
        wanted = self._ferries_wanted(ferry)
        convoy = max(1, min(wanted, 2)) * self._hosts[ferry]
        self.dock = dock = min(docks, key=lambda zone: self._drawback(zone, convoy))
        slips = sum(most for n, most in trolley.output.items() if atlas.around[dock] >> n & 1)
        elsewhere = max(0, trolley.slots - slips)
        trolley.slots -= elsewhere
        new, is_safe, saves = 0, True, False
        if wanted:
            budget = trolley.budget - trolley.senses[ferry].cost
            fleet = self._fleet(dock, 2) + convoy
            escorts, is_safe = self._escorts(dock, fleet, budget)
            if not is_safe and trolley.budget < outlook.weights.patience * trolley.income:
                saves = self._escorts(dock, fleet, budget + 0.7 * trolley.income)[1]
            for kind in (*escorts, *[ferry] * wanted) if is_safe else ():
                new += self._hosts[kind] * trolley.take(kind)
        if is_safe and (beach := self._beach(dock, new)) is not None:
            share = outlook.weights.navy + outlook.weights.backlog * self._backlog()
            budget = min(1, share) * trolley.budget
            for kind in self._escorts(beach, self._fleet(beach, 4) + new, budget)[0]:
                trolley.take(kind)
        trolley.slots += elsewhere
        return not saves

    def _backlog(self) -> float:
        """The troops that are aboard or wait for a ship, in rounds of income beyond the first."""
        outlook, stranded = self._outlook, self._outlook.headings.stranded
        troops = [p for p in outlook.own if p.aboard or stranded >> p.at & 1]
        price = sum(
            s.cost for s in map(outlook.sense, troops) if s.domain == LAND and s.hits.attack
        )
        return max(0, price / (self._trolley.income or 1) - 1)

    def _fleet(self, zone: int, steps: int) -> Host:
        """What is in a zone, with the own ships that are some steps from it."""
        near = self._atlas.within(zone, steps, self._atlas.sea) & ~(1 << zone)
        coming = [piece for piece in self._afloat if near >> piece.at & 1]
        return self._outlook.friendly[zone] + self._outlook.host_of(coming)

    def _drawback(self, zone: int, convoy: Host) -> float:
        outlook = self._outlook
        return outlook.risk(zone, self._fleet(zone, 2) + convoy) - 6 * outlook.headings.ships[zone]

    def _beach(self, dock: int, new: Host) -> int | None:
        """The safest of the best zones to land from."""
        outlook, atlas = self._outlook, self._atlas
        if not self._fleet(dock, 2) + new:
            return None
        mainland = outlook.theirs | outlook.ours & ~outlook.headings.stranded
        ahead = atlas.within(dock, 4, atlas.sea) & atlas.beside(mainland) & ~outlook.blocked
        best = sorted(spaces_in(ahead), key=lambda zone: -outlook.headings.troops[zone])[:3]
        return min(best, key=lambda z: outlook.risk(z, self._fleet(z, 4) + new), default=None)

    def _ferries_wanted(self, ferry: int) -> int:
        """Enough for the troops at home next turn, beside the ships that can be back."""
        trolley, atlas, senses = self._trolley, self._atlas, self._trolley.senses
        home = 0
        for space in self._islands:
            home |= atlas.within(space, 2, atlas.land)
        troops = sum(
            home >> p.at & 1 and senses[p.kind].domain == LAND and senses[p.kind].hits.attack > 0
            for p in self._outlook.own
        )
        coast = atlas.beside(home) & atlas.sea
        close = atlas.beside(coast) & atlas.sea | coast
        further = atlas.beside(atlas.beside(close) & atlas.sea) & atlas.sea
        berths = [(trolley.berths(ship.kind), ship.at) for ship in self._afloat]
        lift = sum(n * (0.8 if close >> at & 1 else 0.3 * (further >> at & 1)) for n, at in berths)
        at_home = sum(trolley.output[space] for space in self._islands)
        at_front = sum(trolley.output.values()) - at_home
        made = max(0, min(at_home, trolley.budget / trolley.usual_price - at_front))
        lacking = min(
            2 * made + 0.5 * troops - sum(n for n, _ in berths),
            0.6 * max(0, troops - lift) + made - lift,
        )
        # Each ferry bought also leaves less money for troops.
        each = trolley.berths(ferry) + senses[ferry].cost / trolley.usual_price
        return max(0, round(self._outlook.weights.shipping * lacking / each))

    def _escorts(self, zone: int, fleet: Host, budget: float) -> tuple[list[int], bool]:
        """The ships that do most for a fleet's safety within a budget, and whether they suffice."""
        trolley, outlook, senses = self._trolley, self._outlook, self._trolley.senses
        offers = [
            kind
            for kind in trolley.kinds
            if senses[kind].domain == SEA
            and senses[kind].hits.defence_at_sea
            and not trolley.berths(kind)
        ]
        chosen, planes = list[int](), self._planes_without_deck(zone)

        def might(host: Host) -> float:
            """Against aircraft, which most often decide it."""
            return math.sqrt(outlook.assessor.power(host, DEFENDER, True, True).might)

        def gain(kind: int) -> float:
            aboard = self._aboard(kind, planes)
            price = senses[kind].cost + 0.3 * sum(map(outlook.cost, aboard))
            added = self._hosts[kind] + outlook.host_of(aboard)
            return (might(fleet + added) - might(fleet)) / (price or 1)

        while len(chosen) < min(trolley.slots, _MOST_ESCORTS):
            if outlook.risk(zone, fleet) < _SLIGHT:
                break
            gains = {k: more for k in offers if senses[k].cost <= budget and (more := gain(k)) > 0}
            if not gains:
                break
            shares = shares_of(gains, 2 * outlook.weights.choosiness)
            kind = trolley.dice.choices(list(shares), list(shares.values()))[0]
            fleet += self._hosts[kind] + outlook.host_of(aboard := self._aboard(kind, planes))
            planes, budget = planes[len(aboard) :], budget - senses[kind].cost
            chosen.append(kind)
        return chosen, outlook.is_safe(zone, fleet)

    def _planes_without_deck(self, zone: int) -> list[Piece]:
        """Those on land that could fly to a new carrier in a zone."""
        atlas, traits, own = self._atlas, self._trolley.traits, self._outlook.own
        if zone == self.dock and atlas.game.turn.old_aircraft_to_new_carriers != "waiting":
            return []
        near = atlas.within(zone, 4, atlas.passable)
        flying = [p for p in own if traits[p.kind].domain == AIR and traits[p.kind].hold != NO_HOLD]
        planes = [p for p in flying if near >> p.at & 1 and not atlas.is_sea[p.at]]
        if not planes:
            return []
        ships = [p for p in self._afloat if near >> p.at & 1]
        decks = sum(traits[p.kind].room[traits[planes[0].kind].hold] for p in ships)
        return planes[max(0, int(decks) - sum(p in flying for p in ships)) :]

    def _aboard(self, ship: int, planes: list[Piece]) -> list[Piece]:
        if not planes:
            return []
        traits = self._trolley.traits
        plane = traits[planes[0].kind]
        return planes[: int(traits[ship].room[plane.hold] // plane.size)]
