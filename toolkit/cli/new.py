"""`toolkit new`."""

import shlex
from pathlib import Path

from toolkit.cli.terminal import say
from toolkit.rules import load
from toolkit.sharing.project.project import start_project


def new_project(folder: Path, extends: str) -> None:
    base = load(extends)
    report = start_project(folder, base)
    if not report.passed:
        say(f"{extends} does not pass its own checks, so neither will this:", *report.failures, "")
    say(
        f"Made a variant of {base.name or extends} in {folder}. Next:",
        f"  cd {shlex.quote(str(folder))}",
        "  toolkit serve rules.yaml    edit the rules in a browser",
        "  toolkit check rules.yaml    see what your edits have moved",
        "README.md there has the rest.",
    )
