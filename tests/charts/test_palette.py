from itertools import combinations

from tests.charts.vision import contrast, distance
from toolkit import charts


def test_24_nations_differ_for_colour_blind_readers_on_light_and_dark_pages():
    shown = list(charts.colours(range(24)).values())
    assert min(distance(*pair) for pair in combinations(shown[:8], 2)) > 15
    assert min(distance(*pair) for pair in combinations(shown, 2)) > 10
    assert min(contrast(ink, paper) for ink in shown for paper in ("#ffffff", "#111111")) >= 1.9


def test_adding_a_nation_recolours_no_other():
    assert charts.colours("abc").items() <= charts.colours("abcd").items()
    assert len(charts.colours(range(300))) == 300
