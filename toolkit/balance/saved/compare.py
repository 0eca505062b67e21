"""What moved between two versions of the rules, and which edits moved it."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, cast

import pandas as pd

from toolkit import charts
from toolkit.balance import wording
from toolkit.balance.noise import differs
from toolkit.balance.saved.answers import (
    ask,
    failure,
    figures,
    inherit,
    measure_all,
    questions,
    reach_of,
)
from toolkit.balance.saved.causes import MOST_EDITS_TRACED, Tracer
from toolkit.balance.saved.invalidation import Question, edited_paths
from toolkit.economy.results.income import Income, armies_at_the_prices_of
from toolkit.progress import task
from toolkit.results import Explanation, Figures, Result
from toolkit.rules import Ruleset
from toolkit.rules.addresses import dotted
from toolkit.rules.describe import labels
from toolkit.rules.describe.edits import edit_in_full
from toolkit.rules.internal import data_of, game_of
from toolkit.rules.model.game import QUESTIONS
from toolkit.rules.refactor.edits import Edit, edit_list
from toolkit.rules.refactor.replay import with_new_questions
from toolkit.rules.ruleset import expect_rules
from toolkit.text.notes import Note
from toolkit.text.numbers import Measure, Scale, digits_apart, figure, plural
from toolkit.text.words import listed

UNTRACED = "too many edits to tell"
_BARS = 12
_REPRICED = "A plan's armies are valued at the later prices on both sides: a price tag is no gain."
_NUMBERS = ("before", "after", "change", "size")


class ResultChange(NamedTuple):
    """A result that differs. It is NaN on the side that lacks it."""

    question: Question
    address: str
    before: float
    after: float
    scale: Scale
    noise: float = 0
    """Of a sampled figure: the change that chance alone could well make."""
    repricing: float = 0
    """Of an army's value: what the later prices add to the earlier army. `before` includes it."""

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

    def is_other_than(self, tried: dict[str, float], later: bool) -> bool:
        """Whether some figures have another value than its later one, or else its earlier."""
        value = self.after if later else self.before - self.repricing
        return differs(tried.get(self.address, math.nan), value)

    def texts(self) -> tuple[str, str]:
        """Before and after, with enough digits to tell them apart."""
        # Finer than this is rounding error.
        digits = digits_apart(round(self.before, 9), [round(self.after, 9)])
        return figure(self.before, self.scale, digits), figure(self.after, self.scale, digits)


class ResultDiff:
    """The saved results that differ between two rulesets. A `Comparison` shows it to users."""

    def __init__(self, before: Ruleset, after: Ruleset) -> None:
        self.source = edit_list(expect_rules(before), expect_rules(after))
        self.original, self.after = before, after
        self.before = before = self.source.before
        """The earlier rules in the ids of the later, so that a renamed result is still itself."""
        self._tracer = Tracer(self.source)
        paths = list(edited_paths(data_of(before), data_of(after)))
        earlier, later = questions(before), questions(after)
        self.touched = [
            question
            for question in dict.fromkeys([*later, *earlier])
            if question not in earlier or any(map(reach_of(before, question).touched_by, paths))
        ]
        inherit(after, before)
        old, failed_before = measure_all(before, [one for one in self.touched if one in earlier])
        new, self.failed = measure_all(after, [one for one in self.touched if one in later])
        both = [question for question in new if question in old]
        repricing = dict(pair for one in both for pair in _repricing(before, after, one))
        self.changes = largest_first(
            change
            for question in self.touched
            for change in _changes(
                question, old.get(question, {}), new.get(question, {}), repricing
            )
        )
        mended = [question for question in failed_before if question not in self.failed]
        self.notes = (
            *(Note(failure(question, why)) for question, why in self.failed.items()),
            *(Note(f"Before, {failure(question, failed_before[question])}") for question in mended),
            *(_shift(before, after, one) for one in both if one[0] == "playouts"),
            *([Note(_REPRICED, "omission")] if repricing else []),
            *wording.cautions(ask(after, question) for question in new),
        )

    def to_result(self) -> "Comparison":
        failed = {dotted(question): why for question, why in self.failed.items()}
        return Comparison(failed, tuple(map(dotted, self.touched)), self)

    def causes(self, changes: Sequence[ResultChange]) -> list[list[Edit]]:
        """The edits behind each change; none where there are too many to try."""
        found = []
        with task("Tracing the edits") as advance:
            for done, change in enumerate(changes):
                advance(done / len(changes))
                found.append(self._tracer.causes(change.question, change.is_other_than))
        return found

    def causes_in_words(self, changes: Sequence[ResultChange]) -> list[str]:
        return [
            listed([edit_in_full(self.source, edit) for edit in edits], joint="; ") or UNTRACED
            for edits in self.causes(changes)
        ]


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
        return self._diff.after.diff(self._diff.original)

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
            "A figure from games played is listed only if it moved beyond its noise, and then "
            "beside every edit.",
            "An edit is named beside a result if making it alone, or undoing it alone, changes "
            f"that result. Where over {MOST_EDITS_TRACED} edits reach a question, none is tried.",
        ]
        diff = self._diff
        moved = dict.fromkeys(one.question for one in diff.changes if not math.isnan(one.after))
        return Explanation(
            {
                "Method": method,
                "Edits": [edit_in_full(diff.source, edit) for edit in diff.source.edits],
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
        edits, changes = plural(len(self._diff.source.edits), "edit"), self._diff.changes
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
        return [listed([dotted(edit.path) for edit in edits]) or UNTRACED for edits in causes]


def compare(before: Ruleset, after: Ruleset) -> Comparison:
    """What moved among the saved results, largest first, and which edits moved it."""
    return ResultDiff(before, after).to_result()


def edits_diff(base: Ruleset, rules: Ruleset) -> ResultDiff:
    """What edits move. A question that they add is asked of the unedited rules too."""
    before = with_new_questions(base, rules, QUESTIONS)
    if before is not base:
        inherit(before, base)
    return ResultDiff(before, rules)


def _shift(before: Ruleset, after: Ruleset, question: Question) -> Note:
    """Sampled figures are listed only beyond their noise, so the wins are told in any case."""
    from toolkit.playouts.before_after import shift_in_words

    text = shift_in_words(ask(before, question), ask(after, question))
    return Note(text).about(labels.label(game_of(after), *question))


def _repricing(before: Ruleset, after: Ruleset, question: Question) -> Iterator[tuple[str, float]]:
    """By result address, how much of the change in a plan's army values is only the price tags."""
    if question[0] != "plans":
        return
    earlier, later = (cast("Income", ask(rules, question)) for rules in (before, after))
    for nation, value in armies_at_the_prices_of(later, earlier).items():
        address = dotted((*question, "army_value", nation))
        if differs(value, stated := figures(before, question)[address]):
            yield address, value - stated


def noise_between(one: Measure, other: Measure) -> float:
    """Of the many points of sampled curves some always stray, so those get twice the room."""
    return math.hypot(one.error, other.error) * (1 if one.scale is Scale.CHANCE else 2)


def largest_first(changes: Iterable[ResultChange]) -> list[ResultChange]:
    return sorted(changes, key=lambda change: -round(change.size, 9))


def _changes(
    question: Question,
    old: dict[str, Measure],
    new: dict[str, Measure],
    repricing: dict[str, float],
) -> Iterator[ResultChange]:
    for address, measure in (new | old).items():
        tags = repricing.get(address, 0)
        before = float(old[address].value) + tags if address in old else math.nan
        after = float(new[address].value) if address in new else math.nan
        noise = noise_between(old.get(address, measure), measure)
        if differs(before, after) and not abs(after - before) <= noise:
            yield ResultChange(question, address, before, after, measure.scale, noise, tags)
