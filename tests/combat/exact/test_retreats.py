"""Retreats, against a brute force over battles of one kind of unit."""

from functools import cache

import pytest

import toolkit as tk
from tests.combat.brute_force import INFANTRY, TANK, one_round
from tests.combat.games import SECOND, mean, outcomes, with_effects


def best_value(tanks, infantry, land=0, rounds=60, defender_leaves=False, undo=False):
    """The expected swing with the land's worth, when each side leaves whenever that pays."""

    def settled(a, d):
        return INFANTRY * (infantry - d) - TANK * (tanks - a) + land * (a > 0 and d == 0)

    @cache
    def paused(a, d, left):
        if not (a and d and left):
            return settled(a, d)
        value = sum(p * paused(x, y, left - 1) for x, y, p in one_round(a, d))
        if defender_leaves:
            value = min(value, settled(a, d - d // 3) + land)
        return value if undo else max(value, settled(a, d))

    first = [(paused(a, d, rounds - 1), p) for a, d, p in one_round(tanks, infantry)]
    return sum(p * (max(value, 0) if undo else value) for value, p in first)


@pytest.mark.parametrize(
    ("tanks", "infantry", "land", "rounds"),
    [(3, 3, 0, None), (4, 5, 6, None), (12, 13, 4, None), (5, 5, 8, 3)],
)
def test_retreating_when_losing_reaches_the_best_value(tanks, infantry, land, rounds):
    attacker = tk.Force({"tank": tanks}, retreat_when_losing=True)
    odds = tk.battle(SECOND, attacker, {"infantry": infantry}, territory_value=land, rounds=rounds)
    expected = best_value(tanks, infantry, land, rounds or 60)
    assert odds.mean_swing + land * odds.attacker_takes == pytest.approx(expected, abs=1e-8)
    assert odds.attacker_retreats > 0


def test_both_sides_may_weigh_a_retreat_and_pay_for_it():
    toll = {"units": "all", "every": 3, "round": "down"}
    leave = {"retreat": "after_a_round", "losses": toll, "when": {"side": "defender"}}
    attacker = tk.Force({"tank": 9}, retreat_when_losing=True)
    defender = tk.Force({"infantry": 7}, retreat_when_losing=True)
    odds = tk.battle(with_effects(SECOND, leave), attacker, defender, territory_value=1)
    expected = best_value(9, 7, land=1, defender_leaves=True)
    assert odds.mean_swing + odds.attacker_takes == pytest.approx(expected, abs=1e-8)
    assert odds.defender_retreats > 0


def test_weighing_a_retreat_follows_the_steps_of_a_sea_round():
    # Alone and unhit, the submarine wins 12 half the time and loses 6 otherwise, so it stays.
    attacker = tk.Force({"submarine": 1}, retreat_when_losing=True)
    assert tk.battle(SECOND, attacker, {"cruiser": 1}).mean_swing == pytest.approx(3)
    # At a price of 20 it leaves after one round: a third to sink, a third to be sunk.
    dear = tk.battle(SECOND.edit({"units.submarine.cost.IPC": 20}), attacker, {"cruiser": 1})
    assert outcomes(dear) == pytest.approx((1 / 3, 1 / 3, 0, 1 / 3))


def test_a_round_is_taken_back_when_that_beats_fighting_on():
    rules = with_effects(SECOND, {"undo": "main", "when": {"side": "attacker"}})
    odds = tk.battle(rules, {"tank": 3}, {"infantry": 3})
    assert odds.mean_swing == pytest.approx(best_value(3, 3, undo=True), abs=1e-9)


def test_retreating_at_a_number_of_units():
    # Two tanks stop once one is lost. A round ends it with chance 1 - (1/4)(2/3) = 5/6.
    odds = tk.battle(SECOND, tk.Force({"tank": 2}, retreat_at=1), {"infantry": 1})
    assert odds.attacker_retreats == pytest.approx(1 / 4 * 1 / 3 / (5 / 6))
    assert odds.attacker_takes == pytest.approx(3 / 4 / (5 / 6))


def test_a_retreat_waits_for_the_round_that_the_rules_allow():
    rules = SECOND.edit({"rules.general-combat.effects.retreat.when.from_battle_round": 3})
    odds = tk.battle(rules, tk.Force({"infantry": 1}, retreat_after=1), {"infantry": 1})
    assert odds.attacker_retreats == pytest.approx((5 / 9) ** 3)


def test_a_retreat_before_any_roll():
    leaders = tk.load("leaders")
    odds = tk.battle(leaders, {"infantry": 2}, tk.Force({"infantry": 3}, retreat_after=0))
    assert (odds.defender_survivors[1], odds.attacker_takes, odds.rounds[0]) == pytest.approx(
        (1, 1, 1)
    )


@pytest.mark.parametrize(
    ("attacker", "defender", "tags"),
    [({}, {"retreat_at": 1}, []), ({"retreat_after": 1}, {}, ["amphibious"])],
)
def test_a_retreat_that_the_rules_forbid_is_refused(attacker, defender, tags):
    with pytest.raises(tk.RulesError, match="no retreat from this battle"):
        tk.battle(
            SECOND, tk.Force({"tank": 2}, **attacker), tk.Force({"tank": 2}, **defender), tags=tags
        )


def test_the_length_of_a_duel_is_geometric():
    rounds = tk.battle(SECOND, {"infantry": 1}, {"infantry": 1}).rounds
    assert rounds[[1, 2, 3]].tolist() == pytest.approx([4 / 9 * (5 / 9) ** n for n in range(3)])
    assert mean(rounds) == pytest.approx(9 / 4)
