"""Loading and editing the largest ruleset, and a research question on it."""

import toolkit as tk
from tests.benchmarks.harness import Figure, median_ms
from toolkit.rules import bundled_ids
from toolkit.rules.io import loading


def _load_afresh(name):
    loading._load_bundled.cache_clear()
    return tk.load(name)


def run():
    loads = {name: median_ms(lambda name=name: _load_afresh(name), 3) for name in bundled_ids()}
    slowest = max(loads, key=loads.get)
    rules = tk.load("flames-and-steel")
    number = median_ms(lambda: rules.edit({"techs.panther.cost.EU": 6}), 51)
    entry = median_ms(lambda: rules.edit({"units.new": {"cost": {"PU": 3}}}), 51)
    way = median_ms(lambda: tk.research(rules, "king-tiger", nation="germany"))
    return [
        Figure(f"Load the largest ruleset ({slowest}), uncached", loads[slowest], 300, "ms"),
        Figure("Edit a number of flames-and-steel", number, 5, "ms"),
        Figure("Add a unit to flames-and-steel", entry, 5, "ms"),
        Figure("The fastest way to King Tiger", way, None, "ms"),
    ]
