"""The differences between two rulesets, grouped as a designer thinks of them."""

from typing import Any, NamedTuple

from toolkit.rules import Ruleset
from toolkit.rules.addresses import Path
from toolkit.rules.changes import changes
from toolkit.rules.internal import PerRuleset, data_of, game_of
from toolkit.rules.merge import Data
from toolkit.widgets.state.session import raw


class Edit(NamedTuple):
    """One changed value, or one entry that was added or removed with all that is in it."""

    path: Path
    before: Any
    after: Any


# By the id of the earlier data. Each entry holds on to that, so that no other can take its id.
_EDITS = PerRuleset[int, tuple[Data, list[Edit]]](2)


def edits(before: Ruleset, after: Ruleset) -> list[Edit]:
    """What was changed. It is kept with `after`, as several parts of a page ask."""
    earlier = data_of(before)
    _, found = _EDITS.get(after, id(earlier), lambda: (earlier, _find_edits(before, after)))
    return list(found)


def _find_edits(before: Ruleset, after: Ruleset) -> list[Edit]:
    found: dict[Path, Edit] = {}
    for path, old, new in changes(game_of(before), game_of(after)):
        edit = _entry_around(path, before, after) or Edit(path, old, new)
        found.setdefault(edit.path, edit)
    return list(found.values())


def _entry_around(path: Path, before: Ruleset, after: Ruleset) -> Edit | None:
    if not isinstance(getattr(game_of(after), path[0]), dict):
        return None
    for depth in range(2, len(path) + 1):
        if depth == 2 or path[depth - 2] == "effects":
            old, new = raw(data_of(before), path[:depth]), raw(data_of(after), path[:depth])
            if (old is None or new is None) and isinstance(new if old is None else old, dict):
                return Edit(path[:depth], old, new)
    return None
