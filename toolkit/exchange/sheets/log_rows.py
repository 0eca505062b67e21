"""What one row of a designer's log says of its game."""

import re
from dataclasses import dataclass, field

from toolkit.exchange.sheets.cells import cell_text, is_note
from toolkit.exchange.sheets.grid import Sheet, at, folded, loose, words
from toolkit.exchange.sheets.log_headings import LogColumn, LogHeader, Parties
from toolkit.exchange.sheets.numbers import decimal_mark, read_number
from toolkit.exchange.sheets.places import Places
from toolkit.rules.errors import RulesError
from toolkit.text.typed_numbers import Mark
from toolkit.text.words import joined

DRAW, NOBODY = " draw", " nobody"
"""Stand among the ids of sides: for a drawn game, and for a bid or a win whose side is not said."""

_YES = {"yes", "y", "true", "1", "x", "w", "won", "win", "winner", "victory", "✓", "✔"}
_NO = {"no", "n", "false", "0", "l", "lost", "loss", "lose", "defeat", "✗"}
_DRAWN = {"draw", "drawn", "d", "tie", "tied", "stalemate"}
_HALF = {"½", "1/2", "0.5", "0,5"}
_UNFINISHED = {"unfinished", "abandoned", "ongoing", "inprogress", "tbd", "na", "?", "-", "–", "—"}
_NOTHING = {"none", "no", "nobid", "na", "-", "–", "—", "?"}
_NO_WIN = {
    *("false", "lost", "lose", "loses", "losing", "loss", "defeat", "defeated", "quit", "gave"),
    *("resign", "resigns", "resigned", "concede", "concedes", "conceded", "forfeit", "forfeited"),
    *("surrender", "surrenders", "surrendered", "draw", "drawn", "tie", "tied", "stalemate"),
    *("unfinished", "abandoned", "ongoing"),
}
"""Beside one of these words, a side may well not be the winner, as in `Axis resigned`."""
_SUMS = {"total", "totals", "sum", "average", "mean"}
_FIGURE = re.compile(
    r"""(?:(?<!\w)[-−–]?\.?)?            # a sign or a point, unless it is the end of a word
    \d(?:(?:[\d.,]|[\s'’](?=\d{3}))*\d)?  # digits, with any marks between them
    (?:[eE][-+]?\d+)?""",
    re.VERBOSE,
)


@dataclass
class LoggedGame:
    place: str
    key: str = ""
    version: str = ""
    winner: str | None = None
    losers: set[str] = field(default_factory=set)
    player: str = ""
    bids: dict[str, float] = field(default_factory=dict)
    rounds: float | None = None
    incomes: dict[tuple[str, int], float] = field(default_factory=dict)
    """By side or nation, and round."""


def read_rows(
    sheet: Sheet, header: LogHeader, parties: Parties
) -> tuple[list[LoggedGame], list[str]]:
    """What each row under the header says, and the places of those taken for notes or totals."""
    mark = decimal_mark((cell for row in sheet.rows.values() for cell in row), sheet.separator)
    rows, left_out = [], []
    for number, cells in sheet.rows.items():
        has_data = any(at(cells, place) is not None for place in header.columns)
        if number <= header.row or not has_data or cells == sheet.rows[header.row]:
            continue
        first = next(cell for cell in cells if cell is not None)
        if loose(first) in _SUMS or (is_note(first) and not str(first)[1:].isdecimal()):
            left_out.append(sheet.place(number))
        else:
            rows.append(_Row(sheet, number, header, parties, mark).read())
    return rows, left_out


class _Row:
    def __init__(
        self, sheet: Sheet, number: int, header: LogHeader, parties: Parties, mark: Mark | None
    ) -> None:
        self._sheet, self._line, self._parties, self._mark = sheet, number, parties, mark
        self._cells: list[tuple[int, LogColumn, str]] = []
        for place, column in header.columns.items():
            with Places.reading(sheet, number, place):
                if text := cell_text(at(sheet.rows[number], place)):
                    self._cells.append((place, column, text))
        self._side = parties.side_in(self._text("side"))

    def read(self) -> LoggedGame:
        found = LoggedGame(
            self._sheet.place(self._line),
            key=folded(self._text("game")),
            version=self._text("version"),
            player=loose(self._text("player")),
        )
        # The rounds come first, as an income may be that of the last one.
        for place, column, text in sorted(self._cells, key=lambda cell: cell[1].field != "rounds"):
            with Places.reading(self._sheet, self._line, place):
                self._enter(found, column, text, place)
        return found

    def _enter(self, found: LoggedGame, column: LogColumn, text: str, place: int) -> None:
        if column.field in ("winner", "won"):
            if loose(text) not in _UNFINISHED:
                self._enter_result(found, column, text)
        elif loose(text) in _NOTHING:
            return
        elif column.field == "rounds":
            found.rounds = self._number(place, "a number of rounds")
        elif column.field == "bid":
            if amount := self._number(place, "a bid", signed=True):
                to = self._bidder(column, text)
                found.bids[to] = found.bids.get(to, 0) + amount
        elif column.field == "income" or (column.field == "party" and _is_amount(text)):
            owner = column.owner or self._parties.find(self._text("side"))
            game_round = found.rounds if column.round is None else column.round
            if owner is None or game_round is None:
                cure = "Head its column like `Germany round 3`, or add columns Nation and Round."
                raise RulesError(f"It is not said whose income this is, or of which round. {cure}")
            found.incomes[owner, int(game_round)] = self._number(place, "an income")

    def _bidder(self, column: LogColumn, text: str) -> str:
        stated = self._text("bid_side")
        if side := self._parties.side_in(text) or self._side_of(stated):
            return side
        if stated and loose(stated) not in _NOTHING:
            raise RulesError(f"{stated[:60]!r} does not say who got this bid. Write {self._sides}.")
        return column.owner or self._side or NOBODY

    def _enter_result(self, found: LoggedGame, column: LogColumn, text: str) -> None:
        word, side = loose(text.removesuffix(".0")), column.owner or self._side
        # A player may go by an initial, such as D, which would otherwise be a draw.
        if side is None and (seat := self._seat_of(text)):
            found.winner = seat
        elif word in _DRAWN or text in _HALF:
            found.winner = DRAW
        elif word in _YES and side:
            found.winner = side
        elif word in _NO and side:
            found.losers.add(side)
        elif word in _YES | _NO and column.field == "won":
            problem = f"It is not said which side this is about: {self._text('side')!r} is none"
            raise RulesError(f"{problem} of {self._sides}. Write one under Team.")
        elif (winner := self._side_of(text)) and (
            self._parties.find(text) or _NO_WIN.isdisjoint(words(text))
        ):
            found.winner = winner
        else:
            raise RulesError(f"{text[:60]!r} does not say who won. Write {self._sides}, or draw.")

    def _side_of(self, text: str) -> str | None:
        return self._parties.side_in(text) or self._seat_of(text)

    def _seat_of(self, player: str) -> str | None:
        """The one side that a player of this row took."""
        seats = {
            self._parties.side_of[column.owner] if column.field == "party" else self._side
            for _, column, name in self._cells
            if column.field in ("party", "player") and loose(name) == loose(player)
        } - {None}
        return seats.pop() if len(seats) == 1 else None

    def _number(self, place: int, what: str, *, signed: bool = False) -> float:
        """Words around one number are passed over, as in `9 IPC`."""
        cell = self._sheet.rows[self._line][place]
        value = cell if isinstance(cell, int | float) and not isinstance(cell, bool) else None
        if isinstance(cell, str) and len(figures := _FIGURE.findall(cell)) == 1:
            value = read_number(figures[0], self._mark)
        if value is None or not (-1e6 if signed else 0) <= value <= 1e6:
            raise RulesError(f"{cell_text(cell)[:60]!r} is not {what}. Write one plain number.")
        return float(value)

    @property
    def _sides(self) -> str:
        return joined((self._parties.name_of[side] for side in self._parties.sides), "or")

    def _text(self, field: str) -> str:
        return next((text for _, column, text in self._cells if column.field == field), "")


def _is_amount(text: str) -> bool:
    """Whether a cell under a bare `Germany` is an income, such as `$38`, and no player."""
    return bool(re.match(r"\W*\d", text))
