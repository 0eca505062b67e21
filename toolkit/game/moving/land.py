"""Moves over land, and drops from the air."""

from collections import Counter
from collections.abc import Sequence

from toolkit.game.capture import capture, violate, win_over
from toolkit.game.moving.borders import expect_neutrals_open, leans_to
from toolkit.game.moving.routes import passage_for
from toolkit.game.orders import TurnPhase
from toolkit.game.position import ALLIED, MapPosition, Piece


def expect_march(position: MapPosition, pieces: list[Piece], path: Sequence[int]) -> None:
    atlas, nation = position.atlas, position.nation
    for space in path:
        if atlas.is_sea[space]:
            raise position.refusal("land units cross the sea only aboard a ship.", space)
    for space in path[1:-1]:
        is_hostile = position.is_hostile_land(space, nation) or position.enemies(space, nation)
        if position.phase is not TurnPhase.COMBAT_MOVE:
            if is_hostile:
                raise position.refusal("a non-combat move cannot cross hostile land.", space)
        elif is_hostile or position.turn.taken >> space & 1:
            _expect_blitz(position, pieces, space)
    expect_entry(position, path[-1])


def expect_entry(position: MapPosition, space: int) -> None:
    """Land units end a move here."""
    nation, is_neutral = position.nation, position.owners[space] == position.atlas.nobody
    if position.phase is TurnPhase.COMBAT_MOVE:
        if is_neutral:
            expect_neutrals_open(position, [space])
    elif is_neutral and leans_to(position, space, nation):
        return
    elif position.is_hostile_land(space, nation):
        raise position.refusal("a non-combat move cannot end in hostile land.", space)


def enter(position: MapPosition, pieces: list[Piece], space: int, may_take: bool = True) -> None:
    """What follows when land units come into a territory."""
    atlas, nation = position.atlas, position.nation
    is_hostile = position.is_hostile_land(space, nation)
    is_neutral = position.owners[space] == atlas.nobody
    if position.phase is not TurnPhase.COMBAT_MOVE:
        if is_neutral:
            win_over(position, space, nation)
            _halt(pieces)
        return
    enemies = position.enemies(space, nation)
    if not (is_hostile or enemies):
        return
    if is_neutral:
        violate(position, space, nation)
    if is_neutral or not _can_blitz(position, pieces, enemies):
        _halt(pieces)
    is_defended = any(position.traits(enemy).fights for enemy in enemies)
    has_fighters = any(position.traits(piece).fights for piece in pieces)
    if may_take and is_hostile and has_fighters and not is_defended:
        capture(position, space, nation)


def expect_drop(
    position: MapPosition,
    jumpers: list[Piece],
    aircraft: list[Piece],
    path: Sequence[int],
    route: str,
) -> None:
    atlas, nation, start = position.atlas, position.nation, path[0]
    if route not in position.game.routes or not position.game.routes[route].airborne:
        raise position.refusal(f"{route!r} is no route by which units are dropped.", start)
    is_hostile = position.is_hostile_land(path[-1], nation)
    if position.phase is not TurnPhase.COMBAT_MOVE or not is_hostile:
        raise position.refusal("units are dropped only on hostile land, to attack it.", path[-1])
    if any(piece.moved or piece.aboard for piece in (*jumpers, *aircraft)):
        raise position.refusal("a drop is the whole move of all who take part.", start)
    bases = Counter(base.kind for base in position.facilities(start, nation))
    company = bases + Counter(piece.kind for piece in aircraft)
    earlier = 0 if aircraft else position.turn.dropped[route, start]
    for piece in jumpers:
        passage = passage_for(position, piece, route, company, "attacker", path[-1])
        name = atlas.kind_name(piece.kind)
        if not passage.is_open:
            raise position.refusal(f"no rule lets {name} be dropped from here.", start)
        if len(path) - 1 > (piece.reach if passage.reach is None else passage.reach):
            raise position.refusal(f"this is too far to drop {name}.", path[-1])
        if passage.capacity is not None and earlier + len(jumpers) > passage.capacity:
            raise position.refusal(f"only {passage.capacity} can be dropped from here so.", start)
    expect_entry(position, path[-1])


def _expect_blitz(position: MapPosition, pieces: list[Piece], space: int) -> None:
    if position.owners[space] == position.atlas.nobody or position.turn.tolls_paid >> space & 1:
        raise position.refusal("land units stop when they enter a neutral territory.", space)
    enemies = position.enemies(space, position.nation)
    if not _can_blitz(position, pieces, enemies):
        is_own = position.stances[position.nation][position.owners[space]] == ALLIED
        place = "land taken in this phase" if is_own and not enemies else "hostile land"
        reason = f"these units must stop in {place}, as they cannot all blitz through it."
        raise position.refusal(reason, space)


def _can_blitz(position: MapPosition, pieces: list[Piece], enemies: list[Piece]) -> bool:
    spare = [piece for piece in pieces if position.traits(piece).blitzes]
    for piece in pieces:
        traits = position.traits(piece)
        if any(e.kind not in traits.blitzes_past or position.traits(e).fights for e in enemies):
            return False
        if not traits.blitzes:
            escort = next((other for other in spare if other.kind in traits.blitz_escorts), None)
            if escort is None:
                return False
            spare.remove(escort)
    return True


def _halt(pieces: list[Piece]) -> None:
    for piece in pieces:
        piece.done = True
