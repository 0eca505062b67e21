"""The designer's questions. Each run starts from rules that have kept no answers."""

import toolkit as tk
from tests.benchmarks.harness import Figure, median_ms

MEDIUM = {
    "attacker": {"units": {"infantry": 12, "artillery": 4, "tank": 6, "fighter": 3, "bomber": 1}},
    "defender": {
        "units": {"infantry": 18, "artillery": 3, "tank": 2, "fighter": 3, "aa-gun": 1},
        "loss_order": ["aa-gun", "infantry"],
    },
}


def afresh(rules):
    return rules.edit({"source": "A copy that shares nothing worked out so far."})


def run():
    rules = tk.load("second-edition-1942").edit({"battles.medium": MEDIUM})
    grid = {f"battles.medium.{side}.units.infantry": range(1, 51) for side in MEDIUM}
    advantages = tk.load("national-advantages")
    names = list(advantages.get("advantages"))

    def sweep():
        assert not tk.sweep(rules, grid, "battles.medium.attacker_wins").failed

    def compare():
        before = afresh(advantages)
        tk.compare(before, before.edit({"units.cruiser.attack": 4}))

    fighters = [unit for unit in rules.get("units") if rules.get(("units", unit, "defense"))]
    slowest = max(median_ms(lambda u=unit: tk.fair_cost(afresh(rules), u), 1) for unit in fighters)
    worth = median_ms(lambda: tk.worth(afresh(advantages), names), 1)
    return [
        Figure("Sweep of 50 × 50 infantry counts around M", median_ms(sweep, 1) / 1000, 10, "s"),
        Figure("Fair cost, slowest unit of second-edition-1942", slowest / 1000, 1, "s"),
        Figure("Worth of all 24 national advantages", worth / 1000, 10, "s"),
        Figure("Comparison after one edit of national-advantages", median_ms(compare), None, "ms"),
    ]
