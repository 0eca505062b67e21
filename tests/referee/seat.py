"""Our player in TripleA's seats. Its orders pass our engine first, and then TripleA judges them."""

from collections import Counter

from tests.referee.mirror import Mirror
from tests.referee.replay import note_battles
from toolkit.combat.roles import ATTACKER, DEFENDER
from toolkit.game.match import Match
from toolkit.game.orders import BuyOrder, Fighters, MoveOrder, PlaceOrder, RepairOrder, TurnPhase
from toolkit.players.player import Player
from toolkit.players.weights import SKILLS

_PHASES = {
    "purchase": TurnPhase.PURCHASE,
    "combat_move": TurnPhase.COMBAT_MOVE,
    "noncombat_move": TurnPhase.NONCOMBAT_MOVE,
    "place": TurnPhase.PLACE,
}
_INCOME_WEIGHT = 3


class _Rehearsal(Match):
    def flak(self, aircraft, space):
        """TripleA rolls for that."""


class Seat:
    def __init__(self, rules, team, seed, rounds):
        self._match, self._team = _Rehearsal(rules, [], seed), team
        self._position = self._match.position
        self._mirror, self._atlas = Mirror(self._position), self._position.atlas
        self._players = [Player(SKILLS["standard"], seed, rounds) for _ in self._atlas.nation_ids]
        self._turn, self._standings, self._winners = None, [], []
        self.orders, self.refused = 0, []

    def follow(self, message):
        """The answer, if the message is a question."""
        match message["event"]:
            case "ask":
                orders = self._answer(message)
                self.orders += len(orders)
                return orders
            case "refused":
                self.refused.append(
                    f"Round {self._position.round}: {message['why']} {message['order']}"
                )
            case "round":
                self._standings.append(message)
            case "end":
                self._winners = message["winners"]
        return None

    def has_won(self):
        if self._winners:
            return self._is_ours(self._winners[0])
        return self._lead(self._standings[-1]) > self._lead(self._standings[0])

    def summary(self):
        last, gain = (
            self._standings[-1],
            self._lead(self._standings[-1]) - self._lead(self._standings[0]),
        )
        ending = f"won by {', '.join(self._winners)}" if self._winners else "judged"
        return f"{last['round']} rounds, {ending}; our lead changed by {gain:+}; {last['players']}"

    def _is_ours(self, player):
        return self._atlas.team[self._atlas.nation[player]] == self._team

    def _lead(self, standing):
        return sum(
            (figures["army"] + _INCOME_WEIGHT * figures["income"])
            * (1 if self._is_ours(name) else -1)
            for name, figures in standing["players"].items()
        )

    def _answer(self, question):
        position, nation = self._position, self._atlas.nation[question["player"]]
        if question["phase"] in ("retreat", "submerge"):
            return self._in_battle(question, nation)
        if question["phase"] not in _PHASES:
            return []
        phase, theirs = _PHASES[question["phase"]], question["position"]
        is_new_turn = self._turn != (theirs["round"], nation)
        if phase is TurnPhase.NONCOMBAT_MOVE and not is_new_turn:
            note_battles(position)
        self._mirror.adopt(theirs)
        if is_new_turn:
            for piece in position.pieces.values():
                piece.rest()
            self._turn, position.round = (theirs["round"], nation), theirs["round"]
            self._match.begin_turn(nation)
            self._mirror.adopt(theirs)
        self._mirror.adopt_moves(theirs)
        self._match.begin(phase)
        numbers, answer = self._mirror.numbers(), []
        for order in self._players[nation].decide(position, phase):
            answer += self._worded(order, numbers)
            self._match.give(order)
        return answer

    def _worded(self, order, numbers):
        pieces, atlas = self._position.pieces, self._atlas
        match order:
            case BuyOrder(units):
                return [
                    {"buy": atlas.kind_ids[kind], "count": count} for kind, count in units.items()
                ]
            case RepairOrder(piece, points):
                return [{"repair": numbers[pieces[piece]], "points": points}]
            case PlaceOrder(placed, space):
                return [
                    {"units": [numbers[pieces[n]] for n in placed], "at": atlas.space_ids[space]}
                ]
            case MoveOrder():
                moving = [pieces[n] for n in order.pieces]
                moving += [carried for ship in moving for carried in ship.cargo]
                move = {"units": [numbers[p] for p in moving], "bomb": order.mission is not None}
                move["onto"] = [numbers[pieces[n]] for n in dict.fromkeys(order.onto)]
                return [move | {"route": [atlas.space_ids[space] for space in order.path]}]
        raise NotImplementedError(f"the referee takes no {type(order).__name__}")

    def _in_battle(self, question, nation):
        """Losses have been taken in TripleA's position, but not yet in ours."""
        position, atlas = self._position, self._atlas
        there = [
            u
            for u in question["position"]["units"]
            if u.get("at") == question["at"] and "aboard" not in u
        ]
        counts = Counter(self._mirror.described(unit)[:2] for unit in there)
        fighters = [
            Fighters(owner, kind, count, count)
            for (kind, owner), count in counts.items()
            if position.abilities[owner].traits[kind].fights
        ]
        enemies = [
            f for f in fighters if f.owner == atlas.nobody or atlas.team[f.owner] != self._team
        ]
        ours = [f for f in fighters if f not in enemies]
        is_attacking = (
            self._turn and self._turn[1] == nation and position.phase is TurnPhase.COMBAT_MOVE
        )
        side = ATTACKER if is_attacking else DEFENDER
        forces = side.pair([f for f in ours if f.owner == nation or not is_attacking], enemies)
        ways = [atlas.space[name] for name in question["to"]]
        if not all(forces):
            return []
        way = self._players[nation].retreat(
            position, atlas.space[question["at"]], side, forces, ways
        )
        return [] if way is None else [{"to": atlas.space_ids[way]}]
