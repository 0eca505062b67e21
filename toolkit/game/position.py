"""One moment of a game: who holds what, where each piece stands, and what it has done this turn."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from toolkit.economy.state.board import Board
from toolkit.economy.state.position import Cash, Position
from toolkit.game.abilities import Abilities, Traits
from toolkit.game.atlas import SEA, Atlas, Spaces
from toolkit.game.orders import IllegalOrder, TurnPhase
from toolkit.game.record import BattleRecord

ALLIED, AT_PEACE, AT_WAR = range(3)
OFF_MAP = -1


@dataclass(slots=True, eq=False)
class Piece:
    """One unit."""

    number: int
    kind: int
    owner: int
    at: int = OFF_MAP
    hits: int = 0
    damage: int = 0
    """From raids."""
    aboard: "Piece | None" = None
    """Aircraft are not tied to one carrier, so only land units have this."""
    cargo: "list[Piece]" = field(default_factory=list)
    first_owner: int | None = None
    """Who had it as the game began."""
    is_gift: bool = False
    """A free unit that waits to be placed, and needs no factory."""

    # The rest is cleared as each turn ends.
    started: int = OFF_MAP
    reach: int = 0
    """The spaces that it may move in the whole turn."""
    moved: int = 0
    came_from: int = OFF_MAP
    done: bool = False
    """It moves no further."""
    has_fought: bool = False
    has_boarded: bool = False
    is_new: bool = False
    is_dropped: bool = False
    landed_from: "Piece | None" = None
    unloaded_at: int = OFF_MAP
    raid: "tuple[str, Piece] | None" = None
    """The mission that it flies, and its target."""

    def rest(self) -> None:
        self.moved = 0
        self.came_from = self.unloaded_at = OFF_MAP
        self.done = self.has_fought = self.has_boarded = self.is_new = self.is_dropped = False
        self.landed_from = self.raid = None


class MoneyEntry(NamedTuple):
    round: int
    nation: int
    cause: str
    resource: str
    amount: float


class UnitEntry(NamedTuple):
    round: int
    nation: int
    cause: str
    kind: int
    units: int


@dataclass
class TurnMemory:
    """What has happened in this turn, beyond what the pieces remember."""

    movers: tuple[int, ...] = ()
    """The nations whose pieces move."""
    airfields: Spaces = 0
    """The land that the side held as the turn began."""
    taken: Spaces = 0
    fought_in: Spaces = 0
    tolls_paid: Spaces = 0
    active: list[Piece] = field(default_factory=list)
    """Those whose turn it is, and any others that have something to forget."""
    company: dict[int, Counter[int]] = field(default_factory=dict)
    """The kinds that stood in each space as the turn began, where a move depends on that."""
    borrowed: list[Piece] = field(default_factory=list)
    dropped: Counter[tuple[str, int]] = field(default_factory=Counter)
    """By route and starting space."""
    launches: list[tuple[str, int, Piece]] = field(default_factory=list)
    """The mission, the space and the target of each."""
    kills: Counter[int] = field(default_factory=Counter)
    """By the victims' owner."""
    placed: Counter[int] = field(default_factory=Counter)
    """By space, the new units that count against a factory."""
    has_researched: bool = False
    has_bought: bool = False


class MapPosition:
    """Commanders read it; only the engine changes it. Lists by nation end with the neutrals."""

    def __init__(self, atlas: Atlas) -> None:
        self.atlas, self.game = atlas, atlas.game
        nations = range(atlas.nobody + 1)
        self.round, self.nation, self.phase = 1, 0, TurnPhase.BID
        self.turn = TurnMemory()
        self.board = Board(atlas.game)
        """The land as the economy knows it."""
        self.owners = [atlas.number_of(place.owner) for place in atlas.places]
        self.held: list[Spaces] = [0 for _ in nations]
        for space, owner in enumerate(self.owners):
            self.held[owner] |= 1 << space
        self.leans = {n: place.leans for n, place in enumerate(atlas.places) if place.leans}
        self.stances: list[list[int]] = []
        self.truces = list(atlas.game.truces)

        self.pieces: dict[int, Piece] = {}
        self.stacks: list[list[Piece]] = [[] for _ in atlas.places]
        self.waiting: list[list[Piece]] = [[] for _ in nations]
        self.armies = [[0] * len(atlas.kind_ids) for _ in nations]
        """The number of each kind, waiting ones included."""
        self.abilities: list[Abilities] = []

        self.cash: list[Cash] = []
        self.accounts: list[Position] = []
        """Each nation's techs, sites and the like."""
        self.met: dict[str, int] = {}
        self.bid: dict[str, float] = {}
        """What each team has left to spend before the first turn."""
        self.joined: dict[int, int] = {}
        """The nations that move in an ally's turn this round, each with that ally."""
        self.uses: Counter[tuple[int, tuple[str, ...]]] = Counter()
        self.money_log: list[MoneyEntry] = []
        self.unit_log: list[UnitEntry] = []
        self.fought: list[BattleRecord] = []
        """Every battle and raid so far."""
        self.captures: Counter[int] = Counter()
        """How often each space has changed hands."""
        self._made = 0

    def traits(self, piece: Piece) -> Traits:
        return self.abilities[piece.owner].traits[piece.kind]

    def works(self, piece: Piece) -> bool:
        limit = self.abilities[piece.owner].traits[piece.kind].disabled_at
        return limit is None or piece.hits + piece.damage < limit

    def land_of(self, nation: int, stance: int) -> Spaces:
        """What is held by the nations that have this stance towards one. Neutrals are left out."""
        found, stances = 0, self.stances[nation]
        for other in range(self.atlas.nobody):
            if stances[other] == stance:
                found |= self.held[other]
        return found

    def enemies(self, space: int, nation: int) -> list[Piece]:
        """Cargo is left out."""
        stances = self.stances[nation]
        return [p for p in self.stacks[space] if stances[p.owner] == AT_WAR and p.aboard is None]

    def friends(self, space: int, nation: int) -> list[Piece]:
        stances = self.stances[nation]
        return [piece for piece in self.stacks[space] if stances[piece.owner] == ALLIED]

    def is_hostile_land(self, space: int, nation: int) -> bool:
        return not self.atlas.is_sea[space] and self.stances[nation][self.owners[space]] == AT_WAR

    def blockers(self, zone: int, nation: int) -> list[Piece]:
        """The enemy ships that cannot be sailed past."""
        stances, found = self.stances[nation], []
        for piece in self.stacks[zone]:
            if stances[piece.owner] == AT_WAR:
                traits = self.abilities[piece.owner].traits[piece.kind]
                if traits.domain == SEA and traits.fights and not traits.is_overlooked:
                    found.append(piece)
        return found

    def facilities(self, space: int, nation: int, ashore: bool = False) -> Iterator[Piece]:
        """The side's working units that never move. `ashore` adds those beside a sea zone."""
        atlas = self.atlas
        coast = [n for n in atlas.neighbours[space] if not atlas.is_sea[n]] if ashore else ()
        for place in (space, *coast):
            if not self.turn.taken >> place & 1:
                for piece in self.friends(place, nation):
                    if not self.traits(piece).move and self.works(piece):
                        yield piece

    def lookup(self, numbers: Iterable[int]) -> list[Piece]:
        listed = list(numbers)
        if not listed or len(set(listed)) < len(listed):
            raise self.refusal("an order needs some units, and each only once.")
        try:
            return [self.pieces[number] for number in listed]
        except KeyError as missing:
            raise self.refusal(f"there is no unit {missing}. It may have been lost.") from None

    def refusal(self, reason: str, space: int | None = None) -> IllegalOrder:
        moment = f"Round {self.round}, {self.atlas.nation_name(self.nation)}, {self.phase.value}"
        where = "" if space is None else f", {self.atlas.space_name(space)}"
        return IllegalOrder(f"{moment}{where}: {reason}")

    def create(self, kind: int, owner: int, cause: str, space: int = OFF_MAP) -> Piece:
        piece = self.pieces[self._made] = Piece(self._made, kind, owner, space)
        self._made += 1
        self._list_of(piece).append(piece)
        self._count(piece, cause, 1)
        return piece

    def destroy(self, piece: Piece, cause: str) -> None:
        for carried in list(piece.cargo):
            self.destroy(carried, cause)
        self.disembark(piece)
        self._list_of(piece).remove(piece)
        del self.pieces[piece.number]
        self._count(piece, cause, -1)

    def transfer(self, piece: Piece, owner: int, cause: str) -> None:
        """Give a piece on the map to another nation."""
        self._count(piece, cause, -1)
        piece.owner = owner
        self._count(piece, cause, 1)

    def put(self, piece: Piece, space: int) -> None:
        """Move a piece, and its cargo with it."""
        self._list_of(piece).remove(piece)
        self.stacks[space].append(piece)
        piece.at = space
        for carried in piece.cargo:
            self.put(carried, space)

    def embark(self, piece: Piece, ship: Piece) -> None:
        self.put(piece, ship.at)
        piece.aboard = ship
        ship.cargo.append(piece)

    def disembark(self, piece: Piece) -> None:
        if piece.aboard is not None:
            piece.aboard.cargo.remove(piece)
            piece.aboard = None

    def pay(self, nation: int, resource: str, amount: float, cause: str) -> float:
        """Add to a treasury, or take from it as much as is there. Gives the change."""
        cash = self.cash[nation]
        if amount := max(amount, -cash[resource]):
            cash[resource] = round(cash[resource] + amount, 9)
            self.money_log.append(MoneyEntry(self.round, nation, cause, resource, amount))
        return amount

    def _list_of(self, piece: Piece) -> list[Piece]:
        return self.waiting[piece.owner] if piece.at == OFF_MAP else self.stacks[piece.at]

    def _count(self, piece: Piece, cause: str, change: int) -> None:
        self.armies[piece.owner][piece.kind] += change
        self.unit_log.append(UnitEntry(self.round, piece.owner, cause, piece.kind, change))
