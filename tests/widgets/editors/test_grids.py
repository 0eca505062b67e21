import pytest

import toolkit as tk
from tests.widgets.desk import Desk
from tests.widgets.panes import editor


def problem(desk, table="units"):
    return desk.find(f"grid:{table}").get("problem")


def test_an_edit_reaches_the_rules_and_is_marked_until_it_is_reset(desk):
    desk.type_in("units", "tank", "cost.IPC", "5")
    assert desk.bench.rules.get("units.tank.cost.IPC") == 5
    assert desk.cell("units", "tank", "cost.IPC") == {"text": "5", "was": "6"}
    desk.use("grid:units", {"reset": [["tank", "cost.IPC"]]})
    assert desk.rules == tk.load("second-edition-1942")
    assert desk.cell("units", "tank", "cost.IPC") == {"text": "6"}


@pytest.mark.parametrize(
    ("typed", "number"),
    [
        ("4,5", 4.5),
        (" 4.5 ", 4.5),
        (",5", 0.5),
        ("0,125", 0.125),
        ("1e1", 10),
        ("1 000", 1000),
        ("1,000.5", 1000.5),
    ],
)
def test_numbers_are_read_as_people_type_them(desk, typed, number):
    assert (
        desk.type_in("units", "tank", "cost.IPC", typed).rules.get("units.tank.cost.IPC") == number
    )


@pytest.mark.parametrize(
    ("column", "typed", "cure"),
    [
        ("attack", "lots", "Write a whole number of 0 or more"),
        ("attack", "-1", "Write a whole number of 0 or more"),
        ("attack", "2,5", "Write a whole number"),
        ("attack", "nan", "is not a number"),
        ("hit_points", "0", "from 1 to 1,000"),
        ("cost.IPC", "1,000", "Write 1000 for the one, or 1.0000 for the other"),
        ("cost.IPC", "9e99", "is not allowed"),
        ("domain", "see", "Did you mean “sea”"),
    ],
)
def test_bad_input_is_refused_beside_its_cell_and_the_rules_stay(desk, column, typed, cure):
    before = desk.rules
    desk.type_in("units", "tank", column, typed).select("units", "bomber")
    assert desk.rules is before
    assert problem(desk)["cell"] == ["tank", column]
    assert problem(desk)["typed"] == typed
    assert cure in problem(desk)["text"]
    desk.type_in("units", "tank", column, desk.cell("units", "tank", column)["text"])
    assert (problem(desk), desk.find("grid:units")["refused"]) == (None, [])


def test_a_pasted_block_is_one_edit(desk):
    desk.use("grid:units", {"paste": [["5", "6"], ["4", "1"]], "at": ["infantry", "attack"]})
    assert desk.rules.diff(tk.load("second-edition-1942")).to_numpy().tolist() == [
        ["units.infantry.attack", 1, 5],
        ["units.infantry.defense", 2, 6],
        ["units.artillery.attack", 2, 4],
        ["units.artillery.defense", 2, 1],
    ]
    assert desk.press("undo").rules == tk.load("second-edition-1942")


def test_a_block_with_a_bad_cell_or_no_room_changes_nothing(desk):
    before = desk.rules
    desk.use("grid:units", {"paste": [["5", "6"], ["x", "1"]], "at": ["infantry", "attack"]})
    assert problem(desk)["cell"] == ["artillery", "attack"]
    desk.use("grid:units", {"paste": [["1"]] * 40, "at": ["infantry", "attack"]})
    assert "Nothing was pasted" in problem(desk)["text"]
    desk.use("grid:units", {"paste": [["1", "2"]], "at": ["removed", "attack"]})
    assert "no longer in the table" in problem(desk)["text"]
    assert desk.rules is before


def test_assumed_cells_carry_their_reason():
    rules = tk.load("classic").edit({"assumed": {"units.*.move": "A guess."}})
    desk = Desk(rules)
    assert desk.cell("units", "tank", "move")["assumed"] == "A guess."
    assert "assumed" not in desk.cell("units", "tank", "attack")


def test_hundreds_of_units_come_a_page_at_a_time():
    units = {f"u{n}": {"name": f"Type {n}", "attack": 1} for n in range(400)}
    desk = Desk(tk.load("classic").edit({"units": units}))
    assert len(desk.find("grid:units")["rows"]) == 50
    desk.use("grid:units:page", "400")
    assert desk.find("grid:units")["rows"][-1]["id"] == "u399"
    desk.use("grid:units:search", "type 217").type_in("units", "u217", "attack", "3")
    assert [row["id"] for row in desk.find("grid:units")["rows"]] == ["u217"]
    assert desk.rules.get("units.u217.attack") == 3


def test_tables_gain_and_lose_rows_and_columns(desk):
    desk.press("editor:tables").use("tables:add", "bonus")
    desk.use("tables:add-row", "high").use("tables:add-column", "late")
    desk.type_in("tables.bonus", "high", "late", "-2,5").use("tables:remove-row", "1")
    assert desk.rules.get("tables.bonus") == {"high": {"1": 0, "late": -2.5}}
    assert desk.use("tables:remove-column", "1").rules.get("tables.bonus") == {
        "high": {"late": -2.5}
    }


def test_a_nations_income_follows_a_territory_that_changes_hands():
    desk = Desk("global-1940").press("editor:nations", "section:territories")
    worth = desk.rules.get("territories.ukraine.income.IPC")
    desk.type_in("territories", "ukraine", "owner", "Germany")
    incomes = [desk.rules.get(f"nations.{key}.income.IPC") for key in ("germany", "ussr")]
    assert incomes == [30 + worth, 37 - worth]


def test_a_refusal_stays_while_other_cells_are_typed(desk):
    for unit, typed in {"infantry": "11", "artillery": "x", "tank": "y", "fighter": "14"}.items():
        desk.type_in("units", unit, "cost.IPC", typed)
    refused = desk.find("grid:units")["refused"]
    assert [(one["cell"][0], one["typed"]) for one in refused] == [
        ("artillery", "x"),
        ("tank", "y"),
    ]
    desk.use("grid:units", {"forget": ["tank", "cost.IPC"]})
    assert [one["typed"] for one in desk.find("grid:units")["refused"]] == ["x"]


def test_after_a_search_the_form_belongs_to_a_row_that_is_shown():
    many = tk.load("classic").edit({f"units.u{n}": {"name": f"Type {n}"} for n in range(22)})
    desk = editor(many, "units").use("grid:units:search", "type 2")
    for key in ("u2", "u20", "u21"):
        assert desk.find("units:remove")["about"] == key
        assert key not in desk.press("units:remove").rules.get("units")
    assert "Nothing matches" in desk.text
    assert not desk.has("units:remove")


@pytest.mark.parametrize(
    "block",
    [
        [["Unit", "Defence", "attack"], ["Tank", "1", "5"], ["artillery", "3", "4"]],
        [["Defence", "Attack"], ["3", "4"], ["1", "5"]],
        [["Tank", "5", "1"], ["Artillery", "4", "3"]],
    ],
)
def test_a_block_is_pasted_by_its_headings(block):
    desk = editor("second-edition-1942", "units")
    before = desk.rules
    desk.use("grid:units", {"paste": block, "at": ["artillery", "attack"]})
    wanted = {"tank": {"attack": 5, "defense": 1}, "artillery": {"attack": 4, "defense": 3}}
    assert desk.rules == before.edit({"units": wanted})
    desk.use("grid:units", {"paste": [["", "Attack"], ["Tanq", "1"]], "at": ["tank", "attack"]})
    assert "no row “Tanq”. Did you mean “Tank”" in problem(desk)["text"]


def test_the_leaders_table_says_what_its_rows_are_and_takes_a_block_with_headings():
    desk = editor("leaders", "tables")
    assert desk.find("grid:tables.economic-bonus")["label"] == "Players"
    assert "Each row is for a number of “players”, which is now 4." in desk.text
    block = [["Players", "level-1", "level-2", "level-3"], ["5", "1", "2", "3"]]
    desk.use("grid:tables.economic-bonus", {"paste": block, "at": ["2", "level-1"]})
    assert list(desk.rules.get("tables.economic-bonus.5").values()) == [1, 2, 3]
    assert desk.rules.get("tables.economic-bonus.2.level-1") == 5
