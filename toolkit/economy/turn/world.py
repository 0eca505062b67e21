"""All the nations of a game in play: their accounts, the board, and the present round."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any, TypeVar

from toolkit.economy.schedule import Schedule
from toolkit.economy.state.board import Board
from toolkit.economy.state.drawn_techs import interchangeable
from toolkit.economy.state.nation_rules import NationRules
from toolkit.economy.state.position import Outcome, Position
from toolkit.economy.state.treasury import Account, Overspent
from toolkit.economy.turn import sites
from toolkit.economy.turn.context import Notes, TurnContext
from toolkit.rules import Ruleset
from toolkit.rules.describe.labels import label
from toolkit.rules.internal import game_of
from toolkit.rules.model.effects.research import ResearchPrice
from toolkit.rules.state.nation import Abroad
from toolkit.rules.tech_levels import Levels

H = TypeVar("H")

_UNSEEN = Abroad()


class World:
    def __init__(self, rules: Ruleset, schedule: Schedule) -> None:
        self.rules, self.game, self.schedule = rules, game_of(rules), schedule
        self.notes, self.board, self.round = Notes(), Board(self.game), 1
        self.met: dict[str, int] = {}
        books = [NationRules(rules, key, schedule.turns(key)) for key in self.game.nations]
        alike = interchangeable(books, schedule)
        for rulebook in books:
            rulebook.equivalent_techs = alike.get(rulebook.nation, ())
        self.accounts = {b.nation: Account(b, self.notes, first_position(b)) for b in books}

    def name(self, nation: str) -> str:
        return label(self.game, "nations", nation)

    def context(self, nation: str) -> TurnContext:
        turn, rulebook = self.schedule.turn(nation, self.round), self.accounts[nation].rulebook
        looks_abroad = nation in self._watch_others or (turn.research and nation in self.spies)
        return TurnContext(
            rulebook,
            self.schedule,
            self.notes,
            self.round,
            turn,
            self.board.territories[nation],
            self.board.land(nation),
            self.board.capital_lost,
            self.met,
            self.holdings_abroad(nation) if looks_abroad or turn.copies else _UNSEEN,
        )

    def order(
        self,
        context: TurnContext,
        field: str,
        step: Callable[[TurnContext, Position], Sequence[Outcome]],
    ) -> None:
        """Carry out the order in one field of a turn, if it can be paid for."""
        try:
            self.accounts[context.nation].apply(lambda position: step(context, position))
        except Overspent as error:
            raise context.refuse(field, f"{error} Spend less, or do it later.") from None

    def receive(
        self, nation: str, chances: Mapping[H, float], step: Callable[[H, Position], Outcome]
    ) -> None:
        """Let something happen to a nation that does not depend on its own dice."""
        self.accounts[nation].apply(
            lambda position: [
                step(value, position)._replace(chance=chance) for value, chance in chances.items()
            ]
        )

    def note_shared_luck(self, cases: Mapping[Any, float], giver: str, taker: str) -> None:
        if len(cases) > 1:
            self.notes.approximate(
                f"what the dice of {self.name(giver)} do to {self.name(taker)} is drawn afresh"
            )

    def holdings_abroad(self, nation: str) -> Abroad:
        others = [other for other in self.accounts if other != nation]
        return Abroad({other: self.likely_holdings(other) for other in others})

    def likely_holdings(self, nation: str) -> Levels:
        """Each tech at the highest level that a nation holds with a chance of a half or more."""
        cases = self.accounts[nation].chances(lambda position: position.held)
        if len(cases) == 1:
            return dict(next(iter(cases)))
        self.notes.approximate(
            f"others take {self.name(nation)} to hold a tech once that is as likely as not"
        )
        chances: dict[tuple[str, int], float] = {}
        for holdings, chance in cases.items():
            for tech, top in holdings:
                for level in range(1, top + 1):
                    chances[tech, level] = chances.get((tech, level), 0) + chance
        return dict(sorted(holding for holding, chance in chances.items() if chance >= 0.5))

    def judge_objectives(self) -> None:
        """Find how many times each objective is met just now."""
        met = {
            key: self._times_met(key) for key, goal in self.game.objectives.items() if goal.enabled
        }
        self.met = {key: times for key, times in met.items() if times}

    def _times_met(self, key: str) -> int:
        objective = self.game.objectives[key]
        stated = self.schedule.turn(objective.nation, self.round).objectives.get(key)
        if stated is not None:
            return stated
        account = self.accounts[objective.nation]
        if isinstance(objective.met, int | float):
            return account.rulebook.first.times_met(objective)
        context = self.context(objective.nation)
        return account.likeliest(
            lambda position: context.state(position, "income").times_met(objective),
            f"whether {label(self.game, 'objectives', key)} is met",
        )

    @cached_property
    def _watch_others(self) -> set[str]:
        return {key for key, a in self.accounts.items() if "others" in a.rulebook.everything_read}

    @cached_property
    def spies(self) -> set[str]:
        """The nations for which a tech is cheaper once another holds it."""
        return {
            nation
            for nation, account in self.accounts.items()
            if any(a.effect.known_to_others for a in account.rulebook.all(ResearchPrice))
        }


def first_position(rulebook: NationRules) -> Position:
    game, levels = rulebook.game, frozenset(rulebook.first.held.items())
    own = [key for key, site in game.sites.items() if site.owner == rulebook.nation]
    places = [place for key in own for place in sites.places_of(game, key)]
    return sites.with_places(Position(levels, levels), places)
