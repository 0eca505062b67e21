"""What must hold for every bundled tech and advantage, by the saved questions.

Each ruleset is weighed as it is, and once more with all of the changes that must not matter. That
takes minutes for them all, so it is done for two unless TOOLKIT_ALL_LAWS is set.
"""

import os

import pandas as pd
import pytest

import toolkit as tk
from toolkit.rules import bundled_ids
from toolkit.rules.internal import game_of
from toolkit.rules.refactor.rename import rename

GAINS = ["army", "income", "total", "low", "high", "evidence"]
RULESETS = (
    bundled_ids() if os.environ.get("TOOLKIT_ALL_LAWS") else ["breakthrough-chart", "leaders"]
)


def gains(rules, name):
    return tk.worth(rules, [name], games=0, uses=3).to_frame()[GAINS]


def changed_to_no_purpose(rules):
    """A unit and a battle have new ids, and a plan that does nothing is gone."""
    rules = rename(
        rules.edit({"plans.idle": None}), ("units", next(iter(rules.get("units")))), "a-grunt"
    )
    return rename(rules, ("battles", next(iter(game_of(rules).battles))), "zz")


@pytest.mark.parametrize("name", RULESETS)
def test_no_gain_depends_on_its_own_price_a_name_or_an_unrelated_question(name):
    rules = tk.load(name).edit({"plans.idle": {"rounds": 3}})
    game, changed = game_of(rules), changed_to_no_purpose(rules)
    for holding in (*game.techs, *game.advantages):
        price = {("techs", holding, "cost", money): 41 for money in game.resources}
        dearer = changed.edit(price) if holding in game.techs else changed
        pd.testing.assert_frame_equal(gains(dearer, holding), gains(rules, holding), obj=holding)


def test_the_panther_gains_nothing_by_being_dear():
    rules = tk.load("flames-and-steel")
    dear = rules.edit({"techs.panther.cost.EU": 100})
    pd.testing.assert_frame_equal(gains(dear, "panther"), gains(rules, "panther"))


@pytest.mark.parametrize("name", ["revised", "leaders", "flames-and-steel"])
def test_a_rule_that_pays_3_a_round_is_worth_3_a_round(name):
    rules = tk.load(name)
    pays = {"effects": {"e": {"yield": next(iter(rules.get("resources"))), "amount": 3}}}
    rules = rules.edit({"advantages.mint": pays, "techs.bank": pays})
    for nation in list(rules.get("nations"))[:3]:
        table = tk.worth(rules, ["mint", "bank"], nation=nation, games=0).to_frame()
        assert table["income"].tolist() == pytest.approx([3, 3])
