"""What each troop can fire at one moment, after every rule has had its say."""

from collections.abc import Mapping
from typing import NamedTuple

from toolkit.rules.model.effects.base import applies
from toolkit.rules.model.effects.shots import Strike
from toolkit.rules.model.effects.units import Support

Troops = frozenset[int]
NOBODY: Troops = frozenset()


class Aim(NamedTuple):
    """Where hits may go, and where they go first."""

    targets: Troops
    prefer: Troops = NOBODY


class Blow(NamedTuple):
    """So many hits of one kind, or so many units driven out of the battle."""

    aim: Aim
    size: int
    drives_off: bool = False


class Score(NamedTuple):
    """What one face of a die gives."""

    hits: int = 0
    is_aimed: bool = False
    """Whether it is one of the low rolls that follow the aim's preference."""
    retreats: int = 0
    targets: tuple[int, ...] | None = None
    """The only troops that it affects, if it names any."""

    def aimed_by(self, aim: Aim) -> Aim:
        """The shot's aim, narrowed to this face's own targets."""
        if self.targets is None:
            return aim
        targets = aim.targets.intersection(self.targets)
        return Aim(targets, NOBODY if targets <= aim.prefer else aim.prefer & targets)


OPPOSED, STRENGTH = "opposed", "strength"
"""What a value is in a step that opposed dice or a table settle, beside `Fire.value_is`."""


class Dice(NamedTuple):
    """What one unit rolls."""

    sides: int
    value: float
    number: int = 1
    double: float = 0
    best_only: bool = False
    reroll: int = 0
    pooled_hit: int = 0
    aimed_face: int = 0
    """Hits on this face or lower follow the aim's preference; with 0, all hits do."""
    low_luck_bonus: float = 0
    """Where low luck applies: the pips that stand in for each further die of a best-of roll."""
    value_is: str = "most"
    faces: tuple[tuple[range, Score], ...] = ()

    @property
    def is_plain(self) -> bool:
        """Whether it hits on its value or less, and has no table of faces."""
        return self.value_is == "most" and not self.faces

    @property
    def is_pooled(self) -> bool:
        return bool(self.pooled_hit) or self.value_is == "dice"

    def with_pips(self) -> "Dice":
        """With its spare dice traded for pips, where low luck does that."""
        trades = self.low_luck_bonus and self.best_only and self.number > 1
        if not (trades and self.value > 0):
            return self
        pips = self.low_luck_bonus * (self.number - 1)
        return self._replace(
            value=self.value + (-pips if self.value_is == "least" else pips), number=1
        )


class Weapon(NamedTuple):
    """One shot of a troop."""

    stat: str | None
    is_main: bool
    step: str
    moves: tuple[tuple[int, Strike], ...]
    """The effects that may move it to another step, each with its place in the timing."""
    dice: Dice
    aim: Aim
    targets: str
    """How the number of targets limits the dice; see `Fire.targets`."""
    rank: int
    """Restricted hits are applied from the lowest rank up."""
    limits: tuple[int, ...]
    """The pools that limit how many units fire it, by their place among the battle's effects."""
    rerolls: int
    doubles: int
    low_luck: bool
    uses_up: bool = False

    def step_at(self, timing: tuple[bool, ...]) -> str:
        if not self.moves:
            return self.step
        return next((to.step for place, to in reversed(self.moves) if timing[place]), self.step)

    def lands_at(self, timing: tuple[bool, ...]) -> str | None:
        """The later step that its hits wait for, if they do."""
        return next((to.lands for place, to in reversed(self.moves) if timing[place]), None)

    @property
    def scatters(self) -> bool:
        """Whether low luck pools dice that were each rolled for one target."""
        return self.low_luck and self.targets == "aimed"

    @applies(Support)
    def lifted(self, support: Support) -> "Weapon":
        """This shot with a support's help."""
        dice = self.dice
        if self.stat in support.stats:
            given = support.stats[self.stat]
            best = min if dice.value_is == "least" else max
            dice = dice._replace(
                value=dice.value + given if support.bonus else best(dice.value, given)
            )
        if support.extra_dice and (
            self.stat in support.stats or (self.is_main and not support.stats)
        ):
            dice = dice._replace(number=max(0, dice.number + int(support.extra_dice)))
        return self if dice is self.dice else self._replace(dice=dice)


class Squad(NamedTuple):
    """The units of a troop that fire alike: all of them, or its damaged or undamaged ones."""

    troop: int
    damaged: bool | None
    stats: Mapping[str, float]
    weapons: tuple[Weapon, ...]


class ActiveSupport(NamedTuple):
    """A support that applies, with the squads that it would change."""

    effect: Support
    from_enemy: bool
    givers: tuple[int, ...]
    squads: tuple[int, ...]
    """The strongest first."""


class Removal(NamedTuple):
    """Troops that leave the fight without dice, or that join it."""

    troops: Troops
    fate: str
    after: str | None
    defenceless: bool


class Firepower(NamedTuple):
    """One side's fire in one situation."""

    squads: tuple[Squad, ...]
    supports: tuple[ActiveSupport, ...]
    timing: tuple[bool, ...]
    """Which `strike` effects hold, were this the start of a round."""
    strengths: tuple[float, ...]
    """The expected hits of each troop's ordinary fire, for one undamaged and unaided unit."""
