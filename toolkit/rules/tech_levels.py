"""Holdings: a tech, an advantage, or one level of a track, written `<tech>-<level>`."""

from collections.abc import Iterable, Mapping

from toolkit.rules.model.game import Game
from toolkit.rules.model.techs import Rule

Levels = Mapping[str, int]
"""The level held of each tech and advantage."""


def split_level(game: Game, holding: str) -> tuple[str, int]:
    """The tech or advantage that a name stands for, and its level."""
    if holding in game.techs or holding in game.advantages:
        return holding, 1
    tech, _, level = holding.rpartition("-")
    return tech, int(level)


def holding_id(game: Game, name: str, level: int) -> str:
    """The reverse of `split_level`."""
    is_track = name in game.techs and game.techs[name].levels > 1
    return f"{name}-{level}" if is_track else name


def holding_ids(game: Game, levels: Levels) -> list[str]:
    return [holding_id(game, name, level) for name, level in levels.items() if level]


def levels_of(game: Game, holdings: Iterable[str]) -> dict[str, int]:
    """The highest level that some holdings name of each tech and advantage."""
    return highest(dict([split_level(game, holding)]) for holding in holdings)


def highest(holdings: Iterable[Levels]) -> dict[str, int]:
    """The highest level of each tech in any of several holdings."""
    levels: dict[str, int] = {}
    for holding in holdings:
        for name, level in holding.items():
            levels[name] = max(level, levels.get(name, 0))
    return levels


def has(game: Game, held: Levels, holding: str) -> bool:
    name, level = split_level(game, holding)
    return held.get(name, 0) >= level


def named_rule(game: Game, name: str) -> Rule:
    """The tech or advantage with this id."""
    return game.techs.get(name) or game.advantages[name]
