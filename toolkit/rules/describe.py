"""Effects in plain words."""

from toolkit.rules.addresses import dump
from toolkit.rules.model.effect import BaseEffect
from toolkit.rules.model.game import Game


def label(game: Game, section: str, key: str) -> str:
    """What pages call an entry: its name, or else its id."""
    return getattr(getattr(game, section).get(key), "name", "") or key


def describe_effect(game: Game, effect: BaseEffect, this: str | None = None) -> str:
    """One sentence. `this` is the unit whose ability it is."""
    return str(dump(effect))


def describe(game: Game, path: tuple[str, ...]) -> str:
    """The entry or effect at a path, in a few sentences."""
    raise NotImplementedError
