"""Plays the orders of TripleA's own players in our engine, and compares the positions."""

from collections import Counter
from contextlib import suppress
from itertools import product
from random import Random

from tests.referee.berths import ships_boarded
from tests.referee.mirror import Mirror
from toolkit.exchange.triplea.xml.game_file import MONEY
from toolkit.game.luck import Luck, Purpose
from toolkit.game.match import Match
from toolkit.game.orders import (
    BuyOrder,
    IllegalOrder,
    LaunchOrder,
    MoveOrder,
    PlaceOrder,
    RepairOrder,
    TurnPhase,
)


def note_battles(position):
    """TripleA's dice decide its battles. Our pieces only need to know who fought."""
    atlas = position.atlas
    for piece in position.turn.active:
        is_there = piece.number in position.pieces and not piece.aboard
        if is_there and position.enemies(piece.at, position.nation):
            is_blocked = not atlas.is_sea[piece.at] or position.blockers(piece.at, piece.owner)
            piece.has_fought = bool(is_blocked)
            piece.done |= piece.has_fought and atlas.domain[piece.kind] != "air"


class _LowestIncome(Luck, Random):
    """A die for income shows its lowest face, and notes that it was asked."""

    was_rolled = False

    def dice(self, position, purpose, space=0):
        return self if purpose is Purpose.INCOME else super().dice(position, purpose, space)

    def random(self):
        self.was_rolled = True
        return 0.0


class _Replayed(Match):
    """TripleA's dice have said which aircraft the guns on their way shot down."""

    shot_down = frozenset()

    def __init__(self, rules):
        super().__init__(rules, [], seed=0)
        self._luck = self.luck = _LowestIncome(0)

    def flak(self, aircraft, space):
        if self.position.enemies(space, self.position.nation):
            for piece in self.shot_down.intersection(aircraft):
                self.position.destroy(piece, "flak")


class Replay:
    def __init__(self, rules, steps, discoveries=()):
        """`steps` gives the player and the delegate's class of each of TripleA's steps.

        `discoveries` are the round, the nation and the tech of each breakthrough.
        """
        self._discoveries, self._researchers = discoveries, set()
        self.attempts = []
        """The round and the nation of each turn in which a breakthrough was possible."""
        self.match, self._steps = _Replayed(rules), steps
        self.position = self.match.position
        self.mirror, self.atlas = Mirror(self.position), self.position.atlas
        self.orders, self.refused, self.mismatches = 0, [], []
        self._turns, self._moves, self._last, self._step = {}, None, None, ""

    def follow(self, message):
        if message["event"] == "moves":
            self._moves = message
        elif message["event"] == "step":
            self._step, theirs = message["step"], message["position"]
            player, delegate = self._steps[self._step]
            if self._last is None:
                self._compare(theirs)
            replay = getattr(self, f"_{delegate.removesuffix('Delegate').lower()}", None)
            if replay and player in self.atlas.nation:
                self._enter(self.atlas.nation[player], self._last["round"])
                replay(theirs)
            self.mirror.adopt(theirs)
            self._last = theirs

    @property
    def faults(self):
        return len(self.refused) + len(self.mismatches)

    def _enter(self, nation, game_round):
        """Two players' steps may be interleaved, so each keeps its own turn."""
        position = self.position
        position.round = game_round
        if nation not in self._turns:
            self.match.begin_turn(nation)
            self._turns[nation] = position.turn
        position.nation, position.turn = nation, self._turns[nation]

    def _give(self, order):
        self.orders += 1
        try:
            self.match.give(order)
        except IllegalOrder as refusal:
            self.refused.append(f"{refusal} {order}")

    def _compare(self, theirs):
        self.mirror.pair_new(theirs)
        if found := self.mirror.differences(theirs):
            self.mismatches.append(f"Round {self.position.round}, {self._step}: {'; '.join(found)}")

    def _technology(self, theirs):
        position, nation = self.position, self.position.nation
        player = self.atlas.nation_ids[nation]
        if not position.game.research.keep_dice:
            self._researchers.discard(nation)
        if theirs["cash"][player] < self._last["cash"][player]:
            self._researchers.add(nation)
        if nation in self._researchers:
            self.attempts.append((position.round, nation))
        for *turn, tech in self._discoveries:
            if turn == [position.round, nation]:
                account = position.accounts[nation]
                position.accounts[nation] = account._replace(held=account.held | {(tech, 1)})
                position.turn.has_researched = True

    def _purchase(self, theirs):
        self.match.begin(TurnPhase.PURCHASE)
        known = self.mirror.pieces
        for unit in theirs["units"]:
            if unit["id"] in known and (points := known[unit["id"]].damage - unit.get("damage", 0)):
                self._give(RepairOrder(known[unit["id"]].number, points))
        bought = Counter(
            self.atlas.kind[u["type"]] for u in theirs["units"] if u["id"] not in known
        )
        if bought:
            self._give(BuyOrder(bought))
        self._compare(theirs)

    def _nopupurchase(self, theirs):
        self._compare(theirs)

    def _move(self, theirs):
        is_combat = not self._step.endswith("NonCombatMove")
        self.match.begin(TurnPhase.COMBAT_MOVE if is_combat else TurnPhase.NONCOMBAT_MOVE)
        if self._moves and self._moves["step"] == self._step:
            known, spaces = self.mirror.pieces, self.atlas.space
            moves = [
                ([known[n] for n in order["units"]], tuple(spaces[name] for name in order["route"]))
                for order in self._moves["orders"]
            ]
            after = {unit["id"]: unit for unit in self._moves["position"]["units"]}
            self.match.shot_down = {piece for number, piece in known.items() if number not in after}
            aboard = {known[n]: known[u["aboard"]] for n, u in after.items() if "aboard" in u}
            ships = ships_boarded(self.position, moves, aboard)
            for pieces, path in moves:
                is_boarding = not self.atlas.is_sea[path[0]]
                onto = tuple(ships[p].number for p in pieces if p in ships and is_boarding)
                self._give(MoveOrder(tuple(piece.number for piece in pieces), path, onto))
        self._moves = None
        if is_combat:
            self._strikes(theirs)
        self.match.end_phase()
        self._compare(theirs)

    def _strikes(self, theirs):
        """New damage needs a strike that we allow. TripleA's die says how much it did."""
        position, known = self.position, self.mirror.pieces
        for unit in theirs["units"]:
            target = known.get(unit["id"])
            if target is None or unit.get("damage", 0) <= target.damage:
                continue
            for piece, mission in product(list(position.turn.active), position.game.missions):
                with suppress(IllegalOrder):
                    self.match.give(LaunchOrder(piece.number, mission, target.number))
                    target.damage = unit["damage"]
                    break

    def _battle(self, theirs):
        note_battles(self.position)

    def _place(self, theirs):
        self.match.begin(TurnPhase.PLACE)
        known, placed = self.mirror.pieces, {}
        for unit in theirs["units"]:
            piece, space = known.get(unit["id"]), self.mirror.described(unit)[2]
            if piece and piece.at != space:
                placed.setdefault(space, []).append(piece.number)
        for space, pieces in placed.items():
            self._give(PlaceOrder(tuple(pieces), space))
        self.match.end_phase()
        self._compare(theirs)

    def _endturn(self, theirs):
        position, luck = self.position, self.match.luck
        luck.was_rolled = False
        self.match.end_turn()
        cash = position.cash[position.nation]
        more = theirs["cash"][self.atlas.nation_ids[position.nation]] - cash[MONEY]
        if luck.was_rolled and 0 < more < position.game.combat.die:
            cash[MONEY] += more  # TripleA's die showed a higher face
        del self._turns[self.position.nation]
        self._compare(theirs)

    _nopuendturn = _endturn


def replayed(rules, steps, messages):
    """The replay, and the breakthroughs that it needs.

    The referee tells who paid for research, but not what came of it. So a nation that paid may
    have one new tech a turn, if that explains what it did.
    """

    def follow(discoveries):
        replay = Replay(rules, steps, discoveries)
        for message in messages:
            replay.follow(message)
        return replay, discoveries

    replay, found = follow(())
    while replay.faults:
        turns = [turn for turn in replay.attempts if turn not in [each[:2] for each in found]]
        guesses = [(*turn, tech) for turn in turns for tech in replay.position.game.techs]
        trials = [(replay, found), *(follow((*found, guess)) for guess in guesses)]
        best = min(trials, key=lambda trial: trial[0].faults)
        if best[0] is replay:
            break
        replay, found = best
    return replay, found
