"""What each enemy could bring against a space in its next turn."""

from typing import NamedTuple

from toolkit.game.atlas import AIR, LAND, SEA, Spaces, spaces_in
from toolkit.game.position import ALLIED, AT_PEACE, AT_WAR, MapPosition, Piece
from toolkit.players.odds import Host


class Striker(NamedTuple):
    reach: Spaces
    home: Spaces
    host: Host
    breaks_through: Spaces = 0
    """The territories beside it that it would blitz through, were they left empty."""


def enemies_of(position: MapPosition, nation: int) -> list[int]:
    """Those at war with it, and those whose truce with it ends by the next round."""
    atlas, stances = position.atlas, position.stances[nation]
    soon: set[int] = set()
    for truce in (atlas.game.truces[key] for key in position.truces):
        if any(need.from_round and need.from_round <= position.round + 1 for need in truce.ends):
            sides = [[atlas.nation[key] for key in side] for side in (truce.nations, truce.others)]
            soon.update(*(other for own, other in (sides, sides[::-1]) if nation in own))
    return [
        n
        for n in range(atlas.nobody)
        if stances[n] == AT_WAR or (stances[n] == AT_PEACE and n in soon)
    ]


def strikers(
    position: MapPosition, enemy: int, pieces: list[Piece], hosts: list[Host], occupied: Spaces
) -> list[Striker]:
    """`occupied` are the spaces where our side has units that would stop the enemy's."""
    atlas, all_traits = position.atlas, position.abilities[enemy].traits
    theirs = position.land_of(enemy, ALLIED) & atlas.land
    groups: dict[tuple[int, str, int, bool], Host] = {}
    ferries: dict[int, list[Piece]] = {}
    troops: dict[int, list[int]] = {}
    for piece in pieces:
        traits = all_traits[piece.kind]
        if not (traits.move and traits.fights) or traits.non_combat or piece.aboard:
            continue
        key = piece.at, traits.domain, traits.move, traits.blitzes or traits.slips
        groups[key] = groups.get(key, 0) + hosts[piece.kind]
        if traits.domain == LAND:
            troops.setdefault(piece.at, []).append(piece.kind)
        elif traits.domain == SEA and _carries_troops(position, piece):
            ferries.setdefault(piece.at, []).append(piece)

    allowed = all_traits[pieces[0].kind].allowed if pieces else 0
    by_one = atlas.beside(theirs) | theirs
    by_two = atlas.beside(by_one) | by_one
    found = []
    for (space, domain, move, is_quick), host in groups.items():
        if domain == AIR:
            reach = atlas.within(space, move - 1, atlas.passable)
            if not atlas.is_sea[space]:
                reach &= by_one
            if move > 2:
                reach |= atlas.within(space, move - 2, atlas.passable) & by_two
        elif domain == SEA:
            through = atlas.sea if is_quick else atlas.sea & ~occupied
            reach = _spread(position, space, move, through) & atlas.sea
        else:
            through = theirs | (atlas.land & ~occupied if is_quick else 0)
            reach = _spread(position, space, move, through) & atlas.land
        gaps = atlas.around[space] & occupied if domain == LAND and is_quick and move > 1 else 0
        found.append(Striker(reach & allowed, 1 << space, host, gaps))
    for zone, ships in ferries.items():
        if host := _cargo(position, ships, troops, hosts):
            zones = _spread(position, zone, all_traits[ships[0].kind].move, atlas.sea & ~occupied)
            found.append(
                Striker(atlas.beside(zones & atlas.sea) & atlas.land & allowed, 1 << zone, host)
            )
    return found


def _spread(position: MapPosition, start: int, steps: int, through: Spaces) -> Spaces:
    atlas = position.atlas
    reach = edge = atlas.around[start]
    for _ in range(steps - 1):
        edge = atlas.beside(edge & through) & ~reach
        reach |= edge
    return reach | 1 << start


def _carries_troops(position: MapPosition, ship: Piece) -> bool:
    room = position.traits(ship).room
    kinds = position.abilities[ship.owner].traits
    return any(room) and any(t.domain == LAND and t.size and t.size <= room[t.hold] for t in kinds)


def _cargo(
    position: MapPosition, ships: list[Piece], troops: dict[int, list[int]], hosts: list[Host]
) -> Host:
    """What some ships have aboard, and could take on from the shores beside them or close by."""
    atlas, traits, zone = position.atlas, position.abilities[ships[0].owner].traits, ships[0].at
    shores = atlas.around[zone] & atlas.land
    ashore = [kind for space in spaces_in(shores) for kind in troops.get(space, ())]
    if len(ashore) < len(ships):
        further = atlas.beside(atlas.around[zone] & atlas.sea) & atlas.land & ~shores
        stacks = [troops.get(space, []) for space in spaces_in(further)]
        ashore += max(stacks, key=len, default=[])[: len(ships)]
    ashore = sorted(
        (kind for kind in ashore if traits[kind].size), key=lambda kind: traits[kind].size
    )
    host = 0
    for ship in ships:
        room = list(traits[ship.kind].room)
        for piece in ship.cargo:
            room[position.traits(piece).hold] -= position.traits(piece).size
            host += hosts[piece.kind] if piece.owner == ship.owner else 0
        for end in (-1, 0):  # the bulkiest first, and then the smallest
            while ashore and traits[ashore[end]].size <= room[traits[ashore[end]].hold]:
                kind = ashore.pop(end)
                room[traits[kind].hold] -= traits[kind].size
                host += hosts[kind]
    return host
