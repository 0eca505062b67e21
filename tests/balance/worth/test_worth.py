import math

import pytest

import toolkit as tk
from tests.balance.games import small


def with_tech(effect, **terms):
    return small(techs={"it": {"cost": {"gold": 30}, "effects": {"e": effect}, **terms}})


def test_income_repays_a_fixed_price():
    found = tk.worth(with_tech({"yield": "gold", "amount": "2d10"}), "it", nation="red")
    assert (found.army, found.income, found.total) == pytest.approx((0, 11, 110))
    assert (found.price, found.payback_round) == (30, 3)


def test_payback_counts_the_wait_for_the_dice():
    rules = small(
        research={"cost": {"gold": 5}},
        techs={"it": {"effects": {"e": {"yield": "gold", "amount": 11}}}},
    )
    found = tk.worth(rules, "it", nation="red")
    # It pays in round n if a six has come by then: 27.2 by round 6 would be too little.
    paid = [sum(11 * (1 - (5 / 6) ** n) for n in range(1, last + 1)) for last in range(1, 11)]
    assert found.price == pytest.approx(30)
    assert list(found.plot().data[0].y) == pytest.approx(paid)
    assert found.payback_round == 7
    assert tk.worth(rules, "it", nation="red", rounds=6).payback_round is None


def test_a_second_hit_point_and_die_are_worth_a_second_unit():
    # In one round, a unit with two dice and two hit points fights just as two units do.
    effects = {"hp": {"set": "horse", "hit_points": 2}, "dice": {"dice": "horse", "count": 2}}
    rules = small(advantages={"it": {"effects": effects}}, nations={"red": {"has": "it"}})
    rules = rules.edit({"units.foot.defense": 6, "units.horse.attack": 6})
    found = tk.worth(rules, "it", battles=2)
    assert (found.army, found.total, found.price) == pytest.approx((6, 120, 0))


def test_a_reserve_that_arrives_is_worth_its_price():
    rules = with_tech({"add": "horse", "move": 1}).edit(
        {"battles.charge.attacker.reserves.far": {"units": {"horse": 2}, "distance": 3}}
    )
    assert tk.worth(rules, "it", nation="red").army == pytest.approx(12)


def test_in_a_battle_already_won_it_is_worth_the_losses_that_it_saves():
    rules = with_tech({"set": "horse", "hit_points": 2}).edit(
        {"units.horse.attack": 6, "battles.charge.attacker.units.horse": 2}
    )
    assert tk.worth(rules, "it", nation="red").army == pytest.approx(6 * 2 / 6)


def test_a_repair_bill_is_set_against_the_losses_that_it_replaces():
    found = tk.worth(tk.load("advanced-weapons"), "dreadnaughts", nation="japan")
    assert found.army > 0


def test_a_handicap_is_worth_less_than_nothing():
    found = tk.worth(with_tech({"add": "horse", "attack": -1}), "it", nation="red")
    assert -6 < found.army < 0
    assert found.payback_round is None


def test_a_discount_is_counted_once():
    rules = with_tech({"add": "foot", "cost": {"gold": -1}})
    found = tk.worth(rules, "it", nation="red")
    assert (found.army, found.total) == pytest.approx((0, 3))  # the plan buys three
    assert tk.worth(rules.edit({"plans": None}), "it", nation="red").army == pytest.approx(1)


def test_an_enemys_loss_is_a_gain():
    found = tk.worth(with_tech({"drain": "gold", "from": "blue", "amount": 2}), "it", nation="red")
    assert found.income == pytest.approx(2)


def test_spoils_are_priced_by_their_reports_worth():
    spoils = {"report": "loot", "when": {"side": "attacker", "outcome": "wins"}}
    found = tk.worth(with_tech(spoils | {"worth": 8}), "it", nation="red")
    assert found.army == pytest.approx(8 / 2)
    assert "Not priced: loot in battles.charge, 0 → 0.5" in repr(tk.worth(with_tech(spoils), "it"))


def test_a_track_is_weighed_one_level_at_a_time():
    pays = {"yield": "gold", "amount": {"level": "it", "times": {"level": "it"}}}
    rules = with_tech(pays, levels=3, cost_per_level={"gold": 5})
    rules = rules.edit({"nations.red.levels.it": 1})
    table = tk.worth(rules, ["it-1", "it", "it-3"], nation="red").to_frame()
    assert table[["id", "income", "price"]].to_numpy().tolist() == [
        ["it-1", 1, 30],
        ["it-2", 4 - 1, 35],
        ["it-3", 9 - 4, 40],
    ]


def test_a_tech_that_a_rule_grants_or_a_plan_researches_is_still_weighed():
    rules = with_tech({"yield": "gold", "amount": 4}, cost={"gold": 1})
    granted = rules.edit({"rules.gift": {"effects": {"e": {"grant": "it"}}}})
    planned = rules.edit({"plans.muster.nations.red.2": {"research": "it"}})
    for version in (granted, planned):
        assert tk.worth(version, "it", nation="red").income == pytest.approx(4)


@pytest.mark.parametrize(
    "grants",
    [
        {"techs.it.effects.g": {"grant": "link"}, "advantages.link.effects.g": {"grant": "mint"}},
        {"rules.gift": {"effects": {"g": {"grant": "mint", "when": {"has": "it"}}}}},
    ],
    ids=["at second hand", "by a rule"],
)
@pytest.mark.parametrize("has", [[], ["it"]], ids=["not held", "held"])
def test_all_that_is_granted_on_account_of_a_tech_counts_towards_it(grants, has):
    mint = {"effects": {"e": {"yield": "gold", "amount": 3}}}
    rules = with_tech({"yield": "gold", "amount": 4})
    rules = rules.edit({"advantages": {"link": {}, "mint": mint}, "nations.red.has": has})
    assert tk.worth(rules.edit(grants), "it", nation="red").income == pytest.approx(4 + 3)


def test_a_tech_that_no_saved_battle_uses_is_tried_in_made_up_ones():
    rules = with_tech({"add": "bow", "attack": 2}).edit({"battles": None})
    found = tk.worth(rules, "it", nation="red")
    assert found.army > 0
    assert "bow" in found.to_frame()["question"][0]


def test_rules_without_nations_can_be_weighed():
    rules = with_tech({"add": "bow", "attack": 2})
    found = tk.worth(rules.edit({"battles": None, "plans": None, "nations": None}), "it")
    assert found.army > 0
    assert found.price == 30


def test_a_tech_that_cannot_be_researched_says_why():
    found = tk.worth(with_tech({"yield": "gold", "amount": 4}, nations="blue"), "it", nation="red")
    assert math.isnan(found.price)
    assert "It has no price" in repr(found)


def test_rockets_are_worth_the_better_of_two_dice():
    found = tk.worth(tk.load("breakthrough-chart"), "rockets", nation="germany")
    assert (found.income, found.price) == pytest.approx((161 / 36, 8))


def test_the_table_has_each_nations_advantages():
    rules = tk.load("national-advantages")
    table = tk.worth(rules, list(rules.get("advantages")), rounds=5).to_frame().set_index("id")
    assert table["nation"].value_counts().tolist() == [6, 6, 6, 6]
    assert ((table["total"] > 0) | table["notes"].str.contains("Not priced")).all()
    # Two dice at 5 a round become one at 4 and a free one.
    assert table.loc["german-scientists", "income"] == pytest.approx(10 - 4)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"tech_or_advantage": "itt"}, "Did you mean 'it'"),
        ({"nation": "rde"}, "Did you mean 'red'"),
        ({"rounds": 0}, "from 1 to 100"),
        ({"battles": -1}, "0 or more"),
    ],
)
def test_bad_arguments_are_refused(options, message):
    with pytest.raises(tk.RulesError, match=message):
        tk.worth(with_tech({"yield": "gold", "amount": 1}), **options)
