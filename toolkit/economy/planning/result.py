"""The best plan for one nation or for all, in words, tables and charts."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from copy import deepcopy
from dataclasses import dataclass
from itertools import accumulate
from typing import TYPE_CHECKING, Any, NamedTuple

from toolkit import charts
from toolkit.economy.planning.problem import MONEY_GOALS
from toolkit.economy.planning.war import Orders, War
from toolkit.economy.results.charts import all_charts
from toolkit.economy.results.explain import METHOD
from toolkit.economy.results.income import Income
from toolkit.economy.state.chances import expected
from toolkit.economy.turn.campaign import Campaign
from toolkit.results import Explanation, Figures, Result, frame_of, warnings_of
from toolkit.rules.describe.labels import label, names_of
from toolkit.rules.errors import RulesError
from toolkit.rules.map_graph import has_map
from toolkit.rules.model.game import Game
from toolkit.rules.tech_levels import split_level
from toolkit.technology.terms import level_name, method
from toolkit.text.notes import Note
from toolkit.text.numbers import Measure, Scale, number, significant
from toolkit.text.words import listed, provided

if TYPE_CHECKING:
    import pandas as pd

STRENGTH = "strength"
_SECTIONS = {"build": "assets", "upgrade": "assets", "buy": "units", "rest": "units"}
_WORDS = {"rest": "spend the rest on", "upgrade": "buy levels of"}
_PRICE_TAGS = (
    "Army value adds up printed prices, so it rewards discounts and hoarding, and no factory on a "
    "map limits it. For an army that can fight, use the goal strength."
)
_FACTORIES = "Unlike other plans, this one buys no more than the starting factories can place."


class PlanFound(NamedTuple):
    goal: str
    resource: str
    war: War
    orders: Mapping[str, Orders]
    values: Mapping[str, float]
    campaign: Campaign
    doubts: tuple[str, ...]
    idle: Campaign | None = None
    """The same war with nothing spent."""
    strength: Mapping[str, list[float]] | None = None
    method: tuple[str, ...] = ()
    refusals: tuple[str, ...] = ()
    """Why some nations have no plan."""

    @property
    def is_for_a_tech(self) -> bool:
        return self.strength is None and self.goal not in MONEY_GOALS


@dataclass(frozen=True, repr=False, eq=False)
class BestPlan(Result):
    """A plan, the figure that it reaches, and whether any other could beat it."""

    _found: PlanFound

    @property
    def plan(self) -> dict[str, Any]:
        """The plan, to pass to `income` or to save under `plans`."""
        return deepcopy(self._found.war.plan(self._found.orders))

    @property
    def values(self) -> dict[str, float]:
        """The figure of the goal, by nation. For a tech it is the round, on average with dice."""
        return dict(self._found.values)

    @property
    def value(self) -> float:
        """Their sum; for a tech, the earliest."""
        values = self._found.values.values()
        return min(values) if self._found.is_for_a_tech else sum(values)

    @property
    def proven(self) -> bool:
        """Whether no other research, building, upgrades and purchases do better."""
        return not self._found.doubts

    @property
    def income(self) -> Income:
        """The plan, played."""
        return Income(self._found.campaign)

    @property
    def strength(self) -> pd.DataFrame:
        """Fighting strength by round, nation and team. Round 0 is the start."""
        if self._found.strength is None:
            raise RulesError("Only a plan for the goal strength measures it. Ask for that goal.")
        rows = [
            (game_round, nation, self._team_of(nation), amount)
            for nation, curve in self._found.strength.items()
            for game_round, amount in enumerate(curve)
        ]
        return frame_of(sorted(rows, key=lambda row: row[0]), "round", "nation", "team", "amount")

    def to_frame(self) -> pd.DataFrame:
        """The orders: `round`, `order`, `item` and `count`; for a tech, that is its dice.

        A plan for all has the `nation` first.
        """
        rows = [(nation, *row) for nation in self._found.orders for row in self._orders(nation)]
        table = frame_of(rows, "nation", "round", "order", "item", "count")
        return table if self._is_for_all else table.drop(columns="nation")

    def explain(self) -> Explanation:
        found, played = self._found, self.income.explain().sections
        proof = (
            "A mixed-integer programme found a figure that no plan can pass; this one reaches it."
            if self.proven
            else "This is the best of the plans that were tried."
        )
        plans = {
            "The plan" + provided(self._is_for_all, f" of {name}"): list(self._turns(nation))
            or ["Spend nothing: no order raises the figure."]
            for nation, name in names_of(self._game, "nations").items()
            if nation in found.orders
        }
        steps = [*(found.method or [proof]), "Gifts and conversions of units are not tried."]
        return Explanation(
            {**plans, **played, METHOD: [*steps, *played[METHOD]], "Warnings": self._warnings()}
        )

    @property
    def _game(self) -> Game:
        return self._found.campaign.game

    @property
    def _is_for_all(self) -> bool:
        return len(self._found.orders) + len(self._found.refusals) > 1

    def _team_of(self, nation: str) -> str:
        return self._game.nations[nation].team or names_of(self._game, "nations")[nation]

    def _orders(self, nation: str) -> Iterator[tuple[int, str, str, int]]:
        game = self._game
        for game_round, turn in sorted(self._found.orders[nation].items()):
            for order in ("research", "copy", *_SECTIONS):
                items = turn.get(order, {})
                for item in items:
                    count = items[item] if isinstance(items, dict) else 1
                    if order == "research" and method(game, split_level(game, item)[0]) != "price":
                        count = turn["dice"]
                    yield game_round, order, item, count

    def _turns(self, nation: str) -> Iterator[str]:
        turns: dict[int, list[str]] = {}
        for game_round, order, item, count in self._orders(nation):
            is_tech = order not in _SECTIONS
            name = self._tech(item) if is_tech else label(self._game, _SECTIONS[order], item)
            times = f" ({count} dice)" if is_tech else f" × {count}"
            phrase = f"{_WORDS.get(order, order)} {name}{provided(count > 1, times)}"
            turns.setdefault(game_round, []).append(phrase)
        return (f"Round {at}: {'; '.join(parts)}." for at, parts in turns.items())

    def _tech(self, holding: str) -> str:
        return level_name(self._game, *split_level(self._game, holding))

    def _headline(self) -> str:
        found = self._found
        if found.strength and self._is_for_all:
            teams = sorted(self._strength_by_team().items(), key=lambda pair: -pair[1][-1])
            ranking = listed([f"{team} {significant(curve[-1], 3)}" for team, curve in teams])
            last = found.war.rounds
            return f"If all arm as best they can, their strength in round {last} is: {ranking}."
        reached = [
            f"{label(self._game, 'nations', nation)}: {self._reached(value)}"
            for nation, value in found.values.items()
        ]
        verdict = "This is proven best." if self.proven else "This is the best plan found."
        return f"For {listed(reached, joint='; ')}. {verdict}"

    def _reached(self, value: float) -> str:
        found, last = self._found, self._found.war.rounds
        if found.is_for_a_tech:
            mean = provided(value % 1, f" on average, counting never as {last + 1}")
            return f"{self._tech(found.goal)} in round {number(value)}{mean}"
        return {
            "income": f"{number(value)} {found.resource} in round {last}",
            "total_income": f"{number(value)} {found.resource} in all by round {last}",
            "army_value": f"an army worth {number(value)} by round {last}",
            STRENGTH: f"a fighting strength of {significant(value, 3)} by round {last}",
        }[found.goal]

    def _warnings(self) -> tuple[Note, ...]:
        found, notes = self._found, []
        if found.doubts:
            doubts = f"Not proven best: {'; '.join(found.doubts)}."
            notes.append(Note(doubts, "omission") if found.strength else Note(doubts))
        if replaced := ", ".join(found.war.replaced):
            whose = "The" if self._is_for_all else "Its own"
            notes.append(Note(f"{whose} orders in the given plan are left out: {replaced}."))
        notes += [Note(_PRICE_TAGS)] if found.goal == "army_value" else []
        if found.strength and has_map(self._game):
            notes.append(Note(_FACTORIES, "omission"))
        return (*notes, *map(Note, found.refusals), *warnings_of(self.income))

    def _figures(self) -> Figures:
        scale = Scale.ROUNDS if self._found.is_for_a_tech else Scale.MONEY
        return {("value",): Measure(self.value, Scale.NUMBER if self._found.strength else scale)}

    def _chart(self) -> charts.Spec:
        if self._found.strength:
            return charts.lines(
                range(self._found.war.rounds + 1),
                self._strength_by_team(),
                title="Fighting strength",
                x_title="Round",
                y_title="Strength",
            )
        return self._against_spending_nothing()

    def _charts(self) -> dict[str, charts.Spec]:
        if not self._found.strength:
            return {}
        research = self._research()
        money = all_charts(self._found.campaign)
        return {"Strength": self._chart(), **({"Research": research} if research else {}), **money}

    def _strength_by_team(self) -> dict[str, list[float]]:
        curves: dict[str, list[list[float]]] = {}
        for nation in self._found.orders:
            name = (
                self._team_of(nation) if self._is_for_all else label(self._game, "nations", nation)
            )
            curves.setdefault(name, []).append((self._found.strength or {})[nation])
        return {team: [*map(sum, zip(*own, strict=True))] for team, own in curves.items()}

    def _research(self) -> charts.Spec | None:
        """How many techs each nation has gone for so far. A point names those of its round."""
        rounds, names = self._found.campaign.rounds, names_of(self._game, "nations")
        new: dict[str, list[list[str]]] = {}
        for nation in self._found.orders:
            techs = [row for row in self._orders(nation) if row[1] not in _SECTIONS]
            firsts = {tech: at for at, _, tech, _ in reversed(techs)}
            new[names[nation]] = [[t for t in firsts if firsts[t] == at] for at in rounds]
        if not any(map(any, new.values())):
            return None
        series = {name: list(accumulate(map(len, turns))) for name, turns in new.items()}
        title = "Research so far: point at a round for its techs"
        spec = charts.lines(rounds, series, title=title, x_title="Round", y_title="Techs")
        for trace, turns in zip(spec["data"], new.values(), strict=True):
            trace["hovertext"] = [
                charts.text(", ".join(map(self._tech, techs)) or "nothing new", 60)
                for techs in turns
            ]
        return spec

    def _against_spending_nothing(self) -> charts.Spec:
        found, names = self._found, names_of(self._game, "nations")
        for_army = found.goal == "army_value"

        def curve(campaign: Campaign, nation: str) -> list[float]:
            return [
                expected(books.army_value if for_army else books.earned[found.resource])
                for books in campaign.history[nation][1:]
            ]

        what = "Army value" if for_army else f"Income in {found.resource}"
        series, title = {names[key]: curve(found.campaign, key) for key in found.orders}, what
        if found.idle and not self._is_for_all:
            (nation,) = found.orders
            plans = {"This plan": found.campaign, "Spending nothing": found.idle}
            series = {name: curve(campaign, nation) for name, campaign in plans.items()}
            title = f"{what}: {names[nation]}"
        return charts.lines(
            found.campaign.rounds,
            series,
            title=title,
            x_title="Round",
            y_title=what,
            dashes={"Spending nothing": "dash"},
            colours={"Spending nothing": charts.NEUTRAL},
        )
