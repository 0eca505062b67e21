"""The tech tree: what leads to what, as a table and as a picture."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from graphlib import TopologicalSorter
from typing import TYPE_CHECKING, Any, NamedTuple

from toolkit import charts
from toolkit.results import Explanation, Result
from toolkit.rules import marks
from toolkit.rules.describe import describe, describe_research, label
from toolkit.rules.errors import unknown
from toolkit.rules.evaluate import split_level
from toolkit.rules.model.fields import NOT
from toolkit.rules.model.game import Game
from toolkit.rules.model.research_effects import Grant
from toolkit.rules.phrases import joined, money, plural, provided
from toolkit.rules.ruleset import Ruleset, expect_rules
from toolkit.technology import terms
from toolkit.technology.standing import Standing, start
from toolkit.technology.ways import Step

if TYPE_CHECKING:
    import pandas as pd

_MARKERS = {
    "held": {"color": charts.PALETTE[2], "symbol": "square"},
    "researchable": {"color": charts.GOOD, "symbol": "circle"},
    "out of reach": {"color": charts.faint(charts.NEUTRAL, 0.55), "symbol": "circle"},
}
_ARROWS = {"needed for": (charts.NEUTRAL, "solid"), "grants": (charts.BAD, "dot")}
_LABEL_LETTERS = 28


class Branch(NamedTuple):
    """One level of one tech."""

    step: Step
    status: str
    price: dict[str, float]
    needs: list[Step]
    grants: list[Step]


def tech_tree(rules: Ruleset, nation: str | None = None) -> TechTree:
    """Every tech and level, with its price, what it needs and what it grants."""
    game = expect_rules(rules)._game
    if nation is not None and not (isinstance(nation, str) and nation in game.nations):
        raise unknown("nation", nation, game.nations, ("nation",))
    return TechTree(start(game, nation))


@dataclass(frozen=True, repr=False, eq=False)
class TechTree(Result):
    """The techs of a ruleset, as one nation sees them at the start, or as anyone does."""

    _first: Standing

    def to_frame(self) -> pd.DataFrame:
        """A row for each level. Where dice are rolled, the price is that of one die."""
        import pandas as pd

        game = self._game
        rows = [
            (
                *branch.step,
                branch.status,
                terms.earliest_round(game, *branch.step),
                self._names(branch.needs),
                self._names(branch.grants),
                *(branch.price.get(resource, 0) for resource in game.resources),
            )
            for branch in self._branches
        ]
        columns = ["tech", "level", "status", "earliest_round", "needs", "grants"]
        return pd.DataFrame(rows, columns=[*columns, *(f"cost.{key}" for key in game.resources)])

    def explain(self) -> Explanation:
        game = self._game
        return Explanation(
            {
                "How research works": describe_research(game),
                "Techs": (
                    f"{label(game, 'techs', tech)}: {describe(game, ('techs', tech))}"
                    for tech in self._techs
                ),
                "Reading the picture": [
                    "Each row is a tech, and each mark one level. A tech stands to the right of "
                    "what it needs.",
                    "Prices are those at the start of the game, before discounts still to be won.",
                    "A level that is out of reach cannot be researched, but may be granted or "
                    "copied. Techs that are wholly so, and that nothing grants, are left out.",
                ],
                "Assumed values": marks.assumptions(
                    game, [("research",), *(("techs", tech) for tech in self._techs)]
                ),
            }
        )

    @property
    def _game(self) -> Game:
        return self._first.game

    @property
    def _techs(self) -> list[str]:
        return list(dict.fromkeys(branch.step[0] for branch in self._branches))

    @cached_property
    def _branches(self) -> list[Branch]:
        every = [
            self._branch(name, level)
            for name, tech in self._game.techs.items()
            if tech.enabled
            for level in range(1, tech.levels + 1)
        ]
        within_reach = [branch for branch in every if branch.status != "out of reach"]
        shown = {tech for at in within_reach for tech, _ in (at.step, *at.needs, *at.grants)}
        return [at for at in every if at.step[0] in shown or self._first.facts.nation is None]

    def _branch(self, name: str, level: int) -> Branch:
        game, first, tech = self._game, self._first, self._game.techs[name]
        held = {**first.held, name: level - 1}
        below = replace(first, facts=replace(first.facts, held=held), before=held)
        within_cap = first.facts.nation is None or level <= terms.cap(below, name)
        status = "researchable" if tech.researchable and within_cap else "out of reach"
        grants = [
            split_level(game, holding)
            for effect in tech.effects.values()
            if isinstance(effect, Grant) and effect.enabled
            if level == max([1, *(n for t, n in self._asked(effect) if t == name)])
            for holding in effect.holdings
        ]
        return Branch(
            (name, level),
            "held" if level <= first.held.get(name, 0) else status,
            terms.price(below, name),
            [split_level(game, holding) for holding, _ in tech.prerequisites(level)],
            grants,
        )

    def _asked(self, grant: Grant) -> list[Step]:
        wanted = (name for name in grant.when.has if not name.startswith(NOT))
        return [split_level(self._game, name) for name in wanted]

    def _names(self, steps: list[Step]) -> str:
        return joined(terms.level_name(self._game, *step) for step in steps)

    def _headline(self) -> str:
        nation = self._first.facts.nation
        whose = f" for {label(self._game, 'nations', nation)}" if nation else ""
        counts = plural(len(self._techs), "tech")
        if len(self._branches) > len(self._techs):
            counts += f" with {len(self._branches)} levels"
        return f"The tech tree{whose}: {counts}."

    def _warnings(self) -> tuple[str, ...]:
        return () if self._game.research.enabled else ("Research is switched off.",)

    def _columns(self) -> dict[Step, int]:
        """Each level stands one to the right of the furthest thing that it needs."""
        needs = {
            branch.step: [(branch.step[0], branch.step[1] - 1), *branch.needs]
            for branch in self._branches
        }
        columns: dict[Step, int] = {}
        for step in TopologicalSorter(needs).static_order():
            if step in needs:
                columns[step] = 1 + max(columns.get(earlier, 0) for earlier in needs[step])
        return columns

    def _chart(self) -> dict[str, Any]:
        game, columns = self._game, self._columns()
        rows = {tech: row for row, tech in enumerate(self._techs)}
        places = {step: (column, rows[step[0]]) for step, column in columns.items()}
        tracks = [((t, level - 1), (t, level)) for t, level in places if level > 1]
        links = {
            "needed for": [(need, at.step) for at in self._branches for need in at.needs],
            "grants": [(at.step, gift) for at in self._branches for gift in at.grants],
        }
        data = [_lines(places, tracks, "track", charts.faint(charts.NEUTRAL, 0.5), "solid")]
        data += [_arrows(places, pairs, kind) for kind, pairs in links.items() if pairs]
        for status, marker in _MARKERS.items():
            if branches := [branch for branch in self._branches if branch.status == status]:
                data.append(self._marks(places, branches, status, marker))

        frame = charts.layout(self._headline().rstrip("."), height=130 + 26 * len(rows))
        widest = max([*columns.values(), 4])
        frame["xaxis"] |= {"visible": False, "range": [0.4, widest + 0.6]}
        frame["yaxis"] |= {
            "tickvals": list(rows.values()),
            "ticktext": [charts.text(_short(label(game, "techs", tech))) for tech in rows],
            "range": [len(rows) - 0.4, -0.6],
            "zeroline": False,
        }
        return {"data": data, "layout": frame}

    def _marks(
        self, places: Places, branches: list[Branch], status: str, marker: dict[str, str]
    ) -> dict[str, Any]:
        techs = self._game.techs
        return {
            "type": "scatter",
            "mode": "markers+text",
            "name": status,
            "x": [places[branch.step][0] for branch in branches],
            "y": [places[branch.step][1] for branch in branches],
            "text": [str(n) if techs[t].levels > 1 else "" for (t, n), *_ in branches],
            "textfont": {"color": "#ffffff", "size": 10},
            "marker": marker | {"size": 17, "opacity": 1},
            "hovertext": [self._hover(branch) for branch in branches],
            "hoverinfo": "text",
        }

    def _hover(self, branch: Branch) -> str:
        game, (tech, level) = self._game, branch.step
        first_round = terms.earliest_round(game, tech, level)
        lines = [
            terms.level_name(game, tech, level),
            money(branch.price) + ("" if terms.method(game, tech) == "price" else " a die"),
            provided(first_round > 1, f"From round {first_round}"),
            provided(branch.needs, f"Needs {self._names(branch.needs)}"),
            provided(branch.grants, f"Grants {self._names(branch.grants)}"),
        ]
        return "<br>".join(charts.text(line, 50) for line in lines if line)


Places = dict[Step, tuple[int, int]]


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
