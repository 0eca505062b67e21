"""What moved between two versions of the rules, and which edits moved it."""

import math
from collections.abc import Iterable, Iterator, Sequence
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
    measure_all,
    questions,
    reach_of,
)
from toolkit.balance.saved.invalidation import Question, edited_paths
from toolkit.progress import task
from toolkit.results import Explanation, Figures, Result
from toolkit.rules import RulesError, Ruleset
from toolkit.rules.addresses import Path, dotted
from toolkit.rules.describe import labels
from toolkit.rules.editing import with_data
from toolkit.rules.internal import data_of, game_of
from toolkit.rules.ruleset import expect_rules
from toolkit.text.notes import Note
from toolkit.text.numbers import Measure, Scale, digits_apart, figure, plural
from toolkit.text.words import listed

NOISE = 1e-9
"""A smaller change is within the error of an exact battle, so it is no change."""
_MOST_EDITS_TRIED = 8
_BARS = 12
_NUMBERS = ("before", "after", "change", "size")


class ResultChange(NamedTuple):
    """A result that differs. It is NaN on the side that lacks it."""

    question: Question
    address: str
    before: float
    after: float
    scale: Scale

    @property
    def size(self) -> float:
        """The change of a chance, or another figure's change as a share of its size."""
        change = abs(self.after - self.before)
        if not math.isfinite(change):
            return 0 if math.isnan(change) else 1
        if self.scale is Scale.CHANCE:
            return change
        return change / max(abs(self.before), abs(self.after), 1)

    @property
    def is_on_both_sides(self) -> bool:
        return not (math.isnan(self.before) or math.isnan(self.after))

    def texts(self) -> tuple[str, str]:
        """Before and after, with enough digits to tell them apart."""
        # Finer than this is rounding error.
        digits = digits_apart(round(self.before, 9), [round(self.after, 9)])
        return figure(self.before, self.scale, digits), figure(self.after, self.scale, digits)


class ResultDiff:
    """The saved results that differ between two rulesets. A `Comparison` shows it to users."""

    def __init__(self, before: Ruleset, after: Ruleset) -> None:
        self.before, self.after = expect_rules(before), expect_rules(after)
        self._paths = list(edited_paths(data_of(before), data_of(after)))
        self._trials: dict[tuple[Question, Path, bool], dict[str, float] | None] = {}
        earlier, later = questions(before), questions(after)
        self.touched = [
            question
            for question in dict.fromkeys([*later, *earlier])
            if question not in earlier
            or any(map(reach_of(before, question).touched_by, self._paths))
        ]
        inherit(after, before)
        old, failed_before = measure_all(before, [one for one in self.touched if one in earlier])
        new, self.failed = measure_all(after, [one for one in self.touched if one in later])
        self.changes = largest_first(
            change
            for question in self.touched
            for change in _changes(question, old.get(question, {}), new.get(question, {}))
        )
        mended = [question for question in failed_before if question not in self.failed]
        self.notes = (
            *(Note(failure(question, why)) for question, why in self.failed.items()),
            *(Note(f"Before, {failure(question, failed_before[question])}") for question in mended),
            *wording.cautions(ask(after, question) for question in new),
        )

    def to_result(self) -> "Comparison":
        failed = {dotted(question): why for question, why in self.failed.items()}
        return Comparison(failed, tuple(map(dotted, self.touched)), self)

    def causes(self, changes: Sequence[ResultChange]) -> list[list[Path]]:
        """The edits behind each change, found by making each one alone and undoing it alone."""
        found = []
        with task("Tracing the edits") as advance:
            for done, change in enumerate(changes):
                advance(done / len(changes))
                found.append(self._causes_of(change))
        return found

    def _causes_of(self, change: ResultChange) -> list[Path]:
        versions = (self.before, self.after)
        if not all(change.question in questions(rules) for rules in versions):
            return [change.question]
        reaches = [reach_of(rules, change.question) for rules in versions]
        suspects = [path for path in self._paths if any(r.touched_by(path) for r in reaches)]
        if not 1 < len(suspects) <= _MOST_EDITS_TRIED:
            return suspects
        return [path for path in suspects if self._moves(change, path)] or suspects

    def _moves(self, change: ResultChange, path: Path) -> bool:
        for undo, value in ((True, change.after), (False, change.before)):
            key = (change.question, path, undo)
            if key not in self._trials:
                self._trials[key] = self._trial(change.question, path, undo=undo)
            found = self._trials[key]
            if found is not None and differs(found.get(change.address, math.nan), value):
                return True
        return False

    def _trial(self, question: Question, path: Path, *, undo: bool) -> dict[str, float] | None:
        """The figures with one edit made or undone alone; None if such rules are unsound."""
        rules, donor = (self.after, self.before) if undo else (self.before, self.after)
        try:
            mixed = with_data(rules, _grafted(data_of(rules), data_of(donor), path))
        except RulesError:
            return None
        try:
            return figures(mixed, question)
        except RulesError:
            return {}  # an edit that makes a question fail has moved it


@dataclass(frozen=True, repr=False, eq=False)
class Comparison(Result):
    """The saved results that differ between two rulesets, largest change first."""

    failed: dict[str, str]
    """Why each question that the later rules cannot answer fails."""
    recomputed: tuple[str, ...]
    """The questions that the edits can touch. The others were not worked out at all."""
    _diff: ResultDiff

    @cached_property
    def edits(self) -> pd.DataFrame:
        """What differs in the rules: `address`, `before` and `after`."""
        return self._diff.after.diff(self._diff.before)

    def to_frame(self) -> pd.DataFrame:
        """The rows go by `size`: the change of a chance, or else the change as a share."""
        rows = [
            (one.address, one.before, one.after, one.after - one.before, one.size, edits)
            for one, edits in zip(self._diff.changes, self._causes, strict=True)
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
        diff = self._diff
        moved = dict.fromkeys(one.question for one in diff.changes if not math.isnan(one.after))
        return Explanation(
            {
                "Method": method,
                "Edits": [wording.edit(*row) for row in self.edits.itertuples(index=False)],
                "Assumed values": wording.assumed(ask(diff.after, asked) for asked in moved),
            }
        )

    def _chart(self) -> charts.Spec:
        shown = [change for change in self._diff.changes if change.size][:_BARS]
        sizes = [math.copysign(change.size, change.after - change.before) for change in shown]
        return charts.bars(
            labels.result_names(game_of(self._diff.after), [change.address for change in shown]),
            {"Change": sizes},
            title="The largest changes",
            value_title="Points of a chance, or share of any other figure",
            percent=True,
            horizontal=True,
        )

    def _headline(self) -> str:
        edits, changes = plural(len(self.edits), "edit"), self._diff.changes
        if not changes:
            return f"{edits}; no saved result moved."
        old, new = changes[0].texts()
        name = labels.result_name(game_of(self._diff.after), changes[0].address)
        return f"{edits} moved {plural(len(changes), 'result')}, above all {name}: {old} → {new}."

    def _figures(self) -> Figures:
        """The results that moved, as the later rules give them."""
        return {(one.address,): Measure(one.after, one.scale) for one in self._diff.changes}

    def _warnings(self) -> tuple[Note, ...]:
        return self._diff.notes

    @cached_property
    def _causes(self) -> list[str]:
        causes = self._diff.causes(self._diff.changes)
        return [listed([dotted(path) for path in paths]) for paths in causes]


def compare(before: Ruleset, after: Ruleset) -> Comparison:
    """What moved among the saved results, largest first, and which edits moved it."""
    return ResultDiff(before, after).to_result()


def differs(one: float, other: float) -> bool:
    if math.isnan(one) or math.isnan(other):
        return math.isnan(one) != math.isnan(other)
    return not math.isclose(one, other, rel_tol=NOISE, abs_tol=NOISE)


def largest_first(changes: Iterable[ResultChange]) -> list[ResultChange]:
    return sorted(changes, key=lambda change: -round(change.size, 9))


def _changes(
    question: Question, old: dict[str, Measure], new: dict[str, Measure]
) -> Iterator[ResultChange]:
    for address, measure in (new | old).items():
        before = float(old[address].value) if address in old else math.nan
        after = float(new[address].value) if address in new else math.nan
        if differs(before, after):
            yield ResultChange(question, address, before, after, measure.scale)


def _grafted(data: Any, donor: Any, path: Path) -> Any:
    """`data` with the donor's value at a path."""
    if not path:
        return donor
    data, key = data or {}, path[0]
    grafted = data | {key: _grafted(data.get(key), (donor or {}).get(key), path[1:])}
    return {name: value for name, value in grafted.items() if value is not None}
