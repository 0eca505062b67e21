"""`toolkit convert`."""

from pathlib import Path

from toolkit.cli.terminal import say, say_written
from toolkit.exchange.sheets import is_table, read_table
from toolkit.exchange.triplea import import_report
from toolkit.rules import RulesError, bundled_ids, load
from toolkit.rules.internal import loaded_from
from toolkit.rules.io import disk
from toolkit.rules.io.formats import suffix_of


def convert_file(
    source: str,
    target: Path,
    *,
    onto: str | None,
    section: str | None,
    sheet: str | None,
    preview: bool,
) -> None:
    suffix_of(str(target), writing=True)
    content = b"" if source in bundled_ids() else _content(source, must_exist=onto is not None)
    if onto is not None:
        applied = read_table(load(onto), content, source, section, sheet)
        say(applied)
        rules = applied.rules
    elif section or sheet or (content and is_table(content, source)):
        cure = "Say which rules it changes, with --onto RULESET."
        raise RulesError(f"A table is not a whole ruleset. {cure}", place=source)
    else:
        rules = load(source)
        if loaded_from(rules).suffix == ".xml":
            say(import_report(rules), "")
    if preview:
        say("Nothing was written.")
        return
    old = target.read_bytes() if target.is_file() else b""
    rules.save(target)
    say_written(target, old)


def _content(source: str, *, must_exist: bool) -> bytes:
    path = disk.absolute(source)
    return disk.read(path, source) if must_exist or path.is_file() else b""
