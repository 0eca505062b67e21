"""Options are checked by their effect on a battle, against hand arithmetic."""

import pytest
from pytest import approx  # noqa: PT013

import toolkit as tk
from tests.exchange.triplea.games import attachment, game, unit

CROWD = {"militia": 12}


@pytest.fixture(scope="module")
def rules():
    return game()


def hits(rules, attacker, defender=CROWD, **settings):
    """The militia that an attacker destroys in one round, on average."""
    return tk.battle(rules, attacker, defender, rounds=1, **settings).defender_loss["PUs"] / 3


def hits_back(rules, defender, attacker=CROWD, **settings):
    return tk.battle(rules, attacker, defender, rounds=1, **settings).attacker_loss["PUs"] / 3


def support(giver, name="supportAttachmentNew", **options):
    usual = {"unitType": "militia", "faction": "allied", "side": "offence", "dice": "strength"}
    usual |= {"bonus": 1, "number": 1, "bonusType": "new", "players": "Reds:Blues:Greens"}
    return attachment(name, giver, "UnitSupportAttachment", **usual | options)


def test_artillery_lifts_one_and_improved_artillery_two(rules):
    army = {"militia": 3, "cannon": 1}
    assert hits(rules, army) == approx(6 / 6)
    assert hits(rules, tk.Force(army, has=["improvedArtillerySupport"])) == approx(7 / 6)


def test_support_is_given_only_by_its_players(rules):
    army = {"militia": 3, "banner": 1}
    assert hits(rules, tk.Force(army, nation="Blues")) == approx(5 / 6)
    assert hits_back(rules, tk.Force(army, nation="Blues")) == approx(8 / 6)
    assert hits(rules, tk.Force(army, nation="Reds")) == approx(3 / 6)


@pytest.mark.parametrize(
    ("options", "sixths"),
    [
        ({}, 3 + 3),
        ({"players": ""}, 2 + 3),
        ({"number": 5, "bonus": 2}, 6 + 3),
        ({"dice": "roll"}, 3 + 3),
        ({"side": "defence"}, 2 + 3),
    ],
)
def test_support_options(options, sixths):
    assert hits(game(support("glider", **options)), {"militia": 2, "glider": 1}) == approx(
        sixths / 6
    )


def test_labels_decide_whether_supports_add_up():
    army = {"militia": 1, "glider": 1, "zeppelin": 1}
    assert hits(game(support("glider"), support("zeppelin")), army) == approx(9 / 6)
    assert hits(game(support("glider"), support("zeppelin", bonusType="b")), army) == approx(10 / 6)


def test_an_endless_support_helps_every_unit():
    rules = game(support("glider", number=-1))
    assert hits(rules, {"militia": 5, "glider": 1}) == approx((5 * 2 + 3) / 6)


def all_miss(rules, attacker, defender=None, **settings):
    """The chance that round 1 leaves a lone militia standing."""
    odds = tk.battle(rules, attacker, {"militia": 1} | (defender or {}), rounds=1, **settings)
    return 1 - odds.attacker_wins - odds.both_destroyed


@pytest.mark.parametrize(
    ("count", "number", "banners", "values"),
    [(2, 1, 3, (3, 2)), (2, 2, 1, (2, 2)), (2, -1, 3, (3, 3)), (-1, 1, 3, (4, 1))],
)
def test_several_givers_help_one_unit(count, number, banners, values):
    rules = game(support("banner", bonusType=f"{count}:new", number=number))
    first, second = values
    army = {"militia": 2, "banner": banners}
    assert all_miss(rules, army) == approx((6 - first) * (6 - second) / 36)


def test_support_goes_to_the_strongest():
    trap = {"faction": "enemy", "side": "defence", "dice": "roll", "bonus": -1}
    rules = game(support("banner", unitType="militia:zeppelin", **trap))
    assert all_miss(rules, {"militia": 1, "zeppelin": 1}, {"banner": 1}) == approx(5 / 6)


def test_different_supports_gather_on_one_unit():
    rules = game(support("banner", bonus=2), support("banner", "supportAttachmentB", dice="roll"))
    army, expected = {"militia": 2, "banner": 1}, (3 / 6) ** 2 * 5 / 6
    assert all_miss(rules, army) == approx(expected)
    assert all_miss(rules, army, method="simulation") == approx(expected, abs=0.02)


def test_a_support_for_fewer_kinds_goes_out_first():
    wide, narrow = support("banner", unitType="militia:glider"), support("mill", unitType="glider")
    army = {"militia": 1, "glider": 1, "banner": 1, "mill": 1}
    assert hits(game(wide, narrow), army) == approx((2 + 4) / 6)


def test_the_weakest_is_lost_first():
    rules = game(unit("cannon", defense=6), unit("zeppelin", isAir="true"))
    odds = tk.battle(rules, {"militia": 1, "zeppelin": 1}, {"cannon": 1}, rounds=1)
    assert odds.attacker_loss["PUs"] == approx(12)


def test_only_a_giver_that_can_be_lost_has_a_caveat_on_the_order_of_loss():
    rules = game(support("glider"))
    for giver, is_noted in (("glider", True), ("banner", False)):
        odds = tk.battle(rules, {"militia": 1, giver: 1}, {"militia": 1})
        assert ("a giver's worth" in repr(odds)) == is_noted


def test_those_who_walk_in_have_no_part_in_a_landing():
    rules = game(unit("militia", attack=1, defense=2, movement=1, isMarine=2))
    side = tk.starting_battle(rules, "Wilds", ["Red Bay", "North Farm"])["attacker"]
    assert (side["units"], side["overland"]) == ({"militia": 3}, {"militia": 2})
    side["bombard"] = {"battleship": 2}
    assert hits(rules, tk.Force(**side)) == approx((3 + 1 + 1 + 4) / 6)
    dropped = tk.Force({"militia": 2}, airborne={"militia": 1}, bombard={"battleship": 2})
    assert hits(rules, dropped) == approx((3 + 1 + 4) / 6)
    with pytest.raises(tk.RulesError, match="2 come overland, but the force has 1"):
        hits(rules, tk.Force({"militia": 1}, overland={"militia": 2}))


def test_under_low_luck_a_spare_die_is_one_pip():
    rules = game(unit("cannon", attack=2, attackRolls=3, chooseBestRoll="true"))
    assert all_miss(rules, {"cannon": 1}, low_luck=True) == approx(2 / 6)
    rolled = all_miss(rules, {"cannon": 1}, low_luck=True, method="simulation")
    assert rolled == approx(2 / 6, abs=0.02)
    assert all_miss(rules, {"cannon": 1}) == approx((4 / 6) ** 3)


def test_a_defender_can_weaken_the_attack():
    rules = game(support("banner", faction="enemy", side="defence", bonus=-1, number=2))
    assert hits(rules, {"militia": 5}, CROWD | {"banner": 1}) == approx(3 / 6)


def test_a_tech_switches_a_support_on_through_a_trigger():
    rules = game(
        support("glider", players=""),
        attachment("known", "Reds", "RulesAttachment", techs="1:paratroopers"),
        attachment(
            "go", "Reds", "TriggerAttachment", trigger="known", support="supportAttachmentNew"
        ),
    )
    army = {"militia": 1, "glider": 1}
    assert hits(rules, tk.Force(army, nation="Reds")) == approx(4 / 6)
    assert hits(rules, tk.Force(army, nation="Reds", has=["paratroopers"])) == approx(5 / 6)
    assert hits(rules, tk.Force(army, nation="Blues", has=["paratroopers"])) == approx(4 / 6)


def test_terrain(rules):
    assert hits(rules, {"cannon": 2}, tags=["Mountain"]) == approx(2 / 6)
    assert hits_back(rules, {"militia": 2}, tags=["Mountain"]) == approx(6 / 6)


def test_dice_sides_rolls_and_marines():
    twelve = {'<!-- <diceSides value="10"/> -->': '<diceSides value="12"/>'}
    assert hits(game(swap=twelve), {"glider": 2}) == approx(6 / 12)
    assert hits(game(unit("cannon", attack=2, attackRolls=3)), {"cannon": 1}) == approx(1)
    best = game(unit("cannon", attack=2, attackRolls=2, chooseBestRoll="true"))
    assert hits(best, {"cannon": 1}) == approx(1 - (4 / 6) ** 2)
    marines = game(unit("cannon", attack=2, defense=2, isMarine=2))
    assert hits(marines, {"cannon": 1}, tags=["amphibious"]) == approx(4 / 6)
    assert hits_back(marines, {"cannon": 1}, tags=["amphibious"]) == approx(2 / 6)


def test_round_limits_and_low_luck_come_from_properties():
    odds = tk.battle(game(properties={"Land Battle Rounds": 1}), {"glider": 1}, {"militia": 1})
    assert odds.neither_destroyed == approx(1 / 2 * 2 / 3)
    assert (
        tk.battle(
            game(properties={"Low Luck": "true"}), {"glider": 2}, {"militia": 1}
        ).attacker_wins
        == 1
    )


def test_bombardment_is_limited_and_may_silence_its_victims(rules):
    landing = tk.Force({"militia": 1}, bombard={"battleship": 3})
    assert hits(rules, landing) == approx(5 / 6)
    assert hits_back(rules, {"militia": 1}, landing) == approx(1 / 3)
    silent = game(properties={"Naval Bombard Casualties Return Fire": "false"})
    assert hits_back(silent, {"militia": 1}, landing) == approx(1 / 3 * 1 / 3)


def test_first_strike_and_destroyers(rules):
    duel = tk.battle(rules, {"diver": 1}, {"cutter": 1})
    assert (duel.attacker_wins, duel.both_destroyed) == approx((0.4, 0.2))
    gunboat = unit("cutter", attack=3, defense=3, isSea="true")
    assert tk.battle(game(gunboat), {"diver": 1}, {"cutter": 1}).attacker_wins == approx(0.5)
    for sneaks, both in (("true", 0), ("false", 1 / 7)):
        odds = tk.battle(
            game(gunboat, properties={"Defending Subs Sneak Attack": sneaks}),
            {"cutter": 1},
            {"diver": 1},
        )
        assert odds.attacker_wins == approx(5 / 7)
        assert odds.both_destroyed == approx(both)


def test_aircraft_and_submarines(rules):
    assert tk.battle(rules, {"glider": 1}, {"diver": 1}).neither_destroyed == 1
    open_season = game(properties={"Air Attack Sub Restricted": "false"})
    assert tk.battle(open_season, {"glider": 1}, {"diver": 1}).attacker_wins == approx(1)


def test_transports_are_overrun_only_when_restricted(rules):
    assert tk.battle(rules, {"cutter": 1}, {"barge": 3}, rounds=1).attacker_wins == 1
    free = game(properties={"Transport Casualties Restricted": "false"})
    assert tk.battle(free, {"cutter": 1}, {"barge": 3}, rounds=1).attacker_wins == 0


def test_transports_are_overrun_in_the_last_round_beside_guns_that_keep_firing():
    guns = unit("flakTower", isAAforCombatOnly="true", maxRoundsAA=-1)
    odds = tk.battle(game(guns), {"cutter": 1}, {"cutter": 1, "barge": 3}, rounds=1)
    assert odds.attacker_wins == approx(2 / 6 * 4 / 6)


def test_infrastructure_is_never_a_casualty(rules):
    odds = tk.battle(rules, {"glider": 1}, {"militia": 1, "mill": 1})
    assert (odds.attacker_wins, odds.defender_loss["PUs"]) == approx((0.5, 0.75 * 3))


def test_a_suicide_unit_strikes_first_once_and_is_gone():
    rules = game(unit("cannon", attack=3, isSuicide="true"))
    odds = tk.battle(rules, {"cannon": 2}, CROWD)
    assert (odds.defender_loss["PUs"], odds.attacker_loss["PUs"]) == approx((3, 8))


@pytest.mark.parametrize(
    ("options", "rounds", "downed"),
    [
        ({"maxAAattacks": 3}, 1, 4 / 6),
        ({"maxAAattacks": 1}, 2, 2 / 6),
        ({"maxAAattacks": 3, "mayOverStackAA": "true", "attackAA": 6}, 1, 4),
        ({"maxAAattacks": 1, "maxRoundsAA": 2}, 3, 4 / 6),
        ({"attackAA": 3, "attackAAmaxDieSides": 12}, 1, 4 * 3 / 12),
        ({"targetsAA": "zeppelin"}, 1, 0),
        ({"willNotFireIfPresent": "glider"}, 1, 0),
    ],
)
def test_two_guns_against_four_gliders(options, rounds, downed):
    rules = game(
        unit("flakTower", isAAforCombatOnly="true", **options),
        unit("glider", isAir="true"),
        properties={"Transport Casualties Restricted": "false"},
    )
    odds = tk.battle(rules, {"glider": 4}, {"flakTower": 2}, rounds=rounds)
    assert odds.attacker_loss["PUs"] == approx(10 * downed)


@pytest.mark.parametrize(("choose", "loss"), [("true", 10 * 10 / 36 + 22 / 36), ("false", 22 / 6)])
def test_who_picks_flak_casualties(choose, loss):
    rules = game(
        unit("flakTower", isAA="true"), unit("militia"), properties={"Choose AA Casualties": choose}
    )
    odds = tk.battle(rules, {"glider": 1, "zeppelin": 1}, {"flakTower": 1, "militia": 1})
    assert odds.attacker_loss["PUs"] == approx(loss)


@pytest.mark.parametrize("choose", ["true", "false"])
def test_low_luck_for_flak_alone(choose):
    properties = {"Low Luck for AntiAircraft": "true", "Choose AA Casualties": choose}
    rules = game(unit("flakTower", isAA="true"), unit("militia"), properties=properties)
    odds = tk.battle(rules, {"glider": 6}, {"flakTower": 1, "militia": 1})
    assert odds.attacker_survivors[5] == approx(1)
    assert "Not applied" not in repr(odds)


def test_built_in_techs(rules):
    assert hits(rules, tk.Force({"glider": 1, "zeppelin": 1}, has=["jetPower"])) == approx(8 / 6)
    heavy = tk.Force({"zeppelin": 1}, has=["heavyBomber"])
    assert hits(rules, heavy) == approx(8 / 6)
    assert hits(game(properties={"LHTR Heavy Bombers": "true"}), heavy) == approx(8 / 9)
    assert rules.get("techs.shipyards.effects.cutter.cost") == {"PUs": 6}


def test_an_ability_attachment_replaces_a_built_in_effect():
    ability = attachment(
        "techAbilityAttachment", "Jet Power", "TechAbilityAttachment", attackBonus="2:militia"
    )
    assert hits(game(ability), tk.Force({"glider": 1, "militia": 1}, has=["jetPower"])) == approx(1)


def test_bombing(rules):
    assert tk.raid(rules, {"zeppelin": 1}, {"mill": 1}, mission="bombing").mean_damage == approx(
        3.5 * 5 / 6
    )
    heavy = tk.Force({"zeppelin": 1}, has=["heavyBomber"])
    assert tk.raid(rules, heavy, mission="bombing").mean_damage == approx(7)
    lhtr = game(properties={"LHTR Heavy Bombers": "true"})
    assert tk.raid(lhtr, heavy, mission="bombing").mean_damage == approx(161 / 36 + 1)
    own_dice = game(
        unit(
            "zeppelin", isAir="true", isStrategicBomber="true", bombingBonus=2, bombingMaxDieSides=4
        ),
        properties={"Use Bombing Max Dice Sides And Bonus": "true"},
    )
    assert tk.raid(own_dice, {"zeppelin": 1}, mission="bombing").mean_damage == approx(4.5)


@pytest.mark.parametrize(("best", "downed"), [("false", 2 * 2 / 6), ("true", 1 - (4 / 6) ** 2)])
def test_a_units_dice_are_rolled_in_air_battles_too(best, downed):
    dice = {"airDefense": 2, "defenseRolls": 2, "chooseBestRoll": best}
    rules = game(
        unit("glider", isAir="true", canIntercept="true", **dice),
        properties={"Raids May Be Preceeded By Air Battles": "true"},
    )
    raid = tk.raid(rules, {"zeppelin": 2}, {"glider": 1}, mission="bombing")
    assert raid.attacker_loss["PUs"] == approx(12 * downed)


def test_interceptors_and_rockets():
    rules = game(
        unit("glider", isAir="true", canIntercept="true", airDefense=2),
        unit("flakTower", isAA="true"),
        properties={"Raids May Be Preceeded By Air Battles": "true"},
    )
    assert tk.raid(rules, {"zeppelin": 1}, {"glider": 1}, mission="bombing").mean_damage == approx(
        3.5 * 4 / 6
    )
    launchers = tk.Force({"flakTower": 2}, has=["rocket"])
    assert tk.raid(rules, launchers, mission="rockets").mean_damage == approx(3.5)
