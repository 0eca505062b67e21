import toolkit as tk

ISLES = tk.Ruleset(
    {
        "resources": {"gold": {}},
        "stats": {"bulk": {}, "room": {}, "deck": {}},
        "units": {
            "foot": {"name": "Foot", "bulk": 2},
            "gun": {"name": "Gun", "bulk": 3},
            "kite": {"name": "Kite", "domain": "air", "bulk": 1},
            "cog": {"name": "Cog", "domain": "sea", "room": 5},
            "raft": {"name": "Raft", "domain": "sea", "deck": 2},
        },
        "holds": {
            "hold": {"cargo": "land", "capacity": "room", "size": "bulk"},
            "deck": {"cargo": "air", "capacity": "deck", "size": "bulk"},
        },
        "nations": {
            "red": {"name": "Red", "team": "Warm", "income": {"gold": 3}},
            "pink": {"name": "Pink", "team": "Warm"},
            "blue": {"name": "Blue", "income": {"gold": 2}},
        },
        "territories": {
            "west": {
                "name": "West",
                "owner": "red",
                "income": {"gold": 3},
                "capital_of": "red",
                "neighbours": ["bay"],
                "forces": {"red": {"foot": 2}},
            },
            "bay": {"name": "Bay", "sea": True, "neighbours": ["west", "sound"]},
            "sound": {"name": "Sound", "sea": True, "neighbours": ["bay", "east"]},
            "east": {"name": "East", "owner": "blue", "income": {"gold": 2}, "neighbours": "sound"},
        },
        "canals": {"narrows": {"name": "Narrows", "between": ["bay", "sound"], "needs": "west"}},
    }
)
