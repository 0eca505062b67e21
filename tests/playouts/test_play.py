import json
import math
from concurrent.futures import ThreadPoolExecutor

import pytest

import toolkit as tk
from tests.playouts.valley import valley
from toolkit.cli import main
from toolkit.players.player import Player
from toolkit.playouts.one_game import Playing
from toolkit.playouts.terms import terms_of
from toolkit.progress import Cancelled, watching
from toolkit.results import charts_of, warnings_of

VALLEY = valley()
SAVED = VALLEY.edit({"playouts.war": {"games": 12, "rounds": 4, "players": "quick"}})


@pytest.fixture
def here():
    with ThreadPoolExecutor(1) as executor:
        yield executor


def tables(games):
    frames = games.to_frame(), games.totals, games.army_value, games.purchases, games.captures
    return [frame.to_dict() for frame in frames]


def test_the_tables_agree_with_the_set_up_and_with_each_other():
    games = tk.play(VALLEY, games=10, rounds=4, bid={"East": 6})
    assert games.wins.sum() == pytest.approx(1)
    assert list(games.to_frame().columns) == ["game", "winner", "ending", "rounds"]
    assert list(games.totals.columns) == list(tk.income(VALLEY).totals.columns)
    assert games.wins["West"] >= (games.to_frame().winner == "West").mean()
    start = games.army_value.query("round == 0").set_index("nation").amount
    assert start["west"] == 15 + 9 * 3 + 5 + 2 * 10
    assert start["west"] + 4 <= start["east"] <= start["west"] + 6
    assert list(games.land.groupby("round").amount.sum()) == pytest.approx([44] * 5)
    prices = games.purchases.unit.map(lambda unit: VALLEY.get(f"units.{unit}.cost.IPC"))
    spent = (games.purchases["count"] * prices)[games.purchases["round"] == 1]
    assert 20 <= spent[games.purchases.nation == "west"].sum() <= 22
    assert all(spec["data"] for spec in charts_of(games).values())


def test_where_nobody_can_move_the_incomes_are_those_of_a_plan_and_the_game_is_drawn():
    still = VALLEY.edit(
        {f"units.{unit}.move": 0 for unit in ("infantry", "artillery", "tank", "fighter", "bomber")}
    )
    games = tk.play(still, games=2, rounds=3)
    assert games.totals.to_dict() == tk.income(still, rounds=3).totals.to_dict()
    assert games.wins.to_dict() == {"West": 0.5, "East": 0.5}
    assert set(games.to_frame().ending) == {"draw"}


def test_a_win_by_the_rules_is_kept_apart_and_its_last_figures_stand():
    games = tk.play(VALLEY, games=4, rounds=12, bid={"West": 150})
    assert set(games.to_frame().ending) == {"conquest"}
    assert games.to_frame()["rounds"].max() < 11
    assert games.interval["West"] == pytest.approx((0.5101, 1), abs=1e-4)  # 4 / (4 + 1.96²)
    land = games.land.query("nation == 'west'").set_index("round").amount
    assert land[12] == land[11] > 22
    assert "4 ended by the rules, and 0 by judging" in repr(games)


def test_the_result_is_the_same_on_one_worker_on_two_and_on_a_dask_cluster(here):
    from dask.distributed import Client

    rules, terms = tk.load("revised"), {"games": 4, "rounds": 2, "seed": 3}
    alone = tables(tk.play(rules, **terms, executor=here))
    assert tables(tk.play(rules, **terms)) == alone
    with Client(
        n_workers=1, threads_per_worker=1, dashboard_address=None, host="127.0.0.1"
    ) as client:
        assert tables(tk.play(rules, **terms, executor=client)) == alone
    assert tables(tk.play(rules, **terms | {"seed": 4}, executor=here)) != alone


def test_a_replay_is_the_game_that_was_counted():
    games = tk.play(VALLEY, games=1, rounds=3, seed=7)
    last = games.replay(0).to_frame().query("round == 3").drop_duplicates("territory")
    held = sum(
        VALLEY.get(f"territories.{key}.income.IPC")
        for key in last.query("owner == 'west'").territory
    )
    assert held == games.land.query("round == 3 and nation == 'west'").amount.item()
    assert len(games.replay(0).plot().layout.sliders[0].steps) == 4
    with pytest.raises(tk.RulesError, match="from 0 to 0"):
        games.replay(1)


def test_a_game_that_fails_is_counted_and_shown_with_its_seed(here, monkeypatch):
    decide = Player.decide

    def faulty(self, position, phase):
        if self._seed % 4 == 2 and position.round == 2:
            raise ValueError("lost the map")
        return decide(self, position, phase)

    monkeypatch.setattr(Player, "decide", faulty)
    games = tk.play(VALLEY, games=4, rounds=2, seed=5, executor=here)
    assert list(games.to_frame().ending == "failed") == [False, False, True, False]
    assert "1 of 4 games failed" in repr(games)
    assert "With seed 5, they are: 2." in repr(games)
    assert "Failed in round 2: lost the map" in repr(games.replay(2))


def test_an_executor_that_has_been_shut_down_fails_every_game(here):
    here.shutdown()
    games = tk.play(VALLEY, games=2, executor=here)
    assert math.isnan(games.wins["West"])
    assert "The executor failed" in repr(games)


def test_a_cancel_keeps_the_games_played_so_far():
    def stop(_label, share):
        if share >= 0.01:
            raise Cancelled

    with watching(stop):
        games = tk.play(VALLEY, games=300, rounds=2)
    assert 3 <= len(games.to_frame()) < 300
    assert f"Only {len(games.to_frame())} of the 300 games have been played." in warnings_of(games)


@pytest.mark.parametrize(
    ("rules", "arguments", "reason"),
    [
        (tk.load("leaders"), {}, "no map"),
        (VALLEY.edit({"victory.conquest.enabled": False}), {}, "no way to win"),
        (VALLEY.edit({"nations.east.team": "West"}), {}, "two sides"),
        (VALLEY, {"bid": {"Wets": 3}}, "bid: .*Wets.*West"),
        (VALLEY, {"bid": {"West": -3}}, "bid.West: -3 is not allowed"),
        (VALLEY, {"bid": {"West": 1e6}}, "at most 440"),
        (VALLEY, {"players": {"North": "quick"}}, "players: .*North"),
        (VALLEY, {"players": "clever"}, "players"),
        (VALLEY, {"games": 0}, "games: 0 is not allowed"),
        (VALLEY, {"games": 10**8}, r"could take \d+ (day|hour)s"),
        (VALLEY, {"executor": 4}, "not an executor"),
    ],
)
def test_bad_input_is_refused_with_its_cause(rules, arguments, reason):
    with pytest.raises(tk.RulesError, match=reason):
        tk.play(rules, **arguments)


def test_a_saved_play_out_has_addresses_that_serve_sweeps():
    games = tk.play(VALLEY, games=12, rounds=4, players="quick")
    assert tk.answers(SAVED)["playouts.war.wins.West"] == games.wins["West"]
    swept = tk.sweep(SAVED, {"playouts.war.bid.East": [0, 60]}, "playouts.war.wins.East")
    assert list(swept.to_frame()["playouts.war.wins.East"]) == [games.wins["East"], 1]


def test_a_check_on_a_sampled_figure_allows_for_its_error(tmp_path):
    wins = tk.answers(SAVED)["playouts.war.wins.West"]

    def passes(low, high):
        check = {"value": "playouts.war.wins.West", "between": [low, high]}
        return tk.check(SAVED.edit({"checks.even": check})).passed

    far = 0 if wins > 0.5 else 1
    assert passes(wins + 0.01, wins + 0.02)
    assert not passes(far, far)
    tk.check(SAVED, baseline := tmp_path / "war.baseline.json", accept=True)
    assert not tk.check(SAVED.edit({"playouts.war.bid.East": 90}), baseline).passed
    assert tk.check(SAVED.edit({"playouts.war.seed": 1}), baseline).passed


def test_a_comparison_calls_a_small_change_noise():
    comparison = tk.compare(SAVED, SAVED.edit({"units.bomber.cost.IPC": 14}))
    assert "playouts.war.wins.West" not in list(comparison.to_frame().address)
    assert "inside the noise" in repr(comparison)


def test_the_command_gives_the_same_games_as_json(tmp_path, capsys):
    SAVED.save(file := tmp_path / "valley.yaml")
    with pytest.raises(SystemExit) as stopped:
        main(["play", str(file), "war", "--games", "3", "--bid", "East=9", "--json"])
    printed = json.loads(capsys.readouterr().out)
    games = tk.play(VALLEY, games=3, rounds=4, players="quick", bid={"East": 9})
    assert not stopped.value.code
    assert printed["wins"] == games.wins.to_dict()
    assert [row["amount"] for row in printed["totals"]] == pytest.approx(list(games.totals.amount))


@pytest.mark.parametrize("name", ["classic", "anniversary", "second-edition-1942", "global-1940"])
def test_the_players_give_only_legal_orders(name):
    rules = tk.load(name)
    report = Playing(rules, terms_of(rules, rounds=2, bid={"Axis": 9}), 0).report()
    assert (report.refused, report.ending.rounds) == (0, 2)
    assert report.bid


def test_a_new_unit_that_no_ship_can_carry_is_named():
    rules = valley(units={"marine": {"name": "Marine", "attack": 2, "cost": {"IPC": 4}}})
    with ThreadPoolExecutor(1) as here:
        ashore, afloat = (
            repr(tk.play(version, games=1, rounds=1, executor=here))
            for version in (rules, rules.edit({"units.marine.size": 2}))
        )
    assert "No ship carries Marine. To change that, fill in “Size as cargo”." in ashore
    assert "No ship" not in afloat
