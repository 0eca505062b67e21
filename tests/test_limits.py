import pytest

import toolkit as tk
from tests.rules.samples import refusal
from toolkit.rules.evaluate.facts import Facts
from toolkit.rules.internal import game_of
from toolkit.rules.model.effects.units import StatChange
from toolkit.rules.state.active_effects import effects_of
from toolkit.rules.state.start import starting_state
from toolkit.rules.state.unit_stats import profile
from toolkit.technology.attempts import attempt
from toolkit.technology.state import begin

POOL = {"fire": "tank", "step": "main", "value": "attack", "pooled_hit": 1}


def house(edits=None, **effects):
    return tk.load("classic").edit({"rules.house": {"effects": effects}, **(edits or {})})


def fight(rules):
    return tk.battle(rules, {"tank": 1}, {"infantry": 1})


@pytest.mark.parametrize(
    ("effects", "edits", "address"),
    [
        ({"a": POOL | {"value": 1001}}, {}, "rules.house.effects.a.value"),
        ({"a": POOL | {"value": 11, "count": 100}}, {}, "rules.house.effects.a.value"),
        ({"a": POOL}, {"units.tank.attack": 1001}, "units.tank.attack"),
        ({"a": POOL, "b": {"support": "tank", "from": "all", "attack": 1001}}, {}, "b.attack"),
        ({"a": {"support": "tank", "from": "all", "extra_dice": 1001}}, {}, "a.extra_dice"),
    ],
)
def test_too_many_typed_dice_are_refused(effects, edits, address):
    message = refusal(fight, house(edits, **effects))
    assert f"{address}: " in message
    assert "at most 1,000 dice" in message


@pytest.mark.parametrize(
    ("other", "change", "words"),
    [
        ({}, {"set": "tank", "hit_points": 100_000}, "hit_points"),
        ({"a": {"add": "tank", "hit_points": 19}}, {"multiply": "tank", "hit_points": 51}, "1,020"),
        ({"a": POOL}, {"multiply": "tank", "attack": 334}, "1,002"),
    ],
)
def test_a_stat_that_effects_raise_too_far_is_refused(other, change, words):
    message = refusal(fight, house(**other, b=change))
    assert message.startswith("rules.house.effects.b.")
    assert words in message


def test_the_limit_itself_is_allowed():
    game = game_of(house(a=POOL, b={"set": "tank", "hit_points": 1000, "attack": 1000}))
    stats = profile("tank", Facts(game), effects_of(game, StatChange)).stats
    assert (stats["hit_points"], stats["attack"]) == (1000, 1000)


def test_too_many_free_research_dice_are_refused():
    rules = house(a={"research_dice": "all", "free": 1100})
    message = refusal(tk.research, rules, "heavy-bombers")
    assert message.startswith("rules.house.effects.a.free: Effects give 1,100 free dice")


def test_free_and_bought_research_dice_count_together():
    rules = house(a={"research_dice": "all", "free": 1000})
    standing = begin(starting_state(game_of(rules), "germany"))
    assert "come to 1,001" in refusal(attempt, standing, "heavy-bombers", 1)
