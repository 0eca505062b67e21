"""The designer's questions, each written once over rule addresses and result addresses."""

from toolkit.balance.checks import check
from toolkit.balance.comparison import compare
from toolkit.balance.saved import answers
from toolkit.balance.sensitivities import sensitivity
from toolkit.balance.solving import solve
from toolkit.balance.sweeps import sweep

__all__ = ["answers", "check", "compare", "sensitivity", "solve", "sweep"]
