"""Evidence for what a tech or advantage is worth."""

import math
from collections.abc import Sequence
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from toolkit.results import Result

ByRound = NDArray[np.floating[Any]]
"""A gain up to the end of each round, if the subject is held from the start."""


class Gain(NamedTuple):
    """What one question shows."""

    kind: str
    question: str
    finding: str
    worth: float
    result: Result | None = None
    units: int = 0
    """In a saved battle, how many of the holder's units fight differently by it."""


class Stream(NamedTuple):
    """One part of the worth over all the rounds, with how firm it is."""

    so_far: ByRound
    low: float
    high: float
    """The range of the last figure."""
    evidence: str
    gains: tuple[Gain, ...]

    @property
    def total(self) -> float:
        return float(self.so_far[-1])


class EachUse(NamedTuple):
    """The worth of one battle, raid or purchase."""

    mean: float
    low: float
    high: float
    noun: str
    evidence: str
    gains: tuple[Gain, ...]


def mean_of(cases: Sequence[tuple[Gain, ByRound]], evidence: str) -> Stream:
    """Of a few questions. The range runs from the least to the most."""
    totals = [float(so_far[-1]) for _, so_far in cases]
    so_far = np.mean([so_far for _, so_far in cases], axis=0)
    return Stream(so_far, min(totals), max(totals), evidence, tuple(gain for gain, _ in cases))


def each_use(gains: Sequence[Gain], noun: str, evidence: str) -> EachUse:
    worths = [gain.worth for gain in gains]
    return EachUse(fmean(worths), min(worths), max(worths), noun, evidence, tuple(gains))


def sampled(
    games: ByRound, kind: str, finding: str, evidence: str, is_one_way: bool = False
) -> Stream:
    """Of a row for each game. The range is the 95% interval of the mean, by Student's t.

    If every exact gain behind the rows went one way, the range stops at 0.
    """
    from scipy.special import stdtrit  # slow to import

    so_far, count = games.mean(axis=0), len(games)
    total, reach = float(so_far[-1]), math.inf
    if count > 1:
        reach = float(stdtrit(count - 1, 0.975) * games[:, -1].std(ddof=1) / math.sqrt(count))
    gain = Gain(kind, evidence, finding, total)
    low, high = total - reach, total + reach
    if is_one_way and count > 1:
        low, high = (max(0, low), high) if total > 0 else (low, min(0, high))
    return Stream(so_far, low, high, evidence, (gain,))
