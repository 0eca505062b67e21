"""A battle ready to be fought, by the exact engine or by the simulator."""

import math
from collections.abc import Sequence
from functools import cached_property
from itertools import product
from typing import NamedTuple

import numpy as np

from toolkit.combat.fire.battle_effects import BattleEffect
from toolkit.combat.fire.dice import roll_of
from toolkit.combat.fire.fire_rules import fire_rules_for
from toolkit.combat.fire.moment import Moment, Presence
from toolkit.combat.fire.shots import aims, limited, shots_of
from toolkit.combat.fire.weapons import Removal
from toolkit.combat.roles import ATTACKER, BOTH, DEFENDER, Role
from toolkit.combat.setup.default_order import DefaultOrder
from toolkit.combat.setup.forces import Forces, assemble_forces
from toolkit.combat.setup.order_of_loss import Army
from toolkit.combat.setup.troops import JOINS, OFFSHORE, OVERLAND, WAITING
from toolkit.rules import RulesError, Ruleset
from toolkit.rules.evaluate.conditions import holds
from toolkit.rules.evaluate.formulas import mean
from toolkit.rules.internal import game_of
from toolkit.rules.model.combat import Battle, Encounter, Raid
from toolkit.rules.model.effects import combat
from toolkit.rules.model.effects.base import applies
from toolkit.rules.model.game import Game

_MOST_COMBINATIONS = 256


class RetreatOrders(NamedTuple):
    """When a side retreats, at one pause in the battle."""

    at_units: int
    """It leaves with this many units or fewer."""
    when_losing: bool
    allowed_by: BattleEffect[combat.Retreat]


class BattleSetup:
    def __init__(
        self,
        rules: Ruleset,
        question: Encounter,
        defender: Sequence[int] | None = None,
        *,
        forces: Forces | None = None,
        steps: Sequence[str] | None = None,
    ) -> None:
        """`defender` gives the hit points, by troop, that an earlier wave left it.

        A game on the map brings its own `forces`, and may name the only `steps` that are fought.
        """
        self.game = game = game_of(rules)
        self.question = question
        self.forces = forces or assemble_forces(rules, question)
        self.fire_rules = fire_rules_for(self.forces)
        is_at_sea = self.forces.domain == "sea"
        self.rounds = game.combat.sea_rounds if is_at_sea else game.combat.land_rounds
        self.territory_value: float = 0
        if isinstance(question, Battle):
            self.rounds = question.rounds or self.rounds
            self.territory_value = question.territory_value
        self.opening, self.every_round = _steps(game, question, steps)

        # The order of loss goes by the units' strength when none of them is damaged.
        self.start = Moment(
            sides=(self._undamaged(ATTACKER), self._undamaged(DEFENDER)),
            battle_round=1,
            options=(frozenset(question.attacker.options), frozenset(question.defender.options)),
        )
        self._firepower = [self.fire_rules.firepower(side, self.start) for side in BOTH]
        self._armed = [
            frozenset(troop for troop, hits in enumerate(firepower.strengths) if hits)
            for firepower in self._firepower
        ]
        self.armies = [self._army(side) for side in BOTH]
        if defender is not None:
            self.armies[DEFENDER].resume(defender)
        is_hurt = (
            self._take_earlier_hits() or question.attacker.damaged or question.defender.damaged
        )
        if defender is not None or is_hurt:
            counted = [army.census(army.first_state()) for army in self.armies]
            first, second = (Presence(c.alive[0].tolist(), c.damaged[0].tolist()) for c in counted)
            self.start = self.start._replace(sides=(first, second))
        self.limits = self._pool_limits()
        for side in BOTH:
            self._choose(side)
        self._check_retreats()

    def _take_earlier_hits(self) -> bool:
        hurt = [
            pair for pair in zip(self.armies, self.forces.hits or (), strict=False) if any(pair[1])
        ]
        for army, hits in hurt:
            whole = zip(army.counts, army.hit_points, hits, strict=True)
            army.resume(
                [max(units, units * each - lost) for units, each, lost in whole], spread=True
            )
        return bool(hurt)

    def _undamaged(self, side: Role) -> Presence:
        alive = list(self.forces.at_start(side).values())
        return Presence(alive, damaged=[0] * len(alive))

    @applies(combat.Pool)
    def _pool_limits(self) -> dict[int, int]:
        """How many units may fire in each limited pool, by its place among the effects."""
        limits = {}
        for side in BOTH:
            for pool in self.fire_rules.of(combat.Pool, side):
                if pool.effect.at_most is not None:
                    moment = self._landed() if OFFSHORE in pool.effect.units else self.start
                    most = mean(pool.effect.at_most, self.fire_rules.facts(pool, moment))
                    limits[self.fire_rules.effects.index(pool)] = max(0, int(most))
        return limits

    def _landed(self) -> Moment:
        """The start without those who walk in, for whom no ship fires."""
        attackers, defenders = self.start.sides
        troops = zip(self.fire_rules.troops[ATTACKER], attackers.alive, strict=True)
        alive = [0 if OVERLAND in troop.marks else count for troop, count in troops]
        return self.start._replace(sides=(attackers._replace(alive=alive), defenders))

    @applies(combat.Casualty)
    def _army(self, side: Role) -> Army:
        fire_rules, force = self.fire_rules, self.forces.given[side]
        taken = {
            troop: active.effect.taken
            for active, _ in fire_rules.holding(combat.Casualty, side, self.start)
            for troop in active.troops
        }
        fates: set[str] = {
            active.effect.fate
            for active in fire_rules.of(combat.Remove, side)
            if force.submerge or not active.effect.optional
        }
        if any(troop.arrives > 1 for troop in fire_rules.troops[side]):
            if not self.every_round:
                problem = "A raid has no later round to join. Remove `arrives`."
                raise RulesError(problem, (side.word, "reserves"))
            fates.add(WAITING)
        profiles = fire_rules.profiles(side, self.start)
        army = Army(
            self.game,
            troops=self.forces.troops[side],
            profiles=profiles,
            costs=self._loss_values(side),
            taken=taken,
            fates=sorted(fates - {"destroyed"}),
        )
        enemy = self.start.sides[side.enemy].alive
        order = DefaultOrder(army, profiles, self._firepower[side], enemy)
        army.line_up(side, force, self.forces.given[side.enemy], order.troops, order.line)
        return army

    @applies(combat.Appraise)
    def _loss_values(self, side: Role) -> list[dict[str, float]]:
        values = list(self.fire_rules.prices[side].costs)
        for active, _ in self.fire_rules.holding(combat.Appraise, side, self.start):
            for troop in active.troops:
                value = values[troop] = values[troop] | active.effect.at
                for resource, amount in active.effect.plus.items():
                    value[resource] = value.get(resource, 0) + amount
        return values

    def removals(self, side: Role, moment: Moment) -> list[Removal]:
        """Those of a side that leave, or join, without dice."""
        found = []
        if self.fire_rules.of(combat.Remove, side):
            submerge = self.forces.given[side].submerge
            found += self.fire_rules.removals(side, moment, submerge, self._armed[side])
        if moment.battle_round > 1 and moment.battle_round in self.fire_rules.arrivals:
            troops = enumerate(self.fire_rules.troops[side])
            due = frozenset(
                place for place, troop in troops if troop.arrives == moment.battle_round
            )
            if due:
                found.append(Removal(due, JOINS, after=None, defenceless=False))
        return found

    @applies(combat.Choice)
    def _choose(self, side: Role) -> None:
        """Take the options with the most expected hits up to the end of round 1."""
        fixed = self.start.options[side]
        if not (fixed or self.fire_rules.of(combat.Choice, side)):
            return
        offers = []
        for active, _ in self.fire_rules.holding(combat.Choice, side, self.start):
            named = [option for option in active.effect.options if option in fixed]
            if len(named) > 1:
                problem = f"{' and '.join(named)} are options of one choice. Name only one."
                raise RulesError(problem, (side.word, "options"))
            offers.append(named or list(active.effect.options))
        if math.prod(map(len, offers)) > _MOST_COMBINATIONS:
            problem = "This side has too many choices to weigh. Fix some of them here."
            raise RulesError(problem, (side.word, "options"))

        theirs = self.start.options[side.enemy]
        moments = [
            self.start._replace(options=side.pair(frozenset(options), theirs))
            for options in product(*offers)
        ]
        if len(moments) > 1:
            moments.sort(key=lambda moment: -round(self.expected_hits(side, moment), 9))
        self.start = moments[0]

    def expected_hits(self, side: Role, moment: Moment) -> float:
        """Those of a side in the opening steps and one round, were nobody lost."""
        own, enemy = moment.sides[side], moment.sides[side.enemy].alive
        firepower = self.fire_rules.firepower(side, moment)
        ready = shots_of(firepower, np.array([own.alive]), np.array([own.damaged]), enemy)
        total = 0.0
        for step in (*self.opening, *self.every_round):
            firing = [shot for shot in ready if shot.weapon.step_at(firepower.timing) == step]
            for _, weapon, units in limited(firing, self.limits):
                roll = roll_of(weapon.dice)
                for aim in aims(weapon, self.armies[side.enemy]):
                    throws, targets = units[0] * roll.throws, sum(enemy[t] for t in aim.targets)
                    if weapon.targets == "at_most_once":
                        throws = min(throws, targets)
                    elif weapon.targets != "any" and throws:
                        throws = targets
                    if targets:
                        total += throws * roll.die_mean
        return total

    def wants_retreat(self, side: Role) -> bool:
        force = self.forces.given[side]
        return force.retreat_when_losing or (force.retreat_after, force.retreat_at) != (None, None)

    @cached_property
    def special_rounds(self) -> int:
        """After so many rounds, every round and every pause between rounds is the same."""
        bounds = [self.fire_rules.special_rounds]
        for side in filter(self.wants_retreat, BOTH):
            bounds += [1, self.forces.given[side].retreat_after or 0]
            for active in self.fire_rules.of(combat.Retreat, side):
                when = active.effect.when
                bounds += [when.from_battle_round or 0, (when.until_battle_round or 0) + 1]
        if self.undo is not None:
            bounds.append(1)
        return max(bounds)

    @applies(combat.Retreat)
    def retreat_terms(self, side: Role, fought: int) -> BattleEffect[combat.Retreat] | None:
        """The rule that lets a side leave in the pause after `fought` rounds, if one does."""
        moment = self.start._replace(battle_round=max(1, fought))
        allowed = [
            active
            for active in self.fire_rules.of(combat.Retreat, side)
            if (fought or active.effect.timing == "at_any_time")
            and holds(active.effect.when, self.fire_rules.facts(active, moment))
        ]
        return allowed[-1] if allowed else None

    def retreat_orders(self, side: Role, fought: int) -> RetreatOrders | None:
        """The side's orders for the pause after `fought` rounds, if the rules let it leave then."""
        force = self.forces.given[side]
        if not (self.wants_retreat(side) and (terms := self.retreat_terms(side, fought))):
            return None
        is_due = force.retreat_after is not None and fought >= force.retreat_after
        at_units = sum(self.armies[side].counts) if is_due else force.retreat_at or 0
        return RetreatOrders(at_units, force.retreat_when_losing, terms)

    @applies(combat.Retreat)
    def retreat_losses(self, side: Role, orders: RetreatOrders, leaving: Presence) -> int:
        """The hits that a side takes as it retreats."""
        sides = side.pair(leaving, self.start.sides[side.enemy])
        facts = self.fire_rules.facts(orders.allowed_by, self.start._replace(sides=sides))
        return max(0, int(mean(orders.allowed_by.effect.losses, facts)))

    @property
    def undo(self) -> tuple[Role, str] | None:
        """The side that may take back a step of round 1, and that step."""
        for side in BOTH:
            for active, _ in self.fire_rules.holding(combat.Undo, side, self.start):
                if active.effect.step in self.every_round:
                    return side, active.effect.step
        return None

    def _check_retreats(self) -> None:
        for side in filter(self.wants_retreat, BOTH):
            force = self.forces.given[side]
            if isinstance(self.question, Raid):
                problem = "Nobody retreats from a raid. Remove the retreat settings."
            elif not any(
                self.retreat_orders(side, fought) for fought in range(self.special_rounds + 1)
            ):
                problem = (
                    f"These rules give the {side.word} no retreat from this battle. Remove the "
                    "retreat settings, limit the `rounds`, or add a `retreat` effect."
                )
            elif force.retreat_after == 0 and not self.retreat_orders(side, 0):
                problem = "These rules allow no retreat before round 1. Retreat after 1 or more."
            else:
                continue
            raise RulesError(problem, (side.word,))


def _steps(
    game: Game, question: Encounter, only: Sequence[str] | None
) -> tuple[list[str], list[str]]:
    """Those that are fought once, and those of every round, each in order."""
    steps = game.combat.steps
    ordered = sorted(steps, key=lambda step: steps[step].order)
    if only is None and isinstance(question, Raid):
        only = game.missions[question.mission].steps
    if only is not None:
        return [step for step in ordered if step in only], []
    opening = [step for step in ordered if steps[step].timing == "opening"]
    return opening, [step for step in ordered if steps[step].timing == "every_round"]
