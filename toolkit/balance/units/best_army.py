"""The best army for a budget, and the cheapest that reaches a chance."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import pandas as pd

from toolkit import charts
from toolkit.balance import arguments, wording
from toolkit.balance.units.army_search import MOST_ARMIES, Mix, Purse, Search
from toolkit.balance.units.duels import SIDES
from toolkit.balance.units.fair_cost import MOST_UNITS
from toolkit.balance.units.price_list import Market
from toolkit.results import Explanation, Result, warnings_of
from toolkit.rules import RulesError, Ruleset
from toolkit.text.numbers import money, significant

if TYPE_CHECKING:
    from toolkit.combat import Force, Odds

_LISTED = 10
_TIMES_THE_ENEMY = 8


@dataclass(frozen=True, repr=False, eq=False)
class BestArmy(Result):
    """The army to buy. It is empty if none reaches the chance asked for."""

    army: dict[str, int]
    cost: dict[str, float]
    chance: float
    proven: bool
    """Whether every army that could be better was tried."""
    _market: Market
    _aim: str
    _terms: str
    _rows: tuple[tuple[dict[str, int], float, float], ...]
    _tried: int
    _notes: tuple[str, ...]
    _odds: Result

    def to_frame(self) -> pd.DataFrame:
        """The answer, then the runners-up."""
        game = self._market.game
        rows = [(wording.army(game, army), cost, chance) for army, cost, chance in self._rows]
        return pd.DataFrame(rows, columns=["army", "cost", "chance"])

    def explain(self) -> Explanation:
        how = (
            "Every army that could be the answer was fought."
            if self.proven
            else f"Over {MOST_ARMIES:,} armies are possible, so units were traded one kind for "
            "another until no trade helped. A better army may exist."
        )
        method = [
            f"{how} In all, {self._tried:,} were tried.",
            "Units are bought in whole batches at the price of the first, and lost in the default "
            "order. Nothing is asked about how they reach the battle.",
            *self._market.notes(),
        ]
        return Explanation({"Method": method, "Assumed values": wording.assumed([self._odds])})

    def _chart(self) -> charts.Spec:
        table = self.to_frame()
        return charts.bars(
            table["army"],
            {"Chance": table["chance"]},
            title=f"The best armies {self._terms}",
            value_title=f"Chance that it {self._aim}",
            percent=True,
            horizontal=True,
        )

    def _headline(self) -> str:
        game = self._market.game
        army, _, chance = self._rows[0]
        best = (
            f"{wording.army(game, army)}, for {money(self._market.bill(army))}, "
            f"{self._aim} {chance:.1%} of the time"
        )
        if not self.army:
            return f"No army was found {self._terms}. At best, {best}."
        return f"{best}: the best buy {'' if self.proven else 'found '}{self._terms}."

    def _warnings(self) -> tuple[str, ...]:
        return (*self._notes, *warnings_of(self._odds))


def best_army(
    rules: Ruleset,
    against: "Force | Mapping[str, int]",
    *,
    budget: float | Mapping[str, float] | None = None,
    chance: float | None = None,
    side: str = "attacker",
    nation: str | None = None,
    units: Iterable[str] | None = None,
    tags: Iterable[str] = (),
    capture: bool = False,
) -> BestArmy:
    """The best army for a `budget`, or the cheapest that reaches a `chance`, against a force.

    An attacker must destroy the enemy, and with `capture` also take the territory. A defender
    must survive. A budget is one number, or a limit for each resource.
    """
    market = Market(rules, nation)
    if (budget is None) == (chance is None):
        raise RulesError("Give either `budget`, for the best army, or `chance`, for the cheapest.")
    side = arguments.one_of("side", side, SIDES)
    if arguments.flag("capture", capture) and side == "defender":
        raise RulesError("Only an attacker can capture. Leave `capture` out.")
    if isinstance(tags, Iterable) and not isinstance(tags, str):
        tags = list(tags)  # read once for each army
    trial = _Trial(market, against, side, tags, capture, units)
    costs = [market.price(unit) * market.profile(unit).batch for unit in trial.kinds]
    if budget is not None:
        purse, prices = _purse(market, trial.kinds, costs, budget)
        search = Search(prices, costs, trial.score)
        found, proven = search.best(purse)
        terms = "for this budget"
    else:
        target = arguments.number("chance", chance, least=0, most=1)
        search = Search([(cost,) for cost in costs], costs, trial.score)
        size = max(market.value(trial.enemy_units), sum(trial.enemy_units.values()) * min(costs))
        most = min(_TIMES_THE_ENEMY * max(size, *costs), MOST_UNITS * min(costs))
        found, proven = search.cheapest(target, most)
        terms = f"to reach {significant(100 * target)}%"
        terms += "" if found else f" for up to {significant(most)} {wording.money(market.game)}"
    fought = [mix for mix, score in search.scores.items() if not math.isnan(score)]
    if not fought:
        raise trial.errors[0] if trial.errors else _too_poor(market, trial.kinds)
    ranked = sorted(fought, key=search.rank, reverse=True)
    if found and chance is not None:
        ranked = sorted((mix for mix in ranked if search.scores[mix] >= chance), key=search.cost)
    ranked = list(dict.fromkeys([found or ranked[0], *ranked]))[:_LISTED]
    army = trial.army(found) if found else {}
    notes = [f"{len(trial.errors):,} armies could not be fought: {why}" for why in trial.errors[:1]]
    return BestArmy(
        army,
        market.bill(army),
        search.scores[found] if found else math.nan,
        proven and not trial.errors,
        market,
        "holds out" if side == "defender" else "takes the territory" if capture else "wins",
        terms,
        tuple((trial.army(mix), search.cost(mix), search.scores[mix]) for mix in ranked),
        len(fought),
        (*notes, *(market.left_out() if units is None else ())),
        trial.fight(trial.army(ranked[0])),
    )


class _Trial:
    """Fights candidate armies against the one enemy."""

    def __init__(
        self, market: Market, against: Any, side: str, tags: Any, capture: bool, units: object
    ) -> None:
        from toolkit.combat import Force

        self._market, self._side, self._tags, self._capture = market, side, tags, capture
        self._enemy = against if isinstance(against, Force) else Force(against)
        self.enemy_units = {unit: count for unit, count in self._enemy.units.items() if count}
        if not self.enemy_units:
            raise RulesError("There is nobody to fight. Give `against` some units.")
        enemies = arguments.some_of("unit", list(self.enemy_units), market.game.units)
        theatre = "sea" if "sea" in map(market.domain, enemies) else "land"
        if units is None:
            # Units that only absorb or shoot beforehand, such as flak, belong to a defence.
            helpers = [
                unit
                for unit in (market.for_sale if side == "defender" else ())
                if not market.fights(unit) and market.profile(unit).stats["move"]
            ]
            offered = [unit for unit in market.for_sale if unit in (*market.fighters, *helpers)]
            self.kinds = [unit for unit in offered if market.domain(unit) in (theatre, "air")]
        else:
            self.kinds = market.priced(units)
        if not self.kinds:
            raise RulesError("Nothing for sale can meet this enemy. Name `units`, or a `nation`.")
        for unit in self.kinds:
            if not all(market.can_meet(unit, enemy) for enemy in enemies):
                raise RulesError(f"{unit!r} cannot meet this enemy. Take it out of `units`.")
        self.errors: list[RulesError] = []
        self.fight({self.kinds[0]: 1})  # a fault in the enemy or the tags is every army's fault

    def army(self, mix: Mix) -> dict[str, int]:
        pairs = zip(self.kinds, mix, strict=True)
        return {unit: count * self._market.profile(unit).batch for unit, count in pairs if count}

    def fight(self, army: dict[str, int]) -> "Odds":
        from toolkit.combat import Force, battle

        own = Force(army, nation=self._market.nation, keep_land=int(self._capture))
        sides = (own, self._enemy) if self._side == "attacker" else (self._enemy, own)
        return battle(self._market.rules, *sides, tags=self._tags)

    def score(self, mix: Mix) -> float:
        try:
            odds = self.fight(self.army(mix))
        except RulesError as error:
            self.errors.append(error)
            return math.nan
        if self._side == "defender":
            return odds.defender_holds + odds.neither_destroyed
        return odds.attacker_takes if self._capture else odds.attacker_wins


def _purse(
    market: Market, kinds: list[str], costs: list[float], budget: object
) -> tuple[Purse, list[Purse]]:
    """The money, and each kind's price, in every currency that is limited."""
    if isinstance(budget, Mapping):
        resources = arguments.some_of("resource", list(budget), market.game.resources)
        purse = tuple(arguments.number("budget", money, least=0) for money in budget.values())
        prices = [tuple(market.profile(u).price.get(key, 0) for key in resources) for u in kinds]
    else:
        purse, prices = (arguments.number("budget", budget, least=0),), [(c,) for c in costs]
    for unit, price in zip(kinds, prices, strict=True):
        most = min((a / b for a, b in zip(purse, price, strict=True) if b), default=math.inf)
        if most * market.profile(unit).batch > MOST_UNITS:
            problem = f"This buys over {MOST_UNITS} of {unit!r}. Lower it, or limit each resource."
            raise RulesError(problem, ("budget",))
    return purse, prices


def _too_poor(market: Market, kinds: list[str]) -> RulesError:
    unit = min(kinds, key=market.price)
    price = " and ".join(f"{n:g} {resource}" for resource, n in market.profile(unit).price.items())
    return RulesError(
        f"This buys nothing. The cheapest unit, {unit!r}, costs {price}.", ("budget",)
    )
