import pytest

import toolkit as tk
from tests.combat.brute_force import TANK, one_round
from tests.combat.games import SECOND, with_effects


def test_a_contested_battle_resumes_with_reinforcements():
    late = tk.Force({"tank": 2}, reserves={"late": {"units": {"tank": 3}, "arrives": 2}})
    odds = tk.battle(SECOND, late, {"infantry": 3})
    resumed = sum(
        chance * tk.battle(SECOND, {"tank": tanks + 3}, {"infantry": left}).attacker_wins
        for tanks, left, chance in one_round(2, 3)
        if tanks
    )
    assert odds.attacker_wins == pytest.approx(resumed)
    # Where both tanks die in round 1, the others never join, and are not lost.
    assert odds.swing[-2 * TANK] >= 1 / 4 * 7 / 27
    assert "3 of 3 Tank join in round 2" in odds.explain()


@pytest.mark.parametrize(("has", "joined"), [([], 1), (["mechanized-infantry"], 2)])
def test_reserves_join_only_if_they_can_cover_the_distance(has, joined):
    far = {"units": {"tank": 1, "infantry": 3}, "distance": 2}
    odds = tk.battle(tk.load("anniversary"), tk.Force(has=has, reserves=[far]), {})
    assert odds.attacker_survivors[joined] == 1


def test_a_route_carries_no_more_than_its_capacity():
    drop = {"units": {"infantry": 5}, "distance": 3, "route": "airdrop", "beside": {"bomber": 2}}
    force = tk.Force(has=["paratroopers"], reserves={"drop": drop})
    odds = tk.battle(SECOND, force, {"aa-gun": 1})
    assert odds.attacker_survivors[2] == pytest.approx((5 / 6) ** 2)
    assert "2 of 5 Infantry join" in odds.explain()


@pytest.mark.parametrize(
    "effect",
    [{"close": "rail"}, {"set": "tank", "move": 0}],
    ids=["route", "move"],
)
@pytest.mark.parametrize(("has", "joined"), [([], 2), (["paratroopers"], 0)])
def test_what_the_enemy_holds_can_stop_reserves(effect, has, joined):
    rules = SECOND.edit({"routes.rail": {"open": True}})
    rules = with_effects(rules, effect | {"when": {"enemy_has": "paratroopers"}})
    force = tk.Force({"infantry": 1}, reserves=[{"units": {"tank": 2}, "route": "rail"}])
    assert tk.battle(rules, force, tk.Force(has=has)).attacker_survivors[1 + joined] == 1
