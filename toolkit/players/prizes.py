"""What each territory is worth having: income, a factory, a capital, objectives and victory."""

from collections.abc import Iterable, Iterator

from toolkit.game.atlas import spaces_in
from toolkit.game.needs import named_spaces, passing
from toolkit.game.placement import output_of
from toolkit.game.position import ALLIED, AT_WAR, MapPosition
from toolkit.players.weights import Weights
from toolkit.rules.model.needs import Need
from toolkit.rules.state.unit_stats import value_of

_FAR_FROM_VICTORY = 5


def prizes(position: MapPosition, weights: Weights) -> list[float]:
    """For the nation to move: what taking a hostile space gains, or losing another costs."""
    atlas, nation = position.atlas, position.nation
    stances = position.stances[nation]
    rounds = [
        weights.losing if stances[owner] == ALLIED else weights.taking for owner in position.owners
    ]
    worth = [value * each for value, each in zip(atlas.value, rounds, strict=True)]
    incomes = [atlas.income_of(held) for held in position.held[:-1]]
    usual = max(incomes) * 0.75

    for owner, army in enumerate(position.armies[:-1]):
        makers = [
            k for k, t in enumerate(position.abilities[owner].traits) if t.produces and army[k]
        ]
        for space in spaces_in(position.held[owner] if makers else 0):
            for piece in position.stacks[space]:
                if piece.kind in makers:
                    output = min(output_of(position, piece), atlas.value[space] + 2)
                    worth[space] += weights.factory * output
    for seated, capitals in enumerate(atlas.capitals):
        seat = weights.capital * (incomes[seated] + usual / 4)
        loot = incomes[seated] if seated == nation else value_of(atlas.game, position.cash[seated])
        for space in spaces_in(capitals):
            is_held = position.stances[seated][position.owners[space]] == ALLIED
            worth[space] += seat + loot if is_held else seat

    for objective in atlas.game.objectives.values():
        if objective.enabled and objective.needs and not objective.once:
            pays, holder = value_of(atlas.game, objective.pays), atlas.nation[objective.nation]
            for space, share in _at_stake(position, objective.needs, [holder]):
                worth[space] += pays * share * rounds[space] * 0.6
    for victory in (way for way in atlas.game.victory.values() if way.enabled):
        for team in [victory.team] if victory.team else atlas.teams:
            for space, share in _at_stake(position, victory.needs, atlas.teams[team]):
                worth[space] += weights.victory * usual * (share**2 + weights.decisive * share**3)
    return worth


def _at_stake(
    position: MapPosition, needs: Iterable[Need], judges: list[int]
) -> Iterator[tuple[int, float]]:
    """The spaces that decide some tests, each with 1 over the number that must change hands."""
    if position.stances[position.nation][judges[0]] not in (ALLIED, AT_WAR):
        return
    for need in needs:
        yield from _at_stake(position, (*need.all_of, *need.any_of), judges)
        if not need.names_places or need.holder in (None, "enemy"):
            continue
        named, passed = named_spaces(position, need, judges), passing(position, need, judges)
        wanted = named.bit_count() if need.at_least is None else need.at_least
        missing = wanted - passed.bit_count()
        if need.each:
            yield from ((space, 1.0) for space in spaces_in(named))
        elif missing <= 0:
            yield from ((space, 1 / (1 - missing)) for space in spaces_in(passed))
        elif missing <= _FAR_FROM_VICTORY:
            yield from ((space, 1 / missing) for space in spaces_in(named & ~passed))
            yield from ((space, 1 / (missing + 1)) for space in spaces_in(passed))
