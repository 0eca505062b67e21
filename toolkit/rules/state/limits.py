"""Bounds on the numbers that effects work out, which no declaration can hold."""

from collections.abc import Iterator
from typing import NamedTuple, get_args

from toolkit.rules.model.effects.combat import Fire
from toolkit.rules.model.game import Game
from toolkit.rules.model.units import HitPoints
from toolkit.rules.state.active_effects import effects_of
from toolkit.text.numbers import exact

MOST_DICE = 1000
"""For one unit in one shot, or one try for a tech."""
_MOST_HIT_POINTS: float = get_args(HitPoints)[1].most


class Ceiling(NamedTuple):
    stat: str
    most: float
    reason: str


def pool_ceiling(fire: Fire) -> Ceiling:
    """The highest value of a pooled shot, each point of which is a die."""
    reason = f"a unit adds at most {exact(MOST_DICE)} dice to a pool"
    return Ceiling(str(fire.value), MOST_DICE / max(1, fire.count), reason)


def ceilings(game: Game) -> Iterator[Ceiling]:
    """The stats that set the size of a battle, and how high each may go."""
    yield Ceiling("hit_points", _MOST_HIT_POINTS, f"a unit has at most {exact(_MOST_HIT_POINTS)}")
    for _, fire in effects_of(game, Fire):
        if fire.is_pooled and isinstance(fire.value, str):
            yield pool_ceiling(fire)
