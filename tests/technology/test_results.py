"""The tech tree, systems side by side, and the tables and charts of one answer."""

import json
import pickle

import pytest

import toolkit as tk
from tests.technology.games import game, lost_dice, priced, rule, tokens
from toolkit.results import chart_of, charts_of, figures_of
from toolkit.rules import bundled_ids
from toolkit.technology import saved_study, side_by_side, tech_tree


def trace(spec, name):
    return next(drawn for drawn in spec["data"] if drawn["name"] == name)


def test_systems_side_by_side():
    systems = {"Tokens": game(tokens()), "Dice": game(lost_dice(7))}
    compared = side_by_side({name: tk.research(rules, "jets") for name, rules in systems.items()})
    table = compared.to_frame().set_index("system")
    assert list(table["mean_cost.IPC"]) == [8, 42]
    assert list(table["unlucky_cost.IPC"]) == [8, 91]
    assert list(table["unlucky_rounds"]) == [13, 13]
    assert compared.by_round.loc[2, "Dice"] == pytest.approx(11 / 36)
    assert trace(charts_of(compared)["IPC spent"], "On average")["x"] == [8, 42]
    assert "kept, as tokens" in compared.explain()


@pytest.mark.parametrize("given", [{}, [], {"a": 1}])
def test_side_by_side_needs_labelled_answers(given):
    with pytest.raises(tk.RulesError, match="Give a label"):
        side_by_side(given)


def test_the_price_of_a_die_shows_in_a_chart_and_the_table():
    odds = tk.research(game(tokens(9)), "jets", dice=2, rounds=4)
    assert trace(charts_of(odds)["Money spent"], "IPC")["y"] == [18] * 4
    assert list(odds.to_frame().columns) == ["round", "chance", "spent.IPC"]
    assert len(odds.to_frame()) == 4


def test_an_answer_lists_only_the_assumptions_and_caveats_that_touch_it():
    rules = game(
        {},
        {"jets": {"cost": {"EU": {"parameter": "fee"}}}, "subs": priced(1)},
        parameters={"fee": 3},
        assumed={"parameters.fee": "A guess.", "techs.subs.cost": "Another."},
        caveats={"spies": {"note": "Spies.", "affects": "research", "techs": "jets"}},
    )
    jets, subs = (tk.research(rules, tech).explain().sections for tech in ("jets", "subs"))
    assert jets["Assumed values"] == ["parameters.fee: A guess."]
    assert jets["Warnings"] == ["Not applied: Spies."]
    assert "Warnings" not in subs


def small_tree():
    techs = {
        "guns": priced(2, levels=3, cost_per_level={"EU": 1}),
        "cat": priced(7, name="<b>Cat", requires="guns-2") | rule(grant="secret"),
        "secret": {"researchable": False},
        "foreign": {"nations": "blue"},
    }
    return game(
        {}, techs, nations={"red": {"levels": {"guns": 1}, "caps": {"guns": 2}}, "blue": {}}
    )


def test_the_tree_shows_what_one_nation_can_reach():
    table = tech_tree(small_tree(), "red").to_frame()
    assert list(table["tech"]) == ["guns", "guns", "guns", "cat", "secret"]
    assert list(table["status"][:3]) == ["held", "researchable", "out of reach"]
    assert list(table["cost.EU"]) == [2, 3, 4, 7, 0]
    assert list(table.loc[3, ["needs", "grants"]]) == ["guns level 2", "secret"]


def test_the_picture_puts_a_tech_to_the_right_of_what_it_needs():
    spec = chart_of(tech_tree(small_tree(), "red"))
    arrow = trace(spec, "needed for")
    assert (arrow["x"], arrow["y"]) == ([2, 3, None], [0, 1, None])
    assert "<b>" not in json.dumps(spec)


@pytest.mark.parametrize("name", bundled_ids())
def test_every_bundled_tree_and_study_can_be_shown(name):
    rules = tk.load(name)
    trees = [tech_tree(rules, nation) for nation in (None, next(iter(rules.get("nations"))))]
    for result in (*trees, *(saved_study(rules, study) for study in rules.get("studies"))):
        assert result.plot().data
        assert result.explain().sections["How research works"]
        assert "<table" in result._repr_html_()


def test_an_answer_survives_the_trip_to_another_process():
    odds = tk.research(game(lost_dice(pick="random")), "jets")
    assert figures_of(pickle.loads(pickle.dumps(odds))) == figures_of(odds)


def test_a_comparison_leads_with_what_differs():
    tokens_odds = tk.research(game(tokens()), "jets")
    dice_odds = tk.research(game(lost_dice(7)), "jets")
    compared = side_by_side({"Tokens": tokens_odds, "Dice": dice_odds})
    said = "They differ in cost. On average: Tokens 8 IPC and Dice 42 IPC. Each takes 6 rounds."
    assert repr(compared) == said
    assert next(iter(charts_of(compared))) == "IPC spent"
    two = tk.research(game(tokens()), "jets", dice=2)  # 36 / 11 rounds
    assert "Two 3.27 rounds for 16 IPC" in repr(side_by_side({"One": tokens_odds, "Two": two}))
