from datetime import date
from io import BytesIO
from random import Random
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
import pandas as pd
import pytest

import toolkit as tk
from tests.bundled import WHOLE_RULESETS
from tests.rules.samples import AWKWARD, FORMAT_1, border_war, mutated, refusal, using
from toolkit.exchange.sheets import xlsx
from toolkit.exchange.sheets.from_sheets import WorkbookReader
from toolkit.exchange.sheets.layout import tables
from toolkit.exchange.sheets.to_sheets import to_sheets
from toolkit.rules.internal import data_of
from toolkit.rules.io.loading import from_bytes
from toolkit.rules.io.saving import to_bytes

SAMPLE = FORMAT_1 / "workbook.xlsx"


def there_and_back(rules):
    return from_bytes(to_bytes(rules, ".xlsx"), "book.xlsx")


@pytest.fixture
def book():
    return openpyxl.load_workbook(SAMPLE)


def cell(sheet, row, heading):
    column = [cell.value for cell in sheet[1]].index(heading) + 1
    return sheet.cell([cell.value for cell in sheet["A"]].index(row) + 1, column)


def reopened(book):
    book.save(content := BytesIO())
    return from_bytes(content.getvalue(), "book.xlsx")


def repacked(change):
    with ZipFile(SAMPLE) as source, ZipFile(content := BytesIO(), "w", ZIP_DEFLATED) as target:
        for part in source.namelist():
            target.writestr(part, change(part, source.read(part)))
    return content.getvalue()


def test_a_format_1_workbook_opens():
    assert tk.load(SAMPLE) == border_war()


@pytest.mark.parametrize("name", WHOLE_RULESETS)
def test_a_bundled_ruleset_goes_through_a_workbook_and_yaml(name, tmp_path):
    rules = tk.load(name)
    rules.save(tmp_path / "book.xlsx")
    tk.load(tmp_path / "book.xlsx").save(tmp_path / "whole.yaml")
    back = tk.load(tmp_path / "whole.yaml")
    assert back.diff(rules).empty
    assert tk.answers(back).equals(tk.answers(rules))
    for section in ("units", "nations", "techs"):
        assert list(back.get(section)) == list(rules.get(section))


def test_any_name_is_read_back_and_stays_text():
    rules = border_war()
    for name in AWKWARD:
        rules = rules.edit(data_of(using(name)))
    content = to_bytes(rules, ".xlsx")
    assert from_bytes(content, "book.xlsx") == rules
    cells = [
        cell for sheet in openpyxl.load_workbook(BytesIO(content)) for row in sheet for cell in row
    ]
    assert {cell.data_type for cell in cells} == {"s", "n", "b"}
    assert {cell.quotePrefix for cell in cells if cell.value == "=1+1"} == {True}


@pytest.mark.parametrize(
    "edit",
    [
        {"parameters.season": 0.1 + 0.2, "units.militia.move": 1e-7},
        {"description": "A long story. " * 9000},
        {"battles.duel.attacker.has": [], "nations.no.builds": []},
        {"studies.guns": {"tech": "1942", "units": {}}},
        {"tables.empty": {}, "tables.harvest.3": {}, "tables.Harvest": {"1": {"x": 1}}},
        {"plans.war": {"nations": {"se": {}, "no": {"2-5": {"buy": {"militia": 1}}, "1": {}}}}},
        {"techs.1942.cost.gold": "2d6", "techs.1942.cost.oil": {"parameter": "season"}},
        {"battles.duel.waves.second": {"reserves": {"near": {"units": {"militia": 2}}}}},
        {"territories.pass": {"forces": {"no": {"militia": 2}, "se": {}}}},
    ],
    ids=lambda edit: next(iter(edit)),
)
def test_nothing_is_lost(edit):
    rules = border_war().edit(edit)
    assert there_and_back(rules) == rules


def test_every_table_has_a_name_of_its_own():
    assert len({table.title for table in tables().values()}) == len(tables())


def test_a_sheet_is_a_plain_table():
    units = pd.read_excel(SAMPLE, "units", index_col="id")
    assert units.loc["armour", ["attack", "cost.gold", "cost.oil"]].tolist() == [3, 5, 1]


def test_a_person_can_edit_it(book):
    cell(book["units"], "armour", "cost.gold").value = " 5,5 "
    cell(book["units"], "armour", "buildable").value = "No"
    cell(book["units"], "armour", "move").value = None
    cell(book["nations"], "no", "army").value = "militia: 4\narmour: 1"
    book["units"].append([])
    book["units"].append([1914, "Cavalry", 2])
    book["units"].append(["# ask Sam about these"])
    book["units"].cell(1, 30, "# remarks")
    book["units"].cell(2, 30, "=1/0")
    book["units"].insert_rows(1)
    book["units"]["A1"] = "Our units"
    book["units"].title = "Units "
    book["techs effects"].append([1942, "speed", "add: armour, move: 1", "side: attacker"])
    book.create_sheet("# sums").append(["anything"])
    assert reopened(book) == border_war().edit(
        {
            "units.armour": {"cost": {"gold": 5.5}, "buildable": False, "move": None},
            "nations.no.army.armour": 1,
            "units.1914": {"name": "Cavalry", "attack": 2},
            "techs.1942.effects.speed": {"add": "armour", "move": 1, "when": {"side": "attacker"}},
        }
    )


@pytest.mark.parametrize(
    ("sheet", "row", "heading", "value", "words"),
    [
        ("units", "armour", "attack", "three", "units.armour.attack: 'three' is not a number"),
        ("units", "armour", "attack", -1, "0 or more"),
        ("units", "armour", "attack", "=1+1", "no stored result"),
        ("units", "armour", "attack", "#REF!", "#REF!"),
        ("units", "armour", "move", date(2026, 5, 1), "into a date"),
        ("units", "armour", "move", "1,500", "ambiguous"),
        ("units", "armour", "id", "militia", "Duplicate"),
        ("units", "armour", "id", None, "no 'id'"),
        ("units", "id", "attack", "atack", "Did you mean 'attack'"),
        ("units effects", "armour", "unit", "armor", "Did you mean 'armour'"),
        ("units effects", "armour", "effect", "support: [militia", "cannot be read"),
        ("nations", "no", "army", "milita: 3", "Did you mean 'militia'"),
        ("table harvest", "2", "rich", "much", "tables.harvest.2.rich"),
        ("ruleset", "format", "value", 2, "newer"),
    ],
)
def test_a_fault_names_its_cell(book, sheet, row, heading, value, words):
    (faulty := cell(book[sheet], row, heading)).value = value
    message = refusal(reopened, book)
    assert message.startswith(f"book.xlsx, sheet '{sheet}', cell {faulty.coordinate}: ")
    assert words in message


def test_a_misnamed_sheet_is_not_ignored(book):
    book["checks"].title = "cheks"
    assert "Did you mean 'checks'" in refusal(reopened, book)


def test_a_formula_counts_as_its_stored_result():
    def formula(_, xml):
        return xml.replace(b"<v>7.5</v>", b"<f>4*2</f><v>8</v>")

    assert from_bytes(repacked(formula), "book.xlsx").get("tables.harvest.2.rich") == 8


def test_a_workbook_that_a_person_worked_in_is_backed_up_once(book, tmp_path):
    book.create_sheet("# sums").append(["=1+1"])
    book.save(path := tmp_path / "book.xlsx")
    theirs = path.read_bytes()
    for name in ("A", "B"):
        tk.load(path).edit({"name": name}).save(path)
    assert (tk.load(path).name, (tmp_path / "book.xlsx.bak").read_bytes()) == ("B", theirs)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (b"<worksheet", b'<!DOCTYPE a [<!ENTITY b "c">]><worksheet', "entities"),
        (b"<sheetData>", b"<sheetData>" + b" " * 2**20, "unpacks to more than 1 MB"),
        (b"</sheetData>", b'<row r="99999999999"/></sheetData>', "cells"),
    ],
    ids=["entity", "size", "rows"],
)
def test_limits(monkeypatch, old, new, words):
    monkeypatch.setattr(xlsx, "LARGEST_FILE", 2**20)
    monkeypatch.setattr(xlsx, "MOST_CELLS", 10_000)
    content = repacked(lambda _, xml: xml.replace(old, new))
    assert words in refusal(from_bytes, content, "book.xlsx")


def test_changed_cells_give_rules_or_a_rules_error():
    random, data, refused = Random(7), data_of(border_war()), 0
    values = [None, None, True, 0, -1, 1.5, "{}", "[]", "[", "a: b", "table:", '"', '""', *AWKWARD]
    for _ in range(300):
        sheets = to_sheets(data)
        rows = [row for sheet in sheets for row in sheet.rows.values()]
        for row in random.sample(rows, 2):
            stray = random.choice(random.choice(rows))
            row[random.randrange(len(row))] = random.choice([stray, random.choice(values)])
        for sheet in sheets:
            sheet.rows = {n: row for n, row in sheet.rows.items() if row.count(None) < len(row)}
        try:
            tk.Ruleset(WorkbookReader(sheets, "book.xlsx").data)
        except tk.RulesError:
            refused += 1
    assert 0 < refused < 300


def test_a_damaged_workbook_gives_rules_or_a_rules_error():
    random, refused = Random(7), 0

    def damage(_, xml):
        return mutated(xml, random, [b"<", b"9", b'"']) if random.random() < 0.05 else xml

    for _ in range(20):
        for content in (repacked(damage), mutated(SAMPLE.read_bytes(), random, [b"PK"])):
            try:
                from_bytes(content, "book.xlsx")
            except tk.RulesError:
                refused += 1
    assert 0 < refused < 40
