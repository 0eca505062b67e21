"""Making some of the edits between two rulesets, or taking them back."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from typing import Any

from toolkit.rules.addresses import Path, is_entry, is_under, value_or_none
from toolkit.rules.editing import edited, replaced
from toolkit.rules.errors import RulesError
from toolkit.rules.internal import data_of, game_of
from toolkit.rules.merge import Data, put, raw
from toolkit.rules.refactor.edits import Edit, EditList, cleared, edit_list
from toolkit.rules.refactor.removal import remove, remove_with_uses
from toolkit.rules.refactor.rename import rename
from toolkit.rules.ruleset import Ruleset
from toolkit.rules.territory_totals import is_total, shifts


def applied(rules: Ruleset, source: EditList, chosen: Collection[Edit]) -> Ruleset:
    """Any version of the rules with some edits of `source` made in it."""
    renames = [edit for edit in source.edits if edit.kind == "renamed"]
    rules, made = with_renames(rules, () if rules is source.before else renames)
    rules = _copied(rules, source.after, source.before, chosen)
    gone = [edit.path for edit in chosen if edit.takes_mentions]
    if gone := [path for path in gone if raw(data_of(rules), path) is not None]:
        after, gone = remove_with_uses(rules, gone)
        # A check may outlast its question, and then fails. That is for its owner to mend.
        kept = [Edit(path, None, None) for path in gone if path[0] == "checks"]
        rules = _copied(after, source.after, source.before, kept)
    return _named_as_before(rules, [edit for edit in made if edit not in chosen])


def taken_back(source: EditList, chosen: Collection[Edit]) -> Ruleset:
    """The later rules of `source` without some of its edits."""
    before, rules = source.before, source.after
    if any(edit.kind == "removed" for edit in chosen):
        # An entry comes back with its mentions if all else is done again.
        rest = [edit for edit in source.edits if edit not in chosen and edit.kind != "renamed"]
        rules = applied(before, source, rest)
    else:
        added = [edit for edit in chosen if edit.kind == "added" and len(edit.path) == 2]
        if len(chosen) == len(added) == 1:
            return remove(rules, added[0].path)
        # An old value must not bring back the mention of an entry that has gone since.
        donor = cleared(before, list(source.edits)) or before
        is_kept = all(_missing_entry(donor, before, edit.path) is None for edit in chosen)
        rules = _copied(rules, donor if is_kept else before, before, chosen)
    return _named_as_before(rules, [edit for edit in chosen if edit.kind == "renamed"])


def reset(source: EditList, edit: Edit) -> tuple[Ruleset, list[Edit]]:
    """The later rules without an edit, or else without the few around it that it depends on."""
    try:
        return taken_back(source, [edit]), [edit]
    except RulesError:
        for depth in range(len(edit.path) - 1, 1, -1):
            near = [other for other in source.edits if is_under(other.path, edit.path[:depth])]
            with suppress(RulesError):
                return taken_back(source, near), near
        raise


def with_renames(rules: Ruleset, renames: Iterable[Edit]) -> tuple[Ruleset, list[Edit]]:
    """Rules with those of some renames made that can be, and which those were."""
    made = []
    for edit in renames:
        with suppress(RulesError):
            rules = rename(rules, (edit.path[0], edit.before), edit.after)
            made.append(edit)
    return rules, made


def with_new_questions(before: Ruleset, after: Ruleset, sections: Collection[str]) -> Ruleset:
    """The earlier rules with the entries that were added to some sections, and what those name."""
    source = edit_list(before, after)
    added = [edit for edit in source.edits if edit.kind == "added" and len(edit.path) == 2]
    rules = source.before
    for section in sections:
        for edit in added:
            if edit.path[0] == section:
                rules = _with_all_it_names(rules, source, edit, added)
    return rules


def _with_all_it_names(rules: Ruleset, source: EditList, edit: Edit, added: list[Edit]) -> Ruleset:
    by_id = {other.path[1]: other for other in added if other.path[0] != "rules"}
    needed = [edit]
    for one in needed:  # which grows meanwhile
        named = (by_id[word] for word in words_in(one.after) if word in by_id)
        needed.extend(other for other in named if other not in needed)
    with suppress(RulesError):
        return _copied(rules, source.after, source.before, needed)
    return rules


def words_in(value: Any) -> Iterable[str]:
    """The keys and texts in plain data, among which are the ids that it names."""
    if isinstance(value, dict):
        value = [*value, *value.values()]
    if isinstance(value, list):
        return [word for part in value for word in words_in(part)]
    return [value] if isinstance(value, str) else []


def _named_as_before(rules: Ruleset, renames: list[Edit]) -> Ruleset:
    for edit in reversed(renames):
        rules = rename(rules, edit.path, edit.before)
    return rules


def _copied(rules: Ruleset, donor: Ruleset, common: Ruleset, chosen: Collection[Edit]) -> Ruleset:
    """Rules with what the donor has at the place of each edit. Named entries are not removed."""
    data, like = data_of(rules), data_of(donor)
    totals = []
    for edit in chosen:
        path = _missing_entry(rules, donor, edit.path) or edit.path
        if is_total(path):
            totals.append(path)
        elif edit.kind not in ("renamed", "reordered") and not edit.takes_mentions:
            data = put(data, path, raw(like, path), like)
    for edit in chosen:
        if edit.kind == "reordered" and (entries := raw(data, edit.path)):
            data = put(data, edit.path, _in_order(entries, raw(like, edit.path) or {}))
    if data is not data_of(rules):
        rules = edited(rules, data)
    return _with_totals(rules, donor, common, totals) if totals else rules


def _missing_entry(rules: Ruleset, donor: Ruleset, path: Path) -> Path | None:
    """The entry around a path that the donor has and the rules lack. It can only come whole."""
    for depth in range(2, len(path)):
        if raw(data_of(rules), path[:depth]) is None and is_entry(game_of(donor), path[:depth]):
            return path[:depth]
    return None


def _with_totals(rules: Ruleset, donor: Ruleset, common: Ruleset, paths: list[Path]) -> Ruleset:
    """The donor's totals, with these rules' changes to territories in place of its own."""
    theirs, ours = (shifts(game_of(common), game_of(one)) for one in (donor, rules))
    values = []
    for path in paths:
        value = raw(data_of(donor), path)
        if gap := ours.get(path, 0) - theirs.get(path, 0):
            value = max(0, round((value_or_none(game_of(donor), path) or 0) + gap, 9))
        values.append((path, value))
    return replaced(rules, values)


def _in_order(entries: Data, like: Data) -> Data:
    """The entries that `like` has too take its order, and the others keep their places."""
    shared = (key for key in like if key in entries)
    keys = [next(shared) if key in like else key for key in entries]
    return {key: entries[key] for key in keys}
