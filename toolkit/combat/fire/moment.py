"""What changes in the course of a battle."""

from collections.abc import Sequence
from typing import NamedTuple

from toolkit.combat.fire.battle_effects import CountRead


class Presence(NamedTuple):
    """One side's units in the fight, by troop."""

    alive: Sequence[int]
    damaged: Sequence[int]

    def read(self, count: CountRead) -> int:
        units = self.damaged if count.kind == "damaged" else self.alive
        total = sum([units[troop] for troop in count.troops])
        return min(total, 1) if count.kind == "any" else total


class Moment(NamedTuple):
    """All that conditions can read which changes during a battle. Pairs go attacker first."""

    sides: tuple[Presence, Presence]
    battle_round: int
    options: tuple[frozenset[str], frozenset[str]]
