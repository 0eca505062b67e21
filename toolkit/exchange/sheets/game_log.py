"""Reading a designer's log of real games: a row for each game, or for each player in it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from toolkit.exchange.sheets.cells import cell_text, is_note
from toolkit.exchange.sheets.grid import Cell, Sheet, at, loose, words
from toolkit.exchange.sheets.log_headings import (
    LogColumn,
    LogHeader,
    Parties,
    find_header,
    log_sheets,
)
from toolkit.exchange.sheets.numbers import decimal_mark, read_number
from toolkit.exchange.sheets.own_tables import sheets_of
from toolkit.rules.errors import RulesError
from toolkit.rules.io.disk import check_size
from toolkit.rules.model.game import Game
from toolkit.text.numbers import plural
from toolkit.text.typed_numbers import Mark
from toolkit.text.words import joined, listed

DRAW, NOBODY = " draw", " nobody"
"""Stand among the ids of sides: for a drawn game, and for a bid or a win whose side is not said."""

_YES = {"yes", "y", "true", "1", "x", "w", "won", "win", "winner", "victory", "✓", "✔"}
_NO = {"no", "n", "false", "0", "l", "lost", "loss", "lose", "defeat", "✗"}
_DRAWN = {"draw", "drawn", "d", "tie", "tied", "stalemate", "½", "05"}
_UNFINISHED = {"unfinished", "abandoned", "ongoing", "inprogress", "tbd", "na", "?", "-", "–", "—"}
_NOTHING = {"none", "no", "nobid", "na", "-", "–", "—", "?"}
_FIGURE = re.compile(r"[-−]?\d(?:[\d.,]*\d)?(?:[eE][-+]?\d+)?")
_SUMS = {"total", "totals", "sum", "average", "mean"}
_NO_LOG = (
    "No log of games was found. It needs a column headed Winner, or two headed Team and Won; and "
    "may have Version, Bid, Rounds, and incomes such as `Germany round 3`."
)


@dataclass
class LoggedGame:
    place: str
    key: str = ""
    version: str = ""
    winner: str | None = None
    losers: set[str] = field(default_factory=set)
    players: set[str] = field(default_factory=set)
    bids: dict[str, float] = field(default_factory=dict)
    rounds: float | None = None
    incomes: dict[tuple[str, int], float] = field(default_factory=dict)
    """By side or nation, and round."""


class LogOfGames(NamedTuple):
    games: list[LoggedGame]
    """Those that were finished."""
    notes: list[str]


def read_log(game: Game, content: bytes, name: str) -> LogOfGames:
    check_size(content, name)
    parties = Parties(game)
    if len(parties.sides) < 2:
        problem = "A log tells which side wins, but these rules have fewer than two."
        raise RulesError(f"{problem} Add nations, or give them different teams.", ("nations",))
    sheets, doubt = sheets_of(game, content, name)
    if not (logs := log_sheets(game, sheets)):
        raise RulesError(_NO_LOG, place=name)
    notes = [f"{name}: {doubt}"] if doubt else []
    if others := [repr(s.title) for s in sheets if s.rows and not any(s is log for log in logs)]:
        notes.append(f"Sheets left out, as they hold no games: {listed(others)}.")
    headed = [(sheet, header) for sheet in logs if (header := find_header(game, sheet))]
    games: list[LoggedGame] = []
    for sheet, header in sorted(headed, key=lambda pair: not pair[1].has_results):
        rows = [row.read() for row in _rows(sheet, header, parties)]
        if header.has_results:
            games += _joined(rows, header, parties, notes)
        else:
            _add_incomes(games, rows)
        if header.unread:
            notes.append(f"{sheet.place()}: columns left out: {listed(header.unread)}.")
    if unfinished := [one.place for one in games if one.winner is None]:
        count = plural(len(unfinished), "game")
        notes.append(f"Left out, {count} with no winner: {listed(unfinished, 3, '; ')}.")
    if len(unfinished) == len(games):
        raise RulesError("No game here has a winner yet. Add a row for each game.", place=name)
    return LogOfGames([one for one in games if one.winner is not None], notes)


def _rows(sheet: Sheet, header: LogHeader, parties: Parties) -> Iterator["_Row"]:
    mark = decimal_mark((cell for row in sheet.rows.values() for cell in row), sheet.separator)
    for number, cells in sheet.rows.items():
        first = next((cell for cell in cells if cell is not None), None)
        is_aside = is_note(first) and not str(first)[1:].isdecimal()
        is_sum_or_heading = loose(first) in _SUMS or cells == sheet.rows[header.row]
        has_data = any(at(cells, place) is not None for place in header.columns)
        if number > header.row and has_data and not (is_aside or is_sum_or_heading):
            yield _Row(sheet, number, header, parties, mark)


@dataclass
class _Row:
    sheet: Sheet
    number: int
    header: LogHeader
    parties: Parties
    mark: Mark | None

    def read(self) -> LoggedGame:
        """What this row says of its game."""
        found = LoggedGame(self.sheet.place(self.number), self._text("game"), self._text("version"))
        found.players = {loose(self._text("player"))} - {""}
        for place, column, text in sorted(self._filled(), key=lambda c: c[1].field != "rounds"):
            try:
                self._enter(found, column, text, at(self.sheet.rows[self.number], place))
            except RulesError as error:
                raise error.at(self.sheet.place(self.number, place)) from None
        return found

    def _enter(self, found: LoggedGame, column: LogColumn, text: str, cell: Cell) -> None:
        side = self.parties.side_in(self._text("side"))
        if column.field == "rounds" and loose(text) not in _NOTHING:
            found.rounds = self._number(cell, "a number of rounds")
        elif column.field == "bid" and loose(text) not in _NOTHING:
            named = self.parties.side_in(text) or self._side_of(self._text("bid_side"))
            to = named or column.owner or side or NOBODY
            found.bids[to] = found.bids.get(to, 0) + self._number(cell, "a bid", signed=True)
        elif column.field in ("winner", "won") and loose(text) not in _UNFINISHED:
            self._enter_result(found, column, text, column.owner or side)
        elif column.field == "income" or (column.field == "party" and text[0].isdecimal()):
            owner = column.owner or self.parties.find(self._text("side"))
            game_round = column.round if column.round is not None else found.rounds
            if owner is None or game_round is None:
                cure = "Head its column like `Germany round 3`, or add columns Nation and Round."
                raise RulesError(f"It is not said whose income this is, or of which round. {cure}")
            found.incomes[owner, int(game_round)] = self._number(cell, "an income")

    def _enter_result(
        self, found: LoggedGame, column: LogColumn, text: str, side: str | None
    ) -> None:
        word = loose(text.removesuffix(".0"))
        if word in _DRAWN:
            found.winner = DRAW
        elif word in _YES | _NO and (side or column.field == "won"):
            if side is None:
                problem = f"It is not said which side this is about: {self._text('side')!r} is none"
                raise RulesError(f"{problem} of {self._choices}. Write one under Team.")
            if word in _YES:
                found.winner = side
            else:
                found.losers.add(side)
        elif (winner := self._side_of(text)) and _NO.isdisjoint(w for w in words(text) if w[1:-1]):
            found.winner = winner
        else:
            raise RulesError(f"{text[:60]!r} does not say who won. Write {self._choices}, or draw.")

    def _side_of(self, text: str) -> str | None:
        """The side that is named, or that a player of that name took."""
        seats = [
            self.parties.side_of[column.owner]
            for _, column, name in self._filled()
            if column.field == "party" and loose(name) == loose(text)
        ]
        if text and loose(text) == loose(self._text("player")):
            seats += filter(None, [self.parties.side_in(self._text("side"))])
        return self.parties.side_in(text) or (seats[0] if len({*seats}) == 1 else None)

    def _number(self, cell: Cell, what: str, *, signed: bool = False) -> float:
        """Words around one number are passed over, as in `9 IPC`."""
        value = cell if isinstance(cell, int | float) and not isinstance(cell, bool) else None
        if isinstance(cell, str):
            figures = _FIGURE.findall(cell)
            value = read_number(figures[0], self.mark) if len(figures) == 1 else None
        if value is None or not (-1e6 if signed else 0) <= value <= 1e6:
            raise RulesError(f"{cell_text(cell)[:60]!r} is not {what}. Write one plain number.")
        return float(value)

    @property
    def _choices(self) -> str:
        return joined((self.parties.name_of[side] for side in self.parties.sides), "or")

    def _filled(self) -> Iterator[tuple[int, LogColumn, str]]:
        for place, column in self.header.columns.items():
            try:
                if text := cell_text(at(self.sheet.rows[self.number], place)):
                    yield place, column, text
            except RulesError as error:
                raise error.at(self.sheet.place(self.number, place)) from None

    def _text(self, field: str) -> str:
        return next((text for _, column, text in self._filled() if column.field == field), "")


def _joined(
    rows: list[LoggedGame], header: LogHeader, parties: Parties, notes: list[str]
) -> list[LoggedGame]:
    """One entry for each game, where each player has a row."""
    for earlier, row in pairwise(rows):  # as under a merged cell
        row.version = row.version or earlier.version
    fields = {column.field for column in header.columns.values()}
    groups: dict[object, list[LoggedGame]] = {}
    is_paired = {"player", "side"} <= fields and "game" not in fields and _are_pairs(rows)
    for place, row in enumerate(rows):
        is_next_player = "player" in fields and "game" in fields and not row.key
        if is_next_player and place:
            row.key = rows[place - 1].key
        key = (row.version, row.key) if row.key else place // 2 if is_paired else place
        groups.setdefault(key, []).append(row)
    if "player" in fields and "game" not in fields:
        each = "two rows are" if is_paired else "row is"
        notes.append(f"Each {each} taken as one game. To group rows otherwise, add a column Game.")
    return [_one_game(group, parties) for group in groups.values()]


def _are_pairs(rows: list[LoggedGame]) -> bool:
    def are_opponents(one: LoggedGame, other: LoggedGame) -> bool:
        if one.players == other.players or (one.losers and other.losers):
            return False
        if one.winner == other.winner:  # a draw, or a game still going on
            return one.winner in (DRAW, None) and not (one.losers or other.losers)
        winner, losers = one.winner or other.winner, one.losers | other.losers
        return bool(losers) and winner not in (DRAW, *losers)

    return not len(rows) % 2 and all(map(are_opponents, rows[::2], rows[1::2]))


def _one_game(rows: list[LoggedGame], parties: Parties) -> LoggedGame:
    whole = rows[0]
    for row in rows[1:]:
        if row.winner and whole.winner and row.winner != whole.winner:
            problem = f"Game {row.key} has another winner here than in {whole.place}."
            raise RulesError(f"{problem} Give each game its own number.", place=row.place)
        whole.winner = whole.winner or row.winner
        whole.rounds = max(whole.rounds or 0, row.rounds or 0) or None
        whole.losers |= row.losers
        whole.bids |= {side: bid for side, bid in row.bids.items() if bid}
        whole.incomes |= row.incomes
    if whole.winner in whole.losers:
        problem = f"{parties.name_of[whole.winner]} both wins and loses game {whole.key}."
        raise RulesError(f"{problem} Give each game its own number.", place=whole.place)
    if whole.winner is None and whole.losers:
        left = [side for side in parties.sides if side not in whole.losers]
        whole.winner = left[0] if len(left) == 1 else NOBODY if left else DRAW
    return whole


def _add_incomes(games: list[LoggedGame], rows: list[LoggedGame]) -> None:
    key = ""
    for row in rows:
        key = row.key or key
        meant = [one for one in games if one.key == key and row.version in ("", one.version)]
        if len(meant) != 1 or not key:
            problem = f"{'Several games have' if meant[1:] else 'No game has'} the number {key!r}."
            raise RulesError(f"{problem} Number the games alike on both sheets.", place=row.place)
        meant[0].incomes |= row.incomes
