"""TripleA game files: reading them as rules, and patching edits back into them."""

from toolkit.exchange.triplea.reading.translate import locate, read
from toolkit.exchange.triplea.report import headline_of_import, import_report
from toolkit.exchange.triplea.starting_forces import starting_battle
from toolkit.exchange.triplea.writing.writer import left_out, write

__all__ = [
    "headline_of_import",
    "import_report",
    "left_out",
    "locate",
    "read",
    "starting_battle",
    "write",
]
