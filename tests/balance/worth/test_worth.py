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
    found = tk.worth(tk.load("advanced-weapons"), "dreadnaughts", nation="japan", games=0)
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


def test_a_tech_that_nothing_uses_is_unknown_in_the_sentence_the_table_and_the_chart():
    rules = with_tech({"add": "bow", "attack": 2}).edit({"battles": None})
    found, table = tk.worth(rules, "it", nation="red"), tk.worth(rules, ["it"], nation="red")
    assert all(map(math.isnan, (found.army, found.income, found.total)))
    assert "The worth of it for red is unknown. It costs 30 gold, and may or may not" in repr(found)
    assert "unknown" in found.plot().layout.title.text
    assert table.to_frame()["verdict"].tolist() == ["unknown"]
    assert "<td>unknown</td>" in table._repr_html_()
    assert table.plot().data[0].y == ("it for red (unknown)",)


def test_rules_without_nations_can_be_weighed():
    duel = {"attacker": {"units": {"bow": 1}}, "defender": {"units": {"foot": 1}}}
    edit = {"battles": {"replace": True, "duel": duel}, "plans": None, "nations": None}
    found = tk.worth(with_tech({"add": "bow", "attack": 2}).edit(edit), "it")
    assert found.army > 0
    assert found.price == 30


def with_reserves(effect, **battles):
    """Two more horse, worth 12, would reach the charge with one more move."""
    reserve = {"units": {"horse": 2}, "distance": 3}
    return with_tech(effect).edit({"battles.charge.attacker.reserves.far": reserve, **battles})


def test_one_battle_makes_a_total_only_over_stated_uses():
    rules = with_reserves({"add": "horse", "move": 1})
    once = tk.worth(rules, "it", nation="red")
    assert (math.isnan(once.total), once.payback_round) == (True, None)
    assert "12 gold in one battle, going by 1 saved battle. Its total is unknown" in repr(once)
    assert "takes 3 uses like that to repay" in repr(once)
    stated = tk.worth(rules, "it", nation="red", uses=5)
    assert (stated.total, stated.uses, stated.payback_round) == (pytest.approx(60), 5, 5)


def test_the_range_runs_over_the_saved_battles():
    second = small().get("battles.charge")
    second["attacker"]["reserves"] = {"far": {"units": {"horse": 1}, "distance": 3}}
    rules = with_reserves({"add": "horse", "move": 1}, **{"battles.second": second})
    found = tk.worth(rules, "it", nation="red", uses=2)
    assert (found.low, found.total, found.high) == pytest.approx((12, 18, 24))
    assert found.evidence == "2 saved battles"


def test_a_once_a_game_rule_counts_once():
    rules = tk.load("national-advantages")
    for uses in (None, 10):
        found = tk.worth(rules, "joint-strike", games=0, uses=uses)
        assert (found.uses, found.total) == (1, pytest.approx(found.army))


def test_what_is_priced_in_part_gets_no_verdict():
    rules = with_tech({"yield": "gold", "amount": 1})
    assert "does not repay" in repr(tk.worth(rules, "it", nation="red"))
    faster = tk.worth(rules.edit({"techs.it.effects.f": {"add": "foot", "move": 1}}), "it")
    assert "may or may not repay" in repr(faster)
    assert "Not priced: what it does to moving" in repr(faster)


def test_a_tech_drawn_by_lot_is_charged_for_one_breakthrough():
    mint = {"effects": {"e": {"yield": "gold", "amount": 11}}}
    rules = small(
        research={"cost": {"gold": 5}, "pick": "random"}, techs=dict.fromkeys("abc", mint)
    )
    found = tk.worth(rules, "a", nation="red")
    assert (found.price, found.payback_round) == (pytest.approx(5 * 6), 7)
    assert "gives it 1 time in 3" in repr(found)
    assert "To roll until it comes costs 60 gold" in repr(found)  # two breakthroughs on average


def test_a_battle_is_priced_in_its_own_round():
    dearer = {"add": "horse", "cost": {"gold": 4}, "when": {"from_round": 3}}
    later = {"rules.inflation": {"effects": {"e": dearer}}, "battles.charge.game_round": 3}
    rules = with_reserves({"add": "horse", "move": 1}, **later)
    assert tk.worth(rules, "it", nation="red").army == pytest.approx(2 * 10)


def test_a_tech_that_is_granted_later_is_weighed_over_all_the_rounds():
    gift = {"effects": {"e": {"grant": "it", "when": {"from_round": 3}}}}
    rules = with_tech({"yield": "gold", "amount": 4}).edit({"rules.gift": gift})
    assert tk.worth(rules, "it", nation="red").total == pytest.approx(40)


def test_a_saving_on_research_counts_once_and_never_on_the_tech_itself():
    rules = with_tech({"research_price": "all", "by": {"gold": -2}}, levels=2).edit(
        {
            "techs.other": {"cost": {"gold": 9}},
            "studies": {name: {"tech": name, "nation": "red"} for name in ("other", "it-2")},
        }
    )
    assert tk.worth(rules, "it", nation="red").total == pytest.approx(2)


def test_a_stalemate_is_worth_no_more_than_the_losses_that_it_changes():
    rules = with_tech({"add": "horse", "attack": 1}).edit(
        {"combat.land_rounds": 1, "battles.charge.defender.units.foot": 9, "units.foot.defense": 0}
    )
    assert tk.worth(rules, "it", nation="red").army == pytest.approx(3 / 6)


def test_the_worth_of_one_battle_says_on_how_many_units():
    rules = with_tech({"add": "horse", "attack": 1}).edit(
        {"battles.charge.attacker.units.horse": 3}
    )
    assert "in one battle where it changes 3 units" in repr(tk.worth(rules, "it", nation="red"))


def test_a_new_unit_that_is_no_bargain_is_not_called_worthless():
    twin = small().get("units.horse") | {"name": "Guard", "cost": {"gold": 9}, "buildable": False}
    rules = small(units={"guard": twin}, techs={"it": {"effects": {"e": {"unlock": "guard"}}}})
    found = tk.worth(rules, "it", nation="red")
    assert math.isnan(found.army)
    assert "and costs 9, so it is no bargain" in repr(found)


def test_a_nation_gains_nothing_by_units_that_it_cannot_have():
    rules = tk.load("breakthrough-chart")
    china = tk.worth(rules, "super-submarines", nation="china")
    assert (china.total, china.payback_round) == (0, None)
    assert "cannot have: Submarine" in repr(china)
    assert tk.worth(rules, "super-submarines", nation="uk", games=0).army < 4 * 6


@pytest.mark.parametrize(("players", "pays"), [(2, 5), (6, 2)])
def test_an_economy_level_is_worth_what_its_table_pays(players, pays):
    rules = tk.load("leaders").edit({"parameters.players": players})
    found = tk.worth(rules, "economy-1", nation="france")
    assert (found.income, found.low, found.high) == pytest.approx((pays, 10 * pays, 10 * pays))


def test_one_more_reinforcement_is_worth_one_more_unit():
    assert tk.worth(tk.load("leaders"), "logistics").army == pytest.approx(5)


def test_the_editions_techs_get_no_verdict_that_was_not_earned():
    reach = tk.worth(tk.load("revised"), "long-range-aircraft", games=0)
    assert math.isnan(reach.total)
    assert "does not repay" not in repr(reach)
    # One die in six at 5 each is 30 a breakthrough, whichever tech it gives.
    bombers = tk.worth(tk.load("classic"), "heavy-bombers", games=0, uses=10)
    assert bombers.price == pytest.approx(30)
    assert bombers.payback_round


def test_a_tech_that_cannot_be_researched_says_why():
    found = tk.worth(with_tech({"yield": "gold", "amount": 4}, nations="blue"), "it", nation="red")
    assert math.isnan(found.price)
    assert "It has no price" in repr(found)


def test_rockets_are_worth_the_better_of_two_dice():
    found = tk.worth(tk.load("breakthrough-chart"), "rockets", nation="germany", games=0)
    assert (found.army, found.price) == pytest.approx((161 / 36, 8))


def test_the_table_has_each_nations_advantages():
    rules = tk.load("national-advantages")
    names = ["free-france", "joint-strike", "german-scientists", "strike-cruisers"]
    found = tk.worth(rules, names, games=0)
    table, sums = found.to_frame().set_index("id"), found.by_nation.set_index("nation")
    assert (sums["priced"] + sums["in_part"] + sums["unknown"]).tolist() == [2, 1, 1]
    assert sums.loc["france", "total"] == pytest.approx(
        table.query("nation == 'france'").total.sum()
    )
    assert table.loc["strike-cruisers", "verdict"] == "total unknown"
    # Two dice at 5 a round become one at 4 and a free one, for as long as the study takes.
    study = tk.research(rules, "jet-power", nation="germany", dice=2, objectives={"germany": 1})
    rolled = 1 + (1 - study.by_round[:9]).sum()
    assert table.loc["german-scientists", "total"] == pytest.approx((10 - 4) * rolled)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"tech_or_advantage": "itt"}, "Did you mean 'it'"),
        ({"nation": "rde"}, "Did you mean 'red'"),
        ({"rounds": 0}, "from 1 to 100"),
        ({"battles": -1}, "0 or more"),
        ({"battles": 2, "uses": 3}, "either `uses`"),
        ({"games": 0.5}, "whole"),
    ],
)
def test_bad_arguments_are_refused(options, message):
    with pytest.raises(tk.RulesError, match=message):
        tk.worth(with_tech({"yield": "gold", "amount": 1}), **options)


def test_a_step_to_other_techs_says_that_they_are_not_counted():
    assert "it opens the way to Economy 2" in repr(tk.worth(tk.load("leaders"), "economy-1"))
