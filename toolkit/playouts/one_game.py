"""One game between computer players, and the figures that are kept of it."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from toolkit.economy.turn.conquest import PLUNDER
from toolkit.game.atlas import atlas_of
from toolkit.game.books import library_of
from toolkit.game.match import Match
from toolkit.game.orders import IllegalOrder, Order, TurnPhase
from toolkit.game.position import OFF_MAP, MapPosition
from toolkit.game.record import BattleRecord
from toolkit.players.player import Player
from toolkit.players.weights import SKILLS
from toolkit.playouts.terms import skill_of
from toolkit.rules import Ruleset
from toolkit.rules.model.balance import Playout
from toolkit.rules.state.unit_stats import value_of

JUDGED, DRAWN, FAILED = "judged", "draw", "failed"
LAND_WEIGHT = 3
"""In judging a game, land counts for so many rounds of its income."""
ARMY, LAND = 0, 1
"""Figures beside the incomes, which go by their resource. No id can be taken for these."""

_NOT_INCOME = {PLUNDER, "repairs", "neutral toll", "refund", *(phase.value for phase in TurnPhase)}
_GAMES_OF_A_SEED = 1 << 20

Figure = str | int


class Ending(NamedTuple):
    game: int
    winners: tuple[str, ...]
    """Several share a draw, and a game that failed has none."""
    how: str
    """The id of a victory, or else one of the three words above."""
    rounds: int
    is_outright: bool = False
    fault: str = ""


class GameLog(NamedTuple):
    """Nations, units and spaces go by their ids."""

    ending: Ending
    figures: dict[tuple[int, str, Figure], float]
    """By round and nation. Once the game is over, its last figures stand."""
    bought: Counter[tuple[int, str, str]]
    """By round, nation and unit."""
    researched: Counter[tuple[str, str]]
    """By nation and tech."""
    captures: Counter[str]
    bid: Counter[tuple[str, str, str]]
    """By territory, nation and unit."""
    refused: int = 0
    """The orders that the engine did not allow."""
    fought: tuple[tuple[BattleRecord, ...], ...] = ()
    """The battles and raids of each round, if they were asked for."""


def failure(game: int, fault: BaseException | str, rounds: int = 0) -> GameLog:
    ending = Ending(game, (), FAILED, rounds, fault=str(fault) or repr(fault))
    return GameLog(ending, {}, Counter(), Counter(), Counter(), Counter())


class _Lenient(Match):
    """Rules that nobody foresaw may mislead a player. As at a table, it takes that order back."""

    refused = 0

    def give(self, order: Order) -> None:
        try:
            super().give(order)
        except IllegalOrder:
            self.refused += 1


class Playing:
    """A game that is played as its rounds are asked for."""

    def __init__(self, rules: Ruleset, terms: Playout, game: int) -> None:
        seed = terms.seed * _GAMES_OF_A_SEED + game
        teams = atlas_of(rules).team
        players = [Player(SKILLS[skill_of(terms, team)], seed, terms.rounds) for team in teams]
        self._terms, self._game, self._match = terms, game, _Lenient(rules, players, seed)
        self.position = position = self._match.position
        self._first_land = [_land(position, nation) for nation in range(position.atlas.nobody)]
        self._first_pieces = len(position.pieces)
        self._first_held = [account.held for account in position.accounts]
        self.played = 0

    def rounds(self) -> Iterator[int]:
        """Yields as each round ends, after a round 0 in which the bids are placed."""
        self._match.place_bids(self._terms.bid)
        yield 0
        while self.played < self._terms.rounds and not self._match.winner:
            self.played += 1
            self._match.play_round()
            yield self.played

    def ending(self) -> Ending:
        if self._match.winner:
            team, victory = self._match.winner
            return Ending(self._game, (team,), victory, self.played, is_outright=True)
        strengths = _strengths(self.position, self._first_land)
        leaders = tuple(team for team, each in strengths.items() if each == max(strengths.values()))
        return Ending(self._game, leaders, JUDGED if len(leaders) == 1 else DRAWN, self.played)

    def report(self, *, with_battles: bool = False) -> GameLog:
        position, atlas = self.position, self.position.atlas
        latest: dict[tuple[str, Figure], float] = {
            (nation, resource): position.board.land(nation).get(resource, 0)
            for nation in atlas.nation_ids
            for resource in atlas.game.resources
        }
        figures: dict[tuple[int, str, Figure], float] = {}
        bid, booked, battles_so_far = Counter[tuple[str, str, str]](), 0, []
        for number in self.rounds():
            standing = _armies_and_land(position)
            if number:
                latest |= _incomes(position, booked) | standing
            else:
                bid = self._placed_by_bid()
            shown = latest if number else standing
            figures |= {(number, *key): amount for key, amount in shown.items()}
            booked = len(position.money_log)
            battles_so_far.append(len(position.fought))
        for number in range(self.played + 1, self._terms.rounds + 1):
            figures |= {(number, *key): amount for key, amount in latest.items()}
        spans = pairwise(battles_so_far) if with_battles else ()
        return GameLog(
            self.ending(),
            figures,
            _bought(position),
            self._researched(),
            Counter({atlas.space_ids[at]: n for at, n in position.captures.items()}),
            bid,
            self._match.refused,
            tuple(tuple(position.fought[first:last]) for first, last in spans),
        )

    def _placed_by_bid(self) -> Counter[tuple[str, str, str]]:
        atlas = self.position.atlas
        return Counter(
            (atlas.space_ids[piece.at], atlas.nation_ids[piece.owner], atlas.kind_ids[piece.kind])
            for piece in self.position.pieces.values()
            if piece.number >= self._first_pieces and piece.at != OFF_MAP and not piece.is_gift
        )

    def _researched(self) -> Counter[tuple[str, str]]:
        atlas, accounts = self.position.atlas, self.position.accounts
        gained = (
            (nation, tech)
            for nation, before, now in zip(
                atlas.nation_ids, self._first_held, accounts, strict=True
            )
            for tech, _ in now.held - before
            if tech in atlas.game.techs
        )
        return Counter(gained)


def play_game(rules: Ruleset, terms: Playout, game: int, with_battles: bool = False) -> GameLog:
    playing = None
    try:
        playing = Playing(rules, terms, game)
        return playing.report(with_battles=with_battles)
    except Exception as fault:  # whatever it is, the other games go on, and this one is shown
        return failure(game, fault, playing.played if playing else 0)


def _incomes(position: MapPosition, since: int) -> dict[tuple[str, Figure], float]:
    """Of the nations that have had their turn, if the game ended within the round."""
    atlas = position.atlas
    moved = atlas.nation_ids[: position.nation + 1]
    earned: dict[tuple[str, Figure], float] = {
        (nation, resource): 0 for nation in moved for resource in atlas.game.resources
    }
    for entry in position.money_log[since:]:
        key = atlas.nation_ids[entry.nation], entry.resource
        if entry.cause not in _NOT_INCOME and key in earned:
            earned[key] = round(earned[key] + entry.amount, 6)
    return earned


def _bought(position: MapPosition) -> Counter[tuple[int, str, str]]:
    atlas = position.atlas
    return Counter(
        (entry.round, atlas.nation_ids[entry.nation], atlas.kind_ids[entry.kind])
        for entry in position.unit_log
        if entry.cause == "bought"
    )


def _armies_and_land(position: MapPosition) -> dict[tuple[str, Figure], float]:
    return {
        (key, figure): measure(position, nation)
        for nation, key in enumerate(position.atlas.nation_ids)
        for figure, measure in ((ARMY, _army), (LAND, _land))
    }


def _army(position: MapPosition, nation: int) -> float:
    worth = library_of(position.atlas).rulebooks[nation].worth
    counts = zip(position.atlas.kind_ids, position.armies[nation], strict=True)
    return round(sum(count * worth(unit) for unit, count in counts if count), 6)


def _land(position: MapPosition, nation: int) -> float:
    return round(position.atlas.income_of(position.held[nation]), 6)


def _strengths(position: MapPosition, first_land: list[float]) -> dict[str, float]:
    """Units count in full, so that one added to the set-up is worth as much as one from a bid."""

    def strength(nation: int) -> float:
        conquered = _land(position, nation) - first_land[nation]
        money = value_of(position.game, position.cash[nation])
        return _army(position, nation) + money + LAND_WEIGHT * conquered

    teams = position.atlas.teams
    return {team: round(sum(map(strength, nations)), 6) for team, nations in teams.items()}
