import pytest

import toolkit as tk
from tests.balance.games import small
from toolkit.balance.units.price_list import PriceList

FOR_A_FARM = {"territories": "farm"}
ON_ATTACK = {"side": "attacker"}


def with_rule(effect):
    """Red differs from blue by a farm, a mill and two horse."""
    return small(
        territories={"farm": {"owner": "red"}},
        assets={"mill": {}},
        sites={"old-mill": {"asset": "mill", "owner": "red"}},
        nations={"red": {"army": {"horse": 2}}},
        rules={"it": {"effects": {"e": effect}}},
    )


def buy_alike(rules):
    return PriceList(rules, "red").terms == PriceList(rules, "blue").terms


def test_land_and_armies_that_no_rule_reads_make_no_difference():
    assert buy_alike(with_rule({"add": "foot", "attack": 1}))
    assert buy_alike(with_rule({"yield": "gold", "amount": FOR_A_FARM}))


@pytest.mark.parametrize(
    ("surcharge", "price"), [(FOR_A_FARM, 3 + 1), ({"units": "horse"}, 3 + 2)], ids=["land", "army"]
)
def test_prices_follow_a_nations_land_and_army(surcharge, price):
    rules = with_rule({"add": "foot", "cost": {"gold": surcharge}})
    assert [PriceList(rules, nation).price("foot") for nation in ("red", "blue")] == [price, 3]
    assert not buy_alike(rules)


@pytest.mark.parametrize(
    "effect",
    [
        {"attack": FOR_A_FARM},
        {"attack": FOR_A_FARM, "when": ON_ATTACK},
        {"attack": {"assets": "mill"}, "when": ON_ATTACK},
        {"attack": 1, "when": ON_ATTACK | {"nation": "red"}},
        {"attack": 1, "when": ON_ATTACK | {"nation": ["red", "not blue"]}},
    ],
)
def test_nations_that_fight_differently_do_not_buy_alike(effect):
    rules = with_rule({"add": "foot", **effect})
    wins = [
        tk.battle(rules, tk.Force({"foot": 1}, nation=nation), {"foot": 1}, rounds=1).attacker_wins
        for nation in ("red", "blue")
    ]
    assert wins == pytest.approx([2 / 6 * 4 / 6, 1 / 6 * 4 / 6])
    assert not buy_alike(rules)
