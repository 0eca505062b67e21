"""Buying, converting and losing units."""

from collections.abc import Callable, Mapping
from functools import cached_property

from toolkit.economy.readings import CONSTANT
from toolkit.economy.state.position import TINY, Cash, Entry, Outcome, Position, receipts, spending
from toolkit.economy.turn.context import Scene
from toolkit.rules.describe.labels import label
from toolkit.rules.evaluate.formulas import mean, selects
from toolkit.rules.holdings import Active, changed, printed
from toolkit.rules.model.effects.economy import Convert, Ration
from toolkit.rules.model.effects.units import StatChange, Unlock
from toolkit.rules.references import source_of

MOST_BOUGHT = 10_000
"""The most purchases of one unit in a turn that are priced one by one."""


class Shop:
    """What a nation may buy in a turn, and at what price after what it has `bought`."""

    def __init__(self, scene: Scene, position: Position) -> None:
        self.scene, self._position = scene, position
        self.bought: dict[str, float] = {}
        self._facts = scene.facts(position, "purchases", self.bought)
        self._changes: dict[str, list[Active[StatChange]]] = {}
        self._drivers: dict[str, list[str]] = {}
        self._prices: dict[object, dict[str, float]] = {}

    @staticmethod
    def of(scene: Scene, position: Position) -> "Shop":
        """A shop with nothing bought. One from an earlier turn serves if nothing has changed."""
        book = scene.book
        read, points = book.shopping
        if read.kinds.keys() - CONSTANT - {"bought", "level", "units", "assets"}:
            return Shop(scene, position)
        assets = sorted(place.asset for place in position.places) if "assets" in read else ()
        counts_units = "units" in read or any(ration.this for ration in book.all(Ration))
        army = position.army if counts_units else ()
        era = sum(scene.round >= first for first in points)
        key = (Shop, position.held, position.before, army, era, *assets)
        shop: Shop = book.kept.get(key) or book.kept.setdefault(key, Shop(scene, position))
        shop.scene = scene
        shop.bought.clear()
        return shop

    @cached_property
    def units(self) -> list[str]:
        scene = self.scene
        listed = scene.game.nations[scene.nation].builds
        unlocks = scene.applying(Unlock, self._position, "purchases")
        unlocked = {unit for unlock in unlocks for unit in unlock.effect.units}
        return [
            key
            for key, unit in scene.game.units.items()
            if key in unlocked or (unit.buildable if listed is None else key in listed)
        ]

    @cached_property
    def rations(self) -> list[tuple[list[str], float]]:
        """Each limit, with the units that count towards it."""
        game = self.scene.game
        return [
            (
                [unit for unit in game.units if selects(game, a.effect.units, unit, a.this)],
                mean(a.effect.at_most, a.view(self._facts)),
            )
            for a in self.scene.applying(Ration, self._position, "purchases")
        ]

    def batch(self, unit: str) -> int:
        game = self.scene.game
        own = game.nations[self.scene.nation].units.get(unit)
        return (own and own.batch) or game.units[unit].batch

    def allowance(self, unit: str) -> float:
        """How many more of a unit its limits allow."""
        left = [
            most - sum(self.bought.get(other, 0) for other in units)
            for units, most in self.rations
            if unit in units
        ]
        return min(left, default=float("inf"))

    def rises(self, unit: str) -> bool:
        """Whether a unit's price depends on what has been bought."""
        return bool(self._drivers_of(unit))

    def price(self, unit: str) -> dict[str, float]:
        """The price of the next purchase."""
        key = (unit, *[self.bought.get(other, 0) for other in self._drivers_of(unit)])
        if key not in self._prices:
            scene, facts = self.scene, self._facts
            changes = [change for change in self._changes_of(unit) if change.holds(facts)]
            scene.book.used.update((change.path, change) for change in changes)
            views = [(change.effect, change.view(facts)) for change in changes]
            self._prices[key] = dict(changed(printed(scene.game, unit, scene.nation), views).price)
        return self._prices[key]

    def take(self, unit: str, most: float, cash: Cash | None = None) -> list[Entry]:
        """Make up to `most` purchases; with `cash`, as many as that pays for, and deduct them."""
        batch, rises = self.batch(unit), self.rises(unit)
        cost: dict[str, float] = {}
        while most > 0:
            price = self.price(unit)
            count = 1 if rises else most
            for resource, amount in price.items():
                if amount and cash is not None:
                    count = min(count, (cash[resource] + TINY) // amount)
            if count == float("inf") or (rises and self.bought.get(unit, 0) > MOST_BOUGHT):
                name = label(self.scene.game, "units", unit)
                reason = f"there is no end to buying {name}. Give it a price, or buy fewer."
                raise self.scene.refuse("buy" if cash is None else "rest", reason)
            if not count:
                break
            for resource, amount in price.items():
                cost[resource] = cost.get(resource, 0.0) + amount * count
                if cash is not None:
                    cash[resource] -= amount * count
            self.bought[unit] = self.bought.get(unit, 0) + int(count) * batch
            most -= count
        return spending(cost, unit)

    def _changes_of(self, unit: str) -> list[Active[StatChange]]:
        if unit not in self._changes:
            self._changes[unit] = [
                change
                for change in self.scene.book.in_play(StatChange, self._position, "purchases")
                if selects(self.scene.game, change.effect.units, unit, change.this)
            ]
        return self._changes[unit]

    def _drivers_of(self, unit: str) -> list[str]:
        """The units whose purchase changes the price of this one."""
        if unit not in self._drivers:
            game, book = self.scene.game, self.scene.book
            self._drivers[unit] = [
                other
                for change in self._changes_of(unit)
                for selector in book.reads(change).kinds.get("bought", ())
                for other in game.units
                if selects(game, selector, other, change.this)
            ]
        return self._drivers[unit]


def buy(scene: Scene, position: Position) -> list[Outcome]:
    shop, entries = Shop.of(scene, position), []
    for unit, count in scene.turn.buy.items():
        name, batch = label(scene.game, "units", unit), shop.batch(unit)
        if count and unit not in shop.units:
            reason = f"it may not build {name} now. Buy it later, or list it under `rest`."
            raise scene.refuse("buy", reason)
        if count % batch:
            raise scene.refuse("buy", f"{name} comes {batch} at a time. Buy a multiple of that.")
        if count > shop.allowance(unit):
            reason = f"{count} of {name} pass the limit for a turn. Buy {shop.allowance(unit):g}."
            raise scene.refuse("buy", reason)
        entries += shop.take(unit, count // batch)
    return [Outcome(position, entries, tuple(shop.bought.items()))]


def spend_the_rest(scene: Scene, position: Position) -> Callable[[Cash], Outcome]:
    shop = Shop.of(scene, position)
    scene.book.offered.update(shop.units)

    def spend(cash: Cash) -> Outcome:
        shop.bought.clear()
        shop.bought.update(scene.turn.buy)
        entries = []
        for unit in scene.turn.rest:
            if unit in shop.units:
                room = shop.allowance(unit)
                most = room if room == float("inf") else room // shop.batch(unit)
                entries += shop.take(unit, most, cash)
        more = [(unit, count - scene.turn.buy.get(unit, 0)) for unit, count in shop.bought.items()]
        return Outcome(position, entries, tuple(more))

    return spend


def conversion(scene: Scene, position: Position, unit: str, timing: str) -> Active[Convert] | None:
    """The first effect that says what becomes of a unit."""
    facts = scene.facts(position, "purchases")
    for active in scene.book.in_play(Convert, position, "purchases"):
        fits = selects(scene.game, active.effect.units, unit, active.this)
        if fits and active.effect.timing == timing and active.holds(facts):
            scene.book.used[active.path] = active
            return active
    return None


def converted(
    active: Active[Convert], unit: str, count: int, source: str
) -> tuple[list[Entry], list[tuple[str, float]]]:
    """The money that moves, and the units that there are in place of `count` of a unit."""
    effect = active.effect
    times, left = divmod(count, effect.every)
    made = effect.into if effect.into or effect.pays else {unit: effect.every}
    entries = [*receipts(effect.pays, source, times), *spending(effect.cost, source, times)]
    return entries, [(unit, left), *((key, each * times) for key, each in made.items())]


def convert(scene: Scene, position: Position) -> list[Outcome]:
    entries, units = [], list(parted_with(scene, position, "convert", scene.turn.convert))
    for unit, count in scene.turn.convert.items():
        active = conversion(scene, position, unit, "order")
        if active is None:
            name = label(scene.game, "units", unit)
            raise scene.refuse("convert", f"no rule lets it convert {name} now.")
        money, made = converted(active, unit, count, source_of(active.path))
        entries += money
        units += made
    return [Outcome(position, entries, tuple(units))]


def lose(scene: Scene, position: Position) -> list[Outcome]:
    return [Outcome(position, (), parted_with(scene, position, "loses", scene.turn.loses))]


def parted_with(
    scene: Scene, position: Position, field: str, units: Mapping[str, int]
) -> tuple[tuple[str, float], ...]:
    """Units as a loss to the army, which must have them."""
    army = dict(position.army)
    for unit, count in units.items():
        if count > army.get(unit, 0):
            name = label(scene.game, "units", unit)
            reason = f"this takes {count} of {name}, but it has only {army.get(unit, 0):g}."
            raise scene.refuse(field, reason)
    return tuple((unit, -count) for unit, count in units.items())
