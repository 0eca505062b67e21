"""How many units a nation's factories on the map can place in a turn."""

import math

from toolkit.rules.evaluate.selectors import selects
from toolkit.rules.model.effects.placement import Muster, Produce
from toolkit.rules.state.nation import NationState


def factory_output(state: NationState) -> float:
    """Of the factories that it starts with. No limit if it has none, or needs none."""
    game, total = state.game, 0.0
    if state.holding(state.effects(Muster)):
        return math.inf
    rules = state.holding(state.effects(Produce, game.units))
    for key, place in game.territories.items() if rules else ():
        pays = int(place.income.get(next(iter(game.resources)), 0))
        for unit, count in place.forces.get(state.nation or "", {}).items():
            own = [
                effect
                for active in rules
                if selects(game, (effect := active.effect).units, unit, active.this)
                and key in (effect.within or (key,))
            ]
            if any(effect.unlimited_at_home for effect in own):
                return math.inf
            if own:
                by_income = max(pays, *(effect.least for effect in own))
                stated = (effect.count for effect in reversed(own) if effect.count is not None)
                total += count * (next(stated, by_income) + sum(effect.plus for effect in own))
    return total or math.inf
