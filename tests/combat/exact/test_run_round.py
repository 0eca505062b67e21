import math

import pytest

import toolkit as tk
from tests.combat.games import SECOND
from tests.figures import values_of
from toolkit.combat.exact import run_round


@pytest.mark.parametrize("rounds", [None, 1, 3])
@pytest.mark.parametrize("order", [[], ["artillery", "tank"], [("infantry", 4), "bomber"]])
def test_moving_whole_rows_equals_moving_pairs(monkeypatch, rounds, order):
    rules = SECOND.edit({"units.tank.hit_points": 2, "units.bomber.attack": 6})
    units = {"infantry": 14, "artillery": 6, "tank": 3, "fighter": 3, "bomber": 2}
    attacker = tk.Force(units, loss_order=order, retreat_at=4)
    defender = tk.Force({"infantry": 18, "aa-gun": 2, "tank": 4})
    by_rows = values_of(tk.battle(rules, attacker, defender, rounds=rounds))
    monkeypatch.setattr(run_round, "_FEW_PAIRS", math.inf)
    by_pairs = values_of(tk.battle(rules, attacker, defender, rounds=rounds))
    assert by_rows == pytest.approx(by_pairs, abs=1e-9)
