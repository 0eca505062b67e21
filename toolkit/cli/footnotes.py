"""What follows an answer: its warnings and assumed values, or its whole explanation."""

from typing import Any

from toolkit.balance import wording
from toolkit.cli.terminal import say
from toolkit.results import Result, warnings_of


def footnotes_record(result: Result, explain: bool) -> dict[str, Any]:
    explained = {"explanation": result.explain().sections} if explain else {}
    return {"warnings": warnings_of(result), "assumed": wording.assumed([result])} | explained


def say_footnotes(result: Result, explain: bool) -> None:
    if explain:
        say(result.explain())
    else:
        say(*warnings_of(result), *(f"Assumed: {line}" for line in wording.assumed([result])))
