"""A planned attack, and its parts."""

from typing import NamedTuple

from toolkit.game.position import Piece
from toolkit.players.ferries import Voyage
from toolkit.players.odds import Host


class Detachment(NamedTuple):
    """Units that join an attack together or not at all."""

    pieces: list[Piece]
    host: Host
    price: float
    progress: float = 0
    """What its change of place is worth, beside what it could have done in peace."""
    voyage: Voyage | None = None


class Attack(NamedTuple):
    target: int
    gain: float
    wins: float
    detachments: list[Detachment]
    escorts: list[Piece]
