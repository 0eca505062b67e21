"""Every unit against every other, at equal money."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

import pandas as pd

from toolkit import charts
from toolkit.balance import arguments, wording
from toolkit.balance.units.duels import (
    MOST_UNITS,
    SIDES,
    Duels,
    whole_counts,
)
from toolkit.balance.units.price_list import PriceList
from toolkit.progress import task
from toolkit.results import Explanation, Result
from toolkit.rules import RulesError, Ruleset
from toolkit.rules.describe import labels
from toolkit.text.notes import Note
from toolkit.text.numbers import number, significant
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

    _prices: PriceList
    _budget: float
    _units: tuple[str, ...]
    _rows: tuple[Matchup, ...]
    _notes: tuple[Note, ...]
    _samples: tuple[Result, ...]

    def to_frame(self) -> pd.DataFrame:
        return pd.DataFrame(self._rows, columns=list(Matchup._fields))

    def explain(self) -> Explanation:
        method = [
            "Each side spends the whole budget on one kind of unit. Where that buys a fraction, "
            "the odds of the whole numbers around it are averaged.",
            "The battles are on open ground in the first game round. Ships and land units never "
            "meet, and movement is not counted.",
            *self._prices.notes(),
        ]
        return Explanation({"Method": method, "Assumed values": wording.assumed(self._samples)})

    def _chart(self) -> charts.Spec:
        # A stand-off is left blank, or it would look like a sure loss.
        decided = [row for row in self._rows if row.attacker_wins or row.defender_holds]
        wins = {(row.attacker, row.defender): row.attacker_wins for row in decided}
        names = labels.distinct(map(self._prices.label, self._units), self._units)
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
            rows = table[table[enemy].map(self._prices.domain) == theatre]
            return self._prices.label(str(rows.groupby(role, sort=False)[chance].mean().idxmax()))

        attacking, defending = (set(table[side].map(self._prices.domain)) for side in SIDES)
        domains = attacking & defending
        verdicts = [
            f"against {theatre} units, {best('attacker', 'defender', 'attacker_wins', theatre)} "
            f"attacks best and {best('defender', 'attacker', 'defender_holds', theatre)} "
            "defends best"
            for theatre in sorted(domains - {"air"} or domains)
        ]
        return f"At {self._money()} a side: {'; '.join(verdicts)}."

    def _warnings(self) -> tuple[Note, ...]:
        return (*self._notes, *wording.cautions(self._samples))

    def _money(self) -> str:
        return f"{significant(self._budget)} {wording.money(self._prices.game)}"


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
    prices = PriceList(rules, nation)
    chosen = prices.fighters if units is None else prices.priced(units)
    if not chosen:
        raise RulesError("No unit that fights is for sale. Name some `units`, or a `nation`.")
    notes = prices.left_out() if units is None else []
    if len(chosen) > MOST_KINDS:
        if units is not None:
            raise RulesError(f"That is {number(len(chosen))} units. Name at most {MOST_KINDS}.")
        counts = f"{MOST_KINDS} of {number(len(chosen))}"
        notes.append(Note(f"Only the first {counts} units; name a nation or units."))
        chosen = chosen[:MOST_KINDS]
    unit_prices = [prices.price(unit) for unit in chosen]
    most = MOST_UNITS * min(unit_prices)
    if budget is None:
        budget = min(_DEAREST_BOUGHT * max(unit_prices), most)
    budget = arguments.number("budget", budget, least=min(unit_prices), most=most)
    if dear := [unit for unit in chosen if prices.price(unit) > budget]:
        notes.append(Note(f"The budget does not buy one {listed(dear)}."))
    chosen = [unit for unit in chosen if unit not in dear]
    pairs = [pair for pair in product(chosen, repeat=2) if prices.can_meet(*pair)]
    duels = Duels(rules, prices.nation, prices.nation)
    rows = []
    with task("Matching units") as advance:
        for done, (attacker, defender) in enumerate(pairs):
            advance(done / len(pairs))
            try:
                rows.append(matchup(duels, prices, attacker, defender, budget))
            except RulesError as error:
                notes.append(Note(f"{attacker} against {defender} failed: {error}"))
    return Matchups(
        _prices=prices,
        _budget=budget,
        _units=tuple(chosen),
        _rows=tuple(rows),
        _notes=tuple(notes),
        _samples=duels.samples(),
    )


def matchup(
    duels: Duels, prices: PriceList, attacker: str, defender: str, budget: float
) -> Matchup:
    counts = budget / prices.price(attacker), budget / prices.price(defender)
    wins = holds = 0.0
    for (attackers, one), (defenders, other) in product(*map(whole_counts, counts)):
        odds = duels.odds({attacker: attackers}, {defender: defenders}, "attacker")
        wins += one * other * odds.attacker_wins
        holds += one * other * odds.defender_holds
    return Matchup(attacker, defender, *counts, wins, holds)
