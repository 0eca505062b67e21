"""A ruleset: an immutable value in which every number has an address."""

from __future__ import annotations

import os
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from toolkit.rules import addresses
from toolkit.rules.addresses import Address
from toolkit.rules.assumptions import assumption
from toolkit.rules.changes import all_changes, changes_table
from toolkit.rules.describe.entries import describe
from toolkit.rules.editing import merged_in
from toolkit.rules.errors import RulesError
from toolkit.rules.internal import RulesetBase, game_of
from toolkit.rules.io import formats, saving
from toolkit.rules.merge import merge, plain
from toolkit.rules.model.game import Game
from toolkit.rules.table_preview import TablePreview
from toolkit.rules.validate.cross_checks import check_game
from toolkit.rules.validate.misspellings import warn_of_misspellings
from toolkit.rules.validate.structure import validate

if TYPE_CHECKING:
    import pandas as pd


class Ruleset(RulesetBase):
    """A game's rules and saved questions. `toolkit.load` gives one; edits give new ones."""

    __slots__ = ()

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
        edited = merged_in(self, changes)
        warn_of_misspellings(self._game, game_of(edited))
        return edited

    def diff(self, before: Ruleset) -> pd.DataFrame:
        """What differs from other rules: `address`, `before` (theirs) and `after` (these)."""
        return changes_table(game_of(expect_rules(before)), self._game)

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
        saving.save(self, path, overwrite=overwrite)

    def read_table(
        self, path: str | os.PathLike[str], *, section: str | None = None, sheet: str | None = None
    ) -> TablePreview[Ruleset]:
        """Preview your own CSV, TSV or .xlsx table of units, nations or techs on these rules.

        The preview's `.rules` has the table applied. `section` says what the table is about, and
        `sheet` picks one sheet of a workbook.
        """
        return formats.read_table(self, path, section, sheet)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Ruleset):
            return NotImplemented
        return next(all_changes(self._game, game_of(other)), None) is None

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
