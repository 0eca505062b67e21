"""The battles of a turn: at sea first, so that landings wait for them, and then on land."""

from collections.abc import Sequence
from functools import partial

from toolkit.combat.results.outcomes import outcomes_of, reports
from toolkit.combat.roles import ATTACKER, BOTH, DEFENDER, Role
from toolkit.combat.setup.troops import AIRDROPPED, OVERLAND
from toolkit.combat.simulation.sides import RolledSide
from toolkit.game.atlas import AIR, LAND
from toolkit.game.capture import capture
from toolkit.game.commander import Commander
from toolkit.game.fighting import sorties
from toolkit.game.fighting.encounter import Clash
from toolkit.game.fighting.raids import fly_raids
from toolkit.game.fighting.review import bombardments
from toolkit.game.luck import Luck, Purpose
from toolkit.game.moving.air import divert, without_deck
from toolkit.game.moving.moves import take_waters
from toolkit.game.moving.sea import is_warship
from toolkit.game.orders import BattleOrders
from toolkit.game.position import ALLIED, OFF_MAP, MapPosition, Piece
from toolkit.rules.model.effects.combat import Report, Undo


def fight_all(position: MapPosition, commanders: Sequence[Commander], luck: Luck) -> None:
    fly_raids(position, luck)
    fronts = sorted(_fronts(position), key=lambda space: (not position.atlas.is_sea[space], space))
    homes = sorties.call_out(position, fronts, commanders)
    for space in fronts:
        _Engagement(position, space, commanders, luck).resolve()
    sorties.send_home(position, homes)
    for zone in (space for space in fronts if position.atlas.is_sea[space]):
        for owner in dict.fromkeys(p.owner for p in position.enemies(zone, position.nation)):
            for piece in without_deck(position, zone, owner):
                divert(position, piece, position.game.turn.stranded_flight)


def _fronts(position: MapPosition) -> set[int]:
    """The spaces where there may be a battle, and those that were taken without one."""
    turn, nation = position.turn, position.nation
    present = [p for p in turn.active if p.owner in turn.movers and p.number in position.pieces]
    fronts = {piece.landed_from.at for piece in present if piece.landed_from}
    for space in {piece.at for piece in present}:
        is_spoil = turn.taken >> space & 1 and position.abilities[nation].has_spoils
        if is_spoil or position.is_hostile_land(space, nation) or position.enemies(space, nation):
            fronts.add(space)
    return fronts


class _Engagement:
    """All that happens in one space."""

    def __init__(
        self, position: MapPosition, space: int, commanders: Sequence[Commander], luck: Luck
    ) -> None:
        self.position, self.space, self.commanders = position, space, commanders
        self.luck, self.atlas = luck, position.atlas
        self.is_at_sea = position.atlas.is_sea[space]
        self.attackers = [
            piece
            for piece in position.stacks[space]
            if piece.owner in position.turn.movers
            and not (piece.aboard or piece.raid)
            and position.traits(piece).fights
        ]
        self.defenders = position.enemies(space, position.nation)
        self.ways: dict[Role, int] = {}
        """Where each side retreated to, if it did."""

    def resolve(self) -> None:
        position, space, nation = self.position, self.space, self.position.nation
        is_defended = any(position.traits(piece).fights for piece in self.defenders)
        clash = None
        if self.attackers and (is_defended or position.abilities[nation].has_spoils):
            clash = self._fight()
        present = [p for p in self.attackers if p.at == space and p.number in position.pieces]
        if self.is_at_sea:
            self._settle_landings()
            take_waters(position, space, present)
            return
        is_cleared = not any(position.traits(p).fights for p in position.enemies(space, nation))
        if is_cleared and any(self.atlas.domain[piece.kind] == LAND for piece in present):
            if position.is_hostile_land(space, nation):
                capture(position, space, nation)
            if clash and position.abilities[nation].has_spoils:
                self._take_spoils(clash, present)

    def _fight(self) -> Clash | None:
        position, space = self.position, self.space
        attack, defence = (self._orders(side) for side in BOTH)
        if self.is_at_sea and not self._must_fight() and not (attack.engage and self._may_engage()):
            return None
        shelling = self._bombarding()
        dice = self.luck.dice(position, Purpose.BATTLE, space)
        sides = self.attackers + shelling, self.defenders
        clash = Clash(position, space, sides, dice, (attack, defence))
        if self.defenders:
            position.fought.append(clash.record)
            position.turn.fought_in |= 1 << space
        clash.battle.fight(partial(self._anyone_leaves, clash), partial(self._takes_back, clash))
        for piece in (*self.attackers, *shelling):
            piece.has_fought = True
            piece.done = self.atlas.domain[piece.kind] != AIR
        for side in BOTH:
            self._withdraw(clash, side, clash.take_losses(side, "battle"))
        return clash

    def _commander(self, side: Role) -> Commander | None:
        owners = [self.position.nation] if side is ATTACKER else [p.owner for p in self.defenders]
        return next((self.commanders[n] for n in owners if n != self.atlas.nobody), None)

    def _orders(self, side: Role) -> BattleOrders:
        commander = self._commander(side)
        if commander is None:
            return BattleOrders()
        orders = commander.battle_orders(self.position, self.space, side)
        must_withdraw = self.position.game.turn.escape == "withdraw"
        if orders.submerge and (not self.is_at_sea or (must_withdraw and not self._refuges(side))):
            return orders._replace(submerge=False)
        return orders

    def _must_fight(self) -> bool:
        return any(not self.position.traits(piece).is_overlooked for piece in self.defenders)

    def _may_engage(self) -> bool:
        position = self.position
        return any(
            is_warship(position, p) or position.traits(p).domain == AIR for p in self.attackers
        )

    def _bombarding(self) -> list[Piece]:
        position = self.position
        zones = dict.fromkeys(p.landed_from.at for p in self.attackers if p.landed_from)
        return [
            ship
            for zone in zones
            if self.defenders and not position.turn.fought_in >> zone & 1
            for ship in position.stacks[zone]
            if ship.owner in position.turn.movers
            and not ship.has_fought
            and ship.kind in bombardments(self.atlas, position.abilities[ship.owner])
        ]

    def _anyone_leaves(self, clash: Clash) -> bool:
        """Asks each side that may retreat, between two rounds. True if that ends the battle."""
        battle = clash.battle
        for side in BOTH:
            commander = self._commander(side)
            if commander is None or side in self.ways:
                continue
            terms = clash.setup.retreat_terms(side, battle.fought)
            leavers = None if terms else self._landing_leavers(clash, side)
            if not (terms or leavers) or not (ways := self._ways_out(side)):
                continue
            forces = clash.forces(battle.sides)
            way = commander.retreat(self.position, self.space, side, forces, ways)
            if way not in ways:
                continue
            self.ways[side] = way
            if terms:
                battle.retreat(side, terms)
                return True
            battle.sides[side].withdraw(leavers or ())
        return False

    def _takes_back(self, clash: Clash, before: list[RolledSide]) -> bool:
        position, setup = self.position, clash.setup
        for side in BOTH:
            commander = self._commander(side)
            for active, _ in setup.fire_rules.holding(Undo, side, setup.start):
                use = self.atlas.number_of(active.facts.nation), active.path
                is_spent = (
                    active.effect.uses is not None and position.uses[use] >= active.effect.uses
                )
                if is_spent or commander is None or not (ways := self._ways_out(side)):
                    continue
                forces = clash.forces(before), clash.forces(clash.battle.sides)
                if commander.takes_back(position, self.space, side, *forces):
                    position.uses[use] += 1
                    self.ways[side] = ways[0]
                    return True
        return False

    def _landing_leavers(self, clash: Clash, side: Role) -> list[int]:
        rule = self.position.game.turn.landing_retreat
        is_landing = side is ATTACKER and any(piece.landed_from for piece in self.attackers)
        if not (is_landing and clash.battle.fought) or rule == "nobody":
            return []
        troops = clash.setup.armies[side].troops
        return [
            troop
            for troop in clash.battle.sides[side].troops
            if self.atlas.domain[clash.pieces[side][troop][0].kind] == AIR
            or (rule == "overland" and OVERLAND in troops[troop].marks)
        ]

    def _ways_out(self, side: Role) -> list[int]:
        if side is DEFENDER:
            return self._refuges(side)
        rules, domain = self.position.game.turn, self.atlas.domain
        surface = [p for p in self.attackers if domain[p.kind] != AIR and not p.landed_from]
        if not surface or (
            rules.landing_retreat == "aircraft" and any(p.landed_from for p in self.attackers)
        ):
            return [self.space]  # aircraft leave the fight, and fly home later
        came_from = {
            p.came_from for p in (self.attackers if rules.retreats_by_air_routes else surface)
        }
        return [space for space in self._refuges(side) if space in came_from]

    def _refuges(self, side: Role) -> list[int]:
        """The friendly spaces beside the battle."""
        position, atlas = self.position, self.atlas
        nation = position.nation if side is ATTACKER else self.defenders[0].owner
        spaces = [n for n in atlas.neighbours[self.space] if atlas.is_sea[n] == self.is_at_sea]
        if self.is_at_sea:
            return [zone for zone in spaces if not position.blockers(zone, nation)]
        friendly = [n for n in spaces if position.stances[nation][position.owners[n]] == ALLIED]
        return [space for space in friendly if not position.enemies(space, nation)]

    def _withdraw(self, clash: Clash, side: Role, survivors: list[list[Piece]]) -> None:
        position, rolled = self.position, clash.battle.sides[side]
        must_withdraw = self.is_at_sea and position.game.turn.escape == "withdraw"
        for troop, pieces in enumerate(survivors):
            way = self.ways.get(side, OFF_MAP)
            if rolled.has_escaped(troop):
                way = next(iter(self._refuges(side)), OFF_MAP) if must_withdraw else OFF_MAP
            is_stuck = AIRDROPPED in clash.setup.armies[side].troops[troop].marks
            if way == OFF_MAP or is_stuck:
                continue
            for piece in pieces:
                traits = position.traits(piece)
                flies_home = side is ATTACKER and traits.domain == AIR
                if piece.at != self.space or not traits.fights or flies_home or piece.landed_from:
                    continue
                position.put(piece, way)
                for carried in piece.cargo:
                    carried.done = True
        if side is ATTACKER and self.is_at_sea:
            self._carry_guests()

    def _carry_guests(self) -> None:
        """Allied aircraft share the fate of the attacker's carriers."""
        position, way = self.position, self.ways.get(ATTACKER, self.space)
        movers = position.turn.movers
        guests = [n for n in range(self.atlas.nobody) if n not in movers]
        for zone in dict.fromkeys((self.space, way)):
            for piece in without_deck(position, zone, position.nation, guests):
                if piece.owner not in movers and zone != way:
                    position.put(piece, way)
                elif piece.owner not in movers:
                    position.destroy(piece, "battle")

    def _settle_landings(self) -> None:
        """Those who were to land sink with their ships, or stay aboard if the sea is not won."""
        position = self.position
        is_held_off = bool(position.blockers(self.space, position.nation))
        for piece in position.turn.active:
            ship = piece.landed_from
            if ship is None or piece.came_from != self.space or piece.number not in position.pieces:
                continue
            if ship.number not in position.pieces:
                position.destroy(piece, "battle")
            elif is_held_off or ship.at != self.space:
                position.embark(piece, ship)
                piece.landed_from = None

    def _take_spoils(self, clash: Clash, victors: list[Piece]) -> None:
        position, setup, ending = self.position, clash.setup, clash.battle.ending()
        figures = reports(setup, ending, outcomes_of(setup, ending))
        for active in setup.fire_rules.of(Report, ATTACKER):
            report = active.effect
            if not (report.recruits or report.moves_on):
                continue
            count = int(figures.pop(report.name, 0))
            owner = self.atlas.number_of(active.facts.nation)
            if report.recruits:
                for _ in range(count):
                    position.create(
                        self.atlas.kind[report.recruits], owner, "recruited", self.space
                    )
            kinds = self.atlas.kinds(report.moves_on, active.facts.this)
            for piece in [p for p in victors if p.kind in kinds and p.owner == owner][:count]:
                piece.done, piece.moved = False, max(0, piece.reach - 1)
