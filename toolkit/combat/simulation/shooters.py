"""Who fires what in the simulator, once supporters have each picked their units."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from toolkit.combat.fire.dice import NOTHING, sides_of
from toolkit.combat.fire.moment import Presence
from toolkit.combat.fire.weapons import OPPOSED, STRENGTH, Dice, Firepower, Weapon


class Shooters(NamedTuple):
    troop: int
    weapon: Weapon
    units: int


@dataclass
class _Helped:
    """Units of a squad that have had the same support."""

    squad: int
    count: int
    weapons: tuple[Weapon, ...]
    sources: tuple[tuple[bool, str, int], ...] = ()
    line: tuple[int, ...] = ()
    """Its place in its squad: those who split off stand ahead of those who stay."""

    def split(self, count: int, number: int) -> "_Helped":
        self.count -= count
        return replace(self, count=count, line=(*self.line, number))


def shooters_of(firepower: Firepower, own: Presence, enemy: Sequence[int]) -> list[Shooters]:
    groups: list[_Helped] = []
    for place, squad in enumerate(firepower.squads):
        alive, damaged = own.alive[squad.troop], own.damaged[squad.troop]
        count = alive
        if squad.damaged is not None:
            count = damaged if squad.damaged else alive - damaged
        groups.append(_Helped(place, count, squad.weapons))
    busy: Counter[tuple[bool, str, int]] = Counter()
    for support in firepower.supports:
        effect = support.effect
        for giver in support.givers:
            source = support.from_enemy, effect.stack, giver
            givers = (enemy if support.from_enemy else own.alive)[giver]
            waiting = [group for group in groups if group.squad in support.squads]
            if effect.strongest_first:
                waiting.sort(key=lambda g: (support.squads.index(g.squad), *g.line, math.inf))
            for group in waiting:
                room = effect.givers_per_unit - sum(s[:2] == source[:2] for s in group.sources)
                most = min(room, givers - group.sources.count(source))
                while group.count and most > 0 and busy[source] < givers * effect.each:
                    free = givers * effect.each - busy[source]
                    times = min(most, free)
                    helped = group.split(min(group.count, free // times), len(groups))
                    for _ in range(times):
                        helped.weapons = tuple(w.lifted(effect) for w in helped.weapons)
                        helped.sources += (source,)
                    groups.append(helped)
                    busy[source] += helped.count * times
    return [
        Shooters(firepower.squads[group.squad].troop, weapon, group.count)
        for group in groups
        for weapon in group.weapons
        if group.count and weapon.dice.number and _can_score(weapon.dice)
    ]


def _can_score(dice: Dice) -> bool:
    if dice.is_plain or dice.value_is == STRENGTH:
        return dice.value > 0 or bool(dice.double)
    if dice.value_is == OPPOSED:
        return True
    return (dice.value > 0 or not dice.is_pooled) and any(
        side != NOTHING for side in sides_of(dice)
    )
