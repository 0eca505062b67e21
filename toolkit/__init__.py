"""Exact battle odds, research odds and income curves for any wargame rules."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from toolkit.rules import RulesError, Ruleset, load
from toolkit.rules.io.formats import register as _register

if TYPE_CHECKING:
    from toolkit.balance.explore.sensitivity import sensitivity
    from toolkit.balance.explore.solve import solve
    from toolkit.balance.explore.sweep import sweep
    from toolkit.balance.findings.findings import findings
    from toolkit.balance.saved.answers import answers
    from toolkit.balance.saved.checks import check
    from toolkit.balance.saved.compare import compare
    from toolkit.balance.units.best_army import best_army
    from toolkit.balance.units.fair_cost import fair_cost
    from toolkit.balance.units.matchups import matchups
    from toolkit.balance.worth.worth import worth
    from toolkit.board import game_map
    from toolkit.combat import Force, battle, raid
    from toolkit.economy import best_plan, income
    from toolkit.exchange.triplea import import_report, starting_battle
    from toolkit.playouts import before_and_after, fair_bid, play
    from toolkit.playtesting import playtests
    from toolkit.technology import research, side_by_side, tech_tree
    from toolkit.widgets import Workbench

__all__ = [
    "Force",
    "RulesError",
    "Ruleset",
    "Workbench",
    "answers",
    "battle",
    "before_and_after",
    "best_army",
    "best_plan",
    "check",
    "compare",
    "fair_bid",
    "fair_cost",
    "findings",
    "game_map",
    "import_report",
    "income",
    "load",
    "matchups",
    "play",
    "playtests",
    "raid",
    "research",
    "sensitivity",
    "side_by_side",
    "solve",
    "starting_battle",
    "sweep",
    "tech_tree",
    "worth",
]

_register(".xml", "toolkit.exchange.triplea", patches=True)
_register(".xlsx", "toolkit.exchange.sheets")
_register(".html", "toolkit.sharing.reports.page", readable=False)
_register(".md", "toolkit.sharing.reports.markdown", readable=False)
_register(".txt", "toolkit.sharing.reports.bbcode", readable=False)

# Imported on first use, so that `import toolkit` loads neither numba nor the widgets.
_LAZY = {
    "Force": "combat",
    "battle": "combat",
    "raid": "combat",
    "research": "technology",
    "side_by_side": "technology",
    "tech_tree": "technology",
    "game_map": "board",
    "best_plan": "economy",
    "income": "economy",
    "play": "playouts",
    "fair_bid": "playouts",
    "before_and_after": "playouts",
    "playtests": "playtesting",
    "answers": "balance.saved.answers",
    "best_army": "balance.units.best_army",
    "check": "balance.saved.checks",
    "compare": "balance.saved.compare",
    "fair_cost": "balance.units.fair_cost",
    "findings": "balance.findings.findings",
    "matchups": "balance.units.matchups",
    "sensitivity": "balance.explore.sensitivity",
    "solve": "balance.explore.solve",
    "sweep": "balance.explore.sweep",
    "worth": "balance.worth.worth",
    "import_report": "exchange.triplea",
    "starting_battle": "exchange.triplea",
    "Workbench": "widgets",
}


def __getattr__(name: str) -> Any:
    if name not in _LAZY:
        raise AttributeError(f"module 'toolkit' has no attribute {name!r}")
    globals()[name] = getattr(import_module(f"toolkit.{_LAZY[name]}"), name)
    return globals()[name]


def __dir__() -> list[str]:
    return __all__
