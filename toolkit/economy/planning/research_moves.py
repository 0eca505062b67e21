"""Every set of useful techs that one turn's money could buy."""

from collections.abc import Hashable, Iterator, Mapping
from typing import NamedTuple

from toolkit.economy.planning.useful_techs import UsefulTechs
from toolkit.economy.state.chances import TINY
from toolkit.economy.state.nation_rules import NationRules
from toolkit.economy.state.position import Position
from toolkit.economy.turn import research
from toolkit.economy.turn.context import TurnContext
from toolkit.rules.model.effects.research import Copy
from toolkit.rules.tech_levels import holding_id
from toolkit.technology import attempts, terms
from toolkit.technology.state import Standing

Money = Mapping[str, float]
Order = tuple[str, str, int]
"""A key of a turn, an id and a count."""
MOST_IN_A_TURN = 300


class TurnMove(NamedTuple):
    """Some orders, their price, and the position that they lead to."""

    position: Position
    cost: Money
    orders: tuple[Order, ...] = ()


class _Reached(NamedTuple):
    standing: Standing
    cost: Money
    orders: tuple[Order, ...]


def plus(left: Money, right: Money, times: float = 1) -> dict[str, float]:
    return {key: left.get(key, 0) + times * right.get(key, 0) for key in {**left, **right}}


def within(cost: Money, purse: Money) -> bool:
    return all(amount <= purse.get(key, 0) + TINY for key, amount in cost.items())


class ResearchMoves:
    def __init__(self, rulebook: NationRules, useful: UsefulTechs) -> None:
        self._useful, self._may_copy = useful, bool(rulebook.all(Copy))
        self._known: dict[Hashable, list[_Reached]] = {}
        self.was_cut = False

    def moves(self, context: TurnContext, position: Position, purse: Money) -> list[TurnMove]:
        """Each standing within reach, at every price that no other undercuts."""
        setting = research.setting(context, position)
        found = [_Reached(research.standing_of(context, position), {}, ())]
        prices: dict[Hashable, list[Money]] = {}
        for standing, cost, orders in found:
            key = setting, standing.key
            if key not in self._known:
                self._known[key] = list(self._steps(standing))
            for step in self._known[key]:
                total, known = plus(cost, step.cost), prices.setdefault(step.standing.key, [])
                if within(total, purse) and not any(within(other, total) for other in known):
                    known.append(total)
                    found.append(_Reached(step.standing, total, orders + step.orders))
            if len(found) > MOST_IN_A_TURN:
                self.was_cut = True
                break
        return [
            TurnMove(research.position_of(at, position), cost, orders) for at, cost, orders in found
        ]

    def _steps(self, standing: Standing) -> Iterator[_Reached]:
        game = standing.game
        for tech in self._useful.wanted(standing.held):
            level = terms.next_level(standing, tech)
            name = holding_id(game, tech, level)
            tries = {}
            if terms.method(game, tech) == "price" and not terms.refusal(standing, tech):
                tries["research"] = attempts.attempt(standing, tech)
            if self._may_copy and terms.copier(standing, tech):
                tries["copy"] = attempts.copy(standing, tech)
            for key, (cost, ((_, after),)) in tries.items():
                yield _Reached(after, cost, ((key, name, 1),))
