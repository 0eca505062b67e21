"""The unedited result, drawn faintly with the edited one."""

from toolkit.charts.style import CLEAR, INK, Spec

_VALUES = ("type", "name", "x", "y")
_HATCH = "rgba(170,175,185,0.4)"  # faint enough to read a label through


def with_baseline(spec: Spec, before: Spec | None, label: str = "before") -> Spec:
    """`spec` with the lines and bars of `before`. Neither argument is changed.

    Only lines that have moved are drawn. Old bars are hatched on top, where none is hidden.
    """
    earlier = (before or {}).get("data", [])
    now = [[trace.get(key) for key in _VALUES] for trace in spec["data"]]
    moved = [trace for trace in earlier if [trace.get(key) for key in _VALUES] not in now]
    ghosts = [_line(trace, label) for trace in moved if _is_line(trace)]
    frame = dict(spec["layout"])
    outlines = []
    if any(trace.get("type") == "bar" for trace in moved):
        # On axes of their own, old bars group and stack among themselves, in the same places.
        outlines = [_outline(trace, label) for trace in earlier if trace.get("type") == "bar"]
        for axis in "xy":
            same = {key: frame.get(f"{axis}axis", {}).get(key) for key in ("type", "autorange")}
            frame[f"{axis}axis9"] = {"overlaying": axis, "matches": axis, "visible": False} | {
                key: value for key, value in same.items() if value
            }
    if not ghosts and not outlines:
        return spec
    return spec | {"data": [*ghosts, *spec["data"], *outlines], "layout": frame}


def _is_line(trace: Spec) -> bool:
    drawn = trace.get("type", "scatter") == "scatter" and "lines" in trace.get("mode", "lines")
    return drawn and not trace.get("fill") and not trace.get("stackgroup") and "meta" not in trace


def _ghost(trace: Spec, label: str) -> Spec:
    dropped = ("text", "texttemplate", "textposition", "error_x", "error_y")
    kept = {key: value for key, value in trace.items() if key not in dropped}
    name = f"{trace.get('name', '')} ({label})".strip()
    return kept | {"name": name, "showlegend": False, "meta": "baseline"}


def _line(trace: Spec, label: str) -> Spec:
    line = trace.get("line", {}) | {"dash": "dot", "width": 2}
    return _ghost(trace, label) | {"mode": "lines", "line": line, "opacity": 0.45}


def _outline(trace: Spec, label: str) -> Spec:
    hatch = {"shape": "/", "size": 7, "solidity": 0.14, "fgcolor": _HATCH, "bgcolor": CLEAR}
    marker = {"color": CLEAR, "pattern": hatch, "line": {"color": INK, "width": 1}}
    return _ghost(trace, label) | {"marker": marker, "xaxis": "x9", "yaxis": "y9"}
