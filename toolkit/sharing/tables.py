"""Results as rows of text, the same on a terminal and in a report."""

import math
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import pandas as pd

from toolkit.balance.saved.compare import UNTRACED, ResultChange, ResultDiff
from toolkit.balance.saved.verdicts import Verdict
from toolkit.rules.addresses import dotted
from toolkit.rules.describe.labels import label, words
from toolkit.rules.io.yaml.writer import inline
from toolkit.rules.model.game import Game
from toolkit.text.numbers import figure, money, number, percent
from toolkit.text.words import listed

_NUMBER = re.compile(r"([-−+<>]?\d[\d.,e-]*%?\*?)?")


class TextTable(NamedTuple):
    columns: list[str]
    rows: list[list[str]]

    def numeric(self) -> list[bool]:
        """Which columns hold only numbers, and so are set flush right."""
        return [
            index > 0 and all(_NUMBER.fullmatch(row[index]) for row in self.rows)
            for index in range(len(self.columns))
        ]


def edits(frame: pd.DataFrame) -> TextTable:
    def shown(value: Any) -> str:
        if value is None:
            return "(none)"
        return value if isinstance(value, str) else inline(value)

    rows = [[address, shown(old), shown(new)] for address, old, new in frame.to_numpy()]
    return TextTable(["Rule", "Before", "After"], rows)


def before_and_after(change: ResultChange) -> list[str]:
    """The two values, and the step from one to the other."""
    step = change.after - change.before
    if not math.isfinite(step):
        return [*change.texts(), ""]
    sign = "+" if step > 0 else ""
    return [*change.texts(), sign + figure(step, change.scale, 3)]


def result_changes(diff: ResultDiff, changes: Sequence[ResultChange]) -> TextTable:
    """Some of the changes of a diff, each with the edits behind it."""
    rows = [
        [
            change.address,
            *before_and_after(change),
            listed([dotted(edit.path) for edit in causes]) or UNTRACED,
        ]
        for change, causes in zip(changes, diff.causes(changes), strict=True)
    ]
    return TextTable(["Result", "Before", "After", "Change", "Moved by"], rows)


def verdicts(judged: Iterable[Verdict], *, with_verdict: bool = True) -> TextTable:
    columns = ["Check", "Result", "Value", "Allowed"]
    if with_verdict:
        columns.append("Verdict")
    rows = []
    for verdict in judged:
        value, allowed = verdict.texts()
        row = [
            verdict.check,
            verdict.address,
            value,
            allowed if verdict.has_range else verdict.note,
        ]
        if with_verdict:
            row.append(
                "passes" if verdict.passed else "not tested" if verdict.is_untested else "FAILS"
            )
        rows.append(row)
    return TextTable(columns, rows)


def battles(game: Game, odds: Mapping[str, Any]) -> TextTable:
    """A row for each saved battle, by its id."""
    outcomes = ["attacker_wins", "defender_holds", "both_destroyed", "neither_destroyed"]
    if not any(result.neither_destroyed > 1e-9 for result in odds.values()):
        outcomes.pop()
    rows = [
        [
            label(game, "battles", key),
            *(percent(getattr(result, outcome)) for outcome in outcomes),
            money(result.attacker_loss),
            money(result.defender_loss),
        ]
        for key, result in odds.items()
    ]
    return TextTable(["Battle", *map(words, outcomes), "Attacker loses", "Defender loses"], rows)


def by_round(frame: pd.DataFrame, names: Mapping[str, str], column: str) -> TextTable:
    """Amounts with a row for each resource of each entry of `column`, and a column a round."""
    rounds = sorted(frame["round"].unique())
    headings = [f"Round {at}" if at == rounds[0] else str(at) for at in rounds]
    rows = []
    for keys, part in frame.groupby([column, "resource"], sort=False):
        amounts = part.groupby("round")["amount"].sum().reindex(rounds, fill_value=0)
        key, resource = map(str, keys)
        rows.append([names.get(key, key), resource, *map(number, amounts), number(amounts.sum())])
    return TextTable([words(column), "Resource", *headings, "Total"], rows)
