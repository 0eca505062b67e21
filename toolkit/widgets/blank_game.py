"""The least that makes a game, to start one's own from."""

from importlib.resources import files

from toolkit.rules import Ruleset
from toolkit.rules.io.loading import from_bytes


def blank_game() -> Ruleset:
    return from_bytes((files("toolkit.widgets") / "blank_game.yaml").read_bytes(), "my-game.yaml")
