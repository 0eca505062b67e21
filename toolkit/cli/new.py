"""`toolkit new`."""

from pathlib import Path

from toolkit.cli.shell import change_folder
from toolkit.cli.terminal import say
from toolkit.rules import load
from toolkit.sharing.project.project import start_project


def new_project(folder: Path, extends: str | None) -> None:
    """A variant of `extends`, or else a new game."""
    base = None if extends is None else load(extends)
    report = start_project(folder, base)
    if not report.passed:
        say(f"{extends} does not pass its own checks, so neither will this:", *report.failures, "")
    made = "a new game" if base is None else f"a variant of {base.name or extends}"
    say(
        f"Made {made} in {folder}. Next:",
        f"  {change_folder(str(folder))}",
        "  toolkit serve rules.yaml    edit the rules in a browser",
        "  toolkit check rules.yaml    see what your edits have moved",
        "README.md there has the rest.",
    )
