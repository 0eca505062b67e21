"""A game small enough for hand arithmetic."""

import toolkit as tk

STATS = {"attack": {"main": True}, "defense": {"main": True}}
FIRE = {
    "attack": {"fire": "all", "step": "main", "value": "attack", "when": {"side": "attacker"}},
    "defend": {"fire": "all", "step": "main", "value": "defense", "when": {"side": "defender"}},
}


def duel_wins(attack, defense):
    """One unit against one: the attacker hits and the defender misses, before anything else."""
    hit, reply = attack / 6, defense / 6
    return hit * (1 - reply) / (1 - (1 - hit) * (1 - reply))


def small(**sections):
    rules = tk.Ruleset(
        {
            "name": "Small",
            "resources": {"gold": {}},
            "stats": STATS,
            "combat": {"steps": {"main": {"order": 1}}},
            "rules": {"combat": {"effects": FIRE}},
            "units": {
                "foot": {"attack": 1, "defense": 2, "cost": {"gold": 3}},
                "horse": {"attack": 3, "defense": 3, "move": 2, "cost": {"gold": 6}},
                "bow": {"attack": 2, "defense": 1, "cost": {"gold": 4}},
            },
            "nations": {
                "red": {"team": "north", "income": {"gold": 10}},
                "blue": {"team": "south", "income": {"gold": 12}},
            },
            "battles": {
                "charge": {
                    "attacker": {"nation": "red", "units": {"horse": 1}},
                    "defender": {"nation": "blue", "units": {"foot": 1}},
                },
                "volley": {
                    "attacker": {"nation": "blue", "units": {"bow": 1}},
                    "defender": {"nation": "red", "units": {"foot": 1}},
                },
            },
            "plans": {"muster": {"rounds": 2, "nations": {"red": {"1": {"buy": {"foot": 3}}}}}},
        }
    )
    return rules.edit(sections)
