"""A finished run as figures: its means, and the steps that it took."""

import math
from collections import defaultdict
from typing import NamedTuple

from toolkit.rules.state.unit_stats import value_of
from toolkit.technology.odds.solver import Run
from toolkit.technology.odds.strategies import Step, needed


class Taken(NamedTuple):
    """One step of a way: how it is mostly gained, and when and at what cost on average."""

    step: Step
    how: str
    game_round: float
    cost: dict[str, float]


class Summary(NamedTuple):
    run: Run
    mean_rounds: float
    mean_cost: dict[str, float]

    def by_speed(self) -> tuple[float, ...]:
        never, price, rounds = self.by_price()
        return never, rounds, price

    def by_price(self) -> tuple[float, ...]:
        price = value_of(self.run.graph.horizon.first.game, self.mean_cost)
        return round(self.run.never, 9), round(price, 9), round(self.mean_rounds, 9)


def summarise(run: Run) -> Summary:
    rounds = math.fsum(count * chance for count, chance in enumerate(run.succeeded, 1))
    if run.never or run.graph.first.done:
        rounds = math.inf if run.never else 0
    totals = map(math.fsum, zip(*run.spent, strict=True))
    cost = dict(zip(run.graph.resources, map(tidy, totals), strict=True))
    return Summary(run, tidy(rounds), cost)


def tidy(figure: float) -> float:
    """A long sum without its rounding noise, so that 42 is not shown as 41.99999999999997."""
    return float(f"{figure:.13g}")


def steps_taken(run: Run) -> list[Taken]:
    """The steps in the order in which they come. Techs drawn by accident are left out."""
    graph, first = run.graph, run.graph.horizon.first
    targets = [*graph.way.goals, *(step for cut in graph.way.shortcuts for step in cut.takes)]
    on_the_way = needed(first.game, targets, first.held)
    costs: dict[Step, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    hows: dict[Step, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    rounds: dict[Step, float] = defaultdict(float)
    for vertex, edge, (times, weighted) in run.flows.values():
        before, tried = vertex.standing.held, edge.move.tech
        for resource, amount in zip(graph.resources, edge.cost, strict=True):
            costs[tried, before.get(tried, 0) + 1][resource] += times * amount
        for chance, after in edge.outcomes:
            gained = [
                (tech, level)
                for tech, top in after.standing.held.items()
                for level in range(before.get(tech, 0) + 1, top + 1)
                if (tech, level) in on_the_way
            ]
            for tech, level in sorted(gained, key=lambda step: step[0] != tried):
                drawn = after.standing.researched.get(tech) != vertex.standing.researched.get(tech)
                hows[tech, level][edge.move.how if tech == tried or drawn else "granted"] += (
                    times * chance
                )
                rounds[tech, level] += weighted * chance
    earlier_rounds = first.state.game_round - 1
    taken = [
        Taken(
            step,
            max(how, key=how.__getitem__),
            tidy(earlier_rounds + rounds[step] / sum(how.values())),
            {resource: tidy(costs[step][resource]) for resource in graph.resources},
        )
        for step, how in hows.items()
        if sum(how.values())
    ]
    return sorted(taken, key=lambda entry: entry.game_round)
