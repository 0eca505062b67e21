"""Who fights: the owners on each side, their troops, and the effects that they bring."""

from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from toolkit.combat.setup.dice_counts import check_dice_counts
from toolkit.rules import Ruleset
from toolkit.rules.evaluate.facts import Facts
from toolkit.rules.evaluate.selectors import marked, selects
from toolkit.rules.internal import PerRuleset, game_of
from toolkit.rules.model.effects.base import BaseEffect, Stage
from toolkit.rules.model.game import Game
from toolkit.rules.state.active_effects import Active, effects_in
from toolkit.rules.state.nation import NationState
from toolkit.rules.state.start import starting_state

AIRDROPPED, OFFSHORE = "airdropped", "offshore"
OVERLAND = "by land"
WAITING, JOINS = "waiting", "joins"
"""Where troops are until they arrive, and the fate that brings them in."""
WITHDRAWN = "withdrawn"
"""The fate of those who retreat while the rest of their side fights on."""


class Owner(NamedTuple):
    nation: str | None
    has: tuple[str, ...] | None
    game_round: int
    counters: tuple[tuple[str, float], ...] = ()
    """Grants and prices may depend on these and on the round."""
    land: frozenset[str] | None = None
    sites: tuple[tuple[str, int], ...] | None = None
    """What it holds in a game under way. What it started with, if left out."""


class Troop(NamedTuple):
    """Units that the rules cannot tell apart."""

    unit: str
    owner: Owner
    marks: tuple[str, ...] = ()
    arrives: int = 1
    """The battle round in which they join."""

    @property
    def key(self) -> str:
        """Its name in `Facts.units`."""
        return marked(self.unit, *self.marks)

    @property
    def offshore(self) -> bool:
        return OFFSHORE in self.marks

    def matches(self, game: Game, selector: Collection[str], this: str | None = None) -> bool:
        return selects(game, selector, self.unit, this, self.marks)


_STATES = PerRuleset[Owner, NationState](128, reads_questions=False)
_FACTS = PerRuleset[Owner, Facts](128, reads_questions=False)
_EFFECTS = PerRuleset[tuple[Owner, frozenset[str], tuple[Stage, ...]], list[Active[BaseEffect]]](
    512, reads_questions=False
)


def owner_state(rules: Ruleset, owner: Owner) -> NationState:
    nation, has, game_round, counters, land, sites = owner

    def checked() -> NationState:
        check_dice_counts(game_of(rules))
        state = starting_state(game_of(rules), nation, has, game_round, counters=dict(counters))
        state = state if land is None else replace(state, territories=land)
        return state if sites is None else replace(state, sites=sites)

    return _STATES.get(rules, owner, checked)


def owner_facts(rules: Ruleset, owner: Owner) -> Facts:
    return _FACTS.get(rules, owner, lambda: owner_state(rules, owner).facts())


def owner_effects(
    rules: Ruleset, owner: Owner, units: Collection[str], *stages: Stage
) -> list[Active[BaseEffect]]:
    """The owner's effects in some stages, with the abilities of these units."""
    return _EFFECTS.get(
        rules,
        (owner, frozenset(units), stages),
        lambda: owner_state(rules, owner).having(effects_in(game_of(rules), *stages), units),
    )


def tally(troops: Collection[tuple[Troop, float]]) -> dict[str, float]:
    """Troops and their counts as `Facts.units`. Ships offshore are not in the battle."""
    units: dict[str, float] = {}
    for troop, count in troops:
        if count and not troop.offshore:
            units[troop.key] = units.get(troop.key, 0) + count
    return units
