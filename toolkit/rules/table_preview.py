"""What a designer's own table would change in a ruleset."""

from __future__ import annotations

from dataclasses import dataclass
from html import escape
from typing import TYPE_CHECKING, Generic

from toolkit.rules.changes import changes_table
from toolkit.rules.internal import R, game_of
from toolkit.text.numbers import exact

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True, repr=False, eq=False)
class TablePreview(Generic[R]):
    """Shows the changes. To accept them, go on with `.rules`."""

    rules: R
    """The rules with the table applied."""
    notes: tuple[str, ...]
    """How the columns were read, what was left out and what is new."""
    _before: R

    def to_frame(self) -> pd.DataFrame:
        """The changes: `address`, `before` and `after`."""
        return changes_table(game_of(self._before), game_of(self.rules))

    def __repr__(self) -> str:
        rows = self.to_frame().itertuples(index=False)
        changes = [f"{address}: {_shown(old)} -> {_shown(new)}" for address, old, new in rows]
        return "\n".join([*self.notes, *(changes or ["Nothing changes."])])

    def _repr_html_(self) -> str:
        changes = self.to_frame().map(_shown)
        notes = "".join(f"<li>{escape(note)}</li>" for note in self.notes)
        table = changes.to_html(index=False) if len(changes) else "<p>Nothing changes.</p>"
        return f"<ul>{notes}</ul>{table}"


def _shown(value: object) -> str:
    if isinstance(value, int | float) and not isinstance(value, bool):
        return exact(value)
    return "(none)" if value is None else str(value)
