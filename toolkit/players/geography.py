"""How far each space is from each other, for land units on foot and by ferry, and for ships."""

from typing import NamedTuple

import numpy as np

from toolkit.cache import Cache
from toolkit.combat.array_types import Floats
from toolkit.game.atlas import Atlas, Spaces, spaces_in

_SHORE, _SAIL = 1.6, 0.6
"""Crossing a shore and sailing a zone, in steps on land."""


class Distances(NamedTuple):
    """Each is the share of a prize's pull that is felt so far away, by space and space."""

    on_foot: Floats
    by_ferry: Floats
    by_sea: Floats
    """Land is reached from a zone beside it, and leads nowhere."""
    round_about: Floats
    """On foot too, but felt further."""


_KNOWN = Cache[tuple[object, ...], Distances](4)


def distances_of(atlas: Atlas, usable: Spaces, decay: float, breadth: float) -> Distances:
    def measure() -> Distances:
        from scipy.sparse import csgraph, csr_array  # slow to import

        borders = [(a, b) for a in spaces_in(usable) for b in spaces_in(atlas.around[a] & usable)]
        starts, ends = np.array(borders, np.int32).reshape(-1, 2).T
        is_sea = np.array(atlas.is_sea)
        wet = is_sea[starts].astype(int) + is_sea[ends]

        def pull(lengths: Floats) -> Floats:
            kept, size = lengths > 0, len(is_sea)
            graph = csr_array((lengths[kept], (starts[kept], ends[kept])), shape=(size, size))
            shares: Floats = decay ** csgraph.dijkstra(graph)
            return shares

        on_foot = pull(np.array([1, 0, 0.0])[wet])
        return Distances(
            on_foot=on_foot,
            round_about=on_foot ** (1 / breadth),
            by_ferry=pull(np.array([1, _SHORE, _SAIL])[wet]),
            by_sea=pull(np.where(is_sea[starts], _SAIL, 0)),
        )

    return _KNOWN.get((tuple(atlas.around), atlas.sea, usable, decay, breadth), measure)
