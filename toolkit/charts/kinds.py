"""Lines, bars and heatmaps."""

import math
from collections.abc import Iterable, Mapping, Sequence
from numbers import Real
from typing import Any

from toolkit.charts import palette
from toolkit.charts.style import CLEAR, INK, Spec, layout, numbers, text
from toolkit.text.numbers import Scale, figure

# A mapping of name to values, or a DataFrame with a column for each name.
Columns = Any
Ranges = Mapping[Any, tuple[Iterable[Any], Iterable[Any]]]

_DASHES = ("solid", "dash", "dashdot", "longdash")
_SAFE_COLOURS = 8  # beyond so many lines, colour alone no longer tells them apart
_LABEL_LETTERS = 26
_ROW_LETTERS = 34
_LINE_HEIGHT = 16  # pixels
_LEGEND_LETTERS = 52


def lines(
    x: Iterable[Any],
    series: Columns,
    *,
    title: str = "",
    x_title: str = "",
    y_title: str = "",
    percent: bool = False,
    bands: Ranges | None = None,
    dashes: Mapping[Any, str] | None = None,
    colours: Mapping[Any, str] | None = None,
    levels: Mapping[str, float] | None = None,
    steps: bool = False,
    from_zero: bool = True,
) -> Spec:
    """A line over `x` for each of `series`.

    `bands` (low and high values), `dashes` ("dash", "dot") and `colours` go by series name.
    `levels` draws labelled horizontal lines, such as a target.
    """
    columns = {name: numbers(values) for name, values in series.items()}
    shown = _colours(columns, colours)
    frame = _layout(columns, title, x_title=x_title, y_title=y_title, y_percent=percent)
    positions = _positions(x, frame["xaxis"])
    frame["yaxis"]["rangemode"] = "tozero" if from_zero else "normal"
    data = []
    for name, (low, high) in (bands or {}).items():
        data += _band(positions, low, high, text(name), shown[name])
    for index, (name, values) in enumerate(columns.items()):
        dash = (dashes or {}).get(name, _DASHES[index // _SAFE_COLOURS % len(_DASHES)])
        line = {"color": shown[name], "width": 2.25, "dash": dash}
        dotted = len(positions) == 1 or (len(positions) <= 16 and len(columns) <= _SAFE_COLOURS)
        data.append(
            {
                "type": "scatter",
                "mode": "lines+markers" if dotted else "lines",
                "name": text(name, _LEGEND_LETTERS),
                "legendgroup": text(name),
                "x": positions,
                "y": values,
                "line": line | {"shape": "hv" if steps else "linear"},
                "marker": {"size": 5},
                "hovertext": _written(values, percent),
                "hovertemplate": _hover(f"{text(x_title)} %{{x}}".strip()),
            }
        )
    frame["shapes"] = [_level(label, value) for label, value in (levels or {}).items()]
    if levels:
        drawn = [value for values in columns.values() for value in values]
        _leave_room(frame["yaxis"], [*drawn, *numbers(levels.values())], 0.1, below=False)
    return {"data": data, "layout": frame}


def bars(
    labels: Iterable[Any],
    series: Columns,
    *,
    title: str = "",
    label_title: str = "",
    value_title: str = "",
    percent: bool = False,
    horizontal: bool = False,
    stacked: bool = False,
    ranges: Ranges | None = None,
    colours: Mapping[Any, str] | None = None,
) -> Spec:
    """A bar at each of `labels` for each of `series`, side by side or stacked.

    `ranges` gives whiskers (low and high values) by series name. `colours` goes by series name or,
    for a single series, by label.
    """
    labels = list(labels)
    columns = {name: numbers(values) for name, values in series.items()}
    along, across = ("y", "x") if horizontal else ("x", "y")
    axes: dict[str, Any] = {
        f"{along}_title": label_title,
        f"{across}_title": value_title,
        f"{across}_percent": percent,
    }
    if horizontal:
        row = 30 if stacked else 14 + 16 * len(columns)
        tallest = max((text(one, _ROW_LETTERS).count("<br>") + 1 for one in labels), default=1)
        row = max(row, _LINE_HEIGHT * tallest + 6)
        axes["height"] = max(170, 110 + row * len(labels))
    frame = _layout(columns, title, **axes)
    frame |= {"barmode": "relative" if stacked else "group", "bargap": 0.25, "barcornerradius": 2}
    label_axis = frame[f"{along}axis"]
    positions = _positions(labels, label_axis, _ROW_LETTERS if horizontal else _LABEL_LETTERS)
    label_axis |= {"showgrid": False, "zeroline": False}
    frame[f"{across}axis"]["showgrid"] = True
    if horizontal:
        label_axis["autorange"] = "reversed"
    shown = _colours(columns, colours)
    is_by_label = len(columns) == 1 and columns.keys().isdisjoint(colours or {})
    by_label = colours if is_by_label else None
    data = []
    for name, values in columns.items():
        fill = [by_label.get(at, palette.NEUTRAL) for at in labels] if by_label else shown[name]
        trace: Spec = {
            "type": "bar",
            "name": text(name, _LEGEND_LETTERS),
            "orientation": "h" if horizontal else "v",
            along: positions,
            across: values,
            "marker": {"color": fill, "line": {"width": 0}},
            "hovertext": _written(values, percent),
            "hovertemplate": _hover(f"{text(label_title)} %{{{along}}}".strip()),
        }
        if ranges and name in ranges:
            trace[f"error_{across}"] = _whiskers(values, *ranges[name])
            trace["marker"] = {"color": fill, "opacity": 0.55}
        elif not stacked and (horizontal or len(labels) * len(columns) <= 8):
            trace["text"] = trace["hovertext"]
            trace["textposition"] = "outside"  # inside, no one ink suits every bar and page
            trace["textangle"] = 0
            trace["cliponaxis"] = False
        data.append(trace)
    if any("text" in trace for trace in data):
        ends = [0, *(value for values in columns.values() for value in values)]
        # To the left of a bar, a label that lacks room runs into the names.
        sideways = 0.35 if any(end and end < 0 for end in ends) else 0.18
        _leave_room(frame[f"{across}axis"], ends, sideways if horizontal else 0.08, below=True)
    return {"data": data, "layout": frame}


def heatmap(
    x: Iterable[Any],
    y: Iterable[Any],
    z: Iterable[Iterable[Any]],
    *,
    title: str = "",
    x_title: str = "",
    y_title: str = "",
    z_title: str = "",
    percent: bool = False,
    middle: float | None = None,
) -> Spec:
    """A grid with one row of `z` for each of `y`. With `middle`, colours diverge from it."""
    rows = [numbers(row) for row in z]
    height = min(720, max(340, 130 + 22 * len(rows)))
    frame = layout(title, x_title=x_title, y_title=y_title, legend=False, height=height)
    for axis in ("xaxis", "yaxis"):
        frame[axis] |= {"showgrid": False, "zeroline": False}
    columns, heights = _positions(x, frame["xaxis"]), _positions(y, frame["yaxis"])
    if frame["yaxis"].get("type") == "category":
        frame["yaxis"]["autorange"] = "reversed"
    place = f"{text(x_title)} %{{x}}<br>{text(y_title)} %{{y}}<br>{text(z_title)}"
    trace = {
        "type": "heatmap",
        "x": columns,
        "y": heights,
        "z": rows,
        "xgap": 1,
        "ygap": 1,
        "hoverongaps": False,
        "colorscale": [[0, "#e8f1f8"], [0.5, "#56b4e9"], [1, "#005a8f"]],
        "colorbar": {
            "title": {"text": text(z_title), "side": "right"},
            "tickformat": ".3~%" if percent else "",
            "thickness": 10,
            "outlinewidth": 0,
        },
        "text": [_written(row, percent) for row in rows],
        "hovertemplate": f"{place} <b>%{{text}}</b><extra></extra>",
    }
    if middle is not None:
        trace["zmid"] = middle
        trace["colorscale"] = [[0, palette.BAD], [0.5, "#f1efea"], [1, palette.GOOD]]
    if len(columns) <= 10 and len(rows) <= 25:
        trace["texttemplate"] = "%{text}"
    return {"data": [trace], "layout": frame}


def _layout(columns: Mapping[Any, Any], title: str, height: int = 340, **axes: Any) -> Spec:
    """A layout that grows with its legend, so that many names do not squeeze the plot."""
    widest = max((len(str(name)) for name in columns), default=0)
    in_a_row = max(1, 500 // (50 + 7 * widest))
    legend_rows = 0
    if len(columns) > 1:
        wrapped = sum(len(str(name)) // _LEGEND_LETTERS for name in columns)
        legend_rows = math.ceil(len(columns) / in_a_row) + wrapped
    return layout(title, legend=len(columns) > 1, height=height + 20 * legend_rows, **axes)


def _leave_room(axis: Spec, values: Iterable[float | None], share: float, *, below: bool) -> None:
    """Widen an axis for labels above its highest value and, if asked, below a negative one."""
    known = [value for value in values if value is not None]
    low, high = min(known, default=0), max(known, default=0)
    room = share * (max(high, 0) - min(low, 0))
    lowest = [low - room] if below and low < 0 else []
    axis["autorangeoptions"] = {"include": [*lowest, high + room]}


def _colours(names: Iterable[Any], chosen: Mapping[Any, str] | None) -> dict[Any, str]:
    return palette.colours(names) | dict(chosen or {})


def _positions(values: Iterable[Any], axis: Spec, letters: int = _LABEL_LETTERS) -> list[Any]:
    """Numbers or names for an axis, which is set up to suit them."""
    listed = list(values)
    if not all(isinstance(value, Real) and not isinstance(value, bool) for value in listed):
        axis["type"] = "category"  # or plotly would take the name "1942" for a number
        return [text(value, letters) for value in listed]
    plain = numbers(listed)
    known = [value for value in plain if value is not None]
    if known and all(value.is_integer() for value in known) and max(known) - min(known) <= 12:
        axis["dtick"] = 1  # there is no round 1.5
    return plain


def _written(values: Iterable[float | None], percent: bool) -> list[str]:
    """Values as the rest of the page writes them. Plotly's formats would round 99.996% to 100%."""
    scale = Scale.CHANCE if percent else Scale.NUMBER
    return ["" if value is None else text(figure(value, scale)) for value in values]


def _hover(place: str) -> str:
    return f"{place}<br>%{{fullData.name}}: <b>%{{hovertext}}</b><extra></extra>"


def _band(
    x: Sequence[Any], low: Iterable[Any], high: Iterable[Any], name: str, colour: str
) -> list[Spec]:
    edge = {
        "type": "scatter",
        "mode": "lines",
        "x": x,
        "line": {"width": 0, "color": CLEAR},
        "legendgroup": name,
        "showlegend": False,
        "hoverinfo": "skip",
        "meta": "band",
    }
    filled = {"fill": "tonexty", "fillcolor": palette.faint(colour)}
    return [edge | {"y": numbers(low)}, edge | {"y": numbers(high)} | filled]


def _whiskers(values: Sequence[float | None], low: Iterable[Any], high: Iterable[Any]) -> Spec:
    def gaps(ends: Iterable[Any], sign: int) -> list[float | None]:
        pairs = zip(values, numbers(ends), strict=True)
        return [None if at is None or end is None else sign * (end - at) for at, end in pairs]

    return {
        "type": "data",
        "symmetric": False,
        "array": gaps(high, 1),
        "arrayminus": gaps(low, -1),
        "color": INK,
        "thickness": 1.5,
        "width": 4,
    }


def _level(label: str, value: float) -> Spec:
    return {
        "type": "line",
        "xref": "paper",
        "x0": 0,
        "x1": 1,
        "y0": float(value),
        "y1": float(value),
        "line": {"color": INK, "width": 1, "dash": "dash"},
        "label": {"text": text(label), "textposition": "end", "yanchor": "bottom"},
    }
