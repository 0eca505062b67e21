"""The one cache for what is worked out once and asked for again."""

from collections.abc import Callable, Hashable
from threading import Lock
from typing import Any, Generic, TypeVar

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")

_MISSING: Any = object()


class Cache(Generic[K, V]):
    """Keeps the last `size` values that were made. Any number of threads may share it."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._values: dict[K, V] = {}
        self._lock = Lock()

    def get(self, key: K, make: Callable[[], V]) -> V:
        """The value for a key, made if need be."""
        # One look-up needs no lock. Nor may `make` hold it: it may ask this cache for more.
        found: V = self._values.get(key, _MISSING)
        return self.offer(key, make()) if found is _MISSING else found

    def offer(self, key: K, value: V) -> V:
        """Keep a value, unless the key already has one. Gives the one that is kept."""
        with self._lock:
            kept = self._values.setdefault(key, value)
            if len(self._values) > self._size:
                del self._values[next(iter(self._values))]
            return kept

    def items(self) -> list[tuple[K, V]]:
        with self._lock:
            return list(self._values.items())

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy, or one sent to another process, starts empty."""
        return Cache, (self._size,)


class PerObject(Generic[K, V]):
    """A cache for each of the last few objects, which are told apart by identity alone."""

    def __init__(self, objects: int, size: int) -> None:
        self._size = size
        # Each entry holds on to its object, so that no other can take over its id.
        self._caches = Cache[int, tuple[object, Cache[K, V]]](objects)

    def get(self, owner: object, key: K, make: Callable[[], V]) -> V:
        _, cache = self._caches.get(id(owner), lambda: (owner, Cache(self._size)))
        return cache.get(key, make)
