"""Loading the largest published TripleA game, and one of ten times its size."""

import copy
import tracemalloc
from pathlib import Path
from xml.etree import ElementTree

from tests.benchmarks.harness import Figure, median_ms
from toolkit.rules.io.loading import from_bytes

GAMES = Path(__file__).parents[3] / "shared" / "triplea"
LINEAR = 13
"""Ten times the size may cost this many times as much, which leaves room for noise."""

_DECLARING = (
    *("territory", "player", "unit", "territoryEffect", "techname", "productionRule"),
    *("productionFrontier", "step"),
)
_REPEATED = (
    *("map", "playerList", "unitList", "territoryEffectList", "gamePlay/sequence", "production"),
    *("technology/technologies", "technology", "attachmentList", "initialize/*"),
)


def enlarged(content, times):
    """A game with so many copies of every player, unit, territory, tech and rule."""
    root = ElementTree.fromstring(content)
    names = {entry.get("name") for tag in _DECLARING for entry in root.iter(tag)}
    for block in root.iter("attachment"):
        if block.get("javaClass").endswith(("Rules", "Trigger", "Support"), 0, -len("Attachment")):
            names.add(block.get("name"))

    def renamed(entry, number):
        twin = copy.deepcopy(entry)
        for element in twin.iter():
            for key, value in element.attrib.items():
                if (element.tag, key) != ("option", "name"):
                    parts = (
                        f"{part}{number}x" if part in names else part for part in value.split(":")
                    )
                    element.set(key, ":".join(parts))
        return twin

    for parent in [found for path in _REPEATED for found in root.findall(path)]:
        entries = [entry for entry in parent if entry.tag != "technologies"]
        parent.extend(renamed(entry, number) for number in range(1, times) for entry in entries)
    return ElementTree.tostring(root)


def peak_mb(content):
    tracemalloc.start()
    from_bytes(content, "game.xml")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def load_ms(content, runs):
    return median_ms(lambda: from_bytes(content, "game.xml"), runs)


def run():
    if not GAMES.is_dir():
        return []
    largest = (GAMES / "total_world_war.xml").read_bytes()
    tenfold = enlarged(largest, 10)
    once, memory = load_ms(largest, 3), peak_mb(largest)
    looped = load_ms((GAMES / "imperialism_1974.xml").read_bytes(), 3)
    return [
        Figure("Load the largest TripleA game (2.7 MB, 390 unit types)", once, 2000, "ms"),
        Figure("Load a TripleA game that expands to 29,743 attachments", looped, 2000, "ms"),
        Figure("Peak memory while loading the largest game", memory, None, "MB"),
        Figure("Time at ten times that size", load_ms(tenfold, 1) / once, LINEAR, "times"),
        Figure("Memory at ten times that size", peak_mb(tenfold) / memory, LINEAR, "times"),
    ]
