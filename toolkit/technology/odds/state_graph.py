"""One way to a tech as a graph: each standing that it can reach, and the moves open there."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from toolkit.rules.errors import RulesError
from toolkit.rules.evaluate.dependencies import reads
from toolkit.rules.model.economy import LAST_ROUND
from toolkit.rules.tech_levels import Levels
from toolkit.technology import attempts, terms
from toolkit.technology.equivalent_techs import equivalent_techs
from toolkit.technology.odds.strategies import Step, Strategy, needed, possible_effects, reached
from toolkit.technology.state import Standing, next_round

Money = tuple[float, ...]
"""An amount of each resource, in the order of the ruleset."""

MOST_STANDINGS = 20_000


class Move(NamedTuple):
    """Something that can be tried now. `price` is that of one die, where dice are rolled."""

    tech: str
    how: str
    price: Money
    buy: int = 1
    at_least: int = 1
    """The fewest purchases that make it worth trying."""


class Edge(NamedTuple):
    """A move once made."""

    move: Move
    cost: Money
    outcomes: list[tuple[float, Vertex]]


@dataclass(eq=False)
class Vertex:
    """A standing, with what has been worked out about it."""

    standing: Standing
    done: bool
    moves: list[Move] | None = None
    edges: dict[tuple[str, str, int], Edge] = field(default_factory=dict)
    tomorrow: Vertex | None = None


class Horizon:
    """What the ways of one study share: when time stops mattering, and which techs are alike."""

    def __init__(self, first: Standing, goals: Iterable[Step]) -> None:
        self.first = first
        effects, all_terms = possible_effects(first), terms.all_terms(first.game)
        read = reads(*(active.effect for active in effects), *(part.cost for part in all_terms))
        changes = [*read.turning_points, *(part.earliest_round for part in all_terms)]
        last_change = LAST_ROUND if "game_round" in read else max(changes, default=1)
        self.settled = max(first.state.game_round, last_change)
        """The round from which all rounds are alike."""
        groups = equivalent_techs(first, effects, (tech for tech, _ in goals))
        self._kinds = {tech: group[0] for group in groups for tech in group}

    def key(self, standing: Standing) -> Hashable:
        """Like `Standing.key`, but blind to which of several interchangeable techs were drawn."""
        if not self._kinds:
            return standing.key
        drawn = map(self._blurred, (standing.held, standing.before, standing.researched))
        stored = (frozenset(points.items()) for points in (standing.progress, standing.surplus))
        return (*drawn, *stored, standing.copied, standing.tokens, standing.rolled)

    def _blurred(self, levels: Levels) -> Hashable:
        return frozenset(Counter((self._kinds.get(t, t), n) for t, n in levels.items()).items())


class StateGraph:
    """The vertices of one way, worked out as they are reached."""

    def __init__(self, horizon: Horizon, way: Strategy, dice: int) -> None:
        self.horizon, self.way, self.dice = horizon, way, dice
        self.resources = tuple(horizon.first.game.resources)
        self._vertices: dict[Hashable, Vertex] = {}
        self.first = self._vertex(horizon.first)

    def moves(self, vertex: Vertex) -> list[Move]:
        """What the way would try here, the most urgent first."""
        if vertex.moves is None:
            vertex.moves = list(self._moves(vertex.standing))
        return vertex.moves

    def edge(self, vertex: Vertex, move: Move, buy: int) -> Edge:
        known = (move.tech, move.how, buy)
        if known not in vertex.edges:
            if move.how == "copied":
                made = attempts.copy(vertex.standing, move.tech)
            else:
                then = self.way.wanted(vertex.standing) if move.how == "rolled" else ()
                made = attempts.attempt(vertex.standing, move.tech, buy, then, self.horizon.key)
            outcomes = [(chance, self._vertex(after)) for chance, after in made.outcomes]
            vertex.edges[known] = Edge(move, self._money(made.cost), outcomes)
        return vertex.edges[known]

    def tomorrow(self, vertex: Vertex) -> Vertex:
        """The same vertex as the next round begins."""
        if vertex.tomorrow is None:
            game_round = min(vertex.standing.state.game_round + 1, self.horizon.settled)
            vertex.tomorrow = self._vertex(next_round(vertex.standing, game_round))
        return vertex.tomorrow

    def obstacle(self, vertex: Vertex) -> str:
        """Why nothing more can be done from a vertex."""
        standing = vertex.standing
        for tech, level in needed(standing.game, self.way.goals, standing.held):
            if level != terms.next_level(standing, tech):
                continue
            if reason := terms.refusal(standing, tech):
                return reason
            name = terms.level_name(standing.game, tech, level)
            if terms.method(standing.game, tech) != "price":
                if not self.dice + terms.free_dice(standing, tech):
                    return f"No dice are rolled for {name}. Set `dice` to 1 or more."
                return f"No face of the die brings {name} any nearer. Check the research rules."
        return "What is asked for cannot be researched."

    def _moves(self, standing: Standing) -> Iterator[Move]:
        game, way = standing.game, self.way
        if standing.state.game_round < way.first_round:
            return
        wanted = way.wanted(standing)
        for tech in wanted:
            if way.copies and (rule := terms.copier(standing, tech)):
                yield Move(tech, "copied", self._money(rule.effect.cost))
        for tech in wanted:
            step = (tech, terms.next_level(standing, tech))
            if step in way.awaits_copies or terms.refusal(standing, tech):
                continue
            method, price = terms.method(game, tech), self._money(terms.price(standing, tech))
            if method == "price":
                yield Move(tech, "bought", price)
            elif not standing.rolled and (method != "dice" or attempts.die_chance(standing, tech)):
                kept = standing.tokens if method == "dice" else 0
                in_hand = kept + terms.free_dice(standing, tech)
                if in_hand or self.dice:
                    yield Move(tech, "rolled", price, max(0, self.dice - in_hand), int(not in_hand))

    def _vertex(self, standing: Standing) -> Vertex:
        key = (self.horizon.key(standing), standing.state.game_round)
        if key not in self._vertices:
            if len(self._vertices) >= MOST_STANDINGS:
                raise too_large()
            self._vertices[key] = Vertex(standing, reached(standing.held, self.way.goals))
        return self._vertices[key]

    def _money(self, cost: dict[str, float]) -> Money:
        return tuple(cost.get(resource, 0) for resource in self.resources)


def too_large() -> RulesError:
    return RulesError(
        "This research can take too many courses, or too many rounds, to work out. "
        "Ask for fewer techs at once, or raise the dice or the budget."
    )
