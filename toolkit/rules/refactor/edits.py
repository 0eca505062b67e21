"""The differences between two rulesets, one for each thing that a designer did.

What merely followed is no edit of its own: the mentions of an entry that was renamed or removed,
and a nation's totals when its territories change.
"""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from toolkit.rules.addresses import Path, dump, is_entry, is_under, value_or_none
from toolkit.rules.assumptions import is_matched
from toolkit.rules.changes import reorderings
from toolkit.rules.errors import RulesError
from toolkit.rules.internal import PerRuleset, data_of, game_of
from toolkit.rules.merge import Data, raw
from toolkit.rules.model.amounts import Formula
from toolkit.rules.model.fields import Node
from toolkit.rules.refactor.removal import dependants, remove_with_uses
from toolkit.rules.refactor.rename import rename
from toolkit.rules.ruleset import Ruleset
from toolkit.rules.territory_totals import shifts

_MOST_RENAMES_TRIED = 12


class Edit(NamedTuple):
    """One changed value, an entry with all that is in it, a new id or a new order."""

    path: Path
    """In the ids of the later rules."""
    before: Any
    after: Any
    kind: Literal["value", "added", "removed", "renamed", "reordered"] = "value"

    @property
    def takes_mentions(self) -> bool:
        """Whether it removes an entry that others can name."""
        is_named = len(self.path) == 2 or self.path[:-1] == ("combat", "steps")
        return self.kind == "removed" and is_named and self.path[0] != "assumed"


@dataclass(frozen=True)
class EditList:
    """The edits between two rulesets, and the earlier one in the ids of the later."""

    before: Ruleset
    after: Ruleset
    edits: tuple[Edit, ...]


# By the id of the earlier data. Each entry holds on to that, so that no other can take its id.
_FOUND = PerRuleset[int, tuple[Data, Ruleset | None, tuple[Edit, ...]]](4)
_RENAMED = PerRuleset[tuple[Path, str], tuple[Ruleset, list[Path]] | None](64)
_DEPENDANTS = PerRuleset[tuple[Path, ...], Collection[Path]](4)
_CLEARED = PerRuleset[tuple[Path, ...], Ruleset | None](4)


def edit_list(before: Ruleset, after: Ruleset) -> EditList:
    """What was changed. It is kept with `after`, as several parts of a page ask."""

    def find() -> tuple[Data, Ruleset | None, tuple[Edit, ...]]:
        renamed, renames = _with_renames(before, after)
        return data_of(before), renamed if renames else None, (*renames, *_others(renamed, after))

    _, renamed, found = _FOUND.get(after, id(data_of(before)), find)
    return EditList(renamed or before, after, found)


def edits(before: Ruleset, after: Ruleset) -> list[Edit]:
    return list(edit_list(before, after).edits)


def edits_under(before: Ruleset, after: Ruleset, path: Path = ()) -> Iterator[Edit]:
    """Every value and entry that differs at or under a path, whatever made it so."""
    old, new = raw(data_of(before), path), raw(data_of(after), path)
    if old is new or old == new:
        return
    was, now = value_or_none(game_of(before), path), value_or_none(game_of(after), path)
    if type(was) is type(now) and isinstance(now, Node | dict) and not isinstance(now, Formula):
        for key in (old or {}) | (new or {}):
            yield from edits_under(before, after, (*path, key))
    elif was is None and is_entry(game_of(after), path):
        yield Edit(path, None, new, "added")
    elif now is None and is_entry(game_of(before), path):
        yield Edit(path, old, None, "removed")
    elif dump(was) != dump(now):
        yield Edit(path, dump(was), dump(now))
    elif path[:1] + path[2:3] == ("nations", "units"):
        yield Edit(path, old, new)  # its own value, which the general one happens to equal


def cleared(rules: Ruleset, found: list[Edit]) -> Ruleset | None:
    """Rules with the removals among some edits made. None if that cannot be done alone."""
    paths = tuple(edit.path for edit in found if edit.takes_mentions)

    def clear() -> Ruleset | None:
        with suppress(RulesError):
            return remove_with_uses(rules, paths)[0]
        return None

    return _CLEARED.get(rules, paths, clear) if paths else rules


def _others(before: Ruleset, after: Ruleset) -> Iterator[Edit]:
    old, new = game_of(before), game_of(after)
    found = list(edits_under(before, after))
    found = _less_dependants(before, found)
    without = cleared(before, found) or before
    moved = shifts(game_of(without), new)
    for edit in found:
        path = edit.path
        if path in moved:
            followed = max(0, (value_or_none(old, path) or 0) + moved[path])
            if abs(followed - edit.after) > 1e-9:
                yield edit._replace(before=followed)
        elif path[0] == "assumed" and edit.after is None:
            if is_matched(new, path[1]):
                yield edit
        elif edit.takes_mentions or without is before or any(edits_under(without, after, path)):
            yield edit
    for path, shift in moved.items():  # a total that was held at its old value
        held = value_or_none(new, path)
        is_listed = any(is_under(path, edit.path) for edit in found)
        if held is not None and not is_listed and max(0, held + shift) != held:
            yield Edit(path, max(0, held + shift), held)
    for path, was, now in reorderings(old, new):
        yield Edit(path, was, now, "reordered")


def _less_dependants(before: Ruleset, found: list[Edit]) -> list[Edit]:
    """Without the removal of what went with another entry, such as a battle with its only unit."""
    gone = tuple(edit.path for edit in found if edit.takes_mentions)
    if len(gone) < 2:
        return found
    followed = _DEPENDANTS.get(before, gone, lambda: dependants(before, gone))
    rest = [edit for edit in found if edit.path not in followed]
    without = cleared(before, rest)
    is_enough = without and all(raw(data_of(without), path) is None for path in followed)
    return rest if is_enough else found


def _with_renames(before: Ruleset, after: Ruleset) -> tuple[Ruleset, list[Edit]]:
    """An entry is renamed if a new one has its place, and either its contents or its mentions."""
    found = []
    for section, old_id, new_id in list(_in_the_same_place(before, after))[:_MOST_RENAMES_TRIED]:
        if (attempt := _renamed(before, (section, old_id), new_id)) is None:
            continue
        renamed, mentions = attempt
        if any(
            raw(data_of(renamed), path) == raw(data_of(after), path)
            for path in ((section, new_id), *mentions)
        ):
            before = renamed
            found.append(Edit((section, new_id), old_id, new_id, "renamed"))
    return before, found


def _renamed(rules: Ruleset, path: Path, new_id: str) -> tuple[Ruleset, list[Path]] | None:
    """Rules with an entry renamed, and the places that then mention it."""

    def attempt() -> tuple[Ruleset, list[Path]] | None:
        try:
            renamed = rename(rules, path, new_id)
        except RulesError:
            return None
        data = data_of(renamed)
        places = [edit.path for edit in edits_under(rules, renamed)]
        return renamed, [place for place in places if raw(data, place) is not None]

    return _RENAMED.get(rules, (path, new_id), attempt)


def _in_the_same_place(before: Ruleset, after: Ruleset) -> Iterator[tuple[str, str, str]]:
    for section, old in data_of(before).items():
        new = data_of(after).get(section)
        is_collection = isinstance(getattr(game_of(before), section), dict)
        if new is old or not new or not is_collection or section == "assumed":
            continue
        gone, come = _strangers(old, new), _strangers(new, old)
        for neighbour, old_ids in gone.items():
            for old_id, new_id in zip(old_ids, come.get(neighbour, ()), strict=False):
                yield section, old_id, new_id


def _strangers(entries: Data, others: Data) -> dict[str | None, list[str]]:
    """The ids that `others` lacks, by the shared id that stands before them."""
    found: dict[str | None, list[str]] = {}
    neighbour = None
    for key in entries:
        if key in others:
            neighbour = key
        else:
            found.setdefault(neighbour, []).append(key)
    return found
