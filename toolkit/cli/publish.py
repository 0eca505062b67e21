"""`toolkit publish`."""

from pathlib import Path

from toolkit.cli.terminal import say, say_written
from toolkit.rules import RulesError, load
from toolkit.rules.io import disk
from toolkit.rules.io.formats import FORMATS
from toolkit.sharing.reports.blocks import SIGNATURE, Bullets
from toolkit.sharing.reports.contents import report
from toolkit.sharing.reports.sheet import rules_sheet


def publish_report(source: str, target: Path, *, rules_only: bool) -> None:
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
    say_written(target, old)
