"""What a lost unit counts for: the price that its owner pays for one."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from toolkit.combat.setup.troops import Troop, owner_state
from toolkit.rules import Ruleset
from toolkit.rules.internal import PerRuleset, game_of
from toolkit.rules.model.effects.units import StatChange
from toolkit.rules.state.active_effects import Active, effects_of
from toolkit.rules.state.nation import NationState
from toolkit.rules.state.unit_stats import Profile, changes_to

_MAY_CHANGE = PerRuleset[str, bool](4096, reads_questions=False)


class LossPrices(NamedTuple):
    """Those of one side."""

    costs: list[dict[str, float]]
    """Of one unit, by troop."""
    changes: list[Active[StatChange]]
    """The effects that set them apart from the printed prices."""


def loss_prices(rules: Ruleset, troops: Sequence[Troop], printed: Sequence[Profile]) -> LossPrices:
    prices = LossPrices(costs=[], changes=[])
    for troop, base in zip(troops, printed, strict=True):
        if not _may_change(rules, troop.unit):
            prices.costs.append(base.cost)
            continue
        buyer = _buyer(rules, troop, troops)
        changes = buyer.holding(buyer.price_changes(troop.unit))
        prices.changes.extend(changes)
        prices.costs.append(buyer.unit(troop.unit).cost if changes else base.cost)
    return prices


def _may_change(rules: Ruleset, unit: str) -> bool:
    """Whether any effect at all is on a unit's price."""

    def read() -> bool:
        game = game_of(rules)
        on_prices = (change for change in effects_of(game, StatChange) if change.effect.cost)
        return bool(changes_to(game, unit, on_prices))

    return _MAY_CHANGE.get(rules, unit, read)


def _buyer(rules: Ruleset, troop: Troop, comrades: Collection[Troop]) -> NationState:
    """The nation that paid for a troop. It owns at least one of each other kind that it brings."""
    state = owner_state(rules, troop.owner)
    brought = {other.unit for other in comrades if other.owner == troop.owner} - {troop.unit}
    unlisted = brought - state.kinds_owned
    return replace(state, army={**state.army, **dict.fromkeys(unlisted, 1)}) if unlisted else state
