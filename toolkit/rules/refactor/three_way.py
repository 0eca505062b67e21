"""Someone else's edits beside one's own, both made since a common version."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from toolkit.rules.addresses import Path, dump, is_under, value_or_none
from toolkit.rules.errors import RulesError
from toolkit.rules.internal import data_of, game_of
from toolkit.rules.merge import raw
from toolkit.rules.refactor.edits import Edit, EditList, edit_list, edits_under
from toolkit.rules.refactor.removal import uses_of
from toolkit.rules.refactor.replay import applied, with_renames, words_in
from toolkit.rules.ruleset import Ruleset
from toolkit.rules.territory_totals import is_total


class OfferedEdit(NamedTuple):
    """An edit of theirs. Taking it would undo `clash`, which is one's own."""

    edit: Edit
    clash: Edit | None = None


class ThreeWay(NamedTuple):
    theirs: EditList
    mine: EditList
    offers: list[OfferedEdit]


def three_way(common: Ruleset, mine: Ruleset, theirs: Ruleset) -> ThreeWay:
    """Their edits that are not yet in my rules. Mine are given in their ids, and theirs in mine."""
    own = edit_list(common, mine)
    incoming = edit_list(own.before, with_renames(theirs, _renames(own))[0])
    own = edit_list(incoming.before, with_renames(mine, _renames(incoming))[0])
    offers = [offer for edit in incoming.edits for offer in _offers(edit, incoming, own)]
    return ThreeWay(incoming, own, offers)


def likely_ancestor(root: Ruleset, start: Ruleset, mine: Ruleset) -> Ruleset:
    """What they started from, less those of its edits to `root` that my rules show no sign of."""
    inherited = edit_list(root, start)
    shared = [
        edit
        for edit in inherited.edits
        if has_edit(mine, edit)
        or (edit.kind == "added" and raw(data_of(mine), edit.path) is not None)
    ]
    with suppress(RulesError):
        return applied(root, inherited, shared)
    return root


def has_edit(rules: Ruleset, edit: Edit) -> bool:
    """Whether rules already are as an edit would leave them."""
    value = value_or_none(game_of(rules), edit.path)
    if edit.kind == "reordered":
        return bool([key for key in value or () if key in edit.after] == edit.after)
    if edit.kind in ("added", "renamed"):
        return value is not None
    return bool(dump(value) == edit.after)


def clash_with(edit: Edit, own: Iterable[Edit]) -> Edit | None:
    """One of some edits that is at the same place as another, or inside it, or around it."""
    return next((other for other in own if _overlap(edit, other)), None)


def _renames(source: EditList) -> list[Edit]:
    return [edit for edit in source.edits if edit.kind == "renamed"]


def _offers(edit: Edit, theirs: EditList, mine: EditList) -> Iterator[OfferedEdit]:
    clash = clash_with(edit, mine.edits)
    if clash is None:
        use = _new_use(edit.path, mine) if edit.takes_mentions else _removal_of_named(edit, mine)
        yield OfferedEdit(edit, use)
    elif edit.kind == clash.kind == "added" and edit.path == clash.path:
        for part in edits_under(mine.after, theirs.after, edit.path):
            yield OfferedEdit(part, Edit(part.path, None, part.before))
    elif is_total(edit.path) and edit.path == clash.path:
        if edit.after - edit.before != clash.after - clash.before:
            yield OfferedEdit(edit, clash)
    elif edit.kind == "added" or not has_edit(mine.after, edit):
        yield OfferedEdit(edit, clash)


def _overlap(edit: Edit, other: Edit) -> bool:
    kinds = {edit.kind, other.kind}
    if "renamed" in kinds:
        return False
    if "reordered" in kinds:
        return len(kinds) == 1 and edit.path == other.path
    return is_under(edit.path, other.path) or is_under(other.path, edit.path)


def _removal_of_named(edit: Edit, mine: EditList) -> Edit | None:
    """My removal of an entry that an edit of theirs newly names."""
    named = {*edit.path[2:], *words_in(edit.after)} - set(words_in(edit.before))
    return next((one for one in mine.edits if one.takes_mentions and one.path[-1] in named), None)


def _new_use(entry: Path, mine: EditList) -> Edit | None:
    """An edit of mine that uses an entry."""
    if raw(data_of(mine.after), entry) is None:
        return None
    uses = [Edit(path, None, None) for path in uses_of(mine.after, entry)]
    return next(filter(None, (clash_with(use, mine.edits) for use in uses)), None)
