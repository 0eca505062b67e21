"""When each side may leave a battle, when its orders say that it does, and what that costs."""

from typing import NamedTuple

from toolkit.combat.fire.battle_effects import BattleEffect
from toolkit.combat.fire.fire_rules import FireRules
from toolkit.combat.fire.moment import Moment, Presence
from toolkit.combat.fire.weapons import NOBODY, Troops
from toolkit.combat.roles import ATTACKER, BOTH, DEFENDER, Role
from toolkit.combat.setup.forces import Forces
from toolkit.combat.setup.troops import OVERLAND
from toolkit.rules import RulesError
from toolkit.rules.evaluate.conditions import holds
from toolkit.rules.evaluate.formulas import mean
from toolkit.rules.internal import game_of
from toolkit.rules.model.combat import Raid
from toolkit.rules.model.effects import combat
from toolkit.rules.model.effects.base import applies


class RetreatOrders(NamedTuple):
    """When a side retreats, at one pause in the battle."""

    at_units: int
    """It leaves with this many units or fewer."""
    weighs: bool
    """Whether it may also leave by the odds."""
    allowed_by: BattleEffect[combat.Retreat]


class Withdrawal(NamedTuple):
    """When those who may leave a landing do so, while the rest fight on."""

    at_units: int
    weighs: bool
    troops: Troops


def landing_leavers(forces: Forces) -> Troops:
    """Those who may and would retreat from a landing that the rest cannot leave."""
    game = game_of(forces.rules)
    rule, is_landing = game.turn.landing_retreat, game.combat.landing_tag in forces.tags
    if rule == "nobody" or not (is_landing and forces.given[ATTACKER].wants_retreat):
        return NOBODY
    return frozenset(
        place
        for place, troop in enumerate(forces.troops[ATTACKER])
        if game.units[troop.unit].domain == "air"
        or (rule == "overland" and OVERLAND in troop.marks)
    )


class Retreats:
    def __init__(
        self, forces: Forces, fire_rules: FireRules, start: Moment, leavers: Troops
    ) -> None:
        self._forces, self._fire_rules = forces, fire_rules
        self._start, self._leavers = start, leavers
        self.sides = [side for side in BOTH if forces.given[side].wants_retreat]
        """Those that have orders to leave."""
        self._terms: dict[tuple[Role, int], BattleEffect[combat.Retreat] | None] = {}
        bounds = [0]
        for side in self.sides:
            bounds += [1, self._forces.given[side].retreat_after or 0]
            for active in self._fire_rules.of(combat.Retreat, side):
                when = active.effect.when
                bounds += [when.from_battle_round or 0, (when.until_battle_round or 0) + 1]
        self.special_rounds = max(bounds)
        """After so many rounds, every pause between rounds is the same."""
        self._check()

    def terms(self, side: Role, fought: int) -> BattleEffect[combat.Retreat] | None:
        """The rule that lets a side leave in the pause after `fought` rounds, if one does."""
        if (side, fought) not in self._terms:
            self._terms[side, fought] = self._read_terms(side, fought)
        return self._terms[side, fought]

    @applies(combat.Retreat)
    def _read_terms(self, side: Role, fought: int) -> BattleEffect[combat.Retreat] | None:
        moment = self._start._replace(battle_round=max(1, fought))
        allowed = [
            active
            for active in self._fire_rules.of(combat.Retreat, side)
            if (fought or active.effect.timing == "at_any_time")
            and holds(active.effect.when, self._fire_rules.facts(active, moment))
        ]
        return allowed[-1] if allowed else None

    def orders(self, side: Role, fought: int) -> RetreatOrders | None:
        """The side's orders for the pause after `fought` rounds, if the rules let it leave then."""
        if not (side in self.sides and (terms := self.terms(side, fought))):
            return None
        return RetreatOrders(*self._when_to_leave(side, fought), terms)

    def withdrawal(self, side: Role, fought: int) -> Withdrawal | None:
        """Its orders for that pause where only some of it may leave."""
        if side is DEFENDER or not (self._leavers and fought) or self.terms(side, fought):
            return None
        return Withdrawal(*self._when_to_leave(side, fought), self._leavers)

    def _when_to_leave(self, side: Role, fought: int) -> tuple[int, bool]:
        force = self._forces.given[side]
        is_due = force.retreat_after is not None and fought >= force.retreat_after
        at_units = sum(self._forces.troops[side].values()) if is_due else force.retreat_at or 0
        return at_units, bool(force.weighs_retreat)

    @applies(combat.Retreat)
    def losses(self, side: Role, orders: RetreatOrders, leaving: Presence) -> int:
        """The hits that a side takes as it retreats."""
        if not orders.allowed_by.effect.losses:
            return 0
        sides = side.pair(leaving, self._start.sides[side.enemy])
        facts = self._fire_rules.facts(orders.allowed_by, self._start._replace(sides=sides))
        return max(0, int(mean(orders.allowed_by.effect.losses, facts)))

    def _check(self) -> None:
        for side in self.sides:
            force = self._forces.given[side]
            if isinstance(self._forces.question, Raid):
                problem = "Nobody retreats from a raid. Remove the retreat settings."
            elif not any(
                self.orders(side, fought) or self.withdrawal(side, fought)
                for fought in range(self.special_rounds + 1)
            ):
                problem = (
                    f"These rules give the {side.word} no retreat from this battle. Remove the "
                    "retreat settings, limit the `rounds`, or add a `retreat` effect."
                )
            elif force.retreat_after == 0 and not self.orders(side, 0):
                problem = "These rules allow no retreat before round 1. Retreat after 1 or more."
            else:
                continue
            raise RulesError(problem, (side.word,))
