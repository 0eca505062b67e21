"""When two spellings are the same name: `T-34` is `t34`, but `Tank+` is not `Tank`."""

import re
import unicodedata
from functools import lru_cache

from toolkit.exchange.sheets.grid import Cell, as_text, folded

_BULLET = re.compile(r"^[\W_]+\s")
_EMPHASIS = re.compile(r"^([*`]+)(.+)\1$")
_LAST_DASH = re.compile(r"[-–—](?=\)?$)")
_LAST_PRIME = re.compile(r"(?<=\w)['’]$")
_SIGNS = {"+": "plus", "−": "minus", "*": "star", "#": "sharp", "&": "and"}
_SEPARATORS = "_.,:;/\\'\"·\N{VARIATION SELECTOR-16}"
_SPACING = ("Z", "C", "Pd", "Ps", "Pe", "Pi", "Pf")
"""Unicode's categories of spaces, dashes, brackets and quotation marks."""


def name_words(cell: Cell) -> list[str]:
    """The words of a name, with a word for each sign that could tell it from another."""
    text = _EMPHASIS.sub(r"\2", _BULLET.sub("", folded(cell)))
    text = _LAST_DASH.sub("−", text)
    if not text.startswith(("'", "\N{LEFT SINGLE QUOTATION MARK}")):
        text = _LAST_PRIME.sub("\N{PRIME}", text)
    return "".join(map(_spelt_out, text)).split()


@lru_cache(maxsize=4096, typed=True)
def name_key(cell: Cell, singular: bool = False) -> str:
    """A name reduced to what two spellings of it share."""
    said = name_words(cell)
    # A lone S is a model, as in `Tank S`, and no plural.
    if singular and said and len(said[-1]) > 2:
        said[-1] = said[-1].removesuffix("s")
    # The gap between two digits stays: 7.5 is not 75.
    return re.sub(r"(?<!\d) | (?!\d)", "", " ".join(said)) or as_text(cell)


def _spelt_out(sign: str) -> str:
    category = unicodedata.category(sign)
    if sign in _SEPARATORS or category.startswith(_SPACING):
        return " "
    if category[0] in "LMN":
        return sign
    return f" {_SIGNS.get(sign) or unicodedata.name(sign, '').lower().replace('-', ' ')} "
