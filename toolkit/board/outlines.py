"""The outlines and centres that came with a TripleA map. They are drawn, and are no rules."""

import math
import re
from collections.abc import Mapping
from typing import NamedTuple

from toolkit.board.layout import Point
from toolkit.rules import RulesError, Ruleset
from toolkit.rules.internal import game_of, source_file
from toolkit.rules.io.encoding import decode
from toolkit.rules.io.map_packs import CENTRES, OUTLINES, drawing_file
from toolkit.text.words import listed

_POINT = re.compile(r"\(\s*(-?\d{1,9})\s*,\s*(-?\d{1,9})\s*\)")
_DETAIL = 500
"""An outline keeps about so many points to the width of the map."""

Outline = list[Point]


class Artwork(NamedTuple):
    centres: Mapping[str, Point] = {}
    outlines: Mapping[str, list[Outline]] = {}
    problems: tuple[str, ...] = ()


def artwork_of(rules: Ruleset) -> Artwork:
    if (origin := source_file(rules, ".xml")) is None:
        return Artwork()
    found, problems = {}, []
    spaces = game_of(origin.rules or rules).territories
    for file in (CENTRES, OUTLINES):
        try:
            content = drawing_file(origin, file)
            found[file] = _shapes(decode(content, file)[0]) if content else {}
        except RulesError as error:
            content, found[file] = b"", {}
            problems.append(f"The map's own drawing is not used. {error}")
        if content and (lacking := [key for key in spaces if key not in found[file]]):
            problems.append(f"{file} has no line that can be read for {listed(lacking)}.")
    centres = {key: _middle(max(shapes, key=len)) for key, shapes in found[OUTLINES].items()}
    centres |= {key: shapes[0][0] for key, shapes in found[CENTRES].items()}
    step = max((abs(x) for x, _ in centres.values()), default=0) / _DETAIL
    outlines = {key: [_thinned(s, step) for s in shapes] for key, shapes in found[OUTLINES].items()}
    return Artwork(centres, outlines, tuple(problems))


def _shapes(text: str) -> dict[str, list[Outline]]:
    """A line is a name and then points, with each outline's in angle brackets."""
    shapes = {}
    for line in text.splitlines():
        if first := _POINT.search(line):
            name, rest = line[: first.start()].rstrip("< \t").strip(), line[first.start() :]
            parts = ([(float(x), float(y)) for x, y in _POINT.findall(p)] for p in rest.split(">"))
            shapes[name] = [points for points in parts if points]
    return shapes


def _middle(outline: Outline) -> Point:
    across, down = zip(*outline, strict=True)
    return sum(across) / len(across), sum(down) / len(down)


def _thinned(outline: Outline, step: float) -> Outline:
    kept = outline[:1]
    for point in outline[1:]:
        if math.dist(point, kept[-1]) >= step:
            kept.append(point)
    return [*kept, kept[0]]
