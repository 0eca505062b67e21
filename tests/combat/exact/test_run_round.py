import math

import pytest

import toolkit as tk
from tests.combat.games import SECOND, with_effects
from tests.figures import values_of
from toolkit.combat.exact import run_round, solver
from toolkit.combat.exact.compiling import fastest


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


@pytest.mark.parametrize("rounds", [None, 2])
@pytest.mark.parametrize("shot", [{"at": "tank", "targets": "once"}, {"count": 2, "value": 4}])
@pytest.mark.parametrize("orders", [{}, {"retreat_at": 3}])
def test_early_fire_and_guns_lost_last_move_in_rows_too(monkeypatch, rounds, shot, orders):
    early = {"fire": "aa-gun", "step": "surprise", "value": 1} | shot
    attacker = tk.Force({"infantry": 5, "tank": 4, "fighter": 1}, **orders)
    defender = tk.Force({"infantry": 5, "aa-gun": 2}, loss_order=["infantry"])
    rules, kernels = with_effects(SECOND, early), []
    with monkeypatch.context() as patch:
        patch.setattr(run_round, "fastest", lambda run: kernels.append(run) or fastest(run))
        by_rows = tk.battle(rules, attacker, defender, rounds=rounds)
    assert kernels[-1] is run_round.forward_in_rows
    monkeypatch.setattr(solver, "_needs_chain", lambda setup: True)
    by_chain = tk.battle(rules, attacker, defender, rounds=rounds)
    assert values_of(by_rows) == pytest.approx(values_of(by_chain), abs=1e-9)
