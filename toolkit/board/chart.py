"""The map drawn: a mark for each space in its owner's colour, and a line for each border."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from toolkit import charts
from toolkit.board.layout import Point, positions
from toolkit.board.outlines import Artwork
from toolkit.rules.describe.labels import label
from toolkit.rules.describe.map import space_in_words
from toolkit.rules.map_graph import borders, seated_in
from toolkit.rules.model.game import Game
from toolkit.rules.model.map import Territory
from toolkit.rules.state.unit_stats import value_of
from toolkit.text.numbers import number
from toolkit.text.words import provided

_SEA = "#9ecae8"
_ROOMY = 130
"""With more spaces than this, the marks are drawn smaller."""


def map_chart(game: Game, artwork: Artwork) -> charts.Spec:
    at = positions(game, artwork.centres)
    across = [x for x, _ in at.values()]
    half_way = (max(across) - min(across)) / 2
    is_drawn_by_hand = bool(artwork.centres) or any(
        space.position for space in game.territories.values()
    )

    def wraps(pair: tuple[str, str]) -> bool:
        """A border from one edge of a world map to the other would cross the whole picture."""
        is_long = abs(at[pair[0]][0] - at[pair[1]][0]) > half_way
        return is_long and is_drawn_by_hand and len(at) > _ROOMY / 4

    by_land: list[tuple[str, str]] = []
    by_sea: list[tuple[str, str]] = []
    for pair in borders(game):
        if not (wraps(pair) or all(key in artwork.outlines for key in pair)):
            is_wet = any(game.territories[key].sea for key in pair)
            (by_sea if is_wet else by_land).append(pair)
    data = [
        *_areas(game, artwork),
        _lines(at, by_sea, charts.faint(_SEA, 0.55), 1),
        _lines(at, by_land, charts.faint(charts.NEUTRAL, 0.8), 1.25),
    ]
    if game.canals:
        canals = _lines(at, [canal.between for canal in game.canals.values()], charts.BAD, 2.5)
        data.append(canals | {"name": "Canal", "showlegend": True})
    data += _spaces(game, at, lambda space: value_of(game, space.income))
    frame = charts.layout("", legend=True, height=480)
    frame["xaxis"] |= {"visible": False}
    frame["yaxis"] |= {"visible": False, "autorange": "reversed"}
    frame["hovermode"] = "closest"
    return {"data": data, "layout": frame}


def film(
    game: Game, scenes: Sequence[dict[str, Territory]], centres: Mapping[str, Point]
) -> charts.Spec:
    """The map at the end of each round, with a slider. Marks show the number of units."""
    spec, at = map_chart(game, Artwork(centres)), positions(game, centres)
    data = [trace for trace in spec["data"] if trace["mode"] == "lines"]
    rounds: list[int | None] = [None] * len(data)
    for played, scene in enumerate(scenes):
        marks = list(_spaces(game.model_copy(update={"territories": scene}), at, units_in))
        data += [trace | {"visible": played == 0} for trace in marks]
        rounds += [played] * len(marks)
    steps = [
        {
            "label": str(played),
            "method": "restyle",
            "args": [{"visible": [shown in (None, played) for shown in rounds]}],
        }
        for played in range(len(scenes))
    ]
    caption = {"prefix": "Owners, and the number of units in each space, after round "}
    slider = {"steps": steps, "currentvalue": caption, "pad": {"t": 40}}
    return {"data": data, "layout": spec["layout"] | {"sliders": [slider], "height": 600}}


def units_in(space: Territory) -> float:
    return sum(sum(units.values()) for units in (*space.forces.values(), space.neutrals))


def _spaces(
    game: Game, at: Mapping[str, Point], figure: Callable[[Territory], float]
) -> Iterable[charts.Spec]:
    inks = charts.colours(game.nations)
    seats = {key for key in game.territories if seated_in(game, key)}
    size = 17 if len(at) <= _ROOMY else 14 if len(at) <= 2 * _ROOMY else 11

    def trace(name: str, ink: str, keys: list[str], scale: float = 1) -> charts.Spec:
        spaces = [game.territories[key] for key in keys]
        worth = [figure(space) for space in spaces]
        symbols = [_symbol(space, key in seats) for key, space in zip(keys, spaces, strict=True)]
        sizes = [
            size * scale * (1.35 if key in seats or space.victory_city else 1)
            for key, space in zip(keys, spaces, strict=True)
        ]
        return {
            "type": "scatter",
            "mode": "markers+text",
            "name": charts.text(name),
            "x": [at[key][0] for key in keys],
            "y": [at[key][1] for key in keys],
            "customdata": keys,
            "text": [provided(value, number(value)) for value in worth],
            "textfont": {"color": "#ffffff", "size": 0.62 * size},
            "marker": {"color": ink, "symbol": symbols, "size": sizes, "opacity": 1},
            "hovertext": [_hover(game, key) for key in keys],
            "hoverinfo": "text",
        }

    groups: dict[tuple[bool, str | None], list[str]] = {}
    for key, space in game.territories.items():
        groups.setdefault((space.sea and not space.owner, space.owner), []).append(key)
    if (True, None) in groups:
        yield trace("Sea", _SEA, groups[True, None], 0.6)
    if (False, None) in groups:
        yield trace("No owner", charts.NEUTRAL, groups[False, None], 0.85)
    for nation in game.nations:
        if (False, nation) in groups:
            yield trace(label(game, "nations", nation), inks[nation], groups[False, nation])


def _areas(game: Game, artwork: Artwork) -> Iterable[charts.Spec]:
    """Seas come first, as their outlines enclose their islands."""
    inks = charts.colours(game.nations)
    areas: dict[str, list[Point | tuple[None, None]]] = {}
    for key, space in sorted(game.territories.items(), key=lambda entry: not entry[1].sea):
        ink = _SEA if space.sea else inks[space.owner] if space.owner else charts.NEUTRAL
        for outline in artwork.outlines.get(key, ()):
            areas.setdefault(ink, []).extend([*outline, (None, None)])
    for ink, points in areas.items():
        looks = {"fill": "toself", "fillcolor": charts.faint(ink, 0.2 if ink == _SEA else 0.5)}
        yield _line(points, charts.faint(ink, 0.9), 0.75) | looks


def _symbol(space: Territory, is_capital: bool) -> str:
    if is_capital:
        return "square"
    if space.victory_city:
        return "diamond"
    return "x" if space.impassable else "circle"


def _hover(game: Game, key: str) -> str:
    name = f"<b>{charts.text(label(game, 'territories', key))}</b>"
    return "<br>".join([name, *(charts.text(line, 50) for line in space_in_words(game, key))])


def _lines(
    at: Mapping[str, Point], pairs: Iterable[tuple[str, str]], ink: str, width: float
) -> charts.Spec:
    ends = [end for one, other in pairs for end in (at[one], at[other], (None, None))]
    return _line(ends, ink, width)


def _line(ends: Sequence[Point | tuple[None, None]], ink: str, width: float) -> charts.Spec:
    return {
        "type": "scatter",
        "mode": "lines",
        "x": [x for x, _ in ends],
        "y": [y for _, y in ends],
        "line": {"color": ink, "width": width},
        "hoverinfo": "skip",
        "showlegend": False,
        "meta": "map",
    }
