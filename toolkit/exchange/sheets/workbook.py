"""A whole ruleset as an .xlsx workbook."""

from toolkit.exchange.sheets.from_sheets import WorkbookReader
from toolkit.exchange.sheets.to_sheets import to_sheets
from toolkit.exchange.sheets.xlsx import read_sheets, write_sheets
from toolkit.rules.addresses import Path
from toolkit.rules.changes import changes
from toolkit.rules.errors import RulesError
from toolkit.rules.internal import data_of, game_of
from toolkit.rules.merge import Data
from toolkit.rules.model.game import Game
from toolkit.rules.ruleset import Ruleset
from toolkit.rules.validate.structure import validate


def read(content: bytes, name: str) -> Data:
    return WorkbookReader(read_sheets(content, name), name).data


def locate(content: bytes, name: str, address: Path) -> str:
    return WorkbookReader(read_sheets(content, name), name).places.of(address)


def write(rules: Ruleset) -> bytes:
    sheets = to_sheets(data_of(rules))
    content = write_sheets(sheets)
    read_back = validate(Game, WorkbookReader(sheets, "the new workbook").data)
    if lost := next(changes(game_of(rules), read_back), None):
        problem = "A workbook cannot hold this under its id. Rename it, or save as .yaml."
        raise RulesError(problem, lost[0])
    return content
