"""A militia costs 3 and a glider 10. A cannon costs 4, but Blues pay 7 for two."""

import pytest

import toolkit as tk
from tests.exchange.triplea.games import game, opened, saved, unit

SURE = unit("zeppelin", attack=6, isAir="true")


def lost(rules, nation="Reds"):
    odds = tk.battle(rules, {"zeppelin": 1}, tk.Force({"glider": 1}, nation=nation))
    return odds.defender_loss["PUs"]


@pytest.mark.parametrize(
    ("glider", "cannon", "value"),
    [
        ({"tuv": 25}, {}, 25),
        ({"tuv": 0}, {}, 0),
        ({"tuv": 25, "consumesUnits": "1:cannon"}, {}, 25),
        ({"consumesUnits": ["2:cannon", "1:militia"]}, {}, 10 + 2 * 4 + 3),
        ({"consumesUnits": "2:cannon"}, {"consumesUnits": "3:militia"}, 10 + 2 * (4 + 3 * 3)),
        ({"consumesUnits": "2:cannon"}, {"consumesUnits": "3:militia", "tuv": 1}, 10 + 2 * 1),
        ({"consumesUnits": "1:cannon"}, {"consumesUnits": "1:glider"}, 10 + 4 + 10),
    ],
)
def test_the_value_of_a_lost_unit(glider, cannon, value):
    rules = game(SURE, unit("glider", **glider), unit("cannon", **cannon))
    assert lost(rules) == pytest.approx(value)


def test_what_is_used_up_counts_at_its_owners_price():
    rules = game(SURE, unit("glider", consumesUnits="2:cannon"))
    assert (lost(rules, "Blues"), lost(rules, None)) == pytest.approx((10 + 7, 10 + 8))


def test_an_edited_value_is_saved():
    rules = game(SURE, unit("glider", tuv=25)).edit({"units.glider.effects.tuv.at.PUs": 30})
    assert lost(opened(saved(rules))) == pytest.approx(30)
