"""Whether a position meets the tests of an objective, a victory, a truce or an effect."""

from collections.abc import Iterable, Sequence

from toolkit.cache import PerObject
from toolkit.game.atlas import Atlas, Spaces, as_spaces, spaces_in
from toolkit.game.position import ALLIED, AT_WAR, MapPosition
from toolkit.rules.model.needs import Need
from toolkit.rules.state.unit_stats import value_of

_Compiled = tuple[Need, Spaces, frozenset[int], frozenset[int]]
_COMPILED = PerObject[int, _Compiled](objects=8, size=4096)


def times_met(position: MapPosition, needs: Iterable[Need], own: Sequence[int]) -> int:
    """0 if any test fails; otherwise 1, or more where one counts `each`. `own` are the judges."""
    most = 1
    for need in needs:
        if not (times := _times(position, need, own)):
            return 0
        most = max(most, times)
    return most


def named_spaces(position: MapPosition, need: Need, own: Sequence[int]) -> Spaces:
    spaces = _compiled(position.atlas, need)[1]
    if need.own_land:
        for nation in own:
            spaces |= position.held[nation] & position.atlas.land
    return spaces


def passing(position: MapPosition, need: Need, own: Sequence[int]) -> Spaces:
    """Those of the spaces named that pass."""
    spaces, first = named_spaces(position, need, own), own[0]
    match need.holder:
        case "own":
            spaces &= sum(position.held[nation] for nation in set(own))
        case "side":
            spaces &= position.land_of(first, ALLIED)
        case "enemy":
            spaces &= position.land_of(first, AT_WAR)
        case "no_enemy":
            spaces &= ~position.land_of(first, AT_WAR)
    if not (need.present or need.absent):
        return spaces
    _, _, present, absent = _compiled(position.atlas, need)
    owners = _owners(position, need.whose, own)

    def passes(space: int) -> bool:
        kinds = {piece.kind for piece in position.stacks[space] if piece.owner in owners}
        return kinds.isdisjoint(absent) and not (need.present and kinds.isdisjoint(present))

    return as_spaces(filter(passes, spaces_in(spaces)))


def side_income(position: MapPosition, nation: int) -> float:
    atlas = position.atlas
    lands = (position.board.land(atlas.nation_ids[n]) for n in atlas.teams[atlas.team[nation]])
    return sum(value_of(position.game, land) for land in lands)


def _times(position: MapPosition, need: Need, own: Sequence[int]) -> int:
    atlas = position.atlas
    own = [atlas.nation[key] for key in need.nations] or own

    def is_at_war(keys: Iterable[str]) -> bool:
        return any(position.stances[own[0]][atlas.nation[key]] == AT_WAR for key in keys)

    if (
        not (need.from_round or 1) <= position.round <= (need.until_round or position.round)
        or (need.at_war and not is_at_war(need.at_war))
        or (need.at_peace and is_at_war(need.at_peace))
        or (need.side_income is not None and side_income(position, own[0]) < need.side_income)
        or any(_times(position, other, own) for other in need.none_of)
        or (need.any_of and not any(_times(position, other, own) for other in need.any_of))
    ):
        return 0
    times = times_met(position, need.all_of, own)
    if not (times and need.names_places):
        return times
    passed = passing(position, need, own).bit_count()
    wanted = need.at_least
    if wanted is None:
        wanted = 1 if need.each else named_spaces(position, need, own).bit_count()
    if passed < wanted:
        return 0
    return passed if need.each else times


def _owners(position: MapPosition, whose: str, own: Sequence[int]) -> set[int]:
    if whose == "own":
        return set(own)
    stance = AT_WAR if whose == "enemy" else ALLIED
    found = {nation for nation, towards in enumerate(position.stances[own[0]]) if towards == stance}
    return found.difference(own) if whose == "allies" else found


def _compiled(atlas: Atlas, need: Need) -> _Compiled:
    def compile_it() -> _Compiled:
        owners = {atlas.nation[key] for key in need.land_of}
        spaces = atlas.spaces(need.among) | (atlas.cities if need.cities else 0)
        spaces |= atlas.land & as_spaces(n for n, one in enumerate(atlas.rightful) if one in owners)
        for key in need.capitals_of:
            spaces |= atlas.capitals[atlas.nation[key]]
        # The test itself is kept, so that no other can take over its id.
        return need, spaces, atlas.kinds(need.present), atlas.kinds(need.absent)

    return _COMPILED.get(atlas, id(need), compile_it)
