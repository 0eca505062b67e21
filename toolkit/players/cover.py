"""The fewest defenders that make a space about as safe as all within reach would."""

from typing import NamedTuple

from toolkit.game.position import Piece
from toolkit.players.odds import Host
from toolkit.players.outlook import Outlook


class Cover(NamedTuple):
    pieces: list[Piece]
    risk: float


def cover(
    outlook: Outlook, space: int, base: Host, ready: list[Piece], cargo: float = 0, without: int = 0
) -> Cover:
    """`base` is there in any case. The `ready` are taken in their order, and each has its price."""
    alone = outlook.risk(space, base, without, cargo)
    if not (alone and ready):
        return Cover([], alone)
    hosts, prices = [base], [0.0]
    for piece in ready:
        hosts.append(hosts[-1] + outlook.host(piece))
        prices.append(prices[-1] + outlook.weights.effort * outlook.cost(piece))

    def burden(count: int) -> float:
        return outlook.risk(space, hosts[count], without, cargo) + prices[count]

    # Too few only add to the loss, so the search starts from all and halves its way down.
    low, high = 0, len(ready)
    enough = burden(high)
    if enough >= alone:
        high = 1 if burden(1) < alone else 0
    while high - low > 1:
        middle = (low + high) // 2
        if (tried := burden(middle)) <= enough:
            high, enough = middle, tried
        else:
            low = middle
    return Cover(ready[:high], burden(high) - prices[high])
