"""A misspelt id adds an entry where a change was meant, and that is valid, so it is only noted."""

import warnings
from difflib import get_close_matches

from toolkit.rules.model.game import Game

# An entry of any other section is refused, or shows in the results, when it is incomplete.
_SECTIONS = ("units", "nations", "techs", "advantages", "rules", "objectives", "assets")
_ALIKE = 0.85


def warn_of_misspellings(before: Game, after: Game) -> None:
    """Warn of each new entry that has no `name`, and nearly the id of an old one."""
    for section in _SECTIONS:
        old, new = getattr(before, section), getattr(after, section)
        for key in new:
            if key in old or new[key].name:
                continue
            kept = {id_.lower(): id_ for id_ in old if id_ in new and _digits(id_) == _digits(key)}
            for match in get_close_matches(key[:200].lower(), kept, n=1, cutoff=_ALIKE):
                warnings.warn(
                    f"{section}.{key} is a new entry, and {kept[match]!r} is unchanged. Correct "
                    "the id if you meant that one; otherwise give the new one a `name`.",
                    stacklevel=3,
                )


def _digits(id_: str) -> list[str]:
    """Ids that differ in a number are members of a series."""
    return [letter for letter in id_ if letter.isdigit()]
