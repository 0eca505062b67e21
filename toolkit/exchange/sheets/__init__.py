"""Spreadsheets: a whole ruleset as a workbook, and a designer's own tables applied onto rules."""

from toolkit.exchange.sheets.own_tables import is_table, read_table
from toolkit.exchange.sheets.workbook import locate, read, write

__all__ = ["is_table", "locate", "read", "read_table", "write"]
