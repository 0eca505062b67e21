"""Whole games played many times over: who wins, how incomes run, and what bid makes it fair."""

from toolkit.playouts.before_after import before_and_after
from toolkit.playouts.bids import fair_bid
from toolkit.playouts.growing import saved_playout
from toolkit.playouts.playing import play

__all__ = ["before_and_after", "fair_bid", "play", "saved_playout"]
