import pytest

import toolkit as tk
from tests.combat.brute_force import TANK, one_round
from tests.combat.games import SECOND, mean, outcomes
from toolkit.combat.exact import tables


def test_a_second_wave_attacks_the_survivors_of_the_first():
    # Tank against infantry: wins 1/2, loses 1/4, both die 1/4, and then the second walks in.
    odds = tk.battle(SECOND, {"tank": 1}, {"infantry": 1}, waves=[{"tank": 1}])
    assert outcomes(odds) == pytest.approx((1 / 2 + 1 / 4 + 1 / 8, 1 / 16, 1 / 16, 0))
    assert odds.attacker_loss["IPC"] == pytest.approx(TANK * (1 / 2 + 1 / 4 * 1 / 2))
    assert odds.swing[-2 * TANK] == pytest.approx(1 / 16)
    assert mean(odds.rounds) == pytest.approx(1.5 + 1.5 / 4)


def test_waves_equal_the_mixture_of_their_second_battles():
    first = tk.Force({"tank": 4}, retreat_after=1)
    odds = tk.battle(SECOND, first, {"infantry": 5}, waves=[{"tank": 3}])
    expected = sum(
        chance * tk.battle(SECOND, {"tank": 3}, {"infantry": left}).attacker_takes
        for _, left, chance in one_round(4, 5)
    )
    assert odds.attacker_takes == pytest.approx(expected)


def test_damage_lasts_from_wave_to_wave():
    rules = SECOND.edit({"units.bomber.attack": 6, "units.battleship.defense": 6})
    odds = tk.battle(rules, {"bomber": 1}, {"battleship": 1}, waves=[{"bomber": 1}])
    assert odds.both_destroyed == pytest.approx(1)


def test_rounds_add_up_over_an_exact_wave_and_a_simulated_one(monkeypatch):
    monkeypatch.setattr(tables, "MOST_EFFORT", 5)  # enough for one tank, but not for two
    odds = tk.battle(SECOND, {"tank": 1}, {"infantry": 1}, waves=[{"tank": 2}])
    assert odds.method == "simulation"
    # The duel lasts 1.5 rounds, and the infantry outlives 1/4 of them. Against two tanks it lasts
    # x = 1 + x/6 + 1.5/12 rounds, which is 1.35.
    assert mean(odds.rounds) == pytest.approx(1.5 + 1.35 / 4, abs=0.03)
