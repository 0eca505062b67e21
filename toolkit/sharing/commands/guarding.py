"""`toolkit check` and `toolkit diff`."""

import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from toolkit.balance import wording
from toolkit.balance.saved import checks
from toolkit.balance.saved.compare import compare
from toolkit.results import headline_of, warnings_of
from toolkit.rules import RulesError, bundled_ids, load
from toolkit.sharing import tables
from toolkit.sharing.commands.terminal import complain, print_json, say, table

_MOST_ROWS = 40


def check(
    sources: Sequence[str], baseline: Path | None, *, accept: bool, as_json: bool
) -> list[bool | None]:
    """Whether each ruleset passes; None for one that could not be checked."""
    if baseline and len(sources) > 1:
        raise RulesError("A baseline belongs to one ruleset. Give one, or leave out --baseline.")
    records: list[dict[str, Any]] = []
    for source in sources:
        try:
            rules = load(source)
            stored = baseline or _own_baseline(source, accept)
            report = checks.check(rules, stored, accept=accept)
        except RulesError as error:
            complain(str(error))
            records.append({"ruleset": source, "passed": None, "error": str(error)})
            continue
        records.append(
            {
                "ruleset": source,
                "passed": report.passed,
                "baseline": stored and str(stored),
                "failures": report.failures,
                "checks": report.to_frame(),
                "edits": report.edits,
            }
        )
        if not as_json:
            if accept:
                say(f"Stored the baseline in {stored}.")
            say(f"{source}: {headline_of(report)}")
            elsewhere = baseline not in (None, _own_baseline(source, accept=True))
            _show_failures(report, [source, *["--baseline", str(baseline)] * elsewhere])
    if as_json:
        print_json(records)
    return [record["passed"] for record in records]


def diff(first: str, second: str, *, as_json: bool) -> None:
    comparison = compare(load(first), load(second))
    if as_json:
        moved, warnings = comparison.to_frame(), warnings_of(comparison)
        print_json({"edits": comparison.edits, "results": moved, "warnings": warnings})
        return
    say(headline_of(comparison))
    table(tables.edits(comparison.edits))
    _longest_first(tables.moves(comparison.to_frame()))
    say(*warnings_of(comparison))


def _own_baseline(source: str, accept: bool) -> Path | None:
    rules_file = Path(f"{source}.yaml" if source in bundled_ids() else source).expanduser()
    path = rules_file.with_suffix(".baseline.json")
    return path if accept or path.exists() else None


def _show_failures(report: Any, arguments: list[str]) -> None:
    verdicts = report.to_frame()
    failed = verdicts[~verdicts["passed"].astype(bool)]
    ranged = failed[failed["low"].notna()]
    drifted = ranged[ranged["note"] != ""]  # only a row about the baseline has both
    table(tables.verdicts(ranged.drop(drifted.index), with_verdict=False))
    rows = []
    for row in drifted.itertuples():
        was = (row.low + row.high) / 2
        rows.append([row.address, *tables.before_and_after(row.address, was, row.value)])
    _longest_first(tables.Table(["Result", "Baseline", "Now", "Change"], rows))
    unranged = failed.drop(ranged.index)
    say(*(f"{row.check}: {row.note}" for row in unranged.itertuples()))
    if not report.passed and len(report.edits):
        say("Edits since the baseline:")
        table(tables.edits(report.edits))
    if len(drifted) or (unranged["check"] == "Baseline").any():
        say(f"If that is what you meant, run: toolkit check {shlex.join(arguments)} --accept")
    say(*wording.cautions(report._results))


def _longest_first(moved: tables.Table) -> None:
    table(moved._replace(rows=moved.rows[:_MOST_ROWS]))
    if len(moved.rows) > _MOST_ROWS:
        say(f"{len(moved.rows) - _MOST_ROWS:,} smaller changes are not shown; --json has all.", "")
