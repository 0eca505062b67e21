import json

import pytest

import toolkit as tk
from tests.economy.games import army, curve, game, plan, sources, with_effects
from tests.figures import values_of
from toolkit.results import charts_of


def test_the_table_has_the_columns_of_the_design():
    frame = tk.income(game()).to_frame()
    assert list(frame) == ["round", "nation", "resource", "source", "amount"]
    assert frame.iloc[0].tolist() == [1, "red", "gold", "territory", 20]
    assert len(frame) == 40


def test_flames_and_steel_with_nothing_spent():
    frame = tk.income(tk.load("flames-and-steel"), rounds=6).to_frame()
    expected = {
        "germany": ([50, 57, 64, 71, 78, 78], [15] * 6),
        "japan": ([30, 36, 42, 48, 54, 54], [6] * 6),
        "ussr": ([47, 50, 53, 53, 53, 53], [7] * 6),
        "us": ([48, 52, 56, 56, 56, 56], [7] * 6),
        "uk": ([49] * 6, [8] * 6),
        "china": ([12] * 6, [0, 0, 0, 0, 3, 3]),
    }
    assert {n: (curve(frame, n, "PU"), curve(frame, n, "EU")) for n in expected} == expected


def test_a_nation_starts_with_one_round_of_income_before_free_upgrades():
    treasury = tk.income(tk.load("flames-and-steel"), rounds=1).treasury
    assert curve(treasury, "germany", "PU") == [43, 93]
    assert curve(treasury, "us", "MP") == [40, 50]
    assert curve(treasury, "china", "EU") == [0, 0]


def test_stated_cash_replaces_that():
    result = tk.income(game(nations={"red": {"cash": {"gold": 2}}}), rounds=2)
    assert curve(result.treasury) == [2, 22, 42]


@pytest.mark.parametrize("name", ["war-bonds", "anything at all"])
def test_an_income_tech_works_under_any_name(name):
    rules = game(
        techs={name: {"effects": {"pay": {"yield": "gold", "amount": "2d10"}}}},
        nations={"red": {"has": name}},
    )
    assert sources(tk.income(rules), 4) == pytest.approx({"territory": 20, name: 11})


def test_objectives_are_itemised():
    rules = game(
        nations={"red": {"income": {"gold": 40}}},
        objectives={"coast": {"nation": "red", "pays": {"gold": 5}}},
    )
    result = tk.income(rules, plan(red={2: {"objectives": {"coast": 1}}}))
    assert sources(result, 2) == {"territory": 40, "coast": 5}
    assert curve(result.totals) == [40, 45, 40]


def test_objectives_pay_for_each_or_once_or_by_the_land_held():
    rules = game(
        territories={"ford": {"owner": "blue"}, "pass": {"owner": "blue"}},
        objectives={
            "towns": {"nation": "red", "pays": {"gold": 2}, "most": 3, "met": 1},
            "prize": {"nation": "red", "units": {"spear": 4}, "pays": {"gold": 10}, "once": True},
            "road": {
                "nation": "red",
                "pays": {"gold": 100},
                "met": {"territories": ["ford", "pass"], "every": 2, "round": "down"},
            },
        },
    )
    turns = {
        1: {"takes": "ford"},
        "2+": {"objectives": {"prize": 1, "towns": 3}},
        3: {"takes": "pass", "objectives": {"towns": 0}},
    }
    result = tk.income(rules, plan(red=turns))
    assert curve(result.totals) == [22, 36, 120]
    assert army(result) == {"spear": 4}


def test_upkeep_with_an_allowance():
    unsupplied = {"sum": [{"counter": "overseas"}, {"units": "ship", "times": -2}]}
    upkeep = {"yield": "gold", "amount": unsupplied | {"times": -1, "most": 0}}
    rules = game(
        counters={"overseas": {}},
        rules={"upkeep": {"effects": {"pay": upkeep}}},
        nations={"red": {"army": {"ship": 2}}},
    )
    turns = {"1+": {"counters": {"overseas": 7}}, 2: {"buy": {"ship": 1}}, 3: {"buy": {"ship": 1}}}
    assert curve(tk.income(rules, plan(red=turns)).totals) == [17, 19, 20]


def test_upkeep_takes_no_more_than_is_in_hand():
    hunger = {"effects": {"fodder": {"yield": "gold", "amount": -10}}}
    result = tk.income(game(units={"horse": hunger}, nations={"red": {"army": {"horse": 3}}}))
    assert curve(result.treasury)[:4] == [20, 10, 0, 0]
    assert sources(result, 3) == {"territory": 20, "horse": -20}


def test_bonds_count_base_income_alone():
    tenth = {"income": "gold", "sources": "territory", "every": 10, "round": "down"}
    rules = game(
        resources={"bonds": {}},
        rules={"bonds": {"effects": {"issue": {"yield": "bonds", "amount": tenth}}}},
        nations={"red": {"income": {"gold": 40}, "cash": {"gold": 70}}},
        objectives={"coast": {"nation": "red", "pays": {"gold": 15}, "met": 1}},
    )
    result = tk.income(rules, plan(1, red={1: {"captures": "blue"}}))
    assert sources(result, 1, resource="bonds") == {"bonds": 4}


def test_a_share_of_income_is_rounded_for_each_roll():
    # 20 + d6 is 21 to 26, and a tenth of it rounds to 2, 2, 2, 2, 3, 3.
    tenth = {"yield": "gold", "amount": {"income": "gold", "every": 10, "round": "nearest"}}
    nations = with_effects(tenth=tenth, luck={"yield": "gold", "amount": "1d6"})
    assert sources(tk.income(game(nations=nations)), 2)["tenth"] == pytest.approx(14 / 6)


def test_rescaled_incomes_are_rounded_as_stated():
    scale = {"collect": "gold", "share": 1.5, "round": "down"}
    result = tk.income(game(rules={"richer": {"effects": {"scale": scale}}}), rounds=1)
    assert curve(result.totals, "pink") == [7]
    assert curve(result.treasury, "pink") == [7, 14]


@pytest.mark.parametrize(
    ("timing", "expected"),
    [("every_turn", [0, 4, 4, 0]), ("once", [0, 4, 0, 0]), ("from_then_on", [0, 4, 4, 4])],
)
def test_timing(timing, expected):
    when = {"from_round": 2, "until_round": 3}
    nations = with_effects(aid={"yield": "gold", "amount": 4, "timing": timing, "when": when})
    totals = tk.income(game(nations=nations), rounds=4).totals
    assert [amount - 20 for amount in curve(totals)] == expected


def test_what_comes_at_set_up_is_not_income():
    nations = with_effects(
        chest={"yield": "gold", "amount": 9, "timing": "setup"},
        guard={"recruit": "horse", "count": 2, "timing": "setup"},
        levy={"recruit": "spear"},
    )
    result = tk.income(game(nations=nations), rounds=2)
    assert curve(result.treasury) == [29, 49, 69]
    assert curve(result.totals) == [20, 20]
    assert curve(result.army_value) == [10, 13, 16]


def test_a_resource_that_cannot_be_saved():
    rules = game(resources={"gold": {"saved": False}})
    result = tk.income(rules, plan(2, red={1: {"buy": {"horse": 1}}}))
    assert curve(result.treasury) == [20, 20, 20]
    assert curve(result.spending, item="unsaved") == [15, 20]


def test_teams_and_parity():
    turns = {"red": {"1+": {"land": {"gold": 3}}}, "blue": {"1+": {"land": {"gold": -2}}}}
    result = tk.income(game(), plan(4, **turns))
    assert curve(result.teams, team="East") == [28, 31, 34, 37]
    assert curve(result.teams, team="West") == [38, 36, 34, 32]
    assert result.parity == 3
    assert tk.income(game()).parity is None


def test_plunder_does_not_make_parity():
    rules = game(economy={"capital_stops_income": False})
    assert tk.income(rules, plan(red={3: {"captures": "blue"}})).parity is None


def test_the_books_balance_in_every_bundled_plan():
    for name in ("flames-and-steel", "leaders", "national-advantages", "advanced-weapons"):
        rules = tk.load(name)
        for key in rules.get("plans"):
            result, by = tk.income(rules, key), ["nation", "resource"]
            held = result.treasury.groupby(by).amount
            flow = result.to_frame().groupby(by).amount.sum()
            flow = flow.sub(result.spending.groupby(by).amount.sum(), fill_value=0)
            assert (held.last() - held.first()).sub(flow, fill_value=0).abs().max() < 1e-6


def test_the_result_explains_itself_and_draws():
    rules = game(
        advantages={
            "mint": {"name": "The mint", "effects": {"a": {"yield": "gold", "amount": "d6"}}}
        },
        nations={"red": {"has": "mint", "name": "<b>Red</b>"}},
        assumed={"nations.red.income": "A guess.", "units.ship.cost": "Unused here."},
        caveats={"tax": {"note": "Taxes are left out.", "affects": "income"}},
    )
    result = tk.income(rules, plan(red={2: {"captures": "blue", "rest": "spear"}}))
    sections = result.explain().sections
    assert sections["Assumed values"] == ["nations.red.income: A guess."]
    assert "The mint" in sections["Rules that applied"][0]
    assert "captures the capital of Blue" in str(result.explain())
    assert "Taxes are left out." in repr(result)
    assert "<b>Red" not in result._repr_html_() + json.dumps(charts_of(result))
    lines = {trace.name: trace.y for trace in result.plot().data if trace.name}
    assert list(lines["Teal"]) == [10, 10, 10]


def test_a_saved_plan_offers_its_figures_by_address():
    rules = game(plans={"arm": plan(2, red={"1+": {"buy": {"horse": 2}}})})
    figures = values_of(tk.income(rules, "arm"))
    assert figures["income", "red", "gold", "total"] == 40
    assert figures["spending", "red", "gold"] == figures["army_value", "red"] == 20
    assert figures["treasury", "red", "gold"] == 40
    assert figures["parity",] == 3
