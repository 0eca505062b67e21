"""The map of a ruleset: what touches what, what is amiss, and its picture."""

from toolkit.board.result import game_map

__all__ = ["game_map"]
