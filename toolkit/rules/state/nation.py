"""A nation at one moment, and what follows from that: its effects, its units and their prices."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self

from toolkit.rules.evaluate.facts import Facts
from toolkit.rules.evaluate.formulas import mean
from toolkit.rules.model.conditions import ALWAYS
from toolkit.rules.model.economy import Objective
from toolkit.rules.model.effects.base import applies
from toolkit.rules.model.effects.research import Grant
from toolkit.rules.model.effects.units import StatChange, Unlock
from toolkit.rules.model.game import Game
from toolkit.rules.state.active_effects import Active, E, effects_of
from toolkit.rules.state.unit_stats import Profile, changes_to, profile
from toolkit.rules.tech_levels import Levels, highest, levels_of, named_rule


@dataclass(frozen=True)
class Abroad:
    """What the other nations hold."""

    by_nation: Mapping[str, Levels] = field(default_factory=dict)

    @cached_property
    def highest(self) -> Levels:
        return highest(self.by_nation.values())


@dataclass(frozen=True)
class NationState:
    """A nation at any moment of a game. `start.starting_state` gives the first."""

    game: Game = field(repr=False)
    nation: str | None = None
    held: Levels = field(default_factory=dict)
    army: Mapping[str, float] = field(default_factory=dict)
    territories: Collection[str] = ()
    sites: Collection[tuple[str, int]] = ()
    """The asset and level of each."""
    game_round: int = 1
    counters: Mapping[str, float] = field(default_factory=dict)
    objectives: Mapping[str, float] = field(default_factory=dict)
    """The number that each nation meets."""
    capital_lost: Mapping[str, int] = field(default_factory=dict)
    abroad: Abroad = Abroad()
    is_stated: bool = False
    """Whether its holdings were given outright, so that only they can grant it more."""

    def facts(self, **moment: Any) -> Facts:
        """What its rules can read. `moment` gives further fields, such as `bought`."""
        return Facts(
            self.game,
            self.nation,
            self.held,
            self.abroad.highest,
            self.game_round,
            self.counters,
            self.army,
            objectives=self.objectives,
            territories=self.territories,
            sites=self.sites,
            capital_lost=self.capital_lost,
            **moment,
        )

    def having(
        self, effects: Iterable[Active[E]], units: Collection[str] | None = None
    ) -> list[Active[E]]:
        """Those that it has, whatever their conditions, with its units or with `units`."""
        units = self.kinds_owned if units is None else units
        return [active for active in effects if active.is_had(self.nation, self.held, units)]

    def effects(self, kind: type[E], units: Collection[str] | None = None) -> list[Active[E]]:
        """The same, of all the effects of a kind."""
        return self.having(effects_of(self.game, kind), units)

    def holding(self, effects: Iterable[Active[E]]) -> list[Active[E]]:
        """Those of some effects whose conditions hold."""
        listed = list(effects)
        if all(active.effect.when is ALWAYS for active in listed):
            return listed
        facts = self.facts()
        return [active for active in listed if active.holds(facts)]

    @property
    def kinds_owned(self) -> set[str]:
        return {unit for unit, count in self.army.items() if count}

    @applies(Grant)
    def with_grants(self, grants: Iterable[Active[Grant]] | None = None) -> Self:
        """The nation with all that it is granted just now, by these grants or by any."""
        candidates = [
            grant
            for grant in (effects_of(self.game, Grant) if grants is None else grants)
            if not self.is_stated or grant.path[0] in ("techs", "advantages")
        ]
        state = self
        while candidates:
            given = state.holding(state.having(candidates, units=()))
            levels = usable_levels(self.game, (n for grant in given for n in grant.effect.holdings))
            if all(level <= state.held.get(name, 0) for name, level in levels.items()):
                break
            state = replace(state, held=highest([state.held, levels]))
        return state

    def unit(self, unit: str) -> Profile:
        """A unit outside any battle, at the price of a turn's first purchase."""
        return profile(unit, self.facts(), self._changes_for(unit))

    def price_changes(self, unit: str) -> list[Active[StatChange]]:
        """The effects on a unit's price, whatever their conditions."""
        on_prices = (change for change in self._changes_for(unit) if change.effect.cost)
        return changes_to(self.game, unit, on_prices)

    def _changes_for(self, unit: str) -> list[Active[StatChange]]:
        """A unit's own abilities count for it before one is owned."""
        return self.effects(StatChange, self.kinds_owned | {unit})

    @applies(Unlock)
    def unlocks(self) -> dict[str, list[Active[Unlock]]]:
        """What unlocks each unit. One that is not owned can unlock only itself."""
        owned, found = self.kinds_owned, dict[str, list[Active[Unlock]]]()
        for unlock in self.holding(self.effects(Unlock, self.game.units)):
            for unit in unlock.effect.units:
                if unlock.this in (None, unit) or unlock.this in owned:
                    found.setdefault(unit, []).append(unlock)
        return found

    def buildable(self) -> list[str]:
        """The units that it may buy, in file order."""
        listed = self.game.nations[self.nation].builds if self.nation else None
        unlocked = self.unlocks()
        return [
            key
            for key, unit in self.game.units.items()
            if key in unlocked or (unit.buildable if listed is None else key in listed)
        ]

    def times_met(self, objective: Objective) -> int:
        """How often one of its objectives is met, where no timetable says."""
        is_fixed = isinstance(objective.met, int | float)
        times = mean(objective.met, Facts(self.game) if is_fixed else self.facts())
        return max(0, min(objective.most, int(round(times, 9))))


def usable_levels(game: Game, holdings: Iterable[str]) -> dict[str, int]:
    """The levels that some holdings name, less those that are switched off."""
    levels = levels_of(game, holdings)
    return {name: level for name, level in levels.items() if named_rule(game, name).enabled}


def allies(game: Game, nation: str | None) -> list[str]:
    team = game.nations[nation].team if nation else ""
    return [
        key for key, other in game.nations.items() if team and other.team == team and key != nation
    ]


def printed_cap(game: Game, nation: str | None, tech: str) -> int:
    """The highest level that a nation may research before any rule permits more."""
    entry = game.techs[tech]
    top = entry.levels if entry.cap is None else entry.cap
    if nation is None:
        return top
    is_listed = not entry.nations or nation in entry.nations
    return game.nations[nation].caps.get(tech, top) if is_listed else 0
