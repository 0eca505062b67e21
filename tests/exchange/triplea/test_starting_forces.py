import toolkit as tk


def test_troops_on_an_allys_ship_come_by_sea():
    rules = tk.Ruleset(
        {
            "units": {"foot": {}, "boat": {"domain": "sea"}},
            "nations": {"red": {"team": "a"}, "pink": {"team": "a"}, "blue": {}},
            "tags": {"landing": "From the sea."},
            "combat": {"landing_tag": "landing"},
            "territories": {
                "bay": {"forces": {"red": {"foot": 2}, "pink": {"boat": 1}}},
                "hill": {"forces": {"red": {"foot": 1}}},
                "beach": {"forces": {"blue": {"foot": 1}}},
            },
        }
    )
    battle = tk.starting_battle(rules, "beach", ["bay", "hill"], "red")
    assert battle["tags"] == ["landing"]
    assert battle["attacker"] == {"nation": "red", "units": {"foot": 3}, "overland": {"foot": 1}}
