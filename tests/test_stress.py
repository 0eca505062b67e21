"""Ten times the usual sizes, and saves that are cut short. Timings are in the benchmarks."""

import os
import subprocess
import sys

import pytest

import toolkit as tk
from tests.enlarged import enlarged, twin
from toolkit.combat import saved_battle
from toolkit.rules.internal import data_of
from toolkit.rules.io.loading import from_bytes
from toolkit.rules.io.saving import to_bytes

BASE = "anniversary"


@pytest.fixture(scope="module")
def large():
    return enlarged(BASE)


@pytest.mark.parametrize("suffix", [".yaml", ".xlsx"])
def test_large_rules_are_saved_and_opened(large, suffix):
    assert from_bytes(to_bytes(large, suffix), f"large{suffix}") == large


def test_a_table_of_every_unit_is_applied(large, tmp_path):
    units = list(large.get("units"))
    rows = [f"{unit},{100 + place}" for place, unit in enumerate(units)]
    (tmp_path / "prices.csv").write_text("\n".join(["Unit,Cost", *rows]))
    changes = large.read_table(tmp_path / "prices.csv").to_frame()
    assert changes.after.tolist() == list(range(100, 100 + len(units)))


def test_more_entries_change_no_battle(large):
    usual = tk.load(BASE)
    for name in usual.get("battles"):
        wins = saved_battle(usual, name).attacker_wins
        assert saved_battle(large, name).attacker_wins == pytest.approx(wins, abs=1e-9)
        assert saved_battle(large, twin(name, 9)).attacker_wins >= wins - 1e-9


def test_every_nation_is_paid_for_a_hundred_rounds(large):
    frame = tk.income(large, rounds=100).to_frame()
    paid = frame[frame.source == "territory"].groupby("nation").amount.sum()
    for nation, entry in large.get("nations").items():
        assert paid.get(nation, 0) == pytest.approx(100 * entry.get("income", {}).get("IPC", 0))


@pytest.mark.skipif(os.name != "posix", reason="needs a limit on file size")
@pytest.mark.parametrize("suffix", [".yaml", ".xlsx"])
@pytest.mark.parametrize(
    ("mishap", "words"),
    [
        ("resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))", "Not saved"),
        ("os.fsync = lambda _: os._exit(9)", ""),
    ],
    ids=["no room", "killed"],
)
def test_a_save_that_is_cut_short_leaves_the_old_file(tmp_path, suffix, mishap, words):
    tk.Ruleset(data_of(tk.load("classic"))).save(path := tmp_path / f"mine{suffix}")
    before = path.read_bytes()
    script = (
        "import os, resource, sys, toolkit as tk\n"
        f"rules = tk.load(sys.argv[1]).edit({{'name': 'Edited'}})\n{mishap}\n"
        "rules.save(sys.argv[1])"
    )
    done = subprocess.run(
        [sys.executable, "-B", "-c", script, path], capture_output=True, text=True
    )
    assert done.returncode
    assert words in done.stderr
    assert path.read_bytes() == before
