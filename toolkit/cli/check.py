"""`toolkit check`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from toolkit.balance import wording
from toolkit.balance.saved.checks import report_of
from toolkit.balance.saved.verdicts import CheckRun, run_checks
from toolkit.cli.shell import command
from toolkit.cli.terminal import (
    MOST_CHANGES,
    complain,
    print_json,
    say,
    say_changes_left_out,
    table,
)
from toolkit.results import headline_of
from toolkit.rules import RulesError, bundled_ids, load
from toolkit.sharing import tables


def check_rulesets(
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
            run = run_checks(rules, stored, accept=accept)
        except RulesError as error:
            complain(str(error))
            records.append({"ruleset": source, "passed": None, "error": str(error)})
            continue
        report = report_of(run)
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
            arguments = [source]
            if baseline not in (None, _own_baseline(source, accept=True)):
                arguments += ["--baseline", str(baseline)]
            _show_failures(run, arguments)
    if as_json:
        print_json(records)
    return [record["passed"] for record in records]


def _own_baseline(source: str, accept: bool) -> Path | None:
    rules_file = Path(f"{source}.yaml" if source in bundled_ids() else source).expanduser()
    path = rules_file.with_suffix(".baseline.json")
    return path if accept or path.exists() else None


def _show_failures(run: CheckRun, arguments: list[str]) -> None:
    failed = [verdict for verdict in run.verdicts if not verdict.passed]
    out_of_range = [verdict for verdict in failed if verdict.has_range and not verdict.drift]
    table(tables.verdicts(out_of_range, with_verdict=False))
    drifts = [verdict.drift for verdict in failed if verdict.drift]
    rows = [[drift.address, *tables.before_and_after(drift)] for drift in drifts[:MOST_CHANGES]]
    table(tables.TextTable(["Result", "Baseline", "Now", "Change"], rows))
    say_changes_left_out(len(drifts))
    say(*(verdict for verdict in failed if not verdict.has_range and not verdict.drift))
    if failed and len(run.edits):
        say("Edits since the baseline:")
        table(tables.edits(run.edits))
    if any(verdict.by_baseline for verdict in failed):
        say(f"If that is what you meant, run: toolkit check {command(*arguments)} --accept")
    say(*wording.cautions(run.results))
