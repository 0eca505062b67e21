import pickle

import pytest

import toolkit as tk
from tests.combat.games import SECOND, with_effects
from toolkit.results import charts_of


def test_a_report_sees_the_round_in_which_the_battle_ended():
    when = {"side": "attacker", "outcome": "wins", "until_battle_round": 1}
    rules = with_effects(SECOND, {"report": "quick", "when": when})
    assert tk.battle(rules, {"tank": 1}, {"infantry": 1}).reports == pytest.approx({"quick": 1 / 3})
    off = rules.edit({"rules.house.enabled": False})
    assert tk.battle(off, {"tank": 1}, {"infantry": 1}).reports == {"quick": 0}
    assert tk.raid(rules, {"bomber": 1}).reports == {}


def test_odds_plot_travel_and_keep_names_as_text():
    rules = SECOND.edit({"units.tank.name": "<b>Tank</b>"})
    odds = pickle.loads(pickle.dumps(tk.battle(rules, {"tank": 1}, {"infantry": 1})))
    assert list(odds.plot().data[0].x) == pytest.approx([0.5, 0.25, 0.25, 0, 0.5])
    assert list(charts_of(odds)) == ["Outcomes", "Survivors", "Swing", "Rounds"]
    assert "&lt;b&gt;Tank" in odds.explain()._repr_html_()
    assert repr(odds) == "Attacker wins 50.0%, defender holds 25.0%, both destroyed 25.0%."


def test_each_side_is_drawn_in_the_colour_of_its_nation():
    sides = (tk.Force({"tank": 1}, nation=nation) for nation in ("japan", "us"))
    bars = tk.battle(SECOND, *sides).plot().data[0].marker.color
    incomes = {trace.name: trace.line.color for trace in tk.income(SECOND).plot().data}
    assert bars[:2] == (incomes["Japan"], incomes["United States"])
