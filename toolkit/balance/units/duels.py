"""Made-up battles between armies, and the size at which an army breaks even."""

import math
from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, NamedTuple

from toolkit.rules import Ruleset

if TYPE_CHECKING:
    import pandas as pd

    from toolkit.combat import Odds

Army = Mapping[str, int]
SIDES = ("attacker", "defender")
MOST_UNITS = 500
"""The largest army of one kind that a budget may buy."""
EDGE = (
    "A side's edge is its chance to win less its chance to lose. A battle that ends undecided "
    "counts by the share of its units that each side lost."
)


class _Lineup(NamedTuple):
    units: tuple[tuple[str, int], ...]
    nation: str | None

    @property
    def kinds(self) -> tuple[str, ...]:
        return tuple(unit for unit, _ in self.units)


class Duels:
    """Fights an owner's armies against an enemy's on open ground, each battle once."""

    def __init__(self, rules: Ruleset, nation: str | None, enemy: str | None = None) -> None:
        self._rules, self._nation, self._enemy = rules, nation, enemy
        self._fought: dict[tuple[_Lineup, _Lineup], Odds] = {}

    def odds(self, own: Army, enemy: Army, side: str) -> "Odds":
        from toolkit.combat import Force, battle

        ours, theirs = _lineup(own, self._nation), _lineup(enemy, self._enemy)
        sides = (ours, theirs) if side == "attacker" else (theirs, ours)
        if sides not in self._fought:
            attacker, defender = (Force(dict(units), nation=nation) for units, nation in sides)
            self._fought[sides] = battle(self._rules, attacker, defender)
        return self._fought[sides]

    def edge(self, own: Army, enemy: Army, side: str) -> float:
        own_units, enemy_units = sum(own.values()), sum(enemy.values())
        if not enemy_units:
            return 1 if own_units else 0
        if not own_units:
            return -1
        return edge_of(self.odds(own, enemy, side), side, own_units, enemy_units)

    def samples(self) -> tuple["Odds", ...]:
        """One battle for each meeting of kinds: enough to show every rule that applied."""
        by_kinds = {
            (attacker.kinds, defender.kinds): odds
            for (attacker, defender), odds in self._fought.items()
        }
        return tuple(by_kinds.values())


def _lineup(army: Army, nation: str | None) -> _Lineup:
    return _Lineup(tuple((unit, count) for unit, count in army.items() if count), nation)


def edge_of(odds: "Odds", side: str, own_units: float, enemy_units: float) -> float:
    """How far a battle leans to one side, from -1 to 1."""
    attackers, defenders = (
        (own_units, enemy_units) if side == "attacker" else (enemy_units, own_units)
    )
    lean = odds.attacker_wins - odds.defender_holds
    if odds.neither_destroyed > 1e-9:
        attackers_left = _mean_count(odds.attacker_survivors) / max(attackers, 1)
        defenders_left = _mean_count(odds.defender_survivors) / max(defenders, 1)
        lean += odds.neither_destroyed * (attackers_left - defenders_left)
    return lean if side == "attacker" else -lean


def _mean_count(chances: "pd.Series[float]") -> float:
    return float(chances @ chances.index.to_numpy())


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


def merged(*armies: Army) -> dict[str, int]:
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
