"""A battle ready to be fought, by the exact engine or by the simulator."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from itertools import product
from typing import NamedTuple

import numpy as np

from toolkit.combat.array_types import Floats, Ints
from toolkit.combat.fire.battle_effects import BattleEffect
from toolkit.combat.fire.dice import roll_of
from toolkit.combat.fire.fire_rules import fire_rules_for
from toolkit.combat.fire.moment import Moment, Presence
from toolkit.combat.fire.shots import Shots, aims, limited, shots_of
from toolkit.combat.fire.weapons import Removal
from toolkit.combat.roles import ATTACKER, BOTH, DEFENDER, Role
from toolkit.combat.setup.carrying import Carrying
from toolkit.combat.setup.default_order import DefaultOrder
from toolkit.combat.setup.forces import Forces, assemble_forces
from toolkit.combat.setup.order_of_loss import Army
from toolkit.combat.setup.retreats import Retreats, landing_leavers
from toolkit.combat.setup.roster import Roster
from toolkit.combat.setup.troops import JOINS, OFFSHORE, OVERLAND, WAITING, WITHDRAWN
from toolkit.rules import RulesError, Ruleset
from toolkit.rules.addresses import Path
from toolkit.rules.evaluate.formulas import mean
from toolkit.rules.internal import game_of
from toolkit.rules.model.combat import Battle, Encounter, Raid
from toolkit.rules.model.effects import combat, shots
from toolkit.rules.model.effects.base import applies
from toolkit.rules.model.game import Game

_MOST_COMBINATIONS = 256


class _RosterTerms(NamedTuple):
    """All that a side's roster takes from its orders and from the numbers of units."""

    casualties: tuple[BattleEffect[combat.Casualty], ...]
    appraisals: tuple[BattleEffect[combat.Appraise], ...]
    submerges: bool
    land_near: bool
    is_battered: bool
    """Whether some unit enters with more than one hit."""
    may_withdraw: bool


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
        self.leavers = landing_leavers(self.forces)
        self.armies = [self._army(side) for side in BOTH]
        self.has_repairs = any(
            self.armies[s].is_split and self.fire_rules.of(combat.Repair, s) for s in BOTH
        )
        self.carrying = [
            Carrying(self.forces, side, army) if force.cargo or not force.land_near else None
            for side, army, force in zip(BOTH, self.armies, self.forces.given, strict=True)
        ]
        if forces is not None and not self.fire_rules.is_plain:
            self._refuse_forced_retreats()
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
        self.retreats = Retreats(self.forces, self.fire_rules, self.start, self.leavers)

    def settled(self, side: Role, states: Ints) -> Ints:
        """Some states in which a side ends the battle, once its aircraft have had to land."""
        carrying = self.carrying[side]
        return carrying.settled(states) if carrying else states

    def losses(self, side: Role, intact: Ints) -> Floats:
        """The cost of the units destroyed and of their cargo, for each state and resource."""
        lost, carrying = self.armies[side].losses(intact), self.carrying[side]
        return lost + carrying.cargo_losses(intact) if carrying else lost

    def _take_earlier_hits(self) -> bool:
        """Says whether there were any."""
        earlier = self.forces.hits or []
        for army, hits in zip(self.armies, earlier, strict=False):
            if any(hits):
                troops = zip(army.counts, army.hit_points, hits, strict=True)
                left = [max(units, units * each - lost) for units, each, lost in troops]
                army.resume(left, spread=True)
        return any(map(any, earlier))

    def _undamaged(self, side: Role) -> Presence:
        alive = [n if troop.arrives == 1 else 0 for troop, n in self.forces.troops[side].items()]
        return Presence(alive, damaged=[0] * len(alive))

    @applies(shots.Pool)
    def _pool_limits(self) -> dict[int, int]:
        """How many units may fire in each limited pool, by its place among the effects."""
        limits = {}
        for side in BOTH:
            for pool in self.fire_rules.of(shots.Pool, side):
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

    def _army(self, side: Role) -> Army:
        fire_rules, force, start = self.fire_rules, self.forces.given[side], self.start
        terms = _RosterTerms(
            casualties=tuple(fire_rules.in_force(combat.Casualty, side, start)),
            appraisals=tuple(fire_rules.in_force(combat.Appraise, side, start)),
            submerges=force.submerge,
            land_near=force.land_near,
            is_battered=any(hits > 1 for unit in force.damaged for hits in force.hits_on(unit)),
            may_withdraw=side is ATTACKER and bool(self.leavers),
        )
        if not self.every_round and any(troop.arrives > 1 for troop in fire_rules.troops[side]):
            problem = "A raid has no later round to join. Remove `arrives`."
            raise RulesError(problem, (side.word, "reserves"))
        key = "roster", fire_rules.situation(side, start), terms, *self.opening
        roster, order = fire_rules.remember(key, lambda: self._read_roster(side, terms))
        army = Army(roster, list(self.forces.troops[side].values()))
        rest = partial(order.line, enemy=start.sides[side.enemy].alive)
        army.line_up(side, force, self.forces.given[side.enemy], order.troops, rest)
        return army

    @applies(combat.Casualty)
    def _read_roster(self, side: Role, terms: _RosterTerms) -> tuple[Roster, DefaultOrder]:
        fire_rules = self.fire_rules
        fates: set[str] = {
            active.effect.fate
            for active in fire_rules.of(combat.Remove, side)
            if terms.submerges or not active.effect.optional
        }
        if any(troop.arrives > 1 for troop in fire_rules.troops[side]):
            fates.add(WAITING)
        is_driven = not fire_rules.is_plain and any(self._driving_faces(side.enemy))
        if is_driven or terms.may_withdraw:
            fates.add(WITHDRAWN)
        profiles = fire_rules.profiles(side, self.start)
        may_ditch_whole = not terms.land_near and any(
            profile.stats["hit_points"] > 1 and self.game.units[troop.unit].domain == "air"
            for troop, profile in zip(fire_rules.troops[side], profiles, strict=True)
        )
        firepower = fire_rules.firepower(side, self.start)
        roster = Roster(
            self.game,
            troops=fire_rules.troops[side],
            profiles=profiles,
            costs=self._loss_values(side, terms.appraisals),
            taken={troop: one.effect.taken for one in terms.casualties for troop in one.troops},
            fates=sorted(fates - {"destroyed"}),
            armed=frozenset(troop for troop, hits in enumerate(firepower.strengths) if hits),
            submerges=terms.submerges,
            tracks_each=is_driven
            or may_ditch_whole
            or terms.is_battered
            or bool(fire_rules.of(combat.Repair, side))
            or any(active.effect.uses_up for active in fire_rules.of(shots.ChangeDice, side)),
        )
        return roster, DefaultOrder(roster, profiles, firepower, self.opening)

    def _driving_faces(self, side: Role) -> Iterator[Path]:
        """The faces with which a side drives enemy units out of the battle."""
        faces = self.fire_rules.faces[side].items()
        return ((*path, "retreats") for path, score in faces if score.retreats)

    def _refuse_forced_retreats(self) -> None:
        forcing = [path for side in BOTH for path in self._driving_faces(side)]
        for key, step in self.fire_rules.contests.items():
            for code, result in step.table.results.items() if step.table else ():
                if result.attacker.retreats or result.defender.retreats:
                    forcing.append(("combat", "steps", key, "table", "results", code))
        if forcing:
            problem = "A game on the map cannot yet move units that a roll forces to retreat."
            raise RulesError(
                f"{problem} Remove the retreat, or ask for single battles.", forcing[0]
            )

    def repairs(self, side: Role, moment: Moment) -> list[BattleEffect[combat.Repair]]:
        """Those that a side makes as a round begins."""
        if not any(moment.sides[side].damaged):
            return []
        return self.fire_rules.in_force(combat.Repair, side, moment)

    @applies(shots.TableShift)
    def shifts(self, step: str, moment: Moment) -> tuple[int, int]:
        """The columns that the attacker gains on a step's table, and what is added to the roll."""
        columns = roll = 0
        for side, sign in zip(BOTH, (1, -1), strict=True):
            for active, facts in self.fire_rules.holding(shots.TableShift, side, moment):
                if active.effect.step == step:
                    columns += sign * int(mean(active.effect.columns, facts))
                    roll += sign * int(mean(active.effect.roll, facts))
        return columns, roll

    @applies(combat.Appraise)
    def _loss_values(
        self, side: Role, appraisals: Sequence[BattleEffect[combat.Appraise]]
    ) -> list[dict[str, float]]:
        values = list(self.fire_rules.prices[side].costs)
        for active in appraisals:
            for troop in active.troops:
                value = values[troop] = values[troop] | active.effect.at
                for resource, amount in active.effect.plus.items():
                    value[resource] = value.get(resource, 0) + amount
        return values

    def removals(self, side: Role, moment: Moment) -> list[Removal]:
        """Those of a side that leave, or join, without dice."""
        found = []
        if self.fire_rules.of(combat.Remove, side):
            roster = self.armies[side].roster
            found += self.fire_rules.removals(side, moment, roster.submerges, roster.armed)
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
        for active in self.fire_rules.in_force(combat.Choice, side, self.start):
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

    def shots_by_step(self, side: Role, moment: Moment) -> dict[str, list[Shots]]:
        """A side's in the opening steps and one round, were nobody lost."""
        own, enemy = moment.sides[side], moment.sides[side.enemy].alive
        firepower = self.fire_rules.firepower(side, moment)
        ready = shots_of(firepower, np.array([own.alive]), np.array([own.damaged]), enemy)
        found = {}
        for step in (*self.opening, *self.every_round):
            firing = [shot for shot in ready if shot.weapon.step_at(firepower.timing) == step]
            found[step] = [shot for shot in limited(firing, self.limits) if shot.units[0]]
        return found

    def expected_hits(self, side: Role, moment: Moment) -> float:
        enemy, total = moment.sides[side.enemy].alive, 0.0
        for firing in self.shots_by_step(side, moment).values():
            for _, weapon, units in firing:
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

    @cached_property
    def special_rounds(self) -> int:
        """After so many rounds, every round and every pause between rounds is the same."""
        bounds = [self.fire_rules.special_rounds, self.retreats.special_rounds]
        if self.undo is not None or self.has_repairs:
            bounds.append(1)
        return max(bounds)

    def retreat_terms(self, side: Role, fought: int) -> BattleEffect[combat.Retreat] | None:
        return self.retreats.terms(side, fought)

    @property
    def undo(self) -> tuple[Role, str] | None:
        """The side that may take back a step of round 1, and that step."""
        for side in BOTH:
            for active in self.fire_rules.in_force(combat.Undo, side, self.start):
                if active.effect.step in self.every_round:
                    return side, active.effect.step
        return None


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
