"""A computer player: what it does in each phase, and in battle."""

from collections.abc import Iterator
from random import Random

from toolkit.combat.roles import ATTACKER, DEFENDER, Role
from toolkit.game.atlas import AIR, LAND
from toolkit.game.orders import BattleOrders, BothSides, BuyOrder, Fighters, Order, TurnPhase
from toolkit.game.position import OFF_MAP, MapPosition, Piece
from toolkit.players import armies, bidding, crossings, fleets, placing, raiding, researching
from toolkit.players.attacks import Offensive
from toolkit.players.buying import shop
from toolkit.players.gains import SACRIFICE
from toolkit.players.odds import Host, assessor_of
from toolkit.players.outlook import Outlook
from toolkit.players.regrouping import Regrouping
from toolkit.players.repairs import repairs
from toolkit.players.senses import senses_of
from toolkit.players.weights import Weights

_URGENT = 12
"""A risk that is seen to before any ship takes troops away."""


class Player:
    """It commands one nation for one game."""

    def __init__(self, weights: Weights, seed: int, last_round: int) -> None:
        self._weights, self._seed, self._last_round = weights, seed, last_round
        self._outlook: Outlook | None = None
        self._prizes: list[float] | None = None
        self._dock: int | None = None
        self._sites: dict[int, int] = {}

    def decide(self, position: MapPosition, phase: TurnPhase) -> Iterator[Order]:
        match phase:
            case TurnPhase.BID:
                yield from bidding.bid(position, self._weights)
            case TurnPhase.DECLARE:
                yield from bidding.declare(position, self._weights)
            case TurnPhase.RESEARCH:
                self._outlook = Outlook(position, self._weights)
                yield from researching.research(self._outlook, self._last_round)
            case TurnPhase.PURCHASE:
                yield from self._buy(position)
            case TurnPhase.COMBAT_MOVE:
                yield from self._attack(position)
            case TurnPhase.NONCOMBAT_MOVE:
                yield from self._regroup(position)
            case TurnPhase.PLACE if position.waiting[position.nation]:
                yield from placing.place_all(self._after_moves(position), self._dock, self._sites)

    def battle_orders(self, position: MapPosition, space: int, side: Role) -> BattleOrders:
        atlas = position.atlas
        if not atlas.is_sea[space]:
            is_precious = side is ATTACKER and self._prizes and self._prizes[space] > SACRIFICE
            return BattleOrders(keep_land=int(bool(is_precious)))
        attackers, defenders = _sides(position, space)
        hosts = _host(position, attackers), _host(position, defenders)
        wins = assessor_of(atlas).estimate(*hosts, at_sea=True).wins
        if side is DEFENDER:
            is_hunted = all(atlas.domain[piece.kind] == AIR for piece in attackers)
            return BattleOrders(submerge=wins > 0.8 or is_hunted)
        senses = senses_of(atlas, position.abilities[position.nation])
        laden = {p.kind for p in attackers if p.cargo or p.unloaded_at != OFF_MAP}
        others = sorted(
            {p.kind for p in attackers} - laden, key=lambda kind: (senses[kind].cost, kind)
        )
        return BattleOrders(
            engage=wins > 0.6, submerge=wins < 0.3, loss_order=tuple(others) if laden else ()
        )

    def sorties(self, position: MapPosition, space: int, ready: list[Piece]) -> list[Piece]:
        at_sea, assessor = position.atlas.is_sea[space], assessor_of(position.atlas)
        attackers, defenders = (_host(position, side) for side in _sides(position, space))
        alone, helped = (
            assessor.estimate(attackers, defenders + more, at_sea)
            for more in (0, _host(position, ready[:3]))
        )
        is_better = (
            helped.attacker_loss - helped.defender_loss > alone.attacker_loss - alone.defender_loss
        )
        return ready if is_better else []

    def retreat(
        self, position: MapPosition, space: int, side: Role, forces: BothSides, ways: list[int]
    ) -> int | None:
        if self._prospects(position, space, side, forces) >= 0:
            return None
        return max(ways, key=lambda way: len(position.friends(way, forces[side][0].owner)))

    def takes_back(
        self, position: MapPosition, space: int, side: Role, before: BothSides, after: BothSides
    ) -> bool:
        """Only for a round that went so badly that it is worth the use of the rule."""

        def value(fighters: list[Fighters]) -> float:
            costs = (
                senses_of(position.atlas, position.abilities[f.owner])[f.kind].cost * f.units
                for f in fighters
            )
            return sum(costs)

        lost, destroyed = (value(before[role]) - value(after[role]) for role in (side, side.enemy))
        prospects = self._prospects(position, space, side, after) if all(after) else 0
        return (
            bool(after[side.enemy])
            and lost - destroyed - max(0, prospects) > 0.25 * value(before[side]) > 2
        )

    def _prospects(self, position: MapPosition, space: int, side: Role, forces: BothSides) -> float:
        """What a side can expect from fighting on, beside leaving now."""
        atlas, assessor = position.atlas, assessor_of(position.atlas)
        attackers, defenders = (
            sum(assessor.hosts(position.abilities[f.owner])[f.kind] * f.units for f in force)
            for force in forces
        )
        wins, attacker_loss, defender_loss, _ = assessor.estimate(
            attackers, defenders, atlas.is_sea[space]
        )
        can_take = any(atlas.domain[fighters.kind] == LAND for fighters in forces[ATTACKER])
        prize = self._prizes[space] if self._prizes and can_take else 0
        prize *= 0.5 if side is ATTACKER else 1
        gain = wins * prize + defender_loss - attacker_loss
        return gain if side is ATTACKER else prize - gain

    def _earlier(self, position: MapPosition) -> Outlook | None:
        """That of an earlier phase of this turn. A referee may have skipped them all."""
        return self._outlook if self._outlook and self._outlook.is_of(position) else None

    def _buy(self, position: MapPosition) -> Iterator[Order]:
        outlook = self._earlier(position)
        if outlook is None or position.turn.has_researched:
            outlook = self._outlook = Outlook(position, self._weights)
        self._prizes = outlook.prize
        yield from repairs(outlook)
        dice = Random(hash((self._seed, position.round, position.nation)))
        units, self._dock, self._sites = shop(outlook, dice)
        if units:
            yield BuyOrder(units)

    def _attack(self, position: MapPosition) -> Iterator[Order]:
        self._outlook = outlook = self._earlier(position) or Outlook(position, self._weights)
        offensive = Offensive(outlook, placing.expected(outlook, self._dock))
        raids = raiding.raids(offensive, self._weights.rich_raid)
        offensive.plan()
        raids += raiding.raids(offensive, self._weights.effort)
        yield from raiding.launches(outlook)
        yield from offensive.orders()
        yield from raids

    def _regroup(self, position: MapPosition) -> Iterator[Order]:
        earlier, outlook = self._earlier(position), Outlook(position, self._weights)
        if earlier and not self._weights.thorough:
            outlook.keep_bearings(earlier)
        self._outlook = outlook
        plan = Regrouping(outlook, placing.expected(outlook, self._dock))
        fleets.meet_aircraft(plan)
        if self._weights.thorough:
            armies.block(plan)
            armies.defend(plan, _URGENT)
        fleets.await_carriers(plan, self._dock)
        fleets.guard(plan)
        crossings.ferry(plan)
        fleets.advance(plan)
        fleets.fill_decks(plan)
        armies.defend(plan, 0.5)
        armies.advance(plan)
        armies.land_aircraft(plan)
        yield from plan.orders()

    def _after_moves(self, position: MapPosition) -> Outlook:
        """The enemy has not changed since the non-combat move was planned."""
        outlook, self._outlook = self._earlier(position), None
        if outlook is None or not position.turn.movers:
            return Outlook(position, self._weights)
        outlook.friendly = outlook.count_friends()
        return outlook


def _sides(position: MapPosition, space: int) -> tuple[list[Piece], list[Piece]]:
    movers = position.turn.movers
    attackers = [p for p in position.stacks[space] if p.owner in movers and not p.aboard]
    return attackers, position.enemies(space, position.nation)


def _host(position: MapPosition, pieces: list[Piece]) -> Host:
    assessor = assessor_of(position.atlas)
    return sum(assessor.hosts(position.abilities[piece.owner])[piece.kind] for piece in pieces)
