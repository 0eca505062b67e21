import pickle
import sys
from concurrent.futures import ThreadPoolExecutor

import toolkit as tk
from toolkit.cache import Cache
from toolkit.rules.internal import PerRuleset


def test_the_oldest_value_goes_first():
    cache, made = Cache(2), []
    for key in "abacab":
        assert cache.get(key, lambda key=key: made.append(key) or key.upper()) == key.upper()
    assert made == ["a", "b", "c", "a", "b"]
    assert cache.items() == [("a", "A"), ("b", "B")]


def test_threads_that_crowd_one_another_out_still_get_their_own_values():
    cache, usual = Cache(2), sys.getswitchinterval()

    def ask(start):
        keys = [(start + step) % 5 for step in range(5000)]
        return [cache.get(key, lambda key=key: -key) for key in keys] == [-key for key in keys]

    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(4) as pool:
            assert all(pool.map(ask, range(4)))
    finally:
        sys.setswitchinterval(usual)
    assert len(cache.items()) == 2


def test_a_cache_travels_empty():
    cache = Cache(2)
    cache.offer("a", 1)
    assert pickle.loads(pickle.dumps(cache)).items() == []


def test_only_what_reads_no_question_outlasts_an_edit_to_one():
    rules, answers, readings = (
        tk.load("classic"),
        PerRuleset(1),
        PerRuleset(1, reads_questions=False),
    )
    for cache in (answers, readings):
        cache.get(rules, "key", lambda: "old")
    asked = rules.edit({"battles.new": {"attacker": {"units": {"tank": 1}}}})
    changed = rules.edit({"units.tank.attack": 4})
    assert answers.get(asked, "key", lambda: "new") == "new"
    assert readings.get(asked, "key", lambda: "new") == "old"
    assert readings.get(changed, "key", lambda: "new") == "new"
