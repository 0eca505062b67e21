"""What the headings of a designer's log of real games mean."""

import re
from itertools import islice
from typing import NamedTuple

from toolkit.exchange.sheets.grid import Cell, Sheet, as_text, loose, words
from toolkit.exchange.sheets.headings import NOUNS, Lookup, singular
from toolkit.exchange.sheets.recognition import HEADER_ROWS
from toolkit.rules.describe.labels import label
from toolkit.rules.model.game import Game
from toolkit.rules.references import team_by_nation

_FIELDS = {
    spelling: field
    for field, spellings in {
        "game": "game gameno gamenumber gameid match session playtest no nr",
        "version": "version ver rules ruleset variant edition rulesversion",
        "player": "player name playername who",
        "side": "side sides team playedas playing nation country power faction",
        "bid": "bid bids bidamount",
        "bid_side": "bidfor bidto bidside bidteam bidder whobid",
        "winner": "winner winners victor wonby winningside winningteam whowon",
        "won": "won win result outcome victory wl winloss",
        "rounds": "rounds round turns turn length roundsplayed lastround finalround endround",
        "income": "income production",
    }.items()
    for spelling in spellings.split()
}
_OF_INCOME = {"income", "inc", "production", "round", "r", "turn", "t", "ipc", "ipcs", "pu", "pus"}
_FILLERS = {*_OF_INCOME, "in", "of", "at", "final", "end", "player", "players"}


class LogColumn(NamedTuple):
    field: str
    """One of `_FIELDS`, or `party` under a bare name, where the cell is a player or an income."""
    owner: str = ""
    """The side or nation that the heading names, as in `Axis bid` and `Germany round 3`."""
    round: int | None = None


class LogHeader(NamedTuple):
    row: int
    columns: dict[int, LogColumn]
    unread: list[str]

    @property
    def fields(self) -> set[str]:
        return {column.field for column in self.columns.values()}

    @property
    def has_results(self) -> bool:
        return not self.fields.isdisjoint(("winner", "won"))


class Parties:
    """Sides and nations, however they are written. A nation with no team is a side."""

    def __init__(self, game: Game) -> None:
        self.side_of = team_by_nation(game)
        self.sides = list(dict.fromkeys(self.side_of.values()))
        self.side_of |= {side: side for side in self.sides}
        self.name_of = {key: label(game, "nations", key) for key in self.side_of}
        self._lookup = Lookup(self.name_of.items())

    def find(self, cell: Cell) -> str | None:
        found = self._lookup.candidates(cell)
        return found[0] if len(set(found)) == 1 else None

    def side_in(self, cell: Cell) -> str | None:
        """The one side that some words name, as in `Axis win` or `9 to Germany`."""
        said = words(cell)
        spans = (said[at:end] for at in range(len(said)) for end in range(at + 1, at + 4))
        named = {self.side_of[key] for span in spans if (key := self.find(" ".join(span)))}
        whole = self.find(cell)
        return self.side_of[whole] if whole else named.pop() if len(named) == 1 else None


def find_header(game: Game, sheet: Sheet) -> LogHeader | None:
    """Of a sheet of results, or of one of incomes by round."""
    parties, found = Parties(game), []
    for number, row in islice(sheet.rows.items(), HEADER_ROWS):
        if any(singular(cell) in (*NOUNS["units"], *NOUNS["techs"]) for cell in row):
            return None
        headings = {at: cell for at, cell in enumerate(row[:500]) if isinstance(cell, str)}
        columns = {at: one for at, cell in headings.items() if (one := _column(parties, cell))}
        unread = [as_text(cell) for at, cell in headings.items() if at not in columns]
        header = LogHeader(number, columns, unread)
        fields = header.fields
        has_incomes = {"game", "rounds"} <= fields and not fields.isdisjoint(("income", "party"))
        if has_incomes or (header.has_results and ("winner" in fields or len(fields) > 1)):
            found.append(header)
    return max(found, key=lambda one: len(one.fields), default=None)


def log_sheets(game: Game, sheets: list[Sheet]) -> list[Sheet]:
    """Those that make up a log; none unless one of them says who won."""
    found = [(sheet, header) for sheet in sheets if (header := find_header(game, sheet))]
    return [sheet for sheet, _ in found] if any(header.has_results for _, header in found) else []


def _column(parties: Parties, heading: str) -> LogColumn | None:
    for spelling in (heading, re.sub(r"\(.*\)|\[.*\]", "", heading)):
        if spelling is not heading and parties.side_in(heading):
            break  # the brackets of `Bid (Axis)` are no aside
        if field := _FIELDS.get(loose(spelling)):
            return LogColumn(field)
    said = [part for word in words(heading) for part in re.findall(r"\d+|\D+", word)]
    if party := parties.find(heading):
        return LogColumn("party", party)
    for field, marks in (("bid", {"bid", "bids"}), ("won", {"won", "win", "wins"})):
        rest = [word for word in said if word not in (*marks, "for", "to", *_FILLERS)]
        if not marks.isdisjoint(said) and (party := parties.find(" ".join(rest))):
            return LogColumn(field, parties.side_of[party])
    numbers = [int(word) for word in said if word.isdecimal()]
    name = " ".join(word for word in said if not word.isdecimal() and word not in _FILLERS)
    if (party := parties.find(name)) and len(numbers) < 2:
        field = "party" if _OF_INCOME.isdisjoint(said) else "income"
        return LogColumn(field, party, numbers[0] if numbers else None)
    if not name and len(numbers) == 1 and len(said) > 1:
        return LogColumn("income", "", numbers[0])
    return None
