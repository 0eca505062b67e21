"""The economic rules of one nation, sorted once so that each turn finds its few at once."""

from collections.abc import Hashable, Iterable
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from toolkit.cache import Cache
from toolkit.economy.state.position import Counts, Position
from toolkit.rules import Ruleset
from toolkit.rules.addresses import Path
from toolkit.rules.evaluate.dependencies import Reads, reads, together
from toolkit.rules.evaluate.selectors import selects
from toolkit.rules.internal import PerRuleset, game_of
from toolkit.rules.model.conditions import ALWAYS
from toolkit.rules.model.economy import Turn
from toolkit.rules.model.effects.base import IN_TURN, BaseEffect, Stage
from toolkit.rules.model.effects.economy import Convert
from toolkit.rules.model.effects.research import Grant
from toolkit.rules.model.effects.units import StatChange, Unlock
from toolkit.rules.model.game import Game
from toolkit.rules.state.active_effects import Active, effects_in, effects_of, of_kind
from toolkit.rules.state.start import starting_state
from toolkit.rules.state.unit_stats import printed, value_of
from toolkit.rules.tech_levels import Levels
from toolkit.technology import terms
from toolkit.technology.equivalent_techs import Groups
from toolkit.technology.state import Phase, in_force

E = TypeVar("E", bound=BaseEffect)


class _Dependencies(NamedTuple):
    by_effect: dict[Path, Reads]
    tech_prices: Reads
    objectives: Reads


_DEPENDENCIES = PerRuleset[None, _Dependencies](1, reads_questions=False)


class NationRules:
    """What could ever apply to a nation. `turns` are its orders, which may count its units."""

    def __init__(self, rules: Ruleset, nation: str, turns: Iterable[Turn]) -> None:
        self.rules, self.game = rules, game_of(rules)
        self.nation, self._turns = nation, list(turns)
        self.first = starting_state(self.game, nation)
        grants = effects_of(self.game, Grant)
        granted = [name for grant in grants for name in grant.effect.holdings]
        in_reach = dict.fromkeys([*self.game.techs, *self.first.held, *granted], 1)
        self.effects = [
            active
            for active in effects_in(self.game, *IN_TURN)
            if active.is_had(nation, in_reach, self.game.units)
        ]
        self.used: dict[Path, Active[BaseEffect]] = {}
        """The effects that have applied, for the explanation."""
        self.offered: set[str] = set()
        """The units that it could build when it came to spend the rest."""
        self.equivalent_techs: Groups = ()
        self.kept = Cache[Hashable, Any](4096)
        """Price lists and terms of assets, kept from turn to turn by all that decides them."""
        self._dependencies = _DEPENDENCIES.get(rules, None, lambda: _dependencies(self.game))
        self._by_kind: dict[type, list[Active[Any]]] = {}
        self._levels: dict[object, Levels] = {}
        self._worth: dict[str, float] = {}

    def all(self, kind: type[E]) -> list[Active[E]]:
        if kind not in self._by_kind:
            self._by_kind[kind] = list(of_kind(kind, self.effects))
        return self._by_kind[kind]

    def in_stage(self, stage: Stage) -> list[Active[BaseEffect]]:
        return [active for active in self.effects if stage in active.effect.stages]

    def in_play(self, kind: type[E], position: Position, phase: Phase) -> list[Active[E]]:
        """The effects of a kind that the nation has just now, whatever their conditions."""
        if not (candidates := self.all(kind)):
            return []
        levels, army = self.levels(position, phase), dict(position.army)
        return [active for active in candidates if active.is_had(self.nation, levels, army)]

    def note_use(self, effects: Iterable[Active[BaseEffect]]) -> None:
        for active in effects:
            self.used[active.path] = active

    def levels(self, position: Position, phase: Phase) -> Levels:
        """The techs and advantages that are in force."""
        latest, before = position.held, position.before
        key = latest if latest is before else (latest, before, phase)
        if key not in self._levels:
            self._levels[key] = in_force(self.game, dict(latest), dict(before), phase)
        return self._levels[key]

    def reads(self, active: Active[BaseEffect]) -> Reads:
        return self._dependencies.by_effect[active.path]

    @cached_property
    def everything_read(self) -> Reads:
        _, tech_prices, objectives = self._dependencies
        return together([tech_prices, objectives, *map(self.reads, self.effects)])

    @cached_property
    def read_by_purchases(self) -> Reads:
        return together(map(self.reads, self.in_stage(Stage.PURCHASES)))

    @cached_property
    def army_bears_on_purchases(self) -> bool:
        holders = {active.this for active in self.in_stage(Stage.PURCHASES)}
        return "units" in self.read_by_purchases or not holders.isdisjoint(self.counted)

    @cached_property
    def counted(self) -> frozenset[str]:
        """The units whose number some rule reads."""
        game = self.game
        holders = {a.this for a in self.effects if a.this and not is_about_its_unit(game, a)}
        selectors = self.everything_read.selectors("units")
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
        effects = self.in_stage(Stage.RESEARCH)
        read = together([self._dependencies.tech_prices, *map(self.reads, effects)])
        if not read.varies_only_with("level", "units", "others", "abroad"):
            return None
        return {*read.turning_points, *(part.earliest_round for part in terms.all_terms(self.game))}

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

    def _worth_of_parts(self, unit: str) -> float:
        for active in self.all(Convert):
            effect = active.effect
            parts = [u for u in self.game.units if selects(self.game, effect.units, u, active.this)]
            if effect.timing == "order" and effect.into.get(unit) and parts:
                spent = effect.every * self.worth(parts[0]) + value_of(self.game, effect.cost)
                return spent / sum(effect.into.values())
        return 0.0


def is_about_its_unit(game: Game, active: Active[BaseEffect]) -> bool:
    """Whether a unit's ability only says how that unit is had, and so needs none to be owned."""
    effect, own = active.effect, active.this
    if isinstance(effect, Unlock):
        return {*effect.units} == {own}
    if isinstance(effect, Convert) and own in effect.into:
        return True
    if isinstance(effect, StatChange | Convert):
        return not any(selects(game, effect.units, u, own) for u in game.units if u != own)
    return False


def _dependencies(game: Game) -> _Dependencies:
    return _Dependencies(
        {active.path: reads(active.effect) for active in effects_in(game, *IN_TURN)},
        reads(*(part.cost for part in terms.all_terms(game))),
        reads(*(objective.met for objective in game.objectives.values())),
    )
