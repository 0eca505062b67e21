import pytest

from tests.rules.sample import GAME
from toolkit.rules.evaluate.conditions import holds
from toolkit.rules.evaluate.facts import Facts
from toolkit.rules.evaluate.selectors import selects
from toolkit.rules.model.conditions import When

IN_BATTLE = Facts(
    GAME,
    "red",
    held={"armour": 2},
    others_hold={"jets": 1},
    game_round=3,
    units={"foot": 2, "gun": 0},
    enemy_units={"Me 1.5": 1},
    side="attacker",
    domain="land",
    battle_round=2,
    tags=["winter"],
    options=["high"],
    route="rail",
    outcomes=["wins"],
)


def comparing(amount, **bounds):
    return {"amount": amount, **bounds}


@pytest.mark.parametrize(
    ("key", "true", "false"),
    [
        ("side", "attacker", "defender"),
        ("domain", "land", "sea"),
        ("from_battle_round", 2, 3),
        ("until_battle_round", 2, 1),
        ("from_round", 3, 4),
        ("until_round", 3, 2),
        ("tag", ["winter", "not night"], ["winter", "night"]),
        ("own", ["troops", "not gun"], ["foot", "gun"]),
        ("enemy", "air", "not air"),
        ("damaged", False, True),
        ("nation", ["blue", "red"], "not red"),
        ("has", ["armour-2", "not armour-3"], "jets"),
        ("others_have", "jets", "armour"),
        ("counter", ["terrain", "not kills"], "kills"),
        ("option", "high", "low"),
        ("route", "rail", "ferry"),
        ("outcome", "wins", "takes"),
        (
            "compare",
            comparing({"game_round": True, "times": 0.1}, at_least=0.3, at_most=0.3),
            comparing({"units": "foot"}, at_least=3),
        ),
    ],
)
def test_each_condition_can_hold_and_fail(key, true, false):
    assert holds(When(**{key: true}), IN_BATTLE)
    assert not holds(When(**{key: false}), IN_BATTLE)


def test_all_parts_of_a_condition_must_hold():
    assert not holds(When(side="attacker", domain="sea"), IN_BATTLE)


def test_a_condition_on_battles_fails_outside_them():
    assert not holds(When(until_battle_round=1), Facts(GAME))


@pytest.mark.parametrize(
    ("selector", "units"),
    [
        (["all"], ["foot", "gun", "Me 1.5"]),
        (["air", "foot"], ["foot", "Me 1.5"]),
        (["not gun", "troops"], ["foot"]),
        (["not troops"], ["Me 1.5"]),
        (["self"], ["gun"]),
        ([], []),
    ],
)
def test_a_selector_takes_any_name_and_no_negated_one(selector, units):
    assert [unit for unit in GAME.units if selects(GAME, selector, unit, this="gun")] == units
