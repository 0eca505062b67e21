"""The dashboard in a real browser: repainting, loading, memory and many visitors."""

import gc
import os
import statistics
import time
import tracemalloc
from unittest.mock import patch

from playwright.sync_api import sync_playwright

import toolkit as tk
from tests import servers
from tests.benchmarks.harness import Figure
from tests.widgets.desk import Desk
from tests.widgets.driving import Designer
from toolkit.rules import bundled_ids
from toolkit.rules.internal import game_of
from toolkit.widgets.panels.game import OVERVIEW_SETTING

EDITS = 13
VISITORS = 10
SPARE_KERNEL_SECONDS = 12
REPAINTS = (
    ("first chart", "painted", min, 100),
    ("all calculated charts", "painted", max, 200),
    ("first curves from play", "played", min, 3000),
)

# Types a value, and times each chart up to the frame that shows it. The curves from play are timed
# apart, as they have a target of their own.
TIME_AN_EDIT = """async ([cell, value, watchFading]) => {
  const painted = [], played = [];
  let stale = null;
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const note = ({ target }) => (target.closest('[data-key="answer:curves"]') ? played : painted)
    .push(frame().then(() => performance.now() - start));
  document.addEventListener("wt-painted", note);
  cell.focus();
  cell.value = value;
  cell.dispatchEvent(new Event("input", { bubbles: true }));
  const start = performance.now();
  cell.blur();
  while (document.querySelector(".wt.waiting, .wt-answer.stale, .wt-chart[aria-busy=true]")) {
    await frame();
    if (!watchFading) continue;
    const bodies = [...document.querySelectorAll(".wt-answer-body")];
    const grey = bodies.some((body) => getComputedStyle(body).opacity < 1);
    if (grey) stale ??= performance.now() - start;
  }
  await frame();
  document.removeEventListener("wt-painted", note);
  return { painted: await Promise.all(painted), played: await Promise.all(played), stale };
}"""

CHINA_EARNS = """(income) => [...document.querySelectorAll(".wt-chart")].some(
  (chart) => chart.firstChild.data?.find((trace) => trace.name === "China")?.y[0] === income)"""


def run():
    with servers.serving("second-edition-1942") as server, sync_playwright() as playwright:
        browser = servers.launch_chromium(playwright)

        def new_page():
            return browser.new_context(viewport={"width": 1280, "height": 900}).new_page()

        yield from _loading(server, new_page)
        yield from _repainting(Designer(new_page(), server.url))
        yield from _crowd(server, new_page)
        browser.close()
    yield _dragging()
    yield _growth()


def _loading(server, new_page):
    seconds, sizes = [], []
    for _ in range(3):
        time.sleep(SPARE_KERNEL_SECONDS)
        page, frames = new_page(), []
        page.on(
            "websocket",
            lambda socket, seen=frames: socket.on(
                "framereceived", lambda frame: seen.append(len(frame))
            ),
        )
        started = time.perf_counter()
        page.goto(server.url, wait_until="commit")
        page.wait_for_selector(".wt-chart .main-svg")
        seconds.append(time.perf_counter() - started)
        memory = Designer(page).settle().kernel(server).memory_info().rss
        sizes.append(sum(frames))
        page.goto("about:blank")
    return [
        Figure("first chart, with a preheated kernel", statistics.median(seconds), 3, "s"),
        Figure("over the websocket at load", max(sizes) / 1e6, 6, "MB"),
        Figure("memory of a visitor's kernel", memory / 1e6, 300, "MB"),
    ]


def _timed(designer, row, column, values, watch_fading=False):
    cell = designer.cell(row, column).element_handle()
    runs = [
        designer.page.evaluate(TIME_AN_EDIT, [cell, str(values[n % 2]), watch_fading])
        for n in range(EDITS + 1)
    ]
    assert all(one["painted"] or one["played"] for one in runs), f"{row}.{column} moves no chart"
    return runs[1:]


def _repainting(designer):
    """On the overview: a stat that moves the first battle, and an income."""
    time.sleep(SPARE_KERNEL_SECONDS)
    for name in bundled_ids():
        rules = tk.load(name)
        designer.choose("ruleset", name).press("editor:units")
        telling = _telling_stat(rules)
        stat = _timed(designer, *telling) if telling else []
        assert all(one["painted"] for one in stat), f"the odds of {name} are not repainted"
        designer.press("editor:nations")
        nation, money = next(iter(game_of(rules).nations)), next(iter(game_of(rules).resources))
        income = _timed(designer, nation, f"income.{money}", (50, 60))
        for what, charts, pick, target in REPAINTS:
            times = [[pick(one[charts]) for one in runs if one[charts]] for runs in (stat, income)]
            if medians := [statistics.median(some) for some in times if some]:
                yield Figure(f"edit to {what}, {name}", max(medians), target, "ms")
    designer.choose("ruleset", "second-edition-1942").press("editor:units", "units:ask:Fair cost")
    slow = _timed(designer.choose("question", "matchups"), "tank", "attack", (2, 4), True)
    marked = statistics.median(one["stale"] or min(one["painted"]) for one in slow)
    designer.page.goto("about:blank")
    yield Figure("edit to a slow result marked stale", marked, 100, "ms")


def _telling_stat(rules):
    """A unit, a stat and two values of it, between which the first battle's odds differ.

    There may be none only where the two sides are alike.
    """
    from toolkit.combat import saved_battle

    name, battle = next(iter(game_of(rules).battles.items()))
    for unit in battle.attacker.units:
        for stat in (key for key, kind in game_of(rules).stats.items() if kind.main):
            edited = [rules.edit({("units", unit, stat): value}) for value in (1, 2)]
            if len({saved_battle(one, name).attacker_wins for one in edited}) == 2:
                now = rules.get(("units", unit, stat))
                return unit, stat, (2, 1) if now == 1 else (1, 2)
    assert battle.attacker.units == battle.defender.units, f"no stat moves {name}"
    return None


def _dragging():
    """Three seconds of dragging to and fro. A queue would show as a long wait at the end."""
    dashboard = ("flames-and-steel", "--dashboard")
    with servers.serving(*dashboard) as server, sync_playwright() as playwright:
        page = servers.launch_chromium(playwright).new_page()
        designer = Designer(page, server.url)
        time.sleep(SPARE_KERNEL_SECONDS)
        slider = page.locator(".wt-linked", has_text="China")
        track = slider.locator(".noUi-base").bounding_box()
        slider.locator(".noUi-handle").hover()
        page.mouse.down()
        for step in range(150):
            page.mouse.move(track["x"] + track["width"] * (step % 20) / 25, track["y"])
            time.sleep(0.02)
        page.mouse.move(track["x"] + track["width"] + 20, track["y"])
        started = time.perf_counter()
        page.mouse.up()
        page.wait_for_function(CHINA_EARNS, arg=24)  # the slider reaches twice its 12
        waited = 1000 * (time.perf_counter() - started)
        assert not designer.errors
    return Figure("end of a long drag to its chart", waited, 300, "ms")


def _crowd(server, new_page):
    pages = [new_page() for _ in range(VISITORS)]
    started = time.perf_counter()
    for page in pages:
        page.goto(server.url, wait_until="commit", timeout=120_000)
    designers = [Designer(page, patience=600).settle() for page in pages]
    seconds = time.perf_counter() - started
    for price, designer in enumerate(designers, 10):
        designer.type_in("tank", "cost.IPC", str(price))
    seen = [
        one.type_in("tank", "move", "3").cell("tank", "cost.IPC").input_value() for one in designers
    ]
    mixed = sum(text != str(price) for price, text in enumerate(seen, 10))
    return [
        Figure(f"{VISITORS} visitors at once, until all are painted", seconds, None, "s"),
        Figure("visitors who see another's edit", mixed, 0, "visitors"),
    ]


@patch.dict(os.environ, {OVERVIEW_SETTING: "0"})
def _growth():
    """The kernel's side of 2,000 edits, once the history of undo is full.

    The Overview plays no games here, as waiting for them after each edit would take hours.
    """
    desk = Desk("second-edition-1942")

    def held_after(edits):
        for count in range(edits):
            desk.type_in("units", "infantry", "cost.IPC", f"3.{count + 1}").settle()
        gc.collect()
        return tracemalloc.get_traced_memory()[0]

    tracemalloc.start()
    start, end = held_after(250), held_after(2000)
    tracemalloc.stop()
    growth = (end - start) / 1e6
    return Figure("growth of a kernel's memory over 2,000 edits", growth, 1, "MB")
