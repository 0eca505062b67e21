"""Spreadsheets: a whole ruleset as a workbook, and a designer's own tables applied onto rules."""

from toolkit.exchange.sheets.own_tables import IsALog, is_table, read_table
from toolkit.exchange.sheets.workbook import history_in, is_as_written, locate, read, write

__all__ = [
    "IsALog",
    "history_in",
    "is_as_written",
    "is_table",
    "locate",
    "read",
    "read_table",
    "write",
]
