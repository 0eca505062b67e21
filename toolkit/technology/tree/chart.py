"""The tech tree drawn: a row for each tech, a mark for each level, and arrows between."""

from graphlib import TopologicalSorter
from typing import Any, NamedTuple

from toolkit import charts
from toolkit.rules.describe.labels import label
from toolkit.rules.model.game import Game
from toolkit.technology import terms
from toolkit.technology.odds.strategies import Step
from toolkit.text.numbers import money
from toolkit.text.words import provided

Places = dict[Step, tuple[int, int]]
"""The column and row of each level."""

_MARKERS = {
    "held": {"color": charts.PALETTE[2], "symbol": "square"},
    "researchable": {"color": charts.GOOD, "symbol": "circle"},
    "out of reach": {"color": charts.faint(charts.NEUTRAL, 0.55), "symbol": "circle"},
}
_ARROWS = {"needed for": (charts.NEUTRAL, "solid"), "grants": (charts.BAD, "dot")}
_LABEL_LETTERS = 28


class TreeLevel(NamedTuple):
    """One level of one tech."""

    step: Step
    status: str
    price: dict[str, float]
    needs: list[Step]
    grants: list[Step]


def tree_chart(game: Game, branches: list[TreeLevel], title: str) -> dict[str, Any]:
    rows = {tech: row for row, tech in enumerate(_rows(game, branches))}
    places = {step: (column, rows[step[0]]) for step, column in _columns(branches).items()}
    tracks = [((tech, level - 1), (tech, level)) for tech, level in places if level > 1]
    links = {
        "needed for": [(need, branch.step) for branch in branches for need in branch.needs],
        "grants": [(branch.step, gift) for branch in branches for gift in branch.grants],
    }
    data = [_lines(places, tracks, "track", charts.faint(charts.NEUTRAL, 0.5), "solid")]
    data += [_arrows(places, pairs, kind) for kind, pairs in links.items() if pairs]
    for status in _MARKERS:
        if alike := [branch for branch in branches if branch.status == status]:
            data.append(_marks(game, places, alike))

    frame = charts.layout(title, height=130 + 26 * len(rows))
    widest = max([4, *(column for column, _ in places.values())])
    frame["xaxis"] |= {"visible": False, "range": [0.4, widest + 0.6]}
    frame["yaxis"] |= {
        "tickvals": list(rows.values()),
        "ticktext": [charts.text(_short(label(game, "techs", tech))) for tech in rows],
        "range": [len(rows) - 0.4, -0.6],
        "zeroline": False,
        "showgrid": False,
    }
    frame["annotations"] = [
        {
            "x": places[branch.step][0],
            "y": places[branch.step][1],
            "text": charts.text(_price(game, branch)),
            "xanchor": "left",
            "xshift": 10,
            "yshift": 7,
            "showarrow": False,
            "font": {"size": 11},
        }
        for branch in branches
        if game.techs[branch.step[0]].levels == 1 and branch.status == "researchable"
    ]
    return {"data": data, "layout": frame}


def _rows(game: Game, branches: list[TreeLevel]) -> list[str]:
    """File order, but a single tech moves next to what it grants or needs, for short arrows."""
    rank = {branch.step[0]: float(place) for place, branch in enumerate(branches)}
    single = [branch for branch in branches if game.techs[branch.step[0]].levels == 1]
    for branch in single:
        if gifts := [rank[tech] for tech, _ in branch.grants if tech in rank]:
            rank[branch.step[0]] = min(gifts) - 0.5
    for branch in single:
        if not branch.grants and (
            needs := [rank[tech] for tech, _ in branch.needs if tech in rank]
        ):
            rank[branch.step[0]] = max(needs) + 0.01
    return sorted(rank, key=rank.__getitem__)


def _columns(branches: list[TreeLevel]) -> dict[Step, int]:
    """Each level stands one to the right of the furthest thing that it needs."""
    needs = {at.step: [(at.step[0], at.step[1] - 1), *at.needs] for at in branches}
    columns: dict[Step, int] = {}
    for step in TopologicalSorter(needs).static_order():
        if step in needs:
            columns[step] = 1 + max(columns.get(earlier, 0) for earlier in needs[step])
    return columns


def _marks(game: Game, places: Places, alike: list[TreeLevel]) -> dict[str, Any]:
    steps = [branch.step for branch in alike]
    return {
        "type": "scatter",
        "mode": "markers+text",
        "name": alike[0].status,
        "x": [places[step][0] for step in steps],
        "y": [places[step][1] for step in steps],
        "text": [provided(game.techs[tech].levels > 1, str(level)) for tech, level in steps],
        "textfont": {"color": "#ffffff", "size": 10},
        "marker": _MARKERS[alike[0].status] | {"size": 17, "opacity": 1},
        "hovertext": [_hover(game, branch) for branch in alike],
        "hoverinfo": "text",
    }


def _price(game: Game, branch: TreeLevel) -> str:
    return money(branch.price) + provided(terms.method(game, branch.step[0]) != "price", " a die")


def _hover(game: Game, branch: TreeLevel) -> str:
    first_round = terms.earliest_round(game, *branch.step)
    lines = [
        terms.level_name(game, *branch.step),
        game.techs[branch.step[0]].category,
        _price(game, branch),
        provided(first_round > 1, f"From round {first_round}"),
        provided(branch.needs, f"Needs {terms.level_names(game, branch.needs)}"),
        provided(branch.grants, f"Grants {terms.level_names(game, branch.grants)}"),
    ]
    return "<br>".join(charts.text(line, 50) for line in lines if line)


def _lines(
    places: Places, pairs: list[tuple[Step, Step]], name: str, colour: str, dash: str
) -> dict[str, Any]:
    drawn = [(places[start], places[end]) for start, end in pairs if {start, end} <= places.keys()]
    x, y = ([at for a, b in drawn for at in (a[axis], b[axis], None)] for axis in (0, 1))
    return {
        "type": "scatter",
        "mode": "lines",
        "name": name,
        "x": x,
        "y": y,
        "line": {"color": colour, "width": 1.5, "dash": dash},
        "hoverinfo": "skip",
        "showlegend": False,
        "meta": "tree",
    }


def _arrows(places: Places, pairs: list[tuple[Step, Step]], kind: str) -> dict[str, Any]:
    colour, dash = _ARROWS[kind]
    trace = _lines(places, pairs, kind, colour, dash)
    heads = {"symbol": "arrow", "angleref": "previous", "standoff": 9, "color": colour}
    heads |= {"size": [0, 9, 0] * (len(trace["x"]) // 3), "opacity": 1, "line": {"width": 0}}
    return trace | {"mode": "lines+markers", "marker": heads, "showlegend": True}


def _short(name: str) -> str:
    return name if len(name) <= _LABEL_LETTERS else name[: _LABEL_LETTERS - 1] + "…"
