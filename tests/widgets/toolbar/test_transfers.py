import json
import zlib
from pathlib import Path

import pytest

import toolkit as tk
from tests.exchange.triplea.games import SKIRMISH
from tests.widgets.desk import Desk
from tests.widgets.panes import link_of
from toolkit.rules.internal import game_of
from toolkit.rules.io.loading import from_bytes
from toolkit.widgets.state import snapshots

TESTS = Path(__file__).parents[2]
GAME = (TESTS / "exchange/triplea/skirmish.xml").read_bytes()
FRIEND = b"""format: 1
extends: second-edition-1942
units:
  tank: {attack: 5, cost: {IPC: 7}}
  militia: {name: Militia, defense: 1}
  bomber: {move: 8}
"""


@pytest.fixture
def visitor(monkeypatch):
    monkeypatch.setenv("TOOLKIT_SERVED", "1")
    return Desk("second-edition-1942")


def refusal(desk):
    return desk.find("upload")["problem"]["text"]


def test_undo_and_redo_walk_the_edits_and_changes_of_ruleset(desk):
    desk.type_in("units", "tank", "attack", "4").use("ruleset", "classic")
    assert desk.rules == tk.load("classic")
    assert desk.press("undo").cell("units", "tank", "attack") == {"text": "4", "was": "3"}
    assert desk.press("undo").find("undo")["disabled"]
    assert desk.press("redo").rules.get("units.tank.attack") == 4
    assert desk.type_in("units", "tank", "attack", "2").find("redo")["disabled"]


def test_a_draft_brings_back_edits_view_and_unanswered_actions(desk):
    desk.type_in("units", "tank", "attack", "4").use("units.tank.effects:add", "target")
    lost = [{"key": "grid:units", "value": {"cells": [["bomber", "move", "7"]]}}]
    again = Desk("second-edition-1942", draft=desk.draft | {"unanswered": lost})
    assert again.rules == desk.rules.edit({"units.bomber.move": 7})
    assert "Not in the rules yet" in again.select("units", "tank").text


def test_a_draft_does_not_replace_rules_that_python_has_set(desk):
    bench = tk.Workbench("second-edition-1942")
    bench.rules = bench.rules.edit({"units.tank.attack": 1})
    Desk(None, page=bench, draft=desk.type_in("units", "tank", "attack", "4").draft)
    assert bench.rules.get("units.tank.attack") == 1


def test_a_link_carries_its_rules_to_a_page_that_started_elsewhere(visitor):
    visitor.type_in("units", "tank", "attack", "4").press("results:changes")
    friend = Desk("leaders", link=link_of(visitor))
    assert friend.rules == visitor.rules
    assert friend.cell("units", "tank", "attack") == {"text": "4", "was": "3"}
    assert friend.find("results:changes")["pressed"]


@pytest.mark.parametrize("stored", ["link.txt", "autosave.json"])
def test_stored_forms_of_format_1_still_open(stored):
    text = (TESTS / "fixtures/format-1" / stored).read_text()
    hello = (
        {"link": text.partition("#rules=")[2]} if "link" in stored else {"draft": json.loads(text)}
    )
    desk = Desk("leaders", **hello)
    assert desk.rules.get("units.tank.cost.IPC") == 4.5
    assert desk.rules.get("units.militia.name") == "Militia"
    assert desk.cell("units", "tank", "cost.IPC")["was"] == "6"


def test_a_broken_link_gets_a_message_and_the_draft_is_restored(visitor):
    link = link_of(visitor.type_in("units", "tank", "attack", "4"))
    parts = link.split(".")
    bomb = snapshots._pack({}, bytes(snapshots.LARGEST_FILE + 2048))
    for broken, why in [
        (link[:40], "cut short"),
        (f"1.{parts[1]}.{parts[2][:-9]}", "cut short"),
        ("1.é.é", "damaged"),
        (f"2{link[1:]}", "newer"),
        (f"1.{bomb}.{parts[2]}", "more than 20 MB"),
        (f"1.{snapshots._pack({'rules': [1]})}.{parts[2]}", "format: 1"),
    ]:
        again = Desk("second-edition-1942", link=broken, draft=visitor.draft)
        assert why in again.text
        assert again.rules == visitor.rules


def test_neither_upload_nor_link_can_extend_a_path(visitor, tmp_path):
    private = tmp_path / "private.yaml"
    private.write_text("format: 1\nname: Secret plans\n")
    before = visitor.rules
    assert "not here" in refusal(visitor.upload("v.yaml", f"extends: {private}".encode()))
    part = snapshots._pack({"rules": {"format": 1, "extends": str(private)}})
    visitor.press("share").use("share:paste", f"1.{part}.{part}")
    assert "not here" in visitor.find("share:paste")["problem"]["text"]
    assert visitor.rules is before
    assert "Secret" not in visitor.text


def test_a_visitor_can_neither_open_nor_save_the_hosts_files(visitor, tmp_path):
    tk.load("classic").save(tmp_path / "private.yaml")
    before = visitor.rules
    for key, name in (("open", "private.yaml"), ("ruleset", "private.yaml"), ("save", "new.yaml")):
        visitor.bench._receive({"key": key, "value": str(tmp_path / name)}, [])
    assert visitor.rules is before
    assert [file.name for file in tmp_path.iterdir()] == ["private.yaml"]


def test_saving_asks_before_it_overwrites_anothers_work(desk, tmp_path):
    path = tmp_path / "mine.yaml"
    desk.type_in("units", "tank", "attack", "4").use("save", str(path))
    assert tk.load(path) == desk.rules
    desk.use("open", str(path)).type_in("units", "tank", "attack", "5")
    path.write_text(path.read_text() + "# typed elsewhere\n")
    assert "changed on disk" in desk.use("save", str(path)).text
    assert "typed elsewhere" in path.read_text()
    desk.press("save:overwrite")
    assert tk.load(path).get("units.tank.attack") == 5


def test_a_friends_variant_is_reviewed_and_merged(desk):
    desk.type_in("units", "tank", "attack", "4").type_in("units", "infantry", "move", "2")
    mine = desk.rules
    desk.upload("friend.yaml", FRIEND)
    assert desk.rules is mine
    assert "You changed this too, to 4" in desk.text
    desk.use("take:units.bomber.move", False).press("review:take")
    militia = {"name": "Militia", "defense": 1}
    assert desk.rules == mine.edit({"units.tank.cost.IPC": 7, "units.militia": militia})
    assert desk.press("undo").rules == mine


def test_a_table_is_previewed_before_it_is_applied(desk):
    desk.upload("units.csv", "Unit;Att;Cost\nTank;4;5,5\n".encode("utf-16"))
    assert "6 → 5.5" in desk.text
    assert desk.rules.get("units.tank.attack") == 3
    desk.press("review:take")
    assert [desk.rules.get(f"units.tank.{key}") for key in ("attack", "cost.IPC")] == [4, 5.5]


@pytest.mark.parametrize("suffix", [".yaml", ".xlsx"])
def test_a_download_opens_again_by_upload(desk, suffix):
    content = desk.type_in("units", "tank", "attack", "4").download(suffix)
    assert Desk("classic").upload(f"mine{suffix}", content).rules == desk.rules


def test_a_bad_upload_leaves_the_edits(desk):
    before = desk.type_in("units", "tank", "attack", "4").rules
    assert "line 3" in refusal(desk.upload("a.yaml", b"extends: classic\nunits:\n\ttank: 1"))
    assert "a.xlsx" in refusal(desk.upload("a.xlsx", b"PK not really"))
    assert ".yaml" in refusal(desk.upload("a.png", b"\x89PNG"))
    desk.use("upload", {"name": "big.xml", "size": 21 * 2**20}, [zlib.compress(b"")])
    assert "more than 20 MB" in refusal(desk)
    assert desk.rules is before


def test_a_triplea_game_opens_fights_survives_a_reload_and_goes_back(desk):
    assert "What was read" in desk.upload("skirmish.xml", GAME).text
    game = game_of(desk.press("dialog:close", "editor:battles").rules)
    held = {place.owner: key for key, place in game.territories.items() if place.forces}
    target, origin = [key for owner, key in held.items() if owner][:2]
    desk.use("question.invasion.attack", target).use("question.invasion.coming_from:add", origin)
    (battle,) = game_of(desk.press("invasion:start").rules).battles.values()
    assert battle.defender.nation == game.territories[target].owner
    unit = next(key for key, unit in game.units.items() if unit.cost)
    desk.press("undo", "editor:units").type_in("units", unit, "cost.PUs", "9")
    patched = Desk("second-edition-1942", draft=desk.draft).download(".xml")
    assert from_bytes(patched, "game.xml").get(("units", unit, "cost", "PUs")) == 9
    lines = zip(GAME.splitlines(), patched.splitlines(), strict=True)
    assert sum(old != new for old, new in lines) == 1


@pytest.mark.parametrize("opening", ["extends: second-edition-1942\n", ""], ids=["variant", "game"])
def test_an_upload_in_a_doubtful_encoding_says_how_it_was_read(desk, opening):
    content = f"{opening}name: Пехота\n".encode("cp1251")
    assert "Windows-1252" in desk.upload("mine.yaml", content).text


def test_saving_a_game_under_a_new_name_says_that_its_map_must_list_it(tmp_path):
    (tmp_path / "game.xml").write_text(SKIRMISH, encoding="utf-8")
    desk = Desk(tmp_path / "game.xml").use("save", str(tmp_path / "mine.xml"))
    assert "only once the map's map.yml lists it" in desk.text
