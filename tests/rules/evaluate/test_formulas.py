from collections import Counter
from itertools import product

import pytest

import toolkit as tk
from tests.rules.sample import GAME
from toolkit.rules.evaluate.facts import Facts
from toolkit.rules.evaluate.formulas import mean, outcomes
from toolkit.rules.model.amounts import Formula
from toolkit.rules.state.start import starting_state

FACTS = Facts(
    GAME,
    "red",
    held={"armour": 2},
    game_round=4,
    territories=starting_state(GAME, "red").territories,
    sites=starting_state(GAME, "red").sites,
    counters={"kills": 3},
    units={"foot": 5, "gun": 2, "Me 1.5": 1},
    enemy_units={"gun": 3},
    income={("gold", "territory"): 40, ("gold", "city"): 5, ("oil", "territory"): 9},
    objectives={"red": 2, "blue": 1},
)


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ({"parameter": "players"}, 2),
        ({"table": "bonus", "row": "players", "column": "high"}, 9),
        ({"table": "bonus", "row": 3, "column": "low"}, 3),
        ({"counter": "kills"}, 3),
        ({"counter": "terrain"}, 1),
        ({"units": "troops"}, 7),
        ({"units": ["land", "not gun"]}, 5),
        ({"enemy_units": "all"}, 3),
        ({"level": "armour", "times": 0.5, "plus": 1}, 2),
        ({"game_round": True}, 4),
        ({"objectives": ["red", "blue"]}, 3),
        ({"territories": ["hill", "dale"]}, 1),
        ({"asset_levels": "city"}, 3),
        ({"income": "gold", "every": 10}, 4.5),
        ({"income": "gold", "every": 10, "round": "nearest"}, 5),
        ({"income": "gold", "every": 10, "round": "down"}, 4),
        ({"income": "gold", "sources": "city", "every": 10, "round": "up"}, 1),
        ({"units": "foot", "every": 2, "round": "down", "times": 3, "most": 5}, 5),
        ({"units": "gun", "times": -1, "plus": 1, "least": 0}, 0),
        ({"sum": [0.3], "every": 0.1, "round": "down"}, 3),
        ({"sum": [1, "2d6", {"level": "armour"}]}, 10),
        ({"sum": ["1d6"], "most": 3}, (1 + 2 + 3 * 4) / 6),
    ],
)
def test_a_formula_reads_divides_rounds_multiplies_adds_and_bounds(formula, value):
    assert mean(Formula(**formula), FACTS) == pytest.approx(value)


def test_dice_match_counting_every_roll():
    rolls = Counter(sum(faces) - 1 for faces in product(range(1, 5), repeat=3))
    assert outcomes("3d4-1", FACTS) == {total: count / 64 for total, count in rolls.items()}
    assert (mean("2d10", FACTS), mean("d6 + 2", FACTS), mean("99d999", FACTS)) == (11, 5.5, 49_500)


def test_dice_too_many_to_combine_are_refused():
    with pytest.raises(tk.RulesError, match="too many dice"):
        mean(Formula(sum=["9d999", "9d999"]), FACTS)
