"""Using the workbench in a real browser, as a designer would."""

import json

import psutil

SETTLED = """() => document.querySelector('.wt-answer, .wt-editor, .wt-empty + *, .wt-panel')
  && !document.querySelector('.wt.waiting, .wt-answer.stale, .wt-chart[aria-busy=true]')"""
TRACES = """(chart) => chart.firstChild.data.map(
  ({name, x, y, meta}) => ({name, x, y, unedited: meta === 'baseline'}))"""


class Designer:
    def __init__(self, page, url=None, patience=120):
        self.page, self.errors, self._patience = page, [], patience
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        if url:
            page.goto(url)
            self.settle()

    def settle(self):
        # Asking at every frame would have the browser draw frames all the while.
        self.page.wait_for_function(SETTLED, polling=30, timeout=1000 * self._patience)
        return self

    def reload(self):
        self.page.reload()
        return self.settle()

    def at(self, key):
        return self.page.locator(f"[data-key={json.dumps(key, ensure_ascii=False)}]").first

    def press(self, *keys):
        for key in keys:
            self.at(key).click()
        return self.settle()

    def choose(self, key, value):
        """Pick from a menu."""
        self.at(key).click()
        self.page.locator(f":popover-open [data-value={json.dumps(value)}]").click()
        return self.settle()

    def select(self, key, value):
        self.at(key).select_option(value)
        return self.settle()

    def answer(self, key, text):
        """Press a button that asks for a name, and give one."""
        self.at(key).click()
        self.page.locator(":popover-open input").fill(text)
        self.page.keyboard.press("Enter")
        return self.settle()

    def fill(self, key, text):
        self.at(key).fill(text)
        self.page.keyboard.press("Enter")
        return self.settle()

    def cell(self, row, column):
        return self.page.locator(f'td > [data-row="{row}"][data-column="{column}"]').first

    def type_in(self, row, column, text):
        self.cell(row, column).click()
        self.page.keyboard.type(text)
        self.page.keyboard.press("Enter")
        return self.settle()

    def pick(self, row):
        self.page.locator(f'tr[data-row="{row}"] > th button').click()
        return self.settle()

    def upload(self, path):
        self.page.locator("[data-upload]").set_input_files(path)

    def download(self, suffix, folder):
        with self.page.expect_download(timeout=120_000) as started:
            self.choose("download", suffix)
        path = folder / started.value.suggested_filename
        started.value.save_as(path)
        return path

    def traces(self, card, unedited=False):
        """What a card's chart has plotted, by name."""
        plotted = self.at(f"answer:{card}").locator(".wt-chart").evaluate(TRACES)
        return {one["name"]: one for one in plotted if one["unedited"] == unedited}

    def kernel(self, server):
        """The process that the server started for this page."""
        config = json.loads(self.page.locator("#jupyter-config-data").text_content())
        children = psutil.Process(server.process.pid).children(recursive=True)
        return next(one for one in children if config["kernelId"] in " ".join(one.cmdline()))
