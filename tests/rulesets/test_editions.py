"""The five base editions against their published figures."""

import pytest

import toolkit as tk
from tests.rulesets.probes import answers, army, income, near, price, reserve, run, scores
from toolkit import Force

EDITIONS = ("classic", "revised", "anniversary", "second-edition-1942", "global-1940")
CLASSIC, REVISED, ANNIVERSARY, SECOND_1942, GLOBAL = EDITIONS

# Attack, defence, move and cost by edition; a star is a second hit point.
UNITS = """
infantry             1/2/1/3   1/2/1/3    1/2/1/3    1/2/1/3    1/2/1/3
artillery            -         2/2/1/4    2/2/1/4    2/2/1/4    2/2/1/4
mechanized-infantry  -         -          -          -          1/2/2/4
tank                 3/2/2/5   3/3/2/5    3/3/2/5    3/3/2/6    3/3/2/6
aa-gun               0/0/1/5   0/0/1/5    0/0/1/6    0/0/1/5    0/0/1/5
fighter              3/4/4/12  3/4/4/10   3/4/4/10   3/4/4/10   3/4/4/10
tactical-bomber      -         -          -          -          3/3/4/11
bomber               4/1/6/15  4/1/6/15   4/1/6/12   4/1/6/12   4/1/6/12
transport            0/1/2/8   0/1/2/8    0/0/2/7    0/0/2/7    0/0/2/7
submarine            2/2/2/8   2/2/2/8    2/1/2/6    2/1/2/6    2/1/2/6
destroyer            -         3/3/2/12   2/2/2/8    2/2/2/8    2/2/2/8
cruiser              -         -          3/3/2/12   3/3/2/12   3/3/2/12
carrier              1/3/2/18  1/3/2/16   1/2/2/14   1/2/2/14   0/2/2/16*
battleship           4/4/2/24  4/4/2/24*  4/4/2/20*  4/4/2/20*  4/4/2/20*
industrial-complex   0/0/0/15  0/0/0/15   0/0/0/15   0/0/0/15   -
minor-complex        -         -          -          -          0/0/0/12
major-complex        -         -          -          -          0/0/0/30
air-base             -         -          -          -          0/0/0/15
naval-base           -         -          -          -          0/0/0/15
"""

INCOMES_IN_TURN_ORDER = {
    CLASSIC: "ussr 24, germany 32, uk 30, japan 25, us 36",
    REVISED: "ussr 24, germany 40, uk 30, japan 30, us 42",
    ANNIVERSARY: "germany 31, ussr 30, japan 17, uk 43, italy 10, us 40, china 0",
    SECOND_1942: "ussr 24, germany 41, uk 31, japan 30, us 42",
    GLOBAL: "germany 30, ussr 37, japan 26, us 52, china 12, uk 28, uk-pacific 17, italy 10, "
    "anzac 10, france 19",
}


def by_edition(*values):
    return pytest.mark.parametrize(
        ("rules", "expected"), list(zip(EDITIONS, values, strict=True)), indirect=["rules"]
    )


@pytest.fixture
def rules(request):
    return tk.load(request.param)


@pytest.mark.parametrize("edition", EDITIONS)
def test_unit_table(edition):
    rows = [line.split() for line in UNITS.strip().splitlines()]
    column = EDITIONS.index(edition) + 1
    found = {
        name: "{attack}/{defense}/{move}/{cost[IPC]}".format(**{"attack": 0, "defense": 0} | unit)
        + "*" * (unit["hit_points"] - 1)
        for name, unit in tk.load(edition).get("units").items()
        if unit["buildable"]
    }
    assert found == {row[0]: row[column] for row in rows if row[column] != "-"}


@pytest.mark.parametrize("edition", EDITIONS)
def test_incomes_and_turn_order(edition):
    rules = tk.load(edition)
    first_round = tk.income(rules, rounds=1)
    found = [f"{nation} {income(first_round, nation)[0]:g}" for nation in rules.get("nations")]
    assert ", ".join(found) == INCOMES_IN_TURN_ORDER[edition]


# Per plane it is (10 + 12) / 6. An owner who picks gives up the cheaper fighter first.
@by_edition(12 * 11 / 36 + 15 / 36, 25 / 6, 22 / 6, 10 * 11 / 36 + 12 / 36, 10 * 11 / 36 + 12 / 36)
def test_who_is_lost_to_flak(rules, expected):
    odds = tk.battle(rules, {"fighter": 1, "bomber": 1}, {"aa-gun": 1})
    assert odds.attacker_loss["IPC"] == near(expected)


@by_edition(6, 6, 6, 3, 3)
def test_shots_of_one_gun_at_six_aircraft(rules, expected):
    odds = tk.battle(rules, {"bomber": 6}, {"aa-gun": 1})
    assert odds.attacker_loss["IPC"] == near(expected / 6 * rules.get("units.bomber.cost.IPC"))


@by_edition(False, True, True, True, True)
def test_whether_a_defending_submarine_strikes_first(rules, expected):
    one_hit = rules.edit({"units.battleship.hit_points": 1})
    odds = tk.battle(one_hit, {"battleship": 1}, {"submarine": 1})
    assert (odds.both_destroyed == 0) == expected


@by_edition(1, 1, 0, 0, 0)
def test_whether_aircraft_alone_sink_a_submarine(rules, expected):
    assert tk.battle(rules, {"fighter": 1}, {"submarine": 1}).attacker_wins == near(expected)


@by_edition(1 / 2, 1 / 2, 0, 0, 0)
def test_when_a_submarine_can_slip_away(rules, expected):
    odds = tk.battle(rules, {"bomber": 1, "transport": 1}, Force({"submarine": 1}, submerge=True))
    sunk = odds.defender_loss["IPC"] / rules.get("units.submarine.cost.IPC")
    assert sunk == near(expected * 4 / 3)


@by_edition(3, 3, 1, 1, 1)
def test_how_many_ships_bombard_for_one_landed_unit(rules, expected):
    landing = Force({"infantry": 1}, bombard={"battleship": 3})
    assert scores(rules, landing) == near(1 / 6 + expected * 4 / 6)


@by_edition(1 / 3, 1 / 9, 1 / 3, 1 / 3, 1 / 3)
def test_whether_the_bombarded_fire_back(rules, expected):
    landing = Force({"infantry": 1}, bombard={"battleship": 1})
    odds = tk.battle(rules, landing, {"infantry": 1}, rounds=1)
    assert odds.attacker_loss["IPC"] == near(3 * expected)


@by_edition(3.5, 3.5, 3.5, 3.5, 5.5)
def test_one_bomber_through_the_flak(rules, expected):
    defences = ("aa-gun", "industrial-complex", "major-complex")
    target = {unit: 1 for unit in defences if unit in rules.get("units")}
    odds = tk.raid(rules, {"bomber": 1}, target, mission="bombing")
    assert [odds.mean_damage, odds.victim_cost["IPC"]] == near([5 / 6 * expected] * 2)


@pytest.mark.parametrize(
    ("rules", "target", "most"),
    [
        (CLASSIC, {}, 60),
        (REVISED, {}, 30),
        (ANNIVERSARY, {}, 6),
        (SECOND_1942, {}, 6),
        (GLOBAL, {"major-complex": 1}, 20),
        (GLOBAL, {"minor-complex": 1}, 6),
        (GLOBAL, {"naval-base": 1}, 6),
    ],
    indirect=["rules"],
)
def test_the_most_that_ten_bombers_do_in_a_territory_worth_three(rules, target, most):
    counters = dict.fromkeys(rules.get("counters").keys() & {"territory-value"}, 3)
    odds = tk.raid(rules, {"bomber": 10}, target, mission="bombing", counters=counters)
    assert odds.damage[odds.damage > 0].index.max() == most


def test_optional_interception_lets_the_raiders_fire_first():
    rules = tk.load(SECOND_1942)
    optional = rules.edit({"rules.interception.enabled": True})
    raids = [
        tk.raid(r, {"bomber": 1}, {"fighter": 1}, mission="bombing") for r in (rules, optional)
    ]
    assert [raid.attacker_loss["IPC"] for raid in raids] == near([0, 12 * 5 / 6 * 2 / 6])


class TestGlobal:
    @pytest.fixture
    def rules(self):
        return tk.load(GLOBAL)

    def test_artillery_lifts_either_kind_of_infantry(self, rules):
        assert scores(rules, Force({"mechanized-infantry": 2, "artillery": 1})) == near(5 / 6)

    def test_tactical_bombers_pair_one_to_one_in_attack(self, rules):
        wing = Force({"tactical-bomber": 3, "fighter": 1, "tank": 1})
        assert scores(rules, wing) == near((4 + 4 + 3 + 3 + 3) / 6)
        assert answers(rules, wing) == near((3 * 3 + 4 + 3) / 6)

    def test_tactical_bombers_raid_only_bases(self, rules):
        targets = ({"air-base": 1}, {"minor-complex": 1})
        raids = [tk.raid(rules, {"tactical-bomber": 1}, t, mission="bombing") for t in targets]
        assert [raid.mean_damage for raid in raids] == near([5 / 6 * 3.5, 0])

    def test_an_air_base_scrambles_three(self, rules):
        wing = reserve({"fighter": 5}, route="scramble", beside={"air-base": 1})
        assert answers(rules, Force({"destroyer": 1}, reserves=wing), "hulk") == near(14 / 6)

    def test_bases_add_one_to_a_move(self, rules):
        fleet = reserve({"cruiser": 1}, distance=3, beside={"naval-base": 1})
        assert scores(rules, Force({"destroyer": 1}, reserves=fleet), "hulk") == near(5 / 6)

    def test_kamikaze_strike_once_on_two(self, rules):
        assert answers(rules, Force({"carrier": 1, "kamikaze": 6}), "hulk", rounds=2) == near(
            16 / 6
        )

    def test_jets_intercept_on_two(self, rules):
        jets = Force({"fighter": 1}, has=["jet-power"])
        odds = tk.raid(rules, {"bomber": 1}, jets, mission="bombing")
        assert [odds.attacker_loss["IPC"], odds.defender_loss["IPC"]] == near([12 / 3, 10 / 6])

    def test_convoy_dice_count_up_to_three(self, rules):
        raiders = {"submarine": 1, "destroyer": 1, "carrier": 1}
        odds = tk.raid(rules, raiders, mission="convoy", counters={"territory-value": 9})
        assert odds.mean_damage == near(3)

    def test_china_buys_artillery_while_the_burma_road_is_open(self, rules):
        turns = {"1+": {"rest": ["artillery"]}, 2: {"objectives": {"burma-road": 1}}}
        assert army(run(rules, 2, china=turns), "china", "artillery") == [0, 6]

    def test_objectives_pay_each_or_once(self, rules):
        met = {"1+": {"objectives": {"spread-of-communism": 2, "berlin": 1}}}
        assert income(run(rules, 2, ussr=met), "ussr") == [37 + 6 + 10, 37 + 6]


def test_china_in_anniversary_gets_infantry_for_its_land():
    turns = {2: {"counters": {"chinese-territories": 3}}}
    assert army(run(tk.load(ANNIVERSARY), 2, china=turns), "china", "infantry") == [
        4 + 3,
        4 + 3 + 1,
    ]


@pytest.mark.parametrize(
    ("rules", "tech", "units", "attack", "defence"),
    [
        (CLASSIC, "jet-power", {"fighter": 1}, 3, 5),
        (CLASSIC, "super-submarines", {"submarine": 1}, 3, 2),
        (CLASSIC, "heavy-bombers", {"bomber": 1}, 12, 1),
        (REVISED, "jet-power", {"fighter": 1}, 3, 5),
        (REVISED, "super-submarines", {"submarine": 1}, 3, 2),
        (REVISED, "heavy-bombers", {"bomber": 1}, 8, 1),
        (ANNIVERSARY, "advanced-artillery", {"infantry": 3, "artillery": 1}, 7, 8),
        (ANNIVERSARY, "jet-power", {"fighter": 1}, 4, 4),
        (ANNIVERSARY, "super-submarines", {"submarine": 1}, 3, 1),
        (ANNIVERSARY, "heavy-bombers", {"bomber": 1}, 8, 1),
        (GLOBAL, "advanced-artillery", {"mechanized-infantry": 3, "artillery": 1}, 7, 8),
        (GLOBAL, "mechanized-infantry", {"mechanized-infantry": 2, "tank": 1}, 6, 7),
        (GLOBAL, "jet-power", {"fighter": 1}, 4, 4),
        (GLOBAL, "heavy-bombers", {"bomber": 1}, 6 * 8 / 9, 1),
    ],
    indirect=["rules"],
)
def test_techs_in_battle(rules, tech, units, attack, defence):
    force = Force(units, has=[tech])
    pips = [
        6 * measure(rules, force, "hulk" if "submarine" in units else "dummy")
        for measure in (scores, answers)
    ]
    assert pips == near([attack, defence])


@by_edition(3 * 3.5, 2 * 3.5, 2 * 3.5, 2 * 3.5, 161 / 36 + 2)
def test_heavy_bombers_in_a_raid(rules, expected):
    counters = dict.fromkeys(rules.get("counters").keys() & {"territory-value"}, 12)
    heavy = Force({"bomber": 1}, has=["heavy-bombers"])
    assert tk.raid(rules, heavy, mission="bombing", counters=counters).mean_damage == near(expected)


@by_edition((1, 3), (1, 3), (2, 3), (2, 3), (2, 4))
def test_rockets_from_two_launchers(rules, expected):
    strikes, reach = expected
    launchers = Force({"air-base" if reach == 4 else "aa-gun": 2}, has=["rockets"])
    odds = tk.raid(rules, launchers, mission="rockets", distance=reach)
    assert odds.mean_damage == near(strikes * 3.5)
    assert rules.get("missions.rockets.range") == reach


@by_edition(6, 6, 6, 6, 5)
def test_long_range_fighters(rules, expected):
    def hits(distance):
        wing = reserve({"fighter": 1}, distance=distance)
        return scores(rules, Force({"tank": 1}, has=["long-range-aircraft"], reserves=wing))

    assert [hits(expected), hits(expected + 1)] == near([1, 1 / 2])


def test_revised_techs_of_its_own():
    rules = tk.load(REVISED)
    landing = Force({"infantry": 1}, has=["combined-bombardment"], bombard={"destroyer": 1})
    assert scores(rules, landing) == near((1 + 3) / 6)
    jets = Force({"fighter": 1, "bomber": 1}, has=["jet-power"])
    assert tk.battle(rules, jets, {"aa-gun": 1}).attacker_loss["IPC"] == near(15 / 6)


def test_industrial_technology_takes_one_off_every_price():
    rules = tk.load(CLASSIC)
    units = ("infantry", "battleship")
    assert [price(rules, "us", u, has=["industrial-technology"])["IPC"] for u in units] == [2, 23]


@pytest.mark.parametrize(
    ("rules", "prices"),
    [(ANNIVERSARY, [17, 11, 10, 7, 6, 5]), (GLOBAL, [17, 13, 9, 7, 6, 5])],
    indirect=["rules"],
)
def test_improved_shipyards(rules, prices):
    ships = ("battleship", "carrier", "cruiser", "destroyer", "transport", "submarine")
    assert [price(rules, "us", ship, has=["improved-shipyards"])["IPC"] for ship in ships] == prices


@pytest.mark.parametrize(
    ("rules", "target", "carriers"),
    [(ANNIVERSARY, "aa-gun", {"bomber": 2}), (GLOBAL, "major-complex", {"air-base": 1})],
    indirect=["rules"],
)
def test_the_later_charts(rules, target, carriers):
    ready = Force({target: 1}, has=["radar", "increased-factory-production"])
    odds = tk.raid(rules, {"bomber": 1}, ready, mission="bombing")
    assert odds.attacker_loss["IPC"] == near(12 * 2 / 6)
    assert odds.victim_cost["IPC"] == near(odds.mean_damage / 2)

    drop = reserve({"infantry": 3}, distance=3, route="airdrop", beside=carriers)
    assert scores(rules, Force({"tank": 1}, has=["paratroopers"], reserves=drop)) == near(5 / 6)

    bonds = run(rules.edit({"nations.us.has": ["war-bonds"]}), 1)
    assert income(bonds, "us", source="war-bonds") == near([3.5])


def test_anniversary_infantry_rides_with_tanks():
    column = reserve({"infantry": 2, "tank": 1}, distance=2)
    force = Force({"fighter": 1}, has=["mechanized-infantry"], reserves=column)
    assert scores(tk.load(ANNIVERSARY), force) == near((3 + 1 + 3) / 6)


# With one die a round, a named tech is the 3.5th of six random ones on average, each taking six
# rounds. Kept tokens are paid for once for each success, and lost dice every round.
@by_edition((21, 105), (6, 30), (21, 17.5), (21, 17.5), (21, 105))
def test_research_system(rules, expected):
    odds = tk.research(rules.edit({"research.enabled": True}), "heavy-bombers")
    assert (odds.mean_rounds, odds.mean_cost["IPC"]) == near(expected)


@by_edition((True, 6), (True, 6), (True, 12), (False, 12), (False, 12))
def test_whether_research_is_on_and_how_many_techs_there_are(rules, expected):
    assert (rules.get("research.enabled"), len(rules.get("techs"))) == expected


def test_the_published_odds_of_the_revised_ukraine_opening():
    assert tk.answers(tk.load(REVISED))["battles.ukraine.attacker_wins"] == pytest.approx(
        0.9636, abs=5e-5
    )


def test_revised_submarines_fire_before_a_first_strike_sinks_them():
    odds = tk.battle(tk.load(REVISED), {"submarine": 1, "destroyer": 1}, {"submarine": 1}, rounds=1)
    assert odds.attacker_loss["IPC"] == pytest.approx(8 / 3)


def test_a_variant_that_never_knew_that_rule_may_drop_the_step_that_it_names(tmp_path):
    (path := tmp_path / "variant.yaml").write_text(
        "{extends: revised, combat: {steps: {surprise: null}},"
        " units: {submarine: {effects: {surprise: null}}}}"
    )
    assert "last-shot" not in tk.load(path).get("units.submarine.effects")
