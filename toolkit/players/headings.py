"""Where units are wanted: near prizes and enemies, and on the way to the team's main goal."""

import math
from typing import NamedTuple

import numpy as np

from toolkit.combat.array_types import Floats
from toolkit.game.atlas import LAND, Spaces, as_spaces, spaces_in
from toolkit.game.position import ALLIED, AT_WAR, MapPosition
from toolkit.players.geography import Distances
from toolkit.players.weights import Weights

_FAINT = 1e-9
_NO_WAY = -20
_GREAT_PRIZE = 12
_FOOTHOLD = 0.12


class Bearings(NamedTuple):
    """By space, in steps: the higher, the nearer to where a unit is wanted."""

    troops: list[float]
    ashore: list[float]
    """For troops that have been landed, and must walk or wait for another ship."""
    ships: list[float]
    stranded: Spaces
    """The land from which the way leads over the sea."""
    remote: Spaces
    """The part of it that makes up whole continents."""


def in_steps(pull: Floats, weights: Weights) -> Floats:
    """A pull as the distance at which one unit of prize would have it."""
    return np.round(np.log(pull + _FAINT) / -math.log(weights.decay), 6)


def headings_of(
    position: MapPosition,
    weights: Weights,
    distances: Distances,
    prize: list[float],
    draws: dict[int, float],
    balance: list[float],
) -> Bearings:
    """`draws` is each space's pull beyond its prize: of enemy armies, and of friends in danger.

    A place draws less where the `balance` of arms round about it is ours already.
    """
    atlas, nation = position.atlas, position.nation
    allowed = max(traits.allowed for traits in position.abilities[nation].traits) & atlas.land
    pulls = [0.0] * len(atlas.places)
    for owner, held in enumerate(position.held[:-1]):
        if (stance := position.stances[nation][owner]) != ALLIED:
            share = 1 if stance == AT_WAR else 0.5
            for space in spaces_in(held & allowed):
                pulls[space] = share * _tempered(prize[space] + 0.5, weights)
    for space, team in position.leans.items():
        pulls[space] += prize[space] * (team == atlas.team[nation])
    for space, draw in draws.items():
        pulls[space] += draw
    unmet = np.clip(2 * (1 - np.array(balance)), 0.05, 1)
    everywhere = np.array(pulls) * unmet**weights.saturation
    on_land = everywhere * ~np.array(atlas.is_sea)
    walking = in_steps(distances.on_foot @ on_land, weights)
    sailing = in_steps(distances.by_ferry @ on_land, weights)
    fleets = in_steps(distances.by_sea @ everywhere, weights)
    stranded = as_spaces(np.flatnonzero(sailing - walking > 1.5).tolist()) & atlas.land
    remote = _far_from_the_war(position)
    troops = sailing if _has_ferries(position) else np.where(walking > _NO_WAY, walking, sailing)
    goal = _main_goal(position, distances, prize)
    if goal is not None and allowed >> goal & 1:

        def focused(steps: Floats, pulls: Floats) -> Floats:
            towards = np.maximum(_NO_WAY, in_steps(pulls, weights))
            return (1 - weights.focus) * steps + weights.focus * towards

        troops, fleets = (focused(each, distances.by_ferry[goal]) for each in (troops, fleets))
        detour = distances.by_ferry[goal] * weights.decay**weights.stranding
        walking = focused(walking, np.maximum(distances.on_foot[goal], detour))
    ashore = np.clip(walking, troops - weights.stranding, troops)
    return Bearings(troops.tolist(), ashore.tolist(), fleets.tolist(), stranded | remote, remote)


def _far_from_the_war(position: MapPosition) -> Spaces:
    """The continents of our side's capitals on which the enemy has no more than a foothold."""
    atlas, found, ours = position.atlas, 0, position.land_of(position.nation, ALLIED)
    capitals = atlas.seats & ours & atlas.land
    for continent in {atlas.rings(capital, atlas.land)[-1] for capital in spaces_in(capitals)}:
        others = continent & ~ours & ~position.held[atlas.nobody]
        if atlas.income_of(others) < _FOOTHOLD * atlas.income_of(continent & ours):
            found |= continent
    return found


def _tempered(prize: float, weights: Weights) -> float:
    """A great prize draws units from further, but not so as to drown all the small ones."""
    if prize < _GREAT_PRIZE:
        return prize
    return _GREAT_PRIZE * math.pow(prize / _GREAT_PRIZE, weights.capital_pull)


def _main_goal(position: MapPosition, distances: Distances, prize: list[float]) -> int | None:
    """The enemy's capital that the team's own are nearest to, or one of its own that has fallen."""
    atlas, stances = position.atlas, position.stances[position.nation]
    seats = [
        (n, space) for n, capitals in enumerate(atlas.capitals) for space in spaces_in(capitals)
    ]
    homes = [space for n, space in seats if stances[n] == stances[position.owners[space]] == ALLIED]
    goals = [
        space
        for _, space in seats
        if stances[position.owners[space]] != ALLIED and atlas.passable >> space & 1
    ]

    def nearness(goal: int) -> float:
        ways = distances.by_ferry[goal, homes] + distances.on_foot[goal, homes]
        return float(np.round(np.sqrt(ways).sum(), 9)) * math.sqrt(prize[goal])

    return max(goals, key=nearness, default=None) if homes else None


def _has_ferries(position: MapPosition) -> bool:
    abilities, army = position.abilities[position.nation], position.armies[position.nation]
    owned = [traits for traits, count in zip(abilities.traits, army, strict=True) if count]
    return any(traits.room[hold] for hold in abilities.holds(LAND) for traits in owned)
