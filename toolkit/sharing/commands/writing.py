"""`toolkit publish` and `toolkit convert`."""

from pathlib import Path

from toolkit.exchange.sheets import is_table, read_table
from toolkit.exchange.triplea import import_report
from toolkit.rules import RulesError, bundled_ids, load
from toolkit.rules.internal import loaded_from
from toolkit.rules.io import disk
from toolkit.rules.io.formats import FORMATS, suffix_of
from toolkit.sharing.commands.terminal import say
from toolkit.sharing.reports.blocks import SIGNATURE, Bullets
from toolkit.sharing.reports.contents import report
from toolkit.sharing.reports.sheet import rules_sheet


def publish(source: str, target: Path, *, rules_only: bool) -> None:
    kind = FORMATS.get(target.suffix.lower())
    if kind is None or kind.readable:
        cure = "End its name in .html, in .md for Markdown, or in .txt for BBCode."
        raise RulesError(f"This is no kind of report. {cure}", place=str(target))
    rules = load(source)
    blocks = rules_sheet(rules) if rules_only else report(rules)
    path, name = disk.absolute(target), str(target)
    old = path.read_bytes() if path.is_file() else b""
    is_ours = SIGNATURE.encode() in old[-100:]
    disk.save(path, name, kind.module.render(blocks), opened_as=None, by="", overwrite=is_ours)
    warnings = [block.lines for block in blocks if isinstance(block, Bullets) and block.warning]
    say(*dict.fromkeys(line for lines in warnings for line in lines))
    _say_written(target, old)


def convert(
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
    _say_written(target, old)


def _content(source: str, *, must_exist: bool) -> bytes:
    path = disk.absolute(source)
    return disk.read(path, source) if must_exist or path.is_file() else b""


def _say_written(target: Path, old: bytes) -> None:
    kept = target.with_name(f"{target.name}.bak")
    backed_up = old and kept.is_file() and kept.read_bytes() == old
    say(f"Wrote {target}." + (f" What was there is now {kept}." if backed_up else ""))
