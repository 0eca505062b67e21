"""Income, plans and the best plan."""

from toolkit.economy.planning.best_plan import best_plan
from toolkit.economy.planning.result import BestPlan
from toolkit.economy.results.income import Income, income, saved_plan

__all__ = ["BestPlan", "Income", "best_plan", "income", "saved_plan"]
