"""A designer's own dashboard of ten lines, under real voila and in real JupyterLab."""

import nbformat
import pytest
from playwright.sync_api import expect

from tests.widgets.driving import Designer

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


@pytest.mark.parametrize("host", ["voila", "jupyterlab"])
def test_controls_and_views_follow_one_another(host, serve, lab, new_page, tmp_path):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(SOURCE)])
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
    nbformat.write(notebook, tmp_path / "mine.ipynb")
    page = new_page(viewport={"width": 1280, "height": 1700})
    designer = Designer(page)
    if host == "voila":
        page.goto(serve(str(tmp_path / "mine.ipynb")).url)
    else:
        page.goto(lab(tmp_path).notebook_url("mine.ipynb"))
        page.get_by_text("| Idle").wait_for()
        page.locator(".jp-Cell .cm-content").first.click()
        page.keyboard.press("Control+Enter")
    page.wait_for_function(BOTH_START_AT, arg=16 + 2)

    players, bonus = (page.locator(".wt-linked").nth(index) for index in range(2))
    players.locator(".noUi-handle").press("ArrowLeft")
    page.wait_for_function(BOTH_START_AT, arg=16 + 3)

    designer.type_in("5", "level-1", "7")
    expect(bonus.locator(".widget-readout")).to_have_text("7")

    players.locator(".widget-readout").fill("9")
    page.keyboard.press("Enter")
    expect(players).to_contain_class("wt-refused")
    expect(players.locator(".widget-readout")).to_have_text("3")
    expect(page.locator("[data-mime-type='application/vnd.jupyter.stderr']")).to_have_count(0)
    page.goto("about:blank")
