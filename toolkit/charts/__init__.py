"""Pure functions from plain data to plotly figures, written as dicts of lists.

Every text argument is plain text: it is escaped here. The backgrounds are transparent and the
inks are mid-tones, so one figure suits a light page and a dark one.
"""

from toolkit.charts.baseline import with_baseline
from toolkit.charts.kinds import bars, heatmap, lines
from toolkit.charts.palette import BAD, GOOD, NEUTRAL, PALETTE, colours, faint
from toolkit.charts.style import Spec, layout, numbers, text

__all__ = [
    "BAD",
    "GOOD",
    "NEUTRAL",
    "PALETTE",
    "Spec",
    "bars",
    "colours",
    "faint",
    "heatmap",
    "layout",
    "lines",
    "numbers",
    "text",
    "with_baseline",
]
