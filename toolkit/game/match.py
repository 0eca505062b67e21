"""A game from its first turn to its last: the phases in turn, and each order in its phase."""

from collections.abc import Mapping, Sequence

from toolkit.game import income, placement, spending
from toolkit.game.books import abilities_of
from toolkit.game.commander import Commander
from toolkit.game.fighting import raids
from toolkit.game.fighting.battles import fight_all
from toolkit.game.luck import Luck, Purpose
from toolkit.game.moving.air import lose_unlanded
from toolkit.game.moving.moves import move
from toolkit.game.moving.reach import note_company, set_reach
from toolkit.game.opening import opening_position
from toolkit.game.orders import (
    AssetOrder,
    BidOrder,
    BuyOrder,
    JoinOrder,
    LaunchOrder,
    MoveOrder,
    Order,
    PlaceOrder,
    RepairOrder,
    ResearchOrder,
    TurnPhase,
)
from toolkit.game.position import ALLIED, OFF_MAP, MapPosition, Piece, TurnMemory
from toolkit.game.relations import Umpire, end_truces
from toolkit.rules import Ruleset

_MOVES = (TurnPhase.COMBAT_MOVE, TurnPhase.NONCOMBAT_MOVE)


class Match:
    """A pure function of the rules, the commanders and the seed."""

    def __init__(self, rules: Ruleset, commanders: Sequence[Commander], seed: int) -> None:
        """There is a commander for each nation."""
        self._luck, self._commanders, self._umpire = Luck(seed), commanders, Umpire()
        self.position = opening_position(rules, self._luck)
        self.winner: tuple[str, str] | None = None
        """The team, and the id of its victory."""

    def place_bids(self, bids: Mapping[str, float]) -> None:
        """What a team does not spend, its first nation keeps. Free units are placed too."""
        position, atlas = self.position, self.position.atlas
        position.bid = dict(bids)
        for team in bids:
            position.nation = atlas.teams[team][0]
            self.ask(TurnPhase.BID)
            resource, terms = next(iter(atlas.game.resources.items()))
            position.pay(position.nation, resource, position.bid[team] / (terms.weight or 1), "bid")
        position.bid = {}

    def play_round(self) -> None:
        position, nations = self.position, range(self.position.atlas.nobody)
        position.joined = {}
        for nation in nations:
            if position.abilities[nation].joins:
                position.nation = nation
                self.ask(TurnPhase.DECLARE)
        for nation in nations:
            self.play_turn(nation)
            self.winner = self._umpire.winner(position, ends_round=nation == nations[-1])
            if self.winner:
                return
        position.round += 1

    def play_turn(self, nation: int) -> None:
        self.begin_turn(nation)
        if self.position.game.research.enabled and self.position.game.techs:
            self.ask(TurnPhase.RESEARCH)
        self.ask(TurnPhase.PURCHASE)
        if self.position.turn.movers:
            self.ask(TurnPhase.COMBAT_MOVE)
            self.fight()
            self.ask(TurnPhase.NONCOMBAT_MOVE)
        self.ask(TurnPhase.PLACE)
        self.end_turn()

    def ask(self, phase: TurnPhase) -> None:
        self.begin(phase)
        for order in self._commanders[self.position.nation].decide(self.position, phase):
            self.give(order)
        self.end_phase()

    def begin_turn(self, nation: int) -> None:
        position, atlas = self.position, self.position.atlas
        position.nation, position.phase, position.turn = nation, TurnPhase.RESEARCH, TurnMemory()
        position.board.begin_turn(atlas.nation_ids[nation])
        if position.truces and end_truces(position):
            position.abilities[:-1] = [abilities_of(position, n) for n in range(atlas.nobody)]
        income.open_turn(position, nation, self._luck.dice(position, Purpose.INCOME))
        self._read_rules()
        turn = position.turn
        partners = [guest for guest, host in position.joined.items() if host == nation]
        turn.movers = () if nation in position.joined else (nation, *partners)
        turn.airfields = position.land_of(nation, ALLIED) & atlas.land
        owners = (nation, *partners)
        turn.active = [p for p in position.pieces.values() if p.owner in owners and p.at != OFF_MAP]
        for piece in turn.active:
            piece.started = piece.at
            if piece.hits and any(not mend.cost for mend in spending.mends_here(position, piece)):
                piece.hits = 0
        note_company(position)

    def begin(self, phase: TurnPhase) -> None:
        position = self.position
        position.phase = phase
        if phase is TurnPhase.PURCHASE and position.turn.has_researched:
            self._read_rules()
        elif phase in _MOVES:
            set_reach(position, [p for p in position.turn.active if p.started != OFF_MAP])

    def give(self, order: Order) -> None:
        """Carry out one order, or raise `IllegalOrder` and change nothing."""
        position = self.position
        match order, position.phase:
            case MoveOrder(), TurnPhase.COMBAT_MOVE | TurnPhase.NONCOMBAT_MOVE:
                move(position, order, self.flak)
            case PlaceOrder(), TurnPhase.PLACE:
                placement.place(position, order)
            case BuyOrder(), TurnPhase.PURCHASE:
                spending.buy(position, order)
            case RepairOrder(), TurnPhase.PURCHASE:
                spending.repair(position, order, self._luck)
            case AssetOrder(), TurnPhase.PURCHASE:
                spending.improve(position, order)
            case ResearchOrder(), TurnPhase.RESEARCH:
                spending.do_research(position, order, self._luck)
            case LaunchOrder(), TurnPhase.COMBAT_MOVE:
                raids.launch(position, order, self._luck)
            case BidOrder(), TurnPhase.BID:
                placement.place_bid(position, order)
            case JoinOrder(), TurnPhase.DECLARE:
                _join(position, order)
            case _:
                raise position.refusal("such an order is not given in this phase.")

    def flak(self, aircraft: list[Piece], space: int) -> None:
        raids.overflight(self.position, aircraft, space, self._luck)

    def end_phase(self) -> None:
        position = self.position
        if position.phase is TurnPhase.NONCOMBAT_MOVE:
            lose_unlanded(position)
        elif position.phase is TurnPhase.PLACE:
            lose_unlanded(position)
            placement.clear_unplaced(position)

    def fight(self) -> None:
        fight_all(self.position, self._commanders, self._luck)
        self.close_combat()

    def close_combat(self) -> None:
        """Ships that mend by themselves do so."""
        position = self.position
        for piece in position.pieces.values():
            if piece.hits and any(not (m.near or m.cost) for m, _ in position.traits(piece).mends):
                piece.hits = 0

    def end_turn(self) -> None:
        position = self.position
        income.collect(position, position.nation, self._luck.dice(position, Purpose.INCOME))
        raids.blockade(position, self._luck)
        if position.turn.has_researched:
            self._read_rules()
        for piece in position.turn.active:
            piece.rest()
        position.turn.active, position.turn.taken = [], 0

    def _read_rules(self) -> None:
        position = self.position
        position.abilities[position.nation] = abilities_of(position, position.nation)


def _join(position: MapPosition, order: JoinOrder) -> None:
    nation, atlas = position.nation, position.atlas
    for path, effect in position.abilities[nation].joins:
        is_free = not {nation, order.partner} & {*position.joined, *position.joined.values()}
        is_allowed = atlas.nation[effect.partner] == order.partner != nation and is_free
        if is_allowed and position.stances[nation][order.partner] == ALLIED:
            if position.uses[nation, path] >= effect.uses:
                raise position.refusal("it has joined an ally's turn as often as it may.")
            position.uses[nation, path] += 1
            position.joined[nation] = order.partner
            return
    raise position.refusal("no rule lets it join that nation's turn.")
