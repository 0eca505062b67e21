from tests.widgets.desk import Desk


def test_a_click_on_a_space_opens_it_and_offers_its_battle(desk):
    desk.press("results:map").settle().use("point:map", "west-russia")
    assert desk.has("territories.west-russia.neighbours:add")

    desk.press("map:attack").settle()
    (battle,) = [
        key
        for key in desk.rules.get("battles")
        if key not in desk.bench._session.base.get("battles")
    ]
    # The USSR's forces in Archangel, the Caucasus, Karelia and Russia.
    assert desk.rules.get(f"battles.{battle}.attacker.units.infantry") == 1 + 3 + 4 + 4
    assert dict(desk.rules.get(f"battles.{battle}.defender.units")) == {
        "infantry": 3,
        "artillery": 1,
        "tank": 1,
    }


def test_a_space_with_no_enemy_beside_it_offers_no_battle(desk):
    desk.press("results:map").settle().use("point:map", "novosibirsk")
    assert not desk.has("map:attack")


def test_rules_without_a_map_say_how_to_draw_one():
    desk = Desk("leaders").press("results:map")
    assert "give each its neighbours" in desk.text
    assert desk.press("map:edit").has("territories:add")
