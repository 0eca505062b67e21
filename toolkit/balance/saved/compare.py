"""What moved between two versions of the rules, and which edits moved it."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import pandas as pd

from toolkit import charts
from toolkit.balance import wording
from toolkit.balance.saved.answers import (
    ask,
    failure,
    figures,
    inherit,
    questions,
    reach_of,
    survey,
)
from toolkit.balance.saved.invalidation import Question, edited_paths
from toolkit.progress import task
from toolkit.results import Explanation, Result
from toolkit.rules import RulesError, Ruleset
from toolkit.rules.addresses import Path, dotted
from toolkit.rules.describe import labels
from toolkit.rules.editing import with_data
from toolkit.rules.internal import data_of, game_of
from toolkit.rules.ruleset import expect_rules
from toolkit.text.numbers import digits_apart, plural
from toolkit.text.words import listed

NOISE = 1e-9
"""A smaller change is within the error of an exact battle, so it is no change."""
_MOST_EDITS_TRIED = 8
_BARS = 12
_NUMBERS = ("before", "after", "change", "size")


class Move(NamedTuple):
    """A result that differs. It is NaN on the side that lacks it."""

    question: Question
    address: str
    before: float
    after: float

    @property
    def size(self) -> float:
        """The change of a chance, or another figure's change as a share of its size."""
        change = abs(self.after - self.before)
        if not math.isfinite(change):
            return 0 if math.isnan(change) else 1
        scale = max(abs(self.before), abs(self.after), 1)
        return change if wording.is_chance(self.address) else change / scale


@dataclass(frozen=True, repr=False, eq=False)
class Comparison(Result):
    """The saved results that differ between two rulesets, largest change first."""

    failed: dict[str, str]
    """Why each question that the later rules cannot answer fails."""
    recomputed: tuple[str, ...]
    """The questions that the edits can touch. The others were not worked out at all."""
    _before: Ruleset
    _after: Ruleset
    _moves: tuple[Move, ...]
    _notes: tuple[str, ...]

    @cached_property
    def edits(self) -> pd.DataFrame:
        """What differs in the rules: `address`, `before` and `after`."""
        return self._after.diff(self._before)

    def to_frame(self) -> pd.DataFrame:
        """The rows go by `size`: the change of a chance, or else the change as a share."""
        rows = [
            (
                *move[1:],
                move.after - move.before,
                move.size,
                listed(self._causes[move.address]),
            )
            for move in self._moves
        ]
        table = pd.DataFrame(rows, columns=["address", *_NUMBERS, "edits"])
        return table.astype(dict.fromkeys(_NUMBERS, float))

    def explain(self) -> Explanation:
        method = [
            f"The edits can touch {plural(len(self.recomputed), 'saved question')}; "
            "no other was worked out.",
            "Chances are ranked by their change, and other figures by their change as a share of "
            "their size.",
            "An edit is named beside a result if making it alone, or undoing it alone, changes "
            f"that result. Where over {_MOST_EDITS_TRIED} edits reach a question, all are named.",
        ]
        moved = dict.fromkeys(move.question for move in self._moves if not math.isnan(move.after))
        return Explanation(
            {
                "Method": method,
                "Edits": [wording.edit(*row) for row in self.edits.itertuples(index=False)],
                "Assumed values": wording.assumed(ask(self._after, asked) for asked in moved),
            }
        )

    def _chart(self) -> charts.Spec:
        shown = [move for move in self._moves if move.size][:_BARS]
        sizes = [math.copysign(move.size, move.after - move.before) for move in shown]
        return charts.bars(
            labels.result_names(game_of(self._after), [move.address for move in shown]),
            {"Change": sizes},
            title="The largest changes",
            value_title="Points of a chance, or share of any other figure",
            percent=True,
            horizontal=True,
        )

    def _headline(self) -> str:
        edits = plural(len(self.edits), "edit")
        if not self._moves:
            return f"{edits}; no saved result moved."
        _, address, before, after = self._moves[0]
        digits = digits_apart(before, [after])
        old, new = (wording.figure(address, value, digits) for value in (before, after))
        moved = plural(len(self._moves), "result")
        name = labels.result_name(game_of(self._after), address)
        return f"{edits} moved {moved}, above all {name}: {old} → {new}."

    def _warnings(self) -> tuple[str, ...]:
        return self._notes

    @cached_property
    def _causes(self) -> dict[str, list[str]]:
        """The edits behind each moved result."""
        blame = _Blame(self._before, self._after)
        causes = {}
        with task("Tracing the edits") as advance:
            for done, move in enumerate(self._moves):
                advance(done / len(self._moves))
                causes[move.address] = [dotted(path) for path in blame.causes(move)]
        return causes


def compare(before: Ruleset, after: Ruleset) -> Comparison:
    """What moved among the saved results, largest first, and which edits moved it."""
    expect_rules(before)
    expect_rules(after)
    paths = list(edited_paths(data_of(before), data_of(after)))
    earlier, later = questions(before), questions(after)
    touched = [
        question
        for question in dict.fromkeys([*later, *earlier])
        if question not in earlier or any(map(reach_of(before, question).touched_by, paths))
    ]
    inherit(after, before)
    old, failed_before = survey(before, [asked for asked in touched if asked in earlier])
    new, failed = survey(after, [asked for asked in touched if asked in later])
    moves = []
    for question in touched:
        olds, news = old.get(question, {}), new.get(question, {})
        for address in news | olds:
            move = Move(question, address, olds.get(address, math.nan), news.get(address, math.nan))
            if differs(move.before, move.after):
                moves.append(move)
    moves.sort(key=lambda move: -round(move.size, 9))
    notes = (
        *(failure(question, why) for question, why in failed.items()),
        *(f"Before, {failure(*pair)}" for pair in failed_before.items() if pair[0] not in failed),
        *wording.cautions(ask(after, question) for question in new),
    )
    return Comparison(
        {dotted(question): why for question, why in failed.items()},
        tuple(map(dotted, touched)),
        before,
        after,
        tuple(moves),
        notes,
    )


def differs(one: float, other: float) -> bool:
    if math.isnan(one) or math.isnan(other):
        return math.isnan(one) != math.isnan(other)
    return not math.isclose(one, other, rel_tol=NOISE, abs_tol=NOISE)


class _Blame:
    """Finds the edits behind a move, by making each one alone and undoing each one alone."""

    def __init__(self, before: Ruleset, after: Ruleset) -> None:
        self._ends = (before, after)
        self._paths = list(edited_paths(data_of(before), data_of(after)))
        self._trials: dict[tuple[Question, Path, int], dict[str, float] | None] = {}

    def causes(self, move: Move) -> list[Path]:
        if not all(move.question in questions(rules) for rules in self._ends):
            return [move.question]
        reaches = [reach_of(rules, move.question) for rules in self._ends]
        suspects = [path for path in self._paths if any(r.touched_by(path) for r in reaches)]
        if not 1 < len(suspects) <= _MOST_EDITS_TRIED:
            return suspects
        return [path for path in suspects if self._moves(move, path)] or suspects

    def _moves(self, move: Move, path: Path) -> bool:
        for end, value in ((1, move.after), (0, move.before)):
            found = self._trial(move.question, path, end)
            if found is not None and differs(found.get(move.address, math.nan), value):
                return True
        return False

    def _trial(self, question: Question, path: Path, end: int) -> dict[str, float] | None:
        """The figures of one version with one value of the other; None if that is unsound."""
        key = (question, path, end)
        if key not in self._trials:
            rules, other = self._ends[end], self._ends[1 - end]
            self._trials[key] = None
            try:
                mixed = with_data(rules, _grafted(data_of(rules), data_of(other), path))
                self._trials[key] = {}  # an edit that makes a question fail has moved it
                self._trials[key] = figures(mixed, question)
            except RulesError:
                pass
        return self._trials[key]


def _grafted(data: Any, donor: Any, path: Path) -> Any:
    """`data` with the donor's value at a path."""
    if not path:
        return donor
    data, key = data or {}, path[0]
    grafted = data | {key: _grafted(data.get(key), (donor or {}).get(key), path[1:])}
    return {name: value for name, value in grafted.items() if value is not None}
