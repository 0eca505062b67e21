"""A plan played to its end, by nation and by team."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, reduce

from toolkit.economy.state.chances import Chances, convolve, expected
from toolkit.economy.state.treasury import Snapshot
from toolkit.economy.turn.world import World
from toolkit.rules.model.game import Game
from toolkit.rules.state.unit_stats import value_of


@dataclass(frozen=True)
class Campaign:
    world: World
    opening_income: dict[str, dict[str, float]]
    """What each nation's land and assets pay before the first turn."""
    history: dict[str, list[Snapshot]]
    """By nation: the set-up, then the end of each round."""

    @property
    def game(self) -> Game:
        return self.world.game

    @property
    def rounds(self) -> range:
        return range(1, self.world.schedule.rounds + 1)

    def snapshots(self, first: int) -> Iterator[tuple[int, str, Snapshot]]:
        """Each nation at the end of each round from the `first`, with the round and the nation."""
        for game_round in range(first, self.rounds.stop):
            for nation, history in self.history.items():
                yield game_round, nation, history[game_round]

    @cached_property
    def teams(self) -> dict[str, list[str]]:
        teams: dict[str, list[str]] = {}
        for key, nation in self.game.nations.items():
            if nation.team:
                teams.setdefault(nation.team, []).append(key)
        return teams

    @cached_property
    def rivals(self) -> tuple[str, str] | None:
        """The two teams with the highest income before the first turn, the higher first."""

        def opening(team: str) -> float:
            return sum(value_of(self.game, self.opening_income[n]) for n in self.teams[team])

        ranked = sorted(self.teams, key=opening, reverse=True)
        return (ranked[0], ranked[1]) if len(ranked) > 1 else None

    def team_chances(self, team: str, resource: str, game_round: int) -> Chances:
        return reduce(convolve, self._incomes(team, resource, game_round))

    def team_mean(self, team: str, resource: str, game_round: int) -> float:
        return sum(map(expected, self._incomes(team, resource, game_round)))

    def team_value(self, team: str, game_round: int) -> float:
        means = {key: self.team_mean(team, key, game_round) for key in self.game.resources}
        return value_of(self.game, means)

    def _incomes(self, team: str, resource: str, game_round: int) -> list[Chances]:
        return [self.history[n][game_round].outside[resource] for n in self.teams[team]]
