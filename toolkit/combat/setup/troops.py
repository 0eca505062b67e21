"""Who fights: the owners on each side, their troops, and the effects that they bring."""

from collections.abc import Callable, Collection, Hashable
from typing import Any, NamedTuple, TypeVar

from toolkit.rules import Ruleset
from toolkit.rules.evaluate.formulas import Facts, marked, selects
from toolkit.rules.holdings import Active, effects_of, facts_of
from toolkit.rules.internal import PerRuleset, game_of
from toolkit.rules.model.effects.base import BaseEffect
from toolkit.rules.model.game import Game

T = TypeVar("T")
SIDES = ("attacker", "defender")
ATTACKER, DEFENDER = 0, 1
AIRDROPPED, OFFSHORE = "airdropped", "offshore"
WAITING, JOINS = "waiting", "joins"
"""Where troops are until they arrive, and the fate that brings them in."""
_READINGS = PerRuleset[Hashable, Any](512, reads_questions=False)


class Owner(NamedTuple):
    nation: str | None
    has: tuple[str, ...] | None
    game_round: int
    """Rules may grant techs from some round on."""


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


def remembered(rules: Ruleset, key: Hashable, make: Callable[[], T]) -> T:
    """A reading of the rules, kept with them. Only rules are kept here, never a result."""
    found: T = _READINGS.get(rules, key, make)
    return found


def owner_facts(rules: Ruleset, owner: Owner) -> Facts:
    return remembered(rules, owner, lambda: facts_of(game_of(rules), *owner))


def owner_effects(
    rules: Ruleset, owner: Owner, units: Collection[str], verb: str | None = None
) -> list[Active[BaseEffect]]:
    """The owner's effects, with the abilities of these units; all, or those of one verb."""
    return remembered(
        rules,
        (owner, frozenset(units), verb),
        lambda: effects_of(
            game_of(rules), owner.nation, owner_facts(rules, owner).held, units, verb
        ),
    )


def tally(troops: Collection[tuple[Troop, float]]) -> dict[str, float]:
    """Troops and their counts as `Facts.units`. Ships offshore are not in the battle."""
    units: dict[str, float] = {}
    for troop, count in troops:
        if count and not troop.offshore:
            units[troop.key] = units.get(troop.key, 0) + count
    return units
