"""The effects of a ruleset with their holders, and which of them a nation has."""

from collections.abc import Collection, Hashable, Iterable, Iterator
from typing import Any, Generic, NamedTuple, TypeVar

from toolkit.cache import PerObject
from toolkit.rules.evaluate.conditions import holds
from toolkit.rules.evaluate.facts import Facts
from toolkit.rules.evaluate.selectors import selects
from toolkit.rules.model.effects.base import BaseEffect, Stage, expect_applied
from toolkit.rules.model.effects.combat import Fire
from toolkit.rules.model.game import Game
from toolkit.rules.tech_levels import Levels

E = TypeVar("E", bound=BaseEffect, covariant=True)

_HOLDERS = ("rules", "units", "nations", "techs", "advantages")
"""In the order in which later effects override earlier ones."""
_SORTED = PerObject[Hashable, list[Any]](objects=16, size=64)


class Active(NamedTuple, Generic[E]):
    """An effect in play, with its address: section, holder, `effects`, id."""

    path: tuple[str, ...]
    effect: E

    @property
    def this(self) -> str | None:
        """The unit whose ability it is."""
        return self.path[1] if self.path[0] == "units" else None

    def is_had(self, nation: str | None, held: Levels, units: Collection[str]) -> bool:
        """Whether a nation with these holdings and kinds of unit has the effect."""
        section, holder = self.path[:2]
        if section == "rules":
            return True
        if section == "nations":
            return holder == nation
        return holder in units if section == "units" else bool(held.get(holder))

    def view(self, facts: Facts) -> Facts:
        return facts if facts.this == self.this else facts._replace(this=self.this)

    def holds(self, facts: Facts) -> bool:
        return holds(self.effect.when, self.view(facts))


def effects_of(game: Game, kind: type[E]) -> list[Active[E]]:
    """Every effect of a kind that is switched on, whoever has it; later ones override earlier."""
    if kind is BaseEffect:
        return _SORTED.get(game, kind, lambda: list(_switched_on(game)))
    return _SORTED.get(game, kind, lambda: list(of_kind(kind, effects_of(game, BaseEffect))))


def effects_in(game: Game, *stages: Stage) -> list[Active[BaseEffect]]:
    """The same for some stages. An engine asks for its own, and must apply all that it gets."""

    def listed() -> list[Active[BaseEffect]]:
        found = [a for a in effects_of(game, BaseEffect) if not a.effect.stages.isdisjoint(stages)]
        for active in found:
            expect_applied(active.effect)
        return found

    return _SORTED.get(game, frozenset(stages), listed)


def of_kind(kind: type[E], effects: Iterable[Active[Any]]) -> Iterator[Active[E]]:
    return (active for active in effects if isinstance(active.effect, kind))


def rolls_with_no_value(game: Game, unit: str) -> bool:
    """Whether a unit's value is only added to its die, so that it fights even with 0."""
    return any(
        (active.effect.value_is == "bonus" or game.combat.steps[active.effect.step].opposed)
        and selects(game, active.effect.units, unit, active.this)
        for active in effects_of(game, Fire)
        if active.is_had(None, {}, [unit])
    )


def _switched_on(game: Game) -> Iterator[Active[BaseEffect]]:
    for section in _HOLDERS:
        for name, holder in getattr(game, section).items():
            if holder.effects and (section in ("units", "nations") or holder.enabled):
                for key, effect in holder.effects.items():
                    if effect.enabled:
                        yield Active((section, name, "effects", key), effect)
