"""The commands, with expected odds worked out by hand."""

import json
from pathlib import Path

import pytest

import toolkit as tk
from tests.servers import ROOT

# One infantry (1 in 6) attacks one (2 in 6): of the 16 in 36 rolls that end it, 4 win, 10 lose.
DUEL = """format: 1
extends: classic
battles:
  replace: true
  duel: {attacker: {units: {infantry: 1}}, defender: {units: {infantry: 1}}}
openings: null
checks:
  replace: true
  The duel is a long shot: {value: battles.duel.attacker_wins, between: [0.2, 0.3]}
"""
STRONGER = "units: {infantry: {attack: 2}}\n"  # now 8 of 20 win


@pytest.fixture
def files(run):
    Path("duel.yaml").write_text(DUEL)
    Path("strong.yaml").write_text(DUEL + STRONGER)


def test_battle_json_has_the_released_keys_and_the_exact_odds(run):
    odds = json.loads(run("battle", "classic", "-a", "infantry", "-d", "1 infantry", "--json").out)
    assert odds["attacker_wins"] == pytest.approx(4 / 16)
    assert odds["defender_holds"] == pytest.approx(10 / 16)
    assert odds["attacker_loss"] == {"IPC": pytest.approx(3 * 12 / 16)}
    assert odds.keys() >= {
        *("both_destroyed", "neither_destroyed", "attacker_takes", "attacker_retreats", "reports"),
        *("defender_retreats", "defender_loss", "method", "error_bound", "warnings", "assumed"),
    }


@pytest.mark.parametrize(
    "force",
    ["2 tank", "2 Tanks", "2tank", "2x tank", "2 × tank", "tank=2", "tank: 2", "tank, tank,"],
)
def test_a_force_may_be_typed_in_many_ways(run, force):
    out = run("battle", "classic", "-a", force, "-d", "infantry", "--rounds", 1, "--json").out
    assert json.loads(out)["attacker_wins"] == pytest.approx(3 / 4)


@pytest.mark.usefixtures("files")
@pytest.mark.parametrize(
    ("flags", "wins"),
    [
        ((), 4 / 16),
        (("--set", "units.infantry.attack=2"), 8 / 20),
        (("-a", "tank"), 12 / 24),
        (("--rounds", 1), 4 / 36),
        (("-a", "2 tank", "--low-luck"), 1),
        (("-d", "fighter", "--defender-has", "jet-power"), 1 / 31),
    ],
)
def test_flags_vary_a_saved_battle(run, flags, wins):
    out = run("battle", "duel.yaml", "duel", *flags, "--json").out
    assert json.loads(out)["attacker_wins"] == pytest.approx(wins)


@pytest.mark.usefixtures("files")
def test_all_saved_battles_are_listed(run):
    assert "duel 25.0% 62.5% 12.5% 2.25 IPC 1.12 IPC" in " ".join(
        run("battle", "duel.yaml").out.split()
    )
    assert list(json.loads(run("battle", "duel.yaml", "--json").out)) == ["duel"]


def test_income(run):
    asked = ("income", "classic", "--rounds", 2, "--set", "nations.ussr.income.IPC=30")
    assert "Soviet Union IPC 30 30 60" in " ".join(run(*asked).out.split())
    rows = json.loads(run(*asked, "--nation", "Soviet Union", "--json").out)["income"]
    row = {"nation": "ussr", "resource": "IPC", "source": "territory", "amount": 30}
    assert rows == [row | {"round": 1}, row | {"round": 2}]


@pytest.mark.usefixtures("files")
def test_check_exits_with_the_worst_of_its_rulesets(run):
    assert run("check", "duel.yaml").code == 0
    failed = run("check", "duel.yaml", "strong.yaml")
    assert failed.code == 1
    assert "long shot battles.duel.attacker_wins 40% 20% to 30%" in " ".join(failed.out.split())
    mixed = run("check", "missing.yaml", "strong.yaml", "duel.yaml", "--json")
    assert mixed.code == 2
    assert [record["passed"] for record in json.loads(mixed.out)] == [None, False, True]
    assert run("check", "strong.yaml", "--accept").code == 1


@pytest.mark.usefixtures("files")
def test_diff_names_the_edit_and_what_it_moves(run):
    assert "attacker_wins 25% 40% +15%" in " ".join(
        run("diff", "duel.yaml", "strong.yaml").out.split()
    )
    found = json.loads(run("diff", "duel.yaml", "strong.yaml", "--json").out)
    assert found["edits"] == [{"address": "units.infantry.attack", "before": 1, "after": 2}]
    moves = {row["address"]: row["change"] for row in found["results"]}
    assert moves["battles.duel.attacker_wins"] == pytest.approx(0.15)


@pytest.mark.usefixtures("files")
def test_convert_through_a_workbook_loses_nothing(run):
    assert run("convert", "strong.yaml", "strong.xlsx").code == 0
    assert run("convert", "strong.xlsx", "again.yaml").code == 0
    assert tk.load("again.yaml") == tk.load("strong.yaml")


def test_convert_reports_on_a_triplea_game_and_patches_it(run):
    original = (ROOT / "tests/exchange/triplea/skirmish.xml").read_bytes()
    Path("game.xml").write_bytes(original)
    assert "options read" in run("convert", "game.xml", "same.xml").out
    assert Path("same.xml").read_bytes() == original

    unit = next(iter(tk.load("game.xml").get("units")))
    changes = {"units": {unit: {"move": 5}}, "battles": {"mine": {"name": "Mine"}}}
    Path("mine.yaml").write_text(json.dumps({"format": 1, "extends": "game.xml"} | changes))
    result = run("convert", "mine.yaml", "mine.xml")
    assert result.err.startswith("Note: A TripleA file has no place for battles.")
    assert list(tk.load("mine.xml").diff(tk.load("game.xml"))["after"]) == [5]


def test_convert_applies_a_table_after_a_preview(run):
    Path("units.csv").write_text("Unit;Att;Cost\nTank;4;7\n")
    assert "--onto" in run("convert", "units.csv", "mine.yaml").err
    asked = ("convert", "units.csv", "mine.yaml", "--onto", "classic")
    assert "units.tank.attack" in run(*asked, "--preview").out
    assert not Path("mine.yaml").exists()
    assert run(*asked).code == 0
    assert list(tk.load("mine.yaml").diff(tk.load("classic"))["after"]) in ([4, 7], [7, 4])


@pytest.mark.parametrize(
    ("command", "cure"),
    [
        ("check clasic", "Did you mean 'classic'"),
        ("check classic --baseline none.json", "no baseline"),
        ("check classic revised --baseline one.json", "one ruleset"),
        ("battle classic -a tnak -d infantry", "Did you mean 'tank'"),
        ("battle classic -a tank=-1 -d infantry", "whole numbers"),
        ("battle classic -a 1.5tank -d infantry", "whole numbers"),
        ("battle classic -a tank", "--defender"),
        ("battle classic nowhere", "no battle 'nowhere'"),
        ("battle classic --set units.tank.attack", "ADDRESS=VALUE"),
        ("battle classic --set units.tank.attack=three", "not a number"),
        ("battle classic --set units.tank.atack=3", "Did you mean 'attack'"),
        ("income classic --nation germny", "Did you mean 'germany'"),
        ("income classic --rounds 0", "rounds"),
        ("publish classic -o report.pdf", ".html"),
        ("publish classic --rules-only -o no/such/folder.md", "folder does not exist"),
        ("convert classic game.xml", "Save as .yaml or .xlsx"),
        ("convert classic game.docx", ".yaml"),
        ("serve missing.ipynb", "Check the path"),
        ("serve clasic", "Did you mean 'classic'"),
        ("lab missing", "no such folder"),
        ("fight", "No such command"),
    ],
)
def test_bad_input_exits_with_2_and_names_the_cure(run, command, cure):
    result = run(*command.split())
    assert (result.code, result.out) == (2, "")
    assert cure in result.err
    assert list(Path().iterdir()) == []


def test_a_fault_of_ours_is_no_traceback_and_no_failed_check(run, monkeypatch):
    monkeypatch.setattr("toolkit.cli.diff.ResultDiff", lambda *_: 1 / 0)
    result = run("diff", "classic", "classic")
    assert result.code == 3
    assert "TOOLKIT_DEBUG=1" in result.err


def test_a_name_cannot_drive_the_terminal(run):
    name = 'nations.ussr.name="\\e[2J[red]Reds"'
    out = run("income", "classic", "--set", name).out
    assert "[2J[red]Reds" in out
    assert "\x1b" not in out


@pytest.mark.usefixtures("files")
@pytest.mark.parametrize(("typed", "price"), [("1 000", 1000), ("1,000.5", 1000.5), ("4,5", 4.5)])
def test_set_reads_a_number_as_a_cell_does(run, typed, price):
    edit = f"units.infantry.cost.IPC={typed}"
    odds = json.loads(run("battle", "duel.yaml", "duel", "--set", edit, "--json").out)
    assert odds["attacker_loss"]["IPC"] == pytest.approx(price * 12 / 16)


@pytest.mark.usefixtures("files")
def test_set_refuses_an_ambiguous_number_but_not_such_a_name(run):
    refused = run("battle", "duel.yaml", "--set", "units.infantry.cost.IPC=1,000")
    assert (refused.code, "is ambiguous" in refused.err) == (2, True)
    assert run("battle", "duel.yaml", "--set", "units.infantry.name=1,000").code == 0


@pytest.mark.usefixtures("files")
def test_a_check_called_baseline_is_not_taken_for_the_baseline(run):
    check = "  Baseline: {value: battles.duel.nothing, between: [0, 1]}\n"
    Path("odd.yaml").write_text(DUEL + check)
    failed = run("check", "odd.yaml")
    assert (failed.code, "--accept" in failed.out) == (1, False)
