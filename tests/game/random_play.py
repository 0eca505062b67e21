"""A commander that gives random orders, mostly illegal, and a match that passes those over."""

from collections import Counter
from random import Random

from tests.game.scenes import snapshot
from toolkit.game import orders
from toolkit.game.atlas import spaces_in
from toolkit.game.match import Match
from toolkit.game.orders import TurnPhase


class Whimsical:
    def __init__(self, seed):
        self._dice = Random(seed)

    def decide(self, position, phase):
        dice, atlas, nation = self._dice, position.atlas, position.nation
        own = [piece for piece in position.turn.active if piece.number in position.pieces]
        if phase is TurnPhase.DECLARE:
            yield from (orders.JoinOrder(dice.randrange(atlas.nobody)) for _ in range(5))
        elif phase is TurnPhase.RESEARCH and dice.random() < 0.5:
            yield orders.ResearchOrder(
                (dice.choice(list(position.game.techs)),), dice.randint(1, 3)
            )
        elif phase is TurnPhase.PURCHASE:
            yield from (
                orders.RepairOrder(p.number, min(1, p.damage)) for p in own if p.damage or p.hits
            )
            for size in range(6, 0, -1):
                yield orders.BuyOrder(Counter(dice.choices(range(len(atlas.kind_ids)), k=size)))
        elif phase is TurnPhase.PLACE:
            homes = [piece.at for piece in own if not position.traits(piece).move]
            spaces = [
                *homes,
                *(n for home in homes for n in atlas.neighbours[home]),
                *spaces_in(position.held[nation]),
            ]
            for piece in list(position.waiting[nation]) * 6 if spaces else ():
                yield orders.PlaceOrder((piece.number,), dice.choice(spaces))
        elif phase in (TurnPhase.COMBAT_MOVE, TurnPhase.NONCOMBAT_MOVE):
            for _ in range(2 * len(own)):
                yield self._move(position, dice.choice(own))

    def _move(self, position, piece):
        dice, path = self._dice, [piece.at]
        for _ in range(dice.choice([1, 1, 1, 2, 2, 3])):
            path.append(dice.choice(position.atlas.neighbours[path[-1]] or path))
        company = [
            p for p in position.stacks[piece.at] if p.owner == piece.owner and dice.random() < 0.2
        ]
        pieces = tuple(dict.fromkeys(p.number for p in (piece, *company)))
        mission = dice.choice([*position.game.missions, *[None] * 12])
        if mission and (targets := position.stacks[path[-1]]) and dice.random() < 0.3:
            return orders.LaunchOrder(piece.number, mission, dice.choice(targets).number)
        route = dice.choice([*position.game.routes, *[None] * 60])
        return orders.MoveOrder(pieces, tuple(path), mission=mission, route=route)

    def battle_orders(self, position, space, side):
        return orders.BattleOrders(
            engage=self._dice.random() < 0.8, submerge=self._dice.random() < 0.3
        )

    def sorties(self, position, space, ready):
        return [piece for piece in ready if self._dice.random() < 0.7]

    def retreat(self, position, space, side, forces, ways):
        return self._dice.choice(ways) if self._dice.random() < 0.25 else None

    def takes_back(self, position, space, side, before, after):
        return self._dice.random() < 0.5


class RandomMatch(Match):
    def __init__(self, rules, seed):
        super().__init__(rules, [Whimsical(seed)] * 99, seed)
        self.given, self._tries = Counter(), 0

    def give(self, order):
        self._tries += 1
        before = snapshot(self.position) if self._tries % 10 == 0 else None
        try:
            super().give(order)
            self.given[type(order).__name__] += 1
        except orders.IllegalOrder:
            assert before is None or snapshot(self.position) == before
