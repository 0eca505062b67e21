"""Playing a war through while nations decide each turn how to arm."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from toolkit.economy.planning.arming import investing, shopping, unit_strength
from toolkit.economy.planning.arming.investing import Investor
from toolkit.economy.planning.arming.prospects import Armoury, Prospects
from toolkit.economy.planning.arming.shopping import Shopper, arms_of
from toolkit.economy.planning.arming.unit_strength import UnitStrengths
from toolkit.economy.planning.factories import factory_output
from toolkit.economy.planning.research_moves import Money, plus
from toolkit.economy.planning.war import Orders
from toolkit.economy.schedule import Schedule
from toolkit.economy.state.position import Held, Position
from toolkit.economy.state.treasury import Account, Overspent
from toolkit.economy.turn import purchases, research, sites
from toolkit.economy.turn.campaign import Campaign
from toolkit.economy.turn.context import TurnContext
from toolkit.economy.turn.prices import prices_at
from toolkit.economy.turn.sequence import play
from toolkit.economy.turn.world import World
from toolkit.rules import RulesError, Ruleset
from toolkit.rules.internal import PerRuleset, game_of
from toolkit.rules.model.economy import Turn
from toolkit.rules.model.effects.research import Copy

METHOD = (unit_strength.METHOD, shopping.METHOD, investing.METHOD)
_STRENGTHS = PerRuleset[str, UnitStrengths](256, reads_questions=False)


class Measured(NamedTuple):
    """A plan, played."""

    campaign: Campaign
    strength: dict[str, list[float]]
    """By nation: at the start, and then at the end of each round."""


def strengths_of(rules: Ruleset, nation: str) -> UnitStrengths:
    return _STRENGTHS.get(rules, nation, partial(UnitStrengths, rules, nation))


def measured(rules: Ruleset, schedule: Schedule) -> Measured:
    """Where dice decide, the expected army is weighed with each set of techs by its chance."""
    holdings: dict[tuple[str, int], dict[Held, float]] = {}

    def watch(world: World, context: TurnContext, moment: str) -> None:
        nation, is_start = context.nation, moment == "begins" and context.round == 1
        if is_start or moment == "ends":
            chances = world.accounts[nation].chances(lambda position: position.held)
            holdings[nation, 0 if is_start else context.round] = chances

    def strength(nation: str, game_round: int, army: Mapping[str, float]) -> float:
        return sum(
            chance * army[unit] * each
            for held, chance in holdings[nation, game_round].items()
            for unit, each in strengths_of(rules, nation).of([*army], held, game_round).items()
        )

    campaign = play(rules, schedule, watch)
    curves = {
        nation: [strength(nation, at, books.army) for at, books in enumerate(history)]
        for nation, history in campaign.history.items()
    }
    return Measured(campaign, curves)


def arming_orders(rules: Ruleset, nations: Collection[str], around: Schedule) -> dict[str, Orders]:
    """The orders of some nations. `around` has what the others do, and no orders of theirs."""
    planners: dict[str, _Planner] = {}

    def decide(world: World, nation: str) -> None:
        if nation in nations:
            if nation not in planners:
                planners[nation] = _Planner(rules, world.accounts[nation])
            around.add(nation, world.round, planners[nation].next_turn(world))

    play(rules, around, decide=decide)
    return {nation: planners[nation].orders for nation in nations}


class _Planner:
    def __init__(self, rules: Ruleset, account: Account) -> None:
        self._account, self._game = account, game_of(rules)
        first, self._nation = account.rulebook.first, account.rulebook.nation
        strengths = strengths_of(rules, self._nation)
        each = strengths.of([*first.army], frozenset(first.held.items()), 1)
        arms = arms_of(self._game, self._nation, {u: n for u, n in first.army.items() if each[u]})
        self._armoury = Armoury(account.rulebook, strengths, arms, factory_output(first))
        self._shopper = Shopper(self._game)
        self._saved: Money = {}
        self.orders: Orders = {}

    def next_turn(self, world: World) -> Turn:
        """Decided for the likeliest case of the dice, and paid for with the least money of any."""
        account, context = self._account, world.context(self._nation)
        if context.rulebook.all(Copy) or self._nation in world.spies:
            context = replace(context, abroad=world.holdings_abroad(self._nation))
        position, cash = _likeliest(account), _least_cash(account)
        prospects = Prospects(context, self._armoury, position, account.army, cash)
        fresh = plus(cash, self._saved, -1)
        for_units = {key: max(0, fresh[key]) / 2 for key in prospects.currencies}
        investor = Investor(context, prospects, position, plus(cash, for_units, -1))
        investor.invest()
        self._saved = investor.kept
        orders, after = self._feasible(context, investor.orders)
        position = _likeliest(after)
        bought = self._shopper.buy(
            prices_at(context, position),
            prospects.mix(position, at_once=False),
            plus(_least_cash(after), investor.kept, -1),
            self._armoury.room,
        )
        # A unit that only the likeliest case may build, or can afford, cannot be ordered.
        if bought and _tried(after, context, {"buy": bought}):
            orders["buy"] = bought
        elif bought:
            orders["rest"] = sorted(bought, key=bought.__getitem__, reverse=True)
        if orders:
            self.orders[world.round] = orders
        return Turn.model_validate(orders)

    def _feasible(
        self, context: TurnContext, orders: dict[str, Any]
    ) -> tuple[dict[str, Any], Account]:
        """The most of some orders that every case can carry out, and the account after them."""
        assets = {key: given for key, given in orders.items() if key in ("build", "upgrade")}
        for attempt in (orders, assets):
            if after := _tried(self._account, context, attempt):
                return dict(attempt), after
        return {}, _tried(self._account, context, {}) or self._account


def _tried(account: Account, context: TurnContext, orders: dict[str, Any]) -> Account | None:
    """A copy of an account after some orders; None if they are refused in any case."""
    context = replace(context, turn=Turn.model_validate(orders))
    steps = (research.research, sites.grow, sites.build, sites.upgrade)
    with suppress(RulesError, Overspent):
        after = account.copy()
        for step in (purchases.buy,) if "buy" in orders else steps:
            after.apply(partial(step, context))
        return after
    return None


def _likeliest(account: Account) -> Position:
    cases = account.chances(lambda position: position)
    return max(cases, key=cases.__getitem__)


def _least_cash(account: Account) -> dict[str, float]:
    least = map(min, zip(*account.cash(), strict=True))
    return dict(zip(account.rulebook.game.resources, least, strict=True))
