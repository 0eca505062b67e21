"""What the headings of a designer's own table mean in a ruleset."""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from toolkit.exchange.sheets.cells import is_note
from toolkit.exchange.sheets.grid import Cell, as_text, loose, words
from toolkit.exchange.sheets.layout import column, tables
from toolkit.exchange.sheets.names import name_key
from toolkit.rules.addresses import ROOT, Path
from toolkit.rules.errors import RulesError
from toolkit.rules.model.game import Game
from toolkit.rules.shapes import Shape, members, stat_shape

NOUNS = {
    "units": ("unit", "unittype", "unitname", "piece"),
    "nations": ("nation", "country", "countries", "power", "player", "faction", "nationname"),
    "techs": ("tech", "technology", "technologies", "techname", "research", "development"),
}
"""The sections that a table can fill, and the headings of their first column."""

# Headings in one group mean the same. The ruleset's own ids and names are tried first.
_SYNONYMS = [
    set(group.split())
    for group in (
        "attack att atk attk a offense offence off attacking",
        "defense defence def dfn d defend defending",
        "move movement mov mv m speed",
        "hitpoints hp hit hitpoint life lives",
        "domain type kind class",
        "batch perpurchase unitsperpurchase",
        "team alliance side",
        "has tech technologies advantage",
        "requires require prerequisite prereq need",
        "category chart field",
        "earliestround earliest fromround available",
        "note description comment",
        "levels maxlevel",
    )
]
_MONEY_FIELDS = {
    "cost": {"cost", "price", "c", "buy"},
    "income": {"income", "production", "inc"},
    "cash": {"cash", "bank", "treasury", "money"},
}
_MONEY = {"ipc", "pu", "credit"}
_FILLERS = {"in", "of", "per", "turn", "round", "starting", "start", "base", "value", "unit"}


class Meaning(NamedTuple):
    path: Path
    shape: Shape
    doubt: str = ""
    """Why the column cannot be read, though it is recognised."""


class Lookup:
    """Ids by the ways in which a person might write them or their names."""

    def __init__(self, names: Iterable[tuple[str, str]]) -> None:
        self._ids: dict[str, None] = {}
        self._by_spelling: dict[tuple[int, str], list[str]] = {}
        for key, name in names:
            self._ids[key] = None
            spellings = (name_key(key), name_key(name), name_key(key, True), name_key(name, True))
            for rank, spelling in enumerate(spellings):
                self._by_spelling.setdefault((rank, spelling), []).append(key)

    def candidates(self, cell: Cell) -> list[str]:
        if not (text := as_text(cell)):
            return []
        if text in self._ids:
            return [text]
        spellings = enumerate([name_key(text)] * 2 + [name_key(text, True)] * 2)
        return next((self._by_spelling[key] for key in spellings if key in self._by_spelling), [])

    def find(self, cell: Cell) -> str | None:
        found = self.candidates(cell)
        if len(found) > 1:
            choices = " or ".join(map(repr, found[:5]))
            raise RulesError(
                f"{as_text(cell)!r} is ambiguous: it could be {choices}. Write the id."
            )
        return found[0] if found else None


def lookup(game: Game, *sections: str) -> Lookup:
    entries = (entry for section in sections for entry in getattr(game, section).items())
    return Lookup((key, entry.name) for key, entry in entries)


def singular(cell: Cell) -> str:
    word = loose(cell)
    return word.removesuffix("s") if len(word) > 2 else word


class Headings:
    """The meanings of headings in a table of one section."""

    def __init__(self, game: Game, section: str) -> None:
        self.section = section
        self.entries = lookup(game, section)
        self._game = game
        self._shape = members(ROOT.node)[section].shape.parts[1]
        self._fields = members(self._shape.node)
        self._stat = stat_shape(self._shape.node)
        self._stats = lookup(game, "stats") if self._stat else Lookup(())
        self._resources = lookup(game, "resources")
        self._known: dict[str, Meaning | None] = {}

    def meaning(self, heading: Cell) -> Meaning | None:
        if not isinstance(heading, str) or is_note(heading) or len(heading) > 200:
            return None
        if heading not in self._known:
            bare = re.sub(r"\(.*\)|\[.*\]", "", heading)
            self._known[heading] = self._field(heading) or self._money(heading) or self._field(bare)
        return self._known[heading]

    def _field(self, heading: str) -> Meaning | None:
        if stats := self._stats.candidates(heading) or self._stats.candidates(loose(heading)):
            return self._one_stat(stats)
        first = loose(heading.partition(".")[0])
        key = next((key for key in self._fields if singular(key) == singular(heading)), None)
        if "." in heading.strip(".") and first in map(loose, self._fields):
            with suppress(RulesError):
                path, shape = column(self._shape, heading, ())
                if path[0] in _MONEY_FIELDS:
                    return self._money(heading) or Meaning(path, shape)
                return Meaning(path, shape)
        for group in _SYNONYMS:
            if key is None and {loose(heading), singular(heading)} & group:
                if stats := sorted({id_ for word in group for id_ in self._stats.candidates(word)}):
                    return self._one_stat(stats)
                key = next((key for key in self._fields if loose(key) in group), None)
        if key is None or key in _MONEY_FIELDS or (self.section, None, key, None) in tables():
            return None
        return Meaning((key,), self._fields[key].shape)

    def _one_stat(self, stats: list[str]) -> Meaning:
        doubt = f"it could mean {' or '.join(stats)}. Write one of those." if stats[1:] else ""
        return Meaning((stats[0],), self._stat or Shape("number"), doubt)

    def _money(self, heading: str) -> Meaning | None:
        """A price or an income: `Cost`, `IPC`, `Cost (EU)`, `Starting PUs income`."""
        fields = [key for key in _MONEY_FIELDS if key in self._fields]
        said = words(heading)
        named = [key for key in fields if _MONEY_FIELDS[key] & set(map(singular, said))]
        known = _FILLERS.union(*(_MONEY_FIELDS[key] for key in named))
        rest = " ".join(word for word in said if singular(word) not in known)
        resources = self._resources.candidates(heading) or self._resources.candidates(rest)
        if not resources:
            if not (singular(rest) in _MONEY or (named and not rest) or heading in "$€£"):
                return None
            key = (named or fields)[0]
            entries = getattr(self._game, self.section).values()
            used = {resource for entry in entries for resource in getattr(entry, key)}
            resources = [resource for resource in self._game.resources if resource in used]
            resources = resources or list(self._game.resources)
        key = (named or fields)[0]
        shape = self._fields[key].shape.parts[1]
        if len(resources) == 1:
            return Meaning((key, resources[0]), shape)
        choices = " or ".join(repr(f"{key} {resource}") for resource in resources)
        cure = f"Write {choices}." if resources else "Add one to the rules first."
        return Meaning((key,), shape, f"it does not say which resource it is in. {cure}")
