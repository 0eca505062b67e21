"""Income, plans and the best plan."""

from toolkit.economy.forecast import Income, income, saved_plan

__all__ = ["Income", "income", "saved_plan"]
