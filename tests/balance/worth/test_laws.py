"""What must hold for every bundled tech and advantage, by the saved questions.

Each ruleset is weighed as it is, and once more with all of the changes that must not matter. That
takes minutes for all ten, so it is done for two unless TOOLKIT_ALL_LAWS is set.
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
OF_FLAMES_AND_STEEL = ["panther", "los-alamos"]


def gains(rules, names=None):
    return tk.worth(rules, names, games=0, uses=3).to_frame()[GAINS]


def changed_to_no_purpose(rules, dearer):
    """Some techs cost more, a unit and a battle have new ids, and there is one more plan."""
    game = game_of(rules)
    money = next(iter(game.resources))
    edit = {("techs", tech, "cost", money): 41 for tech in dearer}
    rules = rules.edit(edit | {"plans.idle": {"rounds": 3}})
    rules = rename(rules, ("units", "infantry"), "a-grunt")
    return rename(rules, ("battles", next(iter(game.battles))), "zz")


@pytest.mark.parametrize("name", RULESETS)
def test_no_gain_depends_on_a_price_of_research_a_name_or_an_unrelated_question(name):
    rules = tk.load(name).edit({"advantages.blank": {}})  # some editions have no tech
    pd.testing.assert_frame_equal(
        gains(changed_to_no_purpose(rules, rules.get("techs"))), gains(rules)
    )


def test_the_panther_gains_nothing_by_being_dear():
    rules = tk.load("flames-and-steel")
    dear = changed_to_no_purpose(rules.edit({"techs.panther.cost.EU": 100}), [])
    pd.testing.assert_frame_equal(*(gains(r, OF_FLAMES_AND_STEEL) for r in (rules, dear)))


@pytest.mark.parametrize("name", ["revised", "leaders", "flames-and-steel"])
def test_a_rule_that_pays_3_a_round_is_worth_3_a_round(name):
    rules = tk.load(name)
    pays = {"effects": {"e": {"yield": next(iter(rules.get("resources"))), "amount": 3}}}
    rules = rules.edit({"advantages.mint": pays, "techs.bank": pays})
    for nation in list(rules.get("nations"))[:3]:
        table = tk.worth(rules, ["mint", "bank"], nation=nation, games=0).to_frame()
        assert table["income"].tolist() == pytest.approx([3, 3])
