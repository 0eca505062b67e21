"""The house rules move real units."""

import pytest

import toolkit as tk
from tests.game.scenes import Scene, sure
from toolkit.game.orders import JoinOrder, RepairOrder, ResearchOrder, TurnPhase

CHART, WEAPONS, ADVANTAGES = "breakthrough-chart", "advanced-weapons", "national-advantages"


def world(nation, **more):
    return Scene(tk.load(ADVANTAGES), nation, **more)


@pytest.mark.parametrize("rules", [CHART, WEAPONS])
def test_long_range(rules):
    units, path = {"home": "germany: fighter", "deep": "uk: infantry"}, "home front gap deep"
    assert not Scene(rules, **units).may_move("fighter", path, "nowhere to land")
    assert Scene(rules, edits={"nations.germany.has": "long-range-aircraft"}, **units).may_move(
        "fighter", path
    )


@pytest.mark.parametrize(("rules", "works_at_once"), [(CHART, False), (WEAPONS, True)])
def test_a_tech_works_when_the_rules_say(rules, works_at_once):
    scene = Scene(rules, edits={"research.succeeds_on": 1}, home="germany: fighter")
    scene.match.begin(TurnPhase.RESEARCH)
    scene.match.give(ResearchOrder(("long-range-aircraft",)))
    scene.buy("")
    assert scene.pieces("home")[0].reach == (6 if works_at_once else 4)
    assert scene.end_turn().begin("germany").pieces("home")[0].reach == 6


@pytest.mark.parametrize(
    ("guard", "has", "holder"),
    [("aa-gun", "radar", "uk"), ("tank", "radar", "germany"), ("aa-gun", [], "germany")],
)
def test_radar_brings_fighters_from_beside_a_gun(guard, has, holder):
    units = {
        "front": "germany: artillery",
        "gap": "uk: infantry infantry",
        "deep": f"uk: fighter {guard}",
    }
    scene = Scene(CHART, edits=sure("fighter", "artillery") | {"nations.uk.has": has}, **units)
    scene.move("artillery", "front gap").fight()
    assert (scene.holder("gap"), scene.at("deep")) == (holder, " ".join(sorted(["fighter", guard])))


@pytest.mark.parametrize(("has", "holder"), [([], "uk"), (["jet-power"], "germany")])
def test_a_route_may_ask_what_the_enemy_has(has, holder):
    edits = sure("fighter", "artillery") | {"nations.uk.has": "radar", "nations.germany.has": has}
    edits["techs.radar.effects.vectoring.when.enemy_has"] = "not jet-power"
    units = {"front": "germany: artillery", "gap": "uk: infantry infantry"}
    scene = Scene(CHART, edits=edits, deep="uk: fighter aa-gun", **units)
    assert scene.move("artillery", "front gap").fight().holder("gap") == holder


def test_mechanized_infantry_rides_with_tanks_from_the_same_territory():
    units, path = {"seat": "us: tank infantry infantry; uk: tank infantry"}, "seat deep gap"
    assert not Scene(WEAPONS, "uk", **units).may_move("tank infantry", path, "1 of its move left")
    scene = Scene(WEAPONS, "us", **units)
    assert not scene.may_move("tank infantry infantry", path, "1 of its move left")
    assert scene.may_move("tank infantry", path)


def test_a_dreadnaught_is_repaired_in_port_for_two_dice_and_its_move():
    edits = {"nations.germany.has": "dreadnaughts"}
    scene = Scene(
        WEAPONS,
        edits=edits,
        home="germany: industrial-complex",
        s1="germany: battleship",
        s2="germany: battleship",
    )
    (docked,), (at_sea,) = scene.pieces("s1"), scene.pieces("s2")
    docked.hits = at_sea.hits = 1
    scene.end_turn().begin("germany", TurnPhase.PURCHASE)
    cash = scene.cash("germany")
    assert not scene.may(scene.match.give, RepairOrder(at_sea.number), why="repaired here")
    scene.match.give(RepairOrder(docked.number))
    assert (docked.hits, at_sea.hits) == (0, 1)
    assert 2 <= cash - scene.cash("germany") <= 12
    assert not scene.buy("").may_move("battleship", "s1 s2", "finished its move")


@pytest.mark.parametrize(
    ("defenders", "moves_on"), [("", True), ("infantry", True), ("infantry infantry", False)]
)
def test_panzer_blitz(defenders, moves_on):
    edits = sure("tank") | {"advantages.heavy-tanks.enabled": False}
    scene = Scene(ADVANTAGES, edits=edits, home="germany: tank", gap=f"uk: {defenders}")
    scene.move("tank", "home front gap").fight()
    assert not scene.may_move("tank", "gap front home")
    assert scene.may_move("tank", "gap front", "finished its move") == moves_on


def test_the_tokyo_express_carries_one_infantry_on_each_destroyer():
    units = {"home": "japan: infantry infantry tank; germany: infantry", "s1": "japan: destroyer"}
    scene = Scene(ADVANTAGES, "japan", edits={"truces": None}, **units)
    for too_much in ("tank", "infantry infantry"):
        assert not scene.may_move(too_much, "home s1", "no room")
    scene.move("infantry", "home s1").move("destroyer", "s1 s2").move("infantry", "s2 gap").fight()
    assert scene.holder("gap") == "japan"
    german = Scene(ADVANTAGES, home="germany: infantry", s1="germany: destroyer")
    assert not german.may_move("infantry", "home s1", "no room")


def test_the_joint_strike_moves_french_units_in_the_american_turn_once():
    edits = sure("tank") | {"truces": None, "combat.land_rounds": 1}
    scene = Scene(
        ADVANTAGES,
        "france",
        edits=edits,
        gap="france: tank; us: tank",
        front="germany: infantry infantry",
    )
    join, give = JoinOrder(scene.atlas.nation["us"]), scene.match.give
    scene.match.begin(TurnPhase.DECLARE)
    assert not scene.may(give, JoinOrder(scene.atlas.nation["uk"]), why="no rule lets")
    give(join)
    scene.begin("us").move("tank tank", "gap front").fight()
    assert (scene.holder("front"), scene.at("front", "france")) == ("us", "tank")
    assert not scene.end_turn().begin("france").may_move("tank", "front home", "only its own")
    scene.position.joined = {}
    scene.match.begin(TurnPhase.DECLARE)
    assert not scene.may(give, join, why="as often as it may")


def test_strike_cruisers_go_further_past_a_base_with_one_consort_each():
    units, path = {"s1": "italy: cruiser destroyer destroyer"}, "s1 s2 s3 s4"
    assert not Scene(ADVANTAGES, "italy", **units).may_move("cruiser", path, "2 of its move left")
    scene = Scene(ADVANTAGES, "italy", isle="germany: naval-base", **units)
    assert not scene.may_move("destroyer", path, "2 of its move left")
    assert not scene.may_move("cruiser destroyer destroyer", path, "2 of its move left")
    assert scene.may_move("cruiser destroyer", path)


def test_axis_cooperation_lends_one_transport_in_the_mediterranean_after_combat():
    scene = world("germany", southern_italy="germany: infantry", sz_97="italy: transport")
    assert not scene.may_move("transport", "sz-97 sz-95", "only its own")
    scene.fight().move("infantry", "southern-italy sz-97")
    (ship,) = [piece for piece in scene.pieces("sz-97") if piece.cargo]
    scene.move("transport", "sz-97 sz-95").move("infantry", "sz-95 sardinia")
    assert (scene.owner_of(ship), scene.at("sardinia")) == ("italy", "infantry")
    assert not scene.may_move("transport", "sz-97 sz-99", "only its own")
    assert not world("italy").fight().may_move("transport", "sz-114 sz-113", "only its own")


def test_the_foreign_legion_and_free_france():
    scene = world("france", held={"paris": "germany"}, morocco="uk: infantry")
    assert not scene.may(scene.buy, "infantry", why="only 0 are in hand")
    before = scene.cash("us") + scene.cash("uk")
    scene.end_turn()
    assert 2 <= scene.cash("france") == before - scene.cash("us") - scene.cash("uk") <= 12

    legion = world("france", held={"paris": "germany"}, morocco="uk: infantry")
    legion.position.pay(legion.position.nation, "IPC", 20, "test")
    assert not legion.may(legion.buy, "fighter", why="no capital")
    legion.buy("infantry infantry")
    assert not legion.may_place("infantry", "algeria", "no capital")
    assert legion.may_place("infantry", "morocco")
    assert legion.may_place("infantry", "united-kingdom")

    legion.end_turn().begin("france")
    assert legion.at("french-equatorial-africa") == "minor-complex"
    assert legion.buy("fighter").may_place("fighter", "french-equatorial-africa")


@pytest.mark.parametrize(
    ("space", "victim", "recruits"),
    [("shan-state", "infantry", 1), ("shan-state", "tank", 3), ("french-indo-china", "tank", 0)],
)
def test_the_indian_national_army(space, victim, recruits):
    edits = sure("artillery") | {"truces": None}
    scene = world("japan", edits=edits, siam="japan: artillery")
    scene.add(space, f"uk: {victim}")
    scene.move("artillery", f"siam {space}").fight()
    assert scene.at(space, "japan") == "artillery" + " infantry" * recruits


def test_spain_joins_italy_with_its_infantry_in_place_of_the_payment():
    assert world("italy").end_turn().holder("spain") is None
    oil = dict.fromkeys(("iraq", "persia", "northwest-persia"), "italy")
    scene = world(
        "italy", held=oil, edits={"missions.convoy": None, "raids.western-approaches": None}
    )
    scene.end_turn()
    assert (scene.holder("spain"), scene.at("spain", "italy").count("infantry")) == ("italy", 6)
    assert scene.cash("italy") == 10 + (10 + 4 + 2) + 3 * 2


def test_tags_follow_from_the_place_and_the_landing():
    scene = world("us", edits={"truces": None}, sz_19="us: transport infantry")
    for ship in [piece for piece in scene.pieces("sz-19") if scene.owner_of(piece) == "japan"]:
        scene.position.destroy(ship, "test")
    scene.move("infantry", "sz-19 okinawa").fight()
    assert scene.position.fought[-1].tags == ("pacific-island", "amphibious")


def test_italy_takes_back_one_round_in_a_game():
    scene = Scene(
        ADVANTAGES, "italy", edits=sure("infantry"), front="italy: tank", gap="uk: infantry"
    )
    scene.commander.retreats = True
    assert scene.move("tank", "front gap").fight().at("front") == "tank"
    assert scene.end_turn().begin("italy").move("tank", "front gap").fight().at("front") == ""
