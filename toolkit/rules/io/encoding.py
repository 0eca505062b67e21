"""Text files as editors really save them: any usual encoding, any line end."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass

from toolkit.rules.errors import RulesError

ENCODINGS = ("utf_8", "cp1252", "utf_16_le", "utf_16_be", "utf_32_le", "utf_32_be")
"""Those that are read. Where several fit a file, the first is taken."""

BYTE_ORDER_MARK = "\ufeff"

# Nearly any bytes fit these, so that they fit is no proof.
_ASSUMED = {"cp1252": "Windows-1252", "latin_1": "Latin-1"}
_PADDING = "\x1a\0"
_GARBLED_MARKS = ("ï»¿", "ÿþ", "þÿ")
_SEPARATOR = re.compile(r"[\s:,;]", re.ASCII)
_NOT_ASCII = re.compile(r"[^\0-\x7f]")


@dataclass(frozen=True)
class TextStyle:
    """How a file spells its text, so that a save can spell it the same way."""

    encoding: str
    mark: str
    line_end: str

    def encode(self, text: str) -> bytes:
        """In this style, or else in UTF-8 if the text would not be read back from it."""
        text = text.replace("\n", self.line_end)
        try:
            content = (self.mark + text).encode(self.encoding)
            # Some Windows-1252 text is also valid UTF-8, and would be read back as that.
            is_read_back = verbatim(content)[0] == self.mark + text
        except (UnicodeEncodeError, RulesError):
            return text.encode()
        return content if is_read_back else text.encode()


def decode(content: bytes, name: str) -> tuple[str, TextStyle]:
    """The text of a file, with `\\n` for line ends, and how it was spelt."""
    try:
        text, encoding = verbatim(content)
    except RulesError as error:
        raise error.at(name) from None
    mark = BYTE_ORDER_MARK if text.startswith(BYTE_ORDER_MARK) else ""
    text = _bare(text)
    windows = text.count("\r\n")
    ends = {"\n": text.count("\n") - windows, "\r\n": windows, "\r": text.count("\r") - windows}
    return with_plain_line_ends(text), TextStyle(encoding, mark, max(ends, key=ends.__getitem__))


def verbatim(content: bytes, encodings: Sequence[str] = ENCODINGS) -> tuple[str, str]:
    """Every character of a file, its byte-order mark included, and the name of its encoding."""
    # Imported late, as opening bundled rules needs none of it.
    from charset_normalizer import from_bytes
    from charset_normalizer.utils import iana_name

    names = [iana_name(encoding, strict=False) for encoding in encodings]
    # The library scores prose. Its threshold refuses tables of numbers and its ranking spoils
    # short files, so the stated order decides. Nor may a comment such as `coding: ...` decide.
    matches = from_bytes(
        content, cp_isolation=names, threshold=math.inf, steps=1, preemptive_behaviour=False
    )
    fitting = {name for match in matches for name in match.could_be_from_charset}
    for name in names:
        # Not `str(match)`, which drops the mark, and can be the text of another encoding.
        if name in fitting and _is_text(text := content.decode(name)):
            return text, name
    raise RulesError(
        "This is not a text file in an encoding that can be read, or it is damaged or cut short. "
        "Save it again as UTF-8."
    )


def assumption(text: str, encoding: str) -> str:
    """What a user must be told of an encoding that could only be assumed; empty for any other."""
    first = _NOT_ASCII.search(text) if encoding in _ASSUMED else None
    if first is None:
        return ""
    before = re.split(r"\W", text[: first.start()][-20:])[-1]
    after = re.split(r"[^\w\x80-\uffff]", text[first.start() : first.start() + 20])[0]
    line = with_plain_line_ends(text[: first.start()]).count("\n") + 1
    return (
        f"This is not UTF-8, so it was read as {_ASSUMED[encoding]} (Western European): line "
        f"{line} has {before + after!r}. If that is garbled, save the file again as UTF-8."
    )


def with_plain_line_ends(text: str) -> str:
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _bare(text: str) -> str:
    return text.lstrip(BYTE_ORDER_MARK).rstrip(_PADDING)


def _is_text(text: str) -> bool:
    """Rules and tables hold no NUL, and have spaces, line ends or punctuation between words."""
    text = _bare(text)
    if "\0" in text or text.startswith(_GARBLED_MARKS):
        return False
    return text.isascii() or bool(_SEPARATOR.search(text))
