"""A ruleset: an immutable value in which every number has an address."""

from __future__ import annotations

import os
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from toolkit.rules import addresses
from toolkit.rules.addresses import Address, Path
from toolkit.rules.describe import describe
from toolkit.rules.errors import RulesError
from toolkit.rules.marks import assumption, is_matched
from toolkit.rules.merge import Data, merge, plain
from toolkit.rules.misspellings import warn_of_misspellings
from toolkit.rules.model.fields import Node
from toolkit.rules.model.game import QUESTIONS, Game
from toolkit.rules.soundness import check_game
from toolkit.rules.totals import following
from toolkit.rules.validation import validate

if TYPE_CHECKING:
    import pandas as pd

    from toolkit.rules.preview import TablePreview

_QUESTIONS = {*QUESTIONS, "checks"}


class Ruleset:
    """A game's rules and saved questions. `toolkit.load` gives one; edits give new ones."""

    __slots__ = ("__weakref__", "_data", "_game", "_memo", "_origin")
    _data: Data
    """The rules as written, with `extends` resolved and without defaults. Never changed."""
    _game: Game
    """The same, validated: what the engines read."""
    _origin: Any
    """Where the rules were loaded from, which `files` needs to save them; edits keep it."""
    _memo: dict[Any, Any]
    """Room for engines to keep what they derive from these rules."""

    def __init__(self, data: Mapping[str, Any], origin: Any = None) -> None:
        merged = merge({}, plain(data))
        game = validate(Game, merged)
        check_game(game)
        self.__setstate__((merged, game, origin))

    @property
    def name(self) -> str:
        """The title of the ruleset."""
        return self._game.name

    def get(self, address: Address = ()) -> Any:
        """The value at an address; a mapping for a branch, and the whole for `()`."""
        path = addresses.resolve(self._game, address)
        return addresses.dump(addresses.locate(self._game, path)[0])

    def edit(self, changes: Mapping[Any, Any]) -> Ruleset:
        """New rules with these values by address.

        Mappings merge, lists are replaced whole, `None` removes an entry, and a mapping with
        `"replace": True` discards the old one. To add an entry, give it as a mapping. A nation's
        income and army follow changes to its territories.
        """
        if not isinstance(changes, Mapping):
            raise RulesError("An edit is a mapping of addresses to values: {'<address>': value}.")
        data, only_numbers = self._data, True
        added: list[Path] = []
        named: set[Path] = set()
        for address, given in changes.items():
            path = addresses.resolve(self._game, address)
            named.add(path)
            value = plain(given, path)
            if not any(path[: len(entry)] == entry for entry in added):
                addresses.check_editable(self._game, path, value)
            if isinstance(value, dict):
                added.append(path)
            only_numbers &= isinstance(value, int | float)
            for key in reversed(path):
                value = {key: value}
            data = merge(data, value)
        edited = self._derive(data, only_numbers)
        if added:
            warn_of_misspellings(self._game, edited._game)
        totals = following(self._game, edited._game, named)
        return edited._derive(merge(edited._data, totals), only_numbers=True) if totals else edited

    def diff(self, before: Ruleset) -> pd.DataFrame:
        """What differs from other rules: `address`, `before` (theirs) and `after` (these)."""
        import pandas as pd

        rows = [
            (addresses.dotted(path), old, new)
            for path, old, new in addresses.changes(expect_rules(before)._game, self._game)
        ]
        return pd.DataFrame(rows, columns=["address", "before", "after"], dtype=object)

    def describe(self, address: Address) -> str:
        """A unit, tech, advantage, rule or effect in plain words."""
        return describe(self._game, addresses.resolve(self._game, address))

    def assumed(self, address: Address) -> str | None:
        """Why the value at an address is an assumption; None if the sources give it."""
        path = addresses.resolve(self._game, address)
        addresses.locate(self._game, path)
        return assumption(self._game, path)

    def save(self, path: str | os.PathLike[str], *, overwrite: bool = False) -> None:
        """Write the rules to a file; the suffix picks the format."""
        from toolkit.rules.files import save

        save(self, path, overwrite=overwrite)

    def read_table(
        self, path: str | os.PathLike[str], *, section: str | None = None, sheet: str | None = None
    ) -> TablePreview:
        """Preview your own CSV, TSV or .xlsx table of units, nations or techs on these rules.

        The preview's `.rules` has the table applied. `section` says what the table is about, and
        `sheet` picks one sheet of a workbook.
        """
        from toolkit.rules.formats import read_table

        return read_table(self, path, section, sheet)

    def _derive(self, data: Data, only_numbers: bool = False) -> Ruleset:
        """Rules with other data, validating only the entries that are not shared with these."""
        if not isinstance(data, dict):
            raise RulesError("The whole of a ruleset must be a mapping of its sections.")
        game = validate(Game, {key: self._reuse(key, value) for key, value in data.items()})
        check_game(game, self._game)
        if not only_numbers:
            data, game = _without_stale_marks(data, game)
        derived = Ruleset.__new__(Ruleset)
        derived.__setstate__((data, game, self._origin))
        if all(data.get(key) is self._data.get(key) for key in {*data, *self._data} - _QUESTIONS):
            derived._memo["readings"] = self._readings
        return derived

    @property
    def _readings(self) -> dict[Any, Any]:
        """Room for what depends on no saved question, and so outlasts edits to those."""
        readings: dict[Any, Any] = self._memo.setdefault("readings", {})
        return readings

    def _reuse(self, section: str, value: Any) -> Any:
        old, valid = self._data.get(section), getattr(self._game, section, None)
        if value is old and isinstance(valid, Node):
            return valid
        if isinstance(value, dict) and isinstance(old, dict) and isinstance(valid, dict):
            return {key: valid[key] if old.get(key) is raw else raw for key, raw in value.items()}
        return value

    def __getstate__(self) -> tuple[Data, Game, Any]:
        return self._data, self._game, self._origin

    def __setstate__(self, state: tuple[Data, Game, Any]) -> None:
        for name, value in zip(("_data", "_game", "_origin", "_memo"), (*state, {}), strict=True):
            object.__setattr__(self, name, value)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("A ruleset never changes. Use .edit({...}), which gives a new one.")

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Ruleset):
            return NotImplemented
        return not any(addresses.changes(self._game, other._game))

    def __hash__(self) -> int:
        return hash((self.name, frozenset(self._game.units)))

    def __repr__(self) -> str:
        sections = ("units", "nations", "techs", "battles")
        counts = ", ".join(f"{len(getattr(self._game, key))} {key}" for key in sections)
        return f"<Ruleset {self.name!r}: {counts}>"


def expect_rules(rules: object) -> Ruleset:
    """The argument of a public function, checked to be a ruleset."""
    if not isinstance(rules, Ruleset):
        raise RulesError(f"{repr(rules)[:60]} is not a ruleset. Open one with toolkit.load(...).")
    return rules


def _without_stale_marks(data: Data, game: Game) -> tuple[Data, Game]:
    """An inherited mark goes with the last value that it marked."""
    kept = {address: why for address, why in game.assumed.items() if is_matched(game, address)}
    if len(kept) == len(game.assumed):
        return data, game
    return data | {"assumed": kept}, game.model_copy(update={"assumed": kept})
