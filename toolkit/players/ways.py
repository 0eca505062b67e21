"""Where a piece can get to in this phase, and by which path."""

from typing import NamedTuple

from toolkit.game.atlas import AIR, LAND, Spaces, as_spaces, spaces_in
from toolkit.game.moving.borders import neutral_land, open_to, shut_lock
from toolkit.game.moving.sea import is_stopped
from toolkit.game.orders import TurnPhase
from toolkit.game.position import Piece
from toolkit.players.outlook import Outlook


class Terrain(NamedTuple):
    """The map as one kind of unit finds it."""

    around: list[Spaces]
    through: Spaces
    """Where it need not stop."""
    ends: Spaces


class Ways:
    def __init__(self, outlook: Outlook) -> None:
        self._outlook, self._position, self._atlas = outlook, outlook.position, outlook.atlas
        self._is_combat = self._position.phase is not TurnPhase.NONCOMBAT_MOVE
        self._terrains: dict[tuple[int, int], Terrain] = {}
        self._rings: dict[tuple[int, int, int, int], list[Spaces]] = {}

    def rings(
        self, piece: Piece, start: int | None = None, steps: int | None = None
    ) -> list[Spaces]:
        """The spaces within 0, 1, 2 and more steps: by default from here, as far as it can."""
        start = piece.at if start is None else start
        steps = (0 if piece.done else piece.reach - piece.moved) if steps is None else steps
        key = piece.owner, piece.kind, start, steps
        found = self._rings.get(key)
        if found is None:
            found = self._rings[key] = self._spread(piece, start, steps)
        return found

    def reach(self, piece: Piece, start: int | None = None, steps: int | None = None) -> Spaces:
        """Where it may end a move."""
        return self.rings(piece, start, steps)[-1] & self.terrain(piece).ends

    def path(self, piece: Piece, end: int) -> tuple[int, ...]:
        """One of the shortest. Aircraft avoid enemy land, and blitzing units seek it."""
        rings, terrain = self.rings(piece), self.terrain(piece)
        length = next(n for n, ring in enumerate(rings) if ring >> end & 1)
        theirs, path = self._outlook.theirs, [end]
        liked = theirs if self._atlas.domain[piece.kind] == LAND else ~self._outlook.with_enemies
        for before in reversed(range(length)):
            choices = (
                terrain.around[path[-1]] & rings[before] & terrain.through if before else rings[0]
            )
            choices = choices & liked or choices
            path.append((choices & -choices).bit_length() - 1)
        return tuple(reversed(path))

    def terrain(self, piece: Piece) -> Terrain:
        key = piece.owner, piece.kind
        if key not in self._terrains:
            self._terrains[key] = self._survey(piece)
        return self._terrains[key]

    def _spread(self, piece: Piece, start: int, steps: int) -> list[Spaces]:
        around, through, ends = self.terrain(piece)
        if self._atlas.domain[piece.kind] == AIR and around is self._atlas.around:
            return self._atlas.rings(start, through)[: max(0, steps) + 1]
        rings, edge = [1 << start], around[start]
        for _ in range(steps):
            edge &= (through | ends) & ~rings[-1]
            rings.append(rings[-1] | edge)
            onward, edge = edge & through, 0
            while onward:
                lowest = onward & -onward
                edge, onward = edge | around[lowest.bit_length() - 1], onward ^ lowest
        return rings

    def _survey(self, piece: Piece) -> Terrain:
        position, atlas, outlook = self._position, self._atlas, self._outlook
        traits, around = position.traits(piece), atlas.around
        for one, other in atlas.locks:
            if shut_lock(position, (one, other), piece.kind):
                around = list(around)
                around[one] &= ~(1 << other)
        allowed = open_to(position, piece.owner, traits) & ~neutral_land(position)
        if traits.non_combat and self._is_combat:
            return Terrain(around, 0, 0)
        if traits.domain == AIR:
            return Terrain(around, allowed, allowed)
        if traits.domain == LAND:
            safe = outlook.ours & ~outlook.with_enemies
            if not self._is_combat:
                friends = self._leaning(piece, is_ours=True)
                return Terrain(around, allowed & safe, (allowed & safe) | friends)
            empty = outlook.theirs & ~outlook.with_enemies if traits.blitzes else 0
            through = (safe & ~position.turn.taken) | empty
            ends = allowed & (outlook.ours | outlook.theirs) | self._prey(piece)
            return Terrain(around, allowed & through, ends)
        stops = outlook.blocked
        if traits.slips:
            zones = spaces_in(outlook.with_enemies & atlas.sea)
            stops = as_spaces(zone for zone in zones if is_stopped(position, piece, zone))
        ends = atlas.sea if self._is_combat else atlas.sea & ~outlook.blocked
        return Terrain(around, allowed & atlas.sea & ~stops, allowed & ends)

    def _prey(self, piece: Piece) -> Spaces:
        """Neutrals that lean to the enemy may be attacked without turning the others."""
        rules = self._atlas.game.turn
        is_barred = rules.neutrals == "closed" or rules.neutral_toll
        return 0 if is_barred else self._leaning(piece, is_ours=False)

    def _leaning(self, piece: Piece, is_ours: bool) -> Spaces:
        position, team = self._position, self._atlas.team[piece.owner]
        spaces = as_spaces(n for n, to in position.leans.items() if (to == team) == is_ours)
        return spaces & neutral_land(position) & position.traits(piece).allowed
