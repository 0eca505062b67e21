"""The workbench as an ipywidget: its trait, its controls and its views."""

import math

import ipywidgets
import pandas as pd
import plotly.graph_objects as go
import pytest
import traitlets

import toolkit as tk
from tests.widgets.desk import Desk
from toolkit.widgets import linked

ATTACK = "units.tank.attack"


def shown(widget):
    return Desk(None, page=widget).settle()


def test_an_observer_hears_each_edit_once(desk):
    heard = []
    desk.bench.observe(lambda change: heard.append(change.new.get(ATTACK)), "rules")
    desk.type_in("units", "tank", "attack", "4").press("results:battle")
    desk.bench.rules = desk.bench.rules.edit({ATTACK: 5})
    desk.press("undo")
    assert heard == [4, 5, 4]


def test_an_observer_may_edit_in_turn(desk):
    def match_defence(change):
        desk.bench.rules = change.new.edit({"units.tank.defense": change.new.get(ATTACK)})

    desk.bench.observe(match_defence, "rules")
    desk.bench.rules = desk.bench.rules.edit({ATTACK: 5})
    assert desk.bench.rules.get("units.tank.defense") == desk.rules.get("units.tank.defense") == 5


def test_two_workbenches_can_be_linked(desk):
    other = Desk("classic")
    traitlets.link((desk.bench, "rules"), (other.bench, "rules"))
    desk.type_in("units", "tank", "attack", "4")
    other.type_in("units", "tank", "move", "3")
    for rules in (desk.rules, other.rules):
        assert (rules.get(ATTACK), rules.get("units.tank.move")) == (4, 3)


def test_what_is_no_ruleset_cannot_be_assigned(desk):
    with pytest.raises(tk.RulesError):
        desk.bench.rules = 3
    assert desk.bench.rules.get(ATTACK) == 3


def test_a_slider_is_linked_both_ways_and_part_of_undo(desk):
    slider = desk.bench.control(ATTACK)
    assert type(slider) is ipywidgets.IntSlider
    assert (slider.value, slider.min) == (3, 0)
    assert slider.description.split()[::2] == ["Tank", "Attack"]
    slider.value = 5
    assert desk.bench.rules.get(ATTACK) == 5
    desk.type_in("units", "tank", "attack", "40")
    assert slider.value == 40
    desk.press("undo", "undo")
    assert slider.value == desk.rules.get(ATTACK) == 3


def test_a_price_keeps_its_fraction(desk):
    slider = desk.bench.control("units.tank.cost.IPC")
    desk.type_in("units", "tank", "cost.IPC", "5,5")
    assert slider.value == desk.rules.get("units.tank.cost.IPC") == 5.5


@pytest.mark.parametrize(
    ("address", "kind", "given", "meant"),
    [
        ("units.tank.buildable", ipywidgets.Checkbox, False, False),
        ("territories.egypt.owner", ipywidgets.Dropdown, "japan", "japan"),
        ("territories.egypt.capital_of", ipywidgets.Dropdown, "japan", "japan"),
        ("units.tank.name", ipywidgets.Text, " Panzer ", "Panzer"),
    ],
)
def test_each_kind_of_value_has_its_stock_widget(desk, address, kind, given, meant):
    control = desk.bench.control(address)
    assert type(control) is kind
    assert desk.rules == tk.load("second-edition-1942")
    control.value = given
    assert desk.rules.get(address) == control.value == meant


def test_a_refused_value_is_put_back_with_its_reason():
    bench = tk.Workbench("leaders")
    players = bench.control("parameters.players")
    players.description = "Players"
    players.value = 9  # the tables end at six
    assert players.value == bench.rules.get("parameters.players") == 4
    assert players.description.startswith("Players: ")
    assert "9" in players.description
    players.value = 5
    assert (players.description, bench.rules.get("parameters.players")) == ("Players", 5)


def test_a_control_outlives_its_entry(desk):
    bench = desk.bench
    bench.rules = bench.rules.edit({"units.mule": {"move": 2}})
    slider = bench.control("units.mule.move")
    desk.press("undo")
    assert slider.disabled
    assert "no longer in the rules" in slider.description
    desk.press("redo")
    assert not slider.disabled


@pytest.mark.parametrize(
    ("address", "said"), [("units.tnak.attack", "tank"), ("units.tank", "needs one value")]
)
def test_a_control_for_no_one_value_is_refused(desk, address, said):
    with pytest.raises(tk.RulesError, match=said):
        desk.bench.control(address)


def test_a_table_and_a_section_give_their_grids():
    bench = tk.Workbench("leaders")
    table = shown(bench.control("tables.economic-bonus"))
    table.type_in("tables.economic-bonus", "4", "level-1", "7")
    assert bench.rules.get("tables.economic-bonus.4.level-1") == 7
    assert shown(bench.control("units")).has("grid:units")


def test_a_view_of_a_result_follows_the_edits():
    bench = tk.Workbench("second-edition-1942")
    view = shown(bench.view(lambda rules: tk.battle(rules, {"tank": 1}, {"infantry": 1})))
    assert "50" in view.text  # 1/2 × 2/3, over 1 − 1/2 × 2/3
    bench.control(ATTACK).value = 6
    assert "66.7%" in view.settle().text


@pytest.mark.parametrize(
    ("function", "said"),
    [
        (lambda rules: f"<b>{rules.get(ATTACK)}</b>", "<b>3</b>"),
        (lambda rules: rules.get(ATTACK) / 2, "1.5"),
        (lambda rules: pd.DataFrame({"punch": [rules.get(ATTACK)]}, index=["mine"]), "mine 3"),
        (lambda rules: pd.Series({"mine": rules.get(ATTACK)}), "mine 3"),
        (lambda rules: None, "returned nothing"),
        (lambda rules: 1 / 0, "function failed. ZeroDivisionError"),
        (lambda rules: rules.get("units.tnak"), "no such address"),
    ],
)
def test_a_view_shows_what_it_is_given_or_why_not(desk, function, said):
    assert said in shown(desk.bench.view(function)).text


def test_a_view_draws_a_plotly_figure(desk):
    view = shown(desk.bench.view(lambda rules: go.Figure(go.Bar(y=[rules.get(ATTACK)]))))
    (chart,) = [element for element in view.elements if element["is"] == "chart"]
    assert chart["spec"]["data"] == [{"type": "bar", "y": [3]}]


def test_one_drag_is_one_step_to_undo(desk, monkeypatch):
    monkeypatch.setattr(linked, "_PAUSE_SECONDS", math.inf)
    desk.type_in("units", "tank", "move", "3")
    slider = desk.bench.control(ATTACK)
    for slider.value in (4, 3, 2, 1):
        assert desk.rules.get(ATTACK) == slider.value
    monkeypatch.setattr(linked, "_PAUSE_SECONDS", 0)
    slider.value = 6
    assert desk.press("undo").rules.get(ATTACK) == 1
    assert (desk.press("undo").rules.get(ATTACK), desk.rules.get("units.tank.move")) == (3, 3)


def test_a_dashboard_shows_saved_questions_and_can_be_reset():
    bench = tk.Workbench("leaders")
    bar, sides = bench.dashboard(["parameters.players"], ["plans.three-steps"], "Mine").children
    (players,), (view,) = (side.children for side in sides.children)
    players.value = 2
    assert "United Kingdom: 30 PP" in shown(view).text  # 16, and 14 for the third level
    assert "Mine" in shown(bar).press("reset").text
    assert players.value == 4


@pytest.mark.parametrize(
    ("address", "said"), [("battles.ukrane", "ukraine"), ("battles.ukraine.mean_swing", "whole")]
)
def test_a_view_of_no_saved_question_is_refused(desk, address, said):
    with pytest.raises(tk.RulesError, match=said):
        desk.bench.view(address)
