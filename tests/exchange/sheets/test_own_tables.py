from io import BytesIO
from random import Random

import openpyxl
import pytest

import toolkit as tk
from tests.rules.samples import FORMAT_1, border_war, mutated, refusal
from toolkit.exchange.sheets import delimited, is_table, read_table

RULES = border_war()
CLEAN = "Unit,Att,Def,Gold\nMilitia,1,3,3\nArmour,4,3,5.5\nJäger,2,1,1250\n"
EXPECTED = RULES.edit(
    {
        "units.militia.defense": 3,
        "units.armour": {"attack": 4, "cost": {"gold": 5.5}},
        "units.jager": {"name": "Jäger", "attack": 2, "defense": 1, "cost": {"gold": 1250}},
    }
)


def preview(text, rules=RULES, **options):
    content = text if isinstance(text, bytes) else text.encode()
    return read_table(rules, content, "mine.csv", **options)


def changes(text, rules=RULES, **options):
    frame = preview(text, rules, **options).to_frame()
    return dict(zip(frame.address, frame.after, strict=True))


def workbook(**sheets):
    book = openpyxl.Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(content := BytesIO())
    return content.getvalue()


SEMICOLONS = CLEAN.replace(",", ";")
SAVED_AGAIN = {
    "clean": CLEAN,
    "tabs": CLEAN.replace(",", "\t"),
    "bars": CLEAN.replace(",", " | "),
    "decimal comma": SEMICOLONS.replace("5.5", "5,5").replace("1250", "1.250"),
    "quoted decimal comma": CLEAN.replace("5.5", '"5,5"'),
    "thousands": CLEAN.replace("1250", '"1,250"'),
    "spaced thousands": SEMICOLONS.replace("1250", "1\xa0250"),
    "stated separator": f"sep=;\n{SEMICOLONS}",
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
    "windows-1252": CLEAN.encode("cp1252"),
    "upper case": CLEAN.upper().replace("JÄGER", "Jäger"),
    "stray spaces": CLEAN.replace(",", " , ").replace("\n", " \n "),
    "empty rows": "\n,,,\n" + CLEAN.replace("\n", "\n\n,,,\n"),
    "title": f"Units, attack and cost\nDraft 3\n\n{SEMICOLONS}",
    "margin": "".join(f",{line},\n" for line in CLEAN.splitlines()),
    "subheadings": CLEAN.replace("Armour", "Vehicles\nUnit,Att,Def,Gold\nArmour") + "Total,7,7,9\n",
    "long headings": CLEAN.replace("Att,Def,Gold", "Attack (d6),Defence,Cost in gold"),
    "two-row header": CLEAN.replace("Gold\n", "Cost\n,,,Gold\n"),
    "plurals": CLEAN.replace("Unit", "Units").replace("Armour", "Armours"),
    "no first heading": CLEAN.replace("Unit", ""),
    "currency": CLEAN.replace("5.5", "5.5 gold").replace("1250", "$1250"),
    "across": "Unit,Militia,Armour,Jäger\nAtt,1,4,2\nDef,3,3,1\nGold,3,5.5,1250\n",
}


@pytest.mark.parametrize("form", SAVED_AGAIN)
def test_a_table_means_the_same_however_it_is_saved(form):
    assert preview(SAVED_AGAIN[form]).rules == EXPECTED


def test_the_preview_tells_what_changes_and_what_is_left_out(tmp_path):
    (tmp_path / "units.csv").write_text("Unit,Att,<b>Morale\nArmour,4,7\nMilitai,1,1\n")
    found = RULES.read_table(tmp_path / "units.csv")
    assert found.to_frame().to_numpy().tolist()[0] == ["units.armour.attack", 3, 4]
    for words in ("Att as attack", "'<b>Morale'", "Did you mean 'militia'?", "attack: 3 -> 4"):
        assert words in str(found)
    assert "<b>" not in found._repr_html_()


def test_nations():
    table = "Country,Alliance,Gold,Oil income,Starting cash (gold),Techs\n"
    table += "NORWAY,NORTH,13,-,,the 1942 model\nDenmark,north,6,1,2,\n"
    assert changes(table) == {
        "nations.no.income.gold": 13,
        "nations.no.income.oil": 0,
        "nations.no.has": ["1942"],
        "nations.denmark.name": "Denmark",
        "nations.denmark.team": "North",
        "nations.denmark.income.gold": 6,
        "nations.denmark.income.oil": 1,
        "nations.denmark.cash.gold": 2,
    }


def test_techs_are_priced_in_the_one_resource_that_they_use():
    assert changes("Technology\tIPC\tPrerequisites\n1942\t12\t\nRadar\t8\t1942\n") == {
        "techs.1942.cost.gold": 12,
        "techs.radar.name": "Radar",
        "techs.radar.cost.gold": 8,
        "techs.radar.requires": ["1942"],
    }


def test_a_row_with_a_nation_gives_its_own_values():
    rules = preview("Nation,Unit,Gold\n,Militia,4\nNorway,Militia,3\nSweden,Armour,2\n").rules
    assert rules.get("units.militia.cost.gold") == 4
    assert rules.get("nations.no.units.militia.cost.gold") == 3
    assert rules.get("nations.se.units.armour.cost.gold") == 2


def test_a_blank_or_no_price_changes_nothing_and_no_attack_is_zero():
    assert changes("Unit,Att,Def,Gold\nMilitia,-,,n/a\n") == {"units.militia.attack": 0}


def test_the_usual_headings_fit_a_bundled_ruleset():
    found = changes("Name,Cost,A,D,M,HP\nTanks,41,5,6,7,8\n", tk.load("classic"))
    expected = {"cost.IPC": 41, "attack": 5, "defense": 6, "move": 7, "hit_points": 8}
    assert found == {f"units.tank.{key}": value for key, value in expected.items()}


def test_every_table_of_a_workbook_is_applied():
    content = workbook(
        Army=[["Our army"], [], ["Unit", "Att"], ["Armour", 4.0]],
        Nations=[["Name", "Gold"], ["Sweden", 16]],
        Diary=[["Played on Tuesday"]],
    )
    found = read_table(RULES, content, "mine.xlsx")
    assert found.rules == RULES.edit({"units.armour.attack": 4, "nations.se.income.gold": 16})
    assert "'Diary'" in found.notes[-1]
    assert len(read_table(RULES, content, "mine.xlsx", sheet="army").to_frame()) == 1
    assert is_table(content, "mine.xlsx")


def test_our_own_workbook_changes_nothing():
    content = (FORMAT_1 / "workbook.xlsx").read_bytes()
    assert not is_table(content, "book.xlsx")
    assert read_table(RULES, content, "book.xlsx").rules == RULES


@pytest.mark.parametrize(
    ("text", "place", "words"),
    [
        ("Unit,Att\nMilitia,two\n", "line 2, column 2", "'two' is not a number"),
        ("Unit,Att\n\nMilitia,-2\n", "line 3, column 2", "0 or more"),
        ("Unit;Gold\nMilitia;1.250\n", "line 2, column 2", "ambiguous"),
        ('Unit,Gold\nMilitia,"1,250"\n', "line 2, column 2", "ambiguous"),
        ("Unit,Gold\nMilitia,3 oil\n", "line 2, column 2", "not a number"),
        ("Unit,Gold\nMilitia,2,5\n", "line 2", "3 cells, but the header has 2"),
        ("Unit,Gold,Note\nArmour,5,\nMilitia,2,5,\n", "line 3", "4 cells, but the header has 3"),
        ("Unit,Cost\nMilitia,2\n", "line 1, column 2", "'cost gold' or 'cost oil'"),
        ("Unit,Att,Attack\nMilitia,2,3\n", "line 1, column 3", "both mean attack"),
        ("Unit,Att\nMilitia,2\nmilitia,3\n", "line 3, column 2", "line 2, column 2 says 2"),
        ("Unit,Att\nMilitia,2\n,3\n", "line 3, column 1", "no name"),
        ('Unit,Att\n"Militia,2\nArmour,3\n', "line 2", "never closes"),
        ("Unit,Nation,Att\nMilitia,Finland,2\n", "line 2, column 2", "no nation 'Finland'"),
        ("Name,Gold\nSomething,2\n", "", "ambiguous"),
        ("Apples,Pears\n1,2\n", "", "No header"),
        ("", "", "No header"),
    ],
)
def test_a_fault_or_doubt_names_its_place_and_cause(text, place, words):
    message = refusal(preview, text)
    assert message.startswith(f"mine.csv{', ' if place else ''}{place}: ")
    assert words in message


def test_the_section_can_be_named():
    assert changes("Name,Gold\nRadar,2\n", section="techs")["techs.radar.cost.gold"] == 2


def test_the_limit_on_cells(monkeypatch):
    monkeypatch.setattr(delimited, "MOST_CELLS", 10)
    assert "cells" in refusal(preview, CLEAN)


def test_a_damaged_table_gives_a_preview_or_a_rules_error():
    random, refused = Random(7), 0
    pieces = [
        b'"',
        b",",
        b";",
        b"\n",
        b"-",
        b"1e999",
        b"[",
        b"a: b",
        b"#",
        b"id",
        b"Nation",
        b"null",
    ]
    pieces += [
        b"Effects",
        b"army.x",
        b"cost.",
        b"Type",
        b"Name",
        b"Groups",
        b"replace",
        b"9" * 5000,
    ]
    for _ in range(200):
        form = random.choice([text for text in SAVED_AGAIN.values() if isinstance(text, str)])
        try:
            assert preview(mutated(form.encode(), random, pieces)).notes
        except tk.RulesError:
            refused += 1
    assert 0 < refused < 200


def test_the_usual_words_for_a_domain_are_understood():
    found = changes("Unit,Type,Att\nRaft,Naval,1\nKite,Aircraft,1\nMule,Ground,1\n")
    assert (found["units.raft.domain"], found["units.kite.domain"]) == ("sea", "air")
    assert found.get("units.mule.domain", "land") == "land"


def note(text, words):
    """The one note of a table's preview that has these words."""
    (found,) = [note for note in preview(text).notes if words in note]
    return found


@pytest.mark.parametrize(
    ("name", "key"),
    [
        ("Armour+", "armour-plus"),
        ("Armour ++", "armour-plus-plus"),
        ("Armour (-)", "armour-minus"),
        ("Armour*", "armour-star"),
        ("Armour'", "armour-prime"),
        ("Armour ★", "armour-black-star"),
        ("Armour S", "armour-s"),
    ],
)
def test_a_similar_name_is_a_new_unit(name, key):
    table = f"Unit,Att\n{name},5\n"
    assert changes(table) == {f"units.{key}.name": name, f"units.{key}.attack": 5}
    again = changes(f"Unit,Att\nArmour,1\n{name.upper()},2\n", preview(table).rules)
    assert again == {"units.armour.attack": 1, f"units.{key}.attack": 2}


@pytest.mark.parametrize(
    "name", ["• Armour", "- armours", "'Armour'", "**Armour**", "Armour:", "AR-MOUR"]
)
def test_decoration_makes_no_new_unit(name):
    assert changes(f"Unit,Att*\n{name},5\n") == {"units.armour.attack": 5}


def test_numbers_and_labels_that_differ_by_a_sign_stay_apart():
    rules = preview("Unit,Groups\nGun 7.5,A\n").rules
    found = changes("Unit,Groups\nGun 75,A+\n", rules)
    assert found == {"units.gun-75.name": "Gun 75", "units.gun-75.groups": ["A+"]}


@pytest.mark.parametrize(("heading", "cell"), [("Class", "archers"), ("Speed", "fast")])
def test_a_column_that_only_sounds_like_ours_is_left_out(heading, cell):
    table = f"Name,{heading},Att\nBows,{cell},3\n"
    assert changes(table) == {"units.bows.name": "Bows", "units.bows.attack": 3}
    assert repr(heading) in note(table, "Columns left out")


@pytest.mark.parametrize(
    "table",
    [
        "Unit,Branch,Att\nRaft,Navy,1\nKite,Air Force,1\n",
        "Unit,Class,Type,Att\nRaft,scout,sea,1\nKite,scout,air,1\n",
        "Unit,Type,Domain,Att\nRaft,army,sea,1\nKite,army,air,1\n",
        "Name,Unit type,Att\nRaft,sea,1\nKite,air,1\n",
        "Unit,Att\nNaval units\nRaft,1\nAircraft\nKite,1\n",
    ],
)
def test_a_domain_is_found_under_another_heading(table):
    found = changes(table)
    assert (found["units.raft.domain"], found["units.kite.domain"]) == ("sea", "air")
    assert "taken for land" not in str(preview(table))


def test_the_name_of_a_sheet_gives_the_domain_of_new_units_only():
    content = workbook(Navy=[["Unit", "Att"], ["Raft", 1], ["Militia", 1]])
    rules = read_table(RULES, content, "mine.xlsx").rules
    assert (rules.get("units.raft.domain"), rules.get("units.militia.domain")) == ("sea", "land")


@pytest.mark.parametrize(
    "table",
    [
        "Unit,Att\nMilitia,1\nRaft,1\n",
        "Unit,Domain,Att\nKite,air,1\nRaft,,1\n",
        "Unit,Class,Att\nKite,air,1\nRaft,scout,1\n",
        "Unit,Att\nAircraft\nKite,1\nOthers\nRaft,1\n",
        "Unit,Strong against,Att\nRaft,air,1\n",
    ],
)
def test_a_new_unit_is_never_a_land_unit_in_silence(table):
    assert preview(table).rules.get("units.raft.domain") == "land"
    assert ": Raft. " in note(table, "taken for land units")


def test_domains_that_are_not_read_are_pointed_out():
    assert "Column 2" in note("Unit,Where,Att\nRaft,sea,1\n", "head it Domain")
    assert "'see'" in note("Unit,Type,Att\nKite,air,1\nRaft,see,1\n", "Cells left out")
    assert "line 2, column 2" in refusal(preview, "Unit,Domain,Att\nRaft,see,1\n")


@pytest.mark.parametrize(
    "table",
    [
        "Unit,Att,Def,Gold,\nArmour,4,3,\nMilitia,1,3\nVehicles\n",
        "Unit,Armour,Militia\nAtt,4,\nDef,3\n",
    ],
)
def test_a_short_line_gets_a_note(table):
    assert note(table, "fewer cells").endswith(": 3.")
