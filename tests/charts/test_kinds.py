import json
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from plotly.graph_objects import Figure
from plotly.offline import get_plotlyjs

from toolkit import charts

HOSTILE = ("<img src=x onerror=alert(1)>", "<b>$x$</b> &lt; %{y}")


def every_kind(name="a"):
    series = {name: np.array([1, np.nan, 3]), "b": pd.array([2, None, 4], dtype="Int64")}
    ranges = {name: ([0, 1, 2], [2, 3, np.inf])}
    return [
        charts.lines(
            np.arange(3), series, title=name, x_title=name, bands=ranges, levels={name: 2}
        ),
        charts.bars([name, "y", "z"], series, title=name, ranges=ranges, horizontal=True),
        charts.bars(range(3), pd.DataFrame(series), title=name, stacked=True, percent=True),
        charts.heatmap(
            [name, "y"], [1], np.array([[1, np.nan]]), title=name, z_title=name, middle=1
        ),
    ]


@pytest.mark.parametrize("spec", every_kind())
def test_a_chart_is_strict_json_that_plotly_accepts(spec):
    assert json.loads(json.dumps(spec, allow_nan=False)) == spec
    assert len(Figure(spec).data) == len(spec["data"])


def test_missing_values_are_gaps():
    assert [trace["y"] for trace in every_kind()[0]["data"][2:]] == [[1, None, 3], [2, None, 4]]


def test_whiskers_reach_the_ends_of_the_range():
    bar = charts.bars(["x"], {"cost": [5]}, ranges={"cost": ([4], [8])})["data"][0]
    assert (bar["error_y"]["arrayminus"], bar["error_y"]["array"]) == ([1], [3])


def test_there_is_room_for_the_label_of_the_highest_level():
    axis = charts.lines([1], {"a": [3]}, levels={"price": 30})["layout"]["yaxis"]
    assert max(axis["autorangeoptions"]["include"]) > 30


def test_a_name_of_digits_stays_a_name():
    assert charts.bars(["1942", "7"], {"a": [1, 2]})["layout"]["xaxis"]["type"] == "category"


def test_charts_import_no_heavy_library():
    code = "import sys, toolkit.charts; sys.exit(bool({'plotly', 'pandas'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_markup_in_names_is_drawn_as_its_characters(page):
    page.add_script_tag(content=get_plotlyjs())
    draw = "spec => Plotly.newPlot(document.body, spec.data, spec.layout).then(() => null)"
    for name in HOSTILE:
        for spec in every_kind(name):
            page.evaluate(draw, spec)
            assert page.locator(".gtitle").text_content() == name
            if spec["layout"]["showlegend"]:
                assert page.locator(".legendtext").first.text_content() == name
            assert page.locator("img").count() == 0


def test_labels_never_round_a_risk_or_a_small_amount_away():
    chances = charts.bars(["a", "b"], {"Chance": [0.99996, 0.5]}, percent=True)["data"][0]
    assert chances["text"] == chances["hovertext"] == ["&gt;99.9%", "50.0%"]
    assert charts.lines([1, 2], {"Loss": [0.004, None]})["data"][0]["hovertext"] == ["0.004", ""]
    assert charts.heatmap([1], [1], [[0.0003]], percent=True)["data"][0]["text"] == [["&lt;0.1%"]]
