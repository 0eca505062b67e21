"""What the toolkit's own code may read of a ruleset. Users see only `Ruleset`'s methods."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from dataclasses import replace
from typing import Any, Generic, TypeVar

from toolkit.cache import Cache
from toolkit.rules.io.origin import Origin
from toolkit.rules.merge import Data
from toolkit.rules.model.game import QUESTIONS, Game

R = TypeVar("R", bound="RulesetBase")
K = TypeVar("K", bound=Hashable)
V = TypeVar("V")
_Caches = dict["PerRuleset[Any, Any]", Cache[Any, Any]]

_QUESTION_SECTIONS = {*QUESTIONS, "checks"}


class RulesetBase:
    """The contents of a `Ruleset`, for the code that its methods are built on."""

    __slots__ = ("__weakref__", "_caches", "_data", "_game", "_origin", "_shared_caches")

    _data: Data
    _game: Game
    _origin: Origin[Any] | None
    _caches: _Caches
    _shared_caches: _Caches
    """Shared with the rulesets that differ from this one only in their saved questions."""

    def __getstate__(self) -> tuple[Data, Game, Origin[Any] | None]:
        return self._data, self._game, self._origin

    def __setstate__(self, state: tuple[Data, Game, Origin[Any] | None]) -> None:
        names = ("_data", "_game", "_origin", "_caches", "_shared_caches")
        for name, value in zip(names, (*state, {}, {}), strict=True):
            object.__setattr__(self, name, value)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("A ruleset never changes. Use .edit({...}), which gives a new one.")


def game_of(rules: RulesetBase) -> Game:
    """The rules, validated: what the engines read."""
    return rules._game


def data_of(rules: RulesetBase) -> Data:
    """The rules as written, with `extends` resolved and without defaults. Never change it."""
    return rules._data


def origin_of(rules: R) -> Origin[R] | None:
    """The file that the rules were opened from. Edits keep it."""
    return rules._origin


def loaded_from(rules: R) -> Origin[R]:
    """The same, for rules that are known to have been opened from a file."""
    return next(origins(rules))


def origins(rules: R) -> Iterator[Origin[R]]:
    """That file, then the one that it extends, and so on."""
    origin = origin_of(rules)
    while origin is not None:
        yield origin
        origin = None if origin.base is None else origin_of(origin.base)


def source_file(rules: R, suffix: str) -> Origin[R] | None:
    """The nearest file of one format that rules were opened from, or that they extend."""
    return next((file for file in origins(rules) if file.suffix == suffix), None)


def bundled_base(rules: RulesetBase) -> str | None:
    """The id of the nearest bundled ruleset that rules were opened from, or that they extend."""
    return next((file.bundled_id for file in origins(rules) if file.bundled_id), None)


def published_file(rules: R) -> Origin[R] | None:
    """The nearest bundled ruleset or TripleA game that rules were opened from, or extend."""
    return next((file for file in origins(rules) if file.bundled_id or file.suffix == ".xml"), None)


def with_origin(rules: R, origin: Origin[R] | None) -> R:
    """The same rules, to be saved as if they had been edited from that origin."""
    moved = object.__new__(type(rules))
    moved.__setstate__((rules._data, rules._game, origin))
    return moved


def opened(rules: R, origin: Origin[R]) -> R:
    """Rules that have just been read from a file."""
    return with_origin(rules, replace(origin, rules=with_origin(rules, None)))


def successor(rules: R, data: Data, game: Game) -> R:
    """Rules with other contents, already checked. Only `editing` makes these."""
    after = object.__new__(type(rules))
    after.__setstate__((data, game, rules._origin))
    sections = {*data, *rules._data} - _QUESTION_SECTIONS
    if all(data.get(section) is rules._data.get(section) for section in sections):
        object.__setattr__(after, "_shared_caches", rules._shared_caches)
    return after


class PerRuleset(Generic[K, V]):
    """Declares a cache that each ruleset has of its own, and that goes when the ruleset does.

    Values that read no saved question may say so, and then outlast edits to those.
    """

    def __init__(self, size: int, *, reads_questions: bool = True) -> None:
        self._size, self._reads_questions = size, reads_questions

    def of(self, rules: RulesetBase) -> Cache[K, V]:
        caches = rules._caches if self._reads_questions else rules._shared_caches
        return caches.get(self) or caches.setdefault(self, Cache(self._size))

    def get(self, rules: RulesetBase, key: K, make: Callable[[], V]) -> V:
        return self.of(rules).get(key, make)
