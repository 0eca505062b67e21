"""Rulesets: the model, its addresses, its files and its plain-word descriptions."""

from toolkit.rules.errors import RulesError
from toolkit.rules.io.loading import bundled_ids, load
from toolkit.rules.ruleset import Ruleset

__all__ = ["RulesError", "Ruleset", "bundled_ids", "load"]
