"""`worth` and `fair_cost` as saved questions."""

import math

import pytest

import toolkit as tk
from tests.balance.games import small
from toolkit.rules.refactor.rename import rename

RULES = small(
    research={"method": "price"},
    techs={
        "mint": {"cost": {"gold": 30}, "effects": {"e": {"yield": "gold", "amount": 3}}},
        "lance": {"cost": {"gold": 5}, "effects": {"e": {"add": "horse", "attack": 1}}},
    },
    worths={
        "mint": {"tech": "mint", "rounds": 6},
        "lance": {"tech": "lance", "nation": "red", "uses": 2},
    },
    fair_costs={"horse": {"unit": "horse", "against": "foot", "budgets": 12}},
)
PRICE = "techs.mint.cost.gold"


def test_what_price_repays_by_round_6():
    assert tk.solve(RULES, PRICE, "worths.mint.net", 0).values == (6 * 3,)
    line = tk.sweep(RULES, {PRICE: [3, 15, 16, 19]}, "worths.mint.payback_round").to_frame()
    assert line.iloc[:, -1].tolist() == [1, 5, 6, 6 + 1]


def test_a_check_holds_a_tech_to_its_price():
    check = {"checks.It repays": {"value": "worths.mint.payback_round", "between": [1, 6]}}
    assert not tk.check(RULES.edit(check)).passed
    assert tk.check(RULES.edit(check | {PRICE: 18})).passed


def test_what_is_unknown_passes_no_check():
    rules = RULES.edit({"worths.lance.uses": None})
    assert math.isnan(tk.answers(rules)["worths.lance.net"])
    check = {"value": "worths.lance.net", "between": [-99, 99]}
    assert not tk.check(rules.edit({"checks.It repays": check})).passed


def test_a_worth_follows_the_saved_battles_that_are_its_evidence():
    edited = RULES.edit({"battles.charge.attacker.units.horse": 2})
    assert "worths.lance.total" in set(tk.compare(RULES, edited).to_frame()["address"])
    assert "fair_costs.horse" not in tk.compare(RULES, edited).recomputed


def test_a_fair_cost_is_in_the_prices_of_its_opponents():
    middle = "fair_costs.horse.middle"
    found, dearer = (
        tk.answers(RULES.edit({"units.foot.cost.gold": n, "plans": None})) for n in (7, 14)
    )
    assert dearer[middle] == pytest.approx(2 * found[middle])
    assert found["fair_costs.horse.bargain"] == pytest.approx(found[middle] - 6)


def test_they_follow_a_new_id_and_test_no_rule():
    assert rename(RULES, ("techs", "mint"), "bank").get("worths.mint.tech") == "bank"
    assert "techs.mint" in set(tk.findings(RULES).to_frame().query("kind == 'untested'")["subject"])
