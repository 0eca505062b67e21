"""The units and tags that effects name, from which battles are made up to test them."""

from collections.abc import Iterable

from toolkit.balance.units.price_list import PriceList
from toolkit.rules.addresses import Path
from toolkit.rules.evaluate.selectors import selects
from toolkit.rules.model.effects.base import AimedEffect, BaseEffect
from toolkit.rules.model.fields import NOT
from toolkit.rules.references import uses
from toolkit.rules.shapes import Shape

_ENEMY_KEYS = ("at", "never", "prefer", "enemy", "enemy_units")


def units_named(
    prices: PriceList,
    effects: Iterable[BaseEffect],
    this: str | None = None,
    *,
    enemy: bool = False,
) -> list[str]:
    """For each name in the effects that stands for own units, or the enemy's, the likeliest one."""
    game, found = prices.game, []
    for effect in effects:
        for path, ref, name in uses(effect, Shape("node")):
            if (
                ref.kind != "selector"
                or name.startswith(NOT)
                or _means_enemy(effect, path) != enemy
            ):
                continue
            matching = [unit for unit in game.units if selects(game, [name], unit, this)]
            ranked = [*(unit for unit in prices.fighters if unit in matching), *matching]
            found += ranked[:1]
    return list(dict.fromkeys(found))


def tags_named(effects: Iterable[BaseEffect]) -> list[str]:
    named = (tag for effect in effects for tag in effect.when.tag)
    return [tag for tag in dict.fromkeys(named) if not tag.startswith(NOT)]


def _means_enemy(effect: BaseEffect, path: Path) -> bool:
    """Whether the selector at a path within an effect picks from the enemy's units."""
    if path == (effect.verb,):
        return isinstance(effect, AimedEffect) and effect.whose == "enemy"
    return path[-1] in _ENEMY_KEYS
