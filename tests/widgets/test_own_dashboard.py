"""A designer's own notebooks, under real voila and in real JupyterLab."""

import subprocess
import sys

import nbformat
import pytest
from playwright.sync_api import expect

from tests.widgets.driving import Designer
from tests.widgets.test_browser import design_a_unit, wins

SOURCE = """import ipywidgets, toolkit as tk
bench = tk.Workbench("leaders")
bench.rules = bench.rules.edit({"nations.france.has": ["economy-1"]})
players = bench.control("parameters.players")
bonus = bench.control("tables.economic-bonus.5.level-1")
table = bench.control("tables.economic-bonus")
curves = bench.view(lambda rules: tk.income(rules))
figure = bench.view(lambda rules: tk.income(rules, rounds=3).plot())
ipywidgets.VBox([players, bonus, table, curves, figure])"""

BOTH_START_AT = """(income) => {
  const charts = [...document.querySelectorAll('.wt-chart')].map((one) => one.firstChild.data);
  const france = (data) => data?.find((trace) => trace.name === 'France');
  return charts.length === 2 && charts.every((data) => france(data)?.y[0] === income);
}"""


WORKBENCH = [
    "import toolkit as tk\nbench = tk.Workbench('second-edition-1942')\nbench",
    "print('The cell reads', bench.rules.get('units.cruiser.cost.IPC'))",
]


def notebook_of(*sources):
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, sources)))
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
    return nbformat.writes(notebook)


class Voila:
    """It reads its notebook anew for each visit, so one server shows them all."""

    def __init__(self, page, folder, serve):
        self.page, self.file = page, folder / "mine.ipynb"
        self.file.write_text(notebook_of())
        self.server = serve(str(self.file))

    def run(self, notebook):
        self.file.write_text(notebook, encoding="utf-8")
        self.page.goto(self.server.url)

    def restart(self):
        self.page.reload()

    reload = restart


class Lab:
    def __init__(self, page, folder, lab):
        self.page, self.folder, self.server = page, folder, lab(folder)

    def run(self, notebook):
        self.file = self.folder / f"mine-{len(list(self.folder.iterdir()))}.ipynb"
        self.file.write_text(notebook, encoding="utf-8")
        if self.page.url.startswith(self.server.url):  # loading JupyterLab again is slow
            self.save()
            self.command("File", "application:close-all")
            self.page.get_by_text("| Idle").wait_for(state="hidden")
            self.command("File", "filebrowser:open-path")
            self.page.locator(".jp-Dialog input").fill(self.file.name)
            self.page.locator(".jp-Dialog .jp-mod-accept").click()
        else:
            self.page.goto(self.server.notebook_url(self.file.name))
        self.page.get_by_text("| Idle").wait_for()
        self.command("Run", "runmenu:run-all")

    def command(self, menu, name):
        self.page.get_by_role("menuitem", name=menu, exact=True).click()
        self.page.locator(f".lm-Menu [data-command='{name}']").click()

    def restart(self):
        old = self.page.locator(".wt").first.element_handle()
        self.command("Run", "runmenu:restart-and-run-all")
        self.page.locator(".jp-Dialog .jp-mod-accept").click()
        old.wait_for_element_state("hidden")

    def save(self):
        with self.page.expect_response(
            lambda response: response.request.method == "PUT" and "contents" in response.url
        ):
            self.page.locator("[data-command='docmanager:save']").click()

    def reload(self):
        self.save()
        self.page.reload()


@pytest.fixture(scope="module", params=["voila", "jupyterlab"])
def host(request, browser, serve, lab, tmp_path_factory):
    with browser.new_context(viewport={"width": 1500, "height": 1700}) as context:
        context.set_default_timeout(60_000)
        page, folder = context.new_page(), tmp_path_factory.mktemp(request.param)
        page.on("dialog", lambda dialog: dialog.accept())
        yield Voila(page, folder, serve) if request.param == "voila" else Lab(page, folder, lab)


def test_controls_and_views_follow_one_another(host):
    host.run(notebook_of(SOURCE))
    page, designer = host.page, Designer(host.page)
    page.wait_for_function(BOTH_START_AT, arg=16 + 2, polling=100)

    players, bonus = (page.locator(".wt-linked").nth(index) for index in range(2))
    players.locator(".noUi-handle").press("ArrowLeft")
    page.wait_for_function(BOTH_START_AT, arg=16 + 3, polling=100)

    designer.type_in("5", "level-1", "7")
    expect(bonus.locator(".widget-readout")).to_have_text("7")

    players.locator(".widget-readout").fill("9")
    page.keyboard.press("Enter")
    expect(players).to_contain_class("wt-refused")
    expect(players.locator(".widget-readout")).to_have_text("3")
    expect(page.locator("[data-mime-type='application/vnd.jupyter.stderr']")).to_have_count(0)


def test_from_a_restart_through_a_blank_game_to_a_dashboard(host, tmp_path):
    """One story, as loading a page takes longer than all its steps."""
    host.run(notebook_of(*WORKBENCH))
    designer = Designer(host.page).settle()
    if isinstance(host, Lab):  # test_browser.py does it under voila
        design_a_unit(designer, lambda: (host.reload(), designer.settle()))
    an_edit_outlasts_a_restart(host, designer.press("editor:units"))
    a_blank_game_gives_the_odds_worked_out_by_hand(designer)
    a_dashboard_is_made_by_menus(host, designer, tmp_path)


def an_edit_outlasts_a_restart(host, designer):
    price = designer.type_in("cruiser", "cost.IPC", "10").cell("cruiser", "cost.IPC")
    host.restart()
    expect(designer.at("offer:take")).to_be_visible()
    expect(host.page.get_by_text("The cell reads 12", exact=True)).to_be_visible()
    expect(price).to_have_value("12")
    designer.press("offer:take")
    expect(price).to_have_value("10")
    if isinstance(host, Lab):
        code = designer.press("keep").page.get_by_label("Code", exact=True).input_value()
        designer.press("dialog:close")
        host.page.locator(".jp-Cell .cm-content").nth(1).fill(f"{code}\n{WORKBENCH[1]}")
        host.restart()
        expect(host.page.get_by_text("The cell reads 10", exact=True)).to_be_visible()
        expect(price).to_have_value("10")
        expect(designer.settle().at("offer:take")).to_have_count(0)
        expect(designer.at("keep")).to_be_disabled()


def a_blank_game_gives_the_odds_worked_out_by_hand(designer):
    # Hitting on 3 against 2, it wins on 3 * 4 of the 36 - 3 * 4 rolls that end the fight.
    assert wins(designer.choose("ruleset", ":blank")) == pytest.approx(12 / 24)
    assert wins(designer.type_in("cavalry", "attack", "4")) == pytest.approx(16 / 28)


def a_dashboard_is_made_by_menus(host, designer, folder):
    designer.choose("download", ".ipynb").select("dashboard.number:1", "infantry")
    designer.select("dashboard.number:2", "defense").press("dashboard:slider")
    designer.choose("dashboard:result", "tk.income")
    with host.page.expect_download() as started:
        designer.press("dashboard:download")
    file = folder / started.value.suggested_filename
    started.value.save_as(file)
    host.run(file.read_text(encoding="utf-8"))
    chance = host.page.locator(".wt-figure").first
    expect(chance).to_have_text("57.1%")
    expect(host.page.locator(".wt-chart .cartesianlayer")).to_have_count(2)
    defence = host.page.locator(".wt-linked", has_text="Infantry")
    defence.locator(".noUi-handle").press("ArrowRight")
    expect(chance).to_have_text("40.0%")  # 4 * 3 of 36 - 2 * 3
    if isinstance(host, Voila):  # both make the same file
        nbval = [sys.executable, "-m", "pytest", "--nbval-lax", "--nbval-current-env", file.name]
        tested = subprocess.run(nbval, cwd=folder, capture_output=True, text=True, timeout=300)
        assert "2 passed" in tested.stdout


@pytest.mark.parametrize("host", ["voila"], indirect=True)
def test_a_page_that_cannot_find_its_widgets_loads_again(host, tmp_path):
    lost_once = f"""import ipywidgets, pathlib
label, mark = ipywidgets.Label("It came"), pathlib.Path({str(tmp_path / "mark")!r})
display(label)
if not mark.exists():
    mark.touch()
    label.close()"""
    host.run(notebook_of(lost_once))
    expect(host.page.get_by_text("It came")).to_be_visible()
