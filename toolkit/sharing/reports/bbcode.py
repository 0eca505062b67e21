"""A report as BBCode, for forums."""

from collections.abc import Sequence

from toolkit.rules import Ruleset
from toolkit.sharing.reports.blocks import SIGNATURE, Block, Bullets, Heading, Paragraph
from toolkit.sharing.reports.contents import report
from toolkit.sharing.tables import TextTable


def write(rules: Ruleset) -> bytes:
    return render(report(rules))


def render(blocks: Sequence[Block]) -> bytes:
    written = filter(None, map(_block, [*blocks, Paragraph(SIGNATURE)]))
    return ("\n\n".join(written) + "\n").encode(errors="replace")


def _block(block: Block) -> str:
    match block:
        case Heading(level, text):  # forums disagree on what [size] means
            return f"[b][u]{_literal(text)}[/u][/b]" if level < 3 else f"[b]{_literal(text)}[/b]"
        case Paragraph(text):
            return _literal(text)
        case Bullets(lines):
            return "\n".join(["[list]", *(f"[*]{_literal(line)}" for line in lines), "[/list]"])
        case TextTable(columns, rows):
            head = "".join(f"[td][b]{_literal(name)}[/b][/td]" for name in columns)
            body = ("".join(f"[td]{_literal(cell)}[/td]" for cell in row) for row in rows)
            return "\n".join(["[table]", *(f"[tr]{row}[/tr]" for row in (head, *body)), "[/table]"])
    return ""


def _literal(text: str) -> str:
    """BBCode has no escape, but no forum reads a tag that begins with an invisible space."""
    return " ".join(text.split()).replace("[", "[\N{ZERO WIDTH SPACE}")
