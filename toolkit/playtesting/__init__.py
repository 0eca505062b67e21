"""What a designer's own log of real games shows."""

from toolkit.playtesting.result import Playtests, playtests, playtests_in

__all__ = ["Playtests", "playtests", "playtests_in"]
