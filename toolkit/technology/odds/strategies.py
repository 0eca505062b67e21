"""The ways to a tech: which shortcuts to take, what to wait for, and what comes first."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, product
from typing import NamedTuple

from toolkit.rules.evaluate.dependencies import reads
from toolkit.rules.model.effects.base import BaseEffect, Stage
from toolkit.rules.model.effects.research import (
    Copy,
    Grant,
    Permit,
    ResearchDice,
    ResearchPrice,
)
from toolkit.rules.model.fields import NOT
from toolkit.rules.model.game import Game
from toolkit.rules.state.active_effects import Active, effects_in
from toolkit.rules.tech_levels import Levels, highest, levels_of, split_level
from toolkit.technology import terms
from toolkit.technology.state import Standing

Step = tuple[str, int]
"""One level of a tech."""

ALL_MIXES_UP_TO = 5
"""With more shortcuts than this, only single ones, pairs and all together are tried."""


class Shortcut(NamedTuple):
    """Techs that are not asked for, or not yet, but that grant, cheapen or open those that are."""

    takes: tuple[Step, ...]
    grants: Levels
    eases: frozenset[Step]


@dataclass(frozen=True, eq=False)
class Strategy:
    """One course of action, which says what to try for in any standing."""

    goals: tuple[Step, ...]
    shortcuts: tuple[Shortcut, ...] = ()
    awaits_grants: bool = False
    awaits_discounts: bool = False
    copies: bool = False
    awaits_copies: frozenset[Step] = frozenset()
    first_round: int = 1
    longest_first: bool = False

    def wanted(self, standing: Standing) -> list[str]:
        """The techs whose next level it wants now, the most urgent first."""
        game, held = standing.game, standing.held
        ahead = [shortcut for shortcut in self.shortcuts if not reached(held, shortcut.takes)]

        def covered(apart_from: Shortcut | None) -> Levels:
            coming = [other.grants for other in ahead if other is not apart_from]
            return highest([held, *coming]) if self.awaits_grants else held

        steps: dict[Step, int] = {}
        deferred: set[Step] = set()
        for shortcut in ahead:
            leading_to_it = needed(game, shortcut.takes, covered(shortcut))
            steps |= leading_to_it
            deferred |= shortcut.eases - leading_to_it.keys() if self.awaits_discounts else set()
        for step, chain in needed(game, self.goals, covered(None)).items():
            steps[step] = max(chain, steps.get(step, 0))
        order = sorted(steps, key=lambda step: -steps[step]) if self.longest_first else steps
        return [
            tech
            for tech, level in order
            if level == held.get(tech, 0) + 1 and (tech, level) not in deferred
        ]


def reached(held: Levels, steps: Iterable[Step]) -> bool:
    return all(held.get(tech, 0) >= level for tech, level in steps)


def needed(game: Game, targets: Iterable[Step], held: Levels) -> dict[Step, int]:
    """The steps to the targets, prerequisites first, each with the longest chain that it starts."""
    before: dict[Step, list[Step]] = {}
    order: dict[Step, int] = {}
    stack = list(targets)[::-1]
    while stack:
        tech, level = step = stack[-1]
        if level <= held.get(tech, 0) or tech not in game.techs:
            stack.pop()
        elif step in before:
            order.setdefault(stack.pop(), 1)
        else:
            names = [name for name, _ in game.techs[tech].prerequisites(level)]
            before[step] = [(tech, level - 1), *(split_level(game, name) for name in names)]
            stack += [earlier for earlier in before[step][::-1] if earlier not in before]
    for step in reversed(order):
        for earlier in before[step]:
            if earlier in order:
                order[earlier] = max(order[earlier], order[step] + 1)
    return order


def possible_effects(standing: Standing) -> list[Active[BaseEffect]]:
    """The effects on research that the nation has, or could gain."""
    game = standing.game
    levels = {name: 1 for name, tech in game.techs.items() if tech.enabled} | dict(standing.held)
    return replace(standing.state, held=levels).having(effects_in(game, Stage.RESEARCH))


def ways_to(first: Standing, goals: Sequence[Step], order_matters: bool) -> Iterator[Strategy]:
    """The ways worth comparing, the plainest first."""
    effects = possible_effects(first)
    shortcuts, steps = _shortcuts(first, goals, effects)
    bearing = [active.effect for active in effects if bears_on(first.game, active.effect, steps)]
    copyable = frozenset(
        (tech, level)
        for effect in bearing
        if isinstance(effect, Copy)
        for tech, level in bears_on(first.game, effect, steps)
        if not terms.excludes(first.game, effect, tech, level)
        and any(
            first.state.abroad.by_nation.get(name, {}).get(tech, 0) >= level
            for name in effect.nations
        )
    )
    copying = [(False, frozenset[Step]())]
    if copyable:
        copying += [(True, frozenset()), (True, copyable)]
    offers = [effect.when for effect in bearing if isinstance(effect, ResearchPrice | ResearchDice)]
    changes = {at for at in reads(*offers).turning_points if at > first.state.game_round}
    orders = (False, True) if order_matters and len({tech for tech, _ in steps}) > 1 else (False,)
    for mix in _mixes(shortcuts):
        grants = (False, True) if any(shortcut.grants for shortcut in mix) else (False,)
        discounts = (False, True) if any(shortcut.eases for shortcut in mix) else (False,)
        for grant, discount, (copies, awaited), begin, order in product(
            grants, discounts, copying, [1, *sorted(changes)], orders
        ):
            yield Strategy(tuple(goals), mix, grant, discount, copies, awaited, begin, order)


def _mixes(shortcuts: Sequence[Shortcut]) -> Iterator[tuple[Shortcut, ...]]:
    count = len(shortcuts)
    for size in range(count + 1) if count <= ALL_MIXES_UP_TO else (0, 1, 2, count):
        yield from combinations(shortcuts, size)


def _shortcuts(
    first: Standing, goals: Sequence[Step], effects: Iterable[Active[BaseEffect]]
) -> tuple[list[Shortcut], set[Step]]:
    """The shortcuts to the goals or to other shortcuts, and every step that any way could take."""
    game = first.game
    by_keys: dict[tuple[Step, ...], list[BaseEffect]] = {}
    for active in effects:
        if keys := _keys(first, active):
            by_keys.setdefault(keys, []).append(active.effect)
    useful: list[tuple[Step, ...]] = []
    while True:
        steps = set(needed(game, [*goals, *(key for keys in useful for key in keys)], first.held))
        found = [
            keys
            for keys, brought in by_keys.items()
            if keys in useful
            or any(bears_on(game, effect, steps - set(keys)) for effect in brought)
        ]
        if found == useful:
            return [_shortcut(game, keys, by_keys[keys], steps) for keys in useful], steps
        useful = found


def _keys(first: Standing, active: Active[BaseEffect]) -> tuple[Step, ...]:
    """The techs still to be gained that switch an effect on, or a ban off."""
    game = first.game
    names = [name.removeprefix(NOT) for name in active.effect.when.has]
    names += [active.path[1]] if active.path[0] == "techs" else []
    return tuple(
        (tech, level)
        for tech, level in levels_of(game, names).items()
        if tech in game.techs and level > first.held.get(tech, 0)
    )


def _shortcut(
    game: Game, keys: tuple[Step, ...], effects: Sequence[BaseEffect], steps: set[Step]
) -> Shortcut:
    grants = highest(
        dict([step])
        for effect in effects
        if isinstance(effect, Grant)
        for step in bears_on(game, effect, steps)
    )
    eases = frozenset(
        step
        for effect in effects
        if isinstance(effect, ResearchPrice | ResearchDice)
        for step in bears_on(game, effect, steps)
    )
    return Shortcut(keys, grants, eases)


def bears_on(game: Game, effect: BaseEffect, steps: Iterable[Step]) -> list[Step]:
    """The steps on which an effect bears."""
    if isinstance(effect, Grant):
        given = levels_of(game, effect.holdings)
        return [(tech, level) for tech, level in steps if level <= given.get(tech, 0)]
    if isinstance(effect, Permit):
        opened = {split_level(game, name)[0] for name in effect.holdings}
        return [step for step in steps if step[0] in opened]
    selector = getattr(effect, "techs", ())
    return [step for step in steps if terms.selects_tech(game, selector, *step)]
