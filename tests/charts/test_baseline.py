from copy import deepcopy

from plotly.graph_objects import Figure

from toolkit import charts


def test_only_lines_that_moved_get_a_ghost_behind_them():
    before = charts.lines([1, 2], {"a": [1, 2], "b": [3, 4]})
    after = charts.lines([1, 2], {"a": [1, 2], "b": [3, 9]})
    untouched = deepcopy([before, after])
    both = Figure(charts.with_baseline(after, before))
    assert [(trace.name, trace.y) for trace in both.data] == [
        ("b (before)", (3, 4)),
        ("a", (1, 2)),
        ("b", (3, 9)),
    ]
    assert both.data[0].line.color == both.data[2].line.color
    assert [before, after] == untouched
    assert charts.with_baseline(after, after) == charts.with_baseline(after, None) == after


def test_old_bars_do_not_stack_on_new_ones():
    before, after = (charts.bars("x", {"a": [1], "b": [n]}, stacked=True) for n in (2, 3))
    both = Figure(charts.with_baseline(after, before))
    assert [(bar.y, bar.yaxis) for bar in both.data] == [
        ((1,), None),
        ((3,), None),
        ((1,), "y9"),
        ((2,), "y9"),
    ]
