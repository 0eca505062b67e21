"""Applying a designer's own CSV, TSV or .xlsx table of units, nations or techs onto rules."""

from collections.abc import Sequence
from pathlib import PurePath

from toolkit.exchange.sheets.delimited import openings, read_delimited
from toolkit.exchange.sheets.from_sheets import holds_a_ruleset
from toolkit.exchange.sheets.grid import Sheet, loose
from toolkit.exchange.sheets.headings import NOUNS, Headings
from toolkit.exchange.sheets.layout import HISTORY
from toolkit.exchange.sheets.log_headings import find_header, log_sheets
from toolkit.exchange.sheets.recognition import HEADER_ROWS, RecognisedTable, recognise
from toolkit.exchange.sheets.table_edits import TableEdits
from toolkit.exchange.sheets.xlsx import read_sheets
from toolkit.rules import editing
from toolkit.rules.errors import RulesError, unknown
from toolkit.rules.internal import data_of, game_of
from toolkit.rules.io.disk import check_size
from toolkit.rules.io.encoding import assumption, decode
from toolkit.rules.io.formats import TABLES
from toolkit.rules.merge import merge
from toolkit.rules.model.game import Game
from toolkit.rules.ruleset import Ruleset, expect_rules
from toolkit.rules.table_preview import TablePreview

_NO_HEADER = (
    f"No header was found in the first {HEADER_ROWS} rows. A table needs a column headed Unit, "
    "Nation or Tech, and one of values, such as Attack, Defense, Move, Cost or Income."
)
_A_LOG = (
    "This is a log of games played, not a table of rules. Read it with `playtests`, or upload it "
    "in the workbench."
)


class IsALog(RulesError):
    """A file holds the results of games, and no table that could change the rules."""


def is_table(content: bytes, name: str) -> bool:
    """Whether a file is a designer's own table, and not a whole ruleset."""
    suffix = PurePath(name).suffix.lower()
    return suffix in TABLES or (
        suffix == ".xlsx" and not holds_a_ruleset(read_sheets(content, name))
    )


def read_table(
    rules: Ruleset, content: bytes, name: str, section: str | None = None, sheet: str | None = None
) -> TablePreview[Ruleset]:
    """What a table would change in the rules. Of a workbook, every sheet that is such a table."""
    game = game_of(expect_rules(rules))
    check_size(content := bytes(content), name)
    if section not in (None, *NOUNS):
        raise unknown("kind of table", section, NOUNS)
    sections = [Headings(game, key) for key in NOUNS if section in (None, key)]
    sheets, doubt = sheets_of(game, content, name, sections)
    is_ours = holds_a_ruleset(sheets)
    if sheet is not None:
        titles = [each.title for each in sheets if each.title]
        if not (sheets := [each for each in sheets if loose(each.title) == loose(str(sheet))]):
            raise unknown("sheet", sheet, titles).at(name)
    edits, unread = TableEdits(game, name), []
    logs = log_sheets(game, sheets)
    for each in sheets:
        is_other = (is_ours and each.title not in NOUNS) or any(each is log for log in logs)
        if not is_other and (table := _as_table(each, sections)):
            edits.add(table, each)
        elif each.rows and each.title != HISTORY:
            unread.append(repr(each.title))
    if not edits.notes:
        raise (IsALog(_A_LOG, place=name) if logs else RulesError(_NO_HEADER, place=name))
    if doubt:
        edits.notes.insert(0, f"{name}: {doubt}")
    if unread:
        edits.notes.append(f"Sheets left out, as they hold no such table: {', '.join(unread)}.")
    try:
        edited = editing.edited(rules, merge(data_of(rules), edits.overlay))
    except RulesError as error:
        raise error.at(edits.places.of(error.address)) from None
    return TablePreview(edited, tuple(edits.notes), rules)


def sheets_of(
    game: Game, content: bytes, name: str, sections: Sequence[Headings] = ()
) -> tuple[list[Sheet], str]:
    """The sheets of a file, and what had to be assumed to read it."""
    suffix = PurePath(name).suffix.lower()
    if suffix == ".xlsx" or content.startswith(b"PK\x03\x04"):
        return read_sheets(content, name), ""
    if suffix not in TABLES:
        problem = f"A table's name ends in one of {', '.join(TABLES)}, .xlsx. Save it as one."
        raise RulesError(problem, place=name)

    def fit(start: Sheet) -> int:
        scores = (table.score for table in recognise(start, list(sections)))
        header = find_header(game, start)
        return max(2 * len(header.columns) if header else 0, max(scores, default=0))

    text, style = decode(content, name)
    separator = max(openings(text, name), key=fit).separator
    return [read_delimited(text, name, separator)], assumption(text, style.encoding)


def _as_table(sheet: Sheet, sections: list[Headings]) -> RecognisedTable | None:
    found = recognise(sheet, sections)
    best = [table for table in found if table.score == found[0].score]
    if len(rivals := dict.fromkeys(table.headings.section for table in best)) > 1:
        nouns = " or ".join(NOUNS[section][0].title() for section in rivals)
        problem = f"This is ambiguous: it could be a table of {' or of '.join(rivals)}."
        raise RulesError(f"{problem} Head its first column {nouns}.", place=sheet.place())
    return best[0] if best else None
