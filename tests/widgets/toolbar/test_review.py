import shutil
import subprocess
from io import BytesIO

import pytest
from openpyxl import load_workbook

import toolkit as tk
from tests.exchange.triplea.games import SKIRMISH
from tests.widgets.panes import link_of, offered, panes, rows_of, session_of
from toolkit.rules.io.saving import to_bytes
from toolkit.rules.refactor.edits import edits
from toolkit.widgets.state import snapshots

GAME = "second-edition-1942"
WAYS = ["link", ".yaml", ".xlsx"]


def desk_on(rules=GAME, **hello):
    return panes(rules, "edit units", **hello)


def send(desk, way):
    return link_of(desk) if way == "link" else desk.download(way)


def review(desk, way, sent):
    if way == "link":
        return desk.press("share").use("share:paste", sent)
    return desk.upload(f"reply{way}", sent)


def friend_with(way, sent):
    if way == "link":
        return desk_on("classic", link=sent)
    return desk_on("classic").upload(f"sent{way}", sent)


def changed(desk):
    session = session_of(desk)
    return [".".join(edit.path) for edit in edits(session.base, session.rules)]


def with_cell(content, unit, heading, value):
    book = load_workbook(BytesIO(content))
    rows = list(book["units"].iter_rows())
    column = [cell.value for cell in rows[0]].index(heading)
    next(row for row in rows if row[0].value == unit)[column].value = value
    book.save(saved := BytesIO())
    return saved.getvalue()


@pytest.mark.parametrize("way", WAYS)
def test_a_reply_offers_what_the_friend_did_and_nothing_else(way):
    me = desk_on().use("units:add", "Militia").type_in("units", "tank", "attack", "4")
    friend = friend_with(way, send(me.type_in("units", "bomber", "cost.IPC", "14"), way))
    assert changed(friend) == ["units.tank.attack", "units.bomber.cost.IPC", "units.militia"]
    friend.type_in("units", "tank", "attack", "3").type_in("units", "militia", "cost.IPC", "2")
    me.type_in("units", "bomber", "cost.IPC", "12").type_in("units", "militia", "defense", "2")
    me = review(desk_on(draft=me.draft), way, send(friend, way))  # after a reload
    assert offered(me) == {"units.tank.attack": True, "units.militia.cost.IPC": True}
    assert [row[2] for row in rows_of(me.find("dialog"))] == ["4 → 3", "5 → 2"]
    militia = {"name": "Militia", "attack": 1, "defense": 2, "cost": {"IPC": 2}}
    assert me.press("review:take").rules == tk.load(GAME).edit({"units.militia": militia})


def test_a_second_reply_begins_where_the_first_was_merged_unless_that_is_undone():
    me = desk_on()
    friend = desk_on(link=link_of(me)).type_in("units", "tank", "attack", "4")
    review(me, "link", link_of(friend)).press("review:take").type_in("units", "tank", "attack", "5")
    second = link_of(friend.type_in("units", "tank", "move", "3"))
    assert offered(review(me, "link", second)) == {"units.tank.move": True}
    me.press("dialog:close", "undo", "undo")
    assert offered(review(me, "link", second)) == {
        "units.tank.attack": True,
        "units.tank.move": True,
    }


def test_a_link_that_was_passed_on_offers_the_changes_of_both_friends():
    anna = desk_on().type_in("units", "tank", "attack", "4")
    ben = desk_on(link=link_of(anna)).type_in("units", "tank", "move", "3")
    assert offered(review(desk_on(), "link", link_of(ben))).keys() == {
        "units.tank.attack",
        "units.tank.move",
    }


def test_ones_own_link_comes_back_with_nothing_ticked():
    me = desk_on().type_in("units", "bomber", "cost.IPC", "14")
    link = link_of(me)
    assert offered(review(me.press("undo"), "link", link)) == {"units.bomber.cost.IPC": False}
    assert "no change that you have not seen" in me.text


def test_a_friends_variant_of_the_base_leaves_ones_own_saved_variant_alone(tmp_path):
    own = {"units.tank.attack": 4, "units.bomber.move": 7, "units.militia": {"name": "Militia"}}
    tk.load(GAME).edit(own).save(path := tmp_path / "mine.yaml")
    friend = f"extends: {GAME}\nunits: {{fighter: {{move: 5}}}}".encode()
    uploaded = desk_on("classic").upload("mine.yaml", path.read_bytes())
    assert changed(uploaded) == list(own)
    for me in (uploaded, desk_on(path)):
        assert offered(me.upload("friend.yaml", friend)) == {"units.fighter.move": True}


def test_a_reopened_variant_keeps_its_comments_through_undo_and_a_reload():
    mine = f"extends: {GAME}\nunits:\n  tank: {{attack: 4}}  # too weak before\n".encode()
    desk = desk_on("classic").upload("mine.yaml", mine).type_in("units", "tank", "attack", "5")
    again = desk_on("classic", draft=desk.press("undo").draft)
    assert changed(again) == ["units.tank.attack"]
    assert again.download(".yaml").startswith(mine)
    assert (
        desk_on("classic")
        .upload("m.yaml", again.download(".yaml"))
        .download(".yaml")
        .count(b"Leave them in")
        == 1
    )


def test_a_workbook_cell_is_no_clash_even_on_a_page_that_never_saw_it_go():
    mine = tk.load(GAME).edit({"units.tank.attack": 4})
    reply = with_cell(to_bytes(mine, ".xlsx"), "tank", "attack", 5)
    me = desk_on().type_in("units", "tank", "attack", "4").upload("reply.xlsx", reply)
    assert offered(me) == {"units.tank.attack": True}
    assert rows_of(me.find("dialog"))[0][2] == "4 → 5"


def test_an_older_workbook_ticks_nothing_that_undoes_ones_work():
    book = load_workbook(BytesIO(to_bytes(tk.load(GAME).edit({"units.tank.move": 3}), ".xlsx")))
    del book["# history"]
    book.save(old := BytesIO())
    me = desk_on().type_in("units", "tank", "attack", "4").use("units:add", "Militia")
    assert offered(me.upload("old.xlsx", old.getvalue())) == {
        "units.tank.attack": False,
        "units.tank.move": True,
        "units.militia": False,
    }


def test_an_older_link_does_not_tick_what_one_has_taken_back():
    me = desk_on().type_in("units", "bomber", "cost.IPC", "14").use("units:add", "Militia")
    link_of(me)
    base = tk.load(GAME)
    theirs = me.rules.edit({"units.tank.move": 3, "units.militia.cost.IPC": 2})
    old = snapshots.pack(snapshots.pack_base(base), base, theirs)
    assert offered(review(me.type_in("units", "bomber", "cost.IPC", "12"), "link", old)) == {
        "units.tank.move": True,
        "units.bomber.cost.IPC": False,
        "units.militia.cost.IPC": False,
    }


def test_a_damaged_history_is_only_a_missing_one():
    variant = f"extends: {GAME}\nunits: {{tank: {{move: 3}}}}\n# history: eJyr!!\n".encode()
    assert offered(desk_on().upload("friend.yaml", variant)) == {"units.tank.move": True}


def test_a_project_on_a_triplea_game_downloads_a_short_variant_and_the_game(tmp_path):
    (tmp_path / "game.xml").write_text(SKIRMISH, encoding="utf-8")
    (project := tmp_path / "rules.yaml").write_text("format: 1\nextends: game.xml\n")
    me = desk_on(project).type_in("units", "militia", "attack", "5")
    variant = me.download(".yaml")
    assert b"extends: game.xml" in variant
    assert len(variant.splitlines()) < 12
    (tmp_path / "variant.yaml").write_bytes(variant)
    assert tk.load(tmp_path / "variant.yaml") == me.rules
    reopened = desk_on(project).upload("variant.yaml", variant).press("review:open")
    from_book = desk_on(project).upload("v.xlsx", me.download(".xlsx")).press("review:open")
    for desk in (reopened, from_book, desk_on("classic", link=link_of(me))):
        assert changed(desk) == ["units.militia.attack"]
        assert desk.download(".xml") == me.download(".xml") != SKIRMISH.encode()


def test_an_old_refusal_does_not_follow_into_the_next_dialog():
    desk = desk_on().press("share").use("share:paste", "nonsense")
    assert "damaged" in desk.text
    assert "damaged" not in desk.press("dialog:close", "share").text


@pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed")
def test_a_workbook_edited_and_saved_by_libreoffice_uploads_with_just_its_changes(tmp_path):
    me = desk_on().type_in("units", "tank", "attack", "4")
    # A formula has no value until LibreOffice works it out and saves the file.
    (tmp_path / "rules.xlsx").write_bytes(with_cell(me.download(".xlsx"), "tank", "attack", "=2+3"))
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    for source, suffix in (("rules.xlsx", "ods"), ("out/rules.ods", "xlsx")):
        command = ["soffice", profile, "--headless", "--convert-to", suffix, "--outdir", "out"]
        subprocess.run([*command, source], cwd=tmp_path, check=True, capture_output=True)
    me.type_in("units", "bomber", "move", "7")
    me.upload("rules.xlsx", (tmp_path / "out/rules.xlsx").read_bytes())
    assert offered(me) == {"units.tank.attack": True}
    assert rows_of(me.find("dialog"))[0][2] == "4 → 5"
