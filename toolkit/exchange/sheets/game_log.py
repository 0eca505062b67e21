"""Reading a designer's log of real games: a row for each game, or for each player in it."""

from itertools import pairwise
from typing import NamedTuple

from toolkit.exchange.sheets.log_headings import LogHeader, Parties, find_header, log_sheets
from toolkit.exchange.sheets.log_rows import DRAW, NOBODY, LoggedGame, read_rows
from toolkit.exchange.sheets.own_tables import sheets_of
from toolkit.rules.errors import RulesError
from toolkit.rules.io.disk import check_size
from toolkit.rules.model.game import Game
from toolkit.text.numbers import plural
from toolkit.text.words import listed

_TO_GROUP = "To group rows otherwise, add a column Game."
_NO_LOG = (
    "No log of games was found. It needs a column headed Winner, or two headed Team and Won; and "
    "may have Version, Bid, Rounds, and incomes such as `Germany round 3`."
)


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
        rows, left_out = read_rows(sheet, header, parties)
        if left_out:
            notes.append(f"Left out, as notes or totals: {listed(left_out, 3, '; ')}.")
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


def _joined(
    rows: list[LoggedGame], header: LogHeader, parties: Parties, notes: list[str]
) -> list[LoggedGame]:
    """One entry for each game, where each player has a row."""
    for earlier, row in pairwise(rows):  # as under a merged cell
        row.version = row.version or earlier.version
        if "player" in header.fields:
            row.key = row.key or earlier.key
    if "game" in header.fields:
        groups = _by_number(rows)
        lone = [group[0].place for group in groups if len(group) == 1]
        if "player" in header.fields and 0 < len(lone) < len(groups):
            places = listed(lone, 3, "; ")
            notes.append(f"These players have a game to themselves; check its number: {places}.")
    elif {"player", "side"} <= header.fields and _are_pairs(rows):
        groups = [rows[first : first + 2] for first in range(0, len(rows), 2)]
        notes.append(f"Each two rows are taken as one game. {_TO_GROUP}")
    else:
        groups = [[row] for row in rows]
        if "player" in header.fields:
            notes.append(f"Each row is taken as one game. {_TO_GROUP}")
    return [_one_game(group, parties) for group in groups]


def _by_number(rows: list[LoggedGame]) -> list[list[LoggedGame]]:
    groups: dict[object, list[LoggedGame]] = {}
    for row in rows:
        groups.setdefault((row.version, row.key) if row.key else row.place, []).append(row)
    return list(groups.values())


def _are_pairs(rows: list[LoggedGame]) -> bool:
    def are_opponents(one: LoggedGame, other: LoggedGame) -> bool:
        if one.player == other.player or (one.losers and other.losers):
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
        whole.bids |= row.bids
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
