import pytest

from tests.game.scenes import ANNIVERSARY, CLASSIC, GLOBAL, REVISED, Scene, sure
from toolkit.game.orders import LaunchOrder, RepairOrder, TurnPhase

FIVES = {"missions.bombing.faces": [5], "missions.rockets.faces": [5]}


def raided(edition, target="industrial-complex", **more):
    units = {"front": "germany: bomber bomber", "gap": f"uk: {target} infantry"}
    scene = Scene(edition, edits=sure() | FIVES | more, **units)
    return scene.move("bomber bomber", "front gap", mission="bombing").fight()


def test_in_classic_a_raid_takes_cash_and_in_revised_each_bomber_at_most_the_income():
    assert (raided(CLASSIC).cash("uk"), raided(REVISED).cash("uk")) == (50 - 10, 50 - 2 * 2)
    assert raided(CLASSIC, **{"nations.uk.cash.IPC": 7}).cash("uk") == 0


def test_later_damage_stays_up_to_twice_the_income_and_cuts_output_until_repaired():
    scene = raided(ANNIVERSARY)
    (factory,) = scene.pieces("gap", "industrial-complex")
    assert (factory.damage, scene.cash("uk"), scene.at("gap", "uk")) == (
        4,
        50,
        "industrial-complex infantry",
    )
    scene.end_turn().begin("uk", TurnPhase.PURCHASE)
    assert not scene.may(scene.match.give, RepairOrder(factory.number, 5), why="has 4 damage")
    scene.match.give(RepairOrder(factory.number, 3))
    scene.buy("infantry infantry")
    assert scene.cash("uk") == 50 - 3 - 6
    assert not scene.may_place("infantry infantry", "gap", "only 1 units")
    assert scene.may_place("infantry", "gap")


@pytest.mark.parametrize(("target", "damage"), [("major-complex", 14), ("air-base", 6)])
def test_in_global_each_facility_has_its_own_limit(target, damage):
    assert raided(GLOBAL, target).pieces("gap", target)[0].damage == damage


def test_guns_fire_at_raiders_first_and_a_raid_needs_a_target():
    units = {"front": "germany: bomber tank", "gap": "uk: aa-gun industrial-complex"}
    scene = Scene(CLASSIC, edits=sure("aa-gun"), **units)
    assert not scene.may_move("tank", "front gap", "only aircraft", mission="bombing")
    assert not scene.may_move("bomber", "front home", "no such target", mission="bombing")
    assert not scene.may_move(
        "bomber", "front gap", "no kind of raid that is flown", mission="rockets"
    )
    scene.move("bomber", "front gap", mission="bombing").fight()
    assert (scene.at("gap", "germany"), scene.cash("uk")) == ("", 50)


@pytest.mark.parametrize("edition", [CLASSIC, REVISED, "breakthrough-chart", "advanced-weapons"])
def test_rockets_reach_three_spaces_once_a_turn_or_once_a_target(edition):
    units = {"home": "germany: aa-gun", "front": "germany: aa-gun"}
    units |= {"gap": "uk: industrial-complex", "seat": "uk: industrial-complex"}

    def may_launch(scene, start, target, why=""):
        order = LaunchOrder(
            scene.pieces(start)[0].number, "rockets", scene.pieces(target)[0].number
        )
        return scene.may(scene.match.give, order, why=why)

    assert not may_launch(Scene(edition, **units), "front", "gap", "cannot launch")
    scene = Scene(edition, edits=FIVES | {"nations.germany.has": "rockets"}, **units)
    assert not may_launch(scene, "home", "seat", "out of range")
    assert may_launch(scene, "front", "seat")
    assert scene.cash("uk") == 45
    assert not may_launch(scene, "front", "gap", "one strike a turn")
    assert may_launch(scene, "home", "gap", "only 1 may") == (
        edition in (REVISED, "breakthrough-chart")
    )


@pytest.mark.parametrize(
    ("raiders", "lost"), [("submarine", 2), ("submarine " * 3, 4), ("transport", 0)]
)
def test_convoy_raids_take_at_most_what_the_shore_pays(raiders, lost):
    edits = {"missions.convoy.faces": [1], "territories.s1.convoy": True, "objectives": None}
    scene = Scene(
        GLOBAL,
        edits=edits | {"nations.china.effects": None},
        s1=f"uk: {raiders}",
        s2="uk: submarine",
    )
    assert scene.end_turn().cash("germany") == 50 + 9 - lost
