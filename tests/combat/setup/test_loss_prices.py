import pytest

import toolkit as tk
from tests.combat.games import SECOND, with_effects

CHEAPER = {"add": "tank", "cost": {"IPC": -2}}


def price_rules(odds):
    return [line for line in odds.explain().sections["Rules that applied"] if "costs" in line]


def test_a_price_effect_counts_in_losses_and_is_listed():
    odds = tk.battle(with_effects(SECOND, CHEAPER), {"tank": 1}, {"infantry": 1})
    assert odds.attacker_loss["IPC"] == pytest.approx(4 / 2)  # the tank is lost half the time
    [line] = price_rules(odds)
    assert line.endswith("(attacker)")


def test_a_price_effect_that_does_not_hold_is_not_listed():
    rules = with_effects(SECOND, CHEAPER | {"when": {"from_round": 3}})
    odds = tk.battle(rules, {"tank": 1}, {"infantry": 1})
    assert odds.attacker_loss["IPC"] == pytest.approx(6 / 2)
    assert price_rules(odds) == []


@pytest.mark.parametrize(("guns", "price"), [(0, 6), (1, 4)])
def test_a_unit_that_is_brought_along_is_owned(guns, price):
    rules = SECOND.edit({"units.artillery.effects.depot": CHEAPER, "units.infantry.defense": 6})
    attacker = tk.Force({"tank": 1, "artillery": guns}, loss_order=["tank"])
    odds = tk.battle(rules, attacker, {"infantry": 1}, rounds=1)
    assert odds.attacker_loss["IPC"] == pytest.approx(price)
    assert len(price_rules(odds)) == guns
