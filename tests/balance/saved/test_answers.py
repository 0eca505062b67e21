import math

import pytest

import toolkit as tk
from tests.balance.games import duel_wins, small
from toolkit.balance.saved.answers import ask, value_at
from toolkit.progress import Cancelled, watching


def test_answers_are_listed_by_address():
    found = tk.answers(small())
    assert found["battles.charge.attacker_wins"] == pytest.approx(1 / 2)
    assert found["battles.volley.attacker_wins"] == pytest.approx(2 / 5)
    assert found["battles.volley.attacker_loss.gold"] == pytest.approx(4 * 3 / 5)
    assert found["plans.muster.treasury.red.gold"] == pytest.approx(10 - 9 + 10 + 10)
    assert found.attrs["failed"] == {}


def test_a_plan_that_now_overspends_fails_alone():
    with pytest.warns(UserWarning, match="plans.muster cannot be answered"):
        found = tk.answers(small().edit({"units.foot.cost.gold": 4}))
    assert math.isnan(found["plans.muster"])
    assert list(found.attrs["failed"]) == ["plans.muster"]
    assert found["battles.charge.attacker_wins"] == pytest.approx(1 / 2)


def test_rules_without_questions_have_no_answers():
    assert tk.answers(small(battles=None, plans=None)).empty


def test_an_opening_multiplies_its_battles_with_dice_and_with_low_luck():
    rules = small(openings={"first": {"battles": ["charge", "volley"]}}).edit(
        {"battles.charge.attacker.units.horse": 2, "battles.charge.rounds": 1}
    )
    found = tk.answers(rules)
    # Two horses hit at least once 3 times in 4 with dice; under low luck 6 pips are a sure hit.
    assert found["openings.first.dice"] == pytest.approx(3 / 4 * duel_wins(2, 2))
    assert found["openings.first.low_luck"] == pytest.approx(duel_wins(2, 2))
    assert found["openings.first.all_succeed"] == found["openings.first.dice"]
    lucky = tk.answers(rules.edit({"combat.low_luck": True}))
    assert lucky["openings.first.all_succeed"] == pytest.approx(duel_wins(2, 2))
    assert len(ask(rules, ("openings", "first")).to_frame()) == 3


def test_an_opening_can_ask_that_the_land_be_taken():
    rules = small(openings={"first": {"battles": "volley"}}).edit({"units.bow.domain": "air"})
    assert value_at(rules, "openings.first.dice") == pytest.approx(2 / 5)
    taking = rules.edit({"openings.first.success": "attacker_takes"})
    assert value_at(taking, "openings.first.dice") == 0


def test_an_id_may_hold_a_dot():
    rules = small(battles={"charge.2": small().get("battles.volley")})
    assert value_at(rules, "battles.charge.2.attacker_wins") == pytest.approx(2 / 5)
    assert value_at(rules, ("battles", "charge", "attacker_wins")) == pytest.approx(1 / 2)


@pytest.mark.parametrize(
    ("address", "cure"),
    [
        ("battles.chrage.attacker_wins", "'battles.charge'"),
        ("battles.charge.atacker_wins", "'attacker_wins'"),
        ("battles.charge", "attacker_wins"),
        (7, "not a result address"),
    ],
)
def test_an_unknown_result_suggests_the_nearest(address, cure):
    with pytest.raises(tk.RulesError, match=cure):
        value_at(small(), address)


@pytest.mark.parametrize(
    "ask_it",
    [
        tk.answers,
        tk.findings,
        tk.matchups,
        lambda rules: tk.fair_cost(rules, "horse"),
        lambda rules: tk.best_army(rules, {"foot": 2}, budget=12),
        lambda rules: tk.best_army(rules, {"foot": 2}, chance=0.9),
        lambda rules: tk.sensitivity(rules, "battles.charge.attacker_wins"),
        lambda rules: tk.solve(rules, "units.foot.defense", "battles.charge.attacker_wins", 0.5),
        lambda rules: tk.worth(rules.edit({"advantages.none": {}})),
    ],
)
def test_long_work_can_be_cancelled(ask_it):
    def stop(_label, _share):
        raise Cancelled

    with watching(stop), pytest.raises(Cancelled):
        ask_it(small())
