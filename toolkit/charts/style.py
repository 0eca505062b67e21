"""The look that all charts share, and the cleaning of what goes into them."""

import math
from collections.abc import Iterable
from textwrap import wrap
from typing import Any

Spec = dict[str, Any]

INK = "#787d87"
GRID = "rgba(128,134,145,0.2)"
CLEAR = "rgba(0,0,0,0)"
FONT = "system-ui, -apple-system, 'Segoe UI', Roboto, sans-serif"
TITLE_LETTERS = 58  # what fits on a line of a panel 550 px wide

# plotly reads tags in any text, `$...$` as mathematics and `%{...}` as a placeholder.
_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", "$": "&#36;", "{": "&#123;"})


def text(value: object, width: int | None = None) -> str:
    """`value` as plotly must be given it to show it literally, in lines of `width` letters."""
    rows = wrap(str(value), width) if width and len(str(value)) > width else [str(value)]
    return "<br>".join(row.translate(_ESCAPES) for row in rows)


def numbers(values: Iterable[Any]) -> list[float | None]:
    """Plain floats, with None for whatever JSON cannot carry."""
    return [_finite(value) for value in values]


def _finite(value: Any) -> float | None:
    try:
        return float(value) if math.isfinite(value) else None
    except TypeError:  # None, or pandas' missing value
        return None


def layout(
    title: str = "",
    *,
    x_title: str = "",
    y_title: str = "",
    x_percent: bool = False,
    y_percent: bool = False,
    legend: bool = True,
    height: int = 340,
) -> Spec:
    """A fresh layout, which the caller may change. Percent axes take shares from 0 to 1."""
    heading = text(title, TITLE_LETTERS)
    top = 40 + 19 * heading.count("<br>") if title else 14
    return {
        "title": {
            "text": heading,
            "font": {"size": 15, "weight": 600},
            "x": 0,
            "xanchor": "left",
            "y": 1,
            "yanchor": "top",
            "pad": {"l": 6, "t": 22 if "<br>" in heading else 10},
        },
        "height": height + top - 40,
        "margin": {"l": 12, "r": 16, "t": top, "b": 12},
        "font": {"family": FONT, "size": 12, "color": INK},
        "paper_bgcolor": CLEAR,
        "plot_bgcolor": CLEAR,
        "xaxis": _axis(x_title, x_percent) | {"showgrid": False},
        "yaxis": _axis(y_title, y_percent),
        "showlegend": legend,
        "legend": {
            "orientation": "h",
            "traceorder": "normal",
            "x": 0,
            "y": 0,
            "yref": "container",
            "yanchor": "bottom",
        },
        "hoverlabel": {
            "bgcolor": "#23272e",
            "bordercolor": "#23272e",
            "font": {"family": FONT, "color": "#ffffff"},
            "namelength": -1,
        },
        "modebar": {"bgcolor": CLEAR, "color": GRID, "activecolor": INK},
    }


def _axis(title: str, percent: bool) -> Spec:
    axis = {
        "title": {"text": text(title, TITLE_LETTERS), "font": {"size": 12}, "standoff": 8},
        "automargin": True,
        "gridcolor": GRID,
        "zerolinecolor": "rgba(128,134,145,0.55)",
        "zerolinewidth": 1,
        "ticklabelstandoff": 4,
    }
    return axis | ({"tickformat": ".3~%", "hoverformat": ".1%"} if percent else {})
