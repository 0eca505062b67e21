"""The effects that can bear on one battle, each tied to the troops that it reaches."""

from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from toolkit.cache import PerObject
from toolkit.combat.roles import BOTH, Role
from toolkit.combat.setup.forces import Forces
from toolkit.combat.setup.troops import OFFSHORE, OVERLAND, Owner, Troop, owner_effects
from toolkit.rules.evaluate.conditions import holds
from toolkit.rules.evaluate.dependencies import Reads, reads
from toolkit.rules.evaluate.facts import Facts
from toolkit.rules.internal import game_of
from toolkit.rules.model.conditions import ALWAYS, When
from toolkit.rules.model.effects import combat, shots
from toolkit.rules.model.effects.base import IN_BATTLE, BaseEffect, Stage
from toolkit.rules.model.effects.units import StatChange, Support
from toolkit.rules.model.fields import NOT
from toolkit.rules.model.game import Game
from toolkit.rules.state.active_effects import Active

E = TypeVar("E", bound=BaseEffect, covariant=True)

_STAGES = tuple(IN_BATTLE - {Stage.APPROACH})
"""The approach is over once the forces are assembled."""
_ON_SHOTS = StatChange, Support, shots.ShotEffect
_CHANGING: dict[str, Any] = {
    **dict.fromkeys(("own", "enemy", "compare"), ()),
    **dict.fromkeys(("from_battle_round", "until_battle_round", "damaged", "option", "outcome")),
}
"""The parts of a condition that can change during a battle, each with its blank value."""
_SETTLED = PerObject[None, When](objects=4096, size=1)
_READS = PerObject[None, Reads](objects=4096, size=1)


@dataclass(eq=False)
class BattleEffect(Generic[E]):
    """An effect in this battle. Troops are known by their place in their side's list."""

    path: tuple[str, ...]
    effect: E
    side: Role
    """The side of its holder."""
    facts: Facts
    """As its holder sees them, less all that changes during the battle."""
    on: Role
    """The side that it acts on."""
    troops: frozenset[int]
    givers: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        self.always_holds = _settled(self.effect.when) is self.effect.when
        """Its condition held as the battle was set up, and reads nothing that changes."""


class CountRead(NamedTuple):
    """A count of some troops of one side, which a rule reads."""

    side: Role
    troops: frozenset[int]
    kind: Literal["any", "all", "damaged"]
    """Whether there are any of them, how many there are, or how many are damaged."""


def battle_effects(forces: Forces) -> list[BattleEffect[BaseEffect]]:
    """All effects, in the order in which later ones override earlier ones."""
    game = game_of(forces.rules)
    troops = [list(side) for side in forces.troops]
    found: dict[tuple[Any, ...], BattleEffect[BaseEffect]] = {}
    for side in BOTH:
        for owner, units in forces.owners(side).items():
            facts = forces.setting(side, owner)
            for active in owner_effects(forces.rules, owner, units, *_STAGES):
                effect = active.effect
                view = active.view(facts)
                if not could_hold(effect.when, view, troops[side], troops[side.enemy]):
                    continue
                bound = _bind(game, active, side, view, owner, troops)
                if bound is None:
                    continue
                # What several owners impose on others, or on the whole side, counts once.
                is_shared = _whose(effect) != "own" or not bound.troops
                twin = found.setdefault((side, active.path, is_shared or owner), bound)
                twin.troops |= bound.troops
                twin.givers = tuple(dict.fromkeys(twin.givers + bound.givers))
    return sorted(found.values(), key=lambda bound: bound.side != bound.on)


def could_hold(when: When, facts: Facts, own: list[Troop], enemy: list[Troop]) -> bool:
    """Whether a condition may hold at some moment of a battle between these troops."""
    if when is ALWAYS:
        return True
    if any(tag not in facts.tags and not tag.startswith(NOT) for tag in when.tag):
        return False  # the quick way out for the thousands of terrain rules that a game may have
    return holds(_settled(when), facts) and all(
        name.startswith(NOT) or _matching(facts.game, troops, (name,), facts.this)
        for names, troops in ((when.own, own), (when.enemy, enemy))
        for name in names
    )


def _settled(when: When) -> When:
    """A condition less all that can change during a battle; the very same, if nothing can."""

    def read() -> When:
        is_fixed = all(getattr(when, part) == blank for part, blank in _CHANGING.items())
        return when if is_fixed else when.model_copy(update=_CHANGING)

    return _SETTLED.get(when, None, read)


def _whose(effect: BaseEffect) -> str:
    whose: str = vars(effect).get("whose", "own")  # pydantic is slow to miss an attribute
    return whose


def _bind(
    game: Game,
    active: Active[BaseEffect],
    side: Role,
    facts: Facts,
    owner: Owner,
    troops: list[list[Troop]],
) -> BattleEffect[BaseEffect] | None:
    effect = active.effect
    selector = effect.acts_on
    if selector is None:
        return BattleEffect(active.path, effect, side, facts, on=side, troops=frozenset())
    whose = _whose(effect)
    on = side.enemy if whose == "enemy" else side
    # Ships offshore keep their stats and dice, but take part only where a rule names them.
    reaches_offshore = OFFSHORE in selector or isinstance(effect, _ON_SHOTS)
    is_for_landers = game.combat.landing_tag in effect.when.tag
    reached = frozenset(
        index
        for index, troop in enumerate(troops[on])
        if troop.matches(game, selector, active.this)
        and (whose == "enemy" or (troop.owner == owner) == (whose == "own"))
        and (reaches_offshore or not troop.offshore)
        and not (is_for_landers and OVERLAND in troop.marks)
    )
    givers: tuple[int, ...] = ()
    if isinstance(effect, Support):
        matching = _matching(game, troops[side], effect.givers, active.this)
        givers = tuple(sorted(index for index in matching if troops[side][index].owner == owner))
        if not givers:
            return None
    if not reached:
        return None
    return BattleEffect(active.path, effect, side, facts, on=on, troops=reached, givers=givers)


def _matching(
    game: Game, troops: list[Troop], selector: tuple[str, ...], this: str | None
) -> frozenset[int]:
    return frozenset(
        index
        for index, troop in enumerate(troops)
        if not troop.offshore and troop.matches(game, selector, this)
    )


def counts_read(
    effects: list[BattleEffect[BaseEffect]], troops: list[list[Troop]], firer: Role
) -> list[CountRead]:
    """What one side's fire, and the removal of its enemy's units, can depend on."""
    found = []
    for active in effects:
        effect, own, facts = active.effect, active.side, active.facts
        concerns = firer.enemy if isinstance(effect, combat.Remove) else firer
        if active.on != concerns or effect.stage is not Stage.FIRE:
            continue
        sides = {"units": own, "damaged": own, "enemy_units": own.enemy}
        # The size of a pool is settled as the battle starts.
        changing = effect.when if isinstance(effect, shots.Pool) else effect
        read = _READS.get(changing, None, partial(reads, changing))
        for figure, selector, is_test in read.readings:
            if figure not in sides:
                continue
            side = sides[figure]
            matching = _matching(facts.game, troops[side], selector, facts.this)
            if is_test:
                found.append(CountRead(side, matching, "any"))
            else:
                found.append(CountRead(side, matching, "damaged" if figure == "damaged" else "all"))
        if active.side != active.on:
            found += [CountRead(own, frozenset([giver]), "all") for giver in active.givers]
    return [count for count in dict.fromkeys(found) if count.troops]
