"""`toolkit play`."""

import math
from typing import Any

from toolkit.cli.arguments import entry_id
from toolkit.cli.footnotes import footnotes_record, say_footnotes
from toolkit.cli.terminal import print_json, say, table
from toolkit.playouts import fair_bid, play
from toolkit.playouts.result import sample_of
from toolkit.results import headline_of
from toolkit.rules import RulesError, Ruleset
from toolkit.rules.describe.labels import names_of
from toolkit.rules.internal import game_of
from toolkit.sharing import tables


def settings_of(
    rules: Ruleset, saved: str | None, options: dict[str, Any], bids: list[str]
) -> dict[str, Any]:
    """Those of a saved play-out, varied by the options that were given."""
    settings: dict[str, Any] = {}
    if saved:
        entry = game_of(rules).playouts[entry_id(rules, "playouts", saved)]
        settings = entry.model_dump(exclude={"name"})
    settings |= {key: value for key, value in options.items() if value is not None}
    return settings | ({"bid": dict(map(_bid, bids))} if bids else {})


def show_games(rules: Ruleset, settings: dict[str, Any], *, explain: bool, as_json: bool) -> None:
    games = play(rules, **settings)
    if as_json:
        record = {"wins": games.wins.to_dict(), "interval": games.interval}
        frames = {"games": games.to_frame(), "totals": games.totals, "purchases": games.purchases}
        print_json({**record, **frames, **footnotes_record(games, explain)})
        return
    say(headline_of(games))
    if sample_of(games).tally.finished:
        table(tables.by_round(games.totals, names_of(game_of(rules), "nations"), "nation"))
    say_footnotes(games, explain)


def show_fair_bid(
    rules: Ruleset, settings: dict[str, Any], *, explain: bool, as_json: bool
) -> None:
    if settings.pop("bid", None):
        raise RulesError("--fair-bid seeks the bid. Give it games that have none.")
    bid = fair_bid(rules, **settings)
    if as_json:
        ends = {"amount": bid.amount, "low": bid.low, "high": bid.high}
        known = {key: value if math.isfinite(value) else None for key, value in ends.items()}
        print_json(
            {"team": bid.team, **known, "tried": bid.to_frame(), **footnotes_record(bid, explain)}
        )
        return
    say(headline_of(bid))
    say_footnotes(bid, explain)


def _bid(text: str) -> tuple[str, float]:
    team, _, amount = text.rpartition("=")
    try:
        return team.strip(), float(amount)
    except ValueError:
        raise RulesError(f"--bid {text!r} is not a bid. Write TEAM=AMOUNT.") from None
