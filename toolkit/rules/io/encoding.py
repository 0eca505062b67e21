"""Text files as editors really save them: any usual encoding, any line end."""

import codecs
from dataclasses import dataclass

from toolkit.rules.errors import RulesError

# UTF-32 comes first: its little-endian mark begins with that of UTF-16.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}
_NOT_TEXT = "This is not a text file in an encoding that can be read. Save it again as UTF-8."


@dataclass(frozen=True)
class Style:
    """How a file spells its text, so that a save can spell it the same way."""

    encoding: str = "utf-8"
    mark: bytes = b""
    line_end: str = "\n"

    def encode(self, text: str) -> bytes:
        text = text.replace("\n", self.line_end)
        try:
            content = self.mark + text.encode(self.encoding)
        except UnicodeEncodeError:
            return text.encode()
        # Some Windows-1252 text is also valid UTF-8, and would be read back as that.
        return content if _decode(content)[0] == text else text.encode()


def decode(content: bytes, name: str) -> tuple[str, Style]:
    """The text of a file, with `\\n` for line ends, and how it was spelt."""
    try:
        text, encoding, mark = _decode(content)
    except UnicodeDecodeError:
        raise RulesError(_NOT_TEXT, place=name) from None
    text = text.lstrip("\ufeff").rstrip("\x1a\0")
    if "\0" in text:
        raise RulesError(_NOT_TEXT, place=name)
    windows = text.count("\r\n")
    ends = {"\n": text.count("\n") - windows, "\r\n": windows, "\r": text.count("\r") - windows}
    style = Style(encoding, mark, max(ends, key=ends.__getitem__))
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n"), style


def _decode(content: bytes) -> tuple[str, str, bytes]:
    for mark, encoding in _MARKS.items():
        if content.startswith(mark):
            return content[len(mark) :].decode(encoding), encoding, mark
    start = content[:400]
    if start.count(0) > len(start) / 4:
        encoding = "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
        return content.decode(encoding), encoding, b""
    try:
        return content.decode(), "utf-8", b""
    except UnicodeDecodeError:
        return content.decode("cp1252"), "cp1252", b""
