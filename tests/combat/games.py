"""Small rulesets for the tests of combat."""

import toolkit as tk

SECOND = tk.load("second-edition-1942")


def with_effects(rules, *effects):
    """The rules with these effects holding for everyone."""
    numbered = {f"effect-{number}": effect for number, effect in enumerate(effects)}
    return rules.edit({"rules.house": {"effects": numbered}})


def outcomes(odds):
    return odds.attacker_wins, odds.defender_holds, odds.both_destroyed, odds.neither_destroyed


def mean(series):
    return float(series.index.to_numpy() @ series.to_numpy())
