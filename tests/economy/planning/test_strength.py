"""The goal of fighting strength, and plans for all nations."""

import math
from functools import partial

import pytest

import toolkit as tk
from tests.balance.games import small
from tests.playouts.valley import valley
from toolkit.cache import Cache
from toolkit.economy.planning.arming import memory

FOOT = (math.sqrt(1 / 6) + math.sqrt(2 / 6)) / 2
HORSE = math.sqrt(3 / 6)
RICH = {"nations.red.income.gold": 120, "plans": None}
arming = partial(tk.best_plan, goal="strength")


def bought(best, **where):
    orders = best.to_frame().query("order == 'buy'")
    for column, value in where.items():
        orders = orders[orders[column] == value]
    return orders.groupby("item")["count"].sum().to_dict()


def researched(best, nation):
    orders = best.to_frame().query("order == 'research' and nation == @nation")
    return dict(zip(orders["item"], orders["round"], strict=True))


def test_the_three_best_buys_share_the_money_and_add_up_to_the_strength():
    # For their price foot give 0.164, bows 0.123 and horses 0.118: 60, 36 and 24 gold.
    best = tk.best_plan(small(**RICH), "red", "strength", rounds=1)
    assert bought(best) == {"foot": 20, "bow": 9, "horse": 4}
    assert best.value == pytest.approx(29 * FOOT + 4 * HORSE)
    assert best.strength.query("nation == 'red'")["amount"].tolist() == [0, best.value]
    assert not best.proven


def test_a_unit_that_cannot_move_counts_only_in_defence():
    fort = {"attack": 6, "defense": 6, "move": 0, "hit_points": 4, "cost": {"gold": 10}}
    rules = small(**{"units.fort": fort, "nations.red.builds": "fort", "plans": None})
    assert tk.best_plan(rules, "red", "strength", rounds=1).value == pytest.approx(2 / 2)


def test_scarce_places_go_to_strong_units():
    limit = {"effects": {"e": {"ration": "all", "at_most": 10}}}
    army = bought(
        tk.best_plan(small(**RICH, **{"rules.limit": limit}), "red", "strength", rounds=1)
    )
    assert sum(army.values()) == 10
    assert max(army, key=army.get) == "horse"


def test_on_a_map_the_factories_are_the_limit():
    rules = valley().edit({"nations.west.cash.IPC": 500})
    places = rules.get("territories").values()
    (home,) = (p for p in places if "industrial-complex" in p.get("forces", {}).get("west", {}))
    best = tk.best_plan(rules, "west", "strength", rounds=1)
    assert sum(bought(best).values()) == home["income"]["IPC"]


@pytest.mark.parametrize(("price", "is_bought"), [(4, True), (14, False)])
def test_a_tech_is_bought_only_if_it_repays(price, is_bought):
    mint = {"cost": {"gold": price}, "effects": {"e": {"yield": "gold", "amount": 3}}}
    rules = small(research={"method": "price"}, techs={"mint": mint})
    assert researched(arming(rules, rounds=5), "red") == ({"mint": 1} if is_bought else {})


def test_a_tech_that_is_rolled_for_gives_a_plan_that_any_dice_allow():
    steel = {"effects": {"e": {"add": "all", "attack": 3, "defense": 3}}}
    rules = small(research={"method": "dice", "cost": {"gold": 1}}, techs={"steel": steel})
    best = arming(rules, rounds=3)
    assert "steel" in researched(best, "red")
    assert tk.income(rules, best.plan).treasury.equals(best.income.treasury)
    assert best.value > arming(rules.edit({"research.enabled": False}), rounds=3).value


def test_a_smaller_bonus_moves_research_and_income_in_leaders():
    rules = tk.load("leaders").edit(
        {"nations.us": None, "battles": None, "raids": None} | {"plans": None}
    )
    usual = arming(rules)
    small_bonus = arming(rules.edit({"tables.economic-bonus.4": {"level-1": 0.5, "level-2": 1}}))
    assert "economy-1" in researched(usual, "france")
    assert "economy-1" not in researched(small_bonus, "france")
    assert small_bonus.income.totals["amount"].sum() < usual.income.totals["amount"].sum()


def test_germany_arms_every_round_with_a_mixed_army_and_minds_the_panthers_price():
    rules = tk.load("flames-and-steel")
    usual, dear = (
        tk.best_plan(rules.edit({"techs.panther.cost.EU": price}), "germany", "strength")
        for price in (7, 100)
    )
    army = bought(usual)
    assert all(0 < sum(bought(usual, round=at).values()) <= 8 * 10 for at in range(1, 11))
    assert army.get("blockhouse", 0) < sum(army.values()) / 5
    assert {"infantry", "battle-tank", "dive-bomber", "destroyer"} <= army.keys()
    assert "panther" not in set(dear.to_frame()["item"])
    assert dear.value < usual.value


def test_what_is_remembered_of_earlier_rules_changes_no_plan(monkeypatch):
    mint = {"nations": "red", "cost": {"gold": 4}, "effects": {"e": {"yield": "gold", "amount": 3}}}
    rules = small(research={"method": "price"}, techs={"mint": mint})
    rules = rules.edit({"nations.blue.effects.spy": {"copy": "red"}})
    assert "copy" in arming(rules, rounds=4).plan["nations"]["blue"]["1"]
    for edit in ({"techs.mint.cost.gold": 40}, {"nations.red.income.gold": 2}):
        remembered = arming(rules.edit(edit), rounds=4).plan
        with monkeypatch.context() as patch:
            patch.setattr(memory, "_BY_TERMS", Cache(4))
            assert arming(rules.edit(edit), rounds=4).plan == remembered


def test_any_goal_can_be_planned_for_all():
    mint = {"cost": {"gold": 11}, "effects": {"e": {"yield": "gold", "amount": 3}}}
    rules = small(research={"method": "price"}, techs={"mint": mint})
    best = tk.best_plan(rules, goal="total_income", rounds=2)
    assert best.values == {"red": 10 + 13, "blue": 15 + 15}
    assert (best.value, best.proven) == (53, True)
    first = tk.best_plan(rules, goal="mint", rounds=1)
    assert first.values == {"blue": 1}
    assert "No plan can give red mint by round 1" in repr(first)


def test_army_value_says_what_it_rewards():
    assert "use the goal strength" in repr(tk.best_plan(small(), "red", "army_value", rounds=1))


def test_rules_with_nothing_to_fight_with_are_refused():
    rules = small(**{"nations.red.builds": [], "plans": None})
    with pytest.raises(tk.RulesError, match="Nothing that fights can be bought"):
        tk.best_plan(rules, "red", "strength")
