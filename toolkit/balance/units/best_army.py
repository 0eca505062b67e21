"""The best army for a budget, and the cheapest that reaches a chance."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

import pandas as pd

from toolkit import charts
from toolkit.balance import arguments, wording
from toolkit.balance.units.army_search import MOST_ARMIES, ArmySearch, Budget, Mix
from toolkit.balance.units.duels import MOST_UNITS, SIDES, merged
from toolkit.balance.units.price_list import PriceList
from toolkit.balance.units.purchases import has_every_load, purchases
from toolkit.results import Explanation, Result, warnings_of
from toolkit.rules import RulesError, Ruleset
from toolkit.text.notes import Note
from toolkit.text.numbers import money, number, percent, plural, significant
from toolkit.text.words import listed, provided

if TYPE_CHECKING:
    from toolkit.combat import Force, Odds

_LISTED = 10
_TIMES_THE_ENEMY = 8


class _RankedArmy(NamedTuple):
    army: dict[str, int]
    cost: float
    chance: float


@dataclass(frozen=True, repr=False, eq=False)
class BestArmy(Result):
    """The army to buy. It is empty if none reaches the chance asked for."""

    army: dict[str, int]
    cost: dict[str, float]
    chance: float
    proven: bool
    """Whether every army that could be better was tried."""
    _prices: PriceList
    _aim: str
    _terms: str
    _rows: tuple[_RankedArmy, ...]
    _tried: int
    _notes: tuple[Note, ...]
    _odds: Result

    def to_frame(self) -> pd.DataFrame:
        """The answer, then the runners-up."""
        game = self._prices.game
        rows = [(wording.army(game, army), cost, chance) for army, cost, chance in self._rows]
        return pd.DataFrame(rows, columns=["army", "cost", "chance"])

    def explain(self) -> Explanation:
        how = (
            "Every army that could be the answer was fought."
            if self.proven
            else f"Over {number(MOST_ARMIES)} armies are possible, so units were traded one kind "
            "for another until no trade helped. A better army may exist."
        )
        method = [
            f"{how} In all, {number(self._tried)} were tried.",
            "Units are bought in whole batches at the price of the first, and lost in the default "
            "order. At sea, aircraft need decks. Nothing else is asked about how they get there.",
            *self._prices.notes(),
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
        game = self._prices.game
        army, _, chance = self._rows[0]
        best = (
            f"{wording.army(game, army)}, for {money(self._prices.bill(army))}, "
            f"{self._aim} {percent(chance)} of the time"
        )
        if not self.army:
            return f"No army was found {self._terms}. At best, {best}."
        return f"{best}: the best buy {provided(not self.proven, 'found ')}{self._terms}."

    def _warnings(self) -> tuple[Note, ...]:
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
    prices = PriceList(rules, nation)
    if (budget is None) == (chance is None):
        raise RulesError("Give either `budget`, for the best army, or `chance`, for the cheapest.")
    side = arguments.one_of("side", side, SIDES)
    if arguments.flag("capture", capture) and side == "defender":
        raise RulesError("Only an attacker can capture. Leave `capture` out.")
    if isinstance(tags, Iterable) and not isinstance(tags, str):
        tags = list(tags)  # read once for each army
    candidates = _Candidates(prices, against, side=side, tags=tags, capture=capture, units=units)
    costs = [prices.value(purchase) for purchase in candidates.purchases]
    if budget is not None:
        limits, unit_prices = _limits(prices, candidates.purchases, costs, budget)
        search = ArmySearch(unit_prices, costs, candidates.score)
        found, proven = search.best(limits)
        terms = "for this budget"
    else:
        target = arguments.number("chance", chance, least=0, most=1)
        search = ArmySearch([(cost,) for cost in costs], costs, candidates.score)
        size = max(
            prices.value(candidates.enemy_units), sum(candidates.enemy_units.values()) * min(costs)
        )
        most = min(_TIMES_THE_ENEMY * max(size, *costs), MOST_UNITS * min(costs))
        found, proven = search.cheapest(target, most)
        terms = f"to reach {percent(target, 4)}"
        if not found:
            terms += f" for up to {significant(most)} {wording.money(prices.game)}"
    fought = [mix for mix, score in search.scores.items() if not math.isnan(score)]
    if not fought:
        raise candidates.errors[0] if candidates.errors else _too_poor(prices, candidates.kinds)
    ranked = sorted(fought, key=search.rank, reverse=True)
    if found and chance is not None:
        ranked = sorted((mix for mix in ranked if search.scores[mix] >= chance), key=search.cost)
    distinct: dict[frozenset[tuple[str, int]], Mix] = {}  # decks can be loaded in several ways
    for mix in (found or ranked[0], *ranked):
        distinct.setdefault(frozenset(candidates.army(mix).items()), mix)
    ranked = list(distinct.values())[:_LISTED]
    army = candidates.army(found) if found else {}
    notes = list(candidates.notes)
    if errors := candidates.errors:
        failed = plural(len(errors), "army", "armies")
        notes.append(Note(f"{failed} could not be fought: {errors[0]}"))
    if units is None:
        notes += prices.left_out()
    rows = [
        _RankedArmy(candidates.army(mix), search.cost(mix), search.scores[mix]) for mix in ranked
    ]
    return BestArmy(
        army=army,
        cost=prices.bill(army),
        chance=search.scores[found] if found else math.nan,
        proven=proven and not errors and candidates.is_complete,
        _prices=prices,
        _aim=candidates.aim,
        _terms=terms,
        _rows=tuple(rows),
        _tried=len(fought),
        _notes=tuple(notes),
        _odds=candidates.fight(rows[0].army),
    )


class _Candidates:
    """Fights candidate armies against the one enemy."""

    def __init__(
        self, prices: PriceList, against: Any, *, side: str, tags: Any, capture: bool, units: object
    ) -> None:
        from toolkit.combat import Force

        self._prices, self._side, self._tags, self._capture = prices, side, tags, capture
        self._enemy = against if isinstance(against, Force) else Force(against)
        self.enemy_units = {unit: count for unit, count in self._enemy.units.items() if count}
        if not self.enemy_units:
            raise RulesError("There is nobody to fight. Give `against` some units.")
        enemies = arguments.some_of("unit", list(self.enemy_units), prices.game.units)
        self.kinds = _on_offer(prices, enemies, side) if units is None else prices.priced(units)
        if not self.kinds:
            raise RulesError("Nothing for sale can meet this enemy. Name `units`, or a `nation`.")
        for unit in self.kinds:
            if not all(prices.can_meet(unit, enemy) for enemy in enemies):
                raise RulesError(f"{unit!r} cannot meet this enemy. Take it out of `units`.")
        self.notes: list[Note] = []
        is_at_sea = "sea" in map(prices.domain, enemies)
        decked = self._needing_decks(is_chosen=units is not None) if is_at_sea else []
        self.purchases = purchases(prices, self.kinds, decked)
        if not self.purchases:
            raise RulesError("No ship is for sale. Name aircraft in `units` to fly them from land.")
        self.is_complete = has_every_load(prices, self.kinds, decked)
        self.errors: list[RulesError] = []
        self.fight({self.kinds[0]: 1})  # a fault in the enemy or the tags is every army's fault

    def _needing_decks(self, *, is_chosen: bool) -> list[str]:
        """Aircraft that no ship on offer carries fly from land, but only if they were named."""
        prices = self._prices
        aircraft = [unit for unit in self.kinds if prices.domain(unit) == "air"]
        carried = [one for one in aircraft if any(prices.berths(ship, one) for ship in self.kinds)]
        if names := listed([prices.label(unit) for unit in aircraft if unit not in carried]):
            left_out = f"Left out for want of a deck: {names}. Name `units` to fly them from land."
            self.notes.append(Note(f"Taken to fly from land: {names}." if is_chosen else left_out))
        return carried if is_chosen else aircraft

    @property
    def aim(self) -> str:
        """What `score` is the chance of."""
        if self._side == "defender":
            return "holds out"
        return "takes the territory" if self._capture else "wins"

    def army(self, mix: Mix) -> dict[str, int]:
        pairs = zip(self.purchases, mix, strict=True)
        return merged(*({u: n * count for u, n in one.items()} for one, count in pairs if count))

    def fight(self, army: dict[str, int]) -> "Odds":
        from toolkit.combat import Force, battle

        own = Force(army, nation=self._prices.nation, keep_land=int(self._capture))
        sides = (own, self._enemy) if self._side == "attacker" else (self._enemy, own)
        return battle(self._prices.rules, *sides, tags=self._tags)

    def score(self, mix: Mix) -> float:
        try:
            odds = self.fight(self.army(mix))
        except RulesError as error:
            self.errors.append(error)
            return math.nan
        if self._side == "defender":
            return odds.defender_holds + odds.neither_destroyed
        return odds.attacker_takes if self._capture else odds.attacker_wins


def _on_offer(prices: PriceList, enemies: list[str], side: str) -> list[str]:
    """The units for sale that are of use against these enemies."""
    theatre = "sea" if "sea" in map(prices.domain, enemies) else "land"

    def is_of_use(unit: str) -> bool:
        if prices.fights(unit):
            return unit in prices.fighters
        # Units that only absorb or shoot beforehand, such as flak, belong to a defence.
        return side == "defender" and prices.profile(unit).stats["move"] > 0

    return [
        unit
        for unit in prices.for_sale
        if prices.domain(unit) in (theatre, "air") and is_of_use(unit)
    ]


def _limits(
    prices: PriceList, kinds: list[dict[str, int]], costs: list[float], budget: object
) -> tuple[Budget, list[Budget]]:
    """The money, and each kind's price, in every currency that is limited."""
    if isinstance(budget, Mapping):
        resources = arguments.some_of("resource", list(budget), prices.game.resources)
        limits = tuple(arguments.number("budget", limit, least=0) for limit in budget.values())
        unit_prices = [tuple(prices.bill(one)[key] for key in resources) for one in kinds]
    else:
        limits = (arguments.number("budget", budget, least=0),)
        unit_prices = [(cost,) for cost in costs]
    for purchase, price in zip(kinds, unit_prices, strict=True):
        unit = next(iter(purchase))
        most = min(
            (limit / each for limit, each in zip(limits, price, strict=True) if each),
            default=math.inf,
        )
        if most * purchase[unit] > MOST_UNITS:
            problem = f"This buys over {MOST_UNITS} of {unit!r}. Lower it, or limit each resource."
            raise RulesError(problem, ("budget",))
    return limits, unit_prices


def _too_poor(prices: PriceList, kinds: list[str]) -> RulesError:
    unit = min(kinds, key=prices.price)
    price = money(prices.profile(unit).price)
    return RulesError(
        f"This buys nothing. The cheapest unit, {unit!r}, costs {price}.", ("budget",)
    )
