"""A unit's stats and price: as printed, and as effects leave them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from toolkit.rules.errors import RulesError
from toolkit.rules.evaluate.facts import Facts
from toolkit.rules.evaluate.formulas import mean
from toolkit.rules.evaluate.selectors import selects
from toolkit.rules.model.effects.base import applies
from toolkit.rules.model.effects.units import Add, Multiply, Set, StatChange
from toolkit.rules.model.game import Game
from toolkit.rules.model.units import NO_OVERRIDE
from toolkit.rules.state.active_effects import Active, effects_of
from toolkit.rules.state.limits import ceilings
from toolkit.text.numbers import exact

_ORDER = (Set.verb, Add.verb, Multiply.verb)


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


def changes_to(
    game: Game, unit: str, changes: Iterable[Active[StatChange]]
) -> list[Active[StatChange]]:
    """Those of a holder's changes that act on its own unit, whatever their conditions."""
    return [
        change
        for change in changes
        if change.effect.whose == "own" and selects(game, change.effect.units, unit, change.this)
    ]


def profile(unit: str, facts: Facts, changes: Iterable[Active[StatChange]]) -> Profile:
    """A unit's numbers under those of its holder's changes that apply just now."""
    own = changes_to(facts.game, unit, changes)
    applying = [(change.effect, change.view(facts)) for change in own if change.holds(facts)]
    return changed(printed(facts.game, unit, facts.nation), applying)


def printed(game: Game, unit: str, nation: str | None) -> Profile:
    """A unit's numbers before any effect."""
    general = game.units[unit]
    own = (game.nations[nation].units.get(unit) if nation else None) or NO_OVERRIDE
    stats = {key: stat.default for key, stat in game.stats.items()} | general.stats | own.stats
    stats["move"] = general.move if own.move is None else own.move
    stats["hit_points"] = own.hit_points or general.hit_points
    return Profile(stats, general.cost | own.cost, own.batch or general.batch)


@applies(Set, Add, Multiply)
def changed(base: Profile, changes: list[tuple[StatChange, Facts]]) -> Profile:
    """Apply changes, each with the facts of its holder. Nothing ends below zero."""
    if not changes:
        return base
    stats, price = dict(base.stats), dict(base.price)
    for change, facts in sorted(changes, key=lambda pair: _ORDER.index(pair[0].verb)):
        for values, amounts in ((stats, change.stats), (price, change.cost)):
            for key, amount in amounts.items():
                by, old = mean(amount, facts), values.get(key, 0)
                values[key] = {"set": by, "add": old + by, "multiply": old * by}[change.verb]
    stats = {key: max(0, round(value, 12)) for key, value in stats.items()}
    _check_ceilings(stats, changes)
    stats["hit_points"] = max(1, int(stats["hit_points"]))
    return Profile(stats, {key: max(0, value) for key, value in price.items()}, base.batch)


def _check_ceilings(stats: Mapping[str, float], changes: list[tuple[StatChange, Facts]]) -> None:
    game = changes[0][1].game
    for stat, most, reason in ceilings(game):
        if stats[stat] > most and (causes := [pair for pair in changes if stat in pair[0].stats]):
            largest, _ = max(causes, key=lambda pair: mean(pair[0].stats[stat], pair[1]))
            paths = (path for path, effect in effects_of(game, StatChange) if effect is largest)
            problem = f"Effects bring this to {exact(stats[stat])}, but {reason}. Lower it."
            raise RulesError(problem, (*next(paths, ()), stat))


def value_of(game: Game, cost: Mapping[str, float]) -> float:
    """A price in several resources as one number, by the resources' weights."""
    return sum(amount * game.resources[resource].weight for resource, amount in cost.items())
