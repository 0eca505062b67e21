"""The dice that a side rolls, worked out for many of its states at once."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from toolkit.combat.fire.dice import roll_of
from toolkit.combat.fire.weapons import NOBODY, Aim, Arsenal, Weapon
from toolkit.combat.setup.order_of_loss import Army, Ints


class Salvo(NamedTuple):
    """How many units fire a weapon, in each state."""

    troop: int
    weapon: Weapon
    units: Ints


class _Group(NamedTuple):
    squad: int
    weapons: tuple[Weapon, ...]
    units: Ints
    supported: tuple[tuple[bool, str], ...] = ()


def salvos(arsenal: Arsenal, alive: Ints, damaged: Ints, enemy: Sequence[int]) -> list[Salvo]:
    """Share out support among the units alive, and list the shots that can score."""
    groups = []
    for place, squad in enumerate(arsenal.squads):
        units, hurt = alive[:, squad.troop], damaged[:, squad.troop]
        if squad.damaged is not None:
            units = hurt if squad.damaged else units - hurt
        groups.append(_Group(place, squad.weapons, units))
    spent: dict[tuple[tuple[bool, str], int], Ints] = {}
    for aid in arsenal.aids:
        label = aid.from_enemy, aid.support.stack
        for giver in aid.givers:
            places = (enemy[giver] if aid.from_enemy else alive[:, giver]) * aid.support.each
            for index, group in enumerate(list(groups)):
                if group.squad not in aid.squads or label in group.supported:
                    continue
                used = spent.get((label, giver))
                free = places if used is None else np.maximum(places - used, 0)
                helped = np.minimum(group.units, free)
                if helped.any():
                    spent[label, giver] = helped if used is None else used + helped
                    lifted = tuple(weapon.lifted(aid.support) for weapon in group.weapons)
                    groups[index] = group._replace(units=group.units - helped)
                    groups.append(_Group(group.squad, lifted, helped, (*group.supported, label)))
    return [
        Salvo(arsenal.squads[group.squad].troop, weapon, group.units)
        for group in groups
        for weapon in group.weapons
        if roll_of(weapon.dice).mean > 0
    ]


def limited(firing: list[Salvo], limits: Mapping[int, int]) -> list[Salvo]:
    """The salvos of one step, less the weakest units of each pool that is over its limit."""
    if not any(salvo.weapon.limits for salvo in firing):
        return firing
    room: dict[int, Ints | int] = dict(limits)
    kept = []
    for salvo in sorted(firing, key=lambda salvo: -roll_of(salvo.weapon.dice).mean):
        units = salvo.units
        for pool in salvo.weapon.limits:
            units = np.minimum(units, room[pool])
        for pool in salvo.weapon.limits:
            room[pool] = room[pool] - units
        kept.append(salvo._replace(units=units))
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
