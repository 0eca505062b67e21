"""The choice of one way through the graph, with the assets and units that its money buys."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from math import floor
from typing import NamedTuple, TypeVar

from toolkit.economy.planning.graph import Graph, Stop
from toolkit.economy.planning.milp import Optimum, Programme, Sum, add, ones
from toolkit.economy.planning.offers import AssetOffer, SiteTerms, UnitOffers
from toolkit.economy.planning.research_moves import Order
from toolkit.economy.planning.war import Orders
from toolkit.economy.state.position import Position
from toolkit.rules.state.unit_stats import value_of

H = TypeVar("H", bound=Hashable)
_UNEXPLORED_PENALTY = 1e4
_TIE_BREAK = 1e-4
_SLACK = 1e-4


class Answer(NamedTuple):
    orders: Orders
    gain: float
    """The most that the goal can reach; for an army, on top of the one at the start."""
    is_optimal: bool
    unexplored: set[str]
    """Units that it buys without having researched them."""


class _RoundSums:
    """The sums that make up one round."""

    def __init__(self) -> None:
        self.spent: dict[str, Sum] = defaultdict(dict)
        self.income: dict[str, Sum] = defaultdict(dict)
        self.luck: dict[str, Sum] = defaultdict(dict)
        """By how much the expected income exceeds the sure one."""
        self.visits: dict[Stop, Sum] = {}
        self.orders: list[tuple[int, tuple[Order, ...]]] = []
        """Orders that are given as many times as a variable says."""

    def pay(self, variable: int, cost: Iterable[tuple[str, float]]) -> None:
        for resource, amount in cost:
            add(self.spent[resource], {variable: amount})

    def earn(self, terms: Sum, pays: Iterable[tuple[str, float]]) -> None:
        for resource, amount in pays:
            add(self.income[resource], terms, amount)


class PlanModel:
    """The programme for all the rounds that a graph has so far."""

    def __init__(self, graph: Graph) -> None:
        self._graph, self._problem = graph, graph.problem
        self.programme = Programme()
        self._rounds = [_RoundSums() for _ in graph.rounds]
        self._army: Sum = {}
        self._unexplored: dict[int, str] = {}
        self._purchases: list[int] = []
        self._aversion: Sum = {}
        """Breaks ties between units: for those that come first in the rules and are researched."""
        self._choose_a_way()
        for asset in graph.linear:
            self._count_levels(asset)
        self._investment: Sum = {}
        for books in self._rounds:
            for resource, spent in books.spent.items():
                add(self._investment, spent, value_of(graph.problem.game, {resource: 1}) or 1)
        self._balance_the_books()

    def solve(self) -> Answer | None:
        problem, programme = self._problem, self.programme
        counted = {"income": self._rounds[-1:], "total_income": self._rounds}
        goal = dict(self._army)
        for books in counted.get(problem.goal, ()):
            add(goal, books.income[problem.resource])
            add(goal, books.luck[problem.resource])
        thrift = add(dict(self._aversion), self._investment, -1)
        if problem.tech:
            cheapest = programme.maximise(thrift)
            return cheapest and self._answer(cheapest, -len(self._rounds), True)

        # Whole units are far harder than fractions, and seldom cost more than the rounding.
        for loose in (self._purchases, []) if self._purchases else ([],):
            best = programme.maximise(goal, loose=loose)
            if best is None:
                return None
            # Of the plans that reach the best figure, take one that wastes nothing. With units
            # to buy, choosing the research a second time would double the wait.
            visits = [
                at for books in self._rounds for visit in books.visits.values() for at in visit
            ]
            way = {at: best.values[at] for at in visits if self._purchases}
            with programme.requiring(goal, best.objective - _SLACK):
                chosen = programme.maximise(thrift, gap=0.01, loose=loose, fixed=way) or best
            if not loose:
                return self._answer(chosen, best.objective, best.is_optimal)
            is_whole = all(value % 1 == 0 for value in goal.values())
            ceiling = floor(best.objective + _SLACK) if is_whole else best.objective
            fixed = {at: chosen.values[at] for at in set(programme.whole) - {*loose}}
            with programme.requiring(goal, ceiling - _SLACK):
                if whole := programme.maximise(self._aversion, gap=0.5, fixed=fixed):
                    return self._answer(whole, ceiling, best.is_optimal)
        return None

    def _answer(self, solution: Optimum, gain: float, is_optimal: bool) -> Answer:
        unexplored = {unit for at, unit in self._unexplored.items() if solution.values[at] > 0.5}
        return Answer(self._orders(solution), gain, is_optimal, unexplored)

    def _choose_a_way(self) -> None:
        problem, programme = self._problem, self.programme
        stops = [
            s for s in self._graph.rounds[-1] if not problem.tech or problem.is_reached(s.after)
        ]
        leaving: dict[Position, Sum] = {}
        for number in reversed(range(len(self._rounds))):
            books, onward, leaving = self._rounds[number], leaving, defaultdict(dict)
            if onward:
                stops = [stop for stop in self._graph.rounds[number] if stop.after in onward]
            for stop in stops:
                visit = programme.variable(1)
                books.visits[stop], flow = {visit: 1}, {visit: -1.0}
                for start, move in stop.arrivals:
                    taken = programme.variable(1)
                    flow[taken] = leaving[start][taken] = 1
                    books.pay(taken, move.cost.items())
                    books.orders.append((taken, move.orders))
                programme.require(flow, 0, 0)
                books.earn({visit: 1}, stop.sure_income.items())
                for resource, amount in stop.income.items():
                    books.luck[resource][visit] = amount - stop.sure_income[resource]
                if problem.goal == "army_value":
                    self._army[visit] = stop.recruits
                if onward:
                    onward[stop.after][visit] = -1
            for flow in onward.values():
                programme.require(flow, 0, 0)
        programme.require(leaving[self._graph.backdrop.start], 1, 1)

    def _count_levels(self, asset: str) -> None:
        """Sites that start alike stay within a level of each other, so one total describes them."""
        programme = self.programme
        levels: dict[object, Sum] = defaultdict(dict)
        built: dict[int, Sum] = {}
        for number, books in enumerate(self._rounds):
            offers: dict[AssetOffer, Sum] = _grouped(books, lambda stop: stop.assets[asset])
            built[number] = {}
            for offer, chosen in offers.items():
                if offer.cost and offer.new.number:
                    new = programme.variable(offer.new.number)
                    programme.require(add({new: 1}, chosen, -offer.new.number), most=0)
                    built[number][new] = 1
                    books.pay(new, offer.cost)
                    books.orders.append((new, (("build", asset, 1),)))
            reached: dict[object, Sum] = defaultdict(dict)
            shares: dict[int, Sum] = defaultdict(dict)
            for offer, chosen in offers.items():
                cohorts: list[tuple[object, SiteTerms, Sum]] = [
                    (key, terms, add({}, chosen, terms.number)) for key, terms in offer.owned
                ]
                standing: Sum = {}
                for since in (since for since, new in built.items() if new):
                    there = programme.variable(whole=False)
                    standing[there] = shares[since][there] = 1
                    cohorts.append((since, offer.new, {there: 1}))
                programme.require(add(dict(standing), chosen, -offer.new.number), most=0)
                books.earn(standing, offer.new_yields)
                given: Sum = {}
                for key, terms, count in cohorts:
                    free = 0 if key == number else len(offer.free)
                    total, paid, gift = self._raise(books, asset, terms, count, free)
                    reached[key][total] = 1
                    levels[key] |= {paid: 1, gift: 1}
                    given[gift] = 1
                programme.require(add(given, chosen, -sum(offer.free)), most=0)
            for since, share in shares.items():
                programme.require(add(share, built[since], -1), 0, 0)
            for key, totals in reached.items():
                programme.require(add(dict(totals), levels[key], -1), 0, 0)
                levels[key] = totals

    def _raise(
        self, books: _RoundSums, asset: str, terms: SiteTerms, count: Sum, free: int
    ) -> tuple[int, int, int]:
        """Variables for the levels that some sites have gained so far, and buy and get just now."""
        programme = self.programme
        total, paid, gift = (
            programme.variable(whole=False),
            programme.variable(),
            programme.variable(),
        )
        for variable, most in ((total, terms.room), (paid, terms.pace), (gift, free)):
            programme.require(add({variable: 1}, count, -most), most=0)
        books.pay(paid, terms.upgrade_cost)
        books.earn({total: 1}, terms.per_level)
        books.orders.append((paid, (("upgrade", asset, 1),)))
        return total, paid, gift

    def _balance_the_books(self) -> None:
        backdrop, programme = self._graph.backdrop, self.programme
        budgets: list[dict[str, int]] = [{} for _ in self._rounds]
        richest = {}
        for resource, kind in self._problem.game.resources.items():
            in_hand: Sum = {}
            windfall = backdrop.cash[resource]
            for number, books in enumerate(self._rounds):
                left = programme.variable(whole=False)
                budgets[number][resource] = for_units = programme.variable(whole=False)
                outgoing = add(ones((left, for_units)), books.spent[resource])
                programme.require(add(outgoing, in_hand, -1), windfall, windfall)
                in_hand = add({left: 1} if kind.saved else {}, books.income[resource])
                windfall = backdrop.windfalls[number][resource]
        if self._problem.goal != "army_value":
            return
        for resource in self._problem.game.resources:
            most = programme.maximise(ones(b[resource] for b in budgets), loose=programme.whole)
            richest[resource] = most.objective + 1e-6 if most else 0
        for books, budget in zip(self._rounds, budgets, strict=True):
            bills: dict[str, Sum] = {resource: {at: -1} for resource, at in budget.items()}
            for market, chosen in _grouped(books, lambda stop: stop.market).items():
                if market is None:
                    continue
                for resource, bill in self._shop(books, market, chosen).items():
                    add(bills[resource], bill)
                    programme.require(add(bill, chosen, -richest[resource]), most=0)
            for bill in bills.values():
                programme.require(bill, most=0)

    def _shop(self, books: _RoundSums, market: UnitOffers, chosen: Sum) -> dict[str, Sum]:
        """Variables for the units bought on some terms. Gives the bill in each resource."""
        programme = self.programme
        bills: dict[str, Sum] = defaultdict(dict)
        counts: dict[str, Sum] = defaultdict(dict)
        for offer in market.offers:
            for price, most in offer.steps:
                bought = programme.variable(most)
                counts[offer.unit][bought] = offer.batch
                self._army[bought] = offer.batch * self._graph.rulebook.worth(offer.unit)
                books.orders.append((bought, (("buy", offer.unit, offer.batch),)))
                self._purchases.append(bought)
                place = list(self._problem.game.units).index(offer.unit)
                self._aversion[bought] = -_TIE_BREAK * place * self._army[bought]
                if offer.is_unexplored:
                    self._unexplored[bought] = offer.unit
                    self._aversion[bought] = -_UNEXPLORED_PENALTY
                if most < float("inf"):
                    programme.require(add({bought: 1}, chosen, -most), most=0)
                for resource, amount in price:
                    bills[resource][bought] = amount
        for units, most in market.rations:
            bought_in_all = {at: each for unit in units for at, each in counts[unit].items()}
            programme.require(add(bought_in_all, chosen, -most), most=0)
        return bills

    def _orders(self, solution: Optimum) -> Orders:
        orders: Orders = {}
        for number, books in enumerate(self._rounds, 1):
            turn = orders[number] = {}
            for variable, given in books.orders:
                times = round(solution.values[variable])
                if not times:
                    continue
                for key, name, count in given:
                    if key in ("research", "copy"):
                        turn.setdefault(key, []).append(name)
                    else:
                        counts = turn.setdefault(key, {})
                        counts[name] = counts.get(name, 0) + count * times
        return orders


def _grouped(books: _RoundSums, terms: Callable[[Stop], H]) -> dict[H, Sum]:
    """For each set of terms in a round, a sum that is 1 if the way passes through them."""
    groups: dict[H, Sum] = defaultdict(dict)
    for stop, visit in books.visits.items():
        groups[terms(stop)] |= visit
    return groups
