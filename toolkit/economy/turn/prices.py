"""What a nation may buy in a turn, within what limits, and at what price."""

from collections.abc import Mapping
from functools import cached_property

from toolkit.economy.state.nation_rules import NationRules
from toolkit.economy.state.position import Position
from toolkit.economy.turn.context import TurnContext
from toolkit.rules.evaluate.formulas import mean
from toolkit.rules.evaluate.selectors import selects
from toolkit.rules.model.effects.base import applies
from toolkit.rules.model.effects.economy import Ration
from toolkit.rules.model.effects.units import StatChange
from toolkit.rules.state.active_effects import Active
from toolkit.rules.state.nation import NationState
from toolkit.rules.state.unit_stats import Profile, printed, profile

Bought = Mapping[str, float]
"""The units bought so far in a turn."""
_Limit = tuple[list[str], float]


class TurnPrices:
    """Asks the nation's state, and remembers the answers for as long as they stand."""

    def __init__(self, rulebook: NationRules, state: NationState) -> None:
        self._book, self._state, self._game = rulebook, state, rulebook.game
        self._changes: dict[str, list[Active[StatChange]]] = {}
        self._drivers: dict[str, list[str]] = {}
        self._batches: dict[str, int] = {}
        self._profiles: dict[object, Profile] = {}

    @cached_property
    def units(self) -> list[str]:
        for unlocks in self._state.unlocks().values():
            self._book.note_use(unlocks)
        return self._state.buildable()

    def rations(self, bought: Bought) -> list[_Limit]:
        """Each limit, with the units that count towards it."""
        return self._limits(bought) if bought and self._limits_shift else self._first_limits

    def allowance(self, unit: str, bought: Bought) -> float:
        """How many more of a unit its limits allow."""
        left = [
            most - sum(bought.get(other, 0) for other in units)
            for units, most in self.rations(bought)
            if unit in units
        ]
        return min(left, default=float("inf"))

    def batch(self, unit: str) -> int:
        if unit not in self._batches:
            self._batches[unit] = printed(self._game, unit, self._book.nation).batch
        return self._batches[unit]

    def rises(self, unit: str) -> bool:
        """Whether a unit's price depends on what has been bought."""
        return bool(self._drivers_of(unit))

    def price(self, unit: str, bought: Bought) -> Mapping[str, float]:
        """The price of the next purchase."""
        drivers = self._drivers_of(unit)
        key = (unit, *[bought.get(other, 0) for other in drivers]) if drivers else unit
        if key not in self._profiles:
            facts = self._state.facts(bought=bought)
            self._book.note_use(c for c in self._changes_of(unit) if c.holds(facts))
            self._profiles[key] = profile(unit, facts, self._changes_of(unit))
        return self._profiles[key].price

    @cached_property
    def _first_limits(self) -> list[_Limit]:
        return self._limits({})

    @cached_property
    def _limits_shift(self) -> bool:
        return any("bought" in self._book.reads(ration) for ration, _ in self._rationed)

    @applies(Ration)
    def _limits(self, bought: Bought) -> list[_Limit]:
        facts = self._state.facts(bought=bought)
        in_force = [(ration, units) for ration, units in self._rationed if ration.holds(facts)]
        self._book.note_use(ration for ration, _ in in_force)
        return [(units, mean(r.effect.at_most, r.view(facts))) for r, units in in_force]

    @cached_property
    def _rationed(self) -> list[tuple[Active[Ration], list[str]]]:
        rations = self._state.effects(Ration)
        return [(ration, self._meant(ration.effect.units, ration.this)) for ration in rations]

    def _changes_of(self, unit: str) -> list[Active[StatChange]]:
        if unit not in self._changes:
            self._changes[unit] = self._state.price_changes(unit)
        return self._changes[unit]

    def _drivers_of(self, unit: str) -> list[str]:
        """The units whose purchase changes the price of this one."""
        if unit not in self._drivers:
            self._drivers[unit] = [
                other
                for change in self._changes_of(unit)
                for selector in self._book.reads(change).selectors("bought")
                for other in self._meant(selector, change.this)
            ]
        return self._drivers[unit]

    def _meant(self, selector: tuple[str, ...], this: str | None) -> list[str]:
        return [unit for unit in self._game.units if selects(self._game, selector, unit, this)]


def prices_at(context: TurnContext, position: Position) -> TurnPrices:
    """The prices of a turn. Those of an earlier one serve if nothing that they read has changed."""
    rulebook, read = context.rulebook, context.rulebook.read_by_purchases

    def afresh() -> TurnPrices:
        return TurnPrices(rulebook, context.state(position, "purchases"))

    if not read.varies_only_with("bought", "level", "units", "assets"):
        return afresh()
    assets = sorted(place.asset for place in position.places) if "assets" in read else ()
    army = position.army if rulebook.army_bears_on_purchases else ()
    era = sum(context.round >= first for first in read.turning_points)
    key = (TurnPrices, position.held, position.before, army, era, *assets)
    prices: TurnPrices = rulebook.kept.get(key, afresh)
    return prices
