import pytest

from tests.game.scenes import ANNIVERSARY, CLASSIC, EDITIONS, GLOBAL, REVISED, SECOND, Scene, sure


@pytest.mark.parametrize("edition", EDITIONS)
def test_range_is_one_allowance_for_both_moves(edition):
    scene = Scene(edition, edits=sure("fighter"), home="germany: fighter", gap="uk: infantry")
    scene.move("fighter", "home front gap").fight()
    assert not scene.may_move("fighter", "gap front home ally", "2 of its move left")
    assert scene.may_move("fighter", "gap front home")


@pytest.mark.parametrize("edition", EDITIONS)
def test_an_attack_needs_a_place_to_land_and_an_island_counts_apart_from_its_zone(edition):
    scene = Scene(edition, isle="germany: fighter", gap="uk: infantry", cape="uk: infantry")
    assert not scene.may_move("fighter", "isle s3 s2 cape", "nowhere to land")
    assert scene.may_move("fighter", "isle s3 s2 gap")


def test_land_taken_in_this_turn_is_no_airfield():
    scene = Scene(REVISED, front="germany: tank", home="germany: fighter fighter")
    scene.move("tank", "front gap deep").fight()
    assert not scene.may_move("fighter", "home front gap deep", "nowhere to land")
    assert scene.move("fighter", "home front gap").end_moves().at("gap") == ""


def test_a_carrier_that_can_come_counts_for_as_many_as_it_has_room():
    units = {"isle": "germany: fighter fighter fighter bomber", "cape": "uk: infantry"}
    scene = Scene(REVISED, s1="germany: carrier", **units)
    assert scene.may_move("fighter fighter", "isle s3 s2 cape")
    assert not scene.may_move("fighter", "isle s3 s2 cape", "nowhere to land")
    scene.fight().move("carrier", "s1 s2").move("bomber", "isle s3 s2").end_moves()
    assert "bomber" not in scene.at("s2")


def test_a_fighter_lands_on_an_ally_s_carrier():
    scene = Scene(REVISED, home="germany: fighter fighter", s3="japan: carrier fighter").fight()
    scene.move("fighter fighter", "home s1 s2 s3").end_moves()
    assert (scene.at("s3", "germany"), scene.at("s3", "japan")) == ("fighter", "carrier fighter")


def test_a_damaged_carrier_takes_no_aircraft_in_global():
    def landed(hits):
        scene = Scene(GLOBAL, home="germany: fighter", s1="germany: carrier").fight()
        scene.pieces("s1")[0].hits = hits
        return scene.move("fighter", "home s1").end_moves().at("s1")

    assert (landed(0), landed(1)) == ("carrier fighter", "carrier")


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize(("zone", "shore"), [("s3", "isle"), ("s1", "home"), ("s4", None)])
def test_where_a_defending_fighter_goes_when_its_carrier_sinks(edition, zone, shore):
    units = {zone: "germany: carrier fighter; uk: submarine submarine"}
    scene = Scene(edition, "uk", edits=sure("submarine"), **units).fight()
    is_saved = shore == "isle" or (shore and edition != CLASSIC)
    assert scene.at(zone, "germany") == ""
    assert [key for key in ("isle", "home") if scene.at(key)] == ([shore] if is_saved else [])


@pytest.mark.parametrize(
    ("edition", "in_combat", "after_it"),
    [
        (CLASSIC, True, False),
        (REVISED, True, True),
        *((e, False, False) for e in (ANNIVERSARY, SECOND, GLOBAL)),
    ],
)
def test_when_guns_fire_at_passing_aircraft(edition, in_combat, after_it):
    def scene():
        return Scene(edition, edits=sure("aa-gun"), front="germany: bomber", gap="uk: aa-gun")

    assert (scene().move("bomber", "front gap s2").at("s2") == "") == in_combat
    assert (scene().fight().move("bomber", "front gap s2").at("s2") == "") == after_it


def test_a_pause_over_the_guns_does_not_dodge_them():
    scene = Scene(REVISED, edits=sure("aa-gun"), front="germany: bomber", gap="uk: aa-gun")
    assert scene.move("bomber", "front gap").move("bomber", "gap s2").at("s2") == ""


def test_a_working_air_base_adds_a_space():
    path = "home s1 s2 s3 s4"
    assert not Scene(GLOBAL, home="germany: fighter").may_move(
        "fighter", "home s1 s2 cape s2", "nowhere"
    )
    assert not Scene(GLOBAL, home="germany: fighter").may_move("fighter", path, "nowhere")
    based = Scene(GLOBAL, home="germany: fighter air-base", s4="germany: carrier").fight()
    assert based.may_move("fighter", f"{path} s3")


def test_a_range_that_depends_on_starting_at_sea_is_not_shared_with_aircraft_on_land():
    far = {"add": "fighter", "move": 2, "when": {"domain": "sea"}}
    units = {"home": "germany: fighter", "s1": "germany: carrier fighter"}
    scene = Scene(REVISED, edits={"rules.catapults": {"effects": {"far": far}}}, **units)
    assert [scene.pieces(space, "fighter")[0].reach for space in units] == [4, 6]
