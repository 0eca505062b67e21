"""Buying, converting and losing units."""

from collections.abc import Callable, Mapping

from toolkit.economy.state.chances import TINY
from toolkit.economy.state.nation_rules import is_about_its_unit
from toolkit.economy.state.position import Cash, Outcome, Position, Posting, receipts, spending
from toolkit.economy.turn.context import TurnContext
from toolkit.economy.turn.prices import Bought, TurnPrices, prices_at
from toolkit.rules.describe.labels import label
from toolkit.rules.evaluate.selectors import selects
from toolkit.rules.model.effects.base import applies
from toolkit.rules.model.effects.economy import Convert
from toolkit.rules.references import source_of
from toolkit.rules.state.active_effects import Active
from toolkit.text.numbers import number

MOST_BOUGHT = 10_000
"""The most purchases of one unit in a turn that are priced one by one."""


class _Basket:
    """A turn's purchases as they are made, since each can change the terms of the next."""

    def __init__(self, context: TurnContext, prices: TurnPrices, bought: Bought) -> None:
        self._scene, self._prices = context, prices
        self.bought = dict(bought)

    def take(self, unit: str, most: float, cash: Cash | None = None) -> list[Posting]:
        """Make up to `most` purchases; with `cash`, as many as that pays for, and deduct them."""
        batch, rises = self._prices.batch(unit), self._prices.rises(unit)
        cost: dict[str, float] = {}
        while most > 0:
            price = self._prices.price(unit, self.bought)
            count = 1 if rises else most
            for resource, amount in price.items():
                if amount and cash is not None:
                    count = min(count, (cash[resource] + TINY) // amount)
            if count == float("inf") or (rises and self.bought.get(unit, 0) > MOST_BOUGHT):
                name = label(self._scene.game, "units", unit)
                reason = f"there is no end to buying {name}. Give it a price, or buy fewer."
                raise self._scene.refuse("buy" if cash is None else "rest", reason)
            if not count:
                break
            for resource, amount in price.items():
                cost[resource] = cost.get(resource, 0.0) + amount * count
                if cash is not None:
                    cash[resource] -= amount * count
            self.bought[unit] = self.bought.get(unit, 0) + int(count) * batch
            most -= count
        return spending(cost, unit)


def buy(context: TurnContext, position: Position) -> list[Outcome]:
    prices = prices_at(context, position)
    basket, entries = _Basket(context, prices, {}), []
    for unit, count in context.turn.buy.items():
        name, batch = label(context.game, "units", unit), prices.batch(unit)
        if count and unit not in prices.units:
            reason = f"it may not build {name} now. Buy it later, or list it under `rest`."
            raise context.refuse("buy", reason)
        if count % batch:
            raise context.refuse("buy", f"{name} comes {batch} at a time. Buy a multiple of that.")
        if count > (room := prices.allowance(unit, basket.bought)):
            raise context.refuse(
                "buy", f"{count} of {name} pass the limit for a turn. Buy {number(room)}."
            )
        entries += basket.take(unit, count // batch)
    return [Outcome(position, entries, tuple(basket.bought.items()))]


def spend_the_rest(context: TurnContext, position: Position) -> Callable[[Cash], Outcome]:
    prices, earlier = prices_at(context, position), context.turn.buy
    context.rulebook.offered.update(prices.units)

    def spend(cash: Cash) -> Outcome:
        basket, entries = _Basket(context, prices, earlier), []
        for unit in context.turn.rest:
            if unit in prices.units:
                room = prices.allowance(unit, basket.bought)
                most = room if room == float("inf") else room // prices.batch(unit)
                entries += basket.take(unit, most, cash)
        more = [(unit, count - earlier.get(unit, 0)) for unit, count in basket.bought.items()]
        return Outcome(position, entries, tuple(more))

    return spend


@applies(Convert)
def conversion(
    context: TurnContext, position: Position, unit: str, timing: str
) -> Active[Convert] | None:
    """The first effect that says what becomes of a unit."""
    state, facts = context.state(position, "purchases"), context.facts(position, "purchases")
    for active in state.effects(Convert, context.game.units):
        needs_no_more = active.this in (None, unit) or is_about_its_unit(context.game, active)
        is_had = needs_no_more or active.this in state.kinds_owned
        fits = selects(context.game, active.effect.units, unit, active.this)
        if is_had and fits and active.effect.timing == timing and active.holds(facts):
            context.rulebook.note_use([active])
            return active
    return None


def converted(
    active: Active[Convert], unit: str, count: int, source: str
) -> tuple[list[Posting], list[tuple[str, float]]]:
    """The money that moves, and the units that there are in place of `count` of a unit."""
    effect = active.effect
    times, left = divmod(count, effect.every)
    made = effect.into if effect.into or effect.pays else {unit: effect.every}
    entries = [*receipts(effect.pays, source, times), *spending(effect.cost, source, times)]
    return entries, [(unit, left), *((key, each * times) for key, each in made.items())]


def convert(context: TurnContext, position: Position) -> list[Outcome]:
    entries, units = [], list(parted_with(context, position, "convert", context.turn.convert))
    for unit, count in context.turn.convert.items():
        active = conversion(context, position, unit, "order")
        if active is None:
            name = label(context.game, "units", unit)
            raise context.refuse("convert", f"no rule lets it convert {name} now.")
        money, made = converted(active, unit, count, source_of(active.path))
        entries += money
        units += made
    return [Outcome(position, entries, tuple(units))]


def lose(context: TurnContext, position: Position) -> list[Outcome]:
    return [Outcome(position, (), parted_with(context, position, "loses", context.turn.loses))]


def parted_with(
    context: TurnContext, position: Position, field: str, units: Mapping[str, int]
) -> tuple[tuple[str, float], ...]:
    """Units as a loss to the army, which must have them."""
    army = dict(position.army)
    for unit, count in units.items():
        if count > army.get(unit, 0):
            name = label(context.game, "units", unit)
            reason = f"this takes {count} of {name}, but it has only {number(army.get(unit, 0))}."
            raise context.refuse(field, reason)
    return tuple((unit, -count) for unit, count in units.items())
