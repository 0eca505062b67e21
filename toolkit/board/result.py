"""The map as a result: its picture, a table of its spaces, and what is amiss."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from toolkit import charts
from toolkit.board.chart import map_chart, units_in
from toolkit.board.outlines import Artwork, artwork_of
from toolkit.board.problems import map_problems
from toolkit.results import Explanation, Result
from toolkit.rules.assumptions import assumptions
from toolkit.rules.describe.labels import label
from toolkit.rules.describe.map import canal_in_words, hold_in_words
from toolkit.rules.errors import RulesError
from toolkit.rules.internal import game_of
from toolkit.rules.map_graph import borders, has_map, neighbours
from toolkit.rules.model.game import Game
from toolkit.rules.ruleset import Ruleset, expect_rules
from toolkit.text.notes import Note
from toolkit.text.numbers import exact, plural
from toolkit.text.words import joined, provided

if TYPE_CHECKING:
    import pandas as pd

MOST_SPACES = 20_000
_MOST_WARNINGS = 12
_KEY = (
    "Each mark is a space in its owner's colour, with its income. Point at one for its forces.",
    "A square is a capital, a diamond has a victory city, and a cross is impassable.",
    "Lines join neighbours. Those that go round the edge of a world map are not drawn.",
)


def game_map(rules: Ruleset) -> GameMap:
    """The map at the start of the game. Its warnings say what is amiss on it."""
    game = game_of(expect_rules(rules))
    if not has_map(game):
        problem = "These rules have no map. To draw one, add territories and give them neighbours."
        raise RulesError(problem, ("territories",))
    if len(game.territories) > MOST_SPACES:
        problem = f"A map may have at most {exact(MOST_SPACES)} spaces. Join or remove some."
        raise RulesError(problem, ("territories",))
    return GameMap(game, artwork_of(rules))


@dataclass(frozen=True, repr=False, eq=False)
class GameMap(Result):
    """The spaces, who holds them, and the forces in them."""

    _game: Game
    _artwork: Artwork

    def to_frame(self) -> pd.DataFrame:
        """A row for each space, with the numbers of its units and its neighbours."""
        import pandas as pd

        game, touching = self._game, neighbours(self._game)
        rows = [
            {
                "territory": key,
                "sea": space.sea,
                "owner": space.owner,
                **{f"income.{name}": space.income.get(name, 0) for name in game.resources},
                "victory_city": space.victory_city,
                "units": units_in(space),
                "neighbours": len(touching[key]),
            }
            for key, space in game.territories.items()
        ]
        return pd.DataFrame(rows)

    def explain(self) -> Explanation:
        game = self._game
        canals = [
            f"{label(game, 'canals', key)}: {' '.join(canal_in_words(game, canal))}"
            for key, canal in game.canals.items()
        ]
        holds = [
            f"{label(game, 'holds', key)}: {' '.join(hold_in_words(game, hold))}"
            for key, hold in game.holds.items()
        ]
        return Explanation(
            {
                "Reading the picture": _KEY,
                "Canals": canals,
                "Carrying": holds,
                "Assumed values": assumptions(game, [("territories",), ("canals",), ("holds",)]),
                "Warnings": self._problems,
            }
        )

    @cached_property
    def _problems(self) -> list[Note]:
        problems = [problem for _, problem in map_problems(self._game)]
        return list(map(Note, (*problems, *self._artwork.problems)))

    def _headline(self) -> str:
        spaces = self._game.territories.values()
        at_sea, cities = sum(s.sea for s in spaces), sum(s.victory_city for s in spaces)
        parts = [
            plural(len(spaces) - at_sea, "territory", "territories"),
            provided(at_sea, plural(at_sea, "sea zone")),
            plural(len(borders(self._game)), "border"),
            provided(cities, plural(cities, "victory city", "victory cities")),
        ]
        return f"The map has {joined(parts)}."

    def _warnings(self) -> tuple[Note, ...]:
        shown, more = self._problems[:_MOST_WARNINGS], len(self._problems) - _MOST_WARNINGS
        rest = [Note(f"The explanation lists {exact(more)} more.")] if more > 0 else []
        return (*shown, *rest)

    def _chart(self) -> charts.Spec:
        return map_chart(self._game, self._artwork)
