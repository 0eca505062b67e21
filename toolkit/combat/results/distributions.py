"""Distributions and tables, as the results of battles and raids show them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np

from toolkit import charts
from toolkit.combat.array_types import Floats
from toolkit.results import Figures, frame_of
from toolkit.rules.model.game import Game
from toolkit.text.numbers import number

if TYPE_CHECKING:
    import pandas as pd

TOO_RARE_TO_DRAW = 1e-4
_MOST_BARS = 60


def weights(game: Game) -> Floats:
    return np.array([resource.weight for resource in game.resources.values()], np.float64)


def chances_of(places: Any, chances: Floats) -> Floats:
    """The total chance at each whole number from 0."""
    return np.bincount(places, chances).astype(np.float64)


def distribution(values: Any, chances: Floats) -> tuple[Any, Floats]:
    """The distinct values in order, and the chance of each."""
    # Adding zero turns a negative zero into a plain one.
    distinct, group = np.unique(np.round(values, 9) + 0, return_inverse=True)
    return distinct, chances_of(group, chances)


def as_series(values: Any, chances: Floats, name: str) -> pd.Series[float]:
    import pandas as pd

    return pd.Series(chances, index=pd.Index(values, name=name), name="chance")


def figures_frame(figures: Figures) -> pd.DataFrame:
    rows = [(".".join(tail), measure.value) for tail, measure in figures.items()]
    return frame_of(rows, "figure", "value")


def histogram(values: Any, chances: Floats, title: str, unit: str) -> charts.Spec:
    """Bars for the likely values, grouped where they would be too many to see."""
    likely = np.flatnonzero(chances > min(TOO_RARE_TO_DRAW, chances.max() / 100))
    values, chances = values[likely[0] : likely[-1] + 1], chances[likely[0] : likely[-1] + 1]
    if len(values) > _MOST_BARS:
        width = np.ceil((values[-1] - values[0]) / _MOST_BARS)
        values, chances = distribution(np.floor(values / width + 0.5) * width, chances)
        unit += f", in steps of {number(width)}"
    series = {"Chance": chances.tolist()}
    return charts.bars(
        values.tolist(), series, title=title, label_title=unit, value_title="Chance", percent=True
    )
