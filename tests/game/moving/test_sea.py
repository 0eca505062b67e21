import pytest

from tests.game.scenes import ANNIVERSARY, CLASSIC, EDITIONS, GLOBAL, REVISED, SECOND, Scene, sure

LATER = ANNIVERSARY, SECOND, GLOBAL


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_canal_needs_its_banks_since_the_turn_began(edition):
    units = {"s1": "germany: battleship", "home": "germany: bomber", "front": "germany: infantry"}
    scene = Scene(edition, **units).move("infantry", "front gap")
    assert scene.holder("gap") == "germany"
    assert not scene.may_move("battleship", "s1 s5", "is shut")
    assert scene.may_move("bomber", "home s1 s5")
    assert Scene(edition, held={"gap": "japan"}, **units).may_move("battleship", "s1 s5")


def test_a_strait_may_be_open_to_submarines():
    edits = {"canals.cut.open_to": ["air", "submarine"]}
    scene = Scene(GLOBAL, edits=edits, s1="germany: submarine destroyer")
    assert not scene.may_move("destroyer", "s1 s5", "is shut")
    assert scene.may_move("submarine", "s1 s5")


@pytest.mark.parametrize(
    ("edition", "fits", "too_much"),
    [
        (CLASSIC, "infantry infantry", "tank infantry"),
        (CLASSIC, "tank", "infantry infantry infantry"),
        *((edition, "tank infantry", "tank tank") for edition in EDITIONS[1:]),
    ],
)
def test_a_transport_s_load(edition, fits, too_much):
    scene = Scene(
        edition, home="germany: tank tank infantry infantry infantry", s1="germany: transport"
    )
    assert not scene.may_move(too_much, "home s1", "no room")
    assert scene.may_move(fits, "home s1")


def test_boarding_and_landing_are_a_unit_s_whole_move():
    scene = Scene(REVISED, front="germany: tank", home="germany: tank", s1="germany: transport")
    scene.move("tank", "home s1").move("transport", "s1 s2")
    assert scene.at("s2") == "tank transport"
    assert not scene.move("tank", "front home").may_move("tank", "home s1", "whole move")
    assert not scene.may_move("tank", "s2 gap deep", "whole move")
    assert not scene.move("tank", "s2 gap").may_move("tank", "gap deep", "finished its move")


def test_a_transport_loads_on_its_way_and_is_finished_once_it_unloads():
    scene = Scene(REVISED, home="germany: infantry infantry", s2="germany: transport")
    scene.fight().move("transport", "s2 s1").move("infantry", "home s1").move("infantry", "s1 home")
    assert not scene.may_move("transport", "s1 s2", "finished its move")
    assert not scene.may_move("infantry", "home s1", "may still load")


@pytest.mark.parametrize("edition", EDITIONS)
def test_unloading_into_two_territories(edition):
    units = {"s2": "germany: transport infantry infantry"}
    attack = Scene(edition, **units).move("infantry", "s2 gap")
    assert not attack.may_move("infantry", "s2 cape", "unloaded already")
    ferry = Scene(edition, held={"gap": "germany", "cape": "germany"}, **units).fight()
    ferry.move("infantry", "s2 gap")
    is_allowed = edition in (CLASSIC, SECOND)
    assert ferry.may_move("infantry", "s2 cape", "unloaded already") == is_allowed


@pytest.mark.parametrize("edition", EDITIONS)
def test_loading_after_a_battle(edition):
    units = {
        "home": "germany: infantry",
        "s2": "germany: battleship transport",
        "s1": "uk: carrier",
    }
    scene = Scene(edition, edits=sure("battleship"), **units)
    scene.move("battleship transport", "s2 s1").fight()
    assert scene.may_move("infantry", "home s1", "may still load") == (edition not in LATER)
    if edition not in LATER:
        assert not scene.may_move("infantry", "s1 home", "finished its move")


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("enemy", ["submarine", "transport", "battleship"])
def test_which_enemy_ships_stop_a_fleet(edition, enemy):
    scene = Scene(edition, s1="germany: carrier", s2=f"uk: {enemy}")
    is_overlooked = edition in LATER and enemy != "battleship"
    assert scene.may_move("carrier", "s1 s2 s3", "enemy ships stop") == is_overlooked


@pytest.mark.parametrize("edition", EDITIONS)
def test_submarines_pass_enemies_unless_a_destroyer_is_there(edition):
    scene = Scene(edition, s1="germany: submarine", s2="uk: battleship")
    assert scene.may_move("submarine", "s1 s2 s3", "enemy ships stop") == (edition != CLASSIC)
    if edition != CLASSIC:
        hunted = Scene(edition, s1="germany: submarine", s2="uk: destroyer")
        assert not hunted.may_move("submarine", "s1 s2 s3", "enemy ships stop")


@pytest.mark.parametrize("edition", EDITIONS)
def test_ending_a_non_combat_move_among_enemies(edition):
    scene = Scene(edition, s1="germany: submarine carrier", s2="uk: battleship").fight()
    assert not scene.may_move("carrier", "s1 s2", "among enemy ships")
    assert scene.may_move("submarine", "s1 s2", "among enemy ships") == (edition in LATER)


@pytest.mark.parametrize("edition", LATER)
def test_a_submarine_stops_an_unescorted_landing_only_in_global(edition):
    units = {"s1": "germany: transport infantry destroyer", "s2": "uk: submarine"}
    scene = Scene(edition, **units).move("transport", "s1 s2")
    assert scene.may_move("infantry", "s2 gap", "needs a warship") == (edition != GLOBAL)
    assert (
        Scene(edition, **units).move("transport destroyer", "s1 s2").may_move("infantry", "s2 gap")
    )


@pytest.mark.parametrize("edition", [CLASSIC, REVISED])
def test_earlier_a_submarine_must_be_fought_and_cargo_sinks_with_its_ship(edition):
    units = {"s1": "germany: transport infantry", "s2": "uk: submarine"}
    scene = Scene(edition, edits=sure("submarine"), **units)
    scene.move("transport", "s1 s2").move("infantry", "s2 gap").fight()
    assert (scene.at("s2"), scene.at("gap"), scene.holder("gap")) == ("submarine", "", "uk")


def test_nothing_boards_or_lands_peacefully_in_a_hostile_zone():
    units = {"home": "germany: infantry", "s1": "germany: transport tank; uk: destroyer"}
    scene = Scene(ANNIVERSARY, **units)
    assert not scene.may_move("infantry", "home s1", "among enemy ships")
    assert not scene.may_move("tank", "s1 home", "only to attack")
    assert scene.may_move("transport", "s1 s2")


def test_an_ally_s_units_board_sail_and_land_in_three_turns():
    scene = Scene(REVISED, home="germany: infantry", s1="japan: transport").move(
        "infantry", "home s1"
    )
    assert not scene.may_move("infantry", "s1 home", "land in a later turn")
    assert not scene.may_move("transport", "s1 s2", "only its own units")
    scene.end_turn().begin("japan").move("transport", "s1 s2")
    assert not scene.may_move("infantry", "s2 gap", "only its own units")
    assert scene.end_turn().begin("germany").may_move("infantry", "s2 gap")


def test_a_carrier_takes_an_ally_s_fighter_along():
    scene = Scene(REVISED, s1="germany: carrier; japan: fighter").move("carrier", "s1 s2 s3")
    assert scene.at("s3") == "carrier fighter"


def test_ships_stay_at_sea_and_troops_off_it():
    scene = Scene(REVISED, s1="germany: battleship", home="germany: infantry")
    assert not scene.may_move("battleship", "s1 home", "stay at sea")
    assert not scene.may_move("infantry", "home s1", "no room")


def test_a_working_naval_base_adds_a_space():
    def scene(damage):
        found = Scene(GLOBAL, "japan", home="japan: naval-base", s1="germany: cruiser")
        found.pieces("home")[0].damage = damage
        return found.end_turn().begin("germany")

    assert scene(2).may_move("cruiser", "s1 s2 s3 s4")
    assert not scene(3).may_move("cruiser", "s1 s2 s3 s4", "2 of its move left")
