"""The nations as the game starts, and in later rounds if none of them has done anything."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace

from toolkit.cache import PerObject
from toolkit.rules.evaluate.dependencies import reads
from toolkit.rules.model.conditions import ALWAYS
from toolkit.rules.model.effects.research import Grant
from toolkit.rules.model.game import Game
from toolkit.rules.state.active_effects import effects_of
from toolkit.rules.state.nation import Abroad, NationState, usable_levels
from toolkit.rules.tech_levels import Levels, holding_ids

_States = dict[str, NationState]

_STARTS = PerObject[int, _States](objects=16, size=32)


def starting_state(
    game: Game,
    nation: str | None,
    has: Iterable[str] | None = None,
    game_round: int = 1,
    *,
    army: Mapping[str, float] | None = None,
    counters: Mapping[str, float] | None = None,
    objectives: Mapping[str, float] | None = None,
    others_have: Iterable[str] | None = None,
) -> NationState:
    """A nation, or nobody in particular, as its turn begins. What is given replaces its own."""
    states = _STARTS.get(game, game_round, lambda: _idle_until(game, game_round))
    if nation is None:
        usual = NationState(game, game_round=game_round, objectives=_met(game, states))
        usual = replace(usual, abroad=_abroad(states, None))
    else:
        usual = states[nation]
    if has is None and army is None and others_have is None and not counters and not objectives:
        return usual if nation else _with_earlier_grants(usual)
    abroad = usual.abroad
    if others_have is not None:
        theirs = starting_state(game, None, others_have).held
        abroad = Abroad(dict.fromkeys(abroad.by_nation or [""], theirs))
    state = replace(
        usual,
        held=_written_levels(game, nation) if has is None else usable_levels(game, has),
        army=usual.army if army is None else army,
        counters=counters or {},
        objectives={**usual.objectives, **(objectives or {})},
        abroad=abroad,
        is_stated=has is not None,
    )
    return state.with_grants() if state.is_stated else _with_earlier_grants(state)


def held(game: Game, nation: str | None, has: Iterable[str] | None = None) -> Levels:
    """What a nation holds at the start, or with exactly `has`; grants included."""
    return starting_state(game, nation, has).held


def _idle_until(game: Game, last: int) -> _States:
    states = _set_up(game)
    for game_round in _rounds_that_count(game, last)[1:]:
        met = _met(game, {key: replace(s, game_round=game_round) for key, s in states.items()})
        for nation, state in states.items():  # in turn order, so each sees what the earlier gained
            now = replace(state, game_round=game_round, objectives=met)
            states[nation] = replace(now, abroad=_abroad(states, nation)).with_grants()
    return states


def _set_up(game: Game) -> _States:
    """Grants that ask about other nations wait for those that do not, and may set off more."""
    at_home = [
        grant
        for grant in effects_of(game, Grant)
        if grant.effect.when is ALWAYS
        or reads(grant.effect).figures.isdisjoint(("others", "objectives"))
    ]
    states = {key: state.with_grants(at_home) for key, state in _as_written(game).items()}
    while True:
        states = {key: replace(state, abroad=_abroad(states, key)) for key, state in states.items()}
        if met := _met(game, states):
            states = {key: replace(state, objectives=met) for key, state in states.items()}
        granted = {key: state.with_grants() for key, state in states.items()}
        if all(granted[key] is state for key, state in states.items()):
            return states
        states = granted


def _as_written(game: Game) -> _States:
    land: dict[str | None, set[str]] = {}
    # A stated army includes the forces in the territories.
    forces = {key: Counter[str]() for key, nation in game.nations.items() if not nation.army}
    for name, territory in game.territories.items():
        land.setdefault(territory.owner, set()).add(name)
        for nation in territory.forces:
            if nation in forces:
                forces[nation].update(territory.forces[nation])
    sites: dict[str | None, list[tuple[str, int]]] = {}
    for site in game.sites.values():
        sites.setdefault(site.owner, []).extend([(site.asset, site.level)] * site.count)
    return {
        key: NationState(
            game,
            key,
            _written_levels(game, key),
            army=nation.army or dict(forces[key]),
            territories=frozenset(land.get(key, ())),
            sites=tuple(sites.get(key, ())),
        )
        for key, nation in game.nations.items()
    }


def _written_levels(game: Game, nation: str | None) -> Levels:
    if nation is None:
        return {}
    entry = game.nations[nation]
    return usable_levels(game, [*entry.has, *holding_ids(game, entry.levels)])


def _with_earlier_grants(state: NationState) -> NationState:
    """What was granted in an earlier round is kept."""
    for game_round in _rounds_that_count(state.game, state.game_round):
        state = replace(state, game_round=game_round).with_grants()
    return state


def _rounds_that_count(game: Game, last: int) -> list[int]:
    """The first and the last round, and those between if a grant could come in any."""
    conditions = [grant.effect.when for grant in effects_of(game, Grant)] if last > 2 else []
    read = reads(*conditions)
    may_change = read.turning_points or "game_round" in read or "objectives" in read
    return list(range(1, last + 1)) if may_change else sorted({1, last})


def _abroad(states: _States, nation: str | None) -> Abroad:
    return Abroad({other: state.held for other, state in states.items() if other != nation})


def _met(game: Game, states: _States) -> dict[str, float]:
    """The number of objectives that each nation meets."""
    met: dict[str, float] = {}
    for objective in game.objectives.values():
        if objective.enabled and objective.met:
            times = states[objective.nation].times_met(objective)
            met[objective.nation] = met.get(objective.nation, 0) + times
    return met
