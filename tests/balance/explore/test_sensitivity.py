import math

import pytest

import toolkit as tk
from tests.balance.games import duel_wins, small

WINS = "battles.charge.attacker_wins"


def test_sensitivity_ranks_each_step_by_its_effect():
    table = tk.sensitivity(small(), WINS).to_frame().set_index("address")
    assert table.loc["units.horse.attack", ["down", "up"]].tolist() == pytest.approx(
        [duel_wins(2, 2) - 1 / 2, duel_wins(4, 2) - 1 / 2]
    )
    assert math.isnan(table.loc["units.foot.hit_points", "down"])
    assert table[["down", "up"]].abs().max(axis=1).round(9).is_monotonic_decreasing
    assert not table.index.str.contains("bow|cost|income").any()


def test_sensitivity_keeps_to_the_addresses_named():
    table = tk.sensitivity(small(), WINS, addresses=["units.horse"]).to_frame()
    assert set(table["address"]) == {"units.horse.attack", "units.horse.hit_points"}
