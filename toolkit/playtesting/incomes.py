"""The incomes of real games, beside the toolkit's own curves."""

import math
from collections.abc import Sequence
from statistics import fmean
from typing import Any

import pandas as pd

from toolkit import charts
from toolkit.balance.worth.sampled_games import is_playable
from toolkit.economy import best_plan, income
from toolkit.exchange.sheets.log_headings import Parties
from toolkit.exchange.sheets.log_rows import LoggedGame
from toolkit.playouts import play
from toolkit.rules import RulesError, Ruleset
from toolkit.rules.internal import game_of

_COLUMNS = ["round", "nation", "games", "amount", "low", "high", "expected"]
_GAMES, _MOST_ROUNDS = 20, 20
USUAL_CURVES = (
    f"Unless you give `curves`, ours are the mean of {_GAMES} quick games between computer players "
    "on a map, and without one those of the best plan for strength."
)


def incomes_beside(rules: Ruleset, games: Sequence[LoggedGame], curves: Any) -> pd.DataFrame:
    logged: dict[tuple[int, str], list[float]] = {}
    for game in games:
        for (party, game_round), amount in game.incomes.items():
            logged.setdefault((game_round, party), []).append(amount)
    if not logged:
        return pd.DataFrame([], columns=_COLUMNS)
    if curves is None:
        curves = _usual_curves(rules, min(_MOST_ROUNDS, max(1, max(logged)[0])))
    totals, side_of = curves.totals, Parties(game_of(rules)).side_of
    totals = totals[totals["resource"] == next(iter(game_of(rules).resources))]

    def expected(game_round: int, party: str) -> float:
        own = (totals["nation"] == party) | (totals["nation"].map(side_of) == party)
        amounts = totals["amount"][own & (totals["round"] == game_round)]
        return float(amounts.sum()) if len(amounts) else math.nan

    rows = [
        (*key, len(seen), fmean(seen), min(seen), max(seen), expected(*key))
        for key, seen in sorted(logged.items())
    ]
    return pd.DataFrame(rows, columns=_COLUMNS)


def _usual_curves(rules: Ruleset, rounds: int) -> Any:
    if is_playable(rules):
        return play(rules, games=_GAMES, rounds=rounds, players="quick")
    try:
        return best_plan(rules, goal="strength", rounds=rounds).income
    except RulesError:  # nothing that fights is for sale
        return income(rules, rounds=rounds)


def incomes_chart(rules: Ruleset, table: pd.DataFrame) -> charts.Spec:
    names, rounds = Parties(game_of(rules)).name_of, sorted(set(table["round"]))
    inks = charts.colours(names)
    series, bands = dict[str, Any](), dict[str, Any]()
    dashes, colours = dict[str, str](), dict[str, str]()
    for party, rows in table.groupby("nation", sort=False):
        own, name = rows.set_index("round").reindex(rounds), names[str(party)]
        ours = f"{name}, expected"
        series |= {name: own["amount"], ours: own["expected"]}
        bands[name] = own["low"], own["high"]
        dashes |= {name: "solid", ours: "dash"}
        colours |= dict.fromkeys((name, ours), inks[str(party)])
    spec = charts.lines(
        rounds,
        series,
        title="Your incomes, least to most, over our dashed curves",
        x_title="Round",
        y_title=f"{next(iter(game_of(rules).resources))} a round",
        bands=bands,
        dashes=dashes,
        colours=colours,
    )
    for trace in spec["data"]:  # a round that nobody wrote down is no break in the curve
        trace["connectgaps"] = True
        if trace.get("meta") != "band":
            trace["mode"] = "lines+markers"
    return spec
