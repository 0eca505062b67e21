"""Made-up battles between armies, and the size at which an army breaks even."""

import math
from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any

from toolkit.rules import Ruleset

if TYPE_CHECKING:
    from toolkit.combat import Odds

Army = Mapping[str, int]
SIDES = ("attacker", "defender")
EDGE = (
    "A side's edge is its chance to win less its chance to lose. A battle that ends undecided "
    "counts by the share of its units that each side lost."
)


class Arena:
    """Fights an owner's armies against an enemy's on open ground, each battle once."""

    def __init__(self, rules: Ruleset, nation: str | None, enemy: str | None = None) -> None:
        self._rules, self._nation, self._enemy = rules, nation, enemy
        self.fought: dict[Any, Odds] = {}

    def odds(self, own: Army, enemy: Army, side: str) -> "Odds":
        from toolkit.combat import Force, battle

        sides = [(_key(own), self._nation), (_key(enemy), self._enemy)]
        key = tuple(sides if side == "attacker" else reversed(sides))
        if key not in self.fought:
            attacker, defender = (Force(dict(units), nation=nation) for units, nation in key)
            self.fought[key] = battle(self._rules, attacker, defender)
        return self.fought[key]

    def edge(self, own: Army, enemy: Army, side: str) -> float:
        sizes = sum(own.values()), sum(enemy.values())
        if not all(sizes):
            return (sizes[0] > 0) - (sizes[1] > 0)
        return edge(self.odds(own, enemy, side), side, *sizes)


def _key(army: Army) -> tuple[tuple[str, int], ...]:
    return tuple((unit, count) for unit, count in army.items() if count)


def edge(odds: "Odds", side: str, own_units: float, enemy_units: float) -> float:
    """How far a battle leans to one side, from -1 to 1."""
    attackers, defenders = (
        (own_units, enemy_units) if side == "attacker" else (enemy_units, own_units)
    )
    lean = odds.attacker_wins - odds.defender_holds
    if odds.neither_destroyed > 1e-9:
        left = [
            float(survivors @ survivors.index.to_numpy()) / max(units, 1)
            for survivors, units in (
                (odds.attacker_survivors, attackers),
                (odds.defender_survivors, defenders),
            )
        ]
        lean += odds.neither_destroyed * (left[0] - left[1])
    return lean if side == "attacker" else -lean


def crossing(falling: Callable[[int], float], guess: float, most: int) -> float:
    """Where a function of a count, above zero at 0, falls through zero, by a straight line
    between whole counts. NaN if it has not by `most`."""
    low, high, step = 0, None, 1
    count = min(max(1, round(guess)), most)
    seen: dict[int, float] = {}
    while high is None or high - low > 1:
        seen[count] = falling(count)
        if seen[count] > 1e-12:
            low = count
        else:
            high = count
        if high is None:
            if count == most:
                return math.nan
            count = min(count + step, most)
        else:
            count = (low + high) // 2 if low else max(1, high - step)
        step *= 2
    above = seen[low] if low else falling(0)
    return low + above / (above - seen[high]) if above > 0 else low


def joined(*armies: Army) -> dict[str, int]:
    total: dict[str, int] = {}
    for army in armies:
        for unit, count in army.items():
            total[unit] = total.get(unit, 0) + count
    return total


def whole_counts(count: float) -> Iterable[tuple[int, float]]:
    """The whole numbers on both sides of a count, weighted so that their mean is that count."""
    low = math.floor(round(count, 9))
    share = round(count - low, 9)
    return [(low, 1 - share), (low + 1, share)] if share else [(low, 1.0)]
