"""Where a designer's own table says that a unit is of the land, the sea or the air."""

from toolkit.exchange.sheets.grid import Cell, words

DOMAIN = ("domain",)
_DOMAINS = {
    **dict.fromkeys(("land", "ground", "army"), "land"),
    **dict.fromkeys(("sea", "naval", "navy", "ship", "ships", "water", "fleet"), "sea"),
    **dict.fromkeys(("air", "aircraft", "airforce", "plane", "planes", "flying"), "air"),
}
_FILLERS = ("unit", "units", "force", "forces")


def domain_of(cell: Cell) -> str | None:
    """The domain that a cell names, as `Naval` and `Air units` do."""
    return _DOMAINS.get("".join(word for word in words(cell) if word not in _FILLERS))
