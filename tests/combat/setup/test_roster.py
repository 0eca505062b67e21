"""What is kept from one battle for the next must hold for any numbers and orders."""

import toolkit as tk
from tests.combat.games import outcomes

SEA = {"submarine": 1, "carrier": 1, "fighter": 1, "battleship": 1}
DEAR_IN_PAIRS = {
    "appraise": "self",
    "plus": {"IPC": 5},
    "when": {"compare": {"amount": {"units": "battleship"}, "at_least": 2}},
}
FLEETS = [
    tk.Force(SEA),
    tk.Force(SEA | {"battleship": 2}),
    tk.Force(SEA | {"submarine": 3}, submerge=True),
    tk.Force(SEA, land_near=False),
    tk.Force(SEA, damaged={"battleship": [2]}),
    tk.Force(SEA, loss_order=["battleship", "fighter"]),
]


def test_earlier_battles_of_the_same_troops_change_no_number():
    base = tk.load("second-edition-1942")
    edits = {"units.battleship.hit_points": 3, "units.battleship.effects.dear": DEAR_IN_PAIRS}
    shared, seen = base.edit(edits), set()
    for fleet in FLEETS:
        after, alone = (tk.battle(rules, SEA, fleet) for rules in (shared, base.edit(edits)))
        assert (*outcomes(after), after.mean_swing) == (*outcomes(alone), alone.mean_swing)
        seen.add(after.mean_swing)
    assert len(seen) == len(FLEETS)
