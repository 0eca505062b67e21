"""Made-up battles for rules that no saved battle exercises."""

from collections.abc import Iterable, Iterator
from typing import Any

from toolkit.balance.units.duels import joined
from toolkit.balance.units.price_list import Market
from toolkit.rules.evaluate.selectors import selects
from toolkit.rules.model.effects.base import BaseEffect
from toolkit.rules.model.fields import NOT
from toolkit.rules.references import uses
from toolkit.rules.shapes import Shape

_KINDS = 4
_MOST_OF_A_KIND = 12


def units_named(
    market: Market, effects: Iterable[BaseEffect], this: str | None = None, *, enemy: bool = False
) -> list[str]:
    """For each name in the effects that stands for own units, or the enemy's, the likeliest one."""
    game, found = market.game, []
    for effect in effects:
        for path, ref, name in uses(effect, Shape("node")):
            aims_at_enemy = path[-1] in ("at", "never", "prefer", "enemy", "enemy_units") or (
                getattr(effect, "whose", "") == "enemy" and path == (effect.verb,)
            )
            if ref.kind != "selector" or name.startswith(NOT) or aims_at_enemy != enemy:
                continue
            matching = [unit for unit in game.units if selects(game, [name], unit, this)]
            ranked = [*(unit for unit in market.fighters if unit in matching), *matching]
            found += ranked[:1]
    return list(dict.fromkeys(found))


def tags_named(effects: Iterable[BaseEffect]) -> list[str]:
    named = (tag for effect in effects for tag in effect.when.tag)
    return [tag for tag in dict.fromkeys(named) if not tag.startswith(NOT)]


def spending(market: Market) -> float:
    """What the nation has to spend in a round; failing that, the price of a small army."""
    game = market.game
    income = game.nations[market.nation].income if market.nation else {}
    earned = sum(amount * game.resources[name].weight for name, amount in income.items())
    return earned or 10 * min(map(market.price, market.for_sale), default=1)


def battles(market: Market, effects: list[BaseEffect]) -> Iterator[tuple[str, dict[str, Any]]]:
    """On land and at sea, an army that uses the effects attacks its like, and defends."""
    own, foes = (units_named(market, effects, enemy=flag) for flag in (False, True))
    for theatre in ("land", "sea"):
        fit = [unit for unit in own if market.domain(unit) in (theatre, "air")]
        targets = [unit for unit in foes if market.domain(unit) in (theatre, "air")]
        screen = _rank_and_file(market, theatre)
        if not fit or not screen:
            continue
        army = _bought(market, fit[:_KINDS], screen)
        like = [unit for unit in dict.fromkeys([*targets, *fit]) if market.fights(unit)]
        ours = {"nation": market.nation, "units": army}
        theirs = {"units": _bought(market, like[:_KINDS], screen)}
        tags = tags_named(effects)
        yield "attacker", {"attacker": ours, "defender": theirs, "tags": tags}
        yield "defender", {"attacker": theirs, "defender": ours, "tags": tags}


def _rank_and_file(market: Market, theatre: str) -> str | None:
    """The cheapest of the units that fight in most ways, so not one that is mere cargo space."""
    main = [key for key, stat in market.game.stats.items() if stat.main]

    def rank(unit: str) -> tuple[int, float]:
        return -sum(market.profile(unit).stats[key] > 0 for key in main), market.price(unit)

    units = [unit for unit in market.fighters if market.domain(unit) == theatre]
    return min(units, key=rank, default=None)


def _bought(market: Market, kinds: list[str], screen: str) -> dict[str, int]:
    """Half of a round's money on the screen, and half on at least one of each kind."""

    def count(unit: str, money: float) -> int:
        price = market.price(unit) if market.fights(unit) else 0
        return min(_MOST_OF_A_KIND, max(1, round(money / price))) if price else 1

    half = spending(market) / 2
    chosen = {unit: count(unit, half / len(kinds)) for unit in kinds}
    return joined({screen: count(screen, half)}, chosen)
