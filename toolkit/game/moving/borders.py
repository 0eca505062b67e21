"""Where a kind of unit may go at all: confinement, truces, neutrals and canals."""

from collections.abc import Sequence
from itertools import pairwise

from toolkit.game.abilities import Traits
from toolkit.game.atlas import Spaces
from toolkit.game.books import expect_cash
from toolkit.game.position import ALLIED, AT_PEACE, MapPosition, Piece
from toolkit.rules.describe.labels import label


def open_to(position: MapPosition, nation: int, traits: Traits) -> Spaces:
    """The spaces that no rule or truce bars to it. Neutrals are a matter apart."""
    barred = position.land_of(nation, AT_PEACE) if position.truces else 0
    if traits.off_allied_land:
        barred |= position.land_of(nation, ALLIED) & ~position.held[nation]
    return traits.allowed & ~(barred & position.atlas.land)


def neutral_land(position: MapPosition) -> Spaces:
    return position.held[position.atlas.nobody] & position.atlas.land


def leans_to(position: MapPosition, space: int, nation: int) -> bool:
    return position.leans.get(space) == position.atlas.team[nation]


def shut_lock(position: MapPosition, border: tuple[int, int], kind: int) -> str | None:
    """The canal that bars a border to the side whose turn it is, if one does."""
    for lock in position.atlas.locks.get(border, ()):
        if kind not in lock.open_to and lock.needs & ~position.turn.airfields:
            return lock.name
    return None


def expect_open(position: MapPosition, pieces: list[Piece], path: Sequence[int]) -> None:
    atlas = position.atlas
    for owner, kind in {(piece.owner, piece.kind): None for piece in pieces}:
        traits = position.abilities[owner].traits[kind]
        allowed = open_to(position, owner, traits)
        for border in pairwise(path):
            space = border[1]
            if not allowed >> space & 1:
                holder = position.owners[space]
                reason = f"{atlas.kind_name(kind)} may not enter it."
                if traits.allowed >> space & 1 and position.stances[owner][holder] == AT_PEACE:
                    reason = f"there is a truce with {atlas.nation_name(holder)}, which holds it."
                raise position.refusal(reason, space)
            if border in atlas.locks and (canal := shut_lock(position, border, kind)):
                name = label(position.game, "canals", canal)
                reason = f"{name} is shut. Its side must have held its banks since the turn began."
                raise position.refusal(reason, space)
        if traits.crowd:
            expect_room(position, [p for p in pieces if p.owner == owner], traits, path[-1])


def expect_room(position: MapPosition, pieces: list[Piece], traits: Traits, space: int) -> None:
    if position.atlas.is_sea[space]:
        return
    there = {*position.friends(space, pieces[0].owner), *pieces}
    for kinds, most in traits.crowd:
        if sum(piece.kind in kinds for piece in there) > most:
            name = position.atlas.kind_name(min(kinds))
            raise position.refusal(f"a territory holds at most {most} × {name}.", space)


def expect_neutrals_open(position: MapPosition, spaces: Sequence[int]) -> None:
    """These neutral territories are to be attacked or flown over."""
    rules, nation = position.game.turn, position.nation
    for space in spaces:
        if rules.neutrals == "closed":
            raise position.refusal("it is neutral, and neutrals may not be entered.", space)
        if leans_to(position, space, nation):
            raise position.refusal("it is friendly. Enter it by a non-combat move.", space)
    unpaid = len({space for space in spaces if not position.turn.tolls_paid >> space & 1})
    expect_cash(position, nation, {key: toll * unpaid for key, toll in rules.neutral_toll.items()})
