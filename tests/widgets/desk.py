"""A workbench without a browser: it is sent what a browser would send."""

import json
import time
import zlib

import toolkit as tk


def walk(element):
    yield element
    for child in element.get("children", ()):
        if not isinstance(child, str):
            yield from walk(child)


def text_of(element):
    if isinstance(element, str):
        return element
    problem = [element["problem"]["text"]] if "problem" in element else []
    return " ".join([*map(text_of, element.get("children", ())), *problem])


ONE_SHORT_GAME = {
    "question:play": {"settings": {"games": 1, "rounds": 1, "players": "quick"}, "about": ""}
}


class Desk:
    def __init__(self, rules, *, page=None, takes_offer=True, **hello):
        self.bench = page or tk.Workbench(rules)
        self.regions, self.downloads, self.draft = {}, {}, {}
        self.bench.send = self._receive
        self.bench._receive({"hello": hello}, [])
        if takes_offer and self.has("offer:take"):
            self.press("offer:take")

    @property
    def rules(self):
        return self.bench._session.rules

    @property
    def elements(self):
        return [element for region in list(self.regions.values()) for element in walk(region)]

    @property
    def text(self):
        return " ".join(map(text_of, list(self.regions.values())))

    def find(self, key):
        found = [element for element in self.elements if element.get("key") == key]
        assert found, f"no {key} among {[e['key'] for e in self.elements if e.get('key')]}"
        return found[0]

    def has(self, key):
        return any(element.get("key") == key for element in self.elements)

    def use(self, key, value=None, buffers=()):
        self.find(key)
        self.bench._receive({"key": key, "value": value, "id": "test"}, list(buffers))
        return self

    def press(self, *keys):
        for key in keys:
            self.use(key)
        return self

    def type_in(self, table, row, column, text):
        return self.use(f"grid:{table}", {"cells": [[row, column, text]]})

    def select(self, table, row):
        return self.use(f"grid:{table}", {"select": row})

    def cell(self, table, row, column):
        grid = self.find(f"grid:{table}")
        cells = next(line["cells"] for line in grid["rows"] if line["id"] == row)
        return cells[[heading["id"] for heading in grid["columns"]].index(column)]

    def upload(self, name, content):
        return self.use("upload", {"name": name, "size": len(content)}, [zlib.compress(content)])

    def download(self, suffix):
        self.use("download", suffix).settle()
        return self.downloads.popitem()[1]

    def chart(self, card):
        return next(e["spec"] for e in walk(self.find(f"answer:{card}")) if e["is"] == "chart")

    def settle(self):
        """Wait for the background work that the page shows."""
        deadline, session = time.monotonic() + 120, self.bench._session
        while True:
            with session.lock:
                if all(job.idle.is_set() for job in session._jobs.values()):
                    return self
            assert time.monotonic() < deadline
            time.sleep(0.005)

    def _receive(self, message, buffers=None):
        message = json.loads(json.dumps(message, allow_nan=False))
        self.regions |= message.get("regions", {})
        self.draft = self.draft | message.get("draft", {})
        if "download" in message:
            self.downloads[message["download"]] = buffers[0]
