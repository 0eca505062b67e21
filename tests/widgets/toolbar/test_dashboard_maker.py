import json

import pytest

import toolkit as tk
from tests.playouts.valley import valley
from tests.widgets.desk import Desk


def cells_of(desk):
    desk.settle().press("dashboard:download")
    return ["".join(cell["source"]) for cell in json.loads(desk.downloads.popitem()[1])["cells"]]


def test_it_starts_from_what_is_being_tried_and_tests_what_it_shows():
    desk = Desk("leaders").type_in("units", "tank", "cost.PP", "7").use("download", ".ipynb")
    desk.use("dashboard:table", "tables.economic-bonus").use("dashboard:title", 'My "group"')
    page, test = cells_of(desk)
    assert page.splitlines()[2:] == [
        'bench = tk.Workbench(tk.load("leaders").edit({"units.tank.cost.PP": 7}))',
        'controls = ["units.tank.cost.PP", "tables.economic-bonus"]',
        'views = ["battles.border", "plans.first-step"]',
        r'bench.dashboard(controls, views, "My \"group\"")',
    ]
    names = {}
    exec(f"{page}\n{test}", names)
    names["bench"].control("units.tank.single_faces").value = 5
    with pytest.raises(AssertionError):
        exec(test, names)


def test_every_result_on_offer_can_be_shown_and_tested():
    desk = Desk("revised").use("download", ".ipynb")
    for option in desk.find("dashboard:result")["options"]:
        desk.use("dashboard:result", option[0])
    names = {}
    exec("\n".join(cells_of(desk)), names)
    assert {"tk.game_map", "raids.berlin"} < {
        view if isinstance(view, str) else f"tk.{view.__name__}" for view in names["views"]
    }


def test_it_can_follow_the_designers_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    tk.load("leaders").edit({"units.tank.move": 2}).save("mine.yaml")
    desk = Desk("mine.yaml").use("download", ".ipynb").use("dashboard:file", True)
    assert 'tk.Workbench(tk.load("mine.yaml"))' in cells_of(desk)[0]


def test_a_dashboard_needs_a_result():
    desk = Desk("classic").use("ruleset", ":blank").use("download", ".ipynb")
    desk.press("dashboard:remove:battles.first-clash").settle()
    assert "Add a result" in desk.text
    assert desk.find("dashboard:download")["disabled"]


def test_a_saved_play_out_can_be_shown():
    rules = valley(playouts={"war": {"games": 1, "rounds": 1, "players": "quick"}})
    desk = Desk(rules).use("download", ".ipynb").use("dashboard:result", "playouts.war")
    assert 'answers["playouts.war.wins.West"]' in cells_of(desk)[1]


def test_a_new_unit_gets_sliders_and_a_new_question_is_shown():
    desk = Desk("leaders").use("units:add", "Guard").press("editor:battles")
    page, _ = cells_of(desk.use("battles:add", "Duel").use("download", ".ipynb"))
    assert '"units.guard.cost.PP"' in page
    assert 'views = ["battles.duel", "plans.first-step"]' in page
