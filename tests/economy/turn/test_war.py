import pytest

import toolkit as tk
from tests.economy.games import army, curve, game, plan, sources, with_effects

MAP = {
    "territories": {
        "vale": {"owner": "blue", "income": {"gold": 4, "men": 2}},
        "keep": {"owner": "blue", "income": {"gold": 6}},
    },
    "assets": {"town": {"yields_per_level": {"gold": 1}, "hit_points": 5}},
}
BLUE = {"blue": {"income": {"men": 5}, "capital": "keep"}}


def fallen(turns):
    return {"compare": {"amount": {"capital_lost": "blue"}, "at_least": turns}}


def test_land_and_its_sites_change_hands_but_manpower_stays_native():
    site = {"asset": "town", "owner": "blue", "level": 3, "territory": "vale"}
    rules = game(**MAP, nations=BLUE, sites={"mill": site})
    totals = tk.income(rules, plan(red={1: {"takes": "vale"}}, teal={2: {"takes": "vale"}})).totals
    assert curve(totals) == [27, 27, 20]
    assert curve(totals, resource="men") == [0, 0, 0]
    assert curve(totals, "blue") == [26, 26, 33]
    assert curve(totals, "blue", "men") == [3, 3, 5]
    assert curve(totals, "teal") == [10, 10, 10]


def test_an_annexer_keeps_what_it_would_liberate():
    rules = game(**MAP, nations=BLUE | with_effects("teal", keep={"annex": "blue"}))
    totals = tk.income(rules, plan(red={1: {"takes": "vale"}}, teal={2: {"takes": "vale"}})).totals
    assert curve(totals, "teal") == [10, 14, 14]
    assert curve(totals, "teal", "men") == [0, 0, 0]


def test_a_capped_bonus_for_each_conquest():
    bonus = {"yield": "men", "amount": {"land_of": "blue", "times": 2, "most": 3}}
    rules = game(**MAP, nations=with_effects(bonus=bonus))
    totals = tk.income(rules, plan(red={2: {"takes": "vale"}, 3: {"takes": "keep"}})).totals
    assert curve(totals, resource="men") == [0, 2, 3]


def test_a_capital_falls_and_is_freed():
    turns = {
        "red": {1: {"takes": ["keep", "vale"]}},
        "teal": {1: {"takes": "vale"}, 2: {"frees": "blue"}},
    }
    result = tk.income(game(**MAP, nations=BLUE), plan(**turns))
    assert sources(result, 1) == {"territory": 30, "plunder": 30}
    assert curve(result.totals, "blue") == [-30, 0, 30]
    assert curve(result.treasury, "blue", "men") == [5, 5, 5, 10]
    assert curve(result.totals, "teal") == [14, 10, 10]


def test_income_resumes_in_exile():
    rules = game(nations=with_effects("blue", exile={"collect": "gold", "when": fallen(2)}))
    result = tk.income(rules, plan(red={1: {"captures": "blue"}}))
    assert curve(result.to_frame(), "blue", source="territory") == [0, 30, 30]


def test_a_transfer_moves_money_but_not_the_team_total():
    aid = {"transfer": "gold", "from": "teal", "amount": "1d6"}
    result = tk.income(game(nations=with_effects("blue", aid=aid)), rounds=2)
    assert sources(result, 2, "blue")["aid"] == pytest.approx(3.5)
    assert sources(result, 2, "teal")["aid"] == pytest.approx(-3.5)
    assert curve(result.teams, team="West", column="low") == [40, 40]
    assert result.exact


def test_a_transfer_gives_only_what_the_payer_has():
    nations = with_effects(toll={"transfer": "gold", "from": "pink", "amount": "1d6"})
    result = tk.income(game(nations=nations | {"pink": {"cash": {"gold": 2}}}), rounds=1)
    assert sources(result, 1)["toll"] == pytest.approx(11 / 6)


def test_a_drain_follows_the_timetable():
    riot = {"drain": "gold", "from": "blue", "amount": "2d6", "when": {"counter": "unrest"}}
    rules = game(counters={"unrest": {}}, nations=with_effects(riot=riot))
    result = tk.income(rules, plan(red={2: {"counters": {"unrest": 1}}}))
    assert curve(result.totals, "blue") == pytest.approx([30, 23, 30])
    assert curve(result.totals) == [20, 20, 20]


def test_sent_units_are_converted_refunded_or_kept():
    host = with_effects(
        "pink",
        disband={"convert": "spear", "timing": "arrival", "pays": {"gold": 2}},
        remount={"convert": "horse", "timing": "arrival", "every": 2, "into": {"ship": 1}},
    )
    units = {"spear": 3, "horse": 3, "ship": 1}
    rules = game(nations=host | {"red": {"army": units}})
    turn = {"send": {"pink": units}, "give": {"pink": {"gold": 1}}}
    result = tk.income(rules, plan(1, red={1: turn}))
    assert sources(result, 1, "pink") == {"gift": 1, "disband": 6, "territory": 5}
    assert (army(result, "pink"), army(result)) == ({"horse": 1, "ship": 1}, {"ship": 1})
    assert "no rule lets Pink take over ship" in repr(result)


def raiders(mission, count=1, **sections):
    raid = {
        "mission": "burn",
        "attacker": {"units": {"ship": count}},
        "defender": {"nation": "blue"},
    }
    return game(
        stats={"torches": {}},
        units={"ship": {"torches": 1}},
        missions={"burn": {"dice": "torches", **mission}},
        raids={"coast": raid},
        **sections,
    )


def test_convoy_raids_are_an_expectation_under_a_cap():
    # Two dice that count 1 to 3: a total of 0 in 9 of 36 rolls, 1 in 6, 2 in 7, 3 or more in 14.
    rules = raiders({"faces": [1, 2, 3, 0, 0, 0], "cap": 3, "resource": "gold"}, count=2)
    result = tk.income(rules, plan(1, red={1: {"raids": "coast"}}))
    assert sources(result, 1, "blue")["coast"] == pytest.approx(-(6 + 14 + 42) / 36)


def test_a_raid_flies_with_the_techs_that_the_plan_has_reached():
    tar = {"cost": {"gold": 1}, "effects": {"more": {"add": "ship", "torches": 1}}}
    rules = raiders({"resource": "gold"}, techs={"tar": tar})
    result = tk.income(rules, plan(2, red={"1+": {"raids": "coast"}, 2: {"research": "tar"}}))
    assert curve(result.to_frame(), "blue", source="coast") == pytest.approx([-3.5, -7])


def test_raids_take_levels_and_destroy_what_has_none():
    sites = {
        "port": {"asset": "town", "owner": "blue", "level": 2},
        "school": {"asset": "town", "owner": "blue", "yields": {"gold": 60}, "shield": "port"},
    }
    rules = raiders({"damage_per_level": 3}, **MAP, sites=sites)

    def strike(site):
        return {"raids": "coast", "targets": {"coast": site}}

    result = tk.income(rules, plan(1, red={1: strike("port")}))
    assert sources(result, 1, "blue")["town"] == pytest.approx(62 - (3 * 1 + 2) / 6)
    with pytest.raises(tk.RulesError, match="school cannot be raided until port is destroyed"):
        tk.income(rules, plan(1, red={1: strike("school")}))
    # The port falls to a 5 or 6, and only then can the school.
    bare = rules.edit({"sites.port.level": 0})
    result = tk.income(bare, plan(2, red={1: strike("port"), 2: strike("school")}))
    assert curve(result.to_frame(), "blue", source="town") == pytest.approx([60, 60 * 8 / 9])
