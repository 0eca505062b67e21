"""Income, plans and the best plan."""

from toolkit.economy.planning.best_plan import BestPlan, best_plan
from toolkit.economy.results.income import Income, income, saved_plan

__all__ = ["BestPlan", "Income", "best_plan", "income", "saved_plan"]
