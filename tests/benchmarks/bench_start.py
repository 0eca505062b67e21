"""A fresh install, whose cache is empty."""

import os
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests import servers
from tests.benchmarks.harness import Figure

BATTLE = ["battle", "classic", "-a", "3 infantry, 2 tanks", "-d", "4 infantry"]
LONGEST_COMPILE = 600


def run():
    return [*_first_battle(), _first_chart()]


@contextmanager
def _empty_cache():
    """Gives the environment, and ends once the engine has been compiled into it."""
    with tempfile.TemporaryDirectory() as folder:
        yield {"NUMBA_CACHE_DIR": folder}
        deadline = time.monotonic() + LONGEST_COMPILE
        while not any(Path(folder).rglob("*.seal")):
            assert time.monotonic() < deadline, "the engine was never compiled"
            time.sleep(0.2)
        time.sleep(1)  # for that process to let go of its lock


def _first_battle():
    with _empty_cache() as env:
        started = time.perf_counter()
        subprocess.check_output([*servers.TOOLKIT, *BATTLE], env=os.environ | env)
        answered = time.perf_counter() - started
    return [
        Figure("a small battle from the command line", answered, 3, "s"),
        Figure("until the engine is compiled behind it", time.perf_counter() - started, None, "s"),
    ]


def _first_chart():
    with sync_playwright() as playwright, _empty_cache() as env:
        page = servers.launch_chromium(playwright).new_page()
        started = time.perf_counter()
        with servers.serving(env=env) as server:
            page.goto(server.url, wait_until="commit")
            page.wait_for_selector(".wt-chart .main-svg", timeout=120_000)
            return Figure(
                "toolkit serve, to its first chart", time.perf_counter() - started, 15, "s"
            )
