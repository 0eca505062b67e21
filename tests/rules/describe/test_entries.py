import pytest

import toolkit as tk
from tests.rules.sample import GAME, RULES, validated
from toolkit.rules import bundled_ids
from toolkit.rules.describe.entries import describe_effect
from toolkit.rules.describe.needs import (
    needs_in_words,
    truce_in_words,
    turn_in_words,
    victory_in_words,
)
from toolkit.rules.describe.phrases import Words
from toolkit.rules.describe.research import describe_research, tech_terms
from toolkit.rules.model.amounts import READINGS, Formula
from toolkit.rules.model.conditions import RangeTest, When
from toolkit.rules.model.effects.vocabulary import EFFECTS
from toolkit.rules.model.needs import Need
from toolkit.rules.model.research import Level, Research
from toolkit.rules.model.rolls import DieFace
from toolkit.rules.model.techs import Rule, Tech
from toolkit.rules.model.turn import Truce, TurnRules, Victory
from toolkit.rules.references import Names
from toolkit.rules.shapes import members, stat_shape

NAMES = Names(GAME)


def samples(shape):
    """Some different values of a shape."""
    match shape.kind:
        case "ref":
            return ["2", "3"] if shape.ref.kind == "heading" else list(NAMES.of(shape.ref.kind))[:2]
        case "list":
            return [[entry] for entry in samples(shape.parts[0])]
        case "mapping":
            key = "2" if shape.parts[1].node is DieFace else [*samples(shape.parts[0]), "2"][0]
            return [{key: entry} for entry in samples(shape.parts[1])]
        case "either":
            return samples(shape.parts[0])
        case "node":
            return INNER[shape.node]
    return {"number": [2, 3], "flag": [True, False], "text": ["a", "b"]}.get(
        shape.kind, shape.choices
    )


INNER = {
    DieFace: [{"hits": 2}, {"retreats": 1}, {"hits": 2, "at": "gun"}],
    When: [{"from_round": 2}, {"from_round": 3}],
    RangeTest: [{"amount": {"counter": "kills"}, "at_least": bound} for bound in (2, 3)],
    Need: [{"from_round": 2}, {"from_round": 3}],
    Level: [{"points": 2}, {"points": 3}],
}
COMPANIONS = {
    "target": {"prefer": "gun"},
    "transfer": {"from": "red", "to": "red"},
    "research_price": {"factor": 5},
    "research_dice": {"free": 5},
    "confine": {"per_space": 9},
    "choice": {"choice": ["x", "y"]},
}


def assert_told_apart(node, key, tell, given=None):
    fields = members(node)
    data = {name: samples(field.shape)[0] for name, field in fields.items() if field.required}
    values = samples(fields[key].shape if key in fields else stat_shape(node))
    values = [[*value, "z"] for value in values] if key == "choice" else values
    told = {tell(node.model_validate(data | (given or {}) | {key: value})) for value in values}
    assert len(told) == len(values) > 1


@pytest.mark.parametrize(
    ("verb", "key"),
    [
        (verb, key)
        for verb, effect in EFFECTS.items()
        for key in [*members(effect), *["attack"] * bool(stat_shape(effect))]
    ],
)
def test_every_field_of_every_effect_has_wording(verb, key):
    given = COMPANIONS.get(verb, {"attack": 1} if verb == "support" else {})
    assert_told_apart(EFFECTS[verb], key, lambda effect: describe_effect(GAME, effect), given)


@pytest.mark.parametrize("key", members(Need))
def test_every_test_of_a_position_has_wording(key):
    given = {"cities": True, "own_land": True} | ({"absent": "foot"} if key == "whose" else {})
    assert_told_apart(Need, key, lambda need: needs_in_words(Words(GAME), [need]), given)


@pytest.mark.parametrize(
    ("node", "key"),
    [(node, key) for node in (TurnRules, Victory, Truce) for key in members(node) if key != "name"],
)
def test_every_rule_of_a_turn_has_wording(node, key):
    tell = {TurnRules: turn_in_words, Victory: victory_in_words, Truce: truce_in_words}[node]
    given = {"neutrals": "open", "overflight": "always"} if node is TurnRules else {}
    assert_told_apart(node, key, lambda rules: str(tell(Words(GAME), rules)), given)


@pytest.mark.parametrize("key", members(When))
def test_every_condition_has_wording(key):
    assert_told_apart(When, key, Words(GAME).condition)


@pytest.mark.parametrize(
    "key", [key for key in members(Formula) if key not in ("table", "parameter", "game_round")]
)
def test_every_part_of_a_formula_has_wording(key):
    cell = {"table": "bonus", "row": "2", "column": "2"}
    needs = {"row": cell, "column": cell, "sources": {"income": "gold"}}
    given = {} if key in READINGS else needs.get(key, {"counter": "kills"})
    assert_told_apart(Formula, key, Words(GAME).amount, given)


@pytest.mark.parametrize("key", [key for key in members(Tech) if key not in members(Rule)])
def test_every_term_of_a_tech_has_wording(key):
    assert_told_apart(Tech, key, lambda tech: tuple(tech_terms(GAME, tech)))


@pytest.mark.parametrize("key", members(Level))
def test_every_term_of_a_level_has_wording(key):
    assert_told_apart(
        Level, key, lambda level: tuple(tech_terms(GAME, Tech(at_level={"2": level})))
    )


@pytest.mark.parametrize("key", members(Research))
def test_every_setting_of_research_has_wording(key):
    def tell(system):
        game = GAME.model_copy(update={"research": system})
        return tuple(describe_research(game, None if key == "method" else ["dice", "points"]))

    assert_told_apart(Research, key, tell, {"pick": "random"})


@pytest.mark.parametrize(
    ("effect", "sentence"),
    [
        (
            {"set": ["troops", "not foot"], "attack": 4, "when": {"side": "defender"}},
            "When defending, each “troops” unit (but no Foot) has attack 4.",
        ),
        (
            {"add": "gun", "hit_points": 1, "cost": {"gold": -2}},
            "Each Gun gets +1 hit point and costs 2 gold less.",
        ),
        (
            {"dice": "air", "count": 2, "keep": "best", "when": {"until_battle_round": 1}},
            "In round 1 of a battle, each air unit rolls 2 dice and keeps the best.",
        ),
        (
            {"yield": "gold", "amount": {"land_of": "blue", "every": 2, "round": "down"}},
            "Each turn, the holder receives 1 gold for every 2 held territories that blue "
            "started with (rounded down).",
        ),
        (
            {"yield": "gold", "amount": {"table": "bonus", "row": "players", "column": "low"}},
            "Each turn, the holder receives gold equal to the cell of table “bonus” at row "
            "“players” (now 2), column “low”.",
        ),
        (
            {"yield": "gold", "amount": {"parameter": "players", "plus": {"game_round": True}}},
            "Each turn, the holder receives gold equal to the parameter “players”, plus (the "
            "number of the game round).",
        ),
        (
            {"forbid": "armour-2", "when": {"until_round": 2, "has": "not jets"}},
            "In game rounds 1 to 2, if the holder lacks Jets, the holder may not research "
            "Armour level 2.",
        ),
    ],
)
def test_sentences(effect, sentence):
    assert describe_effect(GAME, validated(effect)) == sentence


def test_a_unit_is_described_with_its_abilities_and_follows_an_edit():
    assert RULES.edit({"units.gun.attack": 5}).describe("units.gun") == (
        "A land unit (troops) with attack 5 and move 1. It costs 7 gold and 1 oil for 2. "
        "Each Gun gives +1 attack to one Foot."
    )


@pytest.mark.parametrize("name", bundled_ids())
def test_everything_in_a_bundled_ruleset_can_be_described(name):
    rules = tk.load(name)
    for section in rules.get(()):
        told = rules.describe(section)
        assert told
        assert not {"{", "[", "None"} & {*told, *told.split()}


@pytest.mark.parametrize(
    "effect",
    [
        {"add": [], "defense": 1},
        {"support": "infantry", "from": [], "defense": 3},
        {"fire": "infantry", "step": "main", "value": 6, "at": []},
    ],
)
def test_an_emptied_effect_says_that_it_does_nothing(effect):
    base = tk.load("classic")
    rules = base.edit({"rules.mine": {"effects": {"e": effect}}})
    assert "effect does nothing" in rules.describe("rules.mine")
    odds = [tk.battle(one, {"tank": 1}, {"infantry": 1}).attacker_wins for one in (base, rules)]
    assert odds[0] == pytest.approx(odds[1])
