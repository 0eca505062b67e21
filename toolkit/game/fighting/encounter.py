"""From pieces on the map to a battle of `toolkit.combat`, and from its losses back again."""

from collections.abc import Mapping, Sequence
from random import Random

from toolkit.combat.roles import ATTACKER, BOTH, DEFENDER, Role
from toolkit.combat.setup.troops import AIRDROPPED, OFFSHORE, OVERLAND, Troop
from toolkit.combat.simulation.rolls import QuickRoller
from toolkit.combat.simulation.sides import RolledSide
from toolkit.combat.simulation.simulator import RolledBattle
from toolkit.game.atlas import LAND
from toolkit.game.books import counters_of, library_of
from toolkit.game.orders import BattleOrders, BothSides, Fighters
from toolkit.game.position import OFF_MAP, MapPosition, Piece
from toolkit.game.record import BattleRecord, Contingent, set_up

_PLAIN = BattleOrders()


class Clash:
    """A battle or raid under way, with the pieces of each troop."""

    def __init__(
        self,
        position: MapPosition,
        space: int,
        sides: tuple[list[Piece], list[Piece]],
        dice: Random | None,
        orders: tuple[BattleOrders, BattleOrders] = (_PLAIN, _PLAIN),
        *,
        mission: str | None = None,
        steps: tuple[str, ...] | None = None,
        value: float | None = None,
    ) -> None:
        """Ships among the attackers of a territory bombard it. `value` replaces its income."""
        atlas, nation = position.atlas, position.nation
        self._position = position
        is_landing = any(piece.landed_from for piece in sides[ATTACKER]) and not mission
        groups = [
            _grouped(position, sides[side], space, is_landing and side is ATTACKER) for side in BOTH
        ]
        self.pieces = [list(grouped.values()) for grouped in groups]
        attackers, defenders = (_contingents(position, grouped) for grouped in groups)
        tags, landing_tag = atlas.places[space].tags, atlas.game.combat.landing_tag
        defender = sides[DEFENDER][0].owner if sides[DEFENDER] else position.owners[space]
        counters = counters_of(position, nation, atlas.value[space] if value is None else value)
        read = counters if mission else library_of(atlas).read_in_battle.names("counter")
        attacker = sides[ATTACKER][0].owner if len(position.turn.movers) == 1 else nation
        self.record = BattleRecord(
            (attackers, defenders),
            (position.abilities[attacker].owner, position.abilities[defender].owner),
            orders,
            "sea" if atlas.is_sea[space] else "land",
            (*tags, landing_tag) if is_landing and landing_tag else tags,
            tuple(item for item in counters.items() if item[0] in read),
            mission,
            steps,
        )
        self.setup = set_up(atlas.rules, self.record)
        self.battle = RolledBattle(self.setup, QuickRoller(dice or Random(0)))

    def forces(self, sides: Sequence[RolledSide]) -> BothSides:
        """Those that are in the fight and can be hit."""
        return self._fighters(ATTACKER, sides[ATTACKER]), self._fighters(DEFENDER, sides[DEFENDER])

    def _fighters(self, side: Role, rolled: RolledSide) -> list[Fighters]:
        found = []
        for troop in sorted(rolled.troops):
            piece, points = self.pieces[side][troop][0], rolled.hit_points(troop)
            found.append(Fighters(piece.owner, piece.kind, len(points), sum(points)))
        return found

    def take_losses(self, side: Role, cause: str) -> list[list[Piece]]:
        """Remove the lost pieces and mark the damaged. Gives the survivors, by troop."""
        position, survivors = self._position, []
        for troop, pieces in enumerate(self.pieces[side]):
            points = self.battle.sides[side].hit_points(troop)
            full = self.setup.armies[side].hit_points[troop]
            if len(points) < len(pieces):
                pieces.sort(key=_worth_keeping, reverse=True)
            for piece, left in zip(pieces, points, strict=False):
                piece.hits = full - left
            for piece in pieces[len(points) :]:
                position.turn.kills[piece.owner] += 1
                position.destroy(piece, cause)
            survivors.append(pieces[: len(points)])
        return survivors


_Group = tuple[int, int, tuple[str, ...]]


def _grouped(
    position: MapPosition, pieces: Sequence[Piece], space: int, is_landing: bool
) -> dict[_Group, list[Piece]]:
    atlas, groups = position.atlas, dict[_Group, list[Piece]]()
    for piece in pieces:
        marks: tuple[str, ...] = ()
        if piece.is_dropped:
            marks = (AIRDROPPED,)
        elif is_landing and piece.at != space:
            marks = (OFFSHORE,)
        elif is_landing and piece.landed_from is None and atlas.domain[piece.kind] == LAND:
            marks = (OVERLAND,)
        groups.setdefault((piece.kind, piece.owner, marks), []).append(piece)
    return dict(sorted(groups.items()))


def _contingents(
    position: MapPosition, groups: Mapping[_Group, list[Piece]]
) -> tuple[Contingent, ...]:
    atlas = position.atlas
    return tuple(
        Contingent(
            Troop(atlas.kind_ids[kind], position.abilities[owner].owner, marks),
            len(pieces),
            sum([piece.hits for piece in pieces]),
        )
        for (kind, owner, marks), pieces in groups.items()
    )


def _worth_keeping(piece: Piece) -> tuple[bool, int, int]:
    is_landing = piece.unloaded_at != OFF_MAP
    return is_landing, len(piece.cargo), piece.reach - piece.moved
