import pytest

from tests.game.scenes import ANNIVERSARY, CLASSIC, EDITIONS, GLOBAL, REVISED, SECOND, Scene, sure
from toolkit.game.orders import BattleOrders


def test_allies_defend_together_and_attack_apart():
    units = {
        "gap": "uk: tank; us: infantry",
        "front": "germany: infantry; japan: infantry infantry",
    }
    scene = Scene(REVISED, "uk", edits=sure("tank"), **units)
    assert not scene.may_move("tank infantry", "gap front", "only its own units")
    scene.move("tank", "gap front").fight()
    assert (scene.at("front"), scene.holder("front")) == ("tank", "uk")


def test_only_a_land_unit_takes_a_territory_with_what_cannot_fight():
    units = {"front": "germany: tank fighter", "gap": "uk: infantry aa-gun industrial-complex"}
    by_air = Scene(REVISED, edits=sure("fighter"), **units).move("fighter", "front gap").fight()
    assert (by_air.holder("gap"), by_air.at("gap", "uk")) == ("uk", "aa-gun industrial-complex")
    by_land = Scene(REVISED, edits=sure("tank"), **units).move("tank", "front gap").fight()
    assert by_land.at("gap", "germany") == "aa-gun industrial-complex tank"


def strafe(edition, **units):
    """The attacker leaves after one round, in which the defender's second infantry survives."""
    edits = sure("fighter")
    scene = Scene(edition, edits=edits, **units)
    scene.commander.retreats = True
    return scene


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_retreat_goes_where_an_attacker_came_from(edition):
    units = {"front": "germany: tank", "deep": "germany: fighter", "gap": "uk: infantry infantry"}
    scene = strafe(edition, held={"deep": "germany"}, **units)
    scene.move("tank", "front gap").move("fighter", "deep gap").fight()
    assert scene.commander.offered == [["front", "deep"] if edition == CLASSIC else ["front"]]
    assert (scene.at("front"), scene.at("gap")) == ("tank", "fighter infantry")


@pytest.mark.parametrize(
    ("edition", "back_at_the_front", "defenders_left"),
    [
        (CLASSIC, "", ""),
        (REVISED, "", "infantry"),
        *((e, "tank", "infantry") for e in (ANNIVERSARY, SECOND, GLOBAL)),
    ],
)
def test_who_retreats_from_a_landing(edition, back_at_the_front, defenders_left):
    units = {"front": "germany: tank fighter", "s2": "germany: transport infantry"}
    scene = strafe(edition, gap="uk: infantry infantry", **units)
    scene.move("tank fighter", "front gap").move("infantry", "s2 gap").fight()
    assert (scene.at("front"), scene.at("gap", "uk")) == (back_at_the_front, defenders_left)
    assert "infantry" in scene.at("gap", "germany")


def test_a_fleet_that_retreats_keeps_its_troops_aboard():
    units = {
        "s1": "germany: transport infantry",
        "home": "germany: fighter",
        "s2": "uk: destroyer destroyer",
    }
    scene = strafe(ANNIVERSARY, **units)
    scene.move("transport", "s1 s2").move("fighter", "home s1 s2").move(
        "infantry", "s2 gap"
    ).fight()
    assert (scene.at("s1"), scene.holder("gap")) == ("infantry transport", "uk")


@pytest.mark.parametrize(("escort", "holder"), [("", "germany"), ("uk: destroyer", "uk")])
def test_ships_bombard_unless_they_had_to_fight(escort, holder):
    units = {"s1": "germany: battleship transport infantry", "gap": "uk: infantry"}
    scene = Scene(REVISED, edits=sure("battleship"), **units, **({"s2": escort} if escort else {}))
    scene.move("battleship transport", "s1 s2").move("infantry", "s2 gap").fight()
    assert scene.holder("gap") == holder


@pytest.mark.parametrize("engage", [True, False])
def test_ships_that_can_be_sailed_past_are_fought_by_choice(engage):
    scene = Scene(ANNIVERSARY, edits=sure("destroyer"), s1="germany: destroyer", s2="uk: submarine")
    scene.commander.orders = BattleOrders(engage=engage)
    assert scene.move("destroyer", "s1 s2").fight().at("s2", "uk") == (
        "" if engage else "submarine"
    )


@pytest.mark.parametrize(("edition", "zone"), [(CLASSIC, "s3"), (REVISED, "s2")])
def test_a_submarine_withdraws_in_classic_and_later_submerges(edition, zone):
    edits = sure("battleship", late={"dice": "all", "count": 0, "when": {"until_battle_round": 1}})
    scene = Scene(edition, edits=edits, s1="germany: battleship carrier", s2="uk: submarine")
    scene.commander.orders = BattleOrders(submerge=True)
    assert scene.move("battleship", "s1 s2").fight().at(zone, "uk") == "submarine"


@pytest.mark.parametrize(("edition", "hits"), [(REVISED, 0), (ANNIVERSARY, 0), (GLOBAL, 1)])
def test_a_battleship_heals_by_itself_or_in_port(edition, hits):
    units = {"s1": "germany: battleship", "s2": "uk: destroyer"}
    scene = (
        Scene(edition, edits=sure("battleship", "destroyer"), **units)
        .move("battleship", "s1 s2")
        .fight()
    )
    (ship,) = scene.pieces("s2")
    assert ship.hits == hits
    scene.end_turn().begin("germany")
    assert ship.hits == hits
    if edition == GLOBAL:
        scene.add("home", "japan: naval-base")
        scene.move("battleship", "s2 s1").end_turn().begin("germany")
        assert ship.hits == 0


def test_three_aircraft_scramble_from_a_working_base_and_go_home():
    def left_at_sea(damage):
        units = {"gap": "uk: air-base fighter fighter fighter fighter", "s2": "uk: transport"}
        edits = sure("fighter") | {"combat.sea_rounds": 1}
        scene = Scene(GLOBAL, edits=edits, s1="germany:" + " destroyer" * 5, **units)
        scene.pieces("gap", "air-base")[0].damage = damage
        scene.move("destroyer " * 5, "s1 s2").fight()
        assert scene.at("gap") == "air-base" + " fighter" * 4
        return len(scene.at("s2", "germany").split())

    assert (left_at_sea(0), left_at_sea(3)) == (2, 5)


def test_a_scramble_opposes_a_landing_and_flies_on_if_its_base_falls():
    units = {
        "gap": "uk: air-base fighter",
        "s1": "germany: transport infantry",
        "front": "germany: tank",
    }
    scene = Scene(GLOBAL, edits=sure("fighter"), **units)
    scene.move("transport", "s1 s2").move("infantry", "s2 cape").move("tank", "front gap").fight()
    assert (scene.at("s2"), scene.holder("cape")) == ("", "uk")
    assert (scene.holder("gap"), scene.at("deep")) == ("germany", "fighter")
