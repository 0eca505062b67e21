"""Exact battle odds, research odds and income curves for any wargame rules."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from toolkit.rules import RulesError, Ruleset, load
from toolkit.rules.formats import register as _register

if TYPE_CHECKING:
    from toolkit.balance import (
        answers,
        best_army,
        check,
        compare,
        fair_cost,
        findings,
        matchups,
        sensitivity,
        solve,
        sweep,
        worth,
    )
    from toolkit.combat import Force, battle, raid
    from toolkit.economy import best_plan, income
    from toolkit.exchange.triplea import import_report, starting_battle
    from toolkit.technology import research, side_by_side, tech_tree
    from toolkit.widgets import Workbench

__all__ = [
    "Force",
    "RulesError",
    "Ruleset",
    "Workbench",
    "answers",
    "battle",
    "best_army",
    "best_plan",
    "check",
    "compare",
    "fair_cost",
    "findings",
    "import_report",
    "income",
    "load",
    "matchups",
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
    "combat": ("Force", "battle", "raid"),
    "technology": ("research", "side_by_side", "tech_tree"),
    "economy": ("best_plan", "income"),
    "balance": (
        *("answers", "best_army", "check", "compare", "fair_cost", "findings", "matchups"),
        *("sensitivity", "solve", "sweep", "worth"),
    ),
    "exchange.triplea": ("import_report", "starting_battle"),
    "widgets": ("Workbench",),
}


def __getattr__(name: str) -> Any:
    for package, names in _LAZY.items():
        if name in names:
            globals()[name] = getattr(import_module(f"toolkit.{package}"), name)
            return globals()[name]
    raise AttributeError(f"module 'toolkit' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
