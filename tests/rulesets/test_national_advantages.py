"""The value of each rule, worked out by hand from the source text."""

import pytest

import toolkit as tk
from tests.rulesets.probes import (
    answers,
    army,
    by_round,
    firing_range,
    income,
    near,
    price,
    reserve,
    run,
    scores,
)
from toolkit import Force

PARIS_FALLS = {1: {"takes": ["paris"]}}


@pytest.fixture
def rules():
    return tk.load("national-advantages")


def test_french_foreign_legion(rules):
    war = run(rules, 3, germany={2: {"takes": ["paris"]}})
    passed = {
        nation: income(war, nation, source="french-foreign-legion")
        for nation in ("france", "us", "uk")
    }
    assert passed["france"] == near([0, 7, 7])
    assert passed["us"] == passed["uk"] == near([0, -3.5, -3.5])


def test_vive_la_resistance(rules):
    war = run(rules, 3, germany=PARIS_FALLS, france={2: {"counters": {"french-kills": 1}}})
    assert income(war, "germany", source="vive-la-resistance") == near([-2, -7, -2])
    assert income(run(rules, 2), "germany", source="vive-la-resistance") == near([-2, -2])


def test_free_france(rules):
    war = run(rules, 3, germany=PARIS_FALLS)
    assert income(war, "france", source="territory") == near([0, 19 - 4, 19 - 4])
    assert army(war, "france", "minor-complex") == near([2, 3, 3])


def test_joint_strike(rules):
    french = reserve({"tank": 2}, nation="france", route="joint-strike")
    assert scores(rules, Force({"tank": 1}, nation="us", reserves=french)) == near(3 * 3 / 6)
    british = reserve({"tank": 2}, nation="uk", route="joint-strike")
    assert scores(rules, Force({"tank": 1}, nation="us", reserves=british)) == near(3 / 6)


def test_each_nation_in_a_joint_strike_keeps_its_own_bonuses(rules):
    french = reserve({"tank": 1}, nation="france", route="joint-strike")
    joint = Force({"tank": 1}, nation="us", has=["heavy-tanks"], reserves=french)
    assert scores(rules, joint) == near((4 + 3) / 6)


def test_le_fantasque(rules):
    # It hits first 1/3 of the time, and is hit the other 2/3 x 1/3, so it wins 3 duels in 5.
    french = Force({"destroyer": 1}, nation="france")
    assert tk.battle(rules, french, {"destroyer": 1}).attacker_wins == near(3 / 5)
    assert tk.battle(rules, {"destroyer": 1}, french).defender_holds == near(3 / 5)


def test_char_b1_tanks(rules):
    tank = Force({"tank": 1}, nation="france")
    assert answers(rules, tank, rounds=2) == near((4 + 3) / 6)
    assert scores(rules, tank, rounds=2) == near((3 + 3) / 6)


def test_flak_88s(rules):
    def losses(attackers):
        harmless = firing_range(rules).edit({f"units.{unit}.attack": 0 for unit in attackers})
        gun = Force({"dummy": 1, "aa-gun": 1}, nation="germany")
        return tk.battle(harmless, attackers, gun, rounds=2).attacker_loss["IPC"]

    assert losses({"tank": 6, "infantry": 6}) == near(6 * 6 / 6)
    assert losses({"mechanized-infantry": 6, "fighter": 6}) == near(4 * 6 / 6 + 10 * 3 / 6)


def test_heavy_tanks(rules):
    tank = Force({"tank": 1}, nation="germany")
    assert scores(rules, tank, rounds=2) == near((4 + 3) / 6)
    assert answers(rules, tank, rounds=2) == near((4 + 3) / 6)


def test_luftwaffe_dive_bombers(rules):
    stuka = Force({"tactical-bomber": 1}, nation="germany")
    assert scores(rules, stuka, rounds=2) == near(3 / 4 + 1 / 2)
    assert [scores(rules, stuka, "hulk"), answers(rules, stuka)] == near([1 / 2, 1 / 2])


def test_atlantic_wall(rules):
    wall = Force({"infantry": 1, "artillery": 1}, nation="germany")
    assert answers(rules, wall, tags=["amphibious"], rounds=2) == near(2 * (3 + 2) / 6)
    assert answers(rules, wall) == near(2 * 2 / 6)
    assert army(run(rules, 2), "germany", "aa-gun") == near([6 + 1, 6 + 1])


def test_german_scientists(rules):
    def outlay(objectives):
        terms = {"nation": "germany", "has": ["german-scientists"], "dice": 2}
        odds = tk.research(rules, "radar", objectives={"germany": objectives}, **terms)
        return odds.mean_cost["IPC"] / odds.mean_rounds

    assert [outlay(0), outlay(1), outlay(3)] == near([8, 4, 4])


def test_panzer_blitz(rules):
    # Two tanks on 4 both miss 1/9 of the time; the infantry kills one of them 1/3 of the time.
    odds = tk.battle(rules, Force({"tank": 2}, nation="germany"), {"infantry": 1})
    assert dict(odds.reports) == near(
        {"blitz-chance": 8 / 9, "tanks-free-to-move": 8 / 9 * (2 - 1 / 3)}
    )


def test_indian_national_army(rules):
    def spoils(defender, tags=("british-india",)):
        japan = Force({"tank": 1}, nation="japan")
        odds = tk.battle(rules, japan, Force({defender: 1}, nation="uk"), tags=tags)
        return odds.reports.get("free-infantry", 0)

    # A tank beats an infantry half of the time, a tank a third, and a fighter a fifth.
    assert [spoils("infantry"), spoils("tank"), spoils("fighter")] == near([1 / 2, 3 / 3, 3 / 5])
    assert spoils("infantry", tags=()) == 0


def test_combined_fleet(rules):
    fleet = {"destroyer": 2, "cruiser": 1, "carrier": 1, "battleship": 1, "submarine": 1}

    def hits(units, measure):
        return measure(rules, Force(units, has=["combined-fleet"]), "hulk")

    assert hits(fleet, answers) == near((2 * 3 + 4 + 3 + 5 + 1) / 6)
    assert hits(fleet | {"cruiser": 0}, answers) == near((2 * 2 + 2 + 4 + 1) / 6)
    assert hits(fleet, scores) == near((2 * 2 + 3 + 0 + 4 + 2) / 6)


def test_island_defenders(rules):
    garrison = Force({"infantry": 1}, nation="japan")
    assert answers(rules, garrison, tags=["pacific-island"], rounds=2) == near(2 / 3 + 5 / 9)
    assert scores(rules, garrison, tags=["pacific-island"]) == near(1 / 6)
    assert answers(rules, garrison) == near(1 / 3)


def test_tokyo_express(rules):
    waiting = {"infantry": 5, "tank": 1}
    run_in = reserve(waiting, distance=2, route="destroyer-run", beside={"destroyer": 2})
    assert scores(rules, Force({"fighter": 1}, nation="japan", reserves=run_in)) == near(5 / 6)


def test_zero_aces(rules):
    ace = Force({"zero-ace": 1}, nation="japan")
    assert [scores(rules, ace), answers(rules, ace)] == near([3 / 4, 8 / 9])
    assert scores(rules, Force({"fighter": 1}, nation="japan")) == near(1 / 2)
    assert rules.get("nations.japan.army.zero-ace") == 6
    with pytest.raises(tk.RulesError):
        price(rules, "japan", "zero-ace")


def test_super_battleships(rules):
    def ship(**state):
        return Force({"battleship": 1}, nation="japan", **state)

    assert [scores(rules, ship(), "hulk"), answers(rules, ship(), "hulk")] == near([1, 1])
    assert scores(rules, ship(damaged={"battleship": 1}), "hulk") == near(4 / 6)
    assert scores(rules, ship(options=["single-shot"]), "hulk") == near(4 / 6)
    landing = Force({"infantry": 1}, nation="japan", bombard={"battleship": 1})
    assert scores(rules, landing) == near(1 / 6 + 1)


def test_light_tanks(rules):
    tank = Force({"tank": 1}, nation="italy")
    assert price(rules, "italy", "tank") == {"IPC": 5}
    assert answers(rules, tank) == near(3 / 6)
    assert tk.battle(rules, {"tank": 1}, tank, rounds=1).attacker_loss["IPC"] == near(6 * 2 / 6)


def test_axis_allies(rules):
    germany = {3: {"objectives": {"soviet-cities": 3, "swedish-ore": 1}}}
    war = run(rules, 4, germany=germany, italy={"2-3": {"objectives": {"mare-nostrum": 1}}})
    assert army(war, "italy", "infantry") == near([17, 18, 19, 19])
    assert income(war, "italy", source="axis-allies") == near([0, 0, 2, 2])


def test_axis_cooperation(rules):
    def carried(nation, measure, tags=("mediterranean",)):
        waiting = {"infantry": 2, "artillery": 2}
        lift = reserve(waiting, route="partner-transports", beside={"transport": 1})
        alone = measure(rules, Force({"infantry": 1}, nation=nation), tags=tags)
        return (
            measure(rules, Force({"infantry": 1}, nation=nation, reserves=lift), tags=tags) - alone
        )

    assert [carried("italy", answers), carried("germany", answers)] == near([4 / 6, 4 / 6])
    assert [carried("italy", scores), carried("italy", answers, tags=())] == near([0, 0])


def test_strike_cruisers(rules):
    def hits(distance, route):
        ships = {"cruiser": 1, "destroyer": 2, "battleship": 1}
        squadron = reserve(ships, distance=distance, route=route)
        return scores(rules, Force({"submarine": 1}, nation="italy", reserves=squadron), "hulk")

    assert hits(3, "past-a-base") == near((2 + 3 + 2) / 6)
    assert [hits(4, "past-a-base"), hits(3, None)] == near([2 / 6, 2 / 6])


def test_italian_frogmen(rules):
    ports = Force({"naval-base": 2}, nation="italy")
    odds = tk.raid(rules, ports, {"naval-base": 1, "battleship": 1}, mission="frogmen")
    assert [odds.mean_damage, odds.defender_hits] == near([(1 + 2 + 3) / 6, 3 / 6])
    no_ship = tk.raid(rules, ports, {"naval-base": 1, "cruiser": 1}, mission="frogmen")
    assert no_ship.defender_hits == 0

    raided = run(rules, 1, italy={1: {"raids": ["frogmen"]}}).treasury
    assert by_round(raided, nation="uk") == near([2 * 28 - 1])


def test_live_to_fight_another_day(rules):
    # Infantry for infantry, only a clean kill beats taking the round back: 1/6 x 2/3. An even
    # trade is worth nothing either way, so the swing tells.
    def swing(**terms):
        italy = Force({"infantry": 1}, nation="italy")
        return tk.battle(rules, italy, {"infantry": 1}, **terms).mean_swing

    assert swing() == near(3 / 9)
    assert swing(tags=["amphibious"]) == near(3 * (1 / 4 - 5 / 8))
