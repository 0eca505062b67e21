# ruff: noqa: RUF001
import pytest

import toolkit as tk
from tests.widgets.desk import Desk, text_of
from tests.widgets.panes import panes, resets, rows_of, session_of
from toolkit.rules.internal import data_of


def listed(desk):
    return [row[:2] for row in rows_of(desk.regions["changes"])]


def without_questions(name):
    sections = ("battles", "openings", "raids", "studies", "plans", "checks")
    return tk.load(name).edit(dict.fromkeys(sections))


def test_an_edit_outlasts_a_rename_which_is_one_edit():
    desk = panes("leaders", "edit nations", "changes")
    desk.type_in("nations", "germany", "income.PP", "20").use("nations:rename", "Prussia").settle()
    assert listed(desk) == [
        ["Prussia › name", "Germany → Prussia"],
        ["Prussia › income › PP", "16 → 20"],
    ]
    moves = text_of(desk.find("answer:changes"))
    assert "Prussia › income › PP: 16 → 20" in moves
    assert "Germany → Prussia" not in moves


def test_renaming_money_is_one_edit_that_moves_nothing():
    desk = panes("leaders", "edit resources", "edit units", "changes")
    desk.use("resources:rename", "Gold").settle()
    assert listed(desk) == [["Gold", "PP → Gold"]]
    assert "No saved result moved" in desk.text
    desk.type_in("units", "tank", "cost.Gold", "7")
    assert desk.cell("units", "tank", "cost.Gold")["was"] == "6"
    desk.press("revert:resources.Gold:id").settle()
    assert desk.rules == tk.load("leaders").edit({"units.tank.cost.PP": 7})


def test_turn_order_is_edited_listed_and_reset():
    base = without_questions("revised")
    desk = panes(base, "edit nations", "changes").select("nations", "ussr")
    assert desk.find("nations:earlier")["disabled"]
    desk.press("nations:later", "nations:later").settle()
    assert list(desk.rules.get("nations"))[:3] == ["germany", "uk", "ussr"]
    assert desk.rules != base
    order = "Soviet Union, Germany, United Kingdom → Germany, United Kingdom, Soviet Union"
    assert listed(desk) == [["Turn order", order]]
    assert desk.press("revert:nations").rules == base


def test_a_removal_is_one_edit_and_comes_back_in_its_place_with_its_uses():
    base = without_questions("revised")
    desk = panes(base, "edit units", "changes").type_in("units", "tank", "attack", "4")
    desk.select("units", "infantry").press("units:remove", "removing:units:yes").settle()
    assert resets(desk) == ["revert:units.infantry", "revert:units.tank.attack"]
    desk.press("revert:units.infantry").settle()
    assert desk.rules == base.edit({"units.tank.attack": 4})
    assert list(data_of(desk.rules)["units"]) == list(data_of(base)["units"])


@pytest.mark.parametrize("order", [1, -1])
def test_a_total_that_followed_a_territory_is_reset_with_it(order):
    desk = panes(without_questions("global-1940"), "changes")
    session = session_of(desk)
    session.write([(("territories", "paris", "income", "IPC"), 10)])
    session.publish()
    assert listed(desk) == [["France › income › IPC", "4 → 10 France › income › IPC follows: +6."]]
    session.write([(("nations", "france", "income", "IPC"), 26)])
    session.publish()
    first, second = resets(desk)[::order]
    assert desk.press(first).rules.get("nations.france.income.IPC") == {1: 25, -1: 20}[order]
    assert desk.press(second).settle().rules.get("nations.france.income.IPC") == 19


def test_a_check_on_a_new_battle_fails_with_the_edit_named_and_its_tab_marked():
    desk = Desk(without_questions("classic")).press("editor:battles").use("battles:add", "Duel")
    for side in ("attacker", "defender"):
        desk.use(f"battles.duel.{side}.units.infantry", "1")
    desk.press("results:battle").settle().use("pin:battles", "battles.duel.attacker_wins").settle()
    assert "✗" not in text_of(desk.find("results:checks"))
    desk.press("editor:units").type_in("units", "infantry", "attack", "3").settle()
    assert text_of(desk.find("results:checks")).endswith(" ✗ 1")
    # Of the rolls that end the fight, the attacker wins 1*4 in 16, and then 3*4 in 24.
    cause = "Infantry › Attack: 1 → 3"
    moves = rows_of(desk.press("results:changes").settle().find("answer:changes"))
    assert moves == [[f"Duel: Attacker wins {cause}", "25%", "50%"]]
    assert f"It was 25%. Moved by {cause}." in desk.press("results:checks").settle().text


def test_a_check_with_only_within_is_shown_as_not_tested():
    check = {"value": "battles.*.attacker_wins", "within": 0.1}
    desk = panes(tk.load("classic").edit({"checks": {"replace": True, "Steady": check}}), "checks")
    assert rows_of(desk.settle().find("answer:checks"))[0][0] == "Not tested"
