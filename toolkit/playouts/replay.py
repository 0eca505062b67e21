"""One game on the map, round by round. It is played again from its seed, so nothing is stored."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from toolkit import charts
from toolkit.board.chart import film
from toolkit.board.layout import Point
from toolkit.board.outlines import artwork_of
from toolkit.game.position import MapPosition
from toolkit.playouts import wording
from toolkit.playouts.one_game import Ending, Playing, failure
from toolkit.progress import Cancelled, task
from toolkit.results import Explanation, Result, frame_of
from toolkit.rules import RulesError, Ruleset
from toolkit.rules.describe.labels import label
from toolkit.rules.internal import game_of
from toolkit.rules.merge import plain
from toolkit.rules.model.balance import Playout
from toolkit.rules.model.fields import Limits
from toolkit.rules.model.game import Game
from toolkit.rules.model.map import Territory
from toolkit.text.words import joined

if TYPE_CHECKING:
    import pandas as pd

Scene = dict[str, Territory]


def replay(rules: Ruleset, terms: Playout, game: int) -> Replay:
    try:
        number = int(Limits(0, terms.games - 1, whole=True).check(plain(game)))
    except ValueError as error:
        raise RulesError(str(error), ("game",)) from None
    playing, scenes = Playing(rules, terms, number), []
    try:
        with task("Replaying the game") as advance:
            for played in playing.rounds():
                advance(played / terms.rounds)
                scenes.append(_scene(playing.position))
        ending = playing.ending()
    except Cancelled:
        raise
    except Exception as fault:  # a game that failed is shown as far as it went
        scenes.append(_scene(playing.position))
        ending = failure(number, fault, playing.played).ending
    return Replay(game_of(rules), scenes, ending, artwork_of(rules).centres)


@dataclass(frozen=True, repr=False, eq=False)
class Replay(Result):
    """The map as each round of one game ended. Round 0 is the start."""

    _game: Game
    _scenes: list[Scene]
    _ending: Ending
    _centres: Mapping[str, Point]

    def to_frame(self) -> pd.DataFrame:
        """A row for each round, space, nation and unit. An empty space has one row."""
        rows: list[tuple[object, ...]] = []
        for number, scene in enumerate(self._scenes):
            for key, space in scene.items():
                forces = [*space.forces.items(), (None, space.neutrals)]
                stacks: list[tuple[object, ...]]
                stacks = [(nation, *stack) for nation, units in forces for stack in units.items()]
                rows += [
                    (number, key, space.owner, *stack) for stack in stacks or [(None, None, 0)]
                ]
        return frame_of(rows, "round", "territory", "owner", "nation", "unit", "count")

    def explain(self) -> Explanation:
        rounds = range(1, len(self._scenes))
        return Explanation({f"Round {number}": self._conquests(number) for number in rounds})

    def _conquests(self, number: int) -> list[str]:
        gains: dict[str, list[str]] = {}
        for key, space in self._scenes[number].items():
            if space.owner and space.owner != self._scenes[number - 1][key].owner:
                gains.setdefault(space.owner, []).append(label(self._game, "territories", key))
        lines = [
            f"{label(self._game, 'nations', nation)} gained {joined(gains[nation])}."
            for nation in self._game.nations
            if nation in gains
        ]
        return lines or ["Each territory ended the round with the owner that it began with."]

    def _headline(self) -> str:
        ending = self._ending
        when = f" after round {ending.rounds}." if ending.winners else ""
        return f"Game {ending.game}: {wording.ending_in_words(self._game, ending)}{when}"

    def _chart(self) -> charts.Spec:
        return film(self._game, self._scenes, self._centres)


def _scene(position: MapPosition) -> Scene:
    atlas, scene = position.atlas, {}
    nations = [*atlas.nation_ids, None]
    for space, (key, place) in enumerate(atlas.game.territories.items()):
        counts = Counter((piece.owner, piece.kind) for piece in position.stacks[space])
        forces: dict[str | None, dict[str, int]] = {}
        for (owner, kind), count in sorted(counts.items()):
            forces.setdefault(nations[owner], {})[atlas.kind_ids[kind]] = count
        now = {"owner": nations[position.owners[space]], "neutrals": forces.pop(None, {})}
        scene[key] = place.model_copy(update=now | {"forces": forces})
    return scene
