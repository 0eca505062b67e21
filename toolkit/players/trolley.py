"""What a nation has chosen to buy so far, and the money and factory places that are left."""

from collections import Counter
from random import Random

from toolkit.game.abilities import NO_HOLD
from toolkit.game.atlas import LAND, SEA, spaces_in
from toolkit.game.placement import factories, may_muster
from toolkit.game.spending import has_government, on_sale, prices_of
from toolkit.players.outlook import Outlook
from toolkit.rules.state.unit_stats import value_of

MOST_UNITS = 200
"""Of one purchase. A factory with no limit counts as placing so many."""


class Trolley:
    def __init__(self, outlook: Outlook, dice: Random) -> None:
        self.outlook, self.dice = outlook, dice
        position, nation = outlook.position, outlook.nation
        self.senses, self.traits = outlook.senses[nation], position.abilities[nation].traits
        self._prices, self._cash = prices_of(position, nation), dict(position.cash[nation])
        self.kinds = [
            kind
            for kind in on_sale(position, nation, self._prices)
            if not (self.traits[kind].domain == SEA and self.traits[kind].construct)
        ]
        """Those on sale, but for ships that are built in place: that takes a territory."""
        self.units = Counter[int]()
        output = factories(position, nation) if has_government(position, nation) else {}
        self.output = {space: min(most, MOST_UNITS) for space, most in output.items()}
        self.slots = sum(self.output.values()) - sum(
            not (piece.is_gift or self.traits[piece.kind].construct)
            for piece in position.waiting[nation]
        )
        self.budget = value_of(outlook.atlas.game, self._cash)
        self.income = outlook.atlas.income_of(position.held[nation])
        self.troops = [
            k for k in self.kinds if self.senses[k].domain == LAND and self.senses[k].hits.defence
        ]
        """The kinds that can hold land."""
        self.usual_price = 1.35 * min((self.senses[k].cost for k in self.troops), default=0) or 1
        self._mustered = {
            kind
            for kind in self.kinds
            for rule in self.traits[kind].musters
            if any(may_muster(position, rule, space) for space in spaces_in(outlook.ours))
        }

    def take(self, kind: int) -> bool:
        """Buy one more, if money, limits and factories allow."""
        ids = self.outlook.atlas.kind_ids
        unit, bought = ids[kind], {ids[each]: float(n) for each, n in self.units.items()}
        price, batch = self._prices.price(unit, bought), self._prices.batch(unit)
        slots = batch * self.needs_factory(kind)
        if slots > self.slots or self._prices.allowance(unit, bought) < batch:
            return False
        if any(amount > self._cash[key] for key, amount in price.items()) or self._reprices(kind):
            return False
        for resource, amount in price.items():
            self._cash[resource] -= amount
        self.budget = value_of(self.outlook.atlas.game, self._cash)
        self.units[kind] += batch
        self.slots -= slots
        return True

    def needs_factory(self, kind: int) -> bool:
        return not self.traits[kind].construct and kind not in self._mustered

    def berths(self, kind: int) -> float:
        """How many of the smallest land units a ship carries."""
        room = self.traits[kind].room
        if not any(room):
            return 0
        loads = (t for t in self.traits if t.domain == LAND and t.hold != NO_HOLD)
        return max((room[t.hold] // t.size for t in loads if not t.non_combat), default=0)

    def _reprices(self, kind: int) -> bool:
        """The engine prices kind after kind, so a rising price must not be jumped back to."""
        listed, ids = list(self.units), self.outlook.atlas.kind_ids
        return kind in listed[:-1] and any(self._prices.rises(ids[each]) for each in listed)


def shares_of(gains: dict[int, float], power: float) -> dict[int, float]:
    """In proportion to a power of the gains, so that a small change moves them little."""
    top = max(gains.values()) or 1
    weights = {kind: (max(0, gain) / top) ** power + 1e-12 for kind, gain in gains.items()}
    total = sum(weights.values())
    return {kind: weight / total for kind, weight in weights.items()}
