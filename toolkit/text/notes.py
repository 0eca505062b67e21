"""Lines that stand beside a result. What is done with one follows its kind, never its words."""

from collections.abc import Iterable, Mapping
from typing import Any, Literal, Self

NoteKind = Literal["warning", "omission", "assumption"]
"""An `omission` is something of the real game that the result leaves out. An `assumption` is a
value that the sources do not give."""


class Note(str):
    """A line of text that knows what kind of thing it says."""

    kind: NoteKind

    def __new__(cls, text: str, kind: NoteKind = "warning") -> Self:
        note = super().__new__(cls, text)
        note.kind = kind
        return note

    def __getnewargs__(self) -> tuple[Any, ...]:
        return str(self), self.kind

    def about(self, subject: str) -> "Note":
        """The same note, after the name of what it concerns."""
        return Note(f"{subject}: {self}", self.kind)


def notes_in(sections: Mapping[str, Iterable[str]], kind: NoteKind) -> list[Note]:
    """The notes of one kind among the lines of an explanation."""
    lines = (line for lines in sections.values() for line in lines)
    return [line for line in lines if isinstance(line, Note) and line.kind == kind]
