"""A nation's income and army include its named territories', so they follow edits to those."""

from collections import Counter
from collections.abc import Collection

from toolkit.rules.addresses import Path
from toolkit.rules.merge import Data
from toolkit.rules.model.game import Game
from toolkit.rules.model.map import Territory


def following(before: Game, after: Game, named: Collection[Path]) -> Data:
    """The edit that keeps the totals in step, less those that were `named` or set already.

    Adding or removing a territory only names or un-names a part of the total, and moves nothing.
    """
    shifts: Counter[tuple[str, str, str]] = Counter()
    for name, territory in after.territories.items():
        if (old := before.territories.get(name, territory)) is not territory:
            shifts.update(_shares(territory))
            shifts.subtract(_shares(old))
    nations: Data = {}
    for (nation, total, key), shift in shifts.items():
        if shift and nation in before.nations and nation in after.nations:
            if total == "army" and not before.nations[nation].army:
                continue  # with none stated, its army is the forces in the territories
            was, now = (
                getattr(game.nations[nation], total).get(key, 0) for game in (before, after)
            )
            if was == now and ("nations", nation, total, key) not in named:
                nations.setdefault(nation, {}).setdefault(total, {})[key] = max(0, now + shift)
    return {"nations": nations} if nations else {}


def _shares(territory: Territory) -> dict[tuple[str, str, str], float]:
    shares: dict[tuple[str, str, str], float] = {
        (nation, "army", unit): count
        for nation, units in territory.forces.items()
        for unit, count in units.items()
    }
    if territory.owner is not None:
        shares |= {(territory.owner, "income", key): pays for key, pays in territory.income.items()}
    return shares
