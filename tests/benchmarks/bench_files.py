"""Opening and saving the largest bundled ruleset."""

import toolkit as tk
from tests.benchmarks.harness import Figure, median_ms
from toolkit.rules import files, loading


def uncached(name):
    loading._load_bundled.cache_clear()
    return tk.load(name)


def run():
    times = {name: median_ms(lambda name=name: uncached(name)) for name in files.bundled_ids()}
    slowest = max(times, key=times.get)
    rules = tk.load(slowest)
    book = files.to_bytes(rules, ".xlsx")
    own = tk.load(files.bundled("rulesets") / f"{slowest}.yaml").edit({"name": "Mine"})
    others = {
        "patch its YAML": lambda: files.to_bytes(own),
        "write it as a workbook": lambda: files.to_bytes(rules, ".xlsx"),
        "open that workbook": lambda: files.from_bytes(book, "book.xlsx"),
    }
    return [
        Figure(f"load {slowest}, the slowest, with its bases, uncached", times[slowest], 300, "ms"),
        *(Figure(name, median_ms(call, 3), None, "ms") for name, call in others.items()),
    ]
