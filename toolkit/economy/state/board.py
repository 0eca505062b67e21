"""Who holds which land and whose capital has fallen, as the timetable moves on."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from toolkit.rules.map_graph import seated_in
from toolkit.rules.model.game import Game
from toolkit.rules.state.nation import allies


class Handover(NamedTuple):
    territory: str
    old: str | None
    new: str


class Conquest(NamedTuple):
    """What follows from the taking of one territory."""

    handed_over: list[Handover]
    toppled: list[str]


class Board:
    def __init__(self, game: Game) -> None:
        self._game = game
        self.holders = {key: place.owner for key, place in game.territories.items()}
        self.territories: dict[str, frozenset[str]] = {
            nation: frozenset(key for key, holder in self.holders.items() if holder == nation)
            for nation in game.nations
        }
        self._in_trust: dict[str, None] = {}
        """Territories that a liberator holds until their owner has its capital back."""
        self._land = {key: dict(nation.income) for key, nation in game.nations.items()}
        self._turns_fallen: dict[str, int] = {}

    @property
    def capital_lost(self) -> dict[str, int]:
        return {nation: max(1, turns) for nation, turns in self._turns_fallen.items()}

    def land(self, nation: str) -> dict[str, float]:
        """What a nation's territories pay."""
        return {resource: max(0, amount) for resource, amount in self._land[nation].items()}

    def are_allied(self, one: str | None, other: str | None) -> bool:
        if one is None or other is None:
            return False
        return one == other or other in allies(self._game, one)

    def begin_turn(self, nation: str) -> None:
        if nation in self._turns_fallen:
            self._turns_fallen[nation] += 1

    def fall(self, nation: str) -> None:
        self._turns_fallen[nation] = 0

    def free(self, nation: str) -> list[Handover]:
        """Its capital is back, and with it what others held for it."""
        del self._turns_fallen[nation]
        places = self._game.territories
        own = [key for key in self._in_trust if places[key].rightful_owner == nation]
        return [self._hand_over(territory, nation) for territory in own]

    def take(self, territory: str, taker: str, annexes: Callable[[str], bool]) -> Conquest:
        """`annexes` says whether the taker keeps an ally's land for itself."""
        economy, owner = self._game.economy, self._game.territories[territory].rightful_owner
        seats = seated_in(self._game, territory)
        holder, waits = taker, False
        is_an_allys = owner != taker and self.are_allied(owner, taker)
        if owner and is_an_allys and economy.liberation and not annexes(owner):
            is_exiled = owner in self._turns_fallen and economy.capital_stops_income
            waits = is_exiled and owner not in seats
            holder = taker if waits else owner
        conquest = Conquest([self._hand_over(territory, holder)], [])
        if waits:
            self._in_trust[territory] = None
        for nation in seats:
            if nation == holder and nation in self._turns_fallen:
                conquest.handed_over.extend(self.free(nation))
            elif not self.are_allied(nation, taker) and nation not in self._turns_fallen:
                self.fall(nation)
                conquest.toppled.append(nation)
        return conquest

    def gain_land(self, nation: str, pays: Mapping[str, float], times: int = 1) -> None:
        land = self._land[nation]
        for resource, amount in pays.items():
            land[resource] = land.get(resource, 0) + amount * times

    def _hand_over(self, territory: str, to: str) -> Handover:
        old, self.holders[territory] = self.holders[territory], to
        self._in_trust.pop(territory, None)
        if old is not None:
            self.territories[old] -= {territory}
            self.gain_land(old, self._pays(territory, old), -1)
        self.territories[to] |= {territory}
        self.gain_land(to, self._pays(territory, to))
        return Handover(territory, old, to)

    def _pays(self, territory: str, holder: str) -> dict[str, float]:
        place = self._game.territories[territory]
        return {
            resource: amount
            for resource, amount in place.income.items()
            if holder == place.owner or not self._game.resources[resource].native
        }
