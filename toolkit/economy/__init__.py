"""Income, plans and the best plan."""

from toolkit.economy.forecast import Income, income, saved_plan
from toolkit.economy.planning.best import BestPlan, best_plan

__all__ = ["BestPlan", "Income", "best_plan", "income", "saved_plan"]
