"""Results as rows of text, the same on a terminal and in a report."""

import math
import re
from collections.abc import Mapping
from typing import Any, NamedTuple

import pandas as pd

from toolkit.balance import wording
from toolkit.rules.describe.labels import label
from toolkit.rules.io.yaml.writer import inline
from toolkit.rules.model.game import Game
from toolkit.text.numbers import digits_apart, significant

_NUMBER = re.compile(r"([-+<>]?\d[\d.,e-]*%?\*?)?")


class Table(NamedTuple):
    columns: list[str]
    rows: list[list[str]]

    def numeric(self) -> list[bool]:
        """Which columns hold only numbers, and so are set flush right."""
        return [
            index > 0 and all(_NUMBER.fullmatch(row[index]) for row in self.rows)
            for index in range(len(self.columns))
        ]


def number(value: float) -> str:
    """At most two decimals, and none that are zero."""
    if not math.isfinite(value):
        return significant(value)
    return f"{round(value, 2) + 0.0:,.2f}".rstrip("0").removesuffix(".")


def percent(chance: float) -> str:
    """A chance that never looks impossible or certain when it is not."""
    text = f"{chance:.1%}"
    near = {"0.0%": "<0.1%", "100.0%": ">99.9%"}
    return near.get(text, text) if 1e-9 < chance < 1 - 1e-9 else text


def price(cost: Mapping[str, float]) -> str:
    parts = [f"{number(amount)} {resource}" for resource, amount in cost.items() if amount]
    return " + ".join(parts) or "0"


def edits(frame: pd.DataFrame) -> Table:
    def shown(value: Any) -> str:
        return "(none)" if value is None else value if isinstance(value, str) else inline(value)

    rows = [[address, shown(old), shown(new)] for address, old, new in frame.to_numpy()]
    return Table(["Rule", "Before", "After"], rows)


def before_and_after(address: str, before: float, after: float) -> list[str]:
    certain = [1.0] if wording.is_chance(address) else []
    ends = [round(value, 9) for value in (before, after)]  # finer than this is rounding error
    digits = max(digits_apart(value, [*ends, *certain]) for value in ends)
    change = after - before
    sign = "+" if change > 0 else ""
    moved = sign + wording.figure(address, change, 3) if math.isfinite(change) else ""
    return [wording.figure(address, before, digits), wording.figure(address, after, digits), moved]


def moves(frame: pd.DataFrame) -> Table:
    rows = [
        [
            row["address"],
            *before_and_after(row["address"], row["before"], row["after"]),
            row["edits"],
        ]
        for row in frame.to_dict("records")
    ]
    return Table(["Result", "Before", "After", "Change", "Moved by"], rows)


def verdicts(frame: pd.DataFrame, *, with_verdict: bool = True) -> Table:
    rows = []
    for row in frame.to_dict("records"):
        value, *ends = row["value"], row["low"], row["high"]
        digits = digits_apart(value, ends)
        value, low, high = (wording.figure(row["address"], n, digits) for n in (value, *ends))
        allowed = row["note"] if math.isnan(row["low"]) else f"{low} to {high}"
        verdict = ["passes" if row["passed"] else "FAILS"] * with_verdict
        rows.append([row["check"], row["address"], value, allowed, *verdict])
    return Table(["Check", "Result", "Value", "Allowed", *["Verdict"] * with_verdict], rows)


def battles(game: Game, odds: Mapping[str, Any]) -> Table:
    """A row for each saved battle, by its id."""
    outcomes = ["attacker_wins", "defender_holds", "both_destroyed", "neither_destroyed"]
    if not any(result.neither_destroyed > 1e-9 for result in odds.values()):
        outcomes.pop()
    rows = [
        [
            label(game, "battles", key),
            *(percent(getattr(result, outcome)) for outcome in outcomes),
            price(result.attacker_loss),
            price(result.defender_loss),
        ]
        for key, result in odds.items()
    ]
    return Table(["Battle", *map(heading, outcomes), "Attacker loses", "Defender loses"], rows)


def by_round(frame: pd.DataFrame, names: Mapping[str, str], column: str) -> Table:
    """Amounts with a row for each resource of each entry of `column`, and a column a round."""
    rounds = sorted(frame["round"].unique())
    headings = [f"Round {at}" if at == rounds[0] else str(at) for at in rounds]
    rows = []
    for keys, part in frame.groupby([column, "resource"], sort=False):
        amounts = part.groupby("round")["amount"].sum().reindex(rounds, fill_value=0)
        key, resource = map(str, keys)
        rows.append([names.get(key, key), resource, *map(number, amounts), number(amounts.sum())])
    return Table([heading(column), "Resource", *headings, "Total"], rows)


def nation_names(game: Game) -> dict[str, str]:
    return {key: label(game, "nations", key) for key in game.nations}


def heading(key: str) -> str:
    words = key.replace("_", " ")
    return words[:1].upper() + words[1:]
