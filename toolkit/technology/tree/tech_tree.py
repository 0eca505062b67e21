"""The tech tree: what leads to what, as a table and as a picture."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from toolkit.results import Explanation, Result, frame_of
from toolkit.rules import assumptions
from toolkit.rules.describe.entries import describe
from toolkit.rules.describe.labels import label
from toolkit.rules.describe.research import describe_research
from toolkit.rules.errors import unknown
from toolkit.rules.internal import game_of
from toolkit.rules.model.effects.research import Grant
from toolkit.rules.model.fields import NOT
from toolkit.rules.model.game import Game
from toolkit.rules.ruleset import Ruleset, expect_rules
from toolkit.rules.state.start import starting_state
from toolkit.rules.tech_levels import split_level
from toolkit.technology import terms
from toolkit.technology.odds.strategies import Step
from toolkit.technology.state import Standing, begin
from toolkit.technology.tree.chart import TreeLevel, tree_chart
from toolkit.text.notes import Note
from toolkit.text.numbers import plural

if TYPE_CHECKING:
    import pandas as pd


def tech_tree(rules: Ruleset, nation: str | None = None) -> TechTree:
    """Every tech and level, with its price, what it needs and what it grants."""
    game = game_of(expect_rules(rules))
    if nation is not None and not (isinstance(nation, str) and nation in game.nations):
        raise unknown("nation", nation, game.nations, ("nation",))
    return TechTree(begin(starting_state(game, nation)))


@dataclass(frozen=True, repr=False, eq=False)
class TechTree(Result):
    """The techs of a ruleset, as one nation sees them at the start, or as anyone does."""

    _first: Standing

    def to_frame(self) -> pd.DataFrame:
        """A row for each level. Where dice are rolled, the price is that of one die."""
        game = self._game
        rows = [
            (
                *branch.step,
                branch.status,
                terms.earliest_round(game, *branch.step),
                terms.level_names(game, branch.needs),
                terms.level_names(game, branch.grants),
                *(branch.price.get(resource, 0) for resource in game.resources),
            )
            for branch in self._branches
        ]
        columns = ["tech", "level", "status", "earliest_round", "needs", "grants"]
        return frame_of(rows, *columns, *(f"cost.{key}" for key in game.resources))

    def explain(self) -> Explanation:
        game = self._game
        return Explanation(
            {
                "How research works": describe_research(game),
                "Techs": (
                    f"{label(game, 'techs', tech)}: {describe(game, ('techs', tech))}"
                    for tech in self._techs
                ),
                "Reading the picture": [
                    "Each row is a tech, and each mark one level. A tech stands to the right of "
                    "what it needs.",
                    "Prices are those at the start of the game, before discounts still to be won.",
                    "A level that is out of reach cannot be researched, but may be granted or "
                    "copied. Techs that are wholly so, and that nothing grants, are left out.",
                ],
                "Assumed values": assumptions.assumptions(
                    game, [("research",), *(("techs", tech) for tech in self._techs)]
                ),
            }
        )

    @property
    def _game(self) -> Game:
        return self._first.game

    @property
    def _techs(self) -> list[str]:
        return list(dict.fromkeys(branch.step[0] for branch in self._branches))

    @cached_property
    def _branches(self) -> list[TreeLevel]:
        every = [
            self._branch(name, level)
            for name, tech in self._game.techs.items()
            if tech.enabled
            for level in range(1, tech.levels + 1)
        ]
        within_reach = [branch for branch in every if branch.status != "out of reach"]
        shown = {tech for at in within_reach for tech, _ in (at.step, *at.needs, *at.grants)}
        return [at for at in every if at.step[0] in shown or self._first.state.nation is None]

    def _branch(self, name: str, level: int) -> TreeLevel:
        game, first, tech = self._game, self._first, self._game.techs[name]
        held = {**first.held, name: level - 1}
        below = replace(first, state=replace(first.state, held=held), before=held)
        within_cap = first.state.nation is None or level <= terms.cap(below, name)
        status = "researchable" if tech.researchable and within_cap else "out of reach"
        grants = [
            split_level(game, holding)
            for effect in tech.effects.values()
            if isinstance(effect, Grant) and effect.enabled
            if level == max([1, *(n for t, n in self._asked(effect) if t == name)])
            for holding in effect.holdings
        ]
        return TreeLevel(
            (name, level),
            "held" if level <= first.held.get(name, 0) else status,
            terms.price(below, name),
            [split_level(game, holding) for holding, _ in tech.prerequisites(level)],
            grants,
        )

    def _asked(self, grant: Grant) -> list[Step]:
        wanted = (name for name in grant.when.has if not name.startswith(NOT))
        return [split_level(self._game, name) for name in wanted]

    def _headline(self) -> str:
        nation = self._first.state.nation
        whose = f" for {label(self._game, 'nations', nation)}" if nation else ""
        counts = plural(len(self._techs), "tech")
        if len(self._branches) > len(self._techs):
            counts += f" with {len(self._branches)} levels"
        return f"The tech tree{whose}: {counts}."

    def _warnings(self) -> tuple[Note, ...]:
        return () if self._game.research.enabled else (Note("Research is switched off."),)

    def _chart(self) -> dict[str, Any]:
        return tree_chart(self._game, self._branches, self._headline().rstrip("."))
