"""Purchases: first what safety and the ferry need, and then a mix of units by their merits."""

import math
from collections import Counter
from collections.abc import Iterator
from random import Random

from toolkit.combat.roles import ATTACKER
from toolkit.game.abilities import NO_HOLD
from toolkit.game.atlas import AIR, LAND, SEA, spaces_in
from toolkit.game.orders import BuyOrder, Order, RepairOrder
from toolkit.game.placement import factories, may_construct, may_muster, output_of
from toolkit.game.position import Piece
from toolkit.game.spending import has_government, mends_here, on_sale, prices_of, repair_price
from toolkit.players.merits import merit, unsupported, usual_firepower
from toolkit.players.outlook import Outlook
from toolkit.rules.evaluate.formulas import outcomes
from toolkit.rules.state.unit_stats import value_of


class Shopping:
    def __init__(self, outlook: Outlook, dice: Random) -> None:
        self.outlook, self._dice = outlook, dice
        self.position = position = outlook.position
        self.atlas, self.nation, self.weights = outlook.atlas, outlook.nation, outlook.weights
        self.senses, self.hosts = outlook.senses[self.nation], outlook.hosts[self.nation]
        self.traits = position.abilities[self.nation].traits
        self._prices = prices_of(position, self.nation)
        self.kinds = on_sale(position, self.nation, self._prices)
        self.cash = dict(position.cash[self.nation])
        self.basket = Counter[int]()
        self.dock: int | None = None
        """Where its new ships are to go."""
        self.sites: dict[int, int] = {}
        """The kind that is to be built in each space."""
        self.output: dict[int, float] = {}
        self.slots = 0.0

    @property
    def budget(self) -> float:
        return value_of(self.atlas.game, self.cash)

    def orders(self) -> Iterator[Order]:
        position = self.position
        if has_government(position, self.nation):
            yield from self._repairs()
            self.cash, self.output = (
                dict(position.cash[self.nation]),
                factories(position, self.nation),
            )
        waiting = [
            p
            for p in position.waiting[self.nation]
            if not (p.is_gift or self.traits[p.kind].construct)
        ]
        self.slots = sum(self.output.values()) - len(waiting)
        self._defend()
        self._build_factory()
        self._fill_army(saves=not self._build_ships())
        if self.basket:
            yield BuyOrder(self.basket)

    def take(self, kind: int) -> bool:
        """Buy one more, if money, limits and factories allow."""
        unit, bought = self.atlas.kind_ids[kind], self._bought()
        price, batch = self._prices.price(unit, bought), self._prices.batch(unit)
        needs_slots = batch * (not self.traits[kind].construct and not self._musters(kind))
        if needs_slots > self.slots or self._prices.allowance(unit, bought) < batch:
            return False
        if any(
            amount > self.cash[resource] for resource, amount in price.items()
        ) or self._reprices(unit):
            return False
        for resource, amount in price.items():
            self.cash[resource] -= amount
        self.basket[kind] += batch
        self.slots -= needs_slots
        return True

    def _reprices(self, unit: str) -> bool:
        """The engine prices kind after kind, so a rising price must not be jumped back to."""
        kind, listed = self.atlas.kind[unit], list(self.basket)
        return kind in listed[:-1] and any(
            self._prices.rises(self.atlas.kind_ids[k]) for k in listed
        )

    def _bought(self) -> dict[str, float]:
        return {self.atlas.kind_ids[kind]: count for kind, count in self.basket.items()}

    def _musters(self, kind: int) -> bool:
        rules, land = self.traits[kind].musters, self.outlook.ours
        return any(may_muster(self.position, rule, n) for rule in rules for n in spaces_in(land))

    def _repairs(self) -> Iterator[RepairOrder]:
        position, cheapest = (
            self.position,
            min((self.senses[k].cost for k in self.kinds), default=0),
        )
        price = value_of(self.atlas.game, bill := repair_price(position, self.nation))
        for piece in self.outlook.own:
            cash = position.cash[self.nation]
            if piece.owner == self.nation and piece.damage:
                lacking = value_of(self.atlas.game, cash) / (1.4 * cheapest + price or 1) - sum(
                    factories(position, self.nation).values()
                )
                wanted = (
                    math.ceil(lacking)
                    if self.traits[piece.kind].produces
                    else piece.damage * (not position.works(piece))
                )
                if (
                    wanted > 0
                    and self.traits[piece.kind].produces
                    and not output_of(position, piece)
                ):
                    wanted = max(wanted, piece.damage - int(self.atlas.value[piece.at]) + wanted)
                affordable = min(
                    (int(cash[key] // each) for key, each in bill.items() if each), default=wanted
                )
                if (points := min(piece.damage, wanted, affordable // 2)) > 0:
                    yield RepairOrder(piece.number, points)
            elif piece.owner == self.nation and piece.hits and self._can_pay_for_mending(piece):
                yield RepairOrder(piece.number)

    def _can_pay_for_mending(self, piece: Piece) -> bool:
        terms = [mend for mend in mends_here(self.position, piece) if mend.cost][-1:]
        facts, cash = self.position.abilities[self.nation].facts, self.position.cash[self.nation]
        return any(
            all(max(outcomes(a, facts)) <= cash[key] / 2 for key, a in m.cost.items())
            for m in terms
        )

    def _defend(self) -> None:
        """Where a factory could be held with new units but hardly without, those come first."""
        outlook = self.outlook
        troops = [k for k in self.kinds if self.senses[k].domain == LAND and self.senses[k].hits[1]]
        for space in sorted(self.output, key=lambda n: -outlook.prize[n]):
            if not troops or not outlook.risk(space, outlook.friendly[space]):
                continue
            near = [
                p
                for p in outlook.own
                if self.atlas.around[space] >> p.at & 1
                and self.senses[p.kind].domain != SEA
                and p.reach + self.senses[p.kind].move
                and not p.aboard
            ]
            garrison = outlook.friendly[space] + outlook.host_of(near[::2])
            room = int(min(self.output[space], self.slots, 30))

            def outcome(
                kind: int, space: int = space, garrison: int = garrison, room: int = room
            ) -> tuple[float, int]:
                count = min(room, int(self.budget // (self.senses[kind].cost or 1)))
                return outlook.risk(space, garrison + count * self.hosts[kind]), count

            kind = min(troops, key=lambda kind: (outcome(kind)[0], self.senses[kind].cost))
            least, count = outcome(kind)
            price = self.senses[kind].cost
            for bought in range(count):
                saves = outlook.risk(space, garrison + bought * self.hosts[kind]) - least
                if saves < 0.25 * price * (count - bought) or not self.take(kind):
                    break

    def _build_factory(self) -> None:
        outlook, atlas = self.outlook, self.atlas
        kinds = [k for k in self.kinds if self.traits[k].produces and self.traits[k].construct]
        headings, stranded = outlook.headings.troops, outlook.headings.stranded
        usual = self._usual_price()
        at_front = sum(
            min(most, 30) * (0.45 if stranded >> n & 1 else 1) for n, most in self.output.items()
        )
        lacking = self.weights.industry * self.budget / usual - at_front
        if lacking < 1.5 or any(
            self.traits[p.kind].produces for p in self.position.waiting[self.nation]
        ):
            return
        best, most = None, 0.0
        rear = min((headings[space] for space in self.output), default=-10)
        for kind in (
            kind for kind in kinds if self.senses[kind].cost <= 0.6 * self.budget or not self.output
        ):
            for space in spaces_in(self.position.held[self.nation] & atlas.land & ~stranded):
                if atlas.value[space] < 1 or not may_construct(
                    self.position, self.traits[kind], space, []
                ):
                    continue
                made = min(lacking, output_of(self.position, Piece(-1, kind, self.nation, space)))
                gain = (
                    made * usual * (0.8 + 0.35 * min(4, headings[space] - rear))
                    - self.senses[kind].cost
                )
                if (
                    gain > most
                    and outlook.balance(space) > 0.55
                    and not outlook.risk(space, outlook.friendly[space]) > 1
                ):
                    best, most = (space, kind), gain
        if best and self.take(best[1]):
            self.sites[best[0]] = best[1]

    def _usual_price(self) -> float:
        prices = sorted(
            self.senses[k].cost
            for k in self.kinds
            if self.senses[k].domain == LAND and self.senses[k].hits[1]
        )
        return 1.35 * prices[0] if prices and prices[0] else 1

    def _build_ships(self) -> bool:
        """False if the money is better saved for a fleet that can survive."""
        outlook, atlas = self.outlook, self.atlas
        headings = outlook.headings
        docks = {
            z
            for n in self.output
            for z in atlas.neighbours[n]
            if atlas.is_sea[z] and not outlook.hostile[z]
        }
        ferries = [k for k in self.kinds if self.senses[k].domain == SEA and self._berths(k)]
        ships = [p for p in outlook.own if self.senses[p.kind].domain == SEA]
        islands = [n for n in self.output if headings.stranded >> n & 1]
        if not docks or not ferries or not (islands or any(self._berths(s.kind) for s in ships)):
            return True
        ferry = max(ferries, key=lambda kind: self._berths(kind) / (self.senses[kind].cost or 1))
        wanted = self._ferries_wanted(ferry, islands, ships)

        def fleet_at(zone: int) -> int:
            near = atlas.within(zone, 2, atlas.sea)
            coming = [p for p in outlook.own if near >> p.at & 1 and p.at != zone and not p.aboard]
            return outlook.friendly[zone] + outlook.host_of(coming)

        def drawback(zone: int) -> float:
            fleet = fleet_at(zone) + max(1, wanted) * self.hosts[ferry]
            is_home = any(atlas.around[zone] >> n & 1 for n in islands)
            return outlook.risk(zone, fleet) - 2 * headings.ships[zone] - 8 * is_home

        self.dock = dock = min(sorted(docks), key=drawback)
        slips = sum(most for n, most in self.output.items() if atlas.around[dock] >> n & 1)
        other_slots, self.slots = self.slots - min(self.slots, slips), min(self.slots, slips)
        fleet = fleet_at(dock)
        is_safe = True
        if wanted:
            escorts, is_safe = self._escorts(
                dock,
                fleet + min(wanted, 2) * self.hosts[ferry],
                self.budget - self.senses[ferry].cost,
            )
            for kind in escorts if is_safe else ():
                fleet += self.hosts[kind] * self.take(kind)
            for _ in range(wanted if is_safe else 0):
                fleet += self.hosts[ferry] * self.take(ferry)
        if is_safe and fleet and (islands or ships):
            ahead = (
                atlas.within(dock, 3, atlas.sea) & atlas.beside(outlook.theirs) & ~outlook.blocked
            )
            fronts = sorted(spaces_in(ahead), key=lambda zone: -headings.troops[zone])[:3]
            if fronts and islands:
                front = min(
                    fronts,
                    key=lambda zone: outlook.risk(
                        zone, fleet_at(zone) + fleet - fleet_at(dock) or fleet
                    ),
                )
                theatre = atlas.within(front, 4, atlas.sea)
                force = outlook.host_of(
                    [
                        p
                        for p in outlook.own
                        if theatre >> p.at & 1 and not p.aboard and p.at != front
                    ]
                )
                force += outlook.friendly[front] + fleet - fleet_at(dock)
                for kind in self._escorts(front, force, self.weights.navy * self.budget)[0]:
                    self.take(kind)
        self.slots += other_slots
        income = sum(atlas.value[n] for n in spaces_in(self.position.held[self.nation]))
        return is_safe or self.budget > 1.8 * income

    def _berths(self, kind: int) -> float:
        """How many usual land units a ship carries."""
        loads = [
            t for t in self.traits if t.domain == LAND and t.hold != NO_HOLD and not t.non_combat
        ]
        return max((self.traits[kind].room[load.hold] // load.size for load in loads), default=0)

    def _ferries_wanted(self, ferry: int, islands: list[int], ships: list[Piece]) -> int:
        """Enough for the troops at home next turn, beside the ships that can be back."""
        atlas, outlook = self.atlas, self.outlook
        if not islands:
            return 0
        home = 0
        for space in islands:
            home |= atlas.within(space, 2, atlas.land)
        troops = sum(
            home >> p.at & 1
            and self.senses[p.kind].domain == LAND
            and self.senses[p.kind].hits[0] > 0
            for p in outlook.own
        )
        coast = atlas.beside(home) & atlas.sea
        close = atlas.beside(coast) & atlas.sea | coast
        further = atlas.beside(atlas.beside(close) & atlas.sea) & atlas.sea
        lift = sum(
            self._berths(s.kind) * (0.8 if close >> s.at & 1 else 0.3 * (further >> s.at & 1))
            for s in ships
        )
        waiting = max(0, troops - lift) * 0.6
        berths, usual = self._berths(ferry), self._usual_price()
        at_front = sum(most for space, most in self.output.items() if space not in islands)
        made = max(0, min(sum(self.output[n] for n in islands), self.budget / usual - at_front))
        enough = 2 * made + 0.5 * troops - sum(self._berths(ship.kind) for ship in ships)
        return max(
            0,
            round(min(enough, waiting + made - lift) / (berths + self.senses[ferry].cost / usual)),
        )

    def _escorts(self, zone: int, fleet: int, budget: float) -> tuple[list[int], bool]:
        """The ships that do most for a fleet's safety within a budget, and whether they suffice."""
        outlook, chosen = self.outlook, list[int]()
        planes = [
            p
            for p in outlook.own
            if self.traits[p.kind].domain == AIR
            and self.traits[p.kind].hold != NO_HOLD
            and not self.atlas.is_sea[p.at]
        ]
        decks = (
            sum(self.traits[p.kind].room[self.traits[planes[0].kind].hold] for p in outlook.own)
            if planes
            else 0
        )
        afloat = sum(
            self.traits[p.kind].domain == AIR and self.atlas.is_sea[p.at] for p in outlook.own
        )
        planes = planes[max(0, int(decks) - afloat) :]
        may_wait = self.atlas.game.turn.old_aircraft_to_new_carriers != "never"
        offers = [
            k
            for k in self.kinds
            if self.senses[k].domain == SEA and self.senses[k].hits[3] and not self._berths(k)
        ]

        def with_aircraft(kind: int) -> list[Piece]:
            room = self.traits[kind].room
            count = (
                int(room[self.traits[planes[0].kind].hold] // self.traits[planes[0].kind].size)
                if planes
                else 0
            )
            return planes[:count] if may_wait or zone != self.dock else []

        def might(host: int) -> float:
            return math.sqrt(outlook.assessor.power(host, ATTACKER.enemy, True, True).might)

        while (risk := outlook.risk(zone, fleet)) > 1.5 and len(chosen) < min(self.slots, 8):
            within = [kind for kind in offers if self.senses[kind].cost <= budget]
            if not within:
                break
            gains = {
                k: (might(fleet + self.hosts[k] + outlook.host_of(with_aircraft(k))) - might(fleet))
                / (self.senses[k].cost + 0.3 * sum(map(outlook.cost, with_aircraft(k))) or 1)
                for k in within
            }
            kind = self._draw(gains, 2 * self.weights.choosiness)
            fleet += self.hosts[kind] + outlook.host_of(aboard := with_aircraft(kind))
            planes, budget = planes[len(aboard) :], budget - self.senses[kind].cost
            chosen.append(kind)
        return chosen, risk < 4

    def _fill_army(self, saves: bool) -> None:
        outlook, weights = self.outlook, self.weights
        army = [
            count + self.basket[kind]
            for kind, count in enumerate(self.position.armies[self.nation])
        ]
        yards = list(self.output) or list(spaces_in(self.position.held[self.nation]))[:1]
        if not yards:
            return
        balance = sum(outlook.balance(space) for space in yards) / len(yards)
        attacking = min(0.85, weights.aggression * 2 * balance)
        usual, spare = (
            usual_firepower(self.senses, army, (LAND, AIR)),
            unsupported(self.senses, army),
        )
        kinds = [
            k for k in self.kinds if self.senses[k].domain != SEA and not self.traits[k].construct
        ]
        merits = {
            k: m for k in kinds if (m := merit(self.senses[k], usual, spare, attacking, weights))
        }
        stranded = outlook.headings.stranded
        at_front = sum(most for space, most in self.output.items() if not stranded >> space & 1)
        at_front = (
            at_front - sum(n for k, n in self.basket.items() if self.senses[k].domain == LAND)
            if self.output
            else math.inf
        )
        for bought in range(200):
            if bought == max(0, at_front) and any(stranded >> space & 1 for space in self.output):
                if saves:
                    break
                self._weigh_crossing(merits)
            prices = {k: self.senses[k].cost for k in merits if self.senses[k].cost <= self.budget}
            if not prices:
                break
            # Where factories are the limit, a place in them is worth something too.
            each = self.budget / max(1, self.slots) if not self._musters(next(iter(prices))) else 0
            rent = max(0, 2 * (each - self._usual_price()))
            gains = {kind: merits[kind] / (price + rent or 0.1) for kind, price in prices.items()}
            kind = self._draw(gains, weights.choosiness, by_money=True)
            if not self.take(kind):
                del merits[kind]

    def _weigh_crossing(self, merits: dict[int, float]) -> None:
        """Troops to be shipped are worth less for the room they take, or if no ship is there."""
        army = self.position.armies[self.nation]
        lift = sum(
            self._berths(kind) * (count + self.basket[kind])
            for kind, count in enumerate(army)
            if self.senses[kind].domain == SEA
        )
        stranded = self.outlook.headings.stranded
        waiting = sum(
            stranded >> p.at & 1
            and self.senses[p.kind].domain == LAND
            and self.senses[p.kind].fights
            for p in self.outlook.own
        )
        for kind in merits:
            if self.senses[kind].domain == LAND:
                is_carried = self.traits[kind].hold != NO_HOLD
                merits[kind] *= is_carried * min(1, (1.2 * lift + 3) / (waiting + 3)) or 0.05

    def _draw(self, gains: dict[int, float], power: float, by_money: bool = False) -> int:
        top = max(gains.values()) or 1
        shares = [
            (max(0, gain) / top) ** power / (self.senses[kind].cost or 1 if by_money else 1) + 1e-12
            for kind, gain in gains.items()
        ]
        return self._dice.choices(list(gains), shares)[0]
