"""The dice that a side rolls, worked out for many of its states at once."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from toolkit.combat.array_types import Ints
from toolkit.combat.fire.dice import roll_of
from toolkit.combat.fire.weapons import NOBODY, Aim, Firepower, Weapon
from toolkit.combat.setup.order_of_loss import Army


class Shots(NamedTuple):
    """How many units fire a weapon, in each state."""

    troop: int
    weapon: Weapon
    units: Ints


class _Group(NamedTuple):
    squad: int
    weapons: tuple[Weapon, ...]
    units: Ints
    supported: tuple[tuple[bool, str], ...] = ()


def shots_of(firepower: Firepower, alive: Ints, damaged: Ints, enemy: Sequence[int]) -> list[Shots]:
    """Share out support among the units alive, and list the shots that can score."""
    groups = []
    for place, squad in enumerate(firepower.squads):
        units, hurt = alive[:, squad.troop], damaged[:, squad.troop]
        if squad.damaged is not None:
            units = hurt if squad.damaged else units - hurt
        groups.append(_Group(place, squad.weapons, units))
    spent: dict[tuple[tuple[bool, str], int], Ints] = {}
    for support in firepower.supports:
        label = support.from_enemy, support.effect.stack
        for giver in support.givers:
            places = (enemy[giver] if support.from_enemy else alive[:, giver]) * support.effect.each
            for index, group in enumerate(list(groups)):
                if group.squad not in support.squads or label in group.supported:
                    continue
                used = spent.get((label, giver))
                free = places if used is None else np.maximum(places - used, 0)
                helped = np.minimum(group.units, free)
                if helped.any():
                    spent[label, giver] = helped if used is None else used + helped
                    lifted = tuple(weapon.lifted(support.effect) for weapon in group.weapons)
                    groups[index] = group._replace(units=group.units - helped)
                    groups.append(_Group(group.squad, lifted, helped, (*group.supported, label)))
    return [
        Shots(firepower.squads[group.squad].troop, weapon, group.units)
        for group in groups
        for weapon in group.weapons
        if roll_of(weapon.dice).mean > 0
    ]


def limited(firing: list[Shots], limits: Mapping[int, int]) -> list[Shots]:
    """The shots of one step, less the weakest units of each pool that is over its limit."""
    if not any(shot.weapon.limits for shot in firing):
        return firing
    room: dict[int, Ints | int] = dict(limits)
    kept = []
    for shot in sorted(firing, key=lambda shot: -roll_of(shot.weapon.dice).mean):
        units = shot.units
        for pool in shot.weapon.limits:
            units = np.minimum(units, room[pool])
        for pool in shot.weapon.limits:
            room[pool] = room[pool] - units
        kept.append(shot._replace(units=units))
    return kept


def aims(weapon: Weapon, enemy: Army) -> Iterator[Aim]:
    """The groups of targets that a weapon's dice are rolled against, each apart."""
    targets = weapon.aim.targets & enemy.hittable
    groups = [targets]
    if weapon.targets == "aimed" and not weapon.low_luck:
        groups = [frozenset([troop]) for troop in sorted(targets)]
    elif weapon.targets != "any":
        owners = dict.fromkeys(enemy.troops[troop].owner for troop in sorted(targets))
        groups = [frozenset(t for t in targets if enemy.troops[t].owner == o) for o in owners]
    for group in filter(None, groups):
        prefer = weapon.aim.prefer & group
        yield Aim(group, NOBODY if prefer == group else prefer)
