"""The designer's questions. Each run starts from rules that have kept no answers."""

import time
from functools import partial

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
    worth = median_ms(lambda: tk.worth(afresh(advantages), names, games=0), 1)
    return [
        Figure("Sweep of 50 × 50 infantry counts around M", median_ms(sweep, 1) / 1000, 10, "s"),
        Figure("Fair cost, slowest unit of second-edition-1942", slowest / 1000, 1, "s"),
        Figure("Worth of all 24 national advantages, with no games", worth / 1000, 10, "s"),
        Figure("Comparison after one edit of national-advantages", median_ms(compare), None, "ms"),
        *worth_from_games(advantages, names),
        Figure("Worth with no map, slowest tech", slowest_with_no_map(), 2, "s"),
    ]


def seconds(call):
    """Of the one first run, as games are kept for the next."""
    started = time.perf_counter()
    call()
    return time.perf_counter() - started


def worth_from_games(advantages, names):
    rules = tk.load("anniversary")
    first = seconds(lambda: tk.worth(rules, "heavy-bombers"))
    again = seconds(lambda: tk.worth(rules.edit({"research.cost.IPC": 9}), "heavy-bombers"))
    moving = seconds(lambda: tk.worth(rules, "long-range-aircraft"))
    table = seconds(lambda: tk.worth(advantages, names, games=6))
    return [
        Figure("Worth of heavy bombers on Anniversary's map, 20 games", first, 30, "s"),
        Figure("The same at another price", again, None, "s"),
        Figure("Then of long-range aircraft, by paired games", moving, 30, "s"),
        Figure("Worth of all 24 national advantages, first figures from 6 games", table, 120, "s"),
    ]


def slowest_with_no_map():
    games = [tk.load(name) for name in ("flames-and-steel", "leaders")]
    return max(
        seconds(partial(tk.worth, afresh(rules), tech))
        for rules in games
        for tech in rules.get("techs")
    )
