"""A whole ruleset as an .xlsx workbook."""

from textwrap import wrap

from toolkit.exchange.sheets.from_sheets import WorkbookReader
from toolkit.exchange.sheets.grid import Cell, Sheet, as_text
from toolkit.exchange.sheets.layout import HISTORY
from toolkit.exchange.sheets.to_sheets import to_sheets
from toolkit.exchange.sheets.xlsx import read_sheets, write_sheets
from toolkit.rules.addresses import Path
from toolkit.rules.changes import changes
from toolkit.rules.errors import RulesError
from toolkit.rules.internal import data_of, game_of, origin_of, published_file
from toolkit.rules.io.history import History, from_record, packed, unpacked
from toolkit.rules.io.loading import bundled_ids, load
from toolkit.rules.merge import Data
from toolkit.rules.model.game import Game
from toolkit.rules.ruleset import Ruleset
from toolkit.rules.validate.structure import validate

_ABOUT_HISTORY = "The workbench reads this sheet to tell whose changes are whose. Leave it in."
_LONGEST_PIECE = 16_000


def read(content: bytes, name: str) -> Data:
    return WorkbookReader(read_sheets(content, name), name).data


def locate(content: bytes, name: str, address: Path) -> str:
    return WorkbookReader(read_sheets(content, name), name).places.of(address)


def write(rules: Ruleset, history: History | None = None) -> bytes:
    """`history` ends in these rules. The workbook carries it, and names the game it builds on."""
    origin, published = origin_of(rules), published_file(rules)
    base, earlier = "", History()
    if origin and origin.suffix == ".xlsx":
        base, earlier = history_in(origin.content, origin.name)
    if published:
        base = published.bundled_id or published.file_name
    history = history or earlier.sent(data_of(rules))
    record = history.record(_bundled_data(base), history.start, history.last)
    return _written(rules, packed(record | {"base": base}))


def history_in(content: bytes, name: str) -> tuple[str, History]:
    """The bundled id or TripleA file that a workbook builds on, if any, and its history."""
    record = unpacked(_packed_record(content, name))
    base = str(record.get("base", ""))
    return base, from_record(record, _bundled_data(base))


def is_as_written(content: bytes, name: str, rules: Ruleset) -> bool:
    """Whether a workbook holds nothing of a person's own, such as formulas or formatting."""
    return _written(rules, _packed_record(content, name)) == content


def _bundled_data(base: str) -> Data:
    return data_of(load(base)) if base in bundled_ids() else {}


def _packed_record(content: bytes, name: str) -> str:
    rows = [row for sheet in read_sheets(content, name, HISTORY) for row in sheet.rows.values()]
    return "".join(as_text(row[0]).strip("|") for row in rows[1:])


def _written(rules: Ruleset, record: str) -> bytes:
    sheets = to_sheets(data_of(rules))
    if record:
        rows: list[list[Cell]] = [[f"|{piece}|"] for piece in wrap(record, _LONGEST_PIECE)]
        sheets.append(Sheet("", HISTORY, dict(enumerate([[_ABOUT_HISTORY], *rows], 1))))
    content = write_sheets(sheets)
    read_back = validate(Game, WorkbookReader(sheets, "the new workbook").data)
    if lost := next(changes(game_of(rules), read_back), None):
        problem = "A workbook cannot hold this under its id. Rename it, or save as .yaml."
        raise RulesError(problem, lost[0])
    return content
