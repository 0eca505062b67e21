"""Every unit against every other, at equal money."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

import pandas as pd

from toolkit import charts
from toolkit.balance import arguments, wording
from toolkit.balance.units import duels
from toolkit.balance.units.fair_cost import MOST_UNITS
from toolkit.balance.units.price_list import Market
from toolkit.progress import task
from toolkit.results import Explanation, Result
from toolkit.rules import RulesError, Ruleset
from toolkit.rules.describe import labels
from toolkit.text.numbers import significant
from toolkit.text.words import listed

MOST_KINDS = 40
_DEAREST_BOUGHT = 3


class Matchup(NamedTuple):
    attacker: str
    defender: str
    attackers: float
    defenders: float
    attacker_wins: float
    defender_holds: float


@dataclass(frozen=True, repr=False, eq=False)
class Matchups(Result):
    """The odds of each unit attacking each other, with the same money on both sides."""

    _market: Market
    _budget: float
    _units: tuple[str, ...]
    _rows: tuple[Matchup, ...]
    _notes: tuple[str, ...]
    _samples: tuple[Result, ...]

    def to_frame(self) -> pd.DataFrame:
        return pd.DataFrame(self._rows, columns=list(Matchup._fields))

    def explain(self) -> Explanation:
        method = [
            "Each side spends the whole budget on one kind of unit. Where that buys a fraction, "
            "the odds of the whole numbers around it are averaged.",
            "The battles are on open ground in the first game round. Ships and land units never "
            "meet, and movement is not counted.",
            *self._market.notes(),
        ]
        return Explanation({"Method": method, "Assumed values": wording.assumed(self._samples)})

    def _chart(self) -> charts.Spec:
        # A stand-off is left blank, or it would look like a sure loss.
        decided = [row for row in self._rows if row.attacker_wins or row.defender_holds]
        wins = {row[:2]: row.attacker_wins for row in decided}
        names = labels.distinct(map(self._market.label, self._units), self._units)
        return charts.heatmap(
            names,
            names,
            [[wins.get((one, other), math.nan) for other in self._units] for one in self._units],
            title=f"Unit against unit, {self._money()} a side",
            x_title="Defender",
            y_title="Attacker",
            z_title="Attacker wins",
            percent=True,
            middle=0.5,
        )

    def _headline(self) -> str:
        table = self.to_frame()
        if table.empty:
            return "No battle between these units could be fought."

        def best(role: str, enemy: str, chance: str, theatre: str) -> str:
            rows = table[table[enemy].map(self._market.domain) == theatre]
            return self._market.label(str(rows.groupby(role, sort=False)[chance].mean().idxmax()))

        domains = set(table["attacker"].map(self._market.domain)) & set(
            table["defender"].map(self._market.domain)
        )
        verdicts = [
            f"against {theatre} units, {best('attacker', 'defender', 'attacker_wins', theatre)} "
            f"attacks best and {best('defender', 'attacker', 'defender_holds', theatre)} "
            "defends best"
            for theatre in sorted(domains - {"air"} or domains)
        ]
        return f"At {self._money()} a side: {'; '.join(verdicts)}."

    def _warnings(self) -> tuple[str, ...]:
        return (*self._notes, *wording.cautions(self._samples))

    def _money(self) -> str:
        return f"{significant(self._budget)} {wording.money(self._market.game)}"


def matchups(
    rules: Ruleset,
    units: Iterable[str] | None = None,
    *,
    budget: float | None = None,
    nation: str | None = None,
) -> Matchups:
    """The odds of each of `units` attacking each other, with `budget` on both sides.

    By default these are the fighting units for sale, and the budget buys three of the dearest.
    """
    market = Market(rules, nation)
    chosen = market.fighters if units is None else market.priced(units)
    if not chosen:
        raise RulesError("No unit that fights is for sale. Name some `units`, or a `nation`.")
    notes = market.left_out() if units is None else []
    if len(chosen) > MOST_KINDS:
        if units is not None:
            raise RulesError(f"That is {len(chosen)} units. Name at most {MOST_KINDS}.")
        notes.append(f"Only the first {MOST_KINDS} of {len(chosen)} units; name a nation or units.")
        chosen = chosen[:MOST_KINDS]
    prices = [market.price(unit) for unit in chosen]
    most = MOST_UNITS * min(prices)
    budget = min(_DEAREST_BOUGHT * max(prices), most) if budget is None else budget
    budget = arguments.number("budget", budget, least=min(prices), most=most)
    if dear := [unit for unit in chosen if market.price(unit) > budget]:
        notes.append(f"The budget does not buy one {listed(dear)}.")
    chosen = [unit for unit in chosen if unit not in dear]
    pairs = [pair for pair in product(chosen, repeat=2) if market.can_meet(*pair)]
    arena = duels.Arena(rules, market.nation, market.nation)
    rows = []
    with task("Matching units") as advance:
        for done, pair in enumerate(pairs):
            advance(done / len(pairs))
            try:
                rows.append(matchup(arena, market, pair[0], pair[1], budget))
            except RulesError as error:
                notes.append(f"{pair[0]} against {pair[1]} failed: {error}")
    samples = {(one[0][0][0], other[0][0][0]): odds for (one, other), odds in arena.fought.items()}
    return Matchups(market, budget, tuple(chosen), tuple(rows), tuple(notes), (*samples.values(),))


def matchup(
    arena: duels.Arena, market: Market, attacker: str, defender: str, budget: float
) -> Matchup:
    counts = budget / market.price(attacker), budget / market.price(defender)
    wins = holds = 0.0
    for (attackers, one), (defenders, other) in product(*map(duels.whole_counts, counts)):
        odds = arena.odds({attacker: attackers}, {defender: defenders}, "attacker")
        wins += one * other * odds.attacker_wins
        holds += one * other * odds.defender_holds
    return Matchup(attacker, defender, *counts, wins, holds)
