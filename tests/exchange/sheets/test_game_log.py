"""Cells of a log of games as people really type them."""

import pytest

import toolkit as tk
from toolkit.exchange.sheets.game_log import DRAW, read_log
from toolkit.rules.internal import game_of

GAME = game_of(tk.Ruleset({"nations": {"red": {"team": "North"}, "blue": {"team": "South"}}}))
BY_PLAYER = "Game,Player,Team,Won\n{},A,North,yes\n1,B,South,no\n2,A,North,no\n2,B,South,yes\n"


def read(text):
    return read_log(GAME, text.encode(), "log.csv")


def only_game(headings, cells):
    (game,) = read(f"{headings}\n{cells}\n").games
    return game


@pytest.mark.parametrize(
    "result", ["North resigned", "North loses", "Red surrendered", "Draw (North ahead)"]
)
def test_a_side_that_is_named_is_not_always_the_winner(result):
    with pytest.raises(tk.RulesError, match=r"line 2, column 1: .* does not say who won"):
        read(f"Winner\n{result}\n")


@pytest.mark.parametrize(
    ("headings", "cells", "winner"),
    [
        ("North,South,Winner", "D,M,D", "North"),
        ("North,South,Result", "M,W,W", "South"),
        ("North,South,Winner", "A,M,D", DRAW),
        ("Team,Result", "North,½", DRAW),
        ("Team,Result", "North,1/2", DRAW),
        ("Winner", "North (no bid)", "North"),
    ],
)
def test_initials_and_half_points(headings, cells, winner):
    assert only_game(headings, cells).winner == winner


@pytest.mark.parametrize(
    ("cell", "amount"),
    [("1\xa0036", 1036), ("1 036 IPC", 1036), ("$38", 38), ("about 38", 38), (".5", 0.5)],
)
def test_an_income_is_read_however_it_is_dressed(cell, amount):
    assert only_game("Winner,Red round 3", f"North,{cell}").incomes == {("red", 3): amount}


def test_an_income_may_be_left_open_but_not_be_a_word():
    assert only_game("Winner,Red round 3", "North,n/a").incomes == {}
    with pytest.raises(tk.RulesError, match="column 2: 'lots' is not an income"):
        read("Winner,Red round 3\nNorth,lots\n")


@pytest.mark.parametrize(("cell", "amount"), [("North-9", 9), ("North -9", -9), ("North: 9", 9)])
def test_a_hyphen_after_a_name_is_no_minus(cell, amount):
    assert only_game("Winner,Bid", f"North,{cell}").bids == {"North": amount}


def test_a_bid_for_an_unknown_side_is_refused():
    with pytest.raises(tk.RulesError, match="'Nroth' does not say who got this bid"):
        read("Winner,Bid,Bid for\nNorth,9,Nroth\n")


def test_a_game_number_in_wide_digits_is_the_same_number():
    log = read(BY_PLAYER.format("\N{FULLWIDTH DIGIT ONE}"))
    assert ([game.winner for game in log.games], log.notes) == (["North", "South"], [])


@pytest.mark.parametrize(
    ("number", "note"),
    [("11", "check its number: log.csv, line 2"), ("#REF!", "notes or totals: log.csv, line 2")],
)
def test_a_row_that_has_come_apart_from_its_game_is_noted(number, note):
    assert note in " ".join(read(BY_PLAYER.format(number)).notes)
