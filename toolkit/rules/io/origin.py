"""Where rules came from: what a save and an error message need to know."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path, PureWindowsPath
from typing import Generic, TypeVar
from uuid import uuid4

R = TypeVar("R", covariant=True)
"""A ruleset."""


@dataclass(frozen=True, eq=False, repr=False)
class Origin(Generic[R]):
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
    base: R | None = None
    rules: R | None = None
    """The rules as opened, before any edit. They have no origin themselves."""
    beside: Mapping[str, bytes] = field(default_factory=dict)
    """The files that came in one zip with it, and draw its map."""
    opening: str = field(default_factory=lambda: uuid4().hex)
    """Tells this opening of the file from any other."""

    @property
    def file_name(self) -> str:
        """Its name without its folder."""
        return PureWindowsPath(self.name).name
