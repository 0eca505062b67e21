"""The value of each rule, worked out by hand from the source text."""

import pytest

import toolkit as tk
from tests.rulesets.probes import answers, firing_range, near, price, reserve, run, scores
from toolkit import Force


@pytest.fixture
def rules():
    return tk.load("advanced-weapons")


@pytest.mark.parametrize(("dice", "cost"), [(1, 42), (3, 21 * 216 / 91)])
def test_failed_dice_are_lost(rules, dice, cost):
    assert tk.research(rules, "jet-power", dice=dice).mean_cost["IPC"] == near(cost)


def test_starting_weapons_are_an_option(rules):
    tanks = Force({"tank": 1}, nation="ussr")
    assert answers(rules, tanks) == near(3 / 6)
    assert answers(rules.edit({"rules.starting-weapons.enabled": False}), tanks) == near(2 / 6)


def test_assault_guns(rules):
    column = Force({"infantry": 3, "tank": 2, "ss-panzer": 1}, has=["assault-guns"])
    assert scores(rules, column) == near((2 + 2 + 1 + 2 * 3 + 4) / 6)
    assert answers(rules, column) == near((3 * 2 + 2 * 3 + 5) / 6)


def test_blockbuster_bombs(rules):
    bomber = Force({"bomber": 1}, has=["blockbuster-bombs"])
    assert scores(rules, bomber) == near(2 * 4 / 6)
    assert answers(rules, bomber) == near(1 / 6)
    assert tk.raid(rules, bomber, mission="bombing").mean_damage == near(7)


def test_mechanized_infantry(rules):
    column = reserve({"infantry": 3, "tank": 2}, distance=2)
    arriving = Force({"fighter": 1}, has=["mechanized-infantry"], reserves=column)
    assert scores(rules, arriving) == near((3 + 2 * 2 + 2 * 3) / 6)
    both = Force({"infantry": 2, "tank": 1}, has=["mechanized-infantry", "assault-guns"])
    assert scores(rules, both) == near((2 + 1 + 3) / 6)


def test_anti_tank_guns(rules):
    def losses(attackers, rounds):
        harmless = firing_range(rules).edit({"units.tank.attack": 0, "units.fighter.attack": 0})
        guns = Force({"dummy": 1, "aa-gun": 1}, has=["anti-tank-guns"])
        return tk.battle(harmless, attackers, guns, rounds=rounds).attacker_loss["IPC"]

    assert losses({"tank": 6, "fighter": 1}, 2) == near(5 * 6 * (1 - (5 / 6) ** 2))
    assert losses({"tank": 1, "fighter": 6}, 2) == near(12 * 6 / 6)


def test_radar_and_asdic(rules):
    def shot_down(bombers):
        guns = Force({"aa-gun": 1}, has=["radar-and-asdic"])
        return (
            tk.raid(rules, {"bomber": bombers}, guns, mission="bombing").attacker_loss["IPC"] / 15
        )

    assert [shot_down(2), shot_down(6)] == near([4 / 6, 1])
    # Both hit in a round 1/3 x 2/3 of the time, out of the 7/9 in which anybody does.
    duel = tk.battle(rules, {"submarine": 1}, Force({"battleship": 1}, has=["radar-and-asdic"]))
    assert duel.both_destroyed == near(2 / 7)


def test_dreadnaughts(rules):
    ship = Force({"battleship": 1}, has=["dreadnaughts"])
    first_round = tk.battle(rules, ship, {"battleship": 1}, rounds=1)
    assert first_round.attacker_loss["IPC"] == 0
    assert first_round.reports["repair-bill"] == near(1 / 3 * 2 / 3 * 7)

    one_damaged = Force({"battleship": 2}, has=["dreadnaughts"], damaged={"battleship": 1})
    assert scores(rules, one_damaged, "hulk") == near(4 / 6)
    assert answers(rules, one_damaged, "hulk") == near((4 + 3) / 6)


def test_rockets(rules):
    guns = Force({"aa-gun": 2}, has=["rockets"])
    assert tk.raid(rules, guns, mission="rockets", distance=3).mean_damage == near(3.5)


def test_jet_power(rules):
    jet = Force({"fighter": 1}, has=["jet-power"])
    assert [scores(rules, jet), answers(rules, jet)] == near([3 / 6, 5 / 6])


def test_long_range_aircraft(rules):
    far = {
        "fighters": {"units": {"fighter": 1}, "distance": 6},
        "bombers": {"units": {"bomber": 1}, "distance": 8},
        "too-far": {"units": {"fighter": 1}, "distance": 7},
    }
    force = Force({"tank": 1}, has=["long-range-aircraft"], reserves=far)
    assert scores(rules, force) == near((3 + 3 + 4) / 6)


def test_advanced_torpedoes(rules):
    boat = Force({"submarine": 1}, has=["advanced-torpedoes"])
    assert [scores(rules, boat, "hulk"), answers(rules, boat, "hulk")] == near([3 / 6, 2 / 6])


def test_technological_espionage(rules):
    assert tk.research(rules, "assault-guns", nation="uk").mean_cost["IPC"] == near(6 * 5)


def test_ss_panzers(rules):
    panzer = Force({"ss-panzer": 1}, nation="germany")
    assert [scores(rules, panzer), answers(rules, panzer)] == near([4 / 6, 5 / 6])
    assert rules.get("units.ss-panzer.move") == 1
    assert price(rules, "germany", "ss-panzer") == {"IPC": 8}
    with pytest.raises(tk.RulesError):
        run(rules, 1, uk={1: {"buy": {"ss-panzer": 1}}})
    with pytest.raises(tk.RulesError):
        tk.research(rules, "ss-panzers", nation="uk")
