import pytest

import toolkit as tk
from tests.economy.games import army, curve, game, plan, with_effects

TOWNS = {
    "assets": {
        "town": {
            "name": "Town",
            "yields_per_level": {"gold": 1},
            "cost": {"gold": 6},
            "most_built": 1,
            "upgrade_cost": {"gold": 2},
            "pace": 2,
            "top": 4,
        }
    },
    "sites": {"old": {"asset": "town", "owner": "red", "count": 2, "level": 1}},
}
TECHS = {
    "mint": {"name": "Mint", "cost": {"gold": 6}, "effects": {"a": {"yield": "gold", "amount": 4}}},
    "bank": {"name": "Bank", "cost": {"gold": 2}, "requires": "mint"},
    "late": {"name": "Late", "cost": {"gold": 1}, "earliest_round": 3},
    "drill": {"name": "Drill", "cost": {"gold": 1}, "levels": 5, "cap": 2},
}


def test_research_and_upgrades_pay_in_the_same_round():
    turns = {1: {"research": ["bank", "mint"], "upgrade": {"town": 3}}, 2: {"build": {"town": 1}}}
    result = tk.income(game(**TOWNS, techs=TECHS), plan(red=turns))
    assert curve(result.totals) == [29, 30, 30]
    assert curve(result.spending) == [14, 6]
    assert curve(result.treasury) == [22, 37, 61, 91]


def test_a_tech_that_starts_next_round():
    rules = game(techs=TECHS, research={"takes_effect": "next_round"})
    assert curve(tk.income(rules, plan(red={1: {"research": "mint"}})).totals) == [20, 24, 24]


def test_free_upgrades_do_not_count_against_the_pace_and_stop_at_the_top():
    rules = game(**TOWNS, nations=with_effects(boom={"develop": "town", "count": 5}))
    result = tk.income(rules, plan(2, red={1: {"upgrade": {"town": 3}}}))
    assert curve(result.to_frame(), source="town") == [7, 8]


def test_a_higher_top_for_original_sites_alone():
    rules = game(**TOWNS, nations=with_effects(tall={"alter": "town", "top": 6, "original": True}))
    turns = {1: {"build": {"town": 1}}, "1+": {"invest": "town"}}
    result = tk.income(rules, plan(4, red=turns))
    assert curve(result.to_frame(), source="town") == [9, 14, 16, 16]


def test_investing_stops_when_the_money_does():
    rules = game(**TOWNS, nations={"red": {"cash": {"gold": 5}}})
    result = tk.income(rules, plan(1, red={1: {"invest": "town"}}))
    assert curve(result.spending) == [4]


def test_the_rest_buys_in_order():
    result = tk.income(game(), plan(1, red={1: {"buy": {"ship": 1}, "rest": ["horse", "spear"]}}))
    assert army(result) == {"ship": 1, "horse": 2, "spear": 1}


def test_a_rising_price_starts_again_each_round():
    rise = {"add": "spear", "cost": {"gold": {"bought": "spear", "every": 2, "round": "down"}}}
    rules = game(nations=with_effects(rise=rise))
    turns = {1: {"buy": {"spear": 3}, "rest": "spear"}, 2: {"buy": {"spear": 2}}}
    result = tk.income(rules, plan(2, red=turns))
    assert curve(result.spending) == [3 + 3 + 4 + 4 + 5, 6]


def test_a_discount_buys_more_value():
    rules = game(nations=with_effects(cheap={"set": "horse", "cost": {"gold": 4}}))
    assert curve(tk.income(rules, plan(1, red={1: {"rest": "horse"}})).army_value) == [0, 25]


def test_two_for_seven_are_worth_three_and_a_half_each():
    rules = game(units={"gun": {"cost": {"gold": 7}, "batch": 2}})
    result = tk.income(rules, plan(2, red={1: {"buy": {"gun": 2}}, 2: {"loses": {"gun": 1}}}))
    assert curve(result.army_value) == [0, 7, 3.5]


def test_an_upgrade_is_worth_its_price_and_what_it_consumed():
    grow = {"convert": "mill", "into": {"works": 1}, "cost": {"gold": 20}}
    rules = game(
        units={"mill": {"cost": {"gold": 12}}, "works": {"buildable": False}},
        nations={"red": {"army": {"mill": 1}, "effects": {"grow": grow}}},
    )
    result = tk.income(rules, plan(1, red={1: {"convert": {"mill": 1}}}))
    assert curve(result.army_value) == [12, 32]
    assert army(result) == {"works": 1}


def test_a_unit_with_an_earliest_turn():
    later = {"unlock": "horse", "when": {"from_round": 3}}
    rules = game(units={"horse": {"buildable": False, "effects": {"later": later}}})
    assert army(tk.income(rules, plan(red={"1+": {"rest": "horse"}}))) == {"horse": 12}
    with pytest.raises(tk.RulesError, match="Round 2, Red: it may not build horse"):
        tk.income(rules, plan(red={2: {"buy": {"horse": 1}}}))


def test_a_price_that_counts_the_units_owned():
    rules = game(techs={"saddles": {"cost": {"gold": {"units": "horse", "plus": 2}}}})
    result = tk.income(rules, plan(2, red={1: {"buy": {"horse": 3}}, 2: {"research": "saddles"}}))
    assert curve(result.spending, item="saddles") == [5]


def test_copying_needs_the_other_nation_to_have_researched_it():
    rules = game(techs=TECHS, nations=with_effects(spies={"copy": "blue"}))
    blue = {1: {"research": "mint"}}
    result = tk.income(rules, plan(red={2: {"copy": "mint"}}, blue=blue))
    assert curve(result.totals) == [20, 24, 24]
    with pytest.raises(tk.RulesError, match=r"Round 1, Red: .*until Blue holds it"):
        tk.income(rules, plan(red={1: {"copy": "mint"}}, blue=blue))


def test_a_tech_granted_in_the_course_of_the_game():
    gift = {"grant": "mint", "when": {"from_round": 2}}
    assert curve(
        tk.income(game(techs=TECHS, nations=with_effects(gift=gift)), rounds=3).totals
    ) == [
        20,
        24,
        24,
    ]


@pytest.mark.parametrize(
    ("key", "order", "reason"),
    [
        ("buy", {"ship": 7}, r"costs 49 gold \(ship\), but only 44 are in hand"),
        ("buy", {"spear": 11}, "11 of spear pass the limit for a turn. Buy 10"),
        ("research", "bank", "Bank needs Mint first"),
        ("research", "late", "Late may not be researched before round 3"),
        ("research", "drill-2", "Drill level 2 needs Drill level 1 first"),
        ("research", ["drill", "drill"], "at most 1 a round"),
        ("copy", "mint", "No rule lets this nation copy Mint"),
        ("upgrade", {"town": 5}, "leaves room for 4"),
        ("build", {"town": 2}, "at most 1 of Town"),
        ("loses", {"horse": 1}, "it has only 0"),
        ("convert", {"spear": 0}, "no rule lets it convert spear"),
        ("give", {"pink": {"gold": 45}}, "only 44 are in hand"),
        ("give", {"red": {"gold": 1}}, "cannot give to itself"),
        ("land", {"gold": -21}, "it has 20 left"),
        ("captures", "pink", "on its own side"),
        ("frees", "pink", "have lost its capital"),
        ("objectives", {"theirs": 1}, "is for Blue"),
        ("objectives", {"ours": 2}, "Write 1 or less"),
    ],
)
def test_an_impossible_order_is_refused_with_round_nation_and_reason(key, order, reason):
    rules = game(
        **TOWNS,
        techs=TECHS,
        nations=with_effects(few={"ration": "land", "at_most": 10}),
        objectives={"theirs": {"nation": "blue"}, "ours": {"nation": "red"}},
        plans={"war": plan(red={"2-3": {key: order}})},
    )
    with pytest.raises(tk.RulesError, match=f"Round 2, Red: .*{reason}") as caught:
        tk.income(rules, "war")
    assert caught.value.address == ("plans", "war", "nations", "red", "2-3", key)


def test_passing_a_cap_is_refused():
    with pytest.raises(tk.RulesError, match=r"Round 3, Red: .*Drill past level 2"):
        tk.income(game(techs=TECHS), plan(red={"1+": {"research": "drill"}}))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"plan": "nope"}, "There is no plan 'nope'"),
        ({"plan": 3}, "is not a plan"),
        ({"plan": {"red": {1: {}}}}, "under the key 'nations'"),
        ({"plan": plan(rde={})}, "Did you mean 'red'"),
        ({"plan": plan(red={"5-2": {}})}, "names no round"),
        ({"plan": plan(red={0: {}})}, "names no round"),
        ({"plan": plan(red={1: {"bye": {}}})}, "Did you mean 'buy'"),
        ({"plan": plan(red={1: {"buy": {"spear": -1}}})}, "-1 is not allowed"),
        ({"plan": plan(red={1: {"buy": {"speer": 1}}})}, "Did you mean 'spear'"),
        ({"rounds": 0}, "0 is not allowed"),
        ({"rounds": "ten"}, "is not a number"),
    ],
)
def test_bad_arguments(arguments, message):
    with pytest.raises(tk.RulesError, match=message):
        tk.income(game(), **arguments)


def test_a_misspelt_source_is_refused():
    tenth = {"yield": "gold", "amount": {"income": "gold", "sources": "teritory"}}
    with pytest.raises(tk.RulesError, match="Did you mean 'territory'"):
        tk.income(game(nations=with_effects(tenth=tenth)))


def test_spending_the_rest_on_a_free_unit_is_refused():
    with pytest.raises(tk.RulesError, match="no end to buying mob"):
        tk.income(game(units={"mob": {}}), plan(red={1: {"rest": "mob"}}))


def test_what_is_skipped_is_said():
    rules = game(techs=TECHS, units={"horse": {"buildable": False}})
    rules = rules.edit({"techs.mint.enabled": False})
    result = tk.income(rules, plan(red={1: {"research": "mint", "rest": "horse"}, 9: {}}))
    assert curve(result.spending) == []
    for warning in ("Mint is switched off", "never able to build horse", "Round 9, Red: the plan"):
        assert warning in repr(result)


def test_dice_with_no_tech_to_roll_for_are_noted():
    rules = game(research={"cost": {"gold": 1}}, techs={"mint": {}})
    assert "`dice` does nothing" in repr(tk.income(rules, plan(red={1: {"dice": 3}})))
    turns = {"1+": {"dice": 3}, 2: {"research": "mint"}}
    assert "`dice`" not in repr(tk.income(rules, plan(red=turns)))
