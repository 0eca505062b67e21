"""What a nation holds, the effects that follow, and its units as those effects leave them."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

from toolkit.rules.evaluate.formulas import Facts, holds, mean, selects, split_level
from toolkit.rules.model.effects.base import BaseEffect
from toolkit.rules.model.effects.research import Grant
from toolkit.rules.model.effects.units import StatChange, Unlock
from toolkit.rules.model.game import Game
from toolkit.rules.model.pieces import NO_OVERRIDE, Rule

E = TypeVar("E", bound=BaseEffect, covariant=True)
STAT_CHANGE_ORDER = ("set", "add", "multiply")


class Active(NamedTuple, Generic[E]):
    """An effect in play, with its address: section, holder, `effects`, id."""

    path: tuple[str, ...]
    effect: E

    @property
    def this(self) -> str | None:
        """The unit whose ability it is."""
        return self.path[1] if self.path[0] == "units" else None

    def view(self, facts: Facts) -> Facts:
        return facts if facts.this == self.this else replace(facts, this=self.this)

    def holds(self, facts: Facts) -> bool:
        return holds(self.effect.when, self.view(facts))


def named_rule(game: Game, name: str) -> Rule:
    """The tech or advantage with this id."""
    return game.techs.get(name) or game.advantages[name]


def held(
    game: Game, nation: str | None, has: Iterable[str] | None = None, game_round: int = 1
) -> dict[str, int]:
    """The level of each tech and advantage held, with what they grant; none that is switched off.

    `has=None` means the nation's starting ones, which general rules may add to.
    """
    wanted = [split_level(game, name) for name in has or ()]
    if has is None and nation is not None:
        start = game.nations[nation]
        wanted = [*(split_level(game, name) for name in start.has), *start.levels.items()]
    levels: dict[str, int] = {}
    while True:
        gained = [
            (name, level)
            for name, level in wanted
            if level > levels.get(name, 0) and named_rule(game, name).enabled
        ]
        for name, level in gained:
            levels[name] = max(level, levels.get(name, 0))
        facts = Facts(game, nation, levels, game_round=game_round)
        granted = [
            split_level(game, name)
            for grant in of_kind(Grant, effects_of(game, nation, levels, (), Grant.verb))
            if (has is None or grant.path[0] in ("techs", "advantages")) and grant.holds(facts)
            for name in grant.effect.holdings
        ]
        if not gained and granted == wanted:
            return levels
        wanted = granted


def held_by_others(game: Game, nation: str | None, game_round: int = 1) -> dict[str, int]:
    """The highest starting level that any other nation holds of each tech."""
    levels: dict[str, int] = {}
    for other, holds_now in _held_by_all(_Same(game), game_round).items():
        for name, level in holds_now.items() if other != nation else ():
            levels[name] = max(level, levels.get(name, 0))
    return levels


@dataclass(frozen=True, eq=False)
class _Same:
    """A key that equals only that of the very same game, which is far quicker than comparing."""

    game: Game

    def __hash__(self) -> int:
        return id(self.game)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and other.game is self.game


@lru_cache(maxsize=16)
def _held_by_all(key: _Same, game_round: int) -> dict[str, dict[str, int]]:
    return {nation: held(key.game, nation, None, game_round) for nation in key.game.nations}


def facts_of(
    game: Game, nation: str | None, has: Iterable[str] | None = None, game_round: int = 1
) -> Facts:
    """The facts of a nation that has researched and bought nothing, outside any battle."""
    army = game.nations[nation].army if nation else {}
    own, others = held(game, nation, has, game_round), held_by_others(game, nation, game_round)
    return Facts(game, nation, own, others, game_round, units=army)


def effects_of(
    game: Game,
    nation: str | None,
    levels: Mapping[str, int],
    units: Iterable[str] | None = None,
    verb: str | None = None,
) -> list[Active[BaseEffect]]:
    """The effects in play for a holder, in the order in which later ones override earlier ones.

    That is: general rules, the abilities of `units` (all, if None), the nation's own effects,
    techs, then advantages, each in file order. A `verb` picks those of one kind.
    """
    present = game.units if units is None else set(units)
    holders = [
        *((("rules", key), rule.effects) for key, rule in game.rules.items() if rule.enabled),
        *((("units", key), unit.effects) for key, unit in game.units.items() if key in present),
        *([(("nations", nation), game.nations[nation].effects)] if nation else []),
        *((("techs", key), tech.effects) for key, tech in game.techs.items() if levels.get(key)),
        *(
            (("advantages", key), rule.effects)
            for key, rule in game.advantages.items()
            if levels.get(key)
        ),
    ]
    return [
        Active((*holder, "effects", key), effect)
        for holder, effects in holders
        for key, effect in effects.items()
        if effect.enabled and (verb is None or type(effect).verb == verb)
    ]


def of_kind(kind: type[E], effects: Iterable[Active[BaseEffect]]) -> Iterator[Active[E]]:
    return (active for active in effects if isinstance(active.effect, kind))  # type: ignore[misc]


def allies(game: Game, nation: str | None) -> list[str]:
    team = game.nations[nation].team if nation else ""
    return [
        key for key, other in game.nations.items() if team and other.team == team and key != nation
    ]


@dataclass(frozen=True)
class Profile:
    """A unit's numbers for one owner at one moment."""

    stats: Mapping[str, float]
    """Every declared stat, with `move` and `hit_points`."""
    price: Mapping[str, float]
    """The price of one purchase."""
    batch: int

    @property
    def cost(self) -> dict[str, float]:
        """The price of one unit."""
        return {resource: amount / self.batch for resource, amount in self.price.items()}


def profile(
    unit: str, facts: Facts, effects: Iterable[Active[BaseEffect]] | None = None
) -> Profile:
    """A unit's numbers under the holder's own effects; those of `facts`, if none are given."""
    game = facts.game
    if effects is None:
        effects = effects_of(game, facts.nation, facts.held)
    changes = [
        (change.effect, change.view(facts))
        for change in of_kind(StatChange, effects)
        if change.effect.whose == "own"
        and selects(game, change.effect.units, unit, change.this)
        and change.holds(facts)
    ]
    return changed(printed(game, unit, facts.nation), changes)


def printed(game: Game, unit: str, nation: str | None) -> Profile:
    """A unit's numbers before any effect."""
    general = game.units[unit]
    own = (game.nations[nation].units.get(unit) if nation else None) or NO_OVERRIDE
    stats = {key: stat.default for key, stat in game.stats.items()} | general.stats | own.stats
    stats["move"] = general.move if own.move is None else own.move
    stats["hit_points"] = own.hit_points or general.hit_points
    return Profile(stats, general.cost | own.cost, own.batch or general.batch)


def changed(base: Profile, changes: list[tuple[StatChange, Facts]]) -> Profile:
    """Apply changes, each with the facts of its holder. Nothing ends below zero."""
    if not changes:
        return base
    stats, price = dict(base.stats), dict(base.price)
    for change, facts in sorted(changes, key=lambda pair: STAT_CHANGE_ORDER.index(pair[0].verb)):
        for values, amounts in ((stats, change.stats), (price, change.cost)):
            for key, amount in amounts.items():
                by, old = mean(amount, facts), values.get(key, 0)
                values[key] = {"set": by, "add": old + by, "multiply": old * by}[change.verb]
    stats = {key: max(0, round(value, 12)) for key, value in stats.items()}
    stats["hit_points"] = max(1, int(stats["hit_points"]))
    return Profile(stats, {key: max(0, value) for key, value in price.items()}, base.batch)


def buildable(facts: Facts) -> list[str]:
    """The units that a nation may buy, in file order."""
    game = facts.game
    listed = game.nations[facts.nation].builds if facts.nation else None
    unlocked = {
        unit
        for unlock in of_kind(Unlock, effects_of(game, facts.nation, facts.held, None, Unlock.verb))
        if unlock.holds(facts)
        for unit in unlock.effect.units
    }
    return [
        key
        for key, unit in game.units.items()
        if key in unlocked or (unit.buildable if listed is None else key in listed)
    ]


def value_of(game: Game, cost: Mapping[str, float]) -> float:
    """A price in several resources as one number, by the resources' weights."""
    return sum(amount * game.resources[resource].weight for resource, amount in cost.items())
