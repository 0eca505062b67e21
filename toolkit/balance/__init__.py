"""The designer's questions, each written once over rule addresses and result addresses."""

from toolkit.balance.armies import best_army
from toolkit.balance.checks import check
from toolkit.balance.comparison import compare
from toolkit.balance.equal_money import matchups
from toolkit.balance.flaws import findings
from toolkit.balance.prices import fair_cost
from toolkit.balance.saved import answers
from toolkit.balance.sensitivities import sensitivity
from toolkit.balance.solving import solve
from toolkit.balance.sweeps import sweep
from toolkit.balance.worths import worth

__all__ = [
    "answers",
    "best_army",
    "check",
    "compare",
    "fair_cost",
    "findings",
    "matchups",
    "sensitivity",
    "solve",
    "sweep",
    "worth",
]
