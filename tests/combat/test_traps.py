"""Faults that users have reported in other calculators, each with its right answer."""

import pytest

import toolkit as tk
from tests.combat.games import SECOND, mean, outcomes, with_effects
from toolkit.results import figures_of

ANNIVERSARY, GLOBAL = tk.load("anniversary"), tk.load("global-1940")
WALL = {"infantry": 50}


def mean_hits(rules, attacker, defender=WALL, **settings):
    odds = tk.battle(rules, attacker, defender, rounds=1, **settings)
    return sum(defender.values()) - mean(odds.defender_survivors)


@pytest.mark.parametrize(("defense", "left"), [(3, 10), (2, 40 / 3)])
def test_survivors_of_a_retreat_after_one_round(defense, left):
    rules = SECOND.edit({"units.tank.defense": defense})
    odds = tk.battle(rules, tk.Force({"tank": 20}, retreat_after=1), {"tank": 20})
    assert mean(odds.attacker_survivors) == pytest.approx(left)


def test_aircraft_survive_a_retreat_after_one_round():
    odds = tk.battle(SECOND, tk.Force({"fighter": 1}, retreat_after=1), {"infantry": 1})
    assert odds.attacker_survivors[1] == pytest.approx(2 / 3)
    assert odds.defender_survivors[0] == pytest.approx(1 / 2)
    assert odds.attacker_retreats == pytest.approx(1 / 3)


@pytest.mark.parametrize("method", ["exact", "simulation"])
def test_the_same_input_gives_the_same_output(method):
    first, second = (
        tk.battle(SECOND.edit({"name": name}), {"tank": 1}, {"infantry": 1}, method=method)
        for name in "ab"
    )
    assert figures_of(first) == figures_of(second)


@pytest.mark.parametrize("method", ["exact", "simulation"])
def test_two_sides_without_strength_stop_at_once(method):
    rules = SECOND.edit({"units.infantry.attack": 0, "units.infantry.defense": 0})
    odds = tk.battle(rules, {"infantry": 3}, {"infantry": 2}, method=method)
    assert outcomes(odds) == pytest.approx((0, 0, 0, 1))
    assert odds.rounds.to_dict() == pytest.approx({0: 1})
    assert odds.attacker_loss == odds.defender_loss == {"IPC": 0}


def test_a_fighter_and_a_submarine_both_survive():
    assert outcomes(tk.battle(SECOND, {"fighter": 1}, {"submarine": 1})) == (0, 0, 0, 1)


@pytest.mark.parametrize(("first", "wins"), [("infantry", 0.7370), ("artillery", 0.5939)])
def test_the_loss_order_is_followed_and_shown(first, wins):
    attacker = tk.Force({"infantry": 3, "artillery": 3}, loss_order=[first])
    odds = tk.battle(SECOND, attacker, {"infantry": 5})
    assert odds.attacker_wins == pytest.approx(wins, abs=5e-5)
    assert odds.explain().sections["Order of loss"][0].startswith(f"Attacker: 3 {first.title()},")


@pytest.mark.parametrize(("has", "wins"), [(["advanced-artillery"], 0.8166), ([], 0.7777)])
def test_improved_artillery_supports_two(has, wins):
    attacker = tk.Force({"infantry": 2, "artillery": 1}, has=has)
    assert tk.battle(ANNIVERSARY, attacker, {"infantry": 2}).attacker_wins == pytest.approx(
        wins, abs=5e-5
    )


@pytest.mark.parametrize("each", [2, 3])
def test_one_supporter_helps_each_unit_once(each):
    rules = SECOND.edit({"units.artillery.effects.barrage.each": each})
    odds = tk.battle(rules, {"infantry": 2, "artillery": 1}, WALL, rounds=1)
    assert odds.defender_survivors[47] == pytest.approx((2 / 6) ** 3)


def test_one_ship_bombards_for_each_unit_landed():
    attacker = tk.Force({"infantry": 1}, bombard={"cruiser": 2, "battleship": 3})
    assert mean_hits(SECOND, attacker) == pytest.approx(1 / 6 + 2 / 3)
    assert mean_hits(
        tk.load("classic"), tk.Force({"infantry": 1}, bombard={"battleship": 3})
    ) == pytest.approx(1 / 6 + 2)


@pytest.mark.parametrize(("rules", "loss"), [(ANNIVERSARY, 22 / 6), (SECOND, 122 / 36)])
def test_who_picks_the_losses_to_flak(rules, loss):
    odds = tk.battle(rules, {"fighter": 1, "bomber": 1}, {"aa-gun": 1})
    assert odds.attacker_loss["IPC"] == pytest.approx(loss)


@pytest.mark.parametrize("rules", [ANNIVERSARY, SECOND])
def test_low_luck_pools_flak_and_says_so(rules):
    odds = tk.battle(rules, {"fighter": 4, "bomber": 2}, {"aa-gun": 2}, low_luck=True)
    assert odds.attacker_survivors[5] == pytest.approx(1)
    assert "one pool" in odds.explain()
    with_dice = tk.battle(rules, {"fighter": 4, "bomber": 2}, {"aa-gun": 2})
    assert with_dice.attacker_survivors[6] == pytest.approx(0.3349, abs=5e-5)


@pytest.mark.parametrize(("bonus", "damage"), [("bonus_per_die", 11), ("bonus_per_unit", 9)])
def test_a_bombing_bonus_says_what_it_is_added_to(bonus, damage):
    rules = with_effects(SECOND, {"dice": "bomber", "for": "bombing", "count": 2, bonus: 2})
    assert tk.raid(rules, {"bomber": 1}).mean_damage == pytest.approx(damage)


def test_a_fully_damaged_factory_still_shoots():
    raid = tk.raid(SECOND, {"bomber": 1}, {"industrial-complex": 1}, cap=0)
    assert (raid.mean_damage, raid.attacker_loss["IPC"]) == pytest.approx((0, 2))


@pytest.mark.parametrize("rules", [SECOND, GLOBAL])
def test_a_lone_gun_fires_on_a_paratrooper(rules):
    attacker = tk.Force({"infantry": 1}, airborne={"infantry": 1})
    assert tk.battle(rules, attacker, {"aa-gun": 1}).attacker_takes == pytest.approx(5 / 6)


@pytest.mark.parametrize(
    ("ship", "expected"), [("cruiser", (0.5, 0.5, 0, 0)), ("destroyer", (0.4, 0.4, 0.2, 0))]
)
def test_a_destroyer_cancels_the_surprise_strike(ship, expected):
    assert outcomes(tk.battle(SECOND, {"submarine": 1}, {ship: 1})) == pytest.approx(expected)


def test_jets_also_escort_better():
    def interceptors_lost(has):
        raid = tk.raid(GLOBAL, tk.Force({"fighter": 1}, has=has), {"fighter": 1})
        return raid.defender_hits

    assert (interceptors_lost([]), interceptors_lost(["jet-power"])) == pytest.approx(
        (1 / 6, 2 / 6)
    )


def test_a_defending_marine_gets_no_bonus_anywhere():
    landing = {"add": "self", "attack": 3, "when": {"tag": "amphibious"}}
    marine = {"attack": 1, "defense": 1, "cost": {"IPC": 3}, "effects": {"landing": landing}}
    rules = SECOND.edit({"units.marine": marine})
    both = {"infantry": 1, "marine": 1}
    odds = tk.battle(rules, both, both, tags=["amphibious"], rounds=1)
    assert odds.explain().sections["Order of loss"] == [
        "Attacker: 1 Infantry, 1 marine.",
        "Defender: 1 marine, 1 Infantry.",
    ]
    assert mean(odds.attacker_survivors) == pytest.approx(2 - 3 / 6)


def test_units_bought_in_pairs_cost_half_each():
    rules = SECOND.edit({"units.artillery": {"cost": {"IPC": 7}, "batch": 2}})
    odds = tk.battle(rules, {"artillery": 1}, {"infantry": 1})
    assert odds.attacker_loss["IPC"] == pytest.approx(0.6 * 3.5)


def test_allies_defend_together_but_do_not_attack_together():
    ally = {"british": {"units": {"tank": 1}, "nation": "uk", "distance": 0}}
    joint = tk.Force({"tank": 1}, nation="us", reserves=ally)
    attack = tk.battle(SECOND, joint, {"tank": 1})
    assert outcomes(attack) == pytest.approx((1 / 3, 1 / 3, 1 / 3, 0))
    assert "an ally needs a route" in attack.explain()
    defence = tk.battle(SECOND, {"tank": 1}, joint)
    assert outcomes(defence) == pytest.approx(outcomes(tk.battle(SECOND, {"tank": 1}, {"tank": 2})))


def test_destroying_is_not_capturing():
    units = {"infantry": 1, "fighter": 1}
    odds = tk.battle(SECOND, units, {"infantry": 1})
    assert (odds.attacker_wins, odds.attacker_takes) == pytest.approx((0.9038, 0.5385), abs=5e-5)
    kept = tk.battle(SECOND, tk.Force(units, keep_land=1), {"infantry": 1})
    assert kept.attacker_takes == pytest.approx(0.8558, abs=5e-5)


def test_hits_are_placed_so_that_all_count():
    # The torpedo must take the submarine, which aircraft cannot hit. That one fires first.
    units = {"destroyer": 1, "submarine": 1, "fighter": 1}
    fleet = tk.Force(units, loss_order=["destroyer", "submarine"])
    odds = tk.battle(SECOND, {"submarine": 1, "fighter": 2}, fleet, rounds=1)
    assert odds.defender_survivors[0] == pytest.approx(5 / 6 * 2 / 6 * (3 / 6) ** 2)


def test_aircraft_leave_a_landing_that_fights_on():
    landing = tk.Force({"infantry": 1, "fighter": 1}, retreat_after=1)
    odds = tk.battle(SECOND, landing, {"infantry": 1}, tags=["amphibious"])
    assert odds.attacker_takes == pytest.approx(7 / 12 * 2 / 3 + 5 / 12 * 2 / 3 * 1 / 4)
