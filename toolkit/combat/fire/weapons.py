"""What each troop can fire at one moment, after every rule has had its say."""

from collections.abc import Mapping
from typing import NamedTuple

from toolkit.rules.model.effects.base import applies
from toolkit.rules.model.effects.units import Support

Troops = frozenset[int]
NOBODY: Troops = frozenset()


class Aim(NamedTuple):
    """Where hits may go, and where they go first."""

    targets: Troops
    prefer: Troops = NOBODY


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


class Weapon(NamedTuple):
    """One shot of a troop."""

    stat: str | None
    is_main: bool
    step: str
    moves: tuple[tuple[int, str], ...]
    """The steps that `strike` effects move it to, each with that effect's place in the timing."""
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

    def step_at(self, timing: tuple[bool, ...]) -> str:
        return next((step for place, step in reversed(self.moves) if timing[place]), self.step)

    @applies(Support)
    def lifted(self, support: Support) -> "Weapon":
        """This shot with a support's help."""
        dice = self.dice
        if self.stat in support.stats:
            given = support.stats[self.stat]
            dice = dice._replace(
                value=dice.value + given if support.bonus else max(dice.value, given)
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
