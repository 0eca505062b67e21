import gc
import os
from contextlib import ExitStack

import pytest
from hypothesis import HealthCheck, settings

from tests import servers
from toolkit.combat.exact.compiling import wait_until_compiled

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=50,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")
# Or every page in every test would play games. Those of the Game panel set it.
os.environ["TOOLKIT_OVERVIEW_GAMES"] = "0"

SLOW_FILES = ("test_wording.py", "test_sense.py", "test_rename.py", "test_forms.py", "test_game.py")


def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in getattr(item, "fixturenames", ()):
            item.add_marker(pytest.mark.browser)
    # The slowest files go first, so that no worker is left alone with one at the end.
    slow = {item.path for item in items if item.get_closest_marker("browser")}
    slow |= {item.path for item in items if item.path.name in SLOW_FILES}
    items.sort(key=lambda item: item.path not in slow)


def pytest_collection_finish():
    wait_until_compiled()  # the last digits of a result may differ with the plain kernel
    gc.freeze()  # collecting garbage as usual costs a tenth of the run
    gc.set_threshold(50_000)


@pytest.fixture(scope="module")
def browser():
    """Headless Chromium. It lasts one module, as Playwright holds the thread's event loop."""
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        if not servers.find_chromium(playwright):
            give_up = pytest.fail if os.environ.get("CI") else pytest.skip
            give_up("No Chromium. Install it, or run: playwright install chromium")
        chromium = servers.launch_chromium(playwright)
        yield chromium
        chromium.close()


@pytest.fixture
def new_page(browser):
    """Opens pages that share no cookies or storage, like the browsers of different people."""
    with ExitStack() as stack:

        def open_page(**options):
            options = {"viewport": {"width": 1280, "height": 900}} | options
            context = stack.enter_context(browser.new_context(**options))
            context.set_default_timeout(60_000)
            return context.new_page()

        yield open_page


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture(scope="module")
def serve():
    """`serve(*arguments)` starts `toolkit serve`, which runs until the module's tests end."""
    with ExitStack() as stack:
        yield lambda *arguments, **how: stack.enter_context(servers.serving(*arguments, **how))


@pytest.fixture(scope="module")
def lab():
    """`lab(folder)` starts `toolkit lab`, which runs until the module's tests end."""
    with ExitStack() as stack:
        yield lambda folder: stack.enter_context(servers.jupyterlab(folder))
