import pytest

from tests.widgets.desk import Desk

TABLE = "combat.steps.assault.table"
ROWS = f"{TABLE}.rows"


@pytest.fixture
def desk():
    return Desk("odds-table").press("editor:rules", "section:combat")


def paste(desk, text, at=("1", "1:2")):
    lines = [line.split("\t") for line in text.splitlines()]
    return desk.use(f"grid:{ROWS}", {"paste": lines, "at": list(at)})


def test_a_cell_is_edited_marked_and_reset(desk):
    desk.type_in(ROWS, "2", "3:1", " DE ")
    assert desk.rules.get(f"{ROWS}.2.3:1") == "DE"
    assert desk.cell(ROWS, "2", "3:1") == {"text": "DE", "was": "EX"}
    desk.use(f"grid:{ROWS}", {"reset": [["2", "3:1"]]})
    assert desk.cell(ROWS, "2", "3:1") == {"text": "EX"}


def test_a_block_without_headings_goes_to_the_cursor(desk):
    paste(desk, "AE\tAE\nDE\t-", at=("5", "4:1"))
    assert [desk.rules.get(f"{ROWS}.{row}.5:1") for row in "456"] == ["DE", "AE", "-"]


@pytest.mark.parametrize("corner", ["Die\t", "\t", ""])
def test_a_table_with_headings_replaces_the_whole(desk, corner):
    paste(desk, f"{corner}-1 or less\t+2\n1-3\tAE\tEX\n4-6+\t-\tDE")
    assert desk.rules.get(f"{TABLE}.by") == "difference"
    assert desk.rules.get(ROWS) == {"1-3": {"-1": "AE", "+2": "EX"}, "4-6": {"-1": "-", "+2": "DE"}}


def test_a_pasted_table_waits_in_view_until_its_codes_are_explained(desk):
    before = desk.rules
    paste(desk, "\t1:1\t2:1\n1-6\tDB\tDE")
    assert desk.rules is before
    assert "is not a result" in desk.text
    assert desk.cell(ROWS, "1-6", "1:1") == {"text": "DB"}
    desk.use(f"{TABLE}.results:add", "DB")
    assert desk.rules.get(ROWS) == {"1-6": {"1:1": "DB", "2:1": "DE"}}


def test_rows_and_columns_come_and_go(desk):
    desk.use(f"{ROWS}:add-column", "3:2").use(f"{ROWS}:add-row", "7")
    desk.use(f"{ROWS}:remove-column", "1:2")
    assert [column["id"] for column in desk.find(f"grid:{ROWS}")["columns"]][:3] == [
        *("1:1", "3:2", "2:1")
    ]
    assert set(desk.rules.get(f"{ROWS}.7").values()) == {"-"}


def test_a_step_gets_a_first_table():
    desk = Desk("opposed-dice").press("editor:rules", "section:combat")
    desk.press("combat.steps.clash.opposed:close").use("combat.steps.clash:more", "table")
    desk.press("combat.steps.clash.table:start")
    assert desk.rules.get("combat.steps.clash.table.rows.6.3:1") == "DE"
