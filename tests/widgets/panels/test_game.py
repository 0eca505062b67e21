import time

import pytest

import toolkit as tk
from tests.playouts.valley import valley
from tests.widgets.desk import Desk, text_of
from toolkit.results import headline_of

VALLEY = valley(playouts={"war": {"games": 6, "rounds": 3}, "long": {"games": 5000, "rounds": 2}})


def curve(desk, card, name):
    return next(trace["y"] for trace in desk.chart(card)["data"] if trace.get("name") == name)


def opened(key):
    desk = Desk(VALLEY)
    desk.bench._session.view["shown:playouts"] = key
    return desk.press("results:game")


def test_the_overview_s_incomes_come_from_play_and_follow_an_edit(monkeypatch):
    monkeypatch.setenv("TOOLKIT_OVERVIEW_GAMES", "3")
    desk = Desk(VALLEY).settle()
    before = curve(desk, "curves", "west")
    desk.type_in("units", "infantry", "cost.IPC", "2").settle()
    played = tk.play(desk.rules, games=3, players="quick").totals.query("nation == 'west'")
    assert curve(desk, "curves", "west") == pytest.approx(list(played.amount))
    assert curve(desk, "curves", "west (unedited)") == before != curve(desk, "curves", "west")


def test_the_panel_answers_each_of_its_questions():
    desk = opened("war").settle()
    assert headline_of(tk.play(VALLEY, games=6, rounds=3)) in desk.text
    assert "Edit the rules first" in desk.press("game:shift").settle().text
    desk.type_in("units", "tank", "cost.IPC", "4").settle()
    assert "from 6 pairs of games" in text_of(desk.find("answer:shift"))
    assert "With your edits" in desk.press("game:games").settle().text
    assert desk.press("game:bid").settle().chart("fair_bid")["data"]
    assert "Game 2: " in desk.press("game:replay").use("show:replay", "2").settle().text


def test_results_stream_in_and_a_cancel_keeps_them():
    desk, deadline = opened("long"), time.monotonic() + 60
    while "of the 5,000 games have been played" not in desk.text:
        assert time.monotonic() < deadline
        time.sleep(0.05)
    desk.press("playouts:cancel").settle()
    assert "Carry on" in desk.text
    assert len(curve(desk, "playouts", "west")) == 2


def test_rules_without_a_map_say_why_they_are_not_played():
    assert "no map to play on" in Desk("leaders").press("results:game").settle().text


def test_a_replay_of_rules_that_cannot_be_played_leaves_the_way_back():
    desk = Desk(VALLEY.edit({"victory": None})).press("results:game", "game:replay").settle()
    assert "no way to win" in desk.text
    assert desk.has("game:games")
