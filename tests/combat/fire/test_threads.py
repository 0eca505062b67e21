"""Jobs on several threads share the fire rules of a pairing."""

import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle

from tests.combat.games import SECOND, with_effects
from toolkit.combat import Force
from toolkit.combat.fire import fire_rules
from toolkit.combat.fire.moment import Presence
from toolkit.combat.roles import ATTACKER
from toolkit.combat.setup.battle_setup import BattleSetup
from toolkit.rules.model.combat import Battle


def test_another_thread_may_overflow_the_cache_between_any_two_lines(monkeypatch):
    monkeypatch.setattr(fire_rules, "_MOST_SITUATIONS_KEPT", 1)
    rules = with_effects(SECOND, {"set": "tank", "attack": {"units": "tank"}})
    setup = BattleSetup(rules, Battle(attacker=Force({"tank": 6}), defender=Force({"infantry": 1})))

    def strength(tanks):
        moment = setup.start._replace(sides=(Presence([tanks], [0]), setup.start.sides[1]))
        [hits] = setup.fire_rules.firepower(ATTACKER, moment).strengths
        return hits

    with ThreadPoolExecutor(1) as first, ThreadPoolExecutor(1) as second:
        others, seen = cycle([1, 2, 4, 5]), set()

        # Left to itself, Python would hardly ever switch threads at the worst line.
        def switch_threads(frame, _event, _argument):
            if frame.f_code.co_filename != fire_rules.__file__:
                return None
            tanks = next(others)
            seen.add((tanks, round(6 * second.submit(strength, tanks).result(timeout=60))))
            return switch_threads

        first.submit(sys.settrace, switch_threads)
        assert first.submit(strength, 3).result() == 3 / 6
    assert seen == {(1, 1), (2, 2), (4, 4), (5, 5)}
