"""Whatever the import report calls read has a test. These are the ones that no other file has."""

import re
from pathlib import Path

import pytest

import toolkit as tk
from tests.exchange.triplea.games import attachment, game, tiny, unit
from toolkit import Force
from toolkit.exchange.triplea.reading.coverage import READ
from toolkit.rules.addresses import value_or_none
from toolkit.rules.internal import game_of

approx = pytest.approx
ON = "true"
DUMMY = {"dummy": {"tuv": 1}}


def test_every_option_that_is_read_is_named_in_a_test():
    files = [*Path(__file__).parents[1].rglob("*.py"), Path(__file__).parents[1] / "skirmish.xml"]
    text = "".join(file.read_text(encoding="utf-8") for file in files)
    names = {name for read in READ.values() for name in read}
    assert sorted(name for name in names if not re.search(rf"\b{name}\b", text)) == []


@pytest.mark.parametrize(
    ("own", "theirs", "losses"),
    [
        ({}, {}, (1 / 2, 1 / 2)),
        ({"isFirstStrike": ON}, {}, (1 / 4, 1 / 2)),
        ({"canNotTarget": "two"}, {}, (1 / 2, 0)),
        ({"canNotBeTargetedBy": "two"}, {}, (0, 1 / 2)),
        ({"isSuicideOnAttack": ON}, {}, (1, 1 / 2)),
        ({}, {"isSuicideOnDefense": ON}, (1 / 2, 1)),
        (
            {"isAAforCombatOnly": ON, "targetsAA": "two", "offensiveAttackAA": 1}
            | {"offensiveAttackAAmaxDieSides": 2},
            {},
            (1 / 4, 3 / 4),
        ),
    ],
)
def test_abilities_in_one_round(own, theirs, losses):
    even = {"attack": 3, "defense": 3, "tuv": 1}
    odds = tk.battle(
        tiny({"one": even | own, "two": even | theirs}), {"one": 1}, {"two": 1}, rounds=1
    )
    assert (odds.attacker_loss["PUs"], odds.defender_loss["PUs"]) == approx(losses)


def test_a_unit_that_can_evade_slips_away():
    rules = tiny(
        {"one": {"attack": 6}, "two": {"canEvade": ON}}, **{"Sub Retreat Before Battle": ON}
    )
    assert tk.battle(rules, {"one": 1}, Force({"two": 1}, submerge=True)).neither_destroyed == 1


@pytest.mark.parametrize(("holds_fire", "lost"), [("false", 1), (ON, 0)])
def test_defending_suicide_units_may_be_kept(holds_fire, lost):
    properties = {"Defending Suicide and Munition Units Do Not Fire": holds_fire}
    rules = tiny(DUMMY | {"shell": {"isSuicide": ON, "tuv": 1}}, **properties)
    assert tk.battle(rules, {"dummy": 1}, {"shell": 1}, rounds=1).defender_loss["PUs"] == lost


def test_a_fighter_needs_a_carrier():
    flier = {"isAir": ON, "carrierCost": 2, "tuv": 1}
    rules = tiny({"flier": flier, "deck": {"isSea": ON, "carrierCapacity": 5}})
    fleet = Force({"deck": 1, "flier": 3}, land_near=False)
    assert tk.battle(rules, fleet, {"deck": 1}).attacker_loss["PUs"] == 1


def ability(**options):
    return attachment("techAbilityAttachment", "jetPower", "TechAbilityAttachment", **options)


def hits(rules, has, side, name):
    own, crowd = Force({name: 1}, has=has), {"dummy": 9}
    odds = tk.battle(rules, *((own, crowd) if side == "attack" else (crowd, own)), rounds=1)
    return (odds.defender_loss if side == "attack" else odds.attacker_loss)["PUs"]


@pytest.mark.parametrize(
    ("option", "pips"),
    [("defenseBonus", (2, 3)), ("attackRollsBonus", (4, 2)), ("defenseRollsBonus", (2, 4))],
)
def test_a_tech_improves_a_unit(option, pips):
    rules = tiny(DUMMY | {"one": {"attack": 2, "defense": 2}}, ability(**{option: "1:one"}))
    assert [6 * hits(rules, ["jetPower"], s, "one") for s in ("attack", "defence")] == approx(pips)


def test_super_submarines_and_bombarding_destroyers():
    ships = {"sub": {"isSub": ON, "attack": 2, "defense": 2}}
    ships |= {"escort": {"isSea": ON, "isDestroyer": ON, "attack": 3}}
    rules = tiny(DUMMY | ships, WW2V2=ON, **{"Super Sub Defence Bonus": 2})
    assert [6 * hits(rules, ["superSub"], s, "sub") for s in ("attack", "defence")] == approx(
        [3, 4]
    )
    landing = Force({"dummy": 1}, has=["destroyerBombard"], bombard={"escort": 1})
    assert tk.battle(rules, landing, {"dummy": 1}).attacker_wins == approx(1 / 2)


@pytest.mark.parametrize(("has", "pips"), [([], (1, 2)), (["jetPower"], (2, 4))])
def test_escorts_and_interceptors(has, pips):
    flier = {"isAir": ON, "tuv": 1}
    units = {
        "bomber": flier | {"isStrategicBomber": ON},
        "fighter": flier | {"canEscort": ON, "canIntercept": ON, "airAttack": 1, "airDefense": 2},
    }
    tech = ability(airAttackBonus="1:fighter", airDefenseBonus="2:fighter")
    rules = tiny(units, tech, **{"Raids May Be Preceeded By Air Battles": ON})
    raid = tk.raid(
        rules, Force({"bomber": 1, "fighter": 1}, has=has), Force({"fighter": 1}, has=has)
    )
    assert (6 * raid.defender_loss["PUs"], 6 * raid.attacker_loss["PUs"]) == approx(pips)


@pytest.mark.parametrize(
    ("switch", "mission", "most"),
    [
        ("Limit SBR Damage To Factory Production", "bombing", 4),
        ("Limit SBR Damage Per Turn", "bombing", 2),
        ("Territory Turn Limit", "bombing", 2),
        ("Limit Rocket Damage Per Turn", "bombing", 12),
        ("Limit Rocket Damage Per Turn", "rockets", 2),
    ],
)
def test_limits_on_raid_damage(switch, mission, most):
    units = {"bomber": {"isAir": ON, "isStrategicBomber": ON}, "ramp": {"isRocket": ON}}
    force = Force({"bomber": 2} if mission == "bombing" else {"ramp": 1}, has=["rocket"])
    rules = tiny(units, **{switch: ON})
    raid = tk.raid(rules, force, mission=mission, counters={"territory-value": 2})
    assert raid.damage.index.max() == most


def test_a_tech_of_the_game_s_own_gives_rockets_range_and_bonds():
    options = {"rocketDiceNumber": "2:one", "rocketDistance": 5, "movementBonus": "2:one"}
    tech = ability(**options, warBondDiceNumber=1, warBondDiceSides=10)
    rules = tiny({"one": {}}, tech)
    raid = tk.raid(rules, Force({"one": 1}, has=["jetPower"]), distance=5)
    assert (raid.mean_damage, rules.get("missions.rockets.range")) == approx((7, 5))
    assert rules.get("techs.jetPower.effects.movementBonus.move") == 2
    assert rules.get("techs.jetPower.effects.warBonds.amount") == "1d10"


@pytest.mark.parametrize(
    ("tech", "edition"),
    [
        ("longRangeAir", "WW2V3"),
        ("increasedFactoryProduction", "WW2V3"),
        ("mechanizedInfantry", "WW2V3"),
        ("industrialTechnology", "Classic"),
    ],
)
def test_a_player_starts_with_a_tech(tech, edition):
    start = attachment("techAttachment", "Reds", "TechAttachment", **{tech: ON})
    assert tiny(DUMMY, start, **{edition: ON}).get("nations.Reds.has") == [tech]


MAP_UNITS = (
    unit("flakTower", isAA=ON, isAAmovement=ON),
    unit("glider", isAir=ON, canScramble=ON),
    unit("cannon", canBlitz=ON),
    unit("mill", isFactory=ON, isAirBase=ON, givesMovement="1:barge", repairsUnits="battleship"),
    attachment(
        "rulesAttachment",
        "Reds",
        "RulesAttachment",
        movementRestrictionTerritories="Redburg",
        placementAnyTerritory=ON,
        placementPerTerritory=3,
    ),
)
MAP = "rules.map-rules.effects"
SUBMERSIBLE, SCRAMBLE = {"Submersible Subs": ON}, {"Scramble Rules In Effect": ON}
REPAIRS, ANYWHERE = {"Units Repair Hits End Turn": ON}, {"Place in Any Territory": ON}
UNSEEN = {"Ignore Sub In Movement": ON}


@pytest.mark.parametrize(
    ("switch", "given", "address", "off", "on"),
    [
        ("AA Territory Restricted", {}, "turn.overflight", "combat", "never"),
        ("Always on AA", {}, "turn.overflight", "combat", "always"),
        ("Neutrals Are Impassable", {}, "turn.neutrals", "open", "closed"),
        ("Neutral Flyover Allowed", {}, "turn.neutral_overflight", False, True),
        ("Surviving Air Move To Land", {}, "turn.stranded_flight", 0, 1),
        ("Transport Restricted Unload", {}, "turn.split_landings", True, False),
        ("Submersible Subs", {}, "turn.escape", "withdraw", "stay"),
        ("Unit Placement In Enemy Seas", {}, "turn.launches_among_enemies", False, True),
        ("Unplaced units live when not placed", {}, "turn.unplaced", "lost", "kept"),
        ("LHTR Carrier production rules", {}, "turn.new_aircraft_at_sea", "never", "any_carrier"),
        ("Produce fighters on carriers", {}, "turn.new_aircraft_at_sea", "never", "new_carriers"),
        (
            "Land existing fighters on new carriers",
            *({}, "turn.old_aircraft_to_new_carriers", "never", "waiting"),
        ),
        (
            "Move existing fighters to new carriers",
            *({}, "turn.old_aircraft_to_new_carriers", "never", "from_factory"),
        ),
        (
            "Blitz Through Factories And AA Restricted",
            *({}, f"{MAP}.blitz.past", ("isInfrastructure",), ()),
        ),
        ("Multiple AA Per Territory", {}, f"{MAP}.one-gun.per_space", 1, None),
        ("Subs Can End NonCombat Move With Enemies", SUBMERSIBLE, f"{MAP}.slip.stays", False, True),
        ("Ignore Sub In Movement", {}, f"{MAP}.unseen-submarines.overlook", None, ("isSub",)),
        (
            "Submarines Prevent Unescorted Amphibious Assaults",
            *(UNSEEN, f"{MAP}.unseen-submarines.stops_landings", False, True),
        ),
        (
            "Ignore Transport In Movement",
            *({}, f"{MAP}.harmless-transports.overlook", None, ("barge",)),
        ),
        ("Units Repair Hits End Turn", {}, f"{MAP}.repairs.mend", None, ("all",)),
        ("Units Repair Hits Start Turn", {}, f"{MAP}.repairs.mend", None, ("all",)),
        (
            "Two HitPoint Units Require Repair Facilities",
            *(REPAIRS, f"{MAP}.mill-repairs.near", None, ("mill",)),
        ),
        ("Units May Give Bonus Movement", {}, f"{MAP}.mill-range.move", None, 1),
        ("Scramble Rules In Effect", {}, f"{MAP}.mill-scramble.for", None, ("glider",)),
        ("Scramble To Sea Only", SCRAMBLE, f"{MAP}.mill-scramble.when.domain", None, "sea"),
        (
            "Movement By Territory Restricted",
            *({}, "nations.Reds.effects.map-limits.to", None, ("Redburg",)),
        ),
        ("Place in Any Territory", {}, "nations.Reds.effects.map-muster.enabled", None, True),
        (
            "Unit Placement Per Territory Restricted",
            *(ANYWHERE, "nations.Reds.effects.map-muster.below", None, 3),
        ),
        ("All Rockets Attack", {}, "missions.rockets.per_turn", 1, None),
        ("Selectable Tech Roll", {}, "research.pick", "category", "chosen"),
        ("Remove All Tech Tokens At End Of Turn", {}, "research.keep_dice", True, False),
        ("Projection of Power", {}, "victory.Crown Projection of Power.team", None, "Crown"),
        ("Honorable Surrender", {}, "victory.Crown Honorable Surrender.team", None, "Crown"),
        ("Total Victory", {}, "victory.Crown Total Victory.team", None, "Crown"),
        (
            "Economic Victory",
            *({"Crown Economic Victory": 9}, "victory.Crown Economic Victory.team", None, "Crown"),
        ),
    ],
)
def test_a_switch_sets_its_rule(switch, given, address, off, on):
    for state, expected in (("false", off), (ON, on)):
        rules = game(*MAP_UNITS, properties={"WW2V3": "false", switch: state} | given)
        assert value_or_none(game_of(rules), tuple(address.split("."))) == expected


def test_numbers_and_places_of_the_map():
    wilds = attachment("territoryAttachment", "Wilds", "TerritoryAttachment", isImpassable=ON)
    vale = attachment(
        "territoryAttachment", "Green Vale", "TerritoryAttachment", originalOwner="Reds"
    )
    held = '<heldUnits unitType="cannon" player="Reds" quantity="2"/></unitInitialize>'
    numbers = {"neutralCharge": 3, "maxFactoriesPerTerritory": 2, "Sea Battle Rounds": 4}
    rules = game(*MAP_UNITS, wilds, vale, properties=numbers, swap={"</unitInitialize>": held})
    expected = {
        "turn.neutral_toll.PUs": 3,
        f"{MAP}.mill-site.per_space": 2,
        "combat.sea_rounds": 4,
        "territories.Wilds.impassable": True,
        "territories.Green Vale.first_owner": "Reds",
        "nations.Reds.effects.held-cannon.count": 2,
    }
    assert {address: rules.get(address) for address in expected} == expected
    assert "canNotMoveDuringCombatMove" in rules.get("units.flakTower.groups")


def paid(*attachments, **changes):
    totals = tk.income(game(*attachments, **changes), rounds=2).totals
    return list(totals.query("nation == 'Reds' and resource == 'PUs'").amount)


@pytest.mark.parametrize(
    ("options", "bonus"),
    [
        ({"alliedPresenceTerritories": "Redburg"}, [7, 7]),
        ({"alliedPresenceTerritories": "Blue Pass"}, [0, 0]),
        ({"enemyPresenceTerritories": "Blue Pass"}, [7, 7]),
        ({"enemyPresenceTerritories": "Redburg"}, [0, 0]),
        ({"directExclusionTerritories": "Blue Pass"}, [7, 7]),
        ({"directExclusionTerritories": "Redburg"}, [0, 0]),
        ({"destroyedTUV": "5:currentRound"}, [0, 0]),
        ({"isAI": ON}, [0, 0]),
        ({"uses": 1}, [7, 0]),
    ],
)
def test_the_conditions_of_an_objective(options, bonus):
    goal = attachment(
        "objectiveAttachmentNew", "Reds", "RulesAttachment", objectiveValue=7, **options
    )
    assert paid(goal) == [15 + amount for amount in bonus]


def test_a_player_who_lacks_a_capital_that_it_needs_collects_nothing():
    needs = attachment("playerAttachment", "Reds", "PlayerAttachment", retainCapitalProduceNumber=2)
    second = attachment("territoryAttachment", "Wilds", "TerritoryAttachment", capital="Reds")
    assert paid(needs, second)[0] < paid(second)[0] == 15


@pytest.mark.parametrize(("kind", "truces"), [("neutral", ["Reds"]), ("war", [])])
def test_a_relationship_is_judged_by_its_kind(kind, truces):
    calm = attachment(
        "relationshipTypeAttachment", "Calm", "RelationshipTypeAttachment", archeType=kind
    )
    pair = '<relationship type="Calm" player1="Reds" player2="Blues"/>'
    start = f"<relationshipInitialize>{pair}</relationshipInitialize></initialize>"
    assert list(game(calm, swap={"</initialize>": start}).get("truces")) == truces


@pytest.mark.parametrize(("switch", "teams"), [("false", []), (ON, ["League"])])
def test_a_trigger_may_win_the_game(switch, teams):
    holds = attachment("holds", "Reds", "RulesAttachment", directOwnershipTerritories="Blue Pass")
    wins = attachment("wins", "Reds", "TriggerAttachment", conditions="holds", victory="text")
    rules = game(holds, wins, properties={"Triggered Victory": switch})
    assert [way["team"] for way in rules.get("victory").values()] == teams


@pytest.mark.parametrize(("switch", "on_sale"), [("false", False), (ON, True)])
def test_destroyers_and_artillery_go_on_sale(switch, on_sale):
    sale = """<production><productionRule name="buyArtillery"><cost resource="PUs" quantity="4"/>
      <result resourceOrUnit="dummy" quantity="1"/></productionRule>
      <productionFrontier name="production"/>
      <playerProduction player="Reds" frontier="production"/></production>"""
    rules = tiny(DUMMY, sections=sale, **{"Use Destroyers and Artillery": switch})
    assert rules.get("units.dummy.buildable") == on_sale
