"""Whether a route that effects open takes a piece, how far, and how many."""

from collections import Counter

from toolkit.game.position import ALLIED, MapPosition, Piece
from toolkit.rules.evaluate.selectors import selects
from toolkit.rules.state.routes import Gate, Passage, passage
from toolkit.rules.tech_levels import highest


def passage_for(
    position: MapPosition, piece: Piece, route: str, company: Counter[int], side: str, battle: int
) -> Passage:
    """`company` are the units that rules count beside it, and `battle` is where it is bound."""
    atlas, unit = position.atlas, position.atlas.kind_ids[piece.kind]
    units = {atlas.kind_ids[kind]: count for kind, count in company.items()}
    enemies = {other.owner for other in position.enemies(battle, piece.owner)}
    enemy_holds = highest(position.abilities[owner].facts.held for owner in enemies)
    gates: dict[tuple[str, ...], Gate] = {}
    for holder in range(atlas.nobody):
        if position.stances[piece.owner][holder] != ALLIED:
            continue
        abilities = position.abilities[holder]
        for gate in abilities.gates:
            effect = gate.effect
            is_meant = effect.route == route and (effect.whose == "own") == (holder == piece.owner)
            if not is_meant or not selects(atlas.game, effect.units, unit, gate.this):
                continue
            facts = abilities.facts._replace(
                units=units,
                side=side,
                domain="sea" if atlas.is_sea[battle] else "land",
                tags=atlas.places[battle].tags,
                route=route,
                enemy_holds=enemy_holds,
            )
            if gate.this in (None, unit, *units) and gate.holds(facts):
                gates.setdefault(gate.path, (gate, gate.view(facts)))
    return passage(atlas.game.routes[route], list(gates.values()))
