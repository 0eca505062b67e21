"""The bundled rulesets that slow tests go through."""

from toolkit.rules import bundled_ids

_WITHIN_HOUSE_RULES = ("classic", "anniversary", "global-1940")
"""A bundled set of house rules extends each of these, and so brings it into the test."""

WHOLE_RULESETS = [name for name in bundled_ids() if name not in _WITHIN_HOUSE_RULES]
