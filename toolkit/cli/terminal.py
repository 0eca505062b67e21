"""Sentences, tables and JSON on a terminal."""

import json
import math
import re
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from toolkit.rules.io import disk
from toolkit.text.numbers import plural

if TYPE_CHECKING:
    from toolkit.sharing.tables import TextTable

MOST_CHANGES = 40

_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_FILE_WIDTH = 200


def say(*lines: object) -> None:
    for line in lines:
        print(_harmless(line))


def complain(message: object, kind: str = "Error") -> None:
    print(_harmless(f"{kind}: {message}"), file=sys.stderr)


def table(shown: "TextTable") -> None:
    """Print rows under their headings, or nothing if there are none."""
    if not shown.rows:
        return
    grid = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0))
    for name, numeric in zip(shown.columns, shown.numeric(), strict=True):
        grid.add_column(
            Text(_harmless(name)), justify="right" if numeric else "left", overflow="fold"
        )
    for row in shown.rows:
        grid.add_row(*(Text(_harmless(cell)) for cell in row))
    console = Console(width=None if sys.stdout.isatty() else _FILE_WIDTH)
    with console.capture() as drawn:
        console.print(grid)
    print("", *(line.rstrip() for line in drawn.get().splitlines()), "", sep="\n")


def say_changes_left_out(count: int) -> None:
    """Follows a table of the largest of so many changes."""
    if count > MOST_CHANGES:
        more = plural(count - MOST_CHANGES, "smaller change is", "smaller changes are")
        say(f"{more} not shown; --json has all.", "")


def say_written(target: Path, old: bytes) -> None:
    """`old` is what the file held before."""
    kept = disk.backup_for(disk.absolute(target), old)
    shown = kept if target.is_symlink() else target.with_name(kept.name)
    say(f"Wrote {target}." + (f" What was there is now {shown}." if old and kept.exists() else ""))


def print_json(value: object) -> None:
    """Strict JSON: a number that is missing or endless is null."""
    print(json.dumps(_plain(value), indent=2, allow_nan=False))


def _plain(value: Any) -> Any:
    if hasattr(value, "columns"):
        return _plain(value.to_dict("records"))
    if isinstance(value, Mapping):
        return {str(key): _plain(entry) for key, entry in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(entry) for entry in value]
    number = value.item() if hasattr(value, "item") else value
    return None if isinstance(number, float) and not math.isfinite(number) else number


def _harmless(value: object) -> str:
    """Text without the control codes by which a name in a file could drive the terminal."""
    return _CONTROLS.sub("\N{REPLACEMENT CHARACTER}", str(value))
