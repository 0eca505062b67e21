"""The situations of TripleA's own tests of dice, casualties and battles, and some like them.

Orders of loss are the ones that those tests expect. Where they fix the dice, the figure here is the
mean over all rolls, worked by hand from the rule. A case in which the toolkit differs is marked,
and must then have a caveat.
"""

import re

import pytest

import toolkit as tk
from tests.exchange.triplea.games import attachment, tiny
from toolkit import Force

approx = pytest.approx
ON, AIR, SEA = "true", {"isAir": "true"}, {"isSea": "true"}
LANDING = {"tags": ["amphibious"]}
DUMMY = {"dummy": {"tuv": 1}, "kite": AIR | {"tuv": 1}, "hulk": SEA | {"tuv": 1}}
"""They never fire and cost 1, so that their loss counts the hits."""
V3 = {"WW2V3": ON, "Defending Subs Sneak Attack": ON, "Air Attack Sub Restricted": ON}


def stats(attack, defense, tuv, **more):
    return {"attack": attack, "defense": defense, "tuv": tuv, **more}


def support(giver, receivers, name="A", **options):
    usual = {"faction": "allied", "side": "offence:defence", "dice": "strength", "bonus": 1}
    usual |= {"number": 1, "bonusType": name, "players": "Reds:Blues", "unitType": receivers}
    return attachment(f"supportAttachment{name}", giver, "UnitSupportAttachment", **usual | options)


HELPED = {"artillerySupportable": ON}
UNITS = DUMMY | {
    "foot": stats(1, 2, 3, **HELPED),
    "gun": stats(2, 2, 4, artillery=ON),
    "tank": stats(3, 3, 5),
    "marine": stats(1, 2, 4, isMarine=1),
    "raider": stats(2, 2, 4, isMarine=1, **HELPED),
    "howitzer": stats(1, 1, 4, artillery=ON),
    "cannon": stats(2, 1, 5, artillery=ON),
    "fusilier": stats(1, 2, 4, **HELPED),
    "grenadier": stats(3, 2, 6, **HELPED),
    "fighter": stats(3, 4, 10, **AIR),
    "bomber": stats(4, 1, 12, isStrategicBomber=ON, **AIR),
    "sub": stats(2, 1, 6, isSub=ON, **SEA),
    "destroyer": stats(2, 2, 8, isDestroyer=ON, **SEA),
    "cruiser": stats(3, 3, 12, canBombard=ON, **SEA),
    "carrier": stats(0, 2, 16, carrierCapacity=2, **SEA),
    "capital": stats(4, 4, 20, hitPoints=2, canBombard=ON, **SEA),
    "transport": stats(0, 0, 7, transportCapacity=5, **SEA),
    "flak": {"isAA": ON},
}
RULES = tiny(UNITS, **V3)


def counted(text):
    """Units by name, each as often as it is written."""
    return {name: text.split().count(name) for name in text.split()}


def scored(rules, attacker, target="dummy", count=12, **settings):
    force = Force(counted(attacker), nation="Reds") if isinstance(attacker, str) else attacker
    odds = tk.battle(rules, force, Force({target: count}, nation="Blues"), rounds=1, **settings)
    return odds.defender_loss["PUs"]


def answered(rules, defender, target="dummy", count=12, **settings):
    force = Force(counted(defender), nation="Blues") if isinstance(defender, str) else defender
    odds = tk.battle(rules, Force({target: count}, nation="Reds"), force, rounds=1, **settings)
    return odds.attacker_loss["PUs"]


BETTER_GUNS, HEAVY = ["improvedArtillerySupport"], ["heavyBomber"]
AGREES, DIFFERS = True, False


@pytest.mark.parametrize(
    ("order", "has", "settings", "agrees"),
    [
        ("foot tank", [], {}, AGREES),
        ("marine foot gun tank", [], {}, AGREES),
        ("foot foot gun gun marine marine", [], LANDING, AGREES),
        ("gun gun gun marine marine marine", [], LANDING, AGREES),
        ("carrier sub destroyer", [], {}, AGREES),
        ("sub destroyer carrier", [], {"defends": True}, AGREES),
        ("capital bomber", HEAVY, {}, AGREES),
        ("bomber capital", [], {}, AGREES),
        ("foot fighter bomber", [], LANDING, AGREES),
        ("foot gun", [], LANDING, AGREES),
        ("raider fighter", [], LANDING, AGREES),
        ("foot gun raider", [], LANDING, AGREES),
        ("gun tank raider raider", [], LANDING, DIFFERS),
        ("tank gun raider raider", BETTER_GUNS, LANDING, AGREES),
        ("howitzer howitzer fusilier", [], {}, AGREES),
        ("howitzer howitzer fusilier fusilier", [], {}, DIFFERS),
        ("howitzer howitzer fusilier fusilier cannon cannon grenadier grenadier", [], {}, DIFFERS),
        # By its source, TripleA ranks the later half of an order by another rule.
        ("sub sub cruiser fighter", [], {}, DIFFERS),
    ],
)
def test_the_default_order_of_loss(order, has, settings, agrees):
    force, defends = Force(counted(order), has=has), "defends" in settings
    sides = ({"kite": 1}, force) if defends else (force, {"kite": 1})
    odds = tk.battle(RULES, *sides, rounds=1, tags=settings.get("tags", ()))
    told = odds.explain().sections["Order of loss"][defends]
    ours = [name for count, name in re.findall(r"(\d) (\w+)", told) for _ in range(int(count))]
    assert (ours == order.split()) == agrees
    assert agrees or "order of loss" in repr(odds)


def test_infantry_with_artillery_has_no_caveat():
    assert "Not applied" not in repr(tk.battle(RULES, counted("foot gun tank"), {"foot": 1}))


@pytest.mark.parametrize("low_luck", [False, True])
@pytest.mark.parametrize(
    ("army", "has", "settings", "pips"),
    [
        ("foot", [], {}, 1),
        ("foot gun", [], {}, 4),
        ("foot foot gun", [], {}, 5),
        ("foot foot gun", BETTER_GUNS, {}, 6),
        ("marine", [], {}, 1),
        ("marine", [], LANDING, 2),
        ("bomber", HEAVY, {}, 8),
    ],
)
def test_the_dice_of_an_attack(army, has, settings, pips, low_luck):
    force = Force(counted(army), has=has)
    assert scored(RULES, force, low_luck=low_luck, **settings) == approx(pips / 6)


@pytest.mark.parametrize(
    ("properties", "low_luck", "attack", "defence"),
    [
        ({}, False, 8 / 6, 1 / 6),
        ({"Heavy Bomber Dice Rolls": 3}, False, 12 / 6, 1 / 6),
        ({"LHTR Heavy Bombers": ON}, False, 8 / 9, 11 / 36),
        ({"LHTR Heavy Bombers": ON}, True, 5 / 6, 2 / 6),
    ],
)
def test_heavy_bombers(properties, low_luck, attack, defence):
    rules, bomber = tiny(UNITS, **properties), Force({"bomber": 1}, has=HEAVY)
    assert scored(rules, bomber, low_luck=low_luck) == approx(attack)
    assert answered(rules, bomber, low_luck=low_luck) == approx(defence)


@pytest.mark.parametrize(
    ("options", "low_luck", "hits"),
    [
        ({"attack": 0, "attackRolls": 2}, False, 0),
        ({"attack": 3, "attackRolls": 0}, False, 0),
        ({"attack": 8, "attackRolls": 2}, True, 2),
        ({"attack": 3, "attackRolls": 2, "chooseBestRoll": ON}, False, 3 / 4),
        ({"attack": 3, "attackRolls": 3, "chooseBestRoll": ON}, True, 5 / 6),
        ({"attack": 6, "attackRolls": 2, "chooseBestRoll": ON}, True, 1),
    ],
)
def test_strength_and_rolls(options, low_luck, hits):
    assert scored(tiny(DUMMY | {"one": options}), "one", low_luck=low_luck) == approx(hits)


def test_one_gun_may_support_two():
    rules = tiny(UNITS | {"gun": UNITS["gun"] | {"unitSupportCount": 2}})
    assert scored(rules, "foot foot gun") == approx(6 / 6)


def test_improved_artillery_doubles_a_support_that_asks_for_it():
    rules = tiny(UNITS, support("tank", "marine", impArtTech=ON), **V3)
    force = Force(counted("tank marine marine"), nation="Reds", has=BETTER_GUNS)
    assert scored(rules, force) == approx(7 / 6)


def test_a_defender_that_falls_still_gives_its_support():
    rules = tiny(UNITS | {"dummy": stats(6, 0, 1)}, support("gun", "foot", dice="roll"))
    assert answered(rules, "gun foot") == approx(6 / 6)


def gun(value, shots=-1, **more):
    return {"isAAforCombatOnly": ON, "attackAA": value, "maxAAattacks": shots, **more}


def extra(value, shots):
    return gun(value, shots, mayOverStackAA=ON)


@pytest.mark.parametrize(
    ("guns", "planes", "hits", "agrees"),
    [
        ([gun(1, 1)], 4, 1 / 6, AGREES),
        ([gun(1, 2)], 4, 2 / 6, AGREES),
        ([gun(1, 3)], 2, 2 / 6, AGREES),
        ([gun(1, 1), gun(2, 1)], 4, 3 / 6, AGREES),
        ([gun(1, 2), gun(2, 2)], 3, 5 / 6, AGREES),
        ([gun(1, 2), gun(2, 2), gun(3, 2)], 3, 8 / 6, AGREES),
        ([gun(1)], 4, 4 / 6, AGREES),
        ([gun(1), gun(1)], 4, 4 / 6, AGREES),
        ([gun(1), gun(2)], 4, 8 / 6, AGREES),
        ([gun(2, attackAAmaxDieSides=4), gun(3, attackAAmaxDieSides=8)], 4, 2, AGREES),
        ([gun(1, 1), gun(1)], 4, 4 / 6, AGREES),
        ([gun(1, 1), gun(2)], 4, 8 / 6, AGREES),
        ([gun(2, 1), gun(1)], 4, 5 / 6, AGREES),
        ([gun(0), gun(1, 0)], 4, 0, AGREES),
        ([extra(1, 2)], 4, 2 / 6, AGREES),
        ([extra(1, 2)], 1, 11 / 36, AGREES),
        ([gun(1, mayOverStackAA=ON)], 4, 4 / 6, AGREES),
        ([extra(2, 1), gun(1, 2)], 4, 4 / 6, AGREES),
        ([extra(1, 1), gun(1)], 1, 11 / 36, AGREES),
        ([extra(1, 1), gun(1), gun(3, 1)], 1, 7 / 12, AGREES),
        ([gun(1), gun(1, typeAA="other")], 1, 11 / 36, DIFFERS),
    ],
)
def test_guns_of_one_group_share_the_targets(guns, planes, hits, agrees):
    units = {f"gun{number}": options for number, options in enumerate(guns)}
    rules = tiny(DUMMY | units, **{"Choose AA Casualties": ON})
    odds = tk.battle(rules, {"kite": planes}, dict.fromkeys([*units, "dummy"], 1), rounds=1)
    assert (odds.attacker_loss["PUs"] == approx(hits)) == agrees
    assert agrees or "typeAA" in repr(odds)


@pytest.mark.parametrize(
    ("dice", "faction", "guns", "pips"),
    [
        ("AAstrength", "allied", "weak", 2 * 2),
        ("AAroll", "allied", "weak", 3 * 1),
        ("AAroll:AAstrength", "allied", "weak", 3 * 2),
        ("AAstrength", "allied", "weak strong", 2 * 1 + 3),
        ("AAroll", "allied", "endless", 12),
        ("strength:roll", "allied", "endless", 12),
    ],
)
def test_support_for_targeted_fire(dice, faction, guns, pips):
    units = {"weak": gun(1, 2), "strong": gun(2, 1), "endless": gun(1)}
    helped = "weak:strong" if dice == "strength:roll" else "weak:strong:endless"
    rules = tiny(DUMMY | units, support("dummy", helped, dice=dice, faction=faction))
    assert answered(rules, f"dummy {guns}", "kite") == approx(pips / 6)


@pytest.mark.parametrize(
    ("options", "pips"),
    [
        ({"bonus": 2}, 5),
        ({"dice": "roll"}, 6),
        ({"side": "defence"}, 3),
        ({"faction": "enemy", "side": "defence", "bonus": -2}, 1),
    ],
)
def test_support_reaches_ships_that_bombard(options, pips):
    rules = tiny(UNITS, support("dummy", "cruiser", **options))
    force = Force({"dummy": 1}, nation="Reds", bombard={"cruiser": 1})
    assert scored(rules, force) == approx(pips / 6)


def test_friendly_and_enemy_support_add_up():
    hindrance = support("dummy", "tank", "B", faction="enemy", bonus=-2)
    rules = tiny(UNITS, support("marine", "tank", bonus=3), hindrance)
    assert scored(rules, "tank marine") == approx((3 + 3 - 2 + 1) / 6)


@pytest.mark.parametrize(
    ("fighters", "bombers", "has", "losses"),
    [
        (0, 6, [], {12: 1}),
        (6, 6, [], {22: 1}),
        (5, 1, [], {10: 5 / 6, 12: 1 / 6}),
        (5, 5, [], {10: 1 / 6, 12: 1 / 6, 20: 4 / 27, 22: 10 / 27, 24: 4 / 27}),
        (7, 7, [], {22: 2 / 3, 32: 1 / 6, 34: 1 / 6}),
        (6, 7, [], {22: 5 / 6, 34: 1 / 6}),
        (6, 6, ["aARadar"], {44: 1}),
        (4, 4, ["aARadar"], {22: 1 / 3, 32: 1 / 3, 34: 1 / 3}),
    ],
)
def test_low_luck_flak_takes_one_of_each_full_group(fighters, bombers, has, losses):
    planes, guard = {"fighter": fighters, "bomber": bombers}, {"flak": 1, "dummy": 1}
    rules = tiny(UNITS | {"dummy": {}}, **V3)
    swing = tk.battle(rules, planes, Force(guard, has=has), rounds=1, low_luck=True).swing
    assert {-value: chance for value, chance in swing.items()} == approx(losses)


def test_an_owner_who_may_choose_loses_the_weakest_to_low_luck_flak():
    rules = tiny(UNITS, **{"Choose AA Casualties": ON})
    odds = tk.battle(rules, {"fighter": 6, "bomber": 6}, {"flak": 1, "dummy": 1}, low_luck=True)
    assert odds.attacker_loss["PUs"] == approx(20)


@pytest.mark.parametrize(("damageable", "agrees"), [(ON, AGREES), ("false", DIFFERS)])
def test_flak_at_a_plane_with_two_hit_points(damageable, agrees):
    units = {"fort": AIR | {"hitPoints": 2, "tuv": 1}, "gun": gun(6, 1, damageableAA=damageable)}
    odds = tk.battle(tiny(DUMMY | units), {"fort": 1}, {"gun": 1, "dummy": 1}, rounds=1)
    assert (odds.attacker_loss["PUs"] == (damageable != ON)) == agrees
    assert ("damageableAA" in repr(odds)) != agrees


@pytest.mark.parametrize(
    ("edition", "attacker", "defender", "losses"),
    [
        ("WW2V2", "sub", "sub", (2, 2)),
        ("WW2V2", "sub", "destroyer", (2, 8 / 3)),
        # The defending submarine fires although it has been hit.
        ("WW2V2", "sub destroyer", "sub", (2, 6 * 5 / 9)),
        ("WW2V2", "sub destroyer", "sub destroyer", (6 * 5 / 9 + 8 / 9,) * 2),
        ("WW2V3", "sub", "sub", (2, 2)),
        ("WW2V3", "sub", "destroyer", (2, 8 / 3)),
        ("WW2V3", "sub destroyer", "sub", (2 * 2 / 3, 6 * 5 / 9)),
        ("WW2V3", "sub destroyer", "sub destroyer", (6 * 5 / 9 + 8 / 9,) * 2),
        ("WW2V3", "sub", "cruiser", (6 * 2 / 3 / 2, 4)),
    ],
)
def test_a_round_of_submarines(edition, attacker, defender, losses):
    units = UNITS | {"sub": UNITS["sub"] | {"defense": 2}}
    rules = tiny(units, **{edition: ON, "Defending Subs Sneak Attack": ON})
    odds = tk.battle(rules, counted(attacker), counted(defender), rounds=1)
    assert (odds.attacker_loss["PUs"], odds.defender_loss["PUs"]) == approx(losses)


def test_a_submarine_sunk_by_the_first_strike_of_one_with_a_destroyer_has_fired():
    units = UNITS | {"sub": UNITS["sub"] | {"attack": 6, "defense": 6}}
    odds = tk.battle(tiny(units, WW2V2=ON), {"sub": 1}, {"sub": 1, "destroyer": 1})
    assert (odds.attacker_loss["PUs"], odds.defender_loss["PUs"]) == (6, 8)


@pytest.mark.parametrize("shot", [{"defense": 6}, gun(6, 1, targetsAA="hulk")])
def test_a_mine_is_spent_by_its_hit(shot):
    rules = tiny(DUMMY | {"mine": SEA | shot | {"isSuicideOnHit": ON}})
    assert tk.battle(rules, {"hulk": 1}, {"mine": 1}).both_destroyed == approx(1)
    assert tk.battle(rules, {"hulk": 2}, {"mine": 1}).attacker_survivors[1] == approx(1)


def test_a_battle_in_which_nobody_can_hit_ends_at_once():
    assert tk.battle(RULES, {"kite": 1}, {"dummy": 1}).rounds[0] == 1


def test_a_unit_that_changes_at_its_last_hit_point_fights_on_as_the_other():
    rider = {"whenHitPointsDamagedChangesInto": "1:false:tank"}
    rules = tiny(UNITS | {"rider": rider, "dummy": stats(6, 0, 1)})
    odds = tk.battle(rules, {"dummy": 1}, {"rider": 1})
    assert (odds.attacker_wins, odds.both_destroyed) == approx((1 / 2, 1 / 2))
    assert "whenHitPointsDamagedChangesInto" in repr(odds)


def test_loaded_transports_die_with_their_cargo():
    units = UNITS | {"foot": UNITS["foot"] | {"transportCost": 2}}
    rules = tiny(units, **{"Transport Casualties Restricted": ON})
    odds = tk.battle(rules, {"fighter": 1}, Force({"transport": 1}, cargo={"foot": 2}))
    assert odds.defender_loss["PUs"] == 7 + 6


@pytest.mark.parametrize(
    ("switch", "survivors"), [("Attacker Retreat Planes", 1), ("Partial Amphibious Retreat", 2)]
)
def test_who_may_leave_a_landing(switch, survivors):
    rules = tiny(DUMMY | {"guard": stats(0, 6, 1)}, **{switch: ON})
    force = Force({"dummy": 3, "kite": 1}, overland={"dummy": 2}, retreat_after=1)
    odds = tk.battle(rules, force, {"guard": 1}, **LANDING)
    assert odds.attacker_survivors[survivors] == approx(1)


def test_a_drop_under_flak_says_that_it_is_not_lost_with_its_aircraft():
    drop = Force({"bomber": 1, "raider": 1}, airborne={"raider": 1})
    assert "not lost here with an aircraft" in repr(tk.battle(RULES, drop, counted("flak dummy")))
    assert scored(RULES, drop, **LANDING) == approx((4 + 2) / 6)
