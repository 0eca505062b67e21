"""The fair bid, a change of the rules, and the intervals of both."""

import math

import numpy as np
import pytest

import toolkit as tk
from tests.playouts.valley import valley
from toolkit.playouts.intervals import crossing, paired_change, wilson
from toolkit.progress import Cancelled, watching

VALLEY = valley()
TERMS = {"rounds": 4, "players": "quick"}
# East has ten more infantry, at 3 each, where a bid could not put them better.
LOPSIDED = VALLEY.edit({"territories.east-hills.forces.east.infantry": 12})


def test_wilson_s_interval_is_the_published_one():
    """Newcombe, Statistics in Medicine 17 (1998), table II."""
    assert wilson(81 / 263, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert wilson(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)


def test_the_interval_of_a_crossing_holds_the_truth_nineteen_times_in_twenty():
    dice, bids = np.random.default_rng(0), (0, 10, 20, 30)
    fits = [
        crossing(
            [(bid, dice.binomial(50, 1 / (1 + math.exp((17 - bid) / 9))), 50) for bid in bids], 300
        )
        for _ in range(100)
    ]
    assert 88 <= sum(fit.low <= 17 <= fit.high for fit in fits) < 100
    assert np.mean([fit.at for fit in fits]) == pytest.approx(17, abs=0.6)


def test_games_that_all_go_one_way_do_not_bound_the_crossing():
    fit = crossing([(0, 0, 20), (50, 0, 20), (100, 0, 20)], 100)
    assert (fit.low > 99, fit.high) == (True, math.inf)


def test_a_few_pairs_that_agree_are_not_certain():
    assert paired_change([0] * 4)[:3] == pytest.approx((0, -0.327, 0.327), abs=1e-3)  # 1.96 / 6
    assert paired_change([0] * 4).games_needed is None
    assert paired_change([1, -1, 0, 0, 1] * 20).games_needed == pytest.approx(
        2.8**2 * 0.56 / 0.04, abs=3
    )


def test_the_fair_bid_is_about_what_one_side_was_given():
    bid = tk.fair_bid(LOPSIDED, games=120, **TERMS)
    assert bid.team == "West"
    assert 10 < bid.low <= bid.amount <= bid.high < 45
    assert bid.to_frame().games.sum() == 120
    assert set(bid.placed.nation) == {"west"}
    assert bid.plot().data
    assert "Where the players put" in bid.explain()


def test_a_game_that_no_bid_evens_says_so():
    hopeless = VALLEY.edit({"territories.east-hills.forces.east.infantry": 150})
    bid = tk.fair_bid(hopeless, games=32, rounds=6, players="quick")
    assert (bid.team, bid.high) == ("West", math.inf)
    assert math.isnan(bid.amount)


def test_a_change_is_given_in_win_chance_and_as_a_bid():
    after = VALLEY.edit({"territories.east-hills.forces.east.infantry": 6})
    shift = tk.before_and_after(VALLEY, after, games=60, **TERMS)
    assert shift.team == "East"
    assert shift.change == pytest.approx(shift.after.wins["East"] - shift.before.wins["East"])
    assert shift.interval[0] > 0
    assert shift.bid_interval[0] <= 12 <= shift.bid_interval[1] < 60
    assert shift.plot().data


def test_a_change_that_no_game_meets_moves_nothing():
    shift = tk.before_and_after(
        VALLEY, VALLEY.edit({"units.submarine.attack": 3}), games=6, **TERMS
    )
    assert (shift.change, shift.games_needed) == (0, None)
    assert "inside the noise" in repr(shift)


def test_a_comparison_that_is_cancelled_before_the_further_bid_does_not_speak_of_it():
    shares = [0]

    def stop_as_a_second_run_begins(_label, share):
        if share < shares[-1]:
            raise Cancelled
        shares.append(share)

    with watching(stop_as_a_second_run_begins):
        shift = tk.before_and_after(VALLEY, VALLEY, games=2, **TERMS)
    assert (len(shift.before.to_frame()), len(shift.after.to_frame())) == (2, 2)
    assert "further bid" not in shift.explain()
