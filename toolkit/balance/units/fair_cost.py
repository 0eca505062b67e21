"""The price at which a unit breaks even with others."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

import pandas as pd

from toolkit import charts
from toolkit.balance import arguments, wording
from toolkit.balance.units.break_even import Case, break_even, fair_price
from toolkit.balance.units.duels import EDGE
from toolkit.balance.units.price_list import PriceList
from toolkit.results import Explanation, Figures, Result
from toolkit.rules import Ruleset
from toolkit.rules.model.balance import FairCostTerms
from toolkit.text.notes import Note
from toolkit.text.numbers import Measure, Scale, plural, significant
from toolkit.text.words import joined, provided

_ROLES = {"attacker": "attacking", "defender": "defending"}
_FAR_MORE = 1.75


@dataclass(frozen=True, repr=False, eq=False)
class FairCost(Result):
    """The prices at which a unit breaks even, over many cases."""

    low: float
    middle: float
    """The median."""
    high: float
    printed: float
    """What it costs now."""
    unpriced: tuple[str, ...]
    """What the unit has that made no difference to any of these battles."""
    _prices: PriceList
    _unit: str
    _matches: dict[Case, float]
    _samples: tuple[Result, ...]

    def to_frame(self) -> pd.DataFrame:
        """`matches` is how many opponents the units break even with, or add to their screen's."""
        rows = [
            (*case, matches, fair_price(self._prices, case, matches))
            for case, matches in self._matches.items()
        ]
        return pd.DataFrame(rows, columns=[*Case._fields, "matches", "fair_cost"])

    def explain(self) -> Explanation:
        method = [
            "The budget buys the unit at its printed price. Opponents are added until neither side "
            "has the edge, on a straight line between whole numbers. Their cost, shared among the "
            "units, is the fair price.",
            "Behind a screen, half the budget buys the cheapest unit, and the price is what the "
            "units add to the opponents that the screen alone would match.",
            "A ship with a deck fights with it full, and the price of the aircraft is taken off. "
            "No unit that carries others is an opponent, unless you name it. Where the rules have "
            "no holds, nor is a ship with less than half the usual firepower for its price.",
            EDGE,
            "Both sides have one owner. The battles are on open ground in the first game round, "
            "with the default order of loss. A stand-off gives no price.",
            *self._prices.notes(),
        ]
        return Explanation(
            {
                "Method": method,
                "Not priced": self.unpriced,
                "Assumed values": wording.assumed(self._samples),
            }
        )

    def _chart(self) -> charts.Spec:
        prices, table = self._prices, self.to_frame().dropna()
        company = ", loaded," if prices.air_group(self._unit) else ", screened,"
        table["case"] = [
            f"{_ROLES[side]}{provided(screen, company)} v {prices.label(opponent)}"
            for side, opponent, screen in table[["side", "opponent", "screen"]].to_numpy()
        ]
        spread = table.groupby("case", sort=False)["fair_cost"]
        spec = charts.bars(
            spread.median().index,
            {"Fair price": spread.median()},
            ranges={"Fair price": (spread.min(), spread.max())},
            colours={"Fair price": charts.PALETTE[5]},
            title=f"The fair price of {prices.label(self._unit)}"
            + provided(self._doubt(), ": unknown beyond one battle"),
            value_title=f"{wording.money(prices.game)}; whiskers span the budgets",
            horizontal=True,
        )
        mark = {"type": "line", "x0": self.printed, "x1": self.printed, "y0": 0, "y1": 1}
        spec["layout"]["shapes"] = [
            mark | {"yref": "paper", "line": {"color": charts.BAD, "dash": "dash"}}
        ]
        note = {"text": "printed", "x": self.printed, "y": 1, "yref": "paper", "showarrow": False}
        spec["layout"]["annotations"] = [
            note | {"yanchor": "bottom", "font": {"color": charts.BAD}}
        ]
        return spec

    def _headline(self) -> str:
        prices, name = self._prices, self._prices.label(self._unit)
        low, high, printed = (significant(n, 3) for n in (self.low, self.high, self.printed))
        if (batch := prices.profile(self._unit).batch) > 1:
            printed += f" each, or {significant(self.printed * batch, 3)} for {batch}"
        if doubt := self._doubt():
            name = f"The fair cost of {name} is unknown: {doubt}. In one battle it"
        elif group := prices.air_group(self._unit):
            name += f", with {wording.army(prices.game, group)} aboard and their price taken off,"
        table = self.to_frame().dropna()
        usual = table.groupby("opponent", sort=False)["fair_cost"].median().sort_values()
        each = [f"{significant(n, 3)} against {prices.label(str(at))}" for at, n in usual.items()]
        by_opponent = provided(not doubt, f": about {joined(each)}")
        return (
            f"{name} fights like {low} to {high} {wording.money(prices.game)} in "
            f"{plural(len(table), 'test')}{by_opponent}. It costs {printed}."
        )

    def _doubt(self) -> str:
        """Why its battles are only a part of what it is bought for, if that is so."""
        prices, unit = self._prices, self._unit
        if prices.carries(unit) and not prices.air_group(unit):
            return "what it carries is not priced"
        if prices.looks_like_a_carrier(unit):
            return "it may be a carrier, and these rules have no `holds` to say what it carries"
        if not prices.fights(unit) and not prices.air_group(unit):
            return "it has no ordinary fire, and these tests seldom call for what it does"
        return provided(prices.leaves_early(unit), "it leaves early, and lives to fight again")

    def _figures(self) -> Figures:
        """Of an unknown cost they are NaN, so that no check passes on them."""
        keys, is_known = ("middle", "low", "high"), not self._doubt()
        fair = {key: getattr(self, key) if is_known else math.nan for key in keys}
        fair |= {"printed": self.printed, "bargain": fair["middle"] - self.printed}
        return {(key,): Measure(value, Scale.MONEY) for key, value in fair.items()}

    def _warnings(self) -> tuple[Note, ...]:
        prices, notes = self._prices, []
        if self.unpriced:
            notes.append(Note(f"Not priced: {', '.join(self.unpriced)}."))
        dear = [prices.label(opponent) for opponent in self._poor_yardsticks]
        if dear and not self._doubt():
            who = f"{joined(dear)} may just be dear for a fight"
            notes.append(Note(f"A fair cost is only as fair as its opponents' prices: {who}."))
        return (*notes, *wording.cautions(self._samples))

    @property
    def _poor_yardsticks(self) -> list[str]:
        """The opponents against which it would be fair at far more than it costs."""
        usual = self.to_frame().groupby("opponent", sort=False)["fair_cost"].median()
        return [str(key) for key, fair in usual.items() if 0 < _FAR_MORE * self.printed < fair]


def fair_cost(
    rules: Ruleset,
    unit: str,
    *,
    nation: str | None = None,
    against: str | Iterable[str] | None = None,
    budgets: float | Iterable[float] | None = None,
) -> FairCost:
    """The range of prices at which a unit breaks even in battle.

    It attacks and defends, alone and behind cheap units, at each of `budgets`, `against` each
    kind of opponent: by default the cheapest unit and those nearest in price.
    """
    prices = PriceList(rules, nation)
    unit = arguments.one_of("unit", unit, prices.game.units)
    found = break_even(prices, unit, against, budgets)
    move = prices.profile(unit).stats["move"]
    moving = [f"its move of {significant(move)}"] if move else []
    return FairCost(
        low=min(found.fair_prices),
        middle=found.middle,
        high=max(found.fair_prices),
        printed=prices.price(unit),
        unpriced=(*moving, *found.unpriced()),
        _prices=prices,
        _unit=unit,
        _matches=found.matches,
        _samples=found.duels.samples(),
    )


def fair_cost_on(rules: Ruleset, terms: FairCostTerms) -> FairCost:
    against, budgets = terms.against or None, terms.budgets or None
    return fair_cost(rules, terms.unit, nation=terms.nation, against=against, budgets=budgets)
