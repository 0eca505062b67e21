"""Cargo, decks, earlier damage, retreats by the odds and counter-attacks, worked by hand."""

from functools import cache

import pytest

import toolkit as tk
from tests.combat.brute_force import one_round
from tests.combat.games import SECOND, outcomes, with_effects
from tests.rules.samples import refusal
from toolkit import Force

approx = pytest.approx
SPACE = tk.load("space-battle")
ESCORTED = {"carrier": 1, "fighter": 1}


@pytest.mark.parametrize(("land_near", "loss"), [(True, 0.6 * 14), (False, 14.4)])
def test_a_fighter_with_no_deck_and_no_land_is_lost(land_near, loss):
    # The submarine fires first, so it sinks the carrier with (1/3) / (1 - 2/3 × 2/3) = 0.6.
    odds = tk.battle(SECOND, {"submarine": 1}, Force(ESCORTED, land_near=land_near))
    assert odds.defender_loss["IPC"] == approx(loss)
    assert odds.attacker_wins == approx(0 if land_near else 0.6)


def test_only_aircraft_beyond_the_decks_are_lost_and_bombers_fly_home():
    fleet = Force({"carrier": 1, "fighter": 3, "bomber": 1}, land_near=False)
    assert tk.battle(SECOND, fleet, {"transport": 1}).attacker_loss["IPC"] == 10
    shared = Force({"carrier": 1, "fighter": 2}, land_near=False, cargo={"fighter": 1})
    assert tk.battle(SECOND, shared, {"transport": 1}).attacker_loss["IPC"] == 10


def test_a_carrier_that_damage_puts_out_of_action_has_no_deck():
    fleet = Force(ESCORTED, land_near=False)
    odds = tk.battle(tk.load("global-1940"), {"submarine": 1}, fleet, rounds=1)
    assert odds.defender_loss["IPC"] == approx(10 / 3)


def test_cargo_sinks_with_its_ship_and_the_emptiest_ship_goes_first():
    convoy = Force({"transport": 2}, cargo={"tank": 1, "infantry": 2})
    assert tk.battle(SECOND, {"submarine": 1}, convoy).defender_loss["IPC"] == 14 + 6 + 6
    odds = tk.battle(SECOND, convoy, {"destroyer": 1}, rounds=1)
    assert odds.attacker_loss["IPC"] == approx((7 + 3) / 3)


def test_a_retreat_is_weighed_with_the_cargo():
    rules = SECOND.edit({"units.tank.cost.IPC": 5000, "units.carrier.cost.IPC": 50})
    bold, wary = (
        Force({"battleship": 1, "transport": 1}, cargo=cargo, retreat_when_losing=True)
        for cargo in ({}, {"tank": 1})
    )
    # Two hits would sink a damaged ship and the cargo, so the wary fleet never lets that happen.
    wary_loss, bold_loss = (
        tk.battle(rules, fleet, {"carrier": 2}).attacker_survivors[0] for fleet in (wary, bold)
    )
    assert wary_loss == 0 < bold_loss


@pytest.mark.parametrize("by", ["owner", "firer"])
@pytest.mark.parametrize(("hits", "sunk"), [([2], 0.5), ([1], 0), (1, 0)])
def test_a_unit_starts_with_any_number_of_hits(by, hits, sunk):
    rules = SPACE.edit({"combat.hits_assigned_by": by})
    hulk = Force({"dreadnought": 1}, damaged={"dreadnought": hits})
    odds = tk.battle(rules, {"cruiser": 1}, hulk, rounds=1)
    assert odds.defender_survivors[0] == approx(sunk)
    assert odds.defender_hit_points_lost == approx(0.5)


@cache
def chance_to_win(tanks, infantry, leaves_below=0, is_first=False):
    if not (tanks and infantry):
        return float(tanks > 0)
    if leaves_below and not is_first and chance_to_win(tanks, infantry) < leaves_below:
        return 0
    rolls = list(one_round(tanks, infantry))
    again = sum(p for *pair, p in rolls if pair == [tanks, infantry])
    onward = sum(
        p * chance_to_win(*pair, leaves_below) for *pair, p in rolls if pair != [tanks, infantry]
    )
    if is_first:
        return onward + again * chance_to_win(tanks, infantry, leaves_below)
    return onward / (1 - again)


@pytest.mark.parametrize("least", [0.2, 0.45, 0.7])
def test_retreat_by_the_chance_to_win(least):
    odds = tk.battle(SECOND, Force({"tank": 4}, retreat_below=least), {"infantry": 5})
    assert odds.attacker_wins == approx(chance_to_win(4, 5, least, is_first=True))


@pytest.mark.parametrize(("risk", "retreats", "loss"), [(0.3, 5 / 26, 0), (1 / 3, 0, 25 / 26)])
def test_retreat_by_the_risk_to_aircraft(risk, retreats, loss):
    # The fighter is left alone with (5/12 × 1/3) / (1 - 5/12 × 2/3), and then risks 1/3 a round.
    rules = SECOND.edit({"units.infantry.cost.IPC": 0})
    force = Force({"infantry": 1, "fighter": 1}, retreat_air_risk=risk)
    odds = tk.battle(rules, force, {"infantry": 1})
    assert (odds.attacker_retreats, odds.attacker_loss["IPC"]) == approx((retreats, loss))


def test_a_counter_attack_follows_a_victory():
    # The tank takes the land with 1/2. Tank against tank then ends three ways, each with 1/3.
    odds = tk.battle(SECOND, {"tank": 1}, {"infantry": 1}, counter_attack={"tank": 1})
    assert outcomes(odds) == approx((1 / 2, 1 / 4, 1 / 4, 0))
    assert (odds.attacker_takes, odds.attacker_keeps) == approx((1 / 2, 1 / 3))
    assert (odds.attacker_loss["IPC"], odds.defender_loss["IPC"]) == approx((3 + 2, 9 / 4 + 2))
    assert odds.attacker_survivors[1] == approx(1 / 6)
    assert "outlasts the counter-attack 33.3%" in repr(odds)


def test_aircraft_fly_home_before_it_and_it_meets_the_wave_that_won():
    sure = SECOND.edit({"units.fighter.attack": 6, "units.infantry.defense": 0})
    odds = tk.battle(sure, {"tank": 1, "fighter": 1}, {"infantry": 1}, counter_attack={"tank": 1})
    assert (odds.attacker_keeps, odds.attacker_loss["IPC"]) == approx((2 / 3, 4))
    odds = tk.battle(
        SECOND, {"tank": 1}, {"infantry": 1}, waves=[{"tank": 1}], counter_attack={"tank": 1}
    )
    assert odds.attacker_keeps == approx(7 / 8 * 2 / 3)


def test_at_sea_it_finds_the_damage_and_the_cargo():
    sure = SECOND.edit({"units.battleship.attack": 6, "units.destroyer": {"defense": 6}})
    sure = sure.edit({"units.submarine.attack": 6})
    fleet = Force({"battleship": 1, "transport": 1}, cargo={"tank": 1})
    odds = tk.battle(sure, fleet, {"destroyer": 1}, counter_attack={"submarine": 1})
    assert (odds.attacker_wins, odds.attacker_keeps) == (1, 0)
    assert odds.attacker_loss["IPC"] == approx(20 + 7 + 6)


def test_each_side_pays_its_own_repair_bill():
    bill = {"report": "bill", "amount": {"damaged": "battleship", "times": 6}}
    rules = with_effects(SECOND.edit({"units.battleship.defense": 1}), bill)
    odds = tk.battle(rules, {"battleship": 1}, {"battleship": 1}, rounds=1)
    assert (odds.attacker_reports, odds.defender_reports) == (
        approx({"bill": 1}),
        approx({"bill": 4}),
    )


@pytest.mark.parametrize(("has", "chance"), [([], 1 / 2), (["radar"], 1 / 6)])
def test_a_condition_asks_about_the_enemy_s_techs(has, chance):
    rules = with_effects(SECOND, {"set": "tank", "attack": 1, "when": {"enemy_has": "radar"}})
    attacker = Force({"tank": 1}, has=["radar"])
    odds = tk.battle(rules, attacker, Force({"infantry": 1}, has=has), rounds=1)
    assert odds.defender_hit_points_lost == approx(chance)


@pytest.mark.parametrize(
    ("attacker", "settings", "told"),
    [
        (Force({"transport": 1}, cargo={"tank": 2}), {}, "cargo.tank: This force has no room"),
        (Force({"battleship": 1}, damaged={"battleship": [2]}), {}, "Give it 1 at most"),
        (Force({"battleship": 1}, damaged={"battleship": [1, 1]}), {}, "the force has 1"),
        (Force({"fighter": 1}, land_near=False), {}, "only in a battle at sea"),
        (Force({"tank": 1}, retreat_below=0.5), {"method": "simulation"}, "needs exact odds"),
        ({"tank": 1}, {"counter_attack": {"tnak": 1}}, "counter_attack.units.tnak"),
        ({"tank": 1}, {"counter_attack": {"cruiser": 1}}, "counter_attack.units.cruiser"),
    ],
)
def test_what_cannot_be_is_refused(attacker, settings, told):
    assert told in refusal(tk.battle, SECOND, attacker, {"fighter": 1}, **settings)


def test_a_starting_battle_at_sea_knows_its_cargo_and_its_distance_from_land():
    rules = tk.load("anniversary")
    assert tk.starting_battle(rules, "sz-57", ["sz-53"])["defender"]["land_near"] is False
    convoy = tk.starting_battle(rules, "sz-61", ["sz-50"], "us")["defender"]
    assert (convoy["cargo"], "land_near" in convoy) == ({"infantry": 3, "artillery": 1}, False)
