"""How far pieces may move: by their own move, from a base, by a route, or with an escort."""

from collections import Counter
from collections.abc import Sequence

from toolkit.cache import PerObject
from toolkit.game.atlas import SEA
from toolkit.game.orders import TurnPhase
from toolkit.game.position import MapPosition, Piece
from toolkit.rules.evaluate.facts import Facts
from toolkit.rules.state.routes import escorted, move_of

_MOVES = PerObject[tuple[object, ...], int](objects=64, size=1024)


def note_company(position: MapPosition) -> None:
    """As a turn begins, remember who starts together wherever a rule asks."""
    turn = position.turn
    for piece in turn.active:
        if position.abilities[piece.owner].moves_vary:
            turn.company.setdefault(piece.at, Counter())[piece.kind] += 1


def set_reach(position: MapPosition, pieces: Sequence[Piece]) -> None:
    known: dict[tuple[int, int, int], int] = {}
    for piece in pieces:
        abilities = position.abilities[piece.owner]
        if piece.kind not in abilities.moves_vary:
            piece.reach = abilities.traits[piece.kind].move
            continue
        if (key := (piece.owner, piece.kind, piece.started)) not in known:
            known[key] = _reach(position, piece, None)
        piece.reach = known[key]


def expect_in_reach(position: MapPosition, pieces: list[Piece], path: Sequence[int]) -> None:
    steps = len(path) - 1
    short = [piece for piece in pieces if piece.moved + steps > piece.reach]
    if not short:
        return
    route = _route_taken(position, path)
    if route:
        short = [p for p in short if p.moved + steps > _reach(position, p, route)]
    groups = Counter((piece.owner, piece.kind, piece.moved) for piece in short)
    helped: dict[tuple[str, str], int] = {}
    for (owner, kind, moved), count in groups.items():
        abilities, atlas = position.abilities[owner], position.atlas
        first = next(p for p in short if (p.owner, p.kind, p.moved) == (owner, kind, moved))
        party = Counter(p.kind for p in pieces if p.owner == owner and p.started == first.started)
        facts = _facts(position, first, party + _bases(position, first), route)
        effects = [*abilities.stat_changes, *abilities.escorts]
        missing = moved + steps - move_of(atlas.kind_ids[kind], facts, effects)
        if (
            first.done
            or escorted(atlas.kind_ids[kind], count, missing, facts, effects, helped) < count
        ):
            left = max(0, first.reach - moved)
            reason = f"{atlas.kind_name(kind)} has {left} of its move left, and this takes {steps}."
            raise position.refusal(reason, path[0])


def _route_taken(position: MapPosition, path: Sequence[int]) -> str | None:
    """The first route that a path follows, by passing the units that mark it."""
    atlas = position.atlas
    for key, route in position.game.routes.items():
        if route.past:
            marks = atlas.kinds(route.past)
            for space in path[1:]:
                bases = position.facilities(space, position.nation, atlas.is_sea[space])
                if any(base.kind in marks for base in bases):
                    return key
    return None


def _bases(position: MapPosition, piece: Piece) -> Counter[int]:
    is_ship = position.atlas.domain[piece.kind] == SEA
    return Counter(base.kind for base in position.facilities(piece.started, piece.owner, is_ship))


def _reach(position: MapPosition, piece: Piece, route: str | None) -> int:
    abilities = position.abilities[piece.owner]
    asked = abilities.moves_vary.get(piece.kind, ())
    mobile = position.turn.company.get(piece.started, {}).items()
    company = Counter({kind: n for kind, n in mobile if abilities.traits[kind].move})
    company = Counter({k: n for k, n in (company + _bases(position, piece)).items() if k in asked})

    def work_out() -> int:
        facts = _facts(position, piece, company, route)
        had = [c for c in abilities.stat_changes if c.this is None or c.this in facts.units]
        return int(move_of(position.atlas.kind_ids[piece.kind], facts, had))

    place = position.atlas.places[piece.started]
    key = piece.kind, route, position.phase, place.sea, place.tags, frozenset(company.items())
    return _MOVES.get(abilities, key, work_out)


def _facts(position: MapPosition, piece: Piece, company: Counter[int], route: str | None) -> Facts:
    """A combat move is made as an attacker, and any other as a defender."""
    atlas = position.atlas
    return position.abilities[piece.owner].facts._replace(
        units={atlas.kind_ids[kind]: count for kind, count in company.items()},
        side="attacker" if position.phase is TurnPhase.COMBAT_MOVE else "defender",
        domain="sea" if atlas.is_sea[piece.started] else "land",
        tags=atlas.places[piece.started].tags,
        route=route,
    )
