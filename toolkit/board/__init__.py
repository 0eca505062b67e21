"""The map of a ruleset: what is amiss on it, and its picture."""

from toolkit.board.result import game_map

__all__ = ["game_map"]
