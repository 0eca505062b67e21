import itertools
import math
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context

import numpy as np
import pandas as pd
import pytest

import toolkit as tk
from tests.balance.games import duel_wins, small
from toolkit.progress import Cancelled, watching

WINS = "battles.charge.attacker_wins"
GRID = {"units.horse.attack": range(1, 5), "units.foot.defense": [-1, 1, 2]}


def test_one_address_gives_a_line_for_each_result():
    swept = tk.sweep(
        small(), {"units.foot.defense": np.arange(1, 6)}, [WINS, "battles.volley.attacker_wins"]
    )
    charge, volley = swept.plot().data
    assert list(charge.x) == [1, 2, 3, 4, 5]
    assert list(charge.y) == pytest.approx([duel_wins(3, value) for value in range(1, 6)])
    assert list(volley.y) == pytest.approx([duel_wins(2, value) for value in range(1, 6)])


def test_two_addresses_give_a_heat_map_in_which_failed_points_are_gaps():
    swept = tk.sweep(small(), GRID, WINS)
    [heat] = swept.plot().data
    assert list(heat.z[0]) == [None] * 4
    assert list(heat.z[2]) == pytest.approx([duel_wins(attack, 2) for attack in range(1, 5)])
    assert list(swept.failed) == [(attack, -1) for attack in range(1, 5)]
    assert "4 of 12 points failed" in repr(swept)
    assert swept.to_frame()["failed"].str.contains("-1 is not allowed").sum() == 4


def test_a_failed_question_keeps_the_other_results_of_its_point():
    results = ["plans.muster.treasury.red.gold", "battles.charge.defender_loss.gold"]
    table = tk.sweep(small(), {"units.foot.cost.gold": [3, 4]}, results).to_frame()
    assert table[results[0]].tolist() == pytest.approx([21, math.nan], nan_ok=True)
    assert table[results[1]].tolist() == pytest.approx([3 * 3 / 4, 4 * 3 / 4])


def test_switches_lists_and_values_not_yet_written_can_be_swept():
    rules = small(techs={"lances": {"effects": {"e": {"add": "horse", "attack": 1}}}})
    table = tk.sweep(rules, {"nations.red.has": [[], ["lances"]]}, WINS).to_frame()
    assert table[WINS].tolist() == pytest.approx([duel_wins(3, 2), duel_wins(4, 2)])
    table = tk.sweep(rules, {"battles.charge.rounds": [1, None]}, WINS).to_frame()
    assert table[WINS].tolist() == pytest.approx([1 / 3, 1 / 2])


@pytest.mark.parametrize(
    ("values", "message"),
    [
        ({"units.hrose.attack": [1]}, "Did you mean 'horse'"),
        ({"battles.charge.attacker.units.hrose": [1]}, "Did you mean 'horse'"),
        ({"units.horse.attack": 3}, "not a list"),
        ({"units.horse.attack": []}, "no values"),
        ({}, "one address or two"),
        ("units.horse.attack", "one address or two"),
        ({"units.horse.attack": [1], ("units", "horse", "attack"): [2]}, "the same value"),
    ],
)
def test_bad_axes_are_refused(values, message):
    with pytest.raises(tk.RulesError, match=message):
        tk.sweep(small(), values, WINS)


@pytest.mark.parametrize(
    "values",
    [
        {"units.horse.attack": range(400), "units.foot.defense": range(400)},
        {"units.horse.attack": range(10**30)},
        {"units.horse.attack": itertools.count()},
    ],
)
def test_a_sweep_past_the_limit_is_refused_with_its_cost(values):
    with pytest.raises(tk.RulesError, match=r"points, which would take about .* limit is 100,000"):
        tk.sweep(small(), values, WINS)


@pytest.mark.parametrize(
    "pool",
    [lambda: ThreadPoolExecutor(2), lambda: ProcessPoolExecutor(1, get_context("spawn"))],
    ids=["threads", "processes"],
)
def test_any_executor_gives_the_same_table(pool):
    with pool() as executor:
        table = tk.sweep(small(), GRID, WINS, executor=executor).to_frame()
    pd.testing.assert_frame_equal(table, tk.sweep(small(), GRID, WINS).to_frame())


def test_a_dask_cluster_gives_the_same_table(tmp_path):
    distributed = pytest.importorskip("distributed")
    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with (
        distributed.LocalCluster(
            n_workers=2, threads_per_worker=1, local_directory=tmp_path, **options
        ) as cluster,
        distributed.Client(cluster) as client,
    ):
        tables = [
            tk.sweep(small(), GRID, WINS, executor=executor).to_frame()
            for executor in (client, client.get_executor())
        ]
        done = client.run(lambda dask_worker: dask_worker.state.executed_count)
    assert sum(done.values()) >= 12
    for table in tables:
        pd.testing.assert_frame_equal(table, tk.sweep(small(), GRID, WINS).to_frame())


def test_points_that_an_executor_loses_are_marked_and_the_rest_kept():
    class Failing(ThreadPoolExecutor):
        submitted = itertools.count()

        def submit(self, call, *arguments):
            if next(self.submitted) == 1:
                return super().submit(lambda: 1 / 0)
            return super().submit(call, *arguments)

    with Failing(1) as executor:
        swept = tk.sweep(small(), {"units.horse.attack": [1, 2, 3]}, WINS, executor=executor)
    assert list(swept.failed) == [2]
    assert swept.to_frame()[WINS][2] == pytest.approx(1 / 2)


def test_cancelling_withdraws_the_work_that_has_not_started():
    futures = []

    class Recording(ThreadPoolExecutor):
        def submit(self, *arguments):
            futures.append(super().submit(*arguments))
            return futures[-1]

    def stop(_label, share):
        if share:
            raise Cancelled

    values = {"units.horse.attack": range(5000)}
    with Recording(1) as executor, watching(stop), pytest.raises(Cancelled):
        tk.sweep(small(), values, WINS, executor=executor)
    assert futures[-1].cancelled()
