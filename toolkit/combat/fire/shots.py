"""The dice that a side rolls, worked out for many of its states at once."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from toolkit.combat.array_types import Ints
from toolkit.combat.fire.dice import roll_of
from toolkit.combat.fire.weapons import NOBODY, ActiveSupport, Aim, Blow, Firepower, Troops, Weapon
from toolkit.combat.setup.order_of_loss import Army


class Shots(NamedTuple):
    """How many units fire a weapon, in each state."""

    troop: int
    weapon: Weapon
    units: Ints


_Source = tuple[bool, str, int]
"""Whether a support is the enemy's, its label, and the troop that gives it."""


class _Group(NamedTuple):
    squad: int
    weapons: tuple[Weapon, ...]
    units: Ints
    sources: tuple[_Source, ...] = ()
    """One for each giver that helps each of its units."""
    line: tuple[int, ...] = ()
    """Its place in its squad: those who split off stand ahead of those who stay."""


def shots_of(firepower: Firepower, alive: Ints, damaged: Ints, enemy: Sequence[int]) -> list[Shots]:
    """Share out support among the units alive, and list the shots that can score."""
    groups = []
    for place, squad in enumerate(firepower.squads):
        units, hurt = alive[:, squad.troop], damaged[:, squad.troop]
        if squad.damaged is not None:
            units = hurt if squad.damaged else units - hurt
        groups.append(_Group(place, squad.weapons, units))
    spent: dict[_Source, Ints] = {}
    for support in firepower.supports:
        for giver in support.givers:
            source = support.from_enemy, support.effect.stack, giver
            givers = enemy[giver] if support.from_enemy else alive[:, giver]
            for index in _queue(groups, support):
                free = np.maximum(givers * support.effect.each - spent.get(source, 0), 0)
                for times, helped in _shares(groups[index], source, support, givers, free):
                    group, weapons = groups[index], groups[index].weapons
                    for _ in range(times):
                        weapons = tuple(weapon.lifted(support.effect) for weapon in weapons)
                    spent[source] = spent.get(source, 0) + helped * times
                    groups[index] = group._replace(units=group.units - helped)
                    sources, line = group.sources + (source,) * times, (*group.line, len(groups))
                    groups.append(_Group(group.squad, weapons, helped, sources, line))
    return [
        Shots(firepower.squads[group.squad].troop, weapon, group.units)
        for group in groups
        for weapon in group.weapons
        if roll_of(weapon.dice).mean > 0
    ]


def _queue(groups: list[_Group], support: ActiveSupport) -> list[int]:
    """The groups that may receive a support, in their turn."""
    waiting = [index for index, group in enumerate(groups) if group.squad in support.squads]
    if support.effect.strongest_first:
        waiting.sort(
            key=lambda n: (support.squads.index(groups[n].squad), *groups[n].line, len(groups))
        )
    return waiting


def _shares(
    group: _Group, source: _Source, support: ActiveSupport, givers: Ints | int, free: Ints
) -> list[tuple[int, Ints]]:
    """How many of a group's units are helped by so many givers each, the best helped first."""
    room = support.effect.givers_per_unit - sum(one[:2] == source[:2] for one in group.sources)
    if room <= 0:
        return []
    if support.effect.givers_per_unit == 1:
        shares = [(1, np.minimum(group.units, free))]
    else:
        each = np.clip(givers - group.sources.count(source), 0, room)
        full = np.minimum(group.units, free // np.maximum(each, 1))
        rest = np.where((group.units > full) & (each > 0), free - full * each, 0)
        counts = sorted({*np.ravel(each).tolist(), *rest.tolist()} - {0}, reverse=True)
        shares = [(times, full * (each == times) + (rest == times)) for times in counts]
    return [(times, helped) for times, helped in shares if helped.any()]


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


def joint_aim(aims: Sequence[Aim], enemy: Army) -> Aim:
    """Where the hits go that a side scores as a whole: wherever any of its dice could send them."""
    if not aims:
        return Aim(enemy.hittable)
    return Aim(NOBODY.union(*(a.targets for a in aims)), NOBODY.union(*(a.prefer for a in aims)))


def in_turn(blows: Iterable[Blow], present: Troops) -> list[Blow]:
    """Results as they are taken: hits that cannot go everywhere, other hits, and then retreats."""

    def turn(blow: Blow) -> tuple[bool, bool]:
        return blow.drives_off, present <= blow.aim.targets and not blow.aim.prefer

    return sorted((blow for blow in blows if blow.aim.targets & present), key=turn)
