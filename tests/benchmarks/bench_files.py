"""Opening and saving the largest bundled ruleset."""

import toolkit as tk
from tests.benchmarks.harness import Figure, median_ms
from toolkit.rules.io import loading
from toolkit.rules.io.loading import bundled, bundled_ids, from_bytes
from toolkit.rules.io.saving import to_bytes


def uncached(name):
    loading._load_bundled.cache_clear()
    return tk.load(name)


def run():
    times = {name: median_ms(lambda name=name: uncached(name)) for name in bundled_ids()}
    slowest = max(times, key=times.get)
    rules = tk.load(slowest)
    book = to_bytes(rules, ".xlsx")
    own = tk.load(bundled("rulesets") / f"{slowest}.yaml").edit({"name": "Mine"})
    others = {
        "patch its YAML": lambda: to_bytes(own),
        "write it as a workbook": lambda: to_bytes(rules, ".xlsx"),
        "open that workbook": lambda: from_bytes(book, "book.xlsx"),
    }
    return [
        Figure(f"load {slowest}, the slowest, with its bases, uncached", times[slowest], 300, "ms"),
        *(Figure(name, median_ms(call, 3), None, "ms") for name, call in others.items()),
    ]
