"""`toolkit diff`."""

from toolkit.balance.saved.compare import ResultDiff
from toolkit.cli.terminal import MOST_CHANGES, print_json, say, say_changes_left_out, table
from toolkit.results import headline_of, warnings_of
from toolkit.rules import load
from toolkit.sharing import tables


def show_diff(first: str, second: str, *, as_json: bool) -> None:
    diff = ResultDiff(load(first), load(second))
    comparison = diff.to_result()
    if as_json:
        moved, warnings = comparison.to_frame(), warnings_of(comparison)
        print_json({"edits": comparison.edits, "results": moved, "warnings": warnings})
        return
    say(headline_of(comparison))
    table(tables.edits(comparison.edits))
    table(tables.result_changes(diff, diff.changes[:MOST_CHANGES]))
    say_changes_left_out(len(diff.changes))
    say(*warnings_of(comparison))
