"""Which units a selector means."""

from collections.abc import Collection, Iterable, Mapping

from toolkit.rules.evaluate.facts import Facts
from toolkit.rules.model.fields import NOT
from toolkit.rules.model.game import Game

_MARK = "\0"


def selects(
    game: Game,
    selector: Iterable[str],
    unit: str,
    this: str | None = None,
    marks: Collection[str] = (),
) -> bool:
    """Whether a unit matches some name and no negated one. `marks` are such as `airdropped`."""
    wanted = None
    for entry in selector:
        if entry not in game.units and entry.startswith(NOT):
            if _is_a(game, entry.removeprefix(NOT), unit, this, marks):
                return False
            wanted = True if wanted is None and _only_negations(game, selector) else wanted
        elif not wanted:
            wanted = _is_a(game, entry, unit, this, marks)
    return bool(wanted)


def _only_negations(game: Game, selector: Iterable[str]) -> bool:
    return all(entry not in game.units and entry.startswith(NOT) for entry in selector)


def _is_a(game: Game, name: str, unit: str, this: str | None, marks: Collection[str]) -> bool:
    if name in game.units:
        return name == unit
    kind = game.units[unit]
    if name == "self":
        return unit == this
    return name in ("all", kind.domain) or name in kind.groups or name in marks


def count_units(facts: Facts, selector: Iterable[str], units: Mapping[str, float]) -> float:
    """How many of `units` match. A key may carry a mark, as in `marked(unit, "airdropped")`."""
    total: float = 0
    for key, count in units.items():
        unit, *marks = key.split(_MARK)
        if count and selects(facts.game, selector, unit, facts.this, marks):
            total += count
    return total


def marked(unit: str, *marks: str) -> str:
    """A key for `Facts.units` that also matches the selectors in `marks`."""
    return _MARK.join((unit, *marks))
