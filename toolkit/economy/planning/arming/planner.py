"""Playing a war through while nations decide each turn how to arm."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from toolkit.economy.planning.arming import investing, shopping, unit_strength
from toolkit.economy.planning.arming.investing import Investor
from toolkit.economy.planning.arming.memory import Decision, memory_of
from toolkit.economy.planning.arming.prospects import ArmingTerms, Prospects
from toolkit.economy.planning.arming.shopping import arms_of, shop
from toolkit.economy.planning.factories import factory_output
from toolkit.economy.planning.research_moves import plus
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
from toolkit.rules.internal import game_of
from toolkit.rules.model.economy import Turn
from toolkit.rules.model.effects.research import Copy
from toolkit.rules.state.nation import Abroad

METHOD = (unit_strength.METHOD, shopping.METHOD, investing.METHOD)


class Measured(NamedTuple):
    """A plan, played."""

    campaign: Campaign
    strength: dict[str, list[float]]
    """By nation: at the start, and then at the end of each round."""


def measured(rules: Ruleset, schedule: Schedule) -> Measured:
    """Where dice decide, the expected army is weighed with each set of techs by its chance."""
    holdings: dict[tuple[str, int], dict[Held, float]] = {}

    def watch(world: World, context: TurnContext, moment: str) -> None:
        nation, is_start = context.nation, moment == "begins" and context.round == 1
        if is_start or moment == "ends":
            chances = world.accounts[nation].chances(lambda position: position.held)
            holdings[nation, 0 if is_start else context.round] = chances

    def strength(nation: str, game_round: int, army: Mapping[str, float]) -> float:
        strengths = memory_of(rules, nation).strengths
        return sum(
            chance * army[unit] * each
            for held, chance in holdings[nation, game_round].items()
            for unit, each in strengths.of([*army], held, game_round).items()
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
        strengths, self._decisions = memory_of(rules, self._nation)
        each = strengths.of([*first.army], frozenset(first.held.items()), 1)
        arms = arms_of(self._game, self._nation, {u: n for u, n in first.army.items() if each[u]})
        self._armoury = ArmingTerms(account.rulebook, strengths, arms, factory_output(first))
        self._last = Decision({}, {}, {})
        self.orders: Orders = {}

    def next_turn(self, world: World) -> Turn:
        context = self._context(world)
        cases = [(at, *purses.items()) for at, purses in self._account.cases.items()]
        setting = (
            (world.round, world.schedule.rounds, context.turn, sorted(context.territories)),
            (context.land, context.capital_lost, context.met, context.abroad),
            (self._account.army, self._last.saved, self._last.spent),
        )
        self._last = self._decisions.get((repr(setting), *cases), partial(self._decide, context))
        if self._last.orders:
            self.orders[world.round] = self._last.orders
        return Turn.model_validate(self._last.orders)

    def _context(self, world: World) -> TurnContext:
        """It shows what other nations hold, as far as that can bear on research."""
        context = world.context(self._nation)
        if self._nation in world.spies:
            return replace(context, abroad=world.holdings_abroad(self._nation))
        if (copies := context.rulebook.all(Copy)) and not context.abroad.by_nation:
            others = [other for other in world.accounts if other != self._nation]
            sources = [other for copy in copies for other in copy.effect.nations or others]
            return replace(context, abroad=Abroad({n: world.likely_holdings(n) for n in sources}))
        return context

    def _decide(self, context: TurnContext) -> Decision:
        """For the likeliest case of the dice, and paid for with the least money of any."""
        position, cash = _likeliest(self._account), _least_cash(self._account)
        prospects = Prospects(context, self._armoury, position, self._account.army, cash)
        fresh = plus(cash, self._last.saved, -1)
        for_units = {key: max(0, fresh[key]) / 2 for key in prospects.currencies}
        investor = Investor(context, prospects, position, plus(cash, for_units, -1))
        investor.invest()
        orders, after = self._feasible(context, investor.orders)
        position = _likeliest(after)
        bought, spent = shop(
            prices_at(context, position),
            prospects.mix(position, at_once=False),
            plus(_least_cash(after), investor.kept, -1),
            self._armoury.room,
            self._last.spent,
        )
        # A unit that only the likeliest case may build, or can afford, cannot be ordered outright.
        if bought and _tried(after, context, {"buy": dict(bought)}):
            orders["buy"] = dict(bought)
        elif bought:
            orders["rest"] = [unit for unit, _ in bought.most_common()]
        return Decision(orders, investor.kept, spent)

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
