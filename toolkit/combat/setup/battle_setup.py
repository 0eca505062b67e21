"""A battle ready to be fought, by the exact engine or by the simulator."""

import math
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from toolkit.combat.fire.dice import roll_of
from toolkit.combat.fire.fire_rules import Moment, Presence, doctrine_for
from toolkit.combat.fire.volleys import aims, limited, salvos
from toolkit.combat.fire.weapons import Removal
from toolkit.combat.setup.forces import muster
from toolkit.combat.setup.order_of_loss import Army
from toolkit.combat.setup.troops import ATTACKER, DEFENDER, JOINS, SIDES, WAITING
from toolkit.rules import RulesError, Ruleset
from toolkit.rules.evaluate.formulas import mean
from toolkit.rules.internal import game_of
from toolkit.rules.model.combat import Battle, Encounter, Raid
from toolkit.rules.model.effects import combat
from toolkit.rules.model.effects.base import applies

BOTH = (ATTACKER, DEFENDER)
_MOST_COMBINATIONS = 256


class Terms(NamedTuple):
    """When a side retreats, at one pause in the battle."""

    at_units: int
    """It leaves with this many units or fewer."""
    when_losing: bool
    clause: Any
    """The rule that allows it."""


class Scene:
    def __init__(self, rules: Ruleset, question: Encounter, defender: Any = None) -> None:
        """`defender` gives the hit points, by troop, that an earlier wave left it."""
        self.game = game = game_of(rules)
        self.muster = muster(rules, question)
        self.question, self.forces = question, self.muster.forces
        self.doctrine = doctrine_for(self.muster)
        self.rounds = (
            game.combat.sea_rounds if self.muster.domain == "sea" else game.combat.land_rounds
        )
        self.territory_value: float = 0
        if isinstance(question, Battle):
            self.rounds = question.rounds or self.rounds
            self.territory_value = question.territory_value
        steps = sorted(game.combat.steps, key=lambda step: game.combat.steps[step].order)
        self.opening = [step for step in steps if game.combat.steps[step].timing == "opening"]
        self.every_round = [s for s in steps if game.combat.steps[s].timing == "every_round"]
        if isinstance(question, Raid):
            self.opening = [s for s in steps if s in game.missions[question.mission].steps]
            self.every_round = []

        attacker, defenders = (list(self.muster.at_start(side).values()) for side in BOTH)
        whole = Presence(attacker, [0] * len(attacker)), Presence(defenders, [0] * len(defenders))
        fixed = frozenset(self.forces[ATTACKER].options), frozenset(self.forces[DEFENDER].options)
        self.start = Moment(whole, 1, fixed)
        self._strengths = [self.doctrine.arsenal(side, self.start).strengths for side in BOTH]
        self.armies = [self._army(side) for side in BOTH]
        if defender is not None:
            self.armies[DEFENDER].resume(defender)
        if defender is not None or any(force.damaged for force in self.forces):
            counted = [army.census(army.first_state()) for army in self.armies]
            first, second = (Presence(c.alive[0].tolist(), c.damaged[0].tolist()) for c in counted)
            self.start = self.start._replace(sides=(first, second))
        self.limits = {
            self.doctrine.clauses.index(pool): max(0, int(mean(pool.effect.at_most, facts)))
            for side in BOTH
            for pool in self.doctrine.of(combat.Pool, side)
            if pool.effect.at_most is not None
            for facts in [self.doctrine.facts(pool, self.start)]
        }
        for side in BOTH:
            self._choose(side)
        self._check_retreats()

    @applies(combat.Casualty)
    def _army(self, side: int) -> Army:
        doctrine, force = self.doctrine, self.forces[side]
        taken = {
            troop: clause.effect.taken
            for clause, _ in doctrine.holding(combat.Casualty, side, self.start)
            for troop in clause.troops
        }
        fates: set[str] = {
            clause.effect.fate
            for clause in doctrine.of(combat.Remove, side)
            if force.submerge or not clause.effect.optional
        }
        if any(troop.arrives > 1 for troop in doctrine.troops[side]):
            if not self.every_round:
                problem = "A raid has no later round to join. Remove `arrives`."
                raise RulesError(problem, (SIDES[side], "reserves"))
            fates.add(WAITING)
        profiles = doctrine.profiles(side, self.start)
        army = Army(
            self.game,
            self.muster.troops[side],
            profiles,
            doctrine.costs[side],
            taken,
            sorted(fates - {"destroyed"}),
        )

        army.line_up(side, force, self.forces[1 - side], self._strengths[side])
        return army

    def removals(self, side: int, moment: Moment) -> list[Removal]:
        """Those of a side that leave, or join, without dice."""
        found = []
        if self.doctrine.of(combat.Remove, side):
            armed = frozenset(troop for troop, hits in enumerate(self._strengths[side]) if hits)
            found += self.doctrine.removals(side, moment, self.forces[side].submerge, armed)
        if moment.battle_round > 1:
            troops = enumerate(self.doctrine.troops[side])
            due = frozenset(
                place for place, troop in troops if troop.arrives == moment.battle_round
            )
            found += [Removal(due, JOINS, None, False)] if due else []
        return found

    @applies(combat.Choice)
    def _choose(self, side: int) -> None:
        """Take the options with the most expected hits up to the end of round 1."""
        fixed = self.start.options[side]
        if not (fixed or self.doctrine.of(combat.Choice, side)):
            return
        offers = []
        for clause, _ in self.doctrine.holding(combat.Choice, side, self.start):
            named = [option for option in clause.effect.options if option in fixed]
            if len(named) > 1:
                problem = f"{' and '.join(named)} are options of one choice. Name only one."
                raise RulesError(problem, (SIDES[side], "options"))
            offers.append(named or list(clause.effect.options))
        if math.prod(map(len, offers)) > _MOST_COMBINATIONS:
            problem = "This side has too many choices to weigh. Fix some of them here."
            raise RulesError(problem, (SIDES[side], "options"))

        def taking(options: tuple[str, ...]) -> Moment:
            both = list(self.start.options)
            both[side] = frozenset(options)
            return self.start._replace(options=(both[0], both[1]))

        moments = [taking(options) for options in product(*offers)]
        if len(moments) > 1:
            moments.sort(key=lambda moment: -round(self._expected_hits(side, moment), 9))
        self.start = moments[0]

    def _expected_hits(self, side: int, moment: Moment) -> float:
        own, enemy = moment.sides[side], moment.sides[1 - side].alive
        arsenal = self.doctrine.arsenal(side, moment)
        ready = salvos(arsenal, np.array([own.alive]), np.array([own.damaged]), enemy)
        total = 0.0
        for step in (*self.opening, *self.every_round):
            firing = [salvo for salvo in ready if salvo.weapon.step_at(arsenal.timing) == step]
            for _, weapon, units in limited(firing, self.limits):
                roll = roll_of(weapon.dice)
                for aim in aims(weapon, self.armies[1 - side]):
                    throws, targets = units[0] * roll.throws, sum(enemy[t] for t in aim.targets)
                    if weapon.targets != "any" and throws:
                        throws = (
                            min(throws, targets) if weapon.targets == "at_most_once" else targets
                        )
                    total += throws * roll.die_mean * (targets > 0)
        return total

    def wants_retreat(self, side: int) -> bool:
        force = self.forces[side]
        return force.retreat_when_losing or (force.retreat_after, force.retreat_at) != (None, None)

    @property
    def special_rounds(self) -> int:
        """After so many rounds, every round and every pause between rounds is the same."""
        bounds = [self.doctrine.special_rounds]
        for side in filter(self.wants_retreat, BOTH):
            bounds += [1, self.forces[side].retreat_after or 0]
            for clause in self.doctrine.of(combat.Retreat, side):
                when = clause.effect.when
                bounds += [when.from_battle_round or 0, (when.until_battle_round or 0) + 1]
        return max(*bounds, self.undo is not None)

    @applies(combat.Retreat)
    def terms(self, side: int, fought: int) -> Terms | None:
        """The side's orders for the pause after `fought` rounds, if the rules let it leave then."""
        if not self.wants_retreat(side):
            return None
        force, moment = self.forces[side], self.start._replace(battle_round=max(1, fought))
        allowed = [
            clause
            for clause, _ in self.doctrine.holding(combat.Retreat, side, moment)
            if fought or clause.effect.timing == "at_any_time"
        ]
        if not allowed:
            return None
        is_due = force.retreat_after is not None and fought >= force.retreat_after
        at_units = sum(self.armies[side].counts) if is_due else force.retreat_at or 0
        return Terms(at_units, force.retreat_when_losing, allowed[-1])

    def toll(self, side: int, terms: Terms, leaving: Presence) -> int:
        """The hits that a side takes as it retreats."""
        sides = (
            (leaving, self.start.sides[1]) if side == ATTACKER else (self.start.sides[0], leaving)
        )
        facts = self.doctrine.facts(terms.clause, self.start._replace(sides=sides))
        return max(0, int(mean(terms.clause.effect.losses, facts)))

    @property
    @applies(combat.Undo)
    def undo(self) -> tuple[int, str] | None:
        """The side that may take back a step of round 1, and that step."""
        for side in BOTH:
            for clause, _ in self.doctrine.holding(combat.Undo, side, self.start):
                if clause.effect.step in self.every_round:
                    return side, clause.effect.step
        return None

    def _check_retreats(self) -> None:
        for side in filter(self.wants_retreat, BOTH):
            force = self.forces[side]
            if isinstance(self.question, Raid):
                problem = "Nobody retreats from a raid. Remove the retreat settings."
            elif not any(self.terms(side, fought) for fought in range(self.special_rounds + 1)):
                problem = (
                    f"These rules give the {SIDES[side]} no retreat from this battle. Remove the "
                    "retreat settings, limit the `rounds`, or add a `retreat` effect."
                )
            elif force.retreat_after == 0 and not self.terms(side, 0):
                problem = "These rules allow no retreat before round 1. Retreat after 1 or more."
            else:
                continue
            raise RulesError(problem, (SIDES[side],))
