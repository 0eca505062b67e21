import pytest

import toolkit as tk
from tests.balance.games import small
from toolkit.balance.findings.bad_buys import bad_buys
from toolkit.balance.findings.dominated_choices import one_sided_choices


def found(rules, kind):
    table = tk.findings(rules).to_frame()
    return dict(table.loc[table["kind"] == kind, ["subject", "finding"]].to_numpy().tolist())


def test_ss_panzers_are_a_bad_buy_beside_plain_tanks_and_real_choices_are_left_alone():
    table = tk.findings(tk.load("advanced-weapons")).to_frame()
    finding = table.set_index(["kind", "subject"]).loc[("bad buy", "units.ss-panzer"), "finding"]
    assert "beside Tank: at 40 IPC a side, 5 attacking 8 win 28.7%" in finding
    assert "one-sided choice" not in set(table["kind"])


def test_the_broadside_is_always_better():
    [(path, finding)] = one_sided_choices(tk.load("national-advantages"), [])
    assert path[:2] == ("advantages", "super-battleships")
    assert "broadside is always better than single-shot" in finding


def test_a_dearer_twin_is_a_bad_buy_unless_it_is_faster():
    rules = small(units={"twin": {"attack": 3, "defense": 3, "move": 2, "cost": {"gold": 7}}})
    assert "beside horse" in found(rules, "bad buy")["units.twin"]
    assert "units.horse" not in found(rules, "bad buy")
    assert "units.twin" not in found(rules.edit({"units.twin.move": 3}), "bad buy")


def test_an_option_that_is_better_only_sometimes_is_a_real_choice():
    effects = {
        "orders": {"choice": ["lance", "sabre"]},
        "lance": {"add": "self", "attack": 1, "when": {"option": "lance"}},
    }
    rules = small(units={"horse": {"effects": effects}})
    assert list(found(rules, "one-sided choice")) == ["units.horse.effects.orders"]
    sabre = {"add": "self", "defense": 1, "when": {"option": "sabre"}}
    assert not found(rules.edit({"units.horse.effects.sabre": sabre}), "one-sided choice")


def test_techs_that_cannot_repay_and_rules_that_nothing_tests():
    mint = {"effects": {"e": {"yield": "gold", "amount": 2}}}
    techs = {"cheap": mint | {"cost": {"gold": 20}}, "dear": mint | {"cost": {"gold": 21}}}
    rules = small(techs=techs, nations={"blue": {"has": "dear"}})
    assert list(found(rules, "cannot repay")) == ["techs.dear"]
    assert list(found(rules, "untested")) == ["techs.cheap"]


def test_no_unit_is_judged_on_battles_that_leave_out_what_it_is_for():
    assert list(bad_buys(tk.load("revised"), [])) == []


def test_too_many_rules_and_questions_are_refused_with_an_estimate():
    battle = small().get("battles.charge")
    rules = small(
        advantages={f"rule-{n}": {} for n in range(199)},
        battles={f"battle-{n}": battle for n in range(107)},
    )
    with pytest.raises(tk.RulesError, match=r"200 rules on 110 .* 22,000 trials, which could take"):
        tk.findings(rules)


def test_a_unit_is_not_judged_beside_one_paid_for_in_other_resources():
    levy = {"attack": 1, "defense": 1, "cost": {"gold": 1, "men": 4}}
    rules = small(**{"resources.men": {}, "units.levy": levy})
    assert "units.levy" not in found(rules, "bad buy")
    assert "units.levy" in found(
        rules.edit({"units.levy.cost": {"gold": 5, "men": None}}), "bad buy"
    )


def test_a_ship_is_not_judged_where_the_rules_cannot_say_what_it_carries():
    ships = {
        name: {"domain": "sea", "attack": value, "defense": value, "cost": {"gold": 8}}
        for name, value in (("flat-top", 1), ("gunboat", 4))
    }
    assert "units.flat-top" in found(small(units=ships), "bad buy")
    kite = {"domain": "air", "attack": 3, "defense": 3, "cost": {"gold": 9}}
    result = tk.findings(small(units=ships | {"kite": kite}))
    assert "units.flat-top" not in set(result.to_frame()["subject"])
    assert "flat-top loses to gunboat" in repr(result)
