"""One piece of evidence for what a tech or advantage is worth."""

from typing import NamedTuple

from toolkit.results import Result


class Gain(NamedTuple):
    """What one question shows."""

    kind: str
    question: str
    finding: str
    worth: float
    result: Result
