from tests.rules.sample import GAME, RULES, with_effect
from toolkit.rules.internal import game_of
from toolkit.rules.state.nation import allies
from toolkit.rules.state.start import held, starting_state
from toolkit.rules.state.unit_stats import value_of


def test_a_nation_holds_its_own_unless_a_list_says_exactly_what():
    assert held(GAME, "red") == {"thrift": 1, "armour": 1}
    assert held(GAME, "red", []) == {}
    assert held(GAME, "red", ["armour-2"]) == {"armour": 2}


def test_a_tech_brings_what_it_grants_unless_switched_off():
    assert held(GAME, None, ["jets"]) == {"jets": 1, "armour": 3}
    assert held(game_of(RULES.edit({"techs.jets.enabled": False})), None, ["jets"]) == {}


def test_a_general_rule_grants_only_to_a_starting_position():
    game = game_of(with_effect({"grant": "jets", "when": {"nation": "blue"}}))
    assert held(game, "blue") == {"jets": 1, "armour": 3}
    assert "jets" not in held(game, "red")
    assert held(game, "blue", []) == {}


def test_a_grant_comes_in_its_round():
    game = game_of(with_effect({"grant": "thrift", "when": {"from_round": 3}}))
    assert (held(game, "blue"), starting_state(game, "blue", game_round=3).held) == (
        {},
        {"thrift": 1},
    )
    assert starting_state(game, "red", [], game_round=4).abroad.highest == {"thrift": 1}


def test_a_profile_has_the_nations_values_and_its_effects():
    gun = starting_state(GAME, "red").unit("gun")
    assert (gun.stats["attack"], gun.price) == (3, {"gold": 6, "oil": 1})
    assert value_of(GAME, gun.cost) == (6 + 2 * 1) / 2
    assert starting_state(GAME, "blue").unit("foot").stats["attack"] == 2


def test_set_comes_before_add_and_add_before_multiply_whatever_their_order():
    effects = {
        "a": {"multiply": "foot", "attack": 2},
        "b": {"add": "foot", "attack": 1, "move": -5},
        "c": {"set": "foot", "attack": 4},
    }
    game = game_of(RULES.edit({"rules.odd": {"effects": effects}}))
    stats = starting_state(game, None).unit("foot").stats
    assert (stats["attack"], stats["move"]) == (10, 0)


def test_what_can_be_bought():
    assert starting_state(GAME, "red").buildable() == ["foot", "gun"]
    narrow = game_of(RULES.edit({"nations.red.builds": ["gun"]}))
    assert starting_state(narrow, "red", ["jets"]).buildable() == ["gun", "Me 1.5"]


def test_allies_share_a_named_team():
    assert allies(GAME, "red") == ["blue"]
    assert (
        allies(game_of(RULES.edit({"nations.red.team": "", "nations.blue.team": ""})), "red") == []
    )
