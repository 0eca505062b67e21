"""What has been worked out for a nation, kept across the edits that cannot touch it."""

import hashlib
from collections.abc import Hashable
from typing import Any, NamedTuple

from toolkit.cache import Cache
from toolkit.economy.planning.arming.shopping import BudgetSlot
from toolkit.economy.planning.arming.unit_strength import UnitStrengths
from toolkit.economy.planning.research_moves import Money
from toolkit.rules import Ruleset
from toolkit.rules.internal import PerRuleset, data_of, game_of
from toolkit.rules.model.effects.research import Permit
from toolkit.rules.model.game import QUESTIONS
from toolkit.rules.state.active_effects import effects_of
from toolkit.rules.state.nation import printed_cap


class Decision(NamedTuple):
    """A turn's orders, and what the planner carries on to the next."""

    orders: dict[str, Any]
    saved: Money
    spent: dict[BudgetSlot, float]


class NationMemory(NamedTuple):
    strengths: UnitStrengths
    decisions: Cache[Hashable, Decision]


_BY_TERMS = Cache[tuple[str, bytes], NationMemory](24)
_BY_RULES = PerRuleset[str, NationMemory](256, reads_questions=False)


def memory_of(rules: Ruleset, nation: str) -> NationMemory:
    def blank() -> NationMemory:
        return NationMemory(UnitStrengths(rules, nation), Cache(256))

    return _BY_RULES.get(
        rules, nation, lambda: _BY_TERMS.get((nation, _terms(rules, nation)), blank)
    )


def _terms(rules: Ruleset, nation: str) -> bytes:
    """The rules, less other nations' money and the prices of techs that only they can research."""
    game = game_of(rules)
    data = {
        key: value for key, value in data_of(rules).items() if key not in (*QUESTIONS, "checks")
    }
    data["nations"] = {
        key: entry if key == nation else _without(entry, "income", "cash")
        for key, entry in data["nations"].items()
    }
    if not effects_of(game, Permit):
        data["techs"] = {
            key: entry if printed_cap(game, nation, key) else _without(entry, "cost")
            for key, entry in data.get("techs", {}).items()
        }
    return hashlib.sha256(repr(data).encode()).digest()


def _without(entry: dict[str, Any], *keys: str) -> dict[str, Any]:
    return {key: value for key, value in entry.items() if key not in keys}
