"""A designer's log of real games."""

import math

import pytest
from openpyxl import Workbook

import toolkit as tk
from tests.balance.games import small
from tests.cli.running import run
from tests.widgets.desk import Desk
from toolkit.exchange.sheets import read_table

__all__ = ["run"]

RULES = small()
BY_PLAYER = "Player,Team,Bid,Won\nA,North,9,yes\nB,South,,no\nC,South,0,yes\nD,North,6,no\n"


@pytest.fixture
def read(tmp_path):
    def read(text, rules=RULES, **options):
        (tmp_path / "log.csv").write_text(text, encoding="utf-8")
        return tk.playtests(rules, tmp_path / "log.csv", **options)

    return read


def test_the_win_rate_has_wilsons_interval_and_the_games_still_needed(read):
    found = read("Winner\n" + "north\n" * 8 + "South\n" * 2)
    assert found.wins.to_dict() == {"north": 0.8, "south": 0.2}
    assert found.interval["north"] == pytest.approx((0.4902, 0.9433), abs=1e-4)
    assert "could be luck" in repr(found)
    # At even odds the interval reaches z / (2 sqrt(n + z²)), which is 0.1 from n = 93.
    assert read("Winner\nnorth\nsouth\n").games_needed == 93 - 2
    assert read("Winner\n" + "north\nsouth\n" * 47).games_needed == 0


@pytest.mark.parametrize(
    ("heading", "cell"),
    [("North bid", "{}"), ("Bid", "{} to Red"), ("Bid (north)", "{} gold"), ("Bid", "{}")],
)
def test_the_even_bid_lies_between_bids_that_mirror_each_other(read, heading, cell):
    wins = {4: 2, 10: 10, 16: 18}
    rows = [
        f"{cell.format(bid)},{'north' if game < won else 'south'}"
        for bid, won in wins.items()
        for game in range(20)
    ]
    found = read("\n".join([f"{heading},Winner", *rows]))
    assert found.bid[:2] == ("north", 10)
    assert 4 < found.bid.low < 10 < found.bid.high < 16
    assert ("does not say who got the bids" in repr(found)) == (cell == "{}" and heading == "Bid")


def test_one_bid_or_one_winner_gives_no_even_bid(read):
    for rows in ("9,north\n9,south\n", "0,south\n9,south\n"):
        found = read(f"North bid,Winner\n{rows}")
        assert math.isnan(found.bid.amount)
        assert "even bid is unknown" in repr(found)


@pytest.mark.parametrize(
    "text",
    [
        BY_PLAYER,
        "Game;Player;Side;Result\n1;A;red;W\n;B;blue;L\n2;A;red;L\n2;B;blue;W\n",
        "Player,Team,Won\nA,North,1\nA,North,0\n",
        "My games\n\nNorth,South,Winner,Notes\nA,B,A,close\nB,A,a\nA,B,\nTotal,,2\n",
        "Result,Rounds\nNorth wins,5\nSouth victory,7\n",
        "North won,Rounds\nTRUE,5\nFALSE,7\n",
        "Winner\ndraw\nTie\n",
    ],
)
def test_any_usual_shape_gives_two_games_shared_evenly(read, text):
    found = read(text)
    assert (found.games, found.wins.tolist()) == (2, [0.5, 0.5])


def test_versions_are_kept_apart(read):
    text = "Version,Winner\n1.0,north\n,north\n1.1,south\n"
    assert (read(text).version, read(text).games, read(text, version="1.0").games) == ("1.1", 1, 2)
    assert read(text).to_frame()["wins"].tolist() == [1, 0, 0, 1]


def test_incomes_stand_beside_our_curves(read):
    text = "Winner,Rounds,Red R1,South round 2,Red income\nred,2,8,20,5\nblue,2,14,,7\n"
    found = read(text, curves=tk.income(RULES))
    assert found.incomes.to_numpy().tolist() == [
        [1, "red", 2, 11, 8, 14, 10],
        [2, "red", 2, 6, 5, 7, 10],
        [2, "south", 1, 20, 20, 20, 12],
    ]
    assert "red, expected" in [trace.name for trace in found.plot_incomes().data]


def test_incomes_may_have_a_sheet_of_their_own(tmp_path):
    book = Workbook()
    sheets = {
        "Incomes": [["Game", "Round", "Red", "Blue"], [1, 1, 9, 13], [None, 2, 7, 15]],
        "Games": [["Game", "Winner"], [1, "Blue"]],
    }
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(path := tmp_path / "log.xlsx")
    assert tk.playtests(RULES, path).incomes["amount"].tolist() == [13, 9, 15, 7]
    with pytest.raises(tk.RulesError, match="log of games"):
        RULES.read_table(path)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "Winner\nnorth\nnroth\n",
            "line 3, column 1: 'nroth' does not say who won. Write north or",
        ),
        ("Winner\nnorth lost\n", "does not say who won"),
        ("Winner,Bid\nnorth,lots\n", "line 2, column 2: 'lots' is not a bid"),
        ("Player,Team,Won\nA,Green,yes\n", "'Green' is none of north or south"),
        ("Game,Winner\n1,north\n1,south\n", "line 3: Game 1 has another winner"),
        ("Winner,Red\nnorth,12\n", "of which round"),
        ("Winner,Rounds\n,4\n", "No game here has a winner"),
        ("Unit,Attack\nfoot,2\n", "No log of games was found"),
    ],
)
def test_a_fault_is_named_with_its_place(read, text, message):
    with pytest.raises(tk.RulesError, match=message):
        read(text)


def test_a_log_is_no_table_of_new_nations():
    with pytest.raises(tk.RulesError, match="log of games played"):
        read_table(RULES, BY_PLAYER.encode(), "log.csv")
    desk = Desk(RULES).upload("log.csv", BY_PLAYER.encode()).settle()
    assert desk.rules == RULES
    assert "north won 50% of 2 games" in desk.text


def test_a_version_stays_text(read):
    found = read("Version,Winner\n<img src=x>,north\n")
    assert "<img" not in found._repr_html_() + found.plot().to_json().replace("\\u003c", "<")


def test_the_command_prints_the_rates(run, tmp_path):
    (log := tmp_path / "log.csv").write_text("Winner\nAxis\nGermany\nAllies\nJapan\n")
    assert "Axis won 75% of 4 games" in run("playtests", "classic", str(log)).out
