"""Where the picture has each space: where the rules say, or else by its neighbours."""

import math
from collections import deque
from collections.abc import Mapping

import numpy as np

from toolkit.rules.map_graph import neighbours
from toolkit.rules.model.game import Game

Point = tuple[float, float]

_LANDMARKS = 40
_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))


def positions(game: Game, centres: Mapping[str, Point]) -> dict[str, Point]:
    touching = neighbours(game)
    placed = {key: centres[key] for key in game.territories if key in centres}
    placed |= {key: space.position for key, space in game.territories.items() if space.position}
    if not placed:
        placed = _by_distances({key: others for key, others in touching.items() if others})
    _place_the_rest(placed, touching)
    return _apart({key: placed[key] for key in game.territories}, _usual_step(placed, touching))


def _by_distances(touching: dict[str, list[str]]) -> dict[str, Point]:
    """Points whose distances are much like the numbers of moves between the spaces.

    This is multidimensional scaling against a few far-flung spaces, so it takes linear time.
    """
    names = list(touching)
    columns = [_moves_from(names[0], touching)]
    while len(columns) < min(_LANDMARKS, len(names)):
        remotest = names[int(np.min(columns, axis=0).argmax())]
        columns.append(_moves_from(remotest, touching))
    squares = np.array(columns, float).T ** 2
    centred = squares - squares.mean(axis=0) - squares.mean(axis=1)[:, None] + squares.mean()
    axes, spreads, _ = np.linalg.svd(centred, full_matrices=False)
    points = axes[:, :2] * np.sqrt(spreads[:2])
    return {name: (x, y) for name, (x, y) in zip(names, points.round(6).tolist(), strict=True)}


def _moves_from(start: str, touching: dict[str, list[str]]) -> list[int]:
    """To each space. One that cannot be reached counts as a little beyond the farthest."""
    moves, waiting = {start: 0}, deque([start])
    while waiting:
        here = waiting.popleft()
        for other in touching[here]:
            if other not in moves:
                moves[other] = moves[here] + 1
                waiting.append(other)
    beyond = max(moves.values()) + 2
    return [moves.get(name, beyond) for name in touching]


def _place_the_rest(placed: dict[str, Point], touching: dict[str, list[str]]) -> None:
    """Each goes among its neighbours. One with none in the picture goes in a row below."""
    step = _usual_step(placed, touching)
    left, bottom = min(x for x, _ in placed.values()), max(y for _, y in placed.values())
    waiting = deque(placed)
    for name in touching:
        while waiting:
            for other in touching[waiting.popleft()]:
                if other not in placed:
                    placed[other] = _among(placed, touching[other], step)
                    waiting.append(other)
        if name not in placed:
            placed[name] = left, bottom + 2 * step
            left += 2 * step
            waiting.append(name)


def _among(placed: dict[str, Point], others: list[str], step: float) -> Point:
    known = [placed[other] for other in others if other in placed]
    x, y = np.mean(known, axis=0).tolist()
    return _turned((x, y), step, len(placed)) if len(known) == 1 else (x, y)


def _apart(points: dict[str, Point], step: float) -> dict[str, Point]:
    """Spaces with the same neighbours fall on one spot, so they are fanned out around it."""
    seen: dict[Point, int] = {}
    spread = {}
    for name, point in points.items():
        spot = round(point[0] / step, 2), round(point[1] / step, 2)
        earlier = seen[spot] = seen.get(spot, -1) + 1
        spread[name] = _turned(point, 0.4 * step * math.sqrt(earlier), earlier)
    return spread


def _turned(point: Point, distance: float, turns: int) -> Point:
    angle = turns * _GOLDEN_ANGLE
    return point[0] + distance * math.cos(angle), point[1] + distance * math.sin(angle)


def _usual_step(placed: dict[str, Point], touching: dict[str, list[str]]) -> float:
    lengths = [
        math.dist(point, placed[other])
        for name, point in placed.items()
        for other in touching[name]
        if other in placed
    ]
    return (float(np.median(lengths)) if lengths else 0) or 1
