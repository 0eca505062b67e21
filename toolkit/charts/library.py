"""The plotly.js that comes with the plotly package."""

from importlib.resources import files

_BUNDLE, _END = b'"use strict";var Plotly=', b"window.Plotly = Plotly;"


def plotly_script() -> bytes:
    """It sets `window.Plotly`.

    Its outer function, which only serves module loaders, makes a browser parse all five megabytes
    again. That is left out where it has the shape that we know.
    """
    source = (files("plotly") / "package_data" / "plotly.min.js").read_bytes()
    start, end = source.find(_BUNDLE), source.rfind(_END)
    if not 0 < start < end:
        return source
    licence = source[: source.index(b"*/") + 2]
    return licence + source[start:end] + _END
