"""The manual's pictures. Each is taken in a real browser, by the steps that its page gives."""

import re
import tempfile
from contextlib import contextmanager
from pathlib import Path

import nbformat

from tests import servers
from tests.manual.examples import BLOCK
from tests.manual.pages import IMAGES, ROOT
from tests.widgets.driving import SETTLED, Designer

SCENES = {}
_GAMES_TAKE = 20 * 60_000


def scene(function):
    SCENES[function.__name__.replace("_", "-")] = contextmanager(function)
    return function


def first_example(page, language):
    blocks = BLOCK.finditer((ROOT / "docs" / "guide" / page).read_text(encoding="utf-8"))
    return next(block["code"] for block in blocks if block["language"] == language)


@contextmanager
def visiting(page, rules, **env):
    with servers.serving(rules, env={"TOOLKIT_OVERVIEW_GAMES": "0"} | env) as server:
        yield Designer(page, server.url)


def wait_for_games(designer):
    designer.page.wait_for_timeout(3000)
    designer.page.get_by_role("button", name="Cancel").wait_for(
        state="detached", timeout=_GAMES_TAKE
    )
    designer.page.wait_for_function(SETTLED, timeout=_GAMES_TAKE)


@scene
def workbench(page):
    with visiting(page, "classic", TOOLKIT_OVERVIEW_GAMES="20") as designer:
        designer.type_in("infantry", "attack", "2")
        wait_for_games(designer)
        yield


@scene
def unit_cost(page):
    with visiting(page, "revised") as designer:
        designer.answer("units:add", "Assault gun")
        for column, value in {"cost.IPC": "5", "attack": "3", "defense": "2"}.items():
            designer.type_in("assault-gun", column, value)
        support = "units.assault-gun.effects.support"
        designer.choose("units.assault-gun.effects:add", "support")
        designer.choose(f"{support}.support:add", "infantry").fill(f"{support}.attack", "2")
        designer.press("units:ask:Fair cost")
        yield


@scene
def tech_worth(page):
    with visiting(page, "leaders") as designer:
        designer.press("editor:techs").pick("economy-1").press("techs:ask:Worth")
        yield


@scene
def who_wins(page):
    page.set_viewport_size({"width": 1280, "height": 920})  # down to the legend
    with visiting(page, "classic") as designer:
        designer.type_in("infantry", "cost.IPC", "4").at("results:game").click()
        wait_for_games(designer)
        yield


@scene
def dashboard(page):
    cell = nbformat.v4.new_code_cell(first_example("dashboard.md", "python") + "page")
    with tempfile.TemporaryDirectory() as folder:
        notebook = Path(folder, "mine.ipynb")
        nbformat.write(nbformat.v4.new_notebook(cells=[cell]), notebook)
        with visiting(page, notebook) as designer:
            designer.type_in("4", "level-3", "12")
            yield


@scene
def ci(page):
    with visiting(page, "revised") as designer:
        designer.press("results:battle").choose("pin:battles", "battles.ukraine.attacker_wins")
        designer.press("editor:units").type_in("infantry", "defense", "4").press("results:checks")
        yield


@scene
def own_game(page):
    with visiting(page, "leaders") as designer:
        designer.choose("ruleset", ":blank")
        with tempfile.TemporaryDirectory() as folder:
            (table := Path(folder, "units.csv")).write_text(first_example("own-game.md", "csv"))
            designer.upload(table)
            designer.page.get_by_role("dialog").wait_for()
        yield


def take_pictures(pages):
    from playwright.sync_api import sync_playwright

    texts = "".join(page.read_text(encoding="utf-8") for page in pages)
    with sync_playwright() as playwright:
        browser = servers.launch_chromium(playwright)
        for name in re.findall(r"images/([\w-]+)\.png", texts):
            page = browser.new_page(viewport={"width": 1280, "height": 840})
            with SCENES[name](page):
                page.mouse.move(0, 0)
                page.wait_for_timeout(1000)  # for the charts to stop moving
                page.screenshot(path=IMAGES / f"{name}.png")
