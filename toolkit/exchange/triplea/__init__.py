"""TripleA game files: reading them as rules, and patching edits back into them."""

from toolkit.exchange.triplea.reading import locate, read
from toolkit.exchange.triplea.report import import_report
from toolkit.exchange.triplea.starting import starting_battle
from toolkit.exchange.triplea.writing import left_out, write

__all__ = ["import_report", "left_out", "locate", "read", "starting_battle", "write"]
