"""Income and the best plan, on the largest bundled economy."""

import toolkit as tk
from tests.benchmarks.harness import Figure, median_ms

ARMING = {
    "japan": {8: {"research": "late-war-research"}, "1+": {"rest": ["fighter", "infantry"]}},
    "china": {"1+": {"rest": "light-infantry"}},
    "germany": {3: {"research": "panther"}, "1+": {"rest": ["battle-tank", "infantry"]}},
    "ussr": {"1+": {"invest": "city", "rest": ["tank", "infantry"]}},
    "uk": {"1+": {"buy": {"infantry": 4}, "rest": "tank"}},
    "us": {2: {"research": "los-alamos"}, "2+": {"invest": "city", "rest": ["tank", "infantry"]}},
}


def run():
    rules = tk.load("flames-and-steel")

    def income(plan):
        edited = iter([rules.edit({"nations.uk.income.PU": 22 + step}) for step in range(42)])
        return median_ms(lambda: tk.income(next(edited), plan, rounds=20).to_frame(), runs=41)

    def planning(nation, goal, runs):
        """On rules that have just been edited, so that nothing is left over from the warm-up."""
        fresh = iter([rules.edit({"description": str(run)}) for run in range(runs + 1)])
        return median_ms(lambda: tk.best_plan(next(fresh), nation, goal), runs) / 1000

    def slowest(goal):
        return max(planning(nation, goal, runs=1) for nation in rules.get("nations"))

    def arming(address):
        """Each run has a new value, so it plans afresh for the nations that this can touch."""
        edited = iter([rules.edit({address: 8 + run}) for run in range(4)])
        return median_ms(lambda: tk.best_plan(next(edited), goal="strength"), 3) / 1000

    king_tiger = planning("germany", "king-tiger", runs=3)
    return [
        Figure("Income, six nations, 20 rounds, nothing spent", income(None), 30, "ms"),
        Figure("The same, all spending every turn", income({"nations": ARMING}), 30, "ms"),
        Figure("Best plan for income, 10 rounds, slowest nation", slowest("total_income"), 5, "s"),
        Figure(
            "Best plan for army value, 10 rounds, slowest nation", slowest("army_value"), 5, "s"
        ),
        Figure("Best plan for the earliest King Tiger", king_tiger, 5, "s"),
        Figure("Best plan for strength, all six nations", arming("units.tank.cost.PU"), 5, "s"),
        Figure("The same after a new price of Panther", arming("techs.panther.cost.EU"), None, "s"),
    ]
