"""The players answer to the rules as a designer would expect."""

import random
from collections import Counter

import pytest

import toolkit as tk
from tests.playouts.valley import valley
from toolkit.game.luck import Luck
from toolkit.game.opening import opening_position
from toolkit.players.odds import assessor_of

VALLEY = valley()
ORDERS = VALLEY, valley(("east", "west"))


def wins(team, edit=None, games=40, rounds=5, **terms):
    """Over both orders of play."""
    runs = (
        tk.play(rules.edit(edit or {}), games, rounds, seed, **terms)
        for seed, rules in enumerate(ORDERS)
    )
    return sum(run.wins[team] for run in runs) / 2


def shares_of_money(rules):
    bought = tk.play(rules, games=16, rounds=4).purchases.groupby("unit")["count"].sum()
    spent = Counter({key: n * rules.get(f"units.{key}.cost.IPC") for key, n in bought.items()})
    return Counter({key: amount / spent.total() for key, amount in spent.items()})


@pytest.fixture(scope="module")
def usual_shares():
    return shares_of_money(VALLEY)


def test_standard_beats_quick():
    rules = tk.load("revised")
    runs = {
        team: tk.play(rules, games=6, rounds=7, players={other: "quick"})
        for team, other in (("Axis", "Allies"), ("Allies", "Axis"))
    }
    assert sum(run.wins[team] for team, run in runs.items()) / 2 > 0.5
    # So few wins say little. What a side has left in the same games says more.
    axis = [
        run.army_value.query("round == 7 and nation in ['germany', 'japan']").amount.sum()
        for run in runs.values()
    ]
    assert axis[0] > 1.1 * axis[1]


def test_a_mirror_image_map_is_even():
    assert wins("West") == pytest.approx(0.5, abs=0.11)  # the 95% interval of 80 games


def test_more_income_and_larger_bids_help():
    terms = {"games": 20, "players": "quick"}
    by_bid = [wins("West", bid={"West": bid}, **terms) for bid in (0, 9, 24)]
    assert by_bid == sorted(by_bid)
    assert by_bid[-1] > 0.8
    assert wins("West", {"territories.west-city.income.IPC": 16}, **terms) > 0.7


def test_dearer_tanks_are_bought_less_and_less_with_no_cliff(usual_shares):
    five = usual_shares["tank"]
    six, seven = (shares_of_money(VALLEY.edit({"units.tank.cost.IPC": n}))["tank"] for n in (6, 7))
    assert five > six > seven
    assert six > five / 4
    assert seven > six / 4


def test_a_copy_of_the_tank_at_half_price_is_bought_instead_of_it(usual_shares):
    copy = {"attack": 3, "defense": 3, "move": 2, "cost": {"IPC": 2.5}}
    shares = shares_of_money(VALLEY.edit({"units.bargain": copy}))
    assert shares["bargain"] > 0.5
    assert shares["tank"] < usual_shares["tank"] / 3


def test_free_long_range_helps_its_holder():
    """Without it, these aircraft cannot fly from home to the front and back."""
    short = {"units.fighter.move": 1, "units.bomber.move": 1}
    assert wins("West", short | {"nations.west.has": ["long-range-aircraft"]}) > 0.61


def test_the_estimate_of_a_battle_is_near_the_exact_odds():
    rules, dice = tk.load("second-edition-1942"), random.Random(0)
    position = opening_position(rules, Luck(0))
    assessor, kinds = assessor_of(position.atlas), position.atlas.kind
    hosts = assessor.hosts(position.abilities[0])
    errors = []
    for _ in range(60):
        size = dice.choice((2, 4, 10))
        forces = [
            {
                unit: dice.randint(unit == "infantry", size * most // 3)
                for unit, most in (("infantry", 6), ("artillery", 2), ("tank", 2), ("fighter", 2))
            }
            for _ in range(2)
        ]
        sides = (
            sum(hosts[kinds[unit]] * count for unit, count in force.items()) for force in forces
        )
        errors.append(
            abs(assessor.estimate(*sides, False).wins - tk.battle(rules, *forces).attacker_wins)
        )
    assert sum(errors) / len(errors) < 0.03
    assert max(errors) < 0.15


def test_bombers_are_bought_to_raid_when_that_pays():
    """With three dice one does 8.75 a raid, and loses 2.5 to flak. With one it gains 0.4."""
    heavy = tk.load("classic").edit({"nations.us.has": ["heavy-bombers"]})
    bought = tk.play(heavy, games=2, rounds=2).purchases
    assert bought.query("nation == 'us' and unit == 'bomber'")["count"].sum() >= 1
