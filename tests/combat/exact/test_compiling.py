"""The kernel runs as plain Python until it is compiled, and a damaged cache is never loaded."""

import os
import shutil
import subprocess
import sys
import threading

import pytest

import toolkit as tk
from tests.combat.games import SECOND
from tests.combat.random_games import random_game
from tests.figures import values_of
from toolkit.combat import saved_battle
from toolkit.combat.exact import compiling, states
from toolkit.combat.exact.kernel.compiled import jitted
from toolkit.combat.exact.kernel.forward import forward
from toolkit.combat.exact.kernel_cache import KernelCache


def uncompiled(monkeypatch):
    compiling.wait_until_compiled()
    monkeypatch.setattr(compiling, "_ready", threading.Event())


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("seed", range(12))
def test_the_plain_kernel_gives_the_compiled_ones_numbers(seed, monkeypatch):
    data = random_game(seed)
    data["battles"]["battle"]["attacker"]["retreat_when_losing"] = seed % 3 == 0
    rules = tk.Ruleset(data)
    quick = values_of(saved_battle(rules, "battle"))
    uncompiled(monkeypatch)
    assert values_of(saved_battle(rules, "battle")) == pytest.approx(quick, abs=1e-9)
    assert len(jitted(forward).signatures) <= 1  # another would not be in the cache


def test_the_compiled_kernel_takes_over_in_mid_battle(monkeypatch):
    forces = {"infantry": 40, "tank": 10}, {"infantry": 45}
    quick = values_of(tk.battle(SECOND, *forces))
    uncompiled(monkeypatch)
    with tk.progress.watching(lambda _label, _done: compiling._ready.set()):
        assert values_of(tk.battle(SECOND, *forces)) == pytest.approx(quick, abs=1e-9)
    assert compiling._ready.is_set()


def test_a_long_search_waits_and_can_be_cancelled(monkeypatch):
    def cancel(_label, _done):
        raise tk.progress.Cancelled

    uncompiled(monkeypatch)
    monkeypatch.setattr(states, "_MOST_UNCOMPILED", 2)
    with tk.progress.watching(cancel), pytest.raises(tk.progress.Cancelled):
        tk.battle(SECOND, {"tank": 3}, {"infantry": 1})


@pytest.fixture
def cache(tmp_path):
    compiling.wait_until_compiled()
    shutil.copytree(KernelCache.find()._folder, tmp_path / "cache")
    return KernelCache(tmp_path / "cache")


@pytest.mark.parametrize("suffix", ["nbi", "nbc", "seal"])
@pytest.mark.parametrize(
    "damage", [lambda _: b"", lambda good: good[:50] + bytes([good[50] ^ 1]) + good[51:]]
)
def test_a_damaged_cache_is_built_again(cache, monkeypatch, suffix, damage):
    assert cache.is_sound()
    file = next(one for one in (*cache._files(), cache._seal) if one.name.endswith(suffix))
    file.write_bytes(damage(file.read_bytes()))
    assert not cache.is_sound()
    monkeypatch.setattr(KernelCache, "find", lambda: cache)
    found = []
    compiling.build(lambda: found.append(cache._files()))
    assert found == [[]]
    assert cache.is_sound()


def test_a_command_answers_from_a_damaged_cache_while_another_process_compiles(tmp_path):
    find = "from toolkit.combat.exact.kernel_cache import KernelCache as K; print(K.find()._folder)"
    how = {"env": os.environ | {"NUMBA_CACHE_DIR": str(tmp_path)}, "text": True, "timeout": 300}
    folder = tmp_path / subprocess.check_output([sys.executable, "-c", find], **how).strip()
    shutil.copytree(KernelCache.find()._folder, folder, dirs_exist_ok=True)
    for index in folder.glob("*.nbi"):
        index.write_bytes(b"")
    battle = ["battle", "second-edition-1942", "-a", "tank", "-d", "infantry"]
    with KernelCache(folder).lock():
        said = subprocess.check_output([sys.executable, "-m", "toolkit", *battle], **how)
    assert "Attacker wins 50.0%" in said
