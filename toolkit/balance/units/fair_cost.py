"""The price at which a unit breaks even with others."""

import math
import statistics
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

import pandas as pd

from toolkit import charts
from toolkit.balance import arguments, wording
from toolkit.balance.saved.compare import differs
from toolkit.balance.units import duels
from toolkit.balance.units.duels import SIDES, Arena
from toolkit.balance.units.price_list import Market
from toolkit.balance.worth import sample_battles
from toolkit.progress import task
from toolkit.results import Explanation, Result
from toolkit.rules import RulesError, Ruleset
from toolkit.rules.model.effects.combat import Fire
from toolkit.text.numbers import significant

MOST_UNITS = 500
"""The largest army of one kind that a budget may buy."""
_BUDGETS = (2, 5, 10)
_OPPONENTS = 3
_AIR_OPPONENTS = {"land": 2, "sea": 2, "air": 1}
_ROLES = {"attacker": "attacking", "defender": "defending"}


class Case(NamedTuple):
    """So many of the unit, perhaps behind a screen, against one kind of opponent."""

    budget: float
    side: str
    opponent: str
    screen: str
    units: int
    screen_units: int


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
    _market: Market
    _unit: str
    _matches: dict[Case, float]
    _samples: tuple[Result, ...]

    def to_frame(self) -> pd.DataFrame:
        """`matches` is how many opponents the units break even with, or add to their screen's."""
        rows = [
            (*case, matches, _fair(self._market, case, matches))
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
            duels.EDGE,
            "Both sides have one owner. The battles are on open ground in the first game round, "
            "with the default order of loss. A stand-off gives no price.",
            *self._market.notes(),
        ]
        return Explanation(
            {
                "Method": method,
                "Not priced": self.unpriced,
                "Assumed values": wording.assumed(self._samples),
            }
        )

    def _chart(self) -> charts.Spec:
        market, table = self._market, self.to_frame().dropna()
        table["case"] = [
            f"{_ROLES[side]}{', screened,' if screen else ''} v {market.label(opponent)}"
            for side, opponent, screen in table[["side", "opponent", "screen"]].to_numpy()
        ]
        spread = table.groupby("case", sort=False)["fair_cost"]
        spec = charts.bars(
            spread.median().index,
            {"Fair price": spread.median()},
            ranges={"Fair price": (spread.min(), spread.max())},
            colours={"Fair price": charts.PALETTE[5]},
            title=f"The fair price of {market.label(self._unit)}",
            value_title=f"{wording.money(market.game)}; whiskers span the budgets",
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
        low, high, printed = (
            significant(price, 3) for price in (self.low, self.high, self.printed)
        )
        half = (significant(n, 3) for n in self.to_frame()["fair_cost"].quantile([0.25, 0.75]))
        if (batch := self._market.profile(self._unit).batch) > 1:
            printed += f" each, or {significant(self.printed * batch, 3)} for {batch}"
        return (
            f"{self._market.label(self._unit)} fights like {low} to {high} "
            f"{wording.money(self._market.game)}, and in half the cases {' to '.join(half)}. "
            f"It costs {printed}."
        )

    def _warnings(self) -> tuple[str, ...]:
        return (f"Not priced: {', '.join(self.unpriced)}.", *wording.cautions(self._samples))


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
    market = Market(rules, nation)
    unit = arguments.one_of("unit", unit, market.game.units)
    opponents = default_opponents(market, unit) if against is None else market.priced(against)
    for opponent in opponents:
        if not market.can_meet(unit, opponent):
            raise RulesError(f"{unit!r} and {opponent!r} never meet. Name another opponent.")
    if not opponents:
        problem = "No other unit for sale can meet it in battle. Name an opponent with `against`."
        raise RulesError(problem, ("units", unit))
    cases = list(_cases(market, unit, opponents, budgets))
    # The opponents have the same owner, so that both sides' prices come from one list.
    arena = Arena(rules, market.nation, market.nation)
    matches = {}
    with task("Pricing") as advance:
        for done, case in enumerate(cases):
            advance(done / len(cases))
            matches[case] = _matches(arena, market, unit, case)
    fair = [_fair(market, case, count) for case, count in matches.items() if not math.isnan(count)]
    if not any(fair):
        problem = "It decides no battle with these opponents. Name others with `against`."
        raise RulesError(problem, ("units", unit))
    kinds = {
        tuple(name for side in sides for name, _ in side[0]): odds
        for sides, odds in arena.fought.items()
    }
    return FairCost(
        min(fair),
        statistics.median(fair),
        max(fair),
        market.price(unit),
        tuple(_unpriced(arena, market, unit, matches)),
        market,
        unit,
        matches,
        tuple(kinds.values()),
    )


def default_opponents(market: Market, unit: str) -> list[str]:
    """The cheapest unit and those nearest in price, wherever this one can fight."""
    domain, opponents = market.domain(unit), []
    theatres = _AIR_OPPONENTS if domain == "air" else {domain: _OPPONENTS}
    for theatre, count in theatres.items():
        units = [other for other in market.fighters if market.domain(other) == theatre]
        others = market.nearest(market.price(unit), [other for other in units if other != unit])
        ranked = dict.fromkeys([min(others, key=market.price), *others] if others else [])
        opponents += list(ranked)[:count]
    shots = [
        effect for effect in market.game.units[unit].effects.values() if isinstance(effect, Fire)
    ]
    targets = sample_battles.units_named(market, shots, unit, enemy=True)
    opponents += [
        other for other in targets if other in market.fighters and other not in (unit, *opponents)
    ]
    met = [other for other in market.fighters if other != unit and market.can_meet(unit, other)]
    return opponents or market.nearest(market.price(unit), met)[:_OPPONENTS]


def _cases(market: Market, unit: str, opponents: list[str], budgets: object) -> Iterator[Case]:
    usual = statistics.median(map(market.price, opponents))
    price = market.price(unit) or usual
    if budgets is None:
        amounts = [times * max(price, usual) for times in _BUDGETS]
    else:
        given = arguments.several("budgets", budgets)
        amounts = [arguments.number("budgets", budget, least=price) for budget in given]
    lowest = min(price, *map(market.price, opponents))
    if max(amounts) / lowest > MOST_UNITS:
        problem = f"A budget may buy at most {MOST_UNITS} units. Give `budgets` up to "
        raise RulesError(f"{problem}{MOST_UNITS * lowest:g}, or dearer opponents.")
    for opponent, side, budget in product(opponents, SIDES, amounts):
        yield Case(budget, side, opponent, "", max(1, round(budget / price)), 0)
    for opponent, side, budget in product(opponents, SIDES, amounts):
        theatre = market.domain(opponent if market.domain(unit) == "air" else unit)
        screen = market.cheapest(theatre)
        if screen and screen != unit and market.price(screen) < price:
            counts = (
                min(MOST_UNITS, max(1, round(budget / 2 / n)))
                for n in (price, market.price(screen))
            )
            yield Case(budget, side, opponent, screen, *counts)


def _army(unit: str, case: Case) -> dict[str, int]:
    return {unit: case.units} | ({case.screen: case.screen_units} if case.screen else {})


def _matches(arena: Arena, market: Market, unit: str, case: Case) -> float:
    def break_even(own: dict[str, int], guess: float) -> float:
        def lean(count: int) -> float:
            return arena.edge(own, {case.opponent: count}, case.side)

        count = duels.crossing(lean, guess, most=math.ceil(8 * guess) + 8)
        if math.isnan(count):
            return count
        odds = arena.odds(own, {case.opponent: max(1, math.ceil(count))}, case.side)
        wins = odds.attacker_wins if case.side == "attacker" else odds.defender_holds
        if odds.neither_destroyed > 1 - 1e-9 and not lean(max(1, math.ceil(count))):
            return math.nan  # a stand-off says nothing about price
        # An army that loses to one opponent for certain matches none, not half of one.
        return (
            0
            if count <= 1 and wins + odds.both_destroyed + odds.neither_destroyed < 1e-9
            else count
        )

    guess = case.budget / market.price(case.opponent)
    if not case.screen:
        return break_even(_army(unit, case), guess)
    alone = break_even({case.screen: case.screen_units}, guess / 2)
    return max(break_even(_army(unit, case), guess) - alone, 0)


def _fair(market: Market, case: Case, matches: float) -> float:
    return matches * market.price(case.opponent) / case.units


def _unpriced(arena: Arena, market: Market, unit: str, matches: dict[Case, float]) -> Iterator[str]:
    """Each stat and ability without which the smallest battles come out just the same."""
    game, stats = market.game, market.profile(unit).stats
    yield f"its move of {stats['move']:g}"
    owner = ("nations", market.nation) if market.nation else ()
    removals = {
        f"its {(stat.name or key).lower()} of {stats[key]:g}": {(*owner, "units", unit, key): 0}
        for key, stat in game.stats.items()
        if stats[key]
    } | {
        f"its ability {key!r}": {("units", unit, "effects", key, "enabled"): False}
        for key, effect in game.units[unit].effects.items()
        if effect.enabled
    }
    least = min(case.budget for case in matches)
    battles = [
        (_army(unit, case), {case.opponent: math.ceil(count) or 1}, case.side)
        for case, count in matches.items()
        if case.budget == least and not math.isnan(count)
    ]
    for feature, removal in removals.items():
        try:
            without = Arena(market.rules.edit(removal), market.nation, market.nation)
            if not any(differs(without.edge(*fight), arena.edge(*fight)) for fight in battles):
                yield feature
        except RulesError:
            continue  # the battles cannot even be fought without it
