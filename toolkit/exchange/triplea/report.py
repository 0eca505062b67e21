"""The import report: every option of a game file, and what became of it."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from toolkit.exchange.triplea.reading import coverage
from toolkit.exchange.triplea.reading.draft import PROPERTY, SECTION, Draft, Subject
from toolkit.exchange.triplea.reading.nations import handicap_properties
from toolkit.exchange.triplea.reading.translate import in_file, translate
from toolkit.results import Explanation
from toolkit.rules.errors import RulesError
from toolkit.rules.internal import PerRuleset, source_file
from toolkit.rules.ruleset import Ruleset, expect_rules
from toolkit.text.numbers import number, plural

if TYPE_CHECKING:
    import pandas as pd

NOT_APPLIED, IN_PART, READ, NO_BEARING = "not applied", "in part", "read", "no bearing"
_HEADINGS = {
    NOT_APPLIED: "Not applied; results that it could change say so",
    IN_PART: "Read in part; results that it could change say so",
    READ: "Read",
    NO_BEARING: "Kept in the file, with no bearing on results",
}
_SECTIONS_WITHOUT_BEARING = ("repairRule", "repairFrontier", "playerRepair")
_CONTAINERS = ("attachmentlist", "propertylist", "step", "frontierrules")


class ReportLine(NamedTuple):
    where: str
    option: str
    times: int
    status: str
    note: str


@dataclass(frozen=True, repr=False)
class ImportReport:
    """What was understood of a TripleA game, and what was not."""

    _name: str
    _lines: tuple[ReportLine, ...]

    def to_frame(self) -> pd.DataFrame:
        """One row for each option: `where`, `option`, `times`, `status` and `note`."""
        import pandas as pd

        return pd.DataFrame(self._lines, columns=list(ReportLine._fields))

    def explain(self) -> Explanation:
        """The same in words, what is missing first."""
        sections: dict[str, list[str]] = {}
        for status, heading in _HEADINGS.items():
            lines = [line for line in self._lines if line.status == status]
            if status in (NOT_APPLIED, IN_PART):
                sections[heading] = [f"{one.option} ({one.where}): {one.note}" for one in lines]
                continue
            by_place: dict[str, list[str]] = {}
            for line in lines:
                by_place.setdefault(line.where, []).append(line.option)
            sections[heading] = [f"{key}: {', '.join(names)}" for key, names in by_place.items()]
        return Explanation(sections)

    def _headline(self) -> str:
        counts = Counter(line.status for line in self._lines)
        return (
            f"{self._name}: {plural(counts[READ], 'option')} read, {number(counts[IN_PART])} in "
            f"part, {number(counts[NOT_APPLIED])} not applied, {number(counts[NO_BEARING])} with "
            "no bearing on results."
        )

    def __repr__(self) -> str:
        return f"{self._headline()}\n\n{self.explain()}"

    def _repr_html_(self) -> str:
        sections = {"Import report": [self._headline()]} | self.explain().sections
        return Explanation(sections)._repr_html_()


def headline_of_import(report: ImportReport) -> str:
    return report._headline()  # noqa: SLF001 - this is the way in, for the workbench


_REPORTS = PerRuleset[None, ImportReport](1)


def import_report(rules: Ruleset) -> ImportReport:
    """What was understood of the TripleA file that these rules came from, option by option."""
    source = source_file(expect_rules(rules), ".xml")
    if source is None:
        raise RulesError("These rules did not come from a TripleA file. Load an .xml game first.")

    def report() -> ImportReport:
        with in_file(source.name):
            return ImportReport(source.name, _lines(translate(source.content)))

    return _REPORTS.get(source.rules or rules, None, report)


def _lines(draft: Draft) -> tuple[ReportLine, ...]:
    gaps: dict[Subject, dict[str, None]] = {}
    for gap in draft.gaps:
        gaps.setdefault(gap.subject, {})[gap.note] = None
    uses = _uses(draft)
    handicaps = {name for player in draft.game.players for name in handicap_properties(player)}
    lines = []
    for subject in dict.fromkeys([*uses, *gaps]):
        where, option = subject
        is_read = option in coverage.READ.get(where, ()) or option in coverage.READ_FOR_PLAY
        is_read |= where == "TechAttachment" and option in draft.data.get("techs", ())
        is_read |= where == PROPERTY and option in handicaps
        if subject in gaps:
            status = IN_PART if is_read else NOT_APPLIED
            note = f"Left out: {'; and '.join(gaps[subject])}."
        else:
            status, note = READ if is_read else NO_BEARING, ""
        lines.append(ReportLine(where, option, uses[subject], status, note))
    rank = list(_HEADINGS).index
    return tuple(
        sorted(lines, key=lambda line: (rank(line.status), line.where, line.option.lower()))
    )


def _uses(draft: Draft) -> Counter[Subject]:
    game = draft.game
    uses = Counter(
        (kind, option.name)
        for kind, attachments in game.by_kind.items()
        for attachment in attachments
        for option in attachment.options
    )
    uses.update((PROPERTY, name) for name in game.properties if name)
    named = {name.lower(): name for name in (*coverage.READ[SECTION], *_SECTIONS_WITHOUT_BEARING)}
    waiting = list(game.root.children)
    while waiting:
        element = waiting.pop()
        if element.tag in named:
            uses[SECTION, named[element.tag]] += 1
        elif element.tag not in _CONTAINERS:
            waiting += element.children
    return uses
