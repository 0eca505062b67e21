"""How far sampled figures can be trusted. Every interval is a 95% one."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

Z = 1.959964
Range = tuple[float, float]

_POWER = 0.8416
"""With this many standard errors to spare, four runs in five would show a change."""
_STEPS = 400


def wilson(share: float, games: int) -> Range:
    if not games:
        return 0.0, 1.0
    pull = Z * Z / games
    middle = (share + pull / 2) / (1 + pull)
    reach = math.sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull)
    return max(0.0, min(share, middle - reach)), min(1.0, max(share, middle + reach))


def margin(squares: float, games: int) -> float:
    """Of a mean, given the sum of the squared distances from it."""
    return Z * math.sqrt(squares / (games - 1) / games) if games > 1 else math.inf


class PairedChange(NamedTuple):
    mean: float
    low: float
    high: float
    games_needed: int | None
    """To show a change of this size. None if no change was seen."""


def paired_change(differences: Sequence[float]) -> PairedChange:
    """Half a game is added each way, so that a few games that agree do not seem certain."""
    mean = math.fsum(differences) / len(differences)
    games = len(differences) + 2
    middle = math.fsum(differences) / games
    variance = (math.fsum(each * each for each in differences) + 1) / games - middle**2
    reach = Z * math.sqrt(variance / games)
    needed = math.ceil(variance * ((Z + _POWER) / mean) ** 2) if abs(mean) > 1e-12 else None
    return PairedChange(
        mean, max(-1.0, min(mean, middle - reach)), min(1.0, max(mean, middle + reach)), needed
    )


class EvenPoint(NamedTuple):
    """Where a rising chance passes a half. An end that the games do not bound is infinite."""

    at: float
    low: float
    high: float
    scale: float
    """The step that multiplies the odds by e."""


def crossing(trials: Sequence[tuple[float, float, int]], reach: float) -> EvenPoint:
    """Fits a logistic curve to wins and games at some points, within `reach` of 0.

    The interval holds each crossing that a likelihood-ratio test does not reject.
    """
    points, wins, games = (np.array(column, float) for column in zip(*trials, strict=True))
    side = np.geomspace(reach / 200, reach * 1.01, _STEPS) - reach / 200
    crossings = np.concatenate([-side[:0:-1], side])
    scales = np.geomspace(reach / 2000, reach * 20, 120)
    logits = (points - crossings[:, None, None]) / scales[:, None]
    fits = -(wins * np.logaddexp(0, -logits) + (games - wins) * np.logaddexp(0, logits)).sum(axis=2)
    profile = fits.max(axis=1)
    best = int(np.median(np.flatnonzero(profile >= profile.max() - 1e-6)))
    allowed = np.flatnonzero(profile >= profile.max() - Z * Z / 2)
    return EvenPoint(
        float(crossings[best]),
        float(crossings[allowed[0]]) if allowed[0] else -math.inf,
        float(crossings[allowed[-1]]) if allowed[-1] < len(crossings) - 1 else math.inf,
        float(scales[fits[best].argmax()]),
    )
