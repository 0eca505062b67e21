"""The effects that can bear on one battle, each tied to the troops that it reaches."""

from dataclasses import dataclass, replace
from typing import Any, Generic, NamedTuple, TypeVar

from toolkit.combat.setup.forces import Muster
from toolkit.combat.setup.troops import OFFSHORE, Owner, Troop, owner_effects
from toolkit.rules.evaluate.conditions import holds
from toolkit.rules.evaluate.dependencies import reads
from toolkit.rules.evaluate.facts import Facts
from toolkit.rules.internal import game_of
from toolkit.rules.model.conditions import ALWAYS, When
from toolkit.rules.model.effects import combat
from toolkit.rules.model.effects.base import BaseEffect, Stage
from toolkit.rules.model.effects.units import StatChange, Support
from toolkit.rules.model.fields import NOT
from toolkit.rules.model.game import Game
from toolkit.rules.state.active_effects import Active

E = TypeVar("E", bound=BaseEffect, covariant=True)

_STAGES = (Stage.DEPLOYMENT, Stage.FIRE, Stage.ENDING)
_CHANGING: dict[str, Any] = {
    **dict.fromkeys(("own", "enemy", "compare"), ()),
    **dict.fromkeys(("from_battle_round", "until_battle_round", "damaged", "option", "outcome")),
}
"""The parts of a condition that can change during a battle, each with its blank value."""


@dataclass(eq=False)
class Clause(Generic[E]):
    """An effect in this battle. Troops are known by their place in their side's list."""

    path: tuple[str, ...]
    effect: E
    side: int
    """The side of its holder."""
    facts: Facts
    """As its holder sees them, less all that changes during the battle."""
    on: int
    """The side that it acts on."""
    troops: frozenset[int]
    givers: tuple[int, ...] = ()


class Probe(NamedTuple):
    """Something about one side's state that a rule reads."""

    side: int
    troops: frozenset[int]
    reads: str
    """`any`, `count` or `damaged`."""


def gather(mustered: Muster) -> list[Clause[BaseEffect]]:
    """All clauses, in the order in which later ones override earlier ones."""
    game = game_of(mustered.rules)
    troops = [list(side) for side in mustered.troops]
    found: dict[tuple[Any, ...], Clause[BaseEffect]] = {}
    for side, present in enumerate(troops):
        for owner in dict.fromkeys([mustered.leader(side), *(troop.owner for troop in present)]):
            facts = replace(mustered.facts(side, owner), units={}, enemy_units={})
            units = {troop.unit for troop in present if troop.owner == owner}
            for active in owner_effects(mustered.rules, owner, units, *_STAGES):
                effect = active.effect
                view = active.view(facts)
                if not could_hold(effect.when, view, present, troops[1 - side]):
                    continue
                clause = _bind(game, active, side, view, owner, troops)
                if clause is None:
                    continue
                # What several owners impose on others, or on the whole side, counts once.
                is_shared = getattr(effect, "whose", "own") != "own" or not clause.troops
                twin = found.setdefault((side, active.path, is_shared or owner), clause)
                twin.troops |= clause.troops
                twin.givers = tuple(dict.fromkeys(twin.givers + clause.givers))
    return sorted(found.values(), key=lambda clause: clause.side != clause.on)


def could_hold(when: When, facts: Facts, own: list[Troop], enemy: list[Troop]) -> bool:
    """Whether a condition may hold at some moment of a battle between these troops."""
    if when is ALWAYS:
        return True
    if any(tag not in facts.tags and not tag.startswith(NOT) for tag in when.tag):
        return False  # the quick way out for the thousands of terrain rules that a game may have
    return holds(when.model_copy(update=_CHANGING), facts) and all(
        name.startswith(NOT) or _matching(facts.game, troops, (name,), facts.this)
        for names, troops in ((when.own, own), (when.enemy, enemy))
        for name in names
    )


def _bind(
    game: Game,
    active: Active[BaseEffect],
    side: int,
    facts: Facts,
    owner: Owner,
    troops: list[list[Troop]],
) -> Clause[BaseEffect] | None:
    effect = active.effect
    selector = effect.acts_on
    if selector is None:
        return Clause(active.path, effect, side, facts, side, frozenset())
    whose = getattr(effect, "whose", "own")
    on = 1 - side if whose == "enemy" else side
    # Ships offshore keep their stats and dice, but take part only where a rule names them.
    reaches_offshore = OFFSHORE in selector or isinstance(effect, StatChange | combat.ShotEffect)
    reached = frozenset(
        index
        for index, troop in enumerate(troops[on])
        if troop.matches(game, selector, active.this)
        and (whose == "enemy" or (troop.owner == owner) == (whose == "own"))
        and (reaches_offshore or not troop.offshore)
    )
    givers: tuple[int, ...] = ()
    if isinstance(effect, Support):
        matching = _matching(game, troops[side], effect.givers, active.this)
        givers = tuple(sorted(index for index in matching if troops[side][index].owner == owner))
        if not givers:
            return None
    return Clause(active.path, effect, side, facts, on, reached, givers) if reached else None


def _matching(
    game: Game, troops: list[Troop], selector: tuple[str, ...], this: str | None
) -> frozenset[int]:
    return frozenset(
        index
        for index, troop in enumerate(troops)
        if not troop.offshore and troop.matches(game, selector, this)
    )


def probes(clauses: list[Clause[BaseEffect]], troops: list[list[Troop]], firer: int) -> list[Probe]:
    """What one side's fire, and the removal of its enemy's units, can depend on."""
    found = []
    for clause in clauses:
        effect, own, enemy = clause.effect, clause.side, 1 - clause.side
        concerns = 1 - firer if isinstance(effect, combat.Remove) else firer
        if clause.on != concerns or effect.stage is not Stage.FIRE:
            continue
        sides = {"units": own, "damaged": own, "enemy_units": enemy}
        # The size of a pool is settled as the battle starts.
        changing = effect.when if isinstance(effect, combat.Pool) else effect
        for figure, selector, is_test in reads(changing).readings:
            if figure in sides:
                side = sides[figure]
                matching = _matching(clause.facts.game, troops[side], selector, clause.facts.this)
                what = "any" if is_test else "damaged" if figure == "damaged" else "count"
                found.append(Probe(side, matching, what))
        if clause.side != clause.on:
            found += [Probe(own, frozenset([giver]), "count") for giver in clause.givers]
    return [probe for probe in dict.fromkeys(found) if probe.troops]
