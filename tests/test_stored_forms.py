"""Samples of what users have stored with maps, games and other dice. Never write them again."""

import json
from pathlib import Path

import pytest

import toolkit as tk
from tests.widgets.panes import link_of, offered, panes

STORED = Path(__file__).parent / "fixtures" / "format-1-maps"
EDITS = {"units.tank.attack": 4, "territories.germany.income.IPC": 12, "units.bomber.cost.IPC": 12}


def text(name):
    return (STORED / name).read_text(encoding="utf-8").strip()


def test_a_game_with_a_map_still_gives_its_answers():
    answers = tk.answers(tk.load(STORED / "ruleset.yaml"))
    assert answers["battles.raid.attacker_wins"] == pytest.approx(3 * 4 / (36 - 3 * 4))
    assert answers["worths.mint.net"] == 6 * 2 - 6
    assert answers["playouts.short.failed"] == 0


def test_its_baseline_still_holds():
    """The players may improve, so their figures need only still be there."""
    report = tk.check(tk.load(STORED / "ruleset.yaml"), STORED / "ruleset.baseline.json")
    assert report.edits.empty
    assert [line for line in report.failures if not line.startswith("Baseline: playouts.")] == []


def test_its_workbook_is_the_same_game():
    assert tk.load(STORED / "workbook.xlsx").diff(tk.load(STORED / "ruleset.yaml")).empty


@pytest.mark.parametrize(("tags", "wins"), [([], 1 / 3), (["duel"], 15 / 36), (["siege"], 4 / 6)])
def test_other_dice_still_roll_as_they_did(tags, wins):
    odds = tk.battle(tk.load(STORED / "dice.yaml"), {"squad": 1}, {"squad": 1}, tags=tags)
    assert odds.attacker_wins == pytest.approx(wins)


@pytest.mark.parametrize("name", ["link.txt", "autosave.json", "variant.yaml"])
def test_work_with_a_history_opens_and_a_reply_to_it_is_reviewed(name):
    if name == "variant.yaml":
        desk = panes("leaders").upload(name, (STORED / name).read_bytes())
    elif name == "link.txt":
        desk = panes("leaders", link=text(name))
    else:
        desk = panes("revised", draft=json.loads(text(name)))
    assert desk.rules == tk.load("revised").edit(EDITS)
    friend = panes("leaders", "edit units", link=link_of(desk))
    reply = link_of(friend.type_in("units", "tank", "attack", "3"))
    assert offered(desk.press("share").use("share:paste", reply)) == {"units.tank.attack": True}


def test_a_downloaded_dashboard_still_runs_and_passes():
    page, test = ("".join(c["source"]) for c in json.loads(text("dashboard.ipynb.json"))["cells"])
    names = {}
    exec(f"{page}\n{test}", names)
    assert names["bench"].rules.get("units.tank.cost.PP") == 7


def test_a_log_of_games_still_reads():
    assert tk.playtests(tk.load("revised"), STORED / "games.csv").wins["Allies"] == 3 / 4
