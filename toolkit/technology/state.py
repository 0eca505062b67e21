"""Where a nation stands in research at one moment, and how that moves on."""

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal

from toolkit.rules.evaluate.formulas import Facts, split_level
from toolkit.rules.holdings import Active, effects_of, facts_of, held, named_rule, of_kind
from toolkit.rules.model.effects.base import BaseEffect
from toolkit.rules.model.effects.research import RESEARCH_EFFECTS, Grant
from toolkit.rules.model.game import Game

Levels = Mapping[str, int]
Phase = Literal["research", "purchases", "battles", "income"]


@dataclass(frozen=True, eq=False)
class Standing:
    """A nation's techs, with what it has done this round and what it has stored."""

    facts: Facts
    """The nation, the round, its units and counters. `held` includes this round's gains."""
    before: Levels
    """What it held as the round began."""
    nations_hold: Mapping[str, Levels] = field(default_factory=dict)
    """What each other nation holds."""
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
    exact: bool = False
    """Whether its first holdings were given outright, so that general rules grant it nothing."""

    @property
    def game(self) -> Game:
        return self.facts.game

    @property
    def held(self) -> Levels:
        return self.facts.held

    @cached_property
    def key(self) -> Hashable:
        """Equal for standings of one nation and round that research cannot tell apart."""
        mappings = (self.held, self.before, self.researched, self.progress, self.surplus)
        stored = (frozenset(mapping.items()) for mapping in mappings)
        return (*stored, tuple(sorted(self.copied)), self.tokens, self.rolled)

    @cached_property
    def effects(self) -> list[Active[BaseEffect]]:
        """The effects on research that are in play, whether or not their conditions hold."""
        owned = [unit for unit, count in self.facts.units.items() if count]
        active = effects_of(self.game, self.facts.nation, in_force(self, "research"), owned)
        return [entry for entry in active if isinstance(entry.effect, RESEARCH_EFFECTS)]


def start(
    game: Game, nation: str | None, has: Iterable[str] | None = None, **facts: Any
) -> Standing:
    """A nation before any research. `facts` are fields of `Facts`, such as `game_round`."""
    others = {
        other: held(game, other, None, facts.get("game_round", 1))
        for other in game.nations
        if other != nation
    }
    first = replace(facts_of(game, nation, has, facts.get("game_round", 1)), **facts)
    return next_round(
        Standing(first, {}, others, exact=has is not None), game_round=first.game_round
    )


def next_round(
    standing: Standing, nations_hold: Mapping[str, Levels] | None = None, **facts: Any
) -> Standing:
    """The standing as the next round begins. `facts` are the fields of `Facts` that change."""
    facts.setdefault("game_round", standing.facts.game_round + 1)
    if nations_hold is None:
        nations_hold = standing.nations_hold
    else:
        nation = standing.facts.nation
        nations_hold = {other: has for other, has in nations_hold.items() if other != nation}
        facts.setdefault("others_hold", highest(nations_hold.values()))
    now = _with_grants(replace(standing.facts, **facts), standing.exact)
    return replace(
        standing,
        facts=now,
        before=now.held,
        nations_hold=nations_hold,
        researched={},
        copied=(),
        rolled=False,
    )


def gain(standing: Standing, tech: str, copied_by: tuple[str, ...] | None = None) -> Standing:
    """The standing with the next level of a tech and all that it grants. Nothing is checked."""
    levels = {**standing.held, tech: standing.held.get(tech, 0) + 1}
    facts = _with_grants(replace(standing.facts, held=levels), standing.exact)
    if copied_by:
        return replace(standing, facts=facts, copied=(*standing.copied, copied_by))
    researched = {**standing.researched, tech: standing.researched.get(tech, 0) + 1}
    return replace(standing, facts=facts, researched=researched)


def in_force(standing: Standing, phase: Phase) -> Levels:
    """The holdings whose effects apply in a phase of this round."""
    if standing.before is standing.held:
        return standing.held
    game = standing.game
    working = ("at_once", "end_of_turn") if phase == "income" else ("at_once",)
    levels = {
        name: level if timing(game, name) in working else standing.before.get(name, 0)
        for name, level in standing.held.items()
    }
    return {name: level for name, level in levels.items() if level}


def timing(game: Game, name: str) -> str:
    own = game.techs[name].takes_effect if name in game.techs else None
    return own or game.research.takes_effect


def highest(holdings: Iterable[Levels]) -> dict[str, int]:
    """The highest level of each tech in any of several holdings."""
    levels: dict[str, int] = {}
    for holding in holdings:
        for name, level in holding.items():
            levels[name] = max(level, levels.get(name, 0))
    return levels


def _with_grants(facts: Facts, exact: bool) -> Facts:
    game = facts.game
    while True:
        granted = [
            {name: level}
            for grant in of_kind(Grant, effects_of(game, facts.nation, facts.held, units=()))
            if (not exact or grant.path[0] in ("techs", "advantages")) and grant.holds(facts)
            for name, level in (split_level(game, holding) for holding in grant.effect.holdings)
            if level > facts.held.get(name, 0) and named_rule(game, name).enabled
        ]
        if not granted:
            return facts
        facts = replace(facts, held=highest([facts.held, *granted]))
