"""The value of each rule, worked out by hand from the source text and the assumed unit table."""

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

HIT = 2 / 3


@pytest.fixture
def rules():
    return tk.load("flames-and-steel")


def value(rules, unit, *has, at="dummy", measure=scores, **terms):
    """The combat value that one unit brings to bear on a kind of target."""
    return measure(rules, Force({unit: 1}, has=list(has)), at, **terms) / HIT


def hit_points(rules, unit, *has):
    """The fewest sure hits that destroy one unit."""
    for hits in range(1, 40):
        shot = {"fire": "self", "step": "dogfight", "value": 6, "count": hits}
        ship = rules.get(f"units.{unit}.domain") == "sea"
        gun = {"domain": "sea" if ship else "land", "hit_points": 99, "effects": {"shot": shot}}
        target = Force({unit: 1}, has=list(has))
        odds = tk.battle(rules.edit({"units.gun": gun}), {"gun": 1}, target, rounds=1)
        if odds.defender_loss["PU"] > 0:
            return hits
    return pytest.fail(f"{unit} cannot be destroyed")


def bought(rules, tech, nation, **terms):
    """The round in which a nation can first have a tech, and its price in EU."""
    odds = tk.research(rules, tech, nation=nation, **terms)
    return [odds.mean_rounds, odds.mean_cost["EU"]]


def peace(rules, nation, resource, **wanted):
    return income(run(rules, 6), nation, resource=resource, **wanted)


def joins(rules, nation, units, **place):
    """Whether a reserve reaches a battle."""
    alone = Force({"artillery": 1}, nation=nation)
    helped = Force({"artillery": 1}, nation=nation, reserves=reserve(units, **place))
    return scores(rules, helped) > scores(rules, alone) + 1e-6


def test_incomes_with_nothing_spent(rules):
    assert peace(rules, "uk", "PU") == [49] * 6
    assert peace(rules, "china", "PU") == [12] * 6
    nations = ("germany", "japan", "ussr", "us", "uk")
    assert [peace(rules, nation, "EU") for nation in nations] == [[n] * 6 for n in (15, 6, 7, 7, 8)]
    assert [peace(rules, nation, "MP")[0] for nation in nations] == [13, 6, 24, 10, 6]


def test_a_nation_starts_with_one_income_before_free_upgrades(rules):
    assert by_round(run(rules, 1).treasury, nation="germany", resource="PU") == [43 + 50]


# Japan


def test_wwi_infantry(rules):
    assert scores(rules, Force({"infantry": 10}, nation="japan")) == near(7 * HIT)


def test_delayed_aircraft_research(rules):
    assert bought(rules, "piston-engines-2", "japan")[0] == 3
    assert bought(rules, "piston-engines-2", "us")[0] == 1


def test_chinese_collaborators(rules):
    won = [["suiyuan"], ["shensi", "honan"], ["hupeh"], ["hunan", "yunnan"]]
    war = run(rules, 4, japan={turn: {"takes": land} for turn, land in enumerate(won, 1)})
    assert income(war, "japan", resource="MP") == [6, 7, 8, 8]


def test_yamato(rules):
    assert value(rules, "battleship", "yamato", at="hulk") == near(7)
    assert value(rules, "battleship", "yamato", at="drone") == near(3)
    assert hit_points(rules, "battleship", "yamato") == 30
    rich = rules.edit({"nations.japan.cash.PU": 50})
    assert price(rich, "japan", "battleship") == {"PU": 36}


def test_kate(rules):
    assert value(rules, "torpedo-bomber", "kate", at="hulk") == near(5 + 2)
    assert hit_points(rules, "torpedo-bomber", "kate") == 3 + 1


def test_zero(rules):
    kinds = ("fighter", "improved-fighter", "advanced-fighter")
    assert [price(rules, "japan", kind, has=["fighters-7"])["PU"] for kind in kinds] == [7, 9, 10]


def test_bootstraps(rules):
    assert peace(rules, "japan", "PU") == [30, 36, 42, 48, 54, 54]


def test_long_lance(rules):
    ships = ("submarine", "cruiser", "destroyer")
    values = [value(rules, ship, "long-lance", at="hulk") for ship in ships]
    assert values == near([2 + 0.8, 2.5 + 0.8, 1 + 0.4])
    assert bought(rules, "long-lance", "japan") == [1, 3]


def test_late_war_research(rules):
    assert bought(rules, "late-war-research", "japan") == [8, 5]
    war = run(rules, 9, japan={8: {"research": ["late-war-research"]}})
    assert income(war, "japan", resource="EU")[6:] == [6, 10, 10]


# China


def test_devastation(rules):
    assert peace(rules, "china", "EU") == [0, 0, 0, 0, 3, 3]


def test_solidarity(rules):
    war = run(rules, 3, china={2: {"takes": ["kwangtung"]}, 3: {"takes": ["north-manchuria"]}})
    assert income(war, "china", resource="MP") == [8, 9, 10]


def test_unlimited_manpower(rules):
    china = run(rules, 1, china={1: {"buy": {"light-infantry": 8}}}).spending
    assert by_round(china, resource="MP") == by_round(china, resource="PU") == [8]
    ussr = run(rules, 1, ussr={1: {"buy": {"infantry": 8}}}).spending
    assert by_round(ussr, resource="MP") == [6 * 1 + 2 * 2]


def test_infantry_training(rules):
    assert hit_points(rules, "light-infantry", "infantry-training") == 2
    assert bought(rules, "infantry-training", "china") == [1, 5]


# Germany


def test_blood_and_iron(rules):
    assert hit_points(rules, "infantry", "blood-and-iron") == 3


def terrain_met(rules, attacker, defender, terrain):
    """The effective level of the terrain, read from the fire of ten defending infantry."""
    attacker = Force({"dummy": 60, **attacker.pop("beside", {})}, **attacker)
    defender = Force({"infantry": 10, **defender.pop("beside", {})}, **defender)
    odds = tk.battle(
        firing_range(rules), attacker, defender, rounds=1, counters={"terrain": terrain}
    )
    return odds.attacker_loss["PU"] / HIT - 10


def test_blitzkrieg(rules):
    germany = {"has": ["blitzkrieg"]}
    assert [terrain_met(rules, germany, {}, level) for level in (5, 2)] == near([2, 0])
    assert terrain_met(rules, {}, germany, 5) == near(5)


def test_crush_communism(rules):
    later = ["west-ukraine", "east-ukraine", "smolensk", "caucasus"]
    war = run(rules, 2, germany={1: {"takes": ["belorussia"]}, 2: {"takes": later}})
    assert income(war, "germany", resource="MP") == [13 + 1, 13 + 4]


def test_fortress_europe(rules):
    assert value(rules, "blockhouse", "fortress-europe", measure=answers) == near(1 + 1)
    assert hit_points(rules, "blockhouse", "fortress-europe") == 4
    assert price(rules, "germany", "blockhouse") == {"PU": 3}


def test_bismarck(rules):
    assert hit_points(rules, "battleship", "bismarck") == 20 + 5


def test_heavy_artillery(rules):
    assert value(rules, "artillery", "heavy-artillery") == near(1.5 + 1)


def test_speer(rules):
    assert peace(rules, "germany", "PU") == [50, 57, 64, 71, 78, 78]


def test_goettingen(rules):
    assert peace(rules, "germany", "EU", source="research-centre") == [7] * 6
    with pytest.raises(tk.RulesError, match=r"(?i)hanover"):
        run(rules, 1, uk={1: {"raids": ["hanover"], "targets": {"hanover": "goettingen"}}})


def test_panther(rules):
    assert bought(rules, "panther", "germany") == [3, 7]
    assert value(rules, "battle-tank", "panther") == near(2.5 + 4 * 0.15)
    assert hit_points(rules, "battle-tank", "panther") == 6 + 1
    assert price(rules, "germany", "battle-tank", has=["panther"]) == {"PU": 7}
    assert bought(rules, "battle-tanks-6", "germany", has=["panther"])[1] == (6 - 1) + (7 - 1)


def test_king_tiger(rules):
    assert bought(rules, "king-tiger", "germany", has=["panther"])[1] == (5 + 6 + 7) + 4
    assert value(rules, "heavy-tank", "king-tiger") == near(4 + 3 * 0.2)
    assert bought(rules, "heavy-tanks-4", "germany", has=["king-tiger"])[1] == 5 - 1


def test_e_series(rules):
    assert bought(rules, "e-series", "germany") == [6, 7 + 7]
    with pytest.raises(tk.RulesError, match=r"(?i)panther"):
        run(rules, 6, germany={6: {"research": ["panther", "e-series"]}})
    has = ["panther", "king-tiger", "e-series"]
    tanks = ("tank", "battle-tank", "heavy-tank")
    assert [price(rules, "germany", tank, has=has)["PU"] for tank in tanks] == [4, 6, 10]
    assert value(rules, "heavy-tank", "e-series") == near(4 + 1)
    assert hit_points(rules, "heavy-tank", "e-series") == 8 + 2


def test_me_262(rules):
    assert bought(rules, "me-262", "germany") == [4, 9]
    assert value(rules, "jet-fighter", "me-262", at="drone") == near(7 + 5 * 0.2 + 5 * 0.3)
    assert value(rules, "jet-fighter-bomber", "me-262") == near(8 + 2 * 0.4)
    assert hit_points(rules, "improved-jet-fighter", "me-262") == 5 + 1


# Soviet Union


def test_bad_morale(rules):
    assert answers(rules, Force({"infantry": 10}, nation="ussr")) == near(7 * HIT)


def test_ilyushin(rules):
    assert hit_points(rules, "dive-bomber", "ilyushin") == 3 + 2


def test_ussr_wartime_economy(rules):
    assert peace(rules, "ussr", "PU") == [47, 50, 53, 53, 53, 53]


def test_global_marxism(rules):
    lost = {"japan": {1: {"takes": ["suiyuan"]}}, "germany": {1: {"takes": ["caucasus"]}}}
    war = run(rules, 3, **lost, ussr={2: {"takes": ["suiyuan"]}}, uk={2: {"takes": ["caucasus"]}})
    assert income(war, "ussr", resource="PU", source="territory") == [27, 28, 31]
    assert income(war, "ussr", resource="MP") == [23, 23, 24]
    assert income(war, "china", resource="PU") == [11, 11, 11]


def test_lend_lease(rules):
    aid = {
        "light-infantry": 1,
        "infantry": 3,
        "artillery": 1,
        "light-tank": 3,
        "jet-fighter": 1,
        "jet-fighter-bomber": 2,
        "bomber": 1,
    }
    war = run(rules.edit({"nations.uk.army": aid}), 2, uk={1: {"send": {"ussr": aid}}})
    soviet = war.army[(war.army["nation"] == "ussr") & (war.army["round"] == 2)]
    received = dict(zip(soviet["unit"], soviet["count"], strict=True))
    assert received == {"artillery": 1, "tank": 2, "fighter": 2, "dive-bomber": 4}
    assert sum(income(war, "ussr", source="lend-lease")) == 1 + 3 * 2
    assert army(war, "uk", "bomber") == [1, 1]


def test_anti_capitalism(rules):
    def flies(nation):
        return joins(rules, nation, {"fighter": 1}, route="soviet-airspace")

    assert [flies(nation) for nation in ("uk", "us", "ussr", "germany")] == [0, 0, 1, 1]


def test_infiltration(rules):
    beyond_the_cap = {"has": ["infiltration", "infantry-5"], "others_have": ["infantry-7"]}
    stolen = bought(rules, "infantry-7", "ussr", game_round=10, aim="cheapest", **beyond_the_cap)
    assert stolen == [2, 0]
    assert bought(rules, "sherman", "ussr", others_have=["sherman"]) == [10, 0]
    for secret in ("industrial-strength", "los-alamos"):
        with pytest.raises(tk.RulesError):
            bought(rules, secret, "ussr", others_have=[secret], game_round=10)


def test_artillery_manufacturing(rules):
    assert bought(rules, "artillery-manufacturing", "ussr") == [3, 4]
    assert price(rules, "ussr", "artillery", has=["artillery-manufacturing"]) == {"PU": 4 - 1}


def test_simplify_t_34(rules):
    assert bought(rules, "simplify-t-34", "ussr") == [3, 4]
    assert price(rules, "ussr", "tank", has=["simplify-t-34"]) == {"PU": 5 - 1}


# United Kingdom


def test_uk_cooperation(rules):
    assert joins(rules, "uk", {"infantry": 1}, distance=3, route="american-rail")
    assert not joins(rules, "ussr", {"infantry": 1}, distance=3, route="american-rail")


def lands(rules, nation, unit):
    routes = ("colonial-airfield", "foreign-airfield")
    return [joins(rules, nation, {unit: 1}, route=route) for route in routes]


def test_uk_focused_bombing(rules):
    assert lands(rules, "uk", "bomber") == [True, False]
    assert lands(rules, "uk", "fighter") == [True, True]


def test_bletchley_park(rules):
    assert peace(rules, "uk", "EU", source="research-centre") == [5] * 6


# United States


def test_us_cooperation(rules):
    assert joins(rules, "us", {"infantry": 1}, distance=3, route="british-rail")
    assert not joins(rules, "china", {"infantry": 1}, distance=3, route="british-rail")


def test_us_focused_bombing(rules):
    assert lands(rules, "us", "bomber") == [False, False]
    assert lands(rules, "us", "fighter") == [True, True]


def test_patton(rules):
    def led():
        return {"has": ["patton"], "beside": {"general": 1}}

    assert terrain_met(rules, led(), {}, 5) == near(5 - 3)
    assert terrain_met(rules, {}, led(), 5) == near(5 + 1)
    assert terrain_met(rules, {"has": ["patton"]}, {}, 5) == near(5)


def test_late_war_entry(rules):
    assert by_round(run(rules, 2).treasury, nation="us", resource="MP") == [30 + 20, 30 + 30]


def test_rapid_industrialization(rules):
    upgrade = {1: {"upgrade": {"city": 3}}}
    spent = run(rules, 1, us=upgrade, ussr=upgrade).spending
    assert [by_round(spent, nation=nation) for nation in ("us", "ussr")] == [[3], [6]]


def test_us_wartime_economy(rules):
    assert peace(rules, "us", "PU") == [48, 52, 56, 56, 56, 56]


def test_industrial_strength(rules):
    assert bought(rules, "industrial-strength", "us") == [1, 7]
    built_up = rules.edit(
        {
            "nations.us.cash.EU": 100,
            "advantages.us-wartime-economy.enabled": False,
            "sites.los-angeles.level": 18,
            "sites.american-cities.level": 18,
        }
    )
    turn = {"research": ["industrial-strength"], "upgrade": {"city": 14}}
    assert income(run(built_up, 1, us={1: turn}), "us", resource="PU") == [30 + 7 * 20]
    # The two Manchurian cities would have room, but were not American at the start.
    manchuria = built_up.edit({"sites.manchurian-cities.level": 10})
    later = {"takes": ["south-manchuria"], "upgrade": {"city": 1}}
    with pytest.raises(tk.RulesError):
        run(manchuria, 2, us={1: turn, 2: later})


def test_los_alamos(rules):
    assert bought(rules, "los-alamos", "us") == [2, 5]
    war = run(rules, 3, us={2: {"research": ["los-alamos"]}})
    assert income(war, "us", resource="EU") == [7, 12, 12]


def test_p_47(rules):
    terms = {"nation": "us", "has": ["dive-bombers-6"], "units": {"dive-bomber": 4}}
    cost = tk.research(rules, "p-47", **terms).mean_cost
    assert [cost["EU"], cost["PU"]] == [7 + 2, 4]
    assert value(rules, "dive-bomber", "p-47") == near(4 + 1)
    assert hit_points(rules, "dive-bomber", "p-47") == 3 + 1
    wing = Force({"dive-bomber": 3}, has=["p-47"])
    assert tk.raid(rules, wing, mission="bombing").mean_damage == near(3 * HIT)


def test_p_51(rules):
    terms = {"nation": "us", "has": ["fighters-6"], "units": {"fighter": 5}}
    cost = tk.research(rules, "p-51", **terms).mean_cost
    assert [cost["EU"], cost["PU"]] == [7 + 3, 5]
    mustangs = rules.edit({"nations.us.has": ["p-51"]})
    flights = [("fighter", 6), ("fighter", 7), ("jet-fighter", 4), ("jet-fighter", 5)]
    reached = [joins(mustangs, "us", {unit: 1}, distance=distance) for unit, distance in flights]
    assert reached == [True, False, True, False]


def test_hvar(rules):
    assert bought(rules, "hvar", "us") == [5, 5]
    aircraft = ("fighter", "dive-bomber", "torpedo-bomber")
    assert [value(rules, unit, "hvar") for unit in aircraft] == near([1 + 1, 4 + 1, 1 + 1])
    one_hit = rules.edit({"units.submarine.hit_points": 1})
    hunt = tk.battle(one_hit, Force({"fighter": 2}, has=["hvar"]), {"submarine": 1})
    assert hunt.defender_loss["PU"] == near(6 * 2 * 0.5 * HIT)


def test_sherman(rules):
    assert bought(rules, "sherman", "us") == [1, 3]
    assert price(rules, "us", "tank", has=["sherman"]) == {"PU": 4}
