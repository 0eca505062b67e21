"""A cell and the page never disagree, and no edit is lost on the way."""

import pytest

import toolkit as tk
from tests.widgets.desk import Desk
from toolkit.rules.internal import data_of

GAME, PRICE = "second-edition-1942", "units.cruiser.cost.IPC"


@pytest.fixture
def draft(desk):
    return desk.type_in("units", "cruiser", "cost.IPC", "10").draft


def rerun(draft, rules=GAME, **edits):
    """The notebook run again, with a cell that makes these edits."""
    bench = tk.Workbench(rules)
    bench.rules = bench.rules.edit({f"units.tank.{key}": value for key, value in edits.items()})
    return Desk(None, page=bench, draft=draft, takes_offer=False)


def code_of(desk):
    return next(one["text"] for one in desk.press("keep").elements if one["is"] == "code")


def test_kept_edits_are_offered_until_they_are_answered(draft):
    again = rerun(rerun(draft).press("editor:units").draft)
    assert again.cell("units", "cruiser", "cost.IPC")["text"] == "12"
    assert again.bench.rules.get(PRICE) == 12
    assert "kept 1 edit" in again.text
    assert again.press("offer:take").bench.rules.get(PRICE) == 10
    assert not again.press("undo").has("offer:take")
    assert not rerun(rerun(draft).press("offer:leave").draft).has("offer:take")


def test_a_served_notebook_offers_and_the_bare_workbench_restores(draft, monkeypatch):
    monkeypatch.setenv("TOOLKIT_SERVED", "1")
    assert rerun(draft).bench.rules.get(PRICE) == 10
    monkeypatch.setenv("TOOLKIT_NOTEBOOK", "1")
    assert rerun(draft).bench.rules.get(PRICE) == 12


def test_edits_that_cells_made_are_not_offered():
    assert not rerun(rerun(None, attack=4).draft, attack=5).has("offer:take")


def test_an_edit_is_offered_although_a_cell_has_built_on_it(desk):
    desk.type_in("units", "cruiser", "cost.IPC", "10")
    desk.bench.rules = desk.bench.rules.edit({"units.tank.attack": 4})
    again = rerun(desk.draft, attack=5).press("offer:take", "review:take")
    assert (again.rules.get(PRICE), again.rules.get("units.tank.attack")) == (10, 5)
    assert not again.type_in("units", "cruiser", "cost.IPC", "9").has("offer:take")


def test_setting_a_cells_edit_back_is_an_edit():
    undone = rerun(None, attack=4).type_in("units", "tank", "attack", "3")
    assert rerun(undone.draft, attack=4).press("offer:take").rules.get("units.tank.attack") == 3


def test_an_edit_typed_while_the_server_was_down_reaches_the_hosts_new_file(tmp_path, monkeypatch):
    monkeypatch.setenv("TOOLKIT_SERVED", "1")
    file = tmp_path / "rules.yaml"
    file.write_text(f"extends: {GAME}\n")
    typed = [{"key": "grid:units", "value": {"cells": [["cruiser", "cost.IPC", "10"]]}}]
    lost = Desk(file).draft | {"unanswered": typed}
    file.write_text(f"extends: {GAME}\nunits:\n  tank: {{attack: 4}}\n")
    again = rerun(lost | {"outdated": True}, file).press("offer:take", "review:take")
    assert (again.rules.get(PRICE), again.rules.get("units.tank.attack")) == (10, 4)
    assert Desk("classic").use("ruleset", lost).rules.get(PRICE) == 10


def test_only_one_widget_of_a_dashboard_makes_the_offer(draft):
    bench = tk.Workbench(GAME)
    views = [bench.view(tk.income) for _ in range(2)]
    desks = [Desk(None, page=view, draft=draft, takes_offer=False) for view in views]
    assert [desk.has("offer:take") for desk in desks] == [True, False]
    assert PRICE in code_of(desks[0].press("offer:take"))


def test_the_cell_of_code_is_short(desk):
    assert desk.find("keep")["disabled"]
    desk.type_in("units", "cruiser", "cost.IPC", "10")
    assert code_of(desk) == f'bench.rules = bench.rules.edit({{"{PRICE}": 10}})'


@pytest.mark.parametrize(
    "edit",
    [
        lambda desk: desk.use("units:add", "\"); raise SystemExit('\\\u2028"),
        lambda desk: desk.select("units", "tank").use("units:rename", "Panzer"),
        lambda desk: desk.press("editor:tables", "section:parameters").use("parameters:add", "a.b"),
        lambda desk: (
            desk.press("editor:nations", "section:territories")
            .type_in("territories", "egypt", "income.IPC", "9")
            .press("section:nations")
            .type_in("nations", "uk", "income.IPC", "31")
        ),
        lambda desk: desk.use("ruleset", "leaders").type_in("units", "tank", "cost.PP", "7"),
        lambda desk: desk.use("ruleset", ":blank"),
    ],
    ids=["odd name", "rename", "new key", "total set back", "other rules", "blank"],
)
def test_the_cell_of_code_gives_the_rules_on_the_page(desk, edit):
    bench = tk.Workbench(GAME)
    exec(code_of(edit(desk)), {"bench": bench})
    assert data_of(bench.rules) == data_of(desk.rules)
    assert list(bench.rules.get("units")) == list(desk.rules.get("units"))


def test_the_same_button_keeps_them_in_a_file(desk, tmp_path):
    file = tmp_path / "mine.yaml"
    desk.type_in("units", "cruiser", "cost.IPC", "10").press("keep").use("keep:save", str(file))
    assert tk.load(file).get(PRICE) == 10
    assert "Start from it with tk.Workbench(" in desk.text
    own = Desk(file).type_in("units", "tank", "attack", "4").press("keep")
    assert own.use("keep:save", str(file)).find("keep")["disabled"]
    assert "Start from" not in own.text
    assert not own.press("undo").find("keep")["disabled"]
