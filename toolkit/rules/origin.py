"""Where rules came from: what a save and an error message need to know."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from uuid import uuid4

from toolkit.rules.ruleset import Ruleset


@dataclass(frozen=True, eq=False, repr=False)
class Origin:
    """One file of a chain of `extends`, as it was opened."""

    name: str
    """What messages call the file."""
    suffix: str
    content: bytes
    path: Path | None = None
    """Its absolute path; None for an upload."""
    bundled_id: str | None = None
    extends: str | None = None
    """Its base, as the file names it."""
    base: Ruleset | None = None
    rules: Ruleset | None = None
    """The rules as opened, before any edit. They have no origin themselves."""
    opening: str = field(default_factory=lambda: uuid4().hex)
    """Tells this opening of the file from any other."""

    def chain(self) -> Iterator[Origin]:
        """This file, then its base, and so on."""
        yield self
        if self.base is not None:
            yield from chain(self.base)


def chain(rules: Ruleset) -> Iterator[Origin]:
    return rules._origin.chain() if rules._origin else iter(())


def source_file(rules: Ruleset, suffix: str) -> Origin | None:
    """The nearest file of one format that rules were opened from, or that they extend."""
    return next((link for link in chain(rules) if link.suffix == suffix), None)


def bundled_base(rules: Ruleset) -> str | None:
    """The id of the nearest bundled ruleset that rules were opened from, or that they extend."""
    return next((link.bundled_id for link in chain(rules) if link.bundled_id), None)


def with_origin(rules: Ruleset, origin: Origin | None) -> Ruleset:
    """The same rules, to be saved as if they had been edited from that origin."""
    moved = Ruleset.__new__(Ruleset)
    moved.__setstate__((rules._data, rules._game, origin))
    return moved


def opened(rules: Ruleset, origin: Origin) -> Ruleset:
    """Rules that have just been read from a file."""
    return with_origin(rules, replace(origin, rules=with_origin(rules, None)))
