"""What must hold for any rules and forces."""

import math
import os
import zlib

import numpy as np
import pytest

import toolkit as tk
from tests.combat.games import SECOND, outcomes
from tests.combat.random_games import random_game
from tests.figures import values_of
from toolkit.combat import saved_battle
from toolkit.combat.exact import pushing
from toolkit.combat.exact.solver import solve
from toolkit.combat.results.outcomes import ledger_of
from toolkit.combat.setup.battle_setup import Scene
from toolkit.combat.simulation.simulator import simulate
from toolkit.rules.internal import game_of

SEEDS = range(int(os.environ.get("RANDOM_GAMES", "48")))
RUNS = 400


def fight(seed, **changes):
    odds = saved_battle(tk.Ruleset(random_game(seed, **changes)), "battle")
    return [*outcomes(odds), odds.attacker_takes, *odds.attacker_loss.values(), odds.mean_swing]


@pytest.mark.parametrize("seed", SEEDS)
def test_outcomes_sum_to_one_and_nothing_is_pruned_away(seed):
    odds = saved_battle(tk.Ruleset(random_game(seed)), "battle")
    assert sum(outcomes(odds)) == pytest.approx(1, abs=1e-12)
    assert (odds.method, odds.error_bound < 1e-11) == ("exact", True)
    for distribution in (odds.attacker_survivors, odds.swing, odds.rounds):
        assert distribution.sum() == pytest.approx(1, abs=1e-12)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_exact_engine_agrees_with_the_simulator(seed):
    rules = tk.Ruleset(random_game(seed))
    scene = Scene(rules, game_of(rules).battles["battle"])
    exact, rolled = ledger_of(scene, solve(scene)), ledger_of(scene, simulate(scene, RUNS))

    def columns(ledger):
        ends = [ledger.outcome == number for number in range(4)]
        left = [ledger.left == side for side in (0, 1)]
        return np.array([*ends, *left, ledger.takes, *ledger.losses[:, :, 0].T], float)

    for truth, sample in zip(columns(exact), columns(rolled), strict=True):
        mean = truth @ exact.chance
        error = math.sqrt((truth - mean) ** 2 @ exact.chance / RUNS)
        # Two runs' worth of slack covers outcomes too rare for the normal approximation.
        assert sample.mean() == pytest.approx(
            mean, abs=4.5 * error + 2 * np.ptp(truth) / RUNS + 1e-9
        )


@pytest.mark.parametrize("seed", SEEDS)
def test_renaming_everything_changes_no_number(seed):
    assert fight(seed, name=lambda old: f"x{zlib.crc32(old.encode())}") == fight(seed)


@pytest.mark.parametrize("seed", SEEDS)
def test_doubling_the_die_and_all_values_changes_no_number(seed):
    assert fight(seed, scale=2) == pytest.approx(fight(seed), abs=1e-12)


@pytest.mark.parametrize("rounds", [None, 1, 3])
@pytest.mark.parametrize("order", [[], ["artillery", "tank"], [("infantry", 4), "bomber"]])
def test_moving_whole_rows_equals_moving_pairs(monkeypatch, rounds, order):
    rules = SECOND.edit({"units.tank.hit_points": 2, "units.bomber.attack": 6})
    units = {"infantry": 14, "artillery": 6, "tank": 3, "fighter": 3, "bomber": 2}
    attacker = tk.Force(units, loss_order=order, retreat_at=4)
    defender = tk.Force({"infantry": 18, "aa-gun": 2, "tank": 4})
    by_rows = values_of(tk.battle(rules, attacker, defender, rounds=rounds))
    monkeypatch.setattr(pushing, "_FEW_PAIRS", math.inf)
    by_pairs = values_of(tk.battle(rules, attacker, defender, rounds=rounds))
    assert by_rows == pytest.approx(by_pairs, abs=1e-9)
