"""Battles whose answers come from other solvers."""

import json
from pathlib import Path

import pytest

import toolkit as tk
from tests.combat.games import SECOND, mean, outcomes

CASES = json.loads((Path(__file__).parents[1] / "edition-battles.json").read_text())
"""From aacalc2 2.0.25 without pruning, confirmed or corrected by a separate solver."""


@pytest.mark.parametrize("case", CASES, ids=[case["id"] for case in CASES])
def test_edition_battle(case):
    odds = tk.battle(
        tk.load(case["ruleset"]),
        tk.Force(**case["attacker"]),
        tk.Force(**case["defender"]),
        rounds=case["rounds"],
        low_luck=case["low_luck"],
    )
    assert odds.method == "exact"
    assert odds.error_bound <= 1e-9
    for name, expected in case["expected"].items():
        if name.endswith("loss"):
            assert getattr(odds, name)["IPC"] == pytest.approx(expected, abs=1e-6), name
        else:
            assert getattr(odds, name) == pytest.approx(expected, abs=odds.error_bound), name


def survives(odds):
    return (
        odds.attacker_wins + odds.neither_destroyed,
        odds.defender_holds + odds.neither_destroyed,
    )


def test_published_attack_on_four_infantry_and_a_gun():
    order = [("infantry", 3), "aa-gun", "infantry"]
    defender = tk.Force({"infantry": 4, "aa-gun": 1}, loss_order=order)
    odds = tk.battle(SECOND, {"infantry": 1, "tank": 1}, defender)
    assert survives(odds) == pytest.approx((0.023171426334031, 0.969050913262694), abs=1e-12)
    assert odds.attacker_loss["IPC"] == pytest.approx(8.845739230940863, abs=1e-11)


def test_published_attack_with_fighters_on_a_gun():
    defender = tk.Force({"infantry": 2, "aa-gun": 1}, loss_order=[("infantry", 1), "aa-gun"])
    odds = tk.battle(SECOND, {"infantry": 3, "tank": 2, "fighter": 2}, defender)
    assert survives(odds)[0] == pytest.approx(0.9996583996875138, abs=1e-12)
    assert odds.attacker_takes == pytest.approx(0.9992233108500047, abs=1e-12)


def test_published_fleets_of_submarines_and_battleships():
    fleet = {"submarine": 10, "battleship": 10}
    expected = 0.785045644306524, 0.2015387892399474
    assert survives(tk.battle(SECOND, fleet, fleet)) == pytest.approx(expected, abs=3e-8)


UKRAINE = {"infantry": 3, "artillery": 1, "tank": 3, "fighter": 2}
UKRAINE_GARRISON = {"infantry": 3, "artillery": 1, "tank": 1, "fighter": 1}


@pytest.mark.parametrize(
    ("ruleset", "attacker", "defender", "percents"),
    [
        (SECOND, {"infantry": 3}, {"infantry": 1}, (89.85, 8.46, 1.69)),
        (SECOND, {"infantry": 3}, {"tank": 1}, (81.44, 15.47, 3.09)),
        (SECOND, {"infantry": 2, "artillery": 1}, {"infantry": 1}, (97.93, 1.38, 0.69)),
        (SECOND, {"infantry": 2, "artillery": 1}, {"tank": 1}, (95.13, 3.25, 1.62)),
        (SECOND, {"infantry": 2, "tank": 1}, {"infantry": 1}, (98.55, 0.72, 0.72)),
        (SECOND, {"infantry": 2, "tank": 1}, {"tank": 1}, (96.31, 1.84, 1.84)),
        (SECOND, {"artillery": 1}, {"infantry": 1}, (40, 40, 20)),
        (SECOND, {"cruiser": 18}, {"battleship": 10}, (37.44, 60.60, 1.96)),
        (SECOND, {"cruiser": 19}, {"battleship": 10}, (56.55, 41.53, 1.92)),
        (SECOND, {"cruiser": 12}, {"destroyer": 15}, (44.99, 53.77, 1.24)),
        (SECOND.edit({"units.tank.attack": 4}), {"tank": 2}, {"tank": 3}, (16.54, 74.11, 9.35)),
        (tk.load("classic"), {"battleship": 1}, {"battleship": 1}, (25, 25, 50)),
        (tk.load("classic"), {"infantry": 5}, {"tank": 3}, (65.13, 33.00, 1.87)),
        (tk.load("revised"), UKRAINE, UKRAINE_GARRISON, (96.36, 2.92, 0.73)),
    ],
)
def test_published_odds(ruleset, attacker, defender, percents):
    odds = tk.battle(ruleset, attacker, defender)
    assert [100 * chance for chance in outcomes(odds)[:3]] == pytest.approx(percents, abs=0.00501)


def test_the_infantry_essay_leaves_fewer_than_it_claims():
    odds = tk.battle(tk.load("classic"), {"infantry": 5}, {"tank": 3})
    assert mean(odds.attacker_survivors) == pytest.approx(1.98, abs=0.005)


def test_the_artillery_duel_is_worth_a_fifth_on_a_territory_of_two():
    odds = tk.battle(SECOND, {"artillery": 1}, {"infantry": 1})
    assert odds.mean_swing + 2 * odds.attacker_takes == pytest.approx(0.2)
    assert odds.swing.to_dict() == pytest.approx({-4: 0.4, -1: 0.2, 3: 0.4})


def test_ukraine_under_low_luck_and_with_a_tank_less():
    revised = tk.load("revised")
    certain = tk.battle(revised, UKRAINE, UKRAINE_GARRISON, low_luck=True)
    assert certain.attacker_wins == pytest.approx(1)
    first_round = tk.battle(revised, UKRAINE, UKRAINE_GARRISON, low_luck=True, rounds=1)
    assert first_round.defender_survivors[[2, 3]].tolist() == pytest.approx([0.5, 0.5])
    fewer = tk.battle(revised, UKRAINE | {"tank": 2}, UKRAINE_GARRISON)
    assert fewer.attacker_wins == pytest.approx(0.8647, abs=5e-5)


def test_low_luck_makes_six_tanks_certain():
    chances = [
        tk.battle(SECOND, {"tank": 6}, {"infantry": 6}, low_luck=low_luck).attacker_wins
        for low_luck in (False, True)
    ]
    assert chances == pytest.approx([0.791, 1], abs=5e-4)
