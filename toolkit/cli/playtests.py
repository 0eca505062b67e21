"""`toolkit playtests`."""

from toolkit.cli.footnotes import footnotes_record, say_footnotes
from toolkit.cli.terminal import print_json, say, table
from toolkit.playtesting import playtests
from toolkit.results import headline_of
from toolkit.rules import load
from toolkit.sharing.tables import TextTable
from toolkit.text.numbers import percent


def show_playtests(
    ruleset: str, log: str, version: str | None, *, explain: bool, as_json: bool
) -> None:
    result = playtests(load(ruleset), log, version=version)
    frame = result.to_frame()
    if as_json:
        figures = {"wins": frame, "games_needed": result.games_needed, "bid": result.bid._asdict()}
        print_json(figures | footnotes_record(result, explain))
        return
    say(headline_of(result))
    rows = [
        [name, team, str(games), percent(wins), f"{percent(low)} to {percent(high)}"]
        for name, team, games, wins, low, high in frame.itertuples(index=False, name=None)
    ]
    table(TextTable(["Version", "Side", "Games", "Wins", "95% interval"], rows))
    say_footnotes(result, explain)
