"""What a nation can buy, and at what price."""

import math
import statistics
from collections.abc import Iterable, Mapping
from functools import cached_property

from toolkit.balance import arguments, wording
from toolkit.cache import Cache
from toolkit.rules import RulesError, Ruleset
from toolkit.rules.describe.labels import label
from toolkit.rules.evaluate.conditions import holds
from toolkit.rules.evaluate.dependencies import reads
from toolkit.rules.evaluate.selectors import selects
from toolkit.rules.internal import PerRuleset, game_of
from toolkit.rules.model.conditions import ALWAYS, When
from toolkit.rules.model.effects.base import IN_BATTLE, BaseEffect
from toolkit.rules.model.effects.combat import Remove
from toolkit.rules.model.game import Game
from toolkit.rules.ruleset import expect_rules
from toolkit.rules.state.active_effects import Active, effects_of, rolls_with_no_value
from toolkit.rules.state.start import starting_state
from toolkit.rules.state.unit_stats import Profile, printed, value_of
from toolkit.text.notes import Note
from toolkit.text.words import listed

_LAND = ("territories", "land_of")
_SITES = ("assets", "asset_levels")
_TELLING_APART = PerRuleset[None, list[Active[BaseEffect]]](1, reads_questions=False)


class PriceList:
    """The units as one nation has them at the start of the game; with no nation, as printed."""

    def __init__(
        self,
        rules: Ruleset,
        nation: object = None,
        has: Iterable[str] | None = None,
        game_round: int = 1,
    ) -> None:
        self.rules = expect_rules(rules)
        self.game = game = game_of(rules)
        self.nation = None if nation is None else arguments.one_of("nation", nation, game.nations)
        self._state = starting_state(game, self.nation, has, game_round)
        self._profiles = Cache[str, Profile](len(game.units))
        self._prices = Cache[str, float](len(game.units))

    def profile(self, unit: str) -> Profile:
        return self._profiles.get(unit, lambda: self._state.unit(unit))

    def price(self, unit: str) -> float:
        """The price of one unit, as one number."""
        return self._prices.get(unit, lambda: value_of(self.game, self.profile(unit).cost))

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
        """Whether it has ordinary fire."""
        return any(self._main_values(unit)) or rolls_with_no_value(self.game, unit)

    def _main_values(self, unit: str) -> list[float]:
        stats = self.game.stats
        main = [key for key, stat in stats.items() if stat.main] or stats
        return [self.profile(unit).stats[key] for key in main]

    def carries(self, unit: str) -> bool:
        """Whether it is printed with room for others, so that its price is not all for fighting."""
        stats = printed(self.game, unit, self.nation).stats
        return any(stats[hold.capacity] for hold in self.game.holds.values())

    def leaves_early(self, unit: str) -> bool:
        """Whether it quits every battle unharmed, as aircraft do that make one pass."""
        return any(
            (effect := active.effect).fate == "retires"
            and effect.when is ALWAYS
            and not (effect.optional or effect.defenceless)
            and selects(self.game, effect.units, unit, active.this)
            for active in self._state.effects(Remove, [unit])
        )

    def berths(self, ship: str, aircraft: str) -> int:
        """How many aircraft of one kind a ship's deck takes."""
        if (self.domain(ship), self.domain(aircraft)) != ("sea", "air"):
            return 0
        rooms, sizes = self.profile(ship).stats, self.profile(aircraft).stats
        counts = (
            int(rooms[hold.capacity] // sizes[hold.size])
            for hold in self.game.holds.values()
            if sizes[hold.size] and selects(self.game, hold.cargo, aircraft)
        )
        return max(counts, default=0)

    def air_group(self, ship: str) -> dict[str, int]:
        """A full deck of the cheapest aircraft that it carries."""
        carried = [unit for unit in self.fighters if self.berths(ship, unit)]
        return {unit: self.berths(ship, unit) for unit in sorted(carried, key=self.price)[:1]}

    def can_field(self, unit: str) -> bool:
        """Whether the nation has one, or may buy one."""
        return unit in self._buildable or unit in self._state.kinds_owned

    def can_meet(self, unit: str, other: str) -> bool:
        return {self.domain(unit), self.domain(other)} != {"land", "sea"}

    @cached_property
    def _buildable(self) -> list[str]:
        return self._state.buildable()

    @cached_property
    def for_sale(self) -> list[str]:
        return [unit for unit in self._buildable if self.price(unit) > 0]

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
    def yardsticks(self) -> list[str]:
        """The fighters that are bought only to fight, and so can measure others."""
        return [unit for unit in self.fighters if not self.carries(unit)]

    @cached_property
    def fair_opponents(self) -> list[str]:
        """The yardsticks that a price is set against, unless others are named."""
        return [unit for unit in self.yardsticks if not self.looks_like_a_carrier(unit)]

    def looks_like_a_carrier(self, unit: str) -> bool:
        """Where no holds say: a ship with less than half the usual firepower for its price."""
        if not (may_be_a_carrier(self.game, unit) and unit in self.fighters):
            return False
        firepower = {
            ship: sum(self._main_values(ship)) / self.price(ship)
            for ship in self.fighters
            if self.domain(ship) == "sea"
        }
        return firepower[unit] < statistics.median(firepower.values()) / 2

    @cached_property
    def terms(self) -> str:
        """Equal for two nations that buy the same units at the same prices, and fight alike."""
        state = self._state
        entry = self.game.nations[self.nation] if self.nation else None
        own_rules = entry and (entry.units, entry.effects)
        offers = {unit: self.profile(unit) for unit in self._buildable}
        # A profile shows no effect that waits for a battle, so compare what those can read too.
        effects = state.having(_telling_nations_apart(self.rules), self.game.units)
        circumstances = [self._seen_by(active) for active in effects]
        return repr((own_rules, state.held, offers, circumstances))

    def _seen_by(self, active: Active[BaseEffect]) -> list[object]:
        """What an effect can read of this nation, other than its holdings."""
        state, read = self._state, reads(active.effect)
        seen: list[object] = [active.path]
        if names := active.effect.when.nation:
            seen.append(holds(When(nation=names), state.facts()))
        if not read.figures.isdisjoint(_LAND):
            seen.append(sorted(state.territories))
        if not read.figures.isdisjoint(_SITES):
            seen.append(sorted(state.sites))
        if "others" in read:
            seen.append(sorted(state.abroad.highest.items()))
        return seen

    def cheapest(self, domain: str) -> str | None:
        """The unit that takes losses for the others."""
        units = [unit for unit in self.yardsticks if self.domain(unit) == domain]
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

    def left_out(self) -> list[Note]:
        """A warning of units that fight and can be built, but that money cannot be matched to."""
        free = [unit for unit in self._buildable if self.fights(unit) and not self.price(unit)]
        names = listed([self.label(unit) for unit in free])
        return [Note(f"Left out for want of a price: {names}.")] if free else []

    def notes(self) -> list[str]:
        owner = label(self.game, "nations", self.nation) if self.nation else None
        terms = (
            f"Units have the prices, techs and advantages with which {owner} starts."
            if owner
            else "Units have their printed prices and no nation's techs or advantages."
        )
        return [terms, *wording.money_note(self.game)]


def _telling_nations_apart(rules: Ruleset) -> list[Active[BaseEffect]]:
    """The effects in battle that may work differently for two nations with the same holdings."""

    def may_differ(effect: BaseEffect) -> bool:
        figures = reads(effect).figures
        return bool(effect.when.nation) or not figures.isdisjoint((*_LAND, *_SITES, "others"))

    def find() -> list[Active[BaseEffect]]:
        return [
            active
            for active in effects_of(game_of(rules), BaseEffect)
            if not active.effect.stages.isdisjoint(IN_BATTLE) and may_differ(active.effect)
        ]

    return _TELLING_APART.get(rules, None, find)


def may_be_a_carrier(game: Game, unit: str) -> bool:
    has_aircraft = any(other.domain == "air" for other in game.units.values())
    return game.units[unit].domain == "sea" and has_aircraft and not game.holds
