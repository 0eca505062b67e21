"""A saved play-out in plain words."""

from toolkit.rules.model.balance import Playout
from toolkit.text.numbers import exact
from toolkit.text.words import joined


def players_in_words(terms: Playout) -> str:
    if isinstance(terms.players, str):
        return terms.players
    return joined(f"{skill} for {team}" for team, skill in terms.players.items()) or "standard"


def bids_in_words(terms: Playout) -> str:
    bids = (f"a bid of {exact(amount)} for {team}" for team, amount in terms.bid.items() if amount)
    return joined(bids) or "no bid"
