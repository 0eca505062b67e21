"""A mixed army: what share of the money goes to which unit, and a turn's purchases."""

import math
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from toolkit.economy.planning.research_moves import Money, plus, within
from toolkit.economy.turn.prices import TurnPrices
from toolkit.rules.model.game import Game
from toolkit.rules.state.unit_stats import printed, value_of

METHOD = (
    "Money goes to land, air and sea in the proportions of the nation's starting army, or else 60, "
    "25 and 15%. In each, the three units with the most strength for their price get 50, 30 and "
    "20%, unless one gives less than half of what the best does. No carrier or transport is "
    "bought. A turn buys no more than the rules allow, or than the starting factories can place."
)
MOST_PURCHASES = 2000
"""In one turn. Beyond so many, the rest of the money is kept."""
_USUAL_ARMS = {"land": 0.6, "air": 0.25, "sea": 0.15}
_BY_RANK = (0.5, 0.3, 0.2)
_WORST_BUY = 0.5


class BudgetSlot(NamedTuple):
    """A standing place in the budget, such as that of the second best ship."""

    arm: str
    rank: int


class SlotUnit(NamedTuple):
    unit: str
    share: float
    cost: float
    efficiency: float
    """Its strength for each unit of money."""


Mix = dict[BudgetSlot, SlotUnit]


def arms_of(game: Game, nation: str, fighters: Mapping[str, float]) -> dict[str, float]:
    """How a nation that starts with these fighting units divides its money."""
    values: dict[str, float] = {}
    for unit, count in fighters.items():
        value = count * value_of(game, printed(game, unit, nation).cost)
        values = plus(values, {game.units[unit].domain: value})
    return values if any(values.values()) else _USUAL_ARMS


def mix_of(
    game: Game,
    costs: Mapping[str, float],
    strengths: Mapping[str, float],
    arms: Mapping[str, float],
) -> Mix:
    ranked: dict[str, list[tuple[float, str]]] = {}
    for unit, cost in costs.items():
        entry = game.units[unit]
        if strengths[unit] and not any(entry.stats.get(h.capacity) for h in game.holds.values()):
            ranked.setdefault(entry.domain, []).append((round(strengths[unit] / cost, 9), unit))
    weights = {arm: arms[arm] for arm in ranked if arms.get(arm)} or dict.fromkeys(ranked, 1.0)
    mix, in_all = {}, sum(weights.values())
    for arm, weight in weights.items():
        best = sorted(ranked[arm], key=lambda pair: -pair[0])
        best = [pair for pair in best if pair[0] >= _WORST_BUY * best[0][0]]
        for rank, share in enumerate(_BY_RANK):
            efficiency, unit = best[rank if rank < len(best) else 0]
            mix[BudgetSlot(arm, rank)] = SlotUnit(
                unit, share * weight / in_all, costs[unit], efficiency
            )
    return mix


def shop(
    prices: TurnPrices, mix: Mix, cash: Money, room: float, earlier: Mapping[BudgetSlot, float]
) -> tuple[Counter[str], dict[BudgetSlot, float]]:
    """Again and again for the slot that lags most, until nothing more can be paid or placed.

    Gives the units, and what each slot has had with its `earlier` spending. So a poor nation too
    buys a ship now and then.
    """
    bought, waiting = Counter[str](), dict(mix)
    spent = dict.fromkeys(mix, 0.0) | dict(earlier)
    for _ in range(MOST_PURCHASES):
        if not waiting:
            break
        slot = min(waiting, key=lambda at: (spent[at] + mix[at].cost / 2) / mix[at].share)
        unit = mix[slot].unit
        price, batch = prices.price(unit, bought), prices.batch(unit)
        places = min(room - bought.total(), prices.allowance(unit, bought))
        if batch > places or not within(price, cash):
            del waiting[slot]
            continue
        cash = plus(cash, price, -1)
        bought[unit] += batch
        spent[slot] += mix[slot].cost * batch
    return bought, spent


def places_for(prices: TurnPrices, room: float) -> float:
    """How many units can be bought in a turn, whichever they are."""
    general = (most for units, most in prices.rations({}) if {*prices.units} <= {*units})
    return min(room, min(general, default=math.inf))
