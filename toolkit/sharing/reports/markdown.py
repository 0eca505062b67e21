"""A report as Markdown, for GitHub, Reddit and the like."""

import re
from collections.abc import Sequence
from html import escape

from toolkit.rules import Ruleset
from toolkit.sharing.reports.blocks import SIGNATURE, Block, Bullets, Heading, Paragraph
from toolkit.sharing.reports.contents import report
from toolkit.sharing.tables import TextTable

_MARKUP = re.compile(r"[\\`*\[\]|~#$^]|(?<![^\W_])_|_(?![^\W_])")
_LIST_MARK = re.compile(r"^(\d*)([-+=]|(?<=\d)[.)](?= |$))")


def write(rules: Ruleset) -> bytes:
    return render(report(rules))


def render(blocks: Sequence[Block]) -> bytes:
    written = filter(None, map(_block, [*blocks, Paragraph(SIGNATURE)]))
    return ("\n\n".join(written) + "\n").encode(errors="replace")


def _block(block: Block) -> str:
    match block:
        case Heading(level, text):
            return f"{'#' * level} {_literal(text)}"
        case Paragraph(text):
            return _line(text)
        case Bullets(lines):
            return "\n".join(f"- {_line(line)}" for line in lines)
        case TextTable(columns, rows):
            head, *body = (" | ".join(map(_literal, row)) for row in (columns, *rows))
            rule = " | ".join("--:" if numeric else "---" for numeric in block.numeric())
            return "\n".join(f"| {row} |" for row in (head, rule, *body))
    return ""


def _literal(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", escape(" ".join(text.split()), quote=False))


def _line(text: str) -> str:
    return _LIST_MARK.sub(r"\1\\\2", _literal(text))
