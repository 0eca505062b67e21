"""Every point that a battle can reach, and the chance of going from one to the next."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from toolkit.combat.array_types import Floats, Ints
from toolkit.combat.endings import NO_RETREAT
from toolkit.combat.exact.chain.steps import Branch, Late, Pair, Steps, Timings
from toolkit.combat.exact.limits import MOST_CELLS, MOST_NODES, TooLarge
from toolkit.combat.fire.shots import shots_of
from toolkit.combat.fire.weapons import Aim, Removal
from toolkit.combat.roles import ATTACKER, BOTH, DEFENDER, Role
from toolkit.combat.setup.battle_setup import BattleSetup
from toolkit.combat.setup.troops import WITHDRAWN
from toolkit.rules.model.effects.combat import Remove

_BITS = 20
"""For each side's state, in the key of a node."""
_Edges = tuple[Ints, Floats]


class Point(Enum):
    START = auto()
    """A round, or the opening, begins."""
    AFTER = auto()
    """The dice of a step have fallen."""
    UNDO = auto()
    """The same, but a side may still take them back."""
    PAUSE = auto()
    """A side weighs a retreat."""
    END = auto()


class Progress(NamedTuple):
    """How far a battle has come. With a pair of states, it makes a node."""

    point: Point
    round: int = 0
    """0 for the opening. Without a limit, all rounds that are alike share a number."""
    step: int = 0
    timings: Timings = ()
    late: Late = ()
    side: int = NO_RETREAT
    """The side that decides here, or that has retreated."""
    before: Pair = (0, 0)
    """What an undo would lead back to."""


class BattleGraph:
    """Nodes are numbered as they are found, from the start at 0.

    Where a side decides, its first edge fights on and its second, with no chance yet, leaves.
    """

    def __init__(
        self, setup: BattleSetup, only_opening: bool, advance: Callable[[float], None]
    ) -> None:
        self._setup, self._steps, self._only_opening = setup, Steps(setup), only_opening
        self.sides, self._undo = self._steps.sides, setup.undo
        removals = (one for side in BOTH for one in setup.fire_rules.of(Remove, side))
        self._removals_after = {one.effect.after for one in removals}
        if setup.fire_rules.has_removals:
            self._removals_after.add(None)  # latecomers join before a round
        self.progress: list[Progress] = []
        self._places: dict[Progress, int] = {}
        keys = [self._key(Progress(Point.START), (0, 0))]
        known, edges, size = set(keys), list[_Edges](), 0
        for done, key in enumerate(keys):
            edges.append(self._edges(*self._node(key)))
            size += len(edges[-1][0])
            fresh = [
                target for target in dict.fromkeys(edges[-1][0].tolist()) if target not in known
            ]
            keys += fresh
            known.update(fresh)
            if len(keys) > MOST_NODES or size > MOST_CELLS:
                raise TooLarge
            advance(done / len(keys))
        found, mask = np.array(keys), (1 << _BITS) - 1
        self.place: Ints = found >> 2 * _BITS
        """Each node's, in `progress`."""
        self.states: tuple[Ints, Ints] = found >> _BITS & mask, found & mask
        targets, chances = zip(*edges, strict=True)
        order = np.argsort(found)
        self.targets: Ints = order[np.searchsorted(found[order], np.concatenate(targets))]
        self.chances: Floats = np.concatenate(chances)
        self.first_edge: Ints = np.cumsum([0, *map(len, targets)])

    def _key(self, progress: Progress, pair: Pair) -> int:
        if progress not in self._places:
            self._places[progress] = len(self.progress)
            self.progress.append(progress)
        return (self._places[progress] << _BITS | pair[ATTACKER]) << _BITS | pair[DEFENDER]

    def _node(self, key: int) -> tuple[Progress, Pair]:
        place, states = divmod(key, 1 << 2 * _BITS)
        return self.progress[place], divmod(states, 1 << _BITS)

    def _end(self, pair: Pair, retreated: int = NO_RETREAT) -> int:
        return self._key(Progress(Point.END, side=retreated), pair)

    def _edges(self, now: Progress, pair: Pair) -> _Edges:
        match now.point:
            case Point.START:
                pair = self._repaired(pair, now.round) if now.round > 1 else pair
                moment, rules = self._steps.moment(pair, now.round), self._setup.fire_rules
                timings = tuple(rules.firepower(side, moment).timing for side in BOTH)
                return self._fight_on(now._replace(timings=timings), pair)
            case Point.AFTER:
                pair = self._removed(pair, now.round, self._steps_of(now)[now.step])
                return self._fight_on(now._replace(step=now.step + 1), pair)
            case Point.UNDO if self._undo:
                stays = self._key(now._replace(point=Point.AFTER, before=(0, 0)), pair)
                return _either(stays, self._end(now.before, self._undo[0]))
            case Point.PAUSE:
                stays = self._pause(pair, now.round, BOTH[now.side + 1 :])
                return _either(stays, self._leave(BOTH[now.side], pair, now.round))
        return np.zeros(0, np.int64), np.zeros(0)

    def _steps_of(self, now: Progress) -> list[str]:
        return self._setup.every_round if now.round else self._setup.opening

    def _is_over(self, pair: Pair) -> bool:
        return not all(own.present[state] for own, state in zip(self.sides, pair, strict=True))

    def _fight_on(self, now: Progress, pair: Pair) -> _Edges:
        """To the next step in which dice fall, or else to what follows the round."""
        for place, step in enumerate(self._steps_of(now)[now.step :], now.step):
            fires = now.side == NO_RETREAT and not (now.round and self._is_over(pair))
            timings = now.timings if fires else None
            branches = self._steps.fight(step, pair, now.round, timings, now.late)
            then = now._replace(point=Point.AFTER, step=place)
            if self._undo and (now.round, step) == (1, self._undo[1]):
                then = then._replace(point=Point.UNDO, before=pair)
                if not branches:
                    return np.array([self._key(then, pair)]), np.ones(1)
            if branches:
                targets, chances = zip(*(self._crossed(then, b) for b in branches), strict=True)
                return np.concatenate(targets), np.concatenate(chances)
            pair = self._removed(pair, now.round, step)
        return np.array([self._after_round(now, pair)]), np.ones(1)

    def _crossed(self, then: Progress, branch: Branch) -> _Edges:
        (attackers, chances_a), (defenders, chances_d), late, retreated = branch
        base = self._key(then._replace(late=late, side=max(then.side, retreated)), (0, 0))
        targets = (base + (attackers << _BITS))[:, None] + defenders
        return targets.ravel(), (chances_a[:, None] * chances_d).ravel()

    def _after_round(self, now: Progress, pair: Pair) -> int:
        setup, fought = self._setup, now.round
        if now.side != NO_RETREAT or not setup.every_round:
            return self._end(pair, now.side)
        for defenceless in (True,) if fought == setup.rounds else (False, True):
            if not self._is_over(pair):
                pair = self._removed(pair, fought, None, defenceless)
        if self._is_over(pair) or fought == setup.rounds or self._only_opening:
            return self._end(pair)
        return self._pause(pair, fought, BOTH)

    def _pause(self, pair: Pair, fought: int, sides: Sequence[Role]) -> int:
        """Where the pause after a round leads, once these sides have followed their orders."""
        setup = self._setup
        for side in (side for side in sides if side in setup.retreats.sides):
            own, some = self.sides[side], setup.retreats.withdrawal(side, fought)
            orders = setup.retreats.orders(side, fought) or some
            if orders is None or (some and some.troops.isdisjoint(own.present[pair[side]])):
                continue
            if own.fighting(pair[side]) <= orders.at_units:
                return self._leave(side, pair, fought)
            if orders.weighs:
                return self._key(Progress(Point.PAUSE, fought, side=side), pair)
        coming = fought + 1 if setup.rounds else min(fought, setup.special_rounds) + 1
        return self._key(Progress(Point.START, coming), pair)

    def _leave(self, side: Role, pair: Pair, fought: int) -> int:
        setup, own, state = self._setup, self.sides[side], pair[side]
        if orders := setup.retreats.orders(side, fought):
            hits = setup.retreats.losses(side, orders, own.presence[state])
            state = own.hit(state, Aim(own.army.hittable), hits)
            return self._end(side.pair(state, pair[side.enemy]), side)
        state = own.remove(state, Removal(setup.leavers, WITHDRAWN, None, defenceless=False))
        pair = side.pair(state, pair[side.enemy])
        return (
            self._pause(pair, fought, BOTH[side + 1 :]) if own.present[state] else self._end(pair)
        )

    def _repaired(self, pair: Pair, battle_round: int) -> Pair:
        states, moment = list(pair), self._steps.moment(pair, battle_round)
        for side in BOTH:
            for active in self._setup.repairs(side, moment):
                states[side] = self.sides[side].repair(states[side], active.troops, active.effect)
        return states[ATTACKER], states[DEFENDER]

    def _removed(
        self, pair: Pair, battle_round: int, after: str | None, defenceless: bool | None = None
    ) -> Pair:
        """After a step of a round; or, with no step, before the next round."""
        if after not in self._removals_after:
            return pair
        judged_in = battle_round if after else battle_round + 1
        states, moment = list(pair), self._steps.moment(pair, judged_in)
        for side in BOTH:
            for removal in self._setup.removals(side, moment):
                is_due = removal.after == after and defenceless in (None, removal.defenceless)
                if is_due and (
                    not removal.defenceless or self._is_helpless(side, pair, battle_round, removal)
                ):
                    states[side] = self.sides[side].remove(states[side], removal)
        return states[ATTACKER], states[DEFENDER]

    def _is_helpless(self, side: Role, pair: Pair, battle_round: int, removal: Removal) -> bool:
        if not self.sides[side].present[pair[side]] <= removal.troops:
            return False
        moment, enemy = self._steps.moment(pair, battle_round), self.sides[side.enemy].army
        alive, damaged = (np.array([counts]) for counts in moment.sides[side.enemy])
        firepower = self._setup.fire_rules.firepower(side.enemy, moment)
        return any(
            units.any()
            and weapon.aim.targets & removal.troops
            and weapon.step in self._setup.every_round
            and not enemy.troops[troop].offshore
            for troop, weapon, units in shots_of(
                firepower, alive, damaged, moment.sides[side].alive
            )
        )


def _either(stays: int, leaves: int) -> _Edges:
    return np.array([stays, leaves]), np.array([1.0, 0.0])
