"""Which of the edits between two rulesets moved a result, found by trying them."""

import math
from collections.abc import Callable, Sequence

from toolkit.balance.saved.answers import figures, inherit, questions, reach_of
from toolkit.balance.saved.invalidation import Question
from toolkit.rules import RulesError, Ruleset
from toolkit.rules.addresses import is_under
from toolkit.rules.refactor.edits import Edit, EditList
from toolkit.rules.refactor.replay import applied, taken_back

MOST_EDITS_TRACED = 60
_GROUPS = 8

Differs = Callable[[dict[str, float], bool], bool]
"""Whether some figures are not those of the later rules, or else not those of the earlier."""


class Tracer:
    """An edit is a cause if making it alone, or undoing it alone, changes the result."""

    def __init__(self, source: EditList) -> None:
        self._source = source
        self._mixes: dict[tuple[tuple[int, ...], bool], Ruleset | None] = {}

    def causes(self, question: Question, differs: Differs) -> list[Edit]:
        """Empty if too many edits reach the question to try them."""
        edits, versions = self._source.edits, (self._source.before, self._source.after)
        if not all(question in questions(rules) for rules in versions):
            return [edit for edit in edits if is_under(question, edit.path)]
        reaches = [reach_of(rules, question) for rules in versions]
        suspects = [
            index
            for index, edit in enumerate(edits)
            if edit.kind != "renamed" and any(reach.touched_by(edit.path) for reach in reaches)
        ]
        if len(suspects) > MOST_EDITS_TRACED:
            return []
        if len(suspects) > 1 and question[0] != "playouts":  # any edit reshuffles a sample
            suspects = self._among(suspects, question, differs) or suspects
        return [edits[index] for index in suspects]

    def _among(self, suspects: Sequence[int], question: Question, differs: Differs) -> list[int]:
        """Many edits are tried in groups, and only a group that may matter is split up."""
        found: list[int] = []
        size = math.ceil(len(suspects) / _GROUPS)
        for start in range(0, len(suspects), size):
            group = tuple(suspects[start : start + size])
            trials = ((self._figures(question, group, undo), undo) for undo in (True, False))
            # Rules that are unsound with a whole group may be sound with one edit of it.
            if any(
                len(group) > 1 if tried is None else differs(tried, undo) for tried, undo in trials
            ):
                found += group if len(group) == 1 else self._among(group, question, differs)
        return found

    def _figures(
        self, question: Question, group: tuple[int, ...], undo: bool
    ) -> dict[str, float] | None:
        """With some edits made or undone alone; None if such rules are unsound."""
        if (group, undo) not in self._mixes:
            self._mixes[group, undo] = self._mixed([self._source.edits[at] for at in group], undo)
        if (rules := self._mixes[group, undo]) is None:
            return None
        try:
            return figures(rules, question) if question in questions(rules) else {}
        except RulesError:
            return {}  # an edit that makes a question fail has moved it

    def _mixed(self, edits: list[Edit], undo: bool) -> Ruleset | None:
        source = self._source
        try:
            rules = taken_back(source, edits) if undo else applied(source.before, source, edits)
        except RulesError:
            return None
        inherit(rules, source.after if undo else source.before)
        return rules
