"""Who can get where: a unit's move, the escorts that lengthen it, and what a route lets through."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from toolkit.rules.evaluate.facts import Facts
from toolkit.rules.evaluate.formulas import mean
from toolkit.rules.evaluate.selectors import selects
from toolkit.rules.model.combat import Route
from toolkit.rules.model.effects.base import BaseEffect, applies
from toolkit.rules.model.effects.units import Close, Open, StatChange, Support
from toolkit.rules.state.active_effects import Active, of_kind
from toolkit.rules.state.unit_stats import profile

Gate = tuple[Active[Open | Close], Facts]
"""An effect on a route, with the facts as its holder sees them."""


class Passage(NamedTuple):
    """What a route offers one kind of unit."""

    is_open: bool
    reach: float | None
    """In place of the unit's own move."""
    capacity: int | None


@applies(Open, Close)
def passage(route: Route, gates: Sequence[Gate]) -> Passage:
    """`gates` are those that hold, and that concern the unit."""
    opens = [(gate.effect, view) for gate, view in gates if isinstance(gate.effect, Open)]
    reaches = [mean(gate.reach, view) for gate, view in opens if gate.reach is not None]
    capacities = [mean(gate.capacity, view) for gate, view in opens if gate.capacity is not None]
    return Passage(
        is_open=len(opens) == len(gates) and bool(opens or route.open),
        reach=max(reaches, default=None),
        capacity=int(sum(capacities)) if capacities else None,
    )


def move_of(unit: str, facts: Facts, effects: Iterable[Active[BaseEffect]]) -> float:
    return profile(unit, facts, of_kind(StatChange, effects)).stats["move"]


@applies(Support)
def escorted(
    unit: str,
    count: int,
    short: float,
    facts: Facts,
    effects: Sequence[Active[BaseEffect]],
    helped: dict[tuple[str, str], int],
) -> int:
    """How many units get the missing move from supporters that can make the trip themselves.

    `helped` keeps count of the supporters that are used up.
    """
    game = facts.game
    move = move_of(unit, facts, effects)
    lifted = 0
    for active in of_kind(Support, effects):
        support = active.effect
        gain = support.stats.get("move", 0) - (0 if support.bonus else move)
        wanted = selects(game, support.units, unit, active.this) and support.whose == "own"
        if gain < short or not wanted or not active.holds(facts):
            continue
        for giver, givers in facts.units.items():
            keeps_up = move_of(giver, facts, effects) >= move + short
            if keeps_up and selects(game, support.givers, giver, active.this):
                used = helped.get((support.stack, giver), 0)
                taken = max(0, min(count - lifted, int(givers) * support.each - used))
                helped[support.stack, giver] = used + taken
                lifted += taken
    return lifted
