"""A nation's income and army include its named territories', so they follow edits to those."""

from collections import Counter
from collections.abc import Collection

from toolkit.rules.addresses import Path
from toolkit.rules.merge import Data, put
from toolkit.rules.model.game import Game
from toolkit.rules.model.map import Territory


def following(before: Game, after: Game, named: Collection[Path]) -> Data:
    """The edit that keeps the totals in step, less those that were `named` or set already.

    Adding or removing a territory only names or un-names a part of the total, and moves nothing.
    """
    totals: Data = {}
    for path, shift in shifts(before, after).items():
        _, nation, total, key = path
        was, now = (getattr(game.nations[nation], total).get(key, 0) for game in (before, after))
        if was == now and path not in named:
            totals = put(totals, path, max(0, now + shift))
    return totals


def shifts(before: Game, after: Game) -> dict[Path, float]:
    """How far the changes to territories move each total."""
    moved: Counter[tuple[str, str, str]] = Counter()
    for name, territory in after.territories.items():
        if (old := before.territories.get(name, territory)) is not territory:
            moved.update(_shares(territory))
            moved.subtract(_shares(old))
    return {
        ("nations", nation, total, key): shift
        for (nation, total, key), shift in moved.items()
        if shift and nation in before.nations and nation in after.nations
        if key in (after.units if total == "army" else after.resources)
        # With no army stated, it is the forces in the territories.
        if total != "army" or before.nations[nation].army
    }


def is_total(path: Path) -> bool:
    return len(path) == 4 and path[0] == "nations" and path[2] in ("income", "army")


def _shares(territory: Territory) -> dict[tuple[str, str, str], float]:
    shares: dict[tuple[str, str, str], float] = {
        (nation, "army", unit): count
        for nation, units in territory.forces.items()
        for unit, count in units.items()
    }
    if territory.owner is not None:
        shares |= {(territory.owner, "income", key): pays for key, pays in territory.income.items()}
    return shares
