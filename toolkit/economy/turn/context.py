"""One moment of a nation's turn: all that is the same in every case of the dice."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

from toolkit.economy.schedule import Schedule
from toolkit.economy.state.nation_rules import NationRules
from toolkit.economy.state.position import Position
from toolkit.rules.errors import RulesError
from toolkit.rules.evaluate.facts import Facts
from toolkit.rules.model.conditions import ALWAYS
from toolkit.rules.model.economy import Turn
from toolkit.rules.model.effects.base import BaseEffect
from toolkit.rules.model.effects.economy import TimedEffect
from toolkit.rules.model.game import Game
from toolkit.rules.state.active_effects import Active
from toolkit.rules.state.nation import Abroad, NationState
from toolkit.technology.state import Phase

E = TypeVar("E", bound=BaseEffect)
T = TypeVar("T", bound=TimedEffect)


class Notes:
    """What must be said beside the figures. Each thing is said once."""

    def __init__(self) -> None:
        self.warnings: dict[object, str] = {}
        self.approximations: dict[str, None] = {}
        self.raids: dict[tuple[str, str], Any] = {}
        """The odds of each raid flown, by nation and raid."""

    def approximate(self, reason: str) -> None:
        self.approximations[reason] = None


@dataclass
class TurnContext:
    rulebook: NationRules
    schedule: Schedule
    notes: Notes
    round: int
    turn: Turn
    territories: Collection[str]
    land: Mapping[str, float]
    """What its territories pay."""
    capital_lost: Mapping[str, int]
    met: Mapping[str, int]
    """How many times each objective of any nation is met."""
    abroad: Abroad
    """Empty where no rule asks."""
    is_setup: bool = False

    @property
    def game(self) -> Game:
        return self.rulebook.game

    @property
    def nation(self) -> str:
        return self.rulebook.nation

    @cached_property
    def _objectives(self) -> dict[str, float]:
        counts: dict[str, float] = {}
        for key, times in self.met.items():
            nation = self.game.objectives[key].nation
            counts[nation] = counts.get(nation, 0) + times
        return counts

    def state(self, position: Position, phase: Phase) -> NationState:
        """The nation in one case of the dice, with the techs that work in this phase."""
        return NationState(
            self.game,
            self.nation,
            held=self.rulebook.levels(position, phase),
            army=dict(position.army),
            territories=self.territories,
            sites=[(place.asset, place.level) for place in position.places],
            game_round=self.round,
            counters=self.turn.counters,
            objectives=self._objectives,
            capital_lost=self.capital_lost,
            abroad=self.abroad,
        )

    def facts(self, position: Position, phase: Phase) -> Facts:
        return self.state(position, phase).facts(income=dict(position.receipts))

    def applying(self, kind: type[E], position: Position, phase: Phase) -> list[Active[E]]:
        """The effects of a kind whose conditions hold."""
        found = self.rulebook.in_play(kind, position, phase)
        if any(active.effect.when is not ALWAYS for active in found):
            facts = self.facts(position, phase)
            found = [active for active in found if active.holds(facts)]
        self.rulebook.note_use(found)
        return found

    def happening(
        self, candidates: list[Active[T]], position: Position, phase: Phase
    ) -> Iterator[tuple[Active[T], Facts]]:
        """Those of some effects that happen in this turn. Pass each to `marked`."""
        facts = None
        for active in candidates:
            timing, is_marked = active.effect.timing, active.path in position.marks
            if (timing == "setup") != self.is_setup or (timing == "once" and is_marked):
                continue
            facts = facts or self.facts(position, phase)
            if is_marked or active.holds(facts):
                self.rulebook.note_use([active])
                yield active, active.view(facts)

    def refuse(self, field: str, reason: str) -> RulesError:
        return self.schedule.refusal(self.nation, self.round, field, reason)

    def warn(self, text: str) -> None:
        """Say something of this turn, unless it was said of an earlier one."""
        moment = self.schedule.moment(self.nation, self.round)
        self.notes.warnings.setdefault((self.nation, text), f"{moment}: {text}")


def marked(position: Position, active: Active[TimedEffect]) -> Position:
    """The position once an effect has happened."""
    if active.effect.timing in ("once", "from_then_on") and active.path not in position.marks:
        return position._replace(marks=position.marks | {active.path})
    return position


def copies_of(active: Active[BaseEffect], position: Position) -> int:
    """How many times over an effect happens: for a unit's ability, once for each such unit."""
    return int(dict(position.army).get(active.this, 0)) if active.this else 1
