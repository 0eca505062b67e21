"""Rules of the editions and of the vocabulary, each with a value worked out by hand."""

import pytest

import toolkit as tk
from tests.combat.games import SECOND, mean, outcomes, with_effects
from toolkit.combat import saved_battle

CLASSIC, REVISED, GLOBAL = map(tk.load, ("classic", "revised", "global-1940"))


def test_a_classic_submarine_strikes_first_only_when_attacking():
    # It sinks the other with 1/3, and is sunk with (2/3)(1/3).
    odds = tk.battle(CLASSIC, {"submarine": 1}, {"submarine": 1})
    assert outcomes(odds) == pytest.approx((3 / 5, 2 / 5, 0, 0))


def test_victims_of_a_revised_bombardment_do_not_shoot_back():
    attacker = tk.Force({"infantry": 1}, bombard={"battleship": 1})
    lost = [
        tk.battle(rules, attacker, {"infantry": 1}, rounds=1).attacker_survivors[0]
        for rules in (REVISED, SECOND)
    ]
    assert lost == pytest.approx([1 / 3 * 1 / 3, 1 / 3])


def test_a_classic_gun_is_captured_and_not_lost():
    odds = tk.battle(CLASSIC, {"infantry": 1}, {"aa-gun": 1})
    assert (odds.attacker_takes, odds.defender_loss["IPC"]) == (1, 0)


def test_a_gun_that_is_given_a_defence_fights():
    odds = tk.battle(SECOND.edit({"units.aa-gun.defense": 3}), {"tank": 1}, {"aa-gun": 1})
    assert outcomes(odds) == pytest.approx((1 / 3, 1 / 3, 1 / 3, 0))


def test_transports_that_nobody_can_hit_are_not_swept_away():
    assert tk.battle(GLOBAL, {"carrier": 1}, {"transport": 2}).neither_destroyed == 1


def test_a_ship_that_enters_damaged_sinks_at_the_next_hit():
    damaged = tk.Force({"battleship": 1}, damaged={"battleship": 1})
    assert outcomes(tk.battle(SECOND, damaged, damaged)) == pytest.approx((0.25, 0.25, 0.5, 0))


def test_a_tactical_bomber_pairs_with_one_tank_or_fighter():
    odds = tk.battle(GLOBAL, {"tactical-bomber": 2, "tank": 1}, {"infantry": 9}, rounds=1)
    assert 9 - mean(odds.defender_survivors) == pytest.approx((4 + 3 + 3) / 6)


def test_who_strikes_first_is_judged_as_the_round_starts():
    # The cruiser sinks the destroyer early. The submarine was due to fire late, and still does.
    rules = with_effects(SECOND, {"strike": "cruiser", "step": "surprise"}).edit(
        {"units.cruiser.attack": 6, "units.submarine.attack": 6}
    )
    defender = {"destroyer": 1, "carrier": 1}
    odds = tk.battle(rules, {"cruiser": 1, "submarine": 1}, defender, rounds=1)
    assert odds.defender_survivors[0] == pytest.approx(1)
    assert odds.attacker_survivors[2] == pytest.approx(2 / 3)


def test_only_the_lowest_face_picks_its_victim():
    rules = with_effects(SECOND, {"target": "tank", "prefer": "air", "up_to_face": 1})
    odds = tk.battle(rules, {"tank": 1}, {"infantry": 1, "fighter": 1}, rounds=1)
    assert odds.defender_loss["IPC"] == pytest.approx(10 / 6 + 3 * 2 / 6)


def test_a_shot_may_always_use_low_luck():
    rules = SECOND.edit({"units.aa-gun.effects.flak.low_luck": True})
    assert tk.battle(rules, {"fighter": 6}, {"aa-gun": 2}).attacker_survivors[5] == pytest.approx(1)


def test_a_firer_finishes_one_target_before_the_next():
    rules = SECOND.edit({"combat.hits_assigned_by": "firer", "units.bomber.attack": 6})
    attacker = tk.Force({"bomber": 2}, target_order=["battleship"])
    odds = tk.battle(rules, attacker, {"battleship": 2, "destroyer": 1}, rounds=1)
    assert odds.defender_loss["IPC"] == pytest.approx(20)


def test_a_tech_granted_from_some_round_on_reaches_later_battles():
    rules = with_effects(SECOND, {"grant": "jet-power", "when": {"from_round": 3}})
    attacker = tk.Force({"fighter": 1}, nation="uk")
    kills = [
        tk.battle(rules, attacker, {"infantry": 1}, rounds=1, game_round=n).defender_survivors[0]
        for n in (2, 3)
    ]
    assert kills == pytest.approx([3 / 6, 4 / 6])


def test_what_is_read_from_the_rules_never_outlasts_an_edit_to_them():
    duel = {"attacker": {"units": {"tank": 1}}, "defender": {"units": {"infantry": 1}}}
    rules = SECOND.edit({"battles.duel": duel})
    assert saved_battle(rules, "duel").attacker_wins == pytest.approx(1 / 2)
    limited = rules.edit({"battles.duel.rounds": 1})
    assert saved_battle(limited, "duel").attacker_wins == pytest.approx(1 / 3)
    stronger = limited.edit({"units.tank.attack": 6})
    assert saved_battle(stronger, "duel").attacker_wins == pytest.approx(2 / 3)
