"""Pushing probability through a state graph, round by round, until none is left under way."""

import math
from collections import defaultdict
from collections.abc import Mapping
from operator import add

from toolkit.progress import task
from toolkit.technology.odds.state_graph import Edge, Money, StateGraph, Vertex, too_large

NEGLIGIBLE = 1e-17
UNLUCKY = 0.9
"""The unlucky tenth are those who have not yet succeeded when this share has."""
MOST_MOVES = 2_000_000
MOST_ROUNDS = 50_000

Crowd = dict[tuple[Vertex, Money], float]
"""The chance of being at each vertex, having spent so much."""


class Run:
    """The chances of one way under a budget.

    What has been spent splits the states, so it is followed only if asked for or under a budget.
    """

    def __init__(
        self, graph: StateGraph, budget: Mapping[str, float], itemised: bool = False
    ) -> None:
        self.graph = graph
        self.succeeded: list[float] = []
        """The chance of success in each round, counted from the first of the study."""
        self.spent: list[list[float]] = []
        """The expected outlay in each round."""
        self.flows: dict[int, tuple[Vertex, Edge, list[float]]] = {}
        """For each move made: how often on average, and the same weighted by its round."""
        self.bills: dict[Money, float] = defaultdict(float)
        """The chance of each total outlay among the courses that have ended."""
        self.never = 0.0
        self.obstacle = ""
        self._budget = [budget.get(resource, math.inf) for resource in graph.resources]
        self._limited = [amount < math.inf for amount in self._budget]
        self._itemised = itemised
        self._moves = 0
        self._live: Crowd = {(graph.first, (0,) * len(graph.resources)): 1.0}

    def finish(self) -> "Run":
        with task("Research odds") as advance:
            while self._live:
                self._play_round()
                advance(1 - sum(self._live.values()))
        return self

    def unlucky_cost(self) -> list[float]:
        """For each resource, the least that is enough nine times in ten."""
        with task("Research costs") as advance:
            while True:
                self._play_round()
                advance(1 - (left := sum(self._live.values())))
                if left <= 1 - UNLUCKY:
                    # Those under way can only spend more, so these two close in on the answer.
                    under_way = [(spent, chance) for (_, spent), chance in self._live.items()]
                    low = self._ninth_decile([*self.bills.items(), *under_way])
                    if not self._live or low == self._ninth_decile(list(self.bills.items())):
                        return low

    def _ninth_decile(self, bills: list[tuple[Money, float]]) -> list[float]:
        deciles = [math.inf] * len(self._budget)
        for index in range(len(deciles)):
            share = 0.0
            for amount, chance in sorted((spent[index], chance) for spent, chance in bills):
                share += chance
                if share >= UNLUCKY - 1e-12:
                    deciles[index] = amount
                    break
        return deciles

    def _play_round(self) -> None:
        self.succeeded.append(0.0)
        self.spent.append([0.0] * len(self._budget))
        crowd, self._live = self._live, defaultdict(float)
        begun = set(crowd)
        while crowd:
            self._moves += len(crowd)
            if self._moves > MOST_MOVES or len(self.spent) > MOST_ROUNDS:
                raise too_large()
            following: Crowd = defaultdict(float)
            for (vertex, spent), chance in crowd.items():
                if vertex.done:
                    self.succeeded[-1] += chance
                    self.bills[spent] += chance
                elif edge := self._choose(vertex, spent):
                    if (vertex, spent) in begun and self._is_futile(vertex, edge):
                        self._give_up(vertex, spent, chance)
                        continue
                    after = self._pay(vertex, edge, spent, chance)
                    for share, outcome in edge.outcomes:
                        following[outcome, after] += chance * share
                elif self.graph.tomorrow(vertex) is vertex and not self._is_saving(vertex):
                    self._give_up(vertex, spent, chance)
                elif chance > NEGLIGIBLE:
                    self._live[self.graph.tomorrow(vertex), spent] += chance
            crowd = following

    def _choose(self, vertex: Vertex, spent: Money) -> Edge | None:
        """The first move that can be paid. What is saved for one is kept from later ones."""
        rounds = len(self.spent)
        purse = [budget * rounds - gone for budget, gone in zip(self._budget, spent, strict=True)]
        for move in self.graph.moves(vertex):
            prices = list(zip(purse, move.price, strict=True))
            buy = min([move.buy, *(cash / price + 1e-9 for cash, price in prices if price)])
            if buy >= move.at_least:
                return self.graph.edge(vertex, move, int(buy))
            purse = [0 if price and cash < math.inf else cash for cash, price in prices]
        return None

    def _pay(self, vertex: Vertex, edge: Edge, spent: Money, chance: float) -> Money:
        flow = self.flows.setdefault(id(edge), (vertex, edge, [0.0, 0.0]))[2]
        flow[0] += chance
        flow[1] += chance * len(self.spent)
        for index, amount in enumerate(edge.cost):
            self.spent[-1][index] += chance * amount
        totals = zip(map(add, spent, edge.cost), self._limited, strict=True)
        return tuple(
            round(total, 9) if limited or self._itemised else 0 for total, limited in totals
        )

    def _is_futile(self, vertex: Vertex, edge: Edge) -> bool:
        """Whether a roll, the only move there is, can never change anything."""
        if len(edge.outcomes) > 1 or len(self.graph.moves(vertex)) > 1:
            return False
        return edge.move.how == "rolled" and self.graph.tomorrow(edge.outcomes[0][1]) is vertex

    def _is_saving(self, vertex: Vertex) -> bool:
        moves = self.graph.moves(vertex)
        return bool(moves) and not self._unfunded(moves[0].price)

    def _unfunded(self, price: Money) -> list[str]:
        amounts = zip(self.graph.resources, price, self._budget, strict=True)
        return [resource for resource, needed, budget in amounts if needed and not budget]

    def _give_up(self, vertex: Vertex, spent: Money, chance: float) -> None:
        self.never += chance
        self.bills[spent] += chance
        if not self.obstacle:
            lacking = [name for m in self.graph.moves(vertex) for name in self._unfunded(m.price)]
            self.obstacle = self.graph.obstacle(vertex)
            if lacking:
                self.obstacle = f"The budget has no {lacking[0]} to pay with. Raise it."
