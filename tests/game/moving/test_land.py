import pytest

from tests.game.scenes import ANNIVERSARY, CLASSIC, EDITIONS, GLOBAL, REVISED, SECOND, Scene, sure
from toolkit.game.orders import MoveOrder


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_tank_takes_one_empty_territory_and_moves_on(edition):
    scene = Scene(edition, front="germany: tank infantry")
    assert not scene.may_move("infantry", "front gap deep", "must stop")
    assert not scene.may_move("tank", "front gap deep seat", "2 of its move left")
    assert scene.may_move("tank", "front gap deep")
    assert (scene.holder("gap"), scene.holder("deep")) == ("germany", "germany")


@pytest.mark.parametrize("edition", EDITIONS)
def test_nothing_blitzes_past_a_defender(edition):
    scene = Scene(edition, front="germany: tank", gap="uk: infantry")
    assert not scene.may_move("tank", "front gap deep", "must stop")
    scene.move("tank", "front gap")
    assert not scene.may_move("tank", "gap deep", "finished its move")


@pytest.mark.parametrize("edition", EDITIONS[:4])
@pytest.mark.parametrize("unit", ["aa-gun", "industrial-complex"])
def test_only_classic_blitzes_past_a_lone_gun_or_factory(edition, unit):
    scene = Scene(edition, front="germany: tank", gap=f"uk: {unit}")
    assert scene.may_move("tank", "front gap deep", "must stop") == (edition == CLASSIC)
    assert scene.at("gap", "germany") == (unit if edition == CLASSIC else "")


def test_mechanized_infantry_blitzes_one_to_a_tank_or_with_its_tech():
    units = "germany: tank mechanized-infantry mechanized-infantry"
    scene = Scene(GLOBAL, front=units)
    assert not scene.may_move("mechanized-infantry", "front gap deep", "must stop")
    assert not scene.may_move(units.split(":")[1], "front gap deep", "must stop")
    assert scene.may_move("tank mechanized-infantry", "front gap deep")
    improved = Scene(GLOBAL, edits={"nations.germany.has": "mechanized-infantry"}, front=units)
    assert improved.may_move("mechanized-infantry", "front gap deep")


@pytest.mark.parametrize("edition", EDITIONS)
def test_guns_move_only_after_combat(edition):
    scene = Scene(edition, home="germany: aa-gun")
    assert not scene.may_move("aa-gun", "home front", "makes no combat move")
    assert scene.fight().may_move("aa-gun", "home front")


@pytest.mark.parametrize("edition", EDITIONS)
def test_only_classic_limits_guns_to_one_in_a_territory(edition):
    scene = Scene(edition, home="germany: aa-gun", front="germany: aa-gun").fight()
    assert scene.may_move("aa-gun", "home front", "at most 1") == (edition != CLASSIC)


def test_a_non_combat_move_stays_on_friendly_land():
    scene = Scene(REVISED, front="germany: tank tank").fight()
    assert not scene.may_move("tank", "front gap", "cannot end in hostile land")
    assert not scene.may_move("tank", "front gap front", "cannot cross hostile land")
    assert scene.may_move("tank", "front home ally")


def test_in_classic_a_neutral_costs_three_and_stops_land_units():
    scene = Scene(CLASSIC, front="germany: tank tank")
    assert not scene.may_move("tank", "front neutral deep", "stop when they enter a neutral")
    scene.move("tank", "front neutral").move("tank", "front neutral")
    assert (scene.holder("neutral"), scene.cash("germany")) == ("germany", 47)
    poor = Scene(CLASSIC, edits={"nations.germany.cash.IPC": 2}, front="germany: tank")
    assert not poor.may_move("tank", "front neutral", "costs 3 IPC, but only 2")


def test_in_classic_an_overflight_costs_three_and_takes_the_neutral():
    scene = Scene(CLASSIC, front="germany: bomber", deep="uk: infantry")
    scene.move("bomber", "front neutral deep")
    assert (scene.holder("neutral"), scene.cash("germany")) == ("germany", 47)


@pytest.mark.parametrize("edition", [REVISED, ANNIVERSARY, SECOND])
def test_later_neutrals_are_closed_to_aircraft_too(edition):
    scene = Scene(edition, front="germany: tank bomber")
    assert not scene.may_move("tank", "front neutral", "may not be entered")
    assert not scene.may_move("bomber", "front neutral deep", "may not fly over")
    assert scene.may_move("bomber", "front gap deep")


@pytest.mark.parametrize(
    ("path", "why"),
    [
        ("home gap", "does not touch home"),
        ("home", "two or more spaces"),
        ("home s1 s2", "whole move"),
    ],
)
def test_a_path_must_be_one(path, why):
    assert not Scene(REVISED, home="germany: tank").may_move("tank", path, why)


def test_a_refusal_names_the_round_the_nation_the_phase_and_the_place():
    scene = Scene(REVISED, edits={"territories.gap.impassable": True}, front="germany: tank")
    why = "Round 1, Germany, combat move, gap: it is impassable."
    assert not scene.may_move("tank", "front gap", why)


def test_an_order_moves_only_own_units_that_exist_and_are_there():
    scene = Scene(REVISED, home="japan: tank", front="germany: tank")
    (tank,), path = scene.pieces("front"), (scene.atlas.space["home"], scene.atlas.space["ally"])
    assert not scene.may_move("tank", "home front", "only its own units")
    for pieces, why in (
        ((tank.number,), "is not there"),
        ((999,), "no unit 999"),
        ((), "some units"),
    ):
        assert not scene.may(scene.match.give, MoveOrder(pieces, path), why=why)


def test_units_that_fought_do_not_move_again():
    scene = Scene(REVISED, edits=sure("tank"), front="germany: tank", gap="uk: infantry")
    scene.move("tank", "front gap").fight()
    assert scene.holder("gap") == "germany"
    assert not scene.may_move("tank", "gap front", "finished its move")


def test_infantry_rides_with_a_tank_one_to_one():
    edits = {"nations.germany.has": "mechanized-infantry"}
    scene = Scene(ANNIVERSARY, edits=edits, ally="germany: tank infantry infantry")
    assert not scene.may_move("infantry", "ally home front", "1 of its move left")
    assert not scene.may_move("tank infantry infantry", "ally home front", "1 of its move left")
    assert scene.may_move("tank infantry", "ally home front")


def test_a_bomber_drops_one_infantry():
    units = {"home": "germany: bomber infantry infantry", "deep": "uk: infantry"}
    path, drop = "home front gap deep", {"route": "airdrop"}
    assert not Scene(ANNIVERSARY, **units).may_move("bomber infantry", path, "no rule lets", **drop)
    scene = Scene(ANNIVERSARY, edits={"nations.germany.has": "paratroopers"}, **units)
    assert not scene.may_move("bomber infantry infantry", path, "only 1 can be dropped", **drop)
    assert scene.may_move("bomber infantry", path, **drop)
    assert scene.at("deep", "germany") == "bomber infantry"


def test_an_air_base_drops_two_infantry_three_spaces_away():
    edits = {"nations.germany.has": "paratroopers"}
    scene = Scene(GLOBAL, edits=edits, home="germany: air-base infantry infantry infantry")
    drop = {"route": "airdrop"}
    assert not scene.may_move("infantry", "home front gap deep seat", "too far", **drop)
    assert scene.may_move("infantry infantry", "home front gap deep", **drop)
    assert not scene.may_move("infantry", "home front gap", "only 2 can be dropped", **drop)
