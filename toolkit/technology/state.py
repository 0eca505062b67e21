"""Where a nation stands in research at one moment, and how that moves on."""

from collections.abc import Hashable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

from toolkit.rules.evaluate.facts import Facts
from toolkit.rules.model.effects.base import BaseEffect, Stage
from toolkit.rules.model.game import Game
from toolkit.rules.state.active_effects import Active, effects_in
from toolkit.rules.state.nation import NationState
from toolkit.rules.tech_levels import Levels

Phase = Literal["research", "purchases", "battles", "income"]


@dataclass(frozen=True, eq=False)
class Standing:
    """A nation, with what it has researched this round and what it has stored."""

    state: NationState
    """What it holds includes this round's gains."""
    before: Levels
    """What it held as the round began."""
    researched: Levels = field(default_factory=dict)
    """The levels of each tech researched this round; granted and copied ones do not count."""
    copied: tuple[tuple[str, ...], ...] = ()
    """The address of the effect behind each copy made this round."""
    tokens: int = 0
    """Dice kept from failed rolls."""
    progress: Levels = field(default_factory=dict)
    """Points stored towards the next level of each tech."""
    surplus: Levels = field(default_factory=dict)
    """Points left over for the next tech of each category."""
    rolled: bool = False
    """Whether it has rolled this round, and so used its free dice and its tokens."""

    @property
    def game(self) -> Game:
        return self.state.game

    @property
    def held(self) -> Levels:
        return self.state.held

    @cached_property
    def facts(self) -> Facts:
        return self.state.facts()

    @cached_property
    def key(self) -> Hashable:
        """Equal for standings of one nation and round that research cannot tell apart."""
        mappings = (self.held, self.before, self.researched, self.progress, self.surplus)
        stored = (frozenset(mapping.items()) for mapping in mappings)
        return (*stored, tuple(sorted(self.copied)), self.tokens, self.rolled)

    @cached_property
    def effects(self) -> list[Active[BaseEffect]]:
        """The effects on research that are in play, whether or not their conditions hold."""
        state, working = self.state, in_force(self.game, self.held, self.before, "research")
        units = state.kinds_owned
        possible = effects_in(self.game, Stage.RESEARCH)
        return [active for active in possible if active.is_had(state.nation, working, units)]


def begin(state: NationState) -> Standing:
    """A nation before any research."""
    return Standing(state, state.held)


def next_round(standing: Standing, game_round: int) -> Standing:
    """The standing as another round begins."""
    now = replace(standing.state, game_round=game_round).with_grants()
    return replace(standing, state=now, before=now.held, researched={}, copied=(), rolled=False)


def gain(standing: Standing, tech: str, copied_by: tuple[str, ...] | None = None) -> Standing:
    """The standing with the next level of a tech and all that it grants. Nothing is checked."""
    levels = {**standing.held, tech: standing.held.get(tech, 0) + 1}
    state = replace(standing.state, held=levels).with_grants()
    if copied_by:
        return replace(standing, state=state, copied=(*standing.copied, copied_by))
    researched = {**standing.researched, tech: standing.researched.get(tech, 0) + 1}
    return replace(standing, state=state, researched=researched)


def in_force(game: Game, held: Levels, before: Levels, phase: Phase) -> Levels:
    """The holdings whose effects apply in a phase of a round that began with `before`."""
    if before is held:
        return held
    working = ("at_once", "end_of_turn") if phase == "income" else ("at_once",)
    levels = {
        name: level if timing(game, name) in working else before.get(name, 0)
        for name, level in held.items()
    }
    return {name: level for name, level in levels.items() if level}


def timing(game: Game, name: str) -> str:
    own = game.techs[name].takes_effect if name in game.techs else None
    return own or game.research.takes_effect
