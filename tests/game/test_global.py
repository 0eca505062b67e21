"""Politics, neutrals, objectives and China, on the real maps."""

import pytest

import toolkit as tk
from tests.game.scenes import ANNIVERSARY, GLOBAL, Scene, sure


def in_round(number, nation, **more):
    scene = Scene(tk.load(GLOBAL), nation, **more)
    scene.position.round = number
    return scene.end_turn().begin(nation)


@pytest.mark.parametrize(
    ("nation", "unit", "path", "war_comes"),
    [
        ("germany", "infantry", "poland baltic-states", 3),
        ("japan", "infantry", "kwangsi kwangtung", 3),
        ("ussr", "infantry", "amur manchuria", 4),
    ],
)
def test_a_truce_bars_each_other_s_land_until_its_round(nation, unit, path, war_comes):
    assert not in_round(war_comes - 1, nation).may_move(unit, path, "there is a truce")
    assert in_round(war_comes, nation).may_move(unit, path)


def test_the_fall_of_london_brings_the_soviets_and_the_americans_in():
    scene = Scene(tk.load(GLOBAL), "ussr", held={"united-kingdom": "germany"})
    assert scene.position.truces == ["pacific-peace", "siberian-pact"]


def test_powers_at_peace_ignore_each_other_s_ships():
    scene = Scene(tk.load(GLOBAL), "japan").move("cruiser", "sz-20 sz-35").fight()
    assert scene.at("sz-35") == "cruiser destroyer submarine"


def test_the_us_keeps_to_itself_and_has_small_factories_until_it_is_at_war():
    for scene, is_at_war in ((in_round(2, "us"), False), (in_round(3, "us"), True)):
        scene.buy("infantry " * 10)
        assert scene.may_move("cruiser", "sz-101 sz-106", "may not enter") == is_at_war
        assert (
            scene.fight().may_move("infantry", "eastern-united-states quebec", "may not enter")
            == is_at_war
        )
        assert scene.may_place("infantry " * 10, "eastern-united-states", "only 3") == is_at_war


def test_a_friendly_neutral_joins_with_its_infantry_by_a_non_combat_move():
    scene = Scene(tk.load(GLOBAL))
    assert not scene.may_move("infantry", "romania bulgaria", "it is friendly")
    scene.fight()
    assert not scene.may_move("infantry", "romania yugoslavia", "hostile land")
    scene.move("infantry", "romania bulgaria")
    assert (scene.holder("bulgaria"), scene.at("bulgaria", "germany")) == (
        "germany",
        ("infantry " * 5).strip(),
    )


@pytest.mark.parametrize(
    ("path", "spain_leans"), [("romania yugoslavia", None), ("norway sweden", "Allies")]
)
def test_an_attack_on_a_strict_neutral_turns_the_others(path, spain_leans):
    scene = Scene(tk.load(GLOBAL), edits=sure()).move("infantry", path)
    assert scene.position.leans.get(scene.atlas.space["spain"]) == spain_leans


def test_india_s_new_units_are_british():
    scene = Scene(tk.load(GLOBAL), "uk-pacific").buy("tank").place("tank", "india")
    assert (scene.cash("uk-pacific"), scene.at("india", "uk").count("tank")) == (17 - 6, 1)


def test_global_s_china_buys_places_anywhere_and_stays_at_home():
    scene = Scene(tk.load(GLOBAL), "china").buy("infantry infantry artillery")
    assert scene.may_place("infantry infantry artillery", "yunnan")
    scene.begin("china").fight()
    assert not scene.may_move("infantry", "yunnan shan-state", "may not enter")
    assert scene.may_move("infantry", "yunnan burma")
    cut_off = Scene(tk.load(GLOBAL), "china", held={"burma": "japan"})
    assert not cut_off.may(cut_off.buy, "artillery", why="may not build")


def test_anniversary_s_china_recruits_by_its_land_and_not_where_it_has_three():
    scene = Scene(tk.load(ANNIVERSARY), "china", sikang="china: infantry infantry infantry")
    assert len(scene.position.waiting[scene.position.nation]) == 7 // 2
    assert not scene.may_place("infantry", "sikang", "needs a factory")
    assert scene.may_place("infantry infantry infantry", "yunnan")
    smaller = Scene(tk.load(ANNIVERSARY), "china", held={"fukien": "japan", "suiyuan": "japan"})
    assert len(smaller.position.waiting[smaller.position.nation]) == 5 // 2


@pytest.mark.parametrize(
    ("edition", "nation", "change", "income"),
    [
        (ANNIVERSARY, "germany", {}, 31 + 5),
        (ANNIVERSARY, "germany", {"held": {"karelia": "italy"}}, 31 + 5 + 5),
        (ANNIVERSARY, "ussr", {}, 30 + 5),
        (ANNIVERSARY, "ussr", {"caucasus": "uk: fighter"}, 30),
        (ANNIVERSARY, "italy", {"sz_13": "uk: submarine"}, 10 + 5),
        (ANNIVERSARY, "italy", {"sz_13": "uk: destroyer"}, 10),
        (GLOBAL, "germany", {}, 30 + 5 + 5),
        (
            GLOBAL,
            "germany",
            {"held": {"novgorod": "germany", "volgograd": "germany"}},
            30 + 4 + 10 + 10,
        ),
        (GLOBAL, "japan", {}, 26 + 10),
        (GLOBAL, "us", {}, 52),
    ],
)
def test_objectives_are_judged_on_the_map(edition, nation, change, income):
    scene = Scene(tk.load(edition), nation, **change)
    before = scene.cash(nation)
    assert scene.end_turn().cash(nation) - before == income
