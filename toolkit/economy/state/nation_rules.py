"""The economic rules of one nation, sorted once so that each turn finds its few at once."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from typing import Any, TypeVar

from toolkit.economy.readings import CONSTANT, Readings, joined, readings
from toolkit.economy.state.position import Counts, Position
from toolkit.rules import Ruleset
from toolkit.rules.evaluate.formulas import Facts, selects
from toolkit.rules.holdings import Active, effects_of, held, printed, value_of
from toolkit.rules.internal import PerRuleset, game_of
from toolkit.rules.model.conditions import ALWAYS
from toolkit.rules.model.economy import Turn
from toolkit.rules.model.effects.base import BaseEffect
from toolkit.rules.model.effects.economy import ECONOMY_EFFECTS, Convert, Ration
from toolkit.rules.model.effects.research import RESEARCH_EFFECTS, Grant
from toolkit.rules.model.effects.units import StatChange, Unlock
from toolkit.rules.model.game import Game
from toolkit.rules.model.pieces import Tech
from toolkit.rules.model.research import Level
from toolkit.technology.state import Phase, Standing, in_force

E = TypeVar("E", bound=BaseEffect)
_MEMO = PerRuleset[None, dict[object, Any]](1)
_KINDS = frozenset({*ECONOMY_EFFECTS, *RESEARCH_EFFECTS, Unlock})
_PRICE_VERBS = ("set", "add", "multiply")


def economic_effects(game: Game) -> list[Active[BaseEffect]]:
    """Those of every holder but the nations, whether or not anyone has it."""
    every = {key: 1 for key, rule in (game.techs | game.advantages).items() if rule.enabled}
    return [active for active in effects_of(game, None, every) if _is_economic(active.effect)]


def _is_economic(effect: Any) -> bool:
    if effect.verb in _PRICE_VERBS:
        return bool(effect.cost)
    return type(effect) in _KINDS


class Rulebook:
    """What could ever apply to a nation. `turns` are its orders, which may count its units."""

    def __init__(
        self, rules: Ruleset, nation: str, shared: list[Active[BaseEffect]], turns: Iterable[Turn]
    ) -> None:
        self.game = game = game_of(rules)
        self.nation, self._turns = nation, list(turns)
        self.memo: dict[object, Any] = _MEMO.get(rules, None, dict)
        """What any plan under these rules can use again."""
        self.first_levels = held(game, nation)
        own = [
            Active(("nations", nation, "effects", key), effect)
            for key, effect in game.nations[nation].effects.items()
            if effect.enabled and _is_economic(effect)
        ]
        general = [active for active in shared if active.path[0] in ("rules", "units")]
        granted = {
            name
            for a in [*shared, *own]
            if isinstance(a.effect, Grant)
            for name in a.effect.holdings
        }
        within_reach = {*game.nations[nation].has, *granted}
        gained = [
            active
            for active in shared[len(general) :]
            if active.path[0] == "techs" or active.path[1] in within_reach
        ]
        self.effects = [*general, *own, *gained]
        self.used: dict[tuple[str, ...], Active[BaseEffect]] = {}
        """The effects that have applied, for the explanation."""
        self.offered: set[str] = set()
        """The units that it could build when it came to spend the rest."""
        self.lookalikes: tuple[tuple[str, ...], ...] = ()
        self.kept: dict[object, Any] = {}
        """Shops and terms of assets, kept from turn to turn by all that decides them."""
        self._by_kind: dict[type, list[Active[Any]]] = {}
        for active in self.effects:
            kind = StatChange if active.effect.verb in _PRICE_VERBS else type(active.effect)
            self._by_kind.setdefault(kind, []).append(active)
        self._levels: dict[object, dict[str, int]] = {}
        self._reads: dict[tuple[str, ...], Readings] = self.memo.setdefault("reads", {})
        self._worth: dict[str, float] = {}

    def all(self, kind: type[E]) -> list[Active[E]]:
        return self._by_kind.get(kind, [])

    def in_play(self, kind: type[E], position: Position, phase: Phase) -> list[Active[E]]:
        """The effects of a kind that the nation has just now, whatever their conditions."""
        candidates = self._by_kind.get(kind)
        if not candidates:
            return []
        levels = self.levels(position, phase)
        return [active for active in candidates if self._has(active, levels, position)]

    def levels(self, position: Position, phase: Phase) -> dict[str, int]:
        """The techs and advantages that are in force."""
        latest, before = position.held, position.before
        key = latest if latest is before else (latest, before, phase)
        if key not in self._levels:
            now = dict(latest)
            if latest is not before:
                standing = Standing(Facts(self.game, self.nation, now), dict(before))
                now = dict(in_force(standing, phase))
            self._levels[key] = now
        return self._levels[key]

    def reads(self, active: Active[BaseEffect]) -> Readings:
        if active.path not in self._reads:
            self._reads[active.path] = readings(active.effect)
        return self._reads[active.path]

    @cached_property
    def everything_read(self) -> Readings:
        if "read by all" not in self.memo:
            costs = [terms.cost for terms in self._tech_terms()]
            met = [objective.met for objective in self.game.objectives.values()]
            self.memo["read by all"] = readings(*costs, *met)
        return joined([self.memo["read by all"], *map(self.reads, self.effects)])

    @cached_property
    def shopping(self) -> tuple[Readings, set[int]]:
        """What the terms of buying units read, and the rounds in which they change."""
        effects = [a for kind in (StatChange, Unlock, Ration) for a in self._by_kind.get(kind, ())]
        return joined(map(self.reads, effects)), _turning_points(a.effect for a in effects)

    @cached_property
    def counted(self) -> frozenset[str]:
        """The units whose number some rule reads."""
        game = self.game
        holders = {a.this for a in self.effects if a.this and _needs_its_unit(a.effect)}
        selectors = self.everything_read.kinds.get("units", [])
        if any("self" in selector for selector in selectors):
            holders |= {active.this for active in self.effects if active.this}
        read = {unit for unit in game.units for names in selectors if selects(game, names, unit)}
        return frozenset(holders | read)

    @cached_property
    def watched(self) -> frozenset[str]:
        """The units that a position counts. Leaving out the rest keeps the cases few."""
        orders = [units for t in self._turns for units in (t.convert, t.loses, *t.send.values())]
        return self.counted | {unit for units in orders for unit in units}

    @cached_property
    def grants_later(self) -> bool:
        """Whether a tech may be granted by the mere course of the game."""
        return any(grant.effect.when is not ALWAYS for grant in self.all(Grant))

    @cached_property
    def turning_points(self) -> set[int] | None:
        """The rounds in which the terms of research change; None if they may change in any."""
        levels = self._tech_terms()
        effects = [a.effect for a in self.effects if isinstance(a.effect, RESEARCH_EFFECTS)]
        read = readings(*effects, *(level.cost for level in levels)).kinds.keys()
        if read - CONSTANT - {"level", "units", "others"}:
            return None
        return _turning_points(effects) | {level.earliest_round for level in levels}

    def with_units(self, position: Position, units: Counts) -> Position:
        changes = [(unit, count) for unit, count in units if unit in self.watched]
        if not changes:
            return position
        army = dict(position.army)
        for unit, count in changes:
            army[unit] = army.get(unit, 0) + count
        return position._replace(army=tuple(sorted(item for item in army.items() if item[1])))

    def worth(self, unit: str) -> float:
        """A unit's printed price as one number; for a priceless one, what goes into making it."""
        if unit not in self._worth:
            self._worth[unit] = value_of(self.game, printed(self.game, unit, self.nation).cost)
            if not self._worth[unit]:
                self._worth[unit] = self._worth_of_parts(unit)
        return self._worth[unit]

    def starting_army(self) -> Counts:
        army = Counter(self.game.nations[self.nation].army)
        for place in () if army else self.game.territories.values():
            army.update(place.forces.get(self.nation, {}))
        return tuple(army.items())

    def _tech_terms(self) -> list[Tech | Level]:
        techs = self.game.techs.values()
        return [*techs, *(level for tech in techs for level in tech.at_level.values())]

    def _worth_of_parts(self, unit: str) -> float:
        for active in self.all(Convert):
            effect = active.effect
            parts = [u for u in self.game.units if selects(self.game, effect.units, u, active.this)]
            if effect.timing == "order" and effect.into.get(unit) and parts:
                spent = effect.every * self.worth(parts[0]) + value_of(self.game, effect.cost)
                return spent / sum(effect.into.values())
        return 0.0

    @staticmethod
    def _has(active: Active[BaseEffect], levels: dict[str, int], position: Position) -> bool:
        section, holder = active.path[:2]
        if section == "units" and _needs_its_unit(active.effect):
            return any(unit == holder for unit, _ in position.army)
        return section not in ("techs", "advantages") or holder in levels


def _turning_points(effects: Iterable[BaseEffect]) -> set[int]:
    whens = [effect.when for effect in effects]
    return {first for w in whens for first in (w.from_round or 1, (w.until_round or 0) + 1)}


def _needs_its_unit(effect: BaseEffect) -> bool:
    """A unit's price and making are known without owning one; its other abilities need one."""
    return not isinstance(effect, StatChange | Unlock | Convert)
