"""A small ruleset with one of everything, apart from the bundled ones so that it stays put."""

from toolkit import Ruleset
from toolkit.rules.internal import game_of

DATA = {
    "name": "Sample",
    "resources": {"gold": {}, "oil": {"weight": 2}},
    "parameters": {"players": 2},
    "tables": {"bonus": {"2": {"low": 5, "high": 9}, "3": {"low": 3, "high": 6}}},
    "tags": {"winter": "It snows.", "night": "It is dark."},
    "counters": {"terrain": {"default": 1}, "kills": {}},
    "stats": {"attack": {"main": True}, "flak": {"whole": False}},
    "combat": {"steps": {"early": {"order": 1}, "main": {"order": 2}}},
    "routes": {"rail": {}, "ferry": {}},
    "units": {
        "foot": {"name": "Foot", "attack": 1, "cost": {"gold": 3}, "groups": "troops"},
        "gun": {
            "name": "Gun",
            "attack": 2,
            "cost": {"gold": 7, "oil": 1},
            "batch": 2,
            "groups": "troops",
            "effects": {"lift": {"support": "foot", "from": "self", "attack": 1, "bonus": True}},
        },
        "Me 1.5": {"domain": "air", "attack": 3, "cost": {"gold": 10}, "buildable": False},
    },
    "rules": {
        "fight": {
            "effects": {
                "shoot": {"fire": "all", "step": "main", "value": "attack"},
                "aim": {"choice": ["high", "low"]},
            }
        }
    },
    "techs": {
        "armour": {
            "name": "Armour",
            "levels": 3,
            "cost": {"gold": 2},
            "effects": {"plate": {"add": "gun", "attack": {"level": "armour"}}},
        },
        "jets": {
            "name": "Jets",
            "requires": "armour-2",
            "effects": {"build": {"unlock": "Me 1.5"}, "gift": {"grant": "armour-3"}},
        },
    },
    "advantages": {"thrift": {"effects": {"cheap": {"add": "all", "cost": {"gold": -1}}}}},
    "nations": {
        "red": {"team": "a", "income": {"gold": 20}, "has": "thrift", "levels": {"armour": 1}},
        "blue": {"team": "a", "units": {"foot": {"attack": 2}}, "army": {"foot": 4}},
    },
    "territories": {"hill": {"owner": "red"}, "dale": {"owner": "blue"}},
    "assets": {"city": {}, "port": {}},
    "sites": {"capital": {"asset": "city", "owner": "red", "level": 3}, "dock": {"asset": "port"}},
    "battles": {"clash": {"attacker": {"units": {"foot": 2}}, "defender": {"units": {"foot": 1}}}},
    "assumed": {"units.*.cost.oil": "A guess.", "techs.jets": "Made up."},
}
RULES = Ruleset(DATA)
GAME = game_of(RULES)


def with_effect(effect, holder="rules.fight"):
    return RULES.edit({f"{holder}.effects.new": effect})


def validated(effect):
    return game_of(with_effect(effect)).rules["fight"].effects["new"]
