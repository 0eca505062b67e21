"""Lines that stand beside a result. What is done with one follows its kind, never its words."""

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
