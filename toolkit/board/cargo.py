"""Whether the units in a sea zone can carry one another."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache

from toolkit.rules.evaluate.selectors import selects
from toolkit.rules.model.game import Game
from toolkit.rules.state.start import starting_state
from toolkit.rules.state.unit_stats import printed

Force = Mapping[tuple[str | None, str], int]
"""The number of units, by owner and kind."""

_MOST_SEARCHED = 60
"""More cargo than this is judged by its total size alone."""


def uncarried(game: Game, force: Force) -> list[str]:
    """The kinds of unit that are no ships, and of which some find no room aboard."""
    stats = {key: starting_state(game, key[0]).unit(key[1]).stats for key in force}
    waiting = {key: n for key, n in force.items() if n and game.units[key[1]].domain != "sea"}
    left_over = []
    for hold in game.holds.values():
        cargo = [
            key for key in waiting if stats[key][hold.size] and selects(game, hold.cargo, key[1])
        ]
        sizes, rooms = Counter[float](), Counter[float]()
        for key in cargo:
            sizes[stats[key][hold.size]] += waiting.pop(key)
        for key, count in force.items():
            if stats[key][hold.capacity]:
                rooms[stats[key][hold.capacity]] += count
        if not fits(sizes, rooms):
            left_over += cargo
    return list(dict.fromkeys(unit for _, unit in (*left_over, *waiting)))


def without_a_size(game: Game) -> dict[str, str]:
    """The mobile land units that a hold is meant for but cannot take, with the stat they lack."""
    lacking = {}
    for key, unit in game.units.items():
        sizes = [hold.size for hold in game.holds.values() if selects(game, hold.cargo, key)]
        stats = printed(game, key, None).stats
        if sizes and unit.domain == "land" and unit.move and not any(map(stats.get, sizes)):
            lacking[key] = sizes[0]
    return lacking


def fits(sizes: Counter[float], rooms: Counter[float]) -> bool:
    """Whether so many units of each size go into so many of each room. None is split in two."""
    if not sizes:
        return True
    if _total(sizes) > _total(rooms) or max(sizes) > max(rooms):
        return False
    if sizes.total() > _MOST_SEARCHED:
        return True
    largest_first = sorted(sizes.elements(), reverse=True)

    @cache
    def stows(done: int, free: tuple[float, ...]) -> bool:
        if done == len(largest_first):
            return True
        size = largest_first[done]
        return any(stows(done + 1, _used(free, room, size)) for room in set(free) if room >= size)

    roomiest = [
        room
        for room in sorted(rooms, reverse=True)
        for _ in range(min(rooms[room], len(largest_first)))
    ]
    return stows(0, tuple(sorted(roomiest[: len(largest_first)])))


def _total(amounts: Counter[float]) -> float:
    return sum(amount * count for amount, count in amounts.items())


def _used(free: Sequence[float], room: float, size: float) -> tuple[float, ...]:
    left = list(free)
    left[left.index(room)] = room - size
    return tuple(sorted(left))
