"""What is asked of a plan, the war around it, and how a candidate is scored."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from toolkit.economy.planning.war import Orders, War
from toolkit.economy.schedule import Schedule
from toolkit.economy.state.chances import expected
from toolkit.economy.state.position import Position
from toolkit.economy.turn.campaign import Campaign
from toolkit.economy.turn.context import TurnContext
from toolkit.economy.turn.sequence import play
from toolkit.economy.turn.world import World
from toolkit.rules import Ruleset
from toolkit.rules.internal import game_of
from toolkit.rules.map_graph import seated_in
from toolkit.rules.model.effects.economy import Drain, Transfer
from toolkit.rules.state.active_effects import Active
from toolkit.rules.tech_levels import has

MONEY_GOALS = ("income", "total_income", "army_value")
_CHOSEN = {"level", "others", "units", "assets", "asset_levels", "income"}


class TriedPlan(NamedTuple):
    """A plan, played. A higher score is better."""

    score: float
    orders: Orders
    campaign: Campaign


@dataclass
class Backdrop:
    """The nation's turns when it spends nothing. Lists run by round."""

    start: Position
    cash: dict[str, float]
    spending: list[TurnContext] = field(default_factory=list)
    collecting: list[TurnContext] = field(default_factory=list)
    windfalls: list[dict[str, float]] = field(default_factory=list)
    """What others give or take after each turn's spending, at worst."""
    is_disturbed: bool = False
    """Whether others, or the timetable, touch its money or its sites."""


class PlanningProblem:
    def __init__(
        self, rules: Ruleset, nation: str, goal: str, resource: str, around: Schedule
    ) -> None:
        self.rules, self.game, self.nation = rules, game_of(rules), nation
        self.goal, self.resource, self.rounds = goal, resource, around.rounds
        self.tech = None if goal in MONEY_GOALS else goal
        self._war = War(around, [nation])

    def trial(self, orders: Orders) -> TriedPlan:
        """Play some orders. One that cannot be carried out is a `RulesError`."""
        lacking: list[float] = []

        def watch(world: World, context: TurnContext, moment: str) -> None:
            if self.tech and moment == "ends" and context.nation == self.nation:
                chances = world.accounts[self.nation].chances(self.is_reached)
                lacking.append(chances.get(False, 0.0))

        campaign = play(self.rules, self._war.schedule({self.nation: orders}), watch)
        history = campaign.history[self.nation]
        earned = [expected(books.earned[self.resource]) for books in history[1:]]
        scores = {
            "income": earned[-1],
            "total_income": sum(earned),
            "army_value": expected(history[-1].army_value),
        }
        return TriedPlan(scores.get(self.goal, -1 - sum(lacking)), orders, campaign)

    def is_reached(self, position: Position) -> bool:
        return self.tech is not None and has(self.game, dict(position.held), self.tech)

    def backdrop(self) -> Backdrop:
        seen: dict[str, list[tuple[TurnContext, dict[str, float]]]] = {}
        starts: list[Position] = []

        def watch(world: World, context: TurnContext, moment: str) -> None:
            if context.nation == self.nation:
                account = world.accounts[self.nation]
                least = map(min, zip(*account.cash(), strict=True))
                if moment == "begins" and ("abroad" in context.rulebook.everything_read):
                    context = replace(context, abroad=world.holdings_abroad(self.nation))
                cash = dict(zip(self.game.resources, least, strict=True))
                seen.setdefault(moment, []).append((context, cash))
                starts.append(next(iter(account.cases)))

        world = play(self.rules, self._war.schedule({}), watch).world
        begins, collects, ends = ([cash for _, cash in seen[key]] for key in seen)
        windfalls = [
            {
                key: later[key] - end[key] + (before[key] - begin[key] if resource.saved else 0)
                for key, resource in self.game.resources.items()
            }
            for begin, before, end, later in zip(
                begins, collects, ends, [*begins[1:], ends[-1]], strict=True
            )
        ]
        return Backdrop(
            starts[0],
            begins[0],
            [context for context, _ in seen["begins"]],
            [context for context, _ in seen["collects"]],
            windfalls,
            self._is_disturbed(world),
        )

    def _is_disturbed(self, world: World) -> bool:
        game, nation = self.game, self.nation
        places = {site.territory for site in game.sites.values()}
        places |= {key for key in game.territories if seated_in(game, key)}
        for other, account in world.accounts.items():
            rulebook = account.rulebook
            moves: list[Active[Drain | Transfer]] = [*rulebook.all(Drain), *rulebook.all(Transfer)]
            for active in moves:
                effect = active.effect
                to = (effect.to or other) if isinstance(effect, Transfer) else None
                # One that never happened could still be set off by what the nation researches.
                is_live = active.path in rulebook.used or active.path[0] == "techs"
                is_live = is_live or bool(rulebook.reads(active).figures & _CHOSEN)
                if is_live and nation in (*(effect.payers or (other,)), to):
                    return True
            for turn in world.schedule.turns(other):
                victims = [game.raids[raid].defender.nation for raid in turn.raids]
                if nation in (*turn.give, *turn.send, *turn.captures, *victims):
                    return True
                if places & {*turn.takes} or (other == nation and turn.captures):
                    return True
        return bool(world.notes.approximations)
