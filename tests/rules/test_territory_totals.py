import pytest

import toolkit as tk

RULES = tk.Ruleset(
    {
        "resources": {"gold": {}},
        "units": {"militia": {}},
        "nations": {"red": {"income": {"gold": 10}, "army": {"militia": 5}}, "blue": {}},
        "territories": {
            "hill": {"owner": "red", "income": {"gold": 3}, "forces": {"red": {"militia": 2}}}
        },
    }
)


@pytest.mark.parametrize(
    ("edits", "totals"),
    [
        ({"territories.hill.income.gold": 7}, (14, 0, 5)),
        ({"territories.hill.owner": "blue"}, (7, 3, 5)),
        ({"territories.hill.forces.red.militia": 3}, (10, 0, 6)),
        ({"territories.hill.income.gold": 7, "nations.red.income.gold": 10}, (10, 0, 5)),
        ({"territories.dale": {"owner": "red", "income": {"gold": 2}}}, (10, 0, 5)),
    ],
)
def test_a_nations_totals_follow_its_territories(edits, totals):
    rules = RULES.edit(edits)
    addresses = "red.income.gold", "blue.income.gold", "red.army.militia"
    assert tuple(rules.get(f"nations.{address}") for address in addresses) == totals
