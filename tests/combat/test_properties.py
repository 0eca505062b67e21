"""What must hold for any rules and forces."""

import math
import os
import zlib
from functools import cache

import numpy as np
import pytest

import toolkit as tk
from tests.combat.games import outcomes
from tests.combat.random_games import random_family, random_game
from toolkit.combat import saved_battle
from toolkit.combat.exact.chain.flow import solve_chain
from toolkit.combat.exact.solver import solve
from toolkit.combat.results.outcomes import outcomes_of
from toolkit.combat.roles import BOTH
from toolkit.combat.setup.battle_setup import BattleSetup
from toolkit.combat.simulation.simulator import simulate
from toolkit.rules.internal import game_of

SEEDS = range(int(os.environ.get("RANDOM_GAMES", "48")))
FAMILY_SEEDS = {*range(int(os.environ.get("RANDOM_GAMES", "24"))), 46}
RUNS = int(os.environ.get("RANDOM_RUNS", "250"))


@cache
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


def set_up(data):
    rules = tk.Ruleset(data)
    return BattleSetup(rules, game_of(rules).battles["battle"])


def columns(table):
    ends = [table.outcome == number for number in range(4)]
    left = [table.retreated == side for side in BOTH]
    return np.array([*ends, *left, table.takes, *table.losses[:, :, 0].T, *table.wounds.T], float)


@pytest.mark.parametrize("seed", SEEDS[::3])
def test_the_chain_agrees_with_the_kernel(seed):
    data = random_game(seed)
    for side, force in data["battles"]["battle"].items():
        if side in ("attacker", "defender"):
            force["units"] = {kind: min(count, 2) for kind, count in force["units"].items()}
            force["retreat_when_losing"] = seed % 2 == (side == "attacker")
    if seed % 5 < 2:
        data["rules"]["all-rules"]["effects"]["back"] = {"undo": "main"}
    setup = set_up(
        data | {"battles": {"battle": data["battles"]["battle"] | {"territory_value": 3}}}
    )
    kernel, chain = (outcomes_of(setup, engine(setup)) for engine in (solve, solve_chain))
    assert columns(chain) @ chain.chance == pytest.approx(columns(kernel) @ kernel.chance, abs=1e-9)


@pytest.mark.parametrize(
    ("make", "seed"),
    [*((random_game, n) for n in SEEDS), *((random_family, n) for n in sorted(FAMILY_SEEDS))],
)
def test_the_exact_engine_agrees_with_the_simulator(make, seed):
    setup = set_up(make(seed))
    endings = solve(setup)
    assert endings.error_bound < 1e-11
    exact, rolled = outcomes_of(setup, endings), outcomes_of(setup, simulate(setup, RUNS))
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
