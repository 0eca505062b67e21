"""Defenders that come from near by for one battle, and go home after it."""

from collections import Counter
from collections.abc import Sequence

from toolkit.game.atlas import AIR, spaces_in
from toolkit.game.commander import Commander
from toolkit.game.moving.air import divert
from toolkit.game.moving.routes import passage_for
from toolkit.game.position import ALLIED, AT_WAR, MapPosition, Piece


def call_out(
    position: MapPosition, battles: Sequence[int], commanders: Sequence[Commander]
) -> dict[Piece, int]:
    """Move those who answer into the battles. Gives the home of each."""
    homes: dict[Piece, int] = {}
    routes = [key for key, route in position.game.routes.items() if route.sortie]
    flown = Counter[tuple[str, int]]()
    hostile = position.land_of(position.nation, AT_WAR) & position.atlas.land
    for space in battles:
        for route in routes:
            for home in spaces_in(hostile & ~(1 << space)):
                ready, room = _ready(position, route, home, space, homes)
                if not ready:
                    continue
                answer = commanders[ready[0].owner].sorties(position, space, ready)
                for piece in [piece for piece in ready if piece in answer]:
                    if room is None or flown[route, home] < room:
                        flown[route, home] += 1
                        homes[piece] = home
                        position.put(piece, space)
    return homes


def send_home(position: MapPosition, homes: dict[Piece, int]) -> None:
    for piece, home in homes.items():
        if piece.number in position.pieces:
            position.put(piece, home)
            if position.stances[piece.owner][position.owners[home]] == ALLIED:
                continue
            if position.atlas.domain[piece.kind] == AIR:
                divert(position, piece, 1)
            else:
                position.destroy(piece, "cut off")


def _ready(
    position: MapPosition, route: str, home: int, battle: int, away: dict[Piece, int]
) -> tuple[list[Piece], float | None]:
    """Those in one territory that may join a battle, and how many of them at most."""
    atlas = position.atlas
    there = [p for p in position.enemies(home, position.nation) if position.works(p)]
    opened = {
        owner
        for owner in {piece.owner for piece in there}
        if any(gate.effect.route == route for gate in position.abilities[owner].gates)
    }
    company, ready, room = Counter(piece.kind for piece in there), [], None
    passages = {}
    for piece in there:
        domain = atlas.domain[piece.kind]
        if piece in away or piece.owner not in opened or (domain != AIR and atlas.is_sea[battle]):
            continue
        if (key := (piece.owner, piece.kind)) not in passages:
            passages[key] = passage_for(position, piece, route, company, "defender", battle)
        passage = passages[key]
        reach = position.traits(piece).move if passage.reach is None else int(passage.reach)
        if passage.is_open and atlas.within(home, reach, atlas.passable) >> battle & 1:
            ready.append(piece)
            room = passage.capacity
    return ready, room
