"""What every effect declares, and the guard against one that no engine carries out."""

from abc import abstractmethod
from collections.abc import Callable
from enum import IntEnum, auto
from typing import ClassVar, Literal, TypeVar

from toolkit.rules.model.conditions import ALWAYS, When
from toolkit.rules.model.effects.wording import Wording
from toolkit.rules.model.fields import Flag, Node

T = TypeVar("T")


class Stage(IntEnum):
    """Where an effect counts."""

    APPROACH = auto()
    """Before a battle, as reserves are called up and counters are settled."""
    DEPLOYMENT = auto()
    """Once, as a battle starts."""
    FIRE = auto()
    """Throughout a battle, on who fires and who leaves."""
    ENDING = auto()
    """On how a battle ends, and on what it reports."""
    RESEARCH = auto()
    PURCHASES = auto()
    ASSETS = auto()
    CONQUEST = auto()
    INCOME = auto()
    RECRUITS = auto()
    MAP = auto()
    """Only in a game played on the map."""


IN_BATTLE = frozenset({Stage.APPROACH, Stage.DEPLOYMENT, Stage.FIRE, Stage.ENDING})
IN_TURN = frozenset(Stage) - IN_BATTLE - {Stage.MAP}


class BaseEffect(Node):
    """One thing that a rule changes. Its verb is the key that tells which kind it is."""

    verb: ClassVar[str]
    stage: ClassVar[Stage]
    may_roll: ClassVar[bool] = False
    """Whether its amounts may be dice."""
    may_read: ClassVar[frozenset[str]] = frozenset()
    """Which it knows of the figures and tests that few effects do, such as `killed`."""
    judges_a_side: ClassVar[bool] = False
    """Whether its condition is judged for a whole side, and never for one unit."""
    may_name_a_stat: ClassVar[bool] = False
    """Whether a stat may be called as its verb is. Every new verb must allow that."""

    when: When = ALWAYS
    """When it applies. Always, if left out."""
    enabled: Flag = True
    """Switches the effect on or off."""

    @abstractmethod
    def describe(self, words: Wording) -> str:
        """What it does, as a clause, without its condition."""

    @property
    def stages(self) -> frozenset[Stage]:
        """Where it counts, as it is written."""
        return frozenset({self.stage})

    @property
    def acts_on(self) -> tuple[str, ...] | None:
        """The selector of its units; None if it acts on its holder as a whole."""
        return getattr(self, "units", None)

    @property
    def implied_reads(self) -> dict[str, tuple[str, ...]]:
        """The figures that it reads without a formula or a condition, each with their names."""
        return {}

    @property
    def may_raise_income(self) -> bool:
        return self.stage in (Stage.ASSETS, Stage.CONQUEST, Stage.INCOME)


class AimedEffect(BaseEffect):
    """An effect that may act on units of others."""

    whose: Literal["own", "enemy", "allies"] = "own"
    """Whose units it acts on: the holder's own, the enemy's, or those of its allies."""


_APPLIED: set[type[BaseEffect]] = set()


def applies(*kinds: type[BaseEffect]) -> Callable[[T], T]:
    """Marks the function or class of an engine that carries out these effects."""
    _APPLIED.update(kinds)
    return lambda code: code


def expect_applied(effect: BaseEffect) -> None:
    """An engine calls this for each effect of its stages, so that none is passed over."""
    if type(effect) not in _APPLIED:
        raise NotImplementedError(f"No engine applies the `{effect.verb}` effect; see `applies`.")
