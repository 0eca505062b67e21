"""What a position promises in fighting strength, so that investments can be compared."""

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from toolkit.economy.planning.arming.shopping import Mix, mix_of, places_for
from toolkit.economy.planning.arming.unit_strength import UnitStrengths
from toolkit.economy.planning.research_moves import Money
from toolkit.economy.state.chances import expected
from toolkit.economy.state.nation_rules import NationRules
from toolkit.economy.state.position import Outcome, Position, receipts
from toolkit.economy.state.treasury import Account
from toolkit.economy.turn import collect_income, sites
from toolkit.economy.turn.context import Notes, TurnContext
from toolkit.economy.turn.prices import TurnPrices, prices_at
from toolkit.rules.evaluate.dependencies import reads
from toolkit.rules.model.effects.base import BaseEffect, Stage
from toolkit.rules.model.effects.economy import Convert
from toolkit.rules.state.active_effects import Active
from toolkit.rules.tech_levels import levels_of

_PLENTY = 1e6
_EARNING = (Stage.ASSETS, Stage.INCOME, Stage.RECRUITS)
_PILING_UP, _GLUT = 1.5, 0.25


class Prospect(NamedTuple):
    army: float
    """The strength of the units that it has."""
    efficiency: float
    """The strength that one of money buys."""
    income: Money
    recruits: float
    """The strength that it is given each round."""


class ArmingTerms:
    """All that is known of one nation's units for as long as a plan is made."""

    def __init__(
        self,
        rulebook: NationRules,
        strengths: UnitStrengths,
        arms: Mapping[str, float],
        room: float,
    ) -> None:
        self.strengths, self.arms, self.room = strengths, arms, room
        self.on_prices = _Bearing(
            rulebook,
            [a for a in rulebook.in_stage(Stage.PURCHASES) if not isinstance(a.effect, Convert)],
        )
        self.on_income = _Bearing(
            rulebook, [a for stage in _EARNING for a in rulebook.in_stage(stage)]
        )


class Prospects:
    """For one turn. `army` and `cash` are what the nation has as that begins."""

    def __init__(
        self,
        context: TurnContext,
        armoury: ArmingTerms,
        start: Position,
        army: Mapping[str, float],
        cash: Money,
    ) -> None:
        self._context, self._armoury, self._start = context, armoury, start
        self._game, self._army, self._cash = context.game, army, cash
        self._incomes: dict[Position, tuple[Money, Mapping[str, float]]] = {}
        self._costs: dict[TurnPrices, dict[str, float]] = {}
        self.rounds_left = context.schedule.rounds - context.round + 1

    def of(self, position: Position) -> Prospect:
        """As if all its techs worked at once."""
        income, recruits = self._income(self._armoury.on_income.only(position))
        efficiency = sum(one.share * one.efficiency for one in self.mix(position).values())
        army, given = (self._strength(units, position) for units in (self._army, recruits))
        return Prospect(army, efficiency, income, given)

    def mix(self, position: Position, *, at_once: bool = True) -> Mix:
        armoury, context = self._armoury, self._context
        prices = prices_at(context, armoury.on_prices.only(position) if at_once else position)
        strengths = armoury.strengths.of(prices.units, position.held, context.round)
        if prices not in self._costs:
            self._costs[prices] = {
                unit: max(cost, self._for_a_place)
                for unit in prices.units
                if (cost := self._cost(prices, unit)) and prices.allowance(unit, {})
            }
        return mix_of(self._game, self._costs[prices], strengths, armoury.arms)

    @cached_property
    def currencies(self) -> set[str]:
        """The resources that units are bought with."""
        prices = prices_at(self._context, self._start)
        costs = (prices.price(unit, {}) for unit in prices.units)
        return {resource for cost in costs for resource, amount in cost.items() if amount}

    def money(self, amounts: Money) -> float:
        """The part of some amounts that could buy units."""
        return sum(self._weights[key] * amounts.get(key, 0) for key in sorted(self.currencies))

    def gain(self, old: Prospect, new: Prospect, wait: int, rates: Money) -> float:
        """In strength at the end, if the change comes after a wait.

        `rates` is what one of each resource that buys no units is worth now.
        """
        if (paydays := self.rounds_left - 1 - wait) < 0:
            return 0
        income = self.money(old.income)
        to_spend = self.money(self._cash) + income * (self.rounds_left - 1)
        # The best offers are taken first, so later money finds worse ones.
        spare = sum(rate / 2 * (new.income[key] - old.income[key]) for key, rate in rates.items())
        return (
            (new.army - old.army)
            + (new.efficiency - old.efficiency) * to_spend * (paydays + 1) / self.rounds_left
            + (new.efficiency * (self.money(new.income) - income) + spare) * paydays
            + (new.recruits - old.recruits) * (paydays + 1)
        )

    @cached_property
    def _weights(self) -> dict[str, float]:
        """What each resource counts for in a unit's price: little, if it alone is piling up."""
        income = self._income(self._armoury.on_income.only(self._start))[0]
        piling = {key for key in self.currencies if self._cash[key] > _PILING_UP * income[key]}
        cheap = piling if piling != self.currencies else ()
        return {
            key: resource.weight * (_GLUT if key in cheap else 1)
            for key, resource in self._game.resources.items()
        }

    @cached_property
    def _for_a_place(self) -> float:
        """Where places are scarcer than money, no unit is cheaper than the money for one place."""
        places = places_for(prices_at(self._context, self._start), self._armoury.room)
        main = next((key for key in self._game.resources if key in self.currencies), None)
        return self.money({main: self._cash[main]}) / places if main and places else 0

    def _cost(self, prices: TurnPrices, unit: str) -> float:
        price = prices.price(unit, {})
        return sum(self._weights[key] * price[key] for key in price) / prices.batch(unit)

    def _strength(self, units: Mapping[str, float], position: Position) -> float:
        each = self._armoury.strengths.of(list(units), position.held, self._context.round)
        return sum(count * each[unit] for unit, count in units.items())

    def _income(self, position: Position) -> tuple[Money, Mapping[str, float]]:
        if position not in self._incomes:
            context = self._context
            account = Account(context.rulebook, Notes(), position)
            plenty = receipts(dict.fromkeys(self._game.resources, _PLENTY), "")  # for any upkeep
            account.apply(lambda at: [Outcome(sites.grow(context, at)[0].position, plenty)])
            account.close_round()
            for step in collect_income.steps(context):
                account.apply(step)
            books = account.close_round()
            earned = {key: expected(chances) for key, chances in books.earned.items()}
            self._incomes[position] = earned, books.army
        return self._incomes[position]


class _Bearing:
    """The holdings that some effects depend on."""

    def __init__(self, rulebook: NationRules, effects: list[Active[BaseEffect]]) -> None:
        game = rulebook.game
        tests = [objective.met for objective in game.objectives.values()]
        self._read = set(levels_of(game, reads(tests, [a.effect for a in effects]).names("level")))
        self._names = self._read | {active.path[1] for active in effects}

    def only(self, position: Position) -> Position:
        """Without the holdings and levels that cannot matter, so that many share one answer."""
        held = frozenset(
            (name, level if name in self._read else 1)
            for name, level in position.held
            if name in self._names
        )
        return position._replace(held=held, before=held)
