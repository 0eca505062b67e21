"""Renaming and copying an entry, with every mention of it."""

from collections.abc import Callable
from typing import Any

from toolkit.rules.addresses import Address, Path, dotted, is_under, locate, resolve
from toolkit.rules.editing import extended, with_data
from toolkit.rules.errors import RulesError
from toolkit.rules.internal import data_of, game_of
from toolkit.rules.merge import Data, put
from toolkit.rules.model.fields import NOT, Ref, as_text
from toolkit.rules.refactor.mentions import NamedEntry, entry_at, rewritten
from toolkit.rules.references import teams_named
from toolkit.rules.ruleset import Ruleset, expect_rules


def rename(rules: Ruleset, address: Address, new_id: str) -> Ruleset:
    """Give an entry another id, in the same place, and follow every mention of it."""
    entry = entry_at(game_of(expect_rules(rules)), address)
    if (new_id := _text(new_id, entry.path)) == entry.id:
        return rules
    _check_free(entry, new_id)
    data = rewritten(data_of(rules), game_of(rules), _renaming(entry, new_id))
    for path, team in teams_named(game_of(rules)) if "team" in entry.kinds else ():
        if team == entry.id:
            data = put(data, path, new_id)

    def with_new_key(entries: Data) -> Data:
        return {new_id if key == entry.id else key: value for key, value in entries.items()}

    for parent in entry.parents():
        data = _changed(data, parent, with_new_key)
    return with_data(rules, _with_shared_marks(rules, entry, data))


def copy(rules: Ruleset, address: Address, new_id: str) -> Ruleset:
    """Add a copy of an entry just after it. Where the entry names itself, so does the copy."""
    entry = entry_at(game_of(expect_rules(rules)), address)
    _check_free(entry, new_id := _text(new_id, entry.path))
    valid, shape = locate(game_of(rules), entry.path)

    def with_copy(entries: Data) -> Data:
        original = entries[entry.id]
        twin = original
        if isinstance(original, dict):
            twin = rewritten(original, valid, _renaming(entry, new_id), shape, entry.path)
        if isinstance(twin, dict) and isinstance(twin.get("name"), str):
            twin = twin | {"name": f"{twin['name']} (copy)"}
        pairs = list(entries.items())
        pairs.insert(list(entries).index(entry.id) + 1, (new_id, twin))
        return dict(pairs)

    data = data_of(rules)
    for parent in entry.parents():
        data = _changed(data, parent, with_copy)
    marks = {
        dotted([*entry.path[:-1], new_id, *mark[len(entry.path) :]]): reason
        for address, reason in game_of(rules).assumed.items()
        if is_under(mark := resolve(game_of(rules), address), entry.path)
    }
    return extended(rules, data | {"assumed": data["assumed"] | marks} if marks else data)


def _text(new_id: object, path: Path) -> str:
    try:
        text = as_text(new_id).strip()
    except ValueError as error:
        raise RulesError(str(error), path) from None
    if text in ("", "*") or (text.startswith(NOT) and path[0] != "checks"):
        raise RulesError(f"{text!r} cannot be an id. Write a name, such as heavy-tank.", path)
    return text


def _check_free(entry: NamedEntry, new_id: str) -> None:
    game = entry.game
    taken = {key for parent in entry.parents() for key in locate(game, parent)[0]}
    taken |= {name for kind in entry.kinds - {"source"} for name in entry.names.of(kind)}
    if entry.path[0] == "parameters":
        for rows in game.tables.values():
            taken.update(rows, *rows.values())
    elif entry.path[0] == "tables" and len(entry.path) > 2:
        taken |= set(game.parameters)
    if new_id in taken:
        raise RulesError(f"The name {new_id!r} is already in use. Pick another.", entry.path)


def _renaming(entry: NamedEntry, new_id: str) -> Callable[[Ref, str, Path, Any], str]:
    return lambda ref, name, path, node: entry.renamed(ref, name, node, path[-1], new_id)


def _changed(data: Data, path: Path, change: Callable[[Data], Data]) -> Data:
    return data | {path[0]: _changed(data[path[0]], path[1:], change)} if path else change(data)


def _with_shared_marks(rules: Ruleset, entry: NamedEntry, data: Data) -> Data:
    """A mark with `*` may have covered others of the same id. It stays; if idle, it is dropped."""
    shared = {
        address: reason
        for address, reason in game_of(rules).assumed.items()
        if "*" in resolve(game_of(rules), address)[: len(entry.path)]
        and address not in data["assumed"]
    }
    return data | {"assumed": data["assumed"] | shared} if shared else data
