"""Battles under the house rules whose odds were found by brute force in exact fractions."""

import json
from pathlib import Path

import pytest

import toolkit as tk

CASES = json.loads((Path(__file__).parent / "house-rule-battles.json").read_text())


def title(case):
    held = [*case["attacker"]["has"], *case["defender"]["has"]]
    return "+".join([case["ruleset"], *held, *case["tags"]])


@pytest.mark.parametrize("case", CASES, ids=title)
def test_house_rule_battle(case):
    forces = [tk.Force(**case[side]) for side in ("attacker", "defender")]
    odds = tk.battle(tk.load(case["ruleset"]), *forces, tags=case["tags"])
    found = {outcome: getattr(odds, outcome) for outcome in case["expected"]}
    assert found == pytest.approx(case["expected"], abs=1e-9)


@pytest.mark.parametrize(
    ("attacker", "defender", "expected"),
    [
        ((1, 0.7, 1), (1, 1, 1), (7 / 37, 16 / 37, 14 / 37)),
        ((1, 1, 3), (1, 1, 2), (0.73046875, 0.12109375, 0.1484375)),
        ((4, 0.7, 2), (2, 1, 3), (0.898727416, 0.079839240, 0.021433344)),
    ],
)
def test_flames_and_steel_on_open_ground(attacker, defender, expected):
    sides = {"infantry": attacker, "artillery": defender}
    rules = tk.load("flames-and-steel").edit(
        {f"units.{unit}": {"land": land, "hit_points": hp} for unit, (_, land, hp) in sides.items()}
    )
    odds = tk.battle(rules, *(tk.Force({unit: side[0]}) for unit, side in sides.items()))
    found = (odds.attacker_wins, odds.defender_holds, odds.both_destroyed)
    assert found == pytest.approx(expected, abs=1e-9)
