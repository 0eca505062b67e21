import pytest

import toolkit as tk
from tests.combat.games import SECOND, with_effects
from toolkit.combat import saved_raid
from toolkit.progress import watching

GLOBAL = tk.load("global-1940")
FACTORY = {"industrial-complex": 1}


def test_published_raid_of_five_bombers():
    raid = tk.raid(SECOND, {"bomber": 5}, FACTORY, cap=20)
    assert raid.mean_damage == pytest.approx(14.329007261845037, abs=1e-12)
    assert raid.attacker_loss["IPC"] == pytest.approx(10)
    assert raid.damage[:20].sum() == pytest.approx(0.8556527702363717, abs=1e-12)
    assert raid.loss[0] == pytest.approx((5 / 6) ** 5)


@pytest.mark.parametrize(("cap", "net"), [(None, 5 / 6 * 3.5 - 2), (3, 5 / 6 * 2.5 - 2)])
def test_bombers_that_are_shot_down_do_no_damage(cap, net):
    assert tk.raid(SECOND, {"bomber": 1}, FACTORY, cap=cap).mean_swing == pytest.approx(net)


def test_interceptors_then_flak_then_damage():
    raid = tk.raid(GLOBAL, {"bomber": 1}, {"fighter": 1, "major-complex": 1})
    assert raid.mean_damage == pytest.approx(5 / 6 * 5 / 6 * 5.5)
    assert raid.defender_loss["IPC"] == pytest.approx(10 / 6)


def test_an_escort_takes_the_hit_for_the_bomber():
    raid = tk.raid(GLOBAL, {"bomber": 1, "fighter": 1}, {"fighter": 1, "major-complex": 1})
    assert raid.mean_damage == pytest.approx(5 / 6 * 5.5)


def test_revised_caps_each_bomber_at_the_territory_value():
    raid = tk.raid(tk.load("revised"), {"bomber": 2}, counters={"territory-value": 3})
    assert raid.mean_damage == pytest.approx(2 * 2.5)


def test_classic_fires_one_rocket_however_many_guns():
    attacker = tk.Force({"aa-gun": 3}, has=["rockets"])
    raid = tk.raid(tk.load("classic"), attacker, mission="rockets", distance=3)
    assert raid.damage[1:].tolist() == pytest.approx([1 / 6] * 6)
    with pytest.raises(tk.RulesError, match=r"distance: .* reaches 3"):
        tk.raid(tk.load("classic"), attacker, mission="rockets", distance=4)


def test_a_convoy_raid_sums_the_low_faces():
    ships = {"submarine": 1, "cruiser": 1}
    raid = tk.raid(GLOBAL, ships, mission="convoy", counters={"territory-value": 9})
    assert raid.mean_damage == pytest.approx(3)
    assert raid.success == pytest.approx(7 / 8)


def test_a_fraction_of_a_die_is_the_chance_of_one_more():
    rules = SECOND.edit({"stats.bombing.whole": False, "units.bomber.bombing": 1.5})
    assert tk.raid(rules, {"bomber": 1}).mean_damage == pytest.approx(1.5 * 3.5)


def test_an_unknown_mission_suggests_the_nearest():
    with pytest.raises(tk.RulesError, match="Did you mean 'bombing'"):
        tk.raid(SECOND, {"bomber": 1}, mission="boming")


def test_a_raid_explains_its_cap_and_plots_its_damage():
    raid = tk.raid(SECOND, {"bomber": 1}, FACTORY, cap=2)
    assert "capped at 2" in raid.explain()
    assert list(raid.plot().data[0].y) == pytest.approx([1 / 6, 5 / 36, 25 / 36])


def test_a_bonus_to_the_face_moves_along_the_table():
    rules = with_effects(GLOBAL, {"dice": "cruiser", "for": "convoy", "bonus_to_face": -1})
    assert tk.raid(rules, {"cruiser": 1}, mission="convoy").mean_damage == pytest.approx(7 / 6)


def test_a_small_loss_is_not_shown_as_none():
    # Flak downs the bomber one time in six: 5/6 × 3.5 damage, for 0.012 / 6.
    raid = tk.raid(SECOND.edit({"units.bomber.cost.IPC": 0.012}), {"bomber": 1}, FACTORY)
    assert repr(raid) == "2.92 damage on average, for a loss of 0.002 IPC."


def test_a_huge_raid_reports_its_progress():
    rules = tk.load("second-edition-1942").edit({"raids.berlin.attacker.units.bomber": 9999})
    shares = []
    with watching(lambda _label, share: shares.append(share)):
        saved_raid(rules, "berlin")
    assert {int(4 * share) for share in shares} >= {0, 1, 2, 3}


def test_an_effect_on_the_main_stats_counts_in_a_mission_that_rolls_one():
    rules = SECOND.edit({"missions.strafing": {"dice": "attack"}})
    rules = with_effects(rules, {"dice": "fighter", "bonus_per_unit": 10})
    raid = tk.raid(rules, {"fighter": 1}, mission="strafing")
    assert raid.mean_damage == pytest.approx(3 * 3.5 + 10)
