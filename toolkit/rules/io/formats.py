"""The file formats besides YAML, by suffix. `toolkit/__init__.py` names their modules.

A format's module is imported on first use, and has:

- `read(content: bytes, name: str) -> Data`, the whole of the rules, if it is readable.
- `write(original: bytes, before: Ruleset, after: Ruleset) -> bytes`, if it patches the file that
  the rules came from, or else `write(rules: Ruleset) -> bytes` with
  `is_as_written(content: bytes, name: str, rules: Ruleset) -> bool`, if it is readable too.
- Optionally `locate(content: bytes, name: str, address: tuple[str, ...]) -> str`, the place of an
  address in the file, for errors.

The module of `.xlsx` also has `read_table`, for every kind of table.
"""

import os
from dataclasses import dataclass
from importlib import import_module
from pathlib import PurePath
from types import ModuleType

from toolkit.rules.errors import RulesError
from toolkit.rules.internal import R
from toolkit.rules.io import disk
from toolkit.rules.table_preview import TablePreview

YAML = (".yaml", ".yml")
TABLES = (".csv", ".tsv", ".tab", ".txt")


@dataclass(frozen=True)
class Format:
    module_name: str
    patches: bool
    readable: bool

    @property
    def module(self) -> ModuleType:
        return import_module(self.module_name)


FORMATS: dict[str, Format] = {}


def register(
    suffix: str, module_name: str, *, patches: bool = False, readable: bool = True
) -> None:
    FORMATS[suffix] = Format(module_name, patches, readable)


def suffixes(writing: bool = False) -> tuple[str, ...]:
    """The suffixes of the files that can be opened as rules, or of those that can be written."""
    return (*YAML, *(suffix for suffix, kind in FORMATS.items() if writing or kind.readable))


def suffix_of(name: str, writing: bool = False) -> str:
    """The suffix of a file name (or a suffix alone), checked to be that of a ruleset."""
    suffix = PurePath(f"_{name}").suffix.lower()
    if suffix in suffixes(writing):
        return suffix
    cure = f"Use a name that ends in one of {', '.join(suffixes(writing))}."
    if suffix in TABLES:
        cure += " A table of units, nations or techs is applied onto rules with `.read_table()`."
    elif suffix in (".xls", ".xlsm", ".ods", ".numbers"):
        cure = "Save it from your spreadsheet program as .xlsx."
    raise RulesError(f"The suffix of this file is not that of a ruleset. {cure}", place=name)


def read_table(
    rules: R, path: str | os.PathLike[str], section: str | None, sheet: str | None
) -> TablePreview[R]:
    content = disk.read(disk.absolute(path), name := os.fspath(path))
    preview: TablePreview[R] = FORMATS[".xlsx"].module.read_table(
        rules, content, name, section, sheet
    )
    return preview
