"""Addresses: finding, reading and comparing the values of a validated ruleset."""

from collections import ChainMap
from collections.abc import Collection, Iterator, Sequence
from typing import Any

from toolkit.rules.errors import RulesError, suggest
from toolkit.rules.model.economy import Site
from toolkit.rules.model.effects.economy import Alter
from toolkit.rules.model.effects.research import ResearchPrice
from toolkit.rules.model.effects.units import Multiply, Set
from toolkit.rules.model.fields import Limits, Node, WithStats
from toolkit.rules.model.game import Game
from toolkit.rules.model.nations import Nation
from toolkit.rules.model.research import Level, Study
from toolkit.rules.model.techs import Tech
from toolkit.rules.model.units import NO_OVERRIDE, Unit, UnitOverride
from toolkit.rules.shapes import Shape, children, members, stat_shape

Path = tuple[str, ...]
Address = str | Sequence[str | int]
"""A dotted string, or a tuple of keys."""

ROOT = Shape("node", node=Game)

_REPLACING: dict[type, tuple[str, ...]] = {
    Nation: ("cash",),
    Set: ("cost",),
    Multiply: ("cost",),
    ResearchPrice: ("to",),
    Level: ("cost",),
    Study: ("budget",),
    Site: ("yields",),
    Alter: ("cost", "upgrade_cost", "yields", "yields_per_level"),
}


def dotted(path: Sequence[str]) -> str:
    return ".".join(path)


def is_under(path: Path, branch: Path) -> bool:
    """Whether a path is that of a branch, or of something in it."""
    return path[: len(branch)] == branch


def resolve(game: Game, address: Address) -> Path:
    """The keys of an address. An id may itself hold dots: the longest known one wins."""
    if isinstance(address, tuple | list):
        return tuple(map(str, address))
    if not isinstance(address, str):
        raise RulesError(f"{address!r} is not an address. Write one like 'units.<id>.attack'.")
    words = address.split(".") if address else []
    path: list[str] = []
    value: Any = game
    shape = ROOT
    while words:
        ids = _ids(game, value)
        known = (n for n in range(len(words), 1, -1) if dotted(words[:n]) in ids)
        length = len(words) if path == ["assumed"] else next(known, 1)
        path.append(dotted(words[:length]))
        del words[:length]
        value, shape = _entry(game, value, shape, path[-1]) or (None, shape)
    return tuple(path)


def matches(game: Game, pattern: Path) -> Iterator[tuple[Path, tuple[str, ...]]]:
    """The addresses that fit a pattern in which `*` is any key, each with the kind of every key.

    A key's kind is that of the name which it refers to, such as `resource`, or else empty.
    """

    def walk(value: Any, shape: Shape, path: Path, kinds: Path) -> Iterator[tuple[Path, Path]]:
        if len(path) == len(pattern):
            yield path, kinds
            return
        wanted = pattern[len(path)]
        for key in _entries(game, value, shape) if wanted == "*" else [wanted]:
            if entry := _entry(game, value, shape, key):
                kind = shape.parts[0].ref.kind if isinstance(value, dict) else ""
                kind = "stat" if isinstance(value, WithStats) and key in game.stats else kind
                yield from walk(*entry, (*path, key), (*kinds, kind))

    return walk(game, ROOT, (), ())


def locate(game: Game, path: Path) -> tuple[Any, Shape]:
    """The value at a path and its shape. Values left out of the file have their defaults."""
    value: Any = game
    shape = ROOT
    parents: list[Any] = []
    for depth, key in enumerate(path):
        if not (entry := _entry(game, value, shape, key)):
            raise _no_such_key(path[: depth + 1], _entries(game, value, shape))
        parents.append(value)
        value, shape = entry
    if len(path) > 1 and isinstance(parents[-1], dict) and path[-1] not in parents[-1]:
        value = _left_out(game, parents[-2], path, value)
    if path[:1] + path[2:3] == ("nations", "units") and len(path) > 4:
        value = _inherited(game, path, value)
    return value, shape.form_of(value) if value is not None else shape


def entries_at(game: Game, path: Path) -> dict[str, tuple[Any, Shape]]:
    """What is under a path, written or not."""
    return _entries(game, *locate(game, path))


def value_or_none(game: Game, path: Path) -> Any:
    try:
        return locate(game, path)[0]
    except RulesError:
        return None


def is_entry(game: Game, path: Path) -> bool:
    """Whether a path leads to something with an id of its own, such as a unit or an effect."""
    if len(path) < 2 or (value := value_or_none(game, path)) is None:
        return False
    parent, shape = locate(game, path[:-1])
    has_ids = isinstance(parent, dict) and shape.parts[0].kind == "text"
    return has_ids and (len(path) == 2 or isinstance(value, Node | dict))


def entry_around(game: Game, path: Path) -> Path:
    """The innermost entry that a path leads to or through; empty if there is none."""
    branches = (path[:depth] for depth in range(len(path), 1, -1))
    return next((branch for branch in branches if is_entry(game, branch)), ())


def check_editable(game: Game, path: Path, value: Any) -> None:
    """Refuse an edit whose address has a typo, which would otherwise create a new entry."""
    parent: Any = game
    shape = ROOT
    for depth, key in enumerate(path):
        if entry := _entry(game, parent, shape, key):
            parent, shape = entry
            continue
        if isinstance(parent, tuple):
            raise RulesError("A list is edited as a whole. Give the new list.", path[:depth])
        if shape.kind == "mapping" and value is not None:
            keyed_by_reference = shape.parts[0].kind == "ref"
            is_round = key[:1].isdigit() and (path[0] == "plans" or path[depth - 1] == "at_level")
            adds_entry = depth == len(path) - 1 and isinstance(value, dict)
            if keyed_by_reference or is_round or adds_entry:
                return
        elif parent is None and value is not None:
            return
        raise _no_such_key(path[: depth + 1], _entries(game, parent, shape))


def dump(value: Any) -> Any:
    """A validated value as plain data, with its defaults, less what is empty."""
    if isinstance(value, Node):
        fields = members(type(value))
        return {
            key: dump(entry)
            for key, entry, _ in children(value, ROOT)
            if entry is not None
            and (key not in fields or entry != fields[key].default or _is_scalar(entry))
        }
    if isinstance(value, dict):
        return {key: dump(entry) for key, entry in value.items()}
    return [dump(entry) for entry in value] if isinstance(value, tuple) else value


def _is_scalar(value: Any) -> bool:
    return isinstance(value, bool | int | float | str) and value != ""


def _ids(game: Game, value: Any) -> Collection[str]:
    """The keys of a branch that a designer chose, and that may therefore hold dots."""
    if isinstance(value, dict):
        return ChainMap[str, Any](value, game.units, game.resources)
    return game.stats if isinstance(value, WithStats) else ()


def _entry(game: Game, value: Any, shape: Shape, key: str) -> tuple[Any, Shape] | None:
    """One of `_entries`, found without listing them where it is plainly there."""
    if isinstance(value, dict) and key in value:
        return value[key], shape.parts[1]
    if isinstance(value, Node) and (member := members(type(value)).get(key)):
        held = getattr(value, member.attribute)
        return held, member.shape.form_of(held) if isinstance(held, dict) else member.shape
    return _entries(game, value, shape).get(key)


def _entries(game: Game, value: Any, shape: Shape) -> dict[str, tuple[Any, Shape]]:
    """The entries of a branch, with those that have a value without being written."""
    entries = {key: (entry, inner) for key, entry, inner in children(value, shape)}
    if isinstance(value, WithStats):
        declared = stat_shape(type(value)) or shape
        for key, stat in game.stats.items():
            default = stat.default if isinstance(value, Unit) else None
            own = Shape("number", limits=Limits(0, whole=stat.whole))
            entries[key] = (
                value.stats.get(key, default),
                own if value.holds_stat_values else declared,
            )
        for key in ("move", "hit_points"):
            entries.setdefault(key, (None, declared))
    elif isinstance(value, dict):
        key_shape, entry_shape = shape.parts
        if entry_shape.node is UnitOverride:
            entries = dict.fromkeys(game.units, (NO_OVERRIDE, entry_shape)) | entries
        elif entry_shape.kind in ("number", "either"):
            ids: dict[str, Collection[str]] = {"resource": game.resources, "unit": game.units}
            names = ids.get(key_shape.ref.kind, ())
            entries = dict.fromkeys(names, (0, entry_shape)) | entries
    return entries


def _left_out(game: Game, owner: Any, path: Path, zero: Any) -> Any:
    """An amount that is not written. Where it would replace another, that is not the same as 0."""
    if isinstance(owner, Tech) and path[-2] == "cost":
        is_rolled = game.research.method_of(owner.method) != "price"
        return game.research.cost.get(path[-1], zero) if is_rolled else zero
    return None if path[-2] in _REPLACING.get(type(owner), ()) else zero


def _inherited(game: Game, path: Path, value: Any) -> Any:
    """A nation's value for a unit is the general one, unless it has its own."""
    override = game.nations[path[1]].units.get(path[3], NO_OVERRIDE)
    general = locate(game, ("units", *path[3:]))[0]
    if path[4] == "cost":
        return general | override.cost if len(path) == 5 else override.cost.get(path[5], general)
    return general if value is None else value


def _no_such_key(path: Path, entries: dict[str, Any]) -> RulesError:
    if not entries:
        return RulesError(f"There is nothing under {dotted(path[:-1])!r} by that name.", path)
    return RulesError(f"There is no such address. {suggest(path[-1], entries)}", path)
