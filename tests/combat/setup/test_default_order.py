import pytest

import toolkit as tk
from tests.combat.games import SECOND

RULES = tk.load("second-edition-1942").edit({"combat.first_lost": "weakest"})


def order(attacker, defender=None, side=0):
    odds = tk.battle(RULES, attacker, defender or {"infantry": 1}, rounds=1)
    return odds.explain().sections["Order of loss"][side].split(": ")[1].lower()


def test_the_weakest_in_its_role_goes_first():
    army = {"infantry": 1, "fighter": 1, "bomber": 1}
    assert order(army) == "1 infantry, 1 fighter, 1 bomber."
    assert order({"tank": 1}, army, side=1) == "1 bomber, 1 infantry, 1 fighter."


def test_a_tie_goes_to_the_cheaper():
    assert order({"fighter": 1, "tank": 1}) == "1 tank, 1 fighter."


@pytest.mark.parametrize("count", [1, 40])
def test_a_giver_is_worth_its_support_while_it_has_receivers(count):
    """A gun adds 2, and 2 more while a tank is left for it to help. A fighter or tank adds 3."""
    boost = {"support": "tank", "from": "artillery", "attack": 2, "bonus": True}
    rules = RULES.edit({"rules.boost": {"effects": {"boost": boost}}})
    army = {"artillery": count + 1, "tank": count, "fighter": 1}
    odds = tk.battle(rules, army, {"infantry": 1}, rounds=1)
    pairs = ", ".join(["1 artillery, 1 tank"] * count)
    assert odds.explain().sections["Order of loss"][0].lower() == (
        f"attacker: 1 artillery, 1 fighter, {pairs}."
    )
    assert odds.method == "exact"


def test_a_given_order_comes_first():
    force = tk.Force({"infantry": 2, "artillery": 1, "bomber": 1}, loss_order=["bomber"])
    assert order(force) == "1 bomber, 2 infantry, 1 artillery."


def test_a_gun_that_cannot_fire_again_goes_before_cheaper_units():
    odds = tk.battle(SECOND, {"tank": 1}, {"infantry": 1, "aa-gun": 1}, rounds=1)
    assert odds.defender_loss["IPC"] == pytest.approx(5 / 2)
