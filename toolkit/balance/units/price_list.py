"""What a nation can buy, and at what price."""

import math
from collections.abc import Iterable, Mapping
from functools import cached_property

from toolkit.balance import arguments, wording
from toolkit.rules import RulesError, Ruleset
from toolkit.rules.describe.labels import label
from toolkit.rules.internal import game_of
from toolkit.rules.model.effects.base import BaseEffect
from toolkit.rules.model.fields import NOT
from toolkit.rules.ruleset import expect_rules
from toolkit.rules.state.start import starting_state
from toolkit.rules.state.unit_stats import Profile, value_of
from toolkit.text.words import listed


class Market:
    """The units as one nation has them at the start of the game; with no nation, as printed."""

    def __init__(
        self, rules: Ruleset, nation: object = None, has: Iterable[str] | None = None
    ) -> None:
        self.rules = expect_rules(rules)
        self.game = game = game_of(rules)
        self.nation = None if nation is None else arguments.one_of("nation", nation, game.nations)
        self._state = starting_state(game, self.nation, has)
        self._profiles: dict[str, Profile] = {}

    def profile(self, unit: str) -> Profile:
        if unit not in self._profiles:
            self._profiles[unit] = self._state.unit(unit)
        return self._profiles[unit]

    def price(self, unit: str) -> float:
        """The price of one unit, as one number."""
        return value_of(self.game, self.profile(unit).cost)

    def value(self, units: Mapping[str, float]) -> float:
        return sum(count * self.price(unit) for unit, count in units.items())

    def bill(self, units: Mapping[str, float]) -> dict[str, float]:
        """The price of some units in each resource."""
        return {
            resource: sum(n * self.profile(unit).cost.get(resource, 0) for unit, n in units.items())
            for resource in self.game.resources
        }

    def label(self, unit: str) -> str:
        return label(self.game, "units", unit)

    def domain(self, unit: str) -> str:
        return self.game.units[unit].domain

    def fights(self, unit: str) -> bool:
        """Whether it has a value for ordinary fire."""
        stats = self.game.stats
        main = [key for key, stat in stats.items() if stat.main] or stats
        return any(self.profile(unit).stats[key] for key in main)

    def can_meet(self, unit: str, other: str) -> bool:
        return {self.domain(unit), self.domain(other)} != {"land", "sea"}

    @cached_property
    def for_sale(self) -> list[str]:
        return [unit for unit in self._state.buildable() if self.price(unit) > 0]

    @cached_property
    def fighters(self) -> list[str]:
        """The units for sale that fight, less any that is just another under a second name."""
        kinds: dict[str, str] = {}
        for unit in filter(self.fights, self.for_sale):
            entry = self.game.units[unit]
            kind = (self.profile(unit), entry.domain, entry.groups, entry.effects)
            kinds.setdefault(repr(kind), unit)
        return list(kinds.values())

    @cached_property
    def terms(self) -> str:
        """Equal for two nations that buy the same units at the same prices under the same rules."""
        own = self.game.nations[self.nation] if self.nation else None
        effects = self._state.effects(BaseEffect, self.game.units)
        named = [active.path for active in effects if self._names_it(active.effect.when.nation)]
        prices = [self.profile(unit).price for unit in self.game.units]
        written = own and (own.builds, own.units, own.effects)
        return repr((written, self._state.held, named, prices, self._state.buildable()))

    def _names_it(self, nations: tuple[str, ...]) -> bool:
        return any(name.removeprefix(NOT) == self.nation for name in nations)

    def cheapest(self, domain: str) -> str | None:
        """The unit that takes losses for the others."""
        units = [unit for unit in self.fighters if self.domain(unit) == domain]
        return min(units, key=self.price, default=None)

    def nearest(self, price: float, units: list[str]) -> list[str]:
        """Units by how near their price is to a price."""
        return sorted(
            units, key=lambda unit: round(abs(math.log(self.price(unit) / (price or 1))), 9)
        )

    def priced(self, names: object) -> list[str]:
        """The units that a caller names, each of which must have a price."""
        units = arguments.some_of("unit", names, self.game.units)
        for unit in units:
            if not self.price(unit):
                problem = "It has no price, so money cannot be matched. Give it a cost."
                raise RulesError(problem, ("units", unit))
        return units

    def left_out(self) -> list[str]:
        """A warning of units that fight and can be built, but that money cannot be matched to."""
        free = [u for u in self._state.buildable() if self.fights(u) and not self.price(u)]
        names = listed([self.label(unit) for unit in free])
        return [f"Left out for want of a price: {names}."] if free else []

    def notes(self) -> list[str]:
        owner = label(self.game, "nations", self.nation) if self.nation else None
        terms = (
            f"Units have the prices, techs and advantages with which {owner} starts."
            if owner
            else "Units have their printed prices and no nation's techs or advantages."
        )
        return [terms, *wording.money_note(self.game)]
