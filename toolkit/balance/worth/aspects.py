"""What an effect bears on, which decides the kind of evidence that can price it."""

from collections.abc import Iterable
from enum import Enum

from toolkit.rules.evaluate.selectors import selects
from toolkit.rules.model.effects.base import IN_BATTLE, AimedEffect, BaseEffect, Stage
from toolkit.rules.model.effects.combat import Report
from toolkit.rules.model.effects.research import Grant
from toolkit.rules.model.effects.units import Set, StatChange, Unlock
from toolkit.rules.model.fields import WithStats
from toolkit.rules.model.game import Game


class Aspect(Enum):
    """Each in the words that follow "what it does to"."""

    FIGHTING = "battles and raids"
    RAID_DAMAGE = "damage that costs its victim no money"
    MOVING = "moving, carrying and placing units"
    NEW_UNITS = "the units that can be built"
    PRICES = "the price of units"
    INCOME = "income and assets"
    RESEARCH = "research"
    LAND = "the land that is won"
    BUILDING = "an army that is built for it"


ON_THE_MAP = frozenset({Aspect.MOVING, Aspect.NEW_UNITS})
"""These change which battles are fought, so only whole games can show their worth."""


def aspects_of(game: Game, effect: BaseEffect) -> set[Aspect]:
    if isinstance(effect, Grant):
        return set()  # what it grants has effects of its own
    if isinstance(effect, Unlock):
        return {Aspect.NEW_UNITS}
    if isinstance(effect, WithStats) and effect.stage in IN_BATTLE:
        stats = (stat for stat in effect.stats if not _is_as_printed(game, effect, stat))
        found = {aspect_of_stat(game, stat) for stat in stats}
        if isinstance(effect, StatChange):
            return found | {Aspect.PRICES} if effect.cost else found
        return found or {Aspect.FIGHTING}
    if effect.stage is Stage.MAP or hasattr(effect, "route"):
        return {Aspect.MOVING}
    if isinstance(effect, Report) and effect.moves_on:
        return {Aspect.MOVING}
    if effect.stage in IN_BATTLE:
        return {Aspect.FIGHTING}
    return {Aspect.RESEARCH if effect.stage is Stage.RESEARCH else Aspect.INCOME}


def _is_as_printed(game: Game, effect: BaseEffect, stat: str) -> bool:
    """A rule that lists all of a unit's numbers may well repeat its move."""
    if not isinstance(effect, Set) or stat != "move":
        return False
    return all(
        game.units[u].move == effect.stats[stat] for u in own_units(game, effect) or game.units
    )


def aspect_of_stat(game: Game, stat: str) -> Aspect:
    of_holds = (key for hold in game.holds.values() for key in (hold.capacity, hold.size))
    return Aspect.MOVING if stat in ("move", *of_holds) else Aspect.FIGHTING


def own_units(game: Game, effect: BaseEffect) -> list[str] | None:
    """The holder's units that an effect acts on; None if it is not about some of those."""
    is_aimed_away = isinstance(effect, AimedEffect) and effect.whose != "own"
    if is_aimed_away or effect.acts_on is None:
        return None
    return [unit for unit in game.units if selects(game, effect.acts_on, unit)] or None


def most_uses(effects: Iterable[BaseEffect]) -> int | None:
    """How often in a game the rules let it be used, if they set a limit."""
    limits: list[int | None] = [getattr(effect, "uses", None) for effect in effects]
    return min(filter(None, limits), default=None)
